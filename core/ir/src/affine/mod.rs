//! Affine expressions, maps and integer sets.

mod expr;
mod map;

pub use expr::{AffineExpr, AffineExprData, AffineOperator};
pub(crate) use expr::{AffineExprs, survey};
pub use map::{AffineConstraint, AffineMap, IntegerSet};
