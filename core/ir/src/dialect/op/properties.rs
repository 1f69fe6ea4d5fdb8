//! Sorts an op's attributes into properties and discardable ones.

use super::{OpDefinition, find};
use crate::dialect::Few;
use crate::{Attribute, DictionaryAttr, Error, Identifier, NamedAttribute, Result};

/// An op's properties and its discardable attributes.
type Arranged<'c> = (Option<Attribute<'c>>, Option<DictionaryAttr<'c>>);

#[inline]
fn unless_empty(dictionary: DictionaryAttr<'_>) -> Option<DictionaryAttr<'_>> {
    (!dictionary.entries().is_empty()).then_some(dictionary)
}

impl<'c> OpDefinition<'c> {
    /// Whether an attribute of this name is stored as a property.
    #[inline]
    pub fn is_inherent(&self, name: Identifier<'c>) -> bool {
        self.property_names.contains(&name)
    }

    /// The names of its attributes and segment sizes, sorted.
    pub(crate) fn property_names(&self) -> &[Identifier<'c>] {
        &self.property_names
    }

    /// The properties and the discardable attributes of an op that was given these.
    ///
    /// Inherent attributes become properties, which also get the defaults that they lack. A
    /// property that the op does not declare becomes discardable.
    #[inline]
    pub(crate) fn arrange_attributes(
        &self,
        properties: Option<Attribute<'c>>,
        attributes: Option<DictionaryAttr<'c>>,
    ) -> Result<Arranged<'c>> {
        let entries = attributes.map_or(&[][..], DictionaryAttr::entries);
        let given = self.given_properties(properties)?;
        if (given == self.stored_defaults || self.is_complete(given.entries()))
            && !entries.iter().any(|it| self.is_inherent(it.name))
        {
            return Ok((unless_empty(given).map(Into::into), attributes));
        }
        self.sort_out(given.entries(), entries)
    }

    /// The same, for attributes that are a list in any order.
    #[inline]
    pub(crate) fn settle(
        &self,
        properties: Option<Attribute<'c>>,
        attributes: &[NamedAttribute<'c>],
    ) -> Result<Arranged<'c>> {
        match attributes {
            [] => self.arrange_attributes(properties, None),
            _ => self.sort_out(self.given_properties(properties)?.entries(), attributes),
        }
    }

    #[inline]
    fn given_properties(&self, properties: Option<Attribute<'c>>) -> Result<DictionaryAttr<'c>> {
        let Some(properties) = properties else { return Ok(self.stored_defaults) };
        properties.dyn_cast().ok_or_else(|| {
            Error::invalid(format!("invalid properties {properties} for op {}: expected a dictionary", self.name))
        })
    }

    fn is_complete(&self, properties: &[NamedAttribute<'c>]) -> bool {
        properties.iter().all(|entry| self.is_inherent(entry.name))
            && self.stored_defaults.entries().iter().all(|entry| find(properties, entry.name).is_some())
    }

    fn admits(&self, name: Identifier<'c>, value: Attribute<'c>) -> bool {
        self.attributes().iter().any(|it| it.key() == name && it.constraint().accepts(value))
    }

    fn sort_out(&self, properties: &[NamedAttribute<'c>], attributes: &[NamedAttribute<'c>]) -> Result<Arranged<'c>> {
        let context = self.name.context();
        let (mut inherent, mut others) = (Few::new(), Few::new());
        for &name in &self.property_names {
            let mut given = attributes.iter().filter(|entry| entry.name == name).map(|entry| entry.value);
            let value = match (find(properties, name), given.next()) {
                // An attribute of a kind that its namesake among the properties cannot have is not meant for it.
                (Some(stored), Some(other)) if stored.type_id() != other.type_id() && !self.admits(name, other) => {
                    others.push(NamedAttribute { name, value: other });
                    Some(stored)
                }
                (stored, other) => other.or(stored),
            };
            if given.next().is_some() {
                return Err(Error::invalid(format!("attribute '{name}' occurs more than once in the attribute list")));
            }
            if let Some(value) = value.or_else(|| find(self.stored_defaults.entries(), name)) {
                inherent.push(NamedAttribute { name, value });
            }
        }
        for list in [attributes, properties] {
            list.iter().filter(|entry| !self.is_inherent(entry.name)).for_each(|&entry| others.push(entry));
        }
        let properties =
            if inherent.is_empty() { None } else { Some(DictionaryAttr::from_sorted(context, &inherent)?.into()) };
        Ok((properties, (!others.is_empty()).then(|| DictionaryAttr::new(context, &others)).transpose()?))
    }
}
