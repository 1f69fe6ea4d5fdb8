//! The LLVM type of each value.

use ferrule_ir::rewrite::TypeConverter;
use ferrule_ir::{
    BaseMemRefType, ComplexType, FloatType, FunctionType, IndexType, IntegerType, MemRefType, Op, Result, Type,
    VectorType, limits,
};

use super::address_space;
use crate::llvm::types::{self, float_type};

pub(super) const DEFAULT_INDEX_WIDTH: u32 = 64;

/// The types that `convert-to-llvm` gives values. A conversion may add to it.
///
/// A float-like type of any dialect becomes LLVM's type of the same format, if there is one.
pub fn type_converter() -> TypeConverter {
    with_index_width(DEFAULT_INDEX_WIDTH)
}

pub(super) fn with_index_width(width: u32) -> TypeConverter {
    let mut converter = TypeConverter::new();
    converter.add_conversion(move |ty| convert(ty, IntegerType::signless(ty.context(), width)?.into()));
    converter
}

fn convert<'c>(ty: Type<'c>, index: Type<'c>) -> Result<Option<Type<'c>>> {
    let context = ty.context();
    let signless = |width| IntegerType::signless(context, width).map(Into::into);
    if let Some(integer) = ty.dyn_cast::<IntegerType>() {
        return (integer.width() > 0).then(|| signless(integer.width())).transpose();
    }
    if let Some(vector) = ty.dyn_cast::<VectorType>() {
        return convert(vector.element_type(), index)?.map_or(Ok(None), |element| rows(vector, element));
    }
    if let Some(complex) = ty.dyn_cast::<ComplexType>() {
        return convert(complex.element_type(), index)?.map(|part| types::structure(context, &[part; 2])).transpose();
    }
    if let Some(memref) = ty.dyn_cast::<BaseMemRefType>() {
        return limits::with_stack(|| descriptor(memref, index));
    }
    Ok(match ty.dyn_cast::<FloatType>() {
        // LLVM has no arithmetic on these, but their bits can be stored and passed.
        Some(float) if float.builtin_kind().is_some() && float.width() <= 8 => Some(signless(float.width())?),
        Some(float) => float_type(float).ok(),
        None if ty.isa::<IndexType>() => Some(index),
        None if ty.isa::<FunctionType>() => Some(types::pointer(context, 0)?),
        None => (ty.dialect_name() == "llvm").then_some(ty),
    })
}

/// A vector of several dimensions is nested arrays of its rows, and one of none has one lane.
fn rows<'c>(vector: VectorType<'c>, element: Type<'c>) -> Result<Option<Type<'c>>> {
    let (&lanes, outer) = vector.shape().split_last().unwrap_or((&1, &[]));
    let is_scalable = |axis| vector.scalable_dimensions().get(axis) == Some(&true);
    if (0..outer.len()).any(is_scalable) {
        return Ok(None);
    }
    let row = VectorType::new_scalable(&[lanes], &[is_scalable(outer.len())], element)?;
    types::nested_array(outer, row.into()).map(Some)
}

fn descriptor<'c>(ty: BaseMemRefType<'c>, index: Type<'c>) -> Result<Option<Type<'c>>> {
    let (context, is_known) = (ty.context(), convert(ty.element_type(), index)?.is_some());
    let Some(space) = address_space(ty).filter(|_| is_known) else { return Ok(None) };
    let Some(ranked) = ty.dyn_cast::<MemRefType>() else {
        return types::structure(context, &[index, types::pointer(context, 0)?]).map(Some);
    };
    let (pointer, list) = (types::pointer(context, space)?, types::array(ranked.shape().len() as u64, index)?);
    let members = &[pointer, pointer, index, list, list][..if ranked.shape().is_empty() { 3 } else { 5 }];
    ranked.strides_and_offset().ok().map(|_| types::structure(context, members)).transpose()
}

/// The width that the `dlti.dl_spec` of `op` gives `index`. That dialect is not loaded, so this reads its text.
pub(super) fn stated_index_width(op: Op<'_, '_>) -> Result<Option<u32>> {
    let Some(layout) = op.attribute("dlti.dl_spec") else { return Ok(None) };
    let text = layout.to_string().replace(char::is_whitespace, "");
    let entry = ["<index=", ",index=", "dl_entry<index,"].into_iter().find_map(|key| text.split_once(key));
    let Some((_, rest)) = entry else { return Ok(None) };
    let width = rest.split([':', ',', '>']).next().and_then(|digits| digits.parse().ok()).filter(|&width| width > 0);
    width.map(Some).ok_or_else(|| op.error("has a 'dlti.dl_spec' whose width for index is not a positive integer"))
}
