//! The `llvm` dialect, the lowering of the others to it, and LLVM IR text from it.
//!
//! Intrinsics that it lacks pass through as the ops of an unloaded dialect do.

mod attribute_syntax;
mod call_syntax;
mod debug_scopes;
mod directives;
mod emit;
pub(crate) mod lower;
mod pipeline;
mod syntax;
mod type_syntax;
pub(crate) mod types;
mod verify;

pub use debug_scopes::add_line_tables;
pub use emit::to_llvm_ir;
pub use lower::{conversion_patterns, type_converter};
pub use pipeline::{lower_loops_to_llvm, lower_to_llvm, lower_to_loops};
pub use types::{float_type, set_struct_body};

use ferrule_ir::dialect::{DialectDefinition, EnumDefinition, Hooks};
use ferrule_ir::pass::{PassDefinition, PassRegistry};
use ferrule_ir::{Attribute, Context, Error, ErrorKind, IntegerAttr, Op, Result};

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    attribute_syntax::add_hooks(&mut hooks);
    call_syntax::add_hooks(&mut hooks);
    directives::add_hooks(&mut hooks);
    syntax::add_hooks(&mut hooks);
    type_syntax::add_hooks(&mut hooks);
    verify::add_hooks(&mut hooks);
    Ok(DialectDefinition::from_toml(include_str!("llvm.toml"), "llvm.toml")?.with_hooks(hooks))
}

/// Stands in `rawConstantIndices` for an index that is an operand.
pub(crate) const DYNAMIC_INDEX: i32 = i32::MIN;

pub(crate) fn enumeration<'c>(context: &'c Context, name: &str) -> Result<&'c EnumDefinition<'c>> {
    let found = context.load_available_dialect("llvm")?.and_then(|dialect| dialect.enumeration(name));
    found.ok_or_else(|| Error::new(ErrorKind::Dialect, "the context does not have the llvm dialect"))
}

/// The number in an integer attribute, or in an attribute that wraps an enum.
pub(crate) fn number(attribute: Attribute<'_>) -> Option<i64> {
    attribute.parameters().first().unwrap_or(&attribute).dyn_cast::<IntegerAttr>()?.to_i64()
}

/// The number in one of an op's attributes, or zero.
pub(crate) fn number_of(op: Op<'_, '_>, name: &str) -> i64 {
    op.attribute(name).and_then(number).unwrap_or(0)
}

/// The keyword of an op's enum attribute, unless it is absent or has the enum's first value.
fn keyword_of<'c>(op: Op<'_, 'c>, attribute: &str, name: &str) -> Result<Option<&'c str>> {
    let value = number_of(op, attribute) as u64;
    Ok(enumeration(op.context(), name)?.keyword(value).filter(|_| value != 0))
}

pub(crate) fn register_passes(registry: &mut PassRegistry) {
    lower::register(registry);
    debug_scopes::register(registry);
    let summary = "Lower any mix of the shipped dialects to the llvm dialect, or name the op that cannot be";
    registry.insert(PassDefinition::simple("lower-to-llvm", summary, lower_to_llvm));
}
