//! Python's names, literals and annotations.

use ferrule_ir::dialect::signature::*;

use super::class_name;
use crate::names::{is_among, word};

const KEYWORDS: &str = "False None True and as assert async await break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return try while with yield";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// What runs. Its annotations are there for `help`, so they use public names.
    Source,
    /// What type checkers read. An op may be called `int` or `ir`, so its annotations use private names.
    Stub,
}

impl Mode {
    /// An annotation that is written as a stub has it.
    pub fn annotation(self, text: &str) -> String {
        match self {
            Self::Stub => text.to_owned(),
            Self::Source => (text.replace("[_t.Any]", "").replace("_abc.", "").replace("_ir.", "ir."))
                .replace("_b.", "")
                .replace("_t.", "")
                .replace("_p.", ""),
        }
    }

    /// A property in a class. `accessor` is what makes it.
    pub fn property(self, name: &str, ty: &str, accessor: &str) -> String {
        match self {
            Self::Source => format!("    {name} = {accessor}"),
            Self::Stub => format!("    @_b.property\n    def {name}(self) -> {ty}: ..."),
        }
    }
}

/// `name` as Python allows it. Names that start with an underscore are the generated code's and Python's own.
pub fn identifier(name: &str, reserved: &str) -> String {
    let name = word(name);
    match name.bytes().next() {
        Some(b'0'..=b'9') => format!("_{name}"),
        Some(b'_') | None => format!("x{name}"),
        _ if is_among(&name, KEYWORDS) || is_among(&name, reserved) => name + "_",
        _ => name,
    }
}

/// `name` with an underscore before each word that starts with a capital.
pub fn snake_case(name: &str) -> String {
    let (letters, mut text) = (name.as_bytes(), String::new());
    for (index, letter) in name.char_indices() {
        let (before, after) = (letters[..index].last().unwrap_or(&b'_'), letters.get(index + 1).unwrap_or(&b'_'));
        let follows_word = before.is_ascii_lowercase() || before.is_ascii_digit();
        if letter.is_ascii_uppercase() && (follows_word || before.is_ascii_uppercase() && after.is_ascii_lowercase()) {
            text.push('_');
        }
        text.push(letter.to_ascii_lowercase());
    }
    if is_among(&text, KEYWORDS) { text + "_" } else { text }
}

pub fn literal(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => quoted.extend(['\\', character]),
            '\n' => quoted.push_str("\\n"),
            ' '..='~' => quoted.push(character),
            _ => quoted.push_str(&format!("\\U{:08x}", u32::from(character))),
        }
    }
    quoted + "\""
}

/// Words that tell `ferrule.dialects._values` how a Python value becomes such an attribute.
pub fn shape(value: &HostValue) -> Vec<String> {
    let (word, details) = match value {
        HostValue::Flag => ("unit", vec![]),
        HostValue::Bool => ("bool", vec![]),
        HostValue::Integer(ty) => ("int", vec![ty.clone()]),
        HostValue::IntegerAttr(ty) => ("int", Vec::from_iter(ty.clone())),
        HostValue::Float(ty) => ("real", vec![ty.clone()]),
        HostValue::FloatAttr(ty) => ("real", Vec::from_iter(ty.clone())),
        HostValue::String => ("string", vec![]),
        HostValue::Symbol => ("flat_symbol_ref", vec![]),
        HostValue::SymbolRefAttr => ("symbol_ref", vec![]),
        HostValue::Type => ("type", vec![]),
        HostValue::AffineMap => ("affine_map", vec![]),
        HostValue::Enum(name) => ("enum", vec![name.to_string()]),
        HostValue::WrappedEnum { kind, enumeration } => {
            ("wrapper", vec![kind.to_string(), "enum".to_owned(), enumeration.to_string()])
        }
        HostValue::Numbers(element) => ("dense_array", vec![element.clone()]),
        HostValue::List(item) => ("array", shape(item)),
        HostValue::DictionaryAttr => ("dictionary", vec![]),
        HostValue::Kind(_) | HostValue::Attribute => ("attribute", vec![]),
    };
    std::iter::once(word.to_owned()).chain(details).collect()
}

/// [`shape`] as a tuple.
pub fn shape_literal(value: &HostValue) -> String {
    format!("({})", shape(value).iter().map(|word| literal(word) + ",").collect::<String>())
}

/// The class of the attribute, in the module of `dialect`.
pub fn attribute_class(value: &HostValue, dialect: &str) -> String {
    let class = match value {
        HostValue::Kind(kind) | HostValue::WrappedEnum { kind, .. } if kind.dialect == dialect => {
            return class_name(kind);
        }
        HostValue::Numbers(element) if is_among(element, "i8 i16 i32 i64 f32 f64") => {
            return format!("_ir.Dense{}ArrayAttr", element.to_uppercase());
        }
        HostValue::Numbers(element) if element == "i1" => "DenseBoolArrayAttr",
        HostValue::Bool => "BoolAttr",
        HostValue::Integer(_) | HostValue::IntegerAttr(_) | HostValue::Enum(_) => "IntegerAttr",
        HostValue::Float(_) | HostValue::FloatAttr(_) => "FloatAttr",
        HostValue::String => "StringAttr",
        HostValue::Symbol => "FlatSymbolRefAttr",
        HostValue::Type => "TypeAttr",
        HostValue::AffineMap => "AffineMapAttr",
        HostValue::List(_) => "ArrayAttr",
        HostValue::DictionaryAttr => "DictAttr",
        _ => "Attribute",
    };
    format!("_ir.{class}")
}

/// The type of the Python value that a parameter reads as, if that is not the attribute.
pub fn plain_type(value: &HostValue) -> Option<&'static str> {
    Some(match value {
        HostValue::Flag | HostValue::Bool => "_b.bool",
        HostValue::Integer(_) | HostValue::IntegerAttr(_) | HostValue::Enum(_) => "_b.int",
        HostValue::Float(_) | HostValue::FloatAttr(_) => "_b.float",
        HostValue::String | HostValue::Symbol => "_b.str",
        HostValue::Type => "_ir.Type",
        HostValue::AffineMap => "_ir.AffineMap",
        _ => return None,
    })
}

/// The type of the items of a dense array.
pub fn number_type(element: &str) -> &'static str {
    match element {
        "i1" => "_b.bool",
        _ if element.trim_start_matches(['s', 'u']).starts_with('i') => "_b.int",
        _ => "_b.float",
    }
}

/// The type of an argument for an attribute.
pub fn given_type(attribute: &AttributeSignature) -> String {
    fn of(value: &HostValue) -> String {
        let plain = match value {
            HostValue::Enum(_) | HostValue::WrappedEnum { .. } => "_b.int | _b.str".to_owned(),
            HostValue::Numbers(element) => format!("_abc.Sequence[{}]", number_type(element)),
            HostValue::List(item) => format!("_abc.Sequence[{}]", of(item)),
            HostValue::DictionaryAttr => "_abc.Mapping[_b.str, _ir.Attribute]".to_owned(),
            HostValue::SymbolRefAttr => "_b.str | _abc.Sequence[_b.str]".to_owned(),
            _ => match plain_type(value) {
                Some(plain) => plain.to_owned(),
                None => return "_ir.Attribute".to_owned(),
            },
        };
        plain + " | _ir.Attribute"
    }
    match attribute.value {
        // Only its builder knows what that takes.
        HostValue::Attribute | HostValue::Kind(_) if attribute.builder.is_some() => "_t.Any".to_owned(),
        _ => of(&attribute.value),
    }
}
