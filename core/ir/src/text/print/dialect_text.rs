//! The text of dialects' types and attributes, loaded or not.

use foldhash::HashMap;

use super::Printer;
use crate::text::lexer;
use crate::{Element, OpaqueText};

impl<'c> Printer<'_, 'c> {
    pub(super) fn dialect_text(&mut self, sigil: &str, element: Element<'c>) {
        let Some(kind) = element.definition() else { return };
        self.prefixed(sigil, kind.dialect().name(), true, |printer| {
            printer.write(kind.name());
            kind.print(element, printer).unwrap_or_else(|error| printer.out.fail(error));
        });
    }

    /// The body is kept as it is, but for its aliases: each takes the name that this print gives
    /// it, or is replaced by its value where no aliases are defined.
    pub(super) fn opaque_text(&mut self, sigil: &str, text: OpaqueText<'c>) {
        if self.search.is_some() {
            return self.search_in_opaque(text);
        }
        self.resources.extend(text.resources());
        // After a dot the keyword would be taken for the name of a kind.
        let starts_with_resource = text.body.starts_with(b"dense_resource") && text.resources().next().is_some();
        let may_be_short = !starts_with_resource && has_one_bracket_at_most(text.body);
        self.prefixed(sigil, text.dialect.as_str(), may_be_short, |printer| {
            let mut written = 0;
            if !text.is_self_contained() {
                let values: HashMap<_, _> =
                    text.aliases().map(|(name, value)| ((value.sigil(), name.as_bytes()), value)).collect();
                for (start, word) in words(text.body) {
                    let Some(&value) = values.get(&(word[0], &word[1..])) else { continue };
                    printer.out.bytes(&text.body[written..start]);
                    printer.kept_alias(value);
                    written = start + word.len();
                }
            }
            printer.out.bytes(&text.body[written..]);
        });
    }

    /// Writes `!dialect.body` if that can be read back, or else `!dialect<body>`.
    fn prefixed(&mut self, sigil: &str, dialect: &str, may_be_short: bool, write_body: impl FnOnce(&mut Self)) {
        self.write(sigil);
        self.write(dialect);
        self.write(".");
        let start = self.out.buffer.len();
        self.out.holds += 1;
        write_body(self);
        self.out.holds -= 1;
        let body = &self.out.buffer[start..];
        let name_length =
            body.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || b"._".contains(&byte)).count();
        let starts_well = body.first().is_some_and(u8::is_ascii_alphabetic);
        if !may_be_short || !starts_well || !matches!(body[name_length..], [] | [b'<', .., b'>']) {
            self.out.buffer[start - 1] = b'<';
            self.write(">");
        }
    }
}

/// Whether nothing follows the `>` that closes the first `<`, where a reader of the short form stops.
fn has_one_bracket_at_most(body: &[u8]) -> bool {
    let (mut depth, mut at) = (0, 0);
    while let Some(found) = memchr::memchr3(b'<', b'>', b'"', &body[at..]) {
        at += found + 1;
        match body[at - 1] {
            b'"' => at = lexer::string_end(body, at - 1).unwrap_or(body.len()),
            b'<' => depth += 1,
            _ if body[..at].ends_with(b"->") => {}
            _ if depth == 1 => return at == body.len(),
            _ => depth -= 1,
        }
    }
    true
}

/// The names in an opaque body, each with its `#` or `!` and where it starts. Strings are skipped.
pub(super) fn words(body: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_$.-".contains(byte);
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at;
            at += 1;
            match *body.get(start)? {
                b'"' => {
                    while *body.get(at)? != b'"' {
                        at += if body[at] == b'\\' { 2 } else { 1 };
                    }
                    at += 1;
                }
                first if first.is_ascii_alphabetic() || first == b'#' || first == b'!' => {
                    at += body[at..].iter().take_while(in_name).count();
                    // In `#a->b` the hyphen belongs to the arrow, and `#a<b>` names a dialect.
                    let is_arrow = body[at - 1..].starts_with(b"->");
                    if body.get(at) != Some(&b'<') {
                        return Some((start, &body[start..at - usize::from(is_arrow)]));
                    }
                }
                _ => {}
            }
        }
    })
}
