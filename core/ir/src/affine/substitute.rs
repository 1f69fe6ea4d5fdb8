//! Replacing parts of affine expressions, maps and sets.

use foldhash::HashMap;

use super::{AffineConstraint, AffineExpr, AffineExprData, AffineMap, IntegerSet};
use crate::limits::with_stack;
use crate::{Error, Result};

type Rule<'r, 'c> = dyn FnMut(AffineExpr<'c>) -> Result<Option<AffineExpr<'c>>> + 'r;

impl<'c> AffineExpr<'c> {
    /// Replaces the outermost parts for which `rule` has a replacement.
    fn rewrite(self, rule: &mut Rule<'_, 'c>) -> Result<Self> {
        if let Some(replacement) = rule(self)? {
            let is_own = replacement.context() == self.context();
            return is_own.then_some(replacement).ok_or_else(|| Error::foreign("affine expression"));
        }
        let AffineExprData::Binary(operator, lhs, rhs) = self.data() else { return Ok(self) };
        let new = with_stack(|| Ok::<_, Error>((lhs.rewrite(rule)?, rhs.rewrite(rule)?)))?;
        if new == (lhs, rhs) { Ok(self) } else { Self::binary(operator, new.0, new.1) }
    }

    /// The expression with each `old` in it replaced by `new`.
    pub fn replace(self, old: Self, new: Self) -> Result<Self> {
        self.rewrite(&mut |part| Ok((part == old).then_some(new)))
    }

    /// The expression with `dimensions[i]` for `d{i}` and `symbols[i]` for `s{i}`. Those beyond
    /// the lists stay.
    pub fn replace_inputs(self, dimensions: &[Self], symbols: &[Self]) -> Result<Self> {
        self.rewrite(&mut |part| {
            Ok(match part.data() {
                AffineExprData::Dimension(at) => dimensions.get(at as usize).copied(),
                AffineExprData::Symbol(at) => symbols.get(at as usize).copied(),
                _ => None,
            })
        })
    }

    /// The expression with the results of `map` for its dimensions.
    pub fn compose(self, map: AffineMap<'c>) -> Result<Self> {
        map.check_context(self.context())?;
        self.replace_inputs(map.results(), &[])
    }

    /// Adds `shift` to the position of each dimension in `positions`.
    pub fn shift_dimensions(self, positions: std::ops::Range<u32>, shift: u32) -> Result<Self> {
        self.rewrite(&mut |part| match part.data() {
            AffineExprData::Dimension(at) if positions.contains(&at) => {
                Self::dimension(self.context(), at.saturating_add(shift)).map(Some)
            }
            _ => Ok(None),
        })
    }

    /// Adds `shift` to the position of each symbol in `positions`.
    pub fn shift_symbols(self, positions: std::ops::Range<u32>, shift: u32) -> Result<Self> {
        self.rewrite(&mut |part| match part.data() {
            AffineExprData::Symbol(at) if positions.contains(&at) => {
                Self::symbol(self.context(), at.saturating_add(shift)).map(Some)
            }
            _ => Ok(None),
        })
    }

    /// Visits each dimension and symbol in it, from left to right.
    fn for_each_input(self, visit: &mut dyn FnMut(AffineExprData<'c>)) {
        match self.data() {
            AffineExprData::Constant(_) => {}
            AffineExprData::Binary(_, lhs, rhs) => with_stack(|| {
                lhs.for_each_input(visit);
                rhs.for_each_input(visit);
            }),
            input => visit(input),
        }
    }

    /// Whether the dimension at `position` is in it.
    pub fn uses_dimension(self, position: u32) -> bool {
        self.uses(AffineExprData::Dimension(position))
    }

    /// Whether the symbol at `position` is in it.
    pub fn uses_symbol(self, position: u32) -> bool {
        self.uses(AffineExprData::Symbol(position))
    }

    fn uses(self, wanted: AffineExprData<'c>) -> bool {
        let mut found = false;
        self.for_each_input(&mut |input| found |= input == wanted);
        found
    }
}

impl<'c> AffineMap<'c> {
    /// The map from `dimensions` and `symbols` to each result, changed by `change`.
    fn map_results(
        self,
        dimensions: u32,
        symbols: u32,
        change: impl FnMut(AffineExpr<'c>) -> Result<AffineExpr<'c>>,
    ) -> Result<Self> {
        let results = self.results().iter().copied().map(change).collect::<Result<Vec<_>>>()?;
        Self::new(self.context(), dimensions, symbols, &results)
    }

    /// The map from `dimensions` and `symbols` to the results with each `old` replaced by `new`.
    pub fn replace(self, old: AffineExpr<'c>, new: AffineExpr<'c>, dimensions: u32, symbols: u32) -> Result<Self> {
        self.map_results(dimensions, symbols, |result| result.replace(old, new))
    }

    /// This map applied to the results of `inner`, whose symbols follow this map's.
    pub fn compose(self, inner: Self) -> Result<Self> {
        let (given, needed) = (inner.results().len(), self.dimension_count());
        if given != needed as usize {
            return Err(Error::invalid(format!("{given} results cannot stand for {needed} dimensions")));
        }
        let (dimensions, symbols) = (inner.dimension_count(), self.symbol_count() + inner.symbol_count());
        let shift = |result: AffineExpr<'c>| result.shift_symbols(0..u32::MAX, self.symbol_count());
        let inner = inner.map_results(dimensions, symbols, shift)?;
        self.map_results(dimensions, symbols, |result| result.compose(inner))
    }

    /// The map with each result [simplified](AffineExpr::simplify).
    pub fn simplify(self) -> Result<Self> {
        let (dimensions, symbols) = (self.dimension_count(), self.symbol_count());
        self.map_results(dimensions, symbols, |result| result.simplify(dimensions, symbols))
    }

    /// The maps without the symbols that none of them uses. The others keep their order.
    pub fn compress_unused_symbols(maps: &[Self]) -> Result<Vec<Self>> {
        let mut used = std::collections::BTreeSet::new();
        for result in maps.iter().flat_map(|map| map.results()) {
            result.for_each_input(&mut |input| {
                if let AffineExprData::Symbol(at) = input {
                    used.insert(at);
                }
            });
        }
        let positions: HashMap<u32, u32> = used.into_iter().zip(0..).collect();
        let mut renumber = |part: AffineExpr<'c>| match part.data() {
            AffineExprData::Symbol(at) => AffineExpr::symbol(part.context(), positions[&at]).map(Some),
            _ => Ok(None),
        };
        let dimensions = maps.iter().map(|map| map.dimension_count()).max().unwrap_or(0);
        maps.iter()
            .map(|map| map.map_results(dimensions, positions.len() as u32, |it| it.rewrite(&mut renumber)))
            .collect()
    }
}

impl<'c> IntegerSet<'c> {
    /// The set over `counts.0` dimensions and `counts.1` symbols, with one replacement for each
    /// of this set's.
    pub fn replace_inputs(
        self,
        dimensions: &[AffineExpr<'c>],
        symbols: &[AffineExpr<'c>],
        counts: (u32, u32),
    ) -> Result<Self> {
        let lists = [("dimension", dimensions, self.dimension_count()), ("symbol", symbols, self.symbol_count())];
        if let Some((what, given, needed)) = lists.iter().find(|list| list.1.len() != list.2 as usize) {
            return Err(Error::invalid(format!("expected {needed} {what} replacements, not {}", given.len())));
        }
        let replace = |old: &AffineConstraint<'c>| {
            Ok(AffineConstraint { expr: old.expr.replace_inputs(dimensions, symbols)?, ..*old })
        };
        let constraints = self.constraints().iter().map(replace).collect::<Result<Vec<_>>>()?;
        Self::new(self.context(), counts.0, counts.1, &constraints)
    }
}
