//! The `func` dialect: functions, calls and returns.

mod canonicalize;
#[cfg(feature = "llvm")]
pub(crate) mod to_llvm;
mod verify;

use ferrule_ir::Result;
use ferrule_ir::dialect::{DialectDefinition, Hooks};

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    canonicalize::add_hooks(&mut hooks);
    verify::add_hooks(&mut hooks);
    Ok(DialectDefinition::from_toml(include_str!("func.toml"), "func.toml")?.with_hooks(hooks))
}
