//! Reads `dense_resource<name>` and the resource section.

use bytes::Bytes;
use foldhash::HashMap;

use crate::dialect::BUILTIN;
use crate::resource::{FileMetadata, ResourceGroup, ResourceValue};
use crate::text::{Delimiter, Parser, Punct, TokenKind};
use crate::{Attribute, Blob, Context, DenseResourceAttr, Resource, Result, Type};

/// What a file has said about resources so far.
#[derive(Default)]
pub(crate) struct Resources<'c> {
    /// The builtin resources that attributes refer to, by their names in the file.
    used: HashMap<String, Resource<'c>>,
    pub blobs: Vec<(String, Blob)>,
    pub metadata: FileMetadata,
}

impl<'c> Resources<'c> {
    pub fn use_name(&mut self, context: &'c Context, name: &str) -> Resource<'c> {
        *self.used.entry(name.to_owned()).or_insert_with(|| Resource::new(context, name, None))
    }

    /// Gives the builtin resources their data, and returns what else must be written again.
    pub fn finish(self) -> FileMetadata {
        for (name, blob) in self.blobs {
            if let Some(resource) = self.used.get(&name) {
                resource.set_blob(blob);
            }
        }
        self.metadata
    }
}

impl<'c> Parser<'_, 'c> {
    /// Reads what follows `dense_resource`.
    pub(super) fn dense_resource(&mut self, ty: Option<Type<'c>>) -> Result<Attribute<'c>> {
        let (context, name) = (self.context(), self.in_angles(Self::keyword_or_string)?);
        let ty = self.elements_type(ty)?;
        DenseResourceAttr::new(*ty, self.resources.use_name(context, &name)).map(Into::into)
    }

    /// Reads `{-# ... #-}`.
    pub(super) fn file_metadata(&mut self) -> Result<()> {
        self.advance();
        if self.peek() != TokenKind::MetadataEnd {
            self.list(Delimiter::None, Self::resource_section)?;
        }
        self.take(TokenKind::MetadataEnd).map(drop).ok_or_else(|| self.expected("',' or '#-}'"))
    }

    fn resource_section(&mut self) -> Result<()> {
        let (position, key) = (self.position(), self.keyword()?);
        let is_dialects = key == "dialect_resources";
        if !is_dialects && key != "external_resources" {
            return Err(self.error_at(position, format!("unknown key '{key}' in file metadata dictionary")));
        }
        self.expect(Punct::Colon)?;
        self.list(Delimiter::Brace, |parser| {
            let name = parser.keyword_or_string()?.into_owned();
            parser.expect(Punct::Colon)?;
            let mut entries = Vec::new();
            parser.list(Delimiter::Brace, |parser| {
                let key = parser.keyword_or_string()?.into_owned();
                parser.expect(Punct::Colon)?;
                if is_dialects && name == BUILTIN {
                    let blob = parser.blob(&key)?;
                    parser.resources.blobs.push((key, blob));
                } else {
                    entries.push((key, parser.resource_value()?));
                }
                Ok(())
            })?;
            let metadata = &mut parser.resources.metadata;
            let groups = if is_dialects { &mut metadata.dialect_resources } else { &mut metadata.external_resources };
            if !entries.is_empty() {
                groups.push(ResourceGroup { name, entries });
            }
            Ok(())
        })
    }

    fn resource_value(&mut self) -> Result<ResourceValue> {
        if let Some(word @ ("true" | "false")) = self.peek_keyword() {
            self.advance();
            return Ok(ResourceValue::Bool(word == "true"));
        }
        // Only its owner knows what an entry is, so a string that makes no blob stays a string.
        let before = self.checkpoint();
        if self.token_text().starts_with("\"0x")
            && let Ok(blob) = self.blob("")
        {
            return Ok(ResourceValue::Blob(blob));
        }
        self.rewind(before);
        Ok(ResourceValue::String(self.string()?.into_owned()))
    }

    /// Reads a blob: its alignment in four bytes, then its data.
    fn blob(&mut self, key: &str) -> Result<Blob> {
        let position = self.position();
        let bytes = Bytes::from(self.hex_string()?);
        let Some(&alignment) = bytes.first_chunk() else {
            let message = format!("expected hex string blob for key '{key}' to encode alignment in first 4 bytes");
            return Err(self.error_at(position, message));
        };
        // Upstream writes a blob without data with an alignment of zero.
        self.made(position, Blob::new(bytes.slice(4..), u32::from_le_bytes(alignment).max(1)))
    }
}
