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

/// The punctuation that each byte is, whatever follows it.
static PUNCTUATION: [Option<Punct>; 256] = {
    use Punct::*;
    let bytes = b"|:,=>([<+?})]*";
    let puncts =
        [Bar, Colon, Comma, Equal, Greater, LParen, LSquare, Less, Plus, Question, RBrace, RParen, RSquare, Star];
    let mut table = [None; 256];
    let mut index = 0;
    while index < bytes.len() {
        table[bytes[index] as usize] = Some(puncts[index]);
        index += 1;
    }
    table
};

/// The first token at or after `from`. The commonest are found without a call.
#[inline(always)]
pub(super) fn lex(bytes: &[u8], from: usize) -> Token {
    let mut start = skip(bytes, from.min(bytes.len()), BLANK);
    if bytes.get(start) == Some(&b'/') {
        start = skip_comments(bytes, start);
    }
    let first = bytes.get(start).copied().unwrap_or(0);
    let (kind, end) = match PUNCTUATION[usize::from(first)] {
        Some(punct) => (TokenKind::Punct(punct), start + 1),
        None if first == b'%' => name(bytes, start + 1, TokenKind::Value),
        None if is(bytes, start, KEYWORD_START) => (TokenKind::Keyword, skip(bytes, start + 1, IN_KEYWORD)),
        None => lex_other(bytes, start),
    };
    Token { kind, start, end }
}

/// A pair comes back in registers. A whole token would go through memory, and copying it from there stalls the processor.
#[inline(never)]
fn lex_other(bytes: &[u8], start: usize) -> (TokenKind, usize) {
    let Some(&first) = bytes.get(start) else { return (TokenKind::End, start) };
    let next = start + 1;
    match (first, &bytes[next..]) {
        (b'0'..=b'9', _) => number(bytes, start),
        (b'^', _) => name(bytes, next, TokenKind::Block),
        (b'!', _) => name(bytes, next, TokenKind::Bang),
        (b'#', [b'-', b'}', ..]) => (TokenKind::MetadataEnd, next + 2),
        (b'#', _) => name(bytes, next, TokenKind::Hash),
        (b'"', _) => quoted(bytes, start, TokenKind::String),
        (b'@', [b'"', ..]) => quoted(bytes, next, TokenKind::Symbol),
        (b'@', _) if is(bytes, next, KEYWORD_START) => (TokenKind::Symbol, skip(bytes, next, IN_KEYWORD)),
        (b'-', [b'>', ..]) => (TokenKind::Punct(Punct::Arrow), next + 1),
        (b'-', _) => (TokenKind::Punct(Punct::Minus), next),
        (b'.', [b'.', b'.', ..]) => (TokenKind::Punct(Punct::Ellipsis), next + 2),
        (b'{', [b'-', b'#', ..]) => (TokenKind::MetadataStart, next + 2),
        (b'{', _) => (TokenKind::Punct(Punct::LBrace), next),
        (b'/', _) => (TokenKind::Punct(Punct::Slash), next),
        _ => (TokenKind::Invalid, next),
    }
}

#[cold]
fn skip_comments(bytes: &[u8], mut at: usize) -> usize {
    while bytes[at..].starts_with(b"//") {
        let end = memchr::memchr2(b'\n', b'\r', &bytes[at..]).map_or(bytes.len(), |length| at + length);
        at = skip(bytes, end, BLANK);
    }
    at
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
