// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
// swift-format-ignore-file

/// Integer and floating-point arithmetic on scalars, vectors and tensors.
public enum Arith {
    /// How an atomic update combines the stored value with a new one.
    public enum AtomicRMWKind: UInt64, DialectEnum {
        /// `addf`.
        case addf = 0
        /// `addi`.
        case addi = 1
        /// `andi`.
        case andi = 2
        /// `assign`.
        case assign = 3
        /// `maximumf`.
        case maximumf = 4
        /// `maxnumf`.
        case maxnumf = 5
        /// `maxs`.
        case maxs = 6
        /// `maxu`.
        case maxu = 7
        /// `minimumf`.
        case minimumf = 8
        /// `minnumf`.
        case minnumf = 9
        /// `mins`.
        case mins = 10
        /// `minu`.
        case minu = 11
        /// `mulf`.
        case mulf = 12
        /// `muli`.
        case muli = 13
        /// `ori`.
        case ori = 14
        /// `xori`.
        case xori = 15
        /// Its full name.
        public static var enumName: String { "arith.AtomicRMWKind" }
    }

    /// How two floats are compared: with a NaN, the `o` forms are false and the `u` forms true.
    public enum CmpFPredicate: UInt64, DialectEnum {
        /// `false`.
        case `false` = 0
        /// `oeq`.
        case oeq = 1
        /// `ogt`.
        case ogt = 2
        /// `oge`.
        case oge = 3
        /// `olt`.
        case olt = 4
        /// `ole`.
        case ole = 5
        /// `one`.
        case one = 6
        /// `ord`.
        case ord = 7
        /// `ueq`.
        case ueq = 8
        /// `ugt`.
        case ugt = 9
        /// `uge`.
        case uge = 10
        /// `ult`.
        case ult = 11
        /// `ule`.
        case ule = 12
        /// `une`.
        case une = 13
        /// `uno`.
        case uno = 14
        /// `true`.
        case `true` = 15
        /// Its full name.
        public static var enumName: String { "arith.CmpFPredicate" }
    }

    /// How two integers are compared.
    public enum CmpIPredicate: UInt64, DialectEnum {
        /// `eq`.
        case eq = 0
        /// `ne`.
        case ne = 1
        /// `slt`.
        case slt = 2
        /// `sle`.
        case sle = 3
        /// `sgt`.
        case sgt = 4
        /// `sge`.
        case sge = 5
        /// `ult`.
        case ult = 6
        /// `ule`.
        case ule = 7
        /// `ugt`.
        case ugt = 8
        /// `uge`.
        case uge = 9
        /// Its full name.
        public static var enumName: String { "arith.CmpIPredicate" }
    }

    /// What an optimiser may assume about floats.
    public struct FastMathFlags: OptionSet, DialectEnum {
        /// The flags as bits.
        public let rawValue: UInt64
        /// The flags with these bits.
        public init(rawValue: UInt64) { self.rawValue = rawValue }
        /// `reassoc`.
        public static let reassoc = Self(rawValue: 1)
        /// `nnan`.
        public static let nnan = Self(rawValue: 2)
        /// `ninf`.
        public static let ninf = Self(rawValue: 4)
        /// `nsz`.
        public static let nsz = Self(rawValue: 8)
        /// `arcp`.
        public static let arcp = Self(rawValue: 16)
        /// `contract`.
        public static let contract = Self(rawValue: 32)
        /// `afn`.
        public static let afn = Self(rawValue: 64)
        /// `fast`.
        public static let fast = Self(rawValue: 127)
        /// Its full name.
        public static var enumName: String { "arith.FastMathFlags" }
    }

    /// Which kinds of wrap-around give poison.
    public struct IntegerOverflowFlags: OptionSet, DialectEnum {
        /// The flags as bits.
        public let rawValue: UInt64
        /// The flags with these bits.
        public init(rawValue: UInt64) { self.rawValue = rawValue }
        /// `nsw`.
        public static let nsw = Self(rawValue: 1)
        /// `nuw`.
        public static let nuw = Self(rawValue: 2)
        /// Its full name.
        public static var enumName: String { "arith.IntegerOverflowFlags" }
    }

    /// Where a value between two floats goes.
    public enum RoundingMode: UInt64, DialectEnum {
        /// `to_nearest_even`.
        case toNearestEven = 0
        /// `downward`.
        case downward = 1
        /// `upward`.
        case upward = 2
        /// `toward_zero`.
        case towardZero = 3
        /// `to_nearest_away`.
        case toNearestAway = 4
        /// Its full name.
        public static var enumName: String { "arith.RoundingMode" }
    }

    /// Adds floats.
    public final class AddFOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.addf" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `fastmath`.
        public var fastmath: FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Adds integers, wrapping around.
    public final class AddIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.addi" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `overflowFlags`.
        public var overflowFlags: IntegerOverflowFlags? { self.choice("overflowFlags") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Adds unsigned integers, and gives the carry too.
    public final class AddUIExtendedOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.addui_extended" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The result `sum`.
        public var sum: Value { result(named: "sum") }
        /// The result `overflow`.
        public var overflow: Value { result(named: "overflow") }
    }

    /// Bitwise and.
    public final class AndIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.andi" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Reads the same bits as another type of that width.
    public final class BitcastOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.bitcast" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The result `out`.
        public var out: Value { result(named: "out") }
    }

    /// Divides signed integers, rounding up.
    public final class CeilDivSIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.ceildivsi" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Divides unsigned integers, rounding up.
    public final class CeilDivUIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.ceildivui" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Compares floats.
    public final class CmpFOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.cmpf" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `predicate`.
        public var predicate: CmpFPredicate? { self.choice("predicate") }
        /// The attribute `fastmath`.
        public var fastmath: FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Compares integers.
    public final class CmpIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.cmpi" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `predicate`.
        public var predicate: CmpIPredicate? { self.choice("predicate") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// An integer, a float, or a vector or tensor of them.
    public final class ConstantOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.constant" }
        /// The attribute `value`.
        public var value: IRAttribute? { self.inherent("value") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Divides floats.
    public final class DivFOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.divf" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `fastmath`.
        public var fastmath: FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Divides signed integers, rounding towards zero.
    public final class DivSIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.divsi" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `isExact`.
        public var isExact: Bool { hasFlag("isExact") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Divides unsigned integers, rounding down.
    public final class DivUIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.divui" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `isExact`.
        public var isExact: Bool { hasFlag("isExact") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Converts a float to a wider one.
    public final class ExtFOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.extf" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `fastmath`.
        public var fastmath: FastMathFlags? { self.choice("fastmath") }
        /// The result `out`.
        public var out: Value { result(named: "out") }
    }

    /// Widens an integer with its sign bit.
    public final class ExtSIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.extsi" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The result `out`.
        public var out: Value { result(named: "out") }
    }

    /// Widens an integer with zeros.
    public final class ExtUIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.extui" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The result `out`.
        public var out: Value { result(named: "out") }
    }

    /// Divides signed integers, rounding down.
    public final class FloorDivSIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.floordivsi" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Converts a float to a signed integer, rounding towards zero.
    public final class FPToSIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.fptosi" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The result `out`.
        public var out: Value { result(named: "out") }
    }

    /// Converts a float to an unsigned integer, rounding towards zero.
    public final class FPToUIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.fptoui" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The result `out`.
        public var out: Value { result(named: "out") }
    }

    /// Converts between `index` and a signed integer.
    public final class IndexCastOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.index_cast" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The result `out`.
        public var out: Value { result(named: "out") }
    }

    /// Converts between `index` and an unsigned integer.
    public final class IndexCastUIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.index_castui" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The result `out`.
        public var out: Value { result(named: "out") }
    }

    /// The larger of two floats; NaN if either is.
    public final class MaximumFOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.maximumf" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `fastmath`.
        public var fastmath: FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The larger of two floats; the other if one is NaN.
    public final class MaxNumFOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.maxnumf" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `fastmath`.
        public var fastmath: FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The larger of two signed integers.
    public final class MaxSIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.maxsi" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The larger of two unsigned integers.
    public final class MaxUIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.maxui" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The smaller of two floats; NaN if either is.
    public final class MinimumFOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.minimumf" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `fastmath`.
        public var fastmath: FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The smaller of two floats; the other if one is NaN.
    public final class MinNumFOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.minnumf" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `fastmath`.
        public var fastmath: FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The smaller of two signed integers.
    public final class MinSIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.minsi" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The smaller of two unsigned integers.
    public final class MinUIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.minui" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Multiplies floats.
    public final class MulFOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.mulf" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `fastmath`.
        public var fastmath: FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Multiplies integers, wrapping around.
    public final class MulIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.muli" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `overflowFlags`.
        public var overflowFlags: IntegerOverflowFlags? { self.choice("overflowFlags") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Both halves of the full product of signed integers.
    public final class MulSIExtendedOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.mulsi_extended" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The result `low`.
        public var low: Value { result(named: "low") }
        /// The result `high`.
        public var high: Value { result(named: "high") }
    }

    /// Both halves of the full product of unsigned integers.
    public final class MulUIExtendedOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.mului_extended" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The result `low`.
        public var low: Value { result(named: "low") }
        /// The result `high`.
        public var high: Value { result(named: "high") }
    }

    /// Flips the sign of a float.
    public final class NegFOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.negf" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Bitwise or.
    public final class OrIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.ori" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The remainder of a float division, with the sign of the dividend.
    public final class RemFOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.remf" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `fastmath`.
        public var fastmath: FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The remainder of a signed division, with the sign of the dividend.
    public final class RemSIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.remsi" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The remainder of an unsigned division.
    public final class RemUIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.remui" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Widens a float and multiplies it by a scale.
    public final class ScalingExtFOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.scaling_extf" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The operand `scale`.
        public var scale: Value { operand(named: "scale") }
        /// The attribute `fastmath`.
        public var fastmath: FastMathFlags? { self.choice("fastmath") }
        /// The result `out`.
        public var out: Value { result(named: "out") }
    }

    /// Divides a float by a scale and narrows it.
    public final class ScalingTruncFOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.scaling_truncf" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The operand `scale`.
        public var scale: Value { operand(named: "scale") }
        /// The attribute `roundingmode`.
        public var roundingmode: RoundingMode? { self.choice("roundingmode") }
        /// The attribute `fastmath`.
        public var fastmath: FastMathFlags? { self.choice("fastmath") }
        /// The result `out`.
        public var out: Value { result(named: "out") }
    }

    /// Picks one of two values, as a whole or element by element.
    public final class SelectOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.select" }
        /// The operand `condition`.
        public var condition: Value { operand(named: "condition") }
        /// The operand `true_value`.
        public var trueValue: Value { operand(named: "true_value") }
        /// The operand `false_value`.
        public var falseValue: Value { operand(named: "false_value") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Shifts left.
    public final class ShLIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.shli" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `overflowFlags`.
        public var overflowFlags: IntegerOverflowFlags? { self.choice("overflowFlags") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Shifts right, filling with the sign bit.
    public final class ShRSIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.shrsi" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `isExact`.
        public var isExact: Bool { hasFlag("isExact") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Shifts right, filling with zeros.
    public final class ShRUIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.shrui" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `isExact`.
        public var isExact: Bool { hasFlag("isExact") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Converts a signed integer to a float.
    public final class SIToFPOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.sitofp" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The result `out`.
        public var out: Value { result(named: "out") }
    }

    /// Subtracts floats.
    public final class SubFOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.subf" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `fastmath`.
        public var fastmath: FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Subtracts integers, wrapping around.
    public final class SubIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.subi" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `overflowFlags`.
        public var overflowFlags: IntegerOverflowFlags? { self.choice("overflowFlags") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Rounds a float to a narrower one.
    public final class TruncFOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.truncf" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `roundingmode`.
        public var roundingmode: RoundingMode? { self.choice("roundingmode") }
        /// The attribute `fastmath`.
        public var fastmath: FastMathFlags? { self.choice("fastmath") }
        /// The result `out`.
        public var out: Value { result(named: "out") }
    }

    /// Keeps the low bits of an integer.
    public final class TruncIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.trunci" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `overflowFlags`.
        public var overflowFlags: IntegerOverflowFlags? { self.choice("overflowFlags") }
        /// The result `out`.
        public var out: Value { result(named: "out") }
    }

    /// Converts an unsigned integer to a float.
    public final class UIToFPOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.uitofp" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The result `out`.
        public var out: Value { result(named: "out") }
    }

    /// Bitwise exclusive or.
    public final class XOrIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "arith.xori" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// A call for each op of `arith`.
    public struct Calls {
        let builder: Builder

        /// Adds floats.
        @discardableResult public func addf(_ lhs: Value, _ rhs: Value, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("arith.addf", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("arith.addf", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Adds integers, wrapping around.
        @discardableResult public func addi(_ lhs: Value, _ rhs: Value, overflowFlags: IntegerOverflowFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if overflowFlags == nil { return try builder.value("arith.addi", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("arith.addi", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("overflowFlags", overflowFlags, "arith.overflow").value()
        }

        /// Adds unsigned integers, and gives the carry too.
        @discardableResult public func adduiExtended(_ lhs: Value, _ rhs: Value, sumType: any TypeConvertible, overflowType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AddUIExtendedOp {
            try builder.draft("arith.addui_extended", Site(file, line, column)).operand(lhs).operand(rhs).result("sum", sumType).result("overflow", overflowType).operation()
        }

        /// Bitwise and.
        @discardableResult public func andi(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.andi", Site(file, line, column), lhs, rhs, typeOf: lhs)
        }

        /// Reads the same bits as another type of that width.
        @discardableResult public func bitcast(_ `in`: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.bitcast", Site(file, line, column), `in`, resultType: resultType)
        }

        /// Divides signed integers, rounding up.
        @discardableResult public func ceildivsi(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.ceildivsi", Site(file, line, column), lhs, rhs, typeOf: lhs)
        }

        /// Divides unsigned integers, rounding up.
        @discardableResult public func ceildivui(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.ceildivui", Site(file, line, column), lhs, rhs, typeOf: lhs)
        }

        /// Compares floats.
        @discardableResult public func cmpf(_ lhs: Value, _ rhs: Value, predicate: CmpFPredicate, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("arith.cmpf", Site(file, line, column), lhs, rhs, attribute: builder.named("predicate", case: predicate)) }
            return try builder.draft("arith.cmpf", Site(file, line, column)).operand(lhs).operand(rhs).attribute("predicate", predicate).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Compares integers.
        @discardableResult public func cmpi(_ lhs: Value, _ rhs: Value, predicate: CmpIPredicate, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.cmpi", Site(file, line, column), lhs, rhs, attribute: builder.named("predicate", case: predicate))
        }

        /// An integer, a float, or a vector or tensor of them.
        @discardableResult public func constant(value: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.constant", Site(file, line, column), attribute: builder.named("value", value))
        }

        /// Divides floats.
        @discardableResult public func divf(_ lhs: Value, _ rhs: Value, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("arith.divf", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("arith.divf", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Divides signed integers, rounding towards zero.
        @discardableResult public func divsi(_ lhs: Value, _ rhs: Value, isExact: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if !isExact { return try builder.value("arith.divsi", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("arith.divsi", Site(file, line, column)).operand(lhs).operand(rhs).flag("isExact", isExact).value()
        }

        /// Divides unsigned integers, rounding down.
        @discardableResult public func divui(_ lhs: Value, _ rhs: Value, isExact: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if !isExact { return try builder.value("arith.divui", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("arith.divui", Site(file, line, column)).operand(lhs).operand(rhs).flag("isExact", isExact).value()
        }

        /// Converts a float to a wider one.
        @discardableResult public func extf(_ `in`: Value, fastmath: FastMathFlags? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("arith.extf", Site(file, line, column), `in`, resultType: resultType) }
            return try builder.draft("arith.extf", Site(file, line, column)).operand(`in`).wrapped("fastmath", fastmath, "arith.fastmath").result("out", resultType).value()
        }

        /// Widens an integer with its sign bit.
        @discardableResult public func extsi(_ `in`: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.extsi", Site(file, line, column), `in`, resultType: resultType)
        }

        /// Widens an integer with zeros.
        @discardableResult public func extui(_ `in`: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.extui", Site(file, line, column), `in`, resultType: resultType)
        }

        /// Divides signed integers, rounding down.
        @discardableResult public func floordivsi(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.floordivsi", Site(file, line, column), lhs, rhs, typeOf: lhs)
        }

        /// Converts a float to a signed integer, rounding towards zero.
        @discardableResult public func fptosi(_ `in`: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.fptosi", Site(file, line, column), `in`, resultType: resultType)
        }

        /// Converts a float to an unsigned integer, rounding towards zero.
        @discardableResult public func fptoui(_ `in`: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.fptoui", Site(file, line, column), `in`, resultType: resultType)
        }

        /// Converts between `index` and a signed integer.
        @discardableResult public func indexCast(_ `in`: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.index_cast", Site(file, line, column), `in`, resultType: resultType)
        }

        /// Converts between `index` and an unsigned integer.
        @discardableResult public func indexCastui(_ `in`: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.index_castui", Site(file, line, column), `in`, resultType: resultType)
        }

        /// The larger of two floats; NaN if either is.
        @discardableResult public func maximumf(_ lhs: Value, _ rhs: Value, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("arith.maximumf", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("arith.maximumf", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The larger of two floats; the other if one is NaN.
        @discardableResult public func maxnumf(_ lhs: Value, _ rhs: Value, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("arith.maxnumf", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("arith.maxnumf", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The larger of two signed integers.
        @discardableResult public func maxsi(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.maxsi", Site(file, line, column), lhs, rhs, typeOf: lhs)
        }

        /// The larger of two unsigned integers.
        @discardableResult public func maxui(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.maxui", Site(file, line, column), lhs, rhs, typeOf: lhs)
        }

        /// The smaller of two floats; NaN if either is.
        @discardableResult public func minimumf(_ lhs: Value, _ rhs: Value, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("arith.minimumf", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("arith.minimumf", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The smaller of two floats; the other if one is NaN.
        @discardableResult public func minnumf(_ lhs: Value, _ rhs: Value, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("arith.minnumf", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("arith.minnumf", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The smaller of two signed integers.
        @discardableResult public func minsi(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.minsi", Site(file, line, column), lhs, rhs, typeOf: lhs)
        }

        /// The smaller of two unsigned integers.
        @discardableResult public func minui(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.minui", Site(file, line, column), lhs, rhs, typeOf: lhs)
        }

        /// Multiplies floats.
        @discardableResult public func mulf(_ lhs: Value, _ rhs: Value, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("arith.mulf", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("arith.mulf", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Multiplies integers, wrapping around.
        @discardableResult public func muli(_ lhs: Value, _ rhs: Value, overflowFlags: IntegerOverflowFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if overflowFlags == nil { return try builder.value("arith.muli", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("arith.muli", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("overflowFlags", overflowFlags, "arith.overflow").value()
        }

        /// Both halves of the full product of signed integers.
        @discardableResult public func mulsiExtended(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MulSIExtendedOp {
            try builder.draft("arith.mulsi_extended", Site(file, line, column)).operand(lhs).operand(rhs).operation()
        }

        /// Both halves of the full product of unsigned integers.
        @discardableResult public func muluiExtended(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MulUIExtendedOp {
            try builder.draft("arith.mului_extended", Site(file, line, column)).operand(lhs).operand(rhs).operation()
        }

        /// Flips the sign of a float.
        @discardableResult public func negf(_ operand: Value, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("arith.negf", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("arith.negf", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Bitwise or.
        @discardableResult public func ori(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.ori", Site(file, line, column), lhs, rhs, typeOf: lhs)
        }

        /// The remainder of a float division, with the sign of the dividend.
        @discardableResult public func remf(_ lhs: Value, _ rhs: Value, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("arith.remf", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("arith.remf", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The remainder of a signed division, with the sign of the dividend.
        @discardableResult public func remsi(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.remsi", Site(file, line, column), lhs, rhs, typeOf: lhs)
        }

        /// The remainder of an unsigned division.
        @discardableResult public func remui(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.remui", Site(file, line, column), lhs, rhs, typeOf: lhs)
        }

        /// Widens a float and multiplies it by a scale.
        @discardableResult public func scalingExtf(_ `in`: Value, _ scale: Value, fastmath: FastMathFlags? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("arith.scaling_extf", Site(file, line, column), `in`, scale, resultType: resultType) }
            return try builder.draft("arith.scaling_extf", Site(file, line, column)).operand(`in`).operand(scale).wrapped("fastmath", fastmath, "arith.fastmath").result("out", resultType).value()
        }

        /// Divides a float by a scale and narrows it.
        @discardableResult public func scalingTruncf(_ `in`: Value, _ scale: Value, roundingmode: RoundingMode? = nil, fastmath: FastMathFlags? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if roundingmode == nil, fastmath == nil { return try builder.value("arith.scaling_truncf", Site(file, line, column), `in`, scale, resultType: resultType) }
            return try builder.draft("arith.scaling_truncf", Site(file, line, column)).operand(`in`).operand(scale).attribute("roundingmode", roundingmode).wrapped("fastmath", fastmath, "arith.fastmath").result("out", resultType).value()
        }

        /// Picks one of two values, as a whole or element by element.
        @discardableResult public func select(_ condition: Value, _ trueValue: Value, _ falseValue: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.select", Site(file, line, column), condition, trueValue, falseValue, typeOf: trueValue)
        }

        /// Shifts left.
        @discardableResult public func shli(_ lhs: Value, _ rhs: Value, overflowFlags: IntegerOverflowFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if overflowFlags == nil { return try builder.value("arith.shli", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("arith.shli", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("overflowFlags", overflowFlags, "arith.overflow").value()
        }

        /// Shifts right, filling with the sign bit.
        @discardableResult public func shrsi(_ lhs: Value, _ rhs: Value, isExact: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if !isExact { return try builder.value("arith.shrsi", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("arith.shrsi", Site(file, line, column)).operand(lhs).operand(rhs).flag("isExact", isExact).value()
        }

        /// Shifts right, filling with zeros.
        @discardableResult public func shrui(_ lhs: Value, _ rhs: Value, isExact: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if !isExact { return try builder.value("arith.shrui", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("arith.shrui", Site(file, line, column)).operand(lhs).operand(rhs).flag("isExact", isExact).value()
        }

        /// Converts a signed integer to a float.
        @discardableResult public func sitofp(_ `in`: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.sitofp", Site(file, line, column), `in`, resultType: resultType)
        }

        /// Subtracts floats.
        @discardableResult public func subf(_ lhs: Value, _ rhs: Value, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("arith.subf", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("arith.subf", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Subtracts integers, wrapping around.
        @discardableResult public func subi(_ lhs: Value, _ rhs: Value, overflowFlags: IntegerOverflowFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if overflowFlags == nil { return try builder.value("arith.subi", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("arith.subi", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("overflowFlags", overflowFlags, "arith.overflow").value()
        }

        /// Rounds a float to a narrower one.
        @discardableResult public func truncf(_ `in`: Value, roundingmode: RoundingMode? = nil, fastmath: FastMathFlags? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if roundingmode == nil, fastmath == nil { return try builder.value("arith.truncf", Site(file, line, column), `in`, resultType: resultType) }
            return try builder.draft("arith.truncf", Site(file, line, column)).operand(`in`).attribute("roundingmode", roundingmode).wrapped("fastmath", fastmath, "arith.fastmath").result("out", resultType).value()
        }

        /// Keeps the low bits of an integer.
        @discardableResult public func trunci(_ `in`: Value, overflowFlags: IntegerOverflowFlags? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if overflowFlags == nil { return try builder.value("arith.trunci", Site(file, line, column), `in`, resultType: resultType) }
            return try builder.draft("arith.trunci", Site(file, line, column)).operand(`in`).wrapped("overflowFlags", overflowFlags, "arith.overflow").result("out", resultType).value()
        }

        /// Converts an unsigned integer to a float.
        @discardableResult public func uitofp(_ `in`: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.uitofp", Site(file, line, column), `in`, resultType: resultType)
        }

        /// Bitwise exclusive or.
        @discardableResult public func xori(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("arith.xori", Site(file, line, column), lhs, rhs, typeOf: lhs)
        }
    }

    static let classes: [IROperation.Type] = [
        AddFOp.self, AddIOp.self, AddUIExtendedOp.self, AndIOp.self, BitcastOp.self, CeilDivSIOp.self,
        CeilDivUIOp.self, CmpFOp.self, CmpIOp.self, ConstantOp.self, DivFOp.self, DivSIOp.self,
        DivUIOp.self, ExtFOp.self, ExtSIOp.self, ExtUIOp.self, FloorDivSIOp.self, FPToSIOp.self,
        FPToUIOp.self, IndexCastOp.self, IndexCastUIOp.self, MaximumFOp.self, MaxNumFOp.self, MaxSIOp.self,
        MaxUIOp.self, MinimumFOp.self, MinNumFOp.self, MinSIOp.self, MinUIOp.self, MulFOp.self,
        MulIOp.self, MulSIExtendedOp.self, MulUIExtendedOp.self, NegFOp.self, OrIOp.self, RemFOp.self,
        RemSIOp.self, RemUIOp.self, ScalingExtFOp.self, ScalingTruncFOp.self, SelectOp.self, ShLIOp.self,
        ShRSIOp.self, ShRUIOp.self, SIToFPOp.self, SubFOp.self, SubIOp.self, TruncFOp.self,
        TruncIOp.self, UIToFPOp.self, XOrIOp.self,
    ]
}

extension Builder {
    /// The ops of `arith`.
    public var arith: Arith.Calls { Arith.Calls(builder: self) }
}
