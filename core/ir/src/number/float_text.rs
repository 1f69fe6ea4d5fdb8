//! Decimal text to floats and back.

use num_bigint::BigUint;
use smallvec::SmallVec;

use super::codec::{Exact, Value};
use super::float_ops::quotient;
use super::int::parse_decimal;
use super::magnitude::Magnitude;
use super::{ApFloat, FloatFormat, Rounding};
use crate::{Error, ErrorKind, Result};

/// The digits in the short form of a literal, not counting its final zero.
const SHORT_DIGITS: u64 = 6;
/// The most zeros that the long form writes instead of using an exponent.
const MAX_PADDING: i64 = 3;

const POWERS_OF_FIVE: [u128; 56] = {
    let mut powers = [1; 56];
    let mut index = 1;
    while index < powers.len() {
        powers[index] = powers[index - 1] * 5;
        index += 1;
    }
    powers
};

fn small_power_of_five(exponent: u64) -> Option<u128> {
    POWERS_OF_FIVE.get(exponent as usize).copied()
}

fn power_of_five(exponent: u64) -> BigUint {
    BigUint::from(5u8).pow(exponent as u32)
}

/// The number `±digits × 10^exponent`. The ASCII digits neither start nor end with zero.
struct Decimal {
    negative: bool,
    digits: SmallVec<[u8; 40]>,
    exponent: i64,
}

impl Decimal {
    fn parse(text: &str) -> Option<Self> {
        let split_sign = |text| match str::strip_prefix(text, '-') {
            Some(rest) => (true, rest),
            None => (false, str::strip_prefix(text, '+').unwrap_or(text)),
        };
        let (negative, text) = split_sign(text);
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let (exponent_negative, exponent) = split_sign(exponent);
        let digits = whole.bytes().chain(fraction.bytes());
        if whole.len() + fraction.len() == 0
            || exponent.is_empty()
            || !digits.clone().chain(exponent.bytes()).all(|byte| byte.is_ascii_digit())
        {
            return None;
        }
        // The cap is beyond every format and every length of text, and leaves room to compute.
        let exponent = exponent.bytes().fold(0, |sum: i64, digit| (sum * 10 + i64::from(digit - b'0')).min(1 << 50));
        let mut decimal = Self {
            negative,
            digits: digits.skip_while(|&digit| digit == b'0').collect(),
            exponent: if exponent_negative { -exponent } else { exponent } - fraction.len() as i64,
        };
        decimal.drop_trailing(b'0');
        Some(decimal)
    }

    fn drop_trailing(&mut self, digit: u8) {
        while self.digits.last() == Some(&digit) {
            self.digits.pop();
            self.exponent += 1;
        }
    }

    fn truncate(&mut self, count: usize) {
        self.exponent += (self.digits.len() - count) as i64;
        self.digits.truncate(count);
    }

    /// Keeps at most `count` digits, rounding half up.
    fn round(mut self, count: usize) -> Self {
        if let Some(&next) = self.digits.get(count) {
            self.truncate(count);
            if next >= b'5' {
                self.drop_trailing(b'9');
                match self.digits.last_mut() {
                    Some(last) => *last += 1,
                    None => self.digits.push(b'1'),
                }
            }
        }
        self.drop_trailing(b'0');
        self
    }

    /// A stand-in with at least 64 bits, if 128-bit arithmetic can give one.
    fn to_small_binary(&self) -> Option<Exact<u128>> {
        if self.digits.len() > 19 {
            return None;
        }
        let digits = self.digits.iter().fold(0, |sum, digit| sum * 10 + u64::from(digit - b'0'));
        let (digits, power) = (u128::from(digits), small_power_of_five(self.exponent.unsigned_abs())?);
        if self.exponent >= 0 {
            return Some(Exact::new(self.negative, digits.checked_mul(power)?, self.exponent));
        }
        (power.len() <= 62).then(|| {
            let shift = 127 - digits.len();
            let whole = (digits << shift) / power;
            let inexact = whole * power != digits << shift;
            Exact::with_remainder(self.negative, whole, self.exponent - shift as i64, inexact)
        })
    }

    /// A number that rounds to `format` as this one does.
    fn to_binary(&self, format: FloatFormat) -> Exact {
        let (low, high) = (format.layout.min_scale(), format.layout.overflow_scale());
        let magnitude = (self.exponent + self.digits.len() as i64) as f64 * std::f64::consts::LOG2_10;
        let stand_in = |significand: u8, scale| Exact::new(self.negative, significand.into(), scale);
        if self.digits.is_empty() {
            return stand_in(0, 0);
        } else if magnitude > (high + 8) as f64 {
            return stand_in(1, high);
        } else if magnitude < (low - 8) as f64 {
            return stand_in(1, low - 2);
        }
        // No boundary between two roundings has this many digits, so of the digits after them
        // it only matters that they are not all zero.
        let decisive = (magnitude.abs() as usize + format.precision() as usize + 32).min(self.digits.len());
        let mut significand = parse_decimal(&self.digits[..decisive]);
        let mut exponent = self.exponent + (self.digits.len() - decisive) as i64;
        if decisive < self.digits.len() {
            significand = significand * 10u8 + 1u8;
            exponent -= 1;
        }
        let power = power_of_five(exponent.unsigned_abs());
        if exponent >= 0 {
            Exact::new(self.negative, significand * power, exponent)
        } else {
            quotient(self.negative, significand, &power, exponent, format.precision())
        }
    }

    fn to_float(&self, format: FloatFormat) -> Result<ApFloat> {
        let rounded = match format.is_small().then(|| self.to_small_binary()).flatten() {
            Some(exact) => format.round_in(Value::Finite(exact), Rounding::NearestEven),
            None => format.round(Value::Finite(self.to_binary(format)), Rounding::NearestEven),
        };
        Ok(rounded?.value)
    }

    /// How many decimal digits LLVM cuts off a `bits`-bit integer before it rounds to `count`.
    /// The cut sometimes leaves no digit to round by, which shows in the text, so it is kept.
    fn cut(bits: u64, count: u64) -> u64 {
        bits.saturating_sub((count * 196).div_ceil(59)) * 59 / 196
    }

    /// The leading `count` digits of `value`, whose significand is odd, if 128 bits suffice.
    fn from_small_binary(value: &Exact<u128>, count: u64) -> Option<Self> {
        let (significand, places) = (value.significand, value.scale.min(0).unsigned_abs());
        // The decimal digits are those of the integer `significand × 5^places`.
        let bits = if places == 0 {
            value.top() as u64
        } else if let Some(whole) = small_power_of_five(places).and_then(|power| power.checked_mul(significand)) {
            whole.len()
        } else {
            let log = (significand as u64 as f64).log2() + places as f64 * (std::f64::consts::LOG2_10 - 1.0);
            (1e-6..1.0 - 1e-6).contains(&log.fract()).then_some(log as u64 + 1)?
        };
        let cut = Self::cut(bits, count);
        let exponent = cut as i64 - places as i64;
        let power = small_power_of_five(exponent.unsigned_abs())?;
        let shift = value.scale - exponent;
        let scaled = if exponent < 0 { significand.checked_mul(power)? } else { significand };
        let shifted = match shift {
            ..0 => scaled.checked_shr(shift.unsigned_abs() as u32)?,
            _ => (scaled.len() + shift as u64 <= 128).then(|| scaled << shift)?,
        };
        let whole = if exponent > 0 { shifted / power } else { shifted };
        let mut buffer = itoa::Buffer::new();
        let digits = match u64::try_from(whole) {
            Ok(whole) => buffer.format(whole),
            Err(_) => buffer.format(whole),
        };
        let digits = SmallVec::from_slice(digits.as_bytes());
        Some(Self { negative: value.negative, digits, exponent }.round(count as usize))
    }

    /// The leading `count` digits of `value`, whose significand is odd.
    fn from_binary(value: &Exact, count: u64) -> Self {
        let places = value.scale.min(0).unsigned_abs();
        let whole = (&value.significand * power_of_five(places)) << value.scale.max(0) as u64;
        let cut = Self::cut(whole.bits(), count);
        let digits = ((whole >> cut) / power_of_five(cut)).to_string().into_bytes().into();
        let exponent = cut as i64 - places as i64;
        Self { negative: value.negative, digits, exponent }.round(count as usize)
    }

    /// The leading `count` digits of `float`, if it is finite.
    fn from_float(float: &ApFloat, count: u64) -> Option<Self> {
        fn odd<M: Magnitude>(value: Value<M>) -> Option<Exact<M>> {
            let Value::Finite(exact) = value else {
                return None;
            };
            let zeros = exact.significand.low_zeros();
            Some(match exact.significand.is_zero() {
                true => Exact { scale: 0, ..exact },
                false => Exact::new(exact.negative, exact.significand >> zeros, exact.scale + zeros as i64),
            })
        }
        if float.format().is_small()
            && let Some(decimal) = Self::from_small_binary(&odd(float.value_in())?, count)
        {
            return Some(decimal);
        }
        Some(Self::from_binary(&odd(float.value())?, count))
    }

    /// The power of ten of the first digit.
    fn leading_exponent(&self) -> i64 {
        match self.digits.len() {
            0 => 0,
            count => self.exponent + count as i64 - 1,
        }
    }

    /// Writes the sign and the digits, with `whole` of them before the point and at least
    /// `places` after it.
    fn write_digits(&self, whole: i64, places: i64, out: &mut String) {
        if self.negative {
            out.push('-');
        }
        let digit = |index: i64| {
            let digit = usize::try_from(index).ok().and_then(|index| self.digits.get(index));
            char::from(digit.map_or(b'0', |&digit| digit & 0x7F))
        };
        out.extend((whole.min(1) - 1..whole).map(digit));
        out.push('.');
        out.extend((whole..(whole + places).max(self.digits.len() as i64)).map(digit));
    }

    fn write_scientific(&self, places: i64, marker: char, pad_exponent: bool, out: &mut String) {
        self.write_digits(1, places, out);
        let exponent = self.leading_exponent();
        out.push(marker);
        out.push(if exponent < 0 { '-' } else { '+' });
        if pad_exponent && exponent.abs() < 10 {
            out.push('0');
        }
        out.push_str(itoa::Buffer::new().format(exponent.abs()));
    }

    fn denotes(&self, float: &ApFloat) -> bool {
        self.to_float(float.format()).is_ok_and(|read| read == *float)
    }
}

impl ApFloat {
    /// The float of `format` nearest to decimal `text`, such as `-1.5e-3`, `2.` or `7`.
    pub fn parse(format: FloatFormat, text: &str) -> Result<Self> {
        // The standard library also reads words such as `inf`, which end in a letter.
        if text.ends_with(|last: char| last.is_ascii_digit()) && text.len() < 64 {
            if format == FloatFormat::F32
                && let Ok(value) = text.parse::<f32>()
            {
                return Ok(value.into());
            }
            if format == FloatFormat::F64
                && let Ok(value) = text.parse::<f64>()
            {
                return Ok(value.into());
            }
        }
        Decimal::parse(text)
            .ok_or_else(|| Error::new(ErrorKind::InvalidArgument, "expected a decimal number"))?
            .to_float(format)
    }

    /// Appends the literal that MLIR prints, which reads back to the same bits: six digits if
    /// they suffice, else all that the format needs, else the bits in hexadecimal.
    ///
    /// Returns whether it is hexadecimal, in which case it needs its type to be read.
    pub(crate) fn write_literal(&self, out: &mut String) -> bool {
        let is_hex = self.write_decimal(out).is_none();
        if is_hex {
            self.bits().write_hex(out);
        }
        is_hex
    }

    fn write_decimal(&self, out: &mut String) -> Option<()> {
        let short = Decimal::from_float(self, SHORT_DIGITS)?;
        if short.denotes(self) {
            short.write_scientific(SHORT_DIGITS as i64, 'e', true, out);
            return Some(());
        }
        let count = 2 + u64::from(self.format().precision()) * 59 / 196;
        let long = Decimal::from_float(self, count)?;
        // Other formats may have patterns that no decimal text denotes.
        if !matches!(self.format(), FloatFormat::F32 | FloatFormat::F64) && !long.denotes(self) {
            return None;
        }
        let leading = long.leading_exponent();
        if long.exponent > MAX_PADDING || !(-MAX_PADDING..count as i64).contains(&leading) {
            long.write_scientific(1, 'E', false, out);
        } else if long.exponent < 0 {
            long.write_digits(leading + 1, 0, out);
        } else {
            // Without a point it would read as an integer.
            return None;
        }
        Some(())
    }
}
