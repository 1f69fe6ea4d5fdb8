//! Each named op of `linalg` has the maps and the body that MLIR gives it.

use ferrule_ir::dialect::OpDefinition;

use super::{context, oracle, reprint};

/// A function that uses `op` on buffers of dynamic sizes, whose inputs have narrower elements where it converts them.
fn sample(op: &OpDefinition<'_>) -> String {
    let (name, data) = (op.short_name(), &op.description().structured);
    let count = data.body.split("->").next().unwrap().split(',').count();
    let is_integer = name.contains("unsigned") || name.contains("quantized") || name.ends_with("_q");
    let (narrow, wide) = if is_integer { ("i8", "i32") } else { ("f16", "f32") };
    let operand = |index: usize| {
        let rank = data.maps.get(index).map_or(2, |map| map.split(',').filter(|it| !it.is_empty()).count());
        let element = match (name, index) {
            ("fill", 0) => return wide.to_owned(),
            ("fill_rng_2d", 0..3) => return ["f64", "f64", "i32"][index].to_owned(),
            ("select", 0) => "i1",
            _ if index + 1 < count && data.body.contains("cast") => narrow,
            _ => wide,
        };
        format!("memref<{}{element}>", "?x".repeat(rank))
    };
    let steps = op.attribute_index("strides").ok().map(|_| {
        let rank = data.maps[0].matches("strides").count();
        let list = |numbers: &[i64]| format!("dense<{:?}> : tensor<{rank}xi64>", &numbers[..rank]);
        format!("{{strides = {}, dilations = {}}}", list(&[2, 3, 4]), list(&[5, 6, 7]))
    });
    let (names, types): (Vec<_>, Vec<_>) = (0..count).map(|index| (format!("%a{index}"), operand(index))).unzip();
    let arguments: Vec<_> = names.iter().zip(&types).map(|(name, ty)| format!("{name}: {ty}")).collect();
    let group =
        |range: std::ops::Range<usize>| format!("({} : {})", names[range.clone()].join(", "), types[range].join(", "));
    let (inputs, output) = (group(0..count - 1), group(count - 1..count));
    let body = format!("linalg.{name} {} ins{inputs} outs{output}", steps.unwrap_or_default());
    format!("func.func @{name}({}) {{ {body} return }}\n", arguments.join(", "))
}

#[test]
fn named_ops_are_those_of_mlir_opt() {
    let context = context();
    let is_named = |op: &&OpDefinition<'_>| {
        op.description().syntax.as_deref() == Some("named_syntax")
            && !["contract", "elementwise"].contains(&op.short_name())
    };
    let ops = context.load_available_dialect("linalg").unwrap().unwrap().ops();
    let text: String = ops.iter().filter(is_named).map(sample).collect();
    for (generic, flags) in [(false, &[][..]), (true, &["--mlir-print-op-generic"][..])] {
        let (ours, theirs) =
            (reprint(&context, &text, generic).unwrap(), oracle(std::slice::from_ref(&text), flags).remove(0));
        assert_eq!(ours.lines().count(), theirs.lines().count());
        ours.lines().zip(theirs.lines()).for_each(|(ours, theirs)| assert_eq!(ours, theirs));
    }
}
