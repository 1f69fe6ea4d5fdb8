// isa, cast and dyn_cast, for types, attributes, ops and values.
//
// They test a handle's dynamic kind, whatever its static class, and need no RTTI. An upcast is
// decided at compile time and tests nothing. Any other test of a null handle throws, except in the
// `_present` forms, which also take a `std::optional`.

#pragma once

#include <optional>

#include "detail/calls.hpp"

namespace ferrule {

/// The base of a class `Self` for some of the values of `Base`. It has no data of its own, and
/// defines `static bool classof(Root)`, where the root is `Type`, `Attribute`, `Op` or `Value`.
template <class Self, class Base> class Refined : public Base {
public:
    using Class = Self;

    // Were this inherited, every `Base` would pass as a `Self`.
    static bool classof(typename Base::Root) = delete;
    /// What a failed cast calls the class.
    static std::string_view className() { return "the class that was asked for"; }
};

namespace detail {

template <class To, class From> constexpr bool isInstance([[maybe_unused]] const From &from) {
    static_assert(std::is_same_v<typename To::Root, typename From::Root>, "no value can be of both these classes");
    static_assert(std::is_same_v<typename To::Class, To>,
                  "derive from Refined<Self, Base> or DialectType<Self, Base> and its like, not from Base itself");
    static_assert(sizeof(To) == sizeof(typename To::Root), "a class of handles can have no data of its own");
    if constexpr (std::is_base_of_v<To, From>) {
        return true;
    } else {
        if (!from)
            throw Error(Status::InvalidArgument, "cannot test the kind of a null handle");
        return To::classof(from);
    }
}

template <class T> constexpr T orNull(const T &handle) { return handle; }
template <class T> constexpr T orNull(const std::optional<T> &handle) { return handle.value_or(T()); }

template <class To, class From> [[noreturn]] void refuseCast(const From &from) {
    // The overloads of `brief` come later, and are found through the root's bases.
    throw Error(Status::WrongKind, "cannot cast '" + brief(from) + "' to " + std::string(To::className()));
}

} // namespace detail

/// Whether it is of any of the classes.
template <class First, class... Rest, class From, class = typename From::Root>
[[nodiscard]] constexpr bool isa(const From &from) {
    return (detail::isInstance<First>(from) || ... || detail::isInstance<Rest>(from));
}

/// It as a `To`. If it is none, this throws `Status::WrongKind`.
template <class To, class From, class = typename From::Root> constexpr To cast(const From &from) {
    if constexpr (!std::is_base_of_v<To, From>) {
        if (!detail::isInstance<To>(from))
            detail::refuseCast<To>(from);
    }
    return detail::uncheckedCast<To>(from);
}

/// It as a `To`, or null.
template <class To, class From, class = typename From::Root> [[nodiscard]] constexpr To dyn_cast(const From &from) {
    return detail::isInstance<To>(from) ? detail::uncheckedCast<To>(from) : To();
}

template <class First, class... Rest, class From> [[nodiscard]] constexpr bool isa_and_present(const From &from) {
    return detail::orNull(from) && ferrule::isa<First, Rest...>(detail::orNull(from));
}

template <class To, class From> constexpr To cast_if_present(const From &from) {
    return detail::orNull(from) ? ferrule::cast<To>(detail::orNull(from)) : To();
}

template <class To, class From> [[nodiscard]] constexpr To dyn_cast_if_present(const From &from) {
    return detail::orNull(from) ? ferrule::dyn_cast<To>(detail::orNull(from)) : To();
}

namespace detail {

/// What the roots `Type`, `Attribute`, `Op` and `Value` share: the member forms of the casts.
template <class Self> class Castable {
public:
    using Root = Self;
    using Class = Self;

    static constexpr bool classof(const Self &) { return true; }

    template <class... To> [[nodiscard]] constexpr bool isa() const { return ferrule::isa<To...>(self()); }
    template <class To> constexpr To cast() const { return ferrule::cast<To>(self()); }
    template <class To> [[nodiscard]] constexpr To dyn_cast() const { return ferrule::dyn_cast<To>(self()); }

private:
    constexpr const Self &self() const { return static_cast<const Self &>(*this); }
};

/// A handle that is one pointer.
template <class Self, class Raw> class Word {
public:
    constexpr Word() = default;
    constexpr explicit Word(Raw raw) : raw_(raw) {}

    constexpr operator Raw() const { return raw_; }
    constexpr explicit operator bool() const { return raw_.ptr != nullptr; }
    friend constexpr bool operator==(const Self &a, const Self &b) { return a.raw_.ptr == b.raw_.ptr; }
    friend constexpr bool operator!=(const Self &a, const Self &b) { return !(a == b); }
    size_t hash() const noexcept { return std::hash<const void *>()(raw_.ptr); }

protected:
    Raw raw_{};
};

/// Hashes any handle.
struct HandleHash {
    template <class Handle> size_t operator()(const Handle &handle) const noexcept { return handle.hash(); }
};

} // namespace detail
} // namespace ferrule
