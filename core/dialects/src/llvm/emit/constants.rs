//! Writes constants. A float is written as its bits, so none is lost.

use ferrule_ir::limits::with_stack;
use ferrule_ir::number::ApInt;
use ferrule_ir::{
    ArrayAttr, Attribute, DenseElementsAttr, DenseResourceAttr, ErrorKind, FloatAttr, FloatKind, FloatType,
    IntegerAttr, IntegerType, Op, Result, StringAttr, SymbolRefAttr, Type, VectorType,
};

use super::refusal;
use super::spelling::{braced, joined, quoted, symbol, type_name};
use crate::llvm::types::{LlvmFloat, Shape, member_types};

/// LLVM IR has no short form for an array that repeats a number other than zero.
const MAX_REPEATS: u64 = 1 << 22;

/// The text of an op that is a constant in LLVM IR, and no instruction.
pub(super) fn of_op(op: Op<'_, '_>) -> Result<Option<String>> {
    Ok(Some(match op.name().as_str() {
        "llvm.mlir.constant" => constant(op.inherent_as("value")?, op.result(0)?.ty())?,
        "llvm.mlir.addressof" => symbol(op.inherent_as::<SymbolRefAttr>("global_name")?.root())?,
        "llvm.mlir.zero" => "zeroinitializer".into(),
        "llvm.mlir.undef" => "undef".into(),
        "llvm.mlir.poison" => "poison".into(),
        _ => return Ok(None),
    }))
}

pub(super) fn constant<'c>(value: Attribute<'c>, ty: Type<'c>) -> Result<String> {
    let mismatch = || refusal(format!("its value is not one of type '{ty}'"));
    if let (Some(number), Some(integer)) = (value.dyn_cast::<IntegerAttr>(), ty.dyn_cast::<IntegerType>()) {
        let bits = number.value().resize_signed(integer.width());
        return Ok(if integer.width() == 1 { (!bits.is_zero()).to_string() } else { bits.to_bigint(true).to_string() });
    }
    if let Some(number) = value.dyn_cast::<FloatAttr>() {
        let float = LlvmFloat::of(number.ty())?;
        let is_same_format = ty.dyn_cast().map(FloatType::format) == Some(number.ty().format());
        return if is_same_format { Ok(float_bits(float, number.value().bits())) } else { Err(mismatch()) };
    }
    if let Some(elements) = value.dyn_cast::<DenseElementsAttr>() {
        return dense(elements, ty).and_then(|text| text.ok_or_else(mismatch));
    }
    if let Some(stored) = value.dyn_cast::<DenseResourceAttr>() {
        let blob = stored.resource().blob().ok_or_else(|| refusal("its resource has no data"))?;
        return constant(DenseElementsAttr::from_bytes(stored.ty().into(), blob.bytes())?.into(), ty);
    }
    let (text, items) = (value.dyn_cast().map(StringAttr::bytes), value.dyn_cast().map(ArrayAttr::items));
    let member = |(&item, ty)| Ok(format!("{} {}", type_name(ty)?, with_stack(|| constant(item, ty))?));
    match (Shape::of(ty), text, items) {
        (Shape::Array { length, element }, Some(text), _)
            if text.len() as u64 == length && element.is_signless_integer(8) =>
        {
            Ok(format!("c{}", quoted(text)))
        }
        (Shape::Array { length, element }, _, Some(items)) if items.len() as u64 == length => {
            Ok(format!("[{}]", joined(items.iter().zip(std::iter::repeat(element)).map(member))?))
        }
        (Shape::Struct { form, members, .. }, _, Some(items)) if items.len() == members.len() => {
            Ok(braced(form, &joined(items.iter().zip(member_types(members)).map(member))?))
        }
        _ => Err(mismatch()),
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

/// The length and the element of an array or a vector.
fn level(ty: Type<'_>) -> Option<(u64, Type<'_>)> {
    match (Shape::of(ty), ty.dyn_cast::<VectorType>()) {
        (Shape::Array { length, element }, _) => Some((length, element)),
        (_, Some(vector)) => {
            Some((vector.element_count().or(vector.shape().first().map(|&it| it as u64))?, vector.element_type()))
        }
        _ => None,
    }
}

/// The text, unless `ty` does not hold as many numbers.
fn dense<'c>(elements: DenseElementsAttr<'c>, ty: Type<'c>) -> Result<Option<String>> {
    let lengths = std::iter::successors(level(ty), |&(_, element)| level(element)).map(|(length, _)| length);
    let count = elements.element_count();
    if lengths.fold(1, u64::saturating_mul) != count {
        return Ok(None);
    }
    if elements.bytes().iter().all(|&byte| byte == 0) {
        return Ok(Some("zeroinitializer".into()));
    }
    if let (Some(value), Some(vector)) = (elements.splat_value(), ty.dyn_cast::<VectorType>()) {
        return Ok(Some(format!(
            "splat ({} {})",
            type_name(vector.element_type())?,
            constant(value, vector.element_type())?
        )));
    }
    if elements.is_splat() && count > MAX_REPEATS {
        let cause = format!("the number of times that an array repeats one number exceeds the limit of {MAX_REPEATS}");
        return Err(refusal(cause).with_kind(ErrorKind::Limit));
    }
    nested(elements, ty, &mut 0).map(Some)
}

fn nested<'c>(elements: DenseElementsAttr<'c>, ty: Type<'c>, next: &mut u64) -> Result<String> {
    let Some((length, element)) = level(ty) else {
        *next += 1;
        return constant(elements.element(*next - 1)?, ty);
    };
    let name = type_name(element)?;
    let items = with_stack(|| joined((0..length).map(|_| Ok(format!("{name} {}", nested(elements, element, next)?)))))?;
    Ok(if ty.isa::<VectorType>() { format!("<{items}>") } else { format!("[{items}]") })
}
