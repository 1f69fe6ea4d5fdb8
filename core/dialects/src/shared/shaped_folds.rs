//! Folds and patterns that tensors and memrefs share.

use ferrule_ir::dialect::{Folded, Hooks};
use ferrule_ir::{
    Attribute, DYNAMIC, DenseArrayAttr, IntegerAttr, Ir, MemRefType, Op, OpId, RankedTensorType, Result, ShapedType,
    Type, Value, ValueId,
};

use super::constants::Constants;
use super::rewriting::{compute, defined_by, matched, remake, replace};
use super::shapes::{are_compatible, dynamic_count};
use super::{Few, SEGMENTS, constant_index, integers};

pub(crate) fn add_hooks(hooks: &mut Hooks) {
    hooks.fold("fold_dim", fold_dim).fold("fold_rank", fold_rank).fold("fold_cast", fold_cast);
    hooks.canonicalize("merge_casts", merge_casts).canonicalize("make_sizes_static", make_sizes_static);
    hooks.canonicalize("merge_collapses", super::regrouping_folds::merge_collapses);
}

/// The dimensions of a value that has a rank.
pub(crate) fn shape_of<'c>(value: Value<'_, 'c>) -> Option<&'c [i64]> {
    value.ty().dyn_cast::<ShapedType>()?.shape()
}

/// A tensor or memref type like `ty`, with another shape.
pub(crate) fn with_shape<'c>(ty: Type<'c>, shape: &[i64]) -> Option<Type<'c>> {
    match ty.dyn_cast::<MemRefType>() {
        Some(it) => MemRefType::new(shape, it.element_type(), it.layout(), it.memory_space()).ok().map(Into::into),
        None => {
            let it = ty.dyn_cast::<RankedTensorType>()?;
            RankedTensorType::new(shape, it.element_type(), it.encoding()).ok().map(Into::into)
        }
    }
}

ferrule_ir::interface! {
    /// An op that is given the dynamic sizes of its result.
    pub(crate) trait GivenSizes: "shaped.given_sizes" on Op {
        /// Where those operands start and end, if there is one for each dynamic size of the result's type.
        fn sizes(&self, op: Op<'_, '_>) -> Result<Option<(usize, usize)>>;
    }
}

/// A group of operands, and perhaps the attribute that mixes them with static sizes.
pub(crate) struct SizesIn(pub &'static str, pub Option<&'static str>);

impl SizesIn {
    pub fn attach(self, hooks: &mut Hooks, op: &str) {
        hooks.attach::<dyn GivenSizes>(op, std::sync::Arc::new(self));
    }
}

impl GivenSizes for SizesIn {
    fn sizes(&self, op: Op<'_, '_>) -> Result<Option<(usize, usize)>> {
        // The op may know more than its type says.
        if let Some(numbers) = self.1
            && Some(dynamic_count(integers(op, numbers)?)) != shape_of(op.result(0)?).map(dynamic_count)
        {
            return Ok(None);
        }
        op.operand_range(self.0).map(|range| Some((range.start, range.end)))
    }
}

/// The op that casts a value of this type to one that is more or less precise.
fn cast_name(ty: Type<'_>) -> &'static str {
    match ty {
        #[cfg(feature = "tensor")]
        _ if ty.isa::<ferrule_ir::TensorType>() => crate::ops::tensor::CastOp::NAME,
        #[cfg(feature = "memref")]
        _ if ty.isa::<ferrule_ir::BaseMemRefType>() => crate::ops::memref::CastOp::NAME,
        _ => crate::ops::builtin::UnrealizedConversionCastOp::NAME,
    }
}

/// `value` as a `ty`, through a cast before `at` if that is another type.
pub(crate) fn cast<'c>(ir: &mut Ir<'c>, at: OpId, value: ValueId, ty: Type<'c>) -> Result<ValueId> {
    if ir.value(value)?.ty() == ty { Ok(value) } else { compute(ir, at, cast_name(ty), &[value], ty) }
}

/// Replaces an op with the result of another, which may have a more precise type.
pub(crate) fn replace_with_refined(ir: &mut Ir<'_>, op: OpId, refined: OpId) -> Result<bool> {
    let (value, ty) = (ir.op(refined)?.result(0)?.id(), ir.op(op)?.result(0)?.ty());
    let value = cast(ir, op, value, ty)?;
    replace(ir, op, &[value])
}

/// Whether all that the type `vague` says of a value, `precise` says too.
pub(crate) fn implies<'c>(precise: Type<'c>, vague: Type<'c>) -> bool {
    let covers = |a: &[i64], b: &[i64]| a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a == b || *b == DYNAMIC);
    let shapes = precise.dyn_cast().and_then(ShapedType::shape).zip(vague.dyn_cast().map(ShapedType::shape));
    let layouts_agree = || match (precise.dyn_cast::<MemRefType>(), vague.dyn_cast::<MemRefType>()) {
        (Some(a), Some(b)) if a.layout() != b.layout() => match (a.strides_and_offset(), b.strides_and_offset()) {
            (Ok(a), Ok(b)) => covers(&a.0, &b.0) && covers(&[a.1], &[b.1]),
            _ => false,
        },
        _ => true,
    };
    let encoding = |ty: Type<'c>| ty.dyn_cast().and_then(RankedTensorType::encoding);
    shapes.is_some_and(|(a, b)| b.is_none_or(|b| covers(a, b)))
        && encoding(precise) == encoding(vague)
        && layouts_agree()
}

/// What `value` was before a cast that only forgot things about it.
pub(crate) fn before_cast<'i, 'c>(value: Value<'i, 'c>) -> Option<Value<'i, 'c>> {
    let source = defined_by(value, cast_name(value.ty()))?.operands().next()?;
    (source != value && implies(source.ty(), value.ty())).then_some(source)
}

/// Folds an op that takes a more precise type just as well, by skipping such casts of its operands.
pub(crate) fn skip_casts<'c>(op: Op<'_, 'c>, fixed: usize) -> Folded<'c> {
    let better = |(index, value): (usize, Value<'_, 'c>)| {
        Some(value).filter(|it| index >= fixed && it.ty().isa::<ShapedType>()).and_then(before_cast).map(Value::id)
    };
    if op.operands().enumerate().all(|operand| better(operand).is_none()) {
        return Folded::Nothing;
    }
    Folded::Operands(op.operands().enumerate().map(|operand| better(operand).unwrap_or(operand.1.id())).collect())
}

fn index<'c>(op: Op<'_, 'c>, value: i64) -> Folded<'c> {
    Attribute::from(IntegerAttr::index(op.context(), value)).into()
}

fn fold_rank<'c>(op: Op<'_, 'c>, _: Constants<'_, 'c>) -> Result<Folded<'c>> {
    Ok(shape_of(op.operand(0)?).map_or_else(|| skip_casts(op, 0), |shape| index(op, shape.len() as i64)))
}

fn fold_dim<'c>(op: Op<'_, 'c>, _: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let (source, axis) = (op.operand(0)?, op.operand(1)?);
    if before_cast(source).and_then(shape_of).is_some_and(<[_]>::is_empty) {
        return Ok(Folded::Nothing);
    }
    let definer = source.defining_op();
    let updates = |op: &Op<'_, 'c>| {
        op.definition().is_some_and(|it| it.implements("linalg.structured") || it.implements("destination_style"))
    };
    let updated =
        definer.filter(updates).and_then(|it| it.operands().rev().nth(it.results().len() - 1 - source.number()));
    if let Some(updated) = updated.filter(|it| it.ty() == source.ty()) {
        return Ok(Folded::Operands(vec![updated.id(), axis.id()]));
    }
    let known = constant_index(axis).and_then(|axis| usize::try_from(axis).ok()).zip(shape_of(source));
    let Some((axis, shape)) = known.filter(|(axis, shape)| *axis < shape.len()) else { return Ok(skip_casts(op, 0)) };
    if shape[axis] != DYNAMIC {
        return Ok(index(op, shape[axis]));
    }
    let definer = matched!(definer);
    let Some(given) = definer.implementation::<dyn GivenSizes>() else { return Ok(skip_casts(op, 0)) };
    let (start, end) = matched!(given.sizes(definer)?);
    Ok(definer.operands().take(end).nth(start + dynamic_count(&shape[..axis])).map(Value::id).into())
}

fn fold_cast<'c>(op: Op<'_, 'c>, _: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let ty = op.result(0)?.ty();
    Ok(before_cast(op.operand(0)?).filter(|source| source.ty() == ty).map(Value::id).into())
}

/// Of two casts, the first is not needed if it checks nothing that the second does not.
fn merge_casts(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let (middle, to) = (op.operand(0)?, op.result(0)?.ty());
    let source = matched!(defined_by(middle, op.name().as_str()).filter(|&inner| inner != op)).operand(0)?;
    let from = source.ty();
    let is_valid = match from.dyn_cast::<RankedTensorType>().zip(to.dyn_cast::<RankedTensorType>()) {
        Some((a, b)) => are_compatible(**a, **b) && a.encoding() == b.encoding(),
        None => implies(from, to) || implies(to, from),
    };
    if !is_valid || !implies(from, middle.ty()) && !implies(to, middle.ty()) {
        return Ok(false);
    }
    ir.set_operand(id, 0, source.id()).map(|()| true)
}

/// `numbers`, with each dynamic one whose operand is a constant of at least `least` filled in, and
/// the operands that are left.
pub(crate) fn fill_in<'i, 'c: 'i>(
    numbers: &[i64],
    mut operands: impl Iterator<Item = Value<'i, 'c>>,
    least: i64,
) -> (Few<i64>, Few<ValueId>) {
    let mut left = Few::new();
    let fill = |&number: &i64| {
        let Some(operand) = (number == DYNAMIC).then(|| operands.next()).flatten() else { return number };
        constant_index(operand).filter(|&known| known >= least).unwrap_or_else(|| {
            left.push(operand.id());
            DYNAMIC
        })
    };
    (numbers.iter().map(fill).collect(), left)
}

/// A size of a new tensor or buffer that is a constant goes into its type.
fn make_sizes_static(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let (start, end) = matched!(matched!(op.implementation::<dyn GivenSizes>()).sizes(op)?);
    let (range, result) = (start..end, op.result(0)?);
    let (shape, sizes) = fill_in(matched!(shape_of(result)), op.operands().slice(range.clone()), 0);
    let count = shape.iter().filter(|&&size| size != DYNAMIC).try_fold(1i64, |count, &size| count.checked_mul(size));
    if sizes.len() == range.len() || count.is_none() {
        return Ok(false);
    }
    let (ty, after) = (matched!(with_shape(result.ty(), &shape)), op.operands().len() - range.end);
    let operands = op.operands().ids();
    let operands: Few<_> =
        operands.clone().take(range.start).chain(sizes.iter().copied()).chain(operands.skip(range.end)).collect();
    let has_segments = op.attribute(SEGMENTS).is_some();
    let refined = remake(ir, id, &operands, &[ty])?;
    if has_segments {
        set_segments(ir, refined, &[sizes.len(), after])?;
    }
    replace_with_refined(ir, id, refined)
}

pub(crate) fn set_array<'c>(ir: &mut Ir<'c>, op: OpId, name: &str, array: DenseArrayAttr<'c>) -> Result<()> {
    ir.set_attribute(op, ferrule_ir::Identifier::new(ir.context(), name)?, array)
}

/// Sets how many operands each group of an op has.
pub(crate) fn set_segments(ir: &mut Ir<'_>, op: OpId, sizes: &[usize]) -> Result<()> {
    let sizes: Few<_> = sizes.iter().map(|&size| size as i32).collect();
    set_array(ir, op, SEGMENTS, DenseArrayAttr::i32(ir.context(), &sizes))
}
