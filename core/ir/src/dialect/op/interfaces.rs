//! What generic code asks of an op: effects, folding, calls, functions and branches.

use std::any::Any;
use std::ops::Range;

use super::{OpDefinition, properties};
use crate::dialect::MemoryEffects;
use crate::dialect::{EffectKind, Folded, Replacement, Trait};
use crate::interface::{Interface, Subject};
use crate::{Attribute, Error, Op, Result, SymbolRefAttr, Type, TypeAttr, ValueId};

/// One thing that an op does to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// What happens.
    pub kind: EffectKind,
    /// What it happens to.
    pub on: EffectTarget,
}

/// The memory that an effect is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EffectTarget {
    /// Any memory.
    Anything,
    /// That of the operands in the group at this position.
    Operands(usize),
    /// That of the results in the group at this position.
    Results(usize),
}

/// What a call calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Callee<'c> {
    /// A function by name.
    Symbol(SymbolRefAttr<'c>),
    /// A value.
    Value(ValueId),
}

#[derive(Clone, Copy)]
pub(super) enum CalleeSource {
    Attribute(usize),
    Operand(usize),
}

/// Positions among the op's attributes.
#[derive(Clone, Copy)]
pub(super) struct FunctionParts {
    pub signature: usize,
    pub argument_attributes: Option<usize>,
    pub result_attributes: Option<usize>,
}

impl<'c> OpDefinition<'c> {
    /// The interface `T`, if the dialect's hooks attach it to this op.
    #[inline]
    pub fn interface<T: Any>(&self) -> Option<&'c T> {
        self.interfaces.get()
    }

    /// Whether its description lists this name under `interfaces`, or an implementation of that is attached.
    pub fn implements(&self, interface: &str) -> bool {
        let is_attached =
            |it: &Interface<'_>| it.description().on == Subject::Op && it.is_attached_to(self.name.as_str());
        self.description.interfaces.iter().any(|name| name == interface)
            || self.name.context().find_interface(interface).is_some_and(is_attached)
    }

    /// All that it does to memory itself, or `None` if that is not known or its `affect` hook decides.
    /// With the trait [`Trait::RecursiveEffects`], the ops in its regions add theirs.
    #[inline]
    pub fn effects(&self) -> Option<&[Effect]> {
        self.effects.as_deref()
    }

    /// What `op` itself does to memory, when its description does not list that.
    #[inline]
    pub(crate) fn unlisted_effects(&self, op: Op<'_, 'c>) -> Result<MemoryEffects> {
        self.hooks.affect.map_or(Ok(MemoryEffects::UNKNOWN), |hook| hook.get()(op))
    }

    /// Whether `op` may run where it otherwise would not. With the trait
    /// [`Trait::RecursivelySpeculatable`], the ops in its regions must be so too.
    pub fn is_speculatable(&self, op: Op<'_, 'c>) -> Result<bool> {
        self.check_own(op)?;
        match self.hooks.speculate {
            Some(hook) => hook.get()(op),
            None => Ok(self.has_trait(Trait::Speculatable) || self.has_trait(Trait::RecursivelySpeculatable)),
        }
    }

    /// Whether it has a `fold` hook.
    #[inline]
    pub(crate) fn has_folder(&self) -> bool {
        self.hooks.fold.is_some()
    }

    /// Runs its `fold` hook, given the value of each operand that is a constant, and checks that
    /// the answer has the right number of parts.
    pub fn fold(&self, op: Op<'_, 'c>, constants: &[Option<Attribute<'c>>]) -> Result<Folded<'c>> {
        let Some(hook) = self.hooks.fold else { return Ok(Folded::Nothing) };
        self.check_own(op)?;
        let (operands, results) = (op.operands().len(), op.results().len());
        if constants.len() != operands {
            return Err(Error::invalid(format!(
                "'{}' has {operands} operands, but got {} constants to fold",
                self.name,
                constants.len()
            )));
        }
        let folded = hook.get()(op, constants)?;
        let (what, wanted, given, replacements) = match &folded {
            Folded::Nothing => return Ok(folded),
            Folded::One(one) => ("results", results, 1, std::slice::from_ref(one)),
            Folded::Several(all) => ("results", results, all.len(), &all[..]),
            Folded::Operands(all) => ("operands", operands, all.len(), &[][..]),
        };
        if wanted != given {
            return Err(op.error(format!("has {wanted} {what}, but its fold hook gave {given}")));
        }
        for replacement in replacements {
            if let Replacement::Constant(constant) = replacement {
                constant.check_context(self.name.context())?;
            }
        }
        Ok(folded)
    }

    /// The value of `op`, if it has the trait [`Trait::Constant`].
    #[inline]
    pub(crate) fn constant_value(&self, op: Op<'_, 'c>) -> Option<Attribute<'c>> {
        let declared = &self.attributes[self.constant_attribute?];
        super::find(properties(op), declared.key()).or(declared.default())
    }

    /// The attributes with which this constant op gives `value` as a `ty`, if it can.
    pub(in crate::dialect) fn as_constant(
        &self,
        value: Attribute<'c>,
        ty: Type<'c>,
    ) -> Option<crate::NamedAttribute<'c>> {
        let index = self.constant_attribute?;
        let declared = &self.attributes[index];
        let entry = crate::NamedAttribute { name: declared.key(), value };
        let mut others = self.attributes.iter().filter(|other| other.key() != entry.name);
        let fits = declared.constraint().accepts(value)
            && self.results()[0].constraint.accepts(ty)
            && others.all(|other| other.can_be_omitted())
            && (!self.infers_results() || self.infer_result_types(&[], &[entry]).is_ok_and(|types| types == [ty]));
        fits.then_some(entry)
    }

    /// Whether it is a call.
    #[inline]
    pub fn is_call(&self) -> bool {
        self.call.is_some()
    }

    /// What `op` calls. A call whose symbol is absent calls the first of its arguments.
    pub fn callee(&self, op: Op<'_, 'c>) -> Option<Callee<'c>> {
        self.check_own(op).ok()?;
        let (source, arguments) = self.call?;
        let group = match source {
            CalleeSource::Attribute(index) => match op.inherent(index) {
                Some(symbol) => return symbol.dyn_cast().map(Callee::Symbol),
                None => arguments,
            },
            CalleeSource::Operand(group) => group,
        };
        Some(Callee::Value(op.operand_named(group).ok()?.id()))
    }

    /// The positions of the operands that the call `op` passes.
    pub fn call_arguments(&self, op: Op<'_, 'c>) -> Option<Range<usize>> {
        self.check_own(op).ok()?;
        let (source, arguments) = self.call?;
        let mut range = op.operand_range(arguments).ok()?;
        if matches!(source, CalleeSource::Attribute(index) if op.inherent(index).is_none()) {
            range.next();
        }
        Some(range)
    }

    /// Whether it is a function, whose body is its first region.
    #[inline]
    pub fn is_function(&self) -> bool {
        self.function.is_some()
    }

    /// The type of the function `op`.
    pub fn function_type(&self, op: Op<'_, 'c>) -> Option<Type<'c>> {
        self.check_own(op).ok()?;
        op.inherent(self.function?.signature)?.dyn_cast().map(TypeAttr::value)
    }

    /// The positions of the operands that `op` passes to the successor at `index`, if its
    /// description says which they are.
    pub fn successor_operands(&self, op: Op<'_, 'c>, index: usize) -> Option<Range<usize>> {
        self.check_own(op).ok()?;
        let declared = index.min(self.successor_operands.len().checked_sub(1)?);
        let group = self.successor_operands[declared]?;
        let range = op.operand_range(group).ok()?;
        let Some(sizes) = self.inner_sizes(group, properties(op), range.len()).ok()? else {
            return (index == declared).then_some(range);
        };
        let (before, own) = sizes.split_at_checked(index - declared)?;
        let start = range.start + before.iter().sum::<i32>() as usize;
        Some(start..start + *own.first()? as usize)
    }
}
