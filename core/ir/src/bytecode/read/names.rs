//! The table of op names, and what goes with a name: the properties, whose encoding depends on the op.

use foldhash::HashMap;

use super::cursor::{Cursor, at_offset};
use super::elements::{Elements, private_encoding};
use super::properties::{fits, read_native};
use crate::bytecode::Upgrade;
use crate::bytecode::format::{PROPERTY_COUNTS, since};
use crate::bytecode::layout::{Layout, Storage, later_layout, native_layout};
use crate::{Attribute, DictionaryAttr, Identifier, NamedAttribute, Result};

struct OpName<'b, 'c> {
    dialect: usize,
    own: &'b str,
    was_registered: bool,
    resolved: Option<Identifier<'c>>,
    /// Those in which its properties may be stored.
    layouts: Vec<Layout<'c>>,
    upgrade: Option<&'c dyn Upgrade>,
}

/// The indices of an op's name, attributes and properties.
#[derive(Clone, Copy)]
pub(super) struct StoredHeader {
    pub name: usize,
    pub attributes: Option<u64>,
    pub properties: Option<u64>,
    pub is_in_function: bool,
}

impl StoredHeader {
    /// Itself in little room, as there is about one for each constant. It has none if an index is absurd.
    #[inline]
    fn key(self) -> Option<[u32; 3]> {
        let short = |index: Option<u64>| index.map_or(Some(0), |index| u32::try_from(index).ok()?.checked_add(1));
        let name = u32::try_from(2 * self.name + usize::from(self.is_in_function)).ok()?;
        Some([name, short(self.attributes)?, short(self.properties)?])
    }
}

#[derive(Clone, Copy)]
pub(super) struct Header<'c> {
    pub name: Identifier<'c>,
    pub attributes: Option<DictionaryAttr<'c>>,
    pub properties: Option<Attribute<'c>>,
}

pub(super) struct OpNames<'b, 'c> {
    version: u32,
    names: Vec<OpName<'b, 'c>>,
    properties: Vec<Cursor<'b>>,
    /// By the index of a dictionary: how many of its first entries are properties.
    property_counts: HashMap<u64, u64>,
    headers: HashMap<[u32; 3], Header<'c>>,
    pub upgrades: Vec<&'c dyn Upgrade>,
}

impl<'b, 'c> OpNames<'b, 'c> {
    pub fn read(
        mut data: Cursor<'b>,
        properties: Option<Cursor<'b>>,
        version: u32,
        elements: &Elements<'b, 'c>,
    ) -> Result<Self> {
        if version >= since::OP_NAME_COUNT {
            data.count()?;
        }
        let mut names = Vec::new();
        while data.left() > 0 {
            let dialect = data.number()?;
            let dialect = data.check_index(dialect, elements.dialects.len(), "dialect")?;
            for _ in 0..data.count()? {
                let (index, was_registered) =
                    if version >= since::PROPERTIES { data.flagged()? } else { (data.number()?, false) };
                let own = elements.name_at(&data, index)?;
                names.push(OpName { dialect, own, was_registered, resolved: None, layouts: Vec::new(), upgrade: None });
            }
        }
        let properties: Vec<_> = match properties.filter(|data| data.left() > 0) {
            Some(mut data) => (0..data.count()?).map(|_| data.sized()).collect::<Result<_>>()?,
            None => Vec::new(),
        };
        let mut property_counts = HashMap::default();
        if let Some(mut counts) = properties.last().copied().filter(|last| last.rest().starts_with(PROPERTY_COUNTS)) {
            counts.part(PROPERTY_COUNTS.len() as u64)?;
            while counts.left() > 0 {
                property_counts.insert(counts.number()?, counts.number()?);
            }
        }
        let headers = HashMap::with_capacity_and_hasher(properties.len(), Default::default());
        Ok(Self { version, names, properties, property_counts, headers, upgrades: Vec::new() })
    }

    /// Reads an op's name, and gives its index.
    #[inline]
    pub fn name(&mut self, data: &mut Cursor<'b>) -> Result<usize> {
        let index = data.number()?;
        data.check_index(index, self.names.len(), "op name")
    }

    #[inline]
    pub fn header(
        &mut self,
        stored: StoredHeader,
        data: &Cursor<'b>,
        elements: &mut Elements<'b, 'c>,
    ) -> Result<Header<'c>> {
        if let OpName { resolved: Some(name), upgrade: None, .. } = self.names[stored.name]
            && stored.attributes.or(stored.properties).is_none()
        {
            return Ok(Header { name, attributes: None, properties: None });
        }
        let key = stored.key();
        if let Some(&header) = key.and_then(|key| self.headers.get(&key)) {
            return Ok(header);
        }
        let header = self.new_header(stored, data, elements).map_err(|error| at_offset(data.offset(), error))?;
        self.headers.extend(key.map(|key| (key, header)));
        Ok(header)
    }

    fn new_header(
        &mut self,
        stored: StoredHeader,
        data: &Cursor<'b>,
        elements: &mut Elements<'b, 'c>,
    ) -> Result<Header<'c>> {
        let name = match self.names[stored.name].resolved {
            Some(name) => name,
            None => self.resolve(stored.name, data, elements)?,
        };
        let mut header = Header { name, attributes: None, properties: None };
        if let Some(index) = stored.attributes {
            match self.property_counts.get(&index) {
                Some(&count) => {
                    (header.properties, header.attributes) = elements.split_dictionary(data, index, count)?
                }
                None => header.attributes = Some(elements.view_at(data, index)?),
            }
        }
        let entry = &self.names[stored.name];
        if let Some(index) = stored.properties {
            header.properties =
                entry.properties(name, *data.entry(&self.properties, index, "properties")?, elements)?;
        }
        if let Some(upgrade) = entry.upgrade {
            let properties = header.properties.map(Attribute::cast::<DictionaryAttr>).transpose()?;
            let parts = properties.into_iter().chain(header.attributes);
            let mut all: Vec<NamedAttribute<'c>> = parts.flat_map(DictionaryAttr::entries).copied().collect();
            header.name = upgrade.upgrade(elements.context, entry.own, stored.is_in_function, &mut all)?;
            (header.properties, header.attributes) = (None, Some(DictionaryAttr::new(elements.context, &all)?));
        }
        if let Some(definition) = header.name.resolve_op()? {
            (header.properties, header.attributes) =
                definition.arrange_attributes(header.properties, header.attributes)?;
        }
        Ok(header)
    }

    fn resolve(&mut self, index: usize, data: &Cursor<'b>, elements: &mut Elements<'b, 'c>) -> Result<Identifier<'c>> {
        let (context, entry) = (elements.context, &mut self.names[index]);
        let dialect = elements.dialects[entry.dialect];
        let text = if entry.own.is_empty() { dialect.to_owned() } else { [dialect, entry.own].join(".") };
        elements.spend(text.len())?;
        let name = Identifier::new(context, &text)?;
        if let Some(definition) = name.resolve_op()? {
            if let Some(layout) = native_layout(definition, self.version) {
                entry.layouts.extend(later_layout(definition, &layout)?);
                entry.layouts.push(layout);
            }
        } else if elements.has_own_encoding[entry.dialect]
            && let Some(upgrade) = context.loaded_dialect(dialect).and_then(|it| it.interface::<Box<dyn Upgrade>>())
        {
            let names = upgrade.property_names(entry.own);
            let names = names.ok_or_else(|| elements.not_known(data, format_args!("the op '{name}'")))?;
            let layout = names.into_iter().map(|name| Ok((Identifier::new(context, name)?, Storage::Attribute)));
            entry.layouts.push(layout.collect::<Result<_>>()?);
            self.upgrades.push(*entry.upgrade.insert(&**upgrade));
        }
        Ok(*entry.resolved.insert(name))
    }
}

impl<'b, 'c> OpName<'b, 'c> {
    fn properties(
        &self,
        name: Identifier<'c>,
        mut data: Cursor<'b>,
        elements: &mut Elements<'b, 'c>,
    ) -> Result<Option<Attribute<'c>>> {
        if !self.was_registered {
            let properties = elements.attribute(&mut data)?;
            return data.finish("an op's properties").map(|()| Some(properties));
        }
        match self.layouts.iter().find(|layout| fits(layout, data)) {
            Some(layout) => read_native(layout, &mut data, elements),
            None if self.layouts.is_empty() => {
                let what = format!("the properties of '{name}' are");
                Err(private_encoding(&data, &what, elements.dialects[self.dialect]))
            }
            None => Err(elements.not_known(&data, format_args!("this layout of the properties of '{name}'"))),
        }
    }
}
