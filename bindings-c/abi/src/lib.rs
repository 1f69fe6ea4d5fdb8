//! Ferrule's C ABI. `ferrule.h` is generated from this crate, and states its conventions.
//!
//! Only C calls these functions, and it answers for its pointers as the header says: no other crate can name them. All that
//! follows such a pointer is in `raw`; the other modules convert arguments and call the core.
//!
//! The first line of each module's documentation is the title of its section of the header.

// The lint covers `no_mangle`. Every `unsafe` block is in `raw`.
#![allow(unsafe_code)]

mod affine;
mod analysis;
mod artifacts;
mod attributes;
mod blocks;
mod building;
mod capsule;
mod context;
mod conversion;
mod definitions;
mod dialects;
mod elements;
mod engine;
mod errors;
mod hooks;
mod interfaces;
mod kinds;
mod llvm;
mod locations;
mod ops;
mod parsers;
mod passes;
mod patterns;
mod printers;
mod raw;
mod shortcuts;
mod side_table;
mod signatures;
mod symbols;
mod text;
mod types;
mod values;
mod walks;

pub use building::FrlPosition;
pub use capsule::function_table;
pub use raw::{FrlAttribute, FrlBlock, FrlContext, FrlError, FrlLocation, FrlOp, FrlRegion, FrlType, FrlValue};
