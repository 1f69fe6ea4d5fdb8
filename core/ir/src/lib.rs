//! Ferrule's core: an MLIR-compatible IR that knows no host language.

pub mod dialect;
mod error;
pub mod number;

pub use error::{Error, ErrorKind, Result};
