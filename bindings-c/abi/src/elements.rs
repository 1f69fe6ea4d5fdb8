//! Dense arrays, elements and resources

use std::ffi::c_void;

use bytes::Bytes;
use ferrule_ir::number::{ApFloat, ApInt};
use ferrule_ir::{
    Blob, DenseArrayAttr, DenseElementsAttr, DenseResourceAttr, DenseStringElementsAttr, ElementsAttr, FloatType,
    Resource, SparseElementsAttr,
};

use crate::raw::*;
use crate::text::FrlSink;

/// The bytes that one element takes in raw data. Each number takes whole bytes, little-endian:
/// an `i1` one, an `index` eight and an `f80` ten. A complex element is two numbers.
#[unsafe(no_mangle)]
pub extern "C" fn frl_element_size(element: FrlType, error: *mut FrlError) -> usize {
    call(error, || ferrule_ir::element_size(element.get()?))
}

/// Whether both are `FRL_FLOAT_LIKE`, and each value of `narrow` is a value of `wide`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_float_type_holds(wide: FrlType, narrow: FrlType, error: *mut FrlError) -> bool {
    call(error, || {
        let types = wide.get()?.dyn_cast::<FloatType>().zip(narrow.get()?.dyn_cast::<FloatType>());
        Ok(types.is_some_and(|(wide, narrow)| wide.format().holds(narrow.format())))
    })
}

/// Writes the raw data of one `FRL_FLOAT_LIKE` type as that of another, each number rounded to the nearest.
#[unsafe(no_mangle)]
pub extern "C" fn frl_float_data_convert(
    from: FrlType,
    data: FrlBytes,
    to: FrlType,
    sink: FrlSink,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let (from, to, data) = (from.cast::<FloatType>()?, to.cast::<FloatType>()?, data.get()?);
        let (old, new) = (ferrule_ir::element_size(from.into())?, ferrule_ir::element_size(to.into())?);
        if data.len() % old != 0 {
            return Err(invalid(format!("{} bytes are no whole number of '{from}' values", data.len())));
        }
        data.chunks(old << 12).try_for_each(|piece| {
            let mut converted = vec![0; piece.len() / old * new];
            for (number, place) in piece.chunks(old).zip(converted.chunks_mut(new)) {
                let number = ApFloat::from_bits(from.format(), ApInt::from_le_bytes(from.width(), number));
                number.convert(to.format())?.value.bits().write_le_bytes(place);
            }
            sink.send(converted)
        })
    })
}

/// `array<element: ...>` from raw data, such as a C array of that type.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dense_array_attr_get(element: FrlType, data: FrlBytes, error: *mut FrlError) -> FrlAttribute {
    call(error, || DenseArrayAttr::from_bytes(element.get()?, data.get()?))
}

/// The type of its items.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dense_array_attr_element_type(attribute: FrlAttribute, error: *mut FrlError) -> FrlType {
    call(error, || attribute.cast().map(DenseArrayAttr::element_type))
}

/// How many items it has.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dense_array_attr_count(attribute: FrlAttribute, error: *mut FrlError) -> usize {
    call(error, || attribute.cast().map(DenseArrayAttr::len))
}

/// Its raw data, aligned to eight bytes.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dense_array_attr_data(attribute: FrlAttribute, error: *mut FrlError) -> FrlBytes {
    call(error, || attribute.cast().map(DenseArrayAttr::bytes))
}

/// One item, as an integer or a float attribute.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dense_array_attr_item(
    attribute: FrlAttribute,
    index: usize,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || attribute.cast::<DenseArrayAttr>()?.item(index))
}

/// How many elements any `FRL_ELEMENTS` attribute has. `frl_attribute_type` gives its shaped type.
#[unsafe(no_mangle)]
pub extern "C" fn frl_elements_attr_count(attribute: FrlAttribute, error: *mut FrlError) -> u64 {
    call(error, || attribute.cast().map(ElementsAttr::element_count))
}

/// `dense<...> : type` from raw data: all elements in row-major order, or one for a splat.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dense_elements_attr_get(ty: FrlType, data: FrlBytes, error: *mut FrlError) -> FrlAttribute {
    call(error, || DenseElementsAttr::from_bytes(ty.get()?, data.get()?))
}

/// The same from integer or float attributes. A complex element is an array of two.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dense_elements_attr_get_items(
    ty: FrlType,
    elements: List<FrlAttribute>,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || DenseElementsAttr::from_attributes(ty.get()?, elements.values()?))
}

/// Whether all its elements are the same.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dense_elements_attr_is_splat(attribute: FrlAttribute, error: *mut FrlError) -> bool {
    call(error, || attribute.cast().map(DenseElementsAttr::is_splat))
}

/// Its raw data, aligned to eight bytes. A splat has one element's.
///
/// The pointer is valid until `frl_context_free_weights` frees the data.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dense_elements_attr_data(attribute: FrlAttribute, error: *mut FrlError) -> FrlBytes {
    call(error, || Ok(FrlBytes::from(&*attribute.cast::<DenseElementsAttr>()?.shared_bytes())))
}

/// One element by its row-major position, as an attribute.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dense_elements_attr_item(
    attribute: FrlAttribute,
    index: u64,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || attribute.cast::<DenseElementsAttr>()?.element(index))
}

/// `dense<["a", "b"]> : type`: all strings, or one for a splat.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dense_string_elements_attr_get(
    ty: FrlType,
    strings: List<FrlString>,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || DenseStringElementsAttr::new(ty.get()?, &strings.map(FrlString::bytes)?))
}

/// Whether all its strings are the same.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dense_string_elements_attr_is_splat(attribute: FrlAttribute, error: *mut FrlError) -> bool {
    call(error, || attribute.cast().map(DenseStringElementsAttr::is_splat))
}

/// One string by its row-major position.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dense_string_elements_attr_item(
    attribute: FrlAttribute,
    index: u64,
    error: *mut FrlError,
) -> FrlString {
    call(error, || attribute.cast::<DenseStringElementsAttr>()?.element(index))
}

/// `sparse<indices, values> : type`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_sparse_elements_attr_get(
    ty: FrlType,
    indices: FrlAttribute,
    values: FrlAttribute,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || SparseElementsAttr::new(ty.get()?, indices.cast()?, values.cast()?))
}

/// Where its values are.
#[unsafe(no_mangle)]
pub extern "C" fn frl_sparse_elements_attr_indices(attribute: FrlAttribute, error: *mut FrlError) -> FrlAttribute {
    call(error, || attribute.cast().map(SparseElementsAttr::indices))
}

/// Its values.
#[unsafe(no_mangle)]
pub extern "C" fn frl_sparse_elements_attr_values(attribute: FrlAttribute, error: *mut FrlError) -> FrlAttribute {
    call(error, || attribute.cast().map(SparseElementsAttr::values))
}

/// `dense_resource<name> : type`, with a new resource. A name that is taken gets a suffix.
///
/// Without a destructor the data is copied. With one it is used in place, and must not change
/// until `destroy(owner)` is called.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dense_resource_attr_get(
    ty: FrlType,
    name: FrlString,
    data: FrlBytes,
    alignment: u32,
    owner: *mut c_void,
    destroy: FrlDestructor,
    error: *mut FrlError,
) -> FrlAttribute {
    let owner = UserData::new(owner, destroy);
    call(error, || {
        let (ty, data) = (ty.get()?, data.get()?);
        let bytes = if destroy.is_some() {
            Bytes::from_owner(Lent { data, _owner: owner })
        } else {
            Bytes::copy_from_slice(data)
        };
        DenseResourceAttr::new(ty, Resource::new(ty.context(), name.text()?, Some(Blob::new(bytes, alignment)?)))
    })
}

/// Data that C keeps until its owner is destroyed.
struct Lent {
    data: &'static [u8],
    _owner: UserData,
}

impl AsRef<[u8]> for Lent {
    fn as_ref(&self) -> &[u8] {
        self.data
    }
}

/// Counts a handle, so that `frl_context_free_weights` spares the data in the attribute. Returns
/// false, and counts nothing, if it has no data that could be freed.
#[unsafe(no_mangle)]
pub extern "C" fn frl_attribute_hold_weights(attribute: FrlAttribute) -> bool {
    quiet(|| attribute.get().inspect(|it| it.hold_weights()).map(|it| it.has_weights()))
}

/// Ends one `frl_attribute_hold_weights`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_attribute_release_weights(attribute: FrlAttribute) {
    quiet(|| attribute.get().map(|it| it.release_weights()))
}

/// The name of its resource.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dense_resource_attr_name(attribute: FrlAttribute, error: *mut FrlError) -> FrlString {
    call(error, || Ok(attribute.cast::<DenseResourceAttr>()?.resource().name()))
}

/// The alignment that is recorded for its data, or zero if the resource has no data.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dense_resource_attr_alignment(attribute: FrlAttribute, error: *mut FrlError) -> u32 {
    call(error, || Ok(attribute.cast::<DenseResourceAttr>()?.resource().blob().map_or(0, |blob| blob.alignment())))
}

/// Shows its data to `sink`, in one piece and without a copy, if the resource has any.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dense_resource_attr_data(
    attribute: FrlAttribute,
    sink: FrlSink,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        attribute.cast::<DenseResourceAttr>()?.resource().blob().map_or(Ok(()), |it| sink.send(it.bytes()))
    })
}
