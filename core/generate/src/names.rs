//! Names and sentences, as every generated language needs them.

use std::collections::{HashMap, HashSet};
use std::fmt::Display;

use ferrule_ir::dialect::signature::{DialectSignature, Name};
use ferrule_ir::{Error, ErrorKind, Result};

/// The first line of a generated file, without the marks of a comment.
pub fn notice(dialect: &DialectSignature) -> String {
    format!("Generated from the description of the dialect `{}`. Do not edit.", dialect.name)
}

/// The documentation of what is called `title`, on one line.
pub fn sentence(title: impl Display, summary: &str) -> String {
    one_line(&match summary.trim_end_matches(|c| c == '.' || is_gap(c)) {
        "" => format!("`{title}`."),
        summary => format!("`{title}`: {summary}."),
    })
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with one space for each run of white space and of characters that change how code is shown.
pub fn one_line(text: &str) -> String {
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// `text` with an underscore for each character that a name cannot have.
pub fn word(text: &str) -> String {
    text.replace(|c: char| !c.is_ascii_alphanumeric(), "_")
}

pub fn starting_with_letter(name: String, prefix: &str) -> String {
    if name.starts_with(|c: char| c.is_ascii_alphabetic()) { name } else { format!("{prefix}{name}") }
}

/// Whether `name` is among `words`, which spaces separate.
pub fn is_among(name: &str, words: &str) -> bool {
    words.split_ascii_whitespace().any(|word| word == name)
}

/// The names of one scope. A name that is taken gains underscores until it is not.
#[derive(Default)]
pub struct Scope(HashSet<String>);

impl Scope {
    pub fn with(taken: &str) -> Self {
        Self(taken.split_ascii_whitespace().map(str::to_owned).collect())
    }

    pub fn claim(&mut self, mut name: String) -> String {
        while !self.0.insert(name.clone()) {
            name.push('_');
        }
        name
    }
}

/// The name of each enum, type, attribute and op, with the sigil that it is written with.
pub fn classes(dialect: &DialectSignature) -> impl Iterator<Item = (&'static str, &Name)> {
    (dialect.enums.iter().map(|it| ("", &it.name)))
        .chain(dialect.types.iter().map(|it| ("!", &it.name)))
        .chain(dialect.attributes.iter().map(|it| ("#", &it.name)))
        .chain(dialect.ops.iter().map(|it| ("", &it.name)))
}

/// The enums and kinds of other dialects whose classes those of this one need, with repeats.
pub fn used_classes(dialect: &DialectSignature) -> impl Iterator<Item = &Name> {
    let kinds = || dialect.types.iter().chain(&dialect.attributes);
    let parts = kinds().flat_map(|it| &it.parameters).chain(dialect.ops.iter().flat_map(|it| &it.attributes));
    (parts.filter_map(|it| it.value.class()))
        .chain(kinds().filter_map(|it| it.parent.as_ref()))
        .filter(|name| name.dialect != dialect.name)
}

/// Refuses a dialect in which two things would have a class of one name.
pub fn check_classes(dialect: &DialectSignature) -> Result<()> {
    let mut owners = HashMap::new();
    for (sigil, name) in classes(dialect) {
        if let Some((other_sigil, other)) = owners.insert(&name.class, (sigil, name)) {
            let message = format!(
                "'{other_sigil}{other}' and '{sigil}{name}' would both have the class {}: give one another 'class'",
                name.class
            );
            return Err(Error::new(ErrorKind::Dialect, message));
        }
    }
    Ok(())
}
