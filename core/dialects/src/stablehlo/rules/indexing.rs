//! Gathering and scattering, which relate an operand, indices and slices in the same way.

use ferrule_ir::{DYNAMIC, Result};

use super::reduction::check_reducer;
use super::shapes::listed;
use super::slices::check_fits;
use crate::ops::stablehlo::{GatherDimensionNumbers, ScatterDimensionNumbers};
use crate::shared::Few;
use crate::stablehlo::site::{Axes, Rule, Site, ensure};
use crate::stablehlo::tensor::{Dim, Dims, Tensor, build, common_dims};

pub(super) const RULES: &[(&str, Rule)] =
    &[("dynamic_gather", dynamic_gather), ("gather", gather), ("scatter", scatter)];

/// A list of dimensions, and the name of the parameter that holds it.
type Named<'c> = (&'static str, &'c [i64]);

struct Indexing<'c> {
    /// Where the dimensions of one slice are, in the tensor of all slices.
    window: Named<'c>,
    /// The operand's dimensions that a slice is one element thick in, and leaves out.
    collapsed: Named<'c>,
    operand_batch: Named<'c>,
    indices_batch: Named<'c>,
    /// The operand's dimension for each number of an index.
    indexed: Named<'c>,
    vector_axis: i64,
}

/// What a dimension of the tensor of all slices runs along.
enum Along {
    Operand(usize),
    Indices(Dim),
}

impl Indexing<'_> {
    fn layout(&self, operand: Tensor<'_>, indices: Tensor<'_>) -> Result<Few<Along>> {
        let Self { window, collapsed, operand_batch, indices_batch, indexed, vector_axis } = *self;
        let count = window.1.len() + collapsed.1.len() + operand_batch.1.len();
        ensure!(
            count == operand.rank(),
            "needs the rank of {operand} to be the {count} entries of '{}', '{}' and '{}'",
            window.0,
            collapsed.0,
            operand_batch.0
        );
        ensure!(
            (0..=indices.rank() as i64).contains(&vector_axis),
            "has 'index_vector_dim' {vector_axis} for {indices}"
        );
        // Past the last dimension, each index is one number.
        let explicit = &[vector_axis][..usize::from(vector_axis < indices.rank() as i64)];
        let length = indices.pick(explicit).next().unwrap_or(Dim::of(1));
        ensure!(
            length.agrees(Dim::of(indexed.1.len() as i64)),
            "needs {length} entries in '{}', one for each number of an index",
            indexed.0
        );

        let batches = || Axes::new(operand.rank()).with_sorted(operand_batch.0, operand_batch.1);
        batches()?.with(indexed.0, indexed.1)?;
        let left_out = batches()?.with_sorted(collapsed.0, collapsed.1)?;
        let vector = || Axes::new(indices.rank()).with("index_vector_dim", explicit);
        vector()?.with(indices_batch.0, indices_batch.1)?;
        let are_paired = operand_batch.1.len() == indices_batch.1.len()
            && operand.pick(operand_batch.1).zip(indices.pick(indices_batch.1)).all(|(a, b)| a.agrees(b));
        ensure!(are_paired, "needs '{}' and '{}' to pair dimensions of equal size", operand_batch.0, indices_batch.0);

        let (vector, rank) = (vector()?, window.1.len() + indices.rank() - explicit.len());
        let in_window = Axes::new(rank).with_sorted(window.0, window.1)?;
        let (mut kept, mut batch) =
            (left_out.rest().map(Along::Operand), vector.rest().map(|it| Along::Indices(indices.dim(it))));
        Ok((0..rank).filter_map(|axis| if in_window.has(axis) { kept.next() } else { batch.next() }).collect())
    }
}

fn give_gathered(site: &mut Site<'_, '_, '_>, sizes: Option<&[i64]>) -> Result<()> {
    let (operand, numbers) = (site.operand(0)?, site.get::<GatherDimensionNumbers>("dimension_numbers")?);
    let indexing = Indexing {
        window: ("offset_dims", numbers.offset_dims()?),
        collapsed: ("collapsed_slice_dims", numbers.collapsed_slice_dims()?),
        operand_batch: ("operand_batching_dims", numbers.operand_batching_dims()?),
        indices_batch: ("start_indices_batching_dims", numbers.start_indices_batching_dims()?),
        indexed: ("start_index_map", numbers.start_index_map()?),
        vector_axis: numbers.index_vector_dim()?,
    };
    let layout = indexing.layout(operand, site.operand(1)?)?;
    if let Some(sizes) = sizes {
        check_fits(sizes, operand)?;
        for (name, axes) in [indexing.collapsed, indexing.operand_batch] {
            ensure!(
                axes.iter().all(|&axis| sizes[axis as usize] <= 1),
                "needs slices of size 1 in '{name}', but got {sizes:?}"
            );
        }
    }
    let dim = |along| match along {
        Along::Operand(axis) => Dim::of(sizes.map_or(DYNAMIC, |sizes| sizes[axis])),
        Along::Indices(dim) => dim,
    };
    site.give_tensor(&layout.into_iter().map(dim).collect::<Dims>(), operand.element)
}

fn gather(site: &mut Site<'_, '_, '_>) -> Result<()> {
    give_gathered(site, Some(site.numbers_for("slice_sizes", site.operand(0)?.rank())?))
}

fn dynamic_gather(site: &mut Site<'_, '_, '_>) -> Result<()> {
    give_gathered(site, listed(site, 2, site.operand(0)?.rank())?.as_deref())
}

fn scatter(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let count = site.operands.len() / 2;
    let (inputs, updates) = (&site.operands[..count], site.operands.get(count + 1..).unwrap_or_default());
    let (dims, update_dims) = (common_dims(inputs)?, common_dims(updates)?);
    let numbers = site.get::<ScatterDimensionNumbers>("scatter_dimension_numbers")?;
    let indexing = Indexing {
        window: ("update_window_dims", numbers.update_window_dims()?),
        collapsed: ("inserted_window_dims", numbers.inserted_window_dims()?),
        operand_batch: ("input_batching_dims", numbers.input_batching_dims()?),
        indices_batch: ("scatter_indices_batching_dims", numbers.scatter_indices_batching_dims()?),
        indexed: ("scatter_dims_to_operand_dims", numbers.scatter_dims_to_operand_dims()?),
        vector_axis: numbers.index_vector_dim()?,
    };
    let layout = indexing.layout(site.operand(0)?, site.operand(count)?)?;
    ensure!(layout.len() == update_dims.len(), "needs updates of rank {}, but got {update_dims:?}", layout.len());
    for (axis, (along, dim)) in layout.into_iter().zip(update_dims).enumerate() {
        match along {
            Along::Indices(wanted) => {
                ensure!(dim.agrees(wanted), "has {dim} updates along dimension {axis}, for {wanted} indices")
            }
            Along::Operand(own) => {
                let fits = dim.known().zip(dims[own].known()).is_none_or(|(part, whole)| part <= whole);
                ensure!(fits, "has updates of size {dim} for dimension {own}, whose size is {}", dims[own]);
            }
        }
    }
    let initial = updates.iter().map(|update| build(&[], update.element_or_self())).collect::<Result<Few<_>>>()?;
    let elements = check_reducer(site, 0, inputs, &initial, &[])?;
    elements.into_iter().try_for_each(|element| site.give_tensor(&dims, element))
}
