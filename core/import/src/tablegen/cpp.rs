//! Just enough C++ to recognise the expressions that TableGen files hold.

use regex_lite::{Captures, Regex};

/// A regular expression that is compiled once.
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($text).expect("the pattern is valid"));
        &*PATTERN
    }};
}
pub(crate) use pattern;

/// Spells equal expressions alike: with no space but between words, no namespace on a function, and `@` for `$_self`.
pub fn normalize(code: &str) -> String {
    let code =
        pattern!(r#""(?:[^"\\]|\\.)*"|\s*([^\w\s"])\s*|\s+"#).replace_all(code.trim(), |found: &Captures<'_>| {
            found
                .get(1)
                .map_or(if found[0].starts_with('"') { &found[0] } else { " " }, |mark| mark.as_str())
                .to_owned()
        });
    let code = pattern!(r"(^|[^\w>])::").replace_all(&code, "$1");
    let code = pattern!(r"(^|[^\w:])(?:mlir|llvm)::([a-z]\w*[<(]|ArrayRef|SmallVector|StringRef|AP)")
        .replace_all(&code, "$1$2");
    code.replace("return::", "return ").replace("$_self", "@").replace("$_builder.getContext()", "$_ctxt")
}

/// The depth of brackets before each byte that is outside strings.
fn depths(code: &str) -> impl Iterator<Item = (usize, usize)> {
    let (mut depth, mut in_string, mut escaped) = (0usize, false, false);
    code.bytes().enumerate().filter_map(move |(at, byte)| {
        let (before, was_in_string) = (depth, in_string);
        match byte {
            _ if std::mem::take(&mut escaped) => {}
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            b'(' | b'[' | b'{' if !in_string => depth += 1,
            b')' | b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        (!was_in_string && byte.is_ascii()).then_some((at, before))
    })
}

/// The parts between each `operator` that is outside brackets.
pub fn split<'t>(code: &'t str, operator: &str) -> Vec<&'t str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, depth) in depths(code) {
        if depth == 0 && at >= start && code[at..].starts_with(operator) {
            parts.push(&code[start..at]);
            start = at + operator.len();
        }
    }
    parts.push(&code[start..]);
    parts
}

/// `code` without the parentheses around all of it.
pub fn unwrap(mut code: &str) -> &str {
    while code.starts_with('(') && code.ends_with(')') && depths(code).skip(1).all(|(_, depth)| depth > 0) {
        code = &code[1..code.len() - 1];
    }
    code
}

/// The function and the arguments, if all of `code` is a call.
pub fn call(code: &str) -> Option<(&str, Vec<&str>)> {
    let (open, _) = depths(code).filter(|&(_, depth)| depth == 0).last()?;
    let inner = code[open..].strip_prefix('(')?.strip_suffix(')')?;
    Some((&code[..open], if inner.is_empty() { Vec::new() } else { split(inner, ",") }))
}

pub fn integer(code: &str) -> Option<i64> {
    let digits = unwrap(code).trim_end_matches(['u', 'U', 'l', 'L']);
    digits.strip_prefix("0x").map_or(digits.parse().ok(), |hex| i64::from_str_radix(hex, 16).ok())
}

/// Pairs of a pattern for all of an expression and what it means, in which `$1` is what the pattern caught.
pub struct Table {
    rows: &'static [(&'static str, &'static str)],
    patterns: std::sync::OnceLock<Vec<Regex>>,
}

impl Table {
    pub const fn new(rows: &'static [(&'static str, &'static str)]) -> Self {
        Self { rows, patterns: std::sync::OnceLock::new() }
    }

    pub fn translate(&self, code: &str) -> Option<String> {
        let compile = |row: &(&str, &str)| Regex::new(&format!("^(?:{})$", row.0)).expect("the pattern is valid");
        let patterns = self.patterns.get_or_init(|| self.rows.iter().map(compile).collect());
        let (found, row) = patterns.iter().zip(self.rows).find_map(|(it, row)| Some((it.captures(code)?, row)))?;
        let mut meaning = String::new();
        found.expand(row.1, &mut meaning);
        Some(meaning)
    }
}

/// Whether `path`, such as `mlir::gpu::Dim`, is what `written` names from some namespace around it.
pub fn names(written: &str, path: &str) -> bool {
    let (written, path) = (written.trim_start_matches("::"), path.trim_start_matches("::"));
    path.strip_suffix(written).is_some_and(|rest| rest.is_empty() || rest.ends_with("::"))
}
