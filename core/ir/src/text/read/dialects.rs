//! Reads what starts with `!` or `#`: aliases, and the types and attributes of dialects.

use crate::dialect::{Dialect, KindDefinition};
use crate::text::{Parser, Punct, TokenKind, lexer};
use crate::{Element, Result, Type};

/// The hint that ends every message about a dialect that is not loaded.
pub(super) const ALLOW_UNREGISTERED: &str =
    "load the dialect, or allow unregistered dialects (--allow-unregistered-dialect)";

impl<'c> Parser<'_, 'c> {
    /// Whether the next token, which starts with `#` or `!`, is an alias.
    pub(super) fn at_alias(&self) -> bool {
        !self.token_text().contains('.') && !self.has_body()
    }

    pub(super) fn has_body(&self) -> bool {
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
            let is_called = |kind: &&KindDefinition<'c>| kind.description().other_names.iter().any(|it| it == name);
            match is_type {
                true => dialect.type_definition(name).or_else(|| dialect.types().find(is_called)),
                false => dialect.attribute_definition(name).or_else(|| dialect.attributes().find(is_called)),
            }
        });
        let is_verbatim = |it: &Dialect<'c>| it.description().is_verbatim(is_type, mnemonic.unwrap_or_else(first_word));
        match kind {
            None if dialect.is_some_and(is_verbatim) => {
                let element = self.opaque(prefix, mnemonic, ty)?;
                Ok(if is_type { self.first_spelling(token, element) } else { element })
            }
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

    /// Types that differ only in their spaces are one, since a value must keep its type from use to use.
    fn first_spelling(&mut self, first: lexer::Token, element: Element<'c>) -> Element<'c> {
        let next = |token: &lexer::Token| {
            let next = lexer::lex(self.text.as_bytes(), token.end);
            (next.end > token.end && next.start < self.previous_end).then_some(next)
        };
        let tokens: Vec<_> = std::iter::successors(Some(first), next).collect();
        // What the lexer cannot read to the end may differ further on.
        if tokens.last().is_none_or(|last| last.end != self.previous_end) {
            return element;
        }
        let key = tokens.into_iter().map(|token| self.text_of(token)).collect();
        *self.verbatim.entry(key).or_insert(element)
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
}
