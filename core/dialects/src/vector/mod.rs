//! The `vector` dialect: values of a fixed shape that live in registers.

mod access;
mod arithmetic;
mod fold;
mod layout;
mod lower;
mod masks;
mod rearrange;
mod shape;
mod syntax;
#[cfg(feature = "llvm")]
pub(crate) mod to_llvm;

use ferrule_ir::Result;
use ferrule_ir::dialect::{DialectDefinition, Hooks};

pub(crate) use lower::add_passes;
#[cfg(feature = "llvm")]
pub(crate) use lower::lower_to_rows;

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    access::add_hooks(&mut hooks);
    arithmetic::add_hooks(&mut hooks);
    fold::add_hooks(&mut hooks);
    masks::add_hooks(&mut hooks);
    rearrange::add_hooks(&mut hooks);
    syntax::add_hooks(&mut hooks);
    Ok(DialectDefinition::from_toml(include_str!("vector.toml"), "vector.toml")?.with_hooks(hooks))
}
