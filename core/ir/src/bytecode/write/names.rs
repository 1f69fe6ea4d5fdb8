//! The table of op names, and what goes with a name: the attributes and the properties.
//!
//! The properties of an op that a reader may have are stored by name, among the attributes. By position they
//! would mean something else to one that has another version of the op, and as one attribute to any that has it.

use foldhash::HashMap;

use super::File;
use super::buffer::{Buffer, Grouped};
use super::elements::Elements;
use super::encoder::Encoder;
use crate::bytecode::format::{PEER_DIALECTS, PROPERTY_COUNTS, section, since};
use crate::bytecode::layout::{Layout, Storage, native_layout};
use crate::bytecode::{Downgrade, StoredOp};
use crate::{
    Attribute, BoolAttr, DenseArrayAttr, DictionaryAttr, Error, ErrorKind, Identifier, IntegerAttr, Op, Result,
    UnitAttr,
};

/// The indices that an op's name, attributes and properties have in the file.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub name: u64,
    pub attributes: Option<u64>,
    pub properties: Option<u64>,
    pub is_downgraded: bool,
}

type Key<'c> = (Identifier<'c>, Option<Attribute<'c>>, Option<DictionaryAttr<'c>>);

#[derive(Default)]
pub(super) struct OpNames<'c> {
    version: u32,
    table: Grouped,
    names: HashMap<Identifier<'c>, u64>,
    headers: HashMap<Key<'c>, Header>,
    properties: Vec<Buffer>,
    /// The entries of `properties` that are to hold just the index of a dictionary.
    dictionaries: Vec<(usize, DictionaryAttr<'c>)>,
    /// What follows [`PROPERTY_COUNTS`].
    counts: Buffer,
}

impl<'a, 'c: 'a> OpNames<'c> {
    pub fn new(version: u32) -> Self {
        Self { version, ..Self::default() }
    }

    #[inline]
    pub fn header(&mut self, op: Op<'_, 'c>, elements: &mut Elements<'a, 'c>) -> Result<Header> {
        let key = (op.name(), op.properties(), op.discardable_dictionary());
        if let Some(&header) = self.headers.get(&key) {
            return Ok(header);
        }
        let header = match elements.downgrade.filter(|downgrade| downgrade.covers(op.name())) {
            Some(downgrade) => self.downgraded_header(op, downgrade, elements)?,
            None => self.new_header(op, elements)?,
        };
        self.headers.insert(key, header);
        Ok(header)
    }

    /// `is_native` says that any entry in the properties section is by position.
    pub fn name(&mut self, name: Identifier<'c>, is_native: bool, elements: &mut Elements<'a, 'c>) -> u64 {
        *self.names.entry(name).or_insert_with(|| {
            let full = name.as_str();
            let (dialect, own) = full.split_once('.').filter(|(_, own)| !own.is_empty()).unwrap_or((full, ""));
            let own = elements.strings.index(own.as_bytes());
            let entry = if self.version >= since::PROPERTIES { own << 1 | u64::from(is_native) } else { own };
            self.table.push(elements.dialects.index(dialect), entry)
        })
    }

    fn new_header(&mut self, op: Op<'_, 'c>, elements: &mut Elements<'a, 'c>) -> Result<Header> {
        let layout = op.definition().and_then(|definition| native_layout(definition, self.version));
        let name = self.name(op.name(), layout.is_some(), elements);
        let header = |attributes, properties| Header { name, attributes, properties, is_downgraded: false };
        let others = op.discardable_dictionary();
        let Some(properties) = op.properties() else {
            return Ok(header(others.map(|others| elements.attribute(others)).transpose()?, None));
        };
        let has_section = self.version >= since::PROPERTIES;
        let named = properties.dyn_cast::<DictionaryAttr>();
        let can_mix =
            |named: &DictionaryAttr<'c>| op.discardable_attributes().iter().all(|it| named.get(it.name).is_none());
        let mixable = named.filter(can_mix);

        let mut stored = Buffer::default();
        let is_stored = match (&layout, named) {
            _ if !has_section => false,
            (Some(layout), Some(named)) if mixable.is_none() || has_plain_value(layout, named) => {
                write_native(layout, named, &mut stored, elements)?
            }
            (None, Some(named)) if mixable.is_none() || !is_known_elsewhere(op.name()) => {
                elements.attribute(named)?;
                self.dictionaries.push((self.properties.len(), named));
                true
            }
            (None, None) => {
                stored.number(elements.attribute(properties)?);
                true
            }
            _ => false,
        };
        if is_stored {
            let attributes = others.map(|others| elements.attribute(others)).transpose()?;
            return Ok(header(attributes, Some(self.add_properties(stored))));
        }
        let Some(named) = mixable else {
            let cause = format!("has properties that bytecode version {} cannot hold", self.version);
            return Err(op.error(cause).with_kind(ErrorKind::InvalidArgument));
        };
        // MLIR would take a plain property by name for a discardable attribute.
        let is_implied = |name, value| {
            layout.iter().flatten().any(|&(own, storage)| own == name && is_plain_default(storage, value) == Some(true))
        };
        let needed = || named.entries().iter().filter(|entry| !is_implied(entry.name, entry.value));
        let index = elements.dictionary(needed().chain(op.discardable_attributes()).copied())?;
        self.counts.number(index);
        self.counts.count(needed().count());
        Ok(header(Some(index), None))
    }

    fn downgraded_header(
        &mut self,
        op: Op<'_, 'c>,
        downgrade: &dyn Downgrade,
        elements: &mut Elements<'a, 'c>,
    ) -> Result<Header> {
        let mut entries = Encoder::new(elements, downgrade.target().dialect, true);
        let StoredOp { name, mut properties, mut attributes } = downgrade.downgrade(op, &mut entries)?;
        if let Some((taken, _)) = attributes.iter().find(|(name, _)| properties.iter().any(|it| it.0 == *name)) {
            return Err(Error::invalid(format!("the attribute '{taken}' has the name of a property of '{name}'")));
        }
        if self.version < since::PROPERTIES {
            attributes.append(&mut properties);
        }
        properties.sort_by_key(|(name, _)| name.as_str());
        let mut stored = Buffer::default();
        properties.iter().for_each(|(_, entry)| stored.number(entry.0));
        Ok(Header {
            name: self.name(name, true, elements),
            attributes: (!attributes.is_empty()).then(|| elements.dictionary_of_entries(&attributes)),
            properties: (!properties.is_empty()).then(|| self.add_properties(stored)),
            is_downgraded: true,
        })
    }

    fn add_properties(&mut self, stored: Buffer) -> u64 {
        self.properties.push(stored);
        self.properties.len() as u64 - 1
    }

    /// A reader that has the op after all takes the dictionary's index for its first property. If that is
    /// optional, an even index says "absent", and an odd one refers to the entry at half of it. So each
    /// dictionary gets an odd index whose half is an empty entry, and such a reader fails.
    pub fn place_dictionaries(&mut self, elements: &mut Elements<'a, 'c>) -> Result<()> {
        for (half, &(position, named)) in (elements.attributes.count()..).zip(&self.dictionaries) {
            while elements.attributes.add(&[], &[]) < 2 * half {}
            self.properties[position].number(elements.dictionary(named.entries().iter().copied())?);
        }
        Ok(())
    }

    pub fn append_to(&mut self, dialect_section: &mut Buffer) {
        if self.version >= since::OP_NAME_COUNT {
            dialect_section.number(self.table.count);
        }
        dialect_section.bytes(self.table.bytes());
    }

    pub fn write_properties(mut self, file: &mut File<'_>) -> Result<()> {
        if self.counts.len() > 0 {
            self.add_properties(Buffer([PROPERTY_COUNTS, &self.counts.0].concat()));
        }
        let mut table = Buffer::default();
        table.count(self.properties.len());
        self.properties.iter().for_each(|stored| table.sized(&stored.0));
        file.section(section::PROPERTIES, &[&table.0])
    }
}

/// Whether MLIR has a dialect of this op's name, as far as can be told.
fn is_known_elsewhere(op: Identifier<'_>) -> bool {
    op.dialect().is_some_and(|dialect| dialect.description().native_properties)
        || PEER_DIALECTS.split(' ').any(|name| Some(name) == op.prefix())
}

/// Whether one of the properties has a value that MLIR takes only by position.
fn has_plain_value<'c>(layout: &Layout<'c>, properties: DictionaryAttr<'c>) -> bool {
    layout
        .iter()
        .any(|&(name, storage)| properties.get(name).and_then(|it| is_plain_default(storage, it)) == Some(false))
}

/// For a plain property, whether `value` is what MLIR gives an op that lacks it.
fn is_plain_default<'c>(storage: Storage<'c>, value: Attribute<'c>) -> Option<bool> {
    match storage {
        Storage::Flag => Some(value.dyn_cast().map(BoolAttr::value) == Some(false)),
        Storage::Number(_, default) => Some(default == Some(value)),
        _ => None,
    }
}

/// Whether the properties fit the layout. Those of an op that does not verify may not.
fn write_native<'a, 'c: 'a>(
    layout: &Layout<'c>,
    properties: DictionaryAttr<'c>,
    out: &mut Buffer,
    elements: &mut Elements<'a, 'c>,
) -> Result<bool> {
    let mut written = 0;
    for &(name, storage) in layout {
        let value = properties.get(name);
        written += usize::from(value.is_some());
        match (storage, value) {
            (Storage::Attribute, Some(value)) => out.number(elements.attribute(value)?),
            (Storage::OptionalAttribute, Some(value)) => out.flagged(elements.attribute(value)?, true),
            (Storage::OptionalAttribute, None) => out.number(0),
            (Storage::Flag, _) if value.is_none_or(|it| it.isa::<(UnitAttr, BoolAttr)>()) => {
                out.byte((value.and_then(|it| is_plain_default(storage, it)) == Some(false)).into())
            }
            (Storage::Number(ty, default), _) => {
                let number = value.or(default).filter(|it| it.value_type() == Some(ty));
                let number = number.and_then(Attribute::dyn_cast::<IntegerAttr>).and_then(|it| it.value().to_u64());
                let Some(number) = number else { return Ok(false) };
                out.number(number);
            }
            (Storage::Segments(count), Some(value)) => {
                let sizes = value.dyn_cast().and_then(DenseArrayAttr::as_i32);
                let Some(sizes) = sizes.filter(|sizes| sizes.len() == count) else { return Ok(false) };
                out.flagged(count as u64, false);
                sizes.iter().for_each(|&size| out.number(size as u64));
            }
            _ => return Ok(false),
        }
    }
    Ok(written == properties.entries().len())
}
