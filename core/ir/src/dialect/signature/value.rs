//! The one mapping from attributes to the values of host languages.

use super::Name;
use crate::dialect::{AttributeClass, Constraint};
use crate::{FloatType, IntegerLikeType, Type};

/// What a host gives for an attribute, and gets for one. A type in it is written as in MLIR.
///
/// The attribute can always be made again from its host value: where a plain number would lose
/// bits or the type, the host value is the attribute itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostValue {
    /// A truth, which is whether a unit attribute is there.
    Flag,
    /// A truth.
    Bool,
    /// An integer of this type, which has at most 64 bits.
    Integer(String),
    /// A number of this type, every value of which is a double.
    Float(String),
    /// Text.
    String,
    /// The name of the symbol that a flat reference refers to.
    Symbol,
    /// A type.
    Type,
    /// An affine map.
    AffineMap,
    /// A value of an enum, stored as an integer.
    Enum(Name),
    /// A value of an enum, stored as the one parameter of an attribute of this kind.
    WrappedEnum {
        /// The kind of attribute.
        kind: Name,
        /// The enum.
        enumeration: Name,
    },
    /// A list of numbers of this type, stored as a dense array.
    Numbers(String),
    /// A list, stored as an array.
    List(Box<HostValue>),
    /// An attribute of a dialect's kind.
    Kind(Name),
    /// An integer attribute that is wider than 64 bits, with its type, or whose type can vary.
    IntegerAttr(Option<String>),
    /// A float attribute that a double may not hold, with its type, or whose type can vary.
    FloatAttr(Option<String>),
    /// A symbol reference, which may be nested.
    SymbolRefAttr,
    /// A dictionary.
    DictionaryAttr,
    /// Any attribute.
    Attribute,
}

impl HostValue {
    pub(super) fn of(constraint: Constraint<'_>) -> Self {
        use AttributeClass as Class;
        let fits_word = |ty: Type<'_>| ty.dyn_cast::<IntegerLikeType>().is_some_and(|it| it.width() <= 64);
        let fits_double = |ty: Type<'_>| ty.definition().is_none() && ty.dyn_cast().is_some_and(is_at_most_double);
        match constraint.attribute_class() {
            Class::Unit => Self::Flag,
            Class::Bool => Self::Bool,
            Class::Integer(Some(ty)) if fits_word(ty) => Self::Integer(ty.to_string()),
            Class::Integer(ty) => Self::IntegerAttr(ty.map(|ty| ty.to_string())),
            Class::Float(Some(ty)) if fits_double(ty) => Self::Float(ty.to_string()),
            Class::Float(ty) => Self::FloatAttr(ty.map(|ty| ty.to_string())),
            Class::String | Class::SymbolName => Self::String,
            Class::FlatSymbolRef => Self::Symbol,
            Class::SymbolRef => Self::SymbolRefAttr,
            Class::Type(_) => Self::Type,
            Class::Array(item) => Self::List(Box::new(Self::of(item))),
            Class::DenseArray(element) => Self::Numbers(element.to_string()),
            Class::Dictionary => Self::DictionaryAttr,
            Class::AffineMap => Self::AffineMap,
            Class::Enum(definition) => Self::Enum(definition.signature_name()),
            Class::Kind(kind) => match kind.parameters() {
                [only] if !only.is_optional() => match only.class() {
                    Class::Enum(it) => {
                        Self::WrappedEnum { kind: kind.signature_name(), enumeration: it.signature_name() }
                    }
                    _ => Self::Kind(kind.signature_name()),
                },
                _ => Self::Kind(kind.signature_name()),
            },
            Class::Elements | Class::Other => Self::Attribute,
        }
    }

    /// The enum or the kind whose class a host needs for it, or for the items of a list.
    pub fn class(&self) -> Option<&Name> {
        match self {
            Self::Enum(name) | Self::WrappedEnum { enumeration: name, .. } | Self::Kind(name) => Some(name),
            Self::List(item) => item.class(),
            _ => None,
        }
    }
}

fn is_at_most_double(ty: FloatType<'_>) -> bool {
    ty.width() <= 64
}
