//! Affine expressions, maps and integer sets.

mod arithmetic;
mod expr;
mod layout;
mod map;
mod simplify;
mod substitute;

pub use expr::{AffineExpr, AffineExprData, AffineOperator};
pub(crate) use expr::{AffineExprs, survey};
pub use map::{AffineConstraint, AffineMap, IntegerSet};
