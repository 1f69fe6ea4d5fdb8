//! The constraints of `chlo`'s ops, and the result types that follow from them.

use ferrule_ir::dialect::type_of;
use ferrule_ir::{
    Attribute, ComplexType, IntegerAttr, IntegerType, RankedTensorType, Result, Type, UnrankedTensorType,
};

use crate::ops::chlo::{RaggedDotDimensionNumbers, ScanOp};
use crate::stablehlo::rules::control::region_types;
use crate::stablehlo::rules::elementwise::{constant, same_type, test};
use crate::stablehlo::rules::products::{Pairing, precisions};
use crate::stablehlo::site::{Axes, Rule, Site, ensure, failure};
use crate::stablehlo::tensor::{Dim, Dims, Tensor, build, elements_agree, types_agree, with_element};

pub(super) const RULES: &[(&str, Rule)] = &[
    ("broadcast_compare", |site| give_broadcast(site, site.boolean())),
    ("broadcast_complex", |site| give_broadcast(site, ComplexType::new(last_element(site)?)?.into())),
    ("broadcast_select", |site| give_broadcast(site, last_element(site)?)),
    ("broadcasting", |site| give_broadcast(site, last_element(site)?)),
    ("constant", constant),
    ("constant_like", constant_like),
    ("ragged_dot", ragged_dot),
    ("same_type", same_type),
    ("scan", scan),
    ("test", test),
    ("top_k", top_k),
];

/// The element type of the last two operands.
fn last_element<'c>(site: &Site<'_, '_, 'c>) -> Result<Type<'c>> {
    let &[.., lhs, rhs] = site.operands else { return Err(failure("needs two operands")) };
    ensure!(
        elements_agree(lhs.element_or_self(), rhs.element_or_self()),
        "needs one element type in '{lhs}' and '{rhs}'"
    );
    Ok(lhs.element_or_self())
}

/// The dimension that both stretch to.
fn stretch(a: Dim, b: Dim) -> Option<Dim> {
    match (a.known(), b.known()) {
        (Some(1), _) => Some(b),
        (_, Some(1)) => Some(a),
        (None, None) => Some(Dim::at_most(a.limit().zip(b.limit()).map(|(a, b)| a.max(b)))),
        (Some(_), None) => Some(a),
        (None, Some(_)) => Some(b),
        (Some(_), Some(_)) => a.meet(b),
    }
}

/// The operands' shapes are aligned at their ends, or as `broadcast_dimensions` places the shorter.
fn give_broadcast<'c>(site: &mut Site<'_, '_, 'c>, element: Type<'c>) -> Result<()> {
    last_element(site)?;
    if !site.operands.iter().all(|ty| ty.isa::<RankedTensorType>()) {
        return site.give(UnrankedTensorType::new(element)?.into());
    }
    let operands = site.operands.iter().map(|&ty| Tensor::of(ty)).collect::<Result<Vec<_>>>()?;
    let rank = operands.iter().map(|operand| operand.rank()).max().unwrap_or(0);
    let mut dims: Dims = smallvec::smallvec![Dim::of(1); rank];
    // The attribute places the shorter operand, or else the second. One that cannot leaves the shape unknown.
    let (given, placed) =
        (site.optional_numbers("broadcast_dimensions")?, usize::from(site.operand(0)?.rank() == rank));
    if given.is_some_and(|places| places.len() != operands[placed].rank() || Axes::new(rank).with("", places).is_err())
    {
        return site.give(UnrankedTensorType::new(element)?.into());
    }
    for (index, operand) in operands.into_iter().enumerate() {
        let places = given.filter(|_| index == placed);
        for (axis, dim) in operand.dims().enumerate() {
            let own = &mut dims[places.map_or(rank - operand.rank() + axis, |places| places[axis] as usize)];
            *own = stretch(*own, dim)
                .ok_or_else(|| failure(format_args!("cannot broadcast size {dim} of {operand} with {own}")))?;
        }
    }
    site.give_tensor(&dims, element)
}

fn constant_like(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let value = site.get::<Attribute>("value")?;
    let element = type_of(value).ok_or_else(|| failure(format_args!("needs a number, but got {value}")))?;
    site.give(with_element(site.operand_type(0)?, element)?)
}

fn top_k(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let (operand, index) = (site.operand_type(0)?, IntegerType::i32(site.context).into());
    if operand.isa::<UnrankedTensorType>() {
        return site.give_all([operand, UnrankedTensorType::new(index)?.into()]);
    }
    let (operand, count) = (site.operand(0)?, site.integer("k")?);
    let mut dims: Dims = operand.dims().collect();
    let last = dims.last_mut().filter(|last| count >= 0 && last.limit().is_none_or(|size| count <= size));
    *last.ok_or_else(|| failure(format_args!("cannot take {count} from the last dimension of {operand}")))? =
        Dim::of(count);
    site.give_tensor(&dims, operand.element)?;
    site.give_tensor(&dims, index)
}

fn ragged_dot(site: &mut Site<'_, '_, '_>) -> Result<()> {
    if !site.operands.iter().all(|ty| ty.isa::<RankedTensorType>()) {
        return Ok(());
    }
    let (lhs, rhs, sizes) = (site.operand(0)?, site.operand(1)?, site.operand(2)?);
    let numbers = site.get::<RaggedDotDimensionNumbers>("ragged_dot_dimension_numbers")?;
    let batching = [numbers.lhs_batching_dimensions()?, numbers.rhs_batching_dimensions()?];
    let contracting = [numbers.lhs_contracting_dimensions()?, numbers.rhs_contracting_dimensions()?];
    let (ragged, grouped) = (numbers.lhs_ragged_dimensions()?, numbers.rhs_group_dimensions()?);
    precisions(site)?;
    let mut dims = Pairing { batching, contracting }.result(lhs, rhs, ("rhs_group_dimensions", grouped))?;
    Axes::new(lhs.rank()).with("lhs_ragged_dimensions", ragged)?;
    let &[ragged] = ragged else { return Err(failure("needs exactly one ragged dimension")) };
    let groups = sizes.dims().next_back().ok_or_else(|| failure("needs a list of group sizes"))?;

    // There is one list of sizes for all, or one for each index of the dimensions that enclose the ragged one.
    let before = |axes: &[i64]| axes.iter().copied().take_while(|&axis| axis != ragged).collect::<Vec<_>>();
    let mut outer = before(batching[0]);
    let is_free = !batching[0].contains(&ragged) && !contracting[0].contains(&ragged);
    if is_free {
        let paired = Axes::new(lhs.rank()).with("", batching[0])?.with("", contracting[0])?;
        outer.extend(paired.rest().map(|axis| axis as i64).take_while(|&axis| axis != ragged));
    } else if contracting[0].contains(&ragged) {
        outer.extend(before(contracting[0]));
        dims.insert(0, groups);
    }
    let wanted: Dims = lhs.pick(&outer).chain([groups]).collect();
    ensure!(
        sizes.rank() == 1 || sizes.has_dims(wanted.iter().copied()),
        "needs group sizes of shape {wanted:?}, but got {sizes}"
    );
    ensure!(
        grouped.len() == usize::from(is_free),
        "needs a group dimension in 'rhs' just if the ragged one is neither batching nor contracting"
    );
    ensure!(rhs.pick(grouped).all(|dim| dim.agrees(groups)), "has sizes for {groups} groups, which does not fit {rhs}");
    site.give_tensor(&dims, site.results.first().map_or(lhs.element, |result| result.element_or_self()))
}

fn scan(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let scan = ScanOp::cast(site.op()?)?;
    let (inputs, outputs, carried) = (scan.inputs()?.len(), scan.outputs()?.len(), scan.inits()?.len());
    let (arguments, returned) = region_types(site, 0)?;
    ensure!(inputs + outputs > 0, "needs an input or an output");
    ensure!(
        arguments.len() == site.operands.len(),
        "needs {} arguments in its body, but got {}",
        site.operands.len(),
        arguments.len()
    );
    ensure!(
        returned.len() == outputs + carried,
        "needs its body to return {} values, but got {}",
        outputs + carried,
        returned.len()
    );
    site.expect_results(returned.len())?;

    let mut steps = site.optional("scan_dim_size")?.and_then(IntegerAttr::to_i64).map_or(Dim::UNKNOWN, Dim::of);
    let stacks =
        site.operands.iter().zip(&arguments).take(inputs).chain(site.results.iter().zip(&returned).take(outputs));
    for (&stack, &layer) in stacks.filter(|(stack, _)| stack.isa::<RankedTensorType>()) {
        let stack = Tensor::of(stack)?;
        let mut dims: Dims = stack.dims().collect();
        let count = dims.remove(site.axis("dimension", stack.rank())?);
        steps = steps.meet(count).ok_or_else(|| failure(format_args!("has {steps} steps, but {count} in {stack}")))?;
        ensure!(types_agree(build(&dims, stack.element)?, layer), "has '{layer}' in its body for one step of {stack}");
    }
    for index in 0..carried {
        let initial = site.operands[inputs + index];
        for later in [arguments[inputs + index], returned[outputs + index], site.results[outputs + index]] {
            ensure!(types_agree(initial, later), "carries '{initial}' as '{later}'");
        }
    }
    Ok(())
}
