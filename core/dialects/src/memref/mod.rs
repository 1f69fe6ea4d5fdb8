//! The `memref` dialect: buffers in memory.

mod canonicalize;
mod expand;
mod strided;
mod syntax;
#[cfg(feature = "llvm")]
pub(crate) mod to_llvm;
mod verify;
mod views;

#[cfg(feature = "bufferization")]
pub(crate) use views::{expanded_strides, may_be_identity, merged_stride};

pub(crate) use expand::expand_strided_metadata;
use ferrule_ir::Result;
use ferrule_ir::dialect::{DialectDefinition, Hooks};

use crate::ops::memref as ops;
use crate::shared::shaped_folds::{self, SizesIn};

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    canonicalize::add_hooks(&mut hooks);
    shaped_folds::add_hooks(&mut hooks);
    for (op, sizes) in [
        (ops::AllocOp::NAME, SizesIn("dynamicSizes", None)),
        (ops::AllocaOp::NAME, SizesIn("dynamicSizes", None)),
        (ops::ViewOp::NAME, SizesIn("sizes", None)),
        (ops::SubViewOp::NAME, SizesIn("sizes", Some("static_sizes"))),
        (ops::ExpandShapeOp::NAME, SizesIn("output_shape", Some("static_output_shape"))),
    ] {
        sizes.attach(&mut hooks, op);
    }
    syntax::add_hooks(&mut hooks);
    verify::add_hooks(&mut hooks);
    views::add_hooks(&mut hooks);
    Ok(DialectDefinition::from_toml(include_str!("memref.toml"), "memref.toml")?.with_hooks(hooks))
}
