// Generated from the description of the dialect `math`. Do not edit.
// swift-format-ignore-file

/// `math`: Mathematical functions on scalars, vectors and tensors.
public enum Math: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "math", types: [], attributes: [], operations: [AbsFOp.self, AbsIOp.self, AcosOp.self, AcoshOp.self, AsinOp.self, AsinhOp.self, AtanOp.self, Atan2Op.self, AtanhOp.self, CbrtOp.self, CeilOp.self, ClampFOp.self, CopySignOp.self, CosOp.self, CoshOp.self, CountLeadingZerosOp.self, CtPopOp.self, CountTrailingZerosOp.self, ErfOp.self, ErfcOp.self, ExpOp.self, Exp2Op.self, ExpM1Op.self, FloorOp.self, FmaOp.self, FPowIOp.self, IPowIOp.self, IsFiniteOp.self, IsInfOp.self, IsNaNOp.self, IsNormalOp.self, LogOp.self, Log10Op.self, Log1pOp.self, Log2Op.self, PowFOp.self, RoundOp.self, RoundEvenOp.self, RsqrtOp.self, SinOp.self, SincosOp.self, SinhOp.self, SqrtOp.self, TanOp.self, TanhOp.self, TruncOp.self]) }
    /// `math.absf`: The absolute value of a float.
    public final class AbsFOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.absf" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.absi`: The absolute value of a signed integer.
    public final class AbsIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.absi" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.acos`: The inverse cosine.
    public final class AcosOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.acos" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.acosh`: The inverse hyperbolic cosine.
    public final class AcoshOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.acosh" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.asin`: The inverse sine.
    public final class AsinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.asin" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.asinh`: The inverse hyperbolic sine.
    public final class AsinhOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.asinh" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.atan`: The inverse tangent.
    public final class AtanOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.atan" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.atan2`: The angle of the point (`rhs`, `lhs`).
    public final class Atan2Op: IROperation, @unchecked Sendable { override public class var operationName: String { "math.atan2" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.atanh`: The inverse hyperbolic tangent.
    public final class AtanhOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.atanh" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.cbrt`: The cube root.
    public final class CbrtOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.cbrt" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.ceil`: Rounds up to a whole number.
    public final class CeilOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.ceil" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.clampf`: Limits a float to a range.
    public final class ClampFOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.clampf" }
        public var value: Value { self.operand(named: "value") }
        public var min: Value { self.operand(named: "min") }
        public var max: Value { self.operand(named: "max") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.copysign`: The magnitude of `lhs` with the sign of `rhs`.
    public final class CopySignOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.copysign" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.cos`: The cosine.
    public final class CosOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.cos" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.cosh`: The hyperbolic cosine.
    public final class CoshOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.cosh" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.ctlz`: Counts the zero bits above the highest one bit.
    public final class CountLeadingZerosOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.ctlz" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.ctpop`: Counts the one bits.
    public final class CtPopOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.ctpop" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.cttz`: Counts the zero bits below the lowest one bit.
    public final class CountTrailingZerosOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.cttz" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.erf`: The error function.
    public final class ErfOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.erf" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.erfc`: One minus the error function.
    public final class ErfcOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.erfc" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.exp`: Raises e to a power.
    public final class ExpOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.exp" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.exp2`: Raises 2 to a power.
    public final class Exp2Op: IROperation, @unchecked Sendable { override public class var operationName: String { "math.exp2" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.expm1`: Raises e to a power and subtracts 1, accurately near zero.
    public final class ExpM1Op: IROperation, @unchecked Sendable { override public class var operationName: String { "math.expm1" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.floor`: Rounds down to a whole number.
    public final class FloorOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.floor" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.fma`: Computes `a * b + c` with one rounding.
    public final class FmaOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.fma" }
        public var a: Value { self.operand(named: "a") }
        public var b: Value { self.operand(named: "b") }
        public var c: Value { self.operand(named: "c") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.fpowi`: Raises a float to a signed integer power.
    public final class FPowIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.fpowi" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.ipowi`: Raises a signed integer to a signed integer power.
    public final class IPowIOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.ipowi" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.isfinite`: Whether a float is neither infinite nor NaN.
    public final class IsFiniteOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.isfinite" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.isinf`: Whether a float is infinite.
    public final class IsInfOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.isinf" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.isnan`: Whether a float is NaN.
    public final class IsNaNOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.isnan" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.isnormal`: Whether a float is finite and neither zero nor subnormal.
    public final class IsNormalOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.isnormal" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.log`: The natural logarithm.
    public final class LogOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.log" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.log10`: The logarithm to base 10.
    public final class Log10Op: IROperation, @unchecked Sendable { override public class var operationName: String { "math.log10" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.log1p`: The natural logarithm of 1 plus a value, accurately near zero.
    public final class Log1pOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.log1p" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.log2`: The logarithm to base 2.
    public final class Log2Op: IROperation, @unchecked Sendable { override public class var operationName: String { "math.log2" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.powf`: Raises a float to a float power.
    public final class PowFOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.powf" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.round`: Rounds to the nearest whole number, ties away from zero.
    public final class RoundOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.round" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.roundeven`: Rounds to the nearest whole number, ties to even.
    public final class RoundEvenOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.roundeven" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.rsqrt`: One over the square root.
    public final class RsqrtOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.rsqrt" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.sin`: The sine.
    public final class SinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.sin" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.sincos`: The sine and the cosine of one angle.
    public final class SincosOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.sincos" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var sin: Value { self.result(named: "sin") }
        public var cos: Value { self.result(named: "cos") }
    }
    /// `math.sinh`: The hyperbolic sine.
    public final class SinhOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.sinh" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.sqrt`: The square root.
    public final class SqrtOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.sqrt" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.tan`: The tangent.
    public final class TanOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.tan" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.tanh`: The hyperbolic tangent.
    public final class TanhOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.tanh" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `math.trunc`: Rounds towards zero to a whole number.
    public final class TruncOp: IROperation, @unchecked Sendable { override public class var operationName: String { "math.trunc" }
        public var operand: Value { self.operand(named: "operand") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// A call for each op of `math`.
    public struct Calls {
        let builder: Builder
        /// `math.absf`: The absolute value of a float.
        @discardableResult public func absf(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.absf", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.absf", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.absi`: The absolute value of a signed integer.
        @discardableResult public func absi(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("math.absi", .init(file, line, column), operand, typeOf: operand) }
        /// `math.acos`: The inverse cosine.
        @discardableResult public func acos(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.acos", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.acos", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.acosh`: The inverse hyperbolic cosine.
        @discardableResult public func acosh(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.acosh", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.acosh", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.asin`: The inverse sine.
        @discardableResult public func asin(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.asin", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.asin", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.asinh`: The inverse hyperbolic sine.
        @discardableResult public func asinh(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.asinh", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.asinh", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.atan`: The inverse tangent.
        @discardableResult public func atan(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.atan", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.atan", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.atan2`: The angle of the point (`rhs`, `lhs`).
        @discardableResult public func atan2(_ lhs: Value, _ rhs: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.atan2", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("math.atan2", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.atanh`: The inverse hyperbolic tangent.
        @discardableResult public func atanh(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.atanh", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.atanh", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.cbrt`: The cube root.
        @discardableResult public func cbrt(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.cbrt", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.cbrt", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.ceil`: Rounds up to a whole number.
        @discardableResult public func ceil(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.ceil", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.ceil", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.clampf`: Limits a float to a range.
        @discardableResult public func clampf(_ value: Value, _ min: Value, _ max: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.clampf", .init(file, line, column), value, min, max, typeOf: value) }; return try builder.draft("math.clampf", .init(file, line, column)).operand(value).operand(min).operand(max).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.copysign`: The magnitude of `lhs` with the sign of `rhs`.
        @discardableResult public func copysign(_ lhs: Value, _ rhs: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.copysign", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("math.copysign", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.cos`: The cosine.
        @discardableResult public func cos(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.cos", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.cos", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.cosh`: The hyperbolic cosine.
        @discardableResult public func cosh(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.cosh", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.cosh", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.ctlz`: Counts the zero bits above the highest one bit.
        @discardableResult public func ctlz(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("math.ctlz", .init(file, line, column), operand, typeOf: operand) }
        /// `math.ctpop`: Counts the one bits.
        @discardableResult public func ctpop(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("math.ctpop", .init(file, line, column), operand, typeOf: operand) }
        /// `math.cttz`: Counts the zero bits below the lowest one bit.
        @discardableResult public func cttz(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("math.cttz", .init(file, line, column), operand, typeOf: operand) }
        /// `math.erf`: The error function.
        @discardableResult public func erf(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.erf", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.erf", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.erfc`: One minus the error function.
        @discardableResult public func erfc(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.erfc", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.erfc", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.exp`: Raises e to a power.
        @discardableResult public func exp(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.exp", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.exp", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.exp2`: Raises 2 to a power.
        @discardableResult public func exp2(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.exp2", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.exp2", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.expm1`: Raises e to a power and subtracts 1, accurately near zero.
        @discardableResult public func expm1(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.expm1", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.expm1", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.floor`: Rounds down to a whole number.
        @discardableResult public func floor(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.floor", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.floor", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.fma`: Computes `a * b + c` with one rounding.
        @discardableResult public func fma(_ a: Value, _ b: Value, _ c: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.fma", .init(file, line, column), a, b, c, typeOf: a) }; return try builder.draft("math.fma", .init(file, line, column)).operand(a).operand(b).operand(c).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.fpowi`: Raises a float to a signed integer power.
        @discardableResult public func fpowi(_ lhs: Value, _ rhs: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.fpowi", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("math.fpowi", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.ipowi`: Raises a signed integer to a signed integer power.
        @discardableResult public func ipowi(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("math.ipowi", .init(file, line, column), lhs, rhs, typeOf: lhs) }
        /// `math.isfinite`: Whether a float is neither infinite nor NaN.
        @discardableResult public func isfinite(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.isfinite", .init(file, line, column), operand) }; return try builder.draft("math.isfinite", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.isinf`: Whether a float is infinite.
        @discardableResult public func isinf(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.isinf", .init(file, line, column), operand) }; return try builder.draft("math.isinf", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.isnan`: Whether a float is NaN.
        @discardableResult public func isnan(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.isnan", .init(file, line, column), operand) }; return try builder.draft("math.isnan", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.isnormal`: Whether a float is finite and neither zero nor subnormal.
        @discardableResult public func isnormal(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.isnormal", .init(file, line, column), operand) }; return try builder.draft("math.isnormal", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.log`: The natural logarithm.
        @discardableResult public func log(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.log", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.log", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.log10`: The logarithm to base 10.
        @discardableResult public func log10(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.log10", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.log10", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.log1p`: The natural logarithm of 1 plus a value, accurately near zero.
        @discardableResult public func log1p(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.log1p", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.log1p", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.log2`: The logarithm to base 2.
        @discardableResult public func log2(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.log2", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.log2", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.powf`: Raises a float to a float power.
        @discardableResult public func powf(_ lhs: Value, _ rhs: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.powf", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("math.powf", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.round`: Rounds to the nearest whole number, ties away from zero.
        @discardableResult public func round(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.round", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.round", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.roundeven`: Rounds to the nearest whole number, ties to even.
        @discardableResult public func roundeven(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.roundeven", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.roundeven", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.rsqrt`: One over the square root.
        @discardableResult public func rsqrt(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.rsqrt", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.rsqrt", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.sin`: The sine.
        @discardableResult public func sin(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.sin", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.sin", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.sincos`: The sine and the cosine of one angle.
        @discardableResult public func sincos(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> SincosOp { try builder.draft("math.sincos", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).operation() }
        /// `math.sinh`: The hyperbolic sine.
        @discardableResult public func sinh(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.sinh", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.sinh", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.sqrt`: The square root.
        @discardableResult public func sqrt(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.sqrt", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.sqrt", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.tan`: The tangent.
        @discardableResult public func tan(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.tan", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.tan", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.tanh`: The hyperbolic tangent.
        @discardableResult public func tanh(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.tanh", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.tanh", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `math.trunc`: Rounds towards zero to a whole number.
        @discardableResult public func trunc(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("math.trunc", .init(file, line, column), operand, typeOf: operand) }; return try builder.draft("math.trunc", .init(file, line, column)).operand(operand).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
    }
}

extension Builder {
    /// The ops of `math`.
    public var math: Math.Calls { .init(builder: self) }
}
