//! Errors and diagnostics on their way to Swift, and a callback's error on its way back.
#![allow(unsafe_code)]

use std::fmt;
use std::sync::Arc;

use ferrule_c::FrlError;
use ferrule_ir::{Diagnostic, Error, ErrorKind, Place, Severity};

pub type Outcome<T> = Result<T, Failure>;

/// Holds a Swift error while it crosses the core.
#[uniffi::export(with_foreign)]
pub trait Thrown: Send + Sync {
    fn text(&self) -> String;
}

#[derive(uniffi::Error)]
pub enum Failure {
    /// An error of the core's. `status` is the C ABI's number for its kind.
    Reported { status: i32, text: String, reports: Vec<Report> },
    /// A callback's own error.
    Callback { error: Arc<dyn Thrown> },
}

#[derive(uniffi::Record)]
pub struct Report {
    pub level: Level,
    pub message: String,
    pub position: Option<FilePosition>,
    pub notes: Vec<Report>,
}

#[derive(uniffi::Record)]
pub struct FilePosition {
    pub file: String,
    pub line: u32,
    pub column: u32,
}

#[derive(uniffi::Enum)]
pub enum Level {
    Error,
    Warning,
    Note,
    Remark,
}

impl From<&Diagnostic> for Report {
    fn from(diagnostic: &Diagnostic) -> Self {
        let level = match diagnostic.severity() {
            Severity::Error => Level::Error,
            Severity::Warning => Level::Warning,
            Severity::Note => Level::Note,
            Severity::Remark => Level::Remark,
        };
        let position =
            diagnostic.place().cloned().map(|Place { file, line, column }| FilePosition { file, line, column });
        let notes = diagnostic.notes().iter().map(Self::from).collect();
        Self { level, message: diagnostic.message().to_owned(), position, notes }
    }
}

impl From<Report> for Diagnostic {
    fn from(report: Report) -> Self {
        let severity = match report.level {
            Level::Error => Severity::Error,
            Level::Warning => Severity::Warning,
            Level::Note => Severity::Note,
            Level::Remark => Severity::Remark,
        };
        let mut diagnostic = Self::new(severity, report.message);
        if let Some(FilePosition { file, line, column }) = report.position {
            diagnostic = diagnostic.at_place(Place { file, line, column });
        }
        report.notes.into_iter().for_each(|note| diagnostic.add_note(note.into()));
        diagnostic
    }
}

impl From<Error> for Failure {
    fn from(mut error: Error) -> Self {
        match error.take_payload().and_then(|payload| payload.downcast::<Self>().ok()) {
            Some(failure) => *failure,
            None => Self::Reported {
                status: FrlError::status_of(error.kind()),
                text: error.to_string(),
                reports: error.diagnostics().iter().map(Report::from).collect(),
            },
        }
    }
}

impl Failure {
    /// A callback's failure as the core carries it.
    pub fn into_error(self) -> Error {
        // A hook's verdict on the IR or the text is the core's to place and to act on.
        let Self::Reported { status, reports, .. } = self else { return Error::from_callback(self) };
        let kind = if status == FrlError::status_of(ErrorKind::Parse) { ErrorKind::Parse } else { ErrorKind::Verify };
        let errors = reports.into_iter().map(|report| Error::from_diagnostic(kind, report.into()));
        errors.reduce(Error::and).unwrap_or_else(|| Error::new(kind, "a hook failed"))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Reported { text, .. } => f.write_str(text),
            Self::Callback { error } => f.write_str(&error.text()),
        }
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Failure {}

/// Throws what the `FrlError` at `address` holds, and clears it. A callback's own error may be in it.
#[uniffi::export]
fn rethrow_c_error(address: u64) -> Outcome<()> {
    // SAFETY: the package alone calls this, with an `FrlError` that it lends for the call.
    let error = unsafe { &mut *std::ptr::with_exposed_provenance_mut::<FrlError>(address as usize) };
    Ok(error.take()?)
}
