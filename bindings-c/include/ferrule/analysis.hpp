// Symbols, effects and dominance.

#pragma once

#include "attributes.hpp"
#include "ir.hpp"

namespace ferrule {

enum class Visibility : FrlVisibility { Public = FRL_PUBLIC, Private = FRL_PRIVATE, Nested = FRL_NESTED };

/// An op that has a `sym_name`.
class SymbolOp : public Refined<SymbolOp, Op> {
public:
    static bool classof(Op op) { return detail::call<std::string_view>(frl_symbol_name, op).data() != nullptr; }
    static std::string_view className() { return "a symbol"; }

    std::string_view symbolName() const { return detail::call<std::string_view>(frl_symbol_name, raw_); }
    /// This leaves its uses as they are.
    void setSymbolName(std::string_view to) const { detail::call(frl_symbol_set_name, raw_, to); }
    Visibility visibility() const { return detail::call<Visibility>(frl_symbol_visibility, raw_); }
    void setVisibility(Visibility to) const { detail::call(frl_symbol_set_visibility, raw_, to); }
};

/// A reference to a symbol, and the op that holds it.
struct SymbolUse {
    Op op;
    SymbolRefAttr reference;

    explicit SymbolUse(FrlSymbolUse raw) : op(raw.op), reference(detail::fromC<SymbolRefAttr>(raw.reference)) {}
};

/// The symbol that a reference names, seen from an op, or null. For many lookups, make a `SymbolTable`.
inline SymbolOp lookupSymbol(Op from, SymbolRefAttr reference) {
    return detail::call<SymbolOp>(frl_symbol_lookup, from, reference);
}

/// The references inside an op, but not those in the symbol tables nested in it.
inline std::vector<SymbolUse> symbolUses(Op from) {
    return detail::collect<SymbolUse, FrlSymbolUse>(frl_symbol_uses, from);
}

inline void replaceSymbolUses(Op from, std::string_view name, std::string_view to) {
    detail::call(frl_symbol_replace_uses, from, name, to);
}

/// The symbols directly inside an op, by name. It owns no op.
class SymbolTable {
public:
    explicit SymbolTable(Op op) : raw_(detail::call<FrlSymbolTable *>(frl_symbol_table_create, op)) {}

    /// It may be null.
    SymbolOp lookup(std::string_view name) { return detail::call<SymbolOp>(frl_symbol_table_lookup, raw_.get(), name); }
    /// Adds a symbol, at the end if it is in no block. It returns the name, which is changed if it was taken.
    std::string_view insert(Op symbol) {
        return detail::call<std::string_view>(frl_symbol_table_insert, raw_.get(), symbol);
    }
    void erase(Op symbol) { detail::call(frl_symbol_table_erase, raw_.get(), symbol); }
    /// Renames a symbol, and each use of it inside the table. The new name must be free.
    void rename(std::string_view name, std::string_view newName) {
        detail::call(frl_symbol_table_rename, raw_.get(), name, newName);
    }

private:
    detail::Unique<FrlSymbolTable, frl_symbol_table_destroy> raw_;
};

/// What an op, with all inside it, may do to memory: zero or `FRL_EFFECT_*`.
inline uint32_t memoryEffects(Op op) { return detail::call<uint32_t>(frl_op_memory_effects, op); }
/// Whether it has no effect, and may run where it otherwise would not.
inline bool isPure(Op op) { return detail::call<bool>(frl_op_is_pure, op); }
/// Whether erasing it changes nothing.
inline bool isTriviallyDead(Op op) { return detail::call<bool>(frl_op_is_trivially_dead, op); }

/// Answers what dominates what. It keeps each region's tree until the IR is next edited.
class Dominance {
public:
    bool dominates(Op dominator, Op op) { return detail::call<bool>(frl_dominance_of_op, raw_.get(), dominator, op); }
    bool dominates(Block dominator, Block block) {
        return detail::call<bool>(frl_dominance_of_block, raw_.get(), dominator, block);
    }
    bool dominates(Value value, Op op) { return detail::call<bool>(frl_dominance_of_value, raw_.get(), value, op); }

private:
    detail::Unique<FrlDominance, frl_dominance_destroy> raw_{frl_dominance_create()};
};

} // namespace ferrule
