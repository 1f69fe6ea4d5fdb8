//! Prints LLVM IR for a function that returns a constant of the dialect in `examples/dialects`.
//!
//!     cargo run -p real-to-llvm -- '1.986440e-25 : !ex.real<10>'

use std::process::ExitCode;

use ferrule_dialects::llvm;
use ferrule_ir::dialect::DialectDefinition;
use ferrule_ir::rewrite::{
    ConversionConfig, ConversionTarget, Legality, Pattern, TypeConverter, apply_full_conversion, replace_converted,
};
use ferrule_ir::text::{ParseOptions, Source};
use ferrule_ir::{Attribute, Context, FloatAttr, FloatType, Ir, OpId, Position, Result, ValueId};

/// The attribute stays as it is: the `llvm` dialect asks its type for the format.
fn lower_constant(ir: &mut Ir<'_>, id: OpId, _operands: &[ValueId], _converter: &TypeConverter) -> Result<bool> {
    let op = ir.op(id)?;
    let value: FloatAttr = op.inherent_as("value")?;
    let mut builder = ir.context().op_definition("llvm.mlir.constant")?.builder(op.location());
    builder.attribute("value", value).result_types(&[llvm::float_type(value.ty())?]);
    let constant = builder.insert(ir, Position::Before(id))?;
    let result = ir.op(constant)?.result(0)?.id();
    replace_converted(ir, id, &[result]).map(|()| true)
}

fn translate(literal: &str) -> Result<String> {
    let context = Context::new();
    context.append_registry(ferrule_dialects::registry());
    context.load_dialect(&DialectDefinition::from_toml(include_str!("../dialects/ex.toml"), "ex.toml")?)?;
    let value = Attribute::parse(&context, literal)?.cast::<FloatAttr>()?;
    let text = format!("func.func @get() -> {0} {{\n  %x = ex.constant {value}\n  return %x : {0}\n}}", value.ty());
    let mut ir = Ir::new(&context);
    let module = ir.parse(Source::new("get.mlir", &text), ParseOptions::default())?;

    // A format that LLVM lacks is an error here, where `convert-to-llvm` would leave the op.
    let mut converter = llvm::type_converter();
    converter.add_conversion(|ty| ty.dyn_cast::<FloatType>().map(llvm::float_type).transpose());
    let mut patterns = llvm::conversion_patterns(&converter);
    patterns.add(Pattern::conversion("ex.constant", &converter, lower_constant));
    let mut target = ConversionTarget::new();
    target.set_dialect("llvm", Legality::Legal).set_op("builtin.module", Legality::Legal);
    apply_full_conversion(&mut ir, module, &target, &patterns.freeze(), &ConversionConfig::default())?;
    llvm::to_llvm_ir(ir.op(module)?)
}

fn main() -> ExitCode {
    let literal = std::env::args().nth(1).unwrap_or_else(|| "1.986440e-25 : !ex.real<10>".to_owned());
    match translate(&literal) {
        Ok(text) => print!("{text}"),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

#[test]
fn each_format_that_llvm_has_keeps_every_bit() {
    for (literal, returned) in [
        ("1.986440e-25 : !ex.real<10>", "ret x86_fp80 0xK3FACF5E8CBE4AACB99BD"),
        ("0.1 : !ex.real<16>", "ret fp128 0xL999999999999999A3FFB999999999999"),
        ("0.1 : !ex.real<32>", "ret ppc_fp128 0xM3FB999999999999ABC5999999999999A"),
    ] {
        let text = translate(literal).unwrap();
        assert!(text.contains(returned), "{text}");
    }
    let error = translate("0.1 : !ex.real<17>").unwrap_err();
    assert!(error.message().contains("LLVM has no float type with the 17-bit format of '!ex.real<17>'"), "{error}");
}

#[test]
fn the_command_in_the_manual_prints_what_its_comment_says() {
    let (_, rest) = include_str!("../../docs/llvm.md").split_once("cargo run -p real-to-llvm -- '").unwrap();
    let (literal, comment) = rest.lines().next().unwrap().split_once('\'').unwrap();
    assert!(translate(literal).unwrap().contains(comment.trim_start().strip_prefix("# ").unwrap()));
}
