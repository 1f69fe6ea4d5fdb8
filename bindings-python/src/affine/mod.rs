//! Affine expressions, affine maps and integer sets.

mod expr;
mod map;

use pyo3::prelude::*;

pub use expr::*;
pub use map::{AffineMapObject, IntegerSetObject};

use crate::add_classes;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_classes!(module, AffineExprObject, AffineConstantExpr, AffineDimExpr, AffineSymbolExpr, AffineBinaryExpr);
    add_classes!(module, AffineAddExpr, AffineMulExpr, AffineModExpr, AffineFloorDivExpr, AffineCeilDivExpr);
    add_classes!(module, AffineMapObject, IntegerSetObject);
    Ok(())
}
