//! Keeps loops from using up the stack. An `alloca` ends with its iteration, but branches have no such end.

use ferrule_ir::{BaseMemRefType, Ir, Op, OpId, Position, Result};

use super::allows_branches;
use crate::ops::scf::{ForOp, ForallOp, ParallelOp, WhileOp};

/// Moves each `memref.alloca` of a fixed size out of the loops around it, if no other iteration can see it.
pub(crate) fn hoist_allocas(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let is_fixed = |op: &Op<'_, '_>| op.name().as_str() == "memref.alloca" && op.operands().is_empty();
    let allocas = ir.op(root)?.descendants().filter(is_fixed);
    let moves = allocas.filter_map(|op| Some((op.id(), outermost_loop(op, root).filter(|_| stays_in_iteration(op))?)));
    moves.collect::<Vec<_>>().into_iter().try_for_each(|(op, before)| ir.move_op(op, Position::Before(before)))
}

/// The outermost loop that becomes branches, with nothing but what does so too between it and `op`.
fn outermost_loop(op: Op<'_, '_>, root: OpId) -> Option<OpId> {
    let is_lowered = |it: &Op<'_, '_>| {
        it.id() != root
            && it.name().prefix() == Some("scf")
            && (it.name().as_str() != ForallOp::NAME || it.results().is_empty())
    };
    let is_loop =
        |it: &Op<'_, '_>| [ForOp::NAME, WhileOp::NAME, ParallelOp::NAME, ForallOp::NAME].contains(&it.name().as_str());
    let around = op.ancestors().skip(1).take_while(is_lowered);
    around.clone().last().filter(|&it| allows_branches(it))?;
    around.filter(is_loop).last().map(Op::id)
}

/// Whether the buffer and its views are only read, written and passed to calls.
fn stays_in_iteration(alloca: Op<'_, '_>) -> bool {
    let (mut pending, mut seen) = (Vec::from_iter(alloca.results()), std::collections::HashSet::new());
    while let Some(buffer) = pending.pop() {
        for (user, number) in buffer.uses().map(|it| (it.owner(), it.number())) {
            let is_known = match user.name().as_str() {
                "memref.store" => number > 0,
                "memref.extract_aligned_pointer_as_index" | "memref.alloca_scope.return" => false,
                name => name == "func.call" || matches!(user.name().prefix(), Some("memref" | "vector" | "linalg")),
            };
            if !is_known {
                return false;
            }
            pending.extend(user.results().filter(|it| it.ty().isa::<BaseMemRefType>() && seen.insert(it.id())));
        }
    }
    true
}
