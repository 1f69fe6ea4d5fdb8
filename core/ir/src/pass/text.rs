//! The text of pipelines and options.

use super::pipeline::{Step, check_depth};
use super::{PassRegistry, Pipeline};
use crate::{Error, ErrorKind, Result};

/// Reads passes and nested pipelines, with commas between them.
pub(super) fn parse_steps(text: &str, registry: &PassRegistry) -> Result<Vec<Step>> {
    let mut reader = Reader { text, rest: text.trim_start_matches('\u{feff}'), registry };
    let steps = reader.steps(0)?;
    if reader.rest.is_empty() { Ok(steps) } else { Err(reader.error("expected ',' or the end")) }
}

struct Reader<'t> {
    text: &'t str,
    rest: &'t str,
    registry: &'t PassRegistry,
}

impl Reader<'_> {
    fn error(&self, cause: &str) -> Error {
        let column = self.text[..self.text.len() - self.rest.len()].chars().count() + 1;
        Error::new(ErrorKind::Parse, format!("{cause}, at character {column} of the pass pipeline"))
    }

    fn eat(&mut self, mark: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn steps(&mut self, depth: usize) -> Result<Vec<Step>> {
        check_depth(depth)?;
        self.rest = self.rest.trim_start();
        if self.rest.is_empty() || self.rest.starts_with(')') {
            return Ok(Vec::new());
        }
        let mut steps = vec![self.step(depth)?];
        while self.eat(',') {
            steps.push(self.step(depth)?);
        }
        Ok(steps)
    }

    fn step(&mut self, depth: usize) -> Result<Step> {
        let start = self.rest;
        let length = start.find(|c: char| c.is_whitespace() || "(){},".contains(c)).unwrap_or(start.len());
        let name = &start[..length];
        if name.is_empty() {
            return Err(self.error("expected the name of a pass or an op"));
        }
        self.rest = &start[length..];
        if self.eat('(') {
            let mut pipeline = Pipeline::new(name);
            pipeline.add_steps(self.steps(depth + 1)?)?;
            return if self.eat(')') { Ok(Step::Nested(pipeline)) } else { Err(self.error("expected ',' or ')'")) };
        }
        let Some(definition) = self.registry.get(name) else {
            self.rest = start;
            return Err(self.error(&self.registry.explain_absence(name)));
        };
        let mut options = "";
        if self.rest.starts_with('{') {
            let end = group_end(self.rest).ok_or_else(|| self.error("the options have no closing '}'"))?;
            (options, self.rest) = (&self.rest[1..end - 1], &self.rest[end..]);
        }
        definition.create(options).map(Step::Pass)
    }
}

/// The length of the quotation or the braces that `text` starts with.
fn group_end(text: &str) -> Option<usize> {
    let (mut depth, mut quote) = (0, None);
    for (index, byte) in text.bytes().enumerate() {
        match (quote, byte) {
            (Some(open), _) if open == byte => quote = None,
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b'{') => depth += 1,
            (None, b'}') => depth -= 1,
            _ => {}
        }
        if depth == 0 && quote.is_none() {
            return Some(index + 1);
        }
    }
    None
}

fn opens_group(c: char) -> bool {
    matches!(c, '"' | '\'' | '{')
}

/// The names and the values in `a=1 b="x y" c={p q} d`.
pub(super) fn split_options(text: &str) -> Result<Vec<(&str, &str)>> {
    let (mut options, mut rest) = (Vec::new(), text.trim_start());
    while !rest.is_empty() {
        let (name, after) = rest.split_at(rest.find(|c: char| c == '=' || c.is_whitespace()).unwrap_or(rest.len()));
        let (value, after) = match after.strip_prefix('=') {
            Some(value) => {
                split_value(value).ok_or_else(|| Error::invalid(format!("the value of '{name}' is not closed")))?
            }
            None => ("true", after),
        };
        options.push((name, value));
        rest = after.trim_start();
    }
    Ok(options)
}

fn split_value(text: &str) -> Option<(&str, &str)> {
    let mut end = 0;
    while let Some(c) = text[end..].chars().next().filter(|c| !c.is_whitespace()) {
        end += if opens_group(c) { group_end(&text[end..])? } else { Some(c.len_utf8()).filter(|_| c != '}')? };
    }
    let (value, rest) = text.split_at(end);
    let is_one_group = value.starts_with(opens_group) && group_end(value) == Some(end);
    Some((if is_one_group { &value[1..end - 1] } else { value }, rest))
}

/// `value` as [`split_options`] reads it back.
pub(super) fn quote(value: &str) -> String {
    let forms = [value.to_owned(), format!("{{{value}}}"), format!("\"{value}\""), format!("'{value}'")];
    forms.into_iter().find(|form| split_value(form) == Some((value, ""))).unwrap_or_else(|| value.to_owned())
}
