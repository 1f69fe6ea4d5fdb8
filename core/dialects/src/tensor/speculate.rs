//! When an op on tensors is sure to stay inside them, and so may run where it otherwise would not.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::{IndexType, Op, Result, ShapedType, Value};

use crate::shared::constant_index;
use crate::shared::rewriting::matched;
use crate::shared::shaped_folds::{implies, shape_of};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks.speculate("speculate_static", is_static).speculate("speculate_access", is_inside);
    hooks.speculate("speculate_cast", |op| Ok(implies(op.operand(0)?.ty(), op.result(0)?.ty())));
}

/// The verifier has checked all that the types and attributes state.
fn is_static(op: Op<'_, '_>) -> Result<bool> {
    let is_known = |value: Value<'_, '_>| {
        value.ty().dyn_cast().map_or(!value.ty().isa::<IndexType>(), ShapedType::has_static_shape)
    };
    Ok(op.operands().chain(op.results()).all(is_known))
}

fn is_inside(op: Op<'_, '_>) -> Result<bool> {
    let indices = op.operand_range("indices")?;
    let shape = matched!(shape_of(op.operand(indices.start.saturating_sub(1))?));
    let fits = |(index, &size)| constant_index(index).is_some_and(|index| (0..size).contains(&index));
    Ok(op.operands().slice(indices).zip(shape).all(fits))
}
