//! The `tensor` dialect: making, slicing and reshaping tensors.

mod canonicalize;
mod fold;
mod speculate;
mod verify;

use ferrule_ir::Result;
use ferrule_ir::dialect::{DialectDefinition, Hooks};

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    canonicalize::add_hooks(&mut hooks);
    fold::add_hooks(&mut hooks);
    crate::shared::shaped_folds::add_hooks(&mut hooks);
    crate::shared::lists::add_directive(&mut hooks);
    speculate::add_hooks(&mut hooks);
    verify::add_hooks(&mut hooks);
    Ok(DialectDefinition::from_toml(include_str!("tensor.toml"), "tensor.toml")?.with_hooks(hooks))
}
