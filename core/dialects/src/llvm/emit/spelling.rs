//! How LLVM IR spells types, names and attributes.

use std::fmt::Write;

use ferrule_ir::limits::{MAX_NESTING_DEPTH, with_stack};
use ferrule_ir::{FloatType, IntegerType, Result, StringAttr, Type, TypeAttr, VectorType};

use super::refusal;
use crate::llvm::number;
use crate::llvm::types::{LlvmFloat, Shape, Signature, StructForm, member_types};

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
    type_at(ty, 0)
}

fn type_at(ty: Type<'_>, depth: usize) -> Result<String> {
    if depth > MAX_NESTING_DEPTH {
        return Err(refusal("a struct holds itself, and so has no size"));
    }
    let type_name = |inner| type_at(inner, depth + 1);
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
        Shape::Target { name, parameters } => {
            let rest = parameters.iter().map(|&it| match it.dyn_cast::<TypeAttr>() {
                Some(ty) => type_name(ty.value()),
                None => Ok(number(it).unwrap_or(0).to_string()),
            });
            Ok(format!("target({})", joined([Ok(quoted(name))].into_iter().chain(rest))?))
        }
        Shape::Other if ty.dialect_name() == "llvm" && ty.definition().is_some() => {
            Ok(ty.definition().map_or("", |kind| kind.name()).to_owned())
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
    match (lanes(ty), ty.dyn_cast::<FloatType>(), Shape::of(ty)) {
        (Some((length, is_scalable, element)), ..) => {
            Ok(format!("{}v{length}{}", if is_scalable { "nx" } else { "" }, suffix(element)?))
        }
        (_, Some(float), _) => Ok(LlvmFloat::of(float)?.suffix.to_owned()),
        (_, _, Shape::Pointer { space }) => Ok(format!("p{space}")),
        _ if ty.isa::<IntegerType>() => type_name(ty),
        _ => Err(refusal(format!("it has no variant for '{ty}'"))),
    }
}

/// A string that is written with no quotes, and so may only have letters, digits and underscores.
pub(super) fn bare_word(word: &[u8]) -> Result<&str> {
    let is_word = !word.is_empty() && word.iter().all(|byte| byte.is_ascii_alphanumeric() || *byte == b'_');
    str::from_utf8(word).ok().filter(|_| is_word).ok_or_else(|| refusal(format!("{} is not a keyword", quoted(word))))
}
