//! The `index` dialect: arithmetic on `index`, whose width the target decides.

mod fold;
#[cfg(feature = "llvm")]
pub(crate) mod to_llvm;

use ferrule_ir::dialect::{DialectDefinition, Hooks};
use ferrule_ir::{IndexType, IntegerAttr, Op, Result, ValueId};

use crate::shared::require;

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    fold::add_hooks(&mut hooks);
    hooks.names("name_constant", name_constant).verify("verify_cast", verify_cast);
    Ok(DialectDefinition::from_toml(include_str!("index.toml"), "index.toml")?.with_hooks(hooks))
}

/// `%idx4`, `%true` or `%false`.
fn name_constant(op: Op<'_, '_>, name: &mut dyn FnMut(ValueId, &str)) -> Result<()> {
    let (result, value) = (op.result(0)?, op.inherent_as::<IntegerAttr>("value")?);
    match result.ty().isa::<IndexType>() {
        true => name(result.id(), &format!("idx{}", value.to_bigint())),
        false => name(result.id(), if value.value().is_zero() { "false" } else { "true" }),
    }
    Ok(())
}

fn verify_cast(op: Op<'_, '_>) -> Result<()> {
    let (from, to) = (op.operand(0)?.ty(), op.result(0)?.ty());
    let differ = from.isa::<IndexType>() != to.isa::<IndexType>();
    require!(op, differ, "operand type '{from}' and result type '{to}' are cast incompatible");
    Ok(())
}
