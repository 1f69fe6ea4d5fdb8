//! Exact numbers: integers of any width, and floats of any format.
//!
//! Nothing here depends on a context. Every conversion rounds once, from the exact value.

mod codec;
mod float;
mod float_ops;
mod float_text;
mod format;
mod int;
mod int_ops;
mod magnitude;

pub use float::{ApFloat, Rounded, Rounding};
pub use format::{FloatFormat, FloatLayout, NonFinite};
pub use int::ApInt;
