//! Patterns that straighten control flow.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::rewrite::{set_successor_operands, successor_operands};
use ferrule_ir::{
    Block, BlockId, DenseElementsAttr, Identifier, Ir, NewOp, Op, OpId, Position, Result, Value, ValueId, VectorType,
};

use crate::ops::cf::BranchOp;
use crate::ops::{arith, ub};
use crate::shared::constant_bits;
use crate::shared::rewriting::{Rewrite, assume, compute, erase, forward, matched};

/// How many blocks that only branch are followed at once. A longer chain may be a cycle.
const LONGEST_DETOUR: usize = 16;

/// How many uses of a condition are looked at.
const MOST_USES: usize = 32;

pub(super) fn add_hooks(hooks: &mut Hooks) {
    let patterns: [(&str, Rewrite); 8] = [
        ("erase_true_assertion", erase_true_assertion),
        ("merge_successor", merge_successor),
        ("skip_detours", skip_detours),
        ("decide_branch", decide_branch),
        ("merge_arms", merge_arms),
        ("propagate_condition", propagate_condition),
        ("decide_switch", decide_switch),
        ("drop_default_cases", drop_default_cases),
    ];
    for (name, pattern) in patterns {
        hooks.canonicalize(name, pattern);
    }
}

/// A successor, and what is passed to it.
#[derive(Clone, PartialEq)]
struct Edge {
    block: BlockId,
    operands: Vec<ValueId>,
}

fn edges(branch: Op<'_, '_>) -> Option<Vec<Edge>> {
    let edge = |(range, block): (_, Block<'_, '_>)| Edge {
        block: block.id(),
        operands: branch.operands().slice(range).ids().collect(),
    };
    Some(successor_operands(branch)?.into_iter().zip(branch.successors()).map(edge).collect())
}

fn jump(ir: &mut Ir<'_>, branch: OpId, edge: &Edge) -> Result<bool> {
    let new = NewOp::new(Identifier::new(ir.context(), BranchOp::NAME)?, ir.op(branch)?.lazy_location());
    ir.insert_op(Position::Before(branch), new.operands(&edge.operands).successors(&[edge.block]))?;
    erase(ir, branch)
}

/// The only branch to a block, and which of its successors the block is.
fn only_way_in<'i, 'c>(block: Block<'i, 'c>) -> Option<(Op<'i, 'c>, usize)> {
    let mut uses = block.uses();
    let edge = uses.next().filter(|edge| uses.next().is_none() && edge.owner().parent_block() != Some(block))?;
    Some((edge.owner(), edge.number()))
}

fn is_jump(op: Op<'_, '_>) -> bool {
    BranchOp::dyn_cast(op).is_some()
}

fn erase_true_assertion(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    Ok(constant_bits(ir.op(id)?.operand(0)?).is_some_and(|truth| truth.is_one()) && erase(ir, id)?)
}

/// Only the first block of a chain takes in the next, so no op moves twice.
fn merge_successor(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let (block, successor) = (matched!(op.parent_block()), op.successor(0)?);
    let feeds_itself = || op.operands().any(|operand| operand.parent_block() == Some(successor));
    if only_way_in(successor).is_none() || only_way_in(block).is_some_and(|(it, _)| is_jump(it)) || feeds_itself() {
        return Ok(false);
    }
    let arguments: Vec<_> = successor.arguments().ids().zip(op.operands().ids()).collect();
    let (block, successor) = (block.id(), successor.id());
    forward(ir, arguments)?;
    ir.erase_op(id)?;
    ir.move_ops(successor, Position::End(block))?;
    ir.erase_block(successor).map(|()| true)
}

/// The branch that is all that `block` does.
fn detour<'i, 'c>(block: Block<'i, 'c>) -> Option<Op<'i, 'c>> {
    let only = block.first_op().filter(|&op| op.next().is_none() && is_jump(op))?;
    block.arguments().flat_map(Value::users).all(|user| user == only).then_some(only)
}

fn shortcut(ir: &Ir<'_>, edge: &Edge) -> Option<Edge> {
    let mut edge = edge.clone();
    for step in 0..LONGEST_DETOUR {
        let block = ir.find_block(edge.block)?;
        let Some(next) = detour(block) else { return (step > 0).then_some(edge) };
        let passed = |value: Value<'_, '_>| match value.defining_op() {
            None if value.parent_block() == Some(block) => edge.operands.get(value.number()).copied(),
            _ => Some(value.id()),
        };
        edge = Edge {
            block: next.successors().next()?.id(),
            operands: next.operands().map(passed).collect::<Option<_>>()?,
        };
    }
    None
}

fn skip_detours(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    if op.successors().all(|successor| detour(successor).is_none()) {
        return Ok(false);
    }
    let old = matched!(edges(op));
    let new: Vec<_> = old.iter().map(|edge| shortcut(ir, edge).unwrap_or_else(|| edge.clone())).collect();
    if new == old {
        return Ok(false);
    }
    new.iter().enumerate().try_for_each(|(index, edge)| ir.set_successor(id, index, edge.block))?;
    set_successor_operands(ir, id, &new.into_iter().map(|edge| edge.operands).collect::<Vec<_>>()).map(|()| true)
}

/// The condition is a constant, or the only way here has just tested it. A way that can only end
/// in `ub.unreachable` is not taken.
fn decide_branch(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let condition = op.operand(0)?;
    let tested = || {
        let (earlier, taken) = only_way_in(op.parent_block()?)?;
        (earlier.name() == op.name() && earlier.operands().next() == Some(condition)).then_some(taken)
    };
    let is_dead_end =
        |block: Block<'_, '_>| block.first_op().is_some_and(|it| ub::UnreachableOp::dyn_cast(it).is_some());
    let avoided = || op.successors().position(is_dead_end).map(|index| usize::from(index == 0));
    let taken =
        matched!(constant_bits(condition).map(|truth| usize::from(truth.is_zero())).or_else(tested).or_else(avoided));
    jump(ir, id, matched!(matched!(edges(op)).get(taken)))
}

/// Both ways lead to one block, so only what they pass differs.
fn merge_arms(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    if op.successor(0)? != op.successor(1)? {
        return Ok(false);
    }
    let (condition, is_only_way) = (op.operand(0)?.id(), op.successor(0)?.uses().nth(2).is_none());
    let [mut yes, no]: [Edge; 2] = matched!(edges(op).and_then(|edges| edges.try_into().ok()));
    if yes != no && !is_only_way {
        return Ok(false);
    }
    for (value, &other) in yes.operands.iter_mut().zip(&no.operands).filter(|(value, other)| *value != *other) {
        *value = compute(ir, id, arith::SelectOp::NAME, &[condition, *value, other], ir.value(*value)?.ty())?;
    }
    jump(ir, id, &yes)
}

/// In a block that only one way leads to, the condition is known.
fn propagate_condition(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let condition = op.operand(0)?;
    let known = condition.uses().take(MOST_USES).filter_map(|it| {
        let block = it.owner().parent_block().filter(|&block| Some(block) != condition.parent_block())?;
        only_way_in(block).filter(|way| way.0 == op).map(|(_, taken)| (it.owner().id(), it.number(), taken == 0))
    });
    let known: Vec<_> = known.filter(|_| condition.constant().is_none()).collect();
    assume(ir, id, &known)
}

fn case_values<'c>(switch: Op<'_, 'c>) -> Option<DenseElementsAttr<'c>> {
    switch.inherent("case_values")?.dyn_cast()
}

/// The flag is a constant, the only way here has just tested it, or there is no case.
fn decide_switch(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let flag = op.operand(0)?;
    let tested = || {
        let (earlier, taken) = only_way_in(op.parent_block()?)?;
        let cases =
            case_values(earlier).filter(|_| earlier.name() == op.name() && earlier.operands().next() == Some(flag))?;
        cases.stored_bits().cycle().nth(taken.checked_sub(1)?)
    };
    let taken = match case_values(op).filter(|_| op.successors().len() > 1) {
        None => 0,
        Some(cases) => {
            let known = matched!(constant_bits(flag).or_else(tested));
            cases.stored_bits().position(|case| case == known).map_or(0, |case| case + 1)
        }
    };
    jump(ir, id, matched!(matched!(edges(op)).get(taken)))
}

/// A case that does what the default does is left to it.
fn drop_default_cases(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let (cases, edges) = (matched!(case_values(op)), matched!(edges(op)));
    let (default, others) = matched!(edges.split_first());
    let mut values = std::collections::HashSet::new();
    let (mut kept_values, mut kept) = (Vec::new(), vec![default]);
    for (index, edge) in others.iter().enumerate() {
        // Of two cases with one value, the first is taken.
        let value = cases.element(index as u64)?;
        if values.insert(value) && edge != default {
            kept_values.push(value);
            kept.push(edge);
        }
    }
    if kept.len() == edges.len() {
        return Ok(false);
    }
    if kept.len() == 1 {
        return jump(ir, id, default);
    }
    let ty = VectorType::new(&[kept_values.len() as i64], cases.ty().element_type())?;
    let lists: Vec<_> = kept[1..].iter().map(|edge| &edge.operands[..]).collect();
    let mut builder = matched!(op.definition()).builder(op.location());
    builder.attributes(op.discardable_attributes()).operands("flag", &[op.operand(0)?.id()]);
    builder.operands("defaultOperands", &default.operands).operand_lists("caseOperands", &lists);
    builder.inherent("case_values", DenseElementsAttr::from_attributes(ty.into(), &kept_values)?);
    builder.successors(&kept.iter().map(|edge| edge.block).collect::<Vec<_>>()).insert(ir, Position::Before(id))?;
    erase(ir, id)
}
