//! What folds and patterns ask about the slices of tensors and memrefs.

use ferrule_ir::{DYNAMIC, DenseArrayAttr, Ir, Op, OpId, Result, Type, ValueId};

use super::rewriting::remake;
use super::shaped_folds::{fill_in, set_array, set_segments};
use super::shapes::dynamic_count;
use super::{Few, integers};

/// The offsets, sizes and strides of a slice, with their constant operands filled in.
pub(crate) struct StaticSlice {
    pub lists: [Few<i64>; 3],
    operands: [Few<ValueId>; 3],
}

const SLICE_PARTS: [(&str, &str, i64); 3] =
    [("offsets", "static_offsets", 0), ("sizes", "static_sizes", 0), ("strides", "static_strides", DYNAMIC + 1)];

impl StaticSlice {
    /// There is none if nothing is gained, or if the slice would be seen to leave `whole`.
    pub fn of(op: Op<'_, '_>, whole: &[i64]) -> Result<Option<Self>> {
        let (mut this, mut gained) = (Self { lists: Default::default(), operands: Default::default() }, false);
        for (part, (group, numbers, least)) in SLICE_PARTS.into_iter().enumerate() {
            let operands = op.operands_named(group)?;
            (this.lists[part], this.operands[part]) = fill_in(integers(op, numbers)?, operands.clone(), least);
            gained |= this.operands[part].len() < operands.len();
        }
        let [offsets, sizes, strides] = &this.lists;
        let fits = |(((&extent, &offset), &size), &stride): (((&i64, &i64), &i64), &i64)| {
            let reach =
                if size == DYNAMIC || stride == DYNAMIC { 0 } else { i128::from(size - 1) * i128::from(stride) };
            stride != 0
                && (extent == DYNAMIC
                    || offset == DYNAMIC
                    || (i128::from(offset) + reach.max(0) < extent.into() && i128::from(offset) + reach >= 0))
        };
        let is_inside = whole.iter().zip(offsets).zip(sizes).zip(strides).all(fits);
        Ok((gained && is_inside).then_some(this))
    }

    /// Makes an op like `op` for this slice. `leading` are its operands before the offsets.
    pub fn remake<'c>(&self, ir: &mut Ir<'c>, op: OpId, leading: &[ValueId], types: &[Type<'c>]) -> Result<OpId> {
        let operands: Few<_> = leading.iter().chain(self.operands.iter().flatten()).copied().collect();
        let new = remake(ir, op, &operands, types)?;
        for ((_, name, _), numbers) in SLICE_PARTS.into_iter().zip(&self.lists) {
            set_array(ir, new, name, DenseArrayAttr::i64(ir.context(), numbers))?;
        }
        let sizes: Few<_> = leading.iter().map(|_| 1).chain(self.operands.iter().map(Few::len)).collect();
        set_segments(ir, new, &sizes).map(|()| new)
    }
}

/// For each size of a slice, whether `shape` has it. Those that it lacks are 1.
pub(crate) fn kept_axes(sizes: &[i64], shape: &[i64]) -> Few<bool> {
    let mut kept = shape.iter().peekable();
    sizes.iter().map(|size| kept.next_if_eq(&size).is_some()).collect()
}

/// Whether a slice is all of something with the shape `whole`.
pub(crate) fn is_whole(op: Op<'_, '_>, whole: &[i64]) -> Result<bool> {
    let is_all = |name, wanted| integers(op, name).map(|numbers| numbers.iter().all(|&number| number == wanted));
    let has_all = dynamic_count(whole) == 0 && integers(op, "static_sizes")? == whole;
    Ok(has_all && is_all("static_offsets", 0)? && is_all("static_strides", 1)?)
}
