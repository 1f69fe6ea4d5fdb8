//! Attributes that hold one value: unit, integer, float, string and type.

use std::borrow::Cow;

use num_bigint::{BigInt, Sign};

use crate::cast::field;
use crate::number::{ApFloat, ApInt};
use crate::{
    Attribute, AttributeData, Context, Error, ErrorKind, FloatType, IndexType, IntegerLikeType, IntegerType, Result,
    Signedness, Type, TypeId,
};

crate::view! {
    /// `unit`: present or absent, with no value.
    pub struct UnitAttr(Attribute): Attribute if |it| it.type_id() == TypeId::UNIT_ATTR;

    /// `42 : i32`, of any integer-like type.
    pub struct IntegerAttr(Attribute): Attribute if |it| it.type_id() == TypeId::INTEGER_ATTR;

    /// `true` or `false`: an integer attribute of type `i1`.
    pub struct BoolAttr(IntegerAttr): Attribute if |it| it.ty().is_signless_integer(1);

    /// `1.5 : f32`, of any float-like type.
    pub struct FloatAttr(Attribute): Attribute if |it| it.type_id() == TypeId::FLOAT_ATTR;

    /// `"text"`. It holds any bytes.
    pub struct StringAttr(Attribute): Attribute if |it| it.type_id() == TypeId::STRING_ATTR;

    /// A type, as an attribute.
    pub struct TypeAttr(Attribute): Attribute if |it| it.type_id() == TypeId::TYPE_ATTR;
}

impl<'c> UnitAttr<'c> {
    /// `unit`.
    pub fn new(context: &'c Context) -> Self {
        Self(Attribute::intern_valid(context, AttributeData::Unit))
    }
}

fn integer_like(ty: Type<'_>) -> Result<IntegerLikeType<'_>> {
    ty.dyn_cast().ok_or_else(|| Error::invalid(format!("an integer attribute needs an integer-like type, not '{ty}'")))
}

/// Whether a value fits, given the bits of its magnitude (of `-1 - value`, if it is negative).
fn fits(ty: IntegerLikeType<'_>, negative: bool, bits: u64) -> bool {
    let width = u64::from(ty.width());
    match (ty.signedness(), negative) {
        (Signedness::Unsigned, true) => false,
        (_, true) => bits < width,
        (Signedness::Signed, false) => bits < width || bits == 0,
        (_, false) => bits <= width,
    }
}

#[cold]
fn out_of_range(value: impl std::fmt::Display, ty: Type<'_>) -> Error {
    Error::new(ErrorKind::Overflow, format!("integer {value} is out of range for '{ty}'"))
}

impl<'c> IntegerAttr<'c> {
    /// `value` as a `ty`. It must fit; a signless type takes both the signed and the unsigned range.
    #[inline]
    pub fn new(ty: Type<'c>, value: i64) -> Result<Self> {
        let integer = integer_like(ty)?;
        let magnitude = if value < 0 { !value } else { value };
        if !fits(integer, value < 0, u64::from(64 - magnitude.leading_zeros())) {
            return Err(out_of_range(value, ty));
        }
        Self::from_bits(ty, &ApInt::from_i64(integer.width(), value))
    }

    /// As [`IntegerAttr::new`], for a value of any size.
    #[doc(hidden)]
    pub fn from_bigint(ty: Type<'c>, value: &BigInt) -> Result<Self> {
        let integer = integer_like(ty)?;
        let negative = value.sign() == Sign::Minus;
        let bits = if negative { (!value).bits() } else { value.bits() };
        if !fits(integer, negative, bits) {
            return Err(match bits {
                0..=256 => out_of_range(value, ty),
                _ => out_of_range(format_args!("of {bits} bits"), ty),
            });
        }
        Self::from_bits(ty, &ApInt::from_bigint(integer.width(), value))
    }

    /// The attribute with exactly these bits, which must have the width of `ty`.
    #[inline]
    pub fn from_bits(ty: Type<'c>, bits: &ApInt) -> Result<Self> {
        if bits.width() != integer_like(ty)?.width() {
            return Err(Error::invalid(format!("a value of {} bits is not a '{ty}'", bits.width())));
        }
        Attribute::intern(ty.context(), AttributeData::Integer { ty, words: bits.words() }).map(Self)
    }

    /// `value : i64`.
    pub fn i64(context: &'c Context, value: i64) -> Self {
        Self::of_64_bits(IntegerType::i64(context).into(), value)
    }

    /// `value : index`.
    pub fn index(context: &'c Context, value: i64) -> Self {
        Self::of_64_bits(IndexType::new(context).into(), value)
    }

    fn of_64_bits(ty: Type<'c>, value: i64) -> Self {
        let words = &[value as u64];
        Self(Attribute::intern_valid(ty.context(), AttributeData::Integer { ty, words }))
    }

    /// Its type.
    #[inline]
    pub fn ty(self) -> IntegerLikeType<'c> {
        let ty = field!(self, AttributeData::Integer { ty, .. } => ty);
        ty.dyn_cast().expect("the type was checked when the attribute was made")
    }

    /// Its bits.
    #[inline]
    pub fn value(self) -> ApInt {
        ApInt::from_words(self.ty().width(), field!(self, AttributeData::Integer { words, .. } => words))
    }

    /// Its value, if that fits. Only an unsigned type is read as unsigned, so `true` is -1.
    #[inline]
    pub fn to_i64(self) -> Option<i64> {
        match self.ty().signedness() {
            Signedness::Unsigned => self.value().to_u64()?.try_into().ok(),
            _ => self.value().to_i64(),
        }
    }

    /// Its value, read as [`IntegerAttr::to_i64`] reads it.
    #[doc(hidden)]
    pub fn to_bigint(self) -> BigInt {
        self.value().to_bigint(self.ty().signedness() != Signedness::Unsigned)
    }
}

impl<'c> BoolAttr<'c> {
    /// `true` or `false`.
    pub fn new(context: &'c Context, value: bool) -> Self {
        let (ty, bits) = (IntegerType::i1(context).into(), ApInt::from_u64(1, value.into()));
        let data = AttributeData::Integer { ty, words: bits.words() };
        Self(IntegerAttr(Attribute::intern_valid(context, data)))
    }

    /// Its value.
    pub fn value(self) -> bool {
        !self.0.value().is_zero()
    }
}

impl<'c> FloatAttr<'c> {
    /// The one place that decides which types a float attribute may have.
    pub(crate) fn check_type(ty: Type<'c>) -> Result<FloatType<'c>> {
        ty.dyn_cast().ok_or_else(|| Error::invalid(format!("a float attribute needs a float-like type, not '{ty}'")))
    }

    /// The attribute with `value`, which must be in the format that `ty` states.
    pub fn new(ty: Type<'c>, value: &ApFloat) -> Result<Self> {
        if value.format() != Self::check_type(ty)?.format() {
            return Err(Error::invalid(format!("the value is not in the float format of '{ty}'")));
        }
        let words = value.bits().words();
        Attribute::intern(ty.context(), AttributeData::Float { ty, words }).map(Self)
    }

    /// The value of `ty` that is nearest to `value`.
    pub fn from_f64(ty: Type<'c>, value: f64) -> Result<Self> {
        Self::new(ty, &ApFloat::from_f64(Self::check_type(ty)?.format(), value)?)
    }

    /// Its type.
    pub fn ty(self) -> FloatType<'c> {
        let ty = field!(self, AttributeData::Float { ty, .. } => ty);
        ty.dyn_cast().expect("the type was checked when the attribute was made")
    }

    /// Its exact value.
    pub fn value(self) -> ApFloat {
        let format = self.ty().format();
        let words = field!(self, AttributeData::Float { words, .. } => words);
        ApFloat::from_bits(format, ApInt::from_words(format.width(), words))
    }
}

impl<'c> StringAttr<'c> {
    /// A string with no type.
    #[inline]
    pub fn new(context: &'c Context, text: impl AsRef<[u8]>) -> Self {
        Self(Attribute::intern_valid(context, AttributeData::String { bytes: text.as_ref(), ty: None }))
    }

    /// The same for a text that may be too large for memory.
    #[inline]
    pub fn try_new(context: &'c Context, text: impl AsRef<[u8]>) -> Result<Self> {
        Attribute::intern(context, AttributeData::String { bytes: text.as_ref(), ty: None }).map(Self)
    }

    /// `"text" : ty`. A `none` type counts as no type.
    pub fn with_type(text: impl AsRef<[u8]>, ty: Type<'c>) -> Result<Self> {
        let kept = Some(ty).filter(|ty| ty.type_id() != TypeId::NONE_TYPE);
        let data = AttributeData::String { bytes: text.as_ref(), ty: kept };
        Attribute::intern(ty.context(), data).map(Self)
    }

    /// Its bytes.
    #[inline]
    pub fn bytes(self) -> &'c [u8] {
        field!(self, AttributeData::String { bytes, .. } => bytes)
    }

    /// Its text, or an error if it is not UTF-8.
    pub fn to_str(self) -> Result<&'c str> {
        std::str::from_utf8(self.bytes())
            .map_err(|error| Error::invalid(format!("the string {self} is not UTF-8: {error}")))
    }

    /// Its text, for messages.
    pub fn to_string_lossy(self) -> Cow<'c, str> {
        String::from_utf8_lossy(self.bytes())
    }
}

impl<'c> TypeAttr<'c> {
    /// `ty`, as an attribute.
    pub fn new(ty: Type<'c>) -> Result<Self> {
        Attribute::intern(ty.context(), AttributeData::Type(ty)).map(Self)
    }

    /// The type that it holds.
    pub fn value(self) -> Type<'c> {
        field!(self, AttributeData::Type(ty) => ty)
    }
}
