//! The section at the end of a file that holds resources.

use super::Printer;
use super::output::Output;
use crate::dialect::BUILTIN;
use crate::resource::{FileMetadata, ResourceGroup, ResourceValue};

impl Printer<'_, '_> {
    /// Writes the blobs that the printed text referred to, and what the file held for others.
    pub(super) fn resource_section(&mut self, kept: Option<&FileMetadata>) {
        let used = self.resources.iter();
        let entries = used.filter_map(|it| Some((it.name().to_owned(), ResourceValue::Blob(it.blob()?)))).collect();
        let builtin = ResourceGroup { name: BUILTIN.into(), entries };
        let dialects = [&builtin].into_iter().chain(kept.iter().flat_map(|it| &it.dialect_resources));
        let external = kept.iter().flat_map(|it| &it.external_resources);
        let sections = [("dialect", dialects.collect()), ("external", external.collect::<Vec<_>>())];
        if sections.iter().flat_map(|it| &it.1).all(|group| group.entries.is_empty()) {
            return;
        }
        self.write("\n{-#\n");
        let mut opening = "  ";
        for (title, groups) in sections {
            let groups: Vec<_> =
                groups.into_iter().filter(|it| it.entries.iter().any(|it| self.shows(&it.1))).collect();
            if groups.is_empty() {
                continue;
            }
            self.write(std::mem::replace(&mut opening, ",\n  "));
            self.write(title);
            self.write("_resources: {");
            for (index, group) in groups.into_iter().enumerate() {
                self.write(if index == 0 { "\n    " } else { ",\n    " });
                self.resource_group(group);
            }
            self.write("\n  }");
        }
        self.write("\n#-}\n");
    }

    fn resource_group(&mut self, group: &ResourceGroup) {
        self.keyword_or_string(&group.name);
        let mut separator = ": {\n      ";
        for (key, value) in &group.entries {
            if !self.shows(value) {
                continue;
            }
            self.write(std::mem::replace(&mut separator, ",\n      "));
            self.keyword_or_string(key);
            self.write(": ");
            match value {
                ResourceValue::Bool(value) => self.boolean(*value),
                ResourceValue::String(text) => self.string(text),
                ResourceValue::Blob(blob) => {
                    self.write("\"0x");
                    self.out.hex(&blob.alignment().to_le_bytes());
                    self.out.hex(blob.bytes());
                    self.write("\"");
                }
            }
        }
        self.write("\n    }");
    }

    fn shows(&self, value: &ResourceValue) -> bool {
        let Some(limit) = self.options.elide_resources_above else { return true };
        let length = match value {
            ResourceValue::Bool(value) => value.to_string().len(),
            ResourceValue::Blob(blob) => "\"0x00000000\"".len() + 2 * blob.bytes().len(),
            ResourceValue::String(text) => {
                let mut escaped = Output::default();
                escaped.escaped(text);
                escaped.position() + 2
            }
        };
        length as u64 <= limit
    }
}
