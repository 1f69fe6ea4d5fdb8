//! Affine maps and integer sets. Both are attributes.

use crate::cast::field;
use crate::{AffineExpr, AffineExprData, Attribute, AttributeData, Context, Result, TypeId};

crate::view! {
    /// `affine_map<(d0)[s0] -> (d0 + s0)>`.
    pub struct AffineMap(Attribute): Attribute if |it| it.type_id() == TypeId::AFFINE_MAP_ATTR;

    /// `affine_set<(d0)[s0] : (d0 - s0 >= 0)>`.
    pub struct IntegerSet(Attribute): Attribute if |it| it.type_id() == TypeId::INTEGER_SET_ATTR;
}

/// `expr == 0` or `expr >= 0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AffineConstraint<'c> {
    /// What is compared with zero.
    pub expr: AffineExpr<'c>,
    /// Whether it must be zero exactly.
    pub is_equality: bool,
}

impl<'c> AffineMap<'c> {
    /// The map from `dimensions` and `symbols` to `results`.
    pub fn new(context: &'c Context, dimensions: u32, symbols: u32, results: &[AffineExpr<'c>]) -> Result<Self> {
        Attribute::intern(context, AttributeData::AffineMap { dimensions, symbols, results }).map(Self)
    }

    /// The number of dimensions.
    pub fn dimension_count(self) -> u32 {
        field!(self, AttributeData::AffineMap { dimensions, .. } => dimensions)
    }

    /// The number of symbols.
    pub fn symbol_count(self) -> u32 {
        field!(self, AttributeData::AffineMap { symbols, .. } => symbols)
    }

    /// The result expressions.
    pub fn results(self) -> &'c [AffineExpr<'c>] {
        field!(self, AttributeData::AffineMap { results, .. } => results)
    }

    /// Whether it returns its dimensions unchanged.
    pub fn is_identity(self) -> bool {
        let dimensions = (0..self.dimension_count()).map(AffineExprData::Dimension);
        self.results().iter().map(|result| result.data()).eq(dimensions)
    }
}

impl<'c> IntegerSet<'c> {
    /// The points that meet all `constraints`.
    pub fn new(
        context: &'c Context,
        dimensions: u32,
        symbols: u32,
        constraints: &[AffineConstraint<'c>],
    ) -> Result<Self> {
        Attribute::intern(context, AttributeData::IntegerSet { dimensions, symbols, constraints }).map(Self)
    }

    /// The number of dimensions.
    pub fn dimension_count(self) -> u32 {
        field!(self, AttributeData::IntegerSet { dimensions, .. } => dimensions)
    }

    /// The number of symbols.
    pub fn symbol_count(self) -> u32 {
        field!(self, AttributeData::IntegerSet { symbols, .. } => symbols)
    }

    /// The constraints.
    pub fn constraints(self) -> &'c [AffineConstraint<'c>] {
        field!(self, AttributeData::IntegerSet { constraints, .. } => constraints)
    }
}
