//! Patterns that make tensors' types more precise, and skip tensors that need not be made.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::{Ir, Mapping, OpId, Position, Result, ShapedType, Value};

use crate::ops::tensor::{
    BitcastOp, CastOp, CollapseShapeOp, EmptyOp, ExpandShapeOp, FromElementsOp, GenerateOp, InsertOp, InsertSliceOp,
    SplatOp,
};
use crate::shared::rewriting::{Rewrite, body, defined_by, input_of, matched, replace, replace_with, select, splice};
use crate::shared::shaped_folds::{cast, replace_with_refined, shape_of, with_shape};
use crate::shared::slice_folds::{StaticSlice, kept_axes};
use crate::shared::{Few, integers};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    let patterns: [(&str, Rewrite); 6] = [
        ("measure_original", measure_original),
        ("make_slice_static", make_slice_static),
        ("remake_uniform", remake_uniform),
        ("extract_generated", extract_generated),
        ("merge_bitcasts", merge_bitcasts),
        ("cast_only_input", cast_only_input),
    ];
    for (name, pattern) in patterns {
        hooks.canonicalize(name, pattern);
    }
}

/// The tensor of which `value` is an updated copy, with the same sizes.
fn destination<'i, 'c>(value: Value<'i, 'c>) -> Option<Value<'i, 'c>> {
    defined_by(value, InsertOp::NAME).or_else(|| defined_by(value, InsertSliceOp::NAME))?.operands().get(1)
}

/// The size of an updated tensor is that of the one that the updates began with. All that ask for
/// it are answered at once, or each would walk the whole chain.
fn measure_original(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    // In a graph region the chain may be a cycle.
    let chain = std::iter::successors(Some(op.operand(0)?), |&it| destination(it)).take(ir.op_count());
    let (first, original) = matched!(chain.filter_map(|it| Some((it, destination(it)?))).last());
    if destination(original).is_some() {
        return Ok(false);
    }
    let (mut pending, mut askers) = (vec![first], Vec::new());
    while let Some(tensor) = pending.pop() {
        let mut users: Few<_> = tensor.users().collect();
        users.sort_unstable_by_key(|user| user.id());
        users.dedup();
        for user in users {
            askers.extend((user.name() == op.name()).then(|| user.id()));
            pending.extend(user.results().filter(|&result| destination(result) == Some(tensor)));
        }
    }
    let original = original.id();
    askers.into_iter().try_for_each(|asker| ir.set_operand(asker, 0, original)).map(|()| true)
}

/// The constant offsets, sizes and strides of a slice go into its attributes and its type.
fn make_slice_static(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let inserts = InsertSliceOp::dyn_cast(op).is_some();
    let (whole, part) = if inserts { (op.operand(1)?, op.operand(0)?) } else { (op.operand(0)?, op.result(0)?) };
    let slice = matched!(StaticSlice::of(op, matched!(shape_of(whole)))?);
    let kept = kept_axes(integers(op, "static_sizes")?, matched!(shape_of(part)));
    let ty = matched!(with_shape(part.ty(), &select(slice.lists[1].iter().copied(), &kept)));
    let (whole, whole_type, part) = (whole.id(), whole.ty(), part.id());
    let refined = if inserts {
        let part = cast(ir, id, part, ty)?;
        slice.remake(ir, id, &[part, whole], &[whole_type])?
    } else {
        slice.remake(ir, id, &[whole], &[ty])?
    };
    replace_with_refined(ir, id, refined)
}

/// A static reshape, slice or cast of a tensor that is empty or a splat is another such tensor.
fn remake_uniform(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let source = op.operand(0)?;
    if !op.result(0)?.ty().dyn_cast().is_some_and(ShapedType::has_static_shape) {
        return Ok(false);
    }
    let keeps_elements = matches!(op.name().as_str(), ExpandShapeOp::NAME | CollapseShapeOp::NAME);
    if let Some(element) = input_of(source, SplatOp::NAME) {
        replace_with(ir, id, SplatOp::NAME, &[element.id()], &[])
    } else if let Some(list) = defined_by(source, FromElementsOp::NAME).filter(|_| keeps_elements) {
        replace_with(ir, id, FromElementsOp::NAME, &list.operands().ids().collect::<Few<_>>(), &[])
    } else {
        Ok(defined_by(source, EmptyOp::NAME).is_some() && replace_with(ir, id, EmptyOp::NAME, &[], &[])?)
    }
}

/// One element of a generated tensor is computed on its own.
fn extract_generated(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let generate = matched!(defined_by(op.operand(0)?, GenerateOp::NAME));
    if body(generate, 0).is_none() || generate.contains(op) || !generate.memory_effects()?.is_empty() {
        return Ok(false);
    }
    let indices: Few<_> = op.operands().ids().skip(1).collect();
    let copy = ir.clone_region(generate.region(0)?.id(), &mut Mapping::new())?;
    let block = matched!(ir.region(copy)?.entry_block()).id();
    let element = splice(ir, block, &indices, Position::Before(id))?;
    ir.erase_region(copy)?;
    replace(ir, id, &element)
}

fn merge_bitcasts(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let (middle, result) = (op.operand(0)?, op.result(0)?);
    let source =
        matched!(input_of(middle, BitcastOp::NAME).filter(|&it| it != middle && shape_of(it) == shape_of(result)));
    ir.set_operand(id, 0, source.id()).map(|()| true)
}

fn cast_only_input(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    Ok(op.operands().len() == 1 && replace_with(ir, id, CastOp::NAME, &[op.operand(0)?.id()], &[])?)
}
