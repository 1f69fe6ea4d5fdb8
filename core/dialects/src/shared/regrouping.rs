//! Ops that merge runs of dimensions, or split dimensions into runs.

use std::ops::Range;

use ferrule_ir::{ArrayAttr, DYNAMIC, IntegerAttr, Op, Result};

use super::lists::MixedList;
use super::shapes::Shown;
use super::{Few, require};

/// For each dimension of `collapsed`, the dimensions of `expanded` that `op` says make it up.
pub(crate) fn groups(op: Op<'_, '_>, expanded: &[i64], collapsed: &[i64]) -> Result<Few<Range<usize>>> {
    let (rank, lists) = (expanded.len(), op.inherent_as::<ArrayAttr>("reassociation")?.items());
    require!(
        op,
        lists.len() == collapsed.len(),
        "expected collapsed rank ({}) to equal the number of reassociation groups ({})",
        collapsed.len(),
        lists.len()
    );
    let mut groups = Few::new();
    let mut next = 0;
    for (index, (list, &size)) in lists.iter().zip(collapsed).enumerate() {
        let start = next;
        for item in list.cast::<ArrayAttr>()?.items() {
            let axis = item.cast::<IntegerAttr>()?.to_i64();
            require!(op, axis == Some(next as i64), "reassociation indices must be contiguous");
            require!(op, next < rank, "reassociation index {next} is out of bounds");
            next += 1;
        }
        require!(op, next > start, "reassociation group #{index} is empty");
        let sizes = &expanded[start..next];
        let product = match sizes.contains(&DYNAMIC) {
            true => DYNAMIC,
            false => sizes.iter().fold(1i64, |product, &size| product.wrapping_mul(size)),
        };
        require!(
            op,
            size == product,
            "expected dimension {index} of collapsed type to be {}, but it is {}",
            Shown(product),
            Shown(size)
        );
        groups.push(start..next);
    }
    require!(
        op,
        groups.is_empty() || next == rank,
        "expanded rank ({rank}) is inconsistent with the number of reassociation indices ({next})"
    );
    Ok(groups)
}

/// The `output_shape` of an `expand_shape` op whose result has `rank` dimensions.
pub(crate) fn output_shape<'c>(op: Op<'_, 'c>, rank: usize) -> Result<&'c [i64]> {
    Ok(MixedList::of_length(op, "output_shape", "static_output_shape", "output shape", rank)?.numbers)
}
