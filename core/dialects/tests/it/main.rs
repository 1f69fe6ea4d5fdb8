//! Tests of the shipped dialects.

mod lowering;
mod passes;
mod sharding;
mod standard;
mod typed;
