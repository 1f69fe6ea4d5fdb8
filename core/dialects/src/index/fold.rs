//! Folds that hold whether an index has 32 bits or 64.

use ferrule_ir::dialect::{Folded, Hooks};
use ferrule_ir::number::ApInt;
use ferrule_ir::{Attribute, BoolAttr, IndexType, Op, Result};

use crate::ops::index::{CmpOp, IndexCmpPredicate as Predicate};
use crate::shared::constants::{Constants, integer, uniform, width_of};
use crate::shared::rewriting::matched;

const NARROW: u32 = 32;

type Compute = fn(&ApInt, &ApInt) -> Option<ApInt>;

/// Each op, what it computes, and the right operand that leaves the left one as it is.
const BINARY: [(&str, Compute, Option<i64>); 20] = [
    ("add", |a, b| Some(a.add(b)), Some(0)),
    ("sub", |a, b| Some(a.sub(b)), Some(0)),
    ("mul", |a, b| Some(a.mul(b)), Some(1)),
    ("divs", |a, b| a.div(b, true), Some(1)),
    ("divu", |a, b| a.div(b, false), Some(1)),
    ("ceildivs", |a, b| a.ceil_div(b, true), Some(1)),
    ("ceildivu", |a, b| a.ceil_div(b, false), Some(1)),
    ("floordivs", |a, b| a.floor_div(b, true), Some(1)),
    ("rems", |a, b| a.rem(b, true), None),
    ("remu", |a, b| a.rem(b, false), None),
    ("maxs", |a, b| Some(if a.compare(b, true).is_gt() { a } else { b }.clone()), None),
    ("maxu", |a, b| Some(if a.compare(b, false).is_gt() { a } else { b }.clone()), Some(0)),
    ("mins", |a, b| Some(if a.compare(b, true).is_lt() { a } else { b }.clone()), None),
    ("minu", |a, b| Some(if a.compare(b, false).is_lt() { a } else { b }.clone()), Some(-1)),
    ("shl", |a, b| a.shl(b.to_u64()?.try_into().ok()?), Some(0)),
    ("shrs", |a, b| a.shr(b.to_u64()?.try_into().ok()?, true), Some(0)),
    ("shru", |a, b| a.shr(b.to_u64()?.try_into().ok()?, false), Some(0)),
    ("and", |a, b| Some(a.and(b)), Some(-1)),
    ("or", |a, b| Some(a.or(b)), Some(0)),
    ("xor", |a, b| Some(a.xor(b)), Some(0)),
];

pub(super) fn add_hooks(hooks: &mut Hooks) {
    for (name, compute, neutral) in BINARY {
        hooks.fold(&format!("fold_{name}"), move |op, constants| fold_binary(op, constants, compute, neutral));
    }
    hooks
        .fold("fold_cmp", fold_cmp)
        .fold("fold_casts", |op, constants| fold_cast(op, constants, ApInt::resize_signed))
        .fold("fold_castu", |op, constants| fold_cast(op, constants, ApInt::resize_unsigned));
}

fn narrow(value: &ApInt) -> ApInt {
    value.resize_unsigned(NARROW)
}

fn pair(constants: Constants<'_, '_>) -> Option<(ApInt, ApInt)> {
    let &[lhs, rhs] = constants else { return None };
    integer(lhs).zip(integer(rhs)).filter(|(lhs, rhs)| lhs.width() == rhs.width())
}

fn fold_binary<'c>(
    op: Op<'_, 'c>,
    constants: Constants<'_, 'c>,
    compute: Compute,
    neutral: Option<i64>,
) -> Result<Folded<'c>> {
    if neutral.is_some() && constants.get(1).and_then(|&rhs| integer(rhs)?.to_i64()) == neutral {
        return Ok(op.operand(0)?.id().into());
    }
    let (lhs, rhs) = matched!(pair(constants));
    let wide = matched!(compute(&lhs, &rhs).filter(|wide| compute(&narrow(&lhs), &narrow(&rhs)) == Some(narrow(wide))));
    Ok(uniform(op.result(0)?.ty(), wide).into())
}

fn fold_cmp<'c>(op: Op<'_, 'c>, constants: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let predicate = CmpOp::cast(op)?.pred()?;
    let is_signed = matches!(predicate, Predicate::Slt | Predicate::Sle | Predicate::Sgt | Predicate::Sge);
    let holds = |lhs: &ApInt, rhs: &ApInt| {
        let order = lhs.compare(rhs, is_signed);
        match predicate {
            Predicate::Eq => order.is_eq(),
            Predicate::Ne => order.is_ne(),
            Predicate::Slt | Predicate::Ult => order.is_lt(),
            Predicate::Sle | Predicate::Ule => order.is_le(),
            Predicate::Sgt | Predicate::Ugt => order.is_gt(),
            Predicate::Sge | Predicate::Uge => order.is_ge(),
        }
    };
    let are_same = op.operand(0)? == op.operand(1)?;
    let (lhs, rhs) = matched!(if are_same { Some((ApInt::zero(64), ApInt::zero(64))) } else { pair(constants) });
    let truth = Some(holds(&lhs, &rhs)).filter(|&truth| truth == holds(&narrow(&lhs), &narrow(&rhs)));
    Ok(truth.map(|truth| Attribute::from(BoolAttr::new(op.context(), truth))).into())
}

/// Only a cast to `index` or `i1` folds, since the dialect has no other constants.
fn fold_cast<'c>(op: Op<'_, 'c>, constants: Constants<'_, 'c>, resize: fn(&ApInt, u32) -> ApInt) -> Result<Folded<'c>> {
    let (value, ty) = (matched!(constants.first().and_then(|&it| integer(it))), op.result(0)?.ty());
    let width = matched!(width_of(ty).filter(|&width| ty.isa::<IndexType>() || width == 1));
    Ok(uniform(ty, resize(&value, width)).into())
}
