//! The `chlo` dialect: special functions and implicit broadcasting.

mod rules;
mod syntax;

use ferrule_ir::Result;
use ferrule_ir::dialect::{DialectDefinition, Hooks};

use crate::stablehlo::rules::has_static_shapes;
use crate::stablehlo::site::add_rules;

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    add_rules(&mut hooks, rules::RULES);
    hooks.speculate("has_static_shapes", has_static_shapes);
    hooks.syntax("scan", syntax::parse_scan, syntax::print_scan).names("scan", syntax::name_scan);
    Ok(DialectDefinition::from_toml(include_str!("chlo.toml"), "chlo.toml")?.with_hooks(hooks))
}
