//! The one error type of the core.

use std::fmt;

/// The result of anything in Ferrule that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument has a value that the call cannot accept.
    InvalidArgument,
    /// A number does not fit its type.
    Overflow,
    /// A stated limit was passed.
    Limit,
    /// Text or bytecode could not be read.
    Parse,
    /// A dialect's description is wrong, or cannot be loaded.
    Dialect,
}

/// A failure, with its cause.
#[derive(Debug)]
pub struct Error(ErrorKind, String);

impl Error {
    /// An error with no place.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(kind, message.into())
    }

    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0
    }

    /// The cause, without its place.
    pub fn message(&self) -> &str {
        &self.1
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.1)
    }
}

impl std::error::Error for Error {}
