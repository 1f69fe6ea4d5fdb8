//! MLIR's text form.

mod display;
mod print;

pub use print::*;
