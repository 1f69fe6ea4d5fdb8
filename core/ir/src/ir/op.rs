//! Reading an operation.

use std::fmt::Display;

use super::{Block, Ir, OpData, Region, Value, Values, present, refused};
use crate::dialect::{OpDefinition, Trait};
use crate::resource::FileMetadata;
use crate::{
    Attribute, AttributeName, DictionaryAttr, Error, ErrorKind, Identifier, LazyLocation, Location, NamedAttribute,
    Result,
};

/// An operation, borrowed from its [`Ir`].
#[derive(Clone, Copy)]
pub struct Op<'i, 'c> {
    pub(super) ir: &'i Ir<'c>,
    pub(super) index: u32,
}

impl<'i, 'c> Op<'i, 'c> {
    #[inline]
    pub(super) fn data(self) -> &'i OpData<'c> {
        &self.ir.ops[self.index]
    }

    /// Its full name, such as `arith.addi`.
    #[inline]
    pub fn name(self) -> Identifier<'c> {
        self.data().name
    }

    /// Its definition, if a loaded dialect has one.
    #[inline]
    pub fn definition(self) -> Option<&'c OpDefinition<'c>> {
        self.name().op_definition()
    }

    /// Whether it is registered and has the trait.
    #[inline]
    pub fn has_trait(self, which: Trait) -> bool {
        self.definition().is_some_and(|definition| definition.has_trait(which))
    }

    /// Whether it has the trait, or is not registered.
    #[inline]
    pub fn might_have_trait(self, which: Trait) -> bool {
        self.definition().is_none_or(|definition| definition.has_trait(which))
    }

    /// Where it came from.
    #[inline]
    pub fn location(self) -> Location<'c> {
        self.data().location.get()
    }

    /// Its location, for passing on to a new op without interning it.
    #[inline]
    pub fn lazy_location(self) -> LazyLocation<'c> {
        self.data().location
    }

    /// Its operands.
    #[inline]
    pub fn operands(self) -> Values<'i, 'c> {
        Values::used(self.ir, self.ir.operands.of(self.data().operands))
    }

    /// One operand.
    #[inline]
    pub fn operand(self, index: usize) -> Result<Value<'i, 'c>> {
        self.operands().get(index).ok_or_else(|| Error::out_of_range("operand", index, self.operands().len()))
    }

    /// Its results.
    #[inline]
    pub fn results(self) -> Values<'i, 'c> {
        Values::defined(self.ir, self.data().results.items(&self.ir.lists))
    }

    /// One result.
    #[inline]
    pub fn result(self, index: usize) -> Result<Value<'i, 'c>> {
        self.results().get(index).ok_or_else(|| Error::out_of_range("result", index, self.results().len()))
    }

    /// Whether no result has a use.
    #[inline]
    pub fn is_unused(self) -> bool {
        self.results().all(Value::is_unused)
    }

    /// Whether it has any region.
    #[inline]
    pub fn has_regions(self) -> bool {
        self.data().regions.len() > 0
    }

    /// Its regions.
    #[inline]
    pub fn regions(self) -> impl ExactSizeIterator<Item = Region<'i, 'c>> + DoubleEndedIterator + Clone {
        self.data().regions.items(&self.ir.lists).iter().map(move |&index| Region::at(self.ir, index))
    }

    /// One region.
    #[inline]
    pub fn region(self, index: usize) -> Result<Region<'i, 'c>> {
        self.region_at(index).ok_or_else(|| Error::out_of_range("region", index, self.regions().len()))
    }

    #[inline]
    pub(crate) fn region_at(self, index: usize) -> Option<Region<'i, 'c>> {
        self.data().regions.items(&self.ir.lists).get(index).map(|&index| Region::at(self.ir, index))
    }

    /// The blocks that it may branch to.
    #[inline]
    pub fn successors(self) -> impl ExactSizeIterator<Item = Block<'i, 'c>> + DoubleEndedIterator + Clone {
        self.ir.successors.of(self.data().successors).iter().map(move |link| Block::at(self.ir, link.target))
    }

    /// One successor.
    pub fn successor(self, index: usize) -> Result<Block<'i, 'c>> {
        let links = self.ir.successors.of(self.data().successors);
        let link = links.get(index).ok_or_else(|| Error::out_of_range("successor", index, links.len()))?;
        Ok(Block::at(self.ir, link.target))
    }

    /// Its properties: for a registered op, the dictionary of its inherent attributes.
    #[inline]
    pub fn properties(self) -> Option<Attribute<'c>> {
        self.data().properties
    }

    /// Whether its definition has sorted its attributes, which a late load leaves to be done.
    #[inline]
    pub(crate) fn is_arranged(self) -> bool {
        self.data().arranged
    }

    /// The entries of its properties, if those are a dictionary.
    #[inline]
    pub fn inherent_attributes(self) -> &'c [NamedAttribute<'c>] {
        self.properties().and_then(Attribute::dyn_cast).map_or(&[], DictionaryAttr::entries)
    }

    /// The attributes that are not properties, sorted by name.
    #[inline]
    pub fn discardable_attributes(self) -> &'c [NamedAttribute<'c>] {
        self.data().attributes.map_or(&[], DictionaryAttr::entries)
    }

    /// The same as a dictionary, if there are any.
    #[inline]
    pub fn discardable_dictionary(self) -> Option<DictionaryAttr<'c>> {
        self.data().attributes
    }

    /// Its inherent and discardable attributes together, sorted by name. An inherent attribute
    /// hides a discardable one of the same name.
    pub fn attributes(self) -> impl Iterator<Item = NamedAttribute<'c>> + Clone + use<'c> {
        let (mut inherent, mut discardable) = (self.inherent_attributes(), self.discardable_attributes());
        std::iter::from_fn(move || {
            let order = match (inherent.first(), discardable.first()) {
                (Some(left), Some(right)) => left.by_name(right),
                (Some(_), None) => std::cmp::Ordering::Less,
                (None, _) => std::cmp::Ordering::Greater,
            };
            if order.is_eq() {
                discardable.split_off_first();
            }
            if order.is_gt() { discardable.split_off_first() } else { inherent.split_off_first() }.copied()
        })
    }

    /// The inherent or else the discardable attribute with this name.
    #[inline]
    pub fn attribute(self, name: impl AttributeName) -> Option<Attribute<'c>> {
        let find = |entries: &[NamedAttribute<'c>]| name.position_in(entries).map(|position| entries[position].value);
        find(self.inherent_attributes()).or_else(|| find(self.discardable_attributes()))
    }

    /// The block that it is in.
    #[inline]
    pub fn parent_block(self) -> Option<Block<'i, 'c>> {
        present(self.data().parent).map(|index| Block::at(self.ir, index))
    }

    /// The region that it is in.
    #[inline]
    pub fn parent_region(self) -> Option<Region<'i, 'c>> {
        self.parent_block()?.parent_region()
    }

    /// The op that it is directly in.
    #[inline]
    pub fn parent_op(self) -> Option<Self> {
        self.parent_region()?.parent_op()
    }

    /// Itself, then each op around it.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), |op| op.parent_op())
    }

    /// Whether `other` is this op or inside it.
    pub fn contains(self, other: Self) -> bool {
        self == other || (self.has_regions() && other.ancestors().any(|op| op == self))
    }

    /// The op after it in its block.
    #[inline]
    pub fn next(self) -> Option<Self> {
        crate::pages::look_ahead(self.data());
        present(self.data().next).map(|index| Self::at(self.ir, index))
    }

    /// The op before it in its block.
    #[inline]
    pub fn previous(self) -> Option<Self> {
        present(self.data().previous).map(|index| Self::at(self.ir, index))
    }

    /// Whether it comes before `other`, which must be in the same block. It takes constant time.
    #[inline]
    pub fn is_before(self, other: Self) -> Result<bool> {
        if self.parent_block().is_none() || self.parent_block() != other.parent_block() {
            return Err(refused("the two operations are not in the same block").with_kind(ErrorKind::InvalidArgument));
        }
        Ok(self.order() < other.order())
    }

    /// Grows along its block.
    #[inline]
    pub(crate) fn order(self) -> u64 {
        self.data().order
    }

    /// A verification error at this op: `'name' op message`.
    #[cold]
    pub fn error(self, message: impl Display) -> Error {
        let mut error = Error::at(ErrorKind::Verify, self.location(), format!("'{}' op {message}", self.name()));
        error.diagnostics_mut()[0].subject = Some(self.id());
        error
    }

    /// What the file whose top op this is held beside its ops.
    pub(crate) fn file_metadata(self) -> Option<&'i FileMetadata> {
        self.ir.file_metadata.get(&self.index).map(|metadata| &**metadata)
    }
}
