//! Builtin types

use ferrule_ir::number::NonFinite;
use ferrule_ir::{
    BaseMemRefType, ComplexType, FloatKind, FloatType, FunctionType, IndexType, IntegerLikeType, IntegerType,
    MemRefType, NoneType, OpaqueType, RankedTensorType, ShapedType, Signedness, StridedLayoutAttr, TupleType,
    UnrankedMemRefType, UnrankedTensorType, VectorType,
};

use crate::kinds::{FrlTypeId, kind};
use crate::raw::*;

/// One of `FRL_SIGNLESS`, `FRL_SIGNED` and `FRL_UNSIGNED`.
pub type FrlSignedness = i32;
pub const FRL_SIGNLESS: FrlSignedness = 0;
pub const FRL_SIGNED: FrlSignedness = 1;
pub const FRL_UNSIGNED: FrlSignedness = 2;
const SIGNEDNESSES: &[(i32, Signedness)] =
    &[(FRL_SIGNLESS, Signedness::Signless), (FRL_SIGNED, Signedness::Signed), (FRL_UNSIGNED, Signedness::Unsigned)];

/// `i32`, `si32` or `ui32`, of any width.
#[unsafe(no_mangle)]
pub extern "C" fn frl_integer_type_get(
    context: FrlContext,
    width: u32,
    signedness: FrlSignedness,
    error: *mut FrlError,
) -> FrlType {
    call(error, || IntegerType::new(context.get()?, width, choose(SIGNEDNESSES, signedness, "signedness")?))
}

/// The width of any `FRL_INTEGER_LIKE` type.
#[unsafe(no_mangle)]
pub extern "C" fn frl_integer_type_width(ty: FrlType, error: *mut FrlError) -> u32 {
    call(error, || ty.cast().map(IntegerLikeType::width))
}

/// The signedness of any `FRL_INTEGER_LIKE` type.
#[unsafe(no_mangle)]
pub extern "C" fn frl_integer_type_signedness(ty: FrlType, error: *mut FrlError) -> FrlSignedness {
    call(error, || Ok(constant_of(SIGNEDNESSES, ty.cast::<IntegerLikeType>()?.signedness())))
}

/// `index`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_index_type_get(context: FrlContext, error: *mut FrlError) -> FrlType {
    call(error, || context.get().map(IndexType::new))
}

/// `none`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_none_type_get(context: FrlContext, error: *mut FrlError) -> FrlType {
    call(error, || context.get().map(NoneType::new))
}

/// The builtin float type of a kind, such as `FRL_F32_TYPE`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_float_type_get(context: FrlContext, id: FrlTypeId, error: *mut FrlError) -> FrlType {
    call(error, || {
        // The float kinds are numbered in order, so the search nearly always ends where it starts.
        let start = id.saturating_sub(FloatKind::ALL[0].type_id().to_raw()) as usize;
        match FloatKind::ALL.iter().skip(start).chain(FloatKind::ALL).find(|it| it.type_id().to_raw() == id) {
            Some(&float) => Ok(FloatType::new(context.get()?, float)),
            None => Err(Error::new(ErrorKind::WrongKind, format!("{} is not a builtin float type", kind(id)?.name()))),
        }
    })
}

/// The width of any `FRL_FLOAT_LIKE` type.
#[unsafe(no_mangle)]
pub extern "C" fn frl_float_type_width(ty: FrlType, error: *mut FrlError) -> u32 {
    call(error, || ty.cast().map(FloatType::width))
}

/// How a float format encodes infinities and NaNs: one of `FRL_NON_FINITE_*`.
pub type FrlNonFinite = i32;
/// As IEEE 754 does.
pub const FRL_NON_FINITE_IEEE: FrlNonFinite = 0;
/// There is no infinity, and a NaN has all exponent and significand bits set.
pub const FRL_NON_FINITE_NAN_ALL_ONES: FrlNonFinite = 1;
/// There is no infinity, and the NaN takes the place of negative zero.
pub const FRL_NON_FINITE_NAN_NEGATIVE_ZERO: FrlNonFinite = 2;
/// Every value is finite.
pub const FRL_NON_FINITE_NONE: FrlNonFinite = 3;
const NON_FINITES: &[(i32, NonFinite)] = &[
    (FRL_NON_FINITE_IEEE, NonFinite::Ieee),
    (FRL_NON_FINITE_NAN_ALL_ONES, NonFinite::NanAllOnes),
    (FRL_NON_FINITE_NAN_NEGATIVE_ZERO, NonFinite::NanNegativeZero),
    (FRL_NON_FINITE_NONE, NonFinite::None),
];

/// How a float type stores its values. For a pair of doubles, the fields after `is_double_double` are zero.
#[repr(C)]
#[derive(Default)]
pub struct FrlFloatFormat {
    pub width: u32,
    /// The significant bits, the leading one included.
    pub precision: u32,
    pub is_double_double: bool,
    pub is_signed: bool,
    pub has_zero: bool,
    pub has_explicit_integer_bit: bool,
    pub exponent_bits: u32,
    pub significand_bits: u32,
    pub bias: i32,
    pub non_finite: FrlNonFinite,
}

/// The format of any `FRL_FLOAT_LIKE` type.
#[unsafe(no_mangle)]
pub extern "C" fn frl_float_type_format(ty: FrlType, error: *mut FrlError) -> FrlFloatFormat {
    call(error, || {
        let format = ty.cast::<FloatType>()?.format();
        let (width, precision) = (format.width(), format.precision());
        Ok(match format.layout() {
            None => FrlFloatFormat { width, precision, is_double_double: true, ..Default::default() },
            Some(layout) => FrlFloatFormat {
                width,
                precision,
                is_double_double: false,
                is_signed: layout.signed,
                has_zero: layout.has_zero,
                has_explicit_integer_bit: layout.explicit_integer_bit,
                exponent_bits: layout.exponent_bits,
                significand_bits: layout.significand_bits,
                bias: layout.bias,
                non_finite: constant_of(NON_FINITES, layout.non_finite),
            },
        })
    })
}

/// `complex<element>`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_complex_type_get(element: FrlType, error: *mut FrlError) -> FrlType {
    call(error, || ComplexType::new(element.get()?))
}

/// The type of its two parts.
#[unsafe(no_mangle)]
pub extern "C" fn frl_complex_type_element(ty: FrlType, error: *mut FrlError) -> FrlType {
    call(error, || ty.cast().map(ComplexType::element_type))
}

/// `(inputs) -> (results)`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_function_type_get(
    context: FrlContext,
    inputs: List<FrlType>,
    results: List<FrlType>,
    error: *mut FrlError,
) -> FrlType {
    call(error, || FunctionType::new(context.get()?, inputs.values()?, results.values()?))
}

/// The types that it takes.
#[unsafe(no_mangle)]
pub extern "C" fn frl_function_type_inputs(ty: FrlType, error: *mut FrlError) -> List<FrlType> {
    call(error, || ty.cast().map(FunctionType::inputs))
}

/// The types that it gives.
#[unsafe(no_mangle)]
pub extern "C" fn frl_function_type_results(ty: FrlType, error: *mut FrlError) -> List<FrlType> {
    call(error, || ty.cast().map(FunctionType::results))
}

/// `tuple<types>`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_tuple_type_get(context: FrlContext, types: List<FrlType>, error: *mut FrlError) -> FrlType {
    call(error, || TupleType::new(context.get()?, types.values()?))
}

/// The types in it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_tuple_type_types(ty: FrlType, error: *mut FrlError) -> List<FrlType> {
    call(error, || ty.cast().map(TupleType::types))
}

/// The element type of any `FRL_SHAPED_LIKE` type.
#[unsafe(no_mangle)]
pub extern "C" fn frl_shaped_type_element(ty: FrlType, error: *mut FrlError) -> FrlType {
    call(error, || ty.cast().map(ShapedType::element_type))
}

/// Whether it has a shape.
#[unsafe(no_mangle)]
pub extern "C" fn frl_shaped_type_has_rank(ty: FrlType, error: *mut FrlError) -> bool {
    call(error, || Ok(ty.cast::<ShapedType>()?.shape().is_some()))
}

/// Its dimensions, each a size or `FRL_DYNAMIC`. It must have a rank.
#[unsafe(no_mangle)]
pub extern "C" fn frl_shaped_type_shape(ty: FrlType, error: *mut FrlError) -> List<i64> {
    call(error, || ty.cast::<ShapedType>()?.ranked_shape())
}

/// One of its dimensions.
#[unsafe(no_mangle)]
pub extern "C" fn frl_shaped_type_dimension(ty: FrlType, index: usize, error: *mut FrlError) -> i64 {
    call(error, || ty.cast::<ShapedType>()?.dimension(index))
}

/// Whether it has a rank and no dynamic dimension.
#[unsafe(no_mangle)]
pub extern "C" fn frl_shaped_type_has_static_shape(ty: FrlType, error: *mut FrlError) -> bool {
    call(error, || ty.cast().map(ShapedType::has_static_shape))
}

/// How many elements it has. Its shape must be static.
#[unsafe(no_mangle)]
pub extern "C" fn frl_shaped_type_element_count(ty: FrlType, error: *mut FrlError) -> u64 {
    call(error, || {
        let shaped = ty.cast::<ShapedType>()?;
        shaped.element_count().ok_or_else(|| invalid(format!("the elements of '{shaped}' cannot be counted")))
    })
}

/// The same type with another element type.
#[unsafe(no_mangle)]
pub extern "C" fn frl_shaped_type_with_element(ty: FrlType, element: FrlType, error: *mut FrlError) -> FrlType {
    call(error, || ty.cast::<ShapedType>()?.with_element_type(element.get()?))
}

/// `vector<2x[4]xf32>`. `scalable` has a flag for each dimension, or is empty.
#[unsafe(no_mangle)]
pub extern "C" fn frl_vector_type_get(
    shape: List<i64>,
    scalable: List<bool>,
    element: FrlType,
    error: *mut FrlError,
) -> FrlType {
    call(error, || match scalable.get()? {
        [] => VectorType::new(shape.get()?, element.get()?),
        scalable => VectorType::new_scalable(shape.get()?, scalable, element.get()?),
    })
}

/// For each dimension, whether it is scalable.
#[unsafe(no_mangle)]
pub extern "C" fn frl_vector_type_scalable_dimensions(ty: FrlType, error: *mut FrlError) -> List<bool> {
    call(error, || ty.cast().map(VectorType::scalable_dimensions))
}

/// `tensor<4x?xf32, encoding>`. The encoding may be null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_ranked_tensor_type_get(
    shape: List<i64>,
    element: FrlType,
    encoding: FrlAttribute,
    error: *mut FrlError,
) -> FrlType {
    call(error, || RankedTensorType::new(shape.get()?, element.get()?, encoding.optional()?))
}

/// Its encoding, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_ranked_tensor_type_encoding(ty: FrlType, error: *mut FrlError) -> FrlAttribute {
    call(error, || ty.cast().map(RankedTensorType::encoding))
}

/// `tensor<*xf32>`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_unranked_tensor_type_get(element: FrlType, error: *mut FrlError) -> FrlType {
    call(error, || UnrankedTensorType::new(element.get()?))
}

/// `memref<4x?xf32, layout, memory_space>`. Either attribute may be null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_memref_type_get(
    shape: List<i64>,
    element: FrlType,
    layout: FrlAttribute,
    memory_space: FrlAttribute,
    error: *mut FrlError,
) -> FrlType {
    call(error, || MemRefType::new(shape.get()?, element.get()?, layout.optional()?, memory_space.optional()?))
}

/// `memref<*xf32, memory_space>`. The memory space may be null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_unranked_memref_type_get(
    element: FrlType,
    memory_space: FrlAttribute,
    error: *mut FrlError,
) -> FrlType {
    call(error, || UnrankedMemRefType::new(element.get()?, memory_space.optional()?))
}

/// The memory space of a ranked or unranked memref, or null for the default.
#[unsafe(no_mangle)]
pub extern "C" fn frl_memref_type_memory_space(ty: FrlType, error: *mut FrlError) -> FrlAttribute {
    call(error, || ty.cast().map(BaseMemRefType::memory_space))
}

/// Its layout, or null for the identity.
#[unsafe(no_mangle)]
pub extern "C" fn frl_memref_type_layout(ty: FrlType, error: *mut FrlError) -> FrlAttribute {
    call(error, || ty.cast().map(MemRefType::layout))
}

/// Its layout as an affine map.
#[unsafe(no_mangle)]
pub extern "C" fn frl_memref_type_layout_map(ty: FrlType, error: *mut FrlError) -> FrlAttribute {
    call(error, || ty.cast::<MemRefType>()?.layout_map())
}

/// Its layout as strides and an offset, in a strided layout attribute. It must be expressible so.
#[unsafe(no_mangle)]
pub extern "C" fn frl_memref_type_strided_layout(ty: FrlType, error: *mut FrlError) -> FrlAttribute {
    call(error, || {
        let (strides, offset) = ty.cast::<MemRefType>()?.strides_and_offset()?;
        Ok(StridedLayoutAttr::new(ty.get()?.context(), offset, &strides))
    })
}

/// `!dialect.body`: a type of a dialect that is not loaded.
#[unsafe(no_mangle)]
pub extern "C" fn frl_opaque_type_get(
    context: FrlContext,
    dialect: FrlString,
    body: FrlString,
    error: *mut FrlError,
) -> FrlType {
    call(error, || OpaqueType::new(context.get()?, dialect.text()?, body.bytes()?))
}

/// Its text after the dialect's name, which `frl_type_dialect_name` gives.
#[unsafe(no_mangle)]
pub extern "C" fn frl_opaque_type_body(ty: FrlType, error: *mut FrlError) -> FrlString {
    call(error, || Ok(ty.cast::<OpaqueType>()?.text().body))
}
