//! MLIR's binary form, versions 0 to 6.
//!
//! [`Ir::read`](crate::Ir::read) recognises it by its magic number, and
//! [`Op::write_bytecode`](crate::Op::write_bytecode) writes it.

mod extension;
mod format;
mod layout;
mod read;
mod write;

pub use extension::{Downgrade, Encoding, StoredOp, Target, Upgrade};
pub use read::Decoder;
pub(crate) use read::read;
pub use write::{Encoder, Entry};

/// The newest version, which is written unless another is asked for.
pub const VERSION: u32 = 6;

/// The text by which the header of bytecode names the program that wrote it.
pub fn producer(bytes: &[u8]) -> Option<&[u8]> {
    is_bytecode(bytes).then(|| read::producer(bytes))?
}

/// Whether `bytes` start as bytecode does.
pub fn is_bytecode(bytes: &[u8]) -> bool {
    bytes.starts_with(format::MAGIC)
}
