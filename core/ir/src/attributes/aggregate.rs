//! Attributes made of other attributes, and the strided layout.

use std::cmp::Ordering;
use std::sync::atomic;

use smallvec::SmallVec;

use crate::cast::field;
use crate::{Attribute, AttributeData, Context, Error, Identifier, Result, StringAttr, TypeId};

crate::view! {
    /// `[1, "a", unit]`.
    pub struct ArrayAttr(Attribute): Attribute if |it| it.type_id() == TypeId::ARRAY_ATTR;

    /// `{a = 1, b}`, sorted by name.
    pub struct DictionaryAttr(Attribute): Attribute if |it| it.type_id() == TypeId::DICTIONARY_ATTR;

    /// `@name` or `@outer::@inner`.
    pub struct SymbolRefAttr(Attribute): Attribute if |it| it.type_id() == TypeId::SYMBOL_REF_ATTR;

    /// `strided<[8, 1], offset: ?>`.
    pub struct StridedLayoutAttr(Attribute): Attribute
        if |it| it.type_id() == TypeId::STRIDED_LAYOUT_ATTR;

    /// `distinct[0]<42>`: equal to itself alone.
    pub struct DistinctAttr(Attribute): Attribute if |it| it.type_id() == TypeId::DISTINCT_ATTR;
}

impl<'c> ArrayAttr<'c> {
    /// The array of `items`.
    pub fn new(context: &'c Context, items: &[Attribute<'c>]) -> Result<Self> {
        Attribute::intern(context, AttributeData::Array(items)).map(Self)
    }

    /// Its items.
    #[inline]
    pub fn items(self) -> &'c [Attribute<'c>] {
        field!(self, AttributeData::Array(items) => items)
    }

    /// One item.
    #[inline]
    pub fn item(self, index: usize) -> Result<Attribute<'c>> {
        let items = self.items();
        items.get(index).copied().ok_or_else(|| Error::out_of_range("array", index, items.len()))
    }
}

/// An entry of a dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct NamedAttribute<'c> {
    /// The key.
    pub name: Identifier<'c>,
    /// The value.
    pub value: Attribute<'c>,
}

impl<'c> NamedAttribute<'c> {
    /// An entry whose name is interned in the context of `value`.
    pub fn new(name: &str, value: impl Into<Attribute<'c>>) -> Result<Self> {
        let value = value.into();
        Ok(Self { name: Identifier::new(value.context(), name)?, value })
    }

    #[inline]
    pub(crate) fn by_name(&self, other: &Self) -> Ordering {
        self.name.as_str().cmp(other.name.as_str())
    }
}

/// A key to look up: a `&str`, or an [`Identifier`], which is faster.
pub trait AttributeName: Copy + crate::sealed::Key {
    /// Where it is among `entries`, which are sorted by name.
    #[doc(hidden)]
    fn position_in(self, entries: &[NamedAttribute<'_>]) -> Option<usize>;
}

impl AttributeName for &str {
    #[inline]
    fn position_in(self, entries: &[NamedAttribute<'_>]) -> Option<usize> {
        match entries.len() {
            0..=8 => entries.iter().position(|entry| entry.name.as_str() == self),
            _ => entries.binary_search_by(|entry| entry.name.as_str().cmp(self)).ok(),
        }
    }
}

impl AttributeName for Identifier<'_> {
    #[inline]
    fn position_in(self, entries: &[NamedAttribute<'_>]) -> Option<usize> {
        match entries.len() {
            0..=32 => entries.iter().position(|entry| entry.name == self),
            _ => self.as_str().position_in(entries),
        }
    }
}

type Entries<'c> = SmallVec<[NamedAttribute<'c>; 8]>;

impl<'c> DictionaryAttr<'c> {
    /// The dictionary of `entries`, in any order. A repeated name is an error.
    #[inline]
    pub fn new(context: &'c Context, entries: &[NamedAttribute<'c>]) -> Result<Self> {
        if entries.is_empty() {
            Ok(Self::empty(context))
        } else if entries.is_sorted_by(|a, b| a.by_name(b).is_lt()) {
            Self::from_sorted(context, entries)
        } else {
            Self::from_unsorted(context, entries)
        }
    }

    fn from_unsorted(context: &'c Context, entries: &[NamedAttribute<'c>]) -> Result<Self> {
        let mut sorted = Entries::from_slice(entries);
        sorted.sort_unstable_by(NamedAttribute::by_name);
        if let Some(pair) = sorted.windows(2).find(|pair| pair[0].by_name(&pair[1]).is_eq()) {
            let name = pair[0].name;
            return Err(Error::invalid(format!("duplicate key '{name}' in dictionary attribute")));
        }
        Self::from_sorted(context, &sorted)
    }

    /// `entries` must be sorted by name, with none repeated.
    #[inline]
    pub(crate) fn from_sorted(context: &'c Context, entries: &[NamedAttribute<'c>]) -> Result<Self> {
        Attribute::intern(context, AttributeData::Dictionary(entries)).map(Self)
    }

    /// `{}`.
    #[inline]
    pub fn empty(context: &'c Context) -> Self {
        let common = &context.state().common_attributes.empty_dictionary;
        Self(*common.get_or_init(|| Attribute::intern_valid(context, AttributeData::Dictionary(&[]))))
    }

    /// Its entries, sorted by name.
    #[inline]
    pub fn entries(self) -> &'c [NamedAttribute<'c>] {
        field!(self, AttributeData::Dictionary(entries) => entries)
    }

    /// The value under `name`.
    #[inline]
    pub fn get(self, name: impl AttributeName) -> Option<Attribute<'c>> {
        let entries = self.entries();
        name.position_in(entries).map(|position| entries[position].value)
    }

    /// This dictionary with `entry` added, or put in place of the one with its name.
    pub fn with(self, entry: NamedAttribute<'c>) -> Result<Self> {
        let mut entries = Entries::from_slice(self.entries());
        match entries.binary_search_by(|other| other.by_name(&entry)) {
            Ok(position) => entries[position] = entry,
            Err(position) => entries.insert(position, entry),
        }
        Self::from_sorted(self.context(), &entries)
    }

    /// This dictionary without `name`.
    pub fn without(self, name: impl AttributeName) -> Result<Self> {
        let Some(position) = name.position_in(self.entries()) else { return Ok(self) };
        let mut entries = Entries::from_slice(self.entries());
        entries.remove(position);
        Self::from_sorted(self.context(), &entries)
    }
}

impl<'c> SymbolRefAttr<'c> {
    /// `@root::@nested...`.
    pub fn new(root: StringAttr<'c>, nested: &[StringAttr<'c>]) -> Result<Self> {
        Attribute::intern(root.context(), AttributeData::SymbolRef { root, nested }).map(Self)
    }

    /// `@name`.
    pub fn flat(context: &'c Context, name: impl AsRef<[u8]>) -> Self {
        let data = AttributeData::SymbolRef { root: StringAttr::new(context, name), nested: &[] };
        Self(Attribute::intern_valid(context, data))
    }

    /// The outermost name.
    pub fn root(self) -> StringAttr<'c> {
        field!(self, AttributeData::SymbolRef { root, .. } => root)
    }

    /// The names after the root.
    pub fn nested(self) -> &'c [StringAttr<'c>] {
        field!(self, AttributeData::SymbolRef { nested, .. } => nested)
    }

    /// The innermost name.
    pub fn leaf(self) -> StringAttr<'c> {
        self.nested().last().copied().unwrap_or(self.root())
    }

    /// Whether it is one name alone.
    pub fn is_flat(self) -> bool {
        self.nested().is_empty()
    }
}

impl<'c> StridedLayoutAttr<'c> {
    /// A layout. The offset and each stride may be [`DYNAMIC`](crate::DYNAMIC).
    pub fn new(context: &'c Context, offset: i64, strides: &[i64]) -> Self {
        Self(Attribute::intern_valid(context, AttributeData::StridedLayout { offset, strides }))
    }

    /// The offset of the first element.
    pub fn offset(self) -> i64 {
        field!(self, AttributeData::StridedLayout { offset, .. } => offset)
    }

    /// The stride of each dimension.
    pub fn strides(self) -> &'c [i64] {
        field!(self, AttributeData::StridedLayout { strides, .. } => strides)
    }
}

impl<'c> DistinctAttr<'c> {
    /// A new attribute that refers to `referenced` and equals no other.
    pub fn new(referenced: Attribute<'c>) -> Result<Self> {
        let context = referenced.context();
        let id = context.state().common_attributes.next_distinct.fetch_add(1, atomic::Ordering::Relaxed);
        Attribute::intern(context, AttributeData::Distinct { id, referenced }).map(Self)
    }

    /// The attribute that it refers to.
    pub fn referenced(self) -> Attribute<'c> {
        field!(self, AttributeData::Distinct { referenced, .. } => referenced)
    }
}
