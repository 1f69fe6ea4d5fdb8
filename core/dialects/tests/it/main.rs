//! Tests of the shipped dialects.

mod lowering;
mod hlo;
mod passes;
mod sharding;
mod standard;
mod typed;
