//! Signatures: what a binding needs to wrap a dialect

use ferrule_ir::dialect::Arity;
use ferrule_ir::dialect::signature::*;
use ferrule_ir::{
    ArrayAttr, Attribute, BoolAttr, Context, DictionaryAttr, IntegerAttr, NamedAttribute, StringAttr, Type, TypeAttr,
};

use crate::dialects::available;
use crate::raw::*;

/// The signatures of all that a dialect defines, as a dictionary attribute. This loads the dialect.
///
/// The manual lists the keys, to which later releases may add. One that does not apply is absent.
#[unsafe(no_mangle)]
pub extern "C" fn frl_dialect_signature(context: FrlContext, name: FrlString, error: *mut FrlError) -> FrlAttribute {
    call(error, || available(context.get()?, name.text()?)?.signature().reflect(context.get()?))
}

/// The signature of an op such as `arith.addi`, as it is among those of its dialect.
#[unsafe(no_mangle)]
pub extern "C" fn frl_op_signature(context: FrlContext, name: FrlString, error: *mut FrlError) -> FrlAttribute {
    call(error, || context.get()?.op_definition(name.text()?)?.signature().reflect(context.get()?))
}

/// The same for a kind of type, such as `llvm.ptr`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_type_signature(context: FrlContext, name: FrlString, error: *mut FrlError) -> FrlAttribute {
    call(error, || context.get()?.type_definition(name.text()?)?.signature().reflect(context.get()?))
}

/// The same for a kind of attribute.
#[unsafe(no_mangle)]
pub extern "C" fn frl_attribute_signature(context: FrlContext, name: FrlString, error: *mut FrlError) -> FrlAttribute {
    call(error, || context.get()?.attribute_definition(name.text()?)?.signature().reflect(context.get()?))
}

/// A part of a signature as an attribute, or as none if it does not apply.
trait Reflect {
    fn reflect<'c>(&self, context: &'c Context) -> Result<Option<Attribute<'c>>>;
}

/// A dictionary of the values that apply.
fn record<'c>(context: &'c Context, fields: &[(&str, &dyn Reflect)]) -> Result<Attribute<'c>> {
    let mut entries = Vec::new();
    for (key, value) in fields {
        if let Some(value) = value.reflect(context)? {
            entries.push(NamedAttribute::new(key, value)?);
        }
    }
    Ok(DictionaryAttr::new(context, &entries)?.into())
}

macro_rules! reflect {
    ($context:ident; $($ty:ty: |$it:ident| $attribute:expr;)*) => {$(
        impl Reflect for $ty {
            fn reflect<'c>(&self, $context: &'c Context) -> Result<Option<Attribute<'c>>> {
                let $it = self;
                Ok(Some($attribute.into()))
            }
        }
    )*};
}

impl<T: Reflect> Reflect for Option<T> {
    fn reflect<'c>(&self, context: &'c Context) -> Result<Option<Attribute<'c>>> {
        self.as_ref().map_or(Ok(None), |it| it.reflect(context))
    }
}

impl<T: Reflect> Reflect for Vec<T> {
    fn reflect<'c>(&self, context: &'c Context) -> Result<Option<Attribute<'c>>> {
        let items = self.iter().filter_map(|it| it.reflect(context).transpose()).collect::<Result<Vec<_>>>()?;
        Ok(Some(ArrayAttr::new(context, &items)?.into()))
    }
}

/// A type, as a signature writes it.
struct TypeText<'a>(&'a str);

reflect! { context;
    bool: |it| BoolAttr::new(context, *it);
    usize: |it| IntegerAttr::i64(context, *it as i64);
    &str: |it| StringAttr::new(context, it);
    String: |it| StringAttr::new(context, it);
    Name: |it| StringAttr::new(context, it.to_string());
    TypeText<'_>: |it| TypeAttr::new(Type::parse(context, it.0)?)?;
    Arity: |it| StringAttr::new(context, match it {
        Arity::Single => "single",
        Arity::Optional => "optional",
        Arity::Variadic => "variadic",
    });
    Root: |it| StringAttr::new(context, match it {
        Root::Attribute => "attribute",
        Root::Type => "type",
        Root::Float => "float",
        Root::Integer => "integer",
        Root::Shaped => "shaped",
    });
    Argument: |it| match it {
        Argument::Operand(index) => record(context, &[("operand", index)])?,
        Argument::Attribute(index) => record(context, &[("attribute", index)])?,
    };
    // A case of an enum. A value with its top bit set is negative.
    (String, u64): |it| record(context, &[("keyword", &it.0), ("value", &Bits(it.1))])?;
    Bits: |it| IntegerAttr::i64(context, it.0 as i64);
    HostValue: |it| host_value(it, context)?;
    DialectSignature: |it| record(context, &[
        ("name", &it.name), ("class", &it.class), ("summary", &it.summary),
        ("depends", &it.depends.iter().map(|(name, _)| &**name).collect::<Vec<_>>()),
        ("enums", &it.enums), ("types", &it.types), ("attributes", &it.attributes), ("ops", &it.ops),
    ])?;
    EnumSignature: |it| record(context, &[
        ("name", &it.name), ("class", &it.name.class), ("summary", &it.summary),
        ("flags", &it.is_flags), ("cases", &it.cases),
    ])?;
    KindSignature: |it| record(context, &[
        ("name", &it.name), ("class", &it.name.class), ("summary", &it.summary),
        ("root", &it.root), ("parent", &it.parent), ("parameters", &it.parameters), ("inherited", &it.inherited),
    ])?;
    OpSignature: |it| record(context, &[
        ("name", &it.name), ("class", &it.name.class), ("summary", &it.summary),
        ("operands", &it.operands), ("results", &it.results), ("attributes", &it.attributes),
        ("regions", &it.regions), ("successors", &it.successors), ("arguments", &it.arguments),
    ])?;
    GroupSignature: |it| record(context, &[
        ("name", &it.name), ("arity", &it.arity), ("lengths", &it.lengths),
        ("inferred", &it.is_inferred.then_some(true)), ("type_of_operand", &it.type_of_operand),
    ])?;
    AttributeSignature: |it| record(context, &[
        ("name", &it.name), ("value", &it.value), ("optional", &it.is_optional), ("has_default", &it.has_default),
    ])?;
}

struct Bits(u64);

fn host_value<'c>(value: &HostValue, context: &'c Context) -> Result<Attribute<'c>> {
    let with =
        |sort: &str, details: &[(&str, &dyn Reflect)]| record(context, &[&[("sort", &sort as _)], details].concat());
    let typed = |sort, ty: Option<&String>| with(sort, &[("type", &ty.map(|ty| TypeText(ty)))]);
    match value {
        HostValue::Flag => with("flag", &[]),
        HostValue::Bool => with("bool", &[]),
        HostValue::Integer(ty) => typed("integer", Some(ty)),
        HostValue::Float(ty) => typed("float", Some(ty)),
        HostValue::String => with("string", &[]),
        HostValue::Symbol => with("symbol", &[]),
        HostValue::Type => with("type", &[]),
        HostValue::AffineMap => with("affine_map", &[]),
        HostValue::Enum(name) => with("enum", &[("enum", name)]),
        HostValue::WrappedEnum { kind, enumeration } => with("enum", &[("enum", enumeration), ("kind", kind)]),
        HostValue::Numbers(element) => typed("numbers", Some(element)),
        HostValue::List(item) => with("list", &[("item", &**item)]),
        HostValue::Kind(kind) => with("kind", &[("kind", kind)]),
        HostValue::IntegerAttr(ty) => typed("integer_attr", ty.as_ref()),
        HostValue::FloatAttr(ty) => typed("float_attr", ty.as_ref()),
        HostValue::SymbolRefAttr => with("symbol_ref_attr", &[]),
        HostValue::DictionaryAttr => with("dictionary_attr", &[]),
        HostValue::Attribute => with("attribute", &[]),
    }
}
