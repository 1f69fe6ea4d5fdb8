//! Tests of the shipped dialects.

mod standard;
mod typed;
