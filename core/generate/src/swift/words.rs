//! Swift's names, literals and types.

use std::collections::BTreeSet;

use ferrule_ir::dialect::signature::*;
use heck::ToLowerCamelCase;

use crate::names::{Scope, classes, is_among, starting_with_letter, word};

const KEYWORDS: &str = "as associatedtype await break case catch class continue default defer deinit do else enum \
    extension fallthrough false fileprivate for func guard if import in inout internal is let nil operator \
    precedencegroup private protocol public repeat rethrows return static struct subscript super switch throw throws \
    true try typealias var where while";
/// What backquotes do not make a usable name of.
const RESERVED: &str = "self init";
const RESERVED_FOR_TYPES: &str = "Any Self Type Protocol Swift Ferrule Calls contents self init";
const OF_SWIFT: &str = "Bool Double Float Int Int8 Int16 Int32 OptionSet Sendable StaticString String UInt UInt64";

pub fn escaped(name: String) -> String {
    if is_among(&name, KEYWORDS) { format!("`{name}`") } else { name }
}

/// `name` in lower camel case, which may yet be a keyword.
pub fn camel(name: &str) -> String {
    starting_with_letter(word(name).to_lower_camel_case(), "part")
}

/// A property, a parameter or a function. One of the `taken` names gains `suffix`.
pub fn member(scope: &mut Scope, name: &str, taken: &str, suffix: &str) -> String {
    let name = camel(name);
    escaped(scope.claim(if is_among(&name, taken) || is_among(&name, RESERVED) { name + suffix } else { name }))
}

pub fn type_name(name: &str) -> String {
    if is_among(name, RESERVED_FOR_TYPES) { format!("{name}_") } else { escaped(name.to_owned()) }
}

pub fn literal(text: &str) -> String {
    let escape = |character| match character {
        '"' | '\\' => format!("\\{character}"),
        '\n' => "\\n".to_owned(),
        ' '..='~' => character.to_string(),
        _ => format!("\\u{{{:x}}}", u32::from(character)),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

/// How an attribute crosses.
pub struct Crossing {
    /// The type that it is given as.
    pub given: String,
    /// The type that it is read as.
    pub read: String,
    /// The `Encoding` that makes the attribute, unless what is given is convertible to it.
    pub encoding: Option<String>,
}

/// What the names in the code of one dialect mean.
pub struct Names<'a> {
    dialect: &'a DialectSignature,
    hidden: BTreeSet<&'a str>,
}

impl<'a> Names<'a> {
    pub fn new(dialect: &'a DialectSignature) -> Self {
        let namespaces = dialect.depends.iter().map(|(_, class)| &**class).chain([&*dialect.class]);
        Self { dialect, hidden: classes(dialect).map(|(_, name)| &*name.class).chain(namespaces).collect() }
    }

    /// Code that names types of Swift and of Ferrule, with the module before each that the dialect's own hides.
    pub fn library(&self, code: &str) -> String {
        let is_gap = |c: char| !c.is_ascii_alphanumeric();
        let qualify = |piece: &str| match piece.trim_end_matches(is_gap) {
            name if !name.starts_with(char::is_uppercase) || !self.hidden.contains(name) => piece.to_owned(),
            name if is_among(name, OF_SWIFT) => format!("Swift.{piece}"),
            _ => format!("Ferrule.{piece}"),
        };
        code.split_inclusive(is_gap).map(qualify).collect()
    }

    /// The class of a kind or an enum of any dialect.
    pub fn path(&self, name: &Name) -> String {
        match name.dialect == self.dialect.name {
            true => type_name(&name.class),
            false => format!("{}.{}", type_name(&name.namespace), type_name(&name.class)),
        }
    }

    fn builtin_type(&self, ty: &str) -> String {
        let is_common = is_among(ty, "i1 i8 i16 i32 i64 index f32 f64");
        if is_common { format!(".{ty}") } else { format!(".parsing({})", literal(ty)) }
    }

    pub fn crossing(&self, value: &HostValue) -> Crossing {
        let same = |ty: String, encoding| Crossing { given: ty.clone(), read: ty, encoding };
        let plain = |ty, encoding| same(self.library(ty), encoding);
        let any = |read| Crossing { given: self.library("any AttributeConvertible"), read, encoding: None };
        match value {
            HostValue::Flag | HostValue::Bool => plain("Bool", None),
            // Half of the values of this type are not an `Int`.
            HostValue::Integer(ty) if ty == "ui64" => plain("UInt64", Some(".unsigned".to_owned())),
            HostValue::Integer(ty) => plain("Int", Some(format!(".integer({})", self.builtin_type(ty)))),
            HostValue::Float(ty) => plain("Double", Some(format!(".float({})", self.builtin_type(ty)))),
            HostValue::String => plain("String", None),
            HostValue::Symbol => plain("String", Some(".symbol".to_owned())),
            HostValue::Type => {
                Crossing { read: self.library("IRType"), ..plain("any TypeConvertible", Some(".type".to_owned())) }
            }
            HostValue::Enum(name) => same(self.path(name), None),
            HostValue::WrappedEnum { kind, enumeration } => {
                same(self.path(enumeration), Some(format!(".wrapped({})", literal(&kind.to_string()))))
            }
            HostValue::Numbers(element) => {
                let known = [("i1", "Bool"), ("i8", "Int8"), ("i16", "Int16"), ("i32", "Int32"), ("i64", "Int")];
                match known.into_iter().chain([("f32", "Float"), ("f64", "Double")]).find(|it| it.0 == element) {
                    Some((_, ty)) => same(self.library(&format!("[{ty}]")), Some(".numbers()".to_owned())),
                    None => any(self.library("DenseArrayAttr")),
                }
            }
            HostValue::List(item) => {
                let item = self.crossing(item);
                let encoding = Some(format!(".list({})", item.explicit_encoding()));
                Crossing { given: format!("[{}]", item.given), read: format!("[{}]", item.read), encoding }
            }
            HostValue::Kind(name) => any(self.path(name)),
            HostValue::AffineMap => any(self.library("AffineMap")),
            HostValue::IntegerAttr(_) => any(self.library("IntegerAttr")),
            HostValue::FloatAttr(_) => any(self.library("FloatAttr")),
            HostValue::SymbolRefAttr => any(self.library("SymbolRefAttr")),
            HostValue::DictionaryAttr => any(self.library("DictionaryAttr")),
            HostValue::Attribute => any(self.library("IRAttribute")),
        }
    }
}

impl Crossing {
    pub fn explicit_encoding(&self) -> &str {
        self.encoding.as_deref().unwrap_or(if self.given.starts_with("any ") { ".convertible" } else { ".itself" })
    }

    /// The declaration of a parameter.
    pub fn parameter(&self, name: &str, can_be_omitted: bool) -> String {
        match can_be_omitted {
            true if self.given.starts_with("any ") => format!("{name}: ({})? = nil", self.given),
            true => format!("{name}: {}? = nil", self.given),
            false => format!("{name}: {}", self.given),
        }
    }
}
