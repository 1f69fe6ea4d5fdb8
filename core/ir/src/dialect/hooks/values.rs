//! What hooks take and give.

use crate::text::Operand;
use crate::{Attribute, BlockId, Identifier, NamedAttribute, RegionId, Type, ValueId};

/// What takes the place of one result of a folded op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replacement<'c> {
    /// A constant of the result's type.
    Constant(Attribute<'c>),
    /// A value that exists already.
    Value(ValueId),
}

/// What an op folds to. An attribute, a value or an `Option` of either converts to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Folded<'c> {
    /// It does not fold.
    #[default]
    Nothing,
    /// Its one result is replaced.
    One(Replacement<'c>),
    /// Each of its results is replaced. An op with none is erased.
    Several(Vec<Replacement<'c>>),
    /// It stays, with these operands in place of its own. There are equally many.
    Operands(Vec<ValueId>),
}

impl<'c> From<Attribute<'c>> for Folded<'c> {
    fn from(constant: Attribute<'c>) -> Self {
        Self::One(Replacement::Constant(constant))
    }
}

impl From<ValueId> for Folded<'_> {
    fn from(value: ValueId) -> Self {
        Self::One(Replacement::Value(value))
    }
}

impl<T: Into<Self>> From<Option<T>> for Folded<'_> {
    fn from(folded: Option<T>) -> Self {
        folded.map_or(Self::Nothing, Into::into)
    }
}

/// An op with no operands and one result that makes a constant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConstantOp<'c> {
    /// The op's full name.
    pub name: Identifier<'c>,
    /// Its attributes.
    pub attributes: Vec<NamedAttribute<'c>>,
}

/// One argument of a custom directive. Only the field for its sort is used.
///
/// A hook that reads fills it in, unless it is a `ref(...)`, which holds what was read before.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DirectiveArgument<'c, V> {
    /// For an attribute, its value if present; for `attr-dict`, a dictionary.
    pub attribute: Option<Attribute<'c>>,
    /// For operands.
    pub operands: Vec<V>,
    /// For operands that are a list of lists, the length of each.
    pub lengths: Vec<usize>,
    /// For `type(...)`.
    pub types: Vec<Type<'c>>,
    /// For regions.
    pub regions: Vec<RegionId>,
    /// For successors.
    pub successors: Vec<BlockId>,
}

/// An argument of a directive that is being read.
pub type ParsedArgument<'c> = DirectiveArgument<'c, Operand>;

/// An argument of a directive that is being written.
pub type PrintedArgument<'c> = DirectiveArgument<'c, ValueId>;

impl<V> DirectiveArgument<'_, V> {
    pub(crate) fn is_empty(&self) -> bool {
        let lists =
            [self.operands.len(), self.lengths.len(), self.types.len(), self.regions.len(), self.successors.len()];
        self.attribute.is_none() && lists == [0; 5]
    }
}

impl<V> Default for DirectiveArgument<'_, V> {
    fn default() -> Self {
        let (attribute, operands, lengths, types, regions, successors) = Default::default();
        Self { attribute, operands, lengths, types, regions, successors }
    }
}
