// Generated from the description of the dialect `arith`. Do not edit.
// swift-format-ignore-file

/// `arith`: Integer and floating-point arithmetic on scalars, vectors and tensors.
public enum Arith: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "arith", types: [], attributes: [("arith.fastmath", FastMathFlagsAttr.self), ("arith.overflow", IntegerOverflowFlagsAttr.self)], operations: [AddFOp.self, AddIOp.self, AddUIExtendedOp.self, AndIOp.self, BitcastOp.self, CeilDivSIOp.self, CeilDivUIOp.self, CmpFOp.self, CmpIOp.self, ConstantOp.self, DivFOp.self, DivSIOp.self, DivUIOp.self, ExtFOp.self, ExtSIOp.self, ExtUIOp.self, FloorDivSIOp.self, FPToSIOp.self, FPToUIOp.self, IndexCastOp.self, IndexCastUIOp.self, MaximumFOp.self, MaxNumFOp.self, MaxSIOp.self, MaxUIOp.self, MinimumFOp.self, MinNumFOp.self, MinSIOp.self, MinUIOp.self, MulFOp.self, MulIOp.self, MulSIExtendedOp.self, MulUIExtendedOp.self, NegFOp.self, OrIOp.self, RemFOp.self, RemSIOp.self, RemUIOp.self, ScalingExtFOp.self, ScalingTruncFOp.self, SelectOp.self, ShLIOp.self, ShRSIOp.self, ShRUIOp.self, SIToFPOp.self, SubFOp.self, SubIOp.self, TruncFOp.self, TruncIOp.self, UIToFPOp.self, XOrIOp.self]) }
    /// `AtomicRMWKind`: How an atomic update combines the stored value with a new one.
    public enum AtomicRMWKind: UInt64, DialectEnum {
        case addf = 0, addi = 1, andi = 2, assign = 3, maximumf = 4, maxnumf = 5, maxs = 6, maxu = 7, minimumf = 8, minnumf = 9, mins = 10, minu = 11, mulf = 12, muli = 13, ori = 14, xori = 15
        public static var enumName: String { "arith.AtomicRMWKind" }
    }
    /// `CmpFPredicate`: How two floats are compared: with a NaN, the `o` forms are false and the `u` forms true.
    public enum CmpFPredicate: UInt64, DialectEnum {
        case `false` = 0, oeq = 1, ogt = 2, oge = 3, olt = 4, ole = 5, one = 6, ord = 7, ueq = 8, ugt = 9, uge = 10, ult = 11, ule = 12, une = 13, uno = 14, `true` = 15
        public static var enumName: String { "arith.CmpFPredicate" }
    }
    /// `CmpIPredicate`: How two integers are compared.
    public enum CmpIPredicate: UInt64, DialectEnum {
        case eq = 0, ne = 1, slt = 2, sle = 3, sgt = 4, sge = 5, ult = 6, ule = 7, ugt = 8, uge = 9
        public static var enumName: String { "arith.CmpIPredicate" }
    }
    /// `FastMathFlags`: What an optimiser may assume about floats.
    public struct FastMathFlags: OptionSet, DialectEnum {
        public let rawValue: UInt64; public init(rawValue: UInt64) { self.rawValue = rawValue }; public static let reassoc = Self(rawValue: 1); public static let nnan = Self(rawValue: 2); public static let ninf = Self(rawValue: 4); public static let nsz = Self(rawValue: 8); public static let arcp = Self(rawValue: 16); public static let contract = Self(rawValue: 32); public static let afn = Self(rawValue: 64); public static let fast = Self(rawValue: 127)
        public static var enumName: String { "arith.FastMathFlags" }
    }
    /// `IntegerOverflowFlags`: Which kinds of wrap-around give poison.
    public struct IntegerOverflowFlags: OptionSet, DialectEnum {
        public let rawValue: UInt64; public init(rawValue: UInt64) { self.rawValue = rawValue }; public static let nsw = Self(rawValue: 1); public static let nuw = Self(rawValue: 2)
        public static var enumName: String { "arith.IntegerOverflowFlags" }
    }
    /// `RoundingMode`: Where a value between two floats goes.
    public enum RoundingMode: UInt64, DialectEnum {
        case toNearestEven = 0, downward = 1, upward = 2, towardZero = 3, toNearestAway = 4
        public static var enumName: String { "arith.RoundingMode" }
    }
    /// `#arith.fastmath`: Fast-math flags.
    open class FastMathFlagsAttr: IRAttribute, @unchecked Sendable {
        public final var value: FastMathFlags { self.read(0) ?? [] }
        public convenience init(value: FastMathFlags, in context: Context) throws { try self.init(Arith.fastMathFlagsAttr(value: value), in: context) }
    }
    /// `#arith.fastmath`: Fast-math flags.
    public static func fastMathFlagsAttr(value: FastMathFlags) -> AttributeDescription { .init(kind: "arith.fastmath", [.init(value, .itself)]) }
    /// `#arith.overflow`: Integer overflow flags.
    open class IntegerOverflowFlagsAttr: IRAttribute, @unchecked Sendable {
        public final var value: IntegerOverflowFlags { self.read(0) ?? [] }
        public convenience init(value: IntegerOverflowFlags, in context: Context) throws { try self.init(Arith.integerOverflowFlagsAttr(value: value), in: context) }
    }
    /// `#arith.overflow`: Integer overflow flags.
    public static func integerOverflowFlagsAttr(value: IntegerOverflowFlags) -> AttributeDescription { .init(kind: "arith.overflow", [.init(value, .itself)]) }
    /// `arith.addf`: Adds floats.
    public final class AddFOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.addf" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmath: FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.addi`: Adds integers, wrapping around.
    public final class AddIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.addi" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var overflowFlags: IntegerOverflowFlags? { self.read("overflowFlags") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.addui_extended`: Adds unsigned integers, and gives the carry too.
    public final class AddUIExtendedOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.addui_extended" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var sum: Value { self.result(named: "sum") }
        public var overflow: Value { self.result(named: "overflow") }
    }
    /// `arith.andi`: Bitwise and.
    public final class AndIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.andi" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.bitcast`: Reads the same bits as another type of that width.
    public final class BitcastOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.bitcast" }
        public var `in`: Value { self.operand(named: "in") }
        public var out: Value { self.result(named: "out") }
    }
    /// `arith.ceildivsi`: Divides signed integers, rounding up.
    public final class CeilDivSIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.ceildivsi" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.ceildivui`: Divides unsigned integers, rounding up.
    public final class CeilDivUIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.ceildivui" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.cmpf`: Compares floats.
    public final class CmpFOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.cmpf" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var predicate: CmpFPredicate? { self.read("predicate") }
        public var fastmath: FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.cmpi`: Compares integers.
    public final class CmpIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.cmpi" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var predicate: CmpIPredicate? { self.read("predicate") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.constant`: An integer, a float, or a vector or tensor of them.
    public final class ConstantOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.constant" }
        public var value: IRAttribute? { self.read("value") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.divf`: Divides floats.
    public final class DivFOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.divf" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmath: FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.divsi`: Divides signed integers, rounding towards zero.
    public final class DivSIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.divsi" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var isExact: Bool { self.inherent("isExact") != nil }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.divui`: Divides unsigned integers, rounding down.
    public final class DivUIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.divui" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var isExact: Bool { self.inherent("isExact") != nil }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.extf`: Converts a float to a wider one.
    public final class ExtFOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.extf" }
        public var `in`: Value { self.operand(named: "in") }
        public var fastmath: FastMathFlags? { self.read("fastmath") }
        public var out: Value { self.result(named: "out") }
    }
    /// `arith.extsi`: Widens an integer with its sign bit.
    public final class ExtSIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.extsi" }
        public var `in`: Value { self.operand(named: "in") }
        public var out: Value { self.result(named: "out") }
    }
    /// `arith.extui`: Widens an integer with zeros.
    public final class ExtUIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.extui" }
        public var `in`: Value { self.operand(named: "in") }
        public var out: Value { self.result(named: "out") }
    }
    /// `arith.floordivsi`: Divides signed integers, rounding down.
    public final class FloorDivSIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.floordivsi" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.fptosi`: Converts a float to a signed integer, rounding towards zero.
    public final class FPToSIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.fptosi" }
        public var `in`: Value { self.operand(named: "in") }
        public var out: Value { self.result(named: "out") }
    }
    /// `arith.fptoui`: Converts a float to an unsigned integer, rounding towards zero.
    public final class FPToUIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.fptoui" }
        public var `in`: Value { self.operand(named: "in") }
        public var out: Value { self.result(named: "out") }
    }
    /// `arith.index_cast`: Converts between `index` and a signed integer.
    public final class IndexCastOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.index_cast" }
        public var `in`: Value { self.operand(named: "in") }
        public var out: Value { self.result(named: "out") }
    }
    /// `arith.index_castui`: Converts between `index` and an unsigned integer.
    public final class IndexCastUIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.index_castui" }
        public var `in`: Value { self.operand(named: "in") }
        public var out: Value { self.result(named: "out") }
    }
    /// `arith.maximumf`: The larger of two floats; NaN if either is.
    public final class MaximumFOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.maximumf" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmath: FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.maxnumf`: The larger of two floats; the other if one is NaN.
    public final class MaxNumFOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.maxnumf" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmath: FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.maxsi`: The larger of two signed integers.
    public final class MaxSIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.maxsi" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.maxui`: The larger of two unsigned integers.
    public final class MaxUIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.maxui" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.minimumf`: The smaller of two floats; NaN if either is.
    public final class MinimumFOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.minimumf" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmath: FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.minnumf`: The smaller of two floats; the other if one is NaN.
    public final class MinNumFOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.minnumf" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmath: FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.minsi`: The smaller of two signed integers.
    public final class MinSIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.minsi" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.minui`: The smaller of two unsigned integers.
    public final class MinUIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.minui" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.mulf`: Multiplies floats.
    public final class MulFOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.mulf" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmath: FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.muli`: Multiplies integers, wrapping around.
    public final class MulIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.muli" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var overflowFlags: IntegerOverflowFlags? { self.read("overflowFlags") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.mulsi_extended`: Both halves of the full product of signed integers.
    public final class MulSIExtendedOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.mulsi_extended" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var low: Value { self.result(named: "low") }
        public var high: Value { self.result(named: "high") }
    }
    /// `arith.mului_extended`: Both halves of the full product of unsigned integers.
    public final class MulUIExtendedOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.mului_extended" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var low: Value { self.result(named: "low") }
        public var high: Value { self.result(named: "high") }
    }
    /// `arith.negf`: Flips the sign of a float.
    public final class NegFOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.negf" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.ori`: Bitwise or.
    public final class OrIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.ori" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.remf`: The remainder of a float division, with the sign of the dividend.
    public final class RemFOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.remf" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmath: FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.remsi`: The remainder of a signed division, with the sign of the dividend.
    public final class RemSIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.remsi" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.remui`: The remainder of an unsigned division.
    public final class RemUIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.remui" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.scaling_extf`: Widens a float and multiplies it by a scale.
    public final class ScalingExtFOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.scaling_extf" }
        public var `in`: Value { self.operand(named: "in") }
        public var scale: Value { self.operand(named: "scale") }
        public var fastmath: FastMathFlags? { self.read("fastmath") }
        public var out: Value { self.result(named: "out") }
    }
    /// `arith.scaling_truncf`: Divides a float by a scale and narrows it.
    public final class ScalingTruncFOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.scaling_truncf" }
        public var `in`: Value { self.operand(named: "in") }
        public var scale: Value { self.operand(named: "scale") }
        public var roundingmode: RoundingMode? { self.read("roundingmode") }
        public var fastmath: FastMathFlags? { self.read("fastmath") }
        public var out: Value { self.result(named: "out") }
    }
    /// `arith.select`: Picks one of two values, as a whole or element by element.
    public final class SelectOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.select" }
        public var condition: Value { self.operand(named: "condition") }
        public var trueValue: Value { self.operand(named: "true_value") }
        public var falseValue: Value { self.operand(named: "false_value") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.shli`: Shifts left.
    public final class ShLIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.shli" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var overflowFlags: IntegerOverflowFlags? { self.read("overflowFlags") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.shrsi`: Shifts right, filling with the sign bit.
    public final class ShRSIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.shrsi" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var isExact: Bool { self.inherent("isExact") != nil }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.shrui`: Shifts right, filling with zeros.
    public final class ShRUIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.shrui" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var isExact: Bool { self.inherent("isExact") != nil }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.sitofp`: Converts a signed integer to a float.
    public final class SIToFPOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.sitofp" }
        public var `in`: Value { self.operand(named: "in") }
        public var out: Value { self.result(named: "out") }
    }
    /// `arith.subf`: Subtracts floats.
    public final class SubFOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.subf" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmath: FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.subi`: Subtracts integers, wrapping around.
    public final class SubIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.subi" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var overflowFlags: IntegerOverflowFlags? { self.read("overflowFlags") }
        public var result: Value { self.result(named: "result") }
    }
    /// `arith.truncf`: Rounds a float to a narrower one.
    public final class TruncFOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.truncf" }
        public var `in`: Value { self.operand(named: "in") }
        public var roundingmode: RoundingMode? { self.read("roundingmode") }
        public var fastmath: FastMathFlags? { self.read("fastmath") }
        public var out: Value { self.result(named: "out") }
    }
    /// `arith.trunci`: Keeps the low bits of an integer.
    public final class TruncIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.trunci" }
        public var `in`: Value { self.operand(named: "in") }
        public var overflowFlags: IntegerOverflowFlags? { self.read("overflowFlags") }
        public var out: Value { self.result(named: "out") }
    }
    /// `arith.uitofp`: Converts an unsigned integer to a float.
    public final class UIToFPOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.uitofp" }
        public var `in`: Value { self.operand(named: "in") }
        public var out: Value { self.result(named: "out") }
    }
    /// `arith.xori`: Bitwise exclusive or.
    public final class XOrIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "arith.xori" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// A call for each op of `arith`.
    public struct Calls {
        let builder: Builder
        /// `arith.addf`: Adds floats.
        @discardableResult public func addf(_ lhs: Value, _ rhs: Value, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("arith.addf", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("arith.addf", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `arith.addi`: Adds integers, wrapping around.
        @discardableResult public func addi(_ lhs: Value, _ rhs: Value, overflowFlags: IntegerOverflowFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if overflowFlags == nil { return try builder.value("arith.addi", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("arith.addi", .init(file, line, column)).operand(lhs).operand(rhs).attribute("overflowFlags", overflowFlags, .wrapped("arith.overflow")).value() }
        /// `arith.addui_extended`: Adds unsigned integers, and gives the carry too.
        @discardableResult public func adduiExtended(_ lhs: Value, _ rhs: Value, sumType: any TypeConvertible, overflowType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AddUIExtendedOp { try builder.draft("arith.addui_extended", .init(file, line, column)).operand(lhs).operand(rhs).result("sum", sumType).result("overflow", overflowType).operation() }
        /// `arith.andi`: Bitwise and.
        @discardableResult public func andi(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.andi", .init(file, line, column), lhs, rhs, typeOf: lhs) }
        /// `arith.bitcast`: Reads the same bits as another type of that width.
        @discardableResult public func bitcast(_ `in`: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.bitcast", .init(file, line, column), `in`, resultType: resultType) }
        /// `arith.ceildivsi`: Divides signed integers, rounding up.
        @discardableResult public func ceildivsi(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.ceildivsi", .init(file, line, column), lhs, rhs, typeOf: lhs) }
        /// `arith.ceildivui`: Divides unsigned integers, rounding up.
        @discardableResult public func ceildivui(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.ceildivui", .init(file, line, column), lhs, rhs, typeOf: lhs) }
        /// `arith.cmpf`: Compares floats.
        @discardableResult public func cmpf(_ lhs: Value, _ rhs: Value, predicate: CmpFPredicate, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("arith.cmpf", .init(file, line, column), lhs, rhs, attribute: builder.named("predicate", case: predicate)) }; return try builder.draft("arith.cmpf", .init(file, line, column)).operand(lhs).operand(rhs).attribute("predicate", predicate).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `arith.cmpi`: Compares integers.
        @discardableResult public func cmpi(_ lhs: Value, _ rhs: Value, predicate: CmpIPredicate, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.cmpi", .init(file, line, column), lhs, rhs, attribute: builder.named("predicate", case: predicate)) }
        /// `arith.constant`: An integer, a float, or a vector or tensor of them.
        @discardableResult public func constant(value: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.constant", .init(file, line, column), attribute: builder.named("value", value)) }
        /// `arith.divf`: Divides floats.
        @discardableResult public func divf(_ lhs: Value, _ rhs: Value, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("arith.divf", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("arith.divf", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `arith.divsi`: Divides signed integers, rounding towards zero.
        @discardableResult public func divsi(_ lhs: Value, _ rhs: Value, isExact: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if !isExact { return try builder.value("arith.divsi", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("arith.divsi", .init(file, line, column)).operand(lhs).operand(rhs).flag("isExact", isExact).value() }
        /// `arith.divui`: Divides unsigned integers, rounding down.
        @discardableResult public func divui(_ lhs: Value, _ rhs: Value, isExact: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if !isExact { return try builder.value("arith.divui", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("arith.divui", .init(file, line, column)).operand(lhs).operand(rhs).flag("isExact", isExact).value() }
        /// `arith.extf`: Converts a float to a wider one.
        @discardableResult public func extf(_ `in`: Value, fastmath: FastMathFlags? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("arith.extf", .init(file, line, column), `in`, resultType: resultType) }; return try builder.draft("arith.extf", .init(file, line, column)).operand(`in`).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).result("out", resultType).value() }
        /// `arith.extsi`: Widens an integer with its sign bit.
        @discardableResult public func extsi(_ `in`: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.extsi", .init(file, line, column), `in`, resultType: resultType) }
        /// `arith.extui`: Widens an integer with zeros.
        @discardableResult public func extui(_ `in`: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.extui", .init(file, line, column), `in`, resultType: resultType) }
        /// `arith.floordivsi`: Divides signed integers, rounding down.
        @discardableResult public func floordivsi(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.floordivsi", .init(file, line, column), lhs, rhs, typeOf: lhs) }
        /// `arith.fptosi`: Converts a float to a signed integer, rounding towards zero.
        @discardableResult public func fptosi(_ `in`: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.fptosi", .init(file, line, column), `in`, resultType: resultType) }
        /// `arith.fptoui`: Converts a float to an unsigned integer, rounding towards zero.
        @discardableResult public func fptoui(_ `in`: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.fptoui", .init(file, line, column), `in`, resultType: resultType) }
        /// `arith.index_cast`: Converts between `index` and a signed integer.
        @discardableResult public func indexCast(_ `in`: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.index_cast", .init(file, line, column), `in`, resultType: resultType) }
        /// `arith.index_castui`: Converts between `index` and an unsigned integer.
        @discardableResult public func indexCastui(_ `in`: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.index_castui", .init(file, line, column), `in`, resultType: resultType) }
        /// `arith.maximumf`: The larger of two floats; NaN if either is.
        @discardableResult public func maximumf(_ lhs: Value, _ rhs: Value, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("arith.maximumf", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("arith.maximumf", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `arith.maxnumf`: The larger of two floats; the other if one is NaN.
        @discardableResult public func maxnumf(_ lhs: Value, _ rhs: Value, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("arith.maxnumf", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("arith.maxnumf", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `arith.maxsi`: The larger of two signed integers.
        @discardableResult public func maxsi(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.maxsi", .init(file, line, column), lhs, rhs, typeOf: lhs) }
        /// `arith.maxui`: The larger of two unsigned integers.
        @discardableResult public func maxui(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.maxui", .init(file, line, column), lhs, rhs, typeOf: lhs) }
        /// `arith.minimumf`: The smaller of two floats; NaN if either is.
        @discardableResult public func minimumf(_ lhs: Value, _ rhs: Value, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("arith.minimumf", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("arith.minimumf", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `arith.minnumf`: The smaller of two floats; the other if one is NaN.
        @discardableResult public func minnumf(_ lhs: Value, _ rhs: Value, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("arith.minnumf", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("arith.minnumf", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `arith.minsi`: The smaller of two signed integers.
        @discardableResult public func minsi(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.minsi", .init(file, line, column), lhs, rhs, typeOf: lhs) }
        /// `arith.minui`: The smaller of two unsigned integers.
        @discardableResult public func minui(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.minui", .init(file, line, column), lhs, rhs, typeOf: lhs) }
        /// `arith.mulf`: Multiplies floats.
        @discardableResult public func mulf(_ lhs: Value, _ rhs: Value, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("arith.mulf", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("arith.mulf", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `arith.muli`: Multiplies integers, wrapping around.
        @discardableResult public func muli(_ lhs: Value, _ rhs: Value, overflowFlags: IntegerOverflowFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if overflowFlags == nil { return try builder.value("arith.muli", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("arith.muli", .init(file, line, column)).operand(lhs).operand(rhs).attribute("overflowFlags", overflowFlags, .wrapped("arith.overflow")).value() }
        /// `arith.mulsi_extended`: Both halves of the full product of signed integers.
        @discardableResult public func mulsiExtended(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MulSIExtendedOp { try builder.draft("arith.mulsi_extended", .init(file, line, column)).operand(lhs).operand(rhs).operation() }
        /// `arith.mului_extended`: Both halves of the full product of unsigned integers.
        @discardableResult public func muluiExtended(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MulUIExtendedOp { try builder.draft("arith.mului_extended", .init(file, line, column)).operand(lhs).operand(rhs).operation() }
        /// `arith.negf`: Flips the sign of a float.
        @discardableResult public func negf(_ operand: Value, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("arith.negf", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("arith.negf", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `arith.ori`: Bitwise or.
        @discardableResult public func ori(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.ori", .init(file, line, column), lhs, rhs, typeOf: lhs) }
        /// `arith.remf`: The remainder of a float division, with the sign of the dividend.
        @discardableResult public func remf(_ lhs: Value, _ rhs: Value, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("arith.remf", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("arith.remf", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `arith.remsi`: The remainder of a signed division, with the sign of the dividend.
        @discardableResult public func remsi(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.remsi", .init(file, line, column), lhs, rhs, typeOf: lhs) }
        /// `arith.remui`: The remainder of an unsigned division.
        @discardableResult public func remui(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.remui", .init(file, line, column), lhs, rhs, typeOf: lhs) }
        /// `arith.scaling_extf`: Widens a float and multiplies it by a scale.
        @discardableResult public func scalingExtf(_ `in`: Value, _ scale: Value, fastmath: FastMathFlags? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("arith.scaling_extf", .init(file, line, column), `in`, scale, resultType: resultType) }; return try builder.draft("arith.scaling_extf", .init(file, line, column)).operand(`in`).operand(scale).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).result("out", resultType).value() }
        /// `arith.scaling_truncf`: Divides a float by a scale and narrows it.
        @discardableResult public func scalingTruncf(_ `in`: Value, _ scale: Value, roundingmode: RoundingMode? = nil, fastmath: FastMathFlags? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if roundingmode == nil, fastmath == nil { return try builder.value("arith.scaling_truncf", .init(file, line, column), `in`, scale, resultType: resultType) }; return try builder.draft("arith.scaling_truncf", .init(file, line, column)).operand(`in`).operand(scale).attribute("roundingmode", roundingmode).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).result("out", resultType).value() }
        /// `arith.select`: Picks one of two values, as a whole or element by element.
        @discardableResult public func select(_ condition: Value, _ trueValue: Value, _ falseValue: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.select", .init(file, line, column), condition, trueValue, falseValue, typeOf: trueValue) }
        /// `arith.shli`: Shifts left.
        @discardableResult public func shli(_ lhs: Value, _ rhs: Value, overflowFlags: IntegerOverflowFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if overflowFlags == nil { return try builder.value("arith.shli", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("arith.shli", .init(file, line, column)).operand(lhs).operand(rhs).attribute("overflowFlags", overflowFlags, .wrapped("arith.overflow")).value() }
        /// `arith.shrsi`: Shifts right, filling with the sign bit.
        @discardableResult public func shrsi(_ lhs: Value, _ rhs: Value, isExact: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if !isExact { return try builder.value("arith.shrsi", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("arith.shrsi", .init(file, line, column)).operand(lhs).operand(rhs).flag("isExact", isExact).value() }
        /// `arith.shrui`: Shifts right, filling with zeros.
        @discardableResult public func shrui(_ lhs: Value, _ rhs: Value, isExact: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if !isExact { return try builder.value("arith.shrui", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("arith.shrui", .init(file, line, column)).operand(lhs).operand(rhs).flag("isExact", isExact).value() }
        /// `arith.sitofp`: Converts a signed integer to a float.
        @discardableResult public func sitofp(_ `in`: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.sitofp", .init(file, line, column), `in`, resultType: resultType) }
        /// `arith.subf`: Subtracts floats.
        @discardableResult public func subf(_ lhs: Value, _ rhs: Value, fastmath: FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("arith.subf", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("arith.subf", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `arith.subi`: Subtracts integers, wrapping around.
        @discardableResult public func subi(_ lhs: Value, _ rhs: Value, overflowFlags: IntegerOverflowFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if overflowFlags == nil { return try builder.value("arith.subi", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("arith.subi", .init(file, line, column)).operand(lhs).operand(rhs).attribute("overflowFlags", overflowFlags, .wrapped("arith.overflow")).value() }
        /// `arith.truncf`: Rounds a float to a narrower one.
        @discardableResult public func truncf(_ `in`: Value, roundingmode: RoundingMode? = nil, fastmath: FastMathFlags? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if roundingmode == nil, fastmath == nil { return try builder.value("arith.truncf", .init(file, line, column), `in`, resultType: resultType) }; return try builder.draft("arith.truncf", .init(file, line, column)).operand(`in`).attribute("roundingmode", roundingmode).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).result("out", resultType).value() }
        /// `arith.trunci`: Keeps the low bits of an integer.
        @discardableResult public func trunci(_ `in`: Value, overflowFlags: IntegerOverflowFlags? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if overflowFlags == nil { return try builder.value("arith.trunci", .init(file, line, column), `in`, resultType: resultType) }; return try builder.draft("arith.trunci", .init(file, line, column)).operand(`in`).attribute("overflowFlags", overflowFlags, .wrapped("arith.overflow")).result("out", resultType).value() }
        /// `arith.uitofp`: Converts an unsigned integer to a float.
        @discardableResult public func uitofp(_ `in`: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.uitofp", .init(file, line, column), `in`, resultType: resultType) }
        /// `arith.xori`: Bitwise exclusive or.
        @discardableResult public func xori(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("arith.xori", .init(file, line, column), lhs, rhs, typeOf: lhs) }
    }
}

extension Builder {
    /// The ops of `arith`.
    public var arith: Arith.Calls { .init(builder: self) }
}
