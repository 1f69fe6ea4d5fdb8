//! Builtin attributes

use ferrule_ir::number::{ApFloat, ApInt};
use ferrule_ir::{
    ArrayAttr, BoolAttr, DictionaryAttr, DistinctAttr, FloatAttr, FloatType, IntegerAttr, IntegerLikeType, OpaqueAttr,
    Signedness, StridedLayoutAttr, StringAttr, SymbolRefAttr, TypeAttr, UnitAttr,
};

use crate::raw::*;

/// `unit`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_unit_attr_get(context: FrlContext, error: *mut FrlError) -> FrlAttribute {
    call(error, || context.get().map(UnitAttr::new))
}

/// `true` or `false`: an integer attribute of type `i1`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_bool_attr_get(context: FrlContext, value: bool, error: *mut FrlError) -> FrlAttribute {
    call(error, || Ok(BoolAttr::new(context.get()?, value)))
}

/// Whether it is `true` or `false`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_attribute_is_bool(attribute: FrlAttribute) -> bool {
    quiet(|| Ok(attribute.get()?.isa::<BoolAttr>()))
}

/// Its value.
#[unsafe(no_mangle)]
pub extern "C" fn frl_bool_attr_value(attribute: FrlAttribute, error: *mut FrlError) -> bool {
    call(error, || attribute.cast().map(BoolAttr::value))
}

/// An integer of any `FRL_INTEGER_LIKE` type, which the value must fit.
#[unsafe(no_mangle)]
pub extern "C" fn frl_integer_attr_get(ty: FrlType, value: i64, error: *mut FrlError) -> FrlAttribute {
    call(error, || IntegerAttr::new(ty.get()?, value))
}

/// The bits of a number of this width, which `words` must fill exactly.
fn exact_bits(width: u32, words: List<u64>) -> Result<ApInt> {
    let (words, needed) = (words.get()?, width.div_ceil(64) as usize);
    if words.len() != needed {
        return Err(invalid(format!("{width} bits take {needed} words, not {}", words.len())));
    }
    let bits = ApInt::from_words(width, words);
    if words.last().is_some_and(|&top| top != bits.unsigned_word(needed - 1)) {
        return Err(Error::new(ErrorKind::Overflow, format!("the words have a bit set beyond the first {width}")));
    }
    Ok(bits)
}

fn copy_words(bits: &ApInt, words: *mut u64, capacity: usize) -> Result<usize> {
    copy_out(words, capacity, (0..bits.width().div_ceil(64) as usize).map(|index| bits.unsigned_word(index)))
}

/// An integer of any width from its bits: as many words as they need, the lowest first, with the
/// spare bits zero.
#[unsafe(no_mangle)]
pub extern "C" fn frl_integer_attr_get_bits(ty: FrlType, words: List<u64>, error: *mut FrlError) -> FrlAttribute {
    call(error, || IntegerAttr::from_bits(ty.get()?, &exact_bits(ty.cast::<IntegerLikeType>()?.width(), words)?))
}

fn too_wide(attribute: IntegerAttr<'_>, target: &str) -> Error {
    Error::new(ErrorKind::Overflow, format!("{attribute} does not fit {target}"))
}

/// Its value, which must fit. Only an unsigned type is read as unsigned, so `true` is -1.
#[unsafe(no_mangle)]
pub extern "C" fn frl_integer_attr_value(attribute: FrlAttribute, error: *mut FrlError) -> i64 {
    call(error, || attribute.cast().and_then(|it: IntegerAttr| it.to_i64().ok_or_else(|| too_wide(it, "int64_t"))))
}

/// Its value, which must fit. Only a signed type is read as signed.
#[unsafe(no_mangle)]
pub extern "C" fn frl_integer_attr_unsigned_value(attribute: FrlAttribute, error: *mut FrlError) -> u64 {
    call(error, || {
        let integer = attribute.cast::<IntegerAttr>()?;
        let is_negative = integer.ty().signedness() == Signedness::Signed && integer.value().is_negative();
        integer.value().to_u64().filter(|_| !is_negative).ok_or_else(|| too_wide(integer, "uint64_t"))
    })
}

/// Copies out its bits, as `frl_integer_attr_get_bits` takes them.
#[unsafe(no_mangle)]
pub extern "C" fn frl_integer_attr_bits(
    attribute: FrlAttribute,
    words: *mut u64,
    capacity: usize,
    error: *mut FrlError,
) -> usize {
    call(error, || copy_words(&attribute.cast::<IntegerAttr>()?.value(), words, capacity))
}

/// The nearest float of any `FRL_FLOAT_LIKE` type. `frl_attribute_parse_as` rounds decimal text
/// without going through a double.
#[unsafe(no_mangle)]
pub extern "C" fn frl_float_attr_get(ty: FrlType, value: f64, error: *mut FrlError) -> FrlAttribute {
    call(error, || FloatAttr::from_f64(ty.get()?, value))
}

/// A float from its bits, as `frl_integer_attr_get_bits` takes them.
#[unsafe(no_mangle)]
pub extern "C" fn frl_float_attr_get_bits(ty: FrlType, words: List<u64>, error: *mut FrlError) -> FrlAttribute {
    call(error, || {
        let format = ty.cast::<FloatType>()?.format();
        FloatAttr::new(ty.get()?, &ApFloat::from_bits(format, exact_bits(format.width(), words)?))
    })
}

/// The nearest double.
#[unsafe(no_mangle)]
pub extern "C" fn frl_float_attr_value(attribute: FrlAttribute, error: *mut FrlError) -> f64 {
    call(error, || Ok(attribute.cast::<FloatAttr>()?.value().to_f64()))
}

/// Copies out its bits.
#[unsafe(no_mangle)]
pub extern "C" fn frl_float_attr_bits(
    attribute: FrlAttribute,
    words: *mut u64,
    capacity: usize,
    error: *mut FrlError,
) -> usize {
    call(error, || copy_words(attribute.cast::<FloatAttr>()?.value().bits(), words, capacity))
}

/// The nearest float of another type, rounded once.
#[unsafe(no_mangle)]
pub extern "C" fn frl_float_attr_convert(attribute: FrlAttribute, ty: FrlType, error: *mut FrlError) -> FrlAttribute {
    call(error, || {
        let rounded = attribute.cast::<FloatAttr>()?.value().convert(ty.cast::<FloatType>()?.format())?;
        FloatAttr::new(ty.get()?, &rounded.value)
    })
}

/// A string of any bytes.
#[unsafe(no_mangle)]
pub extern "C" fn frl_string_attr_get(context: FrlContext, value: FrlString, error: *mut FrlError) -> FrlAttribute {
    call(error, || StringAttr::try_new(context.get()?, value.bytes()?))
}

/// `"value" : type`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_string_attr_get_typed(ty: FrlType, value: FrlString, error: *mut FrlError) -> FrlAttribute {
    call(error, || StringAttr::with_type(value.bytes()?, ty.get()?))
}

/// Its bytes.
#[unsafe(no_mangle)]
pub extern "C" fn frl_string_attr_value(attribute: FrlAttribute, error: *mut FrlError) -> FrlString {
    call(error, || attribute.cast().map(StringAttr::bytes))
}

/// A type as an attribute.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_attr_get(ty: FrlType, error: *mut FrlError) -> FrlAttribute {
    call(error, || TypeAttr::new(ty.get()?))
}

/// The type that it holds.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_attr_value(attribute: FrlAttribute, error: *mut FrlError) -> FrlType {
    call(error, || attribute.cast().map(TypeAttr::value))
}

/// `[items]`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_array_attr_get(
    context: FrlContext,
    items: List<FrlAttribute>,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || ArrayAttr::new(context.get()?, items.values()?))
}

/// The attributes in it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_array_attr_items(attribute: FrlAttribute, error: *mut FrlError) -> List<FrlAttribute> {
    call(error, || attribute.cast().map(ArrayAttr::items))
}

/// `{entries}`, given in any order. No key may repeat.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dictionary_attr_get(
    context: FrlContext,
    entries: List<FrlNamedAttribute>,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || DictionaryAttr::new(context.get()?, entries.values()?))
}

/// Its entries, sorted by key.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dictionary_attr_entries(
    attribute: FrlAttribute,
    error: *mut FrlError,
) -> List<FrlNamedAttribute> {
    call(error, || attribute.cast().map(DictionaryAttr::entries))
}

/// The value under a key, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dictionary_attr_find(
    attribute: FrlAttribute,
    name: FrlString,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || Ok(attribute.cast::<DictionaryAttr>()?.get(name.text()?)))
}

/// `@root::@nested`. `nested` may be empty.
#[unsafe(no_mangle)]
pub extern "C" fn frl_symbol_ref_attr_get(
    context: FrlContext,
    root: FrlString,
    nested: List<FrlString>,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || {
        let string = |name: FrlString| Ok(StringAttr::new(context.get()?, name.bytes()?));
        SymbolRefAttr::new(string(root)?, &nested.map(string)?)
    })
}

/// Its first name.
#[unsafe(no_mangle)]
pub extern "C" fn frl_symbol_ref_attr_root(attribute: FrlAttribute, error: *mut FrlError) -> FrlString {
    call(error, || Ok(attribute.cast::<SymbolRefAttr>()?.root().bytes()))
}

/// Its last name.
#[unsafe(no_mangle)]
pub extern "C" fn frl_symbol_ref_attr_leaf(attribute: FrlAttribute, error: *mut FrlError) -> FrlString {
    call(error, || Ok(attribute.cast::<SymbolRefAttr>()?.leaf().bytes()))
}

/// Its names after the first, as string attributes.
#[unsafe(no_mangle)]
pub extern "C" fn frl_symbol_ref_attr_nested(attribute: FrlAttribute, error: *mut FrlError) -> List<FrlAttribute> {
    call(error, || attribute.cast().map(SymbolRefAttr::nested))
}

/// `strided<[strides], offset: offset>`. Any of the numbers may be `FRL_DYNAMIC`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_strided_layout_attr_get(
    context: FrlContext,
    offset: i64,
    strides: List<i64>,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || Ok(StridedLayoutAttr::new(context.get()?, offset, strides.get()?)))
}

/// Its offset.
#[unsafe(no_mangle)]
pub extern "C" fn frl_strided_layout_attr_offset(attribute: FrlAttribute, error: *mut FrlError) -> i64 {
    call(error, || attribute.cast().map(StridedLayoutAttr::offset))
}

/// Its strides.
#[unsafe(no_mangle)]
pub extern "C" fn frl_strided_layout_attr_strides(attribute: FrlAttribute, error: *mut FrlError) -> List<i64> {
    call(error, || attribute.cast().map(StridedLayoutAttr::strides))
}

/// `distinct[n]<referenced>`. Each call gives a new attribute, which the context owns.
#[unsafe(no_mangle)]
pub extern "C" fn frl_distinct_attr_get(referenced: FrlAttribute, error: *mut FrlError) -> FrlAttribute {
    call(error, || DistinctAttr::new(referenced.get()?))
}

/// The attribute that it refers to.
#[unsafe(no_mangle)]
pub extern "C" fn frl_distinct_attr_referenced(attribute: FrlAttribute, error: *mut FrlError) -> FrlAttribute {
    call(error, || attribute.cast().map(DistinctAttr::referenced))
}

/// `#dialect.body : type`: an attribute of a dialect that is not loaded. The type may be null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_opaque_attr_get(
    context: FrlContext,
    dialect: FrlString,
    body: FrlString,
    ty: FrlType,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || OpaqueAttr::new(context.get()?, dialect.text()?, body.bytes()?, ty.optional()?))
}

/// Its text after the dialect's name, which `frl_attribute_dialect_name` gives.
#[unsafe(no_mangle)]
pub extern "C" fn frl_opaque_attr_body(attribute: FrlAttribute, error: *mut FrlError) -> FrlString {
    call(error, || Ok(attribute.cast::<OpaqueAttr>()?.text().body))
}
