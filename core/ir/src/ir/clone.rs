//! Copying ops and regions.

use foldhash::HashMap;

use super::arena::NONE;
use super::{Block, BlockId, Ir, Op, OpData, OpId, Region, RegionId, Value, ValueId};
use crate::Result;

/// What a copy uses in place of values and blocks of the original. Copying adds to it.
#[derive(Clone, Debug, Default)]
pub struct Mapping {
    values: HashMap<ValueId, ValueId>,
    blocks: HashMap<BlockId, BlockId>,
}

impl Mapping {
    /// A mapping that leaves everything as it is.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes copies use `new` for `old`. If `old` is an argument of a block that is copied, the
    /// copy does not get that argument.
    pub fn map_value(&mut self, old: ValueId, new: ValueId) {
        self.values.insert(old, new);
    }

    /// Makes copies branch to `new` for `old`.
    pub fn map_block(&mut self, old: BlockId, new: BlockId) {
        self.blocks.insert(old, new);
    }

    /// What `value` maps to, or else `value`.
    pub fn value(&self, value: ValueId) -> ValueId {
        self.values.get(&value).copied().unwrap_or(value)
    }

    /// What `block` maps to, or else `block`.
    pub fn block(&self, block: BlockId) -> BlockId {
        self.blocks.get(&block).copied().unwrap_or(block)
    }
}

/// A copy in progress. Operands come last, since a use may precede its definition.
struct Copier<'m> {
    mapping: &'m mut Mapping,
    /// Originals and their copies.
    ops: Vec<(u32, u32)>,
    unfilled_regions: Vec<(u32, u32)>,
}

impl<'c> Ir<'c> {
    /// Copies an op and all inside it. The copy is in no block.
    pub fn clone_op(&mut self, op: OpId, mapping: &mut Mapping) -> Result<OpId> {
        self.check_mapped(self.op(op)?.descendants(), mapping)?;
        let mut copier = Copier { mapping, ops: Vec::new(), unfilled_regions: Vec::new() };
        let copy = self.copy_shell(op.index, &mut copier);
        self.finish_copy(copier);
        Ok(Op::at(self, copy).id())
    }

    /// Copies a region's blocks into a new region that belongs to no op.
    pub fn clone_region(&mut self, region: RegionId, mapping: &mut Mapping) -> Result<RegionId> {
        self.check_mapped(self.region(region)?.ops().flat_map(Op::descendants), mapping)?;
        let copy = self.new_region();
        self.finish_copy(Copier { mapping, ops: Vec::new(), unfilled_regions: vec![(region.index, copy)] });
        Ok(Region::at(self, copy).id())
    }

    fn check_mapped<'i>(&'i self, ops: impl Iterator<Item = Op<'i, 'c>>, mapping: &Mapping) -> Result<()> {
        self.check_room()?;
        if !mapping.values.is_empty() || !mapping.blocks.is_empty() {
            for op in ops {
                op.operands().try_for_each(|value| self.value(mapping.value(value.id())).map(drop))?;
                op.successors().try_for_each(|block| self.block(mapping.block(block.id())).map(drop))?;
            }
        }
        Ok(())
    }

    fn copy_shell(&mut self, op: u32, copier: &mut Copier<'_>) -> u32 {
        let OpData { name, location, properties, attributes, arranged, results, regions, .. } = self.ops[op];
        let copy = self.ops.insert(OpData { properties, attributes, arranged, ..OpData::new(name, location) });
        for position in 0..results.len() {
            let old = results.items(&self.lists)[position];
            let new = self.push_result(copy, self.values[old].ty);
            copier.mapping.map_value(Value::at(self, old).id(), Value::at(self, new).id());
        }
        for position in 0..regions.len() {
            let new = self.new_region();
            self.push_region(copy, new);
            copier.unfilled_regions.push((regions.items(&self.lists)[position], new));
        }
        if let Some(metadata) = self.file_metadata.get(&op).cloned() {
            self.file_metadata.insert(copy, metadata);
        }
        copier.ops.push((op, copy));
        copy
    }

    fn copy_block(&mut self, block: u32, copier: &mut Copier<'_>) -> u32 {
        let copy = self.new_block();
        copier.mapping.map_block(Block::at(self, block).id(), Block::at(self, copy).id());
        let arguments = self.blocks[block].arguments;
        for position in 0..arguments.len() {
            let old = Value::at(self, arguments.items(&self.lists)[position]);
            let (old, ty, location) = (old.id(), old.ty(), old.lazy_location());
            if !copier.mapping.values.contains_key(&old) {
                let new = self.push_argument(copy, ty, location);
                copier.mapping.map_value(old, Value::at(self, new).id());
            }
        }
        let mut op = self.blocks[block].first;
        while op != NONE {
            let shell = self.copy_shell(op, copier);
            self.link_op(shell, copy, NONE);
            op = self.ops[op].next;
        }
        copy
    }

    fn finish_copy(&mut self, mut copier: Copier<'_>) {
        let mut filled = 0;
        while let Some(&(region, copy)) = copier.unfilled_regions.get(filled) {
            let mut block = self.regions[region].first;
            while block != NONE {
                let new = self.copy_block(block, &mut copier);
                self.link_block(new, copy, NONE);
                block = self.blocks[block].next;
            }
            filled += 1;
        }
        let mut targets = Vec::new();
        for (op, copy) in copier.ops {
            targets.extend(Op::at(self, op).operands().map(|value| copier.mapping.value(value.id()).index));
            self.ops[copy].operands = self.operands.create(copy, targets.drain(..));
            targets.extend(Op::at(self, op).successors().map(|block| copier.mapping.block(block.id()).index));
            self.ops[copy].successors = self.successors.create(copy, targets.drain(..));
        }
        self.revision += 1;
    }
}
