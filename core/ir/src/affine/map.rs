//! Affine maps and integer sets. Both are attributes.

use super::expr::check_count;
use crate::cast::field;
use crate::{AffineExpr, AffineExprData, Attribute, AttributeData, Context, Error, Result, TypeId};

crate::view! {
    /// `affine_map<(d0)[s0] -> (d0 + s0)>`.
    pub struct AffineMap(Attribute): Attribute if |it| it.type_id() == TypeId::AFFINE_MAP_ATTR;

    /// `affine_set<(d0)[s0] : (d0 - s0 >= 0)>`.
    pub struct IntegerSet(Attribute): Attribute if |it| it.type_id() == TypeId::INTEGER_SET_ATTR;
}

/// `expr == 0` or `expr >= 0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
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

    /// `(d0, ..., dn) -> (d0, ..., dn)`.
    pub fn identity(context: &'c Context, dimensions: u32) -> Result<Self> {
        Self::minor_identity(context, dimensions, dimensions)
    }

    /// The map that returns the last `results` of its dimensions.
    pub fn minor_identity(context: &'c Context, dimensions: u32, results: u32) -> Result<Self> {
        let too_many = || Error::invalid(format!("{dimensions} dimensions cannot give {results} results"));
        let first = check_count(dimensions)?.checked_sub(results).ok_or_else(too_many)?;
        Self::projection(context, dimensions, first..dimensions)
    }

    /// The map whose result `i` is dimension `order[i]`. Each dimension must be there once.
    pub fn permutation(context: &'c Context, order: &[u32]) -> Result<Self> {
        let dimensions = check_count(u32::try_from(order.len()).unwrap_or(u32::MAX))?;
        let map = Self::projection(context, dimensions, order.iter().copied()).ok().filter(|map| map.is_permutation());
        map.ok_or_else(|| Error::invalid(format!("{order:?} is not a permutation")))
    }

    /// `() -> (value)`.
    pub fn constant(context: &'c Context, value: i64) -> Self {
        Self::new(context, 0, 0, &[AffineExpr::constant(context, value)]).expect("a constant needs no inputs")
    }

    fn projection(context: &'c Context, dimensions: u32, positions: impl Iterator<Item = u32>) -> Result<Self> {
        let results = positions.map(|at| AffineExpr::dimension(context, at)).collect::<Result<Vec<_>>>()?;
        Self::new(context, dimensions, 0, &results)
    }

    /// The map with only the results at `positions`.
    pub fn submap(self, positions: &[usize]) -> Result<Self> {
        let all = self.results();
        let result = |&at: &usize| all.get(at).copied().ok_or_else(|| Error::out_of_range("result", at, all.len()));
        self.with_results(&positions.iter().map(result).collect::<Result<Vec<_>>>()?)
    }

    /// The map with at most its first `count` results.
    pub fn major_submap(self, count: usize) -> Result<Self> {
        self.with_results(self.results().get(..count).unwrap_or(self.results()))
    }

    /// The map with at most its last `count` results.
    pub fn minor_submap(self, count: usize) -> Result<Self> {
        self.with_results(&self.results()[self.results().len().saturating_sub(count)..])
    }

    fn with_results(self, results: &[AffineExpr<'c>]) -> Result<Self> {
        Self::new(self.context(), self.dimension_count(), self.symbol_count(), results)
    }

    /// Whether it has no symbols and returns each dimension exactly once.
    pub fn is_permutation(self) -> bool {
        self.results().len() == self.dimension_count() as usize && self.is_projected_permutation()
    }

    /// Whether it has no symbols and returns only dimensions, each at most once.
    pub fn is_projected_permutation(self) -> bool {
        let mut seen = vec![false; self.dimension_count() as usize];
        let is_new_dimension = |result: &AffineExpr<'_>| match result.data() {
            AffineExprData::Dimension(at) => !std::mem::replace(&mut seen[at as usize], true),
            _ => false,
        };
        self.symbol_count() == 0 && self.results().iter().all(is_new_dimension)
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

    /// The set with no points: `1 == 0`.
    pub fn empty(context: &'c Context, dimensions: u32, symbols: u32) -> Result<Self> {
        let never = AffineConstraint { expr: AffineExpr::constant(context, 1), is_equality: true };
        Self::new(context, dimensions, symbols, &[never])
    }

    /// Whether it is written as [`Self::empty`] writes it.
    pub fn is_canonical_empty(self) -> bool {
        matches!(self.constraints(), [only] if only.is_equality && only.expr.as_constant() == Some(1))
    }

    /// The constraints.
    pub fn constraints(self) -> &'c [AffineConstraint<'c>] {
        field!(self, AttributeData::IntegerSet { constraints, .. } => constraints)
    }
}
