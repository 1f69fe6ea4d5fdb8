//! Arithmetic on floats, in the format of the first operand.
//!
//! `rustc_apfloat` computes in the formats that it knows. Elsewhere the result is computed
//! exactly and rounded once.

use std::cmp::Ordering;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::Zero;
use rustc_apfloat::{Float, ieee};

use super::codec::{Exact, Value};
use super::{ApFloat, ApInt, FloatFormat, NonFinite, Rounding};
use crate::{Error, ErrorKind, Result};

#[derive(Clone, Copy)]
enum Op {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
}

impl Op {
    fn in_library<F: Float>(self, a: &ApFloat, b: &ApFloat) -> ApFloat {
        let [x, y] = [a, b].map(|operand| F::from_bits(operand.bits().low_u128()));
        let result = match self {
            Op::Add => x + y,
            Op::Sub => x - y,
            Op::Mul => x * y,
            Op::Div => x / y,
            Op::Rem => x % y,
        };
        ApFloat::from_bits(a.format(), ApInt::from_u128(a.format().width(), result.value.to_bits()))
    }

    fn exactly(self, a: Value, b: Value, precision: u32) -> Value {
        use Value::{Finite, Infinite, Nan};
        let negative = a.is_negative() != b.is_negative();
        match (self, a, b) {
            (_, nan @ Nan { .. }, _) | (_, _, nan @ Nan { .. }) => nan,
            (Op::Sub, a, Finite(b)) => Op::Add.exactly(a, Finite(b.negated()), precision),
            (Op::Sub, a, Infinite { negative }) => Op::Add.exactly(a, Infinite { negative: !negative }, precision),
            (Op::Add, Finite(a), Finite(b)) => Finite(a.plus(b)),
            (Op::Add, Infinite { .. }, Infinite { .. }) if negative => Value::quiet_nan(),
            (Op::Add, infinite @ Infinite { .. }, _) | (Op::Add, _, infinite) => infinite,
            (Op::Mul, Finite(a), Finite(b)) => {
                Finite(Exact::new(negative, a.significand * b.significand, a.scale + b.scale))
            }
            (Op::Mul, a, b) if a.is_zero() || b.is_zero() => Value::quiet_nan(),
            (Op::Div, Finite(a), Finite(b)) if !b.significand.is_zero() => {
                Finite(quotient(negative, a.significand, &b.significand, a.scale - b.scale, precision))
            }
            (Op::Div, Finite(_), Infinite { .. }) => Finite(Exact::new(negative, BigUint::ZERO, 0)),
            (Op::Div, a, b) if a.is_zero() || matches!(b, Infinite { .. }) => Value::quiet_nan(),
            (Op::Mul | Op::Div, ..) => Infinite { negative },
            (Op::Rem, Finite(a), Finite(b)) if !b.significand.is_zero() => {
                let scale = a.scale.min(b.scale);
                let aligned = |term: &Exact| &term.significand << (term.scale - scale) as u64;
                Finite(Exact::new(a.negative, aligned(&a) % aligned(&b), scale))
            }
            (Op::Rem, a @ Finite(_), Infinite { .. }) => a,
            (Op::Rem, ..) => Value::quiet_nan(),
        }
    }
}

/// A number that rounds to `precision` bits as `±dividend / divisor × 2^scale` does.
pub(super) fn quotient(negative: bool, dividend: BigUint, divisor: &BigUint, scale: i64, precision: u32) -> Exact {
    let shift = (divisor.bits() + u64::from(precision) + 2).saturating_sub(dividend.bits());
    let (whole, rest) = (dividend << shift).div_rem(divisor);
    Exact::with_remainder(negative, whole, scale - shift as i64, !rest.is_zero())
}

impl Value {
    fn is_negative(&self) -> bool {
        match self {
            Value::Finite(Exact { negative, .. }) | Value::Infinite { negative } | Value::Nan { negative, .. } => {
                *negative
            }
        }
    }

    fn is_zero(&self) -> bool {
        matches!(self, Value::Finite(exact) if exact.significand.is_zero())
    }
}

impl ApFloat {
    fn with_value(&self, value: Value) -> Result<Self> {
        Ok(self.format().round(value, Rounding::NearestEven)?.value)
    }

    fn compute(&self, op: Op, rhs: &Self) -> Result<Self> {
        let format = self.format();
        Ok(match (format == rhs.format()).then_some(format) {
            Some(FloatFormat::BF16) => op.in_library::<ieee::BFloat>(self, rhs),
            Some(FloatFormat::F16) => op.in_library::<ieee::Half>(self, rhs),
            Some(FloatFormat::F32) => op.in_library::<ieee::Single>(self, rhs),
            Some(FloatFormat::F64) => op.in_library::<ieee::Double>(self, rhs),
            Some(FloatFormat::F128) => op.in_library::<ieee::Quad>(self, rhs),
            _ => self.with_value(op.exactly(self.value(), rhs.value(), format.precision()))?,
        })
    }

    /// The sum.
    pub fn add(&self, rhs: &Self) -> Result<Self> {
        self.compute(Op::Add, rhs)
    }

    /// The difference.
    pub fn sub(&self, rhs: &Self) -> Result<Self> {
        self.compute(Op::Sub, rhs)
    }

    /// The product.
    pub fn mul(&self, rhs: &Self) -> Result<Self> {
        self.compute(Op::Mul, rhs)
    }

    /// The quotient.
    pub fn div(&self, rhs: &Self) -> Result<Self> {
        self.compute(Op::Div, rhs)
    }

    /// The remainder with the sign of `self`, as C's `fmod` gives.
    pub fn rem(&self, rhs: &Self) -> Result<Self> {
        self.compute(Op::Rem, rhs)
    }

    /// `self × factor + addend`, rounded once.
    pub fn fma(&self, factor: &Self, addend: &Self) -> Result<Self> {
        let precision = self.format().precision();
        let product = Op::Mul.exactly(self.value(), factor.value(), precision);
        self.with_value(Op::Add.exactly(product, addend.value(), precision))
    }

    /// The square root.
    pub fn sqrt(&self) -> Result<Self> {
        self.with_value(match self.value() {
            value if value.is_zero() => value,
            nan @ Value::Nan { .. } => nan,
            value if value.is_negative() => Value::quiet_nan(),
            Value::Finite(exact) => {
                let shift = 2 * i64::from(self.format().precision() + 2) + (exact.scale & 1);
                let square = exact.significand << shift as u64;
                let root = square.sqrt();
                let inexact = &root * &root != square;
                Value::Finite(Exact::with_remainder(false, root, (exact.scale - shift) / 2, inexact))
            }
            infinite => infinite,
        })
    }

    /// The whole number that `rounding` picks.
    pub fn round_to_integral(&self, rounding: Rounding) -> Result<Self> {
        self.with_value(match self.value() {
            Value::Finite(exact) if exact.scale >= 0 => return Ok(self.clone()),
            Value::Finite(exact) => {
                let negative = exact.negative;
                Value::Finite(Exact::new(negative, exact.round_to_scale(0, rounding).0, 0))
            }
            other => other,
        })
    }

    /// The number with the opposite sign. Fails in a format without a sign, but for zero and NaN.
    pub fn neg(&self) -> Result<Self> {
        let layout = self.format().layout;
        let has_one_zero = !layout.signed || layout.non_finite == NonFinite::NanNegativeZero;
        if has_one_zero && (self.is_zero() || self.is_nan()) {
            return Ok(self.clone());
        }
        if !layout.signed {
            return Err(Error::new(ErrorKind::Overflow, "the float format has no negative numbers"));
        }
        Ok(Self::from_bits(self.format(), self.bits().xor(&self.sign_mask())))
    }

    /// The magnitude.
    pub fn abs(&self) -> Self {
        self.copy_sign(&Self::zero(self.format())).unwrap_or_else(|_| self.clone())
    }

    /// The magnitude of `self` with the sign of `sign`.
    pub fn copy_sign(&self, sign: &Self) -> Result<Self> {
        if self.is_negative() == sign.is_negative() { Ok(self.clone()) } else { self.neg() }
    }

    /// Compares the numbers, whatever their formats. `None` if either is NaN; zeros are equal.
    pub fn compare(&self, rhs: &Self) -> Option<Ordering> {
        if self.is_nan() || rhs.is_nan() {
            return None;
        }
        Some(match Op::Sub.exactly(self.value(), rhs.value(), 0) {
            // Only equal infinities have no difference.
            Value::Nan { .. } => Ordering::Equal,
            difference if difference.is_zero() => Ordering::Equal,
            difference if difference.is_negative() => Ordering::Less,
            _ => Ordering::Greater,
        })
    }

    /// The operand on the `side` of the other, with -0 below +0.
    fn pick(&self, rhs: &Self, side: Ordering, keep_nan: bool) -> Self {
        let is_rhs = match rhs.compare(self) {
            Some(order) => order.then(self.is_negative().cmp(&rhs.is_negative())) == side,
            None => self.is_nan() != keep_nan,
        };
        if is_rhs { rhs.clone() } else { self.clone() }
    }

    /// The lesser operand, or NaN if either is.
    pub fn minimum(&self, rhs: &Self) -> Self {
        self.pick(rhs, Ordering::Less, true)
    }

    /// The greater operand, or NaN if either is.
    pub fn maximum(&self, rhs: &Self) -> Self {
        self.pick(rhs, Ordering::Greater, true)
    }

    /// The lesser operand, ignoring one that is NaN.
    pub fn min_num(&self, rhs: &Self) -> Self {
        self.pick(rhs, Ordering::Less, false)
    }

    /// The greater operand, ignoring one that is NaN.
    pub fn max_num(&self, rhs: &Self) -> Self {
        self.pick(rhs, Ordering::Greater, false)
    }
}
