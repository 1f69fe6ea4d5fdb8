//! Prints the ops of a long block on several threads, with the same text as on one.

use super::OpPrinter;
use super::census::Census;
use super::output::Output;
use crate::{Block, Contents, Op, Result};

/// Less work than this is done sooner on one thread.
pub(super) const FEWEST_OPS: usize = 8192;
/// About how many ops, nested ones included, one task prints.
const TASK_OPS: usize = 1024;
/// A heavier attribute is streamed, so that its text is never held whole.
const HEAVIEST: u32 = 1 << 12;

impl Census {
    /// Distinct attributes and resources are numbered in the order in which they are printed.
    pub fn allows_threads(&self) -> bool {
        self.ops >= FEWEST_OPS
            && self.heaviest <= HEAVIEST
            && !self.contents.intersects(Contents::DISTINCT | Contents::RESOURCE)
    }
}

impl<'c> OpPrinter<'_, 'c> {
    /// Prints the ops of `block` before `end`, if it is long. Returns whether it did.
    pub(super) fn lines_in_parallel(&mut self, block: Block<'_, 'c>, end: Option<Op<'_, 'c>>) -> bool {
        let Some(census) = self.shared_work else { return false };
        let Some(&length) = census.long_blocks.get(&block.index()) else { return false };
        let Some(pool) = crate::threads::pool_for(self.context()) else { return false };
        let op_size = if self.region_depth <= 1 { census.ops / length } else { 1 };
        let task_length = TASK_OPS.div_ceil(op_size.max(1));
        let mut starts = block.ops().take_while(|&op| Some(op) != end).step_by(task_length);
        let template = self.template();
        let mut written = Vec::new();
        // While the pool prints one batch, this thread writes out the batch before it.
        loop {
            let starts = starts.by_ref().take(8 * pool.current_num_threads()).filter(|_| !self.out.has_failed());
            let mut batch: Vec<(Op<'_, 'c>, Result<Vec<u8>>)> = starts.map(|start| (start, Ok(Vec::new()))).collect();
            pool.in_place_scope(|scope| {
                for (start, text) in &mut batch {
                    scope.spawn(move |_| {
                        let mut printer = template.printer(Output::default());
                        let ops = std::iter::successors(Some(*start), |op| op.next()).take(task_length);
                        ops.take_while(|&op| Some(op) != end).for_each(|op| printer.line(op));
                        *text = printer.into_output().finish();
                    });
                }
                for (_, text) in written.drain(..) {
                    match text {
                        Ok::<Vec<u8>, _>(text) => self.out.send_bytes(&text),
                        Err(error) => self.out.fail(error),
                    }
                }
            });
            if let Err(error) = crate::interrupt::check_now() {
                self.out.fail(error);
            }
            if batch.is_empty() {
                return true;
            }
            written = batch;
        }
    }
}
