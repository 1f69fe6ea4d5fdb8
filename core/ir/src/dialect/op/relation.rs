//! Types that follow from other types: the same rules check an op, and fill in what its syntax
//! or its builder leaves out.

use std::ops::Range;

use crate::dialect::description::Arity;
use crate::dialect::hooks::{Bound, DeriveHook};
use crate::dialect::{Few, KindDefinition};
use crate::{Error, FunctionType, Identifier, OpaqueType, Result, ShapedType, Type, TypeAttr};

/// Something of an op that has types: its operand groups, then its result groups, its attributes
/// and its type variables, numbered together.
pub(crate) type Slot = usize;

#[derive(Clone, Copy)]
pub(crate) enum Transform<'c> {
    Same,
    /// Needs no source.
    Concrete(Type<'c>),
    Element,
    WithElement(Type<'c>),
    Inputs,
    Results,
    /// The type that a dialect's type has for this parameter.
    Parameter(Identifier<'c>),
    /// The type of this kind whose first parameter is the source.
    Wrapped(&'c KindDefinition<'c>),
    Derive(Bound<'c, DeriveHook>),
}

/// The types of `target` are those of `source`, transformed.
#[derive(Clone, Copy)]
pub(crate) struct Relation<'c> {
    pub target: Slot,
    pub source: Slot,
    pub transform: Transform<'c>,
    /// Whether this gives one type for each value of the target, rather than one for all.
    pub is_list: bool,
}

impl<'c> Relation<'c> {
    /// Appends the target's types. Returns `false` if they depend on an unloaded dialect.
    pub fn apply(&self, source: &[Type<'c>], out: &mut Few<Type<'c>>) -> Result<bool> {
        if let Transform::Concrete(ty) = self.transform {
            out.push(ty);
            return Ok(true);
        }
        let mut certain = true;
        for &ty in if self.is_list { source } else { &source[..source.len().min(1)] } {
            certain &= matches!(self.transform, Transform::Same | Transform::Wrapped(_)) || !ty.isa::<OpaqueType>();
            match self.transform {
                Transform::Same | Transform::Concrete(_) => out.push(ty),
                Transform::Element => out.push(ty.element_or_self()),
                Transform::WithElement(element) => out.push(match ty.dyn_cast::<ShapedType>() {
                    Some(shaped) => shaped.with_element_type(element)?.into(),
                    None => element,
                }),
                Transform::Wrapped(kind) => out.push(kind.new_type(&[TypeAttr::new(ty)?.into()])?),
                Transform::Inputs | Transform::Results | Transform::Parameter(_) if !certain => {}
                Transform::Parameter(name) => {
                    let kind = ty.definition().ok_or_else(|| Error::invalid(format!("'{ty}' has no '{name}'")))?;
                    out.push(ty.parameters()[kind.parameter_index(name.as_str())?].cast::<TypeAttr>()?.value());
                }
                Transform::Inputs => out.extend_from_slice(ty.cast::<FunctionType>()?.inputs()),
                Transform::Results => out.extend_from_slice(ty.cast::<FunctionType>()?.results()),
                Transform::Derive(hook) => {
                    let derived = hook.get()(ty)?;
                    derived.check_context(ty.context())?;
                    out.push(derived);
                }
            }
        }
        Ok(certain)
    }
}

/// How well a slot's types can be worked out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Known {
    No,
    /// One type for all its values, unless what that comes from is absent.
    Perhaps,
    /// One type for all its values.
    Type,
    /// Exactly its list of types.
    List,
}

impl Known {
    /// Nothing else tells how many results a group of varying size has.
    pub fn suffices_for_result(self, arity: Arity) -> bool {
        self >= if arity == Arity::Single { Self::Type } else { Self::List }
    }
}

/// Orders the steps that work out unknown slots from `known` ones, and updates `known`.
pub(crate) fn plan<'c>(relations: &[Relation<'c>], arities: &[Arity], known: &mut [Known]) -> Vec<Relation<'c>> {
    let backwards = relations.iter().filter(|it| matches!(it.transform, Transform::Same));
    let backwards = backwards.map(|it| Relation { target: it.source, source: it.target, ..*it });
    let candidates: Vec<_> = relations.iter().copied().chain(backwards).collect();
    let gives = |step: &Relation<'c>, known: &[Known]| match (step.transform, known[step.source]) {
        (Transform::Concrete(_), _) => Known::Type,
        (_, Known::No) => Known::No,
        (_, Known::List) if step.is_list => Known::List,
        (Transform::Inputs | Transform::Results, Known::Type) => Known::List,
        _ if step.is_list => Known::No,
        (_, Known::List) if arities[step.source] != Arity::Single => Known::Perhaps,
        (_, Known::Perhaps) => Known::Perhaps,
        _ => Known::Type,
    };
    let mut steps = Vec::new();
    loop {
        let open = candidates.iter().rev().filter(|step| known[step.target] == Known::No);
        let best = open.map(|step| (gives(step, known), step)).max_by_key(|found| found.0);
        let Some((level, step)) = best.filter(|found| found.0 != Known::No) else { return steps };
        known[step.target] = level;
        steps.push(*step);
    }
}

/// The types of each slot of one op.
pub(crate) struct TypeTable<'c> {
    types: Few<Type<'c>>,
    ranges: Few<Range<u32>>,
}

impl<'c> TypeTable<'c> {
    #[inline]
    pub fn new(slots: usize) -> Self {
        Self { types: Few::new(), ranges: smallvec::smallvec![0..0; slots] }
    }

    #[inline]
    pub fn get(&self, slot: Slot) -> &[Type<'c>] {
        let range = &self.ranges[slot];
        &self.types[range.start as usize..range.end as usize]
    }

    #[inline]
    pub fn set(&mut self, slot: Slot, types: impl IntoIterator<Item = Type<'c>>) {
        let start = self.types.len() as u32;
        types.into_iter().for_each(|ty| self.types.push(ty));
        self.ranges[slot] = start..self.types.len() as u32;
    }

    /// Gives `slot` a part of the types of `whole`.
    pub fn share(&mut self, slot: Slot, whole: Slot, part: Range<usize>) {
        let start = self.ranges[whole].start;
        self.ranges[slot] = start + part.start as u32..start + part.end as u32;
    }

    #[inline]
    pub fn run(&mut self, steps: &[Relation<'c>]) -> Result<()> {
        for step in steps {
            if let Transform::Same = step.transform {
                let source = self.ranges[step.source].clone();
                let end = if step.is_list { source.end } else { source.end.min(source.start + 1) };
                self.ranges[step.target] = source.start..end;
            } else {
                let mut types = Few::new();
                step.apply(self.get(step.source), &mut types)?;
                self.set(step.target, types);
            }
        }
        Ok(())
    }
}
