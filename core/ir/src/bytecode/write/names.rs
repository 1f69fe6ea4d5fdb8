//! The table of op names, and the properties, whose encoding depends on the op.

use foldhash::HashMap;

use super::File;
use super::buffer::{Buffer, Grouped};
use super::elements::Elements;
use crate::bytecode::format::{section, since};
use crate::bytecode::layout::{Layout, Storage, native_layout};
use crate::{Attribute, DenseArrayAttr, DictionaryAttr, ErrorKind, Identifier, Op, Result};

/// The indices that an op's name, attributes and properties have in the file.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub name: u64,
    pub attributes: Option<u64>,
    pub properties: Option<u64>,
}

type Key<'c> = (Identifier<'c>, Option<Attribute<'c>>, Option<DictionaryAttr<'c>>);

#[derive(Default)]
pub(super) struct OpNames<'c> {
    version: u32,
    table: Grouped,
    names: HashMap<Identifier<'c>, (u64, Option<Layout<'c>>)>,
    headers: HashMap<Key<'c>, Header>,
    properties: Buffer,
    property_count: u64,
}

impl<'c> OpNames<'c> {
    pub fn new(version: u32) -> Self {
        Self { version, ..Self::default() }
    }

    #[inline]
    pub fn header<'a>(&mut self, op: Op<'_, 'c>, elements: &mut Elements<'a, 'c>) -> Result<Header>
    where
        'c: 'a,
    {
        let key = (op.name(), op.properties(), op.discardable_dictionary());
        if let Some(&header) = self.headers.get(&key) {
            return Ok(header);
        }
        let header = self.new_header(op, elements)?;
        self.headers.insert(key, header);
        Ok(header)
    }

    fn new_header<'a>(&mut self, op: Op<'_, 'c>, elements: &mut Elements<'a, 'c>) -> Result<Header>
    where
        'c: 'a,
    {
        let has_properties = self.version >= since::PROPERTIES;
        let (name, layout) = self.names.entry(op.name()).or_insert_with(|| {
            let full = op.name().as_str();
            let (dialect, own) = full.split_once('.').filter(|(_, own)| !own.is_empty()).unwrap_or((full, ""));
            let layout = op.definition().and_then(|definition| native_layout(definition, self.version));
            let own = elements.strings.index(own.as_bytes());
            let entry = if has_properties { own << 1 | u64::from(layout.is_some()) } else { own };
            (self.table.push(elements.dialects.index(dialect), entry), layout)
        });
        let mut stored = Buffer::default();
        // A partial dialect's ops may be registered in MLIR, with a layout that is not known here.
        // MLIR takes inherent attributes from the op's dictionary too.
        let is_partial = op.definition().is_some_and(|definition| definition.dialect().is_partial());
        let separate = op.inherent_attributes().len() + op.discardable_attributes().len();
        let fit_among_attributes =
            || op.properties().is_some_and(|it| it.isa::<DictionaryAttr>()) && op.attributes().count() == separate;
        let is_stored = match (layout, op.properties()) {
            (_, None) => false,
            _ if !has_properties || is_partial && fit_among_attributes() => false,
            (Some(layout), _) => write_native(op, layout, &mut stored, elements)?,
            (None, Some(properties)) => {
                stored.number(elements.attribute(properties)?);
                true
            }
        };
        let attributes = match op.properties().filter(|_| !is_stored) {
            None => op.discardable_dictionary().map(|attributes| elements.attribute(attributes)).transpose()?,
            Some(_) if fit_among_attributes() => Some(elements.dictionary(op.attributes())?),
            Some(_) => {
                let cause = format!("has properties that bytecode version {} cannot hold", self.version);
                return Err(op.error(cause).with_kind(ErrorKind::InvalidArgument));
            }
        };
        let properties = is_stored.then(|| {
            self.properties.sized(&stored.0);
            self.property_count += 1;
            self.property_count - 1
        });
        Ok(Header { name: *name, attributes, properties })
    }

    pub fn append_to(&mut self, dialect_section: &mut Buffer) {
        if self.version >= since::OP_NAME_COUNT {
            dialect_section.number(self.table.count);
        }
        dialect_section.bytes(self.table.bytes());
    }

    pub fn write_properties(&self, file: &mut File<'_>) -> Result<()> {
        let mut count = Buffer::default();
        count.number(self.property_count);
        file.section(section::PROPERTIES, &[&count.0, &self.properties.0])
    }
}

/// Whether the properties fit the layout. Those of an op that does not verify may not.
fn write_native<'a, 'c: 'a>(
    op: Op<'_, 'c>,
    layout: &Layout<'c>,
    out: &mut Buffer,
    elements: &mut Elements<'a, 'c>,
) -> Result<bool> {
    let Some(properties) = op.properties().and_then(Attribute::dyn_cast::<DictionaryAttr>) else { return Ok(false) };
    let mut written = 0;
    for &(name, storage) in layout {
        let value = properties.get(name);
        written += usize::from(value.is_some());
        match (storage, value) {
            (Storage::Attribute, Some(value)) => out.number(elements.attribute(value)?),
            (Storage::OptionalAttribute, Some(value)) => out.flagged(elements.attribute(value)?, true),
            (Storage::OptionalAttribute, None) => out.number(0),
            (Storage::Segments(count), Some(value)) => {
                let sizes = value.dyn_cast().and_then(DenseArrayAttr::as_i32);
                let Some(sizes) = sizes.filter(|sizes| sizes.len() == count) else { return Ok(false) };
                out.flagged(count as u64, false);
                sizes.iter().for_each(|&size| out.number(size as u64));
            }
            (_, None) => return Ok(false),
        }
    }
    Ok(written == properties.entries().len())
}
