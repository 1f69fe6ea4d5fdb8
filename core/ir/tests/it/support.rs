//! What tests of the IR have in common.

use ferrule_ir::text::{ParseOptions, PrintOptions, Source};
use ferrule_ir::{Context, Ir, Op, OpId, Result};

pub fn open_context() -> Context {
    let context = Context::new();
    context.set_allow_unregistered_dialects(true);
    context
}

pub fn try_parse(ir: &mut Ir<'_>, text: &str) -> Result<OpId> {
    ir.parse(Source::new("in.mlir", text), ParseOptions::default())
}

pub fn parse(ir: &mut Ir<'_>, text: &str) -> OpId {
    try_parse(ir, text).unwrap()
}

pub fn generic(ir: &Ir<'_>, op: OpId) -> String {
    ir.op(op).unwrap().to_text(&PrintOptions::generic()).unwrap()
}

/// The first op under `root` with this name.
pub fn named<'i, 'c>(ir: &'i Ir<'c>, root: OpId, name: &str) -> Op<'i, 'c> {
    ir.op(root).unwrap().descendants().find(|op| op.name().as_str() == name).unwrap()
}

pub fn on_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(512 * 1024).spawn(test).unwrap().join().unwrap();
}
