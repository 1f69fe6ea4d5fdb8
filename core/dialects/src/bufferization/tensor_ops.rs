//! How the ops of `tensor` are bufferized.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::{
    ArrayAttr, DYNAMIC, IndexType, IntegerAttr, MemRefType, OpId, Result, ShapedType, StridedLayoutAttr, Type, ValueId,
};

use super::buffers::{Extent, Layout, Window, buffer_type, space_of, uncast};
use super::interface::{TensorSource, TensorUse};
use super::models::Model;
use crate::memref::{expanded_strides, may_be_identity, merged_stride};
use crate::ops::{arith, memref};
use crate::shared::emitter::Emitter;
use crate::shared::regions::entry;
use crate::shared::regrouping::groups;
use crate::shared::rewriting::{defined_by, splice};
use crate::shared::{Few, integers};

type Made = Result<Option<ValueId>>;

pub(super) fn add_hooks(hooks: &mut Hooks) {
    use TensorUse::{Cast, Read, Shape, Slice, Update, UpdateSlice, View};
    let insertion = || Model::new(|_, operand| if operand == 0 { Read } else { UpdateSlice }, insert_slice);
    let models = [
        ("bitcast", Model::reading(bitcast)),
        ("cast", Model::new(|_, _| Cast, |out, op, it| cast_to(out, it[0], out.result_type(op)?).map(Some))),
        ("collapse_shape", Model::new(|_, _| View, collapse_shape)),
        ("concat", Model::reading(concat)),
        (
            "dim",
            Model::new(
                |_, _| Shape,
                |out, _, it| out.value(memref::DimOp::build(out.location, it[0], it[1])).map(Some),
            ),
        ),
        (
            "empty",
            Model::reading(|out, op, it| out.new_buffer(out.result_type(op)?, it, None).map(Some))
                .with_source(|_| TensorSource::Undefined),
        ),
        ("expand_shape", Model::new(|_, _| View, expand_shape)),
        ("extract", Model::reading(|out, _, it| out.load_element(it[0], &it[1..]).map(Some))),
        ("extract_slice", Model::new(|_, _| Slice, extract_slice)),
        ("from_elements", Model::reading(from_elements)),
        ("gather", Model::reading(gather)),
        ("generate", Model::reading(|out, op, sizes| generate(out, op, sizes).map(Some))),
        (
            "insert",
            Model::new(|_, _| Update, |out, _, it| out.store_element(it[0], it[1], &it[2..]).map(|()| Some(it[1]))),
        ),
        ("insert_slice", insertion()),
        ("pad", Model::reading(pad)),
        ("parallel_insert_slice", insertion()),
        (
            "rank",
            Model::new(|_, _| Shape, |out, _, it| out.value(memref::RankOp::build(out.location, it[0])).map(Some)),
        ),
        ("reshape", Model::new(|_, operand| if operand == 0 { View } else { Read }, reshape)),
        ("scatter", Model::new(|_, operand| if operand == 1 { Update } else { Read }, scatter)),
        ("splat", Model::reading(splat)),
    ];
    models.into_iter().for_each(|(name, model)| model.attach(hooks, &format!("tensor.{name}")));
}

/// `buffer` with the shape of the type `tensor`, and all that is known of its layout.
pub(super) fn cast_to<'c>(out: &mut Emitter<'_, 'c>, buffer: ValueId, tensor: Type<'c>) -> Result<ValueId> {
    let (from, shape) = (out.ty(buffer)?, tensor.cast::<ShapedType>()?.shape());
    let any_layout = buffer_type(tensor, Layout::Dynamic, space_of(from))?;
    let ty = match from.dyn_cast::<MemRefType>().zip(shape) {
        Some((from, shape)) => MemRefType::new(shape, from.element_type(), from.layout(), from.memory_space())?.into(),
        None => any_layout,
    };
    if ty == from { Ok(buffer) } else { out.value(memref::CastOp::build(out.location, ty, buffer)) }
}

fn result_shape<'c>(out: &Emitter<'_, 'c>, op: OpId) -> Result<&'c [i64]> {
    out.shape(out.result(op)?)
}

fn extract_slice(out: &mut Emitter<'_, '_>, op: OpId, operands: &[ValueId]) -> Made {
    let (window, shape) = (Window::of(out.ir.op(op)?)?, result_shape(out, op)?);
    out.window(operands[0], &window, shape).map(Some)
}

fn insert_slice(out: &mut Emitter<'_, '_>, id: OpId, operands: &[ValueId]) -> Made {
    let (op, source, target) = (out.ir.op(id)?, operands[0], operands[1]);
    let result = op.results().next().map(|_| target);
    if let Some(view) = defined_by(uncast(op.operand(0)?), memref::SubViewOp::NAME)
        && uncast(view.operand(0)?) == uncast(op.operand(1)?)
        && Window::resolved(view)? == Window::resolved(op)?
    {
        return Ok(result);
    }
    let (window, shape) = (Window::of(op)?, out.shape(source)?);
    let part = out.window(target, &window, shape)?;
    out.copy_buffer(source, part).map(|()| result)
}

/// The type of a view of `source` that has this shape, and these strides unless it has the identity layout.
fn regrouped_type<'c>(source: MemRefType<'c>, shape: &[i64], strides: &[i64]) -> Result<Type<'c>> {
    let layout = StridedLayoutAttr::new(source.context(), source.strides_and_offset()?.1, strides).into();
    let layout = Some(layout).filter(|_| !may_be_identity(source));
    Ok(MemRefType::new(shape, source.element_type(), layout, source.memory_space())?.into())
}

fn expand_shape(out: &mut Emitter<'_, '_>, id: OpId, operands: &[ValueId]) -> Made {
    let (op, shape, source) = (out.ir.op(id)?, result_shape(out, id)?, out.ty(operands[0])?.cast::<MemRefType>()?);
    let strides = expanded_strides(&groups(op, shape, source.shape())?, shape, &source.strides_and_offset()?.0);
    let (ty, lists, sizes) = (
        regrouped_type(source, shape, &strides)?,
        op.inherent_as("reassociation")?,
        integers(op, "static_output_shape")?,
    );
    out.value(memref::ExpandShapeOp::build(out.location, ty, operands[0], lists, &operands[1..], sizes)).map(Some)
}

/// Dimensions that may have gaps between them are merged in a copy.
fn collapse_shape(out: &mut Emitter<'_, '_>, id: OpId, operands: &[ValueId]) -> Made {
    let (op, shape, mut source) = (out.ir.op(id)?, result_shape(out, id)?, operands[0]);
    let (ty, lists) = (out.ty(source)?.cast::<MemRefType>()?, op.inherent_as::<ArrayAttr>("reassociation")?);
    let (sizes, strides) = (ty.shape(), ty.strides_and_offset()?.0);
    let merged = groups(op, sizes, shape)?.into_iter().map(|group| {
        let (sizes, strides) = (&sizes[group.clone()], &strides[group]);
        let is_known = sizes.len() == 1 || !(strides.contains(&DYNAMIC) || sizes[1..].contains(&DYNAMIC));
        merged_stride(sizes, strides).filter(|_| is_known)
    });
    let merged = merged.collect::<Option<Few<_>>>();
    if merged.is_none() {
        source = out.coerce(source, out.dense_type(source)?)?;
    }
    let ty = regrouped_type(out.ty(source)?.cast()?, shape, &merged.unwrap_or_default())?;
    out.value(memref::CollapseShapeOp::build(out.location, ty, source, lists)).map(Some)
}

fn reshape(out: &mut Emitter<'_, '_>, op: OpId, operands: &[ValueId]) -> Made {
    let (dense, dense_shape) = (out.dense_type(operands[0])?, out.dense_type(operands[1])?);
    // The type of an unranked buffer says nothing of its layout.
    let source =
        if dense.isa::<MemRefType>() { out.coerce(operands[0], dense)? } else { out.copy_as(operands[0], dense)? };
    let (ty, shape) =
        (buffer_type(out.result_type(op)?, Layout::Identity, space_of(dense))?, out.coerce(operands[1], dense_shape)?);
    out.value(memref::ReshapeOp::build(out.location, ty, source, shape)).map(Some)
}

fn from_elements(out: &mut Emitter<'_, '_>, op: OpId, elements: &[ValueId]) -> Made {
    let (buffer, shape) = (out.new_buffer(out.result_type(op)?, &[], None)?, result_shape(out, op)?);
    let longest = shape.iter().copied().max().filter(|_| !elements.is_empty()).unwrap_or(0);
    let numbers = (0..longest).map(|it| out.index(it)).collect::<Result<Vec<_>>>()?;
    for (mut position, &element) in elements.iter().enumerate() {
        let mut indices = Few::new();
        for &size in shape.iter().rev() {
            indices.insert(0, numbers[position % size as usize]);
            position /= size as usize;
        }
        out.store_element(element, buffer, &indices)?;
    }
    Ok(Some(buffer))
}

/// Gives each element of `buffer` the value that `element` makes from its indices.
fn fill<'c>(
    out: &mut Emitter<'_, 'c>,
    buffer: ValueId,
    element: impl FnOnce(&mut Emitter<'_, 'c>, &[ValueId]) -> Result<ValueId>,
) -> Result<ValueId> {
    let sizes = out.extents(buffer)?;
    out.loop_nest(&sizes, |inner, at| element(inner, at).and_then(|value| inner.store_element(value, buffer, at)))?;
    Ok(buffer)
}

fn splat(out: &mut Emitter<'_, '_>, op: OpId, operands: &[ValueId]) -> Made {
    let buffer = out.new_buffer(out.result_type(op)?, &operands[1..], None)?;
    fill(out, buffer, |_, _| Ok(operands[0])).map(Some)
}

fn generate(out: &mut Emitter<'_, '_>, op: OpId, sizes: &[ValueId]) -> Result<ValueId> {
    let (buffer, body) = (out.new_buffer(out.result_type(op)?, sizes, None)?, entry(out.ir.op(op)?, 0)?.id());
    fill(out, buffer, |inner, indices| Ok(splice(inner.ir, body, indices, inner.position)?[0]))
}

fn bitcast(out: &mut Emitter<'_, '_>, op: OpId, operands: &[ValueId]) -> Made {
    let (ty, sizes) = (out.result_type(op)?, out.extents(operands[0])?);
    let buffer = out.open_sizes(ty, &sizes).and_then(|sizes| out.new_buffer(ty, &sizes, None))?;
    fill(out, buffer, |inner, indices| {
        let bits = inner.load_element(operands[0], indices)?;
        inner.value(arith::BitcastOp::build(inner.location, ty.element_or_self(), bits))
    })
    .map(Some)
}

/// Copies `source` to a place inside `target`.
fn paste(out: &mut Emitter<'_, '_>, source: ValueId, target: ValueId, offsets: Few<Extent>) -> Result<()> {
    let shape = out.shape(source)?;
    if shape.contains(&0) {
        return Ok(());
    }
    let window = Window::dense(offsets, out.extents(source)?);
    out.window(target, &window, shape).and_then(|part| out.copy_buffer(source, part))
}

fn pad(out: &mut Emitter<'_, '_>, id: OpId, operands: &[ValueId]) -> Made {
    let op = out.ir.op(id)?;
    let (low, high, mut sizes) = (Extent::list(op, "low")?, Extent::list(op, "high")?, out.extents(operands[0])?);
    for (axis, size) in sizes.iter_mut().enumerate() {
        *size = out.extent_sum(low[axis], *size).and_then(|it| out.extent_sum(it, high[axis]))?;
    }
    let buffer = out.open_sizes(out.result_type(id)?, &sizes).and_then(|sizes| generate(out, id, &sizes))?;
    paste(out, operands[0], buffer, low).map(|()| Some(buffer))
}

fn concat(out: &mut Emitter<'_, '_>, op: OpId, inputs: &[ValueId]) -> Made {
    let axis = out.ir.op(op)?.inherent_as::<IntegerAttr>("dim")?.to_i64().unwrap_or(0) as usize;
    let (ty, mut sizes, mut starts) = (out.result_type(op)?, out.extents(inputs[0])?, Few::new());
    sizes[axis] = Extent::Known(0);
    for &input in inputs {
        starts.push(sizes[axis]);
        sizes[axis] = out.extent(input, axis).and_then(|size| out.extent_sum(sizes[axis], size))?;
    }
    let buffer = out.open_sizes(ty, &sizes).and_then(|sizes| out.new_buffer(ty, &sizes, None))?;
    for (&input, start) in inputs.iter().zip(starts) {
        let offsets = (0..sizes.len()).map(|it| if it == axis { start } else { Extent::Known(0) });
        paste(out, input, buffer, offsets.collect())?;
    }
    Ok(Some(buffer))
}

/// Where the element of the slices at `position` is in the tensor of this `rank` that `coordinates` point into.
fn scattered(
    out: &mut Emitter<'_, '_>,
    coordinates: ValueId,
    (axes, rank): (&[i64], usize),
    position: &[ValueId],
) -> Result<Few<ValueId>> {
    let (batch, within) = position.split_at(out.shape(coordinates)?.len() - 1);
    let (keeps_all, mut within) = (within.len() == rank, within.iter().copied());
    let mut indices = Few::new();
    for axis in 0..rank as i64 {
        let listed = axes.iter().position(|&it| it == axis);
        let own = if listed.is_none() || keeps_all { within.next() } else { None };
        let Some(listed) = listed else {
            indices.extend(own);
            continue;
        };
        let at: Few<_> = batch.iter().copied().chain([out.index(listed as i64)?]).collect();
        let index = out.load_element(coordinates, &at)?;
        let is_index = out.ty(index)?.isa::<IndexType>();
        indices.push(if is_index {
            index
        } else {
            out.value(arith::IndexCastOp::build(out.location, out.index_type(), index))?
        });
    }
    Ok(indices)
}

fn gather(out: &mut Emitter<'_, '_>, op: OpId, operands: &[ValueId]) -> Made {
    let (source, coordinates, axes) = (operands[0], operands[1], integers(out.ir.op(op)?, "gather_dims")?);
    let (ty, whole, mut sizes) = (out.result_type(op)?, out.extents(source)?, out.extents(coordinates)?);
    sizes.pop();
    let keeps_all = result_shape(out, op)?.len() == sizes.len() + whole.len();
    for (&size, axis) in whole.iter().zip(0..) {
        sizes.extend(if axes.contains(&axis) { keeps_all.then_some(Extent::Known(1)) } else { Some(size) });
    }
    let buffer = out.open_sizes(ty, &sizes).and_then(|sizes| out.new_buffer(ty, &sizes, None))?;
    fill(out, buffer, |inner, at| {
        scattered(inner, coordinates, (axes, whole.len()), at).and_then(|it| inner.load_element(source, &it))
    })
    .map(Some)
}

fn scatter(out: &mut Emitter<'_, '_>, op: OpId, operands: &[ValueId]) -> Made {
    let (source, target, axes) = (operands[0], operands[1], integers(out.ir.op(op)?, "scatter_dims")?);
    let (rank, sizes) = (out.shape(target)?.len(), out.extents(source)?);
    out.loop_nest(&sizes, |inner, at| {
        let (value, indices) = (inner.load_element(source, at)?, scattered(inner, operands[2], (axes, rank), at)?);
        inner.store_element(value, target, &indices)
    })?;
    Ok(Some(target))
}
