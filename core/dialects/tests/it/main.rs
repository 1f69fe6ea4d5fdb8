//! Tests of the shipped dialects.

mod hlo;
mod lowering;
mod passes;
mod sharding;
mod standard;
mod typed;
