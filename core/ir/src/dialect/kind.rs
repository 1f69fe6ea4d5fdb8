//! A dialect's own kinds of type and attribute.

use std::fmt;
use std::sync::{PoisonError, RwLock};

use foldhash::HashMap;
use once_cell::race::OnceRef;
use once_cell::sync::OnceCell;

use super::constraint::Sort;
use super::description::KindDescription;
use super::format::KindSyntax;
use super::hooks::{Bound, VerifyParametersHook};
use super::mistake::{Checked, Under, check_name, refuse};
use super::nature::NatureRule;
use super::{AttributeClass, Dialect, ParameterDefinition};
use crate::context::KindRecord;
use crate::types::Nature;
use crate::{Attribute, AttributeData, Element, Error, Result, Type, TypeAttr, TypeData, TypeId, UnitAttr};

/// A kind of type or attribute of a loaded dialect. It displays as `!dialect.name`.
///
/// Its values hold one attribute for each parameter; the unit attribute stands for an absent one.
pub struct KindDefinition<'c> {
    dialect: &'c Dialect<'c>,
    name: &'c str,
    pub(super) sort: Sort,
    id: TypeId,
    description: &'c KindDescription,
    pub(super) parent: Option<&'c KindDefinition<'c>>,
    is_leaf: bool,
    record: OnceCell<&'c KindRecord<'c>>,
    /// Set once the kinds that its constraints and defaults spell out are usable.
    body: OnceCell<Body<'c>>,
    /// If its load failed after it had made values, the equal kind that a later load gave them.
    pub(super) successor: OnceRef<'c, Self>,
    /// What each of its types has been completed with, by serial numbers.
    completions: RwLock<HashMap<u32, u32>>,
}

struct Body<'c> {
    parameters: Vec<ParameterDefinition<'c>>,
    nature: Option<&'c NatureRule<'c>>,
    typed: Option<usize>,
    /// Those of its ancestors first, each with the number of parameters that it knows.
    verifiers: Vec<(Bound<'c, VerifyParametersHook>, usize)>,
    syntax: KindSyntax<'c>,
}

impl<'c> KindDefinition<'c> {
    /// Gives a kind its identity, so that constraints can name it before it is complete.
    pub(super) fn declare(
        dialect: &'c Dialect<'c>,
        sort: Sort,
        (name, description): (&'c str, &'c KindDescription),
        parent: Option<&'c Self>,
        is_leaf: bool,
    ) -> Checked<&'c Self> {
        check_name(name, ".$")?;
        let natures = [
            ("float", description.float.is_some(), TypeId::FLOAT_LIKE),
            ("integer", description.integer.is_some(), TypeId::INTEGER_LIKE),
            ("shaped", description.shaped.is_some(), TypeId::SHAPED_LIKE),
        ];
        let mut interfaces = Vec::new();
        let inherits_nature = parent.is_some_and(|parent| natures.iter().any(|it| parent.id.is_a(it.2)));
        for (key, _, interface) in natures.into_iter().filter(|nature| nature.1) {
            if sort == Sort::Attribute || inherits_nature || !interfaces.is_empty() {
                return refuse(
                    &[key],
                    "only a type can be float-, integer- or shaped-like: at most one, which the kinds below it inherit",
                );
            }
            interfaces.push(interface);
        }
        for name in &description.interfaces {
            let interface = TypeId::interface(name);
            if natures.iter().any(|it| it.2 == interface) || interface == TypeId::ELEMENTS {
                return refuse(&["interfaces", name], format!("'{name}' cannot be implemented by listing it"));
            }
            interfaces.push(interface);
        }
        let root = if sort == Sort::Type { TypeId::TYPE } else { TypeId::ATTRIBUTE };
        let whole = dialect.description();
        let identity = dialect.identity_of(description);
        let above = parent.map_or(root, |parent| parent.id);
        let id = TypeId::intern(&format!("{}.{name}", whole.name), Some(above), &interfaces, &identity);
        let (record, body, successor, completions) = Default::default();
        let context = dialect.context();
        let kind = context.keep(Self {
            dialect,
            name,
            sort,
            id,
            description,
            parent,
            is_leaf,
            record,
            body,
            successor,
            completions,
        });
        kind.record.get_or_init(|| context.new_kind_record(id, kind));
        Ok(kind)
    }

    /// Compiles the rest of the description.
    pub(super) fn complete(&'c self) -> Checked<()> {
        let inherited = self.parent.map(Self::body).transpose()?;
        let mut parameters = inherited.map_or_else(Vec::new, |body| body.parameters.clone());
        for description in &self.description.parameters {
            let keys = ["parameters", &description.name];
            let parameter = ParameterDefinition::new(self.dialect, description, None).under(&keys)?;
            if parameters.iter().any(|other| other.name() == parameter.name()) {
                return refuse(&keys, "another parameter has this name");
            }
            if matches!(parameter.class(), AttributeClass::Unit) {
                return refuse(&keys, "a parameter cannot be 'unit', which stands for absence: use 'bool'");
            }
            parameters.push(parameter);
        }
        let nature = NatureRule::new(self.description, &parameters)?.map(|rule| self.dialect.context().keep(rule));
        let typed = match &self.description.typed {
            Some(_) if self.sort == Sort::Type => return refuse(&["typed"], "only an attribute has a type"),
            Some(name) => Some(super::nature::type_parameter(&parameters, name).under(&["typed"])?),
            None => inherited.and_then(|body| body.typed),
        };
        let mut verifiers = inherited.map_or_else(Vec::new, |body| body.verifiers.clone());
        if let Some(name) = &self.description.verify {
            verifiers.push((self.dialect.hooks.find(name).under(&["verify"])?, parameters.len()));
        }
        let syntax = KindSyntax::new(self.dialect, self.description, &parameters, typed)?;
        let nature = nature.or(inherited.and_then(|body| body.nature));
        self.body.get_or_init(|| Body { parameters, nature, typed, verifiers, syntax });
        Ok(())
    }

    /// The definition of the values that were interned with this one.
    #[inline]
    pub(crate) fn current(&'c self) -> &'c Self {
        self.successor.get().unwrap_or(self)
    }

    fn body(&self) -> Result<&Body<'c>> {
        self.body.get().ok_or_else(|| Error::invalid(format!("'{self}' is used in its own definition")))
    }

    pub(crate) fn syntax(&self) -> Result<&KindSyntax<'c>> {
        Ok(&self.body()?.syntax)
    }

    /// Its dialect.
    pub fn dialect(&self) -> &'c Dialect<'c> {
        self.dialect
    }

    /// Its name within its dialect.
    pub fn name(&self) -> &'c str {
        self.name
    }

    /// Its `TypeId`.
    pub fn type_id(&self) -> TypeId {
        self.id
    }

    /// What it was made from.
    pub fn description(&self) -> &'c KindDescription {
        self.description
    }

    /// The name under which the printer defines an alias for each value.
    pub fn alias(&self) -> Option<&'c str> {
        self.description.alias.as_deref()
    }

    /// Its parameters, inherited ones first.
    pub fn parameters(&self) -> &[ParameterDefinition<'c>] {
        self.body.get().map_or(&[], |body| &body.parameters)
    }

    /// The position of the parameter with this name.
    pub fn parameter_index(&self, name: &str) -> Result<usize> {
        let found = self.parameters().iter().position(|parameter| parameter.name() == name);
        found.ok_or_else(|| Error::invalid(format!("'{self}' has no parameter '{name}'")))
    }

    pub(super) fn parameter_count(&self) -> usize {
        std::iter::successors(Some(self), |kind| kind.parent).map(|kind| kind.description.parameters.len()).sum()
    }

    pub(super) fn is_leaf(&self) -> bool {
        self.is_leaf
    }

    /// The one type of a kind with no parameters and no kinds below it.
    pub(super) fn only_type(&self) -> Option<Type<'c>> {
        (self.is_leaf && self.parameter_count() == 0).then(|| self.new_type(&[]).ok())?
    }

    pub(super) fn nature(&self) -> Option<&'c NatureRule<'c>> {
        self.body.get()?.nature
    }

    pub(crate) fn typed_parameter(&self) -> Option<usize> {
        self.body.get()?.typed
    }

    /// Puts parameters that are given by name in the order that [`Self::new_type`] and
    /// [`Self::new_attribute`] take.
    pub fn arrange_parameters(&self, named: &[(&str, Attribute<'c>)]) -> Result<Vec<Attribute<'c>>> {
        let mut values = vec![UnitAttr::new(self.dialect.context()).into(); self.parameters().len()];
        for &(name, value) in named {
            values[self.parameter_index(name)?] = value;
        }
        Ok(values)
    }

    /// The type with these parameters. Missing ones at the end, and unit ones, take their defaults.
    pub fn new_type(&self, parameters: &[Attribute<'c>]) -> Result<Type<'c>> {
        let parameters = &self.with_defaults(Sort::Type, parameters)?;
        Type::intern(self.dialect.context(), TypeData::Dialect { kind: self.id, parameters })
    }

    /// The attribute with these parameters, which default as in [`Self::new_type`].
    pub fn new_attribute(&self, parameters: &[Attribute<'c>]) -> Result<Attribute<'c>> {
        let parameters = &self.with_defaults(Sort::Attribute, parameters)?;
        Attribute::intern(self.dialect.context(), AttributeData::Dialect { kind: self.id, parameters })
    }

    pub(crate) fn new_element(&self, parameters: &[Attribute<'c>]) -> Result<Element<'c>> {
        match self.sort {
            Sort::Type => self.new_type(parameters).map(Element::from),
            Sort::Attribute => self.new_attribute(parameters).map(Element::from),
        }
    }

    fn with_defaults(&self, sort: Sort, given: &[Attribute<'c>]) -> Result<super::Few<Attribute<'c>>> {
        if sort != self.sort {
            let wanted = if sort == Sort::Type { "a type" } else { "an attribute" };
            return Err(Error::new(crate::ErrorKind::WrongKind, format!("'{self}' is not {wanted}")));
        }
        let declared = &self.body()?.parameters;
        if given.len() > declared.len() {
            return Err(Error::invalid(format!("'{self}' has {} parameters, but got {}", declared.len(), given.len())));
        }
        let complete = |(index, parameter): (usize, &ParameterDefinition<'c>)| {
            let value = given.get(index).copied().filter(|value| !value.isa::<UnitAttr>());
            match value.or(parameter.default()) {
                Some(value) => Ok(value),
                None if parameter.is_optional() => Ok(UnitAttr::new(self.dialect.context()).into()),
                None => Err(Error::invalid(format!("'{self}' requires parameter '{}'", parameter.name()))),
            }
        };
        declared.iter().enumerate().map(complete).collect()
    }

    /// Checks the parameters of a value that is about to be interned.
    pub(super) fn examine(&self, values: &[Attribute<'c>]) -> Result<(&'c KindRecord<'c>, Nature<'c>)> {
        let body = self.body()?;
        let record = self.record.get().filter(|_| values.len() == body.parameters.len());
        let record =
            record.ok_or_else(|| Error::invalid(format!("'{self}' has {} parameters", body.parameters.len())))?;
        for (parameter, &value) in body.parameters.iter().zip(values) {
            let absent = parameter.is_optional() && value.isa::<UnitAttr>();
            if !absent && !parameter.constraint().accepts(value) {
                let (name, summary) = (parameter.name(), parameter.constraint());
                return Err(Error::invalid(format!(
                    "parameter '{name}' of '{self}' must be {summary}, but got '{value}'"
                )));
            }
        }
        for &(hook, known) in &body.verifiers {
            hook.get()(self.dialect.context(), &values[..known])?;
        }
        let nature = body.nature.map_or(Ok(Nature::Plain), |rule| rule.apply(self, values))?;
        Ok((record, nature))
    }
}

impl fmt::Display for KindDefinition<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.sort == Sort::Type { '!' } else { '#' }, self.id.name())
    }
}

/// The type of an attribute: of a builtin value, or the `typed` parameter of a dialect's own.
pub fn type_of(attribute: Attribute<'_>) -> Option<Type<'_>> {
    attribute.value_type().or_else(|| {
        let parameter = attribute.parameters().get(attribute.definition()?.typed_parameter()?)?;
        parameter.dyn_cast().map(TypeAttr::value)
    })
}

impl<'c> Type<'c> {
    /// Ties a dialect's type that is only a name to the type that it stands for, which may mention it.
    /// The first tie is for good: this gives the one that holds. What it means is up to the dialect.
    pub fn complete(self, whole: Self) -> Result<Self> {
        whole.check_context(self.context())?;
        let kind =
            self.definition().ok_or_else(|| Error::invalid(format!("'{self}' is not a loaded dialect's type")))?;
        kind.completions.write().unwrap_or_else(PoisonError::into_inner).entry(self.serial()).or_insert(whole.serial());
        Ok(self.completion().unwrap_or(whole))
    }

    /// What [`Self::complete`] has tied it to.
    pub fn completion(self) -> Option<Self> {
        let all = self.definition()?.completions.read().unwrap_or_else(PoisonError::into_inner);
        Self::from_serial(self.context(), *all.get(&self.serial())?)
    }
}
