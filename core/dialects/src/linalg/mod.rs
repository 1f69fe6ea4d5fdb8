//! The `linalg` dialect: loop nests over whole tensors and buffers.

mod body;
mod formula;
mod nest;
mod relayout;
mod short_syntax;
mod simplify;
mod syntax;
mod verify;

use ferrule_ir::Result;
use ferrule_ir::dialect::{DialectDefinition, Hooks};

pub(crate) fn define() -> Result<DialectDefinition> {
    let definition = DialectDefinition::from_toml(include_str!("linalg.toml"), "linalg.toml")?;
    let mut hooks = Hooks::new();
    crate::shared::lists::add_directive(&mut hooks);
    relayout::add_hooks(&mut hooks);
    short_syntax::add_hooks(&mut hooks);
    simplify::add_hooks(&mut hooks);
    syntax::add_hooks(&mut hooks);
    verify::add_hooks(&mut hooks);
    for name in definition.description().ops.keys() {
        hooks.op_interface(name, nest::CachedRecipe::new());
    }
    Ok(definition.with_hooks(hooks))
}
