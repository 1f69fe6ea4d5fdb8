//! Checks that a branch has a weight or a case for each of its successors.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::{Attribute, DenseArrayAttr, ElementsAttr, Op, Result};

use crate::shared::require;

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks.verify("verify_cond_br", verify_cond_br).verify("verify_switch", verify_switch);
}

fn verify_cond_br(op: Op<'_, '_>) -> Result<()> {
    let weights = op.inherent("branch_weights").and_then(|it| it.dyn_cast::<DenseArrayAttr>()?.as_i32());
    let Some(weights) = weights.filter(|weights| !weights.is_empty()) else { return Ok(()) };
    let count = weights.len();
    require!(op, count == 2, "expects number of branch weights to match number of successors: {count} vs 2");
    require!(op, weights != [0, 0], "branch weights cannot all be zero");
    Ok(())
}

pub(crate) fn verify_switch(op: Op<'_, '_>) -> Result<()> {
    let cases = op.inherent("case_values").and_then(Attribute::dyn_cast::<ElementsAttr>);
    if let Some(cases) = cases {
        let (flag, case) = (op.operand(0)?.ty(), cases.ty().element_type());
        require!(op, flag == case, "'flag' type ('{flag}') should match case value type ('{case}')");
    }
    let (values, blocks) = (cases.map_or(0, ElementsAttr::element_count), op.successors().len().saturating_sub(1));
    require!(
        op,
        values == blocks as u64,
        "number of case values ({values}) should match number of case destinations ({blocks})"
    );
    Ok(())
}
