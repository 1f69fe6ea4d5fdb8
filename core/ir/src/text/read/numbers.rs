//! Reads integer and float literals, exactly.

use std::borrow::Cow;

use crate::limits::{self, MAX_LITERAL_LENGTH};
use crate::number::{ApFloat, ApInt, FloatFormat};
use crate::text::{Parser, Position, Punct, TokenKind};
use crate::{
    Attribute, FloatAttr, FloatKind, FloatType, IndexType, IntegerAttr, IntegerLikeType, IntegerType, Result,
    Signedness, Type,
};

/// A number whose type is not known yet.
#[derive(Clone, Copy)]
pub(super) struct Literal<'s> {
    pub position: Position,
    pub negative: bool,
    pub is_float: bool,
    digits: &'s str,
}

/// What decides the range of an integer type's literals.
#[derive(Clone, Copy)]
pub(super) struct IntegerRange {
    pub width: u32,
    /// Whether the top bit is left to negative values.
    signed: bool,
}

impl IntegerRange {
    #[inline]
    pub fn of(ty: IntegerLikeType<'_>) -> Self {
        Self { width: ty.width(), signed: ty.signedness() == Signedness::Signed || ty.isa::<IndexType>() }
    }
}

/// The value of an integer token, if it fits.
#[inline]
pub(super) fn small_integer(digits: &str) -> Option<u64> {
    match digits.strip_prefix("0x") {
        Some(hex) => u64::from_str_radix(hex, 16).ok(),
        None => digits.parse().ok(),
    }
}

impl Literal<'_> {
    /// The bits of an integer literal, if it is in `range`.
    #[inline]
    pub fn to_integer(self, range: IntegerRange) -> Option<ApInt> {
        let magnitude = match small_integer(self.digits) {
            Some(value) if 64 - value.leading_zeros() > range.width => return None,
            Some(value) => ApInt::from_u64(range.width, value),
            None => ApInt::parse(range.width, self.digits)?,
        };
        if self.negative {
            Some(magnitude.neg()).filter(|value| value.is_negative() || value.is_zero())
        } else {
            Some(magnitude).filter(|value| !(range.signed && value.is_negative()))
        }
    }
}

impl<'s, 'c> Parser<'s, 'c> {
    /// Whether an integer is next.
    pub fn at_integer(&self) -> bool {
        self.peek() == TokenKind::Integer || self.at(Punct::Minus)
    }

    /// Reads an integer, which may have a minus sign and must fit `T`.
    pub fn integer<T: TryFrom<i128>>(&mut self) -> Result<T> {
        let position = self.position();
        let value = self.wide_integer()?;
        value
            .and_then(|value| T::try_from(value).ok())
            .ok_or_else(|| self.error_at(position, "integer value too large"))
    }

    fn wide_integer(&mut self) -> Result<Option<i128>> {
        let sign = if self.eat(Punct::Minus) { -1 } else { 1 };
        let digits = self.take(TokenKind::Integer).ok_or_else(|| self.expected("integer value"))?;
        Ok(small_integer(digits).map(|magnitude| sign * i128::from(magnitude)))
    }

    /// Reads a float: in decimal, or its bits in hexadecimal.
    pub fn float(&mut self, format: FloatFormat) -> Result<ApFloat> {
        let literal = self.literal()?;
        self.float_value(literal, format)
    }

    #[inline]
    pub(super) fn literal(&mut self) -> Result<Literal<'s>> {
        let position = self.position();
        let negative = self.eat(Punct::Minus);
        let (is_float, digits) = (self.peek() == TokenKind::Float, self.token_text());
        if !is_float && self.peek() != TokenKind::Integer {
            return Err(self.expected("integer or floating point literal"));
        }
        if digits.len() > MAX_LITERAL_LENGTH {
            return Err(self.locate(position, limits::exceeded("the length of a number", MAX_LITERAL_LENGTH)));
        }
        self.advance();
        Ok(Literal { position, negative, is_float, digits })
    }

    #[inline]
    pub(super) fn float_value(&self, literal: Literal<'_>, format: FloatFormat) -> Result<ApFloat> {
        let Literal { position, negative, digits, .. } = literal;
        if !literal.is_float {
            return self.float_from_bits(literal, format);
        }
        // The standard library rounds correctly too, and is faster.
        let sign = u64::from(negative);
        let bits = match format.width() {
            32 if format == FloatFormat::F32 => {
                digits.parse().ok().map(|it: f32| u64::from(it.to_bits()) | (sign << 31))
            }
            64 if format == FloatFormat::F64 => digits.parse().ok().map(|it: f64| it.to_bits() | (sign << 63)),
            _ => None,
        };
        if let Some(bits) = bits {
            return Ok(ApFloat::from_bits(format, ApInt::from_u64(format.width(), bits)));
        }
        let start = position.0;
        let text = match self.text.get(start..start + usize::from(negative) + digits.len()) {
            Some(adjacent) if adjacent.ends_with(digits) => Cow::Borrowed(adjacent),
            _ => Cow::Owned(format!("-{digits}")),
        };
        self.made(position, ApFloat::parse(format, &text))
    }

    fn float_from_bits(&self, literal: Literal<'_>, format: FloatFormat) -> Result<ApFloat> {
        let fault = if !literal.digits.starts_with("0x") {
            "unexpected decimal integer literal for a floating point value; add a trailing dot to make it a float"
        } else if literal.negative {
            "hexadecimal float literal should not have a leading minus"
        } else if let Some(bits) = ApInt::parse(format.width(), literal.digits) {
            return Ok(ApFloat::from_bits(format, bits));
        } else {
            "hexadecimal float constant out of range for type"
        };
        Err(self.error_at(literal.position, fault))
    }

    /// Reads an integer or a float attribute. It has type `ty`, or else says its type.
    pub(super) fn number_attribute(&mut self, ty: Option<Type<'c>>) -> Result<Attribute<'c>> {
        let literal = self.literal()?;
        let position = literal.position;
        let ty = match ty {
            Some(ty) => ty,
            None if self.eat(Punct::Colon) => self.ty()?,
            None if literal.is_float => FloatType::new(self.context(), FloatKind::F64).into(),
            None => IntegerType::i64(self.context()).into(),
        };
        if literal.is_float || ty.isa::<FloatType>() {
            let float: FloatType = self.made(position, FloatAttr::check_type(ty))?;
            return self.made(position, FloatAttr::new(ty, &self.float_value(literal, float.format())?));
        }
        let fault = match ty.dyn_cast::<IntegerLikeType>() {
            None => "integer literal not valid for specified type",
            Some(integer) if literal.negative && integer.signedness() == Signedness::Unsigned => {
                "negative integer literal not valid for unsigned integer type"
            }
            Some(integer) => match literal.to_integer(IntegerRange::of(integer)) {
                Some(bits) => return self.made(position, IntegerAttr::from_bits(ty, &bits)),
                None => "integer constant out of range for attribute",
            },
        };
        Err(self.error_at(position, format!("{fault}: '{ty}'")))
    }
}
