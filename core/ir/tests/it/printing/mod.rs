//! Printing, against `mlir-opt-22` and beyond it.

mod affine;
mod aliases;
mod drawing;
mod hooks;
mod parts;
mod upstream;

use std::io::{Seek, Write};
use std::process::Command;

use ferrule_ir::text::{ParseOptions, PrintOptions, Source};
use ferrule_ir::{Context, Ir, Op, OpId};

fn context() -> Context {
    let context = Context::new();
    context.set_allow_unregistered_dialects(true);
    context
}

fn parse<'c>(context: &'c Context, text: &str) -> (Ir<'c>, OpId) {
    let mut ir = Ir::new(context);
    let top = ir.parse(Source::new("<stdin>", text), ParseOptions::default()).unwrap();
    (ir, top)
}

fn options(change: impl FnOnce(&mut PrintOptions)) -> PrintOptions {
    let mut options = PrintOptions::default();
    change(&mut options);
    options
}

fn reprint(text: &str, options: &PrintOptions) -> String {
    let context = context();
    let (ir, top) = parse(&context, text);
    ir.op(top).unwrap().to_text(options).unwrap()
}

fn find<'i, 'c>(ir: &'i Ir<'c>, top: OpId, name: &str) -> Op<'i, 'c> {
    ir.op(top).unwrap().descendants().find(|op| op.name().as_str() == name).unwrap()
}

/// What `mlir-opt-22` prints, without the newline that it adds.
fn upstream(text: &str, flags: &[&str]) -> String {
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(text.as_bytes()).unwrap();
    input.rewind().unwrap();
    let mut command = Command::new("mlir-opt-22");
    let output = command.arg("--allow-unregistered-dialect").args(flags).stdin(input).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().strip_suffix('\n').unwrap().to_owned()
}

#[track_caller]
fn assert_same_lines(actual: &str, expected: &str, case: &str) {
    for (actual, expected) in actual.split('\n').zip(expected.split('\n')) {
        assert_eq!(actual, expected, "{case}");
    }
    assert_eq!(actual.len(), expected.len(), "{case}");
}
