//! The builtin dialect's ops, which every context has.

use once_cell::sync::OnceCell;

use super::{DialectDefinition, Folded, Hooks, Replacement};
use crate::{Attribute, Op, Result};

pub(super) fn definition() -> Result<DialectDefinition> {
    static DEFINITION: OnceCell<DialectDefinition> = OnceCell::new();
    let define = || {
        let mut hooks = Hooks::new();
        hooks.verify("verify_module", verify_module).verify("verify_cast", verify_cast).fold("fold_cast", fold_cast);
        crate::text::directives::add(&mut hooks);
        DialectDefinition::from_toml(include_str!("builtin.toml"), "builtin.toml").map(|it| it.with_hooks(hooks))
    };
    DEFINITION.get_or_try_init(define).cloned()
}

fn verify_module(module: Op<'_, '_>) -> Result<()> {
    match module.discardable_attributes().iter().find(|entry| entry.name.prefix().is_none()) {
        Some(entry) => {
            Err(module
                .error(format!("can only contain attributes with dialect-prefixed names, found: '{}'", entry.name)))
        }
        None => Ok(()),
    }
}

fn verify_cast(cast: Op<'_, '_>) -> Result<()> {
    match cast.results().len() {
        0 => Err(cast.error("expected at least one result for cast operation")),
        _ => Ok(()),
    }
}

/// A cast to the types that it has, or back to those from before another cast, does nothing.
fn fold_cast<'c>(cast: Op<'_, 'c>, _: &[Option<Attribute<'c>>]) -> Result<Folded<'c>> {
    let earlier = cast
        .operands()
        .next()
        .and_then(|input| input.defining_op())
        .filter(|earlier| earlier.name() == cast.name() && earlier.results().ids().eq(cast.operands().ids()));
    let gives_results = |source: &Op<'_, 'c>| source.operands().types().eq(cast.results().types());
    let source = std::iter::once(cast).chain(earlier).find(gives_results);
    Ok(source.map_or(Folded::Nothing, |source| {
        Folded::Several(source.operands().map(|it| Replacement::Value(it.id())).collect())
    }))
}
