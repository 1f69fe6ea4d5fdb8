//! Tests of the shipped dialects.

mod passes;
mod standard;
mod typed;
