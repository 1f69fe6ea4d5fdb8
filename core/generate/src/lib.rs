//! Generates typed classes for a dialect's ops, types, attributes and enums, from its
//! [signature](ferrule_ir::dialect::signature). `ferrule-dialect generate` is the command for it.
#![warn(missing_docs)]

pub mod cpp;
mod names;
pub mod python;
pub mod reference;
pub mod rust;
pub mod swift;

use std::path::Path;

use ferrule_ir::dialect::signature::DialectSignature;
use ferrule_ir::{Error, ErrorKind, Result};

use names::check_classes;

/// A dialect to generate code for.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// Its signature.
    pub signature: &'a DialectSignature,
    /// Its description, which the code loads, unless the dialect ships with Ferrule.
    pub source: Option<Source<'a>>,
    /// The names of the dialects that ship with Ferrule, whose classes come with it.
    pub shipped: &'a [&'a str],
}

/// The description of a dialect.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    /// The name of its file, which errors show.
    pub file: &'a str,
    /// Its TOML.
    pub text: &'a str,
}

/// Writes a file unless it has that text already, so that what is built from it stays fresh.
pub fn write_if_changed(path: &Path, text: &str) -> Result<()> {
    if path.is_file() && std::fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        return Ok(());
    }
    let written = path.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| std::fs::write(path, text));
    written.map_err(|error| Error::new(ErrorKind::Io, format!("cannot write '{}': {error}", path.display())))
}
