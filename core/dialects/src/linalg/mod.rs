//! The `linalg` dialect: loop nests over whole tensors and buffers.
//!
//! An op of any dialect is lowered like these if its description has a `structured` key, or if it
//! implements [`Structured`].

mod body;
mod formula;
mod fuse;
mod interface;
mod nest;
mod packing;
mod relayout;
mod short_syntax;
mod simplify;
mod syntax;
mod to_generic;
mod to_loops;
mod verify;

use std::sync::Arc;

use ferrule_ir::dialect::{DialectDefinition, Hooks};
use ferrule_ir::pass::PassDefinition;
use ferrule_ir::{Ir, Op, OpId, Result};

pub use interface::Structured;

use crate::bufferization::{self, Bufferizable};
use to_loops::Loops;

pub(crate) fn define() -> Result<DialectDefinition> {
    let definition = DialectDefinition::from_toml(include_str!("linalg.toml"), "linalg.toml")?;
    let mut hooks = Hooks::new();
    packing::add_hooks(&mut hooks);
    relayout::add_hooks(&mut hooks);
    short_syntax::add_hooks(&mut hooks);
    simplify::add_hooks(&mut hooks);
    syntax::add_hooks(&mut hooks);
    verify::add_hooks(&mut hooks);
    let own: Arc<dyn Structured> = Arc::new(interface::Own);
    for (name, _) in definition.description().ops.iter().filter(|it| !it.1.regions.is_empty()) {
        hooks.op_interface(name, nest::CachedRecipe::new()).attach(&format!("linalg.{name}"), own.clone());
        hooks.op_interface(name, ferrule_ir::dialect::Completion(syntax::complete_op));
    }
    Ok(definition.with_hooks(hooks))
}

pub(crate) fn passes() -> [PassDefinition; 6] {
    [
        PassDefinition::simple(
            "convert-elementwise-to-linalg",
            "Turn arithmetic on tensors into `linalg.generic`",
            to_generic::convert_elementwise,
        ),
        PassDefinition::simple(
            "convert-linalg-to-affine-loops",
            "Turn structured ops on buffers into `affine.for`",
            |ir, root| to_loops::convert(ir, root, Loops::Affine),
        ),
        PassDefinition::simple(
            "convert-linalg-to-loops",
            "Turn structured ops on buffers into `scf.for`",
            |ir, root| to_loops::convert(ir, root, Loops::Scf),
        ),
        PassDefinition::simple(
            "convert-tensor-to-linalg",
            "Turn `tensor.pad` into a fill and an insertion",
            to_generic::convert_pads,
        ),
        PassDefinition::simple(
            "linalg-fuse-elementwise-ops",
            "Compute elements where they are used, in place of a tensor between",
            fuse::fuse_elementwise,
        ),
        PassDefinition::simple(
            "linalg-generalize-named-ops",
            "Turn structured ops into `linalg.generic`",
            to_generic::generalize,
        ),
    ]
}

/// How `op` is bufferized, if it is structured.
pub(crate) fn structured_model(op: Op<'_, '_>) -> Option<&'static dyn Bufferizable> {
    nest::is_structured(op).then_some(&interface::Own)
}

/// Takes tensors and structured ops to loops on buffers, and frees those.
pub(crate) fn lower_tensors(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    to_generic::convert_elementwise(ir, root)?;
    to_generic::fold_pads(ir, root)?;
    bufferization::bufferize_for_host(ir, root)?;
    bufferization::deallocate_for_host(ir, root)?;
    to_loops::convert(ir, root, Loops::Scf)
}
