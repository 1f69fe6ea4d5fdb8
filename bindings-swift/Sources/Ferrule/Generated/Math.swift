// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
// swift-format-ignore-file

/// Mathematical functions on scalars, vectors and tensors.
public enum Math {
    /// The absolute value of a float.
    public final class AbsFOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.absf" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The absolute value of a signed integer.
    public final class AbsIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.absi" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The inverse cosine.
    public final class AcosOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.acos" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The inverse hyperbolic cosine.
    public final class AcoshOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.acosh" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The inverse sine.
    public final class AsinOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.asin" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The inverse hyperbolic sine.
    public final class AsinhOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.asinh" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The inverse tangent.
    public final class AtanOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.atan" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The angle of the point (`rhs`, `lhs`).
    public final class Atan2Op: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.atan2" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The inverse hyperbolic tangent.
    public final class AtanhOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.atanh" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The cube root.
    public final class CbrtOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.cbrt" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Rounds up to a whole number.
    public final class CeilOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.ceil" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Limits a float to a range.
    public final class ClampFOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.clampf" }
        /// The operand `value`.
        public var value: Value { operand(named: "value") }
        /// The operand `min`.
        public var min: Value { operand(named: "min") }
        /// The operand `max`.
        public var max: Value { operand(named: "max") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The magnitude of `lhs` with the sign of `rhs`.
    public final class CopySignOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.copysign" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The cosine.
    public final class CosOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.cos" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The hyperbolic cosine.
    public final class CoshOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.cosh" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Counts the zero bits above the highest one bit.
    public final class CountLeadingZerosOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.ctlz" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Counts the one bits.
    public final class CtPopOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.ctpop" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Counts the zero bits below the lowest one bit.
    public final class CountTrailingZerosOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.cttz" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The error function.
    public final class ErfOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.erf" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// One minus the error function.
    public final class ErfcOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.erfc" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Raises e to a power.
    public final class ExpOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.exp" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Raises 2 to a power.
    public final class Exp2Op: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.exp2" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Raises e to a power and subtracts 1, accurately near zero.
    public final class ExpM1Op: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.expm1" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Rounds down to a whole number.
    public final class FloorOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.floor" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Computes `a * b + c` with one rounding.
    public final class FmaOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.fma" }
        /// The operand `a`.
        public var a: Value { operand(named: "a") }
        /// The operand `b`.
        public var b: Value { operand(named: "b") }
        /// The operand `c`.
        public var c: Value { operand(named: "c") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Raises a float to a signed integer power.
    public final class FPowIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.fpowi" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Raises a signed integer to a signed integer power.
    public final class IPowIOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.ipowi" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Whether a float is neither infinite nor NaN.
    public final class IsFiniteOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.isfinite" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Whether a float is infinite.
    public final class IsInfOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.isinf" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Whether a float is NaN.
    public final class IsNaNOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.isnan" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Whether a float is finite and neither zero nor subnormal.
    public final class IsNormalOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.isnormal" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The natural logarithm.
    public final class LogOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.log" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The logarithm to base 10.
    public final class Log10Op: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.log10" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The natural logarithm of 1 plus a value, accurately near zero.
    public final class Log1pOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.log1p" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The logarithm to base 2.
    public final class Log2Op: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.log2" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Raises a float to a float power.
    public final class PowFOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.powf" }
        /// The operand `lhs`.
        public var lhs: Value { operand(named: "lhs") }
        /// The operand `rhs`.
        public var rhs: Value { operand(named: "rhs") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Rounds to the nearest whole number, ties away from zero.
    public final class RoundOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.round" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Rounds to the nearest whole number, ties to even.
    public final class RoundEvenOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.roundeven" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// One over the square root.
    public final class RsqrtOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.rsqrt" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The sine.
    public final class SinOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.sin" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The sine and the cosine of one angle.
    public final class SincosOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.sincos" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `sin`.
        public var sin: Value { result(named: "sin") }
        /// The result `cos`.
        public var cos: Value { result(named: "cos") }
    }

    /// The hyperbolic sine.
    public final class SinhOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.sinh" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The square root.
    public final class SqrtOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.sqrt" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The tangent.
    public final class TanOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.tan" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The hyperbolic tangent.
    public final class TanhOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.tanh" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Rounds towards zero to a whole number.
    public final class TruncOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "math.trunc" }
        /// The operand `operand`.
        public var operand: Value { operand(named: "operand") }
        /// The attribute `fastmath`.
        public var fastmath: Arith.FastMathFlags? { self.choice("fastmath") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// A call for each op of `math`.
    public struct Calls {
        let builder: Builder

        /// The absolute value of a float.
        @discardableResult public func absf(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.absf", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.absf", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The absolute value of a signed integer.
        @discardableResult public func absi(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("math.absi", Site(file, line, column), operand, typeOf: operand)
        }

        /// The inverse cosine.
        @discardableResult public func acos(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.acos", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.acos", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The inverse hyperbolic cosine.
        @discardableResult public func acosh(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.acosh", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.acosh", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The inverse sine.
        @discardableResult public func asin(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.asin", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.asin", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The inverse hyperbolic sine.
        @discardableResult public func asinh(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.asinh", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.asinh", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The inverse tangent.
        @discardableResult public func atan(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.atan", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.atan", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The angle of the point (`rhs`, `lhs`).
        @discardableResult public func atan2(_ lhs: Value, _ rhs: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.atan2", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("math.atan2", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The inverse hyperbolic tangent.
        @discardableResult public func atanh(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.atanh", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.atanh", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The cube root.
        @discardableResult public func cbrt(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.cbrt", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.cbrt", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Rounds up to a whole number.
        @discardableResult public func ceil(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.ceil", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.ceil", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Limits a float to a range.
        @discardableResult public func clampf(_ value: Value, _ min: Value, _ max: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.clampf", Site(file, line, column), value, min, max, typeOf: value) }
            return try builder.draft("math.clampf", Site(file, line, column)).operand(value).operand(min).operand(max).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The magnitude of `lhs` with the sign of `rhs`.
        @discardableResult public func copysign(_ lhs: Value, _ rhs: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.copysign", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("math.copysign", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The cosine.
        @discardableResult public func cos(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.cos", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.cos", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The hyperbolic cosine.
        @discardableResult public func cosh(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.cosh", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.cosh", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Counts the zero bits above the highest one bit.
        @discardableResult public func ctlz(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("math.ctlz", Site(file, line, column), operand, typeOf: operand)
        }

        /// Counts the one bits.
        @discardableResult public func ctpop(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("math.ctpop", Site(file, line, column), operand, typeOf: operand)
        }

        /// Counts the zero bits below the lowest one bit.
        @discardableResult public func cttz(_ operand: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("math.cttz", Site(file, line, column), operand, typeOf: operand)
        }

        /// The error function.
        @discardableResult public func erf(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.erf", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.erf", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// One minus the error function.
        @discardableResult public func erfc(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.erfc", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.erfc", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Raises e to a power.
        @discardableResult public func exp(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.exp", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.exp", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Raises 2 to a power.
        @discardableResult public func exp2(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.exp2", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.exp2", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Raises e to a power and subtracts 1, accurately near zero.
        @discardableResult public func expm1(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.expm1", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.expm1", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Rounds down to a whole number.
        @discardableResult public func floor(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.floor", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.floor", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Computes `a * b + c` with one rounding.
        @discardableResult public func fma(_ a: Value, _ b: Value, _ c: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.fma", Site(file, line, column), a, b, c, typeOf: a) }
            return try builder.draft("math.fma", Site(file, line, column)).operand(a).operand(b).operand(c).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Raises a float to a signed integer power.
        @discardableResult public func fpowi(_ lhs: Value, _ rhs: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.fpowi", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("math.fpowi", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Raises a signed integer to a signed integer power.
        @discardableResult public func ipowi(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("math.ipowi", Site(file, line, column), lhs, rhs, typeOf: lhs)
        }

        /// Whether a float is neither infinite nor NaN.
        @discardableResult public func isfinite(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.isfinite", Site(file, line, column), operand) }
            return try builder.draft("math.isfinite", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Whether a float is infinite.
        @discardableResult public func isinf(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.isinf", Site(file, line, column), operand) }
            return try builder.draft("math.isinf", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Whether a float is NaN.
        @discardableResult public func isnan(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.isnan", Site(file, line, column), operand) }
            return try builder.draft("math.isnan", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Whether a float is finite and neither zero nor subnormal.
        @discardableResult public func isnormal(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.isnormal", Site(file, line, column), operand) }
            return try builder.draft("math.isnormal", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The natural logarithm.
        @discardableResult public func log(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.log", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.log", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The logarithm to base 10.
        @discardableResult public func log10(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.log10", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.log10", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The natural logarithm of 1 plus a value, accurately near zero.
        @discardableResult public func log1p(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.log1p", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.log1p", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The logarithm to base 2.
        @discardableResult public func log2(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.log2", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.log2", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Raises a float to a float power.
        @discardableResult public func powf(_ lhs: Value, _ rhs: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.powf", Site(file, line, column), lhs, rhs, typeOf: lhs) }
            return try builder.draft("math.powf", Site(file, line, column)).operand(lhs).operand(rhs).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Rounds to the nearest whole number, ties away from zero.
        @discardableResult public func round(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.round", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.round", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Rounds to the nearest whole number, ties to even.
        @discardableResult public func roundeven(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.roundeven", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.roundeven", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// One over the square root.
        @discardableResult public func rsqrt(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.rsqrt", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.rsqrt", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The sine.
        @discardableResult public func sin(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.sin", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.sin", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The sine and the cosine of one angle.
        @discardableResult public func sincos(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> SincosOp {
            try builder.draft("math.sincos", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").operation()
        }

        /// The hyperbolic sine.
        @discardableResult public func sinh(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.sinh", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.sinh", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The square root.
        @discardableResult public func sqrt(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.sqrt", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.sqrt", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The tangent.
        @discardableResult public func tan(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.tan", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.tan", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// The hyperbolic tangent.
        @discardableResult public func tanh(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.tanh", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.tanh", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }

        /// Rounds towards zero to a whole number.
        @discardableResult public func trunc(_ operand: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if fastmath == nil { return try builder.value("math.trunc", Site(file, line, column), operand, typeOf: operand) }
            return try builder.draft("math.trunc", Site(file, line, column)).operand(operand).wrapped("fastmath", fastmath, "arith.fastmath").value()
        }
    }

    static let classes: [IROperation.Type] = [
        AbsFOp.self, AbsIOp.self, AcosOp.self, AcoshOp.self, AsinOp.self, AsinhOp.self,
        AtanOp.self, Atan2Op.self, AtanhOp.self, CbrtOp.self, CeilOp.self, ClampFOp.self,
        CopySignOp.self, CosOp.self, CoshOp.self, CountLeadingZerosOp.self, CtPopOp.self, CountTrailingZerosOp.self,
        ErfOp.self, ErfcOp.self, ExpOp.self, Exp2Op.self, ExpM1Op.self, FloorOp.self,
        FmaOp.self, FPowIOp.self, IPowIOp.self, IsFiniteOp.self, IsInfOp.self, IsNaNOp.self,
        IsNormalOp.self, LogOp.self, Log10Op.self, Log1pOp.self, Log2Op.self, PowFOp.self,
        RoundOp.self, RoundEvenOp.self, RsqrtOp.self, SinOp.self, SincosOp.self, SinhOp.self,
        SqrtOp.self, TanOp.self, TanhOp.self, TruncOp.self,
    ]
}

extension Builder {
    /// The ops of `math`.
    public var math: Math.Calls { Math.Calls(builder: self) }
}
