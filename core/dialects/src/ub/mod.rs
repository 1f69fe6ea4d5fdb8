//! The `ub` dialect: undefined behaviour, made explicit.

#[cfg(feature = "llvm")]
pub(crate) mod to_llvm;

use ferrule_ir::Result;
use ferrule_ir::dialect::DialectDefinition;

pub(crate) fn define() -> Result<DialectDefinition> {
    DialectDefinition::from_toml(include_str!("ub.toml"), "ub.toml")
}
