//! Reads the IR section: ops, regions and blocks.

use super::cursor::{Cursor, at_offset};
use super::elements::Elements;
use super::names::{OpNames, StoredHeader};
use super::values::{Values, read_orders};
use crate::bytecode::format::{CAST, has, section, since};
use crate::limits::{self, MAX_REGION_DEPTH, with_stack};
use crate::{BlockId, BlockPosition, Identifier, Ir, Location, NewOp, OpId, Position, RegionId, Result, Type, ValueId};

struct Reader<'r, 'b, 'c> {
    ir: &'r mut Ir<'c>,
    version: u32,
    elements: &'r mut Elements<'b, 'c>,
    names: OpNames<'b, 'c>,
    values: Values,
    /// How many more regions, blocks and values may be announced. Each takes a byte at least, so
    /// nested regions cannot each claim all that is left.
    budget: u64,
    depth: usize,
    is_in_function: bool,
    types: Vec<Type<'c>>,
    operands: Vec<ValueId>,
    successors: Vec<BlockId>,
}

/// Reads the top block. Its ops go into a module at `module`, unless they are one; without
/// `module` there must be one op.
pub(super) fn read_top<'b, 'c>(
    ir: &mut Ir<'c>,
    mut data: Cursor<'b>,
    version: u32,
    elements: &mut Elements<'b, 'c>,
    names: OpNames<'b, 'c>,
    module: Option<Location<'c>>,
) -> Result<OpId> {
    ir.reserve(data.left() / 8);
    let (values, block) = (Values::new(ir)?, ir.create_block(&[])?);
    let (types, operands, successors) = Default::default();
    let budget = data.left() as u64;
    let mut reader = Reader {
        ir,
        version,
        elements,
        names,
        values,
        budget,
        depth: 0,
        is_in_function: false,
        types,
        operands,
        successors,
    };
    let top = reader.block(&mut data, block, &[]).and_then(|()| {
        data.finish("the IR")?;
        reader.take_top(block, module)
    });
    let top = top.and_then(|top| match reader.finish(top) {
        Ok(()) => Ok(top),
        Err(error) => reader.ir.erase_op(top).and(Err(error)),
    });
    reader.ir.erase(&[], &[block, reader.values.stand_ins])?;
    top.map_err(|error| at_offset(data.offset(), error))
}

impl<'b, 'c> Reader<'_, 'b, 'c> {
    fn finish(&mut self, top: OpId) -> Result<()> {
        self.values.order_uses(self.ir, top)?;
        if self.names.upgrades.is_empty() {
            return Ok(());
        }
        self.names.upgrades.iter().try_for_each(|upgrade| upgrade.check_producer(self.elements.producer))?;
        // These stood between the types of upgraded ops and those of other ops.
        let name = Identifier::new(self.ir.context(), CAST)?;
        let casts =
            self.ir.op(top)?.descendants().filter(|op| op.name() == name && op.id() != top && !op.has_regions());
        let casts: Vec<_> =
            casts.filter(|op| op.operands().types().eq(op.results().types())).map(|op| op.id()).collect();
        for cast in casts {
            let op = self.ir.op(cast)?;
            if op.operands().all(|operand| operand.defining_op() != Some(op)) {
                let inputs: Vec<_> = op.operands().map(|operand| operand.id()).collect();
                self.ir.replace_op(cast, &inputs)?;
            }
        }
        Ok(())
    }

    fn take_top(&mut self, block: BlockId, module: Option<Location<'c>>) -> Result<OpId> {
        let view = self.ir.block(block)?;
        if !view.arguments().is_empty() {
            return Err(crate::Error::invalid("the top block has arguments"));
        }
        let count = view.ops().len();
        let is_top =
            |op: &crate::Op<'_, 'c>| count == 1 && (module.is_none() || op.name() == op.context().names().module);
        match (view.first_op().filter(is_top).map(|op| op.id()), module) {
            (Some(top), _) => self.ir.detach_op(top).map(|()| top),
            (None, Some(location)) => {
                let top = self.ir.create_module(location)?;
                let body = self.ir.op(top)?.region(0)?.blocks().map(|body| body.id()).next().unwrap_or(block);
                self.ir.move_ops(block, Position::End(body)).map(|()| top)
            }
            (None, None) => Err(crate::Error::invalid(format!("expected exactly one top-level op, but found {count}"))),
        }
    }

    fn announce(&mut self, count: u64, data: &Cursor<'b>) -> Result<usize> {
        let left = self.budget.checked_sub(count);
        self.budget = left.ok_or_else(|| data.error(format_args!("{count} regions, blocks or values cannot fit")))?;
        Ok(count as usize)
    }

    fn region(&mut self, data: &mut Cursor<'b>, region: RegionId, is_isolated: bool) -> Result<()> {
        let block_count = self.announce(data.number()?, data)?;
        if block_count == 0 {
            return Ok(());
        }
        let value_count = self.announce(data.number()?, data)?;
        let blocks = (0..block_count).map(|_| self.ir.insert_block(BlockPosition::End(region), &[]));
        let blocks = blocks.collect::<Result<smallvec::SmallVec<[BlockId; 2]>>>()?;
        let outer = self.values.enter(value_count, is_isolated);
        blocks.iter().try_for_each(|&block| self.block(data, block, &blocks))?;
        self.values.leave(outer, data)
    }

    fn block(&mut self, data: &mut Cursor<'b>, block: BlockId, siblings: &[BlockId]) -> Result<()> {
        let (op_count, has_arguments) = data.flagged()?;
        if has_arguments {
            let count = data.count()?;
            (0..count).try_for_each(|_| self.argument(data, block))?;
            if self.version >= since::USE_LIST_ORDERS && data.byte()? != 0 {
                self.values.keep_orders(read_orders(data, count)?, count);
            }
        }
        (0..data.check_count(op_count)?).try_for_each(|_| self.op(data, block, siblings))
    }

    fn argument(&mut self, data: &mut Cursor<'b>, block: BlockId) -> Result<()> {
        let (index, has_location) =
            if self.version >= since::OPTIONAL_ARGUMENT_LOCATIONS { data.flagged()? } else { (data.number()?, true) };
        let ty = self.elements.type_at(data, index)?;
        let location =
            if has_location { self.elements.lazy_location(data)? } else { Location::unknown(self.ir.context()).into() };
        let value = self.ir.add_argument(block, ty, location)?;
        self.values.define(self.ir, value, data)
    }

    fn op(&mut self, data: &mut Cursor<'b>, block: BlockId, siblings: &[BlockId]) -> Result<()> {
        crate::interrupt::check()?;
        let (name, parts) = (self.names.name(data)?, data.byte()?);
        let location = self.elements.lazy_location(data)?;
        let mut index = |part: u8| (parts & part != 0).then(|| data.number()).transpose();
        let (attributes, properties) = (index(has::ATTRIBUTES)?, index(has::PROPERTIES)?);
        let stored = StoredHeader { name, attributes, properties, is_in_function: self.is_in_function };
        let header = self.names.header(stored, data, self.elements)?;
        let new = NewOp::new(header.name, location).attributes(header.attributes).properties(header.properties);
        let count = |data: &mut Cursor<'b>, part: u8| if parts & part == 0 { Ok(0) } else { data.count() };
        self.types.clear();
        for _ in 0..count(data, has::RESULTS)? {
            self.types.push(self.elements.ty(data)?);
        }
        self.operands.clear();
        for _ in 0..count(data, has::OPERANDS)? {
            self.operands.push(self.values.operand(self.ir, data)?);
        }
        self.successors.clear();
        for _ in 0..count(data, has::SUCCESSORS)? {
            self.successors.push(*data.pick(siblings, "successor")?);
        }

        // The orders come before the number of regions, but can be kept only once the values exist.
        let has_orders = parts & has::USE_LIST_ORDERS != 0 && self.version >= since::USE_LIST_ORDERS;
        let orders = if has_orders { Some(read_orders(data, self.types.len())?) } else { None };
        let (region_count, is_isolated) = if parts & has::REGIONS == 0 { (0, false) } else { data.flagged()? };
        let region_count = self.announce(region_count, data)?;
        let new = new.results(&self.types).operands(&self.operands).successors(&self.successors);
        let op = self.ir.insert_op(Position::End(block), new.empty_regions(region_count))?;

        let result_count = self.types.len();
        if self.depth == 0 {
            self.values.extend(result_count);
        }
        for index in 0..result_count {
            let value = self.ir.op(op)?.result(index)?.id();
            self.values.define(self.ir, value, data)?;
        }
        if let Some(orders) = orders {
            self.values.keep_orders(orders, result_count);
        }
        if parts & has::REGIONS == 0 { Ok(()) } else { self.regions(data, op, is_isolated) }
    }

    fn regions(&mut self, data: &mut Cursor<'b>, op: OpId, is_isolated: bool) -> Result<()> {
        if self.depth == MAX_REGION_DEPTH {
            return Err(at_offset(data.offset(), limits::exceeded("the nesting of regions", MAX_REGION_DEPTH)));
        }
        let is_nested = is_isolated && self.version >= since::NESTED_SECTIONS;
        let mut nested = is_nested.then(|| data.nested_section(section::IR)).transpose()?;
        let data = nested.as_mut().unwrap_or(data);
        let count = self.ir.op(op)?.regions().len();
        let is_function = self.ir.op(op)?.definition().is_some_and(|it| it.description().function.is_some());
        let was_in_function = std::mem::replace(&mut self.is_in_function, is_function);
        self.depth += 1;
        with_stack(|| {
            (0..count).try_for_each(|index| {
                let region = self.ir.op(op)?.region(index)?.id();
                self.region(data, region, is_isolated).map_err(|error| at_offset(data.offset(), error))
            })
        })?;
        self.depth -= 1;
        self.is_in_function = was_in_function;
        nested.map_or(Ok(()), |nested| nested.finish("an op's regions"))
    }
}
