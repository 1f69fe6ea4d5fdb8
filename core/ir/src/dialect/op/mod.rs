//! An op of a loaded dialect.

mod agreement;
mod builder;
mod compile;
mod groups;
mod inference;
mod interfaces;
mod properties;
pub(crate) mod relation;
mod slots;
mod traits;
mod verify;

use std::fmt;

pub use builder::{Completion, OpBuilder};
pub(crate) use groups::{Bounds, Groups};
pub use groups::{Part, ValueDefinition};
pub use inference::Inference;
pub use interfaces::{Callee, Effect, EffectTarget};
use interfaces::{CalleeSource, FunctionParts};
use relation::{Relation, Slot};
pub(super) use verify::blame;

use super::description::{Arity, OpDescription, Trait};
use super::format::OpFormat;
use super::hooks::{
    AffectHook, Bound, FoldHook, InferHook, Interfaces, NamesHook, SpeculateHook, SyntaxHook, VerifyHook,
    VerifySymbolsHook,
};
use super::mistake::{Checked, Under};
use super::{Dialect, ParameterDefinition};
use crate::{DictionaryAttr, Error, Identifier, NamedAttribute, Op, Result, ValueId};

/// An op of a loaded dialect: its description, compiled for one context.
pub struct OpDefinition<'c> {
    dialect: &'c Dialect<'c>,
    name: Identifier<'c>,
    short_name: &'c str,
    description: &'c OpDescription,
    traits: u64,
    pub(crate) operands: Groups<'c>,
    pub(crate) results: Groups<'c>,
    attributes: Vec<ParameterDefinition<'c>>,
    /// The attributes and the segment sizes, sorted.
    property_names: Vec<Identifier<'c>>,
    /// The properties of an op that was given none.
    stored_defaults: DictionaryAttr<'c>,
    parents: Vec<Identifier<'c>>,
    /// For each declared region, the op that must end its block.
    terminators: Vec<Option<Identifier<'c>>>,
    /// For each declared successor, the operand group that it receives.
    successor_operands: Vec<Option<usize>>,
    effects: Option<Vec<Effect>>,
    /// The callee, and the operand group of the arguments.
    call: Option<(CalleeSource, usize)>,
    function: Option<FunctionParts>,
    /// The attribute that is the value of a constant.
    constant_attribute: Option<usize>,
    pub(crate) types: TypeRules<'c>,
    hooks: OpHooks<'c>,
    interfaces: Interfaces<'c>,
    pub(crate) format: Option<OpFormat<'c>>,
    /// Why a format that depends on missing hooks is not used.
    format_fault: Option<String>,
    agreements: Vec<agreement::Agreement>,
}

/// How the types of an op depend on each other.
#[derive(Default)]
pub(crate) struct TypeRules<'c> {
    pub relations: Vec<Relation<'c>>,
    /// Those that neither constraints nor type variables check already.
    checks: Vec<Relation<'c>>,
    /// The attributes that relations mention.
    typed_attributes: Vec<usize>,
    /// The steps from operands and attributes to every result, if there are such.
    inference: Option<Vec<Relation<'c>>>,
    /// Of each slot.
    pub arities: Vec<Arity>,
    pub first_variable: Slot,
}

struct OpHooks<'c> {
    verify: Option<Bound<'c, VerifyHook>>,
    verify_regions: Option<Bound<'c, VerifyHook>>,
    verify_symbols: Option<Bound<'c, VerifySymbolsHook>>,
    fold: Option<Bound<'c, FoldHook>>,
    infer: Option<Bound<'c, InferHook>>,
    syntax: Option<Bound<'c, SyntaxHook>>,
    names: Option<Bound<'c, NamesHook>>,
    speculate: Option<Bound<'c, SpeculateHook>>,
    affect: Option<Bound<'c, AffectHook>>,
}

impl<'c> OpHooks<'c> {
    fn new(dialect: &'c Dialect<'c>, op: &OpDescription) -> Checked<Self> {
        let hooks = &dialect.hooks;
        for name in &op.canonicalize {
            hooks.require(name).under(&["canonicalize", name])?;
        }
        Ok(Self {
            verify: hooks.optional("verify", &op.verify)?,
            verify_regions: hooks.optional("verify_regions", &op.verify_regions)?,
            verify_symbols: hooks.optional("verify_symbols", &op.verify_symbols)?,
            fold: hooks.optional("fold", &op.fold)?,
            infer: hooks.optional("infer", &op.infer)?,
            syntax: hooks.optional("syntax", &op.syntax)?,
            names: hooks.optional("names", &op.names)?,
            speculate: hooks.optional("speculate", &op.speculate)?,
            affect: hooks.optional("affect", &op.affect)?,
        })
    }
}

impl Trait {
    #[inline]
    const fn bit(self) -> u64 {
        1 << self as u32
    }
}

impl<'c> OpDefinition<'c> {
    /// Its dialect.
    #[inline]
    pub fn dialect(&self) -> &'c Dialect<'c> {
        self.dialect
    }

    /// Its full name.
    #[inline]
    pub fn name(&self) -> Identifier<'c> {
        self.name
    }

    /// Its name within its dialect.
    #[inline]
    pub fn short_name(&self) -> &'c str {
        self.short_name
    }

    /// What it was made from.
    #[inline]
    pub fn description(&self) -> &'c OpDescription {
        self.description
    }

    /// Whether it lists the trait, or one that implies it.
    #[inline]
    pub fn has_trait(&self, wanted: Trait) -> bool {
        self.traits & wanted.bit() != 0
    }

    /// Its groups of operands.
    #[inline]
    pub fn operands(&self) -> &[ValueDefinition<'c>] {
        &self.operands.groups
    }

    /// Its groups of results.
    #[inline]
    pub fn results(&self) -> &[ValueDefinition<'c>] {
        &self.results.groups
    }

    /// Its inherent attributes, without the segment sizes.
    #[inline]
    pub fn attributes(&self) -> &[ParameterDefinition<'c>] {
        &self.attributes
    }

    /// The position of a group of operands.
    #[inline]
    pub fn operand_index(&self, group: impl Part) -> Result<usize> {
        let names = || self.operands().iter().map(ValueDefinition::name);
        group.position(names()).ok_or_else(|| self.lacks("operand", &group, &mut names()))
    }

    /// The position of a group of results.
    #[inline]
    pub fn result_index(&self, group: impl Part) -> Result<usize> {
        let names = || self.results().iter().map(ValueDefinition::name);
        group.position(names()).ok_or_else(|| self.lacks("result", &group, &mut names()))
    }

    /// The position of an inherent attribute.
    #[inline]
    pub fn attribute_index(&self, attribute: impl Part) -> Result<usize> {
        let names = || self.attributes.iter().map(ParameterDefinition::name);
        attribute.position(names()).ok_or_else(|| self.lacks("attribute", &attribute, &mut names()))
    }

    #[cold]
    fn lacks(&self, what: &str, part: &dyn fmt::Display, known: &mut dyn Iterator<Item = &str>) -> Error {
        let hint = super::spelling::nearest(&part.to_string(), "", known);
        Error::invalid(format!("'{}' has no {what} '{part}'{hint}", self.name))
    }

    /// The op that must end the block of the region at `index`, and that syntax may leave out.
    pub fn terminator(&self, index: usize) -> Option<Identifier<'c>> {
        *self.terminators.get(index).or(self.terminators.last())?
    }

    /// The dialect whose prefix may be left out of ops directly in its regions.
    #[inline]
    pub fn default_dialect(&self) -> Option<&'c str> {
        self.description.default_dialect.as_deref()
    }

    /// Whether it has a form other than the generic one.
    #[inline]
    pub(crate) fn has_syntax(&self) -> bool {
        self.format.is_some() || self.hooks.syntax.is_some() || self.function_syntax().is_some()
    }

    /// Why only its generic form can be read, if the original has another.
    pub fn missing_syntax(&self) -> Option<&str> {
        let is_missing = !self.has_syntax() && self.description.missing.iter().any(|hook| hook == "syntax");
        self.format_fault.as_deref().or(is_missing.then_some("its 'syntax' hook is missing"))
    }

    /// Where it keeps its parts, if it is written as `func.func` is.
    #[inline]
    pub(crate) fn function_syntax(&self) -> Option<&'c super::description::FunctionDescription> {
        self.description.function.as_ref().filter(|function| function.syntax)
    }

    #[inline]
    pub(crate) fn syntax_hook(&self) -> Option<&'c SyntaxHook> {
        self.hooks.syntax.map(Bound::get)
    }

    /// Whether [`Self::name_values`] might suggest anything.
    #[inline]
    pub(crate) fn names_values(&self) -> bool {
        self.hooks.names.is_some() || !self.description.result_names.is_empty()
    }

    /// Suggests names for the results of `op` and the arguments of its blocks.
    pub(crate) fn name_values(&self, op: Op<'_, 'c>, suggest: &mut dyn FnMut(ValueId, &str)) -> Result<()> {
        if let Some(hook) = self.hooks.names {
            return hook.get()(op, suggest);
        }
        let bounds = self.result_bounds(op)?;
        for (index, name) in self.description.result_names.iter().enumerate() {
            if let (false, Some(first)) = (name.is_empty(), bounds.range(index).next()) {
                suggest(op.result(first)?.id(), name);
            }
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn first_result_slot(&self) -> Slot {
        self.operands.groups.len()
    }

    #[inline]
    pub(crate) fn first_attribute_slot(&self) -> Slot {
        self.operands.groups.len() + self.results.groups.len()
    }

    /// The group of operands or results in `slot`.
    #[inline]
    pub(crate) fn group(&self, slot: Slot) -> &ValueDefinition<'c> {
        match slot.checked_sub(self.first_result_slot()) {
            Some(index) => &self.results.groups[index],
            None => &self.operands.groups[slot],
        }
    }

    /// Refuses an op of another name or context.
    #[inline]
    fn check_own(&self, op: Op<'_, 'c>) -> Result<()> {
        if op.name() == self.name {
            return Ok(());
        }
        let message = format!("the op is a '{}', not this context's '{}'", op.name(), self.name);
        Err(Error::new(crate::ErrorKind::WrongKind, message))
    }
}

impl fmt::Debug for OpDefinition<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "OpDefinition({})", self.name)
    }
}

/// The properties of an op that has a definition.
#[inline]
pub(crate) fn properties<'c>(op: Op<'_, 'c>) -> &'c [NamedAttribute<'c>] {
    if op.is_arranged() { op.inherent_attributes() } else { late_properties(op) }
}

/// The properties that an op made before its dialect loaded will have once it is adopted.
#[cold]
fn late_properties<'c>(op: Op<'_, 'c>) -> &'c [NamedAttribute<'c>] {
    let arranged =
        op.definition().and_then(|it| it.arrange_attributes(op.properties(), op.discardable_dictionary()).ok());
    arranged.and_then(|(properties, _)| properties?.dyn_cast()).map_or(&[], DictionaryAttr::entries)
}

/// The last value under `key` in a short list.
#[inline]
pub(crate) fn find<'c>(entries: &[NamedAttribute<'c>], key: Identifier<'c>) -> Option<crate::Attribute<'c>> {
    entries.iter().rfind(|entry| entry.name == key).map(|entry| entry.value)
}
