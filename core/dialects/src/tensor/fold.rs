//! Folds of the ops that make, read and reshape tensors.

use ferrule_ir::dialect::{Folded, Hooks};
use ferrule_ir::{Attribute, DYNAMIC, DenseElementsAttr, Op, Result, ShapedType, Type, Value, Values};

use crate::ops::tensor::{
    DimOp, ExtractOp, ExtractSliceOp, FromElementsOp, InsertOp, InsertSliceOp, ReshapeOp, SplatOp,
};
use crate::shared::constants::{Constants, Fold};
use crate::shared::regrouping_folds::regrouped_source;
use crate::shared::rewriting::{defined_by, input_of, matched, pair};
use crate::shared::shaped_folds::{shape_of, skip_casts};
use crate::shared::slice_folds::is_whole;
use crate::shared::{constant_index, integers};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    let folds: [(&str, Fold); 11] = [
        ("fold_from_elements", |op, constants| Ok(dense(op.result(0)?.ty(), constants).into())),
        ("fold_splat", |op, constants| Ok(dense(op.result(0)?.ty(), constants.get(..1).unwrap_or_default()).into())),
        ("fold_extract", extract),
        ("fold_insert", insert),
        ("fold_extract_slice", extract_slice),
        ("fold_insert_slice", insert_slice),
        ("fold_gather", |op, constants| Ok(resized_splat(first(constants), op.result(0)?.ty()).into())),
        ("fold_concat", concat),
        ("fold_pad", pad),
        ("fold_reshape", reshape),
        ("fold_regrouping", |op, constants| {
            let constant = reshaped(first(constants), op.result(0)?.ty());
            Ok(constant.map_or_else(|| regrouped_source(op).into(), Into::into))
        }),
    ];
    for (name, fold) in folds {
        hooks.fold(name, fold);
    }
}

fn first<'c>(constants: Constants<'_, 'c>) -> Option<DenseElementsAttr<'c>> {
    (*constants.first()?)?.dyn_cast()
}

fn dense<'c>(ty: Type<'c>, elements: Constants<'_, 'c>) -> Option<Attribute<'c>> {
    let is_element = |it: &Attribute<'c>| it.value_type() == Some(ty.element_or_self());
    let elements: Vec<_> = elements.iter().map(|it| it.filter(is_element)).collect::<Option<_>>()?;
    DenseElementsAttr::from_attributes(ty, &elements).ok().map(Into::into)
}

/// The same elements as another type, which must be static.
fn reshaped<'c>(constant: Option<DenseElementsAttr<'c>>, ty: Type<'c>) -> Option<Attribute<'c>> {
    let constant = constant.filter(|it| it.ty().element_type() == ty.element_or_self())?;
    DenseElementsAttr::from_bytes(ty, &constant.shared_bytes()).ok().map(Into::into)
}

fn resized_splat<'c>(constant: Option<DenseElementsAttr<'c>>, ty: Type<'c>) -> Option<Attribute<'c>> {
    reshaped(constant.filter(|it| it.is_splat()), ty)
}

/// The row-major position that constant indices name, if it is inside `shape`.
fn position(shape: &[i64], indices: Values<'_, '_>) -> Option<u64> {
    shape.iter().zip(indices).try_fold(0u64, |position, (&size, index)| {
        let index = constant_index(index).filter(|index| (0..size).contains(index))?;
        position.checked_mul(size as u64)?.checked_add(index as u64)
    })
}

fn extract<'c>(op: Op<'_, 'c>, constants: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let (tensor, indices) = (op.operand(0)?, op.operands().slice(1..usize::MAX));
    let shape = matched!(shape_of(tensor));
    let is_outside = |(&size, index)| constant_index(index).is_some_and(|it| it < 0 || size != DYNAMIC && it >= size);
    if shape.iter().zip(indices.clone()).any(is_outside) {
        return Ok(Folded::Nothing);
    }
    let position = position(shape, indices.clone());
    if let Some(constant) = first(constants) {
        return Ok(constant.splat_value().or_else(|| constant.element(position?).ok()).into());
    }
    let listed = || defined_by(tensor, FromElementsOp::NAME)?.operands().get(position?.try_into().ok()?);
    let inserted = || {
        let insert = defined_by(tensor, InsertOp::NAME).filter(|it| it.operands().skip(2).eq(indices.clone()))?;
        insert.operands().next()
    };
    let element = input_of(tensor, SplatOp::NAME).or_else(listed).or_else(inserted);
    Ok(element.map_or_else(|| skip_casts(op, 0), |element| element.id().into()))
}

/// Inserting what is there already.
fn insert<'c>(op: Op<'_, 'c>, constants: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let (scalar, target) = (op.operand(0)?, op.operand(1)?);
    let repeats =
        constants[0].is_some() && first(&constants[1..]).and_then(DenseElementsAttr::splat_value) == constants[0];
    let is_same_place = |read: Op<'_, 'c>| read.operands().ids().eq(op.operands().ids().skip(1));
    Ok((repeats || defined_by(scalar, ExtractOp::NAME).is_some_and(is_same_place)).then(|| target.id()).into())
}

fn is_same_slice<'i, 'c>(a: Op<'i, 'c>, b: Op<'i, 'c>) -> bool {
    let lists = |op: Op<'i, 'c>| op.operands().skip(op.operand_range("offsets").map_or(0, |range| range.start));
    a != b
        && ["static_offsets", "static_sizes", "static_strides"].iter().all(|&it| a.inherent(it) == b.inherent(it))
        && lists(a).eq(lists(b))
}

fn extract_slice<'c>(op: Op<'_, 'c>, constants: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let (source, ty) = (op.operand(0)?, op.result(0)?.ty());
    if let Some(splat) = resized_splat(first(constants), ty) {
        return Ok(splat.into());
    }
    let inserted = defined_by(source, InsertSliceOp::NAME).filter(|&it| is_same_slice(it, op));
    let whole = is_whole(op, matched!(shape_of(source)))?.then_some(source);
    Ok(whole.or_else(|| inserted?.operands().next()).filter(|it| it.ty() == ty).map(Value::id).into())
}

fn insert_slice<'c>(op: Op<'_, 'c>, _: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let (source, target) = (op.operand(0)?, op.operand(1)?);
    if source.ty() == target.ty() && is_whole(op, matched!(shape_of(target)))? {
        return Ok(source.id().into());
    }
    let extracted = defined_by(source, ExtractSliceOp::NAME).filter(|&it| is_same_slice(it, op));
    if extracted.and_then(|it| it.operands().next()) == Some(target) || integers(op, "static_sizes")?.contains(&0) {
        return Ok(target.id().into());
    }
    let overwritten = matched!(defined_by(target, InsertSliceOp::NAME).filter(|&it| is_same_slice(it, op)));
    let mut operands: Vec<_> = op.operands().ids().collect();
    operands[1] = overwritten.operand(1)?.id();
    Ok(Folded::Operands(operands))
}

fn unchanged<'c>(op: Op<'_, 'c>, does_nothing: bool) -> Result<Folded<'c>> {
    let source = op.operand(0)?;
    Ok((does_nothing && source.ty() == op.result(0)?.ty()).then(|| source.id()).into())
}

fn concat<'c>(op: Op<'_, 'c>, _: Constants<'_, 'c>) -> Result<Folded<'c>> {
    unchanged(op, op.operands().len() == 1)
}

fn is_static(value: Value<'_, '_>) -> bool {
    value.ty().dyn_cast().is_some_and(ShapedType::has_static_shape)
}

fn pad<'c>(op: Op<'_, 'c>, _: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let numbers = integers(op, "static_low")?.iter().chain(integers(op, "static_high")?);
    let mut amounts =
        numbers.filter(|&&it| it != DYNAMIC).map(|&it| Some(it)).chain(op.operands().skip(1).map(constant_index));
    // A negative amount on one side would shift the elements and keep the shape.
    let keeps_shape = is_static(op.operand(0)?) && amounts.clone().flatten().all(|amount| amount == 0);
    unchanged(op, op.inherent("nofold").is_none() && (keeps_shape || amounts.all(|amount| amount == Some(0))))
}

/// Whether the elements of `sizes` can only be the dimensions of `tensor`.
fn lists_shape_of<'i, 'c>(sizes: Value<'i, 'c>, tensor: Value<'i, 'c>) -> bool {
    let is_dimension =
        |(axis, (size, &stated)): (usize, (Value<'i, 'c>, &i64))| match defined_by(size, DimOp::NAME).and_then(pair) {
            Some((of, index)) => of == tensor && constant_index(index) == Some(axis as i64),
            None => stated != DYNAMIC && constant_index(size) == Some(stated),
        };
    shape_of(tensor).is_some_and(|shape| {
        let list = defined_by(sizes, FromElementsOp::NAME);
        shape.len() <= 1 || list.is_some_and(|list| list.operands().zip(shape).enumerate().all(is_dimension))
    })
}

fn reshape<'c>(op: Op<'_, 'c>, constants: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let source = op.operand(0)?;
    if let Some(constant) = reshaped(first(constants), op.result(0)?.ty()) {
        return Ok(constant.into());
    }
    match input_of(source, ReshapeOp::NAME) {
        Some(original) => Ok(Folded::Operands(vec![original.id(), op.operand(1)?.id()])),
        None => unchanged(op, is_static(source) || lists_shape_of(op.operand(1)?, source)),
    }
}
