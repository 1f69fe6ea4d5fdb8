//! Writes a file in one pass over the ops: each table grows as they refer to it.

mod attributes;
mod buffer;
mod elements;
mod encoder;
mod names;
mod ops;
mod points;
mod resources;
mod types;

use std::io::Write;

use buffer::Buffer;
use elements::Elements;
pub use encoder::{Encoder, Entry};
use names::OpNames;

use super::format::{MAGIC, section, since};
use super::{Downgrade, VERSION};
use crate::resource::FileMetadata;
use crate::{Error, Op, Result};

impl Op<'_, '_> {
    /// Writes this op and all inside it as bytecode of `version`, usually [`VERSION`].
    ///
    /// It must use no value or block from outside. Nothing is written before all is encoded.
    pub fn write_bytecode(self, version: u32, out: &mut dyn Write) -> Result<()> {
        self.write_file(version, concat!("Ferrule ", env!("CARGO_PKG_VERSION")), None, out)
    }

    /// The same, with the ops that `downgrade` covers stored as others. The IR does not change.
    pub fn write_downgraded(self, downgrade: &dyn Downgrade, out: &mut dyn Write) -> Result<()> {
        let target = downgrade.target();
        self.write_file(target.version, target.producer, Some(downgrade), out)
    }

    fn write_file(
        self,
        version: u32,
        producer: &str,
        downgrade: Option<&dyn Downgrade>,
        out: &mut dyn Write,
    ) -> Result<()> {
        if version > VERSION {
            return Err(Error::invalid(format!(
                "cannot write bytecode version {version}: the versions are 0 to {VERSION}"
            )));
        }
        let nothing = FileMetadata::default();
        let metadata = self.file_metadata().unwrap_or(&nothing);
        let (mut elements, mut names) = (Elements::new(self.context(), downgrade), OpNames::new(version));
        let ir = ops::write_top(self, version, &mut elements, &mut names)?;
        names.place_dictionaries(&mut elements)?;
        let resources = resources::Resources::gather(&mut elements, metadata)?;

        let mut head = Buffer::default();
        head.bytes(MAGIC);
        head.number(version.into());
        head.bytes(producer.as_bytes());
        head.byte(0);
        let mut dialects = elements.dialect_table(metadata, version)?;
        names.append_to(&mut dialects);
        head.section(section::DIALECTS, &dialects.0);

        let mut file = File { out, written: 0 };
        file.write(&head.0)?;
        elements.write_tables(&mut file)?;
        file.section(section::IR, &[&ir.0])?;
        resources.write(&mut file)?;
        if version >= since::PROPERTIES {
            names.write_properties(&mut file)?;
        }
        // The last section is one that no file lacks, so that a cut is always noticed.
        elements.write_strings(&mut file)
    }

    /// As [`Self::write_downgraded`], into memory.
    pub fn to_downgraded(self, downgrade: &dyn Downgrade) -> Result<Vec<u8>> {
        let mut memory = Memory(Vec::new());
        self.write_downgraded(downgrade, &mut memory).map(|()| memory.0)
    }

    /// As [`Self::write_bytecode`], into memory.
    pub fn to_bytecode(self, version: u32) -> Result<Vec<u8>> {
        let mut memory = Memory(Vec::new());
        self.write_bytecode(version, &mut memory).map(|()| memory.0)
    }
}

/// A vector that fails to grow where a plain one would abort the process.
struct Memory(Vec<u8>);

impl Write for Memory {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        crate::limits::make_room(&mut self.0, bytes.len()).map_err(|_| std::io::ErrorKind::OutOfMemory)?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

struct File<'o> {
    out: &'o mut dyn Write,
    written: usize,
}

impl File<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.written += bytes.len();
        Ok(self.out.write_all(bytes)?)
    }

    fn section(&mut self, id: u8, parts: &[&[u8]]) -> Result<()> {
        let mut head = Buffer(vec![id]);
        head.count(parts.iter().map(|part| part.len()).sum());
        self.write(&head.0)?;
        parts.iter().try_for_each(|part| self.write(part))
    }
}
