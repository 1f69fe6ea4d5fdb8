//! Writes constants. A float is written as its bits, so none is lost.

use std::collections::HashMap;

use ferrule_ir::limits::with_stack;
use ferrule_ir::number::ApInt;
use ferrule_ir::{
    ArrayAttr, Attribute, DenseArrayAttr, DenseElementsAttr, DenseResourceAttr, ErrorKind, FloatAttr, FloatKind,
    FloatType, IntegerAttr, IntegerType, Result, Signedness, SparseElementsAttr, StringAttr, SymbolRefAttr, Type,
    VectorType,
};

use super::refusal;
use super::spelling::{braced, joined, quoted, symbol, type_name};
use crate::llvm::debug_scopes::kind_name;
use crate::llvm::types::{LlvmFloat, Shape, member_types};

/// LLVM IR has no short form for an array that repeats a number other than zero.
const MAX_REPEATS: u64 = 1 << 22;

pub(super) const ZERO: &str = "zeroinitializer";

/// A constant of some type, taken apart no further than was needed.
#[derive(Clone)]
pub(super) enum Constant<'c> {
    /// `zeroinitializer`, `undef` or `poison`, which each member is too.
    Uniform(&'static str),
    Attribute(Attribute<'c>),
    /// Elements from this index on.
    Elements(DenseElementsAttr<'c>, u64),
    Members(Vec<Constant<'c>>),
    /// An address, or an expression of some.
    Text(String),
}

/// The length and the element of an array or a vector.
fn level(ty: Type<'_>) -> Option<(u64, Type<'_>)> {
    match (Shape::of(ty), ty.dyn_cast::<VectorType>()) {
        (Shape::Array { length, element }, _) => Some((length, element)),
        (_, Some(vector)) => Some((vector.shape().first().map_or(1, |&lanes| lanes as u64), vector.element_type())),
        _ => None,
    }
}

/// The number of elements in nested arrays and vectors.
fn element_count(ty: Type<'_>) -> u64 {
    std::iter::successors(level(ty), |&(_, element)| level(element)).map(|it| it.0).fold(1, u64::saturating_mul)
}

fn check_repeats(count: u64) -> Result<()> {
    let cause = format!("the number of times that an array repeats one number exceeds the limit of {MAX_REPEATS}");
    if count > MAX_REPEATS { Err(refusal(cause).with_kind(ErrorKind::Limit)) } else { Ok(()) }
}

fn mismatch(ty: Type<'_>) -> ferrule_ir::Error {
    refusal(format!("its value is not one of type '{ty}'"))
}

/// The bits of an integer as one of `width`. One that has no sign, or only one bit, is never negative.
pub(super) fn integer_bits(number: IntegerAttr<'_>, width: u32) -> ApInt {
    match (number.ty().signedness(), number.ty().width()) {
        (Signedness::Unsigned, _) | (Signedness::Signless, 1) => number.value().resize_unsigned(width),
        _ => number.value().resize_signed(width),
    }
}

impl<'c> Constant<'c> {
    pub fn new(value: Attribute<'c>, ty: Type<'c>) -> Result<Self> {
        if let Some(elements) = value.dyn_cast::<DenseElementsAttr>() {
            return match elements.is_splat() || elements.element_count() == element_count(ty) {
                false => Err(mismatch(ty)),
                true if elements.shared_bytes().iter().all(|&byte| byte == 0) => Ok(Self::Uniform(ZERO)),
                true => Ok(Self::Elements(elements, 0)),
            };
        }
        if let Some(stored) = value.dyn_cast::<DenseResourceAttr>() {
            let blob = stored.resource().blob().ok_or_else(|| refusal("its resource has no data"))?;
            return Self::new(DenseElementsAttr::from_bytes(stored.ty().into(), blob.bytes())?.into(), ty);
        }
        if let Some(sparse) = value.dyn_cast::<SparseElementsAttr>() {
            return Self::sparse(sparse, ty);
        }
        Ok(match (kind_name(value), value.dyn_cast::<SymbolRefAttr>()) {
            (Some("zero"), _) => Self::Uniform(ZERO),
            (Some("undef"), _) => Self::Uniform("undef"),
            (Some("poison"), _) => Self::Uniform("poison"),
            (_, Some(name)) if matches!(Shape::of(ty), Shape::Pointer { .. }) => Self::Text(symbol(name.root())?),
            _ => Self::Attribute(value),
        })
    }

    fn sparse(sparse: SparseElementsAttr<'c>, ty: Type<'c>) -> Result<Self> {
        let (shape, values) = (sparse.ty().ranked_shape()?, sparse.values().cast::<DenseElementsAttr>()?);
        if sparse.element_count() != element_count(ty) {
            return Err(mismatch(ty));
        }
        check_repeats(sparse.element_count())?;
        let (mut given, rank) = (HashMap::new(), shape.len() as u64);
        for item in (0..values.element_count().min(MAX_REPEATS)).rev() {
            let along = |axis| sparse.indices().integer(item * rank + axis).unwrap_or(0) as u64;
            let index = shape
                .iter()
                .zip(0..)
                .fold(0u64, |sum, (&size, axis)| sum.wrapping_mul(size as u64).wrapping_add(along(axis)));
            given.insert(index, values.element(item)?);
        }
        Ok(Self::scatter(&given, ty, 0))
    }

    fn scatter(given: &HashMap<u64, Attribute<'c>>, ty: Type<'c>, start: u64) -> Self {
        let Some((length, element)) = level(ty) else {
            return given.get(&start).map_or(Self::Uniform(ZERO), |&value| Self::Attribute(value));
        };
        let stride = element_count(element);
        with_stack(|| Self::Members((0..length).map(|at| Self::scatter(given, element, start + at * stride)).collect()))
    }

    /// The members of an array, a vector or a struct of type `ty`.
    pub fn into_members(self, ty: Type<'c>) -> Result<Vec<Self>> {
        let (length, types): (u64, Box<dyn Iterator<Item = Type<'c>>>) = match (level(ty), Shape::of(ty)) {
            (Some((length, element)), _) => (length, Box::new(std::iter::repeat(element))),
            (_, Shape::Struct { members, .. }) => (members.len() as u64, Box::new(member_types(members))),
            _ => return Err(mismatch(ty)),
        };
        let members: Vec<_> = match (self, level(ty)) {
            (Self::Members(members), _) => members,
            (Self::Uniform(word), _) => check_repeats(length).map(|()| vec![Self::Uniform(word); length as usize])?,
            (Self::Elements(all, start), Some((_, element))) => {
                check_repeats(if all.is_splat() { element_count(ty) } else { 0 })?;
                let stride = element_count(element);
                (0..length).map(|at| Self::Elements(all, start + at * stride)).collect()
            }
            (whole @ Self::Elements(..), None) => return whole.scalar()?.into_members(ty),
            (Self::Attribute(value), _) => {
                let byte = IntegerType::signless(ty.context(), 8)?.into();
                let items: Result<Vec<_>> = if let Some(text) = value.dyn_cast::<StringAttr>() {
                    text.bytes().iter().map(|&it| IntegerAttr::new(byte, (it as i8).into()).map(Into::into)).collect()
                } else if let Some(array) = value.dyn_cast::<DenseArrayAttr>() {
                    (0..array.len()).map(|index| array.item(index)).collect()
                } else {
                    value.dyn_cast::<ArrayAttr>().map(|array| array.items().to_vec()).ok_or_else(|| mismatch(ty))
                };
                let items =
                    items.and_then(|items| if items.len() as u64 == length { Ok(items) } else { Err(mismatch(ty)) })?;
                items.into_iter().zip(types).map(|(item, ty)| Self::new(item, ty)).collect::<Result<_>>()?
            }
            (Self::Text(_), _) => return Err(refusal("a part of a constant expression cannot be taken")),
        };
        Ok(members)
    }

    /// The same, with one element of an array of them as its own attribute.
    pub fn scalar(self) -> Result<Self> {
        match self {
            Self::Elements(all, index) => all.splat_value().map_or_else(|| all.element(index), Ok).map(Self::Attribute),
            other => Ok(other),
        }
    }

    pub fn write(self, ty: Type<'c>) -> Result<String> {
        let (shape, lane) = (Shape::of(ty), ty.dyn_cast::<VectorType>().map(|vector| vector.element_type()));
        match (self, lane, &shape) {
            (Self::Uniform(word), ..) => Ok(word.to_owned()),
            (Self::Text(text), ..) => Ok(text),
            (Self::Elements(all, start), Some(lane), _) if all.is_splat() => {
                Ok(format!("splat ({} {})", type_name(lane)?, Self::Elements(all, start).write(lane)?))
            }
            (Self::Attribute(value), _, &Shape::Array { length, element })
                if element.is_signless_integer(8)
                    && value.dyn_cast().is_some_and(|it: StringAttr| it.bytes().len() as u64 == length) =>
            {
                Ok(format!("c{}", quoted(value.cast::<StringAttr>()?.bytes())))
            }
            (whole, _, &Shape::Struct { form, members, .. }) => {
                let all = whole.into_members(ty)?.into_iter().zip(member_types(members));
                let all =
                    all.map(|(member, ty)| Ok(format!("{} {}", type_name(ty)?, with_stack(|| member.write(ty))?)));
                Ok(braced(form, &joined(all)?))
            }
            (whole, ..) => match level(ty) {
                Some((_, element)) => {
                    let (name, members) = (type_name(element)?, whole.into_members(ty)?);
                    let items = with_stack(|| {
                        joined(members.into_iter().map(|it| Ok(format!("{name} {}", it.write(element)?))))
                    })?;
                    Ok(if lane.is_some() { format!("<{items}>") } else { format!("[{items}]") })
                }
                None => match whole.scalar()? {
                    Self::Attribute(value) => number(value, ty),
                    _ => Err(mismatch(ty)),
                },
            },
        }
    }
}

pub(super) fn constant<'c>(value: Attribute<'c>, ty: Type<'c>) -> Result<String> {
    Constant::new(value, ty)?.write(ty)
}

fn number<'c>(value: Attribute<'c>, ty: Type<'c>) -> Result<String> {
    let integer =
        |bits: &ApInt| if bits.width() == 1 { (!bits.is_zero()).to_string() } else { bits.to_bigint(true).to_string() };
    let width = ty.dyn_cast::<IntegerType>().map(|it| it.width());
    match (value.dyn_cast::<IntegerAttr>(), value.dyn_cast::<FloatAttr>(), width) {
        (Some(number), _, Some(width)) => Ok(integer(&integer_bits(number, width))),
        // A float that LLVM lacks is held in an integer.
        (_, Some(number), Some(width)) if number.ty().width() == width => Ok(integer(number.value().bits())),
        (_, Some(number), None) if ty.dyn_cast().map(FloatType::format) == Some(number.ty().format()) => {
            Ok(float_bits(LlvmFloat::of(number.ty())?, number.value().bits()))
        }
        (_, Some(number), None) => LlvmFloat::of(number.ty()).and(Err(mismatch(ty))),
        _ => Err(mismatch(ty)),
    }
}

fn float_bits(float: LlvmFloat, bits: &ApInt) -> String {
    let (low, high) = (bits.unsigned_word(0), bits.unsigned_word(1));
    let digits = match float.builtin {
        Some(FloatKind::F16 | FloatKind::BF16) => format!("{low:04X}"),
        // A float is written as the double of the same value. A cast would change a signalling NaN.
        Some(FloatKind::F32) => match f32::from_bits(low as u32) {
            nan if nan.is_nan() => format!("{:016X}", low >> 31 << 63 | 0x7FF << 52 | (low & 0x7F_FFFF) << 29),
            number => format!("{:016X}", f64::from(number).to_bits()),
        },
        Some(FloatKind::F64) => format!("{low:016X}"),
        Some(FloatKind::F80) => format!("{high:04X}{low:016X}"),
        _ => format!("{low:016X}{high:016X}"),
    };
    format!("0x{}{digits}", float.letter)
}
