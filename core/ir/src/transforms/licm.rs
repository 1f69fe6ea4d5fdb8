//! Loop-invariant code motion.

use crate::dialect::Trait;
use crate::{Ir, Op, OpId, Position, Result, Value};

/// Moves each pure op whose operands do not vary to just before the loop that it is directly in,
/// starting with the innermost loops of `root`. A loop is an op with [`Trait::LoopLike`].
pub fn hoist_loop_invariants(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let is_loop = |op: &Op<'_, '_>| op.has_trait(Trait::LoopLike) && !op.has_trait(Trait::Isolated) && op.id() != root;
    let loops: Vec<OpId> = ir.op(root)?.descendants_post_order().filter(is_loop).map(Op::id).collect();
    for id in loops {
        let mut pending: Vec<OpId> = ir.op(id)?.children().rev().map(Op::id).collect();
        while let Some(candidate) = pending.pop() {
            crate::interrupt::check()?;
            let (repeater, op) = (ir.op(id)?, ir.op(candidate)?);
            if op.parent_op() == Some(repeater) && is_invariant(op, repeater)? {
                // Users that came earlier, as they may in a graph or in another block, get another chance.
                let was_visited = |user: &Op<'_, '_>| !op.is_before(*user).unwrap_or(false);
                let users = op.results().flat_map(Value::users).filter(|user| user.parent_op() == Some(repeater));
                pending.extend(users.filter(was_visited).map(Op::id));
                ir.move_op(candidate, Position::Before(id))?;
            }
        }
    }
    Ok(())
}

fn is_invariant<'i, 'c>(op: Op<'i, 'c>, repeater: Op<'i, 'c>) -> Result<bool> {
    // A value in scope is from outside, from inside `op`, or from directly in the loop.
    let varies = |value: Value<'i, 'c>| value.parent_block().and_then(|block| block.parent_op()) == Some(repeater);
    Ok(!op.has_trait(Trait::Terminator)
        && !op.operands().any(varies)
        && op.is_pure()?
        && !op.descendants().skip(1).flat_map(Op::operands).any(varies))
}
