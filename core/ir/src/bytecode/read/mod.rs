//! Reads a file: its sections and tables first, then its ops.

mod affine;
mod attributes;
mod cursor;
mod decoder;
mod elements;
mod names;
mod ops;
mod properties;
mod resources;
mod types;
mod values;

use bytes::Bytes;

use cursor::{Cursor, fault};
pub use decoder::Decoder;
use elements::Elements;
use names::OpNames;

use super::VERSION;
use super::format::{MAGIC, section, since};
use crate::{ErrorKind, Ir, Location, OpId, Result};

/// Reads the ops of a file, whose blobs stay in `bytes`. After an error the `Ir` is as it was.
pub(crate) fn read(ir: &mut Ir<'_>, name: &str, bytes: &Bytes, implicit_module: bool) -> Result<OpId> {
    let location = Location::file(ir.context(), name, 0, 0);
    read_sections(ir, location, bytes, implicit_module)
        .map_err(|error| if error.kind() == ErrorKind::Callback { error } else { error.or_at(location) })
}

fn read_sections<'c>(ir: &mut Ir<'c>, location: Location<'c>, bytes: &Bytes, implicit_module: bool) -> Result<OpId> {
    let mut file = Cursor::new(bytes);
    let (version, producer) = header(&mut file)?;
    let mut sections = [None; section::NAMES.len()];
    while file.left() > 0 {
        let (id, data) = file.section()?;
        if sections[usize::from(id)].replace(data).is_some() {
            return Err(data.error(format_args!("a second {} section", section::NAMES[usize::from(id)])));
        }
    }
    let optional = |id: u8| sections[usize::from(id)];
    let required = |id: u8| {
        let name = section::NAMES[usize::from(id)];
        optional(id).ok_or_else(|| file.error(format_args!("the file ends without its {name} section")))
    };

    let strings = strings(required(section::STRINGS)?)?;
    let mut dialect_section = required(section::DIALECTS)?;
    let mut elements = Elements::new(ir.context(), producer, strings);
    elements.read_dialects(&mut dialect_section, version, bytes)?;
    let properties = if version >= since::PROPERTIES { Some(required(section::PROPERTIES)?) } else { None };
    let names = OpNames::read(dialect_section, properties, version, &elements)?;
    elements.read_offsets(required(section::ELEMENT_OFFSETS)?, required(section::ELEMENTS)?)?;
    if optional(section::RESOURCES).or(optional(section::RESOURCE_OFFSETS)).is_some() {
        elements.read_resources(required(section::RESOURCE_OFFSETS)?, required(section::RESOURCES)?, bytes)?;
    }
    let module = implicit_module.then_some(location);
    let top = ops::read_top(ir, required(section::IR)?, version, &mut elements, names, module)?;
    ir.set_file_metadata(top, elements.fragments.resources.finish())?;
    Ok(top)
}

pub(super) fn producer(bytes: &[u8]) -> Option<&[u8]> {
    header(&mut Cursor::new(bytes)).ok().map(|(_, producer)| producer)
}

/// The version and the producer.
fn header<'b>(file: &mut Cursor<'b>) -> Result<(u32, &'b [u8])> {
    file.part(MAGIC.len() as u64)?;
    let version = file.number()?;
    let producer = memchr::memchr(0, file.rest()).map(|length| &file.rest()[..length]);
    if version > VERSION.into() {
        let producer = shown(producer.unwrap_or_default());
        let cause = format!("version {version}, written by {producer:?}, is newer than the newest known, {VERSION}");
        return Err(fault(MAGIC.len(), cause));
    }
    let producer = producer.ok_or_else(|| file.error("the file ends inside its header"))?;
    file.part(producer.len() as u64 + 1)?;
    Ok((version as u32, producer))
}

/// As much of a file's text as a message can bear.
fn shown(text: &[u8]) -> std::borrow::Cow<'_, str> {
    String::from_utf8_lossy(&text[..text.len().min(80)])
}

/// The lengths come first, last string first. Each string ends in a NUL that is not part of it.
fn strings<'b>(mut data: Cursor<'b>) -> Result<Vec<&'b [u8]>> {
    let lengths = (0..data.count()?).map(|_| data.number()).collect::<Result<Vec<u64>>>()?;
    let strings = lengths.into_iter().rev().map(|length| {
        let string = data.part(length)?;
        Ok(string.rest().split_last().ok_or_else(|| string.error("a string has no final NUL"))?.1)
    });
    let strings = strings.collect::<Result<_>>()?;
    data.finish("the strings")?;
    Ok(strings)
}
