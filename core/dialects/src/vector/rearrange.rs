//! The types of the ops that make vectors and move their elements.

use ferrule_ir::dialect::{Hooks, Inference};
use ferrule_ir::{DYNAMIC, DenseArrayAttr, Error, Op, Result, Type, VectorType};

use super::layout::POISON;
use super::shape::{Extent, count, extents, number, numbers, scalar, sizes, vector_of, vector_or_scalar, verify_type};
use crate::shared::constants::width_of;
use crate::shared::lists::MixedList;
use crate::shared::shapes::verify_same_elements;
use crate::shared::{Few, integers, require};

/// The most results of `vector.to_elements`, whose number a short text can make huge.
const MOST_RESULTS: i64 = 1 << 20;

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .verify("verify_broadcast", verify_broadcast)
        .verify("verify_from_elements", verify_from_elements)
        .verify("verify_extract", verify_extract)
        .verify("verify_insert", verify_insert)
        .verify("verify_extract_strided_slice", verify_extract_strided_slice)
        .verify("verify_insert_strided_slice", verify_insert_strided_slice)
        .verify("verify_run", verify_run)
        .verify("verify_shuffle", verify_shuffle)
        .verify("verify_shape_cast", verify_shape_cast)
        .verify("verify_transpose", verify_transpose)
        .verify("verify_bitcast", verify_bitcast)
        .infer("infer_to_elements", infer_to_elements)
        .infer("infer_extract", |op| Ok(vec![part_type(op.type_of("source")?, length(op, "static_position")?)?]))
        .infer("infer_shuffle", |op| Ok(vec![shuffled(op.type_of("v1")?, length(op, "mask")?)?]))
        .derive("doubled", |ty| with_last(ty, |size| size.checked_mul(2)))
        .derive("halved", |ty| with_last(ty, |size| (size % 2 == 0).then_some(size / 2)));
}

fn length(op: &Inference<'_, '_>, name: &str) -> Result<usize> {
    let array = op.inherent(name).and_then(|it| it.dyn_cast::<DenseArrayAttr>());
    array.map(DenseArrayAttr::len).ok_or_else(|| Error::invalid(format!("attribute '{name}' must be a dense array")))
}

fn with_last(ty: Type<'_>, change: fn(i64) -> Option<i64>) -> Result<Type<'_>> {
    let mut extents = extents(ty);
    let last = extents.pop().unwrap_or(Extent::ONE);
    let size = change(last.size).ok_or_else(|| Error::invalid(format!("'{ty}' has an odd or huge last dimension")))?;
    extents.push(Extent { size, ..last });
    vector_of(&extents, scalar(ty))
}

/// The type of what is at a position of `depth` coordinates.
fn part_type(whole: Type<'_>, depth: usize) -> Result<Type<'_>> {
    vector_or_scalar(extents(whole).get(depth..).unwrap_or_default(), scalar(whole))
}

fn shuffled(source: Type<'_>, length: usize) -> Result<Type<'_>> {
    let shape: Few<_> = [Extent::fixed(length as i64)].into_iter().chain(extents(source).into_iter().skip(1)).collect();
    vector_of(&shape, scalar(source))
}

fn infer_to_elements<'c>(op: &Inference<'_, 'c>) -> Result<Vec<Type<'c>>> {
    let source = op.type_of("source")?;
    match count(sizes(source)) {
        count @ ..=MOST_RESULTS => Ok(vec![scalar(source); count as usize]),
        _ => Err(Error::invalid(format!("'{source}' has more than {MOST_RESULTS} elements"))),
    }
}

fn source_and_result<'c>(op: Op<'_, 'c>) -> Result<(Type<'c>, Type<'c>)> {
    Ok((op.operand(0)?.ty(), op.result(0)?.ty()))
}

fn verify_broadcast(op: Op<'_, '_>) -> Result<()> {
    let (source, result) = source_and_result(op)?;
    verify_type(op, "the source's elements", scalar(source), scalar(result))?;
    let (from, to) = (extents(source), extents(result));
    require!(op, from.len() <= to.len(), "source rank higher than destination rank");
    for (&from, &to) in from.iter().rev().zip(to.iter().rev()) {
        require!(op, from == to || from == Extent::ONE, "dimension mismatch ({from} vs. {to})");
    }
    Ok(())
}

fn verify_from_elements(op: Op<'_, '_>) -> Result<()> {
    let result = op.result(0)?.ty();
    let (wanted, found) = (count(sizes(result)), op.operands().len());
    require!(op, wanted == found as i64, "expected {wanted} elements, but got {found}");
    op.operands().types().try_for_each(|ty| verify_type(op, "each element", ty, scalar(result)))
}

/// Checks the position in `whole`, and returns the type of what is there.
fn verify_position<'c>(op: Op<'_, 'c>, whole: Type<'c>) -> Result<Type<'c>> {
    let (position, shape) =
        (MixedList::of(op, "dynamic_position", "static_position", "position")?.numbers, sizes(whole));
    require!(op, position.len() <= shape.len(), "expected a position of rank no greater than that of '{whole}'");
    for (axis, (&at, &size)) in position.iter().zip(shape).enumerate() {
        let is_valid = at == DYNAMIC || (POISON..size).contains(&at);
        require!(op, is_valid, "expected coordinate #{axis} to be below {size}, and not negative but for poison (-1)");
    }
    part_type(whole, position.len())
}

fn verify_extract(op: Op<'_, '_>) -> Result<()> {
    let (source, result) = source_and_result(op)?;
    let part = verify_position(op, source)?;
    // One element may be given as a scalar or as a vector.
    let plain = |ty| if sizes(ty) == [1] && !super::shape::is_scalable(ty) { scalar(ty) } else { ty };
    if plain(part) == plain(result) { Ok(()) } else { verify_type(op, "the result", result, part) }
}

fn verify_insert(op: Op<'_, '_>) -> Result<()> {
    let (value, whole) = source_and_result(op)?;
    verify_type(op, "the inserted value", value, verify_position(op, whole)?)
}

/// Checks that a block with unit strides lies inside `whole`.
fn verify_block(op: Op<'_, '_>, offsets: &[i64], block: &[Extent], whole: &[Extent]) -> Result<()> {
    require!(op, numbers(op, "strides")?.iter().all(|&stride| stride == 1), "expected all strides to be 1");
    for (axis, ((&offset, part), whole)) in offsets.iter().zip(block).zip(whole).enumerate() {
        let fits = offset >= 0 && part.size >= 1 && part.size <= whole.size - offset;
        require!(
            op,
            fits,
            "expected {part} elements from offset {offset} to fit in dimension {axis}, which has {whole}"
        );
    }
    Ok(())
}

fn verify_scalable_is_whole(op: Op<'_, '_>, block: &[Extent], whole: &[Extent]) -> Result<()> {
    for (part, whole) in block.iter().rev().zip(whole.iter().rev()) {
        let is_fixed = !part.is_scalable && !whole.is_scalable;
        require!(op, is_fixed || part == whole, "expected a scalable dimension to be whole ({part} vs. {whole})");
    }
    Ok(())
}

fn verify_extract_strided_slice(op: Op<'_, '_>) -> Result<()> {
    let (source, result) = source_and_result(op)?;
    let (offsets, sizes, whole) = (numbers(op, "offsets")?, numbers(op, "sizes")?, extents(source));
    let agree = offsets.len() == sizes.len() && sizes.len() == numbers(op, "strides")?.len();
    require!(op, agree, "expected offsets, sizes and strides attributes of same size");
    require!(op, offsets.len() <= whole.len(), "expected no more offsets than the vector has dimensions");
    let mut block = whole.clone();
    block.iter_mut().zip(sizes).for_each(|(extent, size)| extent.size = size);
    verify_block(op, &offsets, &block, &whole)?;
    verify_scalable_is_whole(op, &block, &whole)?;
    verify_type(op, "the result", result, vector_of(&block, scalar(source))?)
}

fn verify_insert_strided_slice(op: Op<'_, '_>) -> Result<()> {
    verify_same_elements(op)?;
    let (source, result) = source_and_result(op)?;
    let (offsets, mut block, whole) = (numbers(op, "offsets")?, extents(source), extents(result));
    require!(op, offsets.len() == whole.len(), "expected an offset for each dimension of the destination");
    require!(op, numbers(op, "strides")?.len() == block.len(), "expected a stride for each dimension of the source");
    require!(op, block.len() <= whole.len(), "expected source rank to be no greater than destination rank");
    verify_scalable_is_whole(op, &block, &whole)?;
    block.insert_many(0, std::iter::repeat_n(Extent::ONE, whole.len() - block.len()));
    verify_block(op, &offsets, &block, &whole)
}

fn verify_run(op: Op<'_, '_>) -> Result<()> {
    let run = if op.operands().len() == 1 { op.result(0)? } else { op.operand(0)? };
    let length = count(sizes(run.ty()));
    require!(op, number(op, "pos")? % length == 0, "expected the position to be a multiple of {length}");
    Ok(())
}

fn verify_shuffle(op: Op<'_, '_>) -> Result<()> {
    let (first, result) = source_and_result(op)?;
    let (shapes, mask) = ([sizes(first), sizes(op.operand(1)?.ty())], integers(op, "mask")?);
    require!(op, shapes[0].get(1..) == shapes[1].get(1..), "expected operands that differ only in their first size");
    require!(op, !mask.is_empty(), "invalid mask length");
    let total = shapes.iter().fold(0i64, |total, shape| total.saturating_add(*shape.first().unwrap_or(&1)));
    for (index, picked) in mask.iter().enumerate() {
        require!(op, (POISON..total).contains(picked), "mask index #{} out of range", index + 1);
    }
    verify_type(op, "the result", result, shuffled(first, mask.len())?)
}

fn verify_shape_cast(op: Op<'_, '_>) -> Result<()> {
    let (source, result) = source_and_result(op)?;
    let (from, to) = (count(sizes(source)), count(sizes(result)));
    require!(op, from == to, "has different number of elements at source ({from}) and result ({to})");
    let [from, to] = [source, result].map(|ty| extents(ty).iter().filter(|it| it.is_scalable).count());
    require!(op, from == to, "has different number of scalable dims at source ({from}) and result ({to})");
    Ok(())
}

fn verify_transpose(op: Op<'_, '_>) -> Result<()> {
    let (source, result) = source_and_result(op)?;
    let (order, from) = (integers(op, "permutation")?, extents(source));
    let mut sorted = Few::from_slice(order);
    sorted.sort_unstable();
    require!(op, sorted.into_iter().eq(0..from.len() as i64), "expected a permutation of {} dimensions", from.len());
    let to: Few<_> = order.iter().map(|&axis| from[axis as usize]).collect();
    verify_type(op, "the result", result, vector_of(&to, scalar(source))?)
}

fn verify_bitcast(op: Op<'_, '_>) -> Result<()> {
    let (source, result) = source_and_result(op)?;
    let [from, to] = [source, result].map(|ty| ty.dyn_cast().map_or(&[][..], VectorType::shape).split_last());
    require!(op, from.map(|it| it.1) == to.map(|it| it.1), "expected shapes that differ only in their last size");
    let bits =
        |ty, shape: Option<(&i64, _)>| Some(i128::from(width_of(ty)?) * i128::from(*shape.map_or(&1, |it| it.0)));
    if let Some((from, to)) = bits(source, from).zip(bits(result, to)) {
        require!(op, from == to, "expected last dimensions of equally many bits, but got {from} and {to}");
    }
    Ok(())
}
