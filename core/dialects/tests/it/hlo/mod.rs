//! `stablehlo` and `chlo`. Python's tests hold the same samples against jaxlib.

use ferrule_ir::dialect::Trait;
use ferrule_ir::text::PrintOptions;
use ferrule_ir::{Attribute, Context, Ir, Mapping, Op, Result, Type};

use crate::passes::manager;
use crate::standard::damage::{Damage, apply, damages};
use crate::standard::{context, parse, print, reprint};

const EVERY_OP: &str = include_str!("every_op.mlir");
const QUANTIZED: &str = include_str!("quantized.mlir");

#[test]
fn every_op_survives_both_forms() {
    let (context, mut all) = (context(), String::new());
    for sample in [EVERY_OP, QUANTIZED] {
        let (generic, custom) = (reprint(&context, sample, true).unwrap(), reprint(&context, sample, false).unwrap());
        assert_eq!(reprint(&context, &custom, true).unwrap(), generic);
        assert_eq!(reprint(&context, &generic, false).unwrap(), custom);
        all += &generic;
    }
    for op in ["stablehlo", "chlo"].iter().flat_map(|name| context.loaded_dialect(name).unwrap().ops()) {
        assert!(all.contains(&format!("\"{}\"(", op.name())), "no sample of {}", op.name());
    }
}

/// A row is `mark | old | new => part of the error`: the first `old` after `mark` becomes `new`.
/// After `!`, it is one that jaxlib lets through.
#[test]
fn each_broken_rule_is_named_and_placed() {
    let (context, mut wrong) = (context(), Vec::new());
    for (sample, rows) in [(EVERY_OP, include_str!("refused.txt")), (QUANTIZED, include_str!("refused_quantized.txt"))]
    {
        for row in rows.lines() {
            let (edit, message) = row.trim_start_matches("! ").rsplit_once(" => ").unwrap();
            let [mark, old, new] = edit.split(" | ").collect::<Vec<_>>()[..] else { panic!("{row}") };
            let (before, after) = sample.split_at(sample.find(mark).unwrap());
            let place = format!("test.mlir:{}:", before.lines().count());
            match reprint(&context, &(before.to_owned() + &after.replacen(old, new, 1)), false) {
                Err(error) if error.message().contains(message) && error.to_string().starts_with(&place) => {}
                other => wrong.push(format!("{row}\n  gives: {:?}", other.err().map(|error| error.to_string()))),
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_type_that_met_one_constraint_is_still_checked_against_another() {
    let op = |name, size| format!("%{name}{size} = stablehlo.{name} %x{size} : tensor<{size}xf32>\n");
    let argument = |size| format!("%x{size}: tensor<{size}xf32>");
    let arguments: Vec<_> = (0..2000).map(argument).collect();
    let valid: String = (0..2000).map(|size| op("tanh", size)).collect();
    let program = |last: &str| format!("func.func @f({}) {{\n{valid}{last}return\n}}", arguments.join(", "));
    let context = context();
    reprint(&context, &program(""), false).unwrap();
    for size in [0, 1000, 1999] {
        let error = reprint(&context, &program(&op("not", size)), false).unwrap_err();
        assert!(error.message().contains("'stablehlo.not' op operand #0 must be"), "{error}");
    }
}

#[test]
fn lines_that_start_alike_keep_their_own_attributes() {
    let (matrix, context) = ("tensor<2x2xf32>", context());
    let ops = [
        format!("stablehlo.constant dense<1.0> : {matrix}"),
        format!("stablehlo.constant dense<1.0> :\n{matrix}"),
        "stablehlo.constant dense<1.0> :\ntensor<f64>".to_owned(),
        format!("stablehlo.transpose %x, dims = [0, 1] : ({matrix}) -> {matrix} loc(\"a\")"),
        format!("stablehlo.transpose %x, dims = [\n0, 1] : ({matrix}) -> {matrix}"),
        format!("stablehlo.transpose %x, dims = [\n1, 0] : ({matrix}) -> {matrix}"),
        format!("stablehlo.dot_general %x, %x, contracting_dims = [1] x\n[0] : ({matrix}, {matrix}) -> {matrix}"),
        format!("stablehlo.dot_general %x, %x, contracting_dims = [1] x\n[1] : ({matrix}, {matrix}) -> {matrix}"),
        format!("stablehlo.dot %x, %x, precision = [HIGH, DEFAULT] : ({matrix}, {matrix}) -> {matrix}"),
    ];
    let read = |body: &str| {
        let text = reprint(&context, &format!("func.func @f(%x: {matrix}) {{\n{body}\nreturn\n}}"), true).unwrap();
        let ops = text.lines().filter_map(|line| line.split_once("\"stablehlo."));
        ops.map(|(_, op)| op.to_owned()).collect::<Vec<_>>()
    };
    let alone: Vec<_> = ops.iter().chain(&ops).flat_map(|op| read(op)).collect();
    assert_eq!(alone.len(), 2 * ops.len());
    assert_eq!(read(&[ops.join("\n"), ops.join("\n")].join("\n")), alone);
}

#[test]
fn no_hook_panics_on_damaged_ops() -> Result<()> {
    let (context, mut trusting, mut refused) = (context(), PrintOptions::default(), 0);
    (trusting.assume_verified, trusting.local_scope) = (true, true);
    let types = ["tensor<f32>", "tensor<*xf32>", "tensor<0x9223372036854775807x?xi32>"]
        .map(|it| Type::parse(&context, it).unwrap());
    let values = [
        "array<i64>",
        "array<i64: 9223372036854775807, -9223372036854775808>",
        "-1",
        "dense<0> : tensor<4000000000x2xi64>",
    ];
    let values = values.map(|text| Attribute::parse(&context, text).ok());
    for sample in [EVERY_OP, QUANTIZED] {
        let mut ir = Ir::new(&context);
        let module = parse(&mut ir, sample)?;
        let ops: Vec<_> = ir.op(module)?.descendants().filter(|op| op.ancestors().count() == 3).map(Op::id).collect();
        for original in ops {
            let op = ir.op(original)?;
            let operands: Vec<_> = op.operands().map(|value| (value.id(), value.ty())).collect();
            let mut plan = damages(&context, op);
            plan.extend((0..operands.len() + op.results().len()).flat_map(|at| types.map(|ty| Damage::Retype(at, ty))));
            plan.extend(
                (0..op.inherent_attributes().len()).flat_map(|at| values.map(|it| Damage::SetAttribute(at, it))),
            );
            for damage in plan {
                let id = ir.clone_op(original, &mut Mapping::new())?;
                apply(&mut ir, id, damage)?;
                let op = ir.op(id)?;
                assert!(!op.to_text(&trusting)?.is_empty());
                let types: Vec<_> = op.operands().types().collect();
                _ = op.definition().unwrap().infer_result_types(&types, op.inherent_attributes());
                refused += usize::from(op.verify().is_err());
                ir.erase_op(id)?;
                operands.iter().try_for_each(|&(value, ty)| ir.set_type(value, ty))?;
            }
        }
    }
    assert!(refused > 3000, "{refused}");
    Ok(())
}

fn after(context: &Context, passes: &str, text: &str) -> String {
    let mut ir = Ir::new(context);
    let module = parse(&mut ir, text).unwrap();
    manager(passes).run(&mut ir, module).unwrap();
    print(ir.op(module).unwrap(), false)
}

#[test]
fn only_ops_with_effects_stay_when_unused() {
    let context = context();
    for passes in ["canonicalize", "cse,cse"] {
        let mut ir = Ir::new(&context);
        let module = parse(&mut ir, &after(&context, passes, EVERY_OP)).unwrap();
        let is_outermost = |op: &Op<'_, '_>| op.ancestors().count() == 3 && !op.has_trait(Trait::Terminator);
        let left = ir.op(module).unwrap().descendants().filter(is_outermost);
        let left: Vec<_> = left.map(|op| op.definition().unwrap().short_name()).collect();
        let expected = "constant rng composite custom_call custom_call infeed outfeed send recv all_gather all_reduce \
                        all_to_all reduce_scatter collective_broadcast collective_reduce collective_permute \
                        cross-replica-sum async_start async_done";
        assert_eq!(left.join(" "), expected);
    }
}

#[test]
fn equal_ops_merge_unless_they_have_effects() {
    let context = context();
    let looping = |op| {
        format!(
            "stablehlo.while(%x = %s) : !s cond {{ stablehlo.return %p : tensor<i1> }} do {{ %y = {op} stablehlo.return %y : !s }}"
        )
    };
    let (call, random) = (
        "stablehlo.custom_call @f(%s) : (!s) -> !s",
        "stablehlo.rng %s, %s, %none, distribution = UNIFORM : (!s, !s, tensor<0xi32>) -> !s",
    );
    for (op, merges) in [
        ("stablehlo.tanh %s : !s", true),
        (&looping("stablehlo.tanh %x : !s"), true),
        ("stablehlo.custom_call @f(%s) {has_side_effect = false} : (!s) -> !s", true),
        ("stablehlo.custom_call @f(%s) {has_side_effect = true} : (!s) -> !s", false),
        (call, false),
        (random, false),
        (&looping(random), false),
    ] {
        let text = format!(
            "!s = tensor<f32> func.func @f(%s: !s, %p: tensor<i1>, %none: tensor<0xi32>) -> (!s, !s) {{
               %a = {op} %b = {op} return %a, %b : !s, !s }}"
        );
        assert_eq!(after(&context, "cse,canonicalize", &text).contains("return %0, %0"), merges, "{op}");
    }
}

#[test]
fn calls_inline_into_regions_and_named_functions_stay() {
    let text = r#"!s = tensor<f32>
        func.func private @square(%x: !s) -> !s { %0 = stablehlo.multiply %x, %x : !s return %0 : !s }
        func.func private @decomposed(%x: !s) -> !s { return %x : !s }
        func.func private @callback() { return }
        func.func @main(%s: !s, %i: tensor<i32>) -> !s {
          %0 = "stablehlo.case"(%i) ({ %1 = func.call @square(%s) : (!s) -> !s stablehlo.return %1 : !s }) : (tensor<i32>) -> !s
          %2 = stablehlo.composite "my.op" %0 {decomposition = @decomposed} : (!s) -> !s
          stablehlo.custom_call @f() {called_computations = [@callback]} : () -> ()
          return %2 : !s
        }"#;
    let text = after(&context(), "inline,symbol-dce", text);
    assert!(!text.contains("@square") && text.contains("stablehlo.multiply"), "{text}");
    assert!(text.contains("private @decomposed") && text.contains("private @callback"), "{text}");
}

#[test]
fn custom_syntax_loses_nothing() {
    let context = context();
    for op in [
        r#""stablehlo.reduce"(%v, %s) ({ ^a(%x: !s, %y: !s): %r = stablehlo.add %x, %y {my.note} : !s stablehlo.return %r : !s })
           {dimensions = array<i64: 0>} : (!v, !s) -> !s"#,
        r#""stablehlo.while"(%v) ({ ^a(%x: !d): stablehlo.return %p : tensor<i1> }, { ^a(%x: !d): stablehlo.return %x : !d }) : (!v) -> !d"#,
        r#""stablehlo.optimization_barrier"(%v) : (!v) -> !d"#,
        r#""stablehlo.tuple"(%v) : (!v) -> tuple<!d>"#,
    ] {
        let text = format!(
            "!s = tensor<f32> !v = tensor<4xf32> !d = tensor<?xf32> func.func @f(%v: !v, %s: !s, %p: tensor<i1>) {{ {op} return }}"
        );
        let custom = reprint(&context, &text, false).unwrap();
        assert_eq!(reprint(&context, &custom, true).unwrap(), reprint(&context, &text, true).unwrap());
    }
}
