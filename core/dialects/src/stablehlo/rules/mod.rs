//! The constraints of the specification, and the result types that follow from them.

mod calls;
mod collectives;
pub(crate) mod control;
pub(crate) mod elementwise;
mod indexing;
mod numeric;
pub(crate) mod products;
mod reduction;
mod shapes;
mod slices;
pub(crate) mod window;

use ferrule_ir::dialect::Hooks;
use ferrule_ir::{Op, Result, ShapedType};

use super::site::add_rules;

pub(super) fn add_hooks(hooks: &mut Hooks) {
    for rules in [
        calls::RULES,
        collectives::RULES,
        control::RULES,
        elementwise::RULES,
        indexing::RULES,
        numeric::RULES,
        products::RULES,
        reduction::RULES,
        shapes::RULES,
        slices::RULES,
    ] {
        add_rules(hooks, rules);
    }
    hooks
        .speculate("has_static_shapes", has_static_shapes)
        .predicate("is_nested", control::is_nested)
        .affect("custom_call", calls::custom_call_effects)
        .verify_symbols("composite", calls::check_decomposition)
        .verify_symbols("mesh", collectives::check_mesh)
        .verify_parameters("dot_algorithm", products::check_algorithm)
        .verify_parameters("result_accuracy", elementwise::check_accuracy);
}

pub(crate) fn has_static_shapes(op: Op<'_, '_>) -> Result<bool> {
    Ok(op
        .operands()
        .types()
        .chain(op.results().types())
        .all(|ty| ty.dyn_cast().is_some_and(ShapedType::has_static_shape)))
}
