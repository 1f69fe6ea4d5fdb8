//! Rectangular parts of a tensor or memref, given by offsets, sizes and strides.

use ferrule_ir::{DYNAMIC, Op, Result};

use super::lists::MixedList;
use super::require;

/// What is known of a part before the program runs.
pub(crate) struct Slice<'c> {
    pub offsets: &'c [i64],
    pub sizes: &'c [i64],
    pub strides: &'c [i64],
}

impl<'c> Slice<'c> {
    /// The lists of `op`, which must have `offset_count` offsets, and `rank` sizes and strides.
    pub fn of(op: Op<'_, 'c>, offset_count: usize, rank: usize) -> Result<Self> {
        let offsets = MixedList::of_length(op, "offsets", "static_offsets", "offset", offset_count)?.numbers;
        let sizes = MixedList::of_length(op, "sizes", "static_sizes", "size", rank)?.numbers;
        let strides = MixedList::of_length(op, "strides", "static_strides", "stride", rank)?.numbers;
        for (what, numbers) in [("offsets", offsets), ("sizes", sizes)] {
            for &number in numbers {
                require!(op, number >= 0 || number == DYNAMIC, "expected {what} to be non-negative, but got {number}");
            }
        }
        Ok(Self { offsets, sizes, strides })
    }

    /// The lists of `op`, which must pick a part of something with the shape `whole`.
    pub fn within(op: Op<'_, 'c>, whole: &[i64]) -> Result<Self> {
        let slice = Self::of(op, whole.len(), whole.len())?;
        for (axis, &extent) in whole.iter().enumerate() {
            let (offset, size, stride) = (slice.offsets[axis], slice.sizes[axis], slice.strides[axis]);
            if extent == DYNAMIC || offset == DYNAMIC {
                continue;
            }
            require!(op, offset < extent, "offset {axis} is out-of-bounds: {offset} >= {extent}");
            if size != DYNAMIC && stride != DYNAMIC {
                let last = i128::from(offset) + i128::from(size - 1) * i128::from(stride);
                require!(
                    op,
                    last < extent.into(),
                    "slice along dimension {axis} runs out-of-bounds: {last} >= {extent}"
                );
            }
        }
        Ok(slice)
    }

    /// Whether `shape` is its sizes, perhaps without some that are 1.
    pub fn reduces_to(&self, shape: &[i64]) -> bool {
        let mut kept = shape.iter().peekable();
        self.sizes.iter().all(|size| kept.next_if_eq(&size).is_some() || *size == 1) && kept.next().is_none()
    }
}
