//! Reads what starts with `!` or `#`: aliases, and the types and attributes of dialects.

use std::borrow::Cow;

use foldhash::HashSet;
use smallvec::SmallVec;

use crate::dialect::KindDefinition;
use crate::text::{Parser, Position, Punct, TokenKind, lexer};
use crate::{Element, Identifier, KeptAlias, OpaqueAttr, OpaqueText, OpaqueType, Result, Type};

/// The hint that ends every message about a dialect that is not loaded.
pub(super) const ALLOW_UNREGISTERED: &str =
    "load the dialect, or allow unregistered dialects (--allow-unregistered-dialect)";

/// The text between `<` and its `>`.
struct Body<'s> {
    end: usize,
    /// The names in it that could be aliases, with their `#` or `!`.
    names: SmallVec<[&'s str; 4]>,
}

impl<'s, 'c> Parser<'s, 'c> {
    /// Whether the next token, which starts with `#` or `!`, is an alias.
    pub(super) fn at_alias(&self) -> bool {
        !self.token_text().contains('.') && !self.has_body()
    }

    fn has_body(&self) -> bool {
        self.text.as_bytes().get(self.token.end) == Some(&b'<')
    }

    /// Reads an alias, or a dialect's type or attribute. An attribute may be given its type.
    pub(super) fn extended(&mut self, ty: Option<Type<'c>>) -> Result<Element<'c>> {
        let (position, token) = (self.position(), self.token_text());
        if self.at_alias() {
            let known = self.aliases.get(token).copied();
            let element = known.ok_or_else(|| self.error(format!("undefined symbol alias id '{}'", &token[1..])))?;
            self.advance();
            return Ok(element);
        }
        self.dialect_element(ty).map_err(|error| self.locate(position, error))
    }

    fn dialect_element(&mut self, ty: Option<Type<'c>>) -> Result<Element<'c>> {
        let (token, is_type) = (self.token, self.peek() == TokenKind::Bang);
        let name = &self.token_text()[1..];
        let (prefix, mnemonic) = name.split_once('.').map_or((name, None), |(prefix, rest)| (prefix, Some(rest)));
        let dialect = self.context().load_available_dialect(prefix)?;
        // In `!dialect<name ...>` the name is the first word of the body.
        let first_word = || self.text_of(lexer::lex(self.text.as_bytes(), token.end + 1));
        let kind = dialect.and_then(|dialect| {
            let name = mnemonic.unwrap_or_else(first_word);
            if is_type { dialect.type_definition(name) } else { dialect.attribute_definition(name) }
        });
        match kind {
            Some(kind) if mnemonic.is_some() => {
                self.advance();
                kind.parse(self, ty)
            }
            Some(kind) => self.bracketed_kind(kind, ty),
            None if dialect.is_none_or(|it| it.is_partial()) && !self.context().allows_unregistered_dialects() => {
                let sort = if is_type { "type" } else { "attribute" };
                let fault = match dialect {
                    Some(_) => format!("is not defined by dialect '{prefix}'"),
                    None => format!("belongs to the unregistered dialect '{prefix}'"),
                };
                Err(self.error(format!("{sort} `{}` {fault}: {ALLOW_UNREGISTERED}", self.token_text())))
            }
            None => self.opaque(prefix, mnemonic, ty),
        }
    }

    /// Reads `#dialect<name ...>`, whose type, if it has one, follows the bracket.
    fn bracketed_kind(&mut self, kind: &KindDefinition<'c>, mut ty: Option<Type<'c>>) -> Result<Element<'c>> {
        let open = self.token.end;
        let mut after = None;
        if kind.description().typed.is_some() {
            let end = self.body(open)?.end;
            self.seek(end);
            ty = self.given_or_optional_type(ty)?;
            after = Some(self.checkpoint());
        }
        self.seek(open + 1);
        self.advance();
        let element = kind.parse(self, ty)?;
        self.expect(Punct::Greater)?;
        if let Some(after) = after {
            self.rewind(after);
        }
        Ok(element)
    }

    fn opaque(&mut self, dialect: &str, mnemonic: Option<&str>, ty: Option<Type<'c>>) -> Result<Element<'c>> {
        let (context, token) = (self.context(), self.token);
        let Body { end, names } = match self.has_body() {
            true => self.body(token.end)?,
            false => Body { end: token.end, names: SmallVec::new() },
        };
        let written = match mnemonic {
            Some(mnemonic) => &self.text[token.end - mnemonic.len()..end],
            None => &self.text[token.end + 1..end - 1],
        };
        let body = if written.contains('\r') { Cow::Owned(written.replace("\r\n", "\n")) } else { written.into() };
        self.resources.note_mentions(&body);

        let mut aliases = SmallVec::<[KeptAlias; 4]>::new();
        let mut seen = HashSet::default();
        for name in names {
            if let Some(&value) = self.aliases.get(name).filter(|_| seen.insert(name)) {
                aliases.push(KeptAlias { name: Identifier::new(context, &name[1..])?, value });
            }
        }
        let text = OpaqueText { dialect: Identifier::new(context, dialect)?, body: body.as_bytes(), aliases: &aliases };
        self.seek(end);
        if token.kind == TokenKind::Bang {
            return Ok(Element::Type(OpaqueType::from_text(context, text)?.into()));
        }
        let ty = self.given_or_optional_type(ty)?;
        Ok(Element::Attribute(OpaqueAttr::from_text(context, text, ty)?.into()))
    }

    /// Passes over the balanced text that starts with the `<` at `open`.
    fn body(&self, open: usize) -> Result<Body<'s>> {
        let bytes = self.text.as_bytes();
        let mut closers = SmallVec::<[u8; 32]>::new();
        let mut names = SmallVec::new();
        let mut at = open;
        loop {
            let Some(&byte) = bytes.get(at) else {
                return Err(self.error_at(Position(open), "unbalanced '<' character in pretty dialect name"));
            };
            let start = at;
            at += 1;
            match byte {
                b'<' => closers.push(b'>'),
                b'(' => closers.push(b')'),
                b'[' => closers.push(b']'),
                b'{' => closers.push(b'}'),
                b'-' if bytes.get(at) == Some(&b'>') => at += 1,
                b'>' | b')' | b']' | b'}' if closers.pop() != Some(byte) => {
                    let message = format!("unbalanced '{}' character in pretty dialect name", char::from(byte));
                    return Err(self.error_at(Position(start), message));
                }
                b'>' if closers.is_empty() => return Ok(Body { end: at, names }),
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
