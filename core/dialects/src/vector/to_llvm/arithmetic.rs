//! Reductions of one row, masks, and what LLVM has an intrinsic for.

use ferrule_ir::{FloatAttr, FloatType, Result, ValueId};

use super::{join_rows, row_type, splat, steps};
use crate::llvm::lower::{Builder, Lowered, Patterns, one};
use crate::ops::llvm;
use crate::ops::vector::{self, CombiningKind};
use crate::shared::{Few, integers};
use crate::vector::lower::check_size;
use crate::vector::masks::masking;
use crate::vector::shape::is_scalable;

pub(super) fn add_patterns(patterns: &mut Patterns<'_>) {
    patterns.add_arithmetic(vector::FMAOp::NAME, &[], |builder| {
        one(builder.flagged("llvm.intr.fmuladd", builder.operands))
    });
    patterns.add_arithmetic(vector::ReductionOp::NAME, &["kind", "fastmath"], reduction);
    patterns.add(vector::StepOp::NAME, &[], |builder| {
        check_size(builder.source()?)?;
        one(steps(builder, builder.result_type()?))
    });
    patterns.add(vector::CreateMaskOp::NAME, &[], |builder| one(mask_below(builder, builder.operands)));
    patterns.add(vector::ConstantMaskOp::NAME, &["mask_dim_sizes"], constant_mask);
    patterns.add(vector::VectorScaleOp::NAME, &[], |builder| one(builder.flagged("llvm.intr.vscale", &[])));
}

fn reduction(builder: &mut Builder<'_, '_>) -> Lowered {
    let source = vector::ReductionOp::cast(builder.source()?)?;
    if masking(*source).is_some() {
        return Ok(None);
    }
    let (kind, ty, row, acc) = (source.kind()?, builder.result_type()?, builder.operand(0)?, builder.operands.get(1));
    if ty.isa::<FloatType>() && matches!(kind, CombiningKind::Add | CombiningKind::Mul) {
        let (name, neutral) = if kind == CombiningKind::Add { ("fadd", -0.0) } else { ("fmul", 1.0) };
        let start = acc.copied().map_or_else(|| builder.constant(FloatAttr::from_f64(ty, neutral)?, ty), Ok)?;
        return one(builder.flagged(&format!("llvm.intr.vector.reduce.{name}"), &[start, row]));
    }
    let (of_row, of_two) = match kind {
        CombiningKind::Add => ("add", "llvm.add"),
        CombiningKind::Mul => ("mul", "llvm.mul"),
        CombiningKind::And => ("and", "llvm.and"),
        CombiningKind::Or => ("or", "llvm.or"),
        CombiningKind::Xor => ("xor", "llvm.xor"),
        CombiningKind::Minui => ("umin", "llvm.intr.umin"),
        CombiningKind::Minsi => ("smin", "llvm.intr.smin"),
        CombiningKind::Maxui => ("umax", "llvm.intr.umax"),
        CombiningKind::Maxsi => ("smax", "llvm.intr.smax"),
        CombiningKind::Minnumf => ("fmin", "llvm.intr.minnum"),
        CombiningKind::Maxnumf => ("fmax", "llvm.intr.maxnum"),
        CombiningKind::Minimumf => ("fminimum", "llvm.intr.minimum"),
        CombiningKind::Maximumf => ("fmaximum", "llvm.intr.maximum"),
    };
    let reduced = builder.flagged(&format!("llvm.intr.vector.reduce.{of_row}"), &[row])?;
    one(acc.map_or(Ok(reduced), |&acc| builder.flagged(of_two, &[acc, reduced])))
}

fn constant_mask(builder: &mut Builder<'_, '_>) -> Lowered {
    let mut bounds = Few::from_slice(integers(builder.source()?, "mask_dim_sizes")?);
    // A scalable dimension is set wholly or not at all.
    if let Some(last) =
        bounds.last_mut().filter(|last| **last > 0 && builder.types.iter().any(|&it| is_scalable(row_type(it))))
    {
        *last = i32::MAX.into();
    }
    let bounds = bounds.into_iter().map(|bound| builder.index(bound)).collect::<Result<Few<_>>>()?;
    one(mask_below(builder, &bounds))
}

/// The op's mask, which is set below a bound in each dimension.
fn mask_below(builder: &mut Builder<'_, '_>, bounds: &[ValueId]) -> Result<ValueId> {
    check_size(builder.source()?)?;
    let (ty, &last) = (builder.result_type()?, bounds.last().ok_or_else(|| builder.refusal("it has no bounds"))?);
    let row_type = row_type(ty);
    let (lanes, last) = (steps(builder, row_type)?, splat(builder, last, row_type)?);
    let row = builder.compare(llvm::ICmpPredicate::Slt, lanes, last)?;
    join_rows(builder, ty, |builder, position| {
        position.iter().zip(bounds).try_fold(row, |row, (&at, &bound)| {
            let (at, unset) = (builder.index(at)?, builder.zero(row_type)?);
            let is_below = builder.compare(llvm::ICmpPredicate::Slt, at, bound)?;
            builder.select(is_below, row, unset)
        })
    })
}
