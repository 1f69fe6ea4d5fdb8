//! The syntax and the verifiers of the standard dialects.

pub(crate) mod damage;
mod named_ops;
mod refusals;
mod round_trips;
mod speculation;
mod unloaded;

use std::io::{Seek, Write};
use std::process::{Command, Output};

use ferrule_ir::text::{ParseOptions, PrintOptions, Source};
use ferrule_ir::{Context, Ir, Op, OpId, Result};

/// A dialect, a module that uses each of its ops, and a table of what it refuses.
struct Samples {
    dialect: &'static str,
    valid: &'static str,
    invalid: &'static str,
}

macro_rules! samples {
    ($($name:literal),*) => {
        [$(Samples {
            dialect: $name,
            valid: include_str!(concat!("valid/", $name, ".mlir")),
            invalid: include_str!(concat!("invalid/", $name, ".txt")),
        }),*]
    };
}

const SAMPLES: [Samples; 15] = samples!(
    "affine",
    "arith",
    "bufferization",
    "cf",
    "complex",
    "func",
    "index",
    "irdl",
    "linalg",
    "math",
    "memref",
    "scf",
    "tensor",
    "ub",
    "vector"
);

pub(crate) fn context() -> Context {
    let context = Context::new();
    context.append_registry(ferrule_dialects::registry());
    context.set_allow_unregistered_dialects(true);
    context
}

pub(crate) fn parse(ir: &mut Ir<'_>, text: &str) -> Result<OpId> {
    ir.parse(Source::new("test.mlir", text), ParseOptions::default())
}

/// The text of `op`, with no aliases.
pub(crate) fn print(op: Op<'_, '_>, generic: bool) -> String {
    let mut options = PrintOptions::default();
    (options.generic, options.local_scope) = (generic, true);
    op.to_text(&options).unwrap().trim_end().to_owned()
}

pub(crate) fn reprint(context: &Context, text: &str, generic: bool) -> Result<String> {
    let mut ir = Ir::new(context);
    let module = parse(&mut ir, text)?;
    Ok(print(ir.op(module)?, generic))
}

/// A module from a row of a table. `@ ops` stands alone; `ops` and `arguments | ops` are put in a
/// function that has an index `%i`, a boolean `%b`, an integer `%n` and a float `%x`.
fn expand(row: &str) -> String {
    if let Some(ops) = row.strip_prefix("@ ") {
        return ops.to_owned();
    }
    let (more, ops) = row.split_once(" | ").map_or((String::new(), row), |(more, ops)| (format!(", {more}"), ops));
    format!("func.func @f(%i: index, %b: i1, %n: i32, %x: f32{more}) {{ {ops} return }}")
}

/// What `mlir-opt` makes of `parts`: the text of each, which is empty if it is refused.
fn oracle(parts: &[String], flags: &[&str]) -> Vec<String> {
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(parts.join("\n// -----\n").as_bytes()).and_then(|()| input.rewind()).unwrap();
    let mut command = Command::new("mlir-opt-22");
    command.args(["--split-input-file", "--mlir-print-local-scope"]).args(flags).stdin(input);
    let Output { stdout, .. } = command.output().expect("mlir-opt-22 runs");
    let texts: Vec<_> = String::from_utf8(stdout).unwrap().split("// -----").map(|it| it.trim().to_owned()).collect();
    assert_eq!(texts.len(), parts.len());
    texts
}
