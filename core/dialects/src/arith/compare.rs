//! Folds and patterns of comparisons and of `select`.

use std::cmp::Ordering;

use ferrule_ir::dialect::{Folded, Hooks};
use ferrule_ir::number::ApInt;
use ferrule_ir::{Attribute, IntegerAttr, Ir, Op, OpId, Result, ShapedType, Value};

use crate::ops::arith::{CmpIOp, ExtSIOp, ExtUIOp, SelectOp, XOrIOp};
use crate::shared::constants::{
    Constants, float, integer, is_poison, map_bits, map_floats_to_bits, map_integers, small, width_of,
};
use crate::shared::rewriting::{compute, constant, defined_by, input_of, matched, pair, replace, replace_with};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks.fold("fold_cmpi", fold_cmpi).fold("fold_cmpf", fold_cmpf).fold("fold_select", fold_select);
    hooks.canonicalize("simplify_cmpi", simplify_cmpi).canonicalize("simplify_select", simplify_select);
    hooks.canonicalize("negate_comparison", negate_comparison);
}

/// The outcomes of comparing two numbers, as bits.
const LESS: u8 = 1;
const EQUAL: u8 = 2;
const GREATER: u8 = 4;
const UNORDERED: u8 = 8;

/// For each `CmpIPredicate`, the outcomes that satisfy it and whether it is signed.
const INTEGER_TESTS: [(u8, bool); 10] = [
    (EQUAL, false),
    (LESS | GREATER, false),
    (LESS, true),
    (LESS | EQUAL, true),
    (GREATER, true),
    (GREATER | EQUAL, true),
    (LESS, false),
    (LESS | EQUAL, false),
    (GREATER, false),
    (GREATER | EQUAL, false),
];

/// The same for the first half of `CmpFPredicate`.
const ORDERED_TESTS: [u8; 8] =
    [0, EQUAL, GREATER, GREATER | EQUAL, LESS, LESS | EQUAL, LESS | GREATER, LESS | EQUAL | GREATER];

fn outcome(order: Option<Ordering>) -> u8 {
    match order {
        Some(Ordering::Less) => LESS,
        Some(Ordering::Equal) => EQUAL,
        Some(Ordering::Greater) => GREATER,
        None => UNORDERED,
    }
}

fn predicate(op: Op<'_, '_>) -> Option<usize> {
    op.inherent("predicate")?.dyn_cast::<IntegerAttr>()?.to_i64()?.try_into().ok()
}

fn integer_test(op: Op<'_, '_>) -> Option<(u8, bool)> {
    INTEGER_TESTS.get(predicate(op)?).copied()
}

fn float_test(op: Op<'_, '_>) -> Option<u8> {
    match predicate(op)? {
        14 => Some(UNORDERED),
        15 => Some(UNORDERED | ORDERED_TESTS[7]),
        unordered @ 8..14 => Some(UNORDERED | ORDERED_TESTS[unordered - 7]),
        ordered => ORDERED_TESTS.get(ordered).copied(),
    }
}

fn predicate_for<'c>(op: Op<'_, 'c>, test: (u8, bool)) -> Option<(&'static str, Attribute<'c>)> {
    let position = INTEGER_TESTS.iter().position(|&it| it == test)?;
    Some(("predicate", IntegerAttr::i64(op.context(), position as i64).into()))
}

fn is_equality(accepted: u8) -> bool {
    accepted == EQUAL || accepted == LESS | GREATER
}

fn fold_cmpi<'c>(op: Op<'_, 'c>, constants: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let ((accepted, signed), (lhs, rhs), ty) = (matched!(integer_test(op)), matched!(pair(op)), op.result(0)?.ty());
    let holds = |a: &ApInt, b: &ApInt| accepted & outcome(Some(a.compare(b, signed))) != 0;
    if let Some(constant) = map_integers(op, constants, |[a, b]| Some(ApInt::from_bool(holds(a, b)))) {
        return Ok(constant.into());
    }
    if lhs == rhs {
        return Ok(small(ty, (accepted & EQUAL != 0).into()).into());
    }
    // A truth value, extended or not, that the comparison merely repeats.
    let known = matched!(integer(constants[1]));
    let extended = input_of(lhs, ExtUIOp::NAME).or_else(|| input_of(lhs, ExtSIOp::NAME));
    let repeated = match accepted {
        EQUAL if known.is_one() => Some(lhs),
        _ if accepted == LESS | GREATER && known.is_zero() => extended.or(Some(lhs)),
        _ => None,
    };
    Ok(repeated.filter(|truth| truth.ty() == ty).map(Value::id).into())
}

fn fold_cmpf<'c>(op: Op<'_, 'c>, constants: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let (accepted, ty) = (matched!(float_test(op)), op.result(0)?.ty());
    let folded =
        map_floats_to_bits(op, constants, |[a, b]| Some(ApInt::from_bool(accepted & outcome(a.compare(b)) != 0)));
    let is_decided =
        accepted == 0 || accepted == 15 || constants.iter().any(|&it| float(it).is_some_and(|it| it.is_nan()));
    Ok(folded.or_else(|| small(ty, (accepted & UNORDERED != 0).into()).filter(|_| is_decided)).into())
}

fn simplify_cmpi(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let ((accepted, signed), (lhs, rhs)) = (matched!(integer_test(op)), matched!(pair(op)));
    if lhs.constant().is_some() && rhs.constant().is_none() {
        let mirrored = if is_equality(accepted) { accepted } else { accepted ^ (LESS | GREATER) };
        let predicate = matched!(predicate_for(op, (mirrored, signed)));
        return replace_with(ir, id, CmpIOp::NAME, &[rhs.id(), lhs.id()], &[predicate]);
    }
    let narrow = |name| input_of(lhs, name).zip(input_of(rhs, name)).filter(|(a, b)| a.ty() == b.ty());
    let (a, b) = matched!(narrow(ExtSIOp::NAME).or_else(|| narrow(ExtUIOp::NAME)).filter(|_| is_equality(accepted)));
    ir.set_operands(id, &[a.id(), b.id()]).map(|()| true)
}

/// `xori` of a comparison with true is the opposite comparison.
fn negate_comparison(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let comparison = matched!(negated(ir.op(id)?.result(0)?).and_then(|truth| defined_by(truth, CmpIOp::NAME)));
    let ((accepted, signed), (lhs, rhs)) = (matched!(integer_test(comparison)), matched!(pair(comparison)));
    let predicate = matched!(predicate_for(comparison, (accepted ^ (LESS | EQUAL | GREATER), signed)));
    replace_with(ir, id, CmpIOp::NAME, &[lhs.id(), rhs.id()], &[predicate])
}

/// The truth value that `value` is the opposite of.
pub(crate) fn negated<'i, 'c>(value: Value<'i, 'c>) -> Option<Value<'i, 'c>> {
    let (truth, mask) = pair(defined_by(value, XOrIOp::NAME)?)?;
    integer(mask.constant()).is_some_and(|it| it.width() == 1 && it.is_one() && truth != value).then_some(truth)
}

fn fold_select<'c>(op: Op<'_, 'c>, constants: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let (condition, yes, no, ty) = (op.operand(0)?, op.operand(1)?, op.operand(2)?, op.result(0)?.ty());
    let is = |constant, truth: bool| integer(constant).is_some_and(|it| it.is_zero() != truth);
    if yes == no || is(constants[0], true) || is_poison(constants[2]) {
        return Ok(yes.id().into());
    }
    if is(constants[0], false) || is_poison(constants[1]) {
        return Ok(no.id().into());
    }
    if condition.ty() == ty && is(constants[1], true) && is(constants[2], false) {
        return Ok(condition.id().into());
    }
    if let Some(comparison) = defined_by(condition, CmpIOp::NAME)
        && let Some((accepted, _)) = integer_test(comparison).filter(|test| is_equality(test.0))
        && [Some((yes, no)), Some((no, yes))].contains(&pair(comparison))
    {
        return Ok(if accepted == EQUAL { no } else { yes }.id().into());
    }
    let choose = |bits: &[ApInt]| Some(bits[if bits[0].is_zero() { 2 } else { 1 }].clone());
    Ok(map_bits(constants, ty, &choose).into())
}

fn simplify_select(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let (condition, yes, no, ty) = (op.operand(0)?, op.operand(1)?, op.operand(2)?, op.result(0)?.ty());
    if let Some(opposite) = negated(condition) {
        return ir.set_operands(id, &[opposite.id(), no.id(), yes.id()]).map(|()| true);
    }
    for (index, arm) in [(1, yes.id()), (2, no.id())] {
        let inner = defined_by(ir.value(arm)?, SelectOp::NAME).filter(|&inner| inner != op);
        if let Some(inner) = inner.filter(|inner| inner.operands().next() == Some(condition)) {
            return ir.set_operand(id, index, inner.operand(index)?.id()).map(|()| true);
        }
    }
    // A choice between one and zero is the condition itself, or its opposite, extended.
    let (first, second) = matched!(integer(yes.constant()).zip(integer(no.constant())));
    let is_opposite = first.is_zero() && second.is_one();
    if !(is_opposite || first.is_one() && second.is_zero())
        || ty.isa::<ShapedType>()
        || !ty.is_signless_integer(first.width())
    {
        return Ok(false);
    }
    let (mut truth, truth_type) = (condition.id(), condition.ty());
    if is_opposite {
        let one = constant(ir, id, matched!(small(truth_type, 1)))?;
        truth = compute(ir, id, XOrIOp::NAME, &[truth, one], truth_type)?;
    }
    if width_of(ty) == Some(1) { replace(ir, id, &[truth]) } else { replace_with(ir, id, ExtUIOp::NAME, &[truth], &[]) }
}
