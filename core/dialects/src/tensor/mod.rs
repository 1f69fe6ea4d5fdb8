//! The `tensor` dialect: making, slicing and reshaping tensors.

mod verify;

use ferrule_ir::Result;
use ferrule_ir::dialect::{DialectDefinition, Hooks};

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    crate::shared::lists::add_directive(&mut hooks);
    verify::add_hooks(&mut hooks);
    Ok(DialectDefinition::from_toml(include_str!("tensor.toml"), "tensor.toml")?.with_hooks(hooks))
}
