//! The `affine` dialect: loops, conditions and accesses whose indices are affine functions.

mod accesses;
mod fold;
mod grids;
mod inputs;
mod lower;
mod syntax;
mod verify;

pub(crate) use lower::lower_affine;

use ferrule_ir::Result;
use ferrule_ir::dialect::{DialectDefinition, Hooks};

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    accesses::add_hooks(&mut hooks);
    fold::add_hooks(&mut hooks);
    grids::add_hooks(&mut hooks);
    syntax::add_hooks(&mut hooks);
    verify::add_hooks(&mut hooks);
    Ok(DialectDefinition::from_toml(include_str!("affine.toml"), "affine.toml")?.with_hooks(hooks))
}
