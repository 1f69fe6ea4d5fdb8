// The builtin types.

#pragma once

#include "interned.hpp"

namespace ferrule {

/// A dimension, stride or offset that is not known.
inline constexpr int64_t dynamic = FRL_DYNAMIC;

enum class Signedness : FrlSignedness { Signless = FRL_SIGNLESS, Signed = FRL_SIGNED, Unsigned = FRL_UNSIGNED };

/// An integer type, `index`, or a dialect's integer-like type.
class IntegerLikeType : public detail::Builtin<IntegerLikeType, Type, FRL_INTEGER_LIKE> {
public:
    uint32_t width() const { return detail::call<uint32_t>(frl_integer_type_width, raw_); }
    Signedness signedness() const { return detail::call<Signedness>(frl_integer_type_signedness, raw_); }
};

/// `i32`, `si32` or `ui32`, of any width.
class IntegerType : public detail::Builtin<IntegerType, IntegerLikeType, FRL_INTEGER_TYPE> {
public:
    static IntegerType get(ContextRef context, uint32_t width, Signedness signedness = Signedness::Signless) {
        return detail::call<IntegerType>(frl_integer_type_get, context, width, signedness);
    }
};

class IndexType : public detail::Builtin<IndexType, IntegerLikeType, FRL_INDEX_TYPE> {
public:
    static IndexType get(ContextRef context) { return detail::call<IndexType>(frl_index_type_get, context); }
};

class NoneType : public detail::Builtin<NoneType, Type, FRL_NONE_TYPE> {
public:
    static NoneType get(ContextRef context) { return detail::call<NoneType>(frl_none_type_get, context); }
};

/// A builtin float type, or a dialect's float-like type.
class FloatType : public detail::Builtin<FloatType, Type, FRL_FLOAT_LIKE> {
public:
    uint32_t width() const { return detail::call<uint32_t>(frl_float_type_width, raw_); }
    FrlFloatFormat format() const { return detail::call<FrlFloatFormat>(frl_float_type_format, raw_); }
};

template <TypeId Kind> class BuiltinFloatType : public detail::Builtin<BuiltinFloatType<Kind>, FloatType, Kind> {
public:
    static BuiltinFloatType get(ContextRef context) {
        return detail::call<BuiltinFloatType>(frl_float_type_get, context, Kind);
    }
};

using Float4E2M1FNType = BuiltinFloatType<FRL_F4E2M1FN_TYPE>;
using Float6E2M3FNType = BuiltinFloatType<FRL_F6E2M3FN_TYPE>;
using Float6E3M2FNType = BuiltinFloatType<FRL_F6E3M2FN_TYPE>;
using Float8E3M4Type = BuiltinFloatType<FRL_F8E3M4_TYPE>;
using Float8E4M3Type = BuiltinFloatType<FRL_F8E4M3_TYPE>;
using Float8E4M3FNType = BuiltinFloatType<FRL_F8E4M3FN_TYPE>;
using Float8E4M3FNUZType = BuiltinFloatType<FRL_F8E4M3FNUZ_TYPE>;
using Float8E4M3B11FNUZType = BuiltinFloatType<FRL_F8E4M3B11FNUZ_TYPE>;
using Float8E5M2Type = BuiltinFloatType<FRL_F8E5M2_TYPE>;
using Float8E5M2FNUZType = BuiltinFloatType<FRL_F8E5M2FNUZ_TYPE>;
using Float8E5M3FNUType = BuiltinFloatType<FRL_F8E5M3FNU_TYPE>;
using Float8E8M0FNUType = BuiltinFloatType<FRL_F8E8M0FNU_TYPE>;
using BFloat16Type = BuiltinFloatType<FRL_BF16_TYPE>;
using Float16Type = BuiltinFloatType<FRL_F16_TYPE>;
using FloatTF32Type = BuiltinFloatType<FRL_TF32_TYPE>;
using Float32Type = BuiltinFloatType<FRL_F32_TYPE>;
using Float64Type = BuiltinFloatType<FRL_F64_TYPE>;
using Float80Type = BuiltinFloatType<FRL_F80_TYPE>;
using Float128Type = BuiltinFloatType<FRL_F128_TYPE>;

class ComplexType : public detail::Builtin<ComplexType, Type, FRL_COMPLEX_TYPE> {
public:
    static ComplexType get(Type element) { return detail::call<ComplexType>(frl_complex_type_get, element); }

    Type elementType() const { return detail::call<Type>(frl_complex_type_element, raw_); }
};

class FunctionType : public detail::Builtin<FunctionType, Type, FRL_FUNCTION_TYPE> {
public:
    static FunctionType get(ContextRef context, const Items<Type> &inputs, const Items<Type> &results) {
        return detail::call<FunctionType>(frl_function_type_get, context, inputs, results);
    }

    Span<Type> inputs() const { return detail::call<Span<Type>>(frl_function_type_inputs, raw_); }
    Span<Type> results() const { return detail::call<Span<Type>>(frl_function_type_results, raw_); }
};

class TupleType : public detail::Builtin<TupleType, Type, FRL_TUPLE_TYPE> {
public:
    static TupleType get(ContextRef context, const Items<Type> &types) {
        return detail::call<TupleType>(frl_tuple_type_get, context, types);
    }

    Span<Type> types() const { return detail::call<Span<Type>>(frl_tuple_type_types, raw_); }
};

/// A vector, a tensor, a memref, or a dialect's shaped-like type.
class ShapedType : public detail::Builtin<ShapedType, Type, FRL_SHAPED_LIKE> {
public:
    Type elementType() const { return detail::call<Type>(frl_shaped_type_element, raw_); }
    bool hasRank() const { return detail::call<bool>(frl_shaped_type_has_rank, raw_); }
    /// Its dimensions, each a size or `dynamic`. It must have a rank.
    Span<int64_t> shape() const { return detail::call<Span<int64_t>>(frl_shaped_type_shape, raw_); }
    size_t rank() const { return shape().size(); }
    bool hasStaticShape() const { return detail::call<bool>(frl_shaped_type_has_static_shape, raw_); }
    /// Its shape must be static.
    uint64_t elementCount() const { return detail::call<uint64_t>(frl_shaped_type_element_count, raw_); }
    ShapedType withElementType(Type element) const {
        return detail::call<ShapedType>(frl_shaped_type_with_element, raw_, element);
    }
};

class VectorType : public detail::Builtin<VectorType, ShapedType, FRL_VECTOR_TYPE> {
public:
    /// `scalable` has a flag for each dimension, or is empty.
    static VectorType get(const Items<int64_t> &shape, Type element, const Items<bool> &scalable = {}) {
        return detail::call<VectorType>(frl_vector_type_get, shape, scalable, element);
    }

    Span<bool> scalableDimensions() const {
        return detail::call<Span<bool>>(frl_vector_type_scalable_dimensions, raw_);
    }
};

class TensorType : public detail::Builtin<TensorType, ShapedType, FRL_TENSOR_TYPE> {};

class RankedTensorType : public detail::Builtin<RankedTensorType, TensorType, FRL_RANKED_TENSOR_TYPE> {
public:
    static RankedTensorType get(const Items<int64_t> &shape, Type element, Attribute encoding = {}) {
        return detail::call<RankedTensorType>(frl_ranked_tensor_type_get, shape, element, encoding);
    }

    /// It may be null.
    Attribute encoding() const { return detail::call<Attribute>(frl_ranked_tensor_type_encoding, raw_); }
};

class UnrankedTensorType : public detail::Builtin<UnrankedTensorType, TensorType, FRL_UNRANKED_TENSOR_TYPE> {
public:
    static UnrankedTensorType get(Type element) {
        return detail::call<UnrankedTensorType>(frl_unranked_tensor_type_get, element);
    }
};

class BaseMemRefType : public detail::Builtin<BaseMemRefType, ShapedType, FRL_BASE_MEMREF_TYPE> {
public:
    /// Null for the default.
    Attribute memorySpace() const { return detail::call<Attribute>(frl_memref_type_memory_space, raw_); }
};

class MemRefType : public detail::Builtin<MemRefType, BaseMemRefType, FRL_MEMREF_TYPE> {
public:
    static MemRefType get(const Items<int64_t> &shape, Type element, Attribute layout = {},
                          Attribute memorySpace = {}) {
        return detail::call<MemRefType>(frl_memref_type_get, shape, element, layout, memorySpace);
    }

    /// Null for the identity. `AffineMap::of` and `StridedLayoutAttr::of` give it in one form.
    Attribute layout() const { return detail::call<Attribute>(frl_memref_type_layout, raw_); }
};

class UnrankedMemRefType : public detail::Builtin<UnrankedMemRefType, BaseMemRefType, FRL_UNRANKED_MEMREF_TYPE> {
public:
    static UnrankedMemRefType get(Type element, Attribute memorySpace = {}) {
        return detail::call<UnrankedMemRefType>(frl_unranked_memref_type_get, element, memorySpace);
    }
};

/// `!dialect.body`: a type of a dialect that is not loaded.
class OpaqueType : public detail::Builtin<OpaqueType, Type, FRL_OPAQUE_TYPE> {
public:
    static OpaqueType get(ContextRef context, std::string_view dialect, std::string_view body) {
        return detail::call<OpaqueType>(frl_opaque_type_get, context, dialect, body);
    }

    std::string_view body() const { return detail::call<std::string_view>(frl_opaque_type_body, raw_); }
};

} // namespace ferrule
