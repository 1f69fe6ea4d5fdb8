// Interfaces: methods that ops, types or attributes implement, in any language.

#pragma once

#include "dialect.hpp"

namespace ferrule {

/// An argument or a result of a method. It owns its strings and lists, and no IR.
class Term {
public:
    /// Nothing.
    Term() = default;
    template <class Integer, class = std::enable_if_t<std::is_integral_v<Integer>>> Term(Integer number) {
        set(std::is_same_v<Integer, bool> ? FRL_SORT_BOOL : FRL_SORT_INTEGER).integer = static_cast<int64_t>(number);
    }
    Term(std::string text) : text_(std::move(text)) { set(FRL_SORT_STRING); }
    Term(const char *text) : Term(std::string(text)) {}
    Term(Type type) { set(type ? FRL_SORT_TYPE : FRL_SORT_NOTHING).type = type; }
    Term(Attribute attribute) { set(attribute ? FRL_SORT_ATTRIBUTE : FRL_SORT_NOTHING).attribute = attribute; }
    Term(Op op) { set(op ? FRL_SORT_OP : FRL_SORT_NOTHING).op = op; }
    Term(Value value) { set(value ? FRL_SORT_VALUE : FRL_SORT_NOTHING).value = value; }
    Term(Block block) { set(block ? FRL_SORT_BLOCK : FRL_SORT_NOTHING).block = block; }
    Term(Region region) { set(region ? FRL_SORT_REGION : FRL_SORT_NOTHING).region = region; }
    Term(Position builder) { set(FRL_SORT_BUILDER).builder = builder; }
    Term(Parser &parser) { set(FRL_SORT_PARSER).tool = parser.raw(); }
    Term(Printer &printer) { set(FRL_SORT_PRINTER).tool = printer.raw(); }
    template <class Item> Term(const std::vector<Item> &items) : items_(items.begin(), items.end()) {
        set(FRL_SORT_LIST);
    }
    explicit Term(const FrlTerm &raw) : raw_(raw) {
        if (raw.sort == FRL_SORT_STRING)
            text_ = detail::view(raw.string);
        for (size_t index = 0; raw.sort == FRL_SORT_LIST && index < raw.count; index++)
            items_.emplace_back(raw.items[index]);
    }

    /// One of `FRL_SORT_*`.
    FrlSort sort() const { return raw_.sort; }
    bool isNothing() const { return sort() == FRL_SORT_NOTHING; }

    // Each throws `Status::WrongKind` for another sort.
    bool boolean() const { return as(FRL_SORT_BOOL, "a bool").integer != 0; }
    int64_t integer() const { return as(FRL_SORT_INTEGER, "an integer").integer; }
    const std::string &string() const { return as(FRL_SORT_STRING, "a string"), text_; }
    Type type() const { return Type(as(FRL_SORT_TYPE, "a type").type); }
    Attribute attribute() const { return Attribute(as(FRL_SORT_ATTRIBUTE, "an attribute").attribute); }
    Op op() const { return Op(as(FRL_SORT_OP, "an op").op); }
    Value value() const { return Value(as(FRL_SORT_VALUE, "a value").value); }
    Block block() const { return Block(as(FRL_SORT_BLOCK, "a block").block); }
    Region region() const { return Region(as(FRL_SORT_REGION, "a region").region); }
    Position builder() const { return {as(FRL_SORT_BUILDER, "a builder").builder}; }
    const std::vector<Term> &items() const { return as(FRL_SORT_LIST, "a list"), items_; }
    OpParser parser() const { return OpParser(static_cast<FrlParser *>(as(FRL_SORT_PARSER, "a parser").tool)); }
    Printer printer() const { return Printer(static_cast<FrlPrinter *>(as(FRL_SORT_PRINTER, "a printer").tool)); }
    SymbolCache symbols() const {
        return SymbolCache(static_cast<FrlSymbolCache *>(as(FRL_SORT_SYMBOLS, "symbols").tool));
    }

    /// As C takes it, while it and `lists` last.
    FrlTerm raw(std::vector<std::vector<FrlTerm>> &lists) const {
        std::vector<FrlTerm> items;
        for (const Term &item : items_)
            items.push_back(item.raw(lists));
        FrlTerm shown = raw_;
        shown.string = detail::toC(std::string_view(text_));
        shown.items = items.data();
        shown.count = items.size();
        lists.push_back(std::move(items));
        return shown;
    }

private:
    FrlTerm &set(FrlSort sort) { return raw_.sort = sort, raw_; }
    const FrlTerm &as(FrlSort wanted, const char *what) const {
        if (sort() != wanted)
            throw Error(Status::WrongKind, std::string("the term is not ") + what);
        return raw_;
    }

    FrlTerm raw_{};
    std::string text_;
    std::vector<Term> items_;
};

/// The result of a call. It keeps alive the ops, blocks, regions and values that it names.
class Answer : public Term {
public:
    explicit Answer(FrlAnswer *owned) : Term(frl_answer_get(owned, nullptr)), owned_(owned) {}

private:
    detail::Unique<FrlAnswer, frl_answer_destroy> owned_;
};

enum class Subject : FrlSort { Op = FRL_SORT_OP, Type = FRL_SORT_TYPE, Attribute = FRL_SORT_ATTRIBUTE };

/// An interface of one context, by its name.
class Interface {
public:
    /// The code of one method. Its arguments start with the subject.
    using Method = std::function<Term(const std::vector<Term> &)>;
    using Methods = std::vector<std::pair<std::string, Method>>;

    /// One that a dialect or any language has declared.
    Interface(ContextRef context, std::string name) : context_(context), name_(std::move(name)) {}

    /// Declares one with methods such as `cost(lanes: integer) -> integer`. Doing so again changes nothing.
    static Interface declare(ContextRef context, std::string_view name, Subject on, Items<std::string_view> methods) {
        detail::call(frl_interface_declare, context, name, on, methods);
        return Interface(context, std::string(name));
    }

    const std::string &name() const { return name_; }

    /// Makes the op or the kind with the full name `target` implement it from now on.
    void attach(std::string_view target, Methods methods) const {
        auto table = detail::owning<FrlImplementation>(std::move(methods));
        detail::Strings names;
        for (const auto &method : detail::stored<Methods>(table.data))
            names.items.push_back(detail::toC(std::string_view(method.first)));
        table.methods = names;
        table.call = [](void *data, size_t method, const FrlTerm *given, size_t count, FrlReply *reply,
                        FrlError *error) {
            detail::guard(error, [&] {
                Term result = detail::stored<Methods>(data)[method].second(detail::fromEach<Term>(given, count));
                std::vector<std::vector<FrlTerm>> lists;
                FrlTerm raw = result.raw(lists);
                frl_reply_set(reply, &raw, error);
            });
        };
        detail::call(frl_interface_attach, context_, std::string_view(name_), target, &table);
    }

    bool isImplementedBy(const Term &subject) const {
        std::vector<std::vector<FrlTerm>> lists;
        FrlTerm raw = subject.raw(lists);
        return detail::call<bool>(frl_interface_is_implemented, context_, std::string_view(name_), &raw);
    }

    /// Calls a method. The arguments start with the subject.
    template <class... Arguments> Answer call(std::string_view method, Arguments &&...arguments) const {
        const Term given(std::vector<Term>{Term(std::forward<Arguments>(arguments))...});
        std::vector<std::vector<FrlTerm>> lists;
        FrlTerm all = given.raw(lists);
        std::string_view own = name_;
        return Answer(detail::call<FrlAnswer *>(frl_interface_call, context_, own, method, all.items, all.count));
    }

private:
    ContextRef context_;
    std::string name_;
};

} // namespace ferrule
