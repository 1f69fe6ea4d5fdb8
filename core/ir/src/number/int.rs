//! Fixed-width integers: storage, conversions and text.

use std::fmt;

use num_bigint::{BigInt, BigUint, Sign};
use smallvec::{SmallVec, smallvec};

/// A two's-complement integer of a fixed width.
///
/// It has no signedness: each operation says how it reads the bits. Only the words that the
/// signed value needs are stored, so a small value of a huge width is small. An operation on two
/// integers has the width of the first, to which the second is wrapped.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ApInt {
    width: u32,
    words: SmallVec<[u64; 2]>,
}

/// The word that continues `word` upwards.
fn sign_fill(word: u64) -> u64 {
    ((word as i64) >> 63) as u64
}

/// Sign-extends the low `bits` (at most 64) of `word`.
fn sign_extend(word: u64, bits: u32) -> u64 {
    match bits {
        0 => 0,
        _ => ((word << (64 - bits)) as i64 >> (64 - bits)) as u64,
    }
}

impl ApInt {
    /// The widest integer type. Wider requests are narrowed to it.
    pub const MAX_WIDTH: u32 = crate::limits::MAX_INTEGER_WIDTH;

    /// Wraps little-endian `words`, whose last is sign-extended, to `width` bits.
    #[inline]
    pub fn from_words(width: u32, words: &[u64]) -> Self {
        if width <= 64 || words.is_empty() {
            return Self::from_i64(width, words.first().map_or(0, |&word| word as i64));
        }
        Self::wrap(width, SmallVec::from_slice(words))
    }

    fn wrap(width: u32, mut words: SmallVec<[u64; 2]>) -> Self {
        let width = width.min(Self::MAX_WIDTH);
        let count = width.div_ceil(64).max(1) as usize;
        if words.len() >= count {
            words.truncate(count);
            words[count - 1] = sign_extend(words[count - 1], width - 64 * (count as u32 - 1));
        }
        while matches!(words[..], [.., below, top] if top == sign_fill(below)) {
            words.pop();
        }
        if words.is_empty() {
            words.push(0);
        }
        Self { width, words }
    }

    /// Wraps `value` to `width` bits.
    #[inline]
    pub fn from_i64(width: u32, value: i64) -> Self {
        Self {
            width: width.min(Self::MAX_WIDTH),
            words: SmallVec::from_buf_and_len([sign_extend(value as u64, width.min(64)), 0], 1),
        }
    }

    /// Wraps `value` to `width` bits.
    #[inline]
    pub fn from_u64(width: u32, value: u64) -> Self {
        match width {
            ..=64 => Self::from_i64(width, value as i64),
            _ => Self::wrap(width, smallvec![value, 0]),
        }
    }

    /// Wraps `value` to `width` bits.
    #[inline]
    pub fn from_u128(width: u32, value: u128) -> Self {
        let words = [value as u64, (value >> 64) as u64, 0];
        Self::from_words(width, &words[..if width <= 128 { 2 } else { 3 }])
    }

    /// The one-bit integer for `value`.
    pub fn from_bool(value: bool) -> Self {
        Self::from_i64(1, i64::from(value))
    }

    /// Wraps `value` to `width` bits.
    #[doc(hidden)]
    pub fn from_bigint(width: u32, value: &BigInt) -> Self {
        let mut words: SmallVec<[u64; 2]> = value.iter_u64_digits().collect();
        words.push(0);
        if value.sign() == Sign::Minus {
            let mut carry = true;
            for word in &mut words {
                (*word, carry) = (!*word).overflowing_add(u64::from(carry));
            }
        }
        Self::wrap(width, words)
    }

    /// Reads little-endian `bytes`; missing ones are zero, and bits past `width` are dropped.
    #[inline]
    pub fn from_le_bytes(width: u32, bytes: &[u8]) -> Self {
        let word = |chunk: &[u8]| chunk.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
        if width <= 64 {
            return Self::from_u64(width, word(&bytes[..bytes.len().min(8)]));
        }
        let words = bytes.chunks(8).map(word).chain([0]);
        Self::wrap(width, words.take(width.div_ceil(64) as usize).collect())
    }

    /// Fills `out`, normally `width.div_ceil(8)` bytes, little-endian. Bits past the width are zero.
    #[inline]
    pub fn write_le_bytes(&self, out: &mut [u8]) {
        for (index, chunk) in out.chunks_mut(8).enumerate() {
            chunk.copy_from_slice(&self.unsigned_word(index).to_le_bytes()[..chunk.len()]);
        }
    }

    /// Zero.
    pub fn zero(width: u32) -> Self {
        Self::from_i64(width, 0)
    }

    /// The integer with every bit set: -1, or the largest unsigned value.
    pub fn all_ones(width: u32) -> Self {
        Self::from_i64(width, -1)
    }

    /// The smallest signed value.
    pub fn signed_min(width: u32) -> Self {
        let ones = Self::all_ones(width);
        ones.shl(width.saturating_sub(1)).unwrap_or(ones)
    }

    /// The largest signed value.
    pub fn signed_max(width: u32) -> Self {
        Self::signed_min(width).not()
    }

    /// The number of bits.
    #[inline]
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The fewest little-endian words that hold the signed value; at least one.
    #[inline]
    #[doc(hidden)]
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// Word `index` of the signed value.
    #[inline]
    pub(super) fn signed_word(&self, index: usize) -> u64 {
        let fill = if self.is_negative() { u64::MAX } else { 0 };
        self.words.get(index).copied().unwrap_or(fill)
    }

    /// Word `index` of the unsigned value: bits past the width are zero.
    #[inline]
    pub fn unsigned_word(&self, index: usize) -> u64 {
        match (self.width as usize).saturating_sub(index.saturating_mul(64)) {
            64.. => self.signed_word(index),
            bits => self.signed_word(index) & ((1 << bits) - 1),
        }
    }

    /// The signed value, if it fits.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        match self.words[..] {
            [word] => Some(word as i64),
            _ => None,
        }
    }

    /// The unsigned value, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        (self.width <= 64 || self.active_bits() <= 64).then(|| self.unsigned_word(0))
    }

    /// The low 128 bits of the unsigned value.
    #[inline]
    pub(super) fn low_u128(&self) -> u128 {
        u128::from(self.unsigned_word(0)) | u128::from(self.unsigned_word(1)) << 64
    }

    /// The signed or unsigned value.
    #[doc(hidden)]
    pub fn to_bigint(&self, signed: bool) -> BigInt {
        let bytes: Vec<u8> = self.words.iter().flat_map(|w| w.to_le_bytes()).collect();
        let value = BigInt::from_signed_bytes_le(&bytes);
        if !signed && self.is_negative() { value + (BigInt::from(1) << self.width) } else { value }
    }

    /// Whether no bit is set.
    #[inline]
    pub fn is_zero(&self) -> bool {
        self.to_i64() == Some(0)
    }

    /// Whether only the lowest bit is set.
    pub fn is_one(&self) -> bool {
        self.to_u64() == Some(1)
    }

    /// Whether every bit is set.
    pub fn is_all_ones(&self) -> bool {
        self.width == 0 || self.to_i64() == Some(-1)
    }

    /// Whether the top bit is set.
    #[inline]
    pub fn is_negative(&self) -> bool {
        self.words.last().is_some_and(|&word| (word as i64) < 0)
    }

    /// Whether this is the smallest signed value.
    pub fn is_signed_min(&self) -> bool {
        self.trailing_zeros() + 1 == self.width
    }

    /// Whether this is the largest signed value.
    pub fn is_signed_max(&self) -> bool {
        self.not().is_signed_min()
    }

    /// Bit `index`; false past the width.
    pub fn bit(&self, index: u32) -> bool {
        self.unsigned_word(index as usize / 64) >> (index % 64) & 1 == 1
    }

    /// The number of bits that the signed value needs, its sign included.
    pub fn significant_bits(&self) -> u32 {
        let top = self.words[self.words.len() - 1];
        64 * self.words.len() as u32 + 1 - (top ^ sign_fill(top)).leading_zeros()
    }

    /// The number of bits that the unsigned value needs.
    pub fn active_bits(&self) -> u32 {
        if self.is_negative() { self.width } else { self.significant_bits() - 1 }
    }

    /// The number of zeros above the highest set bit.
    pub fn leading_zeros(&self) -> u32 {
        self.width - self.active_bits()
    }

    /// The number of zeros below the lowest set bit; the width for zero.
    pub fn trailing_zeros(&self) -> u32 {
        match self.words.iter().position(|&word| word != 0) {
            Some(index) => 64 * index as u32 + self.words[index].trailing_zeros(),
            None => self.width,
        }
    }

    /// The number of set bits.
    pub fn count_ones(&self) -> u32 {
        if self.is_negative() {
            self.width - self.not().count_ones()
        } else {
            self.words.iter().map(|word| word.count_ones()).sum()
        }
    }

    /// Sign-extends or truncates to `width` bits.
    pub fn resize_signed(&self, width: u32) -> Self {
        Self::from_words(width, &self.words)
    }

    /// Zero-extends or truncates to `width` bits.
    pub fn resize_unsigned(&self, width: u32) -> Self {
        if width <= self.width || !self.is_negative() {
            return self.resize_signed(width);
        }
        let words = (0..=self.width as usize / 64).map(|index| self.unsigned_word(index));
        Self::wrap(width, words.collect())
    }

    /// Reads an unsigned literal, in decimal or after `0x` in hexadecimal.
    ///
    /// Returns `None` if it is malformed or needs more than `width` bits.
    pub fn parse(width: u32, literal: &str) -> Option<Self> {
        let (digits, radix) = match literal.strip_prefix("0x") {
            Some(digits) => (digits, 16),
            None => (literal, 10),
        };
        if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix)) {
            return None;
        }
        if let Ok(value) = u64::from_str_radix(digits, radix) {
            return (64 - value.leading_zeros() <= width).then(|| Self::from_u64(width, value));
        }
        let digits = digits.trim_start_matches('0').as_bytes();
        // Every digit but the first adds more than three bits.
        if digits.len() - 1 > width as usize / 3 {
            return None;
        }
        let value = match radix {
            10 => parse_decimal(digits),
            _ => BigUint::parse_bytes(digits, radix)?,
        };
        (value.bits() <= u64::from(width)).then(|| Self::from_bigint(width, &value.into()))
    }

    /// Appends the signed or unsigned value in decimal.
    pub fn write_decimal(&self, signed: bool, out: &mut String) {
        match self.to_i64() {
            Some(value) if signed || value >= 0 => out.push_str(itoa::Buffer::new().format(value)),
            _ if self.width <= 64 => {
                out.push_str(itoa::Buffer::new().format(self.unsigned_word(0)));
            }
            _ => out.push_str(&self.to_bigint(signed).to_string()),
        }
    }

    /// Appends `0x` and the unsigned value in upper-case hexadecimal.
    pub fn write_hex(&self, out: &mut String) {
        out.push_str("0x");
        for index in (0..self.active_bits().div_ceil(4).max(1) as usize).rev() {
            let digit = self.unsigned_word(index / 16) >> (index % 16 * 4) & 15;
            out.push(char::from(b"0123456789ABCDEF"[digit as usize]));
        }
    }
}

/// Reads ASCII digits by halves, since the library's own reader is quadratic.
pub(super) fn parse_decimal(digits: &[u8]) -> BigUint {
    if digits.len() <= 4096 {
        return BigUint::parse_bytes(digits, 10).unwrap_or_default();
    }
    let (high, low) = digits.split_at(digits.len() / 2);
    let scaled = (parse_decimal(high) * BigUint::from(5u8).pow(low.len() as u32)) << low.len();
    scaled + parse_decimal(low)
}

/// Shows the signed value.
impl fmt::Display for ApInt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write_decimal(true, &mut text);
        f.write_str(&text)
    }
}

impl fmt::Debug for ApInt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} : i{}", self.width)
    }
}
