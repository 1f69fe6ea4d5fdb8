//! What each fuzz target does with its input: no crash, and what is accepted reads back the same.

use ferrule_dialects::vhlo::{Artifact, Version};
use ferrule_ir::bytecode::{VERSION, is_bytecode};
use ferrule_ir::dialect::DialectDefinition;
use ferrule_ir::pass::{PassManager, Pipeline};
use ferrule_ir::text::{ParseOptions, PrintOptions};
use ferrule_ir::{Context, ErrorKind, Ir, Op, Result};

/// In the dialect target's input, this line parts the description from IR that uses it.
const SEPARATOR: &str = "\n#---\n";

fn new_context(dialect: Option<&DialectDefinition>) -> Result<Context> {
    let context = Context::new();
    context.set_allow_unregistered_dialects(true);
    context.append_registry(ferrule_dialects::registry());
    dialect.map(|dialect| context.load_dialect(dialect)).transpose()?;
    Ok(context)
}

fn with_op<R>(input: &[u8], dialect: Option<&DialectDefinition>, look: impl FnOnce(Op<'_, '_>) -> R) -> Result<R> {
    let context = new_context(dialect)?;
    let mut ir = Ir::new(&context);
    let top = ir.read("in", input.to_vec(), ParseOptions::default());
    assert!(top.is_ok() || ir.op_count() == 0, "a refused input left ops behind");
    Ok(look(ir.op(top?)?))
}

fn print(op: Op<'_, '_>, generic: bool, locations: bool) -> String {
    let mut options = PrintOptions::default();
    (options.generic, options.debug_info, options.assume_verified) = (generic, locations, true);
    op.to_text(&options).expect("what was read can be printed")
}

fn check_ir(input: &[u8], dialect: Option<&DialectDefinition>) {
    let forms = |op: Op<'_, '_>| (print(op, true, true), print(op, false, false), op.to_bytecode(VERSION));
    let Ok((generic, custom, bytecode)) = with_op(input, dialect, forms) else { return };
    let again = |text: &str, generic| {
        with_op(text.as_bytes(), dialect, |op| print(op, generic, generic))
            .unwrap_or_else(|error| panic!("{error}\n{text}"))
    };
    assert_eq!(again(&generic, true), generic);
    assert_eq!(again(&custom, false), custom);
    match bytecode {
        Ok(bytecode) => {
            let rewritten = with_op(&bytecode, dialect, |op| op.to_bytecode(VERSION));
            assert!(rewritten.expect("what was written can be read").is_ok_and(|it| it == bytecode), "{generic}");
        }
        Err(error) => assert_eq!(error.kind(), ErrorKind::Limit, "{error}"),
    }
}

pub fn text(input: &[u8]) {
    if !is_bytecode(input) {
        check_ir(input, None);
    }
}

pub fn bytecode(input: &[u8]) {
    if is_bytecode(input) {
        check_ir(input, None);
    }
}

pub fn artifact(input: &[u8]) {
    let Some(version) = Version::of_artifact(input) else { return };
    check_ir(input, None);
    let Ok(writer) = Artifact::new(version).map(|writer| writer.allow_other_dialects(true)) else { return };
    // A file may hold what its own version lacks, so writing may fail. What is written must be read.
    if let Ok(Ok(written)) = with_op(input, None, |op| writer.to_bytes(op)) {
        let context = new_context(None).expect("no dialect is loaded");
        Ir::new(&context)
            .read("again", written, ParseOptions::default().verify(false))
            .expect("what was written can be read");
    }
}

pub fn dialect(input: &[u8]) {
    let Ok(input) = str::from_utf8(input) else { return };
    let (toml, ir) = input.split_once(SEPARATOR).unwrap_or((input, ""));
    let Ok(dialect) = DialectDefinition::from_toml(toml, "in.toml") else { return };
    let written = dialect.description().to_toml().expect("a description can be written");
    let again =
        DialectDefinition::from_toml(&written, "again.toml").unwrap_or_else(|error| panic!("{error}\n{written}"));
    assert_eq!(again.description(), dialect.description());
    check_ir(ir.as_bytes(), Some(&dialect));
}

pub fn pipeline(input: &[u8]) {
    let passes = ferrule_dialects::passes();
    let Some(pipeline) = str::from_utf8(input).ok().and_then(|text| Pipeline::parse(text, &passes).ok()) else {
        return;
    };
    let written = pipeline.to_string();
    let again = Pipeline::parse(&written, &passes).unwrap_or_else(|error| panic!("{error}\n{written}"));
    assert_eq!(again.to_string(), written);

    let context = new_context(None).expect("no dialect is loaded");
    let mut ir = Ir::new(&context);
    let sample = include_bytes!("../../tests/fixtures/standard.mlir");
    let top = ir.read("in", &sample[..], ParseOptions::default()).expect("the sample is valid");
    let _ = PassManager::new(pipeline).run(&mut ir, top);
    print(ir.op(top).expect("the top op stays"), true, true);
}
