//! The Rust that is generated for `awkward.toml`.

use ferrule_dialect::{Language, generate};
use ferrule_ir::{ArrayAttr, Attribute, Context, Ir, Location, Result, Type};

use crate::awkward::{self, DimsAttr, Protocol, ReturnOp};

#[test]
fn the_committed_module_is_fresh() {
    let fresh = generate(Language::Rust, crate::AWKWARD, &[]).unwrap();
    assert!(fresh == include_str!("awkward.rs"), "run `make generate-dialects`");
}

#[test]
fn it_loads_builds_and_reads() -> Result<()> {
    let context = Context::new();
    context.append_registry(ferrule_dialects::registry());
    context.load_dialect(&awkward::definition()?)?;
    let (f32, names) = (Type::parse(&context, "f32")?, ArrayAttr::new(&context, &[])?);
    let dims = DimsAttr::new(
        &context,
        &[1, 2],
        names,
        Attribute::parse(&context, "0.5 : f32")?.cast()?,
        Protocol::IN | Protocol::INT,
        f32,
    )?;
    let mut ir = Ir::new(&context);
    let op =
        ReturnOp::build(Location::unknown(&context), &[f32], &[], dims, awkward::Type::Self_, 2).create(&mut ir)?;
    let op = ReturnOp::cast(ir.op(op)?)?;
    assert_eq!((op.dims()?.r#in()?, op.dims()?.flags()?.bits()), (&[1, 2][..], 3));
    assert_eq!((op.mode()?, op.kind()?, op.fast()?), (awkward::Type::Self_, awkward::Type::Class, None));
    assert_eq!(op.default()?.len(), 2);
    Ok(())
}
