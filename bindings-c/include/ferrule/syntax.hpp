// What a dialect's syntax hooks read from and write to. Each lasts for one call of its hook.

#pragma once

#include "ir.hpp"

namespace ferrule {

/// A value's name, such as `%a`, that a hook has read.
using OperandName = FrlOperandName;

/// An argument of a region's entry block, which is written before the region.
struct RegionArgument {
    OperandName name{};
    Type type;
};

/// What may come next in the text.
enum class Next : FrlNext {
    Keyword = FRL_NEXT_KEYWORD,
    Integer = FRL_NEXT_INTEGER,
    String = FRL_NEXT_STRING,
    Symbol = FRL_NEXT_SYMBOL,
    Type = FRL_NEXT_TYPE,
    Attribute = FRL_NEXT_ATTRIBUTE,
    Operand = FRL_NEXT_OPERAND,
    Successor = FRL_NEXT_SUCCESSOR,
    Region = FRL_NEXT_REGION,
};

/// Reads the parameters of a type or an attribute.
class Parser {
public:
    explicit Parser(FrlParser *raw) : raw_(raw) {}
    FrlParser *raw() const { return raw_; }
    Parser(const Parser &) = delete;
    Parser &operator=(const Parser &) = delete;

    ContextRef context() const { return detail::call<ContextRef>(frl_parser_context, raw_); }
    /// Where the next token is.
    Location location() const { return detail::call<Location>(frl_parser_location, raw_); }
    /// An error at the next token, for the hook to throw.
    [[nodiscard]] Error error(std::string_view message) const { return {Status::Parse, message, location()}; }
    bool sees(Next next) const { return detail::call<bool>(frl_parser_sees, raw_, next); }

    /// Reads a keyword or punctuation, such as `to` or `->`, if it is next.
    bool eat(std::string_view token) { return detail::call<bool>(frl_parser_eat, raw_, token); }
    void expect(std::string_view token) { detail::call(frl_parser_expect, raw_, token); }
    std::string_view keyword() { return detail::call<std::string_view>(frl_parser_keyword, raw_); }
    std::string_view string() { return detail::call<std::string_view>(frl_parser_string, raw_); }
    std::string_view symbolName() { return detail::call<std::string_view>(frl_parser_symbol_name, raw_); }
    int64_t integer() { return detail::call<int64_t>(frl_parser_integer, raw_); }
    /// Each with its `x`, as in `4x?x`.
    Span<int64_t> dimensions(bool allowDynamic = true) {
        return detail::call<Span<int64_t>>(frl_parser_dimensions, raw_, allowDynamic);
    }
    Type type() { return detail::call<Type>(frl_parser_type, raw_); }
    /// If its type is given, that is not written.
    Attribute attribute(Type given = {}) { return detail::call<Attribute>(frl_parser_attribute, raw_, given); }

protected:
    FrlParser *raw_;
};

/// Reads an op, and collects its parts.
class OpParser : public Parser {
public:
    using Parser::Parser;

    OperandName operand() { return detail::call<OperandName>(frl_parser_operand, raw_); }
    Block successor() { return detail::call<Block>(frl_parser_successor, raw_); }
    /// An isolated region may reuse outer names.
    Region region(const Items<RegionArgument> &arguments = {}, bool isIsolated = false) {
        return detail::call<Region>(frl_parser_region, raw_, arguments, isIsolated);
    }
    /// For a region that is not written.
    Region emptyRegion() { return detail::call<Region>(frl_parser_empty_region, raw_); }
    void ensureTerminator(Region body, std::string_view name) {
        detail::call(frl_parser_ensure_terminator, raw_, body, name);
    }
    /// Reads `{...}`, or `attributes {...}`, if it is next, and gives the op those attributes.
    void attributeDictionary(bool withKeyword = false) {
        detail::call(frl_parser_attribute_dictionary, raw_, withKeyword);
    }

    void addOperand(OperandName name, Type expected) { detail::call(frl_parser_add_operand, raw_, name, expected); }
    void addResult(Type result) { detail::call(frl_parser_add_result, raw_, result); }
    void addAttribute(std::string_view key, Attribute value) {
        detail::call(frl_parser_add_attribute, raw_, key, value);
    }
    void addSuccessor(Block block) { detail::call(frl_parser_add_successor, raw_, block); }
    void addRegion(Region body) { detail::call(frl_parser_add_region, raw_, body); }
};

/// Reads `custom<Name>(...)` in an op's format, and fills in its arguments by their index.
class DirectiveParser : public OpParser {
public:
    using OpParser::OpParser;

    // The arguments that are `ref(...)`.
    Attribute attributeAt(size_t index) const { return detail::call<Attribute>(frl_directive_attribute, raw_, index); }
    std::vector<Type> typesAt(size_t index) const {
        return detail::collect<Type, FrlType>(frl_directive_types, raw_, index);
    }

    void set(size_t index, Attribute value) { detail::call(frl_directive_set_attribute, raw_, index, value); }
    void add(size_t index, OperandName name) { detail::call(frl_directive_add_operand, raw_, index, name); }
    void add(size_t index, Type item) { detail::call(frl_directive_add_type, raw_, index, item); }
    void add(size_t index, Block block) { detail::call(frl_directive_add_successor, raw_, index, block); }
    void add(size_t index, Region body) { detail::call(frl_directive_add_region, raw_, index, body); }
    /// In a list of lists, the length of the next.
    void addLength(size_t index, uint32_t length) { detail::call(frl_directive_add_length, raw_, index, length); }
};

/// One argument of a directive that is being written. Only the field for its sort is set.
struct DirectiveArgument {
    Attribute attribute;
    Span<Value> operands;
    Span<size_t> lengths;
    Span<Type> types;
    Span<Region> regions;
    Span<Block> successors;

    explicit DirectiveArgument(const FrlDirectiveArgument &raw)
        : attribute(raw.attribute), operands(detail::fromC<Span<Value>>(raw.operands)),
          lengths(detail::fromC<Span<size_t>>(raw.lengths)), types(detail::fromC<Span<Type>>(raw.types)),
          regions(detail::fromC<Span<Region>>(raw.regions)), successors(detail::fromC<Span<Block>>(raw.successors)) {}
};

/// Writes no space unless it says so. A hook may be run twice for one op, and must write the same each time.
class Printer {
public:
    explicit Printer(FrlPrinter *raw) : raw_(raw) {}
    FrlPrinter *raw() const { return raw_; }
    Printer(const Printer &) = delete;
    Printer &operator=(const Printer &) = delete;

    Printer &operator<<(std::string_view text) { return put(frl_printer_write, text); }
    Printer &operator<<(char letter) { return *this << std::string_view(&letter, 1); }
    template <class Integer, class = std::enable_if_t<std::is_integral_v<Integer>>> Printer &operator<<(Integer value) {
        return *this << std::to_string(value);
    }
    Printer &operator<<(Type type) { return put(frl_printer_type, type); }
    Printer &operator<<(Attribute attribute) { return put(frl_printer_attribute, attribute, true); }
    Printer &operator<<(Value value) { return put(frl_printer_operand, value); }
    Printer &operator<<(Block successor) { return put(frl_printer_successor, successor); }

    /// Quoted and escaped.
    Printer &string(std::string_view text) { return put(frl_printer_string, text); }
    Printer &symbolName(std::string_view name) { return put(frl_printer_symbol_name, name); }
    Printer &dimensions(const Items<int64_t> &shape) { return put(frl_printer_dimensions, shape); }
    Printer &withoutType(Attribute attribute) { return put(frl_printer_attribute, attribute, false); }
    Printer &region(Region body, bool withEntryArguments = true, bool withTerminators = true) {
        return put(frl_printer_region, body, withEntryArguments, withTerminators);
    }
    /// A space and `{...}` or `attributes {...}`, if the op has attributes that are not elided.
    Printer &attributeDictionary(Op op, const Items<std::string_view> &elided = {}, bool withKeyword = false) {
        return put(frl_printer_attribute_dictionary, op, elided, withKeyword);
    }
    /// Starts a line, one step further in or out if `change` is above or below zero.
    Printer &newline(int32_t change = 0) { return put(frl_printer_newline, change); }

private:
    template <class Function, class... Arguments> Printer &put(Function function, const Arguments &...arguments) {
        detail::call(function, raw_, arguments...);
        return *this;
    }

    FrlPrinter *raw_;
};

} // namespace ferrule
