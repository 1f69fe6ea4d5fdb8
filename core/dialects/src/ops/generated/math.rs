// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
//! Mathematical functions on scalars, vectors and tensors.

use crate::ops::declare::*;

op! {
    /// The absolute value of a float.
    AbsFOp = "math.absf";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The absolute value of a signed integer.
    AbsIOp = "math.absi";
    build { operand: ValueId = operand(0) }
    with { }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0) }
}

op! {
    /// The inverse cosine.
    AcosOp = "math.acos";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The inverse hyperbolic cosine.
    AcoshOp = "math.acosh";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The inverse sine.
    AsinOp = "math.asin";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The inverse hyperbolic sine.
    AsinhOp = "math.asinh";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The inverse tangent.
    AtanOp = "math.atan";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The angle of the point (`rhs`, `lhs`).
    Atan2Op = "math.atan2";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The inverse hyperbolic tangent.
    AtanhOp = "math.atanh";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The cube root.
    CbrtOp = "math.cbrt";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// Rounds up to a whole number.
    CeilOp = "math.ceil";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// Limits a float to a range.
    ClampFOp = "math.clampf";
    build { value: ValueId = operand(0), min: ValueId = operand(1), max: ValueId = operand(2) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), value: Value<'i, 'c> = operand(0), min: Value<'i, 'c> = operand(1),
        max: Value<'i, 'c> = operand(2), fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The magnitude of `lhs` with the sign of `rhs`.
    CopySignOp = "math.copysign";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The cosine.
    CosOp = "math.cos";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The hyperbolic cosine.
    CoshOp = "math.cosh";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// Counts the zero bits above the highest one bit.
    CountLeadingZerosOp = "math.ctlz";
    build { operand: ValueId = operand(0) }
    with { }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0) }
}

op! {
    /// Counts the one bits.
    CtPopOp = "math.ctpop";
    build { operand: ValueId = operand(0) }
    with { }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0) }
}

op! {
    /// Counts the zero bits below the lowest one bit.
    CountTrailingZerosOp = "math.cttz";
    build { operand: ValueId = operand(0) }
    with { }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0) }
}

op! {
    /// The error function.
    ErfOp = "math.erf";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// One minus the error function.
    ErfcOp = "math.erfc";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// Raises e to a power.
    ExpOp = "math.exp";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// Raises 2 to a power.
    Exp2Op = "math.exp2";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// Raises e to a power and subtracts 1, accurately near zero.
    ExpM1Op = "math.expm1";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// Rounds down to a whole number.
    FloorOp = "math.floor";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// Computes `a * b + c` with one rounding.
    FmaOp = "math.fma";
    build { a: ValueId = operand(0), b: ValueId = operand(1), c: ValueId = operand(2) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), a: Value<'i, 'c> = operand(0), b: Value<'i, 'c> = operand(1),
        c: Value<'i, 'c> = operand(2), fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// Raises a float to a signed integer power.
    FPowIOp = "math.fpowi";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// Raises a signed integer to a signed integer power.
    IPowIOp = "math.ipowi";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// Whether a float is neither infinite nor NaN.
    IsFiniteOp = "math.isfinite";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// Whether a float is infinite.
    IsInfOp = "math.isinf";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// Whether a float is NaN.
    IsNaNOp = "math.isnan";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// Whether a float is finite and neither zero nor subnormal.
    IsNormalOp = "math.isnormal";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The natural logarithm.
    LogOp = "math.log";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The logarithm to base 10.
    Log10Op = "math.log10";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The natural logarithm of 1 plus a value, accurately near zero.
    Log1pOp = "math.log1p";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The logarithm to base 2.
    Log2Op = "math.log2";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// Raises a float to a float power.
    PowFOp = "math.powf";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// Rounds to the nearest whole number, ties away from zero.
    RoundOp = "math.round";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// Rounds to the nearest whole number, ties to even.
    RoundEvenOp = "math.roundeven";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// One over the square root.
    RsqrtOp = "math.rsqrt";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The sine.
    SinOp = "math.sin";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The sine and the cosine of one angle.
    SincosOp = "math.sincos";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { sin: Value<'i, 'c> = result(0), cos: Value<'i, 'c> = result(1), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The hyperbolic sine.
    SinhOp = "math.sinh";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The square root.
    SqrtOp = "math.sqrt";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The tangent.
    TanOp = "math.tan";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// The hyperbolic tangent.
    TanhOp = "math.tanh";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}

op! {
    /// Rounds towards zero to a whole number.
    TruncOp = "math.trunc";
    build { operand: ValueId = operand(0) }
    with { fastmath: super::arith::FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: super::arith::FastMathFlags = attribute(0) }
}
