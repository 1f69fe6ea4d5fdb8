//! The `math` dialect: mathematical functions.

use ferrule_ir::Result;
use ferrule_ir::dialect::DialectDefinition;

pub(crate) fn define() -> Result<DialectDefinition> {
    DialectDefinition::from_toml(include_str!("math.toml"), "math.toml")
}
