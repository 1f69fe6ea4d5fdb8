// What the headers that `ferrule-dialect generate --cpp` writes are made of.

#pragma once

#include "affine.hpp"
#include "dialect.hpp"
#include "elements.hpp"
#include "kinds.hpp"

namespace ferrule {

/// An op of class `T` that is yet to be made.
template <class T> class NewOpOf : public NewOp {
public:
    using NewOp::NewOp;

    /// Makes the op at a position, where it lives with its tree. It is not verified.
    T insert(Position position) const { return detail::uncheckedCast<T>(NewOp::insert(position)); }
};

namespace detail {

using Values = Slice<Op, Value>;

inline Value first(const Values &values) { return values.empty() ? Value() : values[0]; }

template <class T> std::vector<T> from(const Slice<Op, T> &all, size_t start) {
    std::vector<T> rest;
    for (size_t index = start; index < all.size(); index++)
        rest.push_back(all[index]);
    return rest;
}

inline std::vector<Values> operandLists(Op op, std::string_view group) {
    std::vector<Values> lists;
    for (FrlRange range : copyOut<FrlRange>(frl_op_operand_list_ranges, op, group))
        lists.push_back({op, &Op::operand, range});
    return lists;
}

inline void giveLists(NewOp &op, std::string_view group, const std::vector<std::vector<Value>> &lists) {
    std::vector<Value> values;
    std::vector<size_t> lengths;
    for (const auto &list : lists) {
        values.insert(values.end(), list.begin(), list.end());
        lengths.push_back(list.size());
    }
    op.operands(group, values, lengths);
}

template <class T> inline constexpr bool isOptional = false;
template <class T> inline constexpr bool isOptional<std::optional<T>> = true;
template <class T> inline constexpr bool isVector = false;
template <class T> inline constexpr bool isVector<std::vector<T>> = true;

/// The host value of an attribute. Null and, for a parameter, `unit` are absence.
template <class T> T read(Attribute attribute) {
    if constexpr (isOptional<T>) {
        return !attribute || isa<UnitAttr>(attribute) ? T() : T(read<typename T::value_type>(attribute));
    } else if (!attribute) {
        throw Error(Status::Verify, "the op lacks an attribute that it requires");
    } else if constexpr (isVector<T>) {
        using Item = typename T::value_type;
        if constexpr (std::is_arithmetic_v<Item>) {
            if (auto dense = dyn_cast<DenseArrayAttr>(attribute))
                return T(dense.values<Item>().begin(), dense.values<Item>().end());
        }
        T items;
        for (Attribute item : cast<ArrayAttr>(attribute).items())
            items.push_back(read<Item>(item));
        return items;
    } else if constexpr (std::is_enum_v<T>) {
        Attribute stored = attribute.parameters().empty() ? attribute : attribute.parameters()[0];
        return static_cast<T>(cast<IntegerAttr>(stored).unsignedValue());
    } else if constexpr (std::is_same_v<T, bool>) {
        return cast<BoolAttr>(attribute).value();
    } else if constexpr (std::is_same_v<T, uint64_t>) {
        return cast<IntegerAttr>(attribute).unsignedValue();
    } else if constexpr (std::is_arithmetic_v<T>) {
        using Stored = std::conditional_t<std::is_integral_v<T>, IntegerAttr, FloatAttr>;
        return static_cast<T>(cast<Stored>(attribute).value());
    } else if constexpr (std::is_same_v<T, std::string_view>) {
        auto symbol = dyn_cast<SymbolRefAttr>(attribute);
        return symbol ? symbol.root() : cast<StringAttr>(attribute).value();
    } else if constexpr (std::is_same_v<T, Type>) {
        return cast<TypeAttr>(attribute).value();
    } else {
        return cast<T>(attribute);
    }
}

// Each of these makes attributes of one sort from their host values.

struct Plain {
    Attribute operator()(ContextRef context, bool value) const { return BoolAttr::get(context, value); }
    Attribute operator()(ContextRef context, std::string_view value) const { return StringAttr::get(context, value); }
    Attribute operator()(ContextRef, Type value) const { return TypeAttr::get(value); }
    Attribute operator()(ContextRef, const Attribute &value) const { return value; }
};

struct Symbol {
    Attribute operator()(ContextRef context, std::string_view name) const { return SymbolRefAttr::get(context, name); }
};

struct Number {
    std::string_view type;

    Attribute operator()(ContextRef context, int64_t value) const { return IntegerAttr::get(in(context), value); }
    Attribute operator()(ContextRef context, uint64_t bits) const { return IntegerAttr::fromBits(in(context), {bits}); }
    Attribute operator()(ContextRef context, double value) const { return FloatAttr::get(in(context), value); }
    Type in(ContextRef context) const { return Type::parse(context, type); }
};

struct Numbers {
    std::string_view element;

    template <class T> Attribute operator()(ContextRef context, const std::vector<T> &values) const {
        return DenseArrayAttr::get<T>(Type::parse(context, element), values);
    }
};

struct Case {
    std::string_view name;

    template <class T> Attribute operator()(ContextRef context, T value) const {
        return call<Attribute>(frl_enum_attr_get, context, name, static_cast<uint64_t>(value));
    }
};

struct WrappedCase {
    std::string_view kind, name;

    template <class T> Attribute operator()(ContextRef context, T value) const {
        return dialectAttr(context, kind, {Case{name}(context, value)});
    }
};

template <class Make> auto listOf(Make make) {
    return [make](ContextRef context, const auto &values) -> Attribute {
        std::vector<Attribute> items;
        for (const auto &value : values)
            items.push_back(make(context, value));
        return ArrayAttr::get(context, items);
    };
}

/// The attribute for a host value, or `unit` for one that is left out.
template <class T, class Make> Attribute encode(ContextRef context, const T &value, Make make) {
    if constexpr (isOptional<T>)
        return value ? make(context, *value) : Attribute(UnitAttr::get(context));
    else
        return make(context, value);
}

} // namespace detail
} // namespace ferrule
