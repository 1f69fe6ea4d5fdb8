//! The part of the `llvm` dialect that the standard dialects lower to, and LLVM IR text from it.
//!
//! Its other ops, types and attributes pass through as those of an unloaded dialect do.

mod directives;
mod emit;
mod lower;
mod syntax;
mod type_syntax;
mod types;
mod verify;

pub use emit::to_llvm_ir;
pub(crate) use lower::convert_to_llvm;
pub use lower::{conversion_patterns, type_converter};
pub use types::float_type;

use ferrule_ir::dialect::{DialectDefinition, EnumDefinition, Hooks};
use ferrule_ir::{Attribute, Context, Error, ErrorKind, IntegerAttr, Op, Result};

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    directives::add_hooks(&mut hooks);
    syntax::add_hooks(&mut hooks);
    type_syntax::add_hooks(&mut hooks);
    verify::add_hooks(&mut hooks);
    Ok(DialectDefinition::from_toml(include_str!("llvm.toml"), "llvm.toml")?.with_hooks(hooks))
}

/// Stands in `rawConstantIndices` for an index that is an operand.
const DYNAMIC_INDEX: i32 = i32::MIN;

fn enumeration<'c>(context: &'c Context, name: &str) -> Result<&'c EnumDefinition<'c>> {
    let found = context.load_available_dialect("llvm")?.and_then(|dialect| dialect.enumeration(name));
    found.ok_or_else(|| Error::new(ErrorKind::Dialect, "the context does not have the llvm dialect"))
}

/// The number in an integer attribute, or in an attribute that wraps an enum.
fn number(attribute: Attribute<'_>) -> Option<i64> {
    attribute.parameters().first().unwrap_or(&attribute).dyn_cast::<IntegerAttr>()?.to_i64()
}

/// The number in one of an op's attributes, or zero.
fn number_of(op: Op<'_, '_>, name: &str) -> i64 {
    op.attribute(name).and_then(number).unwrap_or(0)
}

/// The keyword of an op's enum attribute, unless it is absent or has the enum's first value.
fn keyword_of<'c>(op: Op<'_, 'c>, attribute: &str, name: &str) -> Result<Option<&'c str>> {
    let value = number_of(op, attribute) as u64;
    Ok(enumeration(op.context(), name)?.keyword(value).filter(|_| value != 0))
}
