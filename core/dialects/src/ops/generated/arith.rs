// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
//! Integer and floating-point arithmetic on scalars, vectors and tensors.

use crate::ops::declare::*;

choice! {
    /// How an atomic update combines the stored value with a new one.
    AtomicRMWKind { Addf = 0, Addi = 1, Andi = 2, Assign = 3, Maximumf = 4, Maxnumf = 5, Maxs = 6, Maxu = 7,
        Minimumf = 8, Minnumf = 9, Mins = 10, Minu = 11, Mulf = 12, Muli = 13, Ori = 14, Xori = 15 }
}

choice! {
    /// How two floats are compared: with a NaN, the `o` forms are false and the `u` forms true.
    CmpFPredicate { False = 0, Oeq = 1, Ogt = 2, Oge = 3, Olt = 4, Ole = 5, One = 6, Ord = 7, Ueq = 8, Ugt = 9,
        Uge = 10, Ult = 11, Ule = 12, Une = 13, Uno = 14, True = 15 }
}

choice! {
    /// How two integers are compared.
    CmpIPredicate { Eq = 0, Ne = 1, Slt = 2, Sle = 3, Sgt = 4, Sge = 5, Ult = 6, Ule = 7, Ugt = 8, Uge = 9 }
}

flags! {
    /// What an optimiser may assume about floats.
    FastMathFlags { NONE = 0, REASSOC = 1, NNAN = 2, NINF = 4, NSZ = 8, ARCP = 16, CONTRACT = 32, AFN = 64,
        FAST = 127 }
}

flags! {
    /// Which kinds of wrap-around give poison.
    IntegerOverflowFlags { NONE = 0, NSW = 1, NUW = 2 }
}

choice! {
    /// Where a value between two floats goes.
    RoundingMode { ToNearestEven = 0, Downward = 1, Upward = 2, TowardZero = 3, ToNearestAway = 4 }
}

op! {
    /// Adds floats.
    AddFOp = "arith.addf";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { fastmath: FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        fastmath: FastMathFlags = attribute(0) }
}

op! {
    /// Adds integers, wrapping around.
    AddIOp = "arith.addi";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { overflow_flags: IntegerOverflowFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        overflow_flags: IntegerOverflowFlags = attribute(0) }
}

op! {
    /// Adds unsigned integers, and gives the carry too.
    AddUIExtendedOp = "arith.addui_extended";
    build { sum: Type<'c> = result(0), overflow: Type<'c> = result(1), lhs: ValueId = operand(0),
        rhs: ValueId = operand(1) }
    with { }
    read { sum: Value<'i, 'c> = result(0), overflow: Value<'i, 'c> = result(1), lhs: Value<'i, 'c> = operand(0),
        rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// Bitwise and.
    AndIOp = "arith.andi";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// Reads the same bits as another type of that width.
    BitcastOp = "arith.bitcast";
    build { out: Type<'c> = result(0), r#in: ValueId = operand(0) }
    with { }
    read { out: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0) }
}

op! {
    /// Divides signed integers, rounding up.
    CeilDivSIOp = "arith.ceildivsi";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// Divides unsigned integers, rounding up.
    CeilDivUIOp = "arith.ceildivui";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// Compares floats.
    CmpFOp = "arith.cmpf";
    build { predicate: CmpFPredicate = attribute(0), lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { fastmath: FastMathFlags = attribute(1) }
    read { result: Value<'i, 'c> = result(0), predicate: CmpFPredicate = attribute(0),
        lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1), fastmath: FastMathFlags = attribute(1) }
}

op! {
    /// Compares integers.
    CmpIOp = "arith.cmpi";
    build { predicate: CmpIPredicate = attribute(0), lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), predicate: CmpIPredicate = attribute(0),
        lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// An integer, a float, or a vector or tensor of them.
    ConstantOp = "arith.constant";
    build { value: Attribute<'c> = attribute(0) }
    with { }
    read { result: Value<'i, 'c> = result(0), value: Attribute<'c> = attribute(0) }
}

op! {
    /// Divides floats.
    DivFOp = "arith.divf";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { fastmath: FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        fastmath: FastMathFlags = attribute(0) }
}

op! {
    /// Divides signed integers, rounding towards zero.
    DivSIOp = "arith.divsi";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { is_exact: bool = flag(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        is_exact: bool = flag(0) }
}

op! {
    /// Divides unsigned integers, rounding down.
    DivUIOp = "arith.divui";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { is_exact: bool = flag(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        is_exact: bool = flag(0) }
}

op! {
    /// Converts a float to a wider one.
    ExtFOp = "arith.extf";
    build { out: Type<'c> = result(0), r#in: ValueId = operand(0) }
    with { fastmath: FastMathFlags = attribute(0) }
    read { out: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        fastmath: Option<FastMathFlags> = optional_attribute(0) }
}

op! {
    /// Widens an integer with its sign bit.
    ExtSIOp = "arith.extsi";
    build { out: Type<'c> = result(0), r#in: ValueId = operand(0) }
    with { }
    read { out: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0) }
}

op! {
    /// Widens an integer with zeros.
    ExtUIOp = "arith.extui";
    build { out: Type<'c> = result(0), r#in: ValueId = operand(0) }
    with { }
    read { out: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0) }
}

op! {
    /// Divides signed integers, rounding down.
    FloorDivSIOp = "arith.floordivsi";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// Converts a float to a signed integer, rounding towards zero.
    FPToSIOp = "arith.fptosi";
    build { out: Type<'c> = result(0), r#in: ValueId = operand(0) }
    with { }
    read { out: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0) }
}

op! {
    /// Converts a float to an unsigned integer, rounding towards zero.
    FPToUIOp = "arith.fptoui";
    build { out: Type<'c> = result(0), r#in: ValueId = operand(0) }
    with { }
    read { out: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0) }
}

op! {
    /// Converts between `index` and a signed integer.
    IndexCastOp = "arith.index_cast";
    build { out: Type<'c> = result(0), r#in: ValueId = operand(0) }
    with { }
    read { out: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0) }
}

op! {
    /// Converts between `index` and an unsigned integer.
    IndexCastUIOp = "arith.index_castui";
    build { out: Type<'c> = result(0), r#in: ValueId = operand(0) }
    with { }
    read { out: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0) }
}

op! {
    /// The larger of two floats; NaN if either is.
    MaximumFOp = "arith.maximumf";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { fastmath: FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        fastmath: FastMathFlags = attribute(0) }
}

op! {
    /// The larger of two floats; the other if one is NaN.
    MaxNumFOp = "arith.maxnumf";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { fastmath: FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        fastmath: FastMathFlags = attribute(0) }
}

op! {
    /// The larger of two signed integers.
    MaxSIOp = "arith.maxsi";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// The larger of two unsigned integers.
    MaxUIOp = "arith.maxui";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// The smaller of two floats; NaN if either is.
    MinimumFOp = "arith.minimumf";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { fastmath: FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        fastmath: FastMathFlags = attribute(0) }
}

op! {
    /// The smaller of two floats; the other if one is NaN.
    MinNumFOp = "arith.minnumf";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { fastmath: FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        fastmath: FastMathFlags = attribute(0) }
}

op! {
    /// The smaller of two signed integers.
    MinSIOp = "arith.minsi";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// The smaller of two unsigned integers.
    MinUIOp = "arith.minui";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// Multiplies floats.
    MulFOp = "arith.mulf";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { fastmath: FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        fastmath: FastMathFlags = attribute(0) }
}

op! {
    /// Multiplies integers, wrapping around.
    MulIOp = "arith.muli";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { overflow_flags: IntegerOverflowFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        overflow_flags: IntegerOverflowFlags = attribute(0) }
}

op! {
    /// Both halves of the full product of signed integers.
    MulSIExtendedOp = "arith.mulsi_extended";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { low: Value<'i, 'c> = result(0), high: Value<'i, 'c> = result(1), lhs: Value<'i, 'c> = operand(0),
        rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// Both halves of the full product of unsigned integers.
    MulUIExtendedOp = "arith.mului_extended";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { low: Value<'i, 'c> = result(0), high: Value<'i, 'c> = result(1), lhs: Value<'i, 'c> = operand(0),
        rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// Flips the sign of a float.
    NegFOp = "arith.negf";
    build { operand: ValueId = operand(0) }
    with { fastmath: FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), operand: Value<'i, 'c> = operand(0),
        fastmath: FastMathFlags = attribute(0) }
}

op! {
    /// Bitwise or.
    OrIOp = "arith.ori";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// The remainder of a float division, with the sign of the dividend.
    RemFOp = "arith.remf";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { fastmath: FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        fastmath: FastMathFlags = attribute(0) }
}

op! {
    /// The remainder of a signed division, with the sign of the dividend.
    RemSIOp = "arith.remsi";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// The remainder of an unsigned division.
    RemUIOp = "arith.remui";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1) }
}

op! {
    /// Widens a float and multiplies it by a scale.
    ScalingExtFOp = "arith.scaling_extf";
    build { out: Type<'c> = result(0), r#in: ValueId = operand(0), scale: ValueId = operand(1) }
    with { fastmath: FastMathFlags = attribute(0) }
    read { out: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0), scale: Value<'i, 'c> = operand(1),
        fastmath: Option<FastMathFlags> = optional_attribute(0) }
}

op! {
    /// Divides a float by a scale and narrows it.
    ScalingTruncFOp = "arith.scaling_truncf";
    build { out: Type<'c> = result(0), r#in: ValueId = operand(0), scale: ValueId = operand(1) }
    with { roundingmode: RoundingMode = attribute(0), fastmath: FastMathFlags = attribute(1) }
    read { out: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0), scale: Value<'i, 'c> = operand(1),
        roundingmode: Option<RoundingMode> = optional_attribute(0),
        fastmath: Option<FastMathFlags> = optional_attribute(1) }
}

op! {
    /// Picks one of two values, as a whole or element by element.
    SelectOp = "arith.select";
    build { condition: ValueId = operand(0), true_value: ValueId = operand(1), false_value: ValueId = operand(2) }
    with { }
    read { result: Value<'i, 'c> = result(0), condition: Value<'i, 'c> = operand(0),
        true_value: Value<'i, 'c> = operand(1), false_value: Value<'i, 'c> = operand(2) }
}

op! {
    /// Shifts left.
    ShLIOp = "arith.shli";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { overflow_flags: IntegerOverflowFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        overflow_flags: IntegerOverflowFlags = attribute(0) }
}

op! {
    /// Shifts right, filling with the sign bit.
    ShRSIOp = "arith.shrsi";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { is_exact: bool = flag(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        is_exact: bool = flag(0) }
}

op! {
    /// Shifts right, filling with zeros.
    ShRUIOp = "arith.shrui";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { is_exact: bool = flag(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        is_exact: bool = flag(0) }
}

op! {
    /// Converts a signed integer to a float.
    SIToFPOp = "arith.sitofp";
    build { out: Type<'c> = result(0), r#in: ValueId = operand(0) }
    with { }
    read { out: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0) }
}

op! {
    /// Subtracts floats.
    SubFOp = "arith.subf";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { fastmath: FastMathFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        fastmath: FastMathFlags = attribute(0) }
}

op! {
    /// Subtracts integers, wrapping around.
    SubIOp = "arith.subi";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { overflow_flags: IntegerOverflowFlags = attribute(0) }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1),
        overflow_flags: IntegerOverflowFlags = attribute(0) }
}

op! {
    /// Rounds a float to a narrower one.
    TruncFOp = "arith.truncf";
    build { out: Type<'c> = result(0), r#in: ValueId = operand(0) }
    with { roundingmode: RoundingMode = attribute(0), fastmath: FastMathFlags = attribute(1) }
    read { out: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        roundingmode: Option<RoundingMode> = optional_attribute(0),
        fastmath: Option<FastMathFlags> = optional_attribute(1) }
}

op! {
    /// Keeps the low bits of an integer.
    TruncIOp = "arith.trunci";
    build { out: Type<'c> = result(0), r#in: ValueId = operand(0) }
    with { overflow_flags: IntegerOverflowFlags = attribute(0) }
    read { out: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0),
        overflow_flags: IntegerOverflowFlags = attribute(0) }
}

op! {
    /// Converts an unsigned integer to a float.
    UIToFPOp = "arith.uitofp";
    build { out: Type<'c> = result(0), r#in: ValueId = operand(0) }
    with { }
    read { out: Value<'i, 'c> = result(0), r#in: Value<'i, 'c> = operand(0) }
}

op! {
    /// Bitwise exclusive or.
    XOrIOp = "arith.xori";
    build { lhs: ValueId = operand(0), rhs: ValueId = operand(1) }
    with { }
    read { result: Value<'i, 'c> = result(0), lhs: Value<'i, 'c> = operand(0), rhs: Value<'i, 'c> = operand(1) }
}
