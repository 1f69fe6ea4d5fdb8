//! Mistakes in a description, and how they find their line in its TOML.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::{Diagnostic, Error, ErrorKind, Place, Severity};

/// Something wrong in a description, with the keys that lead to it.
#[derive(Debug)]
pub(super) struct Mistake {
    /// Outermost first. In an array, a key is the name of an entry.
    path: Vec<String>,
    message: String,
}

pub(super) type Checked<T> = Result<T, Mistake>;

impl From<String> for Mistake {
    fn from(message: String) -> Self {
        Self { path: Vec::new(), message }
    }
}

impl From<&str> for Mistake {
    fn from(message: &str) -> Self {
        message.to_owned().into()
    }
}

impl From<Error> for Mistake {
    fn from(error: Error) -> Self {
        error.message().into()
    }
}

/// Records where a failure happened, as it travels outwards.
pub(super) trait Under<T> {
    fn under(self, keys: &[&str]) -> Checked<T>;
}

impl<T, E: Into<Mistake>> Under<T> for Result<T, E> {
    fn under(self, keys: &[&str]) -> Checked<T> {
        self.map_err(|error| {
            let mut mistake = error.into();
            mistake.path.splice(..0, keys.iter().map(|&key| key.to_owned()));
            mistake
        })
    }
}

/// Fails with a mistake under `keys`.
pub(super) fn refuse<T>(keys: &[&str], message: impl Into<String>) -> Checked<T> {
    Err(message.into()).under(keys)
}

impl Mistake {
    pub fn message(&self) -> &str {
        &self.message
    }

    pub fn into_error(self, dialect: &str, source: Option<Source<'_>>) -> Error {
        let keys = self.path.join(".");
        match source {
            Some(source) => source.error(source.find(&self.path), format!("{keys}: {}", self.message)),
            None => Error::new(ErrorKind::Dialect, format!("dialect '{dialect}': {keys}: {}", self.message)),
        }
    }
}

/// The TOML that a description came from.
#[derive(Clone, Copy)]
pub(super) struct Source<'t> {
    file: &'t str,
    pub text: &'t str,
}

impl<'t> Source<'t> {
    pub fn new(file: &'t str, text: &'t str) -> Self {
        Self { file, text: text.strip_prefix('\u{feff}').unwrap_or(text) }
    }

    /// An error at a byte offset, showing its line.
    pub fn error(self, offset: usize, message: impl Into<String>) -> Error {
        let before = self.text.get(..offset).unwrap_or(self.text);
        let place = Place {
            file: self.file.to_owned(),
            line: before.matches('\n').count() as u32 + 1,
            column: before.rsplit('\n').next().unwrap_or_default().len() as u32 + 1,
        };
        let error =
            Error::from_diagnostic(ErrorKind::Dialect, Diagnostic::new(Severity::Error, message).at_place(place));
        crate::text::Source::new(self.file, self.text).annotate(error)
    }

    /// As [`Self::error`], but names a space that TOML does not take for one, as pasted text may have.
    pub fn syntax_error(self, span: Range<usize>, message: &str) -> Error {
        let unquoted =
            self.text.get(span.clone()).and_then(|text| text.split(['"', '\'', '#', '\n']).next()).unwrap_or_default();
        match unquoted.char_indices().find(|(_, c)| c.is_whitespace() && !c.is_ascii()) {
            Some((at, space)) => {
                let cause = format!("U+{:04X} looks like a space but is not one: type a space", u32::from(space));
                self.error(span.start + at, cause)
            }
            None => self.error(span.start, message),
        }
    }

    /// The offset of as much of `path` as the file spells out, in an op or a template it extends.
    fn find(self, path: &[String]) -> usize {
        let Ok(root) = DeTable::parse(self.text) else { return 0 };
        let root = Spanned::new(0..0, DeValue::Table(root.into_inner()));
        let path: Vec<&str> = path.iter().map(String::as_str).collect();
        let mut best = descend(&root, &path);
        if let ["ops", op, rest @ ..] = &path[..] {
            let mut owners = vec![("ops", *op)];
            let mut next = 0;
            while let Some(&(table, name)) = owners.get(next) {
                next += 1;
                let found = descend(&root, &[&[table, name], rest].concat());
                if found.0 > best.0 {
                    best = found;
                }
                let (3, extends) = descend(&root, &[table, name, "extends"]) else { continue };
                let bases = extends.get_ref().as_array().map_or(std::slice::from_ref(extends), |all| all);
                for base in bases.iter().rev().filter_map(|base| base.get_ref().as_str()) {
                    if !owners.contains(&("templates", base)) {
                        owners.push(("templates", base));
                    }
                }
            }
        }
        best.1.span().start
    }
}

type Node<'t> = Spanned<DeValue<'t>>;

/// How many of `keys` can be followed, and where they lead.
fn descend<'n, 't>(mut node: &'n Node<'t>, keys: &[&str]) -> (usize, &'n Node<'t>) {
    for (followed, &key) in keys.iter().enumerate() {
        let child = match node.get_ref() {
            DeValue::Array(entries) => entries.iter().rfind(|entry| entry_name(entry) == Some(key)),
            other => other.get(key),
        };
        let Some(child) = child else { return (followed, node) };
        node = child;
    }
    (keys.len(), node)
}

fn entry_name<'n>(entry: &'n Node<'_>) -> Option<&'n str> {
    let text = entry.get_ref().get("name").unwrap_or(entry).get_ref().as_str()?;
    text.split([':', '?', '*', '(', '=']).next().map(str::trim)
}

/// Whether syntax can carry `name`. `extra` are further characters allowed after the first.
pub(super) fn is_name(name: &str, extra: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || extra.contains(c))
}

/// Refuses what [`is_name`] does not accept.
pub(super) fn check_name(name: &str, extra: &str) -> Checked<()> {
    if is_name(name, extra) {
        return Ok(());
    }
    if name.is_empty() {
        return Err("the name is missing or empty".into());
    }
    Err(format!("'{name}' is not a valid name: use ASCII letters, digits and '_{extra}', and no digit first").into())
}
