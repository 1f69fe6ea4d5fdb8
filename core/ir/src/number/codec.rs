//! Bits to exact values and back. All rounding happens here.

use num_bigint::{BigInt, BigUint, Sign};

use super::magnitude::Magnitude;
use super::{ApFloat, ApInt, FloatFormat, FloatLayout, NonFinite, Rounded, Rounding};
use crate::{Error, ErrorKind, Result};

/// The number `±significand × 2^scale`.
#[derive(Clone, Debug)]
pub(super) struct Exact<M = BigUint> {
    pub negative: bool,
    pub significand: M,
    pub scale: i64,
}

/// What a float's bits denote.
#[derive(Clone, Debug)]
pub(super) enum Value<M = BigUint> {
    Finite(Exact<M>),
    Infinite {
        negative: bool,
    },
    /// The payload is the top `bits` of the significand, with the quiet bit first.
    Nan {
        negative: bool,
        payload: M,
        bits: u64,
    },
}

impl<M: Magnitude> Value<M> {
    pub fn quiet_nan() -> Self {
        Value::Nan { negative: false, payload: M::one(), bits: 1 }
    }
}

impl Rounding {
    /// Whether a value beyond the largest finite one leaves the finite range.
    fn overflows(self, negative: bool) -> bool {
        match self {
            Rounding::NearestEven | Rounding::NearestAway => true,
            Rounding::TowardZero => false,
            Rounding::Up => !negative,
            Rounding::Down => negative,
        }
    }
}

impl<M: Magnitude> Exact<M> {
    pub fn new(negative: bool, significand: M, scale: i64) -> Self {
        Self { negative, significand, scale }
    }

    /// Stands for a number that is `significand`, or if `inexact` lies between it and the next.
    /// It rounds as that number does if `significand` has at least one bit more than is kept.
    pub fn with_remainder(negative: bool, significand: M, scale: i64, inexact: bool) -> Self {
        Self::new(negative, significand << 1 | M::from(inexact.into()), scale - 1)
    }

    /// The power of two just above the magnitude.
    pub fn top(&self) -> i64 {
        self.scale + self.significand.len() as i64
    }

    /// The magnitude as a multiple of `2^scale`, and whether that is exact.
    pub fn round_to_scale(self, scale: i64, rounding: Rounding) -> (M, bool) {
        if self.significand.is_zero() {
            return (self.significand, true);
        }
        if scale <= self.scale {
            return (self.significand << (self.scale - scale) as u64, true);
        }
        let dropped = (scale - self.scale) as u64;
        let half = self.significand.has_bit(dropped - 1);
        let below_half = self.significand.low_zeros() < dropped - 1;
        let kept = match dropped < self.significand.len() {
            true => self.significand >> dropped,
            false => M::zero(),
        };
        let away = match rounding {
            Rounding::NearestEven => half && (below_half || kept.is_odd()),
            Rounding::NearestAway => half,
            _ => (half || below_half) && rounding.overflows(self.negative),
        };
        (kept + M::from(away.into()), !half && !below_half)
    }
}

impl Exact {
    pub fn from_signed(value: BigInt, scale: i64) -> Self {
        let (sign, magnitude) = value.into_parts();
        Self::new(sign == Sign::Minus, magnitude, scale)
    }

    pub fn negated(self) -> Self {
        Self { negative: !self.negative, ..self }
    }

    pub fn plus(self, rhs: Self) -> Self {
        let scale = self.scale.min(rhs.scale);
        let both_negative = self.negative && rhs.negative;
        let aligned = |term: Self| {
            let sign = if term.negative { Sign::Minus } else { Sign::Plus };
            BigInt::from_biguint(sign, term.significand << (term.scale - scale) as u64)
        };
        let mut sum = Self::from_signed(aligned(self) + aligned(rhs), scale);
        sum.negative |= both_negative;
        sum
    }
}

fn unrepresentable(what: &str) -> Error {
    Error::new(ErrorKind::Overflow, format!("the float format has no {what}"))
}

impl FloatLayout {
    pub(super) fn decode<M: Magnitude>(&self, bits: M) -> Value<M> {
        let fraction_bits = u64::from(self.significand_bits);
        let (upper, fraction) = bits.split(fraction_bits);
        let mut upper = upper.low_word() as i64;
        let stored_integer_bit = self.explicit_integer_bit.then_some(upper & 1 == 1);
        upper >>= u32::from(self.explicit_integer_bit);
        let exponent = upper & self.top_exponent();
        let negative = upper >> self.exponent_bits == 1;
        let normal = exponent != 0 || !self.has_zero;
        let integer_bit = stored_integer_bit.unwrap_or(normal);
        let is_top = exponent == self.top_exponent();
        match self.non_finite {
            // x87 treats a normal number without its integer bit as invalid.
            _ if normal && !integer_bit => Value::quiet_nan(),
            NonFinite::Ieee if is_top && fraction.is_zero() => Value::Infinite { negative },
            NonFinite::Ieee if is_top => Value::Nan { negative, payload: fraction, bits: fraction_bits },
            NonFinite::NanAllOnes if is_top && fraction == M::ones(fraction_bits) => {
                Value::Nan { negative, payload: M::one(), bits: 1 }
            }
            NonFinite::NanNegativeZero if negative && !integer_bit && fraction.is_zero() => Value::quiet_nan(),
            _ => {
                let significand = M::from(integer_bit.into()) << fraction_bits | fraction;
                let steps = if normal { exponent - i64::from(self.has_zero) } else { 0 };
                Value::Finite(Exact::new(negative, significand, self.min_scale() + steps))
            }
        }
    }

    fn pack<M: Magnitude>(&self, negative: bool, exponent: i64, fraction: M) -> M {
        let mut upper = u64::from(negative && self.signed) << self.exponent_bits | exponent as u64;
        if self.explicit_integer_bit {
            upper = upper << 1 | u64::from(exponent != 0);
        }
        M::from(upper) << self.significand_bits.into() | fraction
    }

    /// The stored exponent and significand of the largest finite number.
    fn largest<M: Magnitude>(&self) -> (i64, M) {
        let ones = M::ones(self.significand_bits.into());
        match self.non_finite {
            NonFinite::Ieee => (self.top_exponent() - 1, ones),
            NonFinite::NanAllOnes if ones.is_zero() => (self.top_exponent() - 1, ones),
            NonFinite::NanAllOnes => (self.top_exponent(), ones - M::one()),
            NonFinite::NanNegativeZero | NonFinite::None => (self.top_exponent(), ones),
        }
    }

    fn encode_nan<M: Magnitude>(&self, negative: bool, payload: M, bits: u64) -> Result<M> {
        let width = u64::from(self.significand_bits);
        Ok(match self.non_finite {
            NonFinite::Ieee => {
                let payload = payload << width.saturating_sub(bits) >> bits.saturating_sub(width);
                self.pack(negative, self.top_exponent(), payload | M::power_of_two(width - 1))
            }
            NonFinite::NanAllOnes => self.pack(negative, self.top_exponent(), M::ones(width)),
            NonFinite::NanNegativeZero => self.pack(true, 0, M::zero()),
            NonFinite::None => return Err(unrepresentable("NaN or infinity")),
        })
    }

    /// An infinity, or NaN in a format that has none.
    fn encode_infinite<M: Magnitude>(&self, negative: bool) -> Result<M> {
        match self.non_finite {
            _ if negative && !self.signed => Err(unrepresentable("negative numbers")),
            NonFinite::Ieee => Ok(self.pack(negative, self.top_exponent(), M::zero())),
            _ => self.encode_nan(negative, M::one(), 1),
        }
    }

    fn encode_finite<M: Magnitude>(&self, value: Exact<M>, rounding: Rounding) -> Result<Rounded<M>> {
        let (negative, is_zero) = (value.negative, value.significand.is_zero());
        if negative && !self.signed && !is_zero {
            return Err(unrepresentable("negative numbers"));
        }
        let fraction_bits = u64::from(self.significand_bits);
        let mut scale = (value.top() - 1 - fraction_bits as i64).max(self.min_scale());
        let (mut significand, is_exact) = value.round_to_scale(scale, rounding);
        if significand.len() > fraction_bits + 1 {
            significand = significand >> 1;
            scale += 1;
        }
        let (integer_bit, fraction) = significand.split(fraction_bits);
        if integer_bit.is_zero() {
            if !self.has_zero {
                return Ok(Rounded::new(self.pack(negative, 0, M::zero()), false));
            }
            let is_nan = fraction.is_zero() && self.non_finite == NonFinite::NanNegativeZero;
            return Ok(Rounded::new(self.pack(negative && !is_nan, 0, fraction), is_exact));
        }
        let fields = (scale - self.min_scale() + i64::from(self.has_zero), fraction);
        if fields.0 < self.top_exponent() - 1 || fields <= self.largest() {
            return Ok(Rounded::new(self.pack(negative, fields.0, fields.1), is_exact));
        }
        let value = if rounding.overflows(negative) && self.non_finite != NonFinite::None {
            self.encode_infinite(negative)?
        } else {
            let (exponent, fraction) = self.largest();
            self.pack(negative, exponent, fraction)
        };
        Ok(Rounded { value, is_exact: false, overflowed: true })
    }

    pub(super) fn encode<M: Magnitude>(&self, value: Value<M>, rounding: Rounding) -> Result<Rounded<M>> {
        match value {
            Value::Finite(exact) => self.encode_finite(exact, rounding),
            Value::Infinite { negative } => {
                let is_exact = self.non_finite == NonFinite::Ieee;
                Ok(Rounded::new(self.encode_infinite(negative)?, is_exact))
            }
            Value::Nan { negative, payload, bits } => {
                let kept = match self.non_finite {
                    NonFinite::Ieee => u64::from(self.significand_bits),
                    _ => 1,
                };
                let is_exact = payload.low_zeros() + kept >= bits;
                Ok(Rounded::new(self.encode_nan(negative, payload, bits)?, is_exact))
            }
        }
    }
}

const DOUBLE: FloatLayout = FloatFormat::F64.layout;

impl FloatFormat {
    /// Rounds `value` to this format, which is not double-double and has room in `M`.
    pub(super) fn round_in<M: Magnitude>(self, value: Value<M>, rounding: Rounding) -> Result<Rounded> {
        let rounded = self.layout.encode(value, rounding)?;
        Ok(rounded.map(|bits| ApFloat::from_bits(self, bits.into_bits(self.width()))))
    }

    /// Rounds `value` to this format.
    pub(super) fn round(self, value: Value, rounding: Rounding) -> Result<Rounded> {
        if !self.is_double_double() {
            return self.round_in(value, rounding);
        }
        let mut rounded = self.layout.encode(value, rounding)?;
        let value = self.layout.decode(rounded.value.clone());
        let high = DOUBLE.encode(value.clone(), Rounding::NearestEven)?;
        let mut low = BigUint::ZERO;
        if high.overflowed {
            (rounded.is_exact, rounded.overflowed) = (false, true);
        } else if let (Value::Finite(sum), Value::Finite(part)) = (value, DOUBLE.decode(high.value.clone())) {
            low = DOUBLE.encode_finite(sum.plus(part.negated()), Rounding::NearestEven)?.value;
        }
        let bits = (low << 64u32 | high.value).into_bits(128);
        Ok(rounded.map(|_| ApFloat::from_bits(self, bits)))
    }
}

impl ApFloat {
    /// The exact value.
    pub(super) fn value(&self) -> Value {
        if !self.format().is_double_double() {
            return self.value_in();
        }
        let half = |index| DOUBLE.decode(BigUint::from(self.bits().unsigned_word(index)));
        match (half(0), half(1)) {
            (Value::Finite(high), Value::Finite(low)) if low.significand.bits() > 0 => Value::Finite(high.plus(low)),
            (Value::Finite(_), low @ (Value::Infinite { .. } | Value::Nan { .. })) => low,
            (high, _) => high,
        }
    }

    /// The exact value, in a format that is not double-double and has room in `M`.
    pub(super) fn value_in<M: Magnitude>(&self) -> Value<M> {
        self.format().layout.decode(M::from_bits(self.bits()))
    }

    /// The bits that hold a sign.
    pub(super) fn sign_mask(&self) -> ApInt {
        let width = self.format().width();
        match self.format().layout() {
            None => ApInt::from_words(width, &[1 << 63, 1 << 63]),
            Some(layout) if layout.signed => ApInt::signed_min(width),
            Some(_) => ApInt::zero(width),
        }
    }
}
