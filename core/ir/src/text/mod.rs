//! MLIR's text form.

pub(crate) mod directives;
mod display;
mod format;
pub mod function;
mod lexer;
mod list;
mod op_parser;
mod parser;
mod print;
mod read;
mod source;
mod token;

pub use list::{List, ListItems};
pub use op_parser::{OpParser, PendingOp};
pub use parser::{Checkpoint, Parser};
pub use print::*;
pub(crate) use read::Fragments;
pub use read::{AffineValues, Argument, Operand, Operands, ParseOptions, Types};
pub use source::Source;
pub use token::{Delimiter, Position, Punct, TokenKind};

/// MLIR numbers distinct attributes afresh in each piece of text in bytecode. Ferrule numbers them
/// from here on, through the whole file, so that they keep their identity.
const SHARED_DISTINCT: u64 = 1 << 32;
