//! Assembly formats: what they read and write, and which are refused.

use ferrule_ir::Context;

use super::{assert_contains, assert_refused, context_with, define, round_trip};

const OPS: &str = r#"
[enums.Order]
cases = ["up", "down"]
[types.box]
parameters = ["inner: type"]

[ops.compare]
where = { T = "like(signless)" }
operands = ["lhs: T", "rhs: T"]
results = ["result: with_element(T, i1)"]
attributes = ["order: Order", "scale: int(i32) = 1", "exact: unit"]
format = "$order `,` $lhs `,` $rhs (`by` $scale^)? (`exact` $exact^)? attr-dict `:` type($lhs)"

[ops.groups]
operands = ["first?: f32", "rest*"]
results = ["out*"]
format = "(`first` $first^):(`none`)? `[` $rest `]` attr-dict `:` functional-type($rest, $out)"

[ops.clauses]
operands = ["size?: index"]
attributes = ["name?: symbol_name", "sizes?: dense_array(i64)", "quick: unit"]
format = "oilist(`size` `(` $size `)` | `as` $name | `tiles` $sizes | `quick` $quick) attr-dict-with-keyword"

[ops.all]
operands = ["head", "tail*"]
results = ["out*"]
attributes = ["level?: int(i64)"]
format = "`(` operands `)` prop-dict attr-dict `:` functional-type(operands, results)"

[ops.lists]
operands = [{ name = "rows", arity = "variadic", segments = "lengths" }]
attributes = ["lengths: dense_array(i32)"]
format = "$rows attr-dict `:` type($rows)"

[ops.log]
operands = ["values*: i32"]
attributes = ["text?: string"]
format = "attr-dict $text $values"

[ops.pack]
results = ["box: !t.box"]
format = "attr-dict `:` type($box)"
result_names = "box"

[ops.scope]
regions = [{ name = "body", terminator = "end" }, "cleanup"]
default_dialect = "t"
format = "$body (`finally` $cleanup^)? attr-dict"
[ops.end]
operands = ["values*"]
traits = ["terminator"]
format = "attr-dict ($values^ `:` type($values))?"
[ops.jump]
operands = ["values*"]
successors = ["to(values)"]
traits = ["terminator"]
format = "$to (`(` $values^ `:` type($values) `)`)? attr-dict"
"#;

#[test]
fn types_and_defaults_are_filled_in() {
    let context = context_with(OPS);
    let generic = round_trip(&context, "%1 = t.compare down, %0#3, %0#3 : tensor<2xi32>");
    assert_contains(generic, "<{order = 1 : i64, scale = 1 : i32}> : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>");
    let generic = round_trip(&context, "%1 = t.compare up, %0#0, %0#0 by 3 exact {note} : i32");
    assert_contains(generic, "<{exact, order = 0 : i64, scale = 3 : i32}> {note} : (i32, i32) -> i1");
    assert_contains(round_trip(&context, "%box = t.pack : <f32>"), "-> !t.box<f32>");
}

#[test]
fn groups_get_their_segments() {
    let context = context_with(OPS);
    let generic = round_trip(&context, "%1:2 = t.groups first %0#1[%0#0, %0#2] : (i32, index) -> (f32, f32)");
    assert_contains(generic, "operandSegmentSizes = array<i32: 1, 2>");
    assert_contains(round_trip(&context, "t.groups none[] : () -> ()"), "array<i32: 0, 0>");
    let generic = round_trip(&context, "t.lists (%0#0, %0#1), (), (%0#2) : (i32, f32), (), (index)");
    assert_contains(generic, "lengths = array<i32: 2, 0, 1>");
    round_trip(&context, "%1 = t.all(%0#0, %0#1) <{level = 2 : i64}> {note} : (i32, f32) -> i8");
}

#[test]
fn clauses_come_in_any_order() {
    let context = context_with(OPS);
    round_trip(&context, "t.clauses");
    let ordered = round_trip(&context, "t.clauses size(%0#2) as @a tiles [1, 2] quick attributes {note}");
    let text = format!("{}\nt.clauses quick tiles [1, 2] as @a size(%0#2) attributes {{note}}", super::VALUES);
    assert_eq!(super::reprint(&context, &text, true).unwrap(), ordered);
    assert_refused(&context, "t.clauses quick quick", "`quick` clause can appear at most once");
}

#[test]
fn an_open_end_leaves_the_next_op_alone() {
    let context = context_with(OPS);
    round_trip(&context, "t.log \"a\" \n%1:2 = \"x.next\"() : () -> (i1, i1)");
    round_trip(&context, "t.log  \n\"x.next\"() : () -> ()");
    let continued = super::reprint(&context, &format!("{}\nt.log\n\"a\"\n%0#0,\n%0#0", super::VALUES), false);
    assert_contains(continued.unwrap(), "t.log \"a\" %0#0, %0#0");
}

#[test]
fn regions_and_successors() {
    let context = context_with(OPS);
    assert_contains(round_trip(&context, "t.scope {\n}"), r#""t.end"()"#);
    round_trip(
        &context,
        "t.scope {\n  end %0#0 : i32\n} finally {\n  jump ^bb1(%0#1 : f32)\n^bb1(%1: f32):  // pred: ^bb0\n  end\n}",
    );
}

#[test]
fn bad_text_is_refused_with_its_cause() {
    let context = context_with(OPS);
    assert_refused(&context, "t.compare sideways, %0#0, %0#0 : i32", "expected one of Order (up, down)");
    assert_refused(&context, "t.groups none[%0#0] : () -> ()", "got 1 operands and 0 types");
    assert_refused(&context, "t.compare up, %0#0, %0#0 by 2 {scale = 3 : i32} : i32", "'scale' occurs more than once");
    assert_refused(&context, "t.all() : () -> ()", "expected 1 or more operands, but found 0");
}

#[test]
fn formats_that_cannot_be_read_back_are_refused() {
    let parts = "[ops.a]\noperands = ['x: integer', 'y*: index']\nresults = ['r: i1']\nattributes = ['n?: attribute']";
    for (format, cause) in [
        (
            "$x `[` $y `]` attr-dict",
            "leaves out the type of operand 'x', but 'integer' is a constraint, which cannot be built",
        ),
        ("$x `:` type($x) attr-dict", "operand 'y' has no place"),
        ("$x $y `:` type($x)", "'attr-dict' has no place"),
        ("$x $x $y attr-dict type($x)", "'x' has two places"),
        ("$y `,` $x attr-dict `:` type($x)", "ambiguous: `,` can follow 'y'"),
        ("$y $x attr-dict `:` type($x)", "ambiguous: an operand can follow 'y'"),
        ("$x $y attr-dict $n `:` type($x)", "ambiguous: `:` can follow 'n'"),
        ("$x $y attr-dict type($y) type($x)", "ambiguous: a type can follow 'type(...)'"),
        ("$x (`a` $y^)? `a` attr-dict type($x)", "ambiguous: `a` can follow an optional group"),
        ("(`a` $x^)? $y attr-dict type($x)", "'x' is required, so it cannot stand in an optional group"),
        ("$x (`a` $y)? attr-dict type($x)", "needs an anchor"),
        ("$x $y $z attr-dict", "no operand, attribute, region or successor 'z'"),
        ("$x $y $r attr-dict", "result 'r' can stand only in type(...)"),
        ("$x `=>` $y attr-dict", "neither one keyword nor one punctuation mark"),
        ("custom<Pair>($x, $y) attr-dict type($x)", "no hook named 'Pair'"),
    ] {
        let definition = define(&format!("{parts}\nformat = '{format}'")).unwrap();
        let error = Context::new().load_dialect(&definition).err().expect(format);
        assert_contains(&error, "t.toml:7:10: error: ops.a.format: ");
        assert_contains(&error, cause);
    }
}

#[test]
fn a_format_cannot_leave_out_how_many_results_there_are() {
    let definition = define("[ops.a]\nresults = ['r*: i1']\nformat = 'attr-dict'").unwrap();
    assert_contains(Context::new().load_dialect(&definition).err().unwrap(), "nothing tells how many such results");
}
