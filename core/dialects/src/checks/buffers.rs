//! The checks of `memref` ops.

use ferrule_ir::analysis::Visibility;
use ferrule_ir::{
    ArrayAttr, BaseMemRefType, DYNAMIC, IntegerAttr, MemRefType, Position, Result, StridedLayoutAttr, Value, ValueId,
    VectorType,
};

use super::Check;
use super::conditions::Checker;
use crate::ops::arith::{self, CmpIPredicate as Predicate};
use crate::ops::func;
use crate::ops::memref::*;
use crate::shared::Few;

pub(super) const CHECKS: &[(&str, Check)] = &[
    (LoadOp::NAME, access),
    (StoreOp::NAME, access),
    (AtomicRMWOp::NAME, access),
    (GenericAtomicRMWOp::NAME, access),
    (AllocOp::NAME, allocation),
    (AllocaOp::NAME, allocation),
    (ReallocOp::NAME, |it| it.count(&it.operands("dynamicResultSize")?).map(drop)),
    (DimOp::NAME, dimension),
    (CastOp::NAME, cast),
    (CopyOp::NAME, copy),
    (SubViewOp::NAME, subview),
    (ViewOp::NAME, view),
    (ReinterpretCastOp::NAME, reinterpretation),
    (ExpandShapeOp::NAME, expansion),
    (ReshapeOp::NAME, reshape),
    (AssumeAlignmentOp::NAME, alignment),
];

fn result_type<'c>(checker: &Checker<'_, 'c>) -> Result<MemRefType<'c>> {
    checker.op()?.result(0)?.ty().cast()
}

fn access(checker: &mut Checker<'_, '_>) -> Result<()> {
    let (sizes, indices) = (checker.sizes(checker.operand("memref")?)?, checker.operands("indices")?);
    indices
        .into_iter()
        .zip(sizes)
        .enumerate()
        .try_for_each(|(axis, (index, size))| checker.require_below(index, size, axis))
}

fn allocation(checker: &mut Checker<'_, '_>) -> Result<()> {
    let (dynamic, ty) = (checker.operands("dynamicSizes")?, result_type(checker)?);
    let is_modest =
        ty.shape().iter().try_fold(1i64, |product, &size| product.checked_mul(size)).is_some_and(|it| it < 1 << 40);
    if dynamic.is_empty() && is_modest {
        return Ok(());
    }
    let sizes = checker.fill(ty.shape(), &dynamic)?;
    checker.count(&sizes).map(drop)
}

fn dimension(checker: &mut Checker<'_, '_>) -> Result<()> {
    let (source, index) = (checker.operand("source")?, checker.operand("index")?);
    let rank = checker.emitter.ty(source)?.dyn_cast::<MemRefType>().map(|it| it.shape().len() as i64);
    if checker.known(index).zip(rank).is_some_and(|(index, rank)| (0..rank).contains(&index)) {
        return Ok(());
    }
    let rank = checker.emitter.value(RankOp::build(checker.emitter.location, source))?;
    let holds = checker.compare(Predicate::Ult, index, rank)?;
    checker.require(holds, "asks for a dimension that the buffer does not have")
}

fn cast(checker: &mut Checker<'_, '_>) -> Result<()> {
    let (Ok(target), at) = (result_type(checker), checker.emitter.location) else { return Ok(()) };
    let (mut source, rank) = (checker.op()?.operand(0)?.id(), target.shape().len());
    if !checker.emitter.ty(source)?.isa::<MemRefType>() {
        let (found, wanted) = (checker.emitter.value(RankOp::build(at, source))?, checker.emitter.index(rank as i64)?);
        checker.require_equal(found, wanted, "is given a buffer of another rank")?;
        let (any, whole) = (vec![DYNAMIC; rank], checker.emitter.ty(source)?.cast::<BaseMemRefType>()?);
        let layout = StridedLayoutAttr::new(at.context(), DYNAMIC, &any);
        let ty = MemRefType::new(&any, whole.element_type(), Some(layout.into()), whole.memory_space())?;
        source = checker.emitter.value(CastOp::build(at, ty.into(), source))?;
    }
    let ty = checker.emitter.ty(source)?.cast::<MemRefType>()?;
    let (Ok(from), Ok(to)) = (ty.strides_and_offset(), target.strides_and_offset()) else { return Ok(()) };
    let numbers = |ty: MemRefType<'_>, (strides, offset): (Vec<i64>, i64)| [&[offset], ty.shape(), &strides].concat();
    let claims = numbers(ty, from).into_iter().zip(numbers(target, to)).enumerate();
    let claims: Few<_> = claims.filter(|&(_, (from, to))| from == DYNAMIC && to != DYNAMIC).collect();
    if claims.is_empty() {
        return Ok(());
    }
    let parts = checker.emitter.op(ExtractStridedMetadataOp::build(at, source))?;
    let parts = checker.emitter.results(parts)?;
    for (position, (_, wanted)) in claims {
        let mut holds = checker.compare_to(Predicate::Eq, parts[position + 1], wanted)?;
        if position > rank {
            let is_unused = checker.compare_to(Predicate::Sle, parts[position + 1 - rank], 1)?;
            holds = checker.either(holds, is_unused)?;
        }
        let what = if position == 0 {
            "offset"
        } else if position <= rank {
            "shape"
        } else {
            "layout"
        };
        checker.require(holds, format_args!("is given a buffer of another {what} than '{target}'"))?;
    }
    Ok(())
}

fn copy(checker: &mut Checker<'_, '_>) -> Result<()> {
    let (source, target) = (checker.operand("source")?, checker.operand("target")?);
    if !checker.emitter.types(&[source, target])?.iter().all(|ty| ty.isa::<MemRefType>()) {
        return Ok(());
    }
    let pairs = checker.sizes(source)?.into_iter().zip(checker.sizes(target)?);
    pairs.enumerate().try_for_each(|(axis, (from, to))| {
        checker.require_equal(from, to, format_args!("has buffers that differ in dimension {axis}"))
    })
}

fn subview(checker: &mut Checker<'_, '_>) -> Result<()> {
    let bounds = checker.sizes(checker.operand("source")?)?;
    let (offsets, sizes, strides) = (checker.mixed("offsets")?, checker.mixed("sizes")?, checker.mixed("strides")?);
    for (axis, (((bound, offset), size), stride)) in bounds.into_iter().zip(offsets).zip(sizes).zip(strides).enumerate()
    {
        let (is_empty, is_plain) =
            (checker.compare_to(Predicate::Eq, size, 0)?, checker.compare_to(Predicate::Sgt, size, 0)?);
        let starts = checker.compare(Predicate::Ult, offset, bound)?;
        let (span, offset, bound) = (span(checker, size, stride)?, checker.wide(offset)?, checker.wide(bound)?);
        let last = checker.add(offset, span)?;
        let ends = checker.compare(Predicate::Ult, last, bound)?;
        let holds = [starts, ends].into_iter().try_fold(is_plain, |all, next| checker.both(all, next))?;
        let holds = checker.either(is_empty, holds)?;
        checker.require_in_bounds(holds, axis)?;
    }
    Ok(())
}

/// The wide distance from the first of `size` elements to the last.
fn span(checker: &mut Checker<'_, '_>, size: ValueId, stride: ValueId) -> Result<ValueId> {
    let (size, stride, less) = (checker.wide(size)?, checker.wide(stride)?, checker.wide_number(-1)?);
    let steps = checker.add(size, less)?;
    checker.mul(steps, stride)
}

fn view(checker: &mut Checker<'_, '_>) -> Result<()> {
    let (ty, shift) = (result_type(checker)?, checker.operand("byte_shift")?);
    let Ok(item) = ferrule_ir::element_size(ty.element_type().element_or_self()) else { return Ok(()) };
    let lanes: i64 = ty.element_type().dyn_cast::<VectorType>().map_or(1, |it| it.shape().iter().product());
    let (sizes, bound) =
        (checker.fill(ty.shape(), &checker.operands("sizes")?)?, checker.sizes(checker.operand("source")?)?);
    let (count, item) = (checker.count(&sizes)?, checker.wide_number(item.next_power_of_two() as i64 * lanes)?);
    let (bytes, start, bound) = (checker.mul(count, item)?, checker.wide(shift)?, checker.wide(bound[0])?);
    let end = checker.add(start, bytes)?;
    let (starts, ends) = (checker.compare_to(Predicate::Sge, shift, 0)?, checker.compare(Predicate::Sle, end, bound)?);
    let holds = checker.both(starts, ends)?;
    checker.require_in_bounds(holds, 0)
}

/// Whether `buffer` is all of the memory that code may reach through it, with no gaps.
fn is_whole(buffer: Value<'_, '_>) -> bool {
    let is_origin = match buffer.defining_op() {
        Some(op) => [AllocOp::NAME, AllocaOp::NAME, GetGlobalOp::NAME].contains(&op.name().as_str()),
        None => buffer
            .parent_block()
            .filter(|it| it.is_entry())
            .and_then(|it| func::FuncOp::dyn_cast(it.parent_op()?))
            .is_some_and(|it| it.visibility() == Visibility::Public),
    };
    is_origin && buffer.ty().dyn_cast::<MemRefType>().is_some_and(|ty| ty.layout().is_none())
}

fn reinterpretation(checker: &mut Checker<'_, '_>) -> Result<()> {
    let (source, at) = (checker.operand("source")?, checker.emitter.location);
    if !is_whole(checker.emitter.ir.value(source)?) {
        return Ok(());
    }
    let (bounds, sizes, strides) = (checker.sizes(source)?, checker.mixed("sizes")?, checker.mixed("strides")?);
    let (bound, count, zero) = (checker.count(&bounds)?, checker.count(&sizes)?, checker.wide_number(0)?);
    let Some(&offset) = checker.mixed("offsets")?.first() else { return Ok(()) };
    let mut ends = [checker.wide(offset)?; 2];
    for (size, stride) in sizes.into_iter().zip(strides) {
        let span = span(checker, size, stride)?;
        let parts = [
            checker.emitter.value(arith::MinSIOp::build(at, span, zero))?,
            checker.emitter.value(arith::MaxSIOp::build(at, span, zero))?,
        ];
        ends = [checker.add(ends[0], parts[0])?, checker.add(ends[1], parts[1])?];
    }
    let (starts, ends) =
        (checker.compare(Predicate::Ult, ends[0], bound)?, checker.compare(Predicate::Ult, ends[1], bound)?);
    let (fits, is_empty) = (checker.both(starts, ends)?, checker.compare(Predicate::Eq, count, zero)?);
    let holds = checker.either(fits, is_empty)?;
    checker.require(holds, "reaches out of bounds of its source")
}

fn expansion(checker: &mut Checker<'_, '_>) -> Result<()> {
    let (bounds, mut sizes) = (checker.sizes(checker.operand("src")?)?, checker.mixed("output_shape")?.into_iter());
    let groups = checker.op()?.inherent_as::<ArrayAttr>("reassociation")?.items();
    for (axis, (bound, group)) in bounds.into_iter().zip(groups).enumerate() {
        let group: Few<_> = sizes.by_ref().take(group.cast::<ArrayAttr>()?.items().len()).collect();
        let (count, bound) = (checker.count(&group)?, checker.wide(bound)?);
        checker.require_equal(count, bound, format_args!("has sizes that do not divide up dimension {axis}"))?;
    }
    Ok(())
}

fn reshape(checker: &mut Checker<'_, '_>) -> Result<()> {
    let (source, result) = (checker.operand("source")?, checker.op()?.result(0)?.id());
    let Some(next) = checker.op()?.next().map(|it| it.id()) else { return Ok(()) };
    if !checker.emitter.types(&[source, result])?.iter().all(|ty| ty.isa::<MemRefType>()) {
        return Ok(());
    }
    checker.emitter.position = Position::Before(next);
    let (from, to) = (checker.sizes(source)?, checker.sizes(result)?);
    let (from, to) = (checker.count(&from)?, checker.count(&to)?);
    checker.require_equal(from, to, "changes the number of elements")
}

fn alignment(checker: &mut Checker<'_, '_>) -> Result<()> {
    let (buffer, at) = (checker.operand("memref")?, checker.emitter.location);
    let bytes = checker.op()?.inherent_as::<IntegerAttr>("alignment")?.to_i64().unwrap_or(1);
    let (address, low_bits) =
        (checker.emitter.value(ExtractAlignedPointerAsIndexOp::build(at, buffer))?, checker.emitter.index(bytes - 1)?);
    let excess = checker.both(address, low_bits)?;
    let holds = checker.compare_to(Predicate::Eq, excess, 0)?;
    checker.require(holds, format_args!("is given a buffer that is not aligned to {bytes} bytes"))
}
