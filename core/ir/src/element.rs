//! What types and attributes share as trees: their parts, and facts about the whole.

use std::sync::atomic::Ordering;

use crate::context::KindRecord;
use crate::dialect::KindDefinition;
use crate::limits::{self, MAX_EXPANSION, MAX_NESTING_DEPTH};
use crate::{Attribute, Context, DenseResourceAttr, Error, OpaqueAttr, OpaqueText, OpaqueType, Resource, Result, Type};

/// A type or an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Element<'c> {
    /// A type.
    Type(Type<'c>),
    /// An attribute or a location.
    Attribute(Attribute<'c>),
}

impl<'c> Element<'c> {
    /// The context that owns it.
    #[inline]
    pub fn context(self) -> &'c Context {
        match self {
            Self::Type(ty) => ty.context(),
            Self::Attribute(attribute) => attribute.context(),
        }
    }

    /// Whether any of `what` may be found in it.
    #[inline]
    pub(crate) fn contains(self, what: Contents) -> bool {
        match self {
            Self::Type(ty) => ty.contains(what),
            Self::Attribute(attribute) => attribute.contains(what),
        }
    }

    /// Its kind, if that is a loaded dialect's.
    pub fn definition(self) -> Option<&'c KindDefinition<'c>> {
        match self {
            Self::Type(ty) => ty.definition(),
            Self::Attribute(attribute) => attribute.definition(),
        }
    }

    /// The resources that it names itself, and not through its parts.
    pub(crate) fn own_resources(self) -> impl Iterator<Item = Resource<'c>> {
        let (resource, text) = match self {
            Self::Type(ty) => (None, ty.dyn_cast().map(OpaqueType::text)),
            Self::Attribute(it) => {
                (it.dyn_cast().map(DenseResourceAttr::resource), it.dyn_cast().map(OpaqueAttr::text))
            }
        };
        resource.into_iter().chain(text.into_iter().flat_map(OpaqueText::resources))
    }

    /// Visits the types and attributes directly inside it.
    pub fn for_each_part(self, visit: impl FnMut(Element<'c>)) {
        match self {
            Self::Type(ty) => ty.data().for_each_part(visit),
            Self::Attribute(attribute) => attribute.data().for_each_part(visit),
        }
    }
}

impl<'c> From<Type<'c>> for Element<'c> {
    fn from(ty: Type<'c>) -> Self {
        Self::Type(ty)
    }
}

impl<'c> From<Attribute<'c>> for Element<'c> {
    fn from(attribute: Attribute<'c>) -> Self {
        Self::Attribute(attribute)
    }
}

bitflags::bitflags! {
    /// What may be found inside a type or an attribute, so that a search can skip the rest.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Contents: u16 {
        /// A symbol reference.
        const SYMBOL_REF = 1;
        /// An affine map or an integer set.
        const AFFINE = 1 << 1;
        /// A location.
        const LOCATION = 1 << 2;
        /// A distinct attribute.
        const DISTINCT = 1 << 3;
        /// A resource.
        const RESOURCE = 1 << 4;
        /// A type or an attribute of a dialect that is not loaded.
        const OPAQUE = 1 << 5;
        /// A type or an attribute of a loaded dialect.
        const DIALECT = 1 << 6;
        /// Dense or sparse elements.
        const ELEMENTS = 1 << 7;
        /// A tuple, or a dialect's type or attribute, that is printed with an alias or uses one.
        const ALIAS = 1 << 8;
        /// Dense elements whose data is large.
        const LARGE_DATA = 1 << 9;
        /// Data that can be freed.
        const WEIGHTS = Self::LARGE_DATA.bits() | Self::RESOURCE.bits();
    }
}

/// A tuple with more members than this is printed as an alias.
pub(crate) const LONGEST_PLAIN_TUPLE: usize = 16;

/// Facts about a whole tree, worked out from its parts when it is interned.
#[derive(Clone, Copy, Default)]
pub(crate) struct Summary {
    /// How many parts it has when written out in full.
    pub weight: u32,
    pub depth: u16,
    pub contents: Contents,
}

impl Summary {
    /// Adds what follows from the kind of the value itself.
    pub fn of_kind(mut self, kind: &KindRecord<'_>) -> Self {
        if kind.definition.is_some_and(|definition| definition.alias().is_some()) {
            self.contents |= Contents::ALIAS;
        }
        self
    }
}

/// Sums up the parts of a new value, and refuses foreign parts and runaway trees.
pub(crate) struct Survey<'c> {
    context: &'c Context,
    summary: Summary,
    own_weight: u64,
    foreign: Option<&'static str>,
}

impl<'c> Survey<'c> {
    pub fn new(context: &'c Context, contents: Contents, data_bytes: usize) -> Self {
        let summary = Summary { contents, ..Summary::default() };
        Self { context, summary, own_weight: 1 + data_bytes as u64 / 16, foreign: None }
    }

    pub fn add(&mut self, part: Element<'_>) {
        match part {
            Element::Type(ty) => self.add_part(ty.context(), ty.0.node().summary, "type"),
            Element::Attribute(it) => self.add_part(it.context(), it.0.node().summary, "attribute"),
        }
    }

    pub fn add_part(&mut self, owner: &Context, part: Summary, what: &'static str) {
        self.require(owner, what);
        self.own_weight += 1;
        self.summary.weight = self.summary.weight.saturating_add(part.weight);
        self.summary.depth = self.summary.depth.max(part.depth);
        self.summary.contents |= part.contents;
    }

    pub fn require(&mut self, owner: &Context, what: &'static str) {
        if owner != self.context {
            self.foreign = Some(what);
        }
    }

    pub fn finish(self) -> Result<Summary> {
        if let Some(what) = self.foreign {
            return Err(Error::foreign(what));
        }
        if usize::from(self.summary.depth) >= MAX_NESTING_DEPTH {
            let what = "the nesting of types, attributes, locations and affine expressions";
            return Err(limits::exceeded(what, MAX_NESTING_DEPTH));
        }
        let held = self.context.state().storage.weight.fetch_add(self.own_weight, Ordering::Relaxed);
        let weight = u64::from(self.summary.weight) + self.own_weight;
        if weight > MAX_EXPANSION + 4 * (held + self.own_weight) {
            let what = "the number of parts that this type or attribute expands to";
            return Err(limits::exceeded(what, MAX_EXPANSION));
        }
        let weight = u32::try_from(weight).unwrap_or(u32::MAX);
        Ok(Summary { weight, depth: self.summary.depth + 1, ..self.summary })
    }
}
