//! Numbers on the types of `examples/dialects/ex.toml`.

use ferrule_ir::dialect::DialectDefinition;
use ferrule_ir::{Attribute, Context, DenseElementsAttr, FloatAttr, FloatType, IntegerAttr, ShapedType, Type};

use super::{assert_contains, reprint};

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/dialects");

fn context() -> Context {
    let context = Context::new();
    context.load_dialect(&DialectDefinition::from_file(format!("{EXAMPLES}/ex.toml")).unwrap()).unwrap();
    context
}

/// The bytes of one number, least significant first.
fn bytes(context: &Context, number: &str, ty: &str) -> Vec<u8> {
    let dense = Attribute::parse(context, &format!("dense<{number}> : tensor<1x{ty}>")).unwrap();
    dense.cast::<DenseElementsAttr>().unwrap().bytes().to_vec()
}

#[test]
fn a_parameter_picks_the_float_format() {
    let context = context();
    for (kind, width) in [(10, 80), (16, 128), (17, 17), (32, 128)] {
        let ty = Type::parse(&context, &format!("!ex.real<{kind}>")).unwrap();
        assert_eq!(ty.cast::<FloatType>().unwrap().width(), width);
        let tenth = Attribute::parse(&context, &format!("0.1 : {ty}")).unwrap();
        assert!(tenth.isa::<FloatAttr>());
        assert_eq!(Attribute::parse(&context, &tenth.to_string()).unwrap(), tenth);
    }
    assert_contains(Type::parse(&context, "!ex.real<3>").unwrap_err(), "must be one of 10, 16, 17, 32");
}

#[test]
fn every_bit_is_right() {
    let context = context();
    assert_eq!(bytes(&context, "1.986440e-25", "!ex.real<10>")[..10], 0x3FACF5E8CBE4AACB99BDu128.to_le_bytes()[..10]);
    assert_eq!(bytes(&context, "0.1", "!ex.real<16>"), 0x3FFB999999999999999999999999999Au128.to_le_bytes());
    // 0.1 is 1.6 * 2^-4: the exponent is 31 - 4, and the fraction 0.6 * 1024, rounded.
    assert_eq!(bytes(&context, "0.1", "!ex.real<17>")[..3], (27u32 << 10 | 614).to_le_bytes()[..3]);
    let scalar = Attribute::parse(&context, "1.986440e-25 : !ex.real<10>").unwrap();
    assert_eq!(scalar, Attribute::parse(&context, "0x3FACF5E8CBE4AACB99BD : !ex.real<10>").unwrap());
}

#[test]
fn only_a_float_like_type_takes_a_float() {
    let context = context();
    let integer = Type::parse(&context, "!ex.int<8>").unwrap();
    assert!(FloatAttr::from_f64(integer, 1.0).is_err());
    assert!(Attribute::parse(&context, "1.0 : !ex.int<8>").is_err());
    assert_eq!(IntegerAttr::new(integer, -128).unwrap().to_string(), "-128 : !ex.int<8>");
    assert!(Attribute::parse(&context, "128 : !ex.int<8>").is_err());
}

#[test]
fn nested_arrays_take_dense_elements() {
    let context = context();
    let text = "dense<[[1, 2, 3], [4, 5, -6]]> : !ex.array<2 x !ex.array<3 x !ex.int<24>>>";
    let dense: DenseElementsAttr = Attribute::parse(&context, text).unwrap().cast().unwrap();
    let shaped: ShapedType = dense.ty();
    assert_eq!(shaped.shape(), Some(&[2, 3][..]));
    assert_eq!(dense.element(5).unwrap().to_string(), "-6 : !ex.int<24>");
    assert_eq!(dense.to_string(), text);
}

#[test]
fn the_sample_prints_to_a_fixed_point() {
    let context = context();
    let printed = reprint(&context, &std::fs::read_to_string(format!("{EXAMPLES}/ex.mlir")).unwrap(), false).unwrap();
    assert_contains(&printed, "ex.add %k, %k round up : !ex.real<10>");
    assert_eq!(reprint(&context, &printed, false).unwrap(), printed);
}
