// Converts the arguments and results of the C API.

#pragma once

#include <functional>
#include <optional>
#include <tuple>

#include "../error.hpp"
#include "../ranges.hpp"

namespace ferrule::detail {

/// Becomes whichever `Frl...List` a function takes. Each handle has the layout of its C struct.
template <class T> struct AnyList {
    const T *items;
    size_t count;

    template <class List, class Item = std::remove_pointer_t<decltype(List::items)>> operator List() const {
        static_assert(sizeof(Item) == sizeof(T) && std::is_standard_layout_v<T>);
        return {reinterpret_cast<Item *>(items), count};
    }
};

struct Strings {
    std::vector<FrlString> items;

    operator FrlStringList() const { return {items.data(), items.size()}; }
};

template <class T> AnyList<T> toC(const Items<T> &items) { return {items.data(), items.size()}; }
template <class T> AnyList<T> toC(const std::vector<T> &items) { return {items.data(), items.size()}; }

inline Strings toC(const Items<std::string_view> &items) {
    Strings strings;
    for (std::string_view item : items)
        strings.items.push_back(toC(item));
    return strings;
}

template <class T> auto toC(const T &value) {
    if constexpr (std::is_enum_v<T>)
        return static_cast<std::underlying_type_t<T>>(value);
    else
        return value;
}

template <class T> inline constexpr bool isSpan = false;
template <class T> inline constexpr bool isSpan<Span<T>> = true;
template <class T, class = void> inline constexpr bool hasRoot = false;
template <class T> inline constexpr bool hasRoot<T, std::void_t<typename T::Root>> = true;

/// A handle as one of its subclasses, with no check.
template <class To> constexpr To uncheckedCast(typename To::Root from) {
    To to{};
    static_cast<typename To::Root &>(to) = from;
    return to;
}

template <class To, class Raw> To fromC(Raw raw) {
    if constexpr (std::is_same_v<Raw, FrlString>)
        return To(view(raw));
    else if constexpr (isSpan<To>)
        return To(reinterpret_cast<decltype(To().data())>(raw.items), raw.count);
    else if constexpr (hasRoot<To>)
        return uncheckedCast<To>(typename To::Root(raw));
    else
        return static_cast<To>(raw);
}

/// Calls a function that takes an error last, and throws if that is set.
template <class Result = void, class Function, class... Arguments>
Result call(Function function, const Arguments &...arguments) {
    FrlError error{};
    [[maybe_unused]] auto result = function(toC(arguments)..., &error);
    check(error);
    if constexpr (!std::is_void_v<Result>)
        return fromC<Result>(result);
}

/// Calls a function that copies out a list.
template <class Raw, class Function, class... Arguments>
std::vector<Raw> copyOut(Function function, const Arguments &...arguments) {
    std::vector<Raw> items(4);
    for (;;) {
        size_t capacity = items.size();
        items.resize(call<size_t>(function, arguments..., items.data(), capacity));
        if (items.size() <= capacity)
            return items;
    }
}

template <class T, class Raw> std::vector<T> fromEach(const Raw *items, size_t count) {
    std::vector<T> converted;
    converted.reserve(count);
    for (size_t index = 0; index < count; index++)
        converted.push_back(fromC<T>(items[index]));
    return converted;
}

template <class T, class Raw, class Function, class... Arguments>
std::vector<T> collect(Function function, const Arguments &...arguments) {
    std::vector<Raw> items = copyOut<Raw>(function, arguments...);
    return fromEach<T>(items.data(), items.size());
}

/// A sink that borrows `write`.
template <class Write> FrlSink sink(Write &write) {
    return {&write, [](void *data, FrlString piece, FrlError *error) {
                guard(error, [&] { (*static_cast<Write *>(data))(view(piece)); });
            }};
}

/// Calls a function that writes to a sink.
template <class Function, class... Arguments> std::string written(Function function, const Arguments &...arguments) {
    std::string text;
    auto append = [&](std::string_view piece) { text += piece; };
    call(function, arguments..., sink(append));
    return text;
}

/// A struct that starts with its size, and is otherwise zero.
template <class Struct> Struct sized() {
    Struct value{};
    value.size = sizeof value;
    return value;
}

/// A table of callbacks that owns `function`. It must be handed to the library.
template <class Table, class Function> Table owning(Function function) {
    auto table = sized<Table>();
    table.data = new Function(std::move(function));
    table.destroy = destroy<Function>;
    return table;
}

template <class Function> Function &stored(void *data) { return *static_cast<Function *>(data); }

/// Owns one of the C API's objects.
template <class T, void (*Destroy)(T *)> struct Deleter {
    void operator()(T *object) const noexcept { Destroy(object); }
};
template <class T, void (*Destroy)(T *)> using Unique = std::unique_ptr<T, Deleter<T, Destroy>>;

template <class Result, class First, class... Rest> First firstOf(Result (*)(First, Rest...));
template <class Result, class Class, class First, class... Rest> First firstOf(Result (Class::*)(First, Rest...));
template <class Result, class Class, class First, class... Rest> First firstOf(Result (Class::*)(First, Rest...) const);
template <class Function> auto firstOf(Function) -> decltype(firstOf(&Function::operator()));

template <class Function, class Default, class = void> struct FirstParameter {
    using type = Default;
};
template <class Function, class Default>
struct FirstParameter<Function, Default, std::void_t<decltype(firstOf(std::declval<Function>()))>> {
    using type = std::decay_t<decltype(firstOf(std::declval<Function>()))>;
};

/// The class that a callback takes first, or `Default` if it is generic.
template <class Function, class Default> using Parameter = typename FirstParameter<Function, Default>::type;

inline uint64_t flagIf(bool isSet, uint64_t flag) { return isSet ? flag : 0; }

} // namespace ferrule::detail
