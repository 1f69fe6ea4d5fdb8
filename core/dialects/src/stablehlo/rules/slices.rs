//! Ops that take or replace one block of a tensor.

use ferrule_ir::Result;

use super::shapes::listed;
use crate::stablehlo::site::{Rule, Site, ensure};
use crate::stablehlo::tensor::{Dim, Dims, Tensor, elements_agree};

pub(super) const RULES: &[(&str, Rule)] = &[
    ("dynamic_slice", dynamic_slice),
    ("dynamic_update_slice", dynamic_update_slice),
    ("real_dynamic_slice", real_dynamic_slice),
    ("slice", slice),
];

fn slice(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let operand = site.operand(0)?;
    let [starts, limits, strides] =
        ["start_indices", "limit_indices", "strides"].map(|it| site.numbers_for(it, operand.rank()));
    let (starts, limits, strides, mut dims) = (starts?, limits?, strides?, Dims::new());
    for (axis, dim) in operand.dims().enumerate() {
        let (start, limit, stride) = (starts[axis], limits[axis], strides[axis]);
        let is_inside = 0 <= start && start <= limit && dim.limit().is_none_or(|size| limit <= size);
        ensure!(is_inside, "takes {start}:{limit} of dimension {axis}, whose size is {dim}");
        ensure!(stride > 0, "needs a positive stride in dimension {axis}, but got {stride}");
        dims.push(Dim::of(((limit - start) as u64).div_ceil(stride as u64) as i64));
    }
    site.give_tensor(&dims, operand.element)
}

fn real_dynamic_slice(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let operand = site.operand(0)?;
    (1..4).try_for_each(|index| listed(site, index, operand.rank()).map(drop))?;
    site.give_tensor(&operand.dims().map(|_| Dim::UNKNOWN).collect::<Dims>(), operand.element)
}

/// Checks that a block of these sizes fits in `operand`.
pub(super) fn check_fits(sizes: &[i64], operand: Tensor<'_>) -> Result<()> {
    let fits = |(&size, dim): (&i64, Dim)| size >= 0 && dim.known().is_none_or(|whole| size <= whole);
    ensure!(sizes.iter().zip(operand.dims()).all(fits), "cannot take a block of sizes {sizes:?} from {operand}");
    Ok(())
}

/// Checks the operands from `first` on, which say where the block starts.
fn check_starts(site: &Site<'_, '_, '_>, first: usize, operand: Tensor<'_>) -> Result<()> {
    let starts = site.operands.get(first..).unwrap_or_default();
    ensure!(starts.len() == operand.rank(), "needs a start for each dimension of {operand}, but has {}", starts.len());
    ensure!(
        starts.iter().all(|start| start.element_or_self() == starts[0].element_or_self()),
        "needs starts of one type"
    );
    Ok(())
}

fn dynamic_slice(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let operand = site.operand(0)?;
    let sizes = site.numbers_for("slice_sizes", operand.rank())?;
    check_starts(site, 1, operand)?;
    check_fits(sizes, operand)?;
    site.give_tensor(&sizes.iter().map(|&size| Dim::of(size)).collect::<Dims>(), operand.element)
}

fn dynamic_update_slice(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let (operand, update) = (site.operand(0)?, site.operand(1)?);
    check_starts(site, 2, operand)?;
    let fits = |(part, whole): (Dim, Dim)| part.known().zip(whole.known()).is_none_or(|(part, whole)| part <= whole);
    let fits = update.rank() == operand.rank() && update.dims().zip(operand.dims()).all(fits);
    ensure!(fits && elements_agree(update.element, operand.element), "cannot put {update} in {operand}");
    site.give(operand.ty)
}
