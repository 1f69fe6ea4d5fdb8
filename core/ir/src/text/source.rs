//! A named text, and the lines and columns in it.

use crate::{Diagnostic, Error, ErrorKind, Place, Result, Severity};

/// How many bytes of a long line are shown on each side of the caret.
const WINDOW: usize = 80;

/// Text to read, with the name that its locations and errors show.
#[derive(Clone, Copy, Debug)]
pub struct Source<'s> {
    name: &'s str,
    text: &'s str,
    first_line: u32,
}

impl<'s> Source<'s> {
    /// `text`, called `name`. A byte-order mark is left out.
    pub fn new(name: &'s str, text: &'s str) -> Self {
        Self { name, text: text.strip_prefix('\u{FEFF}').unwrap_or(text), first_line: 1 }
    }

    /// As [`Source::new`], for bytes that must be UTF-8 with no NUL, which UTF-16 is full of.
    pub fn from_bytes(name: &'s str, bytes: &'s [u8]) -> Result<Self> {
        let before_nul = &bytes[..memchr::memchr(0, bytes).unwrap_or(bytes.len())];
        match std::str::from_utf8(before_nul) {
            Ok(text) if text.len() == bytes.len() => Ok(Self::new(name, text)),
            _ => {
                let valid = Self::new(name, before_nul.utf8_chunks().next().map_or("", |chunk| chunk.valid()));
                let (line, column) = Lines::new(valid).find(valid.text.len());
                let cause = "this is not UTF-8 text: it is binary or in another encoding; save it as UTF-8";
                let place = Place { file: name.to_owned(), line, column };
                Err(Error::from_diagnostic(ErrorKind::Parse, Diagnostic::new(Severity::Error, cause).at_place(place)))
            }
        }
    }

    /// The same text as a part of its file that starts on `line`.
    pub fn starting_at_line(self, line: u32) -> Self {
        Self { first_line: line, ..self }
    }

    /// The file's name.
    pub fn name(self) -> &'s str {
        self.name
    }

    /// The text.
    pub fn text(self) -> &'s str {
        self.text
    }

    /// The number of its first line.
    pub fn first_line(self) -> u32 {
        self.first_line
    }

    /// Adds the source line and a caret to each diagnostic of `error` that points into this text.
    #[cold]
    pub fn annotate(self, mut error: Error) -> Error {
        self.annotate_diagnostics(error.diagnostics_mut());
        error
    }

    /// As [`Source::annotate`], for any diagnostics.
    pub fn annotate_diagnostics(self, diagnostics: &mut [Diagnostic]) {
        if diagnostics.is_empty() {
            return;
        }
        let breaks = memchr::memchr_iter(b'\n', self.text.as_bytes()).map(|at| at + 1);
        let starts: Vec<usize> = std::iter::once(0).chain(breaks).collect();
        let annotate = |diagnostic: &mut Diagnostic| {
            if let Some(excerpt) = diagnostic.place().and_then(|place| self.excerpt(&starts, place)) {
                diagnostic.set_excerpt(excerpt);
            }
        };
        for diagnostic in diagnostics {
            annotate(diagnostic);
            diagnostic.notes_mut().iter_mut().for_each(annotate);
        }
    }

    fn excerpt(self, line_starts: &[usize], place: &Place) -> Option<String> {
        let index =
            place.line.checked_sub(self.first_line).filter(|_| place.file == self.name && !self.text.is_empty())?
                as usize;
        let end = line_starts.get(index + 1).copied().unwrap_or(self.text.len());
        let line = self.text[*line_starts.get(index)?..end].trim_end_matches(['\n', '\r']);
        let boundary = |at: usize| (0..=at.min(line.len())).rev().find(|&at| line.is_char_boundary(at));
        let caret = boundary(place.column.saturating_sub(1) as usize)?;
        let (from, to) = match line.len() > 2 * WINDOW {
            true => (boundary(caret.saturating_sub(WINDOW))?, boundary(caret + WINDOW)?),
            false => (0, line.len()),
        };
        let (opening, closing) = (if from > 0 { "..." } else { "" }, if to < line.len() { "..." } else { "" });
        let shown: String = line[from..to].chars().map(|c| if c.is_control() && c != '\t' { '?' } else { c }).collect();
        let before = opening.chars().chain(line[from..caret].chars());
        let indent: String = before.map(|c| if c == '\t' { c } else { ' ' }).collect();
        Some(format!("{opening}{shown}{closing}\n{indent}^"))
    }
}

/// Finds lines and columns. Each search starts where the last one ended.
#[derive(Clone, Copy)]
pub(super) struct Lines<'s> {
    bytes: &'s [u8],
    line: u64,
    line_start: usize,
    /// Where the current line's break is, or the end of the text.
    line_end: usize,
}

impl<'s> Lines<'s> {
    pub fn new(source: Source<'s>) -> Self {
        let mut lines =
            Self { bytes: source.text.as_bytes(), line: source.first_line.into(), line_start: 0, line_end: 0 };
        lines.enter_line(0);
        lines
    }

    #[inline]
    fn enter_line(&mut self, start: usize) {
        self.line_start = start;
        self.line_end = memchr::memchr(b'\n', &self.bytes[start..]).map_or(self.bytes.len(), |at| start + at);
    }

    /// The line and the column, in bytes, of `offset`.
    #[inline]
    pub fn find(&mut self, offset: usize) -> (u32, u32) {
        let offset = offset.min(self.bytes.len());
        while offset > self.line_end {
            self.line += 1;
            self.enter_line(self.line_end + 1);
        }
        while offset < self.line_start {
            self.line -= 1;
            self.line_end = self.line_start - 1;
            self.line_start = memchr::memrchr(b'\n', &self.bytes[..self.line_end]).map_or(0, |at| at + 1);
        }
        let narrow = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
        (narrow(self.line), narrow((offset - self.line_start) as u64 + 1))
    }
}
