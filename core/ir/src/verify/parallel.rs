//! Verifies the isolated ops of a large module on several threads.

use super::{Scopes, verify_op};
use crate::dialect::{AcceptedTypes, Trait};
use crate::{Block, Op, Result};

/// Less work than this is done sooner on one thread.
const FEWEST_OPS: usize = 16_384;
const FEWEST_ISOLATED: usize = 32;
const TASKS_PER_THREAD: usize = 16;

/// The verdict on each isolated op of `block`, in order, or none if threads would not help.
pub(super) fn verify_isolated<'i, 'c>(block: Block<'i, 'c>) -> Vec<(Op<'i, 'c>, Result<()>)> {
    if block.ir().op_count() < FEWEST_OPS || block.ops().len() < FEWEST_ISOLATED {
        return Vec::new();
    }
    let mut verdicts: Vec<_> = block.ops().filter(|op| op.has_trait(Trait::Isolated)).map(|op| (op, Ok(()))).collect();
    let pool = (verdicts.len() >= FEWEST_ISOLATED).then(|| crate::threads::pool_for(block.context())).flatten();
    let Some(pool) = pool else { return Vec::new() };
    let task_length = verdicts.len().div_ceil(TASKS_PER_THREAD * pool.current_num_threads());
    pool.in_place_scope(|scope| {
        for task in verdicts.chunks_mut(task_length) {
            scope.spawn(move |_| {
                let _hooks = crate::text::RunningHooks::enter();
                let mut accepted = AcceptedTypes::for_many_ops();
                for (op, verdict) in task {
                    *verdict = Scopes::around(*op).and_then(|mut scopes| verify_op(*op, &mut scopes, &mut accepted));
                }
            });
        }
    });
    verdicts
}
