//! The `cf` dialect: branches between blocks.

mod canonicalize;
mod syntax;
#[cfg(feature = "llvm")]
pub(crate) mod to_llvm;
mod verify;

pub(crate) use syntax::{Cases, print_case};
pub(crate) use verify::verify_switch;

use ferrule_ir::Result;
use ferrule_ir::dialect::{DialectDefinition, Hooks};

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    canonicalize::add_hooks(&mut hooks);
    syntax::add_hooks(&mut hooks);
    verify::add_hooks(&mut hooks);
    Ok(DialectDefinition::from_toml(include_str!("cf.toml"), "cf.toml")?.with_hooks(hooks))
}
