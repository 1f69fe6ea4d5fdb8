//! Interned affine expressions.

use std::fmt;

use bumpalo::Bump;
use num_integer::Integer;

use crate::element::Survey;
use crate::intern::{Examined, Family, Interned, Interner};
use crate::limits::{self, MAX_AFFINE_INPUTS};
use crate::{Contents, Context, Error, Result, TypeId};

/// An expression over dimensions and symbols, such as `d0 * 4 + s0`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct AffineExpr<'c>(pub(crate) Interned<'c, AffineExprs>);

/// The operators of affine expressions. A difference is a sum with a product by -1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineOperator {
    /// `+`.
    Add,
    /// `*`.
    Mul,
    /// `mod`.
    Mod,
    /// `floordiv`.
    FloorDiv,
    /// `ceildiv`.
    CeilDiv,
}

/// The parts of an affine expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineExprData<'c> {
    /// `d0`.
    Dimension(u32),
    /// `s0`.
    Symbol(u32),
    /// `42`.
    Constant(i64),
    /// An operator with its left and right operands.
    Binary(AffineOperator, AffineExpr<'c>, AffineExpr<'c>),
}

/// What is known of a whole expression.
#[derive(Clone, Copy)]
pub(crate) struct Facts {
    /// How many dimensions and symbols a map needs to hold it.
    dimensions: u32,
    symbols: u32,
    /// The largest number that is known to divide it.
    divisor: u64,
    is_pure: bool,
}

impl Facts {
    fn of_binary(operator: AffineOperator, lhs: AffineExpr<'_>, rhs: AffineExpr<'_>) -> Self {
        let (left, right, by_constant) = (lhs.facts(), rhs.facts(), rhs.as_constant().is_some());
        let divisor = match operator {
            AffineOperator::Add | AffineOperator::Mod => left.divisor.gcd(&right.divisor),
            AffineOperator::Mul => left.divisor.checked_mul(right.divisor).unwrap_or(1),
            _ if by_constant && left.divisor.checked_rem(right.divisor) == Some(0) => left.divisor / right.divisor,
            _ => 1,
        };
        let is_linear = match operator {
            AffineOperator::Add => true,
            AffineOperator::Mul => by_constant || lhs.as_constant().is_some(),
            _ => by_constant,
        };
        Self {
            dimensions: left.dimensions.max(right.dimensions),
            symbols: left.symbols.max(right.symbols),
            divisor,
            is_pure: is_linear && left.is_pure && right.is_pure,
        }
    }
}

pub(crate) struct AffineExprs;

pub(super) fn check_count(count: u32) -> Result<u32> {
    if count > MAX_AFFINE_INPUTS {
        return Err(limits::exceeded("the number of affine dimensions or symbols", MAX_AFFINE_INPUTS));
    }
    Ok(count)
}

impl Family for AffineExprs {
    type Data<'c> = AffineExprData<'c>;
    type Facts<'c> = Facts;

    #[inline]
    fn interner(context: &Context) -> &Interner<Self> {
        &context.state().affine_exprs
    }

    fn examine<'c>(context: &'c Context, data: &AffineExprData<'c>) -> Result<Examined<'c, Self>> {
        let mut survey = Survey::new(context, Contents::empty(), 0);
        let mut facts = Facts { dimensions: 0, symbols: 0, divisor: 1, is_pure: true };
        match *data {
            AffineExprData::Dimension(at) => facts.dimensions = check_count(at.saturating_add(1))?,
            AffineExprData::Symbol(at) => facts.symbols = check_count(at.saturating_add(1))?,
            AffineExprData::Constant(value) => facts.divisor = value.unsigned_abs(),
            AffineExprData::Binary(operator, lhs, rhs) => {
                lhs.add_to(&mut survey);
                rhs.add_to(&mut survey);
                facts = Facts::of_binary(operator, lhs, rhs);
            }
        }
        let kind = context.builtin_kind(TypeId::AFFINE_EXPR);
        Ok(Examined { kind, summary: survey.finish()?, facts })
    }

    fn store<'c>(_: &'c Bump, data: AffineExprData<'c>) -> AffineExprData<'c> {
        data
    }
}

/// Adds the expressions of a new map or set to its survey, and checks their inputs.
pub(crate) fn survey<'c>(
    survey: &mut Survey<'_>,
    dimensions: u32,
    symbols: u32,
    exprs: impl Iterator<Item = AffineExpr<'c>>,
) -> Result<()> {
    check_count(dimensions.max(symbols))?;
    for expr in exprs {
        expr.add_to(survey);
        expr.check_inputs(dimensions, symbols)?;
    }
    Ok(())
}

impl<'c> AffineExpr<'c> {
    /// Interns `data` as it is, with no simplification.
    pub(crate) fn intern(context: &'c Context, data: AffineExprData<'c>) -> Result<Self> {
        Interned::new(context, data).map(Self)
    }

    /// The dimension at `position`.
    pub fn dimension(context: &'c Context, position: u32) -> Result<Self> {
        Self::intern(context, AffineExprData::Dimension(position))
    }

    /// The symbol at `position`.
    pub fn symbol(context: &'c Context, position: u32) -> Result<Self> {
        Self::intern(context, AffineExprData::Symbol(position))
    }

    /// A constant.
    pub fn constant(context: &'c Context, value: i64) -> Self {
        Self::intern(context, AffineExprData::Constant(value)).expect("any constant is valid")
    }

    /// What it is made of, for matching.
    #[inline]
    pub fn data(self) -> AffineExprData<'c> {
        *self.0.node().data()
    }

    /// The context that owns it.
    #[inline]
    pub fn context(self) -> &'c Context {
        self.0.context()
    }

    /// Its value, if it is a constant.
    #[inline]
    pub fn as_constant(self) -> Option<i64> {
        match self.data() {
            AffineExprData::Constant(value) => Some(value),
            _ => None,
        }
    }

    /// Whether it has no dimension in it.
    pub fn is_symbolic_or_constant(self) -> bool {
        self.facts().dimensions == 0
    }

    /// Whether each product, quotient and remainder in it is by a constant.
    pub fn is_pure_affine(self) -> bool {
        self.facts().is_pure
    }

    /// The largest number that is known to divide each of its values.
    pub fn largest_known_divisor(self) -> u64 {
        self.facts().divisor
    }

    /// Whether each of its values is known to be a multiple of `factor`.
    pub fn is_multiple_of(self, factor: i64) -> bool {
        self.facts().divisor.is_multiple_of(factor.unsigned_abs())
    }

    pub(super) fn check_inputs(self, dimensions: u32, symbols: u32) -> Result<()> {
        if self.facts().dimensions > dimensions || self.facts().symbols > symbols {
            let given = format!("the {dimensions} dimensions and {symbols} symbols given");
            return Err(Error::invalid(format!("'{self}' needs more than {given}")));
        }
        Ok(())
    }

    #[inline]
    fn facts(self) -> Facts {
        self.0.node().facts
    }

    fn add_to(self, survey: &mut Survey<'_>) {
        survey.add_part(self.context(), self.0.node().summary, "affine expression");
    }
}

impl fmt::Debug for AffineExpr<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
