//! Works out an op's result types from its operands and attributes.

use super::relation::TypeTable;
use super::{Bounds, OpDefinition, Part, find};
use crate::dialect::{Arity, Few, type_of};
use crate::{Attribute, Context, Error, Ir, NamedAttribute, Result, Type, TypeAttr, ValueId};

/// What an `infer` hook knows of an op that may not exist yet. Each operand and attribute meets its own constraint.
pub struct Inference<'a, 'c> {
    definition: &'a OpDefinition<'c>,
    operands: &'a [Type<'c>],
    constants: &'a [Option<Attribute<'c>>],
    bounds: Bounds<'c>,
    attributes: &'a [NamedAttribute<'c>],
}

impl<'a, 'c> Inference<'a, 'c> {
    /// The context.
    pub fn context(&self) -> &'c Context {
        self.definition.name.context()
    }

    /// The op's definition.
    pub fn definition(&self) -> &'a OpDefinition<'c> {
        self.definition
    }

    /// The types of all operands.
    pub fn operand_types(&self) -> &'a [Type<'c>] {
        self.operands
    }

    /// The value of each operand that is a constant. It is empty if the caller has only their types.
    pub fn constants(&self) -> &'a [Option<Attribute<'c>>] {
        self.constants
    }

    /// The types of the operands in a group.
    pub fn types_of(&self, group: impl Part) -> Result<&'a [Type<'c>]> {
        Ok(&self.operands[self.bounds.range(self.definition.operand_index(group)?)])
    }

    /// The type of the first operand in a group; an error if it is empty.
    pub fn type_of(&self, group: impl Part) -> Result<Type<'c>> {
        let first = self.types_of(group)?.first().copied();
        first.ok_or_else(|| Error::invalid(format!("operand '{group}' has no value")))
    }

    /// The attributes that were given, inherent ones among them.
    pub fn attributes(&self) -> &'a [NamedAttribute<'c>] {
        self.attributes
    }

    /// The value of an inherent attribute, or else its default.
    pub fn inherent(&self, attribute: impl Part) -> Option<Attribute<'c>> {
        let declared = &self.definition.attributes[self.definition.attribute_index(attribute).ok()?];
        find(self.attributes, declared.key()).or(declared.default())
    }
}

impl<'c> OpDefinition<'c> {
    /// Whether its result types follow from its operands and attributes.
    #[inline]
    pub fn infers_results(&self) -> bool {
        self.types.inference.is_some() || self.hooks.infer.is_some()
    }

    /// The result types of an op with these operand types and attributes.
    pub fn infer_result_types(
        &self,
        operands: &[Type<'c>],
        attributes: &[NamedAttribute<'c>],
    ) -> Result<Vec<Type<'c>>> {
        self.infer_with_constants(operands, &[], attributes)
    }

    /// The values of those `operands` that are constants, if a hook could use them to infer.
    pub fn constants_for_inference(&self, ir: &Ir<'c>, operands: &[ValueId]) -> Vec<Option<Attribute<'c>>> {
        let asked = if self.hooks.infer.is_some() { operands } else { &[] };
        asked.iter().map(|&operand| ir.find_value(operand)?.constant()).collect()
    }

    /// As [`Self::infer_result_types`], with what [`Self::constants_for_inference`] found.
    pub fn infer_with_constants(
        &self,
        operands: &[Type<'c>],
        constants: &[Option<Attribute<'c>>],
        attributes: &[NamedAttribute<'c>],
    ) -> Result<Vec<Type<'c>>> {
        let context = self.name.context();
        operands.iter().try_for_each(|ty| ty.check_context(context))?;
        attributes.iter().try_for_each(|entry| entry.value.check_context(context))?;
        let mut types = Few::new();
        self.infer(operands, constants, attributes, &mut types, &mut Few::new())?;
        Ok(types.into_vec())
    }

    /// Appends the result types, and the size of each group unless a hook gave the types.
    pub(crate) fn infer(
        &self,
        operands: &[Type<'c>],
        constants: &[Option<Attribute<'c>>],
        attributes: &[NamedAttribute<'c>],
        types: &mut Few<Type<'c>>,
        sizes: &mut Few<i32>,
    ) -> Result<()> {
        let failure =
            |cause: &str| Error::invalid(format!("cannot infer the result types of '{}': {cause}", self.name));
        let bounds = self.operands.bounds(operands.len(), attributes).map_err(|cause| failure(&cause))?;
        let Some(steps) = &self.types.inference else {
            let hook =
                self.hooks.infer.ok_or_else(|| failure("they do not follow from its operands and attributes"))?;
            self.check_inputs(operands, &bounds, attributes).map_err(|cause| failure(&cause))?;
            types.extend(hook.get()(&Inference { definition: self, operands, constants, bounds, attributes })?);
            return types.iter().try_for_each(|ty| ty.check_context(self.name.context()));
        };
        let mut table = self.type_table(attributes);
        for slot in 0..self.first_result_slot() {
            table.set(slot, operands[bounds.range(slot)].iter().copied());
        }
        table.run(steps).map_err(|error| failure(error.message()))?;
        for (group, slot) in self.results().iter().zip(self.first_result_slot()..) {
            let found = table.get(slot);
            if found.is_empty() && group.arity == Arity::Single {
                return Err(failure(&format!(
                    "what the type of '{}' follows from is missing or has no type",
                    group.name()
                )));
            }
            types.extend_from_slice(found);
            sizes.push(found.len() as i32);
        }
        Ok(())
    }

    /// What the `infer` hook says of an op that meets its description.
    pub(super) fn infer_verified(
        &self,
        operands: &[Type<'c>],
        constants: &[Option<Attribute<'c>>],
        attributes: &[NamedAttribute<'c>],
    ) -> Result<Vec<Type<'c>>> {
        let bounds = self.operands.bounds(operands.len(), attributes).map_err(Error::invalid)?;
        let inference = Inference { definition: self, operands, constants, bounds, attributes };
        self.hooks.infer.map_or(Ok(Vec::new()), |hook| hook.get()(&inference))
    }

    /// A table in which only the types of the attributes are filled in.
    #[inline]
    pub(crate) fn type_table(&self, attributes: &[NamedAttribute<'c>]) -> TypeTable<'c> {
        let mut table = TypeTable::new(self.types.arities.len());
        self.add_attribute_types(&mut table, attributes);
        table
    }

    #[inline]
    pub(crate) fn add_attribute_types(&self, table: &mut TypeTable<'c>, attributes: &[NamedAttribute<'c>]) {
        for &index in &self.types.typed_attributes {
            table.set(self.first_attribute_slot() + index, self.attribute_type(index, attributes));
        }
    }

    /// The type of an attribute, or the type that it holds.
    #[inline]
    pub(super) fn attribute_type(&self, index: usize, attributes: &[NamedAttribute<'c>]) -> Option<Type<'c>> {
        let declared = &self.attributes[index];
        let value = find(attributes, declared.key()).or(declared.default())?;
        value.dyn_cast().map(TypeAttr::value).or_else(|| type_of(value))
    }
}
