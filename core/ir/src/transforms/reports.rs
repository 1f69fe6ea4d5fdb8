//! Passes that describe the IR on the standard error stream, and change nothing.

use std::collections::BTreeMap;
use std::io::Write;

use crate::pass::{Pass, PassDefinition, PassRegistry};
use crate::text::GraphKind;
use crate::{Op, Result};

pub(super) fn register(registry: &mut PassRegistry) {
    let counts = PassDefinition::new("print-op-stats", "Print how many ops there are of each name", |options| {
        let is_json = options.get("json")?;
        Ok(report("print-op-stats", move |op| Ok(op_counts(op, is_json))))
    });
    let graph = PassDefinition::new("view-op-graph", "Print the ops as Graphviz source", |options| {
        let kind = if options.get("print-control-flow-edges")? { GraphKind::ControlFlow } else { GraphKind::DataFlow };
        Ok(report("view-op-graph", move |op| op.to_graphviz(kind)))
    });
    let graph =
        graph.option("print-control-flow-edges", "false", "Draw blocks and branches, in place of values and uses");
    let labels = [
        ("max-label-len", "20"),
        ("print-attrs", "true"),
        ("print-data-flow-edges", "true"),
        ("print-result-types", "true"),
    ];
    let graph = labels
        .into_iter()
        .fold(graph, |it, (name, default)| it.option(name, default, "No effect: a label is the op's text"));
    registry.insert(counts.option("json", "false", "Print a JSON object")).insert(graph);
}

fn report(name: &str, describe: impl Fn(Op<'_, '_>) -> Result<String> + Send + Sync + 'static) -> Pass {
    Pass::new(name, move |ir, op| Ok(std::io::stderr().write_all(describe(ir.op(op)?)?.as_bytes())?))
}

fn op_counts(root: Op<'_, '_>, is_json: bool) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    root.descendants().for_each(|op| *counts.entry(op.name().as_str()).or_default() += 1);
    if is_json {
        let entries: Vec<_> = counts.iter().map(|(name, count)| format!("  {} : {count}", json_string(name))).collect();
        return format!("{{\n{}\n}}\n", entries.join(",\n"));
    }
    let rows: Vec<_> =
        counts.iter().map(|(&name, count)| (name.split_once('.').unwrap_or(("", name)), count)).collect();
    let (left, right) =
        rows.iter().fold((0, 0), |widest, ((dialect, op), _)| (dialect.len().max(widest.0), op.len().max(widest.1)));
    let lines = rows.iter().map(|((dialect, op), count)| {
        format!("  {dialect:>left$}{}{op:right$} , {count}\n", if dialect.is_empty() { ' ' } else { '.' })
    });
    format!("Operations encountered:\n-----------------------\n{}", lines.collect::<String>())
}

fn json_string(text: &str) -> String {
    let escape =
        |it: char| if it < ' ' || "\"\\".contains(it) { format!("\\u{:04x}", it as u32) } else { it.to_string() };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
