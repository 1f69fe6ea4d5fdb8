//! Parameters of kinds and attributes of ops, which are declared alike.

use super::constraint::{Scope, Sort};
use super::description::ParameterDescription;
use super::mistake::{Checked, check_name};
use super::signature::needs_hook;
use super::{AttributeClass, Constraint, Dialect};
use crate::{Attribute, Identifier, UnitAttr};

/// A parameter of a kind, or an inherent attribute of an op.
#[derive(Clone)]
pub struct ParameterDefinition<'c> {
    description: &'c ParameterDescription,
    key: Identifier<'c>,
    constraint: Constraint<'c>,
    class: AttributeClass<'c>,
    default: Option<Attribute<'c>>,
    is_optional: bool,
}

impl<'c> ParameterDefinition<'c> {
    /// `constraint` is given by an op, which has taken its type variables out.
    pub(super) fn new(
        dialect: &'c Dialect<'c>,
        description: &'c ParameterDescription,
        constraint: Option<Constraint<'c>>,
    ) -> Checked<Self> {
        check_name(&description.name, "")?;
        let constraint = match constraint {
            Some(constraint) => constraint,
            None => Scope::new(dialect).compile_text(&description.constraint, Sort::Attribute)?,
        };
        let class = constraint.attribute_class();
        let is_optional = description.optional || matches!(class, AttributeClass::Unit);
        let key = Identifier::new(dialect.context(), &description.name)?;
        let mut this = Self { description, key, constraint, class, default: None, is_optional };
        this.default = match description.default.as_deref().map(|text| this.read(text)).transpose() {
            Err(mistake) if needs_hook(&mistake) => Some(UnitAttr::new(dialect.context()).into()),
            read => read?,
        };
        Ok(this)
    }

    /// Reads a value that a description gives in full, or as a format would write it.
    pub(super) fn read(&self, text: &str) -> Checked<Attribute<'c>> {
        let parse = |text: &str| {
            Attribute::parse(self.key.context(), text).inspect(|&it| crate::Element::from(it).keep_weights())
        };
        let short = match self.class {
            AttributeClass::Integer(Some(ty)) | AttributeClass::Float(Some(ty)) => {
                parse(&format!("{text} : {ty}")).ok()
            }
            AttributeClass::Kind(kind) if text.starts_with('<') => Some(parse(&format!("{kind}{text}"))?),
            AttributeClass::SymbolName => text.strip_prefix('@').and_then(|name| parse(&format!("{name:?}")).ok()),
            AttributeClass::DenseArray(element) => match text.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
                Some(items) if items.trim().is_empty() => Some(parse(&format!("array<{element}>"))?),
                Some(items) => Some(parse(&format!("array<{element}: {items}>"))?),
                None => None,
            },
            AttributeClass::Enum(definition) => {
                let value = text.split([',', '|']).try_fold(0, |bits, case| Some(bits | definition.case(case.trim())?));
                value.map(|value| definition.attribute(value)).transpose()?
            }
            _ => None,
        };
        match short.map_or_else(|| parse(text), Ok) {
            Ok(value) if self.constraint.accepts(value) => Ok(value),
            Ok(value) => Err(format!("the value must be {}, but is '{value}'", self.constraint).into()),
            Err(error) => Err(format!("cannot read '{text}' as {}: {}", self.constraint, error.message()).into()),
        }
    }

    /// Its name.
    pub fn name(&self) -> &'c str {
        &self.description.name
    }

    /// Its name as the key of an op's property.
    #[inline]
    pub fn key(&self) -> Identifier<'c> {
        self.key
    }

    /// What it was made from.
    pub fn description(&self) -> &'c ParameterDescription {
        self.description
    }

    /// What its values satisfy.
    #[inline]
    pub fn constraint(&self) -> Constraint<'c> {
        self.constraint
    }

    /// What its values have in common.
    #[inline]
    pub fn class(&self) -> AttributeClass<'c> {
        self.class
    }

    /// The value that it has when none is given.
    #[inline]
    pub fn default(&self) -> Option<Attribute<'c>> {
        self.default
    }

    /// Whether it may be absent, and stays so: an op does not store the default of such a one.
    #[inline]
    pub fn is_optional(&self) -> bool {
        self.is_optional
    }

    /// Whether syntax and builders may leave it out.
    #[inline]
    pub fn can_be_omitted(&self) -> bool {
        self.is_optional || self.default.is_some()
    }
}
