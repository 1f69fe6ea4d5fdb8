//! Finding ops and blocks by position, in constant time for a loop over positions.

use std::sync::atomic::{AtomicU64, Ordering};

use super::arena::NONE;
use super::{Block, Ir, Op, Region};

/// The item of a linked list that was last found by position, and that position.
pub(super) struct Bookmark(AtomicU64);

impl Default for Bookmark {
    fn default() -> Self {
        Self(AtomicU64::new(NONE.into()))
    }
}

impl Bookmark {
    #[inline]
    fn get(&self) -> Option<(u32, u32)> {
        let bits = self.0.load(Ordering::Relaxed);
        (bits as u32 != NONE).then_some((bits as u32, (bits >> 32) as u32))
    }

    fn set(&self, item: u32, position: u32) {
        self.0.store(u64::from(position) << 32 | u64::from(item), Ordering::Relaxed);
    }

    /// Walks from the mark or from an end, whichever is nearest. `links` gives an item's neighbours.
    fn seek(&self, position: usize, [first, last, count]: [u32; 3], links: impl Fn(u32) -> [u32; 2]) -> Option<u32> {
        let position = u32::try_from(position).ok().filter(|&position| position < count)?;
        // Looking at an end would lose the place of a loop.
        if position == 0 || position == count - 1 {
            return Some(if position == 0 { first } else { last });
        }
        let starts = [(first, 0), (last, count - 1)].into_iter().chain(self.get());
        let (start, at) = starts.min_by_key(|(_, at)| at.abs_diff(position))?;
        let item = (0..at.abs_diff(position)).fold(start, |item, _| links(item)[usize::from(at < position)]);
        self.set(item, position);
        Some(item)
    }

    /// Follows the insertion or removal of a block between `links`. Blocks have no labels to tell
    /// on which side of the mark that is, so the mark is lost unless it or an end is adjacent.
    pub fn follow_block(&self, block: u32, [previous, next]: [u32; 2], change: i32) {
        match self.get() {
            Some((marked, position)) if marked == block => self.set(next, position),
            Some((marked, position)) if previous == NONE || next == marked => {
                self.set(marked, position.wrapping_add_signed(change))
            }
            Some((marked, _)) if next != NONE && previous != marked => self.set(NONE, 0),
            _ => {}
        }
    }
}

impl Ir<'_> {
    /// Keeps the mark of `block` right when `op` has just been linked, or is about to be unlinked.
    #[inline]
    pub(super) fn follow_op(&self, block: u32, op: u32, change: i32) {
        let bookmark = &self.blocks[block].bookmark;
        let Some((marked, position)) = bookmark.get() else { return };
        if marked == op {
            bookmark.set(self.ops[op].next, position);
        } else if self.ops[op].order < self.ops[marked].order {
            bookmark.set(marked, position.wrapping_add_signed(change));
        }
    }
}

impl<'i, 'c> Block<'i, 'c> {
    /// The op at a position. It is found quickly near an end or the last position asked for.
    pub fn op_at(self, position: usize) -> Option<Op<'i, 'c>> {
        let (ir, data) = (self.ir, self.data());
        let links = |op| [ir.ops[op].previous, ir.ops[op].next];
        data.bookmark.seek(position, [data.first, data.last, data.op_count], links).map(|op| Op::at(ir, op))
    }
}

impl<'i, 'c> Region<'i, 'c> {
    /// The block at a position. It is found quickly near an end or the last position asked for.
    pub fn block_at(self, position: usize) -> Option<Block<'i, 'c>> {
        let (ir, data) = (self.ir, self.data());
        let links = |block| [ir.blocks[block].previous, ir.blocks[block].next];
        data.bookmark.seek(position, [data.first, data.last, data.block_count], links).map(|it| Block::at(ir, it))
    }
}
