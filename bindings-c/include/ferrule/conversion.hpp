// Conversions: patterns that change types, applied until every op is legal.

#pragma once

#include "patterns.hpp"

namespace ferrule {

/// A type converter that something else owns.
class TypeConverterRef {
public:
    explicit TypeConverterRef(const FrlTypeConverter *converter) : view_(converter) {}

    /// What a type becomes, or null if nothing converts it.
    Type convert(Type type) const { return detail::call<Type>(frl_type_converter_convert, view_, type); }
    /// Whether the types of an op's operands and results all stay as they are.
    bool isLegal(Op op) const { return detail::call<bool>(frl_type_converter_is_legal, view_, op); }
    /// Converts the types of the arguments of all blocks of a region.
    void convert(Region region) const { detail::call(frl_type_converter_convert_region, view_, region); }

    const FrlTypeConverter *raw() const { return view_; }

protected:
    const FrlTypeConverter *view_;
};

/// Says what types become. The newest callback is asked first, and a null result asks the next.
class TypeConverter : public TypeConverterRef {
public:
    TypeConverter() : TypeConverter(frl_type_converter_create()) {}
    /// Takes over a converter of the C API.
    explicit TypeConverter(FrlTypeConverter *owned) : TypeConverterRef(owned), owned_(owned) {}
    TypeConverter(TypeConverter &&other) noexcept
        : TypeConverterRef(std::exchange(other.view_, nullptr)), owned_(std::move(other.owned_)) {}
    TypeConverter &operator=(TypeConverter &&other) noexcept {
        view_ = std::exchange(other.view_, nullptr);
        owned_ = std::move(other.owned_);
        return *this;
    }

    /// `Type(Type)`. If it takes a class of types, it is asked for those alone.
    template <class Convert> TypeConverter &add(Convert function) {
        auto table = detail::owning<FrlTypeConversion>(std::move(function));
        table.convert = [](void *data, FrlType type, FrlError *error) {
            return detail::guard(error, [&]() -> FrlType {
                auto wanted = dyn_cast<detail::Parameter<Convert, Type>>(Type(type));
                return wanted ? Type(detail::stored<Convert>(data)(wanted)) : Type();
            });
        };
        return give(table);
    }

    /// `Value(Position, Type, Span<Value>, Location)`, which turns converted values back into an original type.
    template <class Build> TypeConverter &addSourceMaterialization(Build build) {
        auto table = detail::owning<FrlTypeConversion>(std::move(build));
        table.materialize_source = materialize<Build>;
        return give(table);
    }

    /// The same, to turn values into a converted type.
    template <class Build> TypeConverter &addTargetMaterialization(Build build) {
        auto table = detail::owning<FrlTypeConversion>(std::move(build));
        table.materialize_target = materialize<Build>;
        return give(table);
    }

private:
    template <class Build>
    static FrlValue materialize(void *data, FrlPosition position, FrlType type, FrlValueList inputs,
                                FrlLocation location, FrlError *error) {
        return detail::guard(error, [&]() -> FrlValue {
            return detail::stored<Build>(data)(Position{position}, Type(type), detail::fromC<Span<Value>>(inputs),
                                               detail::fromC<Location>(location));
        });
    }

    TypeConverter &give(const FrlTypeConversion &table) {
        detail::call(frl_type_converter_add, owned_.get(), &table);
        return *this;
    }

    detail::Unique<FrlTypeConverter, frl_type_converter_destroy> owned_;
};

/// Patterns that see converted operands. Each keeps the converter as it is when the pattern is added.
class ConversionPatterns : public PatternSet {
public:
    using PatternSet::PatternSet;

    /// `bool(SomeOp, Span<Value> operands, TypeConverterRef)`, for the ops of a `DialectOp` class.
    template <class Convert>
    ConversionPatterns &addConversion(TypeConverterRef converter, Convert convert, uint64_t benefit = 1) {
        constexpr std::string_view root = detail::opNameOf<detail::Parameter<Convert, Op>>;
        static_assert(!root.empty(), "take a DialectOp class, or name the root");
        return addConversionFor(root, converter, std::move(convert), benefit);
    }

    /// The same for the ops named `root`.
    template <class Convert>
    ConversionPatterns &addConversionFor(std::string_view root, TypeConverterRef converter, Convert convert,
                                         uint64_t benefit = 1) {
        auto table = detail::owning<FrlPattern>(std::move(convert));
        table.root = detail::toC(root);
        table.benefit = benefit;
        table.convert = [](void *data, FrlOp op, FrlValueList operands, const FrlTypeConverter *own, FrlError *error) {
            return detail::guard(error, [&]() -> bool {
                auto wanted = dyn_cast<detail::Parameter<Convert, Op>>(Op(op));
                return wanted && detail::stored<Convert>(data)(wanted, detail::fromC<Span<Value>>(operands),
                                                               TypeConverterRef(own));
            });
        };
        detail::call(frl_pattern_set_add_conversion, raw(), converter.raw(), &table);
        return *this;
    }

    /// Converts the type and the blocks of the functions named `root`.
    ConversionPatterns &addFunctionSignature(std::string_view root, TypeConverterRef converter) {
        detail::call(frl_pattern_set_add_function_signature, raw(), converter.raw(), root);
        return *this;
    }

    /// Keeps the ops named `root`, such as calls and returns, and converts their types.
    ConversionPatterns &addRetype(std::string_view root, TypeConverterRef converter) {
        detail::call(frl_pattern_set_add_retype, raw(), converter.raw(), root);
        return *this;
    }
};

/// As `Op::replaceWith`, but the values may have other types: casts bridge to the uses that remain.
inline void replaceConverted(Op op, const Items<Value> &values) { detail::call(frl_op_replace_converted, op, values); }

/// Puts the arguments in `types[i]`, which may be none, in place of a block's argument `i`.
inline void convertSignature(Block block, const std::vector<std::vector<Type>> &types) {
    std::vector<FrlTypeList> lists;
    for (const auto &list : types)
        lists.push_back(detail::toC(list));
    detail::call(frl_block_convert_signature, block, lists);
}

enum class Legality : FrlLegality {
    Legal = FRL_LEGAL,
    Illegal = FRL_ILLEGAL,
    RecursivelyLegal = FRL_RECURSIVELY_LEGAL
};

/// Says which ops may remain. A rule is a `Legality` or `bool(Op)`, and the narrowest for an op holds.
class ConversionTarget {
public:
    template <class Rule> ConversionTarget &op(std::string_view name, Rule rule) {
        return set(FRL_TARGET_OP, name, std::move(rule));
    }
    template <class Rule> ConversionTarget &dialect(std::string_view name, Rule rule) {
        return set(FRL_TARGET_DIALECT, name, std::move(rule));
    }
    template <class Rule> ConversionTarget &others(Rule rule) { return set(FRL_TARGET_OTHERS, {}, std::move(rule)); }

    FrlConversionTarget *raw() const { return raw_.get(); }

private:
    template <class Rule> ConversionTarget &set(FrlTargetScope scope, std::string_view name, Rule rule) {
        if constexpr (std::is_same_v<Rule, Legality>) {
            detail::call(frl_conversion_target_set, raw(), scope, name, rule);
        } else {
            auto table = detail::owning<FrlLegalityCallbacks>(std::move(rule));
            table.is_legal = [](void *data, FrlOp asked, FrlError *error) {
                return detail::guard(error, [&]() -> bool {
                    return detail::stored<Rule>(data)(cast<detail::Parameter<Rule, Op>>(Op(asked)));
                });
            };
            detail::call(frl_conversion_target_set_dynamic, raw(), scope, name, &table);
        }
        return *this;
    }

    detail::Unique<FrlConversionTarget, frl_conversion_target_destroy> raw_{frl_conversion_target_create()};
};

/// When a conversion tries to fold an op that is not legal.
enum class Folding : uint64_t {
    BeforePatterns = 0,
    AfterPatterns = FRL_CONVERT_FOLD_LAST,
    Never = FRL_CONVERT_NO_FOLD
};

struct ConversionOptions {
    Folding folding = Folding::BeforePatterns;
    /// Leave casts where types differ, and do not ask for materializations.
    bool keepCasts = false;
};

namespace detail {

inline uint64_t flagsOf(const ConversionOptions &options) {
    return toC(options.folding) | flagIf(options.keepCasts, FRL_CONVERT_KEEP_CASTS);
}

} // namespace detail

/// Converts `root` and the ops in it until none is illegal. A failure leaves what was converted before it.
inline void applyPartialConversion(Op root, const ConversionTarget &target, const PatternSet &patterns,
                                   const ConversionOptions &options = {}) {
    detail::call(frl_apply_conversion, root, target.raw(), patterns.raw(), detail::flagsOf(options));
}

/// The same, but ops with no rule may not stay either.
inline void applyFullConversion(Op root, const ConversionTarget &target, const PatternSet &patterns,
                                const ConversionOptions &options = {}) {
    detail::call(frl_apply_conversion, root, target.raw(), patterns.raw(), detail::flagsOf(options) | FRL_CONVERT_FULL);
}

} // namespace ferrule
