//! Ops that apply a region to elements.

use ferrule_ir::{IntegerAttr, Result, Type};

use super::control::region_types;
use super::window::Window;
use crate::shared::Few;
use crate::stablehlo::site::{Axes, Rule, Site, ensure};
use crate::stablehlo::tensor::{
    Dim, Dims, Tensor, build, common_dims, elements_agree, is_promotable, is_same_sort, types_agree,
};

pub(super) const RULES: &[(&str, Rule)] = &[
    ("map", map),
    ("reduce", reduce),
    ("reduce_window", reduce_window),
    ("select_and_scatter", select_and_scatter),
    ("sort", sort),
];

/// Checks a region that combines elements of `inputs`, and gives the element types that it accumulates in.
/// Its values are scalars, or have some of the `kept` dimensions.
pub(super) fn check_reducer<'c>(
    site: &Site<'_, '_, 'c>,
    region: usize,
    inputs: &[Type<'c>],
    initial: &[Type<'c>],
    kept: &[Dim],
) -> Result<Few<Type<'c>>> {
    let ((arguments, returned), count) = (region_types(site, region)?, inputs.len());
    ensure!(
        arguments.len() == 2 * count,
        "needs {} arguments in region #{region}, but got {}",
        2 * count,
        arguments.len()
    );
    ensure!(returned.len() == count, "needs region #{region} to return {count} values, but got {}", returned.len());
    let mut elements = Few::new();
    for (index, (input, &initial)) in inputs.iter().zip(initial).enumerate() {
        let (sum, initial) = (Tensor::of(returned[index])?, Tensor::of(initial)?);
        let (so_far, next) = (Tensor::of(arguments[index])?, Tensor::of(arguments[count + index])?);
        let is_uniform = types_agree(sum.ty, so_far.ty) && sum.is_like(next) && is_same_sort(sum.element, next.element);
        ensure!(is_uniform, "combines {so_far} and {next} into {sum}, but needs one type for the three");
        ensure!(
            sum.is_like(initial) && is_promotable(initial.element, sum.element),
            "cannot start to accumulate {sum} from {initial}"
        );
        ensure!(
            is_promotable(input.element_or_self(), next.element),
            "cannot pass the elements of '{input}' as {next}"
        );
        let mut unmatched = kept.iter();
        ensure!(
            next.dims().all(|dim| unmatched.any(|kept| kept.agrees(dim))),
            "cannot combine {next}, which is no part of the shape {kept:?}"
        );
        elements.push(sum.element);
    }
    Ok(elements)
}

/// Checks the body of an op whose operands are inputs and then as many initial values.
fn give_reduced(site: &mut Site<'_, '_, '_>, dims: &[Dim], kept: &[Dim]) -> Result<()> {
    let (inputs, initial) = site.operands.split_at(site.operands.len() / 2);
    check_reducer(site, 0, inputs, initial, kept)?.into_iter().try_for_each(|element| site.give_tensor(dims, element))
}

fn reduce(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let dims = common_dims(&site.operands[..site.operands.len() / 2])?;
    let reduced = Axes::new(dims.len()).with("dimensions", site.numbers("dimensions")?)?;
    let kept: Dims = reduced.rest().map(|axis| dims[axis]).collect();
    give_reduced(site, &kept, &kept)
}

/// How many windows there are along each dimension.
fn windows(site: &Site<'_, '_, '_>, dims: &[Dim]) -> Result<Dims> {
    let sizes = site.optional_numbers("window_dimensions")?.unwrap_or_default();
    let is_sound = sizes.len() == dims.len() && sizes.iter().all(|&size| size > 0);
    ensure!(is_sound, "needs {} positive numbers in 'window_dimensions', but got {sizes:?}", dims.len());
    let window =
        Window::new(site, sizes.iter().map(|&size| Dim::of(size)).collect(), ["base_dilations", "window_dilations"])?;
    dims.iter().enumerate().map(|(axis, &dim)| window.places(axis, dim)).collect()
}

fn reduce_window(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let dims = windows(site, &common_dims(&site.operands[..site.operands.len() / 2])?)?;
    give_reduced(site, &dims, &site.numbers("window_dimensions")?.iter().map(|&size| Dim::of(size)).collect::<Dims>())
}

/// Checks that a region takes `repeats` scalars of each of `inputs` in turn, and gives what it returns.
fn scalar_function<'c>(site: &Site<'_, '_, 'c>, inputs: &[Type<'c>], repeats: usize) -> Result<Tensor<'c>> {
    let ((arguments, returned), count) = (region_types(site, 0)?, repeats * inputs.len());
    ensure!(arguments.len() == count, "needs {count} arguments in region #0, but got {}", arguments.len());
    for (index, &ty) in arguments.iter().enumerate() {
        let (argument, wanted) = (Tensor::of(ty)?, inputs[index / repeats].element_or_self());
        let fits = argument.rank() == 0 && elements_agree(argument.element, wanted);
        ensure!(fits, "needs argument #{index} of region #0 to be 'tensor<{wanted}>', but got {argument}");
    }
    ensure!(returned.len() == 1, "needs region #0 to return one value, but got {}", returned.len());
    let returned = Tensor::of(returned[0])?;
    ensure!(returned.rank() == 0, "needs region #0 to return a scalar, but got {returned}");
    Ok(returned)
}

fn check_comparator<'c>(site: &Site<'_, '_, 'c>, inputs: &[Type<'c>]) -> Result<()> {
    let returned = scalar_function(site, inputs, 2)?;
    ensure!(returned.element == site.boolean(), "needs region #0 to return 'tensor<i1>', but got {returned}");
    Ok(())
}

fn map(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let (dims, axes) = (common_dims(site.operands)?, site.numbers("dimensions")?);
    ensure!(
        axes.iter().copied().eq(0..dims.len() as i64),
        "needs 'dimensions' to count all {} up, but got {axes:?}",
        dims.len()
    );
    site.give_tensor(&dims, scalar_function(site, site.operands, 1)?.element)
}

fn sort(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let rank = common_dims(&[site.operands, site.results].concat())?.len() as i64;
    let axis = site.optional("dimension")?.and_then(IntegerAttr::to_i64).unwrap_or(-1);
    ensure!((-rank..rank).contains(&axis), "cannot sort along dimension {axis} of {rank}");
    check_comparator(site, site.operands)?;
    site.give_all(site.operands.iter().copied())
}

fn select_and_scatter(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let (operand, source) = (site.operand(0)?, site.operand(1)?);
    let dims: Dims = operand.dims().collect();
    let wanted = build(&windows(site, &dims)?, operand.element)?;
    ensure!(
        types_agree(wanted, source.ty),
        "needs a source of type '{wanted}', one element for each window, but got {source}"
    );
    check_comparator(site, &[operand.ty])?;
    let elements = check_reducer(site, 1, &[source.ty], &[site.operand_type(2)?], &[])?;
    site.give_tensor(&dims, elements[0])
}
