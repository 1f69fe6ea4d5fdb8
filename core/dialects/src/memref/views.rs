//! Checks the ops that show a buffer under another type.

use std::collections::HashMap;
use std::ops::Range;

use ferrule_ir::dialect::{Hooks, Inference};
use ferrule_ir::{
    AffineExpr, AffineExprData, AffineMap, BaseMemRefType, DYNAMIC, IndexType, MemRefType, Op, Result,
    StridedLayoutAttr, Type,
};

use crate::shared::regrouping::{groups, output_shape};
use crate::shared::shapes::{self, Shown, add, all_may_equal, are_compatible, may_equal, multiply};
use crate::shared::slices::Slice;
use crate::shared::{Few, operand_type, require, result_type};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .verify("verify_cast", verify_cast)
        .verify("verify_memory_space_cast", verify_memory_space_cast)
        .verify("verify_reinterpret_cast", verify_reinterpret_cast)
        .verify("verify_subview", verify_subview)
        .verify("verify_view", verify_view)
        .verify("verify_reshape", |op| shapes::verify_reshape(op).and_then(|()| verify_identity_layouts(op)))
        .verify("verify_expand_shape", verify_expand_shape)
        .verify("verify_collapse_shape", verify_collapse_shape)
        .verify("verify_transpose", verify_transpose)
        .infer("infer_strided_metadata", infer_strided_metadata);
}

/// Where the elements of a buffer lie.
#[derive(PartialEq)]
struct Layout {
    strides: Vec<i64>,
    offset: i64,
}

impl Layout {
    /// The layout of `ty`, or `None` if only the dialect that defines it could tell.
    fn of(op: Op<'_, '_>, ty: MemRefType<'_>) -> Result<Option<Self>> {
        if ty.layout().is_some_and(|layout| !layout.isa::<(AffineMap, StridedLayoutAttr)>()) {
            return Ok(None);
        }
        let strided = ty.strides_and_offset().map_err(|_| op.error(format_args!("type '{ty}' is not strided")));
        strided.map(|(strides, offset)| Some(Self { strides, offset }))
    }

    /// A type with this layout and `shape`, and otherwise like `model`.
    fn apply<'c>(&self, shape: &[i64], model: MemRefType<'c>) -> Result<MemRefType<'c>> {
        let layout = StridedLayoutAttr::new(model.context(), self.offset, &self.strides);
        MemRefType::new(shape, model.element_type(), Some(layout.into()), model.memory_space())
    }
}

fn ranked_types<'c>(op: Op<'_, 'c>) -> Result<(MemRefType<'c>, MemRefType<'c>)> {
    Ok((operand_type(op, 0)?, result_type(op)?))
}

fn types<'c>(op: Op<'_, 'c>) -> Result<(BaseMemRefType<'c>, BaseMemRefType<'c>)> {
    Ok((operand_type(op, 0)?, result_type(op)?))
}

fn verify_same_space(op: Op<'_, '_>) -> Result<()> {
    let (from, to) = types(op)?;
    require!(
        op,
        from.memory_space() == to.memory_space(),
        "different memory spaces specified for source type '{from}' and result type '{to}'"
    );
    Ok(())
}

/// Checks that the source and the result have one memory space and one element type.
pub(super) fn verify_same_storage(op: Op<'_, '_>) -> Result<()> {
    verify_same_space(op)?;
    shapes::verify_same_elements(op)
}

/// Whether the layout of `ty` is the identity map, or belongs to another dialect and so may be.
pub(crate) fn may_be_identity(ty: MemRefType<'_>) -> bool {
    ty.layout().is_none_or(|layout| match layout.dyn_cast::<StridedLayoutAttr>() {
        Some(strided) => strided.offset() == 0 && strided.strides() == [1],
        None => !layout.isa::<AffineMap>(),
    })
}

/// Checks that the source and the result both have the identity layout.
pub(super) fn verify_identity_layouts(op: Op<'_, '_>) -> Result<()> {
    for (role, ty) in [("source", op.operand(0)?.ty()), ("result", op.result(0)?.ty())] {
        require!(op, ty.dyn_cast().is_none_or(may_be_identity), "{role} type '{ty}' should have the identity layout");
    }
    Ok(())
}

fn verify_cast(op: Op<'_, '_>) -> Result<()> {
    let (from, to) = types(op)?;
    let layouts_agree = match (from.dyn_cast::<MemRefType>(), to.dyn_cast::<MemRefType>()) {
        (None, None) => false,
        (Some(from), Some(to)) if from.layout() != to.layout() => match (Layout::of(op, from), Layout::of(op, to)) {
            (Ok(Some(a)), Ok(Some(b))) => may_equal(a.offset, b.offset) && all_may_equal(&a.strides, &b.strides),
            (a, b) => a.is_ok() && b.is_ok(),
        },
        _ => true,
    };
    let same_storage = from.element_type() == to.element_type() && from.memory_space() == to.memory_space();
    shapes::verify_cast(op, layouts_agree && same_storage && are_compatible(*from, *to))
}

fn verify_memory_space_cast(op: Op<'_, '_>) -> Result<()> {
    let (from, to) = types(op)?;
    let same_layout = from.dyn_cast().map(MemRefType::layout) == to.dyn_cast().map(MemRefType::layout);
    shapes::verify_cast(op, same_layout && from.element_type() == to.element_type() && from.shape() == to.shape())
}

fn verify_reinterpret_cast(op: Op<'_, '_>) -> Result<()> {
    let ty = result_type::<MemRefType>(op)?;
    let slice = Slice::of(op, 1, ty.shape().len())?;
    verify_same_storage(op)?;
    // The type may say less than the op does, but nothing else.
    let verify_stated = |what: &str, stated: &[i64], given: &[i64]| {
        for (axis, (&stated, &given)) in stated.iter().zip(given).enumerate() {
            let agrees = stated == DYNAMIC || stated == given;
            require!(op, agrees, "expected result type with {what} #{axis} = {} instead of {stated}", Shown(given));
        }
        Ok(())
    };
    verify_stated("size", ty.shape(), slice.sizes)?;
    let Some(layout) = Layout::of(op, ty)? else { return Ok(()) };
    verify_stated("offset", &[layout.offset], slice.offsets)?;
    verify_stated("stride", &layout.strides, slice.strides)
}

fn verify_subview(op: Op<'_, '_>) -> Result<()> {
    let (from, to) = ranked_types(op)?;
    let slice = Slice::within(op, from.shape())?;
    verify_same_storage(op)?;
    let (Some(whole), Some(found)) = (Layout::of(op, from)?, Layout::of(op, to)?) else {
        require!(op, slice.reduces_to(to.shape()), "has sizes that do not match the result type '{to}'");
        return Ok(());
    };
    let steps = slice.offsets.iter().zip(&whole.strides).map(|(&offset, &stride)| multiply(offset, stride));
    let strides = whole.strides.iter().zip(slice.strides).map(|(&outer, &inner)| multiply(outer, inner));
    let part = Layout { offset: steps.fold(whole.offset, add), strides: strides.collect() };
    let mismatch = if !slice.reduces_to(to.shape()) {
        "sizes"
    } else if part.offset != found.offset || !strides_reduce_to(slice.sizes, &part.strides, &found.strides) {
        "layout"
    } else {
        return Ok(());
    };
    let wanted = part.apply(slice.sizes, from)?;
    Err(op.error(format_args!(
        "expected result type to be '{wanted}' or a rank-reduced version (mismatch of result {mismatch}), but got '{to}'"
    )))
}

/// Whether `reduced` is `strides` without some of those whose size is 1.
fn strides_reduce_to(sizes: &[i64], strides: &[i64], reduced: &[i64]) -> bool {
    if strides.len() == reduced.len() {
        return strides == reduced;
    }
    let mut surplus = HashMap::<i64, isize>::new();
    for (list, change) in [(strides, 1), (reduced, -1)] {
        list.iter().for_each(|&stride| *surplus.entry(stride).or_default() += change);
    }
    let kept = sizes.iter().zip(strides).filter(|&(&size, stride)| {
        let spare = surplus.get_mut(stride).filter(|spare| size == 1 && **spare > 0);
        spare.map(|spare| *spare -= 1).is_none()
    });
    kept.map(|(_, stride)| stride).eq(reduced)
}

fn verify_view(op: Op<'_, '_>) -> Result<()> {
    verify_identity_layouts(op)?;
    verify_same_space(op)?;
    shapes::verify_dynamic_sizes(op, "sizes")
}

fn memref_groups(op: Op<'_, '_>, expanded: &[i64], collapsed: &[i64]) -> Result<Few<Range<usize>>> {
    let groups = groups(op, expanded, collapsed)?;
    require!(
        op,
        !groups.is_empty() || expanded.iter().all(|&size| size == 1),
        "rank 0 memrefs can only be expanded to, or collapsed from, dimensions of size 1"
    );
    Ok(groups)
}

/// Checks that the result has the layout that `regroup` makes of the source's.
fn verify_regrouped(op: Op<'_, '_>, regroup: impl FnOnce(&[i64]) -> Result<Vec<i64>>) -> Result<()> {
    let (from, to) = ranked_types(op)?;
    let (Some(source), Some(_)) = (Layout::of(op, from)?, Layout::of(op, to)?) else { return verify_same_storage(op) };
    let wanted = match may_be_identity(from) {
        true => MemRefType::new(to.shape(), from.element_type(), None, from.memory_space())?,
        false => Layout { strides: regroup(&source.strides)?, offset: source.offset }.apply(to.shape(), from)?,
    };
    require!(op, wanted == to, "expected result type to be '{wanted}' but found '{to}'");
    Ok(())
}

fn verify_expand_shape(op: Op<'_, '_>) -> Result<()> {
    let (from, to) = ranked_types(op)?;
    let shape = to.shape();
    let groups = memref_groups(op, shape, from.shape())?;
    for (axis, (&stated, &given)) in shape.iter().zip(output_shape(op, shape.len())?).enumerate() {
        require!(op, stated == DYNAMIC || stated == given, "invalid output shape provided at pos {axis}");
    }
    verify_regrouped(op, |strides| Ok(expanded_strides(&groups, shape, strides)))
}

/// The strides of `shape`, when each of the `groups` of its dimensions had one of `strides`.
pub(crate) fn expanded_strides(groups: &[Range<usize>], shape: &[i64], strides: &[i64]) -> Vec<i64> {
    let mut expanded = vec![1; shape.len()];
    for (group, mut stride) in groups.iter().cloned().zip(strides.iter().copied()) {
        for axis in group.rev() {
            expanded[axis] = stride;
            stride = multiply(stride, shape[axis]);
        }
    }
    expanded
}

fn verify_collapse_shape(op: Op<'_, '_>) -> Result<()> {
    let (from, to) = ranked_types(op)?;
    let shape = from.shape();
    let groups = memref_groups(op, shape, to.shape())?;
    verify_regrouped(op, |strides| {
        let merged = groups.into_iter().map(|group| merged_stride(&shape[group.clone()], &strides[group]));
        merged.collect::<Option<_>>().ok_or_else(|| op.error("cannot collapse dimensions that are not contiguous"))
    })
}

/// The stride of a run of dimensions seen as one, unless there is sure to be a gap between them.
pub(crate) fn merged_stride(sizes: &[i64], strides: &[i64]) -> Option<i64> {
    // A dimension of size 1 may have any stride, and a dynamic one may turn out to have size 1.
    let innermost = sizes.iter().rposition(|&size| size != 1).unwrap_or(0);
    let merged = if innermost > 0 && sizes[innermost] == DYNAMIC { DYNAMIC } else { strides[innermost] };
    let mut span = merged;
    for axis in (1..sizes.len()).rev() {
        span = multiply(span, sizes[axis]);
        if sizes[axis - 1] != 1 && !may_equal(span, strides[axis - 1]) {
            return None;
        }
    }
    Some(merged)
}

/// The dimension that each result of `map` is, if they are its dimensions in some order.
fn permutation(map: AffineMap<'_>) -> Option<Few<usize>> {
    let position = |result: &AffineExpr<'_>| match result.data() {
        AffineExprData::Dimension(position) => Some(position as usize),
        _ => None,
    };
    let order: Few<usize> = map.results().iter().map(position).collect::<Option<_>>()?;
    let mut sorted = order.clone();
    sorted.sort_unstable();
    (map.symbol_count() == 0 && sorted.into_iter().eq(0..map.dimension_count() as usize)).then_some(order)
}

fn verify_transpose(op: Op<'_, '_>) -> Result<()> {
    let (from, to) = ranked_types(op)?;
    let order = permutation(op.inherent_as("permutation")?).ok_or_else(|| op.error("expected a permutation map"))?;
    require!(op, order.len() == from.shape().len(), "expected a permutation map of same rank as the input");
    verify_same_storage(op)?;
    let permute = |numbers: &[i64]| order.iter().map(|&axis| numbers[axis]).collect::<Vec<_>>();
    let shape = permute(from.shape());
    require!(op, shape == to.shape(), "result type '{to}' does not have the transposed shape of '{from}'");
    let (Some(source), Some(found)) = (Layout::of(op, from)?, Layout::of(op, to)?) else { return Ok(()) };
    let wanted = Layout { strides: permute(&source.strides), offset: source.offset };
    require!(
        op,
        wanted == found,
        "result type '{to}' is not equivalent to the transposed input type '{}'",
        wanted.apply(&shape, from)?
    );
    Ok(())
}

fn infer_strided_metadata<'c>(inference: &Inference<'_, 'c>) -> Result<Vec<Type<'c>>> {
    let source = inference.type_of("source")?.cast::<MemRefType>()?;
    let mut types = vec![IndexType::new(inference.context()).into(); 2 + 2 * source.shape().len()];
    types[0] = MemRefType::new(&[], source.element_type(), None, source.memory_space())?.into();
    Ok(types)
}
