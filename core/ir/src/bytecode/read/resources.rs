//! Reads the resource sections. Blobs are not copied.

use bytes::Bytes;

use super::cursor::{Cursor, at_offset};
use super::elements::Elements;
use crate::bytecode::format::resource;
use crate::dialect::BUILTIN;
use crate::resource::{ResourceGroup, ResourceValue};
use crate::{Blob, Result};

impl<'b> Elements<'b, '_> {
    pub fn read_resources(&mut self, mut offsets: Cursor<'b>, mut data: Cursor<'b>, file: &Bytes) -> Result<()> {
        let (external, mut read) = (offsets.count()?, 0);
        while read < external || offsets.left() > 0 {
            let start = offsets.offset();
            self.resource_group(read < external, &mut offsets, &mut data, file)
                .map_err(|error| at_offset(start, error))?;
            read += 1;
        }
        Ok(())
    }

    fn resource_group(
        &mut self,
        is_external: bool,
        offsets: &mut Cursor<'b>,
        data: &mut Cursor<'b>,
        file: &Bytes,
    ) -> Result<()> {
        let name = if is_external { self.name(offsets)? } else { offsets.pick(&self.dialects, "dialect")? };
        let mut group = ResourceGroup { name: self.spend_on(name)?, entries: Vec::new() };
        for _ in 0..offsets.count()? {
            let key = self.name(offsets)?;
            let key = self.spend_on(key)?;
            let value = self.resource_value(data.part(offsets.number()?)?, offsets.byte()?, file)?;
            let is_builtin = !is_external && name == BUILTIN;
            if !is_external {
                self.handles.push(is_builtin.then(|| self.fragments.resources.use_name(self.context, &key)));
            }
            match value {
                None => {}
                Some(ResourceValue::Blob(blob)) if is_builtin => self.fragments.resources.blobs.push((key, blob)),
                Some(_) if is_builtin => return Err(offsets.error(format_args!("resource '{key}' is not a blob"))),
                Some(value) => group.entries.push((key, value)),
            }
        }
        if !group.entries.is_empty() {
            let metadata = &mut self.fragments.resources.metadata;
            if is_external { &mut metadata.external_resources } else { &mut metadata.dialect_resources }.push(group);
        }
        Ok(())
    }

    /// An entry with no data only declares its name.
    fn resource_value(&mut self, mut data: Cursor<'b>, kind: u8, file: &Bytes) -> Result<Option<ResourceValue>> {
        let value = match kind {
            _ if data.left() == 0 => return Ok(None),
            resource::BLOB => {
                let (alignment, length) = (data.small()?.max(1), data.number()?);
                data.align(alignment)?;
                ResourceValue::Blob(Blob::new(file.slice_ref(data.part(length)?.rest()), alignment)?)
            }
            resource::BOOL => ResourceValue::Bool(data.byte()? != 0),
            resource::STRING => {
                let string = *data.pick(&self.strings, "string")?;
                self.spend(string.len())?;
                ResourceValue::String(string.to_vec())
            }
            _ => return Err(data.error(format_args!("unknown kind {kind} of resource"))),
        };
        data.finish("a resource").map(|()| Some(value))
    }
}
