//! The ops that only read and make descriptors.

use ferrule_ir::{AffineExprData, BaseMemRefType, MemRefType, Op, Result, ValueId};

use super::{mixed, operand, result};
use crate::llvm::lower::{Builder, Index, Lowered, Patterns, View, one};
use crate::memref::strided::{Arithmetic, Change, Placement};
use crate::ops::llvm::{self, ICmpPredicate};
use crate::ops::memref;
use crate::shared::{Few, constant_index, integers};

pub(super) fn add_patterns(patterns: &mut Patterns<'_>) {
    let window = &["static_offsets", "static_sizes", "static_strides"];
    patterns.add(memref::SubViewOp::NAME, window, |builder| derived(builder, restride));
    patterns.add(memref::ReinterpretCastOp::NAME, window, |builder| derived(builder, reinterpret));
    patterns.add(memref::ViewOp::NAME, &[], |builder| derived(builder, typed_bytes));
    patterns.add(memref::TransposeOp::NAME, &["permutation"], |builder| derived(builder, transpose));
    patterns.add(memref::CollapseShapeOp::NAME, &["reassociation"], |builder| derived(builder, restride));
    patterns.add(memref::ExpandShapeOp::NAME, &["reassociation", "static_output_shape"], |it| derived(it, restride));
    patterns.add(memref::ReshapeOp::NAME, &[], |builder| match result::<BaseMemRefType>(builder)?.shape() {
        Some(_) => derived(builder, reshape),
        None => reshape_to_unranked(builder),
    });
    patterns.add(memref::CastOp::NAME, &[], |builder| one(cast(builder)));
    patterns.add(memref::MemorySpaceCastOp::NAME, &[], |builder| one(change_space(builder)));
    patterns.add(memref::DimOp::NAME, &[], dimension);
    patterns.add(memref::RankOp::NAME, &[], |builder| {
        let (descriptor, ty) = operand::<BaseMemRefType>(builder, 0)?;
        one(match ty.shape() {
            Some(shape) => builder.index(shape.len() as i64),
            None => builder.extract(descriptor, &[0]),
        })
    });
    patterns.add(memref::ExtractStridedMetadataOp::NAME, &[], |builder| {
        let (view, base) = (source_view(builder)?, result(builder)?);
        let base = builder.descriptor(&View { offset: Index::Known(0), ..view.clone() }, base);
        let numbers = [view.offset].into_iter().chain(view.sizes).chain(view.strides);
        [base].into_iter().chain(numbers.map(|number| builder.index_value(number))).collect::<Result<_>>().map(Some)
    });
    patterns.add(memref::ExtractAlignedPointerAsIndexOp::NAME, &[], |builder| {
        let pointer = source_view(builder)?.aligned;
        one(builder.cast(llvm::PtrToIntOp::NAME, pointer, builder.index_type))
    });
    patterns.add(memref::AssumeAlignmentOp::NAME, &["alignment"], |builder| {
        let (descriptor, ty) = operand(builder, 0)?;
        let alignment = memref::AssumeAlignmentOp::cast(builder.source()?)?.alignment()?;
        let bundle = [builder.element_address(descriptor, ty, &[])?, builder.index(alignment)?];
        let (holds, tag) =
            (builder.number(1, builder.integer_type(1)?)?, ferrule_ir::StringAttr::new(builder.context, "align"));
        let tags = ferrule_ir::ArrayAttr::new(builder.context, &[tag.into()])?;
        builder.add(llvm::AssumeOp::build(builder.location, holds, &[&bundle]).op_bundle_tags(tags))?;
        one(Ok(descriptor))
    });
    // A promise that only an optimiser would read.
    patterns.add(memref::DistinctObjectsOp::NAME, &[], |builder| Ok(Some(builder.operands.into())));
}

fn source_view(builder: &mut Builder<'_, '_>) -> Result<View> {
    let (descriptor, ty) = operand(builder, 0)?;
    builder.view(descriptor, ty)
}

/// The op's result, whose view `change` makes from that of its first operand.
fn derived(builder: &mut Builder<'_, '_>, change: fn(&mut Builder<'_, '_>, &mut View) -> Result<()>) -> Lowered {
    let mut view = source_view(builder)?;
    change(builder, &mut view)?;
    one(builder.descriptor(&view, result(builder)?))
}

/// The op's offsets, sizes and strides.
fn window(builder: &Builder<'_, '_>) -> Result<[Few<Index>; 3]> {
    let list = |numbers, values| mixed(builder, integers(builder.source()?, numbers)?, builder.group(values)?);
    Ok([list("static_offsets", "offsets")?, list("static_sizes", "sizes")?, list("static_strides", "strides")?])
}

impl Arithmetic for Builder<'_, '_> {
    fn sum(&mut self, left: Index, right: Index) -> Result<Index> {
        Builder::sum(self, left, right)
    }

    fn product(&mut self, left: Index, right: Index) -> Result<Index> {
        Builder::product(self, left, right)
    }

    fn if_unit(&mut self, size: ValueId, unit: Index, other: Index) -> Result<Index> {
        let (one, unit, other) = (self.index(1)?, self.index_value(unit)?, self.index_value(other)?);
        let is_unit = self.compare(ICmpPredicate::Eq, size, one)?;
        self.select(is_unit, unit, other).map(Index::Value)
    }
}

/// For a `subview`, a `collapse_shape` or an `expand_shape`.
fn restride(builder: &mut Builder<'_, '_>, view: &mut View) -> Result<()> {
    if let Some(change) = Change::of(builder.source()?, &mut builder.operands.iter().copied().skip(1))? {
        let whole = Placement { offset: view.offset, sizes: view.sizes.clone(), strides: view.strides.clone() };
        Placement { offset: view.offset, sizes: view.sizes, strides: view.strides } = change.apply(builder, whole)?;
    }
    Ok(())
}

fn reinterpret(builder: &mut Builder<'_, '_>, view: &mut View) -> Result<()> {
    let offsets;
    [offsets, view.sizes, view.strides] = window(builder)?;
    view.offset = offsets.first().copied().unwrap_or(Index::Known(0));
    Ok(())
}

fn typed_bytes(builder: &mut Builder<'_, '_>, view: &mut View) -> Result<()> {
    view.aligned = builder.advance(view.aligned, builder.operand(1)?, builder.integer_type(8)?)?;
    view.sizes = mixed(builder, result::<MemRefType>(builder)?.shape(), builder.group("sizes")?)?;
    view.strides = builder.dense_strides(&view.sizes)?.0;
    Ok(())
}

fn transpose(builder: &mut Builder<'_, '_>, view: &mut View) -> Result<()> {
    let map = memref::TransposeOp::cast(builder.source()?)?.permutation()?;
    let axes = map.results().iter().filter_map(|axis| match axis.data() {
        AffineExprData::Dimension(axis) => Some(axis as usize),
        _ => None,
    });
    (view.sizes, view.strides) =
        axes.filter_map(|axis| Some((*view.sizes.get(axis)?, *view.strides.get(axis)?))).unzip();
    Ok(())
}

/// The size at `axis` in the shape that a `reshape` is given.
fn given_size(builder: &mut Builder<'_, '_>, axis: ValueId) -> Result<ValueId> {
    let (shape, ty) = operand::<MemRefType>(builder, 1)?;
    let (address, element) = (builder.element_address(shape, ty, &[axis])?, builder.convert(ty.element_type())?);
    let size = builder.load(address, element)?;
    builder.resize(size, builder.index_type, false)
}

fn reshape(builder: &mut Builder<'_, '_>, view: &mut View) -> Result<()> {
    view.sizes.clear();
    for (&size, axis) in result::<MemRefType>(builder)?.shape().iter().zip(0..) {
        let given = (size == ferrule_ir::DYNAMIC).then(|| builder.index(axis).and_then(|it| given_size(builder, it)));
        view.sizes.push(given.transpose()?.map_or(Index::Known(size), Index::Value));
    }
    view.strides = builder.dense_strides(&view.sizes)?.0;
    // An unranked source may have an offset, which the result's type has no room for.
    let element = builder.convert(result::<MemRefType>(builder)?.element_type())?;
    view.aligned = builder.shifted(view.aligned, view.offset, element)?;
    Ok(())
}

/// Writes the pointers and the offset of a view at the start of a ranked descriptor.
fn store_head(builder: &mut Builder<'_, '_>, view: &View, address: ValueId) -> Result<()> {
    let offset = builder.index_value(view.offset)?;
    let head = builder.pack(&[view.allocated, view.aligned, offset])?;
    builder.store(head, address)
}

fn reshape_to_unranked(builder: &mut Builder<'_, '_>) -> Lowered {
    if !builder.allows_branches()? {
        return Ok(None);
    }
    let (view, ty, (shape, shape_type)) = (source_view(builder)?, result(builder)?, operand(builder, 1)?);
    let rank = builder.size(shape, shape_type, 0)?;
    let (rank, zero, unit) = (builder.index_value(rank)?, builder.index(0)?, builder.index(1)?);
    let address = builder.descriptor_room(ty, rank)?;
    store_head(builder, &view, address)?;
    builder.repeat(
        &[rank, unit],
        |builder, state| builder.compare(ICmpPredicate::Sgt, state[0], zero),
        |builder, state| {
            let axis = builder.binary(llvm::SubOp::NAME, state[0], unit)?;
            let (size, later) = (given_size(builder, axis)?, builder.binary(llvm::AddOp::NAME, rank, axis)?);
            for (value, position) in [(size, axis), (state[1], later)] {
                let slot = builder.list_address(address, ty, position)?;
                builder.store(value, slot)?;
            }
            Ok(Few::from_slice(&[axis, builder.binary(llvm::MulOp::NAME, state[1], size)?]))
        },
    )?;
    one(builder.pack(&[rank, address]))
}

/// Whether an unranked descriptor that `user` is given can still be read once the op that made it runs again.
fn may_keep(user: Op<'_, '_>) -> bool {
    let is_reader =
        [memref::CopyOp::NAME, memref::DimOp::NAME, memref::RankOp::NAME, memref::DeallocOp::NAME, "func.call"];
    !is_reader.contains(&user.name().as_str())
}

fn cast(builder: &mut Builder<'_, '_>) -> Result<ValueId> {
    let ((descriptor, from), to) = (operand::<BaseMemRefType>(builder, 0)?, result::<BaseMemRefType>(builder)?);
    match (from.shape(), to.shape()) {
        (Some(shape), None) => {
            let (ty, is_kept) = (builder.ty(descriptor)?, builder.source()?.result(0)?.users().any(may_keep));
            let (rank, unit) = (builder.index(shape.len() as i64)?, builder.index(1)?);
            let address = if is_kept { builder.alloca(unit, ty)? } else { builder.scratch(ty)? };
            builder.store(descriptor, address)?;
            builder.pack(&[rank, address])
        }
        (None, Some(_)) => {
            let address = builder.extract(descriptor, &[1])?;
            builder.load(address, builder.result_type()?)
        }
        _ => Ok(descriptor),
    }
}

fn change_space(builder: &mut Builder<'_, '_>) -> Result<ValueId> {
    let (mut view, (descriptor, from), to) =
        (source_view(builder)?, operand(builder, 0)?, result::<BaseMemRefType>(builder)?);
    let pointer = builder.data_pointer_type(to)?;
    view.allocated = builder.cast(llvm::AddrSpaceCastOp::NAME, view.allocated, pointer)?;
    view.aligned = builder.cast(llvm::AddrSpaceCastOp::NAME, view.aligned, pointer)?;
    if let Some(ranked) = to.dyn_cast() {
        return builder.descriptor(&view, ranked);
    }
    let (rank, old, zero) = (builder.extract(descriptor, &[0])?, builder.extract(descriptor, &[1])?, builder.index(0)?);
    let (new, count) = (builder.descriptor_room(to, rank)?, builder.binary(llvm::AddOp::NAME, rank, rank)?);
    store_head(builder, &view, new)?;
    let (old_list, new_list) = (builder.list_address(old, from, zero)?, builder.list_address(new, to, zero)?);
    let bytes = builder.size_of(count, builder.index_type)?;
    builder.move_bytes(old_list, new_list, bytes)?;
    builder.pack(&[rank, new])
}

fn dimension(builder: &mut Builder<'_, '_>) -> Lowered {
    let ((descriptor, ty), wanted) = (operand::<BaseMemRefType>(builder, 0)?, builder.operand(1)?);
    let Some(ranked) = ty.dyn_cast::<MemRefType>() else {
        let address = builder.extract(descriptor, &[1])?;
        let slot = builder.list_address(address, ty, wanted)?;
        return one(builder.load(slot, builder.index_type));
    };
    let constant = builder.ir.value(wanted)?.defining_op().and_then(llvm::ConstantOp::dyn_cast);
    let known =
        constant.and_then(|it| crate::llvm::number(it.value().ok()?)).or(constant_index(builder.source()?.operand(1)?));
    let mut size = None;
    for axis in (0..ranked.shape().len()).filter(|&axis| known.is_none_or(|known| known == axis as i64)) {
        let candidate = builder.size(descriptor, ranked, axis).and_then(|it| builder.index_value(it))?;
        size = Some(match size {
            None => candidate,
            Some(earlier) => {
                let position = builder.index(axis as i64)?;
                let is_wanted = builder.compare(ICmpPredicate::Eq, wanted, position)?;
                builder.select(is_wanted, candidate, earlier)?
            }
        });
    }
    one(size.map_or_else(|| builder.poison(builder.index_type), Ok))
}
