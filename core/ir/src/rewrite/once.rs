//! The driver that visits each op once.

use super::FrozenPatterns;
use super::pattern::Candidates;
use crate::{Ir, Op, OpId, Result};

/// Offers each op inside `root` to the patterns once, inner ops first, and tells whether any
/// applied. It neither folds nor removes dead code, and does not visit the ops that patterns make.
pub fn apply_once(ir: &mut Ir<'_>, root: OpId, patterns: &FrozenPatterns) -> Result<bool> {
    let mut candidates = Candidates::new(patterns, ir.context())?;
    let mut matches = Vec::new();
    for op in ir.op(root)?.descendants_post_order().filter(|op| op.id() != root) {
        let positions = candidates.of(op.name())?;
        if !positions.is_empty() {
            matches.push((op.id(), positions));
        }
    }
    let mut changed = false;
    for (op, positions) in matches {
        for position in positions {
            if ir.find_op(op).and_then(Op::parent_block).is_none() {
                break;
            }
            if candidates.get(position).apply(ir, op)? {
                changed = true;
                break;
            }
        }
    }
    Ok(changed)
}
