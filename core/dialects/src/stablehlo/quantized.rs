//! What the rules ask of quantized elements.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::{Element, Result, Type};

use super::site::ensure;
use super::tensor::{Tensor, elements_agree};
use crate::shared::quantized::Quantized;

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks.predicate("is_per_tensor", |element| per_axis(element) == Some(false));
    hooks.predicate("is_per_axis", |element| per_axis(element) == Some(true));
}

fn per_axis(element: Element<'_>) -> Option<bool> {
    let Element::Type(ty) = element else { return None };
    Quantized::of(ty).filter(|it| !it.is_sub_channel).map(|it| it.dimension.is_some())
}

/// The dimension along which a tensor's scales vary, which must have one index for each.
pub(super) fn scaled_axis(tensor: Tensor<'_>) -> Result<Option<usize>> {
    let Some((quantized, axis)) = Quantized::of(tensor.element).and_then(|it| Some((it, it.dimension? as usize)))
    else {
        return Ok(None);
    };
    ensure!(axis < tensor.rank(), "has scales for a dimension that {tensor} lacks");
    let count = quantized.scales().len() as i64;
    ensure!(tensor.dim(axis).known().is_none_or(|size| size == count), "needs one scale for each index in {tensor}");
    Ok(Some(axis))
}

/// Checks an op that moves elements and leaves them as they are. If their scales vary along one
/// dimension, `follows` tells whether that of the result is where that of the operand went.
pub(super) fn check_moved<'c>(
    from: Tensor<'c>,
    to: Tensor<'c>,
    follows: impl FnOnce(usize, usize) -> bool,
) -> Result<()> {
    ensure!(elements_agree(from.element, to.element), "needs the elements of {from} in its result, but that is {to}");
    let Some((old, new)) = Quantized::of(from.element).zip(Quantized::of(to.element)) else { return Ok(()) };
    match (scaled_axis(from)?, scaled_axis(to)?) {
        (None, None) => ensure!(from.element == to.element, "cannot change the scale or zero point of {from}"),
        (Some(old_axis), Some(new_axis)) if follows(old_axis, new_axis) => {
            let pairs = |it: Quantized<'c>| it.scales().into_iter().zip(it.zero_points()).collect::<Vec<_>>();
            let (old, new) = (pairs(old), pairs(new));
            let is_kept = old == new || old.len() == 1 && new.iter().all(|pair| *pair == old[0]);
            ensure!(is_kept, "cannot change the scales or zero points of {from}");
        }
        _ => ensure!(false, "needs the quantized dimension of {to} to be where that of {from} goes"),
    }
    Ok(())
}

/// Checks the element types of a product or a convolution, if any is quantized.
pub(super) fn check_product<'c>(lhs: Tensor<'c>, rhs: Tensor<'c>, result: Tensor<'c>) -> Result<()> {
    match [lhs, rhs, result].map(|tensor| Quantized::of(tensor.element)) {
        [None, None, None] => {}
        [None, Some(weights), None] => {
            let is_expressed = [lhs, result].iter().all(|tensor| tensor.element == weights.expressed);
            ensure!(is_expressed, "needs 'lhs' and the result to hold '{}', which 'rhs' expresses", weights.expressed);
        }
        [Some(input), Some(weights), Some(output)] => {
            ensure!(input.storage == weights.storage, "needs one storage type for 'lhs' and 'rhs'");
            ensure!(
                [input, output].iter().all(|it| it.expressed == weights.expressed),
                "needs one expressed type throughout"
            );
            ensure!(
                weights.dimension.is_some() || output.dimension.is_none(),
                "has a per-axis result, but a per-tensor 'rhs'"
            );
        }
        _ => ensure!(false, "needs 'rhs' alone to be quantized, or both operands and the result, or none"),
    }
    Ok(())
}

/// The type of the numbers that an element stands for.
pub(super) fn expressed(element: Type<'_>) -> Type<'_> {
    Quantized::of(element).map_or(element, |it| it.expressed)
}
