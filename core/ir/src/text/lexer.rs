//! Cuts text into tokens. It keeps no state, so the parser can start it anywhere.

use std::borrow::Cow;

use super::{Punct, TokenKind};

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: TokenKind,
    pub start: usize,
    pub end: usize,
}

const BLANK: u8 = 1;
const DIGIT: u8 = 1 << 1;
const HEX_DIGIT: u8 = 1 << 2;
const KEYWORD_START: u8 = 1 << 3;
const IN_KEYWORD: u8 = 1 << 4;
/// In the name after `%`, `^`, `#` or `!`.
const IN_NAME: u8 = 1 << 5;

static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut index = 0;
    while index < 128 {
        let byte = index as u8;
        classes[index] = match byte {
            b' ' | b'\t' | b'\n' | b'\r' => BLANK,
            b'0'..=b'9' => DIGIT | IN_KEYWORD | IN_NAME,
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => KEYWORD_START | IN_KEYWORD | IN_NAME,
            b'$' | b'.' => IN_KEYWORD | IN_NAME,
            b'-' => IN_NAME,
            _ => 0,
        } | if byte.is_ascii_hexdigit() { HEX_DIGIT } else { 0 };
        index += 1;
    }
    classes
};

#[inline(always)]
fn is(bytes: &[u8], at: usize, class: u8) -> bool {
    bytes.get(at).is_some_and(|&byte| CLASSES[usize::from(byte)] & class != 0)
}

#[inline(always)]
fn skip(bytes: &[u8], mut at: usize, class: u8) -> usize {
    while is(bytes, at, class) {
        at += 1;
    }
    at
}

/// The first token at or after `from`.
#[inline]
pub(super) fn lex(bytes: &[u8], from: usize) -> Token {
    let mut start = from;
    loop {
        start = skip(bytes, start, BLANK);
        let Some(&first) = bytes.get(start) else {
            return Token { kind: TokenKind::End, start: bytes.len(), end: bytes.len() };
        };
        let next = start + 1;
        let punct = |punct| (TokenKind::Punct(punct), next);
        let (kind, end) = match first {
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => (TokenKind::Keyword, skip(bytes, next, IN_KEYWORD)),
            b'0'..=b'9' => number(bytes, start),
            b'%' => name(bytes, next, TokenKind::Value),
            b'^' => name(bytes, next, TokenKind::Block),
            b'!' => name(bytes, next, TokenKind::Bang),
            b'#' if bytes[next..].starts_with(b"-}") => (TokenKind::MetadataEnd, next + 2),
            b'#' => name(bytes, next, TokenKind::Hash),
            b'"' => quoted(bytes, start, TokenKind::String),
            b'@' if bytes.get(next) == Some(&b'"') => quoted(bytes, next, TokenKind::Symbol),
            b'@' if is(bytes, next, KEYWORD_START) => (TokenKind::Symbol, skip(bytes, next, IN_KEYWORD)),
            b'-' if bytes.get(next) == Some(&b'>') => (TokenKind::Punct(Punct::Arrow), next + 1),
            b'.' if bytes[next..].starts_with(b"..") => (TokenKind::Punct(Punct::Ellipsis), next + 2),
            b'{' if bytes[next..].starts_with(b"-#") => (TokenKind::MetadataStart, next + 2),
            b'/' if bytes.get(next) == Some(&b'/') => {
                start = memchr::memchr2(b'\n', b'\r', &bytes[next..]).map_or(bytes.len(), |at| next + at);
                continue;
            }
            b'|' => punct(Punct::Bar),
            b':' => punct(Punct::Colon),
            b',' => punct(Punct::Comma),
            b'=' => punct(Punct::Equal),
            b'>' => punct(Punct::Greater),
            b'{' => punct(Punct::LBrace),
            b'(' => punct(Punct::LParen),
            b'[' => punct(Punct::LSquare),
            b'<' => punct(Punct::Less),
            b'-' => punct(Punct::Minus),
            b'+' => punct(Punct::Plus),
            b'?' => punct(Punct::Question),
            b'}' => punct(Punct::RBrace),
            b')' => punct(Punct::RParen),
            b']' => punct(Punct::RSquare),
            b'/' => punct(Punct::Slash),
            b'*' => punct(Punct::Star),
            _ => (TokenKind::Invalid, next),
        };
        return Token { kind, start, end };
    }
}

#[inline]
fn number(bytes: &[u8], start: usize) -> (TokenKind, usize) {
    if bytes[start..].starts_with(b"0x") && is(bytes, start + 2, HEX_DIGIT) {
        return (TokenKind::Integer, skip(bytes, start + 2, HEX_DIGIT));
    }
    let end = skip(bytes, start, DIGIT);
    if bytes.get(end) != Some(&b'.') {
        return (TokenKind::Integer, end);
    }
    let end = skip(bytes, end + 1, DIGIT);
    let digits = match bytes[end..] {
        [b'e' | b'E', b'+' | b'-', ..] => end + 2,
        [b'e' | b'E', ..] => end + 1,
        _ => end,
    };
    (TokenKind::Float, if is(bytes, digits, DIGIT) { skip(bytes, digits, DIGIT) } else { end })
}

/// The end of the name that starts at `start`, after its sigil.
#[inline]
pub(super) fn name_end(bytes: &[u8], start: usize) -> usize {
    if is(bytes, start, DIGIT) { skip(bytes, start, DIGIT) } else { skip(bytes, start, IN_NAME) }
}

#[inline]
fn name(bytes: &[u8], start: usize, kind: TokenKind) -> (TokenKind, usize) {
    let end = name_end(bytes, start);
    (if end == start { TokenKind::Invalid } else { kind }, end)
}

#[inline]
fn quoted(bytes: &[u8], quote: usize, kind: TokenKind) -> (TokenKind, usize) {
    string_end(bytes, quote).map_or((TokenKind::Invalid, quote + 1), |end| (kind, end))
}

/// The end of the string that opens at `quote`, or the place and the cause of its fault.
pub(super) fn string_end(bytes: &[u8], quote: usize) -> Result<usize, (usize, &'static str)> {
    const OPEN: &str = "expected '\"' in string literal";
    let mut at = quote + 1;
    loop {
        at += memchr::memchr3(b'"', b'\\', b'\n', &bytes[at..]).ok_or((bytes.len(), OPEN))?;
        at += match bytes[at..] {
            [b'"', ..] => return Ok(at + 1),
            [b'\n', ..] => return Err((at - usize::from(bytes[at - 1] == b'\r'), OPEN)),
            [_, b'"' | b'\\' | b'n' | b't', ..] => 2,
            _ if is(bytes, at + 1, HEX_DIGIT) && is(bytes, at + 2, HEX_DIGIT) => 3,
            _ => return Err((at, "unknown escape in string literal")),
        };
    }
}

/// The bytes that a string token stands for.
pub(super) fn unquote(token: &str) -> Cow<'_, [u8]> {
    let mut rest = &token.as_bytes()[1..token.len() - 1];
    let mut bytes = Vec::new();
    while let Some(at) = memchr::memchr(b'\\', rest) {
        bytes.extend_from_slice(&rest[..at]);
        let digit = |offset: usize| char::from(rest[at + offset]).to_digit(16).unwrap_or(0) as u8;
        let (byte, length) = match rest[at + 1] {
            b'n' => (b'\n', 2),
            b't' => (b'\t', 2),
            byte @ (b'"' | b'\\') => (byte, 2),
            _ => ((digit(1) << 4) | digit(2), 3),
        };
        bytes.push(byte);
        rest = &rest[at + length..];
    }
    if bytes.is_empty() {
        return Cow::Borrowed(rest);
    }
    bytes.extend_from_slice(rest);
    Cow::Owned(bytes)
}

/// The place and the cause of the invalid token at `start`.
#[cold]
pub(super) fn fault(text: &str, start: usize) -> (usize, String) {
    let rest = text.get(start..).unwrap_or_default();
    let quote = if rest.starts_with("@\"") { Some(start + 1) } else { rest.starts_with('"').then_some(start) };
    if let Some(Err((at, cause))) = quote.map(|quote| string_end(text.as_bytes(), quote)) {
        return (at, cause.to_owned());
    }
    let cause = match rest.chars().next().unwrap_or_default() {
        '%' => "invalid SSA name",
        '^' => "invalid block name",
        '#' => "invalid attribute name",
        '!' => "invalid type identifier",
        '@' => "@ identifier expected to start with letter or '_'",
        '.' => "expected three consecutive dots for an ellipsis",
        other if other.is_ascii_graphic() => return (start, format!("unexpected character '{other}'")),
        other => return (start, format!("unexpected character U+{:04X}", u32::from(other))),
    };
    (start, cause.to_owned())
}
