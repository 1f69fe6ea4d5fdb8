//! The `arith` dialect: integer and floating-point arithmetic.

mod canonicalize;
mod casts;
mod compare;
mod fold;
mod speculate;
mod syntax;
#[cfg(feature = "llvm")]
pub(crate) mod to_llvm;
mod verify;

pub(crate) use compare::negated;
use ferrule_ir::Result;
use ferrule_ir::dialect::{DialectDefinition, Hooks};

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    canonicalize::add_hooks(&mut hooks);
    casts::add_hooks(&mut hooks);
    compare::add_hooks(&mut hooks);
    fold::add_hooks(&mut hooks);
    speculate::add_hooks(&mut hooks);
    syntax::add_hooks(&mut hooks);
    verify::add_hooks(&mut hooks);
    Ok(DialectDefinition::from_toml(include_str!("arith.toml"), "arith.toml")?.with_hooks(hooks))
}
