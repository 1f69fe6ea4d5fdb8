//! The `scf` dialect: loops and conditionals whose bodies are regions.

mod branches;
mod loops;
pub(crate) mod stack;
mod syntax;
pub(crate) mod to_cf;
mod verify;

pub(crate) use to_cf::{allows_branches, convert_scf_to_cf};

use ferrule_ir::Result;
use ferrule_ir::dialect::{DialectDefinition, Hooks};

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    branches::add_hooks(&mut hooks);
    loops::add_hooks(&mut hooks);
    syntax::add_hooks(&mut hooks);
    verify::add_hooks(&mut hooks);
    Ok(DialectDefinition::from_toml(include_str!("scf.toml"), "scf.toml")?.with_hooks(hooks))
}
