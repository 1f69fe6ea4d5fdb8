//! Writes to standard error. If that fails there is nowhere left to say so.

use std::error::Error as _;
use std::io::{self, Write};

use ferrule_ir::{Diagnostic, Error};

pub fn diagnostics(diagnostics: &[Diagnostic]) {
    let mut stream = io::BufWriter::new(io::stderr().lock());
    let _ = diagnostics.iter().try_for_each(|diagnostic| writeln!(stream, "{diagnostic}"));
}

/// Reports what ended the run, unless it is only that the reader of the output has gone.
pub fn failure(error: &Error) {
    let cause = error.source().and_then(|source| source.downcast_ref::<io::Error>());
    if cause.is_none_or(|cause| cause.kind() != io::ErrorKind::BrokenPipe) {
        diagnostics(error.diagnostics());
    }
}
