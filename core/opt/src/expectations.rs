//! Checks diagnostics against comments such as `// expected-error @+1 {{cause}}`.

use std::collections::BTreeMap;

use ferrule_ir::text::Source;
use ferrule_ir::{Diagnostic, Place, Severity};
use regex_lite::Regex;

use crate::options::Checked;

const COMMENT: &str =
    r"expected-(error|note|remark|warning)(-re)? *(?:@ *([+-][0-9]+|above|below|unknown))? *\{\{(.*)\}\}\s*$";

struct Expectation<'s> {
    severity: Severity,
    text: &'s str,
    /// For `expected-*-re`.
    pattern: Option<Regex>,
    written_at: Place,
    is_met: bool,
}

impl Expectation<'_> {
    fn matches(&self, message: &str) -> bool {
        self.pattern.as_ref().map_or_else(|| message.contains(self.text), |pattern| pattern.is_match(message))
    }
}

/// What a file expects, by line. Diagnostics that have no place in the file are on no line.
type ByLine<'s> = BTreeMap<Option<i64>, Vec<Expectation<'s>>>;

fn complaint(place: Option<&Place>, message: String) -> Diagnostic {
    let complaint = Diagnostic::new(Severity::Error, message);
    match place {
        Some(place) => complaint.at_place(place.clone()),
        None => complaint,
    }
}

/// Returns a complaint for each difference between `found` and what `source` expects.
pub fn check(source: Source<'_>, found: &[Diagnostic], checked: Checked) -> Vec<Diagnostic> {
    let mut complaints = Vec::new();
    let mut expected = collect(source, &mut complaints);
    for diagnostic in found.iter().flat_map(|first| std::iter::once(first).chain(first.notes())) {
        let (severity, message) = (diagnostic.severity(), diagnostic.message());
        let line = diagnostic.place().filter(|place| place.file == source.name()).map(|place| place.line.into());
        let candidates = expected.get_mut(&line).into_iter().flatten();
        let fitting = candidates.filter(|it| it.severity == severity && it.matches(message));
        match fitting.min_by_key(|it| it.is_met) {
            Some(expectation) => expectation.is_met = true,
            None if checked == Checked::OnlyExpected => {}
            None => complaints.push(complaint(diagnostic.place(), format!("unexpected {severity}: {message}"))),
        }
    }
    for Expectation { severity, text, written_at, .. } in expected.values().flatten().filter(|it| !it.is_met) {
        complaints.push(complaint(Some(written_at), format!("expected {severity} \"{text}\" was not produced")));
    }
    complaints
}

fn collect<'s>(source: Source<'s>, complaints: &mut Vec<Diagnostic>) -> ByLine<'s> {
    let comment = Regex::new(COMMENT).expect("the pattern is valid");
    let mut expected = ByLine::new();
    // `@above` and `@below` mean the nearest lines that expect nothing themselves.
    let (mut plain_line, mut waiting) = (0, Vec::new());
    for (text, number) in source.text().lines().zip(source.first_line()..=u32::MAX) {
        let line = i64::from(number);
        let Some(parts) = text.contains("expected-").then(|| comment.captures(text)).flatten() else {
            plain_line = line;
            if !waiting.is_empty() {
                expected.entry(Some(line)).or_default().append(&mut waiting);
            }
            continue;
        };
        let part = |index| parts.get(index).map_or("", |it| it.as_str());
        let column = parts.get(0).map_or(0, |it| it.start()) as u32 + 1;
        let written_at = Place { file: source.name().to_owned(), line: number, column };
        let pattern = match (!part(2).is_empty()).then(|| pattern(part(4))).transpose() {
            Ok(pattern) => pattern,
            Err(cause) => {
                complaints.push(complaint(Some(&written_at), cause));
                continue;
            }
        };
        let severity = match part(1) {
            "error" => Severity::Error,
            "warning" => Severity::Warning,
            "remark" => Severity::Remark,
            _ => Severity::Note,
        };
        let list = match part(3) {
            "below" => &mut waiting,
            "above" => expected.entry(Some(plain_line)).or_default(),
            "unknown" => expected.entry(None).or_default(),
            offset => expected.entry(Some(line.saturating_add(offset.parse().unwrap_or(0)))).or_default(),
        };
        list.push(Expectation { severity, text: part(4), pattern, written_at, is_met: false });
    }
    expected.entry(Some(i64::MAX)).or_default().append(&mut waiting);
    expected
}

/// Compiles text in which each `{{...}}` is a regular expression.
fn pattern(mut text: &str) -> Result<Regex, String> {
    let mut pattern = String::new();
    while let Some((plain, rest)) = text.split_once("{{") {
        let (expression, rest) = rest.split_once("}}").ok_or("found start of regex with no end '}}'")?;
        pattern += &format!("{}({expression})", regex_lite::escape(plain));
        text = rest;
    }
    Regex::new(&(pattern + &regex_lite::escape(text))).map_err(|error| format!("invalid regex: {error}"))
}
