//! The tables of strings, dialects, attributes and types. An entry is decoded on first use.

use bytes::Bytes;
use smallvec::SmallVec;

use super::cursor::{Cursor, at_offset};
use crate::bytecode::format::{attribute, section, since};
use crate::dialect::BUILTIN;
use crate::limits::{self, MAX_NESTING_DEPTH, MAX_STRING_REUSE, with_stack};
use crate::text::Fragments;
use crate::{Attribute, Context, Element, Error, ErrorKind, LazyLocation, Location, Resource, Result, Type, View};

#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
struct Entry {
    start: usize,
    /// The index of the dialect whose encoding it has, or [`TEXT`], or [`OF_BUILTIN`].
    encoding: u32,
}

const TEXT: u32 = u32::MAX;
const OF_BUILTIN: u32 = u32::MAX - 1;

pub(super) struct Elements<'b, 'c> {
    pub context: &'c Context,
    pub strings: Vec<&'b [u8]>,
    pub dialects: Vec<&'b str>,
    /// By dialect: whether any of its entries is not text.
    pub has_own_encoding: Vec<bool>,
    pub producer: &'b [u8],
    /// The attributes, the types, and one more for the end.
    entries: Vec<Entry>,
    data: Cursor<'b>,
    attributes: Vec<Option<Attribute<'c>>>,
    types: Vec<Option<Type<'c>>>,
    depth: usize,
    /// By handle. Only the builtin dialect's can be referred to.
    pub handles: Vec<Option<Resource<'c>>>,
    pub fragments: Fragments<'c>,
    /// How many more bytes of the string table may be copied.
    string_budget: usize,
}

pub(super) type List<T> = SmallVec<[T; 8]>;

/// The error for what only the dialect's own C++ can decode.
#[cold]
pub(super) fn private_encoding(data: &Cursor<'_>, what: &str, dialect: &str) -> Error {
    data.error(format_args!(
        "{what} in a private encoding of dialect '{dialect}', which Ferrule does not know; convert the file to \
         generic text with a tool that has the dialect, as in `mlir-opt --mlir-print-op-generic`"
    ))
}

impl<'b, 'c> Elements<'b, 'c> {
    pub fn new(context: &'c Context, producer: &'b [u8], strings: Vec<&'b [u8]>) -> Self {
        let (dialects, entries, data, attributes, types, depth, handles) = Default::default();
        let mut fragments = Fragments::default();
        fragments.copied_distinct = producer.starts_with(b"Ferrule ").then(Default::default);
        let string_budget = MAX_STRING_REUSE + 4 * strings.iter().map(|string| string.len()).sum::<usize>();
        let has_own_encoding = Vec::new();
        Self {
            context,
            strings,
            has_own_encoding,
            producer,
            dialects,
            entries,
            data,
            attributes,
            types,
            depth,
            handles,
            fragments,
            string_budget,
        }
    }

    /// The error for what is well formed as far as can be told, and so comes from another version of its dialect.
    #[cold]
    pub fn not_known(&self, data: &Cursor<'b>, what: impl std::fmt::Display) -> Error {
        data.error(format_args!(
            "Ferrule does not know {what}: the file was written by {:?}, which may be newer than Ferrule; have that \
             write it as text, or for an older version",
            super::shown(self.producer)
        ))
    }

    /// Counts a use of a string, since a few bytes can refer to a long one again and again.
    pub fn spend(&mut self, length: usize) -> Result<()> {
        // Short names cost no more than the reference to them.
        let left = self.string_budget.checked_sub(length.saturating_sub(64));
        self.string_budget =
            left.ok_or_else(|| limits::exceeded("the size in bytes of repeated strings", MAX_STRING_REUSE))?;
        Ok(())
    }

    pub fn spend_on(&mut self, name: &str) -> Result<String> {
        self.spend(name.len()).map(|()| name.to_owned())
    }

    pub fn name_at(&self, data: &Cursor<'b>, index: u64) -> Result<&'b str> {
        str::from_utf8(data.entry(&self.strings, index, "string")?).map_err(|_| data.error("a name is not UTF-8"))
    }

    pub fn name(&self, data: &mut Cursor<'b>) -> Result<&'b str> {
        let index = data.number()?;
        self.name_at(data, index)
    }

    pub fn read_dialects(&mut self, data: &mut Cursor<'b>, version: u32, file: &Bytes) -> Result<()> {
        for _ in 0..data.count()? {
            let (index, has_version) =
                if version >= since::DIALECT_VERSIONS { data.flagged()? } else { (data.number()?, false) };
            let name = self.name_at(data, index)?;
            self.dialects.push(name);
            if has_version {
                let entry = file.slice_ref(data.nested_section(section::DIALECT_VERSION)?.rest());
                let name = self.spend_on(name).map_err(|error| at_offset(data.offset(), error))?;
                self.fragments.resources.metadata.dialect_versions.push((name, entry));
            }
        }
        Ok(())
    }

    pub fn read_offsets(&mut self, mut offsets: Cursor<'b>, mut data: Cursor<'b>) -> Result<()> {
        let (attributes, types) = (offsets.count()?, offsets.count()?);
        (self.attributes, self.types, self.data) = (vec![None; attributes], vec![None; types], data);
        self.entries.reserve(attributes + types + 1);
        self.has_own_encoding = vec![false; self.dialects.len()];
        while self.entries.len() < attributes + types {
            let dialect = offsets.small()?;
            let is_builtin = *offsets.entry(&self.dialects, dialect.into(), "dialect")? == BUILTIN;
            let own = if is_builtin { OF_BUILTIN } else { dialect };
            for _ in 0..offsets.count()? {
                let (length, is_custom) = offsets.flagged()?;
                self.has_own_encoding[dialect as usize] |= is_custom;
                self.entries
                    .push(Entry { start: data.part(length)?.offset(), encoding: if is_custom { own } else { TEXT } });
            }
        }
        self.entries.push(Entry { start: data.offset(), encoding: TEXT });
        offsets.finish("the offsets of attributes and types")
    }

    #[inline]
    fn entry(&self, index: usize) -> (Entry, Cursor<'b>) {
        let entry = self.entries[index];
        (entry, self.data.between(entry.start, self.entries[index + 1].start))
    }

    fn decode(&mut self, index: usize) -> Result<Element<'c>> {
        let (entry, mut data) = self.entry(index);
        let is_type = index >= self.attributes.len();
        // An entry that holds itself ends here too.
        if self.depth > MAX_NESTING_DEPTH {
            let error = limits::exceeded("the nesting of types, attributes and locations", MAX_NESTING_DEPTH);
            return Err(at_offset(entry.start, error));
        }
        self.depth += 1;
        let element = with_stack(|| match (entry.encoding, is_type) {
            (TEXT, _) => {
                let text = data.part(data.left() as u64)?.rest().strip_suffix(b"\0");
                let text = text.and_then(|text| str::from_utf8(text).ok());
                let text = text.ok_or_else(|| Error::invalid("expected UTF-8 text"))?;
                self.fragments.parse(self.context, text, is_type).map_err(|error| match error.kind() {
                    ErrorKind::Parse => {
                        let (text, cause) = (super::shown(text.as_bytes()), error.message());
                        Error::invalid(format!(
                            "cannot read `{text}`, written by {:?}: {cause}",
                            super::shown(self.producer)
                        ))
                    }
                    _ => error,
                })
            }
            (OF_BUILTIN, true) => self.builtin_type(&mut data).map(Element::Type),
            (OF_BUILTIN, false) => self.builtin_attribute(&mut data).map(Element::Attribute),
            (dialect, _) => self.dialect_element(self.dialects[dialect as usize], is_type, &mut data),
        });
        self.depth -= 1;
        let element = element.map_err(|error| at_offset(entry.start, error))?;
        data.finish("an attribute or a type").map(|()| element)
    }

    #[inline]
    pub fn attribute_at(&mut self, data: &Cursor<'b>, index: u64) -> Result<Attribute<'c>> {
        if let Some(attribute) = *data.entry(&self.attributes, index, "attribute")? {
            return Ok(attribute);
        }
        match self.decode(index as usize)? {
            Element::Attribute(attribute) => Ok(*self.attributes[index as usize].insert(attribute)),
            Element::Type(_) => Err(data.error("expected an attribute")),
        }
    }

    #[inline]
    pub fn type_at(&mut self, data: &Cursor<'b>, index: u64) -> Result<Type<'c>> {
        if let Some(ty) = *data.entry(&self.types, index, "type")? {
            return Ok(ty);
        }
        match self.decode(self.attributes.len() + index as usize)? {
            Element::Type(ty) => Ok(*self.types[index as usize].insert(ty)),
            Element::Attribute(_) => Err(data.error("expected a type")),
        }
    }

    #[inline]
    pub fn attribute(&mut self, data: &mut Cursor<'b>) -> Result<Attribute<'c>> {
        let index = data.number()?;
        self.attribute_at(data, index)
    }

    pub fn optional_attribute(&mut self, data: &mut Cursor<'b>) -> Result<Option<Attribute<'c>>> {
        let (index, is_present) = data.flagged()?;
        is_present.then(|| self.attribute_at(data, index)).transpose()
    }

    #[inline]
    pub fn ty(&mut self, data: &mut Cursor<'b>) -> Result<Type<'c>> {
        let index = data.number()?;
        self.type_at(data, index)
    }

    /// An attribute that must be of one kind.
    #[inline]
    pub fn view<V: View<Base = Attribute<'c>>>(&mut self, data: &mut Cursor<'b>) -> Result<V> {
        let index = data.number()?;
        self.view_at(data, index)
    }

    #[inline]
    pub fn view_at<V: View<Base = Attribute<'c>>>(&mut self, data: &Cursor<'b>, index: u64) -> Result<V> {
        let attribute = self.attribute_at(data, index)?;
        V::from_base(attribute)
            .ok_or_else(|| data.error(format_args!("expected {}, not {}", V::NAME, attribute.type_id().name())))
    }

    pub fn location(&mut self, data: &mut Cursor<'b>) -> Result<Location<'c>> {
        let attribute = self.attribute(data)?;
        Location::from_attribute(attribute).map_err(|_| data.error("expected a location"))
    }

    /// What follows the code of the attribute at `index`, if that is a builtin one with this `code`.
    #[inline]
    pub fn builtin_entry(&self, at: &Cursor<'b>, index: u64, code: u64) -> Result<Option<Cursor<'b>>> {
        let (entry, mut data) = self.entry(at.check_index(index, self.attributes.len(), "attribute")?);
        Ok((entry.encoding == OF_BUILTIN && data.number()? == code).then_some(data))
    }

    /// The location of an op or an argument. A plain position is not interned.
    #[inline]
    pub fn lazy_location(&mut self, data: &mut Cursor<'b>) -> Result<LazyLocation<'c>> {
        let mut ahead = *data;
        let index = ahead.number()?;
        if ahead.entry(&self.attributes, index, "attribute")?.is_none()
            && let Some(mut point) = self.builtin_entry(&ahead, index, attribute::FILE_POINT)?
        {
            *data = ahead;
            return Ok(LazyLocation::file(self.view(&mut point)?, point.small()?, point.small()?));
        }
        self.location(data).map(Into::into)
    }

    /// A length, and then so many items.
    pub fn list<T>(
        &mut self,
        data: &mut Cursor<'b>,
        mut item: impl FnMut(&mut Self, &mut Cursor<'b>) -> Result<T>,
    ) -> Result<List<T>> {
        (0..data.count()?).map(|_| item(self, data)).collect()
    }
}
