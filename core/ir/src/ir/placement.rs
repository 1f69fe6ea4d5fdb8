//! Putting ops into blocks and blocks into regions.

use super::arena::NONE;
use super::{Block, BlockId, Edit, Ir, Op, OpId, Region, RegionId, present, refused};
use crate::Result;

/// A place for an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// Before all ops of a block.
    Start(BlockId),
    /// After all ops of a block.
    End(BlockId),
    /// Just before an op.
    Before(OpId),
    /// Just after an op.
    After(OpId),
}

/// A place for a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockPosition {
    /// Before all blocks of a region.
    Start(RegionId),
    /// After all blocks of a region.
    End(RegionId),
    /// Just before a block.
    Before(BlockId),
    /// Just after a block.
    After(BlockId),
}

impl<'c> Ir<'c> {
    /// The block that `position` is in.
    #[inline]
    pub fn block_at(&self, position: Position) -> Result<Block<'_, 'c>> {
        Ok(Block::at(self, self.resolve(position)?.0))
    }

    /// The block, and the op that will follow.
    #[inline]
    pub(super) fn resolve(&self, position: Position) -> Result<(u32, u32)> {
        let (block, next) = match position {
            Position::Start(block) => (block.index, self.block(block)?.data().first),
            Position::End(block) => (self.block(block)?.index, NONE),
            Position::Before(op) => (self.op(op)?.data().parent, op.index),
            Position::After(op) => self.op(op).map(|op| (op.data().parent, op.data().next))?,
        };
        Ok((present(block).ok_or_else(|| refused("the operation to insert next to is not in a block"))?, next))
    }

    /// The region, and the block that will follow.
    pub(super) fn resolve_block(&self, position: BlockPosition) -> Result<(u32, u32)> {
        let (region, next) = match position {
            BlockPosition::Start(region) => (region.index, self.region(region)?.data().first),
            BlockPosition::End(region) => (self.region(region)?.index, NONE),
            BlockPosition::Before(block) => (self.block(block)?.data().parent, block.index),
            BlockPosition::After(block) => self.block(block).map(|block| (block.data().parent, block.data().next))?,
        };
        Ok((present(region).ok_or_else(|| refused("the block to insert next to is not in a region"))?, next))
    }

    /// Refuses to put `region`'s op into a block that is inside `region`.
    pub(super) fn check_outside(&self, region: Region<'_, 'c>, target: Block<'_, 'c>) -> Result<()> {
        // Climbing from the target is needed only if the region holds more than empty blocks.
        let is_flat = region.blocks().len() <= 1 && region.entry_block().is_none_or(Block::is_empty);
        let climb = if is_flat { 1 } else { usize::MAX };
        if target.ancestors().take(climb).any(|block| block.parent_region() == Some(region)) {
            return Err(refused("cannot move an operation into itself"));
        }
        Ok(())
    }

    /// Moves an op, whether or not it is in a block now.
    pub fn move_op(&mut self, op: OpId, position: Position) -> Result<()> {
        let (block, next) = self.resolve(position)?;
        for region in self.op(op)?.regions() {
            self.check_outside(region, Block::at(self, block))?;
        }
        if next != op.index {
            self.unlink_op(op.index);
            self.link_op(op.index, block, next);
        }
        Ok(())
    }

    /// Takes an op out of its block, if it is in one. It keeps its operands and uses.
    pub fn detach_op(&mut self, op: OpId) -> Result<()> {
        self.unlink_op(self.op(op)?.index);
        Ok(())
    }

    /// Moves all ops of `block` to `position`, in order.
    pub fn move_ops(&mut self, block: BlockId, position: Position) -> Result<()> {
        let (target, next) = self.resolve(position)?;
        let source = self.block(block)?;
        if source.ops().any(Op::has_regions) || source.index == target {
            check_block_outside(source, Block::at(self, target).ancestors())?;
        }
        self.move_tail(self.blocks[block.index].first, target, next);
        Ok(())
    }

    /// Moves `op` and all after it into a new block, which follows theirs and is returned.
    pub fn split_block(&mut self, op: OpId) -> Result<BlockId> {
        let block = self.block_at(Position::Before(op))?.id();
        let tail = self.insert_block(BlockPosition::After(block), &[])?;
        self.move_tail(op.index, tail.index, NONE);
        Ok(tail)
    }

    fn move_tail(&mut self, mut op: u32, block: u32, next: u32) {
        while op != NONE {
            let following = self.ops[op].next;
            self.unlink_op(op);
            self.link_op(op, block, next);
            op = following;
        }
    }

    /// Moves a block, whether or not it is in a region now.
    pub fn move_block(&mut self, block: BlockId, position: BlockPosition) -> Result<()> {
        let (region, next) = self.resolve_block(position)?;
        let moved = self.block(block)?;
        if !moved.is_empty() && moved.data().parent != region {
            let around = Region::at(self, region).parent_op().and_then(Op::parent_block);
            check_block_outside(moved, around.into_iter().flat_map(Block::ancestors))?;
        }
        if next != block.index {
            self.unlink_block(block.index);
            self.link_block(block.index, region, next);
        }
        Ok(())
    }

    /// Takes a block out of its region, if it is in one.
    pub fn detach_block(&mut self, block: BlockId) -> Result<()> {
        self.unlink_block(self.block(block)?.index);
        Ok(())
    }

    /// Moves all blocks of `region` to `position`, in order.
    pub fn move_blocks(&mut self, region: RegionId, position: BlockPosition) -> Result<()> {
        let (target, next) = self.resolve_block(position)?;
        let source = self.region(region)?;
        let is_sibling = source.parent_op().and_then(Op::parent_region) == Some(Region::at(self, target));
        if !is_sibling && Region::at(self, target).ancestors().any(|around| around == source) {
            return Err(refused("cannot move a region's blocks into itself"));
        }
        while let Some(block) = present(self.regions[region.index].first) {
            self.unlink_block(block);
            self.link_block(block, target, next);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn link_op(&mut self, op: u32, block: u32, next: u32) {
        let parent = &mut self.blocks[block];
        parent.op_count += 1;
        let previous =
            std::mem::replace(if next == NONE { &mut parent.last } else { &mut self.ops[next].previous }, op);
        *(if previous == NONE { &mut parent.first } else { &mut self.ops[previous].next }) = op;
        let data = &mut self.ops[op];
        (data.parent, data.previous, data.next) = (block, previous, next);
        self.label(op);
        self.follow_op(block, op, 1);
        self.note(|ir| Edit::Inserted(Op::at(ir, op).id()));
    }

    #[inline]
    pub(super) fn unlink_op(&mut self, op: u32) {
        let Some(block) = present(self.ops[op].parent) else { return };
        self.follow_op(block, op, -1);
        let data = &mut self.ops[op];
        let (previous, next) = (data.previous, data.next);
        (data.parent, data.previous, data.next) = (NONE, NONE, NONE);
        let parent = &mut self.blocks[block];
        parent.op_count -= 1;
        *(if previous == NONE { &mut parent.first } else { &mut self.ops[previous].next }) = next;
        *(if next == NONE { &mut parent.last } else { &mut self.ops[next].previous }) = previous;
        self.note_block(block);
    }

    pub(super) fn link_block(&mut self, block: u32, region: u32, next: u32) {
        let parent = &mut self.regions[region];
        parent.block_count += 1;
        let slot = if next == NONE { &mut parent.last } else { &mut self.blocks[next].previous };
        let previous = std::mem::replace(slot, block);
        parent.bookmark.follow_block(block, [previous, next], 1);
        *(if previous == NONE { &mut parent.first } else { &mut self.blocks[previous].next }) = block;
        let data = &mut self.blocks[block];
        (data.parent, data.previous, data.next) = (region, previous, next);
        self.note(|ir| Edit::BlockInserted(Block::at(ir, block).id()));
    }

    pub(super) fn unlink_block(&mut self, block: u32) {
        let data = &mut self.blocks[block];
        let (region, previous, next) = (data.parent, data.previous, data.next);
        if region == NONE {
            return;
        }
        (data.parent, data.previous, data.next) = (NONE, NONE, NONE);
        let parent = &mut self.regions[region];
        parent.block_count -= 1;
        parent.bookmark.follow_block(block, [previous, next], -1);
        *(if previous == NONE { &mut parent.first } else { &mut self.blocks[previous].next }) = next;
        *(if next == NONE { &mut parent.last } else { &mut self.blocks[next].previous }) = previous;
        self.revision += 1;
        if let Some(owner) = present(self.regions[region].parent) {
            self.note_modified(owner);
        }
    }
}

fn check_block_outside<'i, 'c>(moved: Block<'i, 'c>, mut around: impl Iterator<Item = Block<'i, 'c>>) -> Result<()> {
    if around.any(|block| block == moved) { Err(refused("cannot move a block into itself")) } else { Ok(()) }
}
