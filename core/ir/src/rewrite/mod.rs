//! Patterns, and the drivers that apply them.
//!
//! A [`Pattern`] edits through `&mut Ir` like any other code. The drivers learn what it did from
//! a journal of edits, and hold nothing but checked ids while it runs.

mod branches;
mod constants;
mod conversion;
mod fold;
mod greedy;
mod once;
mod pattern;
mod regions;
mod worklist;

pub use branches::{set_successor_operands, successor_operands};
pub use conversion::{
    ConversionConfig, ConversionStep, ConversionTarget, Folding, Legality, TypeConverter, apply_full_conversion,
    apply_partial_conversion, convert_signature, replace_converted, replace_expanded,
};
pub use fold::fold_op;
pub(crate) use greedy::rewrite_greedily;
pub use greedy::{GreedyConfig, Strictness, apply_greedily};
pub use once::apply_once;
pub use pattern::{FrozenPatterns, Pattern, PatternSet};
pub use regions::{RegionSimplification, simplify_regions};

use crate::{Error, ErrorKind, Op};

/// The name of the op that stands for a conversion between types.
pub(crate) const CAST: &str = "builtin.unrealized_conversion_cast";

#[cold]
pub(crate) fn failure(op: Op<'_, '_>, message: impl Into<String>) -> Error {
    Error::at(ErrorKind::Transform, op.location(), message)
}
