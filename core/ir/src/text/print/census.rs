//! What the naming walk learns about the IR, so that the later walks can skip or share work.

use foldhash::HashMap;

use crate::{Attribute, Block, Contents, Op, Type};

/// A block with fewer ops than this is not worth sharing between threads.
const FEWEST_SHARED: usize = 16;

#[derive(Default)]
pub(super) struct Census {
    /// All that the types and attributes hold.
    pub contents: Contents,
    pub ops: usize,
    /// The weight of the largest attribute.
    pub heaviest: u32,
    /// The length of each block that may be shared, by index.
    pub long_blocks: HashMap<usize, usize>,
}

impl Census {
    #[inline]
    pub fn add_type(&mut self, ty: Type<'_>) {
        self.contents |= ty.0.node().summary.contents;
    }

    #[inline]
    pub fn add_op(&mut self, op: Op<'_, '_>) {
        self.ops += 1;
        op.results().for_each(|result| self.add_type(result.ty()));
        for attribute in [op.properties(), op.discardable_dictionary().map(Attribute::from)].into_iter().flatten() {
            let summary = attribute.0.node().summary;
            self.contents |= summary.contents;
            self.heaviest = self.heaviest.max(summary.weight);
        }
    }

    /// The first block is the top op's, whose ops may each be large.
    #[inline]
    pub fn add_block(&mut self, block: Block<'_, '_>, length: usize) {
        let is_first = self.ops == length + 1;
        if length >= if is_first { FEWEST_SHARED } else { super::parallel::FEWEST_OPS } {
            self.long_blocks.insert(block.index(), length);
        }
    }
}
