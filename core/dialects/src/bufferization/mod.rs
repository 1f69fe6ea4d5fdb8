//! The `bufferization` dialect, and the passes that give tensors buffers and free those.
//!
//! An op on tensors joins in by implementing [`Bufferizable`].

mod buffers;
mod deallocation;
mod flags;
mod functions;
mod interface;
mod lower;
mod models;
mod one_shot;
mod ops;
mod tensor_ops;
mod timeline;

use ferrule_ir::dialect::{DialectDefinition, Hooks};
use ferrule_ir::pass::{Pass, PassDefinition};
use ferrule_ir::{Ir, OpId, Result};

pub(crate) use buffers::Extent;
use deallocation::{Convention, deallocate};
pub use interface::{Bufferizable, TensorSource, TensorUse};
pub(crate) use models::Model;

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    models::add_hooks(&mut hooks);
    ops::add_hooks(&mut hooks);
    tensor_ops::add_hooks(&mut hooks);
    Ok(DialectDefinition::from_toml(include_str!("bufferization.toml"), "bufferization.toml")?.with_hooks(hooks))
}

pub(crate) fn passes() -> [PassDefinition; 6] {
    let deallocation =
        PassDefinition::new("buffer-deallocation-pipeline", "Free each allocation after its last use", |_| {
            Ok(Pass::new("buffer-deallocation-pipeline", |ir, root| deallocate(ir, root, Convention::Owned)))
        });
    [
        one_shot::pass(),
        deallocation.option(
            "private-function-dynamic-ownership",
            "false",
            "Has no effect: private functions never copy their results",
        ),
        lower::out_parameters_pass(),
        PassDefinition::simple(
            "empty-tensor-to-alloc-tensor",
            "Give each empty tensor a buffer of its own",
            lower::allocate_empty_tensors,
        ),
        PassDefinition::simple(
            "buffer-deallocation-simplification",
            "Canonicalize, which simplifies `dealloc` too",
            ferrule_ir::transforms::canonicalize,
        ),
        PassDefinition::simple(
            "convert-bufferization-to-memref",
            "Lower `clone` and `dealloc`",
            lower::convert_to_memref,
        ),
    ]
}

/// Bufferizes for a host, whose arrays are never written.
pub(crate) fn bufferize_for_host(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    one_shot::bufferize(ir, root, one_shot::Options::FOR_HOSTS)
}

/// Frees what the program leaks, and makes each buffer that a public function returns the caller's to free.
pub(crate) fn deallocate_for_host(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    deallocate(ir, root, Convention::Borrowed)?;
    lower::convert_to_memref(ir, root)
}
