//! Patterns that regroup arithmetic. The ops that they make promise nothing about overflow.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::number::ApInt;
use ferrule_ir::{Ir, Op, OpId, Result, Value};

use crate::ops::arith::{AddIOp, AddUIExtendedOp, ExtSIOp, ExtUIOp, MulIOp, NegFOp, ShRSIOp, SubIOp};
use crate::shared::constants::{integer, uniform};
use crate::shared::rewriting::{
    Rewrite, compute, constant, defined_by, erase, forward, input_of, matched, pair, replace, replace_with,
};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    let patterns: [(&str, Rewrite); 7] = [
        ("merge_offsets", merge_offsets),
        ("merge_factors", merge_factors),
        ("add_negation", add_negation),
        ("narrow_bitwise", narrow_bitwise),
        ("cancel_negations", cancel_negations),
        ("drop_high_half", drop_high_half),
        ("multiply_by_one", multiply_by_one),
    ];
    for (name, pattern) in patterns {
        hooks.canonicalize(name, pattern);
    }
}

/// `offset + value`, or `offset - value` if it is negated.
struct Offset<'i, 'c> {
    value: Value<'i, 'c>,
    is_negated: bool,
    offset: ApInt,
}

fn as_offset<'i, 'c>(op: Op<'i, 'c>) -> Option<Offset<'i, 'c>> {
    let subtracts = match op.name().as_str() {
        AddIOp::NAME => false,
        SubIOp::NAME => true,
        _ => return None,
    };
    let (lhs, rhs) = pair(op)?;
    Some(match integer(rhs.constant()) {
        Some(offset) => Offset { value: lhs, is_negated: false, offset: if subtracts { offset.neg() } else { offset } },
        None => Offset { value: rhs, is_negated: subtracts, offset: integer(lhs.constant())? },
    })
}

/// Two additions or subtractions of constants become one.
fn merge_offsets(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let outer = matched!(as_offset(op));
    let inner = matched!(outer.value.defining_op().filter(|&inner| inner != op).and_then(as_offset));
    if inner.offset.width() != outer.offset.width() {
        return Ok(false);
    }
    let offset = if outer.is_negated { outer.offset.sub(&inner.offset) } else { outer.offset.add(&inner.offset) };
    let (value, is_negated) = (inner.value.id(), inner.is_negated != outer.is_negated);
    let offset = constant(ir, id, matched!(uniform(inner.value.ty(), offset)))?;
    let (name, operands) = if is_negated { (SubIOp::NAME, [offset, value]) } else { (AddIOp::NAME, [value, offset]) };
    replace_with(ir, id, name, &operands, &[])
}

fn as_multiple<'i, 'c>(value: Value<'i, 'c>) -> Option<(Value<'i, 'c>, ApInt)> {
    let (base, factor) = pair(defined_by(value, MulIOp::NAME)?).filter(|&(base, _)| base != value)?;
    Some((base, integer(factor.constant())?))
}

fn merge_factors(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let (inner, second) = matched!(as_multiple(ir.op(id)?.result(0)?));
    let (base, first) = matched!(as_multiple(inner).filter(|(_, first)| first.width() == second.width()));
    let (base, factor) = (base.id(), matched!(uniform(base.ty(), first.mul(&second))));
    let factor = constant(ir, id, factor)?;
    replace_with(ir, id, MulIOp::NAME, &[base, factor], &[])
}

/// `a + b * -1` is `a - b`.
fn add_negation(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let (lhs, rhs) = matched!(pair(ir.op(id)?));
    let negation = |value| as_multiple(value).filter(|(_, factor)| factor.is_all_ones()).map(|(base, _)| base.id());
    let operands = negation(rhs).map(|it| [lhs.id(), it]).or_else(|| negation(lhs).map(|it| [rhs.id(), it]));
    replace_with(ir, id, SubIOp::NAME, &matched!(operands), &[])
}

/// A bitwise op on two extended values is done before they are extended.
fn narrow_bitwise(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let (lhs, rhs) = matched!(pair(op));
    let narrow = |name| Some((name, input_of(lhs, name)?, input_of(rhs, name)?)).filter(|(_, a, b)| a.ty() == b.ty());
    let (extension, a, b) = matched!(narrow(ExtUIOp::NAME).or_else(|| narrow(ExtSIOp::NAME)));
    let result = compute(ir, id, op.name().as_str(), &[a.id(), b.id()], a.ty())?;
    replace_with(ir, id, extension, &[result], &[])
}

/// The signs of two negated factors cancel.
fn cancel_negations(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let (lhs, rhs) = matched!(pair(ir.op(id)?));
    let (a, b) = matched!(input_of(lhs, NegFOp::NAME).zip(input_of(rhs, NegFOp::NAME)).filter(|&it| it != (lhs, rhs)));
    ir.set_operands(id, &[a.id(), b.id()]).map(|()| true)
}

/// An extended sum or product whose second result is unused is a plain one.
fn drop_high_half(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let ((lhs, rhs), low) = (matched!(pair(op)), op.result(0)?.id());
    if !op.result(1)?.is_unused() {
        return Ok(false);
    }
    let name = if AddUIExtendedOp::dyn_cast(op).is_some() { AddIOp::NAME } else { MulIOp::NAME };
    let plain = compute(ir, id, name, &[lhs.id(), rhs.id()], lhs.ty())?;
    forward(ir, [(low, plain)])?;
    erase(ir, id)
}

/// The high half of a signed `a * 1` is the sign of `a`.
fn multiply_by_one(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let (lhs, rhs) = matched!(pair(ir.op(id)?));
    let width = matched!(integer(rhs.constant()).filter(|it| it.is_one() && it.width() > 1)).width();
    let (value, ty) = (lhs.id(), lhs.ty());
    let last_bit = constant(ir, id, matched!(uniform(ty, ApInt::from_u64(width, u64::from(width) - 1))))?;
    let sign = compute(ir, id, ShRSIOp::NAME, &[value, last_bit], ty)?;
    replace(ir, id, &[value, sign])
}
