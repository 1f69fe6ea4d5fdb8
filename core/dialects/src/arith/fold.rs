//! Folds of integer and float arithmetic. Nothing folds whose result would be undefined or poison.

use ferrule_ir::dialect::{Folded, Hooks, Replacement};
use ferrule_ir::number::{ApFloat, ApInt};
use ferrule_ir::{Attribute, Op, Result, Value};

use crate::ops::arith::{AddIOp, MulIOp, SubIOp, XOrIOp};
use crate::shared::constants::{
    Constants, Fold, float, has_flag, integer, map_floats, map_integers, map_result, small,
};
use crate::shared::rewriting::{defined_by, matched, pair};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    let integers: [(&str, Identity, Compute); 20] = [
        ("addi", add, |op, a, b| wrapping(op, |signed| a.overflowing_add(b, signed))),
        ("subi", subtract, |op, a, b| wrapping(op, |signed| a.overflowing_sub(b, signed))),
        ("muli", multiply, |op, a, b| wrapping(op, |signed| a.overflowing_mul(b, signed))),
        ("divui", |it| divide(it, "nuw"), |op, a, b| quotient(op, a, b, false)),
        ("divsi", |it| divide(it, "nsw"), |op, a, b| quotient(op, a, b, true)),
        ("ceildivui", by_one, |_, a, b| a.ceil_div(b, false)),
        ("ceildivsi", by_one, |_, a, b| a.ceil_div(b, true)),
        ("floordivsi", by_one, |_, a, b| a.floor_div(b, true)),
        ("remui", remainder, |_, a, b| a.rem(b, false)),
        ("remsi", remainder, |_, a, b| a.div(b, true).and(a.rem(b, true))),
        ("andi", |it| absorb(it, ApInt::is_all_ones, ApInt::is_zero, 0), |_, a, b| Some(a.and(b))),
        ("ori", |it| absorb(it, ApInt::is_zero, ApInt::is_all_ones, -1), |_, a, b| Some(a.or(b))),
        ("xori", exclusive_or, |_, a, b| Some(a.xor(b))),
        ("shli", by_zero, shift_left),
        ("shrui", by_zero, |op, a, b| shift_right(op, a, b, false)),
        ("shrsi", by_zero, |op, a, b| shift_right(op, a, b, true)),
        ("maxsi", |it| extreme(it, ApInt::is_signed_min, ApInt::is_signed_max), |_, a, b| pick(a, b, true, true)),
        ("maxui", |it| extreme(it, ApInt::is_zero, ApInt::is_all_ones), |_, a, b| pick(a, b, false, true)),
        ("minsi", |it| extreme(it, ApInt::is_signed_max, ApInt::is_signed_min), |_, a, b| pick(a, b, true, false)),
        ("minui", |it| extreme(it, ApInt::is_all_ones, ApInt::is_zero), |_, a, b| pick(a, b, false, false)),
    ];
    for (name, identity, compute) in integers {
        hooks.fold(&format!("fold_{name}"), move |op, constants| {
            if let Some(constant) = map_integers(op, constants, |[a, b]| compute(op, a, b)) {
                return Ok(constant.into());
            }
            let (lhs, rhs) = matched!(pair(op));
            Ok(identity(&Binary { op, lhs, rhs, known: integer(constants[1]) }).unwrap_or_default())
        });
    }

    let floats: [(&str, IsNeutral, ComputeFloat); 9] = [
        ("addf", |it| it.is_zero() && it.is_negative(), |a, b| a.add(b).ok()),
        ("subf", |it| it.is_zero() && !it.is_negative(), |a, b| a.sub(b).ok()),
        ("mulf", is_one, |a, b| a.mul(b).ok()),
        ("divf", is_one, |a, b| a.div(b).ok()),
        ("remf", |_| false, |a, b| a.rem(b).ok()),
        ("maximumf", |it| it.is_infinite() && it.is_negative(), |a, b| Some(a.maximum(b))),
        ("minimumf", |it| it.is_infinite() && !it.is_negative(), |a, b| Some(a.minimum(b))),
        ("maxnumf", ApFloat::is_nan, |a, b| Some(a.max_num(b))),
        ("minnumf", ApFloat::is_nan, |a, b| Some(a.min_num(b))),
    ];
    for (name, is_neutral, compute) in floats {
        let is_extreme = name.starts_with("max") || name.starts_with("min");
        hooks.fold(&format!("fold_{name}"), move |op, constants| {
            if let Some(constant) = map_floats(op, constants, |[a, b]| compute(a, b)) {
                return Ok(constant.into());
            }
            let ((lhs, rhs), known) = (matched!(pair(op)), float(constants[1]));
            let is_exact_zero =
                |it: &ApFloat| it.is_zero() && ["nnan", "nsz"].iter().all(|it| has_flag(op, "fastmath", it));
            Ok(match known {
                Some(known) if is_neutral(&known) => lhs.id().into(),
                Some(known) if name == "mulf" && is_exact_zero(&known) => rhs.id().into(),
                _ => (is_extreme && lhs == rhs).then(|| lhs.id()).into(),
            })
        });
    }

    let others: [(&str, Fold); 4] = [
        ("fold_negf", |op, constants| Ok(map_floats(op, constants, |[a]| a.neg().ok()).into())),
        ("fold_addui_extended", add_with_carry),
        ("fold_mulsi_extended", |op, constants| wide_product(op, constants, true)),
        ("fold_mului_extended", |op, constants| wide_product(op, constants, false)),
    ];
    for (name, fold) in others {
        hooks.fold(name, fold);
    }
}

/// An integer op with two operands, and the value of the second if it is one number.
struct Binary<'i, 'c> {
    op: Op<'i, 'c>,
    lhs: Value<'i, 'c>,
    rhs: Value<'i, 'c>,
    known: Option<ApInt>,
}

type Identity = for<'c> fn(&Binary<'_, 'c>) -> Option<Folded<'c>>;
type Compute = fn(Op<'_, '_>, &ApInt, &ApInt) -> Option<ApInt>;
type IsNeutral = fn(&ApFloat) -> bool;
type ComputeFloat = fn(&ApFloat, &ApFloat) -> Option<ApFloat>;

impl<'i, 'c> Binary<'i, 'c> {
    fn when(&self, test: fn(&ApInt) -> bool, value: Value<'i, 'c>) -> Option<Folded<'c>> {
        self.known.as_ref().is_some_and(test).then(|| value.id().into())
    }

    fn number(&self, value: i64) -> Option<Folded<'c>> {
        small(self.lhs.ty(), value).map(Into::into)
    }

    /// Tries `rule` on the operands in both orders.
    fn either(&self, rule: impl Fn(Value<'i, 'c>, Value<'i, 'c>) -> Option<Value<'i, 'c>>) -> Option<Folded<'c>> {
        rule(self.lhs, self.rhs).or_else(|| rule(self.rhs, self.lhs)).map(|value| value.id().into())
    }
}

/// `a`, if `value` is `a op b` or `b op a`.
fn beside<'i, 'c>(value: Value<'i, 'c>, op: &str, b: Value<'i, 'c>) -> Option<Value<'i, 'c>> {
    let (left, right) = pair(defined_by(value, op)?)?;
    if right == b { Some(left) } else { (left == b).then_some(right) }
}

fn difference<'i, 'c>(value: Value<'i, 'c>) -> Option<(Value<'i, 'c>, Value<'i, 'c>)> {
    pair(defined_by(value, SubIOp::NAME)?)
}

fn by_zero<'c>(it: &Binary<'_, 'c>) -> Option<Folded<'c>> {
    it.when(ApInt::is_zero, it.lhs)
}

fn by_one<'c>(it: &Binary<'_, 'c>) -> Option<Folded<'c>> {
    it.when(ApInt::is_one, it.lhs)
}

fn add<'c>(it: &Binary<'_, 'c>) -> Option<Folded<'c>> {
    by_zero(it).or_else(|| it.either(|first, second| difference(first).filter(|&(_, b)| b == second).map(|(a, _)| a)))
}

fn subtract<'c>(it: &Binary<'_, 'c>) -> Option<Folded<'c>> {
    if it.lhs == it.rhs {
        return it.number(0);
    }
    let undone = || difference(it.rhs).filter(|&(a, _)| a == it.lhs).map(|(_, b)| b);
    by_zero(it).or_else(|| Some(beside(it.lhs, AddIOp::NAME, it.rhs).or_else(undone)?.id().into()))
}

fn multiply<'c>(it: &Binary<'_, 'c>) -> Option<Folded<'c>> {
    it.when(ApInt::is_zero, it.rhs).or_else(|| by_one(it))
}

fn divide<'c>(it: &Binary<'_, 'c>, flag: &str) -> Option<Folded<'c>> {
    by_one(it).or_else(|| {
        let factor = beside(it.lhs, MulIOp::NAME, it.rhs).filter(|_| !it.known.as_ref().is_some_and(ApInt::is_zero))?;
        has_flag(it.lhs.defining_op()?, "overflowFlags", flag).then(|| factor.id().into())
    })
}

fn remainder<'c>(it: &Binary<'_, 'c>) -> Option<Folded<'c>> {
    by_one(it).and_then(|_| it.number(0))
}

/// `and` and `or`: one constant changes nothing, and another, like the operand's complement, wins.
fn absorb<'c>(
    it: &Binary<'_, 'c>,
    neutral: fn(&ApInt) -> bool,
    wins: fn(&ApInt) -> bool,
    winner: i64,
) -> Option<Folded<'c>> {
    let complements =
        |a, b| beside(a, XOrIOp::NAME, b).filter(|mask| integer(mask.constant()).is_some_and(|it| it.is_all_ones()));
    (it.when(neutral, it.lhs).or_else(|| it.when(wins, it.rhs)))
        .or_else(|| it.either(complements).and_then(|_| it.number(winner)))
        .or_else(|| it.either(|inner, other| beside(inner, it.op.name().as_str(), other).map(|_| inner)))
}

fn exclusive_or<'c>(it: &Binary<'_, 'c>) -> Option<Folded<'c>> {
    if it.lhs == it.rhs { it.number(0) } else { by_zero(it).or_else(|| it.either(|a, b| beside(a, XOrIOp::NAME, b))) }
}

fn extreme<'c>(it: &Binary<'_, 'c>, neutral: fn(&ApInt) -> bool, wins: fn(&ApInt) -> bool) -> Option<Folded<'c>> {
    (it.lhs == it.rhs)
        .then(|| it.lhs.id().into())
        .or_else(|| it.when(neutral, it.lhs))
        .or_else(|| it.when(wins, it.rhs))
}

/// The result, unless it overflows in a way that the op's flags rule out.
pub(super) fn wrapping(op: Op<'_, '_>, compute: impl Fn(bool) -> (ApInt, bool)) -> Option<ApInt> {
    let ((value, unsigned), (_, signed)) = (compute(false), compute(true));
    let breaks = |overflows: bool, flag| overflows && has_flag(op, "overflowFlags", flag);
    (!breaks(unsigned, "nuw") && !breaks(signed, "nsw")).then_some(value)
}

fn quotient(op: Op<'_, '_>, a: &ApInt, b: &ApInt, signed: bool) -> Option<ApInt> {
    a.div(b, signed).filter(|quotient| op.inherent("isExact").is_none() || quotient.mul(b) == *a)
}

fn shift_left(op: Op<'_, '_>, a: &ApInt, b: &ApInt) -> Option<ApInt> {
    let amount = u32::try_from(b.to_u64()?).ok()?;
    let shifted = a.shl(amount)?;
    wrapping(op, |signed| (shifted.clone(), shifted.shr(amount, signed).as_ref() != Some(a)))
}

fn shift_right(op: Op<'_, '_>, a: &ApInt, b: &ApInt, signed: bool) -> Option<ApInt> {
    let amount = u32::try_from(b.to_u64()?).ok()?;
    a.shr(amount, signed).filter(|_| op.inherent("isExact").is_none() || a.trailing_zeros() >= amount)
}

fn pick(a: &ApInt, b: &ApInt, signed: bool, greater: bool) -> Option<ApInt> {
    Some(if a.compare(b, signed).is_gt() == greater { a } else { b }.clone())
}

fn is_one(value: &ApFloat) -> bool {
    value.compare(&1.0.into()).is_some_and(|order| order.is_eq())
}

fn both<'c>(first: Option<Replacement<'c>>, second: Option<Attribute<'c>>) -> Option<Folded<'c>> {
    Some(Folded::Several(vec![first?, Replacement::Constant(second?)]))
}

fn add_with_carry<'c>(op: Op<'_, 'c>, constants: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let (lhs, _) = matched!(pair(op));
    if integer(constants[1]).is_some_and(|it| it.is_zero()) {
        return Ok(both(Some(Replacement::Value(lhs.id())), small(op.result(1)?.ty(), 0)).into());
    }
    let sum = map_result(op, constants, 0, |[a, b]| Some(a.add(b)));
    let carry = map_result(op, constants, 1, |[a, b]| Some(ApInt::from_bool(a.overflowing_add(b, false).1)));
    Ok(both(sum.map(Replacement::Constant), carry).into())
}

fn wide_product<'c>(op: Op<'_, 'c>, constants: Constants<'_, 'c>, signed: bool) -> Result<Folded<'c>> {
    let (lhs, rhs) = matched!(pair(op));
    let low = match integer(constants[1]) {
        Some(factor) if factor.is_zero() => rhs,
        Some(factor) if factor.is_one() && !signed => lhs,
        _ => {
            let low = map_result(op, constants, 0, |[a, b]| Some(a.mul(b)));
            let high = map_result(op, constants, 1, |[a, b]| Some(a.mul_high(b, signed)));
            return Ok(both(low.map(Replacement::Constant), high).into());
        }
    };
    Ok(both(Some(Replacement::Value(low.id())), small(lhs.ty(), 0)).into())
}
