//! Writes the small ops that larger ones are taken apart into.

use ferrule_ir::{Op, OpId, Result, Type, ValueId, VectorType};

use crate::ops::{arith, ub, vector};
use crate::shared::Few;
use crate::shared::emitter::Emitter;
use crate::vector::masks::masking;
use crate::vector::shape::{count, extents, scalar, unflatten, vector_of};

/// What an op's replacement takes the place of: the op, or the `vector.mask` around it.
#[derive(Clone, Copy)]
pub(super) struct Site {
    pub outer: OpId,
    pub mask: Option<ValueId>,
}

impl Site {
    pub fn of(op: Op<'_, '_>) -> Self {
        let around = masking(op);
        Self { outer: around.unwrap_or(op).id(), mask: around.and_then(|it| it.operands().ids().next()) }
    }
}

/// All positions in a shape, in row-major order.
pub(super) fn positions(shape: &[i64]) -> impl Iterator<Item = Few<i64>> {
    (0..count(shape)).map(|number| unflatten(number, shape))
}

/// What is at a position. That may be all of `whole`, but is never a vector of rank 0.
pub(super) fn extract(out: &mut Emitter<'_, '_>, whole: ValueId, position: &[i64]) -> Result<ValueId> {
    let ty = out.ty(whole)?;
    if position.is_empty() && ty.dyn_cast::<VectorType>().is_none_or(|it| !it.shape().is_empty()) {
        return Ok(whole);
    }
    out.value(vector::ExtractOp::build(out.location, whole, &[], position))
}

/// A value of type `ty` that has what `part` gives at each position of its leading dimensions.
pub(super) fn assemble<'c>(
    out: &mut Emitter<'_, 'c>,
    ty: Type<'c>,
    leading: &[i64],
    mut part: impl FnMut(&mut Emitter<'_, 'c>, &[i64]) -> Result<ValueId>,
) -> Result<ValueId> {
    if leading.is_empty() {
        return part(out, &[]).and_then(|value| broadcast(out, value, ty));
    }
    let start = out.value(ub::PoisonOp::build(out.location, ty))?;
    positions(leading).try_fold(start, |whole, position| {
        let value = part(out, &position)?;
        out.value(vector::InsertOp::build(out.location, value, whole, &[], &position))
    })
}

pub(super) fn broadcast<'c>(out: &mut Emitter<'_, 'c>, value: ValueId, ty: Type<'c>) -> Result<ValueId> {
    if out.ty(value)? == ty { Ok(value) } else { out.value(vector::BroadcastOp::build(out.location, ty, value)) }
}

/// `value` with its dimensions in this order.
pub(super) fn transpose(out: &mut Emitter<'_, '_>, value: ValueId, order: &[usize]) -> Result<ValueId> {
    if order.is_sorted() {
        return Ok(value);
    }
    let ty = out.ty(value)?;
    let (shape, order): (Few<_>, Few<_>) = order.iter().map(|&axis| (extents(ty)[axis], axis as i64)).unzip();
    out.value(vector::TransposeOp::build(out.location, vector_of(&shape, scalar(ty))?, value, &order))
}

/// The order that undoes `order`.
pub(super) fn inverse(order: &[usize]) -> Few<usize> {
    let mut inverse = Few::from_slice(order);
    order.iter().enumerate().for_each(|(place, &axis)| inverse[axis] = place);
    inverse
}

pub(super) fn select(out: &mut Emitter<'_, '_>, mask: ValueId, on: ValueId, off: ValueId) -> Result<ValueId> {
    out.value(arith::SelectOp::build(out.location, mask, on, off))
}

/// The lanes that are set in both masks, of which either may be absent.
pub(super) fn both(out: &mut Emitter<'_, '_>, a: Option<ValueId>, b: Option<ValueId>) -> Result<Option<ValueId>> {
    a.zip(b).map_or(Ok(a.or(b)), |(a, b)| out.named("arith.andi", &[a, b]).map(Some))
}
