//! Floats of any format: storage, classification and conversions.

use std::fmt;

use num_bigint::BigInt;

use super::codec::{Exact, Value};
use super::magnitude::Magnitude;
use super::{ApInt, FloatFormat};
use crate::Result;

/// Which neighbour stands for a number that a format lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rounding {
    /// The nearer, and on a tie the even one.
    #[default]
    NearestEven,
    /// The nearer, and on a tie the one further from zero.
    NearestAway,
    /// The one nearer to zero.
    TowardZero,
    /// The greater.
    Up,
    /// The lesser.
    Down,
}

/// The result of a conversion, and what it lost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rounded<T = ApFloat> {
    /// The result.
    pub value: T,
    /// Whether the result denotes what was converted.
    pub is_exact: bool,
    /// Whether a finite number was too large for the format.
    pub overflowed: bool,
}

impl<T> Rounded<T> {
    pub(super) fn new(value: T, is_exact: bool) -> Self {
        Self { value, is_exact, overflowed: false }
    }

    pub(super) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Rounded<U> {
        Rounded { value: convert(self.value), is_exact: self.is_exact, overflowed: self.overflowed }
    }
}

/// A float: a format, and bits of its width. Equality compares bits; see [`ApFloat::compare`].
///
/// A number too large for a format becomes infinity, else NaN, else the largest number, whichever
/// the format has. In a format without zero, the smallest number stands for it. A negative number
/// in a format without a sign is an error, as is NaN or infinity in one that has neither.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ApFloat {
    format: FloatFormat,
    bits: ApInt,
}

#[derive(PartialEq)]
enum Class {
    Zero,
    NonZero,
    Infinite,
    Nan,
}

fn classify<M: Magnitude>(value: Value<M>) -> (Class, bool) {
    match value {
        Value::Finite(exact) if exact.significand.is_zero() => (Class::Zero, exact.negative),
        Value::Finite(exact) => (Class::NonZero, exact.negative),
        Value::Infinite { negative } => (Class::Infinite, negative),
        Value::Nan { negative, .. } => (Class::Nan, negative),
    }
}

impl ApFloat {
    /// The float with these bits, zero-extended or truncated to the format's width.
    #[inline]
    pub fn from_bits(format: FloatFormat, bits: ApInt) -> Self {
        let bits = match format.width() {
            width if width == bits.width() => bits,
            width => bits.resize_unsigned(width),
        };
        Self { format, bits }
    }

    /// The float of `format` nearest to `value`.
    pub fn from_f64(format: FloatFormat, value: f64) -> Result<Self> {
        Ok(Self::from(value).convert(format)?.value)
    }

    /// The float of `format` nearest to the signed or unsigned `value`.
    pub fn from_int(format: FloatFormat, value: &ApInt, signed: bool) -> Result<Rounded> {
        Self::from_bigint(format, &value.to_bigint(signed))
    }

    /// The float of `format` nearest to `value`.
    #[doc(hidden)]
    pub fn from_bigint(format: FloatFormat, value: &BigInt) -> Result<Rounded> {
        let exact = Exact::from_signed(value.clone(), 0);
        format.round(Value::Finite(exact), Rounding::NearestEven)
    }

    /// Positive zero, or the smallest number of a format without zero.
    pub fn zero(format: FloatFormat) -> Self {
        Self::from_bits(format, ApInt::zero(format.width()))
    }

    /// An infinity, or NaN in a format that has none.
    pub fn infinity(format: FloatFormat, negative: bool) -> Result<Self> {
        Ok(format.round(Value::Infinite { negative }, Rounding::NearestEven)?.value)
    }

    /// The quiet NaN without a payload.
    pub fn nan(format: FloatFormat) -> Result<Self> {
        Ok(format.round(Value::quiet_nan(), Rounding::NearestEven)?.value)
    }

    /// The format.
    #[inline]
    pub fn format(&self) -> FloatFormat {
        self.format
    }

    /// The bits, as wide as the format.
    #[inline]
    pub fn bits(&self) -> &ApInt {
        &self.bits
    }

    /// The nearest `f64`.
    pub fn to_f64(&self) -> f64 {
        if self.format == FloatFormat::F32 {
            return f32::from_bits(self.bits.unsigned_word(0) as u32).into();
        }
        // `f64` has a value for everything, so the conversion cannot fail.
        self.convert(FloatFormat::F64).map_or(f64::NAN, |double| f64::from_bits(double.value.bits.unsigned_word(0)))
    }

    /// The nearest float of `format`.
    pub fn convert(&self, format: FloatFormat) -> Result<Rounded> {
        self.convert_with(format, Rounding::NearestEven)
    }

    /// The float of `format` that `rounding` picks.
    pub fn convert_with(&self, format: FloatFormat, rounding: Rounding) -> Result<Rounded> {
        if format == self.format {
            Ok(Rounded::new(self.clone(), true))
        } else if format.is_small() && self.format.is_small() {
            format.round_in(self.value_in::<u128>(), rounding)
        } else {
            format.round(self.value(), rounding)
        }
    }

    /// The integer part, if it fits in `width` signed or unsigned bits.
    pub fn to_int(&self, width: u32, signed: bool) -> Option<Rounded<ApInt>> {
        let Value::Finite(exact) = self.value() else {
            return None;
        };
        if exact.significand.bits() > 0 && exact.top() > i64::from(width) {
            return None;
        }
        let negative = exact.negative;
        let (magnitude, is_exact) = exact.round_to_scale(0, Rounding::TowardZero);
        let whole = if negative { -BigInt::from(magnitude) } else { magnitude.into() };
        let wrapped = ApInt::from_bigint(width, &whole);
        (wrapped.to_bigint(signed) == whole).then(|| Rounded::new(wrapped, is_exact))
    }

    fn class(&self) -> (Class, bool) {
        if self.format.is_small() { classify(self.value_in::<u128>()) } else { classify(self.value()) }
    }

    /// Whether this is zero, of either sign.
    pub fn is_zero(&self) -> bool {
        self.class().0 == Class::Zero
    }

    /// Whether this is a NaN.
    pub fn is_nan(&self) -> bool {
        self.class().0 == Class::Nan
    }

    /// Whether this is an infinity.
    pub fn is_infinite(&self) -> bool {
        self.class().0 == Class::Infinite
    }

    /// Whether this is neither an infinity nor a NaN.
    pub fn is_finite(&self) -> bool {
        matches!(self.class().0, Class::Zero | Class::NonZero)
    }

    /// Whether this is finite, and neither zero nor subnormal.
    pub fn is_normal(&self) -> bool {
        let lowest = self.format.layout.min_scale() + i64::from(self.format.precision());
        matches!(self.value(), Value::Finite(exact)
            if exact.significand.bits() > 0 && exact.top() >= lowest)
    }

    /// Whether the sign is negative, for zeros and NaNs too.
    pub fn is_negative(&self) -> bool {
        self.class().1
    }
}

impl From<f64> for ApFloat {
    fn from(value: f64) -> Self {
        Self::from_bits(FloatFormat::F64, ApInt::from_u64(64, value.to_bits()))
    }
}

impl From<f32> for ApFloat {
    fn from(value: f32) -> Self {
        Self::from_bits(FloatFormat::F32, ApInt::from_u64(32, value.to_bits().into()))
    }
}

/// Shows the MLIR literal.
impl fmt::Display for ApFloat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write_literal(&mut text);
        f.write_str(&text)
    }
}

impl fmt::Debug for ApFloat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} ({} bits)", self.format.width())
    }
}
