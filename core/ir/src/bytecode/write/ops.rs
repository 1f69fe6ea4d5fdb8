//! Writes the IR section: ops, regions and blocks.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::buffer::Buffer;
use super::elements::Elements;
use super::names::OpNames;
use crate::bytecode::Downgrade;
use crate::bytecode::format::{CAST, has, section, since};
use crate::dialect::Trait;
use crate::limits::{self, MAX_REGION_DEPTH, with_stack};
use crate::{Block, Error, ErrorKind, Identifier, Op, Region, Result, UnknownLocation, Value, Values};

struct Writer<'w, 'a, 'c> {
    out: Buffer,
    version: u32,
    elements: &'w mut Elements<'a, 'c>,
    names: &'w mut OpNames<'c>,
    /// By op: its place in the file, from one.
    ranks: Vec<u32>,
    /// By value: one more than its number among all values in scope, or zero if it is not.
    numbers: Vec<u32>,
    /// By block: its position in its region.
    positions: Vec<u32>,
    in_scope: u32,
    /// The values in scope outside the innermost isolated op, which the file does not count.
    hidden: u32,
    depth: usize,
    /// Whether values may pass between downgraded ops and others.
    is_mixed: bool,
    /// By op: the number among all values in scope of the first cast that is stored before it.
    first_casts: HashMap<usize, u32>,
}

pub(super) fn write_top<'a, 'c: 'a>(
    top: Op<'_, 'c>,
    version: u32,
    elements: &mut Elements<'a, 'c>,
    names: &mut OpNames<'c>,
) -> Result<Buffer> {
    let ir = top.ir();
    let (mut ranks, numbers, positions) =
        (vec![0; ir.op_index_bound()], vec![0; ir.value_index_bound()], vec![0; ir.block_index_bound()]);
    let mut is_mixed = false;
    match elements.downgrade {
        None => (1..).zip(top.descendants()).for_each(|(rank, op)| ranks[op.index()] = rank),
        Some(downgrade) => is_mixed = top.descendants().any(|op| op != top && !downgrade.covers(op.name())),
    }
    let first_casts = HashMap::default();
    // Room that is not touched costs nothing, while growing would copy.
    let out = Buffer(Vec::with_capacity(if top.parent_block().is_none() { 16 * ir.op_count() } else { 0 }));
    let mut writer = Writer {
        out,
        version,
        elements,
        names,
        ranks,
        numbers,
        positions,
        in_scope: 0,
        hidden: 0,
        depth: 0,
        is_mixed,
        first_casts,
    };
    writer.out.flagged(1, false);
    writer.op(top)?;
    Ok(writer.out)
}

fn defined_in<'i, 'c>(region: Region<'i, 'c>) -> impl Iterator<Item = Value<'i, 'c>> {
    region.blocks().flat_map(|block| block.arguments().chain(block.ops().flat_map(Op::results)))
}

#[cold]
fn out_of_reach(op: Op<'_, '_>, what: &str) -> Error {
    op.error(format_args!("cannot be written as bytecode: {what}")).with_kind(ErrorKind::InvalidArgument)
}

/// Names the op in an error that has no place yet.
#[cold]
fn blame(op: Op<'_, '_>, error: Error) -> Error {
    let is_placed = error.diagnostics().iter().any(|diagnostic| diagnostic.has_place());
    match error.kind() {
        ErrorKind::InvalidArgument if !is_placed => op.error(error.message()).with_kind(error.kind()),
        _ => error,
    }
}

impl<'a, 'c: 'a> Writer<'_, 'a, 'c> {
    fn op(&mut self, op: Op<'_, 'c>) -> Result<()> {
        crate::interrupt::check()?;
        let is_downgraded = self.head(op).map_err(|error| blame(op, error))?;
        if op.has_regions() { with_stack(|| self.regions(op, is_downgraded)) } else { Ok(()) }
    }

    /// Writes all of an op but its regions, and tells whether it is downgraded.
    #[inline]
    fn head(&mut self, op: Op<'_, 'c>) -> Result<bool> {
        let header = self.names.header(op, self.elements)?;
        if let Some(downgrade) = self.elements.downgrade.filter(|_| header.is_downgraded) {
            downgrade.check(op)?;
        }
        let mut next_cast = if self.is_mixed { self.casts(op, header.is_downgraded)? } else { 0 };
        self.out.number(header.name);
        let parts_at = self.out.len();
        self.out.byte(0);
        self.out.number(self.elements.location(op.lazy_location())?);

        let mut parts = 0;
        for (index, part) in [(header.attributes, has::ATTRIBUTES), (header.properties, has::PROPERTIES)] {
            if let Some(index) = index {
                parts |= part;
                self.out.number(index);
            }
        }
        parts |= self.start_list(op.results().len(), has::RESULTS);
        for ty in op.results().types() {
            self.out.number(self.elements.stored_type(ty, header.is_downgraded)?);
        }
        parts |= self.start_list(op.operands().len(), has::OPERANDS);
        for value in op.operands() {
            if self.is_mixed && self.needs_cast(op, value) {
                self.out.number(next_cast.into());
                next_cast += 1;
            } else {
                self.operand(op, value)?;
            }
        }
        parts |= self.start_list(op.successors().len(), has::SUCCESSORS);
        for successor in op.successors() {
            if self.depth == 0 || successor.parent_region() != op.parent_region() {
                return Err(out_of_reach(op, "it branches to a block that is outside"));
            }
            self.out.number(self.positions[successor.index()].into());
        }
        parts |= self.use_list_orders(op.results());
        self.out.0[parts_at] = if op.has_regions() { parts | has::REGIONS } else { parts };
        Ok(header.is_downgraded)
    }

    #[inline]
    fn operand(&mut self, op: Op<'_, 'c>, value: Value<'_, 'c>) -> Result<()> {
        let number = self.numbers[value.index()].checked_sub(self.hidden + 1);
        self.out.number(number.ok_or_else(|| out_of_reach(op, "it uses a value that is defined outside"))?.into());
        Ok(())
    }

    /// Whether `value` passes between a downgraded op and another.
    fn needs_cast(&self, user: Op<'_, 'c>, value: Value<'_, 'c>) -> bool {
        let owner = value.defining_op().or_else(|| value.parent_block()?.parent_op());
        let differs = |(downgrade, owner): (&dyn Downgrade, Op<'_, 'c>)| {
            downgrade.covers(owner.name()) != downgrade.covers(user.name())
        };
        self.elements.downgrade.zip(owner).is_some_and(differs)
    }

    fn cast_count(&self, op: Op<'_, 'c>) -> usize {
        if self.is_mixed { op.operands().filter(|&value| self.needs_cast(op, value)).count() } else { 0 }
    }

    /// Writes the casts that go before `op`, and gives the number of the first one's result.
    fn casts(&mut self, op: Op<'_, 'c>, is_downgraded: bool) -> Result<u32> {
        let Some(&first) = self.first_casts.get(&op.index()) else { return Ok(0) };
        if self.elements.downgrade.is_some_and(|downgrade| !downgrade.target().has_casts) {
            let foreign = op.operands().filter(|_| is_downgraded).find(|&value| self.needs_cast(op, value));
            let name = foreign.and_then(Value::defining_op).unwrap_or(op).name();
            return Err(Error::invalid(format!("cannot be stored unless other dialects are allowed, for '{name}'")));
        }
        let name = self.names.name(Identifier::new(op.context(), CAST)?, true, self.elements);
        for value in op.operands() {
            if self.needs_cast(op, value) {
                self.out.number(name);
                self.out.byte(has::RESULTS | has::OPERANDS);
                self.out.number(self.elements.location(op.lazy_location())?);
                self.out.count(1);
                self.out.number(self.elements.stored_type(value.ty(), is_downgraded)?);
                self.out.count(1);
                self.operand(op, value)?;
            }
        }
        Ok(first - self.hidden)
    }

    #[inline]
    fn start_list(&mut self, length: usize, part: u8) -> u8 {
        if length == 0 {
            return 0;
        }
        self.out.count(length);
        part
    }

    fn regions(&mut self, op: Op<'_, 'c>, is_downgraded: bool) -> Result<()> {
        if self.depth == MAX_REGION_DEPTH {
            return Err(limits::exceeded("the nesting of regions", MAX_REGION_DEPTH).or_at(op.location()));
        }
        let is_isolated = self.depth == 0 || op.has_trait(Trait::Isolated);
        self.out.flagged(op.regions().len() as u64, is_isolated);
        let nested =
            (is_isolated && self.version >= since::NESTED_SECTIONS).then(|| self.out.open_section(section::IR));
        let hidden = self.hidden;
        if is_isolated {
            self.hidden = self.in_scope;
        }
        self.depth += 1;
        op.regions().try_for_each(|region| self.region(op, region, is_downgraded))?;
        self.depth -= 1;
        self.hidden = hidden;
        nested.into_iter().for_each(|start| self.out.close_section(start));
        Ok(())
    }

    fn region(&mut self, parent: Op<'_, 'c>, region: Region<'_, 'c>, is_downgraded: bool) -> Result<()> {
        self.out.count(region.blocks().len());
        if region.is_empty() {
            return Ok(());
        }
        let outer = self.in_scope;
        for (position, block) in (0..).zip(region.blocks()) {
            self.positions[block.index()] = position;
            self.number(block.arguments());
            for op in block.ops() {
                if let casts @ 1.. = self.cast_count(op) {
                    self.first_casts.insert(op.index(), self.in_scope);
                    self.in_scope += casts as u32;
                }
                self.number(op.results());
            }
        }
        self.out.number((self.in_scope - outer).into());
        region.blocks().try_for_each(|block| self.block(parent, block, is_downgraded))?;
        defined_in(region).for_each(|value| self.numbers[value.index()] = 0);
        self.in_scope = outer;
        Ok(())
    }

    #[inline]
    fn number(&mut self, values: Values<'_, 'c>) {
        for value in values {
            self.in_scope += 1;
            self.numbers[value.index()] = self.in_scope;
        }
    }

    fn block(&mut self, parent: Op<'_, 'c>, block: Block<'_, 'c>, is_downgraded: bool) -> Result<()> {
        let arguments = block.arguments();
        let casts: usize = if self.is_mixed { block.ops().map(|op| self.cast_count(op)).sum() } else { 0 };
        self.out.flagged((block.ops().len() + casts) as u64, !arguments.is_empty());
        if !arguments.is_empty() {
            self.out.count(arguments.len());
            arguments
                .clone()
                .try_for_each(|argument| self.argument(argument, is_downgraded))
                .map_err(|error| blame(parent, error))?;
            if self.version >= since::USE_LIST_ORDERS {
                let parts_at = self.out.len();
                self.out.byte(0);
                self.out.0[parts_at] = self.use_list_orders(arguments);
            }
        }
        block.ops().try_for_each(|op| self.op(op))
    }

    fn argument(&mut self, argument: Value<'_, 'c>, is_downgraded: bool) -> Result<()> {
        let (ty, location) = (self.elements.stored_type(argument.ty(), is_downgraded)?, argument.lazy_location());
        if self.version >= since::OPTIONAL_ARGUMENT_LOCATIONS {
            let is_known = location.uninterned().is_some() || !location.get().isa::<UnknownLocation>();
            self.out.flagged(ty, is_known);
            if !is_known {
                return Ok(());
            }
        } else {
            self.out.number(ty);
        }
        self.out.number(self.elements.location(location)?);
        Ok(())
    }

    /// Writes the orders that differ from a reader's own, in which the last use comes first.
    #[inline]
    fn use_list_orders(&mut self, values: Values<'_, 'c>) -> u8 {
        let ranks = &self.ranks;
        let places = |value: Value<'_, 'c>| {
            let places = value.uses().map(|it| Reverse((ranks[it.owner().index()], it.number())));
            places.filter(|place| place.0.0 != 0).collect::<smallvec::SmallVec<[_; 8]>>()
        };
        let is_shuffled = |value: &Value<'_, 'c>| value.uses().nth(1).is_some() && !places(*value).is_sorted();
        // Casts would change the uses, and nothing that reads a downgraded file keeps their order.
        let has_orders = self.version >= since::USE_LIST_ORDERS && self.elements.downgrade.is_none();
        if !has_orders || !values.clone().any(|value| is_shuffled(&value)) {
            return 0;
        }
        let has_several = values.len() > 1;
        let shuffled: smallvec::SmallVec<[_; 2]> = values.filter(is_shuffled).collect();
        if has_several {
            self.out.count(shuffled.len());
        }
        for value in shuffled {
            let mut order: smallvec::SmallVec<[_; 8]> = places(value).into_iter().zip(0..).collect();
            order.sort_unstable();
            if has_several {
                self.out.count(value.number());
            }
            self.out.flagged(order.len() as u64, false);
            order.into_iter().for_each(|(_, position)| self.out.number(position));
        }
        has::USE_LIST_ORDERS
    }
}
