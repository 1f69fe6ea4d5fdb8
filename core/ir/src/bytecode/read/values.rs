//! Values by their numbers in the file, and the order of their uses.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::cursor::{Cursor, at_offset};
use crate::{BlockId, Ir, Location, NoneType, OpId, Result, ValueId};

#[derive(Clone, Copy)]
enum Slot {
    Unseen,
    /// Used before its definition: a stand-in has the uses.
    Awaited(ValueId),
    Defined(ValueId),
}

/// The numbers of the enclosing regions, as [`Values::enter`] found them.
pub(super) struct Outer {
    start: usize,
    base: usize,
    next: usize,
}

/// A use-list order as the file has it: a whole permutation, or pairs of positions.
pub(super) struct Order {
    offset: usize,
    /// Which result or argument it is for.
    position: usize,
    is_pairs: bool,
    numbers: Numbers,
}

type Numbers = SmallVec<[u32; 4]>;

/// Reads the orders of some of `count` results or arguments.
pub(super) fn read_orders(data: &mut Cursor<'_>, count: usize) -> Result<SmallVec<[Order; 1]>> {
    let mut orders = SmallVec::new();
    for _ in 0..if count > 1 { data.count()? } else { 1 } {
        let position = if count > 1 { data.number()? } else { 0 };
        let position = data.check_index(position, count, "value")?;
        let (offset, (length, is_pairs)) = (data.offset(), data.flagged()?);
        let numbers = (0..data.check_count(length)?).map(|_| data.small()).collect::<Result<_>>()?;
        orders.push(Order { offset, position, is_pairs, numbers });
    }
    Ok(orders)
}

pub(super) struct Values {
    slots: Vec<Slot>,
    /// The slot of number zero: an isolated op counts afresh.
    base: usize,
    /// The next slot that the innermost region defines.
    next: usize,
    /// A detached block whose arguments are the stand-ins.
    pub stand_ins: BlockId,
    /// The values whose uses may not be in the order of the file, with the order asked for. The later of two holds.
    unsorted: Vec<(ValueId, Option<Order>)>,
}

impl Values {
    pub fn new(ir: &mut Ir<'_>) -> Result<Self> {
        Ok(Self { slots: Vec::new(), base: 0, next: 0, stand_ins: ir.create_block(&[])?, unsorted: Vec::new() })
    }

    pub fn enter(&mut self, count: usize, is_isolated: bool) -> Outer {
        let outer = Outer { start: self.slots.len(), base: self.base, next: self.next };
        self.slots.resize(outer.start + count, Slot::Unseen);
        self.next = outer.start;
        if is_isolated {
            self.base = outer.start;
        }
        outer
    }

    pub fn leave(&mut self, outer: Outer, data: &Cursor<'_>) -> Result<()> {
        if self.slots[self.next..].iter().any(|slot| matches!(slot, Slot::Awaited(_))) {
            return Err(data.error("a region uses a value that it never defines"));
        }
        self.slots.truncate(outer.start);
        (self.base, self.next) = (outer.base, outer.next);
        Ok(())
    }

    /// The top block has no count of its values.
    pub fn extend(&mut self, count: usize) {
        self.slots.resize(self.slots.len() + count, Slot::Unseen);
    }

    #[inline]
    pub fn operand(&mut self, ir: &mut Ir<'_>, data: &mut Cursor<'_>) -> Result<ValueId> {
        let number = data.number()?;
        match *data.entry(&self.slots[self.base..], number, "value")? {
            Slot::Defined(value) | Slot::Awaited(value) => Ok(value),
            Slot::Unseen => {
                let context = ir.context();
                let value =
                    ir.add_argument(self.stand_ins, NoneType::new(context).into(), Location::unknown(context))?;
                self.slots[self.base + number as usize] = Slot::Awaited(value);
                Ok(value)
            }
        }
    }

    #[inline]
    pub fn define(&mut self, ir: &mut Ir<'_>, value: ValueId, data: &Cursor<'_>) -> Result<()> {
        let slot = self.slots.get_mut(self.next).ok_or_else(|| data.error("a region has more values than it said"))?;
        self.next += 1;
        if let Slot::Awaited(stand_in) = std::mem::replace(slot, Slot::Defined(value)) {
            ir.replace_all_uses(stand_in, value)?;
            self.unsorted.push((value, None));
        }
        Ok(())
    }

    /// Keeps what [`read_orders`] gave for the last `count` values that were defined.
    pub fn keep_orders(&mut self, orders: impl IntoIterator<Item = Order>, count: usize) {
        for order in orders {
            if let Slot::Defined(value) = self.slots[self.next - count + order.position] {
                self.unsorted.push((value, Some(order)));
            }
        }
    }

    /// Unless the file says otherwise, the last use in it comes first.
    pub fn order_uses(&mut self, ir: &mut Ir<'_>, top: OpId) -> Result<()> {
        if self.unsorted.is_empty() {
            return Ok(());
        }
        let mut ranks = vec![0; ir.op_index_bound()];
        (0u32..).zip(ir.op(top)?.descendants()).for_each(|(rank, op)| ranks[op.index()] = rank);
        for (value, order) in std::mem::take(&mut self.unsorted) {
            let uses = ir.value(value)?.uses().map(|it| Reverse((ranks[it.owner().index()], it.number())));
            let mut uses: SmallVec<[_; 8]> = uses.zip(0usize..).collect();
            uses.sort_unstable();
            let mut wanted: Numbers = (0..uses.len() as u32).collect();
            let offset = order.as_ref().map_or(0, |order| order.offset);
            match order {
                Some(Order { is_pairs: true, numbers, .. }) => {
                    for pair in numbers.chunks_exact(2) {
                        wanted.get_mut(pair[0] as usize).into_iter().for_each(|position| *position = pair[1]);
                    }
                }
                Some(order) => wanted = order.numbers,
                None => {}
            }
            let mut positions = Numbers::from_elem(u32::MAX, uses.len().max(wanted.len()));
            uses.iter().zip(wanted).for_each(|(&(_, now), position)| positions[now] = position);
            ir.reorder_uses(value, &positions).map_err(|error| at_offset(offset, error))?;
        }
        Ok(())
    }
}
