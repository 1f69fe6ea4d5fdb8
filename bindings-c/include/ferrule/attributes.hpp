// The builtin attributes, but for those that hold many elements.

#pragma once

#include "types.hpp"

namespace ferrule {

class UnitAttr : public detail::Builtin<UnitAttr, Attribute, FRL_UNIT_ATTR> {
public:
    static UnitAttr get(ContextRef context) { return detail::call<UnitAttr>(frl_unit_attr_get, context); }
};

class IntegerAttr : public detail::Builtin<IntegerAttr, Attribute, FRL_INTEGER_ATTR> {
public:
    /// The value must fit the type, which is any integer-like one.
    static IntegerAttr get(Type type, int64_t value) {
        return detail::call<IntegerAttr>(frl_integer_attr_get, type, value);
    }
    /// As many words as the width needs, the lowest first.
    static IntegerAttr fromBits(Type type, const Items<uint64_t> &words) {
        return detail::call<IntegerAttr>(frl_integer_attr_get_bits, type, words);
    }

    /// It must fit. Only an unsigned type is read as unsigned.
    int64_t value() const { return detail::call<int64_t>(frl_integer_attr_value, raw_); }
    /// It must fit. Only a signed type is read as signed.
    uint64_t unsignedValue() const { return detail::call<uint64_t>(frl_integer_attr_unsigned_value, raw_); }
    std::vector<uint64_t> bits() const { return detail::copyOut<uint64_t>(frl_integer_attr_bits, raw_); }
};

/// An integer attribute of type `i1`.
class BoolAttr : public Refined<BoolAttr, IntegerAttr> {
public:
    static bool classof(Attribute attribute) { return frl_attribute_is_bool(attribute); }
    static std::string_view className() { return "a bool attribute"; }
    static BoolAttr get(ContextRef context, bool value) {
        return detail::call<BoolAttr>(frl_bool_attr_get, context, value);
    }

    bool value() const { return detail::call<bool>(frl_bool_attr_value, raw_); }
};

class FloatAttr : public detail::Builtin<FloatAttr, Attribute, FRL_FLOAT_ATTR> {
public:
    /// The nearest float of any float-like type. `Attribute::parse` rounds decimal text without a double.
    static FloatAttr get(Type type, double value) { return detail::call<FloatAttr>(frl_float_attr_get, type, value); }
    static FloatAttr fromBits(Type type, const Items<uint64_t> &words) {
        return detail::call<FloatAttr>(frl_float_attr_get_bits, type, words);
    }

    /// The nearest double.
    double value() const { return detail::call<double>(frl_float_attr_value, raw_); }
    std::vector<uint64_t> bits() const { return detail::copyOut<uint64_t>(frl_float_attr_bits, raw_); }
    /// The nearest float of another type, rounded once.
    FloatAttr convertTo(Type other) const { return detail::call<FloatAttr>(frl_float_attr_convert, raw_, other); }
};

/// A string of any bytes.
class StringAttr : public detail::Builtin<StringAttr, Attribute, FRL_STRING_ATTR> {
public:
    static StringAttr get(ContextRef context, std::string_view value) {
        return detail::call<StringAttr>(frl_string_attr_get, context, value);
    }
    static StringAttr get(Type type, std::string_view value) {
        return detail::call<StringAttr>(frl_string_attr_get_typed, type, value);
    }

    std::string_view value() const { return detail::call<std::string_view>(frl_string_attr_value, raw_); }
};

class TypeAttr : public detail::Builtin<TypeAttr, Attribute, FRL_TYPE_ATTR> {
public:
    static TypeAttr get(Type value) { return detail::call<TypeAttr>(frl_type_attr_get, value); }

    Type value() const { return detail::call<Type>(frl_type_attr_value, raw_); }
};

class ArrayAttr : public detail::Builtin<ArrayAttr, Attribute, FRL_ARRAY_ATTR> {
public:
    static ArrayAttr get(ContextRef context, const Items<Attribute> &items) {
        return detail::call<ArrayAttr>(frl_array_attr_get, context, items);
    }

    Span<Attribute> items() const { return detail::call<Span<Attribute>>(frl_array_attr_items, raw_); }
};

class DictionaryAttr : public detail::Builtin<DictionaryAttr, Attribute, FRL_DICTIONARY_ATTR> {
public:
    static DictionaryAttr get(ContextRef context, const Items<NamedAttribute> &entries) {
        return detail::call<DictionaryAttr>(frl_dictionary_attr_get, context, entries);
    }

    /// Sorted by key.
    Span<NamedAttribute> entries() const {
        return detail::call<Span<NamedAttribute>>(frl_dictionary_attr_entries, raw_);
    }
    /// The value under a key, or null.
    Attribute find(std::string_view name) const {
        return detail::call<Attribute>(frl_dictionary_attr_find, raw_, name);
    }
};

/// `@root::@nested`.
class SymbolRefAttr : public detail::Builtin<SymbolRefAttr, Attribute, FRL_SYMBOL_REF_ATTR> {
public:
    static SymbolRefAttr get(ContextRef context, std::string_view root, const Items<std::string_view> &nested = {}) {
        return detail::call<SymbolRefAttr>(frl_symbol_ref_attr_get, context, root, nested);
    }

    std::string_view root() const { return detail::call<std::string_view>(frl_symbol_ref_attr_root, raw_); }
    std::string_view leaf() const { return detail::call<std::string_view>(frl_symbol_ref_attr_leaf, raw_); }
    Span<StringAttr> nested() const { return detail::call<Span<StringAttr>>(frl_symbol_ref_attr_nested, raw_); }
};

class StridedLayoutAttr : public detail::Builtin<StridedLayoutAttr, Attribute, FRL_STRIDED_LAYOUT_ATTR> {
public:
    static StridedLayoutAttr get(ContextRef context, int64_t offset, const Items<int64_t> &strides) {
        return detail::call<StridedLayoutAttr>(frl_strided_layout_attr_get, context, offset, strides);
    }
    /// A memref's layout, which must be expressible so.
    static StridedLayoutAttr of(MemRefType memref) {
        return detail::call<StridedLayoutAttr>(frl_memref_type_strided_layout, memref);
    }

    int64_t offset() const { return detail::call<int64_t>(frl_strided_layout_attr_offset, raw_); }
    Span<int64_t> strides() const { return detail::call<Span<int64_t>>(frl_strided_layout_attr_strides, raw_); }
};

class DistinctAttr : public detail::Builtin<DistinctAttr, Attribute, FRL_DISTINCT_ATTR> {
public:
    /// Each call gives a new attribute.
    static DistinctAttr create(Attribute referenced) {
        return detail::call<DistinctAttr>(frl_distinct_attr_get, referenced);
    }

    Attribute referenced() const { return detail::call<Attribute>(frl_distinct_attr_referenced, raw_); }
};

/// `#dialect.body`: an attribute of a dialect that is not loaded.
class OpaqueAttr : public detail::Builtin<OpaqueAttr, Attribute, FRL_OPAQUE_ATTR> {
public:
    static OpaqueAttr get(ContextRef context, std::string_view dialect, std::string_view body, Type type = {}) {
        return detail::call<OpaqueAttr>(frl_opaque_attr_get, context, dialect, body, type);
    }

    std::string_view body() const { return detail::call<std::string_view>(frl_opaque_attr_body, raw_); }
};

} // namespace ferrule
