//! The table of op names, and the properties, whose encoding depends on the op.

use super::cursor::{Cursor, at_offset};
use super::elements::{Elements, List, private_encoding};
use crate::bytecode::format::since;
use crate::bytecode::layout::{Layout, Storage, native_layout};
use crate::{Attribute, DenseArrayAttr, DictionaryAttr, Identifier, NamedAttribute, Result};

struct OpName<'b, 'c> {
    dialect: &'b str,
    own: &'b str,
    was_registered: bool,
    resolved: Option<Identifier<'c>>,
    layout: Option<Layout<'c>>,
}

pub(super) struct OpNames<'b, 'c> {
    version: u32,
    names: Vec<OpName<'b, 'c>>,
    properties: Vec<Cursor<'b>>,
    /// Ops of several names may share the bytes of their properties.
    decoded: foldhash::HashMap<(usize, u64), Option<Attribute<'c>>>,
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
            let dialect = *data.pick(&elements.dialects, "dialect")?;
            for _ in 0..data.count()? {
                let (index, was_registered) =
                    if version >= since::PROPERTIES { data.flagged()? } else { (data.number()?, false) };
                let own = elements.name_at(&data, index)?;
                names.push(OpName { dialect, own, was_registered, resolved: None, layout: None });
            }
        }
        let properties = match properties.filter(|data| data.left() > 0) {
            Some(mut data) => (0..data.count()?).map(|_| data.sized()).collect::<Result<_>>()?,
            None => Vec::new(),
        };
        Ok(Self { version, names, properties, decoded: Default::default() })
    }

    /// Reads an op's name, and gives its index too.
    #[inline]
    pub fn name(&mut self, data: &mut Cursor<'b>, elements: &mut Elements<'b, 'c>) -> Result<(usize, Identifier<'c>)> {
        let index = data.number()?;
        let name = match data.entry(&self.names, index, "op name")?.resolved {
            Some(name) => name,
            None => self.resolve(index as usize, elements).map_err(|error| at_offset(data.offset(), error))?,
        };
        Ok((index as usize, name))
    }

    fn resolve(&mut self, index: usize, elements: &mut Elements<'b, 'c>) -> Result<Identifier<'c>> {
        let entry = &mut self.names[index];
        let text = if entry.own.is_empty() { entry.dialect.to_owned() } else { [entry.dialect, entry.own].join(".") };
        elements.spend(text.len())?;
        let name = Identifier::new(elements.context, &text)?;
        entry.layout = name.resolve_op()?.and_then(|definition| native_layout(definition, self.version));
        Ok(*entry.resolved.insert(name))
    }

    #[inline]
    pub fn properties(
        &mut self,
        name: usize,
        data: &mut Cursor<'b>,
        elements: &mut Elements<'b, 'c>,
    ) -> Result<Option<Attribute<'c>>> {
        let index = data.number()?;
        if let Some(&known) = self.decoded.get(&(name, index)) {
            return Ok(known);
        }
        let (mut stored, entry) = (*data.entry(&self.properties, index, "properties")?, &self.names[name]);
        let properties = match &entry.layout {
            _ if !entry.was_registered => Some(elements.attribute(&mut stored)?),
            Some(layout) => read_native(layout, &mut stored, elements)?,
            None => {
                let what = format!("the properties of '{}.{}' are", entry.dialect, entry.own);
                return Err(private_encoding(&stored, &what, entry.dialect));
            }
        };
        stored.finish("an op's properties")?;
        self.decoded.insert((name, index), properties);
        Ok(properties)
    }
}

fn read_native<'b, 'c>(
    layout: &Layout<'c>,
    data: &mut Cursor<'b>,
    elements: &mut Elements<'b, 'c>,
) -> Result<Option<Attribute<'c>>> {
    let mut entries = List::new();
    for &(name, storage) in layout {
        let value = match storage {
            Storage::Attribute => elements.attribute(data)?,
            Storage::OptionalAttribute => match data.flagged()? {
                (index, true) => elements.attribute_at(data, index)?,
                (_, false) => continue,
            },
            Storage::Segments(count) => DenseArrayAttr::i32(elements.context, &segments(data, count)?).into(),
        };
        entries.push(NamedAttribute { name, value });
    }
    Ok(if entries.is_empty() { None } else { Some(DictionaryAttr::new(elements.context, &entries)?.into()) })
}

/// Either every size, or those that are not zero, each with its position in its low bits.
fn segments(data: &mut Cursor<'_>, count: usize) -> Result<List<i32>> {
    let mut sizes = List::from_elem(0, count);
    let (stored, is_sparse) = data.flagged()?;
    let position_bits = if is_sparse && stored > 0 { data.number()?.min(32) } else { 0 };
    for index in 0..data.check_count(stored)? {
        let number = data.number()?;
        let position = if is_sparse { number % (1 << position_bits) } else { index as u64 };
        data.entry(&sizes, position, "segment")?;
        sizes[position as usize] = (number >> position_bits) as i32;
    }
    Ok(sizes)
}
