//! Writes the IR section: ops, regions and blocks.

use std::cmp::Reverse;

use super::buffer::Buffer;
use super::elements::Elements;
use super::names::OpNames;
use crate::bytecode::format::{has, section, since};
use crate::dialect::Trait;
use crate::limits::{self, MAX_REGION_DEPTH, with_stack};
use crate::{Block, ErrorKind, Op, Region, Result, UnknownLocation, Value, Values};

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
    (1..).zip(top.descendants()).for_each(|(rank, op)| ranks[op.index()] = rank);
    let out = Buffer::default();
    let mut writer =
        Writer { out, version, elements, names, ranks, numbers, positions, in_scope: 0, hidden: 0, depth: 0 };
    writer.out.flagged(1, false);
    writer.op(top)?;
    Ok(writer.out)
}

fn defined_in<'i, 'c>(region: Region<'i, 'c>) -> impl Iterator<Item = Value<'i, 'c>> {
    region.blocks().flat_map(|block| block.arguments().chain(block.ops().flat_map(Op::results)))
}

#[cold]
fn out_of_reach(op: Op<'_, '_>, what: &str) -> crate::Error {
    op.error(format_args!("cannot be written as bytecode: {what}")).with_kind(ErrorKind::InvalidArgument)
}

impl<'a, 'c: 'a> Writer<'_, 'a, 'c> {
    fn op(&mut self, op: Op<'_, 'c>) -> Result<()> {
        let header = self.names.header(op, self.elements)?;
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
            self.out.number(self.elements.ty(ty)?);
        }
        parts |= self.start_list(op.operands().len(), has::OPERANDS);
        for value in op.operands() {
            let number = self.numbers[value.index()].checked_sub(self.hidden + 1);
            self.out.number(number.ok_or_else(|| out_of_reach(op, "it uses a value that is defined outside"))?.into());
        }
        parts |= self.start_list(op.successors().len(), has::SUCCESSORS);
        for successor in op.successors() {
            if self.depth == 0 || successor.parent_region() != op.parent_region() {
                return Err(out_of_reach(op, "it branches to a block that is outside"));
            }
            self.out.number(self.positions[successor.index()].into());
        }
        parts |= self.use_list_orders(op.results());
        if op.has_regions() {
            parts |= has::REGIONS;
            with_stack(|| self.regions(op))?;
        }
        self.out.0[parts_at] = parts;
        Ok(())
    }

    #[inline]
    fn start_list(&mut self, length: usize, part: u8) -> u8 {
        if length == 0 {
            return 0;
        }
        self.out.count(length);
        part
    }

    fn regions(&mut self, op: Op<'_, 'c>) -> Result<()> {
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
        op.regions().try_for_each(|region| self.region(region))?;
        self.depth -= 1;
        self.hidden = hidden;
        nested.into_iter().for_each(|start| self.out.close_section(start));
        Ok(())
    }

    fn region(&mut self, region: Region<'_, 'c>) -> Result<()> {
        self.out.count(region.blocks().len());
        if region.is_empty() {
            return Ok(());
        }
        let outer = self.in_scope;
        defined_in(region).for_each(|value| {
            self.in_scope += 1;
            self.numbers[value.index()] = self.in_scope;
        });
        (0..).zip(region.blocks()).for_each(|(position, block)| self.positions[block.index()] = position);
        self.out.number((self.in_scope - outer).into());
        region.blocks().try_for_each(|block| self.block(block))?;
        defined_in(region).for_each(|value| self.numbers[value.index()] = 0);
        self.in_scope = outer;
        Ok(())
    }

    fn block(&mut self, block: Block<'_, 'c>) -> Result<()> {
        let arguments = block.arguments();
        self.out.flagged(block.ops().len() as u64, !arguments.is_empty());
        if !arguments.is_empty() {
            self.out.count(arguments.len());
            arguments.clone().try_for_each(|argument| self.argument(argument))?;
            if self.version >= since::USE_LIST_ORDERS {
                let parts_at = self.out.len();
                self.out.byte(0);
                self.out.0[parts_at] = self.use_list_orders(arguments);
            }
        }
        block.ops().try_for_each(|op| self.op(op))
    }

    fn argument(&mut self, argument: Value<'_, 'c>) -> Result<()> {
        let (ty, location) = (self.elements.ty(argument.ty())?, argument.lazy_location());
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
        if self.version < since::USE_LIST_ORDERS || !values.clone().any(|value| is_shuffled(&value)) {
            return 0;
        }
        let has_several = values.len() > 1;
        let shuffled: Vec<_> = values.filter(is_shuffled).collect();
        if has_several {
            self.out.count(shuffled.len());
        }
        for value in shuffled {
            let mut order: Vec<_> = places(value).into_iter().zip(0..).collect();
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
