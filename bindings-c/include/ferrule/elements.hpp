// Dense arrays, elements and resources.

#pragma once

#include "attributes.hpp"

namespace ferrule {

namespace detail {

/// Throws unless raw data of `element` is an array of `T`. Integers may differ in sign.
template <class T> void checkElement(Type element) {
    static_assert(std::is_integral_v<T> || std::is_same_v<T, float> || std::is_same_v<T, double>);
    bool agrees = std::is_same_v<T, float> ? isa<Float32Type>(element)
                  : std::is_same_v<T, double>
                      ? isa<Float64Type>(element)
                      : isa<IntegerLikeType>(element) &&
                            std::is_same_v<T, bool> == (cast<IntegerLikeType>(element).width() == 1) &&
                            call<size_t>(frl_element_size, element) == sizeof(T);
    if (!agrees)
        throw Error(Status::WrongKind, "elements of type '" + element.str() + "' are not of this C++ type");
}

template <class T> FrlBytes bytesOf(Type element, const Items<T> &values) {
    checkElement<T>(element);
    return {values.data(), values.size() * sizeof(T)};
}

template <class T> Span<T> spanOf(FrlBytes bytes) {
    return {static_cast<const T *>(bytes.data), bytes.size / sizeof(T)};
}

} // namespace detail

/// `array<i32: 1, 2>`.
class DenseArrayAttr : public detail::Builtin<DenseArrayAttr, Attribute, FRL_DENSE_ARRAY_ATTR> {
public:
    /// `T` must be the C++ type of `element`.
    template <class T> static DenseArrayAttr get(Type element, const Items<T> &values) {
        return detail::call<DenseArrayAttr>(frl_dense_array_attr_get, element, detail::bytesOf(element, values));
    }

    Type elementType() const { return detail::call<Type>(frl_dense_array_attr_element_type, raw_); }
    size_t size() const { return detail::call<size_t>(frl_dense_array_attr_count, raw_); }
    Attribute item(size_t index) const { return detail::call<Attribute>(frl_dense_array_attr_item, raw_, index); }
    template <class T> Span<T> values() const {
        detail::checkElement<T>(elementType());
        return detail::spanOf<T>(detail::call<FrlBytes>(frl_dense_array_attr_data, raw_));
    }
};

/// Dense, sparse or resource elements.
class ElementsAttr : public detail::Builtin<ElementsAttr, Attribute, FRL_ELEMENTS> {
public:
    ShapedType type() const { return detail::call<ShapedType>(frl_attribute_type, raw_); }
    uint64_t size() const { return detail::call<uint64_t>(frl_elements_attr_count, raw_); }
};

/// `dense<...> : type`, of numbers. It is made from all elements in row-major order, or from one for a splat.
class DenseElementsAttr : public detail::Builtin<DenseElementsAttr, ElementsAttr, FRL_DENSE_ELEMENTS_ATTR> {
public:
    /// `T` must be the C++ type of the elements.
    template <class T> static DenseElementsAttr get(ShapedType type, const Items<T> &values) {
        return detail::call<DenseElementsAttr>(frl_dense_elements_attr_get, type,
                                               detail::bytesOf(type.elementType(), values));
    }
    /// Each number takes whole bytes, little-endian.
    static DenseElementsAttr fromBytes(ShapedType type, const void *data, size_t size) {
        return detail::call<DenseElementsAttr>(frl_dense_elements_attr_get, type, FrlBytes{data, size});
    }
    static DenseElementsAttr fromItems(ShapedType type, const Items<Attribute> &items) {
        return detail::call<DenseElementsAttr>(frl_dense_elements_attr_get_items, type, items);
    }

    bool isSplat() const { return detail::call<bool>(frl_dense_elements_attr_is_splat, raw_); }
    Attribute item(uint64_t index) const { return detail::call<Attribute>(frl_dense_elements_attr_item, raw_, index); }
    /// What is stored, with no copy. A splat has one element.
    Span<std::byte> bytes() const { return detail::spanOf<std::byte>(data()); }
    /// The same as numbers.
    template <class T> Span<T> values() const {
        detail::checkElement<T>(type().elementType());
        return detail::spanOf<T>(data());
    }

private:
    FrlBytes data() const { return detail::call<FrlBytes>(frl_dense_elements_attr_data, raw_); }
};

class DenseStringElementsAttr
    : public detail::Builtin<DenseStringElementsAttr, ElementsAttr, FRL_DENSE_STRING_ELEMENTS_ATTR> {
public:
    static DenseStringElementsAttr get(ShapedType type, const Items<std::string_view> &strings) {
        return detail::call<DenseStringElementsAttr>(frl_dense_string_elements_attr_get, type, strings);
    }

    bool isSplat() const { return detail::call<bool>(frl_dense_string_elements_attr_is_splat, raw_); }
    std::string_view item(uint64_t index) const {
        return detail::call<std::string_view>(frl_dense_string_elements_attr_item, raw_, index);
    }
};

class SparseElementsAttr : public detail::Builtin<SparseElementsAttr, ElementsAttr, FRL_SPARSE_ELEMENTS_ATTR> {
public:
    static SparseElementsAttr get(ShapedType type, DenseElementsAttr indices, ElementsAttr values) {
        return detail::call<SparseElementsAttr>(frl_sparse_elements_attr_get, type, indices, values);
    }

    DenseElementsAttr indices() const {
        return detail::call<DenseElementsAttr>(frl_sparse_elements_attr_indices, raw_);
    }
    ElementsAttr values() const { return detail::call<ElementsAttr>(frl_sparse_elements_attr_values, raw_); }
};

/// `dense_resource<name> : type`.
class DenseResourceAttr : public detail::Builtin<DenseResourceAttr, ElementsAttr, FRL_DENSE_RESOURCE_ATTR> {
public:
    /// Makes a resource that takes over `values`, with no copy. A name that is taken gets a suffix.
    template <class T> static DenseResourceAttr create(ShapedType type, std::string_view name, std::vector<T> values) {
        FrlBytes data = detail::bytesOf<T>(type.elementType(), values);
        return detail::call<DenseResourceAttr>(frl_dense_resource_attr_get, type, name, data, uint32_t{alignof(T)},
                                               new std::vector<T>(std::move(values)), &detail::destroy<std::vector<T>>);
    }

    std::string_view name() const { return detail::call<std::string_view>(frl_dense_resource_attr_name, raw_); }
    /// Zero if the resource has no data.
    uint32_t alignment() const { return detail::call<uint32_t>(frl_dense_resource_attr_alignment, raw_); }
    /// Calls `look` with its bytes, as a `std::string_view` that lasts for the call, if it has any.
    template <class Look> void withData(Look look) const {
        detail::call(frl_dense_resource_attr_data, raw_, detail::sink(look));
    }
};

} // namespace ferrule
