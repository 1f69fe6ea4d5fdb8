//! Arithmetic on fixed-width integers.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_integer::Integer;
use smallvec::SmallVec;

use super::ApInt;

/// A binary operation on unbounded integers.
#[derive(Clone, Copy)]
enum Op {
    Add,
    Sub,
    Mul,
    Div,
    DivFloor,
    DivCeil,
    Rem,
}

impl Op {
    fn apply<T: Integer>(self, a: T, b: T) -> T {
        match self {
            Op::Add => a + b,
            Op::Sub => a - b,
            Op::Mul => a * b,
            Op::Div => a / b,
            Op::DivFloor => Integer::div_floor(&a, &b),
            Op::DivCeil => Integer::div_ceil(&a, &b),
            Op::Rem => a % b,
        }
    }
}

impl ApInt {
    /// The signed or unsigned value, if it has at most 64 bits with its sign.
    fn small(&self, signed: bool) -> Option<i128> {
        match self.to_i64()? {
            value if signed || value >= 0 => Some(value.into()),
            _ => (self.width() < 64).then(|| self.unsigned_word(0).into()),
        }
    }

    /// The wrapped result of `op`, and whether wrapping changed it.
    fn compute(&self, op: Op, rhs: &Self, signed: bool) -> (Self, bool) {
        let width = self.width();
        let rhs = rhs.resize_signed(width);
        if let (Some(a), Some(b)) = (self.small(signed), rhs.small(signed)) {
            let exact = op.apply(a, b);
            let bits = match signed {
                true if exact == 0 => 0,
                true => 129 - (exact ^ exact >> 127).leading_zeros(),
                false if exact < 0 => u32::MAX,
                false => 128 - exact.leading_zeros(),
            };
            let words = [exact as u64, (exact >> 64) as u64];
            return (Self::from_words(width, &words), bits > width);
        }
        let exact: BigInt = op.apply(self.to_bigint(signed), rhs.to_bigint(signed));
        let wrapped = Self::from_bigint(width, &exact);
        let overflow = wrapped.to_bigint(signed) != exact;
        (wrapped, overflow)
    }

    fn divide(&self, op: Op, rhs: &Self, signed: bool) -> Option<Self> {
        if rhs.resize_signed(self.width()).is_zero() {
            return None;
        }
        let (result, overflow) = self.compute(op, rhs, signed);
        (!overflow).then_some(result)
    }

    /// The wrapping sum.
    pub fn add(&self, rhs: &Self) -> Self {
        self.compute(Op::Add, rhs, true).0
    }

    /// The wrapping difference.
    pub fn sub(&self, rhs: &Self) -> Self {
        self.compute(Op::Sub, rhs, true).0
    }

    /// The wrapping product.
    pub fn mul(&self, rhs: &Self) -> Self {
        self.compute(Op::Mul, rhs, true).0
    }

    /// The wrapping sum, and whether it overflowed as a signed or unsigned number.
    pub fn overflowing_add(&self, rhs: &Self, signed: bool) -> (Self, bool) {
        self.compute(Op::Add, rhs, signed)
    }

    /// The wrapping difference, and whether it overflowed as a signed or unsigned number.
    pub fn overflowing_sub(&self, rhs: &Self, signed: bool) -> (Self, bool) {
        self.compute(Op::Sub, rhs, signed)
    }

    /// The wrapping product, and whether it overflowed as a signed or unsigned number.
    pub fn overflowing_mul(&self, rhs: &Self, signed: bool) -> (Self, bool) {
        self.compute(Op::Mul, rhs, signed)
    }

    /// The upper half of the double-width product.
    pub fn mul_high(&self, rhs: &Self, signed: bool) -> Self {
        let product = self.to_bigint(signed) * rhs.resize_signed(self.width()).to_bigint(signed);
        Self::from_bigint(self.width(), &(product >> self.width()))
    }

    /// The quotient, rounded towards zero. `None` on division by zero or overflow.
    pub fn div(&self, rhs: &Self, signed: bool) -> Option<Self> {
        self.divide(Op::Div, rhs, signed)
    }

    /// The quotient, rounded down. `None` on division by zero or overflow.
    pub fn floor_div(&self, rhs: &Self, signed: bool) -> Option<Self> {
        self.divide(Op::DivFloor, rhs, signed)
    }

    /// The quotient, rounded up. `None` on division by zero or overflow.
    pub fn ceil_div(&self, rhs: &Self, signed: bool) -> Option<Self> {
        self.divide(Op::DivCeil, rhs, signed)
    }

    /// The remainder, with the sign of `self`. `None` on division by zero.
    pub fn rem(&self, rhs: &Self, signed: bool) -> Option<Self> {
        self.divide(Op::Rem, rhs, signed)
    }

    /// The wrapping power, reading `exponent` as unsigned.
    pub fn pow(&self, exponent: &Self) -> Self {
        let mut result = Self::from_i64(self.width(), 1);
        let mut square = self.clone();
        let bits = exponent.active_bits();
        for index in 0..bits {
            if square.is_zero() {
                return square;
            }
            if square.is_one() {
                break;
            }
            if exponent.bit(index) {
                result = result.mul(&square);
            }
            if index + 1 < bits {
                square = square.mul(&square);
            }
        }
        result
    }

    /// The wrapping negation.
    pub fn neg(&self) -> Self {
        Self::zero(self.width()).sub(self)
    }

    /// The wrapping absolute value.
    pub fn abs(&self) -> Self {
        if self.is_negative() { self.neg() } else { self.clone() }
    }

    fn bitwise(&self, rhs: &Self, op: fn(u64, u64) -> u64) -> Self {
        let words: SmallVec<[u64; 2]> = (0..self.words().len().max(rhs.words().len()))
            .map(|index| op(self.signed_word(index), rhs.signed_word(index)))
            .collect();
        Self::from_words(self.width(), &words)
    }

    /// The complement of each bit.
    pub fn not(&self) -> Self {
        self.bitwise(self, |a, _| !a)
    }

    /// The bits set in both.
    pub fn and(&self, rhs: &Self) -> Self {
        self.bitwise(rhs, |a, b| a & b)
    }

    /// The bits set in either.
    pub fn or(&self, rhs: &Self) -> Self {
        self.bitwise(rhs, |a, b| a | b)
    }

    /// The bits set in exactly one.
    pub fn xor(&self, rhs: &Self) -> Self {
        self.bitwise(rhs, |a, b| a ^ b)
    }

    /// Shifts left. `None` unless `amount` is less than the width.
    pub fn shl(&self, amount: u32) -> Option<Self> {
        (amount < self.width()).then(|| match self.width() {
            width @ ..=64 => Self::from_u64(width, self.signed_word(0) << amount),
            width => Self::from_bigint(width, &(self.to_bigint(true) << amount)),
        })
    }

    /// Shifts right, arithmetically if `signed`. `None` unless `amount` is less than the width.
    pub fn shr(&self, amount: u32, signed: bool) -> Option<Self> {
        (amount < self.width()).then(|| match self.width() {
            width @ ..=64 if signed => Self::from_i64(width, self.signed_word(0) as i64 >> amount),
            width @ ..=64 => Self::from_u64(width, self.unsigned_word(0) >> amount),
            width => Self::from_bigint(width, &(self.to_bigint(signed) >> amount)),
        })
    }

    /// Compares as signed or unsigned numbers.
    pub fn compare(&self, rhs: &Self, signed: bool) -> Ordering {
        let rhs = rhs.resize_signed(self.width());
        match self.is_negative().cmp(&rhs.is_negative()) {
            Ordering::Equal => {
                let indices = (0..self.words().len().max(rhs.words().len())).rev();
                let words = indices.clone().map(|index| self.signed_word(index));
                words.cmp(indices.map(|index| rhs.signed_word(index)))
            }
            by_top_bit if signed => by_top_bit.reverse(),
            by_top_bit => by_top_bit,
        }
    }
}
