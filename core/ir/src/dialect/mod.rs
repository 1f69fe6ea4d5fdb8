//! Dialects: their descriptions, and what a context makes of them.

pub mod description;
