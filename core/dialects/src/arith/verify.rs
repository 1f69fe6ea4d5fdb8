//! Checks constants, casts and selections.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::{
    DenseElementsAttr, ElementsAttr, FloatAttr, IndexType, IntegerAttr, IntegerType, Op, OpaqueAttr, RankedTensorType,
    Result, ShapedType, TensorType, Type, VectorType,
};

use crate::shared::require;
use crate::shared::shapes::{element_width, verify_cast};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .verify("verify_constant", verify_constant)
        .verify("verify_select", verify_select)
        .verify("verify_cast", verify_tensor_cast)
        .verify("verify_widening", |op| verify_widths(op, u32::lt))
        .verify("verify_narrowing", |op| verify_widths(op, u32::gt))
        .verify("verify_bitcast", |op| verify_widths(op, u32::eq))
        .verify("verify_index_cast", verify_index_cast);
}

fn verify_constant(op: Op<'_, '_>) -> Result<()> {
    let (ty, Some(value)) = (op.result(0)?.ty(), op.inherent(0)) else { return Ok(()) };
    require!(op, ty.dyn_cast().is_none_or(IntegerType::is_signless), "integer return type must be signless");
    if value.isa::<(IntegerAttr, FloatAttr, OpaqueAttr)>() {
        return Ok(());
    }
    require!(op, value.isa::<ElementsAttr>(), "value must be an integer, float, or elements attribute");
    if ty.dyn_cast().is_some_and(VectorType::is_scalable) {
        require!(op, value.dyn_cast().is_some_and(DenseElementsAttr::is_splat), "a scalable vector must be a splat");
    }
    Ok(())
}

fn verify_select(op: Op<'_, '_>) -> Result<()> {
    let (condition, ty) = (op.operand(0)?.ty(), op.result(0)?.ty());
    if condition.isa::<ShapedType>() {
        let mask = ty.dyn_cast::<ShapedType>().filter(|_| ty.isa::<(TensorType, VectorType)>());
        let mask = mask.map(|shaped| shaped.with_element_type(condition.element_or_self())).transpose()?;
        require!(
            op,
            mask.is_some_and(|mask| condition == mask),
            "expected condition to be i1 or to have the shape of the result '{ty}', but got '{condition}'"
        );
    }
    Ok(())
}

/// A cast of tensors changes their elements only.
fn verify_tensor_cast(op: Op<'_, '_>) -> Result<()> {
    let (from, to) = (op.operand(0)?.ty(), op.result(0)?.ty());
    if !from.isa::<TensorType>() && !to.isa::<TensorType>() {
        return Ok(());
    }
    match from.dyn_cast::<RankedTensorType>().zip(to.dyn_cast::<RankedTensorType>()) {
        Some((from, to)) if from.shape() == to.shape() => verify_cast(op, from.encoding() == to.encoding()),
        _ => Err(op.error("failed to verify that input and output have the same tensor dimensions")),
    }
}

fn verify_widths(op: Op<'_, '_>, allowed: fn(&u32, &u32) -> bool) -> Result<()> {
    verify_tensor_cast(op)?;
    let widths = element_width(op.operand(0)?.ty()).zip(element_width(op.result(0)?.ty()));
    verify_cast(op, widths.is_none_or(|(from, to)| allowed(&from, &to)))
}

fn verify_index_cast(op: Op<'_, '_>) -> Result<()> {
    verify_tensor_cast(op)?;
    let is_index = |ty: Type<'_>| ty.element_or_self().isa::<IndexType>();
    verify_cast(op, is_index(op.operand(0)?.ty()) != is_index(op.result(0)?.ty()))
}
