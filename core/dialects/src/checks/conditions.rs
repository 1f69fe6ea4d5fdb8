//! The arithmetic that checks are made of.

use ferrule_ir::{DYNAMIC, IntegerAttr, IntegerType, MemRefType, Op, OpId, Result, Type, ValueId, ValueOwner};

use crate::ops::arith::{self, CmpIPredicate};
use crate::ops::{cf, memref, scf};
use crate::shared::emitter::Emitter;
use crate::shared::{Few, constant_index, integers};

/// Writes the checks of one op.
pub(super) struct Checker<'p, 'c> {
    pub emitter: Emitter<'p, 'c>,
    pub op: OpId,
    /// That of a `vector.mask` around the op.
    pub mask: Option<ValueId>,
}

impl<'c> Checker<'_, 'c> {
    pub fn op(&self) -> Result<Op<'_, 'c>> {
        self.emitter.ir.op(self.op)
    }

    pub fn operands(&self, group: &str) -> Result<Few<ValueId>> {
        Ok(self.op()?.operands_named(group)?.ids().collect())
    }

    pub fn operand(&self, group: &str) -> Result<ValueId> {
        let op = self.op()?;
        op.operands_named(group)?.ids().next().ok_or_else(|| op.error(format_args!("has no '{group}'")))
    }

    pub fn known(&self, value: ValueId) -> Option<i64> {
        constant_index(self.emitter.ir.find_value(value)?)
    }

    /// `numbers` as values, with the next of `dynamic` for each that is not known.
    pub fn fill(&mut self, numbers: &[i64], dynamic: &[ValueId]) -> Result<Few<ValueId>> {
        let mut dynamic = dynamic.iter().copied();
        let value = |&number: &i64| {
            (number == DYNAMIC).then(|| dynamic.next()).flatten().map_or_else(|| self.emitter.index(number), Ok)
        };
        numbers.iter().map(value).collect()
    }

    /// The list in the operands `group` and the attribute `static_group`.
    pub fn mixed(&mut self, group: &str) -> Result<Few<ValueId>> {
        self.fill(integers(self.op()?, &format!("static_{group}"))?, &self.operands(group)?)
    }

    pub fn sizes(&mut self, buffer: ValueId) -> Result<Few<ValueId>> {
        let (shape, at) = (self.emitter.ty(buffer)?.cast::<MemRefType>()?.shape(), self.emitter.location);
        let size = |(axis, &size): (usize, &i64)| {
            let number = self.emitter.index(if size == DYNAMIC { axis as i64 } else { size })?;
            if size == DYNAMIC { self.emitter.value(memref::DimOp::build(at, buffer, number)) } else { Ok(number) }
        };
        shape.iter().enumerate().map(size).collect()
    }

    pub fn compare(&mut self, predicate: CmpIPredicate, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.emitter.value(arith::CmpIOp::build(self.emitter.location, predicate, lhs, rhs))
    }

    pub fn compare_to(&mut self, predicate: CmpIPredicate, lhs: ValueId, rhs: i64) -> Result<ValueId> {
        let ty = self.emitter.ty(lhs)?;
        let rhs = crate::shared::constants::small(ty, rhs).ok_or_else(|| self.emitter.mistake("is not on integers"))?;
        let rhs = self.emitter.constant(rhs)?;
        self.compare(predicate, lhs, rhs)
    }

    pub fn both(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.emitter.value(arith::AndIOp::build(self.emitter.location, lhs, rhs))
    }

    pub fn either(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.emitter.value(arith::OrIOp::build(self.emitter.location, lhs, rhs))
    }

    fn wide_type(&self) -> Result<Type<'c>> {
        IntegerType::signless(self.emitter.ir.context(), 128).map(Into::into)
    }

    /// An index with room for the product of two.
    pub fn wide(&mut self, index: ValueId) -> Result<ValueId> {
        self.emitter.value(arith::IndexCastOp::build(self.emitter.location, self.wide_type()?, index))
    }

    pub fn wide_number(&mut self, number: i64) -> Result<ValueId> {
        self.emitter.constant(IntegerAttr::new(self.wide_type()?, number)?)
    }

    pub fn add(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.emitter.value(arith::AddIOp::build(self.emitter.location, lhs, rhs))
    }

    pub fn mul(&mut self, lhs: ValueId, rhs: ValueId) -> Result<ValueId> {
        self.emitter.value(arith::MulIOp::build(self.emitter.location, lhs, rhs))
    }

    /// The wide product of `sizes`, after a check that they are those of a buffer that could exist.
    pub fn count(&mut self, sizes: &[ValueId]) -> Result<ValueId> {
        const MOST_ELEMENTS: i64 = 1 << 48;
        let mut product = self.wide_number(1)?;
        for &size in sizes {
            let is_plain = self.compare_to(CmpIPredicate::Sge, size, 0)?;
            let size = self.wide(size)?;
            product = self.mul(product, size)?;
            let is_small = self.compare_to(CmpIPredicate::Ule, product, MOST_ELEMENTS)?;
            let holds = self.both(is_plain, is_small)?;
            self.require(holds, "has a size that is negative or too large")?;
        }
        Ok(product)
    }

    pub fn require(&mut self, holds: ValueId, failure: impl std::fmt::Display) -> Result<()> {
        let message = format!("'{}' {failure}", self.op()?.name());
        self.emitter.op(cf::AssertOp::build(self.emitter.location, holds, &message)).map(drop)
    }

    pub fn require_equal(&mut self, lhs: ValueId, rhs: ValueId, failure: impl std::fmt::Display) -> Result<()> {
        if self.known(lhs).is_some() && self.known(lhs) == self.known(rhs) {
            return Ok(());
        }
        let holds = self.compare(CmpIPredicate::Eq, lhs, rhs)?;
        self.require(holds, failure)
    }

    pub fn require_in_bounds(&mut self, holds: ValueId, axis: usize) -> Result<()> {
        self.require(holds, format_args!("is out of bounds in dimension {axis}"))
    }

    /// The bounds of the loop that `index` counts.
    fn range(&self, index: ValueId) -> Option<(ValueId, ValueId)> {
        let index = self.emitter.ir.find_value(index).filter(|it| it.number() == 0)?;
        let ValueOwner::Block(body) = index.owner() else { return None };
        let op = scf::ForOp::dyn_cast(body.parent_op()?).filter(|it| it.inherent("unsignedCmp").is_none())?;
        let counts_up = constant_index(op.step().ok()?).is_some_and(|step| (1..1 << 32).contains(&step));
        counts_up.then_some((op.lower_bound().ok()?.id(), op.upper_bound().ok()?.id()))
    }

    /// `index` as a value and a small number that is added to it.
    fn shifted(&self, index: ValueId) -> Option<(ValueId, i64)> {
        let sum = arith::AddIOp::dyn_cast(self.emitter.ir.find_value(index)?.defining_op()?)?;
        let shift = constant_index(sum.rhs().ok()?).filter(|&it| i32::try_from(it).is_ok())?;
        Some((sum.lhs().ok()?.id(), shift))
    }

    /// Checks that `index` is from 0 up to `size`.
    pub fn require_below(&mut self, index: ValueId, size: ValueId, axis: usize) -> Result<()> {
        let (counter, shift) = self.shifted(index).unwrap_or((index, 0));
        let range = self.range(counter);
        let bound = |value| self.known(value)?.checked_add(shift);
        let known = range.and_then(|(lower, upper)| bound(lower).zip(bound(upper)));
        let known = known.or_else(|| self.known(index).map(|it| (it, it.saturating_add(1))));
        if known.zip(self.known(size)).is_some_and(|((lower, upper), size)| lower >= 0 && upper <= size) {
            return Ok(());
        }
        let mut holds = self.compare(CmpIPredicate::Ult, index, size)?;
        // This part is the same in every round, so LLVM makes a version of the loop with no check.
        if let Some((lower, upper)) = range {
            let back = self.emitter.index(-shift)?;
            let last = self.add(size, back)?;
            let (starts, ends) =
                (self.compare(CmpIPredicate::Sge, lower, back)?, self.compare(CmpIPredicate::Sle, upper, last)?);
            let always = self.both(starts, ends)?;
            holds = self.either(always, holds)?;
        }
        self.require_in_bounds(holds, axis)
    }
}
