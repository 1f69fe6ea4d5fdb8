//! Names that every generated language shares.

use ferrule_ir::dialect::OpDefinition;
use heck::ToUpperCamelCase;

/// The name of an op's class, such as `AddIOp`.
pub fn class(op: &OpDefinition<'_>) -> String {
    op.description().class.clone().unwrap_or_else(|| format!("{}Op", op.short_name().to_upper_camel_case()))
}

/// A summary as a sentence, or else `name` as code.
pub fn sentence(summary: &str, name: &str) -> String {
    if summary.is_empty() { format!("`{name}`.") } else { format!("{}.", summary.trim_end_matches('.')) }
}
