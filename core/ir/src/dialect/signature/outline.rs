//! Signatures from descriptions alone, for tools that do not have the dialects' hooks.

use super::DialectSignature;
use crate::dialect::mistake::Mistake;
use crate::dialect::{DialectDefinition, DialectRegistry, Hooks};
use crate::{Context, Error, Result};

const NEEDS_HOOK: &str = "only a hook can read this";

/// Whether a value could not be read just because [`outline`] has no hook for its syntax.
pub(in crate::dialect) fn needs_hook(mistake: &Mistake) -> bool {
    mistake.message().contains(NEEDS_HOOK)
}

/// Checks descriptions as loading them would, but for their hooks, and gives the signature of each.
///
/// They may depend on each other, in any order, and on the dialects of `available`.
pub fn outline(definitions: &[DialectDefinition], available: &DialectRegistry) -> Result<Vec<DialectSignature>> {
    // Loading calls hooks only for the values that a description spells out, and nothing else runs here.
    let mut hooks = Hooks::stand_ins();
    hooks.predicate("", |_| true).verify_parameters("", |_, _| Ok(()));
    hooks.parameter_syntax("", |_, _| Err(Error::invalid(NEEDS_HOOK)), |_, _| Ok(()));
    let definitions: Vec<_> = definitions.iter().map(|it| it.clone().with_hooks(hooks.clone())).collect();
    let mut own = DialectRegistry::new();
    definitions.iter().for_each(|definition| own.insert(definition.clone()));
    let context = Context::new();
    context.append_registry(available);
    context.append_registry(&own);
    definitions.iter().map(|definition| Ok(context.load_dialect(definition)?.signature())).collect()
}
