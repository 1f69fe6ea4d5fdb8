//! Erasing. Nothing is erased while something that stays still uses it, so no operand dangles.

use smallvec::SmallVec;

use super::arena::NONE;
use super::{Block, BlockId, Edit, Ir, Op, OpId, Region, RegionId, Values, refused};
use crate::{Error, Result};

/// All that one erasure removes. Its ops are marked.
#[derive(Default)]
pub(super) struct Doomed {
    ops: SmallVec<[u32; 8]>,
    blocks: SmallVec<[u32; 4]>,
}

impl<'c> Ir<'c> {
    /// Erases an op and all inside it. It fails if anything else still uses what it defines.
    pub fn erase_op(&mut self, op: OpId) -> Result<()> {
        let doomed = self.condemn(&[self.op(op)?.index], &[], None)?;
        self.destroy(doomed);
        Ok(())
    }

    /// Erases a block and all inside it. It fails if anything else still uses it or what it defines.
    pub fn erase_block(&mut self, block: BlockId) -> Result<()> {
        self.erase(&[], &[block])
    }

    /// Erases several ops and blocks at once, so they may use or contain each other.
    pub fn erase(&mut self, ops: &[OpId], blocks: &[BlockId]) -> Result<()> {
        let ops = ops.iter().map(|&op| Ok(self.op(op)?.index)).collect::<Result<SmallVec<[u32; 4]>>>()?;
        let blocks =
            blocks.iter().map(|&block| Ok(self.block(block)?.index)).collect::<Result<SmallVec<[u32; 4]>>>()?;
        let doomed = self.condemn(&ops, &blocks, None)?;
        self.destroy(doomed);
        Ok(())
    }

    /// Erases a region's blocks, and the region too if it belongs to no op.
    pub fn erase_region(&mut self, region: RegionId) -> Result<()> {
        let blocks: Vec<BlockId> = self.region(region)?.blocks().map(Block::id).collect();
        self.erase(&[], &blocks)?;
        if self.regions[region.index].parent == NONE {
            self.regions.remove(region.index);
        }
        Ok(())
    }

    /// The ops that are in no block.
    pub fn detached_ops(&self) -> impl Iterator<Item = Op<'_, 'c>> {
        // Blocks are far fewer than ops, and the count lets the search stop at the last one.
        let attached: usize = self.blocks.live().map(|block| self.blocks[block].op_count as usize).sum();
        let ops = self.ops.live().map(|index| Op::at(self, index));
        ops.filter(|op| op.parent_block().is_none()).take(self.ops.len() - attached)
    }

    /// The blocks that are in no region.
    pub fn detached_blocks(&self) -> impl Iterator<Item = Block<'_, 'c>> {
        self.blocks.live().map(|index| Block::at(self, index)).filter(|block| block.parent_region().is_none())
    }

    /// The regions that belong to no op.
    pub fn detached_regions(&self) -> impl Iterator<Item = Region<'_, 'c>> {
        self.regions.live().map(|index| Region::at(self, index)).filter(|region| region.parent_op().is_none())
    }

    /// Marks all that would go, and checks that nothing else uses it. The results of `replaced`
    /// are about to lose their uses.
    pub(super) fn condemn(&mut self, ops: &[u32], blocks: &[u32], replaced: Option<u32>) -> Result<Doomed> {
        let mut doomed = Doomed { ops: SmallVec::new(), blocks: blocks.into() };
        ops.iter().for_each(|&op| self.mark(op, &mut doomed));
        let mut opened = 0;
        while let Some(&block) = doomed.blocks.get(opened) {
            let mut op = self.blocks[block].first;
            while op != NONE {
                self.mark(op, &mut doomed);
                op = self.ops[op].next;
            }
            opened += 1;
        }
        if !blocks.is_empty() {
            doomed.blocks.sort_unstable();
            doomed.blocks.dedup();
        }
        let outcome = self.check_unused(&doomed, replaced);
        if outcome.is_err() {
            doomed.ops.iter().for_each(|&op| self.ops[op].doomed = false);
        }
        outcome.map(|()| doomed)
    }

    fn mark(&mut self, op: u32, doomed: &mut Doomed) {
        if !std::mem::replace(&mut self.ops[op].doomed, true) {
            doomed.ops.push(op);
            for region in Op::at(self, op).regions() {
                doomed.blocks.extend(region.blocks().map(|block| block.index));
            }
        }
    }

    fn check_unused(&self, doomed: &Doomed, replaced: Option<u32>) -> Result<()> {
        fn survivor<'i, 'c>(values: Values<'i, 'c>) -> Option<Op<'i, 'c>> {
            values.flat_map(|value| value.users()).find(|user| !user.data().doomed)
        }
        for op in doomed.ops.iter().filter(|&&op| Some(op) != replaced).map(|&op| Op::at(self, op)) {
            if let Some(user) = survivor(op.results()) {
                return Err(still_used(&format!("a result of '{}'", op.name()), user));
            }
        }
        for block in doomed.blocks.iter().map(|&block| Block::at(self, block)) {
            if let Some(user) = survivor(block.arguments()) {
                return Err(still_used("a block argument", user));
            }
            if let Some(user) = block.uses().map(|edge| edge.owner()).find(|user| !user.data().doomed) {
                return Err(still_used("a block", user));
            }
        }
        Ok(())
    }

    pub(super) fn destroy(&mut self, doomed: Doomed) {
        for &op in &doomed.ops {
            let (operands, successors) = (self.ops[op].operands, self.ops[op].successors);
            self.note_released(operands);
            self.note(|ir| Edit::Erased(Op::at(ir, op).id()));
            self.operands.destroy(operands);
            self.successors.destroy(successors);
            self.unlink_op(op);
        }
        // In reverse, so that the free lists hand out the slots in their old order.
        for &block in doomed.blocks.iter().rev() {
            self.unlink_block(block);
            let data = &mut self.blocks[block];
            data.arguments.items(&self.lists).iter().rev().for_each(|&value| self.values.remove(value));
            data.arguments.clear(&mut self.lists);
            data.argument_locations = Vec::new();
            self.blocks.remove(block);
        }
        for &op in doomed.ops.iter().rev() {
            let data = &mut self.ops[op];
            data.results.items(&self.lists).iter().rev().for_each(|&value| self.values.remove(value));
            data.regions.items(&self.lists).iter().rev().for_each(|&region| self.regions.remove(region));
            data.results.clear(&mut self.lists);
            data.regions.clear(&mut self.lists);
            self.ops.remove(op);
            if !self.file_metadata.is_empty() {
                self.file_metadata.remove(&op);
            }
        }
        self.revision += 1;
    }
}

fn still_used(what: &str, user: Op<'_, '_>) -> Error {
    refused(format!("cannot erase: {what} is still used by '{}'", user.name()))
}
