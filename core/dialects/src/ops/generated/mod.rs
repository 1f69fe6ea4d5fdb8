// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.

pub mod arith;
pub mod builtin;
pub mod cf;
pub mod func;
pub mod llvm;
pub mod math;
pub mod memref;
pub mod scf;
pub mod tensor;
pub mod ub;
