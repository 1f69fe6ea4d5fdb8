//! Passes by name, and their options.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::{Pass, text};
use crate::{Error, Ir, OpId, Result};

type Build = dyn Fn(&PassOptions) -> Result<Pass> + Send + Sync;

/// An option that a pass takes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PassOption {
    /// Its name.
    pub name: String,
    /// Its value unless one is given.
    pub default: String,
    /// One line about it.
    pub summary: String,
}

/// The value of each option of a pass. It shows as in a pipeline: `{a=1 b=2}`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PassOptions {
    values: BTreeMap<String, String>,
}

impl PassOptions {
    /// The value of an option, read as a `T`.
    pub fn get<T: FromStr<Err: fmt::Display>>(&self, name: &str) -> Result<T> {
        let text = self.values.get(name).ok_or_else(|| Error::invalid(format!("there is no option '{name}'")))?;
        text.parse().map_err(|cause| Error::invalid(format!("option '{name}' cannot be '{text}': {cause}")))
    }

    /// The name and the value of each option, sorted by name.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.values.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

impl fmt::Display for PassOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options: Vec<_> = self.iter().map(|(name, value)| format!("{name}={}", text::quote(value))).collect();
        if options.is_empty() { Ok(()) } else { write!(f, "{{{}}}", options.join(" ")) }
    }
}

/// How a pass is made from its name and options.
#[derive(Clone)]
pub struct PassDefinition {
    name: String,
    summary: String,
    options: Vec<PassOption>,
    build: Arc<Build>,
}

impl PassDefinition {
    /// A definition whose `build` makes the pass from the values of its options.
    pub fn new(
        name: &str,
        summary: &str,
        build: impl Fn(&PassOptions) -> Result<Pass> + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.to_owned(), summary: summary.to_owned(), options: Vec::new(), build: Arc::new(build) }
    }

    /// The definition of a pass with no options.
    pub fn simple(
        name: &str,
        summary: &str,
        run: impl for<'c> Fn(&mut Ir<'c>, OpId) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        let pass = Pass::new(name, run);
        Self::new(name, summary, move |_| Ok(pass.clone()))
    }

    /// Declares an option.
    #[must_use]
    pub fn option(mut self, name: &str, default: &str, summary: &str) -> Self {
        self.options.push(PassOption {
            name: name.to_owned(),
            default: default.to_owned(),
            summary: summary.to_owned(),
        });
        self
    }

    /// The pass's name in pipelines and on the command line.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// One line about the pass.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// Its options.
    pub fn options(&self) -> &[PassOption] {
        &self.options
    }

    /// Makes the pass from options such as `a=1 b="x y" c`. A name alone means `true`.
    pub fn create(&self, options: &str) -> Result<Pass> {
        let build = || {
            let defaults = self.options.iter().map(|option| (option.name.clone(), option.default.clone()));
            let mut values: BTreeMap<_, _> = defaults.collect();
            for (name, value) in text::split_options(options)? {
                let known = values.get_mut(name).ok_or_else(|| self.no_option(name))?;
                // LLVM's tools take these for a switch too.
                *known = match (known.parse::<bool>().is_ok(), value) {
                    (true, "1" | "True" | "TRUE") => "true",
                    (true, "0" | "False" | "FALSE") => "false",
                    _ => value,
                }
                .to_owned();
            }
            let mut options = PassOptions { values };
            let pass = (self.build)(&options)?;
            // The pass's text leaves out lists that were left empty.
            let starts_empty = |name: &str| self.options.iter().any(|it| it.name == name && it.default.is_empty());
            options.values.retain(|name, value| !(value.is_empty() && starts_empty(name)));
            Ok(Pass { name: self.name.as_str().into(), options, ..pass })
        };
        build().map_err(|error: Error| match error.kind() {
            crate::ErrorKind::Callback => error,
            kind => Error::new(kind, format!("pass '{}': {}", self.name, error.message())),
        })
    }

    fn no_option(&self, name: &str) -> Error {
        let known: Vec<_> = self.options.iter().map(|option| option.name.as_str()).collect();
        let known = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
        Error::invalid(format!("no such option '{name}'; it has {known}"))
    }
}

impl fmt::Debug for PassDefinition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PassDefinition({})", self.name)
    }
}

/// The passes that a pipeline's text may name.
#[derive(Clone, Debug)]
pub struct PassRegistry {
    definitions: BTreeMap<String, PassDefinition>,
}

impl PassRegistry {
    /// A registry with the passes of [`transforms`](crate::transforms).
    pub fn new() -> Self {
        let mut registry = Self { definitions: BTreeMap::new() };
        crate::transforms::register(&mut registry);
        registry
    }

    /// Adds a pass, in place of any of its name.
    pub fn insert(&mut self, definition: PassDefinition) -> &mut Self {
        self.definitions.insert(definition.name.clone(), definition);
        self
    }

    pub(crate) fn without(mut self, name: &str) -> Self {
        self.definitions.remove(name);
        self
    }

    /// The pass with this name.
    pub fn get(&self, name: &str) -> Option<&PassDefinition> {
        self.definitions.get(name)
    }

    /// All passes, sorted by name.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &PassDefinition> {
        self.definitions.values()
    }
}

impl Default for PassRegistry {
    fn default() -> Self {
        Self::new()
    }
}

impl PassRegistry {
    /// Whether MLIR has a pass of this name.
    pub fn is_known_to_mlir(name: &str) -> bool {
        include_str!("mlir_passes.txt").split_whitespace().any(|known| known == name)
    }

    /// What to tell someone who asks for a pass that is not here.
    pub fn explain_absence(&self, name: &str) -> String {
        let advice = match Self::is_known_to_mlir(name) {
            true => format!("; MLIR has it and Ferrule does not, so pipe the IR through 'mlir-opt --{name}'"),
            false => crate::dialect::nearest(name, "", self.iter().map(PassDefinition::name)),
        };
        format!("'{name}' does not refer to a registered pass{advice}")
    }
}
