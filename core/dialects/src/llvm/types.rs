//! Making and taking apart the dialect's types.

use ferrule_ir::number::FloatFormat;
use ferrule_ir::{
    ArrayAttr, Attribute, BoolAttr, Context, Error, ErrorKind, FloatKind, FloatType, IntegerAttr, IntegerType, Result,
    StringAttr, Type, TypeAttr, VectorType,
};

use super::{enumeration, number};
use crate::shared::Few;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StructForm {
    Plain,
    Packed,
    Opaque,
    /// A named struct around it, or one that [`set_struct_body`] completes.
    Reference,
}

pub(crate) struct Signature<'c> {
    pub result: Option<Type<'c>>,
    pub inputs: Few<Type<'c>>,
    pub is_variadic: bool,
}

/// A type, as this dialect sees it.
pub(crate) enum Shape<'c> {
    Pointer { space: u32 },
    Array { length: u64, element: Type<'c> },
    Struct { name: &'c [u8], form: StructForm, members: &'c [Attribute<'c>] },
    Function(Signature<'c>),
    Target { name: &'c [u8], parameters: &'c [Attribute<'c>] },
    Void,
    Other,
}

fn held(attribute: Attribute<'_>) -> Option<Type<'_>> {
    attribute.dyn_cast().map(TypeAttr::value)
}

pub(crate) fn member_types<'c>(members: &[Attribute<'c>]) -> impl Iterator<Item = Type<'c>> {
    members.iter().copied().filter_map(held)
}

impl<'c> Shape<'c> {
    /// A named struct that was given its body later has that body.
    pub fn of(ty: Type<'c>) -> Self {
        match Self::as_written(ty) {
            Self::Struct { form: StructForm::Reference, .. } => Self::as_written(ty.completion().unwrap_or(ty)),
            other => other,
        }
    }

    pub fn as_written(ty: Type<'c>) -> Self {
        let name = ty.definition().filter(|kind| kind.dialect().name() == "llvm").map(|kind| kind.name());
        name.and_then(|name| Self::of_parameters(name, ty.parameters())).unwrap_or(Self::Other)
    }

    pub fn of_parameters(kind: &str, parameters: &[Attribute<'c>]) -> Option<Self> {
        use StructForm::{Opaque, Packed, Plain, Reference};
        Some(match (kind, parameters) {
            ("ptr", &[space]) => Self::Pointer { space: number(space)? as u32 },
            ("array", &[length, element]) => Self::Array { length: number(length)? as u64, element: held(element)? },
            ("struct", &[name, form, members]) => Self::Struct {
                name: name.dyn_cast::<StringAttr>()?.bytes(),
                form: *[Plain, Packed, Opaque, Reference].get(number(form)? as usize)?,
                members: members.dyn_cast::<ArrayAttr>()?.items(),
            },
            ("func", &[result, inputs, is_variadic]) => Self::Function(Signature {
                result: held(result).filter(|&result| !matches!(Self::of(result), Self::Void)),
                inputs: member_types(inputs.dyn_cast::<ArrayAttr>()?.items()).collect(),
                is_variadic: is_variadic.dyn_cast::<BoolAttr>()?.value(),
            }),
            ("target", &[name, parameters]) => Self::Target {
                name: name.dyn_cast::<StringAttr>()?.bytes(),
                parameters: parameters.dyn_cast::<ArrayAttr>()?.items(),
            },
            ("void", _) => Self::Void,
            _ => return None,
        })
    }
}

fn type_list<'c>(context: &'c Context, types: &[Type<'c>]) -> Result<Attribute<'c>> {
    let items = types.iter().map(|&ty| TypeAttr::new(ty).map(Into::into)).collect::<Result<Few<_>>>()?;
    ArrayAttr::new(context, &items).map(Into::into)
}

pub(crate) fn pointer(context: &Context, space: u32) -> Result<Type<'_>> {
    let space = IntegerAttr::new(IntegerType::i32(context).into(), space.into())?;
    context.type_definition("llvm.ptr")?.new_type(&[space.into()])
}

pub(crate) fn array(length: u64, element: Type<'_>) -> Result<Type<'_>> {
    let context = element.context();
    let parameters = [IntegerAttr::i64(context, length as i64).into(), TypeAttr::new(element)?.into()];
    context.type_definition("llvm.array")?.new_type(&parameters)
}

pub(crate) fn named_struct<'c>(
    context: &'c Context,
    name: &[u8],
    form: StructForm,
    members: &[Type<'c>],
) -> Result<Type<'c>> {
    let form = enumeration(context, "StructForm")?.attribute(form as u64)?;
    let parameters = [StringAttr::new(context, name).into(), form, type_list(context, members)?];
    context.type_definition("llvm.struct")?.new_type(&parameters)
}

/// Gives a body to a struct that is only a name, such as `!llvm.struct<"node">`. The members may mention it.
///
/// A struct gets one body: another is an error.
pub fn set_struct_body<'c>(ty: Type<'c>, members: &[Type<'c>], is_packed: bool) -> Result<()> {
    let Shape::Struct { name, form, .. } = Shape::as_written(ty) else {
        return Err(Error::new(ErrorKind::WrongKind, format!("'{ty}' is not a struct")));
    };
    let whole =
        named_struct(ty.context(), name, if is_packed { StructForm::Packed } else { StructForm::Plain }, members)?;
    if whole == ty || (form == StructForm::Reference && ty.complete(whole)? == whole) {
        return Ok(());
    }
    Err(Error::invalid(format!("'{ty}' already has another body")))
}

pub(crate) fn structure<'c>(context: &'c Context, members: &[Type<'c>]) -> Result<Type<'c>> {
    named_struct(context, b"", StructForm::Plain, members)
}

impl<'c> Signature<'c> {
    pub fn of(attribute: Option<Attribute<'c>>) -> Result<Self> {
        match attribute.and_then(held).map(Shape::of) {
            Some(Shape::Function(signature)) => Ok(signature),
            _ => Err(Error::new(ErrorKind::WrongKind, "expected an LLVM function type")),
        }
    }

    pub fn to_type(&self, context: &'c Context) -> Result<Type<'c>> {
        let result = self.result.map_or_else(|| context.type_definition("llvm.void")?.new_type(&[]), Ok)?;
        let (inputs, is_variadic) = (type_list(context, &self.inputs)?, BoolAttr::new(context, self.is_variadic));
        context.type_definition("llvm.func")?.new_type(&[TypeAttr::new(result)?.into(), inputs, is_variadic.into()])
    }
}

/// The type at `position` inside nested structs and arrays.
pub(crate) fn member_at<'c>(container: Type<'c>, position: &[i64]) -> Result<Type<'c>> {
    position.iter().try_fold(container, |ty, &index| {
        let member = match Shape::of(ty) {
            Shape::Array { length, element } => ((index as u64) < length).then_some(element),
            Shape::Struct { members, .. } => members.get(index as usize).copied().and_then(held),
            _ => None,
        };
        member.ok_or_else(|| Error::new(ErrorKind::Index, format!("'{ty}' has no member at position {index}")))
    })
}

/// One of LLVM's float types.
#[derive(Clone, Copy)]
pub(crate) struct LlvmFloat {
    pub name: &'static str,
    /// How an intrinsic's name spells it.
    pub suffix: &'static str,
    /// What follows the `0x` of a constant.
    pub letter: &'static str,
    pub builtin: Option<FloatKind>,
}

impl LlvmFloat {
    /// The one with the format of `ty`, whatever dialect that is from.
    pub fn of(ty: FloatType<'_>) -> Result<Self> {
        let known = [
            ("half", "f16", "H", Some(FloatKind::F16)),
            ("bfloat", "bf16", "R", Some(FloatKind::BF16)),
            ("float", "f32", "", Some(FloatKind::F32)),
            ("double", "f64", "", Some(FloatKind::F64)),
            ("x86_fp80", "f80", "K", Some(FloatKind::F80)),
            ("fp128", "f128", "L", Some(FloatKind::F128)),
            ("ppc_fp128", "ppcf128", "M", None),
        ];
        let format = |builtin: Option<FloatKind>| builtin.map_or(FloatFormat::DOUBLE_DOUBLE, |kind| *kind.format());
        let found = known.into_iter().find(|known| format(known.3) == ty.format());
        found.map(|(name, suffix, letter, builtin)| Self { name, suffix, letter, builtin }).ok_or_else(|| {
            let message = format!("LLVM has no float type with the {}-bit format of '{ty}'", ty.width());
            Error::new(ErrorKind::Transform, message)
        })
    }
}

/// The type that LLVM has for the format of a float-like type, or an error that says it has none.
pub fn float_type(ty: FloatType<'_>) -> Result<Type<'_>> {
    match LlvmFloat::of(ty)?.builtin {
        Some(kind) => Ok(FloatType::new(ty.context(), kind).into()),
        None => ty.context().type_definition("llvm.ppc_fp128")?.new_type(&[]),
    }
}

/// The width of a builtin integer type, or of such elements. `index` has none in LLVM.
pub(crate) fn integer_width(ty: Type<'_>) -> Option<u32> {
    ty.element_or_self().dyn_cast::<IntegerType>().map(|integer| integer.width())
}

/// A vector like `ty`, with another number of lanes.
pub(crate) fn with_lanes(ty: Type<'_>, lanes: usize) -> Result<Type<'_>> {
    let vector = ty.cast::<VectorType>()?;
    VectorType::new_scalable(&[lanes as i64], &[vector.is_scalable()], vector.element_type()).map(Into::into)
}

/// Arrays in arrays, with a level for each size.
pub(crate) fn nested_array<'c>(shape: &[i64], element: Type<'c>) -> Result<Type<'c>> {
    shape.iter().rev().try_fold(element, |inner, &size| array(size as u64, inner))
}
