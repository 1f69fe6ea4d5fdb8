//! The one error type of the core.

use std::fmt;

use crate::{Diagnostic, Location, Severity};

/// The result of anything in Ferrule that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

type Payload = Box<dyn std::error::Error + Send + Sync>;

/// What went wrong. Bindings pick their exception type or status from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument has a value that the call cannot accept.
    InvalidArgument,
    /// An index is out of range.
    Index,
    /// A type, attribute or op is not of the kind that was asked for.
    WrongKind,
    /// A handle names something that was erased.
    Stale,
    /// A handle belongs to another context.
    Foreign,
    /// The edit would leave the IR broken, or is not allowed now.
    InvalidEdit,
    /// A number does not fit its type.
    Overflow,
    /// A stated limit was passed.
    Limit,
    /// Text or bytecode could not be read.
    Parse,
    /// The IR breaks a rule.
    Verify,
    /// A dialect's description is wrong, or cannot be loaded.
    Dialect,
    /// A pass, rewrite, conversion or translation failed.
    Transform,
    /// Reading or writing failed.
    Io,
    /// A callback failed. Its own error is the payload.
    Callback,
    /// Ferrule has a bug.
    Internal,
    /// Code could not be compiled, or failed as it ran.
    Execution,
    /// There is no memory for a large buffer, such as dense data or printed text.
    OutOfMemory,
}

/// A failure: its kind, and one or more diagnostics that name the place and the cause.
///
/// It borrows nothing, so it can outlive its context.
pub struct Error(Box<Details>);

struct Details {
    kind: ErrorKind,
    /// Never empty.
    diagnostics: Vec<Diagnostic>,
    payload: Option<Payload>,
}

impl Error {
    /// An error with no place.
    #[cold]
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self::from_diagnostic(kind, Diagnostic::new(Severity::Error, message))
    }

    /// An error at a location.
    #[cold]
    pub fn at(kind: ErrorKind, location: Location<'_>, message: impl Into<String>) -> Self {
        Self::new(kind, message).or_at(location)
    }

    /// An error that reports `diagnostic`.
    #[cold]
    pub fn from_diagnostic(kind: ErrorKind, diagnostic: Diagnostic) -> Self {
        Self(Box::new(Details { kind, diagnostics: vec![diagnostic], payload: None }))
    }

    /// Carries a callback's own error through the core. [`Error::take_payload`] gives it back.
    #[cold]
    pub fn from_callback(payload: impl Into<Payload>) -> Self {
        Self::with_payload(ErrorKind::Callback, payload.into())
    }

    fn with_payload(kind: ErrorKind, payload: Payload) -> Self {
        let mut error = Self::new(kind, payload.to_string());
        error.0.payload = Some(payload);
        error
    }

    /// An error of the kind [`ErrorKind::InvalidArgument`].
    #[cold]
    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidArgument, message)
    }

    /// The error for `index` in a list of `count` things, each called `what`.
    #[cold]
    pub fn out_of_range(what: &str, index: impl fmt::Display, count: impl fmt::Display) -> Self {
        let message = format!("{what} index {index} is out of range: there are {count}");
        Self::new(ErrorKind::Index, message)
    }

    #[cold]
    #[doc(hidden)]
    pub fn foreign(what: &str) -> Self {
        Self::new(ErrorKind::Foreign, format!("the {what} belongs to another context"))
    }

    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The first cause, without its place.
    pub fn message(&self) -> &str {
        self.0.diagnostics[0].message()
    }

    /// Everything that was found, in order. There is at least one.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0.diagnostics
    }

    /// The diagnostics, for adding source lines or notes.
    pub(crate) fn diagnostics_mut(&mut self) -> &mut [Diagnostic] {
        &mut self.0.diagnostics
    }

    /// Takes the callback's or the operating system's own error, if this one carries it.
    pub fn take_payload(&mut self) -> Option<Box<dyn std::error::Error + Send + Sync>> {
        self.0.payload.take()
    }

    /// The same error under another kind. Running out of memory is nobody's mistake, and stays what it is.
    pub fn with_kind(mut self, kind: ErrorKind) -> Self {
        if self.0.kind != ErrorKind::OutOfMemory {
            self.0.kind = kind;
        }
        self
    }

    /// Places the error at `location`, unless it has a place already.
    pub fn or_at(mut self, location: Location<'_>) -> Self {
        let first = &mut self.0.diagnostics[0];
        if !first.has_place() {
            first.set_location(location);
        }
        self
    }

    /// Adds a note to the first diagnostic.
    pub fn with_note(mut self, location: Location<'_>, message: impl Into<String>) -> Self {
        self.0.diagnostics[0].add_note(Diagnostic::new(Severity::Note, message).at(location));
        self
    }

    /// Reports `other` after this error.
    pub fn and(mut self, mut other: Error) -> Self {
        self.0.diagnostics.append(&mut other.0.diagnostics);
        if self.0.payload.is_none() && other.0.payload.is_some() {
            self.0.kind = other.0.kind;
            self.0.payload = other.0.payload.take();
        }
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.diagnostics() {
            [only] if !only.has_place() && only.notes().is_empty() => f.write_str(only.message()),
            all => all
                .iter()
                .enumerate()
                .try_for_each(|(index, diagnostic)| write!(f, "{}{diagnostic}", if index == 0 { "" } else { "\n" })),
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind())
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.payload.as_deref().map(|payload| payload as _)
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        let is_memory = error.kind() == std::io::ErrorKind::OutOfMemory;
        Self::with_payload(if is_memory { ErrorKind::OutOfMemory } else { ErrorKind::Io }, error.into())
    }
}
