//! What the tests have in common.

use ferrule_ir::text::{ParseOptions, Source};
use ferrule_ir::{Context, Ir, Op, OpId};

pub fn open_context() -> Context {
    let context = Context::new();
    context.set_allow_unregistered_dialects(true);
    context
}

pub fn parse(ir: &mut Ir<'_>, text: &str) -> OpId {
    ir.parse(Source::new("in.mlir", text), ParseOptions::default()).unwrap()
}

/// The first op under `root` with this name.
pub fn named<'i, 'c>(ir: &'i Ir<'c>, root: OpId, name: &str) -> Op<'i, 'c> {
    ir.op(root).unwrap().descendants().find(|op| op.name().as_str() == name).unwrap()
}
