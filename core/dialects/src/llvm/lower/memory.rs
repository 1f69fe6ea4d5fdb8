//! Lowers `memref`. As in MLIR, a memref is a struct: the pointer to free, the aligned pointer, the
//! offset, the sizes and the strides.

use ferrule_ir::{
    Attribute, BlockPosition, DYNAMIC, DenseArrayAttr, DenseElementsAttr, IntegerAttr, IntegerType, MemRefType,
    Position, Result, StringAttr, Type, TypeAttr, UnitAttr, ValueId, VectorType,
};

use super::builder::{Attributes, Builder, Lowered, one};
use super::{Patterns, convert_type};
use crate::llvm::{DYNAMIC_INDEX, enumeration, number, types};
use crate::shared::Few;
use crate::shared::shapes::element_width;

const ALLOCATED: i64 = 0;
const ALIGNED: i64 = 1;
const OFFSET: i64 = 2;
const SIZES: i64 = 3;
const STRIDES: i64 = 4;

pub(super) fn add_patterns(patterns: &mut Patterns<'_>) {
    patterns.add("memref.alloc", |builder| allocate(builder, true));
    patterns.add("memref.alloca", |builder| allocate(builder, false));
    patterns.add("memref.dealloc", |builder| {
        let pointer = builder.extract(builder.operand(0)?, &[ALLOCATED])?;
        let pointer = in_space(builder, pointer, 0)?;
        builder.call_library("free", &[pointer], None).map(|_| Some(Few::new()))
    });
    patterns.add("memref.load", |builder| {
        let (address, attributes) = access(builder, 0)?;
        one(builder.value("load", &[address], builder.result_type()?, &attributes))
    });
    patterns.add("memref.store", |builder| {
        let (address, attributes) = access(builder, 1)?;
        builder.op("store", &[builder.operand(0)?, address], &[], &attributes).map(|_| Some(Few::new()))
    });
    patterns.add("memref.cast", |builder| {
        let is_same = builder.ty(builder.operand(0)?)? == builder.result_type()?;
        if is_same { one(builder.operand(0)) } else { Ok(None) }
    });
    patterns.add("memref.dim", dimension);
    patterns.add("memref.global", global);
    patterns.add("memref.get_global", |builder| {
        let source = builder.source()?;
        let (name, ty) = (source.inherent_as("name")?, source.result(0)?.ty().cast::<MemRefType>()?);
        let Some(space) = space(ty).filter(|_| ty.layout().is_none()) else { return Ok(None) };
        let address =
            builder.value("mlir.addressof", &[], types::pointer(builder.context, space)?, &[("global_name", name)])?;
        let (sizes, strides, _) = extents(builder, ty)?;
        one(descriptor(builder, ty, [address, address], sizes, strides))
    });
}

fn space(ty: MemRefType<'_>) -> Option<u32> {
    ty.memory_space().map_or(Some(0), |space| space.dyn_cast::<IntegerAttr>()?.to_i64()?.try_into().ok())
}

pub(super) fn descriptor_type(ty: MemRefType<'_>) -> Result<Option<Type<'_>>> {
    let is_known = ty.strides_and_offset().is_ok() && convert_type(ty.element_type())?.is_some();
    let Some(space) = space(ty).filter(|_| is_known) else { return Ok(None) };
    let (pointer, index) = (types::pointer(ty.context(), space)?, IntegerType::i64(ty.context()).into());
    let list = types::array(ty.shape().len() as u64, index)?;
    let members = [pointer, pointer, index, list, list];
    types::structure(ty.context(), &members[..if ty.shape().is_empty() { 3 } else { 5 }]).map(Some)
}

/// The position of each pointer and number in the descriptor.
pub(super) fn positions(ty: MemRefType<'_>) -> Few<Few<i64>> {
    let lists = [SIZES, STRIDES]
        .into_iter()
        .flat_map(|list| (0..ty.shape().len() as i64).map(move |at| Few::from_slice(&[list, at])));
    [ALLOCATED, ALIGNED, OFFSET].into_iter().map(|member| Few::from_slice(&[member])).chain(lists).collect()
}

fn element<'c>(builder: &Builder<'_, 'c>, ty: MemRefType<'c>) -> Result<Type<'c>> {
    Ok(builder.converter.convert(ty.element_type())?.unwrap_or(ty.element_type()))
}

fn advance<'c>(builder: &mut Builder<'_, 'c>, pointer: ValueId, count: ValueId, element: Type<'c>) -> Result<ValueId> {
    let indices = DenseArrayAttr::i32(builder.context, &[DYNAMIC_INDEX]).into();
    let attributes = [("rawConstantIndices", indices), ("elem_type", TypeAttr::new(element)?.into())];
    builder.value("getelementptr", &[pointer, count], builder.ty(pointer)?, &attributes)
}

fn in_space(builder: &mut Builder<'_, '_>, pointer: ValueId, space: u32) -> Result<ValueId> {
    let ty = types::pointer(builder.context, space)?;
    if builder.ty(pointer)? == ty { Ok(pointer) } else { builder.value("addrspacecast", &[pointer], ty, &[]) }
}

/// The sizes, the strides and the number of elements of a new memref, whose operands are its dynamic sizes.
fn extents<'c>(builder: &mut Builder<'_, 'c>, ty: MemRefType<'c>) -> Result<(Few<ValueId>, Few<ValueId>, ValueId)> {
    let mut dynamic = 0..;
    let size =
        |&size: &i64| if size == DYNAMIC { builder.operand(dynamic.next().unwrap_or(0)) } else { builder.index(size) };
    let sizes = ty.shape().iter().map(size).collect::<Result<Few<_>>>()?;
    let (mut strides, mut count) = (Few::new(), builder.index(1)?);
    for &size in sizes.iter().rev() {
        strides.push(count);
        count = builder.binary("mul", count, size)?;
    }
    strides.reverse();
    Ok((sizes, strides, count))
}

fn descriptor<'c>(
    builder: &mut Builder<'_, 'c>,
    ty: MemRefType<'c>,
    pointers: [ValueId; 2],
    sizes: Few<ValueId>,
    strides: Few<ValueId>,
) -> Result<ValueId> {
    let members = pointers.into_iter().chain([builder.index(0)?]).chain(sizes).chain(strides);
    builder.aggregate(builder.result_type()?, positions(ty).into_iter().zip(members))
}

fn allocate(builder: &mut Builder<'_, '_>, on_heap: bool) -> Lowered {
    let (context, source) = (builder.context, builder.source()?);
    let (ty, alignment) = (source.result(0)?.ty().cast::<MemRefType>()?, source.attribute("alignment"));
    let Some(space) = space(ty).filter(|_| ty.layout().is_none()) else { return Ok(None) };
    let (element, (sizes, strides, count)) = (element(builder, ty)?, extents(builder, ty)?);
    if !on_heap {
        let mut attributes = Attributes::from_iter(alignment.map(|alignment| ("alignment", alignment)));
        attributes.push(("elem_type", TypeAttr::new(element)?.into()));
        let pointer = builder.value("alloca", &[count], types::pointer(context, space)?, &attributes)?;
        return one(descriptor(builder, ty, [pointer, pointer], sizes, strides));
    }

    // The address of the element past the end, from null, is the size in bytes on any target.
    let (pointer_type, index, byte) =
        (types::pointer(context, 0)?, builder.ty(count)?, IntegerType::signless(context, 8)?);
    let null = builder.value("mlir.zero", &[], pointer_type, &[])?;
    let end = advance(builder, null, count, element)?;
    let mut bytes = builder.value("ptrtoint", &[end], index, &[])?;
    let alignment = alignment.and_then(number).max(vector_alignment(element)).filter(|&alignment| alignment > 1);
    let slack = alignment.map(|alignment| builder.index(alignment - 1)).transpose()?;
    if let Some(slack) = slack {
        bytes = builder.binary("add", bytes, slack)?;
    }
    let allocated = builder.call_library("malloc", &[bytes], Some(pointer_type))?.unwrap_or(null);
    let mut aligned = allocated;
    if let Some(slack) = slack {
        let (zero, address) = (builder.index(0)?, builder.value("ptrtoint", &[allocated], index, &[])?);
        let negated = builder.binary("sub", zero, address)?;
        let padding = builder.binary("and", negated, slack)?;
        aligned = advance(builder, allocated, padding, byte.into())?;
    }
    let pointers = [in_space(builder, allocated, space)?, in_space(builder, aligned, space)?];
    one(descriptor(builder, ty, pointers, sizes, strides))
}

/// LLVM takes a vector to be aligned to its size, which `malloc` does not promise.
fn vector_alignment(element: Type<'_>) -> Option<i64> {
    let vector = element.dyn_cast::<VectorType>()?;
    let bits = (vector.shape()[0] as u64).checked_mul(element_width(vector.element_type())?.into())?;
    bits.div_ceil(8).checked_next_power_of_two()?.try_into().ok()
}

/// The address that a load or a store names, and its attributes. The memref is operand `first`.
fn access<'c>(builder: &mut Builder<'_, 'c>, first: usize) -> Result<(ValueId, Attributes<'c>)> {
    let source = builder.source()?;
    let mut attributes = Attributes::from_iter(source.attribute("alignment").map(|alignment| ("alignment", alignment)));
    if source.attribute("nontemporal").and_then(number).is_some_and(|flag| flag != 0) {
        attributes.push(("nontemporal", UnitAttr::new(builder.context).into()));
    }
    let (ty, memref) = (source.operand(first)?.ty().cast::<MemRefType>()?, builder.operand(first)?);
    let (strides, offset) = ty.strides_and_offset()?;
    let read = |builder: &mut Builder<'_, 'c>, known, at: &[i64]| {
        if known == DYNAMIC { builder.extract(memref, at) } else { builder.index(known) }
    };
    let mut sum = (offset != 0).then(|| read(builder, offset, &[OFFSET])).transpose()?;
    for ((&stride, &index), at) in strides.iter().zip(&builder.operands[first + 1..]).zip(0..) {
        let stride = (stride != 1).then(|| read(builder, stride, &[STRIDES, at])).transpose()?;
        let term = stride.map_or(Ok(index), |stride| builder.binary("mul", index, stride))?;
        sum = Some(sum.map_or(Ok(term), |sum| builder.binary("add", sum, term))?);
    }
    let (base, element) = (builder.extract(memref, &[ALIGNED])?, element(builder, ty)?);
    Ok((sum.map_or(Ok(base), |sum| advance(builder, base, sum, element))?, attributes))
}

fn dimension(builder: &mut Builder<'_, '_>) -> Lowered {
    let rank = builder.source()?.operand(0)?.ty().cast::<MemRefType>()?.shape().len() as i64;
    let (memref, wanted) = (builder.operand(0)?, builder.operand(1)?);
    // LLVM folds this chain when the dimension is a constant.
    let mut size = if rank == 0 { return Ok(None) } else { builder.extract(memref, &[SIZES, 0])? };
    for at in 1..rank {
        let (candidate, position) = (builder.extract(memref, &[SIZES, at])?, builder.index(at)?);
        let is_wanted = builder.compare("eq", wanted, position)?;
        size = builder.value("select", &[is_wanted, candidate, size], builder.result_type()?, &[])?;
    }
    one(Ok(size))
}

fn global(builder: &mut Builder<'_, '_>) -> Lowered {
    let (context, source) = (builder.context, builder.source()?);
    let ty = source.inherent_as::<TypeAttr>("type")?.value().cast::<MemRefType>()?;
    let is_known = ty.layout().is_none() && builder.converter.convert(ty.into())?.is_some();
    let Some(space) = space(ty).filter(|_| is_known) else { return Ok(None) };
    let stored =
        ty.shape().iter().rev().try_fold(element(builder, ty)?, |inner, &size| types::array(size as u64, inner))?;
    let value = source.attribute("initial_value");
    let visibility = source.attribute("sym_visibility").and_then(Attribute::dyn_cast::<StringAttr>);
    let is_private = value.is_some() && visibility.is_some_and(|visibility| visibility.bytes() != b"public");
    let linkages = enumeration(context, "Linkage")?;
    let linkage = linkages.attribute(linkages.case("private").filter(|_| is_private).unwrap_or(0))?;

    let mut new = builder.start("mlir.global")?;
    new.attribute("linkage", context.attribute_definition("llvm.linkage")?.new_attribute(&[linkage])?);
    new.attribute("addr_space", IntegerAttr::new(IntegerType::i32(context).into(), space.into())?);
    new.attribute("global_type", TypeAttr::new(stored)?);
    for name in ["sym_name", "constant", "alignment"] {
        source.attribute(name).into_iter().for_each(|value| _ = new.attribute(name, value));
    }
    if let Some(value) = value.filter(|value| !value.isa::<UnitAttr>()) {
        let scalar =
            value.dyn_cast::<DenseElementsAttr>().filter(|_| ty.shape().is_empty()).and_then(|it| it.splat_value());
        new.attribute("value", scalar.unwrap_or(value));
    }
    let new = builder.insert(&mut new)?;
    if value.is_some_and(|value| value.isa::<UnitAttr>()) {
        let region = builder.ir.op(new)?.region(0)?.id();
        builder.position = Position::End(builder.ir.insert_block(BlockPosition::End(region), &[])?);
        let undefined = builder.value("mlir.undef", &[], stored, &[])?;
        builder.op("return", &[undefined], &[], &[])?;
    }
    Ok(Some(Few::new()))
}
