//! Constraints: predicates on types and attributes, each with a summary.

mod accepted;
mod compile;
mod primitive;
mod syntax;

use std::fmt;

pub(crate) use accepted::AcceptedTypes;
pub(super) use compile::Scope;
use primitive::{Arguments, Primitive, Takes, Test};
pub(super) use syntax::Expression;

use super::hooks::{Bound, PredicateHook};
use super::{EnumDefinition, KindDefinition};
use crate::{Attribute, Element, OpaqueAttr, OpaqueType, Type, TypeId};

/// What a constraint is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sort {
    Type,
    Attribute,
}

impl Sort {
    pub fn of(kind: TypeId) -> Self {
        if kind.is_a(TypeId::TYPE) { Self::Type } else { Self::Attribute }
    }

    /// The key of a description under which such kinds stand.
    pub fn table(self) -> &'static str {
        if self == Self::Type { "types" } else { "attributes" }
    }
}

impl fmt::Display for Sort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Type { "type" } else { "attribute" })
    }
}

/// A predicate on a type or an attribute. It displays as its summary, and cannot be built.
#[derive(Clone, Copy)]
pub struct Constraint<'c>(&'c Predicate<'c>);

enum Predicate<'c> {
    Any(Sort),
    /// Holds, and so does its negation.
    Unknown,
    /// A kind by its name alone, such as `!hw.array`, whether it is loaded or kept as text.
    Called(String),
    AnyOf(Vec<Constraint<'c>>),
    AllOf(Vec<Constraint<'c>>),
    Not(Constraint<'c>),
    Named {
        inner: Constraint<'c>,
        summary: &'c str,
        builder: Option<&'c str>,
    },
    Is(Element<'c>),
    Primitive {
        primitive: &'static Primitive,
        numbers: Vec<i64>,
        inner: Constraint<'c>,
    },
    Kind {
        kind: &'c KindDefinition<'c>,
        parameters: Vec<Constraint<'c>>,
    },
    Implements(TypeId),
    Enum(&'c EnumDefinition<'c>),
    Hook {
        name: String,
        hook: Bound<'c, PredicateHook>,
    },
}

/// What a constraint says of every attribute that it accepts. Formats write an attribute by its
/// class, and bindings convert host values by it.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum AttributeClass<'c> {
    /// `unit`.
    Unit,
    /// `bool`.
    Bool,
    /// `int(t)`, with `t` if it is concrete.
    Integer(Option<Type<'c>>),
    /// `real(t)`, with `t` if it is concrete.
    Float(Option<Type<'c>>),
    /// `string`, or a choice of strings.
    String,
    /// `symbol_name`.
    SymbolName,
    /// `symbol_ref`.
    SymbolRef,
    /// `flat_symbol_ref`.
    FlatSymbolRef,
    /// `type(c)`, with `c`.
    Type(Constraint<'c>),
    /// `array(c)`, with `c`.
    Array(Constraint<'c>),
    /// `dense_array(t)` of a concrete `t`.
    DenseArray(Type<'c>),
    /// `dictionary`.
    Dictionary,
    /// `affine_map`.
    AffineMap,
    /// `elements` or `dense_elements`.
    Elements,
    /// An enum.
    Enum(&'c EnumDefinition<'c>),
    /// One kind of a dialect.
    Kind(&'c KindDefinition<'c>),
    /// Nothing more specific.
    Other,
}

impl<'c> Constraint<'c> {
    /// Whether a type or an attribute satisfies it, or might once its dialect is loaded.
    #[inline]
    pub fn accepts(self, subject: impl Into<Element<'c>>) -> bool {
        matches!(self.0, Predicate::Any(_)) || self.test(subject.into(), true)
    }

    /// `unknown` is the answer for what depends on an unloaded dialect.
    fn test(self, subject: Element<'c>, unknown: bool) -> bool {
        let is_opaque = || match subject {
            Element::Type(ty) => ty.isa::<OpaqueType>(),
            Element::Attribute(attribute) => attribute.isa::<OpaqueAttr>(),
        };
        let (is_kind, parameters) = (|kind| subject.is_kind(kind), || subject.parameters());
        match self.0 {
            Predicate::Any(_) => true,
            Predicate::Unknown => unknown,
            Predicate::Called(name) => subject.is_called(name),
            Predicate::AnyOf(choices) => choices.iter().any(|it| it.test(subject, unknown)),
            Predicate::AllOf(parts) => parts.iter().all(|it| it.test(subject, unknown)),
            Predicate::Not(inner) => !inner.test(subject, !unknown),
            Predicate::Named { inner, .. } => inner.test(subject, unknown),
            Predicate::Is(expected) => subject == *expected,
            Predicate::Primitive { primitive, .. } if primitive.open && is_opaque() => unknown,
            Predicate::Primitive { primitive, numbers, inner } => {
                let arguments = Arguments { numbers, inner, unknown };
                match (&primitive.test, subject) {
                    (Test::Type(test), Element::Type(ty)) => test(ty, &arguments),
                    (Test::Attribute(test), Element::Attribute(attribute)) => test(attribute, &arguments),
                    _ => false,
                }
            }
            Predicate::Kind { kind, parameters: wanted } => {
                is_kind(kind.type_id())
                    && wanted.iter().zip(parameters()).all(|(it, &value)| it.test(value.into(), unknown))
            }
            Predicate::Implements(interface) => {
                is_kind(*interface) || subject.has_attached(interface.name()) || (unknown && is_opaque())
            }
            Predicate::Enum(definition) => {
                matches!(subject, Element::Attribute(attribute) if definition.value(attribute).is_some())
            }
            Predicate::Hook { hook, .. } => hook.get()(subject),
        }
    }

    /// The first answer that `ask` gives for this constraint or for one that it includes whole.
    fn find<T>(self, ask: &impl Fn(&'c Predicate<'c>) -> Option<T>) -> Option<T> {
        ask(self.0).or_else(|| match self.0 {
            Predicate::Named { inner, .. } => inner.find(ask),
            Predicate::AllOf(parts) => parts.iter().find_map(|part| part.find(ask)),
            _ => None,
        })
    }

    /// The type, if this is one concrete type rather than a predicate.
    pub fn concrete_type(self) -> Option<Type<'c>> {
        self.find(&|predicate| match predicate {
            Predicate::Is(Element::Type(ty)) => Some(*ty),
            Predicate::Kind { kind, .. } => kind.only_type(),
            _ => None,
        })
    }

    /// The kind of a dialect that all it accepts has, and that has no kinds below it.
    pub(super) fn leaf_kind(self) -> Option<&'c KindDefinition<'c>> {
        self.find(&|predicate| match predicate {
            Predicate::Kind { kind, .. } if kind.is_leaf() => Some(*kind),
            _ => None,
        })
    }

    /// The name of the Python attribute builder that the description gives it.
    pub fn builder(self) -> Option<&'c str> {
        self.find(&|predicate| match predicate {
            Predicate::Named { builder, .. } => *builder,
            Predicate::Kind { kind, .. } => kind.description().builder.as_deref(),
            Predicate::Enum(definition) => definition.description().builder.as_deref(),
            _ => None,
        })
    }

    /// What all the attributes that it accepts have in common.
    pub fn attribute_class(self) -> AttributeClass<'c> {
        use AttributeClass as Class;
        let is_string = |choice: &Self| matches!(choice.attribute_class(), Class::String);
        let class = self.find(&|predicate| match predicate {
            Predicate::Enum(definition) => Some(Class::Enum(definition)),
            Predicate::Kind { kind, .. } if kind.is_leaf() => Some(Class::Kind(kind)),
            Predicate::Is(Element::Attribute(it)) if it.is_kind(TypeId::STRING_ATTR) => Some(Class::String),
            Predicate::AnyOf(choices) if choices.iter().all(is_string) => Some(Class::String),
            Predicate::Primitive { primitive, inner, .. } => Some(match primitive.name {
                "unit" => Class::Unit,
                "bool" => Class::Bool,
                "int" => Class::Integer(inner.concrete_type()),
                "real" => Class::Float(inner.concrete_type()),
                "string" => Class::String,
                "symbol_name" => Class::SymbolName,
                "symbol_ref" => Class::SymbolRef,
                "flat_symbol_ref" => Class::FlatSymbolRef,
                "type" => Class::Type(*inner),
                "array" => Class::Array(*inner),
                "dense_array" => Class::DenseArray(inner.concrete_type()?),
                "dictionary" => Class::Dictionary,
                "affine_map" => Class::AffineMap,
                "elements" | "dense_elements" => Class::Elements,
                _ => return None,
            }),
            _ => None,
        });
        class.unwrap_or(Class::Other)
    }
}

impl<'c> Element<'c> {
    fn is_kind(self, kind: TypeId) -> bool {
        match self {
            Self::Type(ty) => ty.is_kind(kind),
            Self::Attribute(attribute) => attribute.is_kind(kind),
        }
    }

    fn is_called(self, spelled: &str) -> bool {
        let (sigil, text) = match self {
            Self::Type(ty) => ('!', ty.dyn_cast().map(OpaqueType::text)),
            Self::Attribute(attribute) => ('#', attribute.dyn_cast().map(OpaqueAttr::text)),
        };
        let own = self.definition().map(|kind| (kind.dialect().name(), kind.name()));
        let own = own.or(text.map(|text| (text.dialect.as_str(), text.mnemonic())));
        own.is_some() && own == spelled.strip_prefix(sigil).and_then(|name| name.split_once('.'))
    }

    pub(crate) fn parameters(self) -> &'c [Attribute<'c>] {
        match self {
            Self::Type(ty) => ty.parameters(),
            Self::Attribute(attribute) => attribute.parameters(),
        }
    }
}

fn join<T: fmt::Display>(f: &mut fmt::Formatter<'_>, items: &[T], between: &str) -> fmt::Result {
    let mut numbered = items.iter().enumerate();
    numbered.try_for_each(|(index, item)| write!(f, "{}{item}", if index == 0 { "" } else { between }))
}

impl fmt::Display for Constraint<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Predicate::Any(Sort::Type) => f.write_str("any type"),
            Predicate::Any(Sort::Attribute) => f.write_str("any attribute"),
            Predicate::Unknown => f.write_str("unchecked"),
            Predicate::Called(name) => f.write_str(name),
            Predicate::AnyOf(choices) => join(f, choices, " or "),
            Predicate::AllOf(parts) => parts.iter().enumerate().try_for_each(|(index, part)| {
                let comma = if index == 0 { "" } else { ", " };
                match part.0 {
                    Predicate::AnyOf(_) => write!(f, "{comma}({part})"),
                    _ => write!(f, "{comma}{part}"),
                }
            }),
            Predicate::Not(inner) => write!(f, "not ({inner})"),
            Predicate::Named { inner, summary: "", .. } => inner.fmt(f),
            Predicate::Named { summary, .. } => f.write_str(summary),
            Predicate::Is(Element::Type(ty)) => ty.fmt(f),
            Predicate::Is(Element::Attribute(attribute)) => attribute.fmt(f),
            Predicate::Primitive { primitive, numbers, inner } => {
                f.write_str(primitive.summary)?;
                match (primitive.takes, inner.0) {
                    (Takes::Number | Takes::Numbers, _) => f.write_str(" ").and_then(|()| join(f, numbers, " or ")),
                    (_, Predicate::Any(_)) => Ok(()),
                    (_, Predicate::AnyOf(_) | Predicate::AllOf(_)) => write!(f, " of ({inner})"),
                    _ => write!(f, " of {inner}"),
                }
            }
            Predicate::Kind { kind, parameters } if parameters.is_empty() => write!(f, "{kind}"),
            Predicate::Kind { kind, parameters } => {
                write!(f, "{kind} of (")?;
                join(f, parameters, "; ")?;
                f.write_str(")")
            }
            Predicate::Implements(interface) => write!(f, "implementing {}", interface.name()),
            Predicate::Enum(definition) => write!(f, "{} holding {}", definition.storage(), definition.summary()),
            Predicate::Hook { name, .. } => f.write_str(name),
        }
    }
}
