//! The grammar of MLIR's text, as methods of the two parsers.

mod affine;
mod attributes;
mod cache;
mod dialects;
mod elements;
mod entry;
mod file;
mod fragments;
mod keys;
mod labels;
mod locations;
mod names;
mod numbers;
mod opaque;
mod operation;
mod regions;
mod resources;
mod types;

pub use affine::AffineValues;
pub(super) use cache::SpellingCache;
pub use entry::ParseOptions;
pub(crate) use fragments::Fragments;
pub(super) use labels::BlockNames;
pub(super) use locations::DeferredLocation;
pub(super) use names::ValueNames;
pub use names::{Operand, Operands};
pub use regions::Argument;
pub(crate) use resources::Resources;
pub use types::Types;

/// How many undefined names one error lists.
const MOST_REPORTED: usize = 20;
