//! The ops that make and free buffers.

use ferrule_ir::{
    Attribute, BaseMemRefType, BlockPosition, DYNAMIC, DenseElementsAttr, Ir, MemRefType, OpId, Position, Result,
    StringAttr, Type, TypeAttr, UnitAttr, ValueId, VectorType,
};

use super::{mixed, operand, result};
use crate::llvm::lower::{Builder, Index, Lowered, Patterns, View, address_space, none, one};
use crate::llvm::{number, types};
use crate::ops::{llvm, memref};
use crate::shared::Few;
use crate::shared::regions::{ending, entry};
use crate::shared::shapes::element_width;

pub(super) fn add_patterns(patterns: &mut Patterns<'_>) {
    patterns.add(memref::AllocOp::NAME, &["alignment"], |builder| allocate(builder, on_heap));
    patterns.add(memref::AllocaOp::NAME, &["alignment"], |builder| allocate(builder, on_stack));
    patterns.add(memref::ReallocOp::NAME, &["alignment"], reallocate);
    patterns.add(memref::DeallocOp::NAME, &[], |builder| {
        let (descriptor, ty) = operand(builder, 0)?;
        none(builder.view(descriptor, ty).and_then(|view| builder.free(view.allocated)))
    });
    patterns.add(memref::AllocaScopeOp::NAME, &[], |builder| inline_scope(builder.ir, builder.id).map(Some));
    let known = &["sym_name", "sym_visibility", "type", "initial_value", "constant", "alignment"];
    patterns.add(memref::GlobalOp::NAME, known, global);
    patterns.add(memref::GetGlobalOp::NAME, &["name"], |builder| {
        let (name, ty) = (memref::GetGlobalOp::cast(builder.source()?)?.name()?.root(), result::<MemRefType>(builder)?);
        if !is_dense(ty) {
            return Ok(None);
        }
        let address = builder.address_of(name, builder.data_pointer_type(*ty)?)?;
        one(builder.static_descriptor(address, ty))
    });
}

/// Whether the rows follow each other from the start.
fn is_dense(ty: MemRefType<'_>) -> bool {
    super::copy::is_contiguous(ty) && ty.strides_and_offset().is_ok_and(|(_, offset)| offset == 0)
}

/// Gives the pointer to free and the aligned one, for a number of elements.
type Place = for<'c> fn(&mut Builder<'_, 'c>, MemRefType<'c>, ValueId) -> Result<[ValueId; 2]>;

fn allocate(builder: &mut Builder<'_, '_>, place: Place) -> Lowered {
    let ty = result(builder)?;
    new_view(builder, ty, builder.operands, place)?.map_or(Ok(None), |view| one(builder.descriptor(&view, ty)))
}

fn new_view<'c>(
    builder: &mut Builder<'_, 'c>,
    ty: MemRefType<'c>,
    dynamic: &[ValueId],
    place: Place,
) -> Result<Option<View>> {
    let sizes = mixed(builder, ty.shape(), dynamic)?;
    let (offset, (strides, count)) = if ty.layout().is_none() {
        (0, builder.dense_strides(&sizes)?)
    } else {
        let (strides, offset) = ty.strides_and_offset()?;
        if strides.iter().chain([&offset]).any(|&number| number == DYNAMIC || number < 0) {
            return Ok(None);
        }
        // No index reaches its size, so this is past the last element.
        let strides = mixed(builder, &strides, &[])?;
        let count = builder.linearize(Index::Known(offset.saturating_add(1)), &sizes, &strides)?;
        (offset, (strides, count))
    };
    let count = builder.index_value(count)?;
    let [allocated, aligned] = place(builder, ty, count)?;
    Ok(Some(View { allocated, aligned, offset: Index::Known(offset), sizes, strides }))
}

fn on_stack<'c>(builder: &mut Builder<'_, 'c>, ty: MemRefType<'c>, count: ValueId) -> Result<[ValueId; 2]> {
    let (pointer, element) = (builder.data_pointer_type(*ty)?, builder.convert(ty.element_type())?);
    let mut attributes = builder.carried(&["alignment"])?;
    attributes.push(("elem_type", TypeAttr::new(element)?.into()));
    Ok([builder.value(llvm::AllocaOp::NAME, &[count], pointer, &attributes)?; 2])
}

fn on_heap<'c>(builder: &mut Builder<'_, 'c>, ty: MemRefType<'c>, count: ValueId) -> Result<[ValueId; 2]> {
    let element = builder.convert(ty.element_type())?;
    let bytes = builder.size_of(count, element)?;
    let wanted = builder.source()?.attribute("alignment").and_then(number).max(vector_alignment(ty.element_type()));
    let [allocated, aligned] = match wanted.filter(|&alignment| alignment > 1) {
        _ if builder.options.aligned_alloc => [aligned_allocation(builder, bytes, wanted.unwrap_or(0).max(16))?; 2],
        None => [builder.allocate(bytes)?; 2],
        Some(alignment) => {
            let slack = builder.index(alignment - 1)?;
            let padded = builder.binary(llvm::AddOp::NAME, bytes, slack)?;
            let (allocated, zero) = (builder.allocate(padded)?, builder.index(0)?);
            let address = builder.cast(llvm::PtrToIntOp::NAME, allocated, builder.index_type)?;
            let negated = builder.binary(llvm::SubOp::NAME, zero, address)?;
            let padding = builder.binary(llvm::AndOp::NAME, negated, slack)?;
            [allocated, builder.advance(allocated, padding, builder.integer_type(8)?)?]
        }
    };
    let pointer = builder.data_pointer_type(*ty)?;
    Ok([
        builder.cast(llvm::AddrSpaceCastOp::NAME, allocated, pointer)?,
        builder.cast(llvm::AddrSpaceCastOp::NAME, aligned, pointer)?,
    ])
}

/// `aligned_alloc` takes only sizes that are multiples of the alignment.
fn aligned_allocation(builder: &mut Builder<'_, '_>, bytes: ValueId, alignment: i64) -> Result<ValueId> {
    let (slack, mask) = (builder.index(alignment - 1)?, builder.index(-alignment)?);
    let padded = builder.binary(llvm::AddOp::NAME, bytes, slack)?;
    let operands = [builder.index(alignment)?, builder.binary(llvm::AndOp::NAME, padded, mask)?];
    let call = builder.call_library(&builder.allocator("aligned_alloc"), &operands, Some(builder.pointer_type()?))?;
    builder.result(call)
}

/// LLVM takes a row of a vector to be aligned to its size, which `malloc` does not promise.
fn vector_alignment(element: Type<'_>) -> Option<i64> {
    let vector = element.dyn_cast::<VectorType>()?;
    let bits =
        (*vector.shape().last()? as u64).checked_mul(element_width(vector.element_type()).unwrap_or(64).into())?;
    bits.div_ceil(8).checked_next_power_of_two()?.try_into().ok()
}

fn reallocate(builder: &mut Builder<'_, '_>) -> Lowered {
    let ((descriptor, from), to) = (operand::<BaseMemRefType>(builder, 0)?, result::<MemRefType>(builder)?);
    let Some(new) = new_view(builder, to, &builder.operands[1..], on_heap)? else { return Ok(None) };
    let (old, element) = (builder.view(descriptor, from)?, builder.convert(to.element_type())?);
    let ([old_size], [new_size]) = (&old.sizes[..], &new.sizes[..]) else {
        return Err(builder.refusal("its rank is not 1"));
    };
    let (old_size, new_size) = (builder.index_value(*old_size)?, builder.index_value(*new_size)?);
    let count = builder.binary(llvm::UMinOp::NAME, old_size, new_size)?;
    let bytes = builder.size_of(count, element)?;
    builder.move_bytes(old.aligned, new.aligned, bytes)?;
    builder.free(old.allocated)?;
    one(builder.descriptor(&new, to))
}

/// Moves the body of an `alloca_scope` before it, between ops that save and restore the stack. Gives its results.
fn inline_scope(ir: &mut Ir<'_>, id: OpId) -> Result<Few<ValueId>> {
    let op = ir.op(id)?;
    let (body, location, position) = (entry(op, 0)?, op.lazy_location(), Position::Before(id));
    let end = ending(op, body, "body", memref::AllocaScopeReturnOp::NAME)?;
    let (body, end, values) = (body.id(), end.id(), end.operands().ids().collect());
    let saved = llvm::StackSaveOp::build(location, types::pointer(ir.context(), 0)?).insert(ir, position)?;
    ir.erase_op(end)?;
    ir.move_ops(body, position)?;
    llvm::StackRestoreOp::build(location, ir.op(saved)?.result(0)?.id()).insert(ir, position).map(|_| values)
}

fn global(builder: &mut Builder<'_, '_>) -> Lowered {
    let ty = memref::GlobalOp::cast(builder.source()?)?.r#type()?.cast::<MemRefType>()?;
    let is_known = is_dense(ty) && builder.step.convert(ty.into())?.is_some();
    let Some(space) = address_space(*ty).filter(|_| is_known) else { return Ok(None) };
    let stored = types::nested_array(ty.shape(), builder.convert(ty.element_type())?)?;
    let source = builder.source()?;
    let value = source.attribute("initial_value");
    let visibility = source.attribute("sym_visibility").and_then(Attribute::dyn_cast::<StringAttr>);
    let is_private = value.is_some() && visibility.is_some_and(|visibility| visibility.bytes() != b"public");
    let linkage = if is_private { llvm::Linkage::Private } else { llvm::Linkage::External };

    let mut new = llvm::GlobalOp::build(builder.location, stored, "", linkage).addr_space(space.into()).untyped()?;
    new.attributes(source.discardable_attributes());
    builder
        .carried(&["sym_name", "constant", "alignment"])?
        .into_iter()
        .for_each(|(name, it)| _ = new.attribute(name, it));
    if let Some(value) = value.filter(|value| !value.isa::<UnitAttr>()) {
        let scalar = value.dyn_cast().filter(|_| ty.shape().is_empty()).and_then(DenseElementsAttr::splat_value);
        new.attribute("value", scalar.unwrap_or(value));
    }
    let new = builder.insert(&mut new)?;
    if value.is_some_and(|value| value.isa::<UnitAttr>()) {
        let region = builder.ir.op(new)?.region(0)?.id();
        builder.position = Position::End(builder.ir.insert_block(BlockPosition::End(region), &[])?);
        let undefined = builder.make(llvm::UndefOp::build(builder.location, stored))?;
        builder.op(llvm::ReturnOp::NAME, &[undefined], &[], &[])?;
    }
    none(Ok(()))
}

/// Inlines each `alloca_scope`, whose one block would keep the loops in it from becoming branches.
pub(crate) fn inline_scopes(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let scopes = ir.op(root)?.descendants().skip(1).filter_map(memref::AllocaScopeOp::dyn_cast);
    let scopes: Vec<_> = scopes.map(|scope| scope.id()).collect();
    scopes.into_iter().try_for_each(|scope| inline_scope(ir, scope).and_then(|values| ir.replace_op(scope, &values)))
}
