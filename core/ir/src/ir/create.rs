//! Making ops, blocks and regions.

use super::arena::{List, NONE};
use super::links::Span;
use super::{
    ARGUMENT, Block, BlockData, BlockId, BlockPosition, Ir, Op, OpData, OpId, Position, Region, RegionData, RegionId,
    Value, ValueData, ValueId, check_length, refused,
};
use crate::limits::{self, MAX_ENTITIES};
use crate::{Attribute, DictionaryAttr, Error, Identifier, LazyLocation, NamedAttribute, Result, Type};

/// All that an op is made from.
#[derive(Clone, Copy)]
#[must_use]
pub struct NewOp<'a, 'c> {
    name: Identifier<'c>,
    location: LazyLocation<'c>,
    operands: &'a [ValueId],
    results: &'a [Type<'c>],
    successors: &'a [BlockId],
    regions: &'a [RegionId],
    empty_regions: usize,
    properties: Option<Attribute<'c>>,
    attributes: Attributes<'a, 'c>,
}

#[derive(Clone, Copy)]
enum Attributes<'a, 'c> {
    Dictionary(Option<DictionaryAttr<'c>>),
    List(&'a [NamedAttribute<'c>]),
}

impl<'a, 'c> NewOp<'a, 'c> {
    /// An op with nothing but a name and a location.
    #[inline]
    pub fn new(name: Identifier<'c>, location: impl Into<LazyLocation<'c>>) -> Self {
        let (operands, results, successors, regions) = Default::default();
        let location = location.into();
        Self {
            name,
            location,
            operands,
            results,
            successors,
            regions,
            empty_regions: 0,
            properties: None,
            attributes: Attributes::Dictionary(None),
        }
    }

    /// Sets its operands.
    #[inline]
    pub fn operands(self, operands: &'a [ValueId]) -> Self {
        Self { operands, ..self }
    }

    /// Sets the types of its results.
    #[inline]
    pub fn results(self, results: &'a [Type<'c>]) -> Self {
        Self { results, ..self }
    }

    /// Sets its successors.
    #[inline]
    pub fn successors(self, successors: &'a [BlockId]) -> Self {
        Self { successors, ..self }
    }

    /// Gives it regions that belong to no op yet.
    #[inline]
    pub fn regions(self, regions: &'a [RegionId]) -> Self {
        Self { regions, ..self }
    }

    /// Gives it this many new regions, after any others.
    #[inline]
    pub fn empty_regions(self, empty_regions: usize) -> Self {
        Self { empty_regions, ..self }
    }

    /// Sets its properties.
    #[inline]
    pub fn properties(self, properties: impl Into<Option<Attribute<'c>>>) -> Self {
        Self { properties: properties.into(), ..self }
    }

    /// Sets its attributes. Those that are inherent to a registered op become properties.
    #[inline]
    pub fn attributes(self, attributes: impl Into<Option<DictionaryAttr<'c>>>) -> Self {
        Self { attributes: Attributes::Dictionary(attributes.into()), ..self }
    }

    /// As [`NewOp::attributes`], for a list in any order. No dictionary of them all is interned.
    #[inline]
    pub fn attribute_list(self, list: &'a [NamedAttribute<'c>]) -> Self {
        Self { attributes: if list.is_empty() { Attributes::Dictionary(None) } else { Attributes::List(list) }, ..self }
    }
}

impl<'c> Ir<'c> {
    /// Makes an op that is in no block. It is not verified.
    #[inline]
    pub fn create_op(&mut self, new: NewOp<'_, 'c>) -> Result<OpId> {
        let index = self.build_op(&new)?;
        Ok(Op::at(self, index).id())
    }

    /// Makes an op at `position`.
    #[inline]
    pub fn insert_op(&mut self, position: Position, new: NewOp<'_, 'c>) -> Result<OpId> {
        let (block, next) = self.resolve(position)?;
        for &region in new.regions {
            self.check_outside(self.region(region)?, Block::at(self, block))?;
        }
        let index = self.build_op(&new)?;
        self.link_op(index, block, next);
        Ok(Op::at(self, index).id())
    }

    /// Makes a `builtin.module` with one empty block.
    pub fn create_module(&mut self, location: impl Into<LazyLocation<'c>>) -> Result<OpId> {
        let module = self.create_op(NewOp::new(self.context.names().module, location).empty_regions(1))?;
        let region = self.op(module)?.region(0)?.id();
        self.insert_block(BlockPosition::End(region), &[])?;
        Ok(module)
    }

    fn build_op(&mut self, new: &NewOp<'_, 'c>) -> Result<u32> {
        self.check_parts(new)?;
        let definition = new.name.resolve_op()?;
        let (properties, attributes) = match (definition, new.attributes) {
            (Some(definition), Attributes::Dictionary(given)) => {
                definition.arrange_attributes(new.properties, given)?
            }
            (Some(definition), Attributes::List(given)) => definition.settle(new.properties, given)?,
            (None, Attributes::Dictionary(given)) => (new.properties, given),
            (None, Attributes::List(given)) => (new.properties, Some(DictionaryAttr::new(self.context, given)?)),
        };
        let mut data = OpData::new(new.name, new.location);
        data.properties = properties;
        data.attributes = attributes.filter(|attributes| !attributes.entries().is_empty());
        data.arranged = definition.is_some();

        let index = self.ops.insert(data);
        let operands = self.operands.create(index, new.operands.iter().map(|value| value.index));
        let successors = self.successors.create(index, new.successors.iter().map(|block| block.index));
        let data = &mut self.ops[index];
        (data.operands, data.successors) = (operands, successors);
        new.results.iter().for_each(|&ty| _ = self.push_result(index, ty));
        new.regions.iter().for_each(|region| self.push_region(index, region.index));
        for _ in 0..new.empty_regions {
            let region = self.new_region();
            self.push_region(index, region);
        }
        self.revision += 1;
        Ok(index)
    }

    #[inline(always)]
    fn check_parts(&self, new: &NewOp<'_, 'c>) -> Result<()> {
        new.name.check_context(self.context)?;
        self.check_location(new.location)?;
        check_length(new.operands.len(), "operands")?;
        check_length(new.results.len(), "results")?;
        check_length(new.successors.len(), "successors")?;
        check_length(new.regions.len().saturating_add(new.empty_regions), "regions")?;
        self.check_room()?;
        new.operands.iter().try_for_each(|&value| self.value(value).map(drop))?;
        new.results.iter().try_for_each(|ty| ty.check_context(self.context))?;
        new.successors.iter().try_for_each(|&block| self.block(block).map(drop))?;
        new.properties.map_or(Ok(()), |properties| properties.check_context(self.context))?;
        // Interning checks the entries of a list.
        if let Attributes::Dictionary(Some(attributes)) = new.attributes {
            attributes.check_context(self.context)?;
        }
        for &region in new.regions {
            if self.region(region)?.parent_op().is_some() {
                return Err(refused("the region already belongs to an operation"));
            }
        }
        if new.regions.len() > 1 {
            let mut sorted = smallvec::SmallVec::<[RegionId; 4]>::from_slice(new.regions);
            sorted.sort_unstable();
            if sorted.windows(2).any(|pair| pair[0] == pair[1]) {
                return Err(refused("the same region is given twice"));
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn check_location(&self, location: LazyLocation<'_>) -> Result<()> {
        if location.context() == self.context { Ok(()) } else { Err(Error::foreign("location")) }
    }

    /// Keeps every index well inside 32 bits, even after one more edit that doubles the IR.
    #[inline]
    pub(super) fn check_room(&self) -> Result<()> {
        let entities = self.ops.bound() | self.values.bound() | self.blocks.bound() | self.regions.bound();
        if entities | self.operands.bound() | self.successors.bound() >= MAX_ENTITIES {
            return Err(limits::exceeded("the number of operations, values, operands or blocks", MAX_ENTITIES));
        }
        Ok(())
    }

    #[inline]
    pub(super) fn push_result(&mut self, op: u32, ty: Type<'c>) -> u32 {
        let results = &mut self.ops[op].results;
        let value = self.values.insert(ValueData { ty, owner: op, number: results.len() as u32 });
        results.push(&mut self.lists, value);
        self.operands.admit(value);
        value
    }

    pub(super) fn push_region(&mut self, op: u32, region: u32) {
        let regions = &mut self.ops[op].regions;
        (self.regions[region].parent, self.regions[region].number) = (op, regions.len() as u32);
        regions.push(&mut self.lists, region);
    }

    pub(super) fn push_argument(&mut self, block: u32, ty: Type<'c>, location: LazyLocation<'c>) -> u32 {
        let data = &mut self.blocks[block];
        let value = self.values.insert(ValueData { ty, owner: block, number: data.arguments.len() as u32 | ARGUMENT });
        data.arguments.push(&mut self.lists, value);
        data.argument_locations.push(location);
        self.operands.admit(value);
        value
    }

    pub(super) fn new_region(&mut self) -> u32 {
        self.regions.insert(RegionData {
            parent: NONE,
            number: 0,
            first: NONE,
            last: NONE,
            block_count: 0,
            bookmark: Default::default(),
        })
    }

    pub(super) fn new_block(&mut self) -> u32 {
        let block = self.blocks.insert(BlockData {
            parent: NONE,
            previous: NONE,
            next: NONE,
            first: NONE,
            last: NONE,
            op_count: 0,
            bookmark: Default::default(),
            arguments: List::default(),
            argument_locations: Vec::new(),
        });
        self.successors.admit(block);
        block
    }

    /// Makes a region that belongs to no op.
    pub fn create_region(&mut self) -> Result<RegionId> {
        self.check_room()?;
        let index = self.new_region();
        Ok(Region::at(self, index).id())
    }

    /// Makes a block that is in no region.
    pub fn create_block(&mut self, arguments: &[(Type<'c>, LazyLocation<'c>)]) -> Result<BlockId> {
        check_length(arguments.len(), "arguments")?;
        self.check_room()?;
        for &(ty, location) in arguments {
            ty.check_context(self.context)?;
            self.check_location(location)?;
        }
        let index = self.new_block();
        self.blocks[index].argument_locations.reserve_exact(arguments.len());
        arguments.iter().for_each(|&(ty, location)| _ = self.push_argument(index, ty, location));
        Ok(Block::at(self, index).id())
    }

    /// Makes a block at `position`.
    pub fn insert_block(
        &mut self,
        position: BlockPosition,
        arguments: &[(Type<'c>, LazyLocation<'c>)],
    ) -> Result<BlockId> {
        let (region, next) = self.resolve_block(position)?;
        let block = self.create_block(arguments)?;
        self.link_block(block.index, region, next);
        Ok(block)
    }

    /// Adds an argument at the end of a block's.
    pub fn add_argument(
        &mut self,
        block: BlockId,
        ty: Type<'c>,
        location: impl Into<LazyLocation<'c>>,
    ) -> Result<ValueId> {
        let location = location.into();
        check_length(self.block(block)?.arguments().len() + 1, "arguments")?;
        self.check_room()?;
        ty.check_context(self.context)?;
        self.check_location(location)?;
        let value = self.push_argument(block.index, ty, location);
        self.note_block(block.index);
        Ok(Value::at(self, value).id())
    }
}

impl<'c> OpData<'c> {
    #[inline]
    pub(super) fn new(name: Identifier<'c>, location: LazyLocation<'c>) -> Self {
        Self {
            name,
            location,
            properties: None,
            attributes: None,
            order: 0,
            parent: NONE,
            previous: NONE,
            next: NONE,
            operands: Span::default(),
            successors: Span::default(),
            results: List::default(),
            regions: List::default(),
            doomed: false,
            arranged: false,
        }
    }
}
