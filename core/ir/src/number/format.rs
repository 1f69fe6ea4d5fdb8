//! Float formats as run-time data.

use crate::{Error, ErrorKind, Result};

/// How a format encodes infinities and NaNs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum NonFinite {
    /// The largest exponent holds the infinities and the NaNs, as in IEEE 754.
    #[default]
    Ieee,
    /// No infinity; exponent and significand of all ones are NaN.
    NanAllOnes,
    /// No infinity; the pattern of negative zero is the only NaN.
    NanNegativeZero,
    /// Every pattern is a finite number.
    None,
}

/// The fields of a binary float, from the top: sign, exponent, integer bit, significand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct FloatLayout {
    /// The width of the exponent.
    pub exponent_bits: u32,
    /// The stored bits after the binary point: 23 for `f32`, 63 for `f80`.
    pub significand_bits: u32,
    /// What is subtracted from the stored exponent.
    pub bias: i32,
    /// How infinities and NaNs are encoded.
    pub non_finite: NonFinite,
    /// Whether there is a sign bit.
    pub signed: bool,
    /// Whether a stored exponent of 0 holds zero and the subnormals, rather than normal numbers.
    pub has_zero: bool,
    /// Whether the bit before the binary point is stored, as on x87.
    pub explicit_integer_bit: bool,
}

impl FloatLayout {
    /// The layout that IEEE 754 would give to these widths.
    pub const fn ieee(exponent_bits: u32, significand_bits: u32) -> Self {
        Self {
            exponent_bits,
            significand_bits,
            bias: match exponent_bits {
                1..=31 => (1 << (exponent_bits - 1)) - 1,
                _ => 0,
            },
            non_finite: NonFinite::Ieee,
            signed: true,
            has_zero: true,
            explicit_integer_bit: false,
        }
    }

    /// The position of the exponent's lowest bit.
    pub(super) const fn exponent_shift(&self) -> u32 {
        self.significand_bits + self.explicit_integer_bit as u32
    }

    pub(super) const fn width(&self) -> u32 {
        self.signed as u32 + self.exponent_bits + self.exponent_shift()
    }

    /// The stored exponent of all ones.
    pub(super) const fn top_exponent(&self) -> i64 {
        (1 << self.exponent_bits) - 1
    }

    /// The power of two of the lowest bit of the smallest numbers.
    pub(super) const fn min_scale(&self) -> i64 {
        self.has_zero as i64 - self.bias as i64 - self.significand_bits as i64
    }

    /// A power of two above every finite number.
    pub(super) const fn overflow_scale(&self) -> i64 {
        self.top_exponent() - self.bias as i64 + 1
    }
}

/// A floating-point format: a [`FloatLayout`], or a pair of doubles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FloatFormat {
    /// For double-double, the 106-bit layout to which values are rounded before they are split.
    pub(super) layout: FloatLayout,
    double_double: bool,
}

impl FloatFormat {
    /// The most exponent bits of a format; binary256 has as many.
    pub const MAX_EXPONENT_BITS: u32 = 19;
    /// The most significand bits of a format.
    pub const MAX_SIGNIFICAND_BITS: u32 = 1024;
    /// The largest magnitude of a format's bias.
    pub const MAX_BIAS: u32 = 1 << Self::MAX_EXPONENT_BITS;

    /// `f4E2M1FN`.
    pub const F4E2M1FN: Self = Self::finite(2, 1, 1, NonFinite::None);
    /// `f6E2M3FN`.
    pub const F6E2M3FN: Self = Self::finite(2, 3, 1, NonFinite::None);
    /// `f6E3M2FN`.
    pub const F6E3M2FN: Self = Self::finite(3, 2, 3, NonFinite::None);
    /// `f8E3M4`.
    pub const F8E3M4: Self = Self::of(FloatLayout::ieee(3, 4));
    /// `f8E4M3`.
    pub const F8E4M3: Self = Self::of(FloatLayout::ieee(4, 3));
    /// `f8E4M3FN`.
    pub const F8E4M3FN: Self = Self::finite(4, 3, 7, NonFinite::NanAllOnes);
    /// `f8E4M3FNUZ`.
    pub const F8E4M3FNUZ: Self = Self::finite(4, 3, 8, NonFinite::NanNegativeZero);
    /// `f8E4M3B11FNUZ`.
    pub const F8E4M3B11FNUZ: Self = Self::finite(4, 3, 11, NonFinite::NanNegativeZero);
    /// `f8E5M2`.
    pub const F8E5M2: Self = Self::of(FloatLayout::ieee(5, 2));
    /// `f8E5M2FNUZ`.
    pub const F8E5M2FNUZ: Self = Self::finite(5, 2, 16, NonFinite::NanNegativeZero);
    /// `f8E5M3FNU`, which has no sign.
    pub const F8E5M3FNU: Self =
        Self::of(FloatLayout { signed: false, ..Self::finite(5, 3, 15, NonFinite::NanAllOnes).layout });
    /// `f8E8M0FNU`: the powers of two, with no sign and no zero.
    pub const F8E8M0FNU: Self = Self::of(FloatLayout {
        signed: false,
        has_zero: false,
        ..Self::finite(8, 0, 127, NonFinite::NanAllOnes).layout
    });
    /// `bf16`.
    pub const BF16: Self = Self::of(FloatLayout::ieee(8, 7));
    /// `f16`.
    pub const F16: Self = Self::of(FloatLayout::ieee(5, 10));
    /// `tf32`, which has 19 bits.
    pub const TF32: Self = Self::of(FloatLayout::ieee(8, 10));
    /// `f32`.
    pub const F32: Self = Self::of(FloatLayout::ieee(8, 23));
    /// `f64`.
    pub const F64: Self = Self::of(FloatLayout::ieee(11, 52));
    /// `f80`, the x87 extended format.
    pub const F80: Self = Self::of(FloatLayout { explicit_integer_bit: true, ..FloatLayout::ieee(15, 63) });
    /// `f128`.
    pub const F128: Self = Self::of(FloatLayout::ieee(15, 112));
    /// The sum of two `f64`, the larger in the low 64 bits. Results are rounded to 106 bits.
    pub const DOUBLE_DOUBLE: Self = Self {
        // This bias ends the subnormals where those of `f64` end.
        layout: FloatLayout { bias: 1023 - 53, ..FloatLayout::ieee(11, 105) },
        double_double: true,
    };

    const fn of(layout: FloatLayout) -> Self {
        Self { layout, double_double: false }
    }

    const fn finite(exponent: u32, significand: u32, bias: i32, non_finite: NonFinite) -> Self {
        Self::of(FloatLayout { bias, non_finite, ..FloatLayout::ieee(exponent, significand) })
    }

    /// The format with this layout, if it is consistent and within the limits.
    pub fn new(layout: FloatLayout) -> Result<Self> {
        let magnitude = layout.bias.unsigned_abs();
        for (what, found, limit) in [
            ("exponent width", layout.exponent_bits, Self::MAX_EXPONENT_BITS),
            ("significand width", layout.significand_bits, Self::MAX_SIGNIFICAND_BITS),
            ("bias", magnitude, Self::MAX_BIAS),
        ] {
            if found > limit {
                let message = format!("a float format's {what} is limited to {limit}, found {found}");
                return Err(Error::new(ErrorKind::Limit, message));
            }
        }
        let fault = match layout.non_finite {
            _ if layout.exponent_bits < 2 => "needs at least 2 exponent bits",
            _ if layout.explicit_integer_bit && !layout.has_zero => "with an explicit integer bit must have a zero",
            NonFinite::Ieee if layout.significand_bits == 0 => "needs a significand bit to tell infinity from NaN",
            NonFinite::NanNegativeZero if !(layout.signed && layout.has_zero) => {
                "needs a sign and a zero to encode NaN as negative zero"
            }
            _ => return Ok(Self::of(layout)),
        };
        let message = format!("a float format {fault}");
        Err(Error::new(ErrorKind::InvalidArgument, message))
    }

    /// The fields; `None` for double-double.
    pub const fn layout(&self) -> Option<FloatLayout> {
        if self.double_double { None } else { Some(self.layout) }
    }

    /// The number of bits in a value.
    pub const fn width(&self) -> u32 {
        if self.double_double { 128 } else { self.layout.width() }
    }

    /// The number of significant bits, the one before the binary point included.
    pub const fn precision(&self) -> u32 {
        self.layout.significand_bits + 1
    }

    pub(super) const fn is_double_double(&self) -> bool {
        self.double_double
    }

    /// Whether a `u128` has room to work on this format's values.
    pub(super) const fn is_small(&self) -> bool {
        self.width() <= 64
    }
}

impl FloatFormat {
    /// Whether every value of `narrow` is one of this format. More bits do not mean more range.
    pub fn holds(self, narrow: Self) -> bool {
        let Some((wide, narrow)) = self.layout().or(Self::F64.layout()).zip(narrow.layout()) else { return false };
        let lowest = |it: FloatLayout| i64::from(it.has_zero) - i64::from(it.bias) - i64::from(it.significand_bits);
        // The exponent of the largest number, and how many leading ones its significand has.
        let highest = |it: FloatLayout| {
            let (top, bits) = ((1 << it.exponent_bits) - 1 - i64::from(it.bias), it.significand_bits);
            match it.non_finite {
                NonFinite::Ieee => (top - 1, bits),
                NonFinite::NanAllOnes => bits.checked_sub(1).map_or((top - 1, 0), |bits| (top, bits)),
                _ => (top, bits),
            }
        };
        let specials = |it: FloatLayout| {
            let has_negative_zero = it.signed && it.has_zero && it.non_finite != NonFinite::NanNegativeZero;
            [it.signed, has_negative_zero, it.non_finite == NonFinite::Ieee, it.non_finite != NonFinite::None]
        };
        wide.has_zero
            && wide.significand_bits >= narrow.significand_bits
            && lowest(wide) <= lowest(narrow)
            && highest(wide) >= highest(narrow)
            && specials(wide).into_iter().zip(specials(narrow)).all(|(wide, narrow)| wide || !narrow)
    }
}
