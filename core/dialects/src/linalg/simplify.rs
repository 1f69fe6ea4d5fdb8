//! What structured ops do to memory, and when they can be simpler.

use ferrule_ir::dialect::{Folded, Hooks, MemoryEffects};
use ferrule_ir::{BaseMemRefType, IndexType, Ir, Op, OpId, Result, ShapedType, Value};

use super::nest::{Nest, is_structured, own_body};
use crate::shared::Few;
use crate::shared::rewriting::{matched, replace};
use crate::shared::shaped_folds::skip_casts;

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks.affect("affect_buffers", affect_buffers).affect("affect_index", affect_index);
    hooks.speculate("speculate_static", speculate_static);
    hooks.fold("skip_memref_casts", |op, _| Ok(if has_buffers(op) { skip_memref_casts(op) } else { Folded::Nothing }));
    hooks.canonicalize("forward_unchanged", forward_unchanged);
}

fn has_buffers(op: Op<'_, '_>) -> bool {
    op.operands().types().any(|ty| ty.isa::<BaseMemRefType>())
}

fn affect_buffers(op: Op<'_, '_>) -> Result<MemoryEffects> {
    Ok(if has_buffers(op) { MemoryEffects::READ | MemoryEffects::WRITE } else { MemoryEffects::empty() })
}

/// In nested bodies two such ops look alike but differ. As reads, they are merged only within a block.
fn affect_index(op: Op<'_, '_>) -> Result<MemoryEffects> {
    let is_nested = op.ancestors().filter(|&it| is_structured(it)).nth(1).is_some();
    Ok(if is_nested { MemoryEffects::READ } else { MemoryEffects::empty() })
}

/// Sizes that disagree at run time would reach outside the buffers.
fn speculate_static(op: Op<'_, '_>) -> Result<bool> {
    let is_known = |value: Value<'_, '_>| match value.ty().dyn_cast::<ShapedType>() {
        Some(ty) => ty.has_static_shape(),
        None => !value.ty().isa::<IndexType>(),
    };
    Ok(!has_buffers(op) && op.operands().all(is_known))
}

/// The ops that need their operands to have equal shapes keep their casts.
fn skip_memref_casts<'c>(op: Op<'_, 'c>) -> Folded<'c> {
    if op.operand_range("outputs").is_ok() { skip_casts(op, 0) } else { Folded::Nothing }
}

/// An op that only copies inputs gives those inputs; on buffers, it goes if each is copied onto itself.
fn forward_unchanged(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let body = matched!(own_body(op));
    let end = matched!(body.first_op().filter(|it| it.next().is_none()));
    let nest = matched!(Nest::of(op).ok().filter(|it| it.maps.len() == op.operands().len()));
    let mut sources = Few::new();
    for (value, output) in end.operands().zip(nest.inputs..) {
        let input = matched!(body.arguments().position(|it| it == value));
        let (source, target) = (op.operand(input)?, op.operand(output)?);
        let is_whole = nest.maps[input] == nest.maps[output] && nest.maps[input].is_permutation();
        if !is_whole || source.ty() != target.ty() || (has_buffers(op) && source != target) {
            return Ok(false);
        }
        sources.push(source.id());
    }
    sources.truncate(op.results().len());
    replace(ir, id, &sources)
}
