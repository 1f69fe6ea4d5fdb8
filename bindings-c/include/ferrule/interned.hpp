// What all types, attributes and identifiers have. Each is one word, and lasts as long as its context.

#pragma once

#include <ostream>

#include "context.hpp"

namespace ferrule {

/// A kind of type or attribute, or an interface. The builtin ones are the constants of ferrule.h.
using TypeId = FrlTypeId;

/// An op's name or an attribute's key.
class Identifier : public detail::Word<Identifier, FrlIdentifier> {
public:
    using Word::Word;

    static Identifier get(ContextRef context, std::string_view text) {
        return detail::call<Identifier>(frl_identifier_get, context, text);
    }

    std::string_view text() const { return detail::call<std::string_view>(frl_identifier_text, raw_); }
    ContextRef context() const { return detail::call<ContextRef>(frl_identifier_context, raw_); }
    /// The loaded dialect that its prefix names, or the empty string.
    std::string_view dialectName() const { return detail::call<std::string_view>(frl_identifier_dialect_name, raw_); }

    friend bool operator==(Identifier a, std::string_view b) { return a.text() == b; }
    friend bool operator!=(Identifier a, std::string_view b) { return a.text() != b; }
    friend std::ostream &operator<<(std::ostream &out, Identifier name) { return out << name.text(); }
};

class Attribute;

class Type : public detail::Word<Type, FrlType>, public detail::Castable<Type> {
public:
    using Word::Word;

    static Type parse(ContextRef context, std::string_view text) {
        return detail::call<Type>(frl_type_parse, context, text);
    }

    /// Its own kind.
    TypeId id() const { return frl_type_id(raw_); }
    /// Whether its kind is `kind`, lies under it or implements it.
    bool hasKind(TypeId kind) const { return frl_type_isa(raw_, kind); }
    bool implements(std::string_view interface) const {
        return hasKind(detail::call<TypeId>(frl_type_id_of_interface, interface));
    }
    ContextRef context() const { return detail::call<ContextRef>(frl_type_context, raw_); }
    std::string_view dialectName() const { return detail::call<std::string_view>(frl_type_dialect_name, raw_); }
    /// The parameters of a dialect's type. Any other type has none.
    inline Span<Attribute> parameters() const;
    inline Attribute parameter(std::string_view name) const;

    std::string str() const { return detail::written(frl_type_print, raw_); }
    friend std::ostream &operator<<(std::ostream &out, Type type) { return out << type.str(); }
};

class Attribute : public detail::Word<Attribute, FrlAttribute>, public detail::Castable<Attribute> {
public:
    using Word::Word;
    explicit Attribute(FrlLocation location) : Word(frl_location_as_attribute(location)) {}

    static Attribute parse(ContextRef context, std::string_view text) {
        return detail::call<Attribute>(frl_attribute_parse, context, text);
    }
    /// Reads one whose type is given and not written, such as `0.1` for an `f128`.
    static Attribute parse(Type type, std::string_view text) {
        return detail::call<Attribute>(frl_attribute_parse_as, type, text);
    }

    /// Its own kind.
    TypeId id() const { return frl_attribute_id(raw_); }
    /// Whether its kind is `kind`, lies under it or implements it.
    bool hasKind(TypeId kind) const { return frl_attribute_isa(raw_, kind); }
    bool implements(std::string_view interface) const {
        return hasKind(detail::call<TypeId>(frl_type_id_of_interface, interface));
    }
    ContextRef context() const { return detail::call<ContextRef>(frl_attribute_context, raw_); }
    std::string_view dialectName() const { return detail::call<std::string_view>(frl_attribute_dialect_name, raw_); }
    /// The type of its value, or null.
    Type type() const { return detail::call<Type>(frl_attribute_type, raw_); }
    /// The parameters of a dialect's attribute. Any other attribute has none.
    Span<Attribute> parameters() const { return detail::call<Span<Attribute>>(frl_attribute_parameters, raw_); }
    Attribute parameter(std::string_view name) const {
        return detail::call<Attribute>(frl_attribute_parameter, raw_, name);
    }

    std::string str() const { return detail::written(frl_attribute_print, raw_); }
    friend std::ostream &operator<<(std::ostream &out, Attribute attribute) { return out << attribute.str(); }
};

Span<Attribute> Type::parameters() const { return detail::call<Span<Attribute>>(frl_type_parameters, raw_); }
Attribute Type::parameter(std::string_view name) const {
    return detail::call<Attribute>(frl_type_parameter, raw_, name);
}

/// An attribute under its key.
struct NamedAttribute {
    Identifier name;
    Attribute value;

    NamedAttribute() = default;
    NamedAttribute(Identifier key, Attribute attribute) : name(key), value(attribute) {}
    NamedAttribute(std::string_view key, Attribute attribute)
        : name(Identifier::get(attribute.context(), key)), value(attribute) {}
};

static_assert(sizeof(Type) == sizeof(void *) && sizeof(Attribute) == sizeof(void *) &&
              sizeof(Identifier) == sizeof(void *));

namespace detail {

// What a message calls it. An attribute's text may be huge, so that is its kind.
inline std::string brief(Type type) { return type.str(); }
inline std::string brief(Attribute attribute) { return call<std::string>(frl_type_id_name, attribute.id()); }

/// The base of the class of a builtin kind or interface.
template <class Self, class Base, TypeId Kind> class Builtin : public Refined<Self, Base> {
public:
    static constexpr TypeId typeId = Kind;

    static bool classof(typename Base::Root value) { return value.hasKind(Kind); }
    static std::string_view className() { return call<std::string_view>(frl_type_id_name, Kind); }
};

} // namespace detail
} // namespace ferrule

template <> struct std::hash<ferrule::Identifier> : ferrule::detail::HandleHash {};
template <> struct std::hash<ferrule::Type> : ferrule::detail::HandleHash {};
template <> struct std::hash<ferrule::Attribute> : ferrule::detail::HandleHash {};
