//! The checks of `vector` ops that reach into a buffer. A lane that is masked off may lie anywhere.

use ferrule_ir::{
    AffineExprData, AffineMap, ArrayAttr, BoolAttr, IndexType, IntegerType, MemRefType, Result, Type, ValueId,
    VectorType,
};

use super::Check;
use super::conditions::Checker;
use crate::ops::arith::{self, CmpIPredicate as Predicate};
use crate::ops::vector::*;
use crate::shared::Few;

pub(super) const CHECKS: &[(&str, Check)] = &[
    (LoadOp::NAME, |it| block(it, it.op()?.result(0)?.ty())),
    (StoreOp::NAME, |it| block(it, it.op()?.operand(0)?.ty())),
    (MaskedLoadOp::NAME, masked),
    (MaskedStoreOp::NAME, masked),
    (ExpandLoadOp::NAME, packed),
    (CompressStoreOp::NAME, packed),
    (GatherOp::NAME, scattered),
    (ScatterOp::NAME, scattered),
    (TransferReadOp::NAME, |it| transfer(it, it.op()?.result(0)?.ty())),
    (TransferWriteOp::NAME, |it| transfer(it, it.op()?.operand(0)?.ty())),
];

fn reduce<'c>(checker: &mut Checker<'_, 'c>, kind: CombiningKind, lanes: ValueId) -> Result<ValueId> {
    let (Some(ty), at) = (checker.emitter.ty(lanes)?.dyn_cast::<VectorType>(), checker.emitter.location) else {
        return Ok(lanes);
    };
    let flat = VectorType::new(&[ty.shape().iter().product()], ty.element_type())?;
    let lanes = if ty.shape().len() == 1 {
        lanes
    } else {
        checker.emitter.value(ShapeCastOp::build(at, flat.into(), lanes))?
    };
    checker.emitter.value(ReductionOp::build(at, ty.element_type(), kind, lanes))
}

/// Whether a truth, or every one of a vector of them, holds.
pub(super) fn all_lanes(checker: &mut Checker<'_, '_>, truths: ValueId) -> Result<ValueId> {
    reduce(checker, CombiningKind::And, truths)
}

/// The index and the size of each dimension of the op's buffer, unless that is a tensor.
fn axes(checker: &mut Checker<'_, '_>, indices: &str) -> Result<Few<(ValueId, ValueId)>> {
    let base = checker.operand("base")?;
    if !checker.emitter.ty(base)?.isa::<MemRefType>() {
        return Ok(Few::new());
    }
    Ok(checker.operands(indices)?.into_iter().zip(checker.sizes(base)?).collect())
}

/// Whether the `length` indices from `index` on are below `size`. The length is wide.
fn fits(checker: &mut Checker<'_, '_>, (index, size): (ValueId, ValueId), length: ValueId) -> Result<ValueId> {
    let (starts, index, size) =
        (checker.compare_to(Predicate::Sge, index, 0)?, checker.wide(index)?, checker.wide(size)?);
    let end = checker.add(index, length)?;
    let ends = checker.compare(Predicate::Sle, end, size)?;
    checker.both(starts, ends)
}

fn require_run(checker: &mut Checker<'_, '_>, axis: usize, place: (ValueId, ValueId), length: i64) -> Result<()> {
    if length == 1 {
        return checker.require_below(place.0, place.1, axis);
    }
    let holds = checker.wide_number(length).and_then(|length| fits(checker, place, length))?;
    checker.require_in_bounds(holds, axis)
}

/// The sizes of `moved` that lie along dimensions of the buffer, and not inside its elements.
fn outer_shape<'c>(checker: &Checker<'_, 'c>, moved: Type<'c>) -> Result<&'c [i64]> {
    let element = checker.emitter.ty(checker.operand("base")?)?.element_or_self();
    let (shape, inner) =
        (moved.cast::<VectorType>()?.shape(), element.dyn_cast::<VectorType>().map_or(0, |it| it.shape().len()));
    Ok(&shape[..shape.len().saturating_sub(inner)])
}

fn block<'c>(checker: &mut Checker<'_, 'c>, moved: Type<'c>) -> Result<()> {
    let mut lengths = outer_shape(checker, moved)?.iter().rev();
    let axes = axes(checker, "indices")?.into_iter().enumerate();
    axes.rev().try_for_each(|(axis, place)| require_run(checker, axis, place, lengths.next().copied().unwrap_or(1)))
}

fn spread<'c>(checker: &mut Checker<'_, 'c>, value: ValueId, like: VectorType<'c>) -> Result<ValueId> {
    let ty = VectorType::new(like.shape(), checker.emitter.ty(value)?.element_or_self())?;
    checker.emitter.value(BroadcastOp::build(checker.emitter.location, ty.into(), value))
}

/// Checks that `index + offsets` is below `size` in each lane of `mask`. With no offsets, lanes are neighbours.
fn require_lanes(
    checker: &mut Checker<'_, '_>,
    axis: usize,
    (index, size): (ValueId, ValueId),
    offsets: Option<ValueId>,
    mask: ValueId,
) -> Result<()> {
    let (ty, at) = (checker.emitter.ty(mask)?.cast::<VectorType>()?, checker.emitter.location);
    let row = VectorType::new(&[ty.shape().last().copied().unwrap_or(1)], checker.emitter.index_type())?;
    let offsets = offsets.map_or_else(|| checker.emitter.value(StepOp::build(at, row.into())), Ok)?;
    let (index, size, offsets) =
        (spread(checker, index, ty)?, spread(checker, size, ty)?, spread(checker, offsets, ty)?);
    let positions = checker.add(index, offsets)?;
    let (inside, is_off) =
        (checker.compare(Predicate::Ult, positions, size)?, checker.compare_to(Predicate::Eq, mask, 0)?);
    let holds = checker.either(inside, is_off).and_then(|it| all_lanes(checker, it))?;
    checker.require_in_bounds(holds, axis)
}

/// Checks the dimensions along which no lanes lie.
fn require_rows(checker: &mut Checker<'_, '_>, rows: &[(ValueId, ValueId)], mask: ValueId) -> Result<()> {
    let same = checker.emitter.index(0)?;
    rows.iter().enumerate().try_for_each(|(axis, &place)| require_lanes(checker, axis, place, Some(same), mask))
}

fn masked(checker: &mut Checker<'_, '_>) -> Result<()> {
    let (axes, mask) = (axes(checker, "indices")?, checker.operand("mask")?);
    let Some((&last, rows)) = axes.split_last() else { return Ok(()) };
    require_rows(checker, rows, mask)?;
    require_lanes(checker, rows.len(), last, None, mask)
}

fn packed(checker: &mut Checker<'_, '_>) -> Result<()> {
    let (axes, mask, at) = (axes(checker, "indices")?, checker.operand("mask")?, checker.emitter.location);
    let Some((&last, rows)) = axes.split_last() else { return Ok(()) };
    require_rows(checker, rows, mask)?;
    let counts = VectorType::new(
        checker.emitter.ty(mask)?.cast::<VectorType>()?.shape(),
        IntegerType::i32(at.context()).into(),
    )?;
    let count = checker
        .emitter
        .value(arith::ExtUIOp::build(at, counts.into(), mask))
        .and_then(|it| reduce(checker, CombiningKind::Add, it))?;
    let count = checker.emitter.value(arith::IndexCastOp::build(at, checker.emitter.index_type(), count))?;
    let (is_idle, count) = (checker.compare_to(Predicate::Eq, count, 0)?, checker.wide(count)?);
    let holds = fits(checker, last, count).and_then(|it| checker.either(is_idle, it))?;
    checker.require_in_bounds(holds, rows.len())
}

fn scattered(checker: &mut Checker<'_, '_>) -> Result<()> {
    let (axes, mask, at) = (axes(checker, "offsets")?, checker.operand("mask")?, checker.emitter.location);
    let Some((&last, rows)) = axes.split_last() else { return Ok(()) };
    require_rows(checker, rows, mask)?;
    let mut offsets = checker.operand("indices")?;
    let ty = checker.emitter.ty(offsets)?.cast::<VectorType>()?;
    if !ty.element_type().isa::<IndexType>() {
        let indices = VectorType::new(ty.shape(), checker.emitter.index_type())?;
        offsets = checker.emitter.value(arith::IndexCastOp::build(at, indices.into(), offsets))?;
    }
    // In a buffer with no gaps, an offset may reach into other rows.
    let is_dense = checker.emitter.ty(checker.operand("base")?)?.cast::<MemRefType>()?.layout().is_none();
    let (mut position, mut count) = last;
    for &(index, size) in rows.iter().rev().filter(|_| is_dense) {
        let before = checker.mul(index, count)?;
        (position, count) = (checker.add(position, before)?, checker.mul(count, size)?);
    }
    require_lanes(checker, rows.len(), (position, count), Some(offsets), mask)
}

fn transfer<'c>(checker: &mut Checker<'_, 'c>, moved: Type<'c>) -> Result<()> {
    let (op, shape) = (checker.op()?, outer_shape(checker, moved)?);
    let (order, claims) =
        (op.inherent_as::<AffineMap>("permutation_map")?.results(), op.inherent_as::<ArrayAttr>("in_bounds")?.items());
    let mask = checker.operands("mask")?.first().copied().or(checker.mask);
    for (axis, place) in axes(checker, "indices")?.into_iter().enumerate() {
        let lanes = order.iter().position(|it| it.data() == AffineExprData::Dimension(axis as u32));
        let is_claimed = lanes.and_then(|it| claims.get(it)?.dyn_cast()).is_none_or(BoolAttr::value);
        match (lanes, mask) {
            // The lowering leaves out what lies past the end.
            _ if !is_claimed => {
                checker.compare_to(Predicate::Sge, place.0, 0).and_then(|it| checker.require_in_bounds(it, axis))
            }
            (Some(_), Some(mask)) if shape.len() == 1 => require_lanes(checker, axis, place, None, mask),
            (_, Some(mask)) => {
                checker.emitter.index(0).and_then(|same| require_lanes(checker, axis, place, Some(same), mask))
            }
            (_, None) => require_run(checker, axis, place, lanes.and_then(|it| shape.get(it).copied()).unwrap_or(1)),
        }?;
    }
    Ok(())
}
