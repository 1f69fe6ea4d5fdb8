//! Simplifying a whole affine expression, by writing it as a sum of terms.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use num_integer::Integer;

use super::AffineExprData::{Binary, Constant, Dimension, Symbol};
use super::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use super::{AffineExpr, AffineOperator};
use crate::limits::with_stack;
use crate::{Context, Error, Result};

/// What a coefficient multiplies, in the order in which a sum is written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Term {
    Dimension(u32),
    Symbol(u32),
    /// A part that is not linear, by its position in [`Flattener::locals`].
    Local(usize),
    One,
}

/// Each term with its coefficient, which is never zero.
type Sum = BTreeMap<Term, i64>;

struct Flattener<'c> {
    context: &'c Context,
    locals: IndexSet<AffineExpr<'c>, foldhash::fast::RandomState>,
}

impl<'c> AffineExpr<'c> {
    /// An equal expression with like terms collected, over `dimensions` and `symbols`.
    pub fn simplify(self, dimensions: u32, symbols: u32) -> Result<Self> {
        self.check_inputs(dimensions, symbols)?;
        let expr = if self.is_pure_affine() { self } else { self.cancel_symbols()? };
        let mut flattener = Flattener { context: self.context(), locals: IndexSet::default() };
        let Some(sum) = flattener.flatten(expr) else { return Ok(expr) };
        let plain = flattener.build(&sum)?;
        if expr.is_pure_affine() || plain == expr {
            return Ok(plain);
        }
        flattener.build_by_position(&sum, dimensions.max(symbols))
    }

    /// Carries out the divisions by a symbol that leave no remainder.
    fn cancel_symbols(self) -> Result<Self> {
        let Binary(operator, dividend, rhs) = self.data() else { return Ok(self) };
        let (lhs, rhs) = with_stack(|| Ok::<_, Error>((dividend.cancel_symbols()?, rhs.cancel_symbols()?)))?;
        if !matches!(operator, Add | Mul) && matches!(rhs.data(), Symbol(_)) && dividend.has_factor(rhs, operator) {
            if operator == Mod {
                return Ok(self.number(0));
            }
            if lhs.has_factor(rhs, operator) {
                return lhs.without_factor(rhs);
            }
        }
        Self::binary(operator, lhs, rhs)
    }

    /// Whether `division` by `symbol` can be carried out. Two divisions of one sort commute.
    fn has_factor(self, symbol: Self, division: AffineOperator) -> bool {
        let Binary(operator, lhs, rhs) = self.data() else {
            return self == symbol || self.as_constant() == Some(0);
        };
        with_stack(|| match operator {
            Add => lhs.has_factor(symbol, division) && rhs.has_factor(symbol, division),
            Mod => lhs.has_factor(symbol, Mod) && rhs.has_factor(symbol, Mod),
            Mul => lhs.has_factor(symbol, Mod) || rhs.has_factor(symbol, Mod),
            FloorDiv | CeilDiv => operator == division && lhs.has_factor(symbol, division),
        })
    }

    /// The quotient of an expression that [has the factor](Self::has_factor).
    fn without_factor(self, symbol: Self) -> Result<Self> {
        let Binary(operator, lhs, rhs) = self.data() else {
            return Ok(self.number(i64::from(self == symbol)));
        };
        let divide = |part: Self| with_stack(|| part.without_factor(symbol));
        match operator {
            Add | Mod => Self::binary(operator, divide(lhs)?, divide(rhs)?),
            Mul if !lhs.has_factor(symbol, Mod) => lhs.mul(divide(rhs)?),
            Mul | FloorDiv | CeilDiv => Self::binary(operator, divide(lhs)?, rhs),
        }
    }
}

fn add_term(sum: &mut Sum, term: Term, coefficient: i64) -> Option<()> {
    match sum.get(&term).unwrap_or(&0).checked_add(coefficient)? {
        0 => sum.remove(&term),
        total => sum.insert(term, total),
    };
    Some(())
}

/// `sum / divisor` in lowest terms. `divisor` is positive.
fn reduce(mut sum: Sum, divisor: i64) -> (Sum, i64) {
    let common = sum.values().fold(divisor, |common, coefficient| common.gcd(&(coefficient % common)));
    sum.values_mut().for_each(|coefficient| *coefficient /= common);
    (sum, divisor / common)
}

impl<'c> Flattener<'c> {
    /// `None` if a coefficient overflows, a limit is passed or a divisor is not positive.
    fn flatten(&mut self, expr: AffineExpr<'c>) -> Option<Sum> {
        let (operator, lhs, rhs) = match expr.data() {
            Dimension(at) => return Some([(Term::Dimension(at), 1)].into()),
            Symbol(at) => return Some([(Term::Symbol(at), 1)].into()),
            Constant(0) => return Some(Sum::new()),
            Constant(value) => return Some([(Term::One, value)].into()),
            Binary(operator, lhs, rhs) => (operator, lhs, rhs),
        };
        let (mut left, right) = with_stack(|| Some((self.flatten(lhs)?, self.flatten(rhs)?)))?;
        match (operator, rhs.as_constant()) {
            (Add, _) => {
                let (mut long, short) = if left.len() < right.len() { (right, left) } else { (left, right) };
                short.into_iter().try_for_each(|(term, coefficient)| add_term(&mut long, term, coefficient))?;
                Some(long)
            }
            (_, None) => {
                let right = self.build(&right).ok()?;
                Some([(self.local(operator, &left, right)?, 1)].into())
            }
            (Mul, Some(0)) => Some(Sum::new()),
            (Mul, Some(factor)) => left.into_iter().map(|(term, it)| Some((term, it.checked_mul(factor)?))).collect(),
            (_, Some(..=0)) => None,
            (Mod, Some(modulus)) => {
                let (dividend, divisor) = reduce(left.clone(), modulus);
                if divisor == 1 {
                    return Some(Sum::new());
                }
                let quotient = self.local(FloorDiv, &dividend, expr.number(divisor))?;
                add_term(&mut left, quotient, -modulus).map(|()| left)
            }
            (FloorDiv | CeilDiv, Some(divisor)) => match reduce(left, divisor) {
                (dividend, 1) => Some(dividend),
                (dividend, divisor) => Some([(self.local(operator, &dividend, expr.number(divisor))?, 1)].into()),
            },
        }
    }

    fn local(&mut self, operator: AffineOperator, lhs: &Sum, rhs: AffineExpr<'c>) -> Option<Term> {
        let expr = AffineExpr::binary(operator, self.build(lhs).ok()?, rhs).ok()?;
        Some(Term::Local(self.locals.insert_full(expr).0))
    }

    fn build<'s>(&self, terms: impl IntoIterator<Item = (&'s Term, &'s i64)>) -> Result<AffineExpr<'c>> {
        terms.into_iter().try_fold(AffineExpr::constant(self.context, 0), |sum, (&term, &coefficient)| {
            let expr = match term {
                Term::Dimension(at) => AffineExpr::dimension(self.context, at)?,
                Term::Symbol(at) => AffineExpr::symbol(self.context, at)?,
                Term::Local(at) => self.locals[at],
                Term::One => sum.number(1),
            };
            sum.add(expr.with_constant(Mul, coefficient)?)
        })
    }

    /// Orders terms by the position of their first input, as MLIR does for semi-affine sums.
    fn build_by_position(&self, sum: &Sum, input_count: u32) -> Result<AffineExpr<'c>> {
        let (mut before, mut after) = ((1..).map(|rank: i64| -rank), i64::from(input_count)..);
        let mut place = |term| match term {
            Term::Dimension(at) => Some((at, before.next()?)),
            Term::Symbol(at) => Some((at, after.next()?)),
            Term::Local(at) => {
                let Binary(_, lhs, rhs) = self.locals[at].data() else { return None };
                match (lhs.data(), rhs.data()) {
                    (Dimension(at), Constant(_)) => Some((at, before.next()?)),
                    (Dimension(at), Dimension(other) | Symbol(other)) => Some((at, i64::from(other))),
                    (Symbol(at), Constant(_) | Dimension(_) | Symbol(_)) => Some((at, after.next()?)),
                    _ => None,
                }
            }
            Term::One => None,
        };
        let dimensions_last = sum.range(Term::Symbol(0)..).chain(sum.range(..Term::Symbol(0)));
        let mut terms: Vec<_> =
            dimensions_last.map(|entry| (place(*entry.0).unwrap_or((u32::MAX, 0)), entry)).collect();
        terms.sort_by_key(|term| term.0);
        self.build(terms.into_iter().map(|term| term.1))
    }
}
