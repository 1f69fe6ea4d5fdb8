//! The `math` dialect: mathematical functions.

mod fold;
#[cfg(feature = "func")]
pub(crate) mod to_libm;
#[cfg(feature = "llvm")]
pub(crate) mod to_llvm;

use ferrule_ir::Result;
use ferrule_ir::dialect::{DialectDefinition, Hooks};

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    fold::add_hooks(&mut hooks);
    Ok(DialectDefinition::from_toml(include_str!("math.toml"), "math.toml")?.with_hooks(hooks))
}
