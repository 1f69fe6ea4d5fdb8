//! Reads the types and attributes of dialects that are not loaded, as balanced text.

use std::borrow::Cow;
use std::ops::Range;

use foldhash::HashSet;
use smallvec::SmallVec;

use crate::opaque::Mention;
use crate::text::lexer::Token;
use crate::text::{Parser, Position, TokenKind, lexer};
use crate::{Element, Identifier, OpaqueAttr, OpaqueText, OpaqueType, Result, Type};

/// The text between `<` and its `>`.
#[derive(Default)]
pub(super) struct Body<'s> {
    pub end: usize,
    /// The names in it that could be aliases, with their `#` or `!`.
    names: SmallVec<[&'s str; 4]>,
    /// The token after each `dense_resource<`.
    resources: Vec<Token>,
}

fn ends_in_resource_keyword(text: &[u8]) -> bool {
    let before = text.trim_ascii_end().strip_suffix(b"dense_resource").and_then(<[u8]>::last);
    before.is_some_and(|byte| !byte.is_ascii_alphanumeric() && !b"_$.#!@".contains(byte))
}

impl<'s, 'c> Parser<'s, 'c> {
    pub(super) fn opaque(
        &mut self,
        dialect: &str,
        mnemonic: Option<&str>,
        ty: Option<Type<'c>>,
    ) -> Result<Element<'c>> {
        let (context, token) = (self.context(), self.token);
        let Body { end, names, resources } = match self.has_body() {
            true => self.body(token.end)?,
            false => Body { end: token.end, ..Body::default() },
        };
        let written = match mnemonic {
            Some(mnemonic) => token.end - mnemonic.len()..end,
            None => token.end + 1..end - 1,
        };

        let mut mentions = Vec::new();
        let mut seen = HashSet::default();
        for name in names {
            if let Some(&value) = self.aliases.get(name).filter(|_| seen.insert(name)) {
                mentions.push(Mention::Alias(Identifier::new(context, &name[1..])?, value));
            }
        }
        let body = self.bind_resources(written, &resources, &mut mentions);
        let body = if body.contains('\r') { Cow::Owned(body.replace("\r\n", "\n")) } else { body };

        let text =
            OpaqueText { dialect: Identifier::new(context, dialect)?, body: body.as_bytes(), mentions: &mentions };
        self.seek(end);
        if token.kind == TokenKind::Bang {
            return Ok(Element::Type(OpaqueType::from_text(context, text)?.into()));
        }
        let ty = self.given_or_optional_type(ty)?;
        Ok(Element::Attribute(OpaqueAttr::from_text(context, text, ty)?.into()))
    }

    /// The text in `range`, in which each of `names` has the suffix that makes it unique in the context.
    fn bind_resources(
        &mut self,
        range: Range<usize>,
        names: &[Token],
        mentions: &mut Vec<Mention<'c>>,
    ) -> Cow<'s, str> {
        let (context, text) = (self.context(), self.text);
        let (mut renamed, mut copied, mut seen) = (String::new(), range.start, HashSet::default());
        for &token in names {
            let (name, end) = match token.kind {
                TokenKind::Keyword => (self.text_of(token).as_bytes().into(), token.end),
                TokenKind::String => (lexer::unquote(self.text_of(token)), token.end - 1),
                _ => continue,
            };
            let name = String::from_utf8_lossy(&name);
            let resource = self.resources.use_name(context, &name);
            if seen.insert(resource) {
                mentions.push(Mention::Resource(resource));
            }
            if let Some(suffix) = resource.name().strip_prefix(&*name).filter(|suffix| !suffix.is_empty()) {
                renamed.extend([&text[copied..end], suffix]);
                copied = end;
            }
        }
        let rest = &text[copied..range.end];
        if renamed.is_empty() { rest.into() } else { (renamed + rest).into() }
    }

    /// Passes over the balanced text that starts with the `<` at `open`.
    pub(super) fn body(&self, open: usize) -> Result<Body<'s>> {
        let bytes = self.text.as_bytes();
        let mut closers = SmallVec::<[u8; 32]>::new();
        let (mut names, mut resources) = (SmallVec::new(), Vec::new());
        let mut at = open;
        loop {
            let Some(&byte) = bytes.get(at) else {
                return Err(self.error_at(Position(open), "unbalanced '<' character in pretty dialect name"));
            };
            let start = at;
            at += 1;
            match byte {
                b'<' => {
                    closers.push(b'>');
                    if ends_in_resource_keyword(&bytes[open..start]) {
                        resources.push(lexer::lex(bytes, at));
                    }
                }
                b'(' => closers.push(b')'),
                b'[' => closers.push(b']'),
                b'{' => closers.push(b'}'),
                b'-' if bytes.get(at) == Some(&b'>') => at += 1,
                b'>' | b')' | b']' | b'}' if closers.pop() != Some(byte) => {
                    let message = format!("unbalanced '{}' character in pretty dialect name", char::from(byte));
                    return Err(self.error_at(Position(start), message));
                }
                b'>' if closers.is_empty() => return Ok(Body { end: at, names, resources }),
                b'"' => {
                    at = lexer::string_end(bytes, start).map_err(|(at, cause)| self.error_at(Position(at), cause))?
                }
                b'#' | b'!' => {
                    let end = lexer::name_end(bytes, at);
                    // A name may end in `-`, but not in the first half of an arrow.
                    at = end - usize::from(end > at && bytes[end - 1..].starts_with(b"->"));
                    if bytes.get(at) != Some(&b'<') && !self.text[start..at].contains('.') {
                        names.push(&self.text[start..at]);
                    }
                }
                b'\0' => return Err(self.error_at(Position(start), "unexpected NUL in pretty dialect name")),
                _ => {}
            }
        }
    }
}
