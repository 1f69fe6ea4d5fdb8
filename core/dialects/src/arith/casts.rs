//! Folds of casts, and the patterns that shorten chains of them.

use ferrule_ir::dialect::{Folded, Hooks};
use ferrule_ir::number::{ApFloat, ApInt, Rounding};
use ferrule_ir::{IntegerAttr, Ir, Op, OpId, Result, Type, Value};

use super::fold::wrapping;
use crate::ops::arith::{
    BitcastOp, ExtFOp, ExtSIOp, ExtUIOp, IndexCastOp, IndexCastUIOp, MulIOp, MulSIExtendedOp, MulUIExtendedOp,
    SIToFPOp, ShRSIOp, ShRUIOp, TruncFOp, TruncIOp, UIToFPOp,
};
use crate::shared::constants::{Constants, format_of, has_flag, integer, map_integers, width_of};
use crate::shared::rewriting::{compute, defined_by, input_of, insert, matched, pair, replace, replace_with};

type Convert = fn(Op<'_, '_>, &ApInt, Type<'_>, Type<'_>) -> Option<ApInt>;

pub(super) fn add_hooks(hooks: &mut Hooks) {
    let casts: [(&str, Convert); 12] = [
        ("extui", |_, bits, _, to| Some(bits.resize_unsigned(width_of(to)?))),
        ("extsi", |_, bits, _, to| Some(bits.resize_signed(width_of(to)?))),
        ("index_castui", |_, bits, _, to| Some(bits.resize_unsigned(width_of(to)?))),
        ("index_cast", |_, bits, _, to| Some(bits.resize_signed(width_of(to)?))),
        ("trunci", |op, bits, _, to| truncate(op, bits, width_of(to)?)),
        ("extf", convert_float),
        ("truncf", convert_float),
        ("uitofp", |_, bits, _, to| to_float(bits, to, false)),
        ("sitofp", |_, bits, _, to| to_float(bits, to, true)),
        ("fptoui", |_, bits, from, to| to_integer(bits, from, to, false)),
        ("fptosi", |_, bits, from, to| to_integer(bits, from, to, true)),
        ("bitcast", |_, bits, _, _| Some(bits.clone())),
    ];
    for (name, convert) in casts {
        hooks.fold(&format!("fold_{name}"), move |op, constants| fold(op, constants, convert));
    }
    hooks.canonicalize("merge_casts", merge_casts).canonicalize("truncate_shift", truncate_shift);
}

fn fold<'c>(op: Op<'_, 'c>, constants: Constants<'_, 'c>, convert: Convert) -> Result<Folded<'c>> {
    let (input, to) = (op.operand(0)?, op.result(0)?.ty());
    if let Some(constant) = map_integers(op, constants, |[bits]| convert(op, bits, input.ty(), to)) {
        return Ok(constant.into());
    }
    Ok(merged(op, input).filter(|(source, _)| source.ty() == to).map(|(source, _)| source.id()).into())
}

fn truncate(op: Op<'_, '_>, bits: &ApInt, width: u32) -> Option<ApInt> {
    let short = bits.resize_unsigned(width);
    let restored =
        |signed| if signed { short.resize_signed(bits.width()) } else { short.resize_unsigned(bits.width()) };
    wrapping(op, |signed| (short.clone(), restored(signed) != *bits))
}

/// An inexact result depends on the rounding mode, so it folds only if the op names one.
fn convert_float(op: Op<'_, '_>, bits: &ApInt, from: Type<'_>, to: Type<'_>) -> Option<ApInt> {
    let modes = [Rounding::NearestEven, Rounding::Down, Rounding::Up, Rounding::TowardZero, Rounding::NearestAway];
    let mode = op.inherent("roundingmode").and_then(|it| it.dyn_cast::<IntegerAttr>()?.to_i64());
    let rounding = mode.and_then(|mode| modes.get(usize::try_from(mode).ok()?).copied());
    let value = ApFloat::from_bits(format_of(from)?, bits.clone());
    let result = value.convert_with(format_of(to)?, rounding.unwrap_or_default()).ok()?;
    (result.is_exact || rounding.is_some() && result.value.is_finite()).then(|| result.value.bits().clone())
}

fn to_float(bits: &ApInt, to: Type<'_>, signed: bool) -> Option<ApInt> {
    let result = ApFloat::from_int(format_of(to)?, bits, signed).ok()?;
    (!result.overflowed).then(|| result.value.bits().clone())
}

fn to_integer(bits: &ApInt, from: Type<'_>, to: Type<'_>, signed: bool) -> Option<ApInt> {
    Some(ApFloat::from_bits(format_of(from)?, bits.clone()).to_int(width_of(to)?, signed)?.value)
}

/// If `op` and the cast before it amount to one cast or to none: its input, and its name.
fn merged<'i, 'c>(op: Op<'i, 'c>, middle: Value<'i, 'c>) -> Option<(Value<'i, 'c>, &'c str)> {
    let inner = middle.defining_op().filter(|&inner| inner != op)?;
    let (source, to) = (inner.operands().next()?, op.results().next()?.ty());
    let (first, second) = (inner.name().as_str(), op.name().as_str());
    let widens = || Some(width_of(source.ty())? < width_of(to)?);
    let is_round_trip = source.ty() == to;
    let name = match (first, second) {
        (ExtUIOp::NAME, ExtUIOp::NAME | ExtSIOp::NAME)
        | (ExtSIOp::NAME, ExtSIOp::NAME)
        | (TruncIOp::NAME, TruncIOp::NAME)
        | (BitcastOp::NAME, BitcastOp::NAME) => first,
        (ExtUIOp::NAME | ExtSIOp::NAME, TruncIOp::NAME) => {
            if widens()? {
                first
            } else {
                second
            }
        }
        (ExtSIOp::NAME, IndexCastOp::NAME) | (ExtUIOp::NAME, IndexCastUIOp::NAME) => second,
        (ExtSIOp::NAME, SIToFPOp::NAME) | (ExtUIOp::NAME, UIToFPOp::NAME) => second,
        (IndexCastOp::NAME | IndexCastUIOp::NAME, IndexCastOp::NAME | IndexCastUIOp::NAME)
            if is_round_trip && width_of(middle.ty())? >= width_of(to)? =>
        {
            second
        }
        (ExtFOp::NAME, TruncFOp::NAME) if is_round_trip && format_of(middle.ty())?.holds(format_of(to)?) => second,
        (TruncFOp::NAME, ExtFOp::NAME)
            if is_round_trip && [inner, op].iter().all(|&it| has_flag(it, "fastmath", "contract")) =>
        {
            second
        }
        _ => return None,
    };
    Some((source, name))
}

fn merge_casts(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let (source, name) = matched!(merged(op, op.operand(0)?));
    if source.ty() == op.result(0)?.ty() {
        return Ok(false);
    }
    replace_with(ir, id, name, &[source.id()], &[])
}

/// Keeping the bits that a shift brings down: the fill does not matter, and for a product of
/// extended factors they are the high half.
fn truncate_shift(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let (wide, narrow) = (op.operand(0)?, op.result(0)?.ty());
    let signed_shift = defined_by(wide, ShRSIOp::NAME);
    let (value, amount) = matched!(signed_shift.or_else(|| defined_by(wide, ShRUIOp::NAME)).and_then(pair));
    let (from, to) = matched!(width_of(wide.ty()).zip(width_of(narrow)));
    if integer(amount.constant()).and_then(|it| it.to_u64()) != Some(from.abs_diff(to).into()) {
        return Ok(false);
    }
    if signed_shift.is_some() {
        let shifted = compute(ir, id, ShRUIOp::NAME, &[value.id(), amount.id()], wide.ty())?;
        return replace_with(ir, id, TruncIOp::NAME, &[shifted], &[]);
    }
    let (left, right) = matched!(defined_by(value, MulIOp::NAME).and_then(pair).filter(|_| from == 2 * to));
    let products = [(ExtSIOp::NAME, MulSIExtendedOp::NAME), (ExtUIOp::NAME, MulUIExtendedOp::NAME)];
    let (factors, product) = matched!(products.into_iter().find_map(|(extension, product)| {
        let factor = |value| input_of(value, extension).filter(|it| it.ty() == narrow).map(Value::id);
        Some(([factor(left)?, factor(right)?], product))
    }));
    let product = insert(ir, id, product, &factors, &[narrow, narrow], &[])?;
    let high = ir.op(product)?.result(1)?.id();
    replace(ir, id, &[high])
}
