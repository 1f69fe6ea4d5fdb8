//! Checks that values keep their types as control enters and leaves regions.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::{ArrayAttr, Attribute, IndexType, Op, Result, ValueOwner, Values};

use crate::ops::scf::{ConditionOp, ReduceOp, ReduceReturnOp, YieldOp};
use crate::shared::lists::MixedList;
use crate::shared::regions::{ending, entry, split, verify_flow, verify_results_from};
use crate::shared::{Few, constant_index, integers, require};

/// The operand group, the attribute and the description of each list of an `scf.forall`.
pub(super) const FORALL_LISTS: [(&str, &str, &str); 3] = [
    ("dynamicLowerBound", "staticLowerBound", "lower bound"),
    ("dynamicUpperBound", "staticUpperBound", "upper bound"),
    ("dynamicStep", "staticStep", "step"),
];

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .verify("verify_yields", |op| verify_results_from(op, YieldOp::NAME))
        .verify("verify_if", verify_if)
        .verify("verify_index_switch", verify_index_switch)
        .verify("verify_for", verify_for)
        .verify("verify_while", verify_while)
        .verify("verify_parallel", verify_parallel)
        .verify("verify_reduce", verify_reduce)
        .verify("verify_forall", verify_forall)
        .verify("verify_in_parallel", verify_in_parallel);
}

fn verify_if(op: Op<'_, '_>) -> Result<()> {
    require!(op, op.results().is_empty() || !op.region(1)?.is_empty(), "must have an else block if defining values");
    Ok(())
}

fn verify_index_switch(op: Op<'_, '_>) -> Result<()> {
    let mut cases = Few::from_slice(integers(op, "cases")?);
    let (regions, values) = (op.regions().len().saturating_sub(1), cases.len());
    require!(op, regions == values, "has {regions} case regions but {values} case values");
    cases.sort_unstable();
    for pair in cases.windows(2) {
        require!(op, pair[0] != pair[1], "has duplicate case value: {}", pair[0]);
    }
    Ok(())
}

/// Checks values that enter a loop as `initial`, pass through `arguments` and leave as its results.
fn verify_carried<'c>(op: Op<'_, 'c>, initial: Values<'_, 'c>, arguments: Values<'_, 'c>) -> Result<()> {
    verify_flow(op, (initial.clone(), "initial values"), (op.results(), "results"))?;
    verify_flow(op, (initial, "initial values"), (arguments, "loop-carried arguments"))
}

fn verify_for(op: Op<'_, '_>) -> Result<()> {
    let (counter, carried) = split(entry(op, 0)?.arguments(), 1);
    require!(
        op,
        counter.types().eq([op.operand(0)?.ty()]),
        "expected induction variable to be same type as bounds and step"
    );
    verify_carried(op, split(op.operands(), 3).1, carried)
}

fn verify_while(op: Op<'_, '_>) -> Result<()> {
    let (before, after) = (entry(op, 0)?, entry(op, 1)?);
    let (_, passed) = split(ending(op, before, "the 'before' region", ConditionOp::NAME)?.operands(), 1);
    let yielded = ending(op, after, "the 'after' region", YieldOp::NAME)?.operands();
    verify_flow(op, (op.operands(), "initial values"), (before.arguments(), "'before' arguments"))?;
    verify_flow(op, (passed.clone(), "values passed on"), (after.arguments(), "'after' arguments"))?;
    verify_flow(op, (passed, "values passed on"), (op.results(), "results"))?;
    verify_flow(op, (yielded, "yielded values"), (before.arguments(), "'before' arguments"))
}

fn verify_counters(op: Op<'_, '_>, counters: Values<'_, '_>, rank: usize) -> Result<()> {
    let found = counters.len();
    require!(
        op,
        found == rank,
        "expects the same number of induction variables: {found} as bound and step values: {rank}"
    );
    require!(op, counters.types().all(|ty| ty.isa::<IndexType>()), "expects induction variables to be of index type");
    Ok(())
}

fn verify_parallel(op: Op<'_, '_>) -> Result<()> {
    let steps = op.operands_named("step")?;
    let rank = steps.len();
    require!(op, rank > 0, "needs at least one tuple element for lowerBound, upperBound and step");
    require!(op, steps.filter_map(constant_index).all(|step| step > 0), "constant step operand must be positive");
    let body = entry(op, 0)?;
    verify_counters(op, body.arguments(), rank)?;
    verify_flow(op, (op.operands_named("initVals")?, "initial values"), (op.results(), "results"))?;
    verify_flow(op, (ending(op, body, "body", ReduceOp::NAME)?.operands(), "reductions"), (op.results(), "results"))
}

fn verify_reduce(op: Op<'_, '_>) -> Result<()> {
    let (regions, operands) = (op.regions().len(), op.operands().len());
    require!(op, regions == operands, "has {regions} reduction regions but {operands} operands");
    for (index, ty) in op.operands().types().enumerate() {
        let body = entry(op, index)?;
        require!(
            op,
            body.arguments().types().eq([ty, ty]),
            "expected two block arguments with type '{ty}' in reduction region #{index}"
        );
        let returned = ending(op, body, "reduction bodies", ReduceReturnOp::NAME)?;
        let found = returned.operand(0)?.ty();
        require!(returned, found == ty, "must have type '{ty}' (the type of the reduction inputs)");
    }
    Ok(())
}

/// The lower bounds, the upper bounds and the steps of an `scf.forall`.
pub(super) fn forall_lists<'i, 'c>(op: Op<'i, 'c>) -> Result<[MixedList<'i, 'c>; 3]> {
    let rank = integers(op, "staticLowerBound")?.len();
    let [lower, upper, step] =
        FORALL_LISTS.map(|(operands, numbers, what)| MixedList::of_length(op, operands, numbers, what, rank));
    Ok([lower?, upper?, step?])
}

fn verify_forall(op: Op<'_, '_>) -> Result<()> {
    let rank = forall_lists(op)?[0].numbers.len();
    let (counters, shared) = split(entry(op, 0)?.arguments(), rank);
    verify_counters(op, counters, rank)?;
    verify_carried(op, op.operands_named("outputs")?, shared)?;
    // Beside one for each dimension there may be a mask, which only its own dialect can recognise.
    let mapping = op.inherent("mapping").and_then(Attribute::dyn_cast).map_or(&[][..], ArrayAttr::items);
    let may_mask = mapping.iter().any(|item| item.definition().is_none());
    require!(
        op,
        mapping.is_empty() || mapping.len() == rank || (may_mask && mapping.len() == rank + 1),
        "mapping attribute size must match op rank"
    );
    Ok(())
}

fn verify_in_parallel(op: Op<'_, '_>) -> Result<()> {
    for inner in entry(op, 0)?.ops() {
        let Some(definition) = inner.definition() else { continue };
        require!(op, definition.implements("parallel_combining"), "expected only ops that combine in parallel");
        let Ok(destinations) = inner.operands_named("dest") else { continue };
        for destination in destinations {
            let is_shared = matches!(destination.owner(), ValueOwner::Block(block) if Some(block) == op.parent_block());
            require!(inner, is_shared, "may only insert into an output block argument");
        }
    }
    Ok(())
}
