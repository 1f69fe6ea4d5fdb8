//! Floats that are yet to be computed, with operators, so that a formula reads as one.

use std::cell::RefCell;
use std::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Sub};

use ferrule_ir::{Result, ValueId};

use crate::ops::arith::{self, CmpFPredicate};
use crate::ops::math;
use crate::shared::Few;

enum Step {
    Given(ValueId),
    Number(f64),
    Op(&'static str, Few<usize>),
    Compare(CmpFPredicate, usize, usize),
}

/// A step whose operands have been written. An op is one of `arith` or `math`.
pub(super) enum Instruction<'a> {
    Number(f64),
    Op(&'static str, &'a [ValueId]),
    Compare(CmpFPredicate, ValueId, ValueId),
}

type Write<'a> = dyn FnMut(Instruction<'_>) -> Result<ValueId> + 'a;

/// The steps of one formula.
#[derive(Default)]
pub(super) struct Steps(RefCell<Vec<Step>>);

/// A float or a truth: the result of a step.
#[derive(Clone, Copy)]
pub(super) struct Real<'s> {
    steps: &'s Steps,
    index: usize,
}

impl Steps {
    fn push(&self, step: Step) -> Real<'_> {
        let mut steps = self.0.borrow_mut();
        steps.push(step);
        Real { steps: self, index: steps.len() - 1 }
    }

    pub fn given(&self, value: ValueId) -> Real<'_> {
        self.push(Step::Given(value))
    }

    /// Gives `write` the steps that `results` need.
    pub fn emit(&self, results: &[Real<'_>], write: &mut Write<'_>) -> Result<Few<ValueId>> {
        let mut done = vec![None; self.0.borrow().len()];
        results.iter().map(|result| self.value(result.index, &mut done, write)).collect()
    }

    fn value(&self, index: usize, done: &mut [Option<ValueId>], write: &mut Write<'_>) -> Result<ValueId> {
        if let Some(value) = done[index] {
            return Ok(value);
        }
        let value = match &self.0.borrow()[index] {
            &Step::Given(value) => value,
            &Step::Number(number) => write(Instruction::Number(number))?,
            Step::Op(name, operands) => {
                let operands = operands.iter().map(|&it| self.value(it, done, write)).collect::<Result<Few<_>>>()?;
                write(Instruction::Op(name, &operands))?
            }
            &Step::Compare(predicate, lhs, rhs) => {
                let (lhs, rhs) = (self.value(lhs, done, write)?, self.value(rhs, done, write)?);
                write(Instruction::Compare(predicate, lhs, rhs))?
            }
        };
        done[index] = Some(value);
        Ok(value)
    }
}

/// What may stand beside a [`Real`]: another, or a number.
pub(super) trait Operand<'s> {
    fn beside(self, other: Real<'s>) -> Real<'s>;
}

impl<'s> Operand<'s> for Real<'s> {
    fn beside(self, _: Self) -> Self {
        self
    }
}

impl<'s> Operand<'s> for f64 {
    fn beside(self, other: Real<'s>) -> Real<'s> {
        other.steps.push(Step::Number(self))
    }
}

macro_rules! functions {
    ($($name:ident($($other:ident),*) = $op:ty;)*) => {$(
        pub fn $name(self $(, $other: impl Operand<'s>)*) -> Self {
            self.steps.push(Step::Op(<$op>::NAME, Few::from_iter([self.index $(, $other.beside(self).index)*])))
        }
    )*};
}

macro_rules! comparisons {
    ($($name:ident = $predicate:ident),*) => {$(
        pub fn $name(self, other: impl Operand<'s>) -> Self {
            self.steps.push(Step::Compare(CmpFPredicate::$predicate, self.index, other.beside(self).index))
        }
    )*};
}

macro_rules! operators {
    ($($operator:ident::$name:ident = $op:ty),*) => {$(
        impl<'s, T: Operand<'s>> $operator<T> for Real<'s> {
            type Output = Self;

            fn $name(self, other: T) -> Self {
                self.steps.push(Step::Op(<$op>::NAME, Few::from_iter([self.index, other.beside(self).index])))
            }
        }
    )*};
}

impl<'s> Real<'s> {
    functions! {
        abs() = math::AbsFOp;
        sqrt() = math::SqrtOp;
        exp() = math::ExpOp;
        exp_m1() = math::ExpM1Op;
        ln() = math::LogOp;
        ln_1p() = math::Log1pOp;
        sin() = math::SinOp;
        cos() = math::CosOp;
        tan() = math::TanOp;
        sinh() = math::SinhOp;
        cosh() = math::CoshOp;
        tanh() = math::TanhOp;
        atan2(x) = math::Atan2Op;
        copysign(sign) = math::CopySignOp;
        max(other) = arith::MaximumFOp;
        min(other) = arith::MinimumFOp;
        pick(if_true, if_false) = arith::SelectOp;
    }

    comparisons!(equals = Oeq, differs = Une, is_below = Olt, is_above = Ogt, is_ordered_with = Ord);

    pub fn number(self, number: f64) -> Self {
        number.beside(self)
    }

    pub fn is_infinite(self) -> Self {
        self.abs().equals(f64::INFINITY)
    }

    pub fn is_finite(self) -> Self {
        self.abs().is_below(f64::INFINITY)
    }
}

operators!(
    Add::add = arith::AddFOp,
    Sub::sub = arith::SubFOp,
    Mul::mul = arith::MulFOp,
    Div::div = arith::DivFOp,
    BitAnd::bitand = arith::AndIOp,
    BitOr::bitor = arith::OrIOp
);

impl Neg for Real<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        self.steps.push(Step::Op(arith::NegFOp::NAME, Few::from_iter([self.index])))
    }
}
