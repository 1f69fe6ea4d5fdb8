//! What compiled functions take and give.

use std::fmt;

use half::{bf16, f16};

use crate::Array;

/// The type of a number, or of an array's elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Element {
    Bool,
    I8,
    I16,
    I32,
    I64,
    U8,
    U16,
    U32,
    U64,
    F16,
    BF16,
    F32,
    F64,
    ComplexF32,
    ComplexF64,
}

/// In the order of the cases: each with its name and its size.
const ELEMENTS: [(Element, &str, usize); 15] = [
    (Element::Bool, "i1", 1),
    (Element::I8, "i8", 1),
    (Element::I16, "i16", 2),
    (Element::I32, "i32", 4),
    (Element::I64, "i64", 8),
    (Element::U8, "ui8", 1),
    (Element::U16, "ui16", 2),
    (Element::U32, "ui32", 4),
    (Element::U64, "ui64", 8),
    (Element::F16, "f16", 2),
    (Element::BF16, "bf16", 2),
    (Element::F32, "f32", 4),
    (Element::F64, "f64", 8),
    (Element::ComplexF32, "complex<f32>", 8),
    (Element::ComplexF64, "complex<f64>", 16),
];

impl Element {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        ELEMENTS.iter().map(|row| row.0)
    }

    /// The builtin type, as text.
    pub fn name(self) -> &'static str {
        ELEMENTS[self as usize].1
    }

    /// In bytes.
    pub fn size(self) -> usize {
        ELEMENTS[self as usize].2
    }

    pub(crate) fn alignment(self) -> usize {
        if self.is_complex() { self.size() / 2 } else { self.size() }
    }

    pub(crate) fn is_complex(self) -> bool {
        matches!(self, Self::ComplexF32 | Self::ComplexF64)
    }

    pub(crate) fn is_signed(self) -> bool {
        matches!(self, Self::I8 | Self::I16 | Self::I32 | Self::I64)
    }

    pub(crate) fn is_unsigned(self) -> bool {
        matches!(self, Self::U8 | Self::U16 | Self::U32 | Self::U64)
    }

    /// The number whose little-endian bytes are `bits`, of which only [`Self::size`] count.
    pub(crate) fn decode(self, bits: u128) -> Value<'static> {
        let (unused, single) = (128 - 8 * self.size(), |bits: u128| f64::from(f32::from_bits(bits as u32)));
        match self {
            Self::Bool => Value::Bool(bits & 1 == 1),
            Self::F16 => Value::Float(f16::from_bits(bits as u16).to_f64()),
            Self::BF16 => Value::Float(bf16::from_bits(bits as u16).to_f64()),
            Self::F32 => Value::Float(single(bits)),
            Self::F64 => Value::Float(f64::from_bits(bits as u64)),
            Self::ComplexF32 => Value::Complex(single(bits), single(bits >> 32)),
            Self::ComplexF64 => Value::Complex(f64::from_bits(bits as u64), f64::from_bits((bits >> 64) as u64)),
            _ if self.is_signed() => Value::Integer((bits as i128) << unused >> unused),
            _ => Value::Integer((bits << unused >> unused) as i128),
        }
    }

    /// The bits of a float or a complex number, rounded to this type.
    pub(crate) fn encode(self, real: f64, imaginary: f64) -> Option<u128> {
        let single = |number: f64| u128::from((number as f32).to_bits());
        Some(match self {
            Self::F16 => f16::from_f32(round_to_odd(real)).to_bits().into(),
            Self::BF16 => bf16::from_f32(round_to_odd(real)).to_bits().into(),
            Self::F32 => single(real),
            Self::F64 => real.to_bits().into(),
            Self::ComplexF32 => single(real) | single(imaginary) << 32,
            Self::ComplexF64 => u128::from(real.to_bits()) | u128::from(imaginary.to_bits()) << 64,
            _ => return None,
        })
    }
}

/// The `f32` from which a narrower float is rounded as it would be from `number` itself.
fn round_to_odd(number: f64) -> f32 {
    let nearest = number as f32;
    if f64::from(nearest) == number || number.is_nan() {
        return nearest;
    }
    f32::from_bits((nearest.to_bits() - u32::from(f64::from(nearest).abs() > number.abs())) | 1)
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A Rust type that an array's elements can have.
pub trait Number: Copy + sealed::Sealed {
    /// What it is to compiled code.
    const ELEMENT: Element;
}

mod sealed {
    /// Only for types of which every bit pattern is a value.
    pub trait Sealed {}
}

macro_rules! numbers {
    ($($ty:ty = $element:ident),*) => {$(
        impl sealed::Sealed for $ty {}

        impl Number for $ty {
            const ELEMENT: Element = Element::$element;
        }
    )*};
}

numbers!(i8 = I8, i16 = I16, i32 = I32, i64 = I64, u8 = U8, u16 = U16, u32 = U32, u64 = U64, f32 = F32, f64 = F64);

/// An argument or a result. A number may be given for any type that holds it, or that rounds it if it is a float.
#[derive(Debug)]
pub enum Value<'a> {
    /// An `i1`.
    Bool(bool),
    /// An integer, an index, or the address in an `!llvm.ptr`. A signless result is read as signed.
    Integer(i128),
    /// A float.
    Float(f64),
    /// The real part and the imaginary one.
    Complex(f64, f64),
    /// A memref or a tensor.
    Array(Array<'a>),
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(truth) => write!(f, "the truth value {truth}"),
            Self::Integer(number) => write!(f, "the integer {number}"),
            Self::Float(number) => write!(f, "the float {number:?}"),
            Self::Complex(..) => f.write_str("a complex number"),
            Self::Array(array) => write!(f, "an array of {} with shape {:?}", array.element(), array.shape()),
        }
    }
}
