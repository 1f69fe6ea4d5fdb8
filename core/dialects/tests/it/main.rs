//! Tests of the shipped dialects.

mod standard;
