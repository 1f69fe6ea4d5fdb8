//! Named groups of operands and results, and where each lies in an op's flat list.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Range;

use super::{OpDefinition, find, properties};
use crate::dialect::Constraint;
use crate::dialect::description::{Arity, ValueDescription};
use crate::{Attribute, DenseArrayAttr, Error, ErrorKind, Identifier, NamedAttribute, Op, Result, Value, Values};

/// Names a group of operands or results, or an attribute: by name, or faster, by position.
pub trait Part: Copy + Display + crate::sealed::Key {
    /// Where it is among parts with these names.
    #[doc(hidden)]
    fn position<'n>(self, names: impl ExactSizeIterator<Item = &'n str>) -> Option<usize>;
}

impl Part for &str {
    #[inline]
    fn position<'n>(self, mut names: impl ExactSizeIterator<Item = &'n str>) -> Option<usize> {
        names.position(|name| name == self)
    }
}

impl Part for usize {
    #[inline]
    fn position<'n>(self, names: impl ExactSizeIterator<Item = &'n str>) -> Option<usize> {
        (self < names.len()).then_some(self)
    }
}

/// A group of operands or results.
pub struct ValueDefinition<'c> {
    pub(super) description: &'c ValueDescription,
    pub(super) arity: Arity,
    pub(super) constraint: Constraint<'c>,
    /// The constraint without that of its type variable.
    pub(super) own: Constraint<'c>,
    pub(super) variable: Option<usize>,
    /// For a list of lists, the attribute with their lengths.
    pub(crate) inner_sizes: Option<usize>,
}

impl<'c> ValueDefinition<'c> {
    /// Its name.
    #[inline]
    pub fn name(&self) -> &'c str {
        &self.description.name
    }

    /// What it was made from.
    pub fn description(&self) -> &'c ValueDescription {
        self.description
    }

    /// How many values it has.
    #[inline]
    pub fn arity(&self) -> Arity {
        self.arity
    }

    /// What the type of each value satisfies, apart from its relation to other types.
    #[inline]
    pub fn constraint(&self) -> Constraint<'c> {
        self.constraint
    }

    #[inline]
    pub(crate) fn admits(&self, count: usize) -> bool {
        match self.arity {
            Arity::Single => count == 1,
            Arity::Optional => count <= 1,
            Arity::Variadic => true,
        }
    }

    /// Why it does not admit `count` values.
    #[cold]
    pub(crate) fn miscount(&self, role: &str, count: usize) -> String {
        let wanted = if self.arity == Arity::Single { "1 element" } else { "0 or 1 element" };
        format!("{role} group '{}' requires {wanted}, but found {count}", self.name())
    }
}

/// All the groups of an op's operands, or of its results.
pub(crate) struct Groups<'c> {
    pub groups: Vec<ValueDefinition<'c>>,
    /// The property that holds the size of each.
    pub segments: Option<Identifier<'c>>,
    /// `operand` or `result`.
    pub role: &'static str,
    /// How many are optional or variadic.
    pub varying: usize,
    first_varying: usize,
}

/// Where each group lies.
pub(crate) enum Bounds<'c> {
    /// Every group is one value.
    Single,
    /// So is every group but this one.
    OneVaries {
        group: usize,
        size: usize,
    },
    Sizes(Cow<'c, [i32]>),
}

impl Bounds<'_> {
    #[inline]
    pub fn range(&self, group: usize) -> Range<usize> {
        match *self {
            Self::Single => group..group + 1,
            Self::OneVaries { group: varying, size } => {
                let start = |group| if group > varying { group + size - 1 } else { group };
                start(group)..start(group + 1)
            }
            Self::Sizes(ref sizes) => {
                let start = sizes[..group].iter().map(|&size| size as usize).sum();
                start..start + sizes[group] as usize
            }
        }
    }
}

/// The sizes in the attribute `name`, which must add up to `total`.
pub(crate) fn sizes<'c>(
    name: Identifier<'c>,
    value: Option<Attribute<'c>>,
    role: &str,
    total: usize,
) -> Result<&'c [i32], String> {
    let sizes = value.and_then(|value| value.dyn_cast::<DenseArrayAttr>()?.as_i32());
    let sizes = sizes.ok_or_else(|| format!("requires dense i32 array attribute '{name}'"))?;
    if sizes.iter().any(|&size| size < 0) {
        return Err(format!("'{name}' attribute cannot have negative elements"));
    }
    let sum: u64 = sizes.iter().map(|&size| size as u64).sum();
    if sum != total as u64 {
        return Err(format!(
            "{role} count ({total}) does not match with the total size ({sum}) specified in attribute '{name}'"
        ));
    }
    Ok(sizes)
}

impl<'c> Groups<'c> {
    pub(super) fn new(role: &'static str, groups: Vec<ValueDefinition<'c>>, segments: Option<Identifier<'c>>) -> Self {
        let varying = groups.iter().filter(|group| group.arity != Arity::Single).count();
        let first_varying = groups.iter().take_while(|group| group.arity == Arity::Single).count();
        Self { groups, segments, role, varying, first_varying }
    }

    /// Splits `total` values into the groups, or says why that cannot be done.
    #[inline]
    pub fn bounds(&self, total: usize, properties: &[NamedAttribute<'c>]) -> Result<Bounds<'c>, String> {
        match (self.segments, self.varying, (total + self.varying).checked_sub(self.groups.len())) {
            (None, 0, Some(0)) => Ok(Bounds::Single),
            (None, 1, Some(size)) if self.groups[self.first_varying].admits(size) => {
                Ok(Bounds::OneVaries { group: self.first_varying, size })
            }
            _ => self.split(total, properties).map(Bounds::Sizes),
        }
    }

    fn split(&self, total: usize, properties: &[NamedAttribute<'c>]) -> Result<Cow<'c, [i32]>, String> {
        let (role, count) = (self.role, self.groups.len());
        let sizes = if let Some(name) = self.segments {
            let sizes = sizes(name, find(properties, name), role, total)?;
            if sizes.len() != count {
                return Err(format!(
                    "'{name}' attribute for specifying {role} segments must have {count} elements, but got {}",
                    sizes.len()
                ));
            }
            Cow::Borrowed(sizes)
        } else {
            let spare = total.checked_sub(count - self.varying).filter(|_| self.varying > 0);
            let spare = spare.ok_or_else(|| self.miscount(total))?;
            if spare % self.varying != 0 {
                return Err(format!("cannot share {spare} {role}s equally among {} groups", self.varying));
            }
            let share = (spare / self.varying) as i32;
            self.groups.iter().map(|group| if group.arity == Arity::Single { 1 } else { share }).collect()
        };
        match self.groups.iter().zip(&*sizes).find(|&(group, &size)| !group.admits(size as usize)) {
            Some((group, &size)) => Err(group.miscount(role, size as usize)),
            None => Ok(sizes),
        }
    }

    /// Why groups of these sizes could not be told apart without a segment property.
    #[inline]
    pub fn unequal(&self, sizes: &[i32]) -> Option<String> {
        if self.varying < 2 {
            return None;
        }
        let mut varying = self.groups.iter().zip(sizes).filter(|it| it.0.arity != Arity::Single);
        let (first, size) = varying.next()?;
        let (other, _) = varying.find(|it| it.1 != size)?;
        Some(format!("{} groups '{}' and '{}' must be equally long", self.role, first.name(), other.name()))
    }

    #[cold]
    fn miscount(&self, total: usize) -> String {
        let (role, fixed) = (self.role, self.groups.len() - self.varying);
        match (fixed, self.varying) {
            (0, 0) => format!("requires zero {role}s"),
            (1, 0) if role == "operand" => "requires a single operand".to_owned(),
            (1, 0) => "requires one result".to_owned(),
            (_, 0) => format!("expected {fixed} {role}s, but found {total}"),
            _ => format!("expected {fixed} or more {role}s, but found {total}"),
        }
    }
}

impl<'c> OpDefinition<'c> {
    #[inline]
    pub(crate) fn operand_bounds(&self, op: Op<'_, 'c>) -> Result<Bounds<'c>> {
        self.operands.bounds(op.operands().len(), properties(op)).map_err(|cause| op.error(cause))
    }

    #[inline]
    pub(crate) fn result_bounds(&self, op: Op<'_, 'c>) -> Result<Bounds<'c>> {
        self.results.bounds(op.results().len(), properties(op)).map_err(|cause| op.error(cause))
    }

    /// The lengths of the lists in `group`, which is a list of lists with `total` values.
    pub(crate) fn inner_sizes(
        &self,
        group: usize,
        properties: &[NamedAttribute<'c>],
        total: usize,
    ) -> Result<Option<&'c [i32]>, String> {
        let key = self.operands.groups[group].inner_sizes.map(|index| self.attributes[index].key());
        key.map(|key| sizes(key, find(properties, key), "operand", total)).transpose()
    }
}

impl<'i, 'c> Op<'i, 'c> {
    fn loaded_definition(self) -> Result<&'c OpDefinition<'c>> {
        self.definition().ok_or_else(|| {
            let message = format!("no loaded dialect defines '{}', so its parts have no names", self.name());
            Error::new(ErrorKind::WrongKind, message)
        })
    }

    /// The positions of the operands in a group.
    #[inline]
    pub fn operand_range(self, group: impl Part) -> Result<Range<usize>> {
        let definition = self.loaded_definition()?;
        let index = definition.operand_index(group)?;
        Ok(definition.operand_bounds(self)?.range(index))
    }

    /// The positions of the results in a group.
    #[inline]
    pub fn result_range(self, group: impl Part) -> Result<Range<usize>> {
        let definition = self.loaded_definition()?;
        let index = definition.result_index(group)?;
        Ok(definition.result_bounds(self)?.range(index))
    }

    /// The operands in a group.
    #[inline]
    pub fn operands_named(self, group: impl Part) -> Result<Values<'i, 'c>> {
        Ok(self.operands().slice(self.operand_range(group)?))
    }

    /// The results in a group.
    #[inline]
    pub fn results_named(self, group: impl Part) -> Result<Values<'i, 'c>> {
        Ok(self.results().slice(self.result_range(group)?))
    }

    /// The first operand in a group; an error if it is empty.
    #[inline]
    pub fn operand_named(self, group: impl Part) -> Result<Value<'i, 'c>> {
        let first = self.operands_named(group)?.next();
        first.ok_or_else(|| self.error(format!("has no value for operand '{group}'")))
    }

    /// The first result in a group; an error if it is empty.
    #[inline]
    pub fn result_named(self, group: impl Part) -> Result<Value<'i, 'c>> {
        let first = self.results_named(group)?.next();
        first.ok_or_else(|| self.error(format!("has no value for result '{group}'")))
    }

    /// The positions of the operands in each list of a group that is a list of lists.
    pub fn operand_list_ranges(self, group: impl Part) -> Result<Vec<Range<usize>>> {
        let definition = self.loaded_definition()?;
        let range = self.operand_range(group)?;
        let sizes = definition.inner_sizes(definition.operand_index(group)?, properties(self), range.len());
        let sizes = sizes.map_err(|cause| self.error(cause))?;
        let sizes = sizes
            .ok_or_else(|| Error::invalid(format!("operand '{group}' of '{}' is not a list of lists", self.name())))?;
        let mut end = range.start;
        let next = |&size: &i32| {
            end += size as usize;
            end - size as usize..end
        };
        Ok(sizes.iter().map(next).collect())
    }

    /// The value of an attribute that the op's description declares, or else its default.
    #[inline]
    pub fn inherent(self, attribute: impl Part) -> Option<Attribute<'c>> {
        let declared = self.definition()?.attributes();
        let declared = &declared[attribute.position(declared.iter().map(|it| it.name()))?];
        find(properties(self), declared.key()).or(declared.default())
    }

    /// The same as a view, such as `IntegerAttr`; an error if it is absent or of another kind.
    #[inline]
    pub fn inherent_as<V: crate::View<Base = Attribute<'c>>>(self, attribute: impl Part) -> Result<V> {
        let definition = self.loaded_definition()?;
        let index = definition.attribute_index(attribute)?;
        let missing = || self.error(format!("requires attribute '{}'", definition.attributes[index].name()));
        self.inherent(index).ok_or_else(missing)?.cast()
    }
}
