//! Folds of mathematical functions. A result is folded only if it is known to be correctly rounded.

use ferrule_ir::dialect::{Folded, Hooks, Replacement};
use ferrule_ir::number::{ApFloat, ApInt, Rounding};

use crate::shared::constants::{Fold, format_of, map_bits, map_floats, map_floats_to_bits, map_integers};
use crate::shared::rewriting::matched;

/// The widest integers that are raised to a power, which takes time cubic in the width.
const WIDEST_POWER: u32 = 4096;

/// A bound on the relative error of the `f64` functions of `libm`, with much to spare.
const HOST_ERROR: f64 = 1.0 / (1u64 << 38) as f64;

type Host = fn(f64) -> f64;
type Classify = fn(&ApFloat) -> bool;
type Count = fn(&ApInt) -> u32;

pub(super) fn add_hooks(hooks: &mut Hooks) {
    let exact: [(&str, Fold); 11] = [
        ("absf", |op, it| Ok(map_floats(op, it, |[a]| Some(a.abs())).into())),
        ("copysign", |op, it| Ok(map_floats(op, it, |[a, b]| a.copy_sign(b).ok()).into())),
        ("sqrt", |op, it| Ok(map_floats(op, it, |[a]| a.sqrt().ok().filter(|root| !root.is_nan())).into())),
        ("fma", |op, it| Ok(map_floats(op, it, |[a, b, c]| a.fma(b, c).ok()).into())),
        ("clampf", |op, it| Ok(map_floats(op, it, |[a, low, high]| clamp(a, low, high)).into())),
        ("absi", |op, it| Ok(map_integers(op, it, |[a]| Some(a.abs())).into())),
        ("ipowi", |op, it| Ok(map_integers(op, it, |[a, b]| integer_power(a, b)).into())),
        ("atan2", |op, it| Ok(map_floats(op, it, |[a, b]| estimate(a, libm::atan2(narrow(a)?, narrow(b)?))).into())),
        ("powf", |op, it| Ok(map_floats(op, it, |[a, b]| power(a, narrow(b)?)).into())),
        ("fpowi", |op, constants| {
            let (ty, format) = (op.result(0)?.ty(), matched!(format_of(op.operand(0)?.ty())));
            let raise = |bits: &[ApInt]| {
                let exponent = i32::try_from(bits.get(1)?.to_i64()?).ok()?;
                Some(power(&ApFloat::from_bits(format, bits[0].clone()), exponent.into())?.bits().clone())
            };
            Ok(map_bits(constants, ty, &raise).into())
        }),
        ("sincos", |op, constants| {
            let part = |host: Host| map_floats(op, constants, |[a]| evaluate(a, host)).map(Replacement::Constant);
            Ok([part(libm::sin), part(libm::cos)].into_iter().collect::<Option<_>>().map(Folded::Several).into())
        }),
    ];
    for (name, fold) in exact {
        hooks.fold(&format!("fold_{name}"), fold);
    }

    let roundings = [
        ("ceil", Rounding::Up),
        ("floor", Rounding::Down),
        ("round", Rounding::NearestAway),
        ("roundeven", Rounding::NearestEven),
        ("trunc", Rounding::TowardZero),
    ];
    for (name, rounding) in roundings {
        hooks.fold(&format!("fold_{name}"), move |op, it| {
            Ok(map_floats(op, it, |[a]| a.round_to_integral(rounding).ok()).into())
        });
    }

    let classes: [(&str, Classify); 4] = [
        ("isfinite", ApFloat::is_finite),
        ("isinf", ApFloat::is_infinite),
        ("isnan", ApFloat::is_nan),
        ("isnormal", ApFloat::is_normal),
    ];
    for (name, test) in classes {
        hooks.fold(&format!("fold_{name}"), move |op, it| {
            Ok(map_floats_to_bits(op, it, |[a]| Some(ApInt::from_bool(test(a)))).into())
        });
    }

    let counts: [(&str, Count); 3] =
        [("ctlz", ApInt::leading_zeros), ("cttz", ApInt::trailing_zeros), ("ctpop", ApInt::count_ones)];
    for (name, count) in counts {
        hooks.fold(&format!("fold_{name}"), move |op, it| {
            Ok(map_integers(op, it, |[a]| Some(ApInt::from_u64(a.width(), count(a).into()))).into())
        });
    }

    let estimated: [(&str, Host); 23] = [
        ("acos", libm::acos),
        ("acosh", libm::acosh),
        ("asin", libm::asin),
        ("asinh", libm::asinh),
        ("atan", libm::atan),
        ("atanh", libm::atanh),
        ("cbrt", libm::cbrt),
        ("cos", libm::cos),
        ("cosh", libm::cosh),
        ("erf", libm::erf),
        ("erfc", libm::erfc),
        ("exp", libm::exp),
        ("exp2", libm::exp2),
        ("expm1", libm::expm1),
        ("log", libm::log),
        ("log10", libm::log10),
        ("log1p", libm::log1p),
        ("log2", libm::log2),
        ("rsqrt", |x| x.sqrt().recip()),
        ("sin", libm::sin),
        ("sinh", libm::sinh),
        ("tan", libm::tan),
        ("tanh", libm::tanh),
    ];
    for (name, host) in estimated {
        hooks.fold(&format!("fold_{name}"), move |op, it| Ok(map_floats(op, it, |[a]| evaluate(a, host)).into()));
    }
}

fn clamp(value: &ApFloat, low: &ApFloat, high: &ApFloat) -> Option<ApFloat> {
    (!value.is_nan() && low.compare(high)?.is_le()).then(|| value.maximum(low).minimum(high))
}

/// A negative exponent gives the reciprocal, rounded towards zero.
fn integer_power(base: &ApInt, exponent: &ApInt) -> Option<ApInt> {
    if base.width() > WIDEST_POWER {
        None
    } else if !exponent.is_negative() || base.is_one() || base.is_all_ones() {
        Some(base.pow(exponent))
    } else {
        (!base.is_zero()).then(|| ApInt::zero(base.width()))
    }
}

/// The number as an `f64`, if that holds it exactly.
fn narrow(value: &ApFloat) -> Option<f64> {
    let host = value.to_f64();
    (host.is_finite() && value.compare(&host.into())?.is_eq()).then_some(host)
}

fn evaluate(argument: &ApFloat, host: Host) -> Option<ApFloat> {
    let input = narrow(argument)?;
    let output = host(input);
    // At 0 and 1, these functions are 0 or 1 only where that is their true value.
    if [0.0, 1.0].contains(&input) && [0.0, 1.0].contains(&output) {
        return exactly(argument, output);
    }
    estimate(argument, output)
}

fn power(base: &ApFloat, exponent: f64) -> Option<ApFloat> {
    match exponent {
        0.0 => exactly(base, 1.0),
        1.0 => Some(base.clone()).filter(|it| !it.is_nan()),
        2.0 => base.mul(base).ok().filter(ApFloat::is_finite),
        _ => estimate(base, libm::pow(narrow(base)?, exponent)),
    }
}

fn exactly(like: &ApFloat, value: f64) -> Option<ApFloat> {
    ApFloat::from(value).convert(like.format()).ok().filter(|it| it.is_exact).map(|it| it.value)
}

/// What a result near `host` rounds to in the format of `like`, if its error cannot change that.
fn estimate(like: &ApFloat, host: f64) -> Option<ApFloat> {
    let round = |scale: f64| ApFloat::from(host * scale).convert(like.format()).ok().filter(|it| !it.overflowed);
    let (low, high) = (round(1.0 - HOST_ERROR)?.value, round(1.0 + HOST_ERROR)?.value);
    (host.is_normal() && low.is_finite() && low.bits() == high.bits()).then_some(low)
}
