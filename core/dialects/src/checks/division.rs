//! The checks of integer divisions, which trap on most processors.

use ferrule_ir::number::ApInt;
use ferrule_ir::{Result, TensorType};

use super::Check;
use super::conditions::Checker;
use super::vectors::all_lanes;
use crate::ops::arith::{self, CmpIPredicate as Predicate};
use crate::ops::index;
use crate::shared::constant_bits;
use crate::shared::constants::{uniform, width_of};

const SIGNED: Check = |checker| divide(checker, true);
const UNSIGNED: Check = |checker| divide(checker, false);

pub(super) const CHECKS: &[(&str, Check)] = &[
    (arith::DivSIOp::NAME, SIGNED),
    (arith::RemSIOp::NAME, SIGNED),
    (arith::CeilDivSIOp::NAME, SIGNED),
    (arith::FloorDivSIOp::NAME, SIGNED),
    (arith::DivUIOp::NAME, UNSIGNED),
    (arith::RemUIOp::NAME, UNSIGNED),
    (arith::CeilDivUIOp::NAME, UNSIGNED),
    (index::DivSOp::NAME, SIGNED),
    (index::RemSOp::NAME, SIGNED),
    (index::CeilDivSOp::NAME, SIGNED),
    (index::FloorDivSOp::NAME, SIGNED),
    (index::DivUOp::NAME, UNSIGNED),
    (index::RemUOp::NAME, UNSIGNED),
    (index::CeilDivUOp::NAME, UNSIGNED),
];

fn divide(checker: &mut Checker<'_, '_>, is_signed: bool) -> Result<()> {
    let op = checker.op()?;
    let (lhs, rhs, ty, divisor) =
        (op.operand(0)?.id(), op.operand(1)?.id(), op.operand(0)?.ty(), constant_bits(op.operand(1)?));
    let Some(least) =
        width_of(ty).and_then(|width| uniform(ty, ApInt::signed_min(width))).filter(|_| !ty.isa::<TensorType>())
    else {
        return Ok(());
    };
    if divisor.as_ref().is_none_or(ApInt::is_zero) {
        let holds = checker.compare_to(Predicate::Ne, rhs, 0).and_then(|it| all_lanes(checker, it))?;
        checker.require(holds, "divides by zero")?;
    }
    if is_signed && divisor.as_ref().is_none_or(ApInt::is_all_ones) {
        let least = checker.emitter.constant(least)?;
        let (dividend, divisor) =
            (checker.compare(Predicate::Ne, lhs, least)?, checker.compare_to(Predicate::Ne, rhs, -1)?);
        let holds = checker.either(dividend, divisor).and_then(|it| all_lanes(checker, it))?;
        checker.require(holds, "overflows: it divides the least integer by -1")?;
    }
    Ok(())
}
