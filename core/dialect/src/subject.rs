//! The dialect that a command is about.

use std::path::{Path, PathBuf};

use ferrule_ir::dialect::signature::{DialectSignature, outline};
use ferrule_ir::dialect::{DialectDefinition, DialectRegistry};
use ferrule_ir::text::Source;
use ferrule_ir::{Context, Error, ErrorKind, Result};

pub struct Subject {
    pub signature: DialectSignature,
    /// The text of its file, unless it ships.
    pub text: Option<String>,
    /// The dialects that ship, but for those whose name a file has taken.
    pub shipped: Vec<String>,
}

/// The names of the dialects that ship, in order.
pub fn shipped_names(registry: &DialectRegistry) -> Vec<String> {
    context_with(registry).dialect_names()
}

fn context_with(registry: &DialectRegistry) -> Context {
    let context = Context::new();
    context.append_registry(registry);
    context
}

/// A description, and its text.
pub fn read(path: &Path) -> Result<(DialectDefinition, String)> {
    let file = path.display().to_string();
    let bytes = std::fs::read(path)
        .map_err(|error| Error::new(ErrorKind::Io, format!("cannot read the dialect '{file}': {error}")))?;
    let source = Source::from_bytes(&file, &bytes)?;
    Ok((DialectDefinition::from_toml(source.text(), &file)?, source.text().to_owned()))
}

impl Subject {
    /// The dialect that ships with this name, or else the one in this file.
    pub fn find(name: &Path, others: &[PathBuf], registry: &DialectRegistry) -> Result<Self> {
        let (context, text) = (context_with(registry), name.to_string_lossy());
        if let Some(dialect) = context.load_available_dialect(&text)? {
            return Ok(Self { signature: dialect.signature(), text: None, shipped: context.dialect_names() });
        }
        if name.extension().is_none() && !name.exists() {
            let message = format!("'{text}' is neither a file nor one of {}", context.dialect_names().join(", "));
            return Err(Error::new(ErrorKind::InvalidArgument, message));
        }
        Self::from_file(name, others, registry)
    }

    /// Of `others`, only those that it depends on are checked.
    pub fn from_file(path: &Path, others: &[PathBuf], registry: &DialectRegistry) -> Result<Self> {
        let (definition, text) = read(path)?;
        let others = others.iter().map(|path| Ok(read(path)?.0)).collect::<Result<Vec<_>>>()?;
        let mut shipped = shipped_names(registry);
        shipped.retain(|name| others.iter().chain([&definition]).all(|it| it.name() != name));
        Ok(Self { signature: outline(&[definition], &others, registry)?.remove(0), text: Some(text), shipped })
    }
}
