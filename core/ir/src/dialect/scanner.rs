//! Tokens of the two small languages inside a description: constraints and assembly formats.

use crate::limits::MAX_DESCRIPTION_NESTING;

/// A position in a constraint or a format. Failures are plain sentences; the caller adds the place.
pub(super) struct Scanner<'t> {
    rest: &'t str,
    depth: usize,
}

impl<'t> Scanner<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { rest: text, depth: 0 }
    }

    /// What is left, from the next token on.
    pub fn rest(&mut self) -> &'t str {
        self.rest = self.rest.trim_start();
        self.rest
    }

    pub fn peek(&mut self) -> Option<char> {
        self.rest().chars().next()
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let after = self.rest().strip_prefix(token);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    pub fn expect(&mut self, token: &str) -> Result<(), String> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&format!("'{token}'"))) }
    }

    pub fn expected(&mut self, what: &str) -> String {
        match self.rest().lines().next() {
            None => format!("expected {what} at the end"),
            Some(line) => format!("expected {what} at '{}'", line.chars().take(24).collect::<String>()),
        }
    }

    pub fn take(&mut self, length: usize) -> &'t str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    /// A run of letters, digits, underscores and `extra` characters; empty if there is none.
    pub fn word(&mut self, extra: &str) -> &'t str {
        let ends = |c: char| !(c.is_ascii_alphanumeric() || c == '_' || extra.contains(c));
        let length = self.rest().find(ends).unwrap_or(self.rest.len());
        self.take(length)
    }

    /// The name after a `$` that was just eaten.
    pub fn variable(&mut self) -> Result<&'t str, String> {
        match self.word("") {
            "" => Err(self.expected("a name after '$'")),
            name => Ok(name),
        }
    }

    /// The text up to the closing `quote`, whose opening one was just eaten.
    pub fn quoted(&mut self, quote: char) -> Result<&'t str, String> {
        let (inside, rest) = self.rest.split_once(quote).ok_or_else(|| format!("a closing {quote} is missing"))?;
        self.rest = rest;
        Ok(inside)
    }

    /// Runs `inner` one level deeper.
    pub fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Result<T, String>) -> Result<T, String> {
        if self.depth == MAX_DESCRIPTION_NESTING {
            return Err(format!("it nests deeper than the limit of {MAX_DESCRIPTION_NESTING}"));
        }
        self.depth += 1;
        let result = inner(self);
        self.depth -= 1;
        result
    }

    /// The items of a list whose `(` was just eaten.
    pub fn arguments<T>(&mut self, item: impl Fn(&mut Self) -> Result<T, String>) -> Result<Vec<T>, String> {
        let mut items = Vec::new();
        while !self.eat(")") {
            if !items.is_empty() && !self.eat(",") {
                return Err(self.expected("',' or ')'"));
            }
            items.push(self.nested(&item)?);
        }
        Ok(items)
    }
}
