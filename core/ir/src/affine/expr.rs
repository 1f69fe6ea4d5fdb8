//! Interned affine expressions.

use std::fmt;

use bumpalo::Bump;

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

/// How many dimensions and symbols a map needs to hold an expression.
#[derive(Clone, Copy, Default)]
pub(crate) struct Inputs {
    pub dimensions: u32,
    pub symbols: u32,
}

pub(crate) struct AffineExprs;

fn check_inputs(count: u32) -> Result<u32> {
    if count > MAX_AFFINE_INPUTS {
        return Err(limits::exceeded("the number of affine dimensions or symbols", MAX_AFFINE_INPUTS));
    }
    Ok(count)
}

impl Family for AffineExprs {
    type Data<'c> = AffineExprData<'c>;
    type Facts<'c> = Inputs;

    #[inline]
    fn interner(context: &Context) -> &Interner<Self> {
        &context.state().affine_exprs
    }

    fn examine<'c>(context: &'c Context, data: &AffineExprData<'c>) -> Result<Examined<'c, Self>> {
        let mut survey = Survey::new(context, Contents::empty(), 0);
        let mut facts = Inputs::default();
        match *data {
            AffineExprData::Dimension(at) => facts.dimensions = check_inputs(at.saturating_add(1))?,
            AffineExprData::Symbol(at) => facts.symbols = check_inputs(at.saturating_add(1))?,
            AffineExprData::Constant(_) => {}
            AffineExprData::Binary(_, lhs, rhs) => {
                lhs.add_to(&mut survey);
                rhs.add_to(&mut survey);
                facts.dimensions = lhs.inputs().dimensions.max(rhs.inputs().dimensions);
                facts.symbols = lhs.inputs().symbols.max(rhs.inputs().symbols);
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
    check_inputs(dimensions.max(symbols))?;
    for expr in exprs {
        expr.add_to(survey);
        if expr.inputs().dimensions > dimensions || expr.inputs().symbols > symbols {
            return Err(Error::invalid(format!(
                "'{expr}' needs more than the {dimensions} dimensions and {symbols} symbols given"
            )));
        }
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

    #[inline]
    pub(crate) fn inputs(self) -> Inputs {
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
