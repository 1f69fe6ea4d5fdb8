//! The `tensor` dialect: making, slicing and reshaping tensors.

mod canonicalize;
mod fold;
mod speculate;
mod verify;

use ferrule_ir::Result;
use ferrule_ir::dialect::{DialectDefinition, Hooks};

use crate::ops::tensor as ops;
use crate::shared::shaped_folds::{self, SizesIn};

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    canonicalize::add_hooks(&mut hooks);
    fold::add_hooks(&mut hooks);
    shaped_folds::add_hooks(&mut hooks);
    for (op, sizes) in [
        (ops::EmptyOp::NAME, SizesIn("dynamicSizes", None)),
        (ops::SplatOp::NAME, SizesIn("dynamicSizes", None)),
        (ops::GenerateOp::NAME, SizesIn("dynamicExtents", None)),
        (ops::ExtractSliceOp::NAME, SizesIn("sizes", Some("static_sizes"))),
        (ops::ExpandShapeOp::NAME, SizesIn("output_shape", Some("static_output_shape"))),
    ] {
        sizes.attach(&mut hooks, op);
    }
    speculate::add_hooks(&mut hooks);
    verify::add_hooks(&mut hooks);
    Ok(DialectDefinition::from_toml(include_str!("tensor.toml"), "tensor.toml")?.with_hooks(hooks))
}
