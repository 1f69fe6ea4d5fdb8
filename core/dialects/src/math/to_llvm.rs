//! Lowers `math` to the `llvm` dialect: to intrinsics where LLVM has them, and else to the C library.

use ferrule_ir::{BoolAttr, FloatType, IntegerAttr, Result, ValueId};

use crate::llvm::lower::{Builder, Lowered, Patterns, one};
use crate::llvm::types::integer_width;
use crate::ops::llvm::{self, ICmpPredicate};
use crate::ops::math;
use crate::shared::Few;

const FLAGS: &[&str] = &["fastmath"];

macro_rules! intrinsics {
    ($($from:ident => $to:ident),* $(,)?) => { &[$((math::$from::NAME, llvm::$to::NAME)),*] };
}

/// Intrinsics that LLVM turns into instructions.
const INLINE: &[(&str, &str)] =
    intrinsics!(AbsFOp => FAbsOp, CopySignOp => CopySignOp, CtPopOp => CtPopOp, SqrtOp => SqrtOp);

/// Intrinsics for which it may call the C function of the same name.
const CALLING: &[(&str, &str)] = intrinsics! {
    AcosOp => ACosOp, AsinOp => ASinOp, AtanOp => ATanOp, Atan2Op => ATan2Op, CeilOp => FCeilOp, CosOp => CosOp,
    CoshOp => CoshOp, ExpOp => ExpOp, Exp2Op => Exp2Op, FloorOp => FFloorOp, FmaOp => FMAOp, LogOp => LogOp,
    Log10Op => Log10Op, Log2Op => Log2Op, PowFOp => PowOp, RoundOp => RoundOp, RoundEvenOp => RoundEvenOp,
    SinOp => SinOp, SinhOp => SinhOp, TanOp => TanOp, TanhOp => TanhOp, TruncOp => FTruncOp,
};

/// What only the C library has. `log(1 + x)` and `exp(x) - 1` would lose small arguments.
const LIBRARY: [&str; 8] = [
    math::AcoshOp::NAME,
    math::AsinhOp::NAME,
    math::AtanhOp::NAME,
    math::CbrtOp::NAME,
    math::ErfOp::NAME,
    math::ErfcOp::NAME,
    math::ExpM1Op::NAME,
    math::Log1pOp::NAME,
];

fn last_part(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    for &(root, name) in INLINE {
        patterns.add_arithmetic(root, FLAGS, move |builder| one(builder.flagged(name, builder.operands)));
    }
    for &(root, name) in CALLING {
        patterns.add_arithmetic(root, FLAGS, move |builder| one(calling(builder, name)));
    }
    for root in LIBRARY {
        if root != math::Log1pOp::NAME || !patterns.options.keeps_log1p {
            patterns.add_arithmetic(root, FLAGS, move |builder| {
                let ty = builder.result_type()?.element_or_self();
                builder.by_lanes(|builder, operands| builder.call_math(last_part(root), operands, ty))
            });
        }
    }
    for (root, name, flag) in [
        (math::AbsIOp::NAME, llvm::AbsOp::NAME, "is_int_min_poison"),
        (math::CountLeadingZerosOp::NAME, llvm::CountLeadingZerosOp::NAME, "is_zero_poison"),
        (math::CountTrailingZerosOp::NAME, llvm::CountTrailingZerosOp::NAME, "is_zero_poison"),
    ] {
        patterns.add_arithmetic(root, &[], move |builder| {
            let never = (flag, BoolAttr::new(builder.context, false).into());
            one(builder.value(name, builder.operands, builder.result_type()?, &[never]))
        });
    }
    // One bit each: two NaNs, then from minus infinity up to plus infinity.
    for (root, classes) in [
        (math::IsNaNOp::NAME, 0x3),
        (math::IsInfOp::NAME, 0x204),
        (math::IsFiniteOp::NAME, 0x1F8),
        (math::IsNormalOp::NAME, 0x108),
    ] {
        patterns.add_arithmetic(root, FLAGS, move |builder| {
            let classes = ("bit", IntegerAttr::new(builder.integer_type(32)?, classes)?.into());
            one(builder.value(llvm::IsFPClass::NAME, builder.operands, builder.result_type()?, &[classes]))
        });
    }
    patterns.add_arithmetic(math::RsqrtOp::NAME, FLAGS, |builder| {
        let (unit, root) =
            (builder.number(1, builder.result_type()?)?, builder.flagged(llvm::SqrtOp::NAME, builder.operands)?);
        one(builder.flagged(llvm::FDivOp::NAME, &[unit, root]))
    });
    patterns.add_arithmetic(math::SincosOp::NAME, FLAGS, |builder| {
        builder.reserve_math("sincos", builder.result_type()?)?;
        [llvm::SinOp::NAME, llvm::CosOp::NAME].into_iter().map(|name| calling(builder, name).map(Some)).collect()
    });
    patterns.add_arithmetic(math::ClampFOp::NAME, FLAGS, |builder| {
        let capped = builder.flagged(llvm::MinimumOp::NAME, &[builder.operand(0)?, builder.operand(2)?])?;
        one(builder.flagged(llvm::MaximumOp::NAME, &[capped, builder.operand(1)?]))
    });
    patterns.add_arithmetic(math::FPowIOp::NAME, FLAGS, power);
    patterns.add_arithmetic(math::IPowIOp::NAME, &[], power);
}

fn calling(builder: &mut Builder<'_, '_>, name: &str) -> Result<ValueId> {
    builder.reserve_math(last_part(name), builder.result_type()?)?;
    builder.flagged(name, builder.operands)
}

/// A float or an integer to a signed integer power.
fn power(builder: &mut Builder<'_, '_>) -> Lowered {
    let (ty, exponent) = (builder.result_type()?.element_or_self(), builder.ty(builder.operand(1)?)?.element_or_self());
    builder.by_lanes(|builder, operands| {
        if ty.isa::<FloatType>() && integer_width(exponent) <= Some(32) {
            let exponent = builder.resize(operands[1], builder.integer_type(32)?, true)?;
            return builder.value(
                llvm::PowIOp::NAME,
                &[operands[0], exponent],
                ty,
                &builder.flags_for(llvm::PowIOp::NAME)?,
            );
        }
        let name = format!("power_{ty}_{exponent}");
        let call = builder
            .call_helper(&name, operands, Some(ty), |it, given| by_squaring(it, given[0], given[1]).map(Some))?;
        builder.result(call)
    })
}

fn by_squaring(builder: &mut Builder<'_, '_>, base: ValueId, exponent: ValueId) -> Result<ValueId> {
    let (ty, integer) = (builder.ty(base)?, builder.ty(exponent)?);
    let multiply = if ty.isa::<FloatType>() { llvm::FMulOp::NAME } else { llvm::MulOp::NAME };
    let (unit, zero, shift) = (builder.number(1, ty)?, builder.number(0, integer)?, builder.number(1, integer)?);
    let is_negative = builder.compare(ICmpPredicate::Slt, exponent, zero)?;
    let negated = builder.binary(llvm::SubOp::NAME, zero, exponent)?;
    let count = builder.select(is_negative, negated, exponent)?;
    let product = builder.repeat(
        &[unit, base, count],
        |builder, state| builder.compare(ICmpPredicate::Ne, state[2], zero),
        |builder, state| {
            let is_odd = builder.resize(state[2], builder.integer_type(1)?, false)?;
            let more = builder.binary(multiply, state[0], state[1])?;
            let (product, square) =
                (builder.select(is_odd, more, state[0])?, builder.binary(multiply, state[1], state[1])?);
            // One bit cannot be shifted by one.
            let rest = if integer_width(integer) == Some(1) {
                zero
            } else {
                builder.binary(llvm::LShrOp::NAME, state[2], shift)?
            };
            Ok(Few::from_slice(&[product, square, rest]))
        },
    )?[0];
    let inverse = if ty.isa::<FloatType>() {
        builder.binary(llvm::FDivOp::NAME, unit, product)?
    } else {
        // Only 1 and -1 have an inverse that is not cut to zero, and each is its own.
        let minus = builder.number(-1, ty)?;
        let (is_one, is_minus) =
            (builder.compare(ICmpPredicate::Eq, base, unit)?, builder.compare(ICmpPredicate::Eq, base, minus)?);
        let is_unit = builder.binary(llvm::OrOp::NAME, is_one, is_minus)?;
        builder.select(is_unit, product, zero)?
    };
    builder.select(is_negative, inverse, product)
}
