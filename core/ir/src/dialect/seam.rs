//! What the model asks of dialects, for a context that has loaded none.

use std::marker::PhantomData;

use super::Trait;
use crate::context::KindRecord;
use crate::types::Nature;
use crate::{Attribute, Context, DictionaryAttr, Error, Identifier, NamedAttribute, Op, Result, TypeId};

#[derive(Default)]
pub(crate) struct Dialects<'c>(PhantomData<&'c Context>);

impl Dialects<'_> {
    pub fn available_epoch(&self) -> u32 {
        1
    }
}

/// A loaded dialect.
pub struct Dialect<'c>(PhantomData<&'c Context>);

impl<'c> Dialect<'c> {
    /// Whether its undeclared ops pass through as unloaded ones do.
    pub fn is_partial(&self) -> bool {
        false
    }

    /// The kind `!dialect.name`.
    pub fn type_definition(&self, _name: &str) -> Option<&'c KindDefinition<'c>> {
        None
    }

    /// The kind `#dialect.name`.
    pub fn attribute_definition(&self, _name: &str) -> Option<&'c KindDefinition<'c>> {
        None
    }

    /// Checks a discardable attribute whose name has this dialect's prefix.
    pub(crate) fn verify_attribute(&self, _op: Op<'_, 'c>, _entry: NamedAttribute<'c>) -> Result<()> {
        Ok(())
    }
}

/// A kind of type or attribute of a loaded dialect.
pub struct KindDefinition<'c>(&'c super::description::KindDescription);

impl<'c> KindDefinition<'c> {
    /// What it was made from.
    pub fn description(&self) -> &'c super::description::KindDescription {
        self.0
    }

    /// Reads what follows `!dialect.name` or `#dialect.name`.
    pub fn parse(
        &self,
        parser: &mut crate::text::Parser<'_, 'c>,
        _ty: Option<crate::Type<'c>>,
    ) -> Result<crate::Element<'c>> {
        Err(parser.error("the kind has no syntax"))
    }
}

/// An op of a loaded dialect.
pub struct OpDefinition<'c>(PhantomData<&'c Context>);

impl<'c> OpDefinition<'c> {
    /// Reads what follows the op's name.
    pub(crate) fn parse(&self, parser: &mut crate::text::OpParser<'_, 'c>) -> Result<()> {
        Err(parser.error("the op has no custom syntax"))
    }

    /// Whether it has the trait.
    pub fn has_trait(&self, _which: Trait) -> bool {
        false
    }

    /// Whether an attribute of this name is stored as a property.
    pub fn is_inherent(&self, _name: Identifier<'c>) -> bool {
        false
    }

    /// Moves inherent attributes into the properties, and adds defaults. Runs for each new op.
    pub(crate) fn arrange_attributes(
        &self,
        properties: Option<Attribute<'c>>,
        attributes: Option<DictionaryAttr<'c>>,
    ) -> Result<(Option<Attribute<'c>>, Option<DictionaryAttr<'c>>)> {
        Ok((properties, attributes))
    }

    /// Runs before the ops in its regions are verified.
    pub(crate) fn verify(&self, _op: Op<'_, 'c>) -> Result<()> {
        Ok(())
    }

    /// Runs after them, for ops with regions.
    pub(crate) fn verify_regions(&self, _op: Op<'_, 'c>) -> Result<()> {
        Ok(())
    }
}

impl Context {
    /// The dialect with this name, if it is loaded.
    pub fn loaded_dialect(&self, _name: &str) -> Option<&Dialect<'_>> {
        None
    }

    /// The dialect with this name, which is loaded now if it is available.
    pub fn load_available_dialect(&self, _name: &str) -> Result<Option<&Dialect<'_>>> {
        Ok(None)
    }

    pub(crate) fn examine_dialect_kind<'c>(
        &'c self,
        id: TypeId,
        _parameters: &[Attribute<'c>],
    ) -> Result<(&'c KindRecord<'c>, Nature<'c>)> {
        Err(Error::invalid(format!("no loaded dialect defines '{}'", id.name())))
    }

    pub(crate) fn check_opaque(&self, _dialect: &str, _mnemonic: &str, _root: TypeId) -> Result<()> {
        Ok(())
    }
}

impl Dialect<'_> {
    /// Its name.
    pub fn name(&self) -> &str {
        ""
    }
}

impl<'c> KindDefinition<'c> {
    pub(crate) fn dialect(&self) -> &'c Dialect<'c> {
        &Dialect(PhantomData)
    }

    pub(crate) fn name(&self) -> &'c str {
        ""
    }

    pub(crate) fn alias(&self) -> Option<&'c str> {
        None
    }

    pub(crate) fn print(&self, _: crate::Element<'c>, _: &mut crate::text::Printer<'_, 'c>) -> Result<()> {
        Ok(())
    }

    pub(crate) fn print_stripped(&self, _: crate::Element<'c>, _: &mut crate::text::Printer<'_, 'c>) -> Result<()> {
        Ok(())
    }
}

impl<'c> OpDefinition<'c> {
    pub(crate) fn has_syntax(&self) -> bool {
        false
    }

    pub(crate) fn print(&self, _: Op<'_, 'c>, _: &mut crate::text::OpPrinter<'_, 'c>) -> Result<()> {
        Ok(())
    }

    pub(crate) fn default_dialect(&self) -> Option<&'c str> {
        None
    }

    pub(crate) fn names_values(&self) -> bool {
        false
    }

    pub(crate) fn name_values(&self, _: Op<'_, 'c>, _: &mut dyn FnMut(crate::ValueId, &str)) -> Result<()> {
        Ok(())
    }
}

impl Context {
    pub(crate) fn has_host_hooks(&self) -> bool {
        false
    }
}

/// The type of the value that `attribute` stands for.
pub fn type_of(attribute: Attribute<'_>) -> Option<crate::Type<'_>> {
    attribute.value_type()
}
