//! The tables of strings, dialects, attributes and types.

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;

use super::File;
use super::buffer::{Buffer, Grouped};
use super::encoder::Encoder;
use super::points::Points;
use crate::bytecode::format::{attribute, section, since};
use crate::bytecode::{Downgrade, Encoding};
use crate::dialect::BUILTIN;
use crate::limits::with_stack;
use crate::resource::FileMetadata;
use crate::text::FragmentPrinter;
use crate::{
    Attribute, Contents, Context, Element, Error, Identifier, LazyLocation, Resource, Result, StringAttr, Type,
};

/// An entry in the builtin dialect's encoding: numbers, then perhaps bytes.
pub(super) type Numbers = SmallVec<[u64; 8]>;

/// By the serial of a type or an attribute: one more than its index, or zero.
#[derive(Default)]
struct Indices(Vec<u32>);

impl Indices {
    #[inline]
    fn known(&self, serial: u32) -> Option<u64> {
        self.0.get(serial as usize)?.checked_sub(1).map(u64::from)
    }

    fn remember(&mut self, serial: u32, index: u64) -> u64 {
        if self.0.len() <= serial as usize {
            self.0.resize(serial as usize + 1, 0);
        }
        self.0[serial as usize] = index as u32 + 1;
        index
    }
}

#[derive(Default)]
pub(super) struct Table {
    offsets: Grouped,
    data: Buffer,
    usual: Indices,
    downgraded: Indices,
}

impl Table {
    pub fn count(&self) -> u64 {
        self.offsets.count
    }

    /// For an entry of about `length` bytes, which may be very many.
    pub fn make_room(&mut self, length: usize) -> Result<()> {
        crate::limits::make_room(&mut self.data.0, length + size_of::<Numbers>())
    }

    #[inline]
    pub fn add(&mut self, numbers: &[u64], bytes: &[u8]) -> u64 {
        self.add_with(numbers, |data| data.bytes(bytes))
    }

    #[inline]
    pub fn add_with(&mut self, numbers: &[u64], write_rest: impl FnOnce(&mut Buffer)) -> u64 {
        let start = self.data.len();
        numbers.iter().for_each(|&number| self.data.number(number));
        write_rest(&mut self.data);
        self.offsets.push(0, ((self.data.len() - start) as u64) << 1 | 1)
    }

    pub fn add_encoded(&mut self, dialect: u64, parts: [&[u8]; 2]) -> u64 {
        parts.iter().for_each(|part| self.data.bytes(part));
        self.offsets.push(dialect, ((parts[0].len() + parts[1].len()) as u64) << 1 | 1)
    }

    fn add_text(&mut self, dialect: u64, text: &str) -> u64 {
        self.data.bytes(text.as_bytes());
        self.data.byte(0);
        self.offsets.push(dialect, (text.len() as u64 + 1) << 1)
    }
}

/// Things numbered in the order in which they were met.
pub(super) struct Numbered<T> {
    pub items: Vec<T>,
    indices: HashMap<T, u64>,
}

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Self { items: Vec::new(), indices: HashMap::default() }
    }
}

impl<T: Copy + Eq + std::hash::Hash> Numbered<T> {
    pub fn index(&mut self, item: T) -> u64 {
        *self.indices.entry(item).or_insert_with(|| {
            self.items.push(item);
            self.items.len() as u64 - 1
        })
    }
}

/// `'a` is the life of the op's borrow, whose file metadata has strings too.
pub(super) struct Elements<'a, 'c> {
    pub context: &'c Context,
    pub downgrade: Option<&'a dyn Downgrade>,
    pub strings: Numbered<&'a [u8]>,
    pub dialects: Numbered<&'a str>,
    pub resources: Numbered<Resource<'c>>,
    pub attributes: Table,
    pub types: Table,
    keys: HashMap<Identifier<'c>, u64>,
    points: Points,
    printer: FragmentPrinter,
    searched: HashSet<Element<'c>>,
}

impl<'a, 'c: 'a> Elements<'a, 'c> {
    pub fn new(context: &'c Context, downgrade: Option<&'a dyn Downgrade>) -> Self {
        let (strings, dialects, resources, attributes, types, keys, points, printer, searched) = Default::default();
        let mut elements = Self {
            context,
            downgrade,
            strings,
            dialects,
            resources,
            attributes,
            types,
            keys,
            points,
            printer,
            searched,
        };
        elements.dialects.index(BUILTIN);
        elements
    }

    #[inline]
    pub fn attribute(&mut self, attribute: impl Into<Attribute<'c>>) -> Result<u64> {
        let attribute = attribute.into();
        self.attributes.usual.known(attribute.serial()).map_or_else(|| self.add_attribute(attribute), Ok)
    }

    fn add_attribute(&mut self, attribute: Attribute<'c>) -> Result<u64> {
        let index = match with_stack(|| self.builtin_attribute(attribute))? {
            Some(index) => index,
            None => {
                let (dialect, text) = (self.dialects.index(attribute.dialect_name()), self.text(attribute.into())?);
                self.attributes.make_room(text.len())?;
                self.attributes.add_text(dialect, &text)
            }
        };
        Ok(self.attributes.usual.remember(attribute.serial(), index))
    }

    #[inline]
    pub fn ty(&mut self, ty: Type<'c>) -> Result<u64> {
        self.types.usual.known(ty.serial()).map_or_else(|| self.add_type(ty), Ok)
    }

    fn add_type(&mut self, ty: Type<'c>) -> Result<u64> {
        let index = match with_stack(|| self.builtin_type(ty))? {
            Some(index) => index,
            None => {
                let (dialect, text) = (self.dialects.index(ty.dialect_name()), self.text(ty.into())?);
                self.types.add_text(dialect, &text)
            }
        };
        Ok(self.types.usual.remember(ty.serial(), index))
    }

    /// The entry of `ty` as usual, or as the ops that the downgrade covers have it.
    #[inline]
    pub fn stored_type(&mut self, ty: Type<'c>, is_downgraded: bool) -> Result<u64> {
        if !is_downgraded {
            return self.ty(ty);
        }
        if let Some(index) = self.types.downgraded.known(ty.serial()) {
            return Ok(index);
        }
        let index = self.add_downgraded(ty.into())?.map_or_else(|| self.ty(ty), Ok)?;
        Ok(self.types.downgraded.remember(ty.serial(), index))
    }

    pub fn downgraded_attribute(&mut self, attribute: Attribute<'c>) -> Result<u64> {
        if let Some(index) = self.attributes.downgraded.known(attribute.serial()) {
            return Ok(index);
        }
        let index = self.add_downgraded(attribute.into())?.map_or_else(|| self.attribute(attribute), Ok)?;
        Ok(self.attributes.downgraded.remember(attribute.serial(), index))
    }

    fn add_downgraded(&mut self, element: Element<'c>) -> Result<Option<u64>> {
        let Some(downgrade) = self.downgrade else { return Ok(None) };
        let name = downgrade.target().dialect;
        let forms = self.context.load_available_dialect(name)?.map_or(&[][..], |dialect| dialect.forms());
        Encoder::new(self, name, true).encode(Some(downgrade), forms, element)
    }

    #[inline]
    pub fn location(&mut self, location: LazyLocation<'c>) -> Result<u64> {
        match location.uninterned() {
            Some((file, line, column)) => self.point(file, line, column),
            None => self.attribute(location.get()),
        }
    }

    /// A position has one entry whether or not it is interned, so that equal IR gives equal bytes.
    #[inline]
    pub fn point(&mut self, file: StringAttr<'c>, line: u32, column: u32) -> Result<u64> {
        let file = self.attribute(file)?;
        let add = || self.attributes.add(&[attribute::FILE_POINT, file, line.into(), column.into()], &[]) as u32;
        Ok(self.points.index([file as u32, line, column], add).into())
    }

    /// The string attribute that stands for a dictionary's key.
    pub fn key(&mut self, name: Identifier<'c>) -> u64 {
        *(self.keys.entry(name)).or_insert_with(|| {
            self.attributes.add(&[attribute::STRING, self.strings.index(name.as_str().as_bytes())], &[])
        })
    }

    /// The text names resources, so their data must go into the file too.
    fn text(&mut self, element: Element<'c>) -> Result<String> {
        let mut pending = vec![element];
        while let Some(part) = pending.pop() {
            if part.contains(Contents::RESOURCE) && self.searched.insert(part) {
                part.own_resources().for_each(|resource| _ = self.resources.index(resource));
                part.for_each_part(|inner| pending.push(inner));
            }
        }
        self.printer.text(self.context, element)
    }

    pub fn dialect_table(&mut self, metadata: &'a FileMetadata, version: u32) -> Result<Buffer> {
        let mut versions = HashMap::default();
        for (name, entry) in &metadata.dialect_versions {
            // An entry describes the dialect's ops and encodings as they were read, so it goes when they do.
            let is_recoded = self.context.loaded_dialect(name).is_some_and(|dialect| {
                let has_encoding = !dialect.forms().is_empty() || dialect.interface::<Box<dyn Encoding>>().is_some();
                has_encoding || dialect.description().native_properties
            });
            if name == BUILTIN || is_recoded || !self.dialects.indices.contains_key(name.as_str()) {
                continue;
            }
            if version < since::DIALECT_VERSIONS {
                return Err(Error::invalid(format!("bytecode version 0 cannot keep the version of dialect '{name}'")));
            }
            versions.insert(self.dialects.index(name), entry);
        }
        let mut table = Buffer::default();
        table.count(self.dialects.items.len());
        for (index, name) in (0..).zip(&self.dialects.items) {
            let (name, entry) = (self.strings.index(name.as_bytes()), versions.get(&index));
            if version < since::DIALECT_VERSIONS {
                table.number(name)
            } else {
                table.flagged(name, entry.is_some())
            }
            entry.into_iter().for_each(|entry| table.section(section::DIALECT_VERSION, entry));
        }
        Ok(table)
    }

    pub fn write_tables(&mut self, file: &mut File<'_>) -> Result<()> {
        let (attributes, types, mut counts) = (&mut self.attributes, &mut self.types, Buffer::default());
        counts.number(attributes.offsets.count);
        counts.number(types.offsets.count);
        file.section(section::ELEMENT_OFFSETS, &[&counts.0, attributes.offsets.bytes(), types.offsets.bytes()])?;
        file.section(section::ELEMENTS, &[&attributes.data.0, &types.data.0])
    }

    pub fn write_strings(&self, file: &mut File<'_>) -> Result<()> {
        let (strings, mut table) = (&self.strings.items, Buffer::default());
        table.count(strings.len());
        strings.iter().rev().for_each(|string| table.count(string.len() + 1));
        for string in strings {
            table.bytes(string);
            table.byte(0);
        }
        file.section(section::STRINGS, &[&table.0])
    }
}
