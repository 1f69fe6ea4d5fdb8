//! Ops that give elements another arrangement.

use ferrule_ir::{DYNAMIC, IntegerAttr, IntegerType, Result, Type};

use crate::shared::Few;
use crate::stablehlo::quantized::{check_moved, scaled_axis};
use crate::stablehlo::site::{Axes, Rule, Site, ensure, failure};
use crate::stablehlo::tensor::{Dim, Dims, Tensor, count, elements_agree};

pub(super) const RULES: &[(&str, Rule)] = &[
    ("broadcast", broadcast),
    ("broadcast_in_dim", broadcast_in_dim),
    ("concatenate", concatenate),
    ("dynamic_broadcast_in_dim", dynamic_broadcast_in_dim),
    ("dynamic_iota", dynamic_iota),
    ("dynamic_pad", dynamic_pad),
    ("dynamic_reshape", dynamic_reshape),
    ("get_dimension_size", get_dimension_size),
    ("iota", iota),
    ("pad", pad),
    ("reshape", reshape),
    ("reverse", reverse),
    ("set_dimension_size", set_dimension_size),
    ("transpose", transpose),
];

/// Checks that an operand is a list of one number for each of `rank` dimensions, and gives those that are constant.
pub(super) fn listed(site: &Site<'_, '_, '_>, index: usize, rank: usize) -> Result<Option<Few<i64>>> {
    let list = site.operand(index)?;
    ensure!(list.shape == [rank as i64], "needs {rank} numbers in operand #{index}, but that is {list}");
    Ok(site.constant(index, rank))
}

/// The dimensions of the result, which an operand lists too.
fn listed_result(site: &Site<'_, '_, '_>, index: usize) -> Result<Dims> {
    let result = site.result(0)?;
    let Some(sizes) = listed(site, index, result.rank())? else { return Ok(result.dims().collect()) };
    let dims: Dims = sizes.iter().map(|&size| Dim::of(size)).collect();
    let agrees = sizes.iter().all(|&size| size >= 0) && result.has_dims(dims.iter().copied());
    ensure!(agrees, "is given the shape {sizes:?}, but its result is {result}");
    Ok(dims)
}

/// Only an op with a shape operand can make a size up at run time, unless there is one and it is bounded.
fn check_determined(result: Tensor<'_>) -> Result<()> {
    let mut open = result.dims().filter(|dim| dim.known().is_none());
    let is_determined = open.next().is_none_or(|dim| dim.limit().is_some()) && open.next().is_none();
    ensure!(is_determined, "needs a result that is static, or has just one bounded dimension, but got {result}");
    Ok(())
}

fn iota(site: &mut Site<'_, '_, '_>) -> Result<()> {
    site.axis("iota_dimension", site.result(0)?.rank()).map(drop)
}

fn dynamic_iota(site: &mut Site<'_, '_, '_>) -> Result<()> {
    listed_result(site, 0)?;
    iota(site)
}

fn broadcast(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let (operand, sizes) = (site.operand(0)?, site.numbers("broadcast_sizes")?);
    ensure!(sizes.iter().all(|&size| size >= 0), "has a negative size in {sizes:?}");
    site.give_tensor(&sizes.iter().map(|&size| Dim::of(size)).chain(operand.dims()).collect::<Dims>(), operand.element)
}

fn check_broadcast(site: &Site<'_, '_, '_>, dims: &[Dim]) -> Result<()> {
    let (operand, result) = (site.operand(0)?, site.result(0)?);
    let places = site.numbers_for("broadcast_dimensions", operand.rank())?;
    Axes::new(dims.len()).with("broadcast_dimensions", places)?;
    for (axis, (dim, &place)) in operand.dims().zip(places).enumerate() {
        let target = dims[place as usize];
        ensure!(dim.size == 1 || dim.agrees(target), "cannot broadcast dimension {axis} from size {dim} to {target}");
    }
    check_moved(operand, result, |old, new| places[old] == new as i64)
}

fn broadcast_in_dim(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let result = site.result(0)?;
    check_determined(result)?;
    check_broadcast(site, &result.dims().collect::<Dims>())
}

fn dynamic_broadcast_in_dim(site: &mut Site<'_, '_, '_>) -> Result<()> {
    check_broadcast(site, &listed_result(site, 1)?)?;
    let mut hinted = Axes::new(site.operand(0)?.rank());
    for name in ["known_expanding_dimensions", "known_nonexpanding_dimensions"] {
        hinted = hinted.with(name, site.optional_numbers(name)?.unwrap_or_default())?;
    }
    Ok(())
}

fn check_reshape(site: &Site<'_, '_, '_>, sizes: &[i64]) -> Result<()> {
    let (operand, result) = (site.operand(0)?, site.result(0)?);
    if let Some((before, after)) = operand.count().zip(count(sizes)) {
        ensure!(before == after, "cannot make {after} elements of the {before} in {operand}");
    }
    check_moved(operand, result, |old, new| {
        let outer = count(&operand.shape[..old]).zip(count(&sizes[..new]));
        operand.dim(old).agrees(result.dim(new)) && outer.is_none_or(|(before, after)| before == after)
    })
}

fn reshape(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let result = site.result(0)?;
    check_determined(result)?;
    check_reshape(site, result.shape)
}

fn dynamic_reshape(site: &mut Site<'_, '_, '_>) -> Result<()> {
    check_reshape(site, &listed_result(site, 1)?.iter().map(|dim| dim.size).collect::<Few<_>>())
}

fn transpose(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let operand = site.operand(0)?;
    let order = site.numbers_for("permutation", operand.rank())?;
    Axes::new(operand.rank()).with("permutation", order)?;
    site.give_tensor(&operand.pick(order).collect::<Dims>(), transposed_element(operand, order)?)?;
    match site.results {
        [] => Ok(()),
        _ => check_moved(operand, site.result(0)?, |old, new| order[new] == old as i64),
    }
}

/// The operand's element type, with its quantized dimension where `order` puts it.
fn transposed_element<'c>(operand: Tensor<'c>, order: &[i64]) -> Result<Type<'c>> {
    let Some((old, kind)) = scaled_axis(operand)?.zip(operand.element.definition()) else { return Ok(operand.element) };
    let new = order.iter().position(|&axis| axis == old as i64).unwrap_or(old);
    let mut parameters = operand.element.parameters().to_vec();
    let axis = IntegerAttr::new(IntegerType::i32(operand.ty.context()).into(), new as i64)?;
    parameters[kind.parameter_index("quantized_dimension")?] = axis.into();
    kind.new_type(&parameters)
}

fn reverse(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let operand = site.operand(0)?;
    Axes::new(operand.rank()).with("dimensions", site.numbers("dimensions")?)?;
    site.give(operand.ty)
}

fn concatenate(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let first = site.operand(0)?;
    let (joined, mut dims) = (site.axis("dimension", first.rank())?, first.dims().collect::<Dims>());
    for &ty in &site.operands[1..] {
        let next = Tensor::of(ty)?;
        let mismatch = || failure(format_args!("cannot join {first} and {next} along dimension {joined}"));
        if next.rank() != first.rank() || !elements_agree(first.element, next.element) {
            return Err(mismatch());
        }
        for (axis, (dim, more)) in dims.iter_mut().zip(next.dims()).enumerate() {
            *dim = match more.limit() {
                _ if axis != joined => dim.meet(more).ok_or_else(mismatch)?,
                None => Dim::UNKNOWN,
                Some(limit) => {
                    let so_far = if more.size == DYNAMIC { Dim::at_most(dim.limit()) } else { *dim };
                    so_far.map(|size| size + i128::from(limit))?
                }
            };
        }
    }
    site.give_tensor(&dims, first.element)
}

fn check_interior(amounts: &[i64]) -> Result<()> {
    ensure!(amounts.iter().all(|&amount| amount >= 0), "has negative interior padding: {amounts:?}");
    Ok(())
}

fn give_padded(site: &mut Site<'_, '_, '_>, amounts: Option<[&[i64]; 3]>) -> Result<()> {
    let (operand, value) = (site.operand(0)?, site.operand(1)?);
    ensure!(elements_agree(operand.element, value.element), "cannot pad {operand} with {value}");
    let mut dims: Dims = smallvec::smallvec![Dim::UNKNOWN; operand.rank()];
    if let Some([low, high, interior]) = amounts {
        check_interior(interior)?;
        for (axis, dim) in dims.iter_mut().enumerate() {
            let [low, high, interior] = [low, high, interior].map(|list| i128::from(list[axis]));
            *dim = operand.dim(axis).map(|size| low + size + (size - 1).max(0) * interior + high)?;
        }
    }
    site.give_tensor(&dims, operand.element)
}

fn pad(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let rank = site.operand(0)?.rank();
    let amounts =
        ["edge_padding_low", "edge_padding_high", "interior_padding"].map(|name| site.numbers_for(name, rank));
    let [low, high, interior] = amounts;
    give_padded(site, Some([low?, high?, interior?]))
}

fn dynamic_pad(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let rank = site.operand(0)?.rank();
    match (listed(site, 2, rank)?, listed(site, 3, rank)?, listed(site, 4, rank)?) {
        (Some(low), Some(high), Some(interior)) => give_padded(site, Some([&low, &high, &interior])),
        (.., interior) => check_interior(&interior.unwrap_or_default()).and_then(|()| give_padded(site, None)),
    }
}

fn get_dimension_size(site: &mut Site<'_, '_, '_>) -> Result<()> {
    site.axis("dimension", site.operand(0)?.rank())?;
    site.give_tensor(&[], IntegerType::i32(site.context).into())
}

fn set_dimension_size(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let (operand, size) = (site.operand(0)?, site.operand(1)?);
    ensure!(size.rank() == 0, "needs a scalar size, but got {size}");
    let (axis, mut dims) = (site.axis("dimension", operand.rank())?, operand.dims().collect::<Dims>());
    dims[axis] = match site.constant(1, 1).as_deref() {
        Some(&[size]) if size >= 0 => Dim::of(size),
        _ => Dim::at_most(dims[axis].limit()),
    };
    site.give_tensor(&dims, operand.element)
}
