//! Tests of the shipped dialects.

mod passes;
mod sharding;
mod standard;
mod typed;
