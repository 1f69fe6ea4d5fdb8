//! MLIR's text form.

mod display;
