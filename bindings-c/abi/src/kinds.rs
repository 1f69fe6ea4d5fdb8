//! Kinds, and what all types and attributes have

use ferrule_host::{AttributeHandle, TypeHandle};
use ferrule_ir::TypeId;

use crate::raw::*;

/// Names a kind of type or attribute, or an interface, alike in every context. Zero is none.
/// The builtin ones are constants. The others are numbered as the process meets them.
pub type FrlTypeId = u32;

#[inline]
pub(crate) fn kind(id: FrlTypeId) -> Result<TypeId> {
    TypeId::from_raw(id).ok_or_else(move || invalid(format!("there is no kind with the id {id}")))
}

/// The kind's name, such as `builtin.integer`. It lasts as long as the process.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_id_name(id: FrlTypeId, error: *mut FrlError) -> FrlString {
    call(error, || Ok(kind(id)?.name()))
}

/// The kind above it, or zero. Types end in `FRL_TYPE` and attributes in `FRL_ATTRIBUTE`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_id_parent(id: FrlTypeId, error: *mut FrlError) -> FrlTypeId {
    call(error, || Ok(kind(id)?.parent().map_or(0, TypeId::to_raw)))
}

/// Whether the kind is `other`, lies under it or implements it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_id_isa(id: FrlTypeId, other: FrlTypeId) -> bool {
    quiet(|| Ok(kind(id)?.is_a(kind(other)?)))
}

/// The id of the interface with this name: a builtin one such as `float_like`, or a dialect's.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_id_of_interface(name: FrlString, error: *mut FrlError) -> FrlTypeId {
    call(error, || Ok(TypeId::interface(name.text()?).to_raw()))
}

/// The type's own kind, or zero for a bad handle.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_id(ty: FrlType) -> FrlTypeId {
    quiet(|| Ok(ty.get()?.type_id().to_raw()))
}

/// Whether the type's kind is `id`, lies under it or implements it. A bad handle is of no kind.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_isa(ty: FrlType, id: FrlTypeId) -> bool {
    TypeId::from_raw(id).is_some_and(|id| ty.get().is_ok_and(|ty| ty.is_kind(id)))
}

/// Its context, borrowed.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_context(ty: FrlType, error: *mut FrlError) -> FrlContext {
    call(error, || FrlContext::of(ty.get()?.context()))
}

/// The name of its dialect, loaded or not.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_dialect_name(ty: FrlType, error: *mut FrlError) -> FrlString {
    call(error, || Ok(ty.get()?.dialect_name()))
}

/// Its number among its context's types, which count from zero.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_serial(ty: FrlType, error: *mut FrlError) -> u32 {
    call(error, || Ok(ty.get()?.serial()))
}

/// A word for the type that is safe to keep after its context has gone, or zero for a bad handle.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_pack(ty: FrlType) -> u64 {
    quiet(|| ty.get().map(TypeHandle::pack))
}

/// Undoes `frl_type_pack`, for the type's own context alone.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_unpack(context: FrlContext, word: u64, error: *mut FrlError) -> FrlType {
    call(error, || TypeHandle::unpack(context.get()?, word))
}

/// The attribute's own kind, or zero for a bad handle.
#[unsafe(no_mangle)]
pub extern "C" fn frl_attribute_id(attribute: FrlAttribute) -> FrlTypeId {
    quiet(|| Ok(attribute.get()?.type_id().to_raw()))
}

/// Whether the attribute's kind is `id`, lies under it or implements it. A bad handle is of no kind.
#[unsafe(no_mangle)]
pub extern "C" fn frl_attribute_isa(attribute: FrlAttribute, id: FrlTypeId) -> bool {
    TypeId::from_raw(id).is_some_and(|id| attribute.get().is_ok_and(|attribute| attribute.is_kind(id)))
}

/// Its context, borrowed.
#[unsafe(no_mangle)]
pub extern "C" fn frl_attribute_context(attribute: FrlAttribute, error: *mut FrlError) -> FrlContext {
    call(error, || FrlContext::of(attribute.get()?.context()))
}

/// The name of its dialect, loaded or not.
#[unsafe(no_mangle)]
pub extern "C" fn frl_attribute_dialect_name(attribute: FrlAttribute, error: *mut FrlError) -> FrlString {
    call(error, || Ok(attribute.get()?.dialect_name()))
}

/// Its number among its context's attributes, which count from zero.
#[unsafe(no_mangle)]
pub extern "C" fn frl_attribute_serial(attribute: FrlAttribute, error: *mut FrlError) -> u32 {
    call(error, || Ok(attribute.get()?.serial()))
}

/// The type of its value, or null if it has none.
#[unsafe(no_mangle)]
pub extern "C" fn frl_attribute_type(attribute: FrlAttribute, error: *mut FrlError) -> FrlType {
    call(error, || attribute.get().map(ferrule_ir::dialect::type_of))
}

/// As `frl_type_pack`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_attribute_pack(attribute: FrlAttribute) -> u64 {
    quiet(|| attribute.get().map(AttributeHandle::pack))
}

/// Undoes `frl_attribute_pack`, for the attribute's own context alone.
#[unsafe(no_mangle)]
pub extern "C" fn frl_attribute_unpack(context: FrlContext, word: u64, error: *mut FrlError) -> FrlAttribute {
    call(error, || AttributeHandle::unpack(context.get()?, word))
}
