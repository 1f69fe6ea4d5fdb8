//! The unsigned integers that float code is generic over: `u128` needs no allocation, and
//! `BigUint` has room for every format.

use std::ops::{BitOr, Shl, Shr};

use num_bigint::BigUint;
use num_integer::Integer;

use super::ApInt;

pub(super) trait Magnitude:
    Integer + Clone + From<u64> + BitOr<Output = Self> + Shl<u64, Output = Self> + Shr<u64, Output = Self>
{
    /// The number of bits up to the highest set one.
    fn len(&self) -> u64;
    /// The number of zeros below the lowest set bit of a non-zero value.
    fn low_zeros(&self) -> u64;
    fn has_bit(&self, index: u64) -> bool;
    fn low_word(&self) -> u64;
    fn from_bits(bits: &ApInt) -> Self;
    fn into_bits(self, width: u32) -> ApInt;

    fn power_of_two(exponent: u64) -> Self {
        Self::one() << exponent
    }

    /// The value whose low `count` bits are set.
    fn ones(count: u64) -> Self {
        Self::power_of_two(count) - Self::one()
    }

    /// The bits from `index` up, and those below.
    fn split(self, index: u64) -> (Self, Self) {
        if index >= self.len() {
            return (Self::zero(), self);
        }
        let high = self.clone() >> index;
        (high.clone(), self - (high << index))
    }
}

impl Magnitude for u128 {
    fn len(&self) -> u64 {
        (128 - self.leading_zeros()).into()
    }

    fn low_zeros(&self) -> u64 {
        self.trailing_zeros().into()
    }

    fn has_bit(&self, index: u64) -> bool {
        index < 128 && self >> index & 1 == 1
    }

    fn low_word(&self) -> u64 {
        *self as u64
    }

    fn from_bits(bits: &ApInt) -> Self {
        bits.low_u128()
    }

    fn into_bits(self, width: u32) -> ApInt {
        ApInt::from_u128(width, self)
    }
}

impl Magnitude for BigUint {
    fn len(&self) -> u64 {
        self.bits()
    }

    fn low_zeros(&self) -> u64 {
        self.trailing_zeros().unwrap_or(0)
    }

    fn has_bit(&self, index: u64) -> bool {
        self.bit(index)
    }

    fn low_word(&self) -> u64 {
        self.iter_u64_digits().next().unwrap_or(0)
    }

    fn from_bits(bits: &ApInt) -> Self {
        bits.to_bigint(false).into_parts().1
    }

    fn into_bits(self, width: u32) -> ApInt {
        ApInt::from_bigint(width, &self.into())
    }
}
