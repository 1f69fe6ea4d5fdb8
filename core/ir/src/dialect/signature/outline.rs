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
/// They may depend on each other, in any order, on `others`, and on the dialects of `available`.
pub fn outline(
    definitions: &[DialectDefinition],
    others: &[DialectDefinition],
    available: &DialectRegistry,
) -> Result<Vec<DialectSignature>> {
    // Loading calls hooks only for the values that a description spells out, and nothing else runs here.
    let mut hooks = Hooks::stand_ins();
    hooks.predicate("", |_| true).verify_parameters("", |_, _| Ok(()));
    hooks.parameter_syntax("", |_, _| Err(Error::invalid(NEEDS_HOOK)), |_, _| Ok(()));
    let with_stand_ins = |it: &DialectDefinition| it.clone().with_hooks(hooks.clone());
    let mut own = DialectRegistry::new();
    others.iter().chain(definitions).for_each(|definition| own.insert(with_stand_ins(definition)));
    let context = Context::new();
    context.append_registry(available);
    context.append_registry(&own);
    definitions.iter().map(|it| Ok(context.load_dialect(&with_stand_ins(it))?.signature())).collect()
}
