//! What a description alone checks.

use ferrule_ir::dialect::{Lookup, SymbolTables};
use ferrule_ir::{Attribute, Ir};

use super::{assert_accepted, assert_refused, context_with, parse};

const OPS: &str = r#"
[ops.add]
where = { T = "like(signless)" }
operands = ["lhs: T", "rhs: T"]
results = ["sum: T"]
[ops.convert]
operands = ["in: like(float | integer)"]
results = ["out"]
traits = ["elementwise"]
[ops.pick]
operands = ["from: shaped", "at?: index", "also*"]
results = ["item: element_of($from)"]
attributes = ["axis: int(i64) & min(0)", "tag?: implements(tagging)"]
[ops.loop]
regions = [{ name = "body", blocks = "one", terminator = "t.next", no_arguments = true }]
[ops.next]
traits = ["terminator"]
parent = "t.loop"
[ops.jump]
operands = ["values*"]
successors = ["to(values)"]
traits = ["terminator"]
[ops.fn]
attributes = ["sym_name: symbol_name", "sym_visibility?: string", "type: type(function)", "args?: array(dictionary)"]
regions = ["body"]
traits = ["symbol", "isolated", "no_terminator"]
function = { type = "type", argument_attributes = "args" }
"#;

#[test]
fn each_broken_rule_is_named() {
    let context = context_with(OPS);
    let pick =
        |sizes: &str, rest: &str| format!(r#""t.pick"(%0#3) <{{operandSegmentSizes = array<i32: {sizes}>{rest}"#);
    let function = |rest: &str| format!(r#""t.fn"() <{{sym_name = "f", type = (i32) -> (){rest} : () -> ()"#);
    let cases: &[(&str, &str)] = &[
        (
            r#""t.add"(%0#1, %0#1) : (f32, f32) -> f32"#,
            "'t.add' op operand #0 must be scalar, vector or tensor of signless integer, but got 'f32' (for 'lhs')",
        ),
        (
            r#""t.add"(%0#0, %0#0) : (i32, i32) -> i8"#,
            "same type for all operands and results: result #0 ('sum') is 'i8'",
        ),
        (r#""t.add"(%0#0) : (i32) -> i32"#, "expected 2 operands, but found 1"),
        (r#""t.add"(%0#0, %0#0) ({}) : (i32, i32) -> i32"#, "requires zero regions"),
        (r#""t.convert"(%0#3) : (tensor<2xi32>) -> tensor<3xf32>"#, "must have the same shape and base type"),
        (r#""t.convert"(%0#0) : (i32) -> vector<3xf32>"#, "at least one operand must be non-scalar"),
        (&pick("1, 0, 0", "}> : (tensor<2xi32>) -> i32"), "requires attribute 'axis'"),
        (&pick("1, 0, 0", ", axis = -1}> : (tensor<2xi32>) -> i32"), "attribute 'axis' failed to satisfy constraint"),
        (
            &pick("1, 0, 0", ", axis = 0}> : (tensor<2xi32>) -> f32"),
            "the element type of 'from': expected 'i32', but got 'f32'",
        ),
        (
            &pick("1, 1, 0", ", axis = 0}> : (tensor<2xi32>) -> i32"),
            "operand count (1) does not match with the total size (2)",
        ),
        (
            &pick("0, 0, 1", ", axis = 0}> : (tensor<2xi32>) -> i32"),
            "operand group 'from' requires 1 element, but found 0",
        ),
        (&pick("2, -1, 0", ", axis = 0}> : (tensor<2xi32>) -> i32"), "cannot have negative elements"),
        (r#""t.loop"() ({}) : () -> ()"#, "region #0 ('body') failed to verify constraint: region with 1 blocks"),
        (r#""t.loop"() ({ "x.end"() : () -> () }) : () -> ()"#, "expects regions to end with 't.next', found 'x.end'"),
        (r#""t.loop"() ({ "t.next"() : () -> () "t.next"() : () -> () }) : () -> ()"#, "must be the last operation"),
        (r#""t.next"() : () -> ()"#, "expects parent op 't.loop'"),
        (
            r#""x.r"() ({ "t.jump"(%0#0)[^b] : (i32) -> () ^b(%b: f32): "x.end"() : () -> () }) : () -> ()"#,
            "type mismatch for bb argument #0 of successor #0",
        ),
        (&function("}> ({ ^b(%b: f32): })"), "type of entry block argument #0('f32') must match"),
        (&function(", args = [{a}]}> ({})"), "arguments may only have dialect attributes"),
        (&function(r#", sym_visibility = "shy"}> ({})"#), "visibility expected to be one of"),
        (&format!("{0}\n{0}", function("}> ({})")), "redefinition of symbol named 'f'"),
        (r#""t.other"() : () -> ()"#, "t.other"),
        ("module attributes {plain} {}", "can only contain attributes with dialect-prefixed names"),
    ];
    for (op, cause) in cases {
        assert_refused(&context, op, cause);
    }
}

#[test]
fn a_check_that_depends_on_an_unloaded_dialect_passes() {
    let context = context_with(OPS);
    let pick = r#"%a = "x.make"() : () -> !x.array
        "t.pick"(%a) <{operandSegmentSizes = array<i32: 1, 0, 0>, axis = 0, tag = #x.tag}> : (!x.array) -> f32
        "t.convert"(%a) : (!x.array) -> f32
        "x.table"() ({ "t.fn"() <{sym_name = "f", type = () -> ()}> ({}) : () -> () }) : () -> ()"#;
    assert_accepted(&context, pick);
    assert_refused(&context, &pick.replace("#x.tag", "1"), "implementing tagging");
}

#[test]
fn symbols_are_found_through_nested_and_unloaded_tables() {
    let context = context_with(OPS);
    let mut ir = Ir::new(&context);
    let symbol = |name: &str| format!(r#""x.symbol"() {{sym_name = "{name}"}} : () -> ()"#);
    let (outer, inner, both) = (symbol("outer"), symbol("inner"), symbol("both"));
    let text = format!(
        r#"{outer} {both} module @m {{ {inner} }} "x.maybe"() ({{ {inner} {both} "x.user"() : () -> () }}) : () -> ()"#
    );
    let module = parse(&mut ir, &text).unwrap();
    let user = ir.op(module).unwrap().descendants().last().unwrap();
    let mut tables = SymbolTables::new();
    let mut look = |name| match tables.lookup(user, Attribute::parse(&context, name).unwrap().cast().unwrap()) {
        Lookup::Found(op) => op.parent_op().unwrap().name().as_str(),
        Lookup::Missing => "missing",
        Lookup::Unknown => "unknown",
    };
    let found = ["@outer", "@inner", "@m::@inner", "@both", "@none", "@outer::@inner"].map(&mut look);
    assert_eq!(found, ["builtin.module", "x.maybe", "builtin.module", "unknown", "missing", "missing"]);
}
