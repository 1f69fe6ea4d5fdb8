// Generated from the description of the dialect `complex`. Do not edit.
// swift-format-ignore-file

@_spi(Generated) import Ferrule

/// `complex`: Arithmetic on complex numbers.
public enum Complex: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "complex", types: [], attributes: [("complex.number", NumberAttr.self)], operations: [AbsOp.self, AddOp.self, AngleOp.self, Atan2Op.self, BitcastOp.self, ConjOp.self, ConstantOp.self, CosOp.self, CreateOp.self, DivOp.self, EqualOp.self, ExpOp.self, Expm1Op.self, ImOp.self, LogOp.self, Log1pOp.self, MulOp.self, NegOp.self, NotEqualOp.self, PowOp.self, PowiOp.self, ReOp.self, RsqrtOp.self, SignOp.self, SinOp.self, SqrtOp.self, SubOp.self, TanOp.self, TanhOp.self]) }
    /// `#complex.number`: A complex number.
    open class NumberAttr: IRAttribute, @unchecked Sendable {
        public final var real: FloatAttr { self.read(0) ?? context.invalidAttribute() }
        public final var imag: FloatAttr { self.read(1) ?? context.invalidAttribute() }
        public final var typeParameter: IRType { self.read(2) ?? context.invalidType }
        public convenience init(real: any AttributeConvertible, imag: any AttributeConvertible, type: any TypeConvertible, in context: Context) throws { try self.init(Complex.numberAttr(real: real, imag: imag, type: type), in: context) }
    }
    /// `#complex.number`: A complex number.
    public static func numberAttr(real: any AttributeConvertible, imag: any AttributeConvertible, type: any TypeConvertible) -> AttributeDescription { .init(kind: "complex.number", [.init(real, .convertible), .init(imag, .convertible), .init(type, .type)]) }
    /// `complex.abs`: The distance from zero.
    public final class AbsOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.abs" }
        public var complex: Value { self.operand(named: "complex") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.add`: The sum.
    public final class AddOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.add" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.angle`: The angle to the real axis.
    public final class AngleOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.angle" }
        public var complex: Value { self.operand(named: "complex") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.atan2`: The arc tangent of a quotient, extended to complex numbers.
    public final class Atan2Op: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.atan2" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.bitcast`: The same bits as a complex number, or as one integer or float; the real part is the low half.
    public final class BitcastOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.bitcast" }
        public var operand: Value { self.operand(named: "operand") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.conj`: The number with the opposite imaginary part.
    public final class ConjOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.conj" }
        public var complex: Value { self.operand(named: "complex") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.constant`: A constant, as an array of its two parts.
    public final class ConstantOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.constant" }
        public var value: [IRAttribute]? { self.read("value") }
        public var complex: Value { self.result(named: "complex") }
    }
    /// `complex.cos`: The cosine.
    public final class CosOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.cos" }
        public var complex: Value { self.operand(named: "complex") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.create`: The number with these two parts.
    public final class CreateOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.create" }
        public var real: Value { self.operand(named: "real") }
        public var imaginary: Value { self.operand(named: "imaginary") }
        public var complex: Value { self.result(named: "complex") }
    }
    /// `complex.div`: The quotient.
    public final class DivOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.div" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.eq`: Whether both parts are equal.
    public final class EqualOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.eq" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.exp`: e to the power of a number.
    public final class ExpOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.exp" }
        public var complex: Value { self.operand(named: "complex") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.expm1`: e to the power of a number, less one.
    public final class Expm1Op: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.expm1" }
        public var complex: Value { self.operand(named: "complex") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.im`: The imaginary part.
    public final class ImOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.im" }
        public var complex: Value { self.operand(named: "complex") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var imaginary: Value { self.result(named: "imaginary") }
    }
    /// `complex.log`: The principal natural logarithm.
    public final class LogOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.log" }
        public var complex: Value { self.operand(named: "complex") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.log1p`: The principal natural logarithm of one more than a number.
    public final class Log1pOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.log1p" }
        public var complex: Value { self.operand(named: "complex") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.mul`: The product.
    public final class MulOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.mul" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.neg`: The opposite.
    public final class NegOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.neg" }
        public var complex: Value { self.operand(named: "complex") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.neq`: Whether either part differs.
    public final class NotEqualOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.neq" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.pow`: The principal value of a power.
    public final class PowOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.pow" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.powi`: A number to the power of an integer.
    public final class PowiOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.powi" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.re`: The real part.
    public final class ReOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.re" }
        public var complex: Value { self.operand(named: "complex") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var real: Value { self.result(named: "real") }
    }
    /// `complex.rsqrt`: One over the principal square root.
    public final class RsqrtOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.rsqrt" }
        public var complex: Value { self.operand(named: "complex") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.sign`: The number scaled to length one; zero stays zero.
    public final class SignOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.sign" }
        public var complex: Value { self.operand(named: "complex") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.sin`: The sine.
    public final class SinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.sin" }
        public var complex: Value { self.operand(named: "complex") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.sqrt`: The principal square root.
    public final class SqrtOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.sqrt" }
        public var complex: Value { self.operand(named: "complex") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.sub`: The difference.
    public final class SubOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.sub" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.tan`: The tangent.
    public final class TanOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.tan" }
        public var complex: Value { self.operand(named: "complex") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `complex.tanh`: The hyperbolic tangent.
    public final class TanhOp: IROperation, @unchecked Sendable { override public class var operationName: String { "complex.tanh" }
        public var complex: Value { self.operand(named: "complex") }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// A call for each op of `complex`.
    public struct Calls {
        let builder: Builder
        /// `complex.abs`: The distance from zero.
        @discardableResult public func abs(_ complex: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.abs", .init(file, line, column), complex) }; return try builder.draft("complex.abs", .init(file, line, column)).operand(complex).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.add`: The sum.
        @discardableResult public func add(_ lhs: Value, _ rhs: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.add", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("complex.add", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.angle`: The angle to the real axis.
        @discardableResult public func angle(_ complex: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.angle", .init(file, line, column), complex) }; return try builder.draft("complex.angle", .init(file, line, column)).operand(complex).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.atan2`: The arc tangent of a quotient, extended to complex numbers.
        @discardableResult public func atan2(_ lhs: Value, _ rhs: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.atan2", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("complex.atan2", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.bitcast`: The same bits as a complex number, or as one integer or float; the real part is the low half.
        @discardableResult public func bitcast(_ operand: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("complex.bitcast", .init(file, line, column), operand, resultType: resultType) }
        /// `complex.conj`: The number with the opposite imaginary part.
        @discardableResult public func conj(_ complex: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.conj", .init(file, line, column), complex, typeOf: complex) }; return try builder.draft("complex.conj", .init(file, line, column)).operand(complex).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.constant`: A constant, as an array of its two parts.
        @discardableResult public func constant(value: [any AttributeConvertible], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("complex.constant", .init(file, line, column)).attribute("value", value, .list(.convertible)).result("complex", resultType).value() }
        /// `complex.cos`: The cosine.
        @discardableResult public func cos(_ complex: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.cos", .init(file, line, column), complex, typeOf: complex) }; return try builder.draft("complex.cos", .init(file, line, column)).operand(complex).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.create`: The number with these two parts.
        @discardableResult public func create(_ real: Value, _ imaginary: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("complex.create", .init(file, line, column), real, imaginary, resultType: resultType) }
        /// `complex.div`: The quotient.
        @discardableResult public func div(_ lhs: Value, _ rhs: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.div", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("complex.div", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.eq`: Whether both parts are equal.
        @discardableResult public func eq(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("complex.eq", .init(file, line, column), lhs, rhs) }
        /// `complex.exp`: e to the power of a number.
        @discardableResult public func exp(_ complex: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.exp", .init(file, line, column), complex, typeOf: complex) }; return try builder.draft("complex.exp", .init(file, line, column)).operand(complex).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.expm1`: e to the power of a number, less one.
        @discardableResult public func expm1(_ complex: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.expm1", .init(file, line, column), complex, typeOf: complex) }; return try builder.draft("complex.expm1", .init(file, line, column)).operand(complex).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.im`: The imaginary part.
        @discardableResult public func im(_ complex: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.im", .init(file, line, column), complex) }; return try builder.draft("complex.im", .init(file, line, column)).operand(complex).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.log`: The principal natural logarithm.
        @discardableResult public func log(_ complex: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.log", .init(file, line, column), complex, typeOf: complex) }; return try builder.draft("complex.log", .init(file, line, column)).operand(complex).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.log1p`: The principal natural logarithm of one more than a number.
        @discardableResult public func log1p(_ complex: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.log1p", .init(file, line, column), complex, typeOf: complex) }; return try builder.draft("complex.log1p", .init(file, line, column)).operand(complex).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.mul`: The product.
        @discardableResult public func mul(_ lhs: Value, _ rhs: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.mul", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("complex.mul", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.neg`: The opposite.
        @discardableResult public func neg(_ complex: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.neg", .init(file, line, column), complex, typeOf: complex) }; return try builder.draft("complex.neg", .init(file, line, column)).operand(complex).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.neq`: Whether either part differs.
        @discardableResult public func neq(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("complex.neq", .init(file, line, column), lhs, rhs) }
        /// `complex.pow`: The principal value of a power.
        @discardableResult public func pow(_ lhs: Value, _ rhs: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.pow", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("complex.pow", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.powi`: A number to the power of an integer.
        @discardableResult public func powi(_ lhs: Value, _ rhs: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.powi", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("complex.powi", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.re`: The real part.
        @discardableResult public func re(_ complex: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.re", .init(file, line, column), complex) }; return try builder.draft("complex.re", .init(file, line, column)).operand(complex).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.rsqrt`: One over the principal square root.
        @discardableResult public func rsqrt(_ complex: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.rsqrt", .init(file, line, column), complex, typeOf: complex) }; return try builder.draft("complex.rsqrt", .init(file, line, column)).operand(complex).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.sign`: The number scaled to length one; zero stays zero.
        @discardableResult public func sign(_ complex: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.sign", .init(file, line, column), complex, typeOf: complex) }; return try builder.draft("complex.sign", .init(file, line, column)).operand(complex).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.sin`: The sine.
        @discardableResult public func sin(_ complex: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.sin", .init(file, line, column), complex, typeOf: complex) }; return try builder.draft("complex.sin", .init(file, line, column)).operand(complex).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.sqrt`: The principal square root.
        @discardableResult public func sqrt(_ complex: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.sqrt", .init(file, line, column), complex, typeOf: complex) }; return try builder.draft("complex.sqrt", .init(file, line, column)).operand(complex).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.sub`: The difference.
        @discardableResult public func sub(_ lhs: Value, _ rhs: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.sub", .init(file, line, column), lhs, rhs, typeOf: lhs) }; return try builder.draft("complex.sub", .init(file, line, column)).operand(lhs).operand(rhs).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.tan`: The tangent.
        @discardableResult public func tan(_ complex: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.tan", .init(file, line, column), complex, typeOf: complex) }; return try builder.draft("complex.tan", .init(file, line, column)).operand(complex).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
        /// `complex.tanh`: The hyperbolic tangent.
        @discardableResult public func tanh(_ complex: Value, fastmath: Arith.FastMathFlags? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if fastmath == nil { return try builder.value("complex.tanh", .init(file, line, column), complex, typeOf: complex) }; return try builder.draft("complex.tanh", .init(file, line, column)).operand(complex).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).value() }
    }
}

extension Builder {
    /// The ops of `complex`.
    public var complex: Complex.Calls { .init(builder: self) }
}
