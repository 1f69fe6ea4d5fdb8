//! Generates typed classes for a dialect's ops, types, attributes and enums, from its
//! [signature](ferrule_ir::dialect::signature). `ferrule-dialect generate` is the command for it.
#![warn(missing_docs)]

mod names;
pub mod python;
pub mod reference;
pub mod rust;

use std::path::Path;

use ferrule_ir::dialect::signature::DialectSignature;
use ferrule_ir::{Error, ErrorKind, Result};

pub use names::check_classes;

/// A dialect that its generated code loads, as it does not ship with Ferrule.
#[derive(Clone, Copy)]
pub struct UserDialect<'a> {
    /// Its signature.
    pub signature: &'a DialectSignature,
    /// Its description, as TOML.
    pub description: &'a str,
    /// The name of the description's file, which errors show.
    pub file: &'a str,
    /// Those of the dialects that it depends on, directly or not, that ship with Ferrule.
    pub shipped: &'a [&'a str],
}

/// Writes a file unless it has that text already, so that what is built from it stays fresh.
pub fn write_if_changed(path: &Path, text: &str) -> Result<()> {
    if path.is_file() && std::fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        return Ok(());
    }
    let written = path.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| std::fs::write(path, text));
    written.map_err(|error| Error::new(ErrorKind::Io, format!("cannot write '{}': {error}", path.display())))
}
