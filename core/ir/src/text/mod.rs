//! MLIR's text form.

mod display;
mod lexer;
mod op_parser;
mod parser;
mod print;
mod read;
mod source;
mod token;

pub use op_parser::{OpParser, PendingOp};
pub use parser::{Checkpoint, Parser};
pub use print::*;
pub use read::{Argument, Operand, Operands, ParseOptions, Types, is_bytecode};
pub use source::Source;
pub use token::{Delimiter, Position, Punct, TokenKind};
