//! IR text as coloured HTML, for notebooks.

use crate::FloatKind;
use crate::text::lexer::lex;
use crate::text::{Punct, TokenKind};

// Notebooks drop style sheets, so styles are inline, in tones that suit light and dark pages.
const OP: &str = "color:#a05fd8;font-weight:bold";
const VALUE: &str = "color:#2f81d8";
const TYPE: &str = "color:#14968c";
const LITERAL: &str = "color:#c9711a";
const STRING: &str = "color:#3f9a3a";
const LABEL: &str = "color:#d5508a";
const COMMENT: &str = "color:#888888;font-style:italic";

/// `text` as a `<pre>` element with its tokens coloured. Any text is accepted, and stays text.
pub fn highlight_html(text: &str) -> String {
    let mut html = String::from("<pre style=\"line-height:1.3;overflow-x:auto;white-space:pre\"><code>");
    let (mut written, mut end) = (0, 0);
    let mut before_op_name = true;
    let mut push = |range: std::ops::Range<usize>, style: &str, html: &mut String| {
        push_escaped(&text[std::mem::replace(&mut written, range.end)..range.start], html);
        if !range.is_empty() {
            html.extend(["<span style=\"", style, "\">"]);
            push_escaped(&text[range], html);
            html.push_str("</span>");
        }
    };
    loop {
        let token = lex(text.as_bytes(), end);
        // Between tokens there are only blanks and comments.
        let gap = &text.as_bytes()[end..token.start];
        if let Some(slash) = memchr::memchr(b'/', gap) {
            push(end + slash..end + gap.trim_ascii_end().len(), COMMENT, &mut html);
        }
        before_op_name |= gap.contains(&b'\n');
        end = token.end;
        let style = match token.kind {
            TokenKind::End => break,
            TokenKind::Keyword | TokenKind::String if before_op_name => Some(OP),
            TokenKind::Keyword => keyword_style(&text[token.start..end], gap.is_empty()),
            TokenKind::Integer | TokenKind::Float => Some(LITERAL),
            TokenKind::String => Some(STRING),
            TokenKind::Value => Some(VALUE),
            TokenKind::Symbol | TokenKind::Block | TokenKind::Hash => Some(LABEL),
            TokenKind::Bang => Some(TYPE),
            _ => None,
        };
        if let Some(style) = style {
            push(token.start..end, style, &mut html);
        }
        before_op_name &= matches!(
            token.kind,
            TokenKind::Value | TokenKind::Integer | TokenKind::Punct(Punct::Comma | Punct::Colon | Punct::Equal)
        );
    }
    push(text.len()..text.len(), "", &mut html);
    html + "</code></pre>"
}

fn keyword_style(word: &str, follows_closely: bool) -> Option<&'static str> {
    let width = ["i", "si", "ui"].iter().find_map(|prefix| word.strip_prefix(prefix));
    let is_type = width.is_some_and(|width| width.parse::<u32>().is_ok())
        || FloatKind::from_keyword(word).is_some()
        || matches!(word, "index" | "none" | "complex" | "tuple" | "vector" | "tensor" | "memref")
        // The rest of a shape, as in `4x8xf32`.
        || (follows_closely && word.starts_with('x'));
    if is_type { Some(TYPE) } else { matches!(word, "true" | "false" | "unit").then_some(LITERAL) }
}

fn push_escaped(text: &str, html: &mut String) {
    for character in text.chars() {
        match character {
            '&' => html.push_str("&amp;"),
            '<' => html.push_str("&lt;"),
            '>' => html.push_str("&gt;"),
            '"' => html.push_str("&quot;"),
            _ => html.push(character),
        }
    }
}
