// Generated from the description of the dialect `chlo`. Do not edit.
// swift-format-ignore-file

@_spi(Generated) import Ferrule

/// `chlo`: Special functions and implicit broadcasting, which a compiler expands to StableHLO.
public enum CHLO: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "chlo", types: [], attributes: [("chlo.comparison_direction", ComparisonDirectionAttr.self), ("chlo.comparison_type", ComparisonTypeAttr.self), ("chlo.precision", PrecisionAttr.self), ("chlo.ragged_dot", RaggedDotDimensionNumbers.self)], operations: [AsinAcosKernelOp.self, AcosOp.self, AcoshOp.self, AsinOp.self, AsinhOp.self, AtanOp.self, AtanhOp.self, BesselI1eOp.self, BroadcastAddOp.self, BroadcastAndOp.self, BroadcastAtan2Op.self, BroadcastCompareOp.self, BroadcastComplexOp.self, BroadcastDivOp.self, BroadcastMaxOp.self, BroadcastMinOp.self, BroadcastMulOp.self, BroadcastNextAfterOp.self, BroadcastOrOp.self, BroadcastPolygammaOp.self, BroadcastPowOp.self, BroadcastRemOp.self, BroadcastSelectOp.self, BroadcastShiftLeftOp.self, BroadcastShiftRightArithmeticOp.self, BroadcastShiftRightLogicalOp.self, BroadcastSubOp.self, BroadcastXorOp.self, BroadcastZetaOp.self, ConjOp.self, ConstantOp.self, ConstantLikeOp.self, CoshOp.self, DigammaOp.self, ErfOp.self, ErfInvOp.self, ErfcOp.self, IsInfOp.self, IsNegInfOp.self, IsPosInfOp.self, LgammaOp.self, MulhiOp.self, NextAfterOp.self, PolygammaOp.self, RaggedDotOp.self, ScanOp.self, SinhOp.self, SquareOp.self, TanOp.self, TopKOp.self, ZetaOp.self]) }
    /// `ComparisonDirection`.
    public enum ComparisonDirection: UInt64, DialectEnum {
        case eq = 0, ne = 1, ge = 2, gt = 3, le = 4, lt = 5
        public static var enumName: String { "chlo.ComparisonDirection" }
    }
    /// `ComparisonType`.
    public enum ComparisonType: UInt64, DialectEnum {
        case notype = 0, float = 1, totalorder = 2, signed = 3, unsigned = 4, weakorder = 5
        public static var enumName: String { "chlo.ComparisonType" }
    }
    /// `Precision`.
    public enum Precision: UInt64, DialectEnum {
        case `default` = 0, high = 1, highest = 2
        public static var enumName: String { "chlo.Precision" }
    }
    /// `#chlo.comparison_direction`: Which relation a comparison tests.
    open class ComparisonDirectionAttr: IRAttribute, @unchecked Sendable {
        public final var value: ComparisonDirection { self.read(0) ?? .eq }
        public convenience init(value: ComparisonDirection, in context: Context) throws { try self.init(CHLO.comparisonDirectionAttr(value: value), in: context) }
    }
    /// `#chlo.comparison_direction`: Which relation a comparison tests.
    public static func comparisonDirectionAttr(value: ComparisonDirection) -> AttributeDescription { .init(kind: "chlo.comparison_direction", [.init(value, .itself)]) }
    /// `#chlo.comparison_type`: Which order a comparison uses.
    open class ComparisonTypeAttr: IRAttribute, @unchecked Sendable {
        public final var value: ComparisonType { self.read(0) ?? .notype }
        public convenience init(value: ComparisonType, in context: Context) throws { try self.init(CHLO.comparisonTypeAttr(value: value), in: context) }
    }
    /// `#chlo.comparison_type`: Which order a comparison uses.
    public static func comparisonTypeAttr(value: ComparisonType) -> AttributeDescription { .init(kind: "chlo.comparison_type", [.init(value, .itself)]) }
    /// `#chlo.precision`: How exactly an operand of a product is used.
    open class PrecisionAttr: IRAttribute, @unchecked Sendable {
        public final var value: Precision { self.read(0) ?? .`default` }
        public convenience init(value: Precision, in context: Context) throws { try self.init(CHLO.precisionAttr(value: value), in: context) }
    }
    /// `#chlo.precision`: How exactly an operand of a product is used.
    public static func precisionAttr(value: Precision) -> AttributeDescription { .init(kind: "chlo.precision", [.init(value, .itself)]) }
    /// `#chlo.ragged_dot`: The dimensions of a product, and those that are divided into groups.
    open class RaggedDotDimensionNumbers: IRAttribute, @unchecked Sendable {
        public final var lhsBatchingDimensions: [Int] { self.read(0) ?? [] }
        public final var rhsBatchingDimensions: [Int] { self.read(1) ?? [] }
        public final var lhsContractingDimensions: [Int] { self.read(2) ?? [] }
        public final var rhsContractingDimensions: [Int] { self.read(3) ?? [] }
        public final var lhsRaggedDimensions: [Int] { self.read(4) ?? [] }
        public final var rhsGroupDimensions: [Int] { self.read(5) ?? [] }
        public convenience init(lhsBatchingDimensions: [Int]? = nil, rhsBatchingDimensions: [Int]? = nil, lhsContractingDimensions: [Int]? = nil, rhsContractingDimensions: [Int]? = nil, lhsRaggedDimensions: [Int]? = nil, rhsGroupDimensions: [Int]? = nil, in context: Context) throws { try self.init(CHLO.raggedDotDimensionNumbers(lhsBatchingDimensions: lhsBatchingDimensions, rhsBatchingDimensions: rhsBatchingDimensions, lhsContractingDimensions: lhsContractingDimensions, rhsContractingDimensions: rhsContractingDimensions, lhsRaggedDimensions: lhsRaggedDimensions, rhsGroupDimensions: rhsGroupDimensions), in: context) }
    }
    /// `#chlo.ragged_dot`: The dimensions of a product, and those that are divided into groups.
    public static func raggedDotDimensionNumbers(lhsBatchingDimensions: [Int]? = nil, rhsBatchingDimensions: [Int]? = nil, lhsContractingDimensions: [Int]? = nil, rhsContractingDimensions: [Int]? = nil, lhsRaggedDimensions: [Int]? = nil, rhsGroupDimensions: [Int]? = nil) -> AttributeDescription { .init(kind: "chlo.ragged_dot", [.init(lhsBatchingDimensions, .numbers()), .init(rhsBatchingDimensions, .numbers()), .init(lhsContractingDimensions, .numbers()), .init(rhsContractingDimensions, .numbers()), .init(lhsRaggedDimensions, .numbers()), .init(rhsGroupDimensions, .numbers())]) }
    /// `chlo._asin_acos_kernel`: What the inverse sine and cosine of complex numbers have in common.
    public final class AsinAcosKernelOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo._asin_acos_kernel" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.acos`: Inverse cosine.
    public final class AcosOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.acos" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.acosh`: Inverse hyperbolic cosine.
    public final class AcoshOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.acosh" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.asin`: Inverse sine.
    public final class AsinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.asin" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.asinh`: Inverse hyperbolic sine.
    public final class AsinhOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.asinh" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.atan`: Inverse tangent.
    public final class AtanOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.atan" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.atanh`: Inverse hyperbolic tangent.
    public final class AtanhOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.atanh" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.bessel_i1e`: The modified Bessel function of order one, times exp(-|x|).
    public final class BesselI1eOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.bessel_i1e" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_add`: `add`, after broadcasting.
    public final class BroadcastAddOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_add" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_and`: `and`, after broadcasting.
    public final class BroadcastAndOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_and" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_atan2`: `atan2`, after broadcasting.
    public final class BroadcastAtan2Op: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_atan2" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_compare`: `compare`, after broadcasting.
    public final class BroadcastCompareOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_compare" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var comparisonDirection: ComparisonDirection? { self.read("comparison_direction") }
        public var compareType: ComparisonType? { self.read("compare_type") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_complex`: `complex`, after broadcasting.
    public final class BroadcastComplexOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_complex" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_divide`: `divide`, after broadcasting.
    public final class BroadcastDivOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_divide" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_maximum`: `maximum`, after broadcasting.
    public final class BroadcastMaxOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_maximum" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_minimum`: `minimum`, after broadcasting.
    public final class BroadcastMinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_minimum" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_multiply`: `multiply`, after broadcasting.
    public final class BroadcastMulOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_multiply" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_next_after`: `next_after`, after broadcasting.
    public final class BroadcastNextAfterOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_next_after" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_or`: `or`, after broadcasting.
    public final class BroadcastOrOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_or" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_polygamma`: `polygamma`, after broadcasting.
    public final class BroadcastPolygammaOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_polygamma" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_power`: `power`, after broadcasting.
    public final class BroadcastPowOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_power" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_remainder`: `remainder`, after broadcasting.
    public final class BroadcastRemOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_remainder" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_select`: `select`, after broadcasting.
    public final class BroadcastSelectOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_select" }
        public var pred: Value { self.operand(named: "pred") }
        public var onTrue: Value { self.operand(named: "on_true") }
        public var onFalse: Value { self.operand(named: "on_false") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_shift_left`: `shift_left`, after broadcasting.
    public final class BroadcastShiftLeftOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_shift_left" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_shift_right_arithmetic`: `shift_right_arithmetic`, after broadcasting.
    public final class BroadcastShiftRightArithmeticOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_shift_right_arithmetic" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_shift_right_logical`: `shift_right_logical`, after broadcasting.
    public final class BroadcastShiftRightLogicalOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_shift_right_logical" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_subtract`: `subtract`, after broadcasting.
    public final class BroadcastSubOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_subtract" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_xor`: `xor`, after broadcasting.
    public final class BroadcastXorOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_xor" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.broadcast_zeta`: `zeta`, after broadcasting.
    public final class BroadcastZetaOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.broadcast_zeta" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var broadcastDimensions: [Int]? { self.read("broadcast_dimensions") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.conj`: Complex conjugate.
    public final class ConjOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.conj" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.constant`: A tensor that is known.
    public final class ConstantOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.constant" }
        public var value: IRAttribute? { self.read("value") }
        public var output: Value { self.result(named: "output") }
    }
    /// `chlo.constant_like`: One number throughout the shape of the operand.
    public final class ConstantLikeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.constant_like" }
        public var operand: Value { self.operand(named: "operand") }
        public var value: IRAttribute? { self.read("value") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.cosh`: Hyperbolic cosine.
    public final class CoshOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.cosh" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.digamma`: The derivative of `lgamma`.
    public final class DigammaOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.digamma" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.erf`: The error function.
    public final class ErfOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.erf" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.erf_inv`: The inverse of `erf`.
    public final class ErfInvOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.erf_inv" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.erfc`: One less `erf`.
    public final class ErfcOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.erfc" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.is_inf`: Whether a number is infinite.
    public final class IsInfOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.is_inf" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.is_neg_inf`: Whether a number is minus infinity.
    public final class IsNegInfOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.is_neg_inf" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.is_pos_inf`: Whether a number is plus infinity.
    public final class IsPosInfOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.is_pos_inf" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.lgamma`: The logarithm of the gamma function's magnitude.
    public final class LgammaOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.lgamma" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.mulhi`: The high half of a product of integers.
    public final class MulhiOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.mulhi" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.next_after`: The float next to `x` on the side of `y`.
    public final class NextAfterOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.next_after" }
        public var x: Value { self.operand(named: "x") }
        public var y: Value { self.operand(named: "y") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.polygamma`: Derivative `n` of `digamma`.
    public final class PolygammaOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.polygamma" }
        public var n: Value { self.operand(named: "n") }
        public var x: Value { self.operand(named: "x") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.ragged_dot`: A product in which one dimension is divided into groups of varying size.
    public final class RaggedDotOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.ragged_dot" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var groupSizes: Value { self.operand(named: "group_sizes") }
        public var raggedDotDimensionNumbers: RaggedDotDimensionNumbers? { self.read("ragged_dot_dimension_numbers") }
        public var precisionConfig: [Precision]? { self.read("precision_config") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.scan`: Runs its body along one dimension, carrying values from each step to the next.
    public final class ScanOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.scan" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var inits: Values { self.operands(named: "inits") }
        public var dimension: Int? { self.read("dimension") }
        public var scanDimSize: Int? { self.read("scan_dim_size") }
        public var isReverse: Bool? { self.read("is_reverse") }
        public var isAssociative: Bool? { self.read("is_associative") }
        public var body: Region { self.region(at: 0) }
        public var outputs: Values { self.results(named: "outputs") }
        public var carries: Values { self.results(named: "carries") }
    }
    /// `chlo.sinh`: Hyperbolic sine.
    public final class SinhOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.sinh" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.square`: The operand times itself.
    public final class SquareOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.square" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.tan`: Tangent.
    public final class TanOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.tan" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `chlo.top_k`: The `k` greatest elements along the last dimension, and their indices.
    public final class TopKOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.top_k" }
        public var operand: Value { self.operand(named: "operand") }
        public var k: Int? { self.read("k") }
        public var isStable: Bool? { self.read("is_stable") }
        public var values: Value { self.result(named: "values") }
        public var indices: Value { self.result(named: "indices") }
    }
    /// `chlo.zeta`: Hurwitz's zeta function.
    public final class ZetaOp: IROperation, @unchecked Sendable { override public class var operationName: String { "chlo.zeta" }
        public var x: Value { self.operand(named: "x") }
        public var q: Value { self.operand(named: "q") }
        public var result: Value { self.result(named: "result") }
    }
    /// A call for each op of `chlo`.
    public struct Calls {
        let builder: Builder
        /// `chlo._asin_acos_kernel`: What the inverse sine and cosine of complex numbers have in common.
        @discardableResult public func asinAcosKernel(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo._asin_acos_kernel", .init(file, line, column), operand) }
        /// `chlo.acos`: Inverse cosine.
        @discardableResult public func acos(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.acos", .init(file, line, column), operand) }
        /// `chlo.acosh`: Inverse hyperbolic cosine.
        @discardableResult public func acosh(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.acosh", .init(file, line, column), operand) }
        /// `chlo.asin`: Inverse sine.
        @discardableResult public func asin(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.asin", .init(file, line, column), operand) }
        /// `chlo.asinh`: Inverse hyperbolic sine.
        @discardableResult public func asinh(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.asinh", .init(file, line, column), operand) }
        /// `chlo.atan`: Inverse tangent.
        @discardableResult public func atan(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.atan", .init(file, line, column), operand) }
        /// `chlo.atanh`: Inverse hyperbolic tangent.
        @discardableResult public func atanh(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.atanh", .init(file, line, column), operand) }
        /// `chlo.bessel_i1e`: The modified Bessel function of order one, times exp(-|x|).
        @discardableResult public func besselI1e(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.bessel_i1e", .init(file, line, column), operand) }
        /// `chlo.broadcast_add`: `add`, after broadcasting.
        @discardableResult public func broadcastAdd(_ lhs: Value, _ rhs: Value, broadcastDimensions: [Int]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if broadcastDimensions == nil { return try builder.value("chlo.broadcast_add", .init(file, line, column), lhs, rhs) }; return try builder.draft("chlo.broadcast_add", .init(file, line, column)).operand(lhs).operand(rhs).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).value() }
        /// `chlo.broadcast_and`: `and`, after broadcasting.
        @discardableResult public func broadcastAnd(_ lhs: Value, _ rhs: Value, broadcastDimensions: [Int]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if broadcastDimensions == nil { return try builder.value("chlo.broadcast_and", .init(file, line, column), lhs, rhs) }; return try builder.draft("chlo.broadcast_and", .init(file, line, column)).operand(lhs).operand(rhs).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).value() }
        /// `chlo.broadcast_atan2`: `atan2`, after broadcasting.
        @discardableResult public func broadcastAtan2(_ lhs: Value, _ rhs: Value, broadcastDimensions: [Int]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if broadcastDimensions == nil { return try builder.value("chlo.broadcast_atan2", .init(file, line, column), lhs, rhs) }; return try builder.draft("chlo.broadcast_atan2", .init(file, line, column)).operand(lhs).operand(rhs).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).value() }
        /// `chlo.broadcast_compare`: `compare`, after broadcasting.
        @discardableResult public func broadcastCompare(_ lhs: Value, _ rhs: Value, broadcastDimensions: [Int]? = nil, comparisonDirection: ComparisonDirection, compareType: ComparisonType? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("chlo.broadcast_compare", .init(file, line, column)).operand(lhs).operand(rhs).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).attribute("comparison_direction", comparisonDirection, .wrapped("chlo.comparison_direction")).attribute("compare_type", compareType, .wrapped("chlo.comparison_type")).value() }
        /// `chlo.broadcast_complex`: `complex`, after broadcasting.
        @discardableResult public func broadcastComplex(_ lhs: Value, _ rhs: Value, broadcastDimensions: [Int]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if broadcastDimensions == nil { return try builder.value("chlo.broadcast_complex", .init(file, line, column), lhs, rhs) }; return try builder.draft("chlo.broadcast_complex", .init(file, line, column)).operand(lhs).operand(rhs).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).value() }
        /// `chlo.broadcast_divide`: `divide`, after broadcasting.
        @discardableResult public func broadcastDivide(_ lhs: Value, _ rhs: Value, broadcastDimensions: [Int]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if broadcastDimensions == nil { return try builder.value("chlo.broadcast_divide", .init(file, line, column), lhs, rhs) }; return try builder.draft("chlo.broadcast_divide", .init(file, line, column)).operand(lhs).operand(rhs).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).value() }
        /// `chlo.broadcast_maximum`: `maximum`, after broadcasting.
        @discardableResult public func broadcastMaximum(_ lhs: Value, _ rhs: Value, broadcastDimensions: [Int]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if broadcastDimensions == nil { return try builder.value("chlo.broadcast_maximum", .init(file, line, column), lhs, rhs) }; return try builder.draft("chlo.broadcast_maximum", .init(file, line, column)).operand(lhs).operand(rhs).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).value() }
        /// `chlo.broadcast_minimum`: `minimum`, after broadcasting.
        @discardableResult public func broadcastMinimum(_ lhs: Value, _ rhs: Value, broadcastDimensions: [Int]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if broadcastDimensions == nil { return try builder.value("chlo.broadcast_minimum", .init(file, line, column), lhs, rhs) }; return try builder.draft("chlo.broadcast_minimum", .init(file, line, column)).operand(lhs).operand(rhs).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).value() }
        /// `chlo.broadcast_multiply`: `multiply`, after broadcasting.
        @discardableResult public func broadcastMultiply(_ lhs: Value, _ rhs: Value, broadcastDimensions: [Int]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if broadcastDimensions == nil { return try builder.value("chlo.broadcast_multiply", .init(file, line, column), lhs, rhs) }; return try builder.draft("chlo.broadcast_multiply", .init(file, line, column)).operand(lhs).operand(rhs).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).value() }
        /// `chlo.broadcast_next_after`: `next_after`, after broadcasting.
        @discardableResult public func broadcastNextAfter(_ lhs: Value, _ rhs: Value, broadcastDimensions: [Int]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if broadcastDimensions == nil { return try builder.value("chlo.broadcast_next_after", .init(file, line, column), lhs, rhs) }; return try builder.draft("chlo.broadcast_next_after", .init(file, line, column)).operand(lhs).operand(rhs).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).value() }
        /// `chlo.broadcast_or`: `or`, after broadcasting.
        @discardableResult public func broadcastOr(_ lhs: Value, _ rhs: Value, broadcastDimensions: [Int]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if broadcastDimensions == nil { return try builder.value("chlo.broadcast_or", .init(file, line, column), lhs, rhs) }; return try builder.draft("chlo.broadcast_or", .init(file, line, column)).operand(lhs).operand(rhs).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).value() }
        /// `chlo.broadcast_polygamma`: `polygamma`, after broadcasting.
        @discardableResult public func broadcastPolygamma(_ lhs: Value, _ rhs: Value, broadcastDimensions: [Int]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if broadcastDimensions == nil { return try builder.value("chlo.broadcast_polygamma", .init(file, line, column), lhs, rhs) }; return try builder.draft("chlo.broadcast_polygamma", .init(file, line, column)).operand(lhs).operand(rhs).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).value() }
        /// `chlo.broadcast_power`: `power`, after broadcasting.
        @discardableResult public func broadcastPower(_ lhs: Value, _ rhs: Value, broadcastDimensions: [Int]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if broadcastDimensions == nil { return try builder.value("chlo.broadcast_power", .init(file, line, column), lhs, rhs) }; return try builder.draft("chlo.broadcast_power", .init(file, line, column)).operand(lhs).operand(rhs).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).value() }
        /// `chlo.broadcast_remainder`: `remainder`, after broadcasting.
        @discardableResult public func broadcastRemainder(_ lhs: Value, _ rhs: Value, broadcastDimensions: [Int]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if broadcastDimensions == nil { return try builder.value("chlo.broadcast_remainder", .init(file, line, column), lhs, rhs) }; return try builder.draft("chlo.broadcast_remainder", .init(file, line, column)).operand(lhs).operand(rhs).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).value() }
        /// `chlo.broadcast_select`: `select`, after broadcasting.
        @discardableResult public func broadcastSelect(_ pred: Value, _ onTrue: Value, _ onFalse: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.broadcast_select", .init(file, line, column), pred, onTrue, onFalse) }
        /// `chlo.broadcast_shift_left`: `shift_left`, after broadcasting.
        @discardableResult public func broadcastShiftLeft(_ lhs: Value, _ rhs: Value, broadcastDimensions: [Int]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if broadcastDimensions == nil { return try builder.value("chlo.broadcast_shift_left", .init(file, line, column), lhs, rhs) }; return try builder.draft("chlo.broadcast_shift_left", .init(file, line, column)).operand(lhs).operand(rhs).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).value() }
        /// `chlo.broadcast_shift_right_arithmetic`: `shift_right_arithmetic`, after broadcasting.
        @discardableResult public func broadcastShiftRightArithmetic(_ lhs: Value, _ rhs: Value, broadcastDimensions: [Int]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if broadcastDimensions == nil { return try builder.value("chlo.broadcast_shift_right_arithmetic", .init(file, line, column), lhs, rhs) }; return try builder.draft("chlo.broadcast_shift_right_arithmetic", .init(file, line, column)).operand(lhs).operand(rhs).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).value() }
        /// `chlo.broadcast_shift_right_logical`: `shift_right_logical`, after broadcasting.
        @discardableResult public func broadcastShiftRightLogical(_ lhs: Value, _ rhs: Value, broadcastDimensions: [Int]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if broadcastDimensions == nil { return try builder.value("chlo.broadcast_shift_right_logical", .init(file, line, column), lhs, rhs) }; return try builder.draft("chlo.broadcast_shift_right_logical", .init(file, line, column)).operand(lhs).operand(rhs).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).value() }
        /// `chlo.broadcast_subtract`: `subtract`, after broadcasting.
        @discardableResult public func broadcastSubtract(_ lhs: Value, _ rhs: Value, broadcastDimensions: [Int]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if broadcastDimensions == nil { return try builder.value("chlo.broadcast_subtract", .init(file, line, column), lhs, rhs) }; return try builder.draft("chlo.broadcast_subtract", .init(file, line, column)).operand(lhs).operand(rhs).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).value() }
        /// `chlo.broadcast_xor`: `xor`, after broadcasting.
        @discardableResult public func broadcastXor(_ lhs: Value, _ rhs: Value, broadcastDimensions: [Int]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if broadcastDimensions == nil { return try builder.value("chlo.broadcast_xor", .init(file, line, column), lhs, rhs) }; return try builder.draft("chlo.broadcast_xor", .init(file, line, column)).operand(lhs).operand(rhs).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).value() }
        /// `chlo.broadcast_zeta`: `zeta`, after broadcasting.
        @discardableResult public func broadcastZeta(_ lhs: Value, _ rhs: Value, broadcastDimensions: [Int]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if broadcastDimensions == nil { return try builder.value("chlo.broadcast_zeta", .init(file, line, column), lhs, rhs) }; return try builder.draft("chlo.broadcast_zeta", .init(file, line, column)).operand(lhs).operand(rhs).attribute("broadcast_dimensions", broadcastDimensions, .numbers()).value() }
        /// `chlo.conj`: Complex conjugate.
        @discardableResult public func conj(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.conj", .init(file, line, column), operand) }
        /// `chlo.constant`: A tensor that is known.
        @discardableResult public func constant(value: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.constant", .init(file, line, column), attribute: builder.named("value", value)) }
        /// `chlo.constant_like`: One number throughout the shape of the operand.
        @discardableResult public func constantLike(_ operand: Value, value: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.constant_like", .init(file, line, column), operand, attribute: builder.named("value", value)) }
        /// `chlo.cosh`: Hyperbolic cosine.
        @discardableResult public func cosh(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.cosh", .init(file, line, column), operand) }
        /// `chlo.digamma`: The derivative of `lgamma`.
        @discardableResult public func digamma(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.digamma", .init(file, line, column), operand) }
        /// `chlo.erf`: The error function.
        @discardableResult public func erf(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.erf", .init(file, line, column), operand) }
        /// `chlo.erf_inv`: The inverse of `erf`.
        @discardableResult public func erfInv(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.erf_inv", .init(file, line, column), operand) }
        /// `chlo.erfc`: One less `erf`.
        @discardableResult public func erfc(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.erfc", .init(file, line, column), operand) }
        /// `chlo.is_inf`: Whether a number is infinite.
        @discardableResult public func isInf(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.is_inf", .init(file, line, column), operand) }
        /// `chlo.is_neg_inf`: Whether a number is minus infinity.
        @discardableResult public func isNegInf(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.is_neg_inf", .init(file, line, column), operand) }
        /// `chlo.is_pos_inf`: Whether a number is plus infinity.
        @discardableResult public func isPosInf(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.is_pos_inf", .init(file, line, column), operand) }
        /// `chlo.lgamma`: The logarithm of the gamma function's magnitude.
        @discardableResult public func lgamma(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.lgamma", .init(file, line, column), operand) }
        /// `chlo.mulhi`: The high half of a product of integers.
        @discardableResult public func mulhi(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.mulhi", .init(file, line, column), lhs, rhs) }
        /// `chlo.next_after`: The float next to `x` on the side of `y`.
        @discardableResult public func nextAfter(_ x: Value, _ y: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.next_after", .init(file, line, column), x, y) }
        /// `chlo.polygamma`: Derivative `n` of `digamma`.
        @discardableResult public func polygamma(_ n: Value, _ x: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.polygamma", .init(file, line, column), n, x) }
        /// `chlo.ragged_dot`: A product in which one dimension is divided into groups of varying size.
        @discardableResult public func raggedDot(_ lhs: Value, _ rhs: Value, _ groupSizes: Value, raggedDotDimensionNumbers: any AttributeConvertible, precisionConfig: [Precision]? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if precisionConfig == nil { return try builder.value("chlo.ragged_dot", .init(file, line, column), lhs, rhs, groupSizes, attribute: builder.named("ragged_dot_dimension_numbers", raggedDotDimensionNumbers), resultType: resultType) }; return try builder.draft("chlo.ragged_dot", .init(file, line, column)).operand(lhs).operand(rhs).operand(groupSizes).attribute("ragged_dot_dimension_numbers", raggedDotDimensionNumbers).attribute("precision_config", precisionConfig, .list(.wrapped("chlo.precision"))).result("result", resultType).value() }
        /// `chlo.scan`: Runs its body along one dimension, carrying values from each step to the next.
        @discardableResult public func scan(inputs: [Value] = [], inits: [Value] = [], dimension: Int, scanDimSize: Int? = nil, isReverse: Bool? = nil, isAssociative: Bool? = nil, outputsTypes: [any TypeConvertible] = [], carriesTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ScanOp { try builder.draft("chlo.scan", .init(file, line, column)).operands(inputs).operands(inits).attribute("dimension", dimension, .integer(.i64)).attribute("scan_dim_size", scanDimSize, .integer(.i64)).attribute("is_reverse", isReverse).attribute("is_associative", isAssociative).results("outputs", outputsTypes).results("carries", carriesTypes).operation() }
        /// `chlo.sinh`: Hyperbolic sine.
        @discardableResult public func sinh(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.sinh", .init(file, line, column), operand) }
        /// `chlo.square`: The operand times itself.
        @discardableResult public func square(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.square", .init(file, line, column), operand) }
        /// `chlo.tan`: Tangent.
        @discardableResult public func tan(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.tan", .init(file, line, column), operand) }
        /// `chlo.top_k`: The `k` greatest elements along the last dimension, and their indices.
        @discardableResult public func topK(_ operand: Value, k: Int, isStable: Bool? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> TopKOp { try builder.draft("chlo.top_k", .init(file, line, column)).operand(operand).attribute("k", k, .integer(.i64)).attribute("is_stable", isStable).operation() }
        /// `chlo.zeta`: Hurwitz's zeta function.
        @discardableResult public func zeta(_ x: Value, _ q: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("chlo.zeta", .init(file, line, column), x, q) }
    }
}

extension Builder {
    /// The ops of `chlo`.
    public var chlo: CHLO.Calls { .init(builder: self) }
}
