//! Where the elements of a view lie, given where those of its source do.

use std::ops::Range;

use ferrule_ir::{MemRefType, Op, Result, ValueId};

use crate::ops::memref::{CollapseShapeOp, ExpandShapeOp, SubViewOp};
use crate::shared::indices::Index;
use crate::shared::regrouping::groups;
use crate::shared::rewriting::select;
use crate::shared::slice_folds::kept_axes;
use crate::shared::{Few, integers, operand_type, result_type};

/// Writes the ops of some dialect that compute with indices.
pub(super) trait Arithmetic {
    fn sum(&mut self, left: Index, right: Index) -> Result<Index>;
    fn product(&mut self, left: Index, right: Index) -> Result<Index>;
    /// `unit` if `size` is 1, and else `other`.
    fn if_unit(&mut self, size: ValueId, unit: Index, other: Index) -> Result<Index>;
}

pub(super) struct Placement {
    pub offset: Index,
    pub sizes: Few<Index>,
    pub strides: Few<Index>,
}

/// What a view does to its source.
pub(super) enum Change {
    Window { offsets: Few<Index>, sizes: Few<Index>, steps: Few<Index>, kept: Few<bool> },
    Collapse { groups: Few<Range<usize>>, is_dense: bool },
    Expand { groups: Few<Range<usize>>, sizes: Few<Index> },
}

impl Change {
    /// That of a `subview`, a `collapse_shape` or an `expand_shape`, with `values` for its operands but the first.
    pub fn of(op: Op<'_, '_>, values: &mut dyn Iterator<Item = ValueId>) -> Result<Option<Self>> {
        let types = || -> Result<_> { Ok((operand_type::<MemRefType>(op, 0)?, result_type::<MemRefType>(op)?)) };
        let mut list = |name| Index::list(op, integers(op, name)?, values);
        Ok(Some(match op.name().as_str() {
            SubViewOp::NAME => Self::Window {
                offsets: list("static_offsets")?,
                sizes: list("static_sizes")?,
                steps: list("static_strides")?,
                kept: kept_axes(integers(op, "static_sizes")?, result_type::<MemRefType>(op)?.shape()),
            },
            CollapseShapeOp::NAME => types().and_then(|(from, to)| {
                Ok(Self::Collapse { groups: groups(op, from.shape(), to.shape())?, is_dense: from.layout().is_none() })
            })?,
            ExpandShapeOp::NAME => types().and_then(|(from, to)| {
                Ok(Self::Expand { groups: groups(op, to.shape(), from.shape())?, sizes: list("static_output_shape")? })
            })?,
            _ => return Ok(None),
        }))
    }

    pub fn apply(self, math: &mut dyn Arithmetic, from: Placement) -> Result<Placement> {
        let (mut offset, mut strides) = (from.offset, Few::new());
        let sizes = match self {
            Self::Window { offsets, sizes, steps, kept } => {
                for (((&stride, start), step), &is_kept) in from.strides.iter().zip(offsets).zip(steps).zip(&kept) {
                    offset = math.product(start, stride).and_then(|term| math.sum(offset, term))?;
                    strides.extend(is_kept.then(|| math.product(stride, step)).transpose()?);
                }
                select(sizes, &kept)
            }
            Self::Collapse { groups, is_dense } => {
                let sizes;
                (sizes, strides) =
                    groups.into_iter().map(|group| merge(math, &from, group, is_dense)).collect::<Result<_>>()?;
                sizes
            }
            Self::Expand { groups, sizes } => {
                strides.resize(sizes.len(), Index::Known(1));
                for (group, &innermost) in groups.into_iter().zip(&from.strides).filter(|it| it.0.end <= sizes.len()) {
                    strides[group.end - 1] = innermost;
                    for axis in group.skip(1).rev() {
                        strides[axis - 1] = math.product(strides[axis], sizes[axis])?;
                    }
                }
                sizes
            }
        };
        Ok(Placement { offset, sizes, strides })
    }
}

/// The size and the stride of a run of dimensions. One of size 1 may have any stride, so that of the innermost other counts.
fn merge(math: &mut dyn Arithmetic, from: &Placement, group: Range<usize>, is_dense: bool) -> Result<(Index, Index)> {
    let (mut count, mut stride) = (from.sizes[group.start], from.strides[group.start]);
    for axis in group.skip(1) {
        stride = match from.sizes[axis] {
            Index::Known(1) => stride,
            Index::Value(size) if !is_dense && count != Index::Known(1) => {
                math.if_unit(size, stride, from.strides[axis])?
            }
            _ => from.strides[axis],
        };
        count = math.product(count, from.sizes[axis])?;
    }
    Ok((count, stride))
}
