//! How LLVM IR spells types, names and attributes.

use std::fmt::Write;

use ferrule_ir::limits::with_stack;
use ferrule_ir::{
    ArrayAttr, Attribute, DictionaryAttr, FloatType, IntegerType, Op, Result, StringAttr, Type, TypeAttr, VectorType,
};

use super::refusal;
use crate::llvm::types::{LlvmFloat, Shape, Signature, StructForm, member_types};
use crate::llvm::{number, number_of};

/// The widest integer that LLVM has.
const MAX_WIDTH: u32 = 1 << 23;

pub(super) fn quoted(bytes: &[u8]) -> String {
    let mut text = String::from('"');
    for &byte in bytes {
        match byte {
            b' '..=b'~' if byte != b'"' && byte != b'\\' => text.push(byte.into()),
            _ => _ = write!(text, "\\{byte:02X}"),
        }
    }
    text + "\""
}

pub(super) fn symbol(name: StringAttr<'_>) -> Result<String> {
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.".contains(byte);
    match name.bytes() {
        bytes if bytes.is_empty() || bytes.contains(&0) => Err(refusal("an LLVM name cannot be empty or hold a NUL")),
        bytes if bytes.iter().all(is_plain) && !bytes[0].is_ascii_digit() => Ok(format!("@{}", name.to_string_lossy())),
        bytes => Ok(format!("@{}", quoted(bytes))),
    }
}

pub(super) fn joined(items: impl IntoIterator<Item = Result<String>>) -> Result<String> {
    Ok(items.into_iter().collect::<Result<Vec<_>>>()?.join(", "))
}

/// The length and the element of a vector that LLVM has, and whether it is scalable.
fn lanes(ty: Type<'_>) -> Option<(i64, bool, Type<'_>)> {
    let vector = ty.dyn_cast::<VectorType>().filter(|vector| vector.shape().len() == 1)?;
    Some((vector.shape()[0], vector.is_scalable(), vector.element_type()))
}

/// A named struct is written as its body, which LLVM lays out in the same way.
pub(super) fn type_name(ty: Type<'_>) -> Result<String> {
    if let Some(integer) = ty.dyn_cast::<IntegerType>().filter(|it| (1..=MAX_WIDTH).contains(&it.width())) {
        return Ok(format!("i{}", integer.width()));
    }
    if let Some(float) = ty.dyn_cast::<FloatType>() {
        return Ok(LlvmFloat::of(float)?.name.to_owned());
    }
    if let Some((length, is_scalable, element)) = lanes(ty) {
        return Ok(format!("<{}{length} x {}>", if is_scalable { "vscale x " } else { "" }, type_name(element)?));
    }
    with_stack(|| match Shape::of(ty) {
        Shape::Pointer { space: 0 } => Ok("ptr".to_owned()),
        Shape::Pointer { space } => Ok(format!("ptr addrspace({space})")),
        Shape::Array { length, element } => Ok(format!("[{length} x {}]", type_name(element)?)),
        Shape::Struct { form: form @ (StructForm::Plain | StructForm::Packed), members, .. } => {
            Ok(braced(form, &joined(member_types(members).map(type_name))?))
        }
        _ => Err(refusal(format!("LLVM has no values of type '{ty}'"))),
    })
}

pub(super) fn braced(form: StructForm, members: &str) -> String {
    if form == StructForm::Packed { format!("<{{ {members} }}>") } else { format!("{{ {members} }}") }
}

pub(super) fn function_type(signature: &Signature<'_>) -> Result<String> {
    let inputs = signature.inputs.iter().copied().map(type_name).chain(signature.is_variadic.then(|| Ok("...".into())));
    Ok(format!("{} ({})", signature.result.map_or(Ok("void".into()), type_name)?, joined(inputs)?))
}

/// How an intrinsic's name says which type it is for.
pub(super) fn suffix(ty: Type<'_>) -> Result<String> {
    match (lanes(ty), ty.dyn_cast::<FloatType>()) {
        (Some((length, is_scalable, element)), _) => {
            Ok(format!("{}v{length}{}", if is_scalable { "nx" } else { "" }, suffix(element)?))
        }
        (_, Some(float)) => Ok(LlvmFloat::of(float)?.suffix.to_owned()),
        _ => type_name(ty),
    }
}

/// The calling convention, unless it is C's.
pub(super) fn convention(op: Op<'_, '_>) -> String {
    Some(number_of(op, "CConv")).filter(|&number| number != 0).map(|number| format!("cc {number}")).unwrap_or_default()
}

/// The attributes of one argument or result, each after a space. Other dialects' are left out.
pub(super) fn parameter_attributes(op: Op<'_, '_>, list: &str, index: usize) -> Result<String> {
    let all = op.attribute(list).and_then(Attribute::dyn_cast).map_or(&[][..], ArrayAttr::items);
    let own = all.get(index).and_then(|entry| entry.dyn_cast()).map_or(&[][..], DictionaryAttr::entries);
    let spell = |(name, value): (&str, Attribute<'_>)| match (name, number(value)) {
        ("signext" | "zeroext" | "inreg" | "nest" | "returned", _) => Ok(format!(" {name}")),
        ("noalias" | "noundef" | "nonnull" | "nofree" | "readnone" | "readonly" | "writeonly", _) => {
            Ok(format!(" {name}"))
        }
        ("byval" | "byref" | "sret", _) => Ok(format!(" {name}({})", type_name(value.cast::<TypeAttr>()?.value())?)),
        ("align" | "dereferenceable" | "dereferenceable_or_null", Some(number)) => Ok(format!(" {name}({number})")),
        _ => Err(refusal(format!("the attribute 'llvm.{name}' is not supported"))),
    };
    own.iter().filter_map(|entry| Some((entry.name.as_str().strip_prefix("llvm.")?, entry.value))).map(spell).collect()
}
