// Affine expressions, maps and integer sets.

#pragma once

#include "types.hpp"

namespace ferrule {

/// Its operators simplify as MLIR's do.
class AffineExpr : public detail::Word<AffineExpr, FrlAffineExpr> {
public:
    enum class Kind : FrlAffineKind {
        Add = FRL_AFFINE_ADD,
        Mul = FRL_AFFINE_MUL,
        Mod = FRL_AFFINE_MOD,
        FloorDiv = FRL_AFFINE_FLOOR_DIV,
        CeilDiv = FRL_AFFINE_CEIL_DIV,
        Constant = FRL_AFFINE_CONSTANT,
        Dimension = FRL_AFFINE_DIMENSION,
        Symbol = FRL_AFFINE_SYMBOL,
    };

    using Word::Word;

    static AffineExpr dimension(ContextRef context, uint32_t position) {
        return detail::call<AffineExpr>(frl_affine_dimension_get, context, position);
    }
    static AffineExpr symbol(ContextRef context, uint32_t position) {
        return detail::call<AffineExpr>(frl_affine_symbol_get, context, position);
    }
    static AffineExpr constant(ContextRef context, int64_t value) {
        return detail::call<AffineExpr>(frl_affine_constant_get, context, value);
    }

    ContextRef context() const { return detail::call<ContextRef>(frl_affine_expr_context, raw_); }
    Kind kind() const { return static_cast<Kind>(parts().kind); }
    /// A constant's value, or the position of a dimension or a symbol.
    int64_t value() const { return parts().value; }
    /// Null if it has no operands.
    AffineExpr lhs() const { return AffineExpr(parts().lhs); }
    AffineExpr rhs() const { return AffineExpr(parts().rhs); }

    // Each takes an expression or a number.
    template <class Other> AffineExpr operator+(Other other) const { return with(Kind::Add, other); }
    template <class Other> AffineExpr operator-(Other other) const { return *this + -lift(other); }
    template <class Other> AffineExpr operator*(Other other) const { return with(Kind::Mul, other); }
    template <class Other> AffineExpr operator%(Other other) const { return with(Kind::Mod, other); }
    template <class Other> AffineExpr floorDiv(Other other) const { return with(Kind::FloorDiv, other); }
    template <class Other> AffineExpr ceilDiv(Other other) const { return with(Kind::CeilDiv, other); }
    AffineExpr operator-() const { return with(Kind::Mul, -1); }

    bool isPureAffine() const { return detail::call<bool>(frl_affine_expr_is_pure_affine, raw_); }
    bool isSymbolicOrConstant() const { return detail::call<bool>(frl_affine_expr_is_symbolic_or_constant, raw_); }
    uint64_t largestKnownDivisor() const { return detail::call<uint64_t>(frl_affine_expr_largest_known_divisor, raw_); }
    bool usesDimension(uint32_t position) const {
        return detail::call<bool>(frl_affine_expr_uses_dimension, raw_, position);
    }
    bool usesSymbol(uint32_t position) const { return detail::call<bool>(frl_affine_expr_uses_symbol, raw_, position); }
    AffineExpr replace(AffineExpr from, AffineExpr to) const {
        return detail::call<AffineExpr>(frl_affine_expr_replace, raw_, from, to);
    }
    AffineExpr replaceInputs(const Items<AffineExpr> &dimensions, const Items<AffineExpr> &symbols) const {
        return detail::call<AffineExpr>(frl_affine_expr_replace_inputs, raw_, dimensions, symbols);
    }
    /// Gathers like terms, over this many dimensions and symbols.
    AffineExpr simplify(uint32_t dimensions, uint32_t symbols) const {
        return detail::call<AffineExpr>(frl_affine_expr_simplify, raw_, dimensions, symbols);
    }

    std::string str() const { return detail::written(frl_affine_expr_print, raw_); }
    friend std::ostream &operator<<(std::ostream &out, AffineExpr expr) { return out << expr.str(); }

private:
    FrlAffineParts parts() const { return detail::call<FrlAffineParts>(frl_affine_expr_parts, raw_); }
    AffineExpr lift(AffineExpr expr) const { return expr; }
    AffineExpr lift(int64_t number) const { return constant(context(), number); }
    template <class Other> AffineExpr with(Kind operation, Other other) const {
        return detail::call<AffineExpr>(frl_affine_binary_get, operation, raw_, lift(other));
    }
};

class AffineMap : public detail::Builtin<AffineMap, Attribute, FRL_AFFINE_MAP_ATTR> {
public:
    static AffineMap get(ContextRef context, uint32_t dimensions, uint32_t symbols, const Items<AffineExpr> &results) {
        return detail::call<AffineMap>(frl_affine_map_get, context, dimensions, symbols, results);
    }
    static AffineMap identity(ContextRef context, uint32_t dimensions) {
        return detail::call<AffineMap>(frl_affine_map_get_minor_identity, context, dimensions, dimensions);
    }
    static AffineMap permutation(ContextRef context, const Items<uint32_t> &order) {
        return detail::call<AffineMap>(frl_affine_map_get_permutation, context, order);
    }
    /// A memref's layout.
    static AffineMap of(MemRefType memref) { return detail::call<AffineMap>(frl_memref_type_layout_map, memref); }

    uint32_t dimensionCount() const { return detail::call<uint32_t>(frl_affine_map_dimension_count, raw_); }
    uint32_t symbolCount() const { return detail::call<uint32_t>(frl_affine_map_symbol_count, raw_); }
    Span<AffineExpr> results() const { return detail::call<Span<AffineExpr>>(frl_affine_map_results, raw_); }
    bool isIdentity() const { return detail::call<bool>(frl_affine_map_is_identity, raw_); }
    bool isPermutation() const { return detail::call<bool>(frl_affine_map_is_permutation, raw_); }
    bool isProjectedPermutation() const { return detail::call<bool>(frl_affine_map_is_projected_permutation, raw_); }
    AffineMap submap(const Items<uint32_t> &positions) const {
        return detail::call<AffineMap>(frl_affine_map_submap, raw_, positions);
    }
    /// The map that applies `inner` and then this.
    AffineMap compose(AffineMap inner) const { return detail::call<AffineMap>(frl_affine_map_compose, raw_, inner); }
    AffineMap simplify() const { return detail::call<AffineMap>(frl_affine_map_simplify, raw_); }
};

/// `expr == 0`, or else `expr >= 0`.
struct AffineConstraint {
    AffineExpr expr;
    bool isEquality = false;
};

class IntegerSet : public detail::Builtin<IntegerSet, Attribute, FRL_INTEGER_SET_ATTR> {
public:
    static IntegerSet get(ContextRef context, uint32_t dimensions, uint32_t symbols,
                          const Items<AffineConstraint> &constraints) {
        return detail::call<IntegerSet>(frl_integer_set_get, context, dimensions, symbols, constraints);
    }

    uint32_t dimensionCount() const { return detail::call<uint32_t>(frl_integer_set_dimension_count, raw_); }
    uint32_t symbolCount() const { return detail::call<uint32_t>(frl_integer_set_symbol_count, raw_); }
    Span<AffineConstraint> constraints() const {
        return detail::call<Span<AffineConstraint>>(frl_integer_set_constraints, raw_);
    }
};

} // namespace ferrule

template <> struct std::hash<ferrule::AffineExpr> : ferrule::detail::HandleHash {};
