//! The `stablehlo` dialect: portable tensor programs.

mod quantized;
pub(crate) mod rules;
pub(crate) mod site;
pub(crate) mod syntax;
pub(crate) mod tensor;

use ferrule_ir::Result;
use ferrule_ir::dialect::{DialectDefinition, Hooks};

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    quantized::add_hooks(&mut hooks);
    rules::add_hooks(&mut hooks);
    syntax::add_hooks(&mut hooks);
    Ok(DialectDefinition::from_toml(include_str!("stablehlo.toml"), "stablehlo.toml")?.with_hooks(hooks))
}
