//! Dialects: their descriptions, and what a context makes of them.

pub mod description;
mod seam;

pub use description::Trait;
pub(crate) use seam::Dialects;
pub use seam::{Dialect, KindDefinition, OpDefinition, type_of};
