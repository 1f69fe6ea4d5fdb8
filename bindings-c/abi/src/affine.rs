//! Affine expressions, maps and integer sets

use ferrule_ir::{AffineConstraint, AffineExpr, AffineExprData, AffineMap, AffineOperator, IntegerSet};

use crate::raw::*;
use crate::text::FrlSink;

/// What an affine expression is: one of `FRL_AFFINE_*`. The first five have two operands.
pub type FrlAffineKind = i32;
pub const FRL_AFFINE_ADD: FrlAffineKind = 0;
pub const FRL_AFFINE_MUL: FrlAffineKind = 1;
pub const FRL_AFFINE_MOD: FrlAffineKind = 2;
pub const FRL_AFFINE_FLOOR_DIV: FrlAffineKind = 3;
pub const FRL_AFFINE_CEIL_DIV: FrlAffineKind = 4;
pub const FRL_AFFINE_CONSTANT: FrlAffineKind = 5;
pub const FRL_AFFINE_DIMENSION: FrlAffineKind = 6;
pub const FRL_AFFINE_SYMBOL: FrlAffineKind = 7;
const OPERATORS: &[(i32, AffineOperator)] = &[
    (FRL_AFFINE_ADD, AffineOperator::Add),
    (FRL_AFFINE_MUL, AffineOperator::Mul),
    (FRL_AFFINE_MOD, AffineOperator::Mod),
    (FRL_AFFINE_FLOOR_DIV, AffineOperator::FloorDiv),
    (FRL_AFFINE_CEIL_DIV, AffineOperator::CeilDiv),
];

/// `d0`, `d1` and so on.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_dimension_get(context: FrlContext, position: u32, error: *mut FrlError) -> FrlAffineExpr {
    call(error, || AffineExpr::dimension(context.get()?, position))
}

/// `s0`, `s1` and so on.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_symbol_get(context: FrlContext, position: u32, error: *mut FrlError) -> FrlAffineExpr {
    call(error, || AffineExpr::symbol(context.get()?, position))
}

/// A number.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_constant_get(context: FrlContext, value: i64, error: *mut FrlError) -> FrlAffineExpr {
    call(error, || Ok(AffineExpr::constant(context.get()?, value)))
}

/// `lhs + rhs` or another operation, simplified as MLIR simplifies it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_binary_get(
    kind: FrlAffineKind,
    lhs: FrlAffineExpr,
    rhs: FrlAffineExpr,
    error: *mut FrlError,
) -> FrlAffineExpr {
    call(error, || AffineExpr::binary(choose(OPERATORS, kind, "affine operator")?, lhs.get()?, rhs.get()?))
}

/// An affine expression, taken apart.
#[repr(C)]
#[derive(Default)]
pub struct FrlAffineParts {
    pub kind: FrlAffineKind,
    /// A constant's value, or the position of a dimension or a symbol.
    pub value: i64,
    /// The operands, if it has any.
    pub lhs: FrlAffineExpr,
    pub rhs: FrlAffineExpr,
}

/// What it is made of.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_expr_parts(expr: FrlAffineExpr, error: *mut FrlError) -> FrlAffineParts {
    let leaf = |kind, value| FrlAffineParts { kind, value, ..Default::default() };
    call(error, || {
        Ok(match expr.get()?.data() {
            AffineExprData::Constant(value) => leaf(FRL_AFFINE_CONSTANT, value),
            AffineExprData::Dimension(position) => leaf(FRL_AFFINE_DIMENSION, position.into()),
            AffineExprData::Symbol(position) => leaf(FRL_AFFINE_SYMBOL, position.into()),
            AffineExprData::Binary(operator, lhs, rhs) => {
                FrlAffineParts { kind: constant_of(OPERATORS, operator), value: 0, lhs: lhs.into(), rhs: rhs.into() }
            }
        })
    })
}

/// Its context, borrowed.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_expr_context(expr: FrlAffineExpr, error: *mut FrlError) -> FrlContext {
    call(error, || FrlContext::of(expr.get()?.context()))
}

/// Whether it multiplies and divides by constants alone.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_expr_is_pure_affine(expr: FrlAffineExpr, error: *mut FrlError) -> bool {
    call(error, || expr.get().map(AffineExpr::is_pure_affine))
}

/// Whether it uses no dimension.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_expr_is_symbolic_or_constant(expr: FrlAffineExpr, error: *mut FrlError) -> bool {
    call(error, || expr.get().map(AffineExpr::is_symbolic_or_constant))
}

/// The largest number that is known to divide it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_expr_largest_known_divisor(expr: FrlAffineExpr, error: *mut FrlError) -> u64 {
    call(error, || expr.get().map(AffineExpr::largest_known_divisor))
}

/// Whether it uses a dimension.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_expr_uses_dimension(expr: FrlAffineExpr, position: u32, error: *mut FrlError) -> bool {
    call(error, || Ok(expr.get()?.uses_dimension(position)))
}

/// Whether it uses a symbol.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_expr_uses_symbol(expr: FrlAffineExpr, position: u32, error: *mut FrlError) -> bool {
    call(error, || Ok(expr.get()?.uses_symbol(position)))
}

/// The expression with `to` wherever it has `from`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_expr_replace(
    expr: FrlAffineExpr,
    from: FrlAffineExpr,
    to: FrlAffineExpr,
    error: *mut FrlError,
) -> FrlAffineExpr {
    call(error, || expr.get()?.replace(from.get()?, to.get()?))
}

/// The expression with these in place of its first dimensions and symbols.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_expr_replace_inputs(
    expr: FrlAffineExpr,
    dimensions: List<FrlAffineExpr>,
    symbols: List<FrlAffineExpr>,
    error: *mut FrlError,
) -> FrlAffineExpr {
    call(error, || expr.get()?.replace_inputs(dimensions.values()?, symbols.values()?))
}

/// The expression with the results of `map` in place of its dimensions.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_expr_compose(
    expr: FrlAffineExpr,
    map: FrlAttribute,
    error: *mut FrlError,
) -> FrlAffineExpr {
    call(error, || expr.get()?.compose(map.cast()?))
}

/// Adds `shift` to the position of each dimension from `start` up to but not including `end`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_expr_shift_dimensions(
    expr: FrlAffineExpr,
    start: u32,
    end: u32,
    shift: u32,
    error: *mut FrlError,
) -> FrlAffineExpr {
    call(error, || expr.get()?.shift_dimensions(start..end, shift))
}

/// The same for symbols.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_expr_shift_symbols(
    expr: FrlAffineExpr,
    start: u32,
    end: u32,
    shift: u32,
    error: *mut FrlError,
) -> FrlAffineExpr {
    call(error, || expr.get()?.shift_symbols(start..end, shift))
}

/// The expression with like terms gathered, over this many dimensions and symbols.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_expr_simplify(
    expr: FrlAffineExpr,
    dimensions: u32,
    symbols: u32,
    error: *mut FrlError,
) -> FrlAffineExpr {
    call(error, || expr.get()?.simplify(dimensions, symbols))
}

/// Writes it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_expr_print(expr: FrlAffineExpr, sink: FrlSink, error: *mut FrlError) -> FrlStatus {
    status(error, || sink.send(expr.get()?.to_string()))
}

/// `affine_map<(d0, d1)[s0] -> (results)>`. A map is an attribute of kind `FRL_AFFINE_MAP_ATTR`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_map_get(
    context: FrlContext,
    dimensions: u32,
    symbols: u32,
    results: List<FrlAffineExpr>,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || AffineMap::new(context.get()?, dimensions, symbols, results.values()?))
}

/// The map whose results are the last of its dimensions. With as many of each it is the identity.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_map_get_minor_identity(
    context: FrlContext,
    dimensions: u32,
    results: u32,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || AffineMap::minor_identity(context.get()?, dimensions, results))
}

/// The map whose results are its dimensions in this order.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_map_get_permutation(
    context: FrlContext,
    order: List<u32>,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || AffineMap::permutation(context.get()?, order.get()?))
}

/// How many dimensions it has.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_map_dimension_count(map: FrlAttribute, error: *mut FrlError) -> u32 {
    call(error, || map.cast().map(AffineMap::dimension_count))
}

/// How many symbols it has.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_map_symbol_count(map: FrlAttribute, error: *mut FrlError) -> u32 {
    call(error, || map.cast().map(AffineMap::symbol_count))
}

/// Its results.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_map_results(map: FrlAttribute, error: *mut FrlError) -> List<FrlAffineExpr> {
    call(error, || map.cast().map(AffineMap::results))
}

/// Whether its results are its dimensions, in order.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_map_is_identity(map: FrlAttribute, error: *mut FrlError) -> bool {
    call(error, || map.cast().map(AffineMap::is_identity))
}

/// Whether its results are its dimensions, in any order.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_map_is_permutation(map: FrlAttribute, error: *mut FrlError) -> bool {
    call(error, || map.cast().map(AffineMap::is_permutation))
}

/// Whether its results are some of its dimensions, none twice.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_map_is_projected_permutation(map: FrlAttribute, error: *mut FrlError) -> bool {
    call(error, || map.cast().map(AffineMap::is_projected_permutation))
}

/// The map with only the results at these positions.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_map_submap(map: FrlAttribute, positions: List<u32>, error: *mut FrlError) -> FrlAttribute {
    call(error, || map.cast::<AffineMap>()?.submap(&positions.map(|position| Ok(position as usize))?))
}

/// The map with `to` wherever it has `from`, over this many dimensions and symbols.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_map_replace(
    map: FrlAttribute,
    from: FrlAffineExpr,
    to: FrlAffineExpr,
    dimensions: u32,
    symbols: u32,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || map.cast::<AffineMap>()?.replace(from.get()?, to.get()?, dimensions, symbols))
}

/// The map that applies `inner` and then `map`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_map_compose(map: FrlAttribute, inner: FrlAttribute, error: *mut FrlError) -> FrlAttribute {
    call(error, || map.cast::<AffineMap>()?.compose(inner.cast()?))
}

/// The map with each result simplified.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_map_simplify(map: FrlAttribute, error: *mut FrlError) -> FrlAttribute {
    call(error, || map.cast::<AffineMap>()?.simplify())
}

/// Copies out the maps without the symbols that none of them uses.
#[unsafe(no_mangle)]
pub extern "C" fn frl_affine_map_compress_unused_symbols(
    maps: List<FrlAttribute>,
    compressed: *mut FrlAttribute,
    capacity: usize,
    error: *mut FrlError,
) -> usize {
    call(error, || {
        let maps = AffineMap::compress_unused_symbols(&maps.map(FrlAttribute::cast)?)?;
        copy_out(compressed, capacity, maps.into_iter().map(Into::into))
    })
}

/// `affine_set<(d0)[s0] : (constraints)>`. A set is an attribute of kind `FRL_INTEGER_SET_ATTR`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_integer_set_get(
    context: FrlContext,
    dimensions: u32,
    symbols: u32,
    constraints: List<FrlAffineConstraint>,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || {
        let constraints =
            constraints.map(|it| Ok(AffineConstraint { expr: it.expr.get()?, is_equality: it.is_equality }))?;
        IntegerSet::new(context.get()?, dimensions, symbols, &constraints)
    })
}

/// The set whose one constraint is `1 == 0`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_integer_set_get_empty(
    context: FrlContext,
    dimensions: u32,
    symbols: u32,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || IntegerSet::empty(context.get()?, dimensions, symbols))
}

/// Whether it is that set.
#[unsafe(no_mangle)]
pub extern "C" fn frl_integer_set_is_canonical_empty(set: FrlAttribute, error: *mut FrlError) -> bool {
    call(error, || set.cast().map(IntegerSet::is_canonical_empty))
}

/// How many dimensions it has.
#[unsafe(no_mangle)]
pub extern "C" fn frl_integer_set_dimension_count(set: FrlAttribute, error: *mut FrlError) -> u32 {
    call(error, || set.cast().map(IntegerSet::dimension_count))
}

/// How many symbols it has.
#[unsafe(no_mangle)]
pub extern "C" fn frl_integer_set_symbol_count(set: FrlAttribute, error: *mut FrlError) -> u32 {
    call(error, || set.cast().map(IntegerSet::symbol_count))
}

/// Its constraints.
#[unsafe(no_mangle)]
pub extern "C" fn frl_integer_set_constraints(set: FrlAttribute, error: *mut FrlError) -> List<FrlAffineConstraint> {
    call(error, || set.cast().map(IntegerSet::constraints))
}

/// The set with an expression in place of each of its dimensions and symbols, over new counts of them.
#[unsafe(no_mangle)]
pub extern "C" fn frl_integer_set_replace_inputs(
    set: FrlAttribute,
    dimensions: List<FrlAffineExpr>,
    symbols: List<FrlAffineExpr>,
    dimension_count: u32,
    symbol_count: u32,
    error: *mut FrlError,
) -> FrlAttribute {
    call(error, || {
        let (dimensions, symbols) = (dimensions.values()?, symbols.values()?);
        set.cast::<IntegerSet>()?.replace_inputs(dimensions, symbols, (dimension_count, symbol_count))
    })
}
