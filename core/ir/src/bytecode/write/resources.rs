//! Writes the resource sections. Blobs go straight from where they are to the output.

use bytes::Bytes;

use super::File;
use super::buffer::Buffer;
use super::elements::Elements;
use crate::bytecode::format::{PADDING, resource, section};
use crate::dialect::BUILTIN;
use crate::limits::{self, MAX_BLOB_ALIGNMENT};
use crate::resource::{FileMetadata, ResourceValue};
use crate::{Blob, Result};

/// An entry's numbers, the padding after them, and its data.
type Piece = (Buffer, usize, Bytes);

#[derive(Default)]
pub(super) struct Resources {
    offsets: Buffer,
    pieces: Vec<Piece>,
    length: usize,
    alignment: u32,
}

impl Resources {
    pub fn gather<'a, 'c: 'a>(elements: &mut Elements<'a, 'c>, metadata: &'a FileMetadata) -> Result<Self> {
        let mut all = Self::default();
        all.offsets.count(metadata.external_resources.len());
        for group in &metadata.external_resources {
            all.offsets.number(elements.strings.index(group.name.as_bytes()));
            all.entries(&group.entries, elements)?;
        }
        // Handles count through the dialects' entries, so those that attributes refer to come first.
        let used = std::mem::take(&mut elements.resources.items);
        if !used.is_empty() {
            all.offsets.number(elements.dialects.index(BUILTIN));
            all.offsets.count(used.len());
            for resource in used {
                let piece = resource.blob().map(|blob| all.blob(&blob)).transpose()?;
                all.add(elements.strings.index(resource.name().as_bytes()), resource::BLOB, piece.unwrap_or_default());
            }
        }
        for group in &metadata.dialect_resources {
            all.offsets.number(elements.dialects.index(&group.name));
            all.entries(&group.entries, elements)?;
        }
        Ok(all)
    }

    fn entries<'a>(&mut self, entries: &'a [(String, ResourceValue)], elements: &mut Elements<'a, '_>) -> Result<()> {
        self.offsets.count(entries.len());
        for (key, value) in entries {
            let mut piece = Piece::default();
            let kind = match value {
                ResourceValue::Blob(blob) => {
                    piece = self.blob(blob)?;
                    resource::BLOB
                }
                ResourceValue::Bool(value) => {
                    piece.0.byte((*value).into());
                    resource::BOOL
                }
                ResourceValue::String(text) => {
                    piece.0.number(elements.strings.index(text));
                    resource::STRING
                }
            };
            self.add(elements.strings.index(key.as_bytes()), kind, piece);
        }
        Ok(())
    }

    fn blob(&mut self, blob: &Blob) -> Result<Piece> {
        if blob.alignment() > MAX_BLOB_ALIGNMENT {
            return Err(limits::exceeded("the alignment of a resource in bytecode", MAX_BLOB_ALIGNMENT));
        }
        self.alignment = self.alignment.max(blob.alignment());
        let mut head = Buffer::default();
        head.number(blob.alignment().into());
        head.count(blob.bytes().len());
        let padding = (self.length + head.len()).wrapping_neg() % blob.alignment() as usize;
        Ok((head, padding, blob.bytes().clone()))
    }

    fn add(&mut self, key: u64, kind: u8, piece: Piece) {
        let length = piece.0.len() + piece.1 + piece.2.len();
        self.offsets.number(key);
        self.offsets.count(length);
        self.offsets.byte(kind);
        self.length += length;
        self.pieces.push(piece);
    }

    pub fn write(self, file: &mut File<'_>) -> Result<()> {
        if self.pieces.is_empty() {
            return Ok(());
        }
        file.section(section::RESOURCE_OFFSETS, &[&self.offsets.0])?;
        let alignment = self.alignment.max(1) as usize;
        let mut head = Buffer(vec![section::RESOURCES | section::ALIGNED]);
        head.count(self.length);
        head.count(alignment);
        let padding = (file.written + head.len()).wrapping_neg() % alignment;
        for (mut head, padding, data) in [(head, padding, Bytes::new())].into_iter().chain(self.pieces) {
            head.0.resize(head.len() + padding, PADDING);
            file.write(&head.0)?;
            file.write(&data)?;
        }
        Ok(())
    }
}
