//! Reading blocks and regions.

use super::arena::NONE;
use super::{BlockData, BlockUse, Ir, Op, RegionData, Value, Values, present};
use crate::dialect::Trait;
use crate::{Error, Result};

/// A block, borrowed from its [`Ir`].
#[derive(Clone, Copy)]
pub struct Block<'i, 'c> {
    pub(super) ir: &'i Ir<'c>,
    pub(super) index: u32,
}

/// A region, borrowed from its [`Ir`].
#[derive(Clone, Copy)]
pub struct Region<'i, 'c> {
    pub(super) ir: &'i Ir<'c>,
    pub(super) index: u32,
}

impl<'i, 'c> Block<'i, 'c> {
    #[inline]
    pub(super) fn data(self) -> &'i BlockData<'c> {
        &self.ir.blocks[self.index]
    }

    /// Its arguments.
    #[inline]
    pub fn arguments(self) -> Values<'i, 'c> {
        Values::defined(self.ir, self.data().arguments.items(&self.ir.lists))
    }

    /// One argument.
    #[inline]
    pub fn argument(self, index: usize) -> Result<Value<'i, 'c>> {
        self.arguments().get(index).ok_or_else(|| Error::out_of_range("argument", index, self.arguments().len()))
    }

    /// Its ops.
    #[inline]
    pub fn ops(self) -> Ops<'i, 'c> {
        let data = self.data();
        Ops { ir: self.ir, front: data.first, back: data.last, left: data.op_count }
    }

    /// Whether it has no op.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.data().first == NONE
    }

    /// Its first op.
    #[inline]
    pub fn first_op(self) -> Option<Op<'i, 'c>> {
        present(self.data().first).map(|index| Op::at(self.ir, index))
    }

    /// Its last op.
    #[inline]
    pub fn last_op(self) -> Option<Op<'i, 'c>> {
        present(self.data().last).map(|index| Op::at(self.ir, index))
    }

    /// Its last op, if that is or may be a terminator.
    #[inline]
    pub fn terminator(self) -> Option<Op<'i, 'c>> {
        self.last_op().filter(|op| op.might_have_trait(Trait::Terminator))
    }

    /// The successors of its last op.
    #[inline]
    pub fn successors(self) -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        let span = self.last_op().map(|op| op.data().successors).unwrap_or_default();
        self.ir.successors.of(span).iter().map(move |link| Self::at(self.ir, link.target))
    }

    /// The branches to it, newest first.
    #[inline]
    pub fn uses(self) -> impl Iterator<Item = BlockUse<'i, 'c>> + Clone {
        self.ir.successors.uses(self.index).map(move |link| BlockUse { ir: self.ir, link })
    }

    /// The block of each branch to it. One that branches twice comes twice.
    #[inline]
    pub fn predecessors(self) -> impl Iterator<Item = Self> + Clone {
        self.uses().filter_map(|edge| edge.owner().parent_block())
    }

    /// Whether it is the first block of a region.
    #[inline]
    pub fn is_entry(self) -> bool {
        self.data().parent != NONE && self.data().previous == NONE
    }

    /// The region that it is in.
    #[inline]
    pub fn parent_region(self) -> Option<Region<'i, 'c>> {
        present(self.data().parent).map(|index| Region::at(self.ir, index))
    }

    /// The op that it is directly in.
    #[inline]
    pub fn parent_op(self) -> Option<Op<'i, 'c>> {
        self.parent_region()?.parent_op()
    }

    /// Itself, then each block around it.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), |block| block.parent_op()?.parent_block())
    }

    /// The block after it in its region.
    #[inline]
    pub fn next(self) -> Option<Self> {
        present(self.data().next).map(|index| Self::at(self.ir, index))
    }

    /// The block before it in its region.
    #[inline]
    pub fn previous(self) -> Option<Self> {
        present(self.data().previous).map(|index| Self::at(self.ir, index))
    }
}

impl<'i, 'c> Region<'i, 'c> {
    #[inline]
    pub(super) fn data(self) -> &'i RegionData {
        &self.ir.regions[self.index]
    }

    /// Its blocks.
    #[inline]
    pub fn blocks(self) -> Blocks<'i, 'c> {
        let data = self.data();
        Blocks { ir: self.ir, front: data.first, back: data.last, left: data.block_count }
    }

    /// Whether it has no block.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.data().first == NONE
    }

    /// Its first block.
    #[inline]
    pub fn entry_block(self) -> Option<Block<'i, 'c>> {
        present(self.data().first).map(|index| Block::at(self.ir, index))
    }

    /// The ops directly in its blocks.
    pub fn ops(self) -> impl DoubleEndedIterator<Item = Op<'i, 'c>> + Clone {
        self.blocks().flat_map(Block::ops)
    }

    /// The op that it belongs to.
    #[inline]
    pub fn parent_op(self) -> Option<Op<'i, 'c>> {
        present(self.data().parent).map(|index| Op::at(self.ir, index))
    }

    /// Its position among its op's regions.
    #[inline]
    pub fn number(self) -> usize {
        self.data().number as usize
    }

    /// Itself, then each region around it.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), |region| region.parent_op()?.parent_region())
    }

    /// Whether a use in it must come after its definition. That is not so in a graph region, nor
    /// in the single block of an op that is not registered.
    #[inline]
    pub fn has_dominance(self) -> bool {
        self.data().block_count > 1 || !self.parent_op().is_some_and(|op| op.might_have_trait(Trait::GraphRegions))
    }
}

macro_rules! sibling_iterators {
    ($($(#[$meta:meta])* $name:ident $item:ident;)*) => {$(
        $(#[$meta])*
        #[derive(Clone)]
        pub struct $name<'i, 'c> {
            ir: &'i Ir<'c>,
            front: u32,
            back: u32,
            left: u32,
        }

        impl<'i, 'c> Iterator for $name<'i, 'c> {
            type Item = $item<'i, 'c>;

            #[inline]
            fn next(&mut self) -> Option<Self::Item> {
                self.left = self.left.checked_sub(1)?;
                let item = $item::at(self.ir, self.front);
                crate::pages::look_ahead(item.data());
                self.front = item.data().next;
                Some(item)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.left as usize, Some(self.left as usize))
            }

            /// Comes from the nearer end.
            fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
                let Some(after) = self.len().checked_sub(skipped).and_then(|rest| rest.checked_sub(1)) else {
                    self.left = 0;
                    return None;
                };
                if after < skipped {
                    self.front = self.clone().nth_back(after)?.index;
                    self.left = after as u32 + 1;
                } else {
                    (0..skipped).for_each(|_| _ = self.next());
                }
                self.next()
            }
        }

        impl DoubleEndedIterator for $name<'_, '_> {
            #[inline]
            fn next_back(&mut self) -> Option<Self::Item> {
                self.left = self.left.checked_sub(1)?;
                let item = $item::at(self.ir, self.back);
                self.back = item.data().previous;
                Some(item)
            }
        }

        impl ExactSizeIterator for $name<'_, '_> {}
    )*};
}

sibling_iterators! {
    /// The ops of a block.
    Ops Op;
    /// The blocks of a region.
    Blocks Block;
}
