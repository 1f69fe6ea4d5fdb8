//! Patterns of loops.

use std::collections::HashMap;

use ferrule_ir::dialect::Hooks;
use ferrule_ir::{BoolAttr, Ir, Op, OpId, Position, Result, Value, ValueId};

use crate::ops::arith;
use crate::shared::constants::has_flag;
use crate::shared::rewriting::{
    Rewrite, body, constant, defined_by, erase, forward, is_outside, keep_operands, keep_results, matched, pair,
    replace, replace_with_block, results, select, splice,
};
use crate::shared::shaped_folds::set_segments;
use crate::shared::{Few, constant_bits};

/// How many operands of an `scf.for` come before its initial values.
const BOUNDS: usize = 3;

pub(super) fn add_hooks(hooks: &mut Hooks) {
    let patterns: [(&str, Rewrite); 8] = [
        ("unroll_short_loop", unroll_short_loop),
        ("simplify_carried_values", simplify_carried_values),
        ("unroll_short_parallel", unroll_short_parallel),
        ("merge_parallel_nest", merge_parallel_nest),
        ("end_false_loop", end_false_loop),
        ("propagate_into_while", propagate_into_while),
        ("drop_while_results", drop_while_results),
        ("drop_while_arguments", drop_while_arguments),
    ];
    for (name, pattern) in patterns {
        hooks.canonicalize(name, pattern);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Trips {
    None,
    One,
    Several,
}

fn trips<'i, 'c>(low: Value<'i, 'c>, high: Value<'i, 'c>, step: Value<'i, 'c>, signed: bool) -> Option<Trips> {
    if low == high {
        return Some(Trips::None);
    }
    let number = |value| constant_bits(value).map(|bits| bits.to_bigint(signed));
    let distance = || {
        let sum = defined_by(high, arith::AddIOp::NAME)
            .filter(|&sum| has_flag(sum, "overflowFlags", if signed { "nsw" } else { "nuw" }))?;
        pair(sum).filter(|&(base, _)| base == low).and_then(|(_, distance)| number(distance))
    };
    let span = distance().or_else(|| Some(number(high)? - number(low)?))?;
    if span <= 0.into() {
        return Some(Trips::None);
    }
    let step = number(step).filter(|step| *step > 0.into())?;
    Some(if span <= step { Trips::One } else { Trips::Several })
}

fn unroll_short_loop(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let (low, (block, end)) = (op.operand(0)?, matched!(body(op, 0)));
    let initial = || op.operands().ids().skip(BOUNDS);
    match matched!(trips(low, op.operand(1)?, op.operand(2)?, op.inherent("unsignedCmp").is_none())) {
        Trips::None => replace(ir, id, &initial().collect::<Few<_>>()),
        Trips::One => {
            replace_with_block(ir, id, block.id(), &[low.id()].into_iter().chain(initial()).collect::<Few<_>>())
        }
        Trips::Several => {
            let fixed = op.results().zip(end.operands()).filter(|&(_, last)| is_outside(last, op));
            forward(ir, fixed.map(|(result, last)| (result.id(), last.id())).collect::<Few<_>>())
        }
    }
}

/// Removes each carried value that never changes, repeats another, or is never looked at.
fn simplify_carried_values(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let (block, end) = matched!(body(op, 0).filter(|_| !op.results().is_empty()));
    let (mut keep, mut replacements, mut firsts) = (Few::new(), Few::new(), HashMap::new());
    let carried = op.operands().skip(BOUNDS).zip(block.arguments().skip(1)).zip(end.operands().zip(op.results()));
    for ((initial, argument), (next, result)) in carried {
        let first = if op.results().len() > 1 { firsts.get(&(initial, next)).copied() } else { None };
        let same = if next == argument || next == initial { Some((initial, initial)) } else { first };
        replacements.extend(same.into_iter().flat_map(|(a, b)| [(argument.id(), a.id()), (result.id(), b.id())]));
        let is_needed = same.is_none() && !(argument.is_unused() && result.is_unused());
        if is_needed && op.results().len() > 1 {
            firsts.insert((initial, next), (argument, result));
        }
        keep.push(is_needed);
    }
    if keep.iter().all(|&it| it) || op.operands().any(|operand| operand.defining_op() == Some(op)) {
        return Ok(false);
    }
    let (block, end) = (block.id(), end.id());
    forward(ir, replacements)?;
    keep_operands(ir, end, 0, &keep)?;
    keep_operands(ir, id, BOUNDS, &keep)?;
    ir.erase_arguments(block, |argument| {
        argument.number().checked_sub(1).is_some_and(|it| keep.get(it) == Some(&false))
    })?;
    keep_results(ir, id, &operands(ir, id)?, &keep)
}

fn operands(ir: &Ir<'_>, op: OpId) -> Result<Few<ValueId>> {
    Ok(ir.op(op)?.operands().ids().collect())
}

/// A parallel loop over nothing gives its initial values, and one over one point is its body.
fn unroll_short_parallel(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let (lows, highs, steps) =
        (op.operands_named("lowerBound")?, op.operands_named("upperBound")?, op.operands_named("step")?);
    let counts: Few<_> =
        lows.clone().zip(highs).zip(steps).map(|((low, high), step)| trips(low, high, step, true)).collect();
    let initial: Few<_> = op.operands_named("initVals")?.ids().collect();
    if counts.contains(&Some(Trips::None)) {
        return replace(ir, id, &initial);
    }
    let (block, reduce) = matched!(body(op, 0).filter(|_| counts.iter().all(|&it| it == Some(Trips::One))));
    let reducers = (0..initial.len()).map(|index| Some(body(reduce, index)?.0.id())).collect::<Option<Few<_>>>();
    let (reducers, block, reduce, point) = (matched!(reducers), block.id(), reduce.id(), Few::from_iter(lows.ids()));
    let mut totals = Few::new();
    for ((reducer, initial), value) in reducers.into_iter().zip(initial).zip(operands(ir, reduce)?) {
        totals.extend(splice(ir, reducer, &[initial, value], Position::Before(reduce))?);
    }
    ir.set_operands(reduce, &totals)?;
    replace_with_block(ir, id, block, &point)
}

/// A parallel loop that only holds another, whose bounds do not vary, takes on its dimensions.
fn merge_parallel_nest(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    const MOST_DIMENSIONS: usize = 64;
    let op = ir.op(id)?;
    let is_plain =
        |it: Op<'_, '_>| it.name() == op.name() && it.results().is_empty() && it.discardable_attributes().is_empty();
    let (block, _) = matched!(body(op, 0).filter(|(block, _)| block.ops().len() == 2 && is_plain(op)));
    let inner =
        matched!(block.first_op().filter(|&it| is_plain(it) && it.operands().all(|bound| is_outside(bound, op))));
    let (points, outer) = (matched!(body(inner, 0)).0, Few::from_iter(block.arguments().ids()));
    let count = outer.len() + points.arguments().len();
    if count > MOST_DIMENSIONS {
        return Ok(false);
    }
    let mut bounds = Few::new();
    for group in ["lowerBound", "upperBound", "step"] {
        bounds.extend(op.operands_named(group)?.chain(inner.operands_named(group)?).map(Value::id));
    }
    let (points, inner) = (points.id(), inner.id());
    for (index, old) in outer.into_iter().enumerate() {
        let view = ir.value(old)?;
        let new = ir.insert_argument(points, index, view.ty(), view.lazy_location())?;
        ir.replace_all_uses(old, new)?;
    }
    ir.set_operands(inner, &bounds)?;
    set_segments(ir, inner, &[count, count, count, 0])?;
    ir.move_op(inner, Position::Before(id))?;
    erase(ir, id)
}

/// A `while` whose test is false runs its first region once.
fn end_false_loop(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let (before, test) = matched!(body(ir.op(id)?, 0));
    if !constant_bits(test.operand(0)?).is_some_and(|truth| truth.is_zero()) {
        return Ok(false);
    }
    let (before, initial) = (before.id(), operands(ir, id)?);
    let values = splice(ir, before, &initial, Position::Before(id))?;
    forward(ir, results(ir, id)?.into_iter().zip(values.into_iter().skip(1)))?;
    erase(ir, id)
}

/// Replaces what flows around a `while` but is known: values from outside, repeats, and its test.
fn propagate_into_while(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let ((before, test), (after, end)) = (matched!(body(op, 0)), matched!(body(op, 1)));
    let (truth, passed) = (test.operand(0)?, test.operands().slice(1..usize::MAX));
    let (mut known, mut true_values, mut firsts) = (Few::new(), Few::new(), HashMap::new());
    for ((argument, initial), next) in before.arguments().zip(op.operands()).zip(end.operands()) {
        let is_own = next.defining_op().is_none() && next.parent_block() == Some(after);
        let returned = passed.get(next.number()).filter(|_| is_own).unwrap_or(next);
        if returned == initial || returned == argument {
            known.push((argument.id(), initial.id()));
        }
    }
    for ((value, argument), result) in passed.clone().zip(after.arguments()).zip(op.results()) {
        let first = *firsts.entry(value).or_insert((argument, result));
        let same = if is_outside(value, op) { (value, value) } else { first };
        known.extend([(argument.id(), same.0.id()), (result.id(), same.1.id())]);
        if value == truth && !argument.is_unused() {
            true_values.push(argument.id());
        }
        true_values.extend(repeated_tests(truth, value, argument).map(Value::id));
    }
    let changed = forward(ir, known)?;
    for &value in &true_values {
        let truth = constant(ir, id, BoolAttr::new(ir.context(), true).into())?;
        ir.replace_all_uses(value, truth)?;
    }
    Ok(changed || !true_values.is_empty())
}

/// The comparisons of `argument` that are the loop's test of `value` over again.
fn repeated_tests<'i, 'c>(
    truth: Value<'i, 'c>,
    value: Value<'i, 'c>,
    argument: Value<'i, 'c>,
) -> impl Iterator<Item = Value<'i, 'c>> {
    const MOST_USES: usize = 32;
    let test = defined_by(truth, arith::CmpIOp::NAME);
    let repeats = move |user: &Op<'i, 'c>| {
        let renamed = |it| if it == value { argument } else { it };
        test.is_some_and(|test| {
            (test.name(), test.properties()) == (user.name(), user.properties())
                && pair(test).map(|(a, b)| (renamed(a), renamed(b))) == pair(*user)
        })
    };
    argument.users().take(MOST_USES).filter(repeats).flat_map(Op::results).filter(|result| !result.is_unused())
}

fn drop_while_results(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let ((_, test), (after, _)) = (matched!(body(op, 0)), matched!(body(op, 1)));
    let keep: Few<_> = op.results().zip(after.arguments()).map(|(a, b)| !a.is_unused() || !b.is_unused()).collect();
    if keep.iter().all(|&it| it) {
        return Ok(false);
    }
    let (test, after) = (test.id(), after.id());
    keep_operands(ir, test, 1, &keep)?;
    ir.erase_arguments(after, |argument| keep.get(argument.number()) == Some(&false))?;
    keep_results(ir, id, &operands(ir, id)?, &keep)
}

fn drop_while_arguments(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let ((before, _), (_, end)) = (matched!(body(op, 0)), matched!(body(op, 1)));
    let keep: Few<_> = before.arguments().map(|argument| !argument.is_unused()).collect();
    if keep.iter().all(|&it| it) {
        return Ok(false);
    }
    let (before, end, initial) = (before.id(), end.id(), select(op.operands().ids(), &keep));
    keep_operands(ir, end, 0, &keep)?;
    ir.erase_arguments(before, |argument| argument.is_unused())?;
    ir.set_operands(id, &initial).map(|()| true)
}
