//! Ops that work on each element by itself.

use ferrule_ir::{
    Attribute, ComplexType, Context, ElementsAttr, FloatAttr, IntegerAttr, IntegerType, RankedTensorType, Result, Type,
};

use crate::ops::stablehlo::{ResultAccuracyMode, ResultAccuracyModeAttr};
use crate::shared::Few;
use crate::shared::quantized::Quantized;
use crate::stablehlo::quantized::{expressed, scaled_axis};
use crate::stablehlo::site::{Rule, Site, ensure, failure};
use crate::stablehlo::tensor::{Tensor, bits, common_dims, elements_agree, real_part, types_agree, with_element};

pub(super) const RULES: &[(&str, Rule)] = &[
    ("add", add),
    ("bitcast_convert", bitcast_convert),
    ("clamp", clamp),
    ("compare", compare),
    ("complex", complex),
    ("constant", constant),
    ("is_finite", test),
    ("real_valued", real_valued),
    ("same_shape", |site| common_dims(&[site.operand_type(0)?, site.result(0)?.ty]).map(drop)),
    ("same_type", same_type),
    ("select", select),
    ("uniform_dequantize", |site| give_with_element(site, expressed(site.operand(0)?.element))),
    ("uniform_quantize", uniform_quantize),
];

/// The result has all that is known of the one type that the operands have.
pub(crate) fn same_type(site: &mut Site<'_, '_, '_>) -> Result<()> {
    give_common_type(site, site.operands)
}

fn give_common_type<'c>(site: &mut Site<'_, '_, 'c>, types: &[Type<'c>]) -> Result<()> {
    let first = *types.first().ok_or_else(|| failure("needs an operand"))?;
    if types.iter().all(|&ty| ty == first) {
        if first.dyn_cast().and_then(RankedTensorType::encoding).is_some() {
            Tensor::of(first)?;
        }
        return site.give(first);
    }
    for &ty in types {
        ensure!(types_agree(first, ty), "needs operands of one type, but got '{first}' and '{ty}'");
    }
    let ranked: Few<_> = types.iter().copied().filter(|ty| ty.isa::<RankedTensorType>()).collect();
    if ranked.is_empty() { site.give(first) } else { site.give_tensor(&common_dims(&ranked)?, first.element_or_self()) }
}

/// The result has the shape of the first operand.
fn give_with_element<'c>(site: &mut Site<'_, '_, 'c>, element: Type<'c>) -> Result<()> {
    let operand = site.operand_type(0)?;
    site.give(if operand.element_or_self() == element { operand } else { with_element(operand, element)? })
}

pub(crate) fn test(site: &mut Site<'_, '_, '_>) -> Result<()> {
    give_with_element(site, site.boolean())
}

fn real_valued(site: &mut Site<'_, '_, '_>) -> Result<()> {
    give_with_element(site, real_part(site.operand(0)?.element))
}

fn add(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let (lhs, rhs) = (site.operand(0)?, site.operand(1)?);
    if Quantized::of(lhs.element).is_none() {
        return same_type(site);
    }
    let axes = [scaled_axis(lhs)?, scaled_axis(rhs)?];
    if let Ok(result) = site.result(0) {
        let axis = scaled_axis(result)?;
        let is_shared = axes.contains(&axis) && axes.iter().all(|&own| own.is_none() || own == axis);
        ensure!(is_shared, "needs a result that is quantized along the dimension that its operands are");
    }
    // The operand that is quantized along a dimension tells more of the result.
    give_common_type(site, &if axes[0].is_none() && axes[1].is_some() { [rhs.ty, lhs.ty] } else { [lhs.ty, rhs.ty] })
}

fn check_operands_agree(site: &Site<'_, '_, '_>) -> Result<()> {
    let (lhs, rhs) = (site.operand(0)?, site.operand(1)?);
    ensure!(types_agree(lhs.ty, rhs.ty), "needs operands of one type, but got {lhs} and {rhs}");
    Ok(())
}

fn compare(site: &mut Site<'_, '_, '_>) -> Result<()> {
    check_operands_agree(site)?;
    test(site)
}

fn complex(site: &mut Site<'_, '_, '_>) -> Result<()> {
    check_operands_agree(site)?;
    give_with_element(site, ComplexType::new(site.operand(0)?.element)?.into())
}

/// Checks an operand that is one element for all, or has one for each.
fn check_scalar_or_like<'c>(name: &str, operand: Tensor<'c>, whole: Tensor<'c>) -> Result<()> {
    ensure!(
        operand.rank() == 0 || operand.is_like(whole),
        "needs '{name}' to be a scalar or shaped as {whole}, but got {operand}"
    );
    Ok(())
}

fn select(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let choices = [site.operand(1)?, site.operand(2)?];
    choices.iter().try_for_each(|&choice| check_scalar_or_like("pred", site.operand(0)?, choice))?;
    give_common_type(site, &choices.map(|choice| choice.ty))
}

fn clamp(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let operand = site.operand(1)?;
    for (name, limit) in [("min", site.operand(0)?), ("max", site.operand(2)?)] {
        check_scalar_or_like(name, limit, operand)?;
        ensure!(elements_agree(limit.element, operand.element), "needs '{name}' to have the elements of {operand}");
    }
    site.give(operand.ty)
}

fn bitcast_convert(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let (from, to) = (site.operand(0)?, site.result(0)?);
    ensure!(
        from.element.isa::<ComplexType>() == to.element.isa::<ComplexType>(),
        "cannot cast between real and complex"
    );
    let Some((old, new)) = bits(from.element).zip(bits(to.element)) else { return Ok(()) };
    if old == new {
        ensure!(from.is_like(to), "needs the shape of {from} in its result, but that is {to}");
        return Ok(());
    }
    let (narrow, wide, small, large) = if old < new { (from, to, old, new) } else { (to, from, new, old) };
    let mut dims = narrow.dims();
    let fills =
        dims.next_back().is_some_and(|parts| parts.known().is_none_or(|n| n as u128 * small as u128 == large.into()));
    ensure!(
        fills && wide.has_dims(dims),
        "needs {narrow} to be shaped as {wide}, with one more dimension for each element's parts"
    );
    Ok(())
}

fn uniform_quantize(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let (from, to) = (site.operand(0)?, site.result(0)?);
    scaled_axis(to)?;
    ensure!(from.is_like(to), "needs the shape of {from} in its result, but that is {to}");
    ensure!(expressed(from.element) == expressed(to.element), "needs {to} to express '{}'", expressed(from.element));
    Ok(())
}

pub(crate) fn constant(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let value = Tensor::of(site.get::<ElementsAttr>("value")?.ty().into())?;
    let Some(result) = site.result(0).ok().filter(|result| Quantized::of(result.element).is_some()) else {
        return site.give(value.ty);
    };
    // The value holds what is stored.
    scaled_axis(result)?;
    let is_stored = value.element.isa::<IntegerType>() && bits(value.element) == bits(result.element);
    let is_stored = is_stored || Quantized::of(result.element).is_some_and(|it| it.storage == value.element);
    ensure!(
        is_stored && value.shape == result.shape,
        "needs a value of the shape and storage type of {result}, but got {value}"
    );
    Ok(())
}

pub(super) fn check_accuracy<'c>(_: &'c Context, parameters: &[Attribute<'c>]) -> Result<()> {
    let &[absolute, relative, ulps, mode] = parameters else { return Ok(()) };
    let float = |value: Attribute<'c>| value.cast::<FloatAttr>().map(|it| it.value().to_f64());
    let tolerances = [float(absolute)?, float(relative)?, ulps.cast::<IntegerAttr>()?.to_i64().unwrap_or(0) as f64];
    ensure!(tolerances.iter().all(|&tolerance| tolerance >= 0.0), "a tolerance must be zero or more");
    let has_tolerances = mode.cast::<ResultAccuracyModeAttr>()?.value()? == ResultAccuracyMode::Tolerance;
    ensure!(has_tolerances || tolerances == [0.0; 3], "only the mode TOLERANCE takes tolerances");
    Ok(())
}
