//! The `arith` dialect: integer and floating-point arithmetic.

mod speculate;
mod syntax;
mod verify;

use ferrule_ir::Result;
use ferrule_ir::dialect::{DialectDefinition, Hooks};

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    speculate::add_hooks(&mut hooks);
    syntax::add_hooks(&mut hooks);
    verify::add_hooks(&mut hooks);
    Ok(DialectDefinition::from_toml(include_str!("arith.toml"), "arith.toml")?.with_hooks(hooks))
}
