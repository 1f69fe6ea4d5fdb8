// Classes of your own for a dialect's types, attributes and ops.
//
//     struct RealType : DialectType<RealType, FloatType> {
//         static constexpr std::string_view kindName = "ex.real";
//     };
//
// The base must be a class that all values of the kind are of: its parent's, or an interface's.

#pragma once

#include "building.hpp"

namespace ferrule {

namespace detail {

template <class Self, class Base> class Named : public Refined<Self, Base> {
public:
    // Each class states its own, and cannot inherit its parent's.
    static void kindName() = delete;

    static std::string_view className() { return Self::kindName; }
};

/// Whether a kind, or one above it, has this name. This needs no context, so no dialect is loaded for it.
inline bool isUnder(TypeId kind, std::string_view name) {
    for (; kind != 0; kind = frl_type_id_parent(kind, nullptr))
        if (view(frl_type_id_name(kind, nullptr)) == name)
            return true;
    return false;
}

} // namespace detail

/// A dialect's type, from its parameters in order.
inline Type dialectType(ContextRef context, std::string_view name, const Items<Attribute> &parameters = {}) {
    return detail::call<Type>(frl_dialect_type_get, context, name, parameters);
}

/// A dialect's attribute, from its parameters in order.
inline Attribute dialectAttr(ContextRef context, std::string_view name, const Items<Attribute> &parameters = {}) {
    return detail::call<Attribute>(frl_dialect_attr_get, context, name, parameters);
}

/// The attribute for a case of an enum, whose name is as in `arith.CmpIPredicate`.
inline Attribute enumAttr(ContextRef context, std::string_view name, std::string_view keyword) {
    auto value = detail::call<uint64_t>(frl_enum_case, context, name, keyword);
    return detail::call<Attribute>(frl_enum_attr_get, context, name, value);
}

/// The base of the class of one kind of type, and of the kinds under it.
template <class Self, class Base = Type> class DialectType : public detail::Named<Self, Base> {
public:
    static bool classof(Type type) { return detail::isUnder(type.id(), Self::kindName); }

    static Self get(ContextRef context, const Items<Attribute> &parameters = {}) {
        return detail::uncheckedCast<Self>(dialectType(context, Self::kindName, parameters));
    }
    /// Parameters with a default may be left out.
    static Self getNamed(ContextRef context, const Items<NamedAttribute> &parameters) {
        return detail::call<Self>(frl_dialect_type_get_named, context, std::string_view(Self::kindName), parameters);
    }
};

/// The same for attributes.
template <class Self, class Base = Attribute> class DialectAttr : public detail::Named<Self, Base> {
public:
    static bool classof(Attribute attribute) { return detail::isUnder(attribute.id(), Self::kindName); }

    static Self get(ContextRef context, const Items<Attribute> &parameters = {}) {
        return detail::uncheckedCast<Self>(dialectAttr(context, Self::kindName, parameters));
    }
    static Self getNamed(ContextRef context, const Items<NamedAttribute> &parameters) {
        return detail::call<Self>(frl_dialect_attr_get_named, context, std::string_view(Self::kindName), parameters);
    }
};

/// The base of the class of the ops with one name.
template <class Self, class Base = Op> class DialectOp : public detail::Named<Self, Base> {
public:
    static bool classof(Op op) { return op.name() == Self::kindName; }

    static NewOp build(Location location) { return {location, Self::kindName}; }
};

namespace detail {

/// The name of the ops of a class, or the empty string if it has no one name.
template <class T, class = void> inline constexpr std::string_view opNameOf{};
template <class T>
inline constexpr std::string_view opNameOf<T, std::void_t<decltype(std::string_view(T::kindName))>> = T::kindName;

} // namespace detail
} // namespace ferrule
