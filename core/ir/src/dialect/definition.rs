//! A description together with its hooks: all that a context needs to load a dialect.

use std::path::Path;
use std::sync::Arc;

use foldhash::HashMap;
use once_cell::sync::OnceCell;

use super::Hooks;
use super::description::DialectDescription;
use super::mistake::{Mistake, Source};
use crate::{Error, ErrorKind, Result};

/// A dialect that any number of contexts can load. Cloning it is cheap.
#[derive(Clone)]
pub struct DialectDefinition {
    pub(super) description: Arc<DialectDescription>,
    pub(super) hooks: Arc<Hooks>,
    /// The file's name and text, for the places of mistakes that show only on loading.
    source: Option<Arc<(String, String)>>,
}

impl DialectDefinition {
    /// The dialect that `description` describes, with no hooks yet.
    pub fn new(mut description: DialectDescription) -> Result<Self> {
        description.expand_templates()?;
        Ok(Self { description: Arc::new(description), hooks: Arc::default(), source: None })
    }

    /// Reads TOML. `file` is the name that errors show.
    pub fn from_toml(text: &str, file: &str) -> Result<Self> {
        let definition = Self::new(DialectDescription::from_toml(text, file)?)?;
        Ok(Self { source: Some(Arc::new((file.to_owned(), text.to_owned()))), ..definition })
    }

    /// Reads a TOML file.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self> {
        let file = path.as_ref().display().to_string();
        let bytes = std::fs::read(path)
            .map_err(|error| Error::new(ErrorKind::Io, format!("cannot read the dialect '{file}': {error}")))?;
        let source =
            crate::text::Source::from_bytes(&file, &bytes).map_err(|error| error.with_kind(ErrorKind::Dialect))?;
        Self::from_toml(source.text(), &file)
    }

    /// The same dialect with the hooks that its description names.
    pub fn with_hooks(self, hooks: Hooks) -> Self {
        Self { hooks: Arc::new(hooks), ..self }
    }

    /// The dialect's name.
    pub fn name(&self) -> &str {
        &self.description.name
    }

    /// The description, with its templates expanded.
    pub fn description(&self) -> &DialectDescription {
        &self.description
    }

    pub(super) fn locate(&self, mistake: Mistake) -> Error {
        let source = self.source.as_deref().map(|(file, text)| Source::new(file, text));
        mistake.into_error(self.name(), source)
    }
}

/// Dialects that a context loads when it first meets them. Cloning it is cheap.
#[derive(Clone, Default)]
pub struct DialectRegistry(Arc<HashMap<String, Entry>>);

#[derive(Clone)]
enum Entry {
    Ready(DialectDefinition),
    Lazy(fn() -> Result<DialectDefinition>, Arc<OnceCell<DialectDefinition>>),
}

impl DialectRegistry {
    /// An empty registry.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a dialect, in place of any other of its name.
    pub fn insert(&mut self, definition: DialectDefinition) {
        Arc::make_mut(&mut self.0).insert(definition.name().to_owned(), Entry::Ready(definition));
    }

    /// Adds a dialect that `define` makes, once, when a context first needs it.
    pub fn insert_lazy(&mut self, name: &str, define: fn() -> Result<DialectDefinition>) {
        Arc::make_mut(&mut self.0).insert(name.to_owned(), Entry::Lazy(define, Arc::default()));
    }

    /// The names of its dialects, in no order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// The dialect with this name.
    pub fn get(&self, name: &str) -> Result<Option<DialectDefinition>> {
        let definition = self.0.get(name).map(|entry| match entry {
            Entry::Ready(definition) => Ok(definition),
            Entry::Lazy(define, cell) => cell.get_or_try_init(define),
        });
        Ok(definition.transpose()?.cloned())
    }
}
