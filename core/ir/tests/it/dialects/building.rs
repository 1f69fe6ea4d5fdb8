//! Building ops from named parts, and reading those parts back.

use ferrule_ir::dialect::{Callee, EffectKind, EffectTarget};
use ferrule_ir::{IndexType, IntegerAttr, Ir, Location, SymbolRefAttr, Type, ValueId};

use super::{VALUES, assert_contains, context_with, parse};

const OPS: &str = r#"
constants = ["t.flag", "t.number"]
[ops.slice]
operands = ["source: tensor", "offset?: index", "sizes*: index"]
results = ["item: element_of($source)", "done: i1"]
attributes = ["step: int(i64) = 1", "hint?: int(i64) = 7"]
effects = ["read(source)"]
[ops.switch]
operands = [{ name = "cases", arity = "variadic", segments = "lengths" }]
attributes = ["lengths: dense_array(i32)"]
successors = ["targets*(cases)"]
regions = ["first", "others*"]
[ops.call]
operands = ["arguments*"]
results = ["result: integer"]
attributes = ["callee: symbol_ref"]
call = { callee = "callee", arguments = "arguments" }
[ops.flag]
attributes = ["value: bool"]
results = ["result: i1"]
traits = ["constant"]
[ops.number]
where = { T = "any" }
attributes = ["value: int(T)"]
results = ["result: T"]
traits = ["constant"]
"#;

fn values(ir: &mut Ir<'_>) -> Vec<ValueId> {
    let module = parse(ir, VALUES).unwrap();
    ir.op(module).unwrap().descendants().last().unwrap().results().ids().collect()
}

#[test]
fn segments_defaults_and_result_types_are_filled_in() {
    let context = context_with(OPS);
    let mut ir = Ir::new(&context);
    let values = values(&mut ir);
    let slice = context.op_definition("t.slice").unwrap();
    let mut builder = slice.builder(Location::unknown(&context));
    builder.operands("sizes", &[values[2], values[2]]).operands("source", &[values[3]]);
    let op = builder.attribute("note", IntegerAttr::i64(&context, 0)).create(&mut ir).unwrap();
    let op = ir.op(op).unwrap();
    assert_eq!(op.properties().unwrap().to_string(), "{operandSegmentSizes = array<i32: 1, 0, 2>, step = 1 : i64}");
    assert_eq!(op.discardable_attributes().len(), 1);
    assert_eq!(op.results().types().map(|ty| ty.to_string()).collect::<Vec<_>>(), ["i32", "i1"]);
    assert_eq!(op.operand_named("source").unwrap().id(), values[3]);
    assert_eq!(op.operand_range("sizes").unwrap(), 1..3);
    assert_eq!(op.inherent_as::<IntegerAttr>("hint").unwrap().to_i64(), Some(7));
    assert_contains(op.operand_named("offset").unwrap_err(), "has no value for operand 'offset'");
    let effect = slice.effects().unwrap()[0];
    assert_eq!((effect.kind, effect.on), (EffectKind::Read, EffectTarget::Operands(0)));
}

#[test]
fn lists_of_lists_reach_their_successors() {
    let context = context_with(OPS);
    let mut ir = Ir::new(&context);
    let values = values(&mut ir);
    let blocks = [(); 3].map(|()| ir.create_block(&[]).unwrap());
    let switch = context.op_definition("t.switch").unwrap();
    let mut builder = switch.builder(Location::unknown(&context));
    builder.operand_lists("cases", &[&values[..2], &[], &values[2..3]]).successors(&blocks).variadic_regions(2);
    let op = builder.create(&mut ir).unwrap();
    let op = ir.op(op).unwrap();
    assert_eq!(op.regions().len(), 3);
    assert_eq!(op.operand_list_ranges("cases").unwrap(), [0..2, 2..2, 2..3]);
    assert_eq!([0, 2, 3].map(|index| switch.successor_operands(op, index)), [Some(0..2), Some(2..3), None]);
}

#[test]
fn mistakes_name_the_part_and_make_nothing() {
    let context = context_with(OPS);
    let mut ir = Ir::new(&context);
    let values = values(&mut ir);
    let before = ir.op_count();
    let builder = |name| context.op_definition(name).unwrap().builder(Location::unknown(&context));
    assert_contains(
        builder("t.slice").create(&mut ir).unwrap_err(),
        "operand group 'source' requires 1 element, but found 0",
    );
    assert_contains(
        builder("t.slice").operands("input", &values).create(&mut ir).unwrap_err(),
        "'t.slice' has no operand 'input'",
    );
    assert_contains(
        builder("t.call").create(&mut ir).unwrap_err(),
        "result 'result' needs a type, since 'integer' can be neither",
    );
    assert_contains(builder("t.number").create(&mut ir).unwrap_err(), "cannot infer the result types of 't.number'");
    assert_eq!(ir.op_count(), before);
}

#[test]
fn calls_and_constants_are_known_from_the_description() {
    let context = context_with(OPS);
    let mut ir = Ir::new(&context);
    let values = values(&mut ir);
    let (call, callee) = (context.op_definition("t.call").unwrap(), SymbolRefAttr::flat(&context, "f"));
    let mut builder = call.builder(Location::unknown(&context));
    builder.operands(0, &values[..2]).inherent(0, callee).results(0, &[Type::parse(&context, "i8").unwrap()]);
    let op = builder.create(&mut ir).unwrap();
    let op = ir.op(op).unwrap();
    assert_eq!((call.callee(op), call.call_arguments(op)), (Some(Callee::Symbol(callee)), Some(0..2)));

    let five = IntegerAttr::index(&context, 5).into();
    let constant = |ty| call.dialect().materialize(five, ty).unwrap().map(|op| op.name.as_str());
    assert_eq!(constant(IndexType::new(&context).into()), Some("t.number"));
    assert_eq!(constant(Type::parse(&context, "i1").unwrap()), None);
}
