//! Checks that the shapes of an op's tensors agree with what it does.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::{DYNAMIC, IndexType, IntegerAttr, Op, RankedTensorType, Result, ShapedType, Type};

use crate::ops::tensor::YieldOp;
use crate::shared::lists::MixedList;
use crate::shared::regions::{ending, entry};
use crate::shared::regrouping::{groups, output_shape};
use crate::shared::shapes::{
    self, Shown, add, all_may_equal, are_compatible, may_equal, verify_dynamic_sizes, verify_indices,
    verify_same_elements,
};
use crate::shared::slices::Slice;
use crate::shared::{Few, integers, operand_type, require, result_type};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .verify("verify_empty", |op| verify_dynamic_sizes(op, "dynamicSizes"))
        .verify("verify_splat", |op| verify_dynamic_sizes(op, "dynamicSizes"))
        .verify("verify_from_elements", verify_from_elements)
        .verify("verify_generate", |op| verify_dynamic_sizes(op, "dynamicExtents"))
        .verify("verify_element_body", verify_element_body)
        .verify("verify_extract", |op| verify_indices(op, 0))
        .verify("verify_insert", |op| verify_indices(op, 1))
        .verify("verify_extract_slice", |op| verify_slice(op, operand_type(op, 0)?, result_type(op)?))
        .verify("verify_insert_slice", verify_insert_slice)
        .verify("verify_parallel_insert_slice", verify_parallel_insert_slice)
        .verify("verify_gather", |op| verify_slices_at(op, "gather_dims", 0, ("result", result_type(op)?)))
        .verify("verify_scatter", verify_scatter)
        .verify("verify_concat", verify_concat)
        .verify("verify_pad", verify_pad)
        .verify("verify_cast", |op| verify_cast(op, |from, to| from == to))
        .verify("verify_bitcast", |op| verify_cast(op, have_same_width))
        .verify("verify_reshape", verify_reshape)
        .verify("verify_expand_shape", verify_expand_shape)
        .verify("verify_collapse_shape", verify_collapse_shape)
        .speculate("speculate_dim", shapes::speculate_dim);
}

fn ranked_types<'c>(op: Op<'_, 'c>) -> Result<(RankedTensorType<'c>, RankedTensorType<'c>)> {
    Ok((operand_type(op, 0)?, result_type(op)?))
}

fn verify_from_elements(op: Op<'_, '_>) -> Result<()> {
    let (ty, found) = (result_type::<ShapedType>(op)?, op.operands().len());
    require!(op, ty.element_count() == Some(found as u64), "has {found} operands, not one for each element of '{ty}'");
    Ok(())
}

/// Checks a region that computes an element of the result from its indices.
fn verify_element_body(op: Op<'_, '_>) -> Result<()> {
    let (ty, body) = (result_type::<RankedTensorType>(op)?, entry(op, 0)?);
    let rank = ty.shape().len();
    require!(op, body.arguments().len() == rank, "expected the block to have {rank} arguments");
    for (index, argument) in body.arguments().types().enumerate() {
        require!(op, argument.isa::<IndexType>(), "expected block argument #{index} to be an index");
    }
    let (found, wanted) = (ending(op, body, "body", YieldOp::NAME)?.operand(0)?.ty(), ty.element_type());
    require!(op, found == wanted, "expected yield type '{found}' to match the element type '{wanted}'");
    Ok(())
}

fn verify_slice<'c>(op: Op<'_, 'c>, whole: RankedTensorType<'c>, part: RankedTensorType<'c>) -> Result<()> {
    let slice = Slice::within(op, whole.shape())?;
    require!(
        op,
        slice.reduces_to(part.shape()) && part.element_type() == whole.element_type(),
        "expected type to be '{}' or a rank-reduced version, but got '{part}'",
        RankedTensorType::new(slice.sizes, whole.element_type(), None)?
    );
    Ok(())
}

fn verify_insert_slice(op: Op<'_, '_>) -> Result<()> {
    verify_slice(op, operand_type(op, 1)?, operand_type(op, 0)?)
}

fn verify_parallel_insert_slice(op: Op<'_, '_>) -> Result<()> {
    let combines = |parent: Op<'_, '_>| parent.definition().is_none_or(|it| it.implements("in_parallel"));
    require!(op, op.parent_op().is_some_and(combines), "expects a parent such as 'scf.forall.in_parallel'");
    verify_insert_slice(op)
}

/// Checks that `slices` holds the slices of the operand at `whole` that the next operand's
/// coordinates pick, along the dimensions in the attribute `name`.
fn verify_slices_at<'c>(
    op: Op<'_, 'c>,
    name: &str,
    whole: usize,
    (role, slices): (&str, RankedTensorType<'c>),
) -> Result<()> {
    let coordinates = operand_type::<RankedTensorType>(op, whole + 1)?;
    let (axes, whole) = (integers(op, name)?, operand_type::<RankedTensorType>(op, whole)?);
    let rank = whole.shape().len() as i64;
    require!(op, !axes.is_empty(), "{name} must be non-empty");
    require!(
        op,
        axes.iter().all(|axis| (0..rank).contains(axis)),
        "{name} values must be at least 0 and less than {rank}"
    );
    require!(op, axes.is_sorted_by(i64::lt), "{name} values must be strictly increasing");
    let Some((_, batch)) = coordinates.shape().split_last().filter(|(length, _)| **length == axes.len() as i64) else {
        return Err(op.error(format_args!("{name} length must match the size of last dimension of indices")));
    };
    let slices_with = |picked: Option<i64>| {
        let sizes = whole.shape().iter().zip(0..);
        let sizes =
            sizes.filter_map(|(&size, axis)| if axes.binary_search(&axis).is_ok() { picked } else { Some(size) });
        let shape: Few<i64> = batch.iter().copied().chain(sizes).collect();
        RankedTensorType::new(&shape, whole.element_type(), whole.encoding())
    };
    let (full, reduced) = (slices_with(Some(1))?, slices_with(None)?);
    require!(
        op,
        slices == full || slices == reduced,
        "{role} type mismatch: expected '{full}' or its rank-reduced variant '{reduced}' (got: '{slices}')"
    );
    Ok(())
}

fn verify_scatter(op: Op<'_, '_>) -> Result<()> {
    require!(op, op.inherent("unique").is_some(), "requires 'unique' attribute to be set");
    verify_slices_at(op, "scatter_dims", 1, ("source", operand_type(op, 0)?))
}

fn verify_concat(op: Op<'_, '_>) -> Result<()> {
    require!(op, !op.operands().is_empty(), "requires at least one input");
    let ty = result_type::<RankedTensorType>(op)?;
    let mut shape = Few::from_elem(DYNAMIC, ty.shape().len());
    let along = op.inherent_as::<IntegerAttr>("dim")?.to_i64().and_then(|axis| usize::try_from(axis).ok());
    let along = along.filter(|&axis| axis < shape.len());
    let along = along.ok_or_else(|| op.error("concatenation dim must be less than the tensor rank"))?;
    shape[along] = 0;
    for input in op.operands().types() {
        let input = input.cast::<RankedTensorType>()?;
        require!(op, input.shape().len() == shape.len(), "rank of concatenated inputs must match result rank");
        require!(op, input.element_type() == ty.element_type(), "inputs and result element type must match");
        for (axis, (known, &size)) in shape.iter_mut().zip(input.shape()).enumerate() {
            if axis == along {
                *known = add(*known, size);
            } else if size != DYNAMIC {
                require!(op, may_equal(*known, size), "static size mismatch along non-concatenated dimension {axis}");
                *known = size;
            }
        }
    }
    require!(
        op,
        all_may_equal(&shape, ty.shape()),
        "result type '{ty}' does not match inferred type '{}'",
        RankedTensorType::new(&shape, ty.element_type(), None)?
    );
    Ok(())
}

fn verify_pad(op: Op<'_, '_>) -> Result<()> {
    let (from, to) = ranked_types(op)?;
    let rank = from.shape().len();
    let low = MixedList::of_length(op, "low", "static_low", "low padding", rank)?.numbers;
    let high = MixedList::of_length(op, "high", "static_high", "high padding", rank)?.numbers;
    require!(op, to.shape().len() == rank, "result type '{to}' does not have the rank of the source '{from}'");
    for (axis, (&size, &stated)) in from.shape().iter().zip(to.shape()).enumerate() {
        let padded = add(add(low[axis], size), high[axis]);
        require!(
            op,
            padded == DYNAMIC || padded == stated,
            "expected dimension {axis} of the result to be {padded}, but it is {}",
            Shown(stated)
        );
    }
    Ok(())
}

fn verify_cast<'c>(op: Op<'_, 'c>, elements_agree: fn(Type<'c>, Type<'c>) -> bool) -> Result<()> {
    let (from, to) = (operand_type::<ShapedType>(op, 0)?, result_type::<ShapedType>(op)?);
    shapes::verify_cast(op, elements_agree(from.element_type(), to.element_type()) && are_compatible(from, to))
}

fn have_same_width<'c>(a: Type<'c>, b: Type<'c>) -> bool {
    shapes::element_width(a).zip(shapes::element_width(b)).is_none_or(|(a, b)| a == b)
}

fn verify_reshape(op: Op<'_, '_>) -> Result<()> {
    let (from, to) = (operand_type::<ShapedType>(op, 0)?, result_type::<ShapedType>(op)?);
    require!(
        op,
        from.element_count().zip(to.element_count()).is_none_or(|(from, to)| from == to),
        "source and destination tensor should have the same number of elements"
    );
    shapes::verify_reshape(op)
}

fn verify_expand_shape(op: Op<'_, '_>) -> Result<()> {
    let (from, to) = ranked_types(op)?;
    output_shape(op, to.shape().len())?;
    groups(op, to.shape(), from.shape())?;
    verify_same_elements(op)
}

fn verify_collapse_shape(op: Op<'_, '_>) -> Result<()> {
    let (from, to) = ranked_types(op)?;
    groups(op, from.shape(), to.shape())?;
    verify_same_elements(op)
}
