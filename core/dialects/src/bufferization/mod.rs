//! The `bufferization` dialect, and the passes that give tensors buffers and free those.

mod ops;

use ferrule_ir::Result;
use ferrule_ir::dialect::{DialectDefinition, Hooks};

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    ops::add_hooks(&mut hooks);
    Ok(DialectDefinition::from_toml(include_str!("bufferization.toml"), "bufferization.toml")?.with_hooks(hooks))
}
