//! Patterns of the ops that run one of their regions once.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::{
    Block, BlockPosition, BoolAttr, Identifier, Ir, NewOp, Op, OpId, Position, Region, Result, Value, ValueId,
};

use crate::arith::negated;
use crate::ops::scf::YieldOp;
use crate::ops::{arith, cf};
use crate::shared::rewriting::{
    Rewrite, assume, body, compute, constant, erase, forward, is_outside, keep_operands, keep_results, matched, remake,
    replace, replace_with_block, results, splice,
};
use crate::shared::{Few, constant_bits, constant_index, integers};

/// How many uses of a condition are looked at, and how far out from each.
const REACH: usize = 16;

pub(super) fn add_hooks(hooks: &mut Hooks) {
    let patterns: [(&str, Rewrite); 11] = [
        ("decide_if", decide_if),
        ("drop_empty_else", drop_empty_else),
        ("swap_negated_arms", swap_negated_arms),
        ("drop_unused_results", drop_unused_results),
        ("forward_yields", forward_yields),
        ("propagate_condition", propagate_condition),
        ("merge_with_next_if", merge_with_next_if),
        ("merge_with_inner_if", merge_with_inner_if),
        ("decide_switch", decide_switch),
        ("inline_region", inline_region),
        ("inline_blocks", inline_blocks),
    ];
    for (name, pattern) in patterns {
        hooks.canonicalize(name, pattern);
    }
}

fn decide_if(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let truth = matched!(constant_bits(op.operand(0)?));
    match body(op, usize::from(truth.is_zero())) {
        Some((block, _)) => replace_with_block(ir, id, block.id(), &[]),
        None => erase(ir, id),
    }
}

fn drop_empty_else(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let (block, _) = matched!(body(op, 1).filter(|(block, _)| block.ops().len() == 1 && op.results().is_empty()));
    ir.erase_block(block.id()).map(|()| true)
}

fn swap_negated_arms(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let condition = matched!(negated(op.operand(0)?)).id();
    let (yes, no) = (matched!(body(op, 0)).0.id(), matched!(body(op, 1)).0.id());
    let (first, second) = (op.region(0)?.id(), op.region(1)?.id());
    ir.move_block(yes, BlockPosition::End(second))?;
    ir.move_block(no, BlockPosition::End(first))?;
    ir.set_operand(id, 0, condition).map(|()| true)
}

fn yields(op: Op<'_, '_>) -> Few<OpId> {
    let ends = op.regions().flat_map(Region::blocks).filter_map(Block::last_op);
    ends.filter(|end| YieldOp::dyn_cast(*end).is_some()).map(Op::id).collect()
}

fn drop_unused_results(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    if !op.results().any(Value::is_unused) {
        return Ok(false);
    }
    let (keep, operands): (Few<_>, Few<_>) =
        (op.results().map(|it| !it.is_unused()).collect(), op.operands().ids().collect());
    yields(op).into_iter().try_for_each(|end| keep_operands(ir, end, 0, &keep))?;
    keep_results(ir, id, &operands, &keep)
}

/// A result that is one of two values from outside needs no branch.
fn forward_yields(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let ((_, yes), (_, no), condition) = (matched!(body(op, 0)), matched!(body(op, 1)), op.operand(0)?.id());
    let choices = op.results().zip(yes.operands().zip(no.operands()));
    let choices =
        choices.filter(|&(result, (yes, no))| !result.is_unused() && is_outside(yes, op) && is_outside(no, op));
    let choices: Few<_> = choices.map(|(result, (yes, no))| (result.id(), result.ty(), yes.id(), no.id())).collect();
    for &(result, ty, yes, no) in &choices {
        let chosen = compute(ir, id, arith::SelectOp::NAME, &[condition, yes, no], ty)?;
        ir.replace_all_uses(result, chosen)?;
    }
    Ok(!choices.is_empty())
}

/// Inside either region, the condition is known.
fn propagate_condition(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let known = op.operand(0)?.uses().take(REACH).filter(|it| it.owner() != op).filter_map(|it| {
        let region =
            it.owner().parent_region()?.ancestors().take(REACH).find(|region| region.parent_op() == Some(op))?;
        Some((it.owner().id(), it.number(), region.number() == 0))
    });
    assume(ir, id, &known.collect::<Few<_>>())
}

/// The branch after `op`, if it tests the same condition, and whether it tests the opposite.
fn next_on_same_test<'i, 'c>(op: Op<'i, 'c>) -> Option<(Op<'i, 'c>, bool)> {
    let next = op.next().filter(|next| next.name() == op.name())?;
    let (condition, other) = (op.operands().next()?, next.operands().next()?);
    let is_opposite = negated(other) == Some(condition) || negated(condition) == Some(other);
    // Each merger makes the results anew, so a long row of branches with results is merged in parts.
    let fits = (other == condition || is_opposite) && op.results().len() <= REACH && other.defining_op() != Some(op);
    fits.then_some((next, is_opposite))
}

/// Two branches in a row on one condition, or on opposite ones, become one. Only the first of a
/// row takes in the next, so no op moves twice.
fn merge_with_next_if(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let is_first = op.previous().and_then(next_on_same_test).is_none();
    let ((next, is_opposite), condition) = (matched!(next_on_same_test(op).filter(|_| is_first)), op.operand(0)?);
    let types: Few<_> = op.results().types().chain(next.results().types()).collect();
    let (condition, next) = (condition.id(), next.id());
    for arm in 0..2 {
        append_arm(ir, (id, arm), (next, arm ^ usize::from(is_opposite)))?;
    }
    if !types.is_empty() {
        let merged = remake(ir, id, &[condition], &types)?;
        forward(ir, results(ir, id)?.into_iter().chain(results(ir, next)?).zip(results(ir, merged)?))?;
        ir.erase_op(next)?;
        return erase(ir, id);
    }
    ir.erase_op(next)?;
    // Touching the op has it looked at again, with its new neighbour.
    ir.set_operand(id, 0, condition).map(|()| true)
}

/// Moves one region of `next` to the end of one of `first`, which then yields the values of both.
fn append_arm(ir: &mut Ir<'_>, (first, arm): (OpId, usize), (next, other_arm): (OpId, usize)) -> Result<()> {
    let op = ir.op(first)?;
    let (source, _) = matched!(body(ir.op(next)?, other_arm));
    let start = BlockPosition::End(op.region(arm)?.id());
    let Some((target, end)) = body(op, arm) else { return ir.move_block(source.id(), start) };
    let yielded: Few<ValueId> = end.operands().ids().collect();
    let (is_longer, source, target) = (source.ops().len() > target.ops().len(), source.id(), target.id());
    let is_inside = |user: Op<'_, '_>| user.ancestors().any(|it| it.parent_block().map(Block::id) == Some(source));
    let uses = op.results().zip(&yielded).flat_map(|(result, &value)| result.uses().map(move |it| (it, value)));
    let uses = uses.filter(|(it, _)| is_inside(it.owner())).map(|(it, value)| (it.owner().id(), it.number(), value));
    for (user, number, value) in uses.collect::<Vec<_>>() {
        ir.set_operand(user, number, value)?;
    }
    let last_of = |ir: &Ir<'_>, block| Ok::<_, ferrule_ir::Error>(ir.block(block)?.last_op().map(Op::id));
    let (own_end, other_end) = matched!(last_of(ir, target)?.zip(last_of(ir, source)?));
    let yielded: Few<_> = yielded.into_iter().chain(ir.op(other_end)?.operands().ids()).collect();
    // The shorter arm moves, so a row costs little in whatever order it is merged.
    if is_longer {
        splice(ir, target, &[], Position::Start(source))?;
        ir.erase_block(target)?;
        ir.move_block(source, start)?;
    } else {
        splice(ir, source, &[], Position::Before(own_end))?;
    }
    ir.set_operands(if is_longer { other_end } else { own_end }, &yielded)
}

/// A branch that only holds another, both without `else`, is one on both conditions.
fn merge_with_inner_if(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let is_plain = |it: Op<'_, '_>| it.name() == op.name() && it.region(1).is_ok_and(Region::is_empty);
    let (block, _) = matched!(body(op, 0).filter(|(block, _)| block.ops().len() == 2 && is_plain(op)));
    let inner = matched!(block.first_op().filter(|&inner| is_plain(inner)));
    let (outer_test, inner_test, inner) = (op.operand(0)?, inner.operand(0)?.id(), inner.id());
    let (outer_test, ty) = (outer_test.id(), outer_test.ty());
    // Unlike `andi`, this does not pass on poison from a test that was never made.
    let never = constant(ir, id, BoolAttr::new(ir.context(), false).into())?;
    let both = compute(ir, id, arith::SelectOp::NAME, &[outer_test, inner_test, never], ty)?;
    ir.move_op(inner, Position::Before(id))?;
    ir.set_operand(inner, 0, both)?;
    erase(ir, id)
}

fn decide_switch(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let (cases, known) = (integers(op, "cases")?, constant_index(op.operand(0)?));
    if known.is_none() && !cases.is_empty() {
        return Ok(false);
    }
    let (block, _) = matched!(body(op, cases.iter().position(|&case| Some(case) == known).map_or(0, |case| case + 1)));
    replace_with_block(ir, id, block.id(), &[])
}

fn inline_region(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let (block, end) = matched!(body(op, 0).filter(|_| op.inherent("no_inline").is_none()));
    Ok(YieldOp::dyn_cast(end).is_some() && replace_with_block(ir, id, block.id(), &[])?)
}

/// Where blocks may branch anyway, those of a region can join them. That splits the block, so the
/// later ones in it go first, and no op moves twice.
fn inline_blocks(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let is_open = |it: &Op<'_, '_>| it.name() == op.name() && it.inherent("no_inline").is_none();
    let parent = matched!(op.parent_op().filter(|_| is_open(&op)));
    if parent.name() != op.name() && !parent.definition().is_some_and(|it| it.is_function()) {
        return Ok(false);
    }
    let branches = |it: &Op<'_, '_>| is_open(it) && it.regions().any(|region| region.blocks().len() > 1);
    let later: Vec<_> = std::iter::successors(op.next(), |it| it.next()).filter(branches).map(Op::id).collect();
    later.into_iter().rev().chain([id]).try_fold(false, |changed, id| Ok(join_blocks(ir, id)? || changed))
}

fn join_blocks(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let jump = matched!(Identifier::new(ir.context(), cf::BranchOp::NAME)?.resolve_op()?).name();
    let (region, ends, location) = (op.region(0)?, yields(op), op.lazy_location());
    let (entry, region, types) =
        (matched!(region.entry_block()).id(), region.id(), Few::from_iter(op.results().types()));
    let before = ir.block_at(Position::Before(id))?.id();
    let after = ir.split_block(id)?;
    let values = types.into_iter().map(|ty| ir.add_argument(after, ty, location)).collect::<Result<Few<_>>>()?;
    ir.move_blocks(region, BlockPosition::Before(after))?;
    ir.insert_op(Position::End(before), NewOp::new(jump, location).successors(&[entry]))?;
    for end in ends {
        let operands: Few<_> = ir.op(end)?.operands().ids().collect();
        ir.insert_op(Position::Before(end), NewOp::new(jump, location).operands(&operands).successors(&[after]))?;
        ir.erase_op(end)?;
    }
    replace(ir, id, &values)
}
