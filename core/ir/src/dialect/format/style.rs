//! How a format spells one attribute, leaving out what its constraint already says.

use super::layout::Outline;
use crate::Type;
use crate::dialect::{AttributeClass, EnumDefinition, KindDefinition, ParameterDefinition};
use crate::text::{Punct, TokenKind};

#[derive(Clone, Copy)]
pub(crate) enum Style<'c> {
    /// As anywhere else.
    Full,
    /// The same, where one token tells whether it is there.
    Starting(TokenKind),
    Enum(&'c EnumDefinition<'c>),
    Number(Type<'c>),
    String,
    SymbolName,
    DenseArray(Type<'c>),
    Type,
    /// Without `#dialect.name`.
    Stripped(&'c KindDefinition<'c>),
    /// The same, but for the space that follows the name.
    Spaced(&'c KindDefinition<'c>),
    /// With commas and no brackets. A dense array has this type of element.
    List(&'c Style<'c>, Option<Type<'c>>),
}

impl<'c> Style<'c> {
    pub fn new(parameter: &ParameterDefinition<'c>, qualified: bool) -> Self {
        let (class, context) = (parameter.class(), parameter.key().context());
        match class {
            _ if !parameter.description().bare => Self::of(class, qualified),
            AttributeClass::DenseArray(element) => Self::List(context.keep(Self::Number(element)), Some(element)),
            AttributeClass::Array(item) => {
                Self::List(context.keep(Self::bare(item.attribute_class(), qualified)), None)
            }
            _ => Self::bare(class, qualified),
        }
    }

    fn bare(class: AttributeClass<'c>, qualified: bool) -> Self {
        match class {
            AttributeClass::Kind(kind) if !qualified => Self::Spaced(kind),
            AttributeClass::Type(inner) if !qualified => inner.leaf_kind().map_or(Self::Type, Self::Stripped),
            _ => Self::of(class, qualified),
        }
    }

    fn of(class: AttributeClass<'c>, qualified: bool) -> Self {
        use AttributeClass as Class;
        match class {
            Class::Kind(kind) if !qualified => Self::Stripped(kind),
            Class::DenseArray(element) if !qualified => Self::DenseArray(element),
            Class::Enum(definition) => Self::Enum(definition),
            Class::Integer(Some(ty)) | Class::Float(Some(ty)) => Self::Number(ty),
            Class::String => Self::String,
            Class::SymbolName => Self::SymbolName,
            Class::Type(_) => Self::Type,
            Class::SymbolRef | Class::FlatSymbolRef => Self::Starting(TokenKind::Symbol),
            Class::Array(_) => Self::Starting(TokenKind::Punct(Punct::LSquare)),
            Class::Dictionary => Self::Starting(TokenKind::Punct(Punct::LBrace)),
            _ => Self::Full,
        }
    }

    pub fn outline(self, parameter: &ParameterDefinition<'c>) -> Outline<'c> {
        let takes_type = match parameter.class() {
            AttributeClass::Integer(None) | AttributeClass::Float(None) | AttributeClass::Other => true,
            AttributeClass::Kind(kind) => kind.description().typed.is_some(),
            _ => false,
        };
        Outline {
            name: parameter.name(),
            starts: match self {
                Self::Starting(TokenKind::Punct(punct)) => Some(punct.text()),
                Self::Starting(_) | Self::SymbolName => Some("@"),
                Self::DenseArray(_) => Some("["),
                Self::Type => Some("a type"),
                Self::Number(_) => Some("a number"),
                Self::String => Some("a string"),
                Self::Full | Self::Stripped(_) | Self::Spaced(_) => Some("a general attribute"),
                Self::Enum(_) | Self::List(..) => None,
            },
            swallows: takes_type.then_some(":"),
            may_be_empty: parameter.is_optional(),
            can_anchor: parameter.can_be_omitted(),
            ..Outline::default()
        }
    }
}
