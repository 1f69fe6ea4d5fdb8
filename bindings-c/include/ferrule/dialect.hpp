// Dialects from TOML, with lambdas as their hooks.

#pragma once

#include "analysis.hpp"
#include "syntax.hpp"

namespace ferrule {

/// What takes the place of one result of a folded op.
class Folded {
public:
    Folded(Attribute constant) { raw_.constant = constant; }
    Folded(Value value) { raw_.value = value; }

    operator FrlFolded() const { return raw_; }

private:
    FrlFolded raw_{};
};

/// The op that makes a constant. With no name, there is none.
struct Materialized {
    std::string name;
    std::vector<NamedAttribute> attributes;
};

/// Symbol tables that are built once for all the `verify_symbols` hooks under one op.
class SymbolCache {
public:
    explicit SymbolCache(FrlSymbolCache *raw) : raw_(raw) {}

    /// It may be null.
    SymbolOp lookup(Op from, SymbolRefAttr reference) const {
        return detail::call<SymbolOp>(frl_symbol_cache_lookup, raw_, from, reference);
    }

private:
    FrlSymbolCache *raw_;
};

/// Collects names for results and block arguments.
class Namer {
public:
    explicit Namer(FrlNamer *raw) : raw_(raw) {}

    /// The name has no `%`.
    void suggest(Value value, std::string_view name) const { detail::call(frl_namer_suggest, raw_, value, name); }

private:
    FrlNamer *raw_;
};

/// A description and its hooks. Any number of contexts may load it, and they keep the hooks alive.
///
/// Each hook is added under the name that the description uses. One that takes an `Op` first may
/// take a class of ops instead. Verifiers refuse by throwing `Error(Status::Verify, message)`.
/// Only `onCanonicalize` may edit the IR. Hooks run on each thread that uses the context.
class Dialect {
public:
    /// `name` is the file name for errors.
    static Dialect fromToml(std::string_view toml, std::string_view name = "-") {
        return Dialect(detail::call<FrlDialect *>(frl_dialect_create, toml, name));
    }
    static Dialect fromFile(std::string_view path) {
        return Dialect(detail::call<FrlDialect *>(frl_dialect_create_from_file, path));
    }

    std::string name() const { return detail::call<std::string>(frl_dialect_name, raw()); }

    /// For the C API, which can add hooks of its own.
    FrlDialect *raw() const { return raw_.get(); }

    /// `void(Op)`, for an op's `verify` or `verify_regions`.
    template <class F> Dialect &onVerify(std::string_view name, F hook) {
        return add(name, std::move(hook), &Table::verify,
                   [](void *data, FrlOp op, FrlError *error) { detail::guard(error, [&] { runOn<F>(data, op); }); });
    }

    /// `void(Op, SymbolCache)`.
    template <class F> Dialect &onVerifySymbols(std::string_view name, F hook) {
        return add(name, std::move(hook), &Table::verify_symbols,
                   [](void *data, FrlOp op, FrlSymbolCache *symbols, FrlError *error) {
                       detail::guard(error, [&] { runOn<F>(data, op, SymbolCache{symbols}); });
                   });
    }

    /// `void(ContextRef, Span<Attribute>)`, for the `verify` of a type or an attribute.
    template <class F> Dialect &onVerifyParameters(std::string_view name, F hook) {
        return add(name, std::move(hook), &Table::verify_parameters,
                   [](void *data, FrlContext context, FrlAttributeList parameters, FrlError *error) {
                       detail::guard(error,
                                     [&] { detail::stored<F>(data)(ContextRef(context), attributes(parameters)); });
                   });
    }

    /// `void(Op, NamedAttribute)`, for an attribute named `dialect.key` on any op.
    template <class F> Dialect &onVerifyAttribute(std::string_view name, F hook) {
        return add(name, std::move(hook), &Table::verify_attribute,
                   [](void *data, FrlOp op, FrlNamedAttribute entry, FrlError *error) {
                       detail::guard(error, [&] {
                           runOn<F>(data, op, NamedAttribute(Identifier(entry.name), Attribute(entry.value)));
                       });
                   });
    }

    /// `std::vector<Folded>(Op, Span<Attribute>)`. It gets the constant of each operand, or null,
    /// and returns something for each result, or nothing.
    template <class F> Dialect &onFold(std::string_view name, F hook) {
        return add(name, std::move(hook), &Table::fold,
                   [](void *data, FrlOp op, FrlAttributeList constants, FrlFolded *results, FrlError *error) {
                       return detail::guard(
                           error, [&] { return store(Op(op), runOn<F>(data, op, attributes(constants)), results); });
                   });
    }

    /// `bool(Op)`: a pattern.
    template <class F> Dialect &onCanonicalize(std::string_view name, F hook) {
        return add(name, std::move(hook), &Table::canonicalize, ask<F>);
    }

    /// `bool(Op)`: whether it may run where it otherwise would not.
    template <class F> Dialect &onSpeculate(std::string_view name, F hook) {
        return add(name, std::move(hook), &Table::speculate, ask<F>);
    }

    /// `uint32_t(Op)`: what the op itself does to memory, as zero or `FRL_EFFECT_*`.
    template <class F> Dialect &onAffect(std::string_view name, F hook) {
        return add(name, std::move(hook), &Table::affect, [](void *data, FrlOp op, FrlError *error) {
            return detail::guard(error, [&]() -> uint32_t { return runOn<F>(data, op); });
        });
    }

    /// `Materialized(Attribute, Type)`.
    template <class F> Dialect &onMaterialize(std::string_view name, F hook) {
        return add(name, std::move(hook), &Table::materialize,
                   [](void *data, FrlAttribute value, FrlType type, FrlAttribute *entries, FrlError *error) {
                       return detail::guard(error, [&]() -> FrlIdentifier {
                           Materialized op = detail::stored<F>(data)(Attribute(value), Type(type));
                           *entries = DictionaryAttr::get(Type(type).context(), op.attributes);
                           return op.name.empty() ? Identifier() : Identifier::get(Type(type).context(), op.name);
                       });
                   });
    }

    /// `std::vector<Type>(Identifier name, Span<Type> operands, Span<NamedAttribute>)`: the result types.
    template <class F> Dialect &onInfer(std::string_view name, F hook) {
        return add(name, std::move(hook), &Table::infer,
                   [](void *data, FrlIdentifier op, FrlTypeList operands, FrlNamedAttributeList entries,
                      FrlInference *results, FrlError *error) {
                       detail::guard(error, [&] {
                           for (Type type : detail::stored<F>(data)(Identifier(op), detail::fromC<Span<Type>>(operands),
                                                                    detail::fromC<Span<NamedAttribute>>(entries)))
                               detail::call(frl_inference_add, results, type);
                       });
                   });
    }

    /// `void(Op, Namer)`.
    template <class F> Dialect &onNames(std::string_view name, F hook) {
        return add(name, std::move(hook), &Table::names, [](void *data, FrlOp op, FrlNamer *namer, FrlError *error) {
            detail::guard(error, [&] { runOn<F>(data, op, Namer{namer}); });
        });
    }

    /// `Type(Type)`, for `derive(name, x)` in a constraint.
    template <class F> Dialect &onDerive(std::string_view name, F hook) {
        return add(name, std::move(hook), &Table::derive, [](void *data, FrlType type, FrlError *error) {
            return detail::guard(error, [&]() -> FrlType { return detail::stored<F>(data)(Type(type)); });
        });
    }

    /// `bool(Type)` or `bool(Attribute)`, for `hook(name)` in a constraint. What is not of the class that it takes
    /// fails.
    template <class F> Dialect &onPredicate(std::string_view name, F hook) {
        return add(name, std::move(hook), &Table::predicate, [](void *data, FrlType type, FrlAttribute attribute) {
            return detail::guard(&detail::deferred, [&]() -> bool {
                using Wanted = detail::Parameter<F, Type>;
                auto given = std::get<typename Wanted::Root>(std::pair(Type(type), Attribute(attribute)));
                Wanted wanted = dyn_cast_if_present<Wanted>(given);
                return wanted && detail::stored<F>(data)(wanted);
            });
        });
    }

    /// `void(OpParser &)` and `void(Op, Printer &)`: all that follows an op's name.
    template <class Read, class Write> Dialect &onSyntax(std::string_view name, Read read, Write write) {
        using Both = std::pair<Read, Write>;
        return add(
            name, Both(std::move(read), std::move(write)), &Table::parse_op,
            [](void *data, FrlParser *raw, FrlError *error) {
                OpParser parser(raw);
                detail::guard(error, [&] { detail::stored<Both>(data).first(parser); });
            },
            &Table::print_op,
            [](void *data, FrlPrinter *raw, FrlOp op, FrlError *error) {
                Printer printer(raw);
                detail::guard(error, [&] { runOn<Write>(&detail::stored<Both>(data).second, op, printer); });
            });
    }

    /// `void(DirectiveParser &)` and `void(Op, Printer &, const std::vector<DirectiveArgument> &)`, for
    /// `custom<name>(...)` in an op's format.
    template <class Read, class Write> Dialect &onDirective(std::string_view name, Read read, Write write) {
        using Both = std::pair<Read, Write>;
        return add(
            name, Both(std::move(read), std::move(write)), &Table::parse_directive,
            [](void *data, FrlParser *raw, size_t, FrlError *error) {
                DirectiveParser parser(raw);
                detail::guard(error, [&] { detail::stored<Both>(data).first(parser); });
            },
            &Table::print_directive,
            [](void *data, FrlPrinter *raw, FrlOp op, FrlDirectiveArgumentList list, FrlError *error) {
                Printer printer(raw);
                detail::guard(error, [&] {
                    runOn<Write>(&detail::stored<Both>(data).second, op, printer,
                                 detail::fromEach<DirectiveArgument>(list.items, list.count));
                });
            });
    }

    /// `std::vector<Attribute>(Parser &)` and `void(Span<Attribute>, Printer &)`, for the parameters of a
    /// type or an attribute. One that is left out is null.
    template <class Read, class Write> Dialect &onParameterSyntax(std::string_view name, Read read, Write write) {
        using Both = std::pair<Read, Write>;
        return add(
            name, Both(std::move(read), std::move(write)), &Table::parse_parameters,
            [](void *data, FrlParser *raw, FrlAttribute *slots, size_t count, FrlError *error) {
                Parser parser(raw);
                detail::guard(error, [&] {
                    std::vector<Attribute> found = detail::stored<Both>(data).first(parser);
                    checkCount(found.size(), count, "parameters");
                    std::copy(found.begin(), found.end(), slots);
                });
            },
            &Table::print_parameters,
            [](void *data, FrlPrinter *raw, FrlAttributeList parameters, FrlError *error) {
                Printer printer(raw);
                detail::guard(error, [&] { detail::stored<Both>(data).second(attributes(parameters), printer); });
            });
    }

private:
    using Table = FrlHookCallbacks;

    explicit Dialect(FrlDialect *owned) : raw_(owned) {}

    static void fill(Table &) {}
    template <class Field, class Callback, class... Rest>
    static void fill(Table &table, Field field, Callback callback, Rest... rest) {
        table.*field = callback;
        fill(table, rest...);
    }

    /// `entries` are fields of the table, each followed by its callback.
    template <class F, class... Entries> Dialect &add(std::string_view name, F hook, Entries... entries) {
        auto table = detail::owning<Table>(std::move(hook));
        fill(table, entries...);
        detail::call(frl_dialect_add_hook, raw(), name, &table);
        return *this;
    }

    template <class F, class... Rest> static auto runOn(void *hook, FrlOp op, Rest &&...rest) {
        return detail::stored<F>(hook)(cast<detail::Parameter<F, Op>>(Op(op)), std::forward<Rest>(rest)...);
    }

    template <class F> static bool ask(void *hook, FrlOp op, FrlError *error) {
        return detail::guard(error, [&]() -> bool { return runOn<F>(hook, op); });
    }

    static Span<Attribute> attributes(FrlAttributeList list) { return detail::fromC<Span<Attribute>>(list); }

    static void checkCount(size_t given, size_t expected, const char *what) {
        if (given != expected)
            throw Error(Status::InvalidArgument,
                        "a hook gave " + std::to_string(given) + " " + what + ", not " + std::to_string(expected));
    }

    static bool store(Op op, const std::vector<Folded> &folded, FrlFolded *results) {
        if (folded.empty())
            return false;
        checkCount(folded.size(), op.results().size(), "folded results");
        for (const Folded &result : folded)
            *results++ = result;
        return true;
    }

    detail::Unique<FrlDialect, frl_dialect_destroy> raw_;
};

void ContextRef::load(const Dialect &dialect) const { detail::call(frl_context_load_dialect, raw_, dialect.raw()); }

void ContextRef::offer(const Dialect &dialect) const { detail::call(frl_context_offer_dialect, raw_, dialect.raw()); }

} // namespace ferrule
