//! The toolkit for reading text: tokens, lists and errors. `read/` adds types and attributes.

use std::borrow::Cow;
use std::cell::Cell;

use foldhash::HashMap;

use super::lexer::{self, Token};
use super::read::{Resources, SpellingCache};
use super::source::Lines;
use super::{Delimiter, Position, Punct, Source, TokenKind};
use crate::limits::{self, MAX_NESTING_DEPTH};
use crate::{Context, DistinctAttr, Element, Error, ErrorKind, LazyLocation, Location, Result, StringAttr};

/// Reads tokens, types and attributes. The syntax hooks of dialects are handed one.
///
/// A method that fails returns an error that names the place; the parser is then of no more use,
/// unless it is rewound.
pub struct Parser<'s, 'c: 's> {
    context: &'c Context,
    pub(super) text: &'s str,
    /// The next token.
    pub(super) token: Token,
    /// Where the last token ended.
    pub(super) previous_end: usize,
    file: StringAttr<'c>,
    lines: Cell<Lines<'s>>,
    depth: usize,
    /// By name, with its `#` or `!`.
    pub(super) aliases: HashMap<&'s str, Element<'c>>,
    /// The first spelling of each type that a loaded dialect keeps as text, by its tokens.
    pub(super) verbatim: HashMap<Vec<&'s str>, Element<'c>>,
    pub(super) distinct: HashMap<u64, DistinctAttr<'c>>,
    pub(super) shared_distinct: HashMap<u64, DistinctAttr<'c>>,
    pub(super) resources: Resources<'c>,
    pub(super) spellings: SpellingCache<'s, 'c>,
    /// The bytes by which wide elements have outgrown their text so far.
    pub(super) padding: usize,
}

/// A state of a [`Parser`] to go back to.
#[derive(Clone, Copy, Debug)]
pub struct Checkpoint(usize);

impl<'s, 'c> Parser<'s, 'c> {
    /// A parser at the start of `source`.
    pub fn new(context: &'c Context, source: Source<'s>) -> Self {
        let text = source.text();
        Self {
            context,
            text,
            token: lexer::lex(text.as_bytes(), 0),
            previous_end: 0,
            file: StringAttr::new(context, source.name()),
            lines: Cell::new(Lines::new(source)),
            depth: 0,
            aliases: HashMap::default(),
            verbatim: HashMap::default(),
            distinct: HashMap::default(),
            shared_distinct: HashMap::default(),
            resources: Resources::default(),
            spellings: SpellingCache::for_length(text.len()),
            padding: 0,
        }
    }

    /// The context in which it makes types and attributes.
    #[inline]
    pub fn context(&self) -> &'c Context {
        self.context
    }

    /// Where the next token starts.
    #[inline]
    pub fn position(&self) -> Position {
        Position(self.token.start)
    }

    /// The kind of the next token.
    #[inline]
    pub fn peek(&self) -> TokenKind {
        self.token.kind
    }

    /// The next token as it is written.
    #[inline]
    pub fn token_text(&self) -> &'s str {
        self.text_of(self.token)
    }

    #[inline]
    pub(super) fn text_of(&self, token: Token) -> &'s str {
        self.text.get(token.start..token.end).unwrap_or_default()
    }

    /// The token at `position`, as it is written.
    pub(super) fn text_at(&self, position: Position) -> &'s str {
        self.text_of(lexer::lex(self.text.as_bytes(), position.0))
    }

    /// Passes over the next token.
    #[inline]
    pub fn advance(&mut self) {
        self.seek(self.token.end);
    }

    /// Goes on as if a token had just ended at `offset`.
    #[inline(never)]
    pub(super) fn seek(&mut self, offset: usize) {
        self.previous_end = offset;
        self.token = lexer::lex(self.text.as_bytes(), offset);
    }

    /// Passes over the next token, and returns its text, if it is of this kind.
    #[inline]
    pub(super) fn take(&mut self, kind: TokenKind) -> Option<&'s str> {
        (self.peek() == kind).then(|| {
            let text = self.token_text();
            self.advance();
            text
        })
    }

    /// The present state, for [`Parser::rewind`].
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint(self.previous_end)
    }

    /// Goes back, to read the same tokens again. Regions that were read stay read.
    pub fn rewind(&mut self, checkpoint: Checkpoint) {
        self.seek(checkpoint.0.min(self.text.len()));
    }

    /// Whether a new line begins here with an op's results or its name in quotes.
    pub(crate) fn at_next_op(&self) -> bool {
        let bytes = self.text.as_bytes();
        if !bytes.get(self.previous_end..self.token.start).is_some_and(|gap| gap.contains(&b'\n')) {
            return false;
        }
        let tokens = std::iter::successors(Some(self.token), |token| Some(lexer::lex(bytes, token.end)));
        let mut rest = tokens.map(|token| token.kind).skip(1);
        let is_result = |kind: &TokenKind| {
            matches!(kind, TokenKind::Value | TokenKind::Integer | TokenKind::Punct(Punct::Colon | Punct::Comma))
        };
        match self.peek() {
            TokenKind::String => rest.next() == Some(TokenKind::Punct(Punct::LParen)),
            TokenKind::Value => rest.find(|kind| !is_result(kind)) == Some(TokenKind::Punct(Punct::Equal)),
            _ => false,
        }
    }

    /// Whether `punct` is next.
    #[inline]
    pub fn at(&self, punct: Punct) -> bool {
        self.peek() == TokenKind::Punct(punct)
    }

    /// Reads `punct` if it is next, and tells whether it was.
    #[inline]
    pub fn eat(&mut self, punct: Punct) -> bool {
        let found = self.at(punct);
        if found {
            self.advance();
        }
        found
    }

    /// Reads `punct`.
    #[inline]
    pub fn expect(&mut self, punct: Punct) -> Result<()> {
        self.expect_for(punct, "")
    }

    /// Reads `punct`. `purpose`, such as ` in tuple type`, ends the error's message.
    #[inline]
    pub(super) fn expect_for(&mut self, punct: Punct, purpose: &str) -> Result<()> {
        if self.eat(punct) { Ok(()) } else { Err(self.missing(punct.text(), purpose)) }
    }

    #[cold]
    fn missing(&self, text: &str, purpose: &str) -> Error {
        self.expected(&format!("'{text}'{purpose}"))
    }

    /// The next token, if it is a bare word.
    #[inline]
    pub fn peek_keyword(&self) -> Option<&'s str> {
        (self.peek() == TokenKind::Keyword).then(|| self.token_text())
    }

    /// Reads a bare word, if one is next.
    #[inline]
    pub fn optional_keyword(&mut self) -> Option<&'s str> {
        self.take(TokenKind::Keyword)
    }

    /// Reads a bare word.
    pub fn keyword(&mut self) -> Result<&'s str> {
        self.optional_keyword().ok_or_else(|| self.expected("valid keyword"))
    }

    /// Reads `word` if it is next, and tells whether it was.
    #[inline]
    pub fn eat_keyword(&mut self, word: &str) -> bool {
        let found = self.peek_keyword() == Some(word);
        if found {
            self.advance();
        }
        found
    }

    /// Reads `word`.
    pub fn expect_keyword(&mut self, word: &str) -> Result<()> {
        if self.eat_keyword(word) { Ok(()) } else { Err(self.missing(word, "")) }
    }

    /// Reads a string, and returns the bytes that it stands for.
    pub fn string(&mut self) -> Result<Cow<'s, [u8]>> {
        self.take(TokenKind::String).map(lexer::unquote).ok_or_else(|| self.expected("string"))
    }

    /// Reads a bare word, or a string that stands for UTF-8.
    pub fn keyword_or_string(&mut self) -> Result<Cow<'s, str>> {
        if let Some(word) = self.optional_keyword() {
            return Ok(word.into());
        }
        let position = self.position();
        let token = self.take(TokenKind::String).ok_or_else(|| self.expected("valid keyword or string"))?;
        match lexer::unquote(token) {
            Cow::Borrowed(_) => Ok(token[1..token.len() - 1].into()),
            Cow::Owned(bytes) => {
                String::from_utf8(bytes).map(Cow::Owned).map_err(|_| self.error_at(position, "a name must be UTF-8"))
            }
        }
    }

    /// Reads `@name` or `@"name"`.
    pub fn symbol_name(&mut self) -> Result<StringAttr<'c>> {
        let token = self.take(TokenKind::Symbol);
        let name = &token.ok_or_else(|| self.expected("valid '@'-identifier for symbol name"))?[1..];
        let bytes = if name.starts_with('"') { lexer::unquote(name) } else { name.as_bytes().into() };
        Ok(StringAttr::new(self.context, bytes))
    }

    /// Reads items that are parted by commas. With no delimiter there is at least one.
    #[inline]
    pub fn list(&mut self, delimiter: Delimiter, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        let mut more = self.start_list(delimiter)?;
        while more {
            item(self)?;
            more = self.continue_list(delimiter)?;
        }
        Ok(())
    }

    /// Reads the start of a list, and tells whether an item follows.
    #[inline]
    pub(super) fn start_list(&mut self, delimiter: Delimiter) -> Result<bool> {
        let Some((open, close)) = delimiter.brackets() else { return Ok(true) };
        if delimiter.is_optional() && !self.at(open) {
            return Ok(false);
        }
        self.expect(open)?;
        Ok(!self.eat(close))
    }

    /// Reads what follows an item, and tells whether another comes.
    #[inline]
    pub(super) fn continue_list(&mut self, delimiter: Delimiter) -> Result<bool> {
        match delimiter.brackets() {
            _ if self.eat(Punct::Comma) => Ok(true),
            Some((_, close)) if !self.eat(close) => Err(self.expected(&format!("',' or '{close}'"))),
            _ => Ok(false),
        }
    }

    /// Reads one level of a type, an attribute, a location or an affine expression.
    #[inline]
    pub(super) fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        // Text may have a few more levels than what it denotes: parentheses, and types as attributes.
        if self.depth >= 2 * MAX_NESTING_DEPTH {
            return Err(self.too_deep());
        }
        self.depth += 1;
        let result = if self.depth.is_multiple_of(4) { limits::with_stack(|| read(self)) } else { read(self) };
        self.depth -= 1;
        result
    }

    #[cold]
    fn too_deep(&self) -> Error {
        let what = "the nesting of types, attributes, locations and affine expressions";
        self.locate(self.position(), limits::exceeded(what, MAX_NESTING_DEPTH))
    }

    /// The location of `position` in the file.
    pub fn location_at(&self, position: Position) -> Location<'c> {
        self.lazy_location(position).get()
    }

    #[inline]
    pub(super) fn lazy_location(&self, position: Position) -> LazyLocation<'c> {
        let mut lines = self.lines.get();
        let (line, column) = lines.find(position.0);
        self.lines.set(lines);
        LazyLocation::file(self.file, line, column)
    }

    /// Line 0 of the file, which stands for all of it.
    pub(super) fn file_location(&self) -> LazyLocation<'c> {
        LazyLocation::file(self.file, 0, 0)
    }

    /// An error at the next token.
    #[cold]
    pub fn error(&self, message: impl Into<String>) -> Error {
        self.error_at(self.position(), message)
    }

    /// An error at `position`. If the text there is no token, the error says that instead.
    #[cold]
    pub fn error_at(&self, position: Position, message: impl Into<String>) -> Error {
        let (position, message) = if self.peek() == TokenKind::Invalid && position == self.position() {
            let (offset, cause) = lexer::fault(self.text, position.0);
            (Position(offset), cause)
        } else {
            (position, message.into())
        };
        Error::at(ErrorKind::Parse, self.location_at(position), message)
    }

    /// The error `expected {what}`, placed just after the last token that was read.
    #[cold]
    pub fn expected(&self, what: &str) -> Error {
        let at_token = self.peek() == TokenKind::Invalid || self.previous_end == 0;
        let position = if at_token { self.position() } else { Position(self.previous_end) };
        self.error_at(position, format!("expected {what}"))
    }

    /// Makes `error` a parse error at `position`, unless it has a place already.
    #[cold]
    pub fn locate(&self, position: Position, error: Error) -> Error {
        let error = error.or_at(self.location_at(position));
        match error.kind() {
            ErrorKind::Limit | ErrorKind::Callback | ErrorKind::Dialect | ErrorKind::Internal => error,
            _ => error.with_kind(ErrorKind::Parse),
        }
    }

    /// What a constructor returned for the text at `position`.
    #[inline]
    pub(super) fn made<T>(&self, position: Position, result: Result<impl Into<T>>) -> Result<T> {
        result.map(Into::into).map_err(|error| self.locate(position, error))
    }
}
