// Generated from the description of the dialect `index`. Do not edit.
// swift-format-ignore-file

@_spi(Generated) import Ferrule

/// `index`: Arithmetic on `index`, whose width the target decides.
public enum Index: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "index", types: [], attributes: [("index.cmp_predicate", IndexCmpPredicateAttr.self)], operations: [AddOp.self, AndOp.self, BoolConstantOp.self, CastSOp.self, CastUOp.self, CeilDivSOp.self, CeilDivUOp.self, CmpOp.self, ConstantOp.self, DivSOp.self, DivUOp.self, FloorDivSOp.self, MaxSOp.self, MaxUOp.self, MinSOp.self, MinUOp.self, MulOp.self, OrOp.self, RemSOp.self, RemUOp.self, ShlOp.self, ShrSOp.self, ShrUOp.self, SizeOfOp.self, SubOp.self, XOrOp.self]) }
    /// `IndexCmpPredicate`: How two indices are compared.
    public enum IndexCmpPredicate: UInt64, DialectEnum {
        case eq = 0, ne = 1, slt = 2, sle = 3, sgt = 4, sge = 5, ult = 6, ule = 7, ugt = 8, uge = 9
        public static var enumName: String { "index.IndexCmpPredicate" }
    }
    /// `#index.cmp_predicate`: How two indices are compared.
    open class IndexCmpPredicateAttr: IRAttribute, @unchecked Sendable {
        public final var value: IndexCmpPredicate { self.read(0) ?? .eq }
        public convenience init(value: IndexCmpPredicate, in context: Context) throws { try self.init(Index.indexCmpPredicateAttr(value: value), in: context) }
    }
    /// `#index.cmp_predicate`: How two indices are compared.
    public static func indexCmpPredicateAttr(value: IndexCmpPredicate) -> AttributeDescription { .init(kind: "index.cmp_predicate", [.init(value, .itself)]) }
    /// `index.add`: The sum, which wraps.
    public final class AddOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.add" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.and`: The bits that are set in both.
    public final class AndOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.and" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.bool.constant`: A constant truth.
    public final class BoolConstantOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.bool.constant" }
        public var value: Bool? { self.read("value") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.casts`: Converts to or from an index, extending with the sign.
    public final class CastSOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.casts" }
        public var input: Value { self.operand(named: "input") }
        public var output: Value { self.result(named: "output") }
    }
    /// `index.castu`: Converts to or from an index, extending with zeros.
    public final class CastUOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.castu" }
        public var input: Value { self.operand(named: "input") }
        public var output: Value { self.result(named: "output") }
    }
    /// `index.ceildivs`: The signed quotient, rounded up.
    public final class CeilDivSOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.ceildivs" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.ceildivu`: The unsigned quotient, rounded up.
    public final class CeilDivUOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.ceildivu" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.cmp`: Compares two indices.
    public final class CmpOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.cmp" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var pred: IndexCmpPredicate? { self.read("pred") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.constant`: A constant index.
    public final class ConstantOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.constant" }
        public var value: Int? { self.read("value") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.divs`: The signed quotient, rounded towards zero.
    public final class DivSOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.divs" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.divu`: The unsigned quotient, rounded down.
    public final class DivUOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.divu" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.floordivs`: The signed quotient, rounded down.
    public final class FloorDivSOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.floordivs" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.maxs`: The greater, as signed numbers.
    public final class MaxSOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.maxs" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.maxu`: The greater, as unsigned numbers.
    public final class MaxUOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.maxu" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.mins`: The lesser, as signed numbers.
    public final class MinSOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.mins" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.minu`: The lesser, as unsigned numbers.
    public final class MinUOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.minu" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.mul`: The product, which wraps.
    public final class MulOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.mul" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.or`: The bits that are set in either.
    public final class OrOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.or" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.rems`: The remainder, with the sign of the dividend.
    public final class RemSOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.rems" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.remu`: The unsigned remainder.
    public final class RemUOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.remu" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.shl`: Shifts left.
    public final class ShlOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.shl" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.shrs`: Shifts right, filling with the sign.
    public final class ShrSOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.shrs" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.shru`: Shifts right, filling with zeros.
    public final class ShrUOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.shru" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.sizeof`: The number of bits of an index on the target.
    public final class SizeOfOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.sizeof" }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.sub`: The difference, which wraps.
    public final class SubOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.sub" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `index.xor`: The bits that are set in exactly one.
    public final class XOrOp: IROperation, @unchecked Sendable { override public class var operationName: String { "index.xor" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// A call for each op of `index`.
    public struct Calls {
        let builder: Builder
        /// `index.add`: The sum, which wraps.
        @discardableResult public func add(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.add", .init(file, line, column), lhs, rhs) }
        /// `index.and`: The bits that are set in both.
        @discardableResult public func and(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.and", .init(file, line, column), lhs, rhs) }
        /// `index.bool.constant`: A constant truth.
        @discardableResult public func boolConstant(value: Bool, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.bool.constant", .init(file, line, column), attribute: builder.named("value", value)) }
        /// `index.casts`: Converts to or from an index, extending with the sign.
        @discardableResult public func casts(_ input: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.casts", .init(file, line, column), input, resultType: resultType) }
        /// `index.castu`: Converts to or from an index, extending with zeros.
        @discardableResult public func castu(_ input: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.castu", .init(file, line, column), input, resultType: resultType) }
        /// `index.ceildivs`: The signed quotient, rounded up.
        @discardableResult public func ceildivs(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.ceildivs", .init(file, line, column), lhs, rhs) }
        /// `index.ceildivu`: The unsigned quotient, rounded up.
        @discardableResult public func ceildivu(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.ceildivu", .init(file, line, column), lhs, rhs) }
        /// `index.cmp`: Compares two indices.
        @discardableResult public func cmp(_ lhs: Value, _ rhs: Value, pred: IndexCmpPredicate, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("index.cmp", .init(file, line, column)).operand(lhs).operand(rhs).attribute("pred", pred, .wrapped("index.cmp_predicate")).value() }
        /// `index.constant`: A constant index.
        @discardableResult public func constant(value: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("index.constant", .init(file, line, column)).attribute("value", value, .integer(.index)).value() }
        /// `index.divs`: The signed quotient, rounded towards zero.
        @discardableResult public func divs(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.divs", .init(file, line, column), lhs, rhs) }
        /// `index.divu`: The unsigned quotient, rounded down.
        @discardableResult public func divu(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.divu", .init(file, line, column), lhs, rhs) }
        /// `index.floordivs`: The signed quotient, rounded down.
        @discardableResult public func floordivs(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.floordivs", .init(file, line, column), lhs, rhs) }
        /// `index.maxs`: The greater, as signed numbers.
        @discardableResult public func maxs(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.maxs", .init(file, line, column), lhs, rhs) }
        /// `index.maxu`: The greater, as unsigned numbers.
        @discardableResult public func maxu(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.maxu", .init(file, line, column), lhs, rhs) }
        /// `index.mins`: The lesser, as signed numbers.
        @discardableResult public func mins(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.mins", .init(file, line, column), lhs, rhs) }
        /// `index.minu`: The lesser, as unsigned numbers.
        @discardableResult public func minu(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.minu", .init(file, line, column), lhs, rhs) }
        /// `index.mul`: The product, which wraps.
        @discardableResult public func mul(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.mul", .init(file, line, column), lhs, rhs) }
        /// `index.or`: The bits that are set in either.
        @discardableResult public func or(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.or", .init(file, line, column), lhs, rhs) }
        /// `index.rems`: The remainder, with the sign of the dividend.
        @discardableResult public func rems(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.rems", .init(file, line, column), lhs, rhs) }
        /// `index.remu`: The unsigned remainder.
        @discardableResult public func remu(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.remu", .init(file, line, column), lhs, rhs) }
        /// `index.shl`: Shifts left.
        @discardableResult public func shl(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.shl", .init(file, line, column), lhs, rhs) }
        /// `index.shrs`: Shifts right, filling with the sign.
        @discardableResult public func shrs(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.shrs", .init(file, line, column), lhs, rhs) }
        /// `index.shru`: Shifts right, filling with zeros.
        @discardableResult public func shru(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.shru", .init(file, line, column), lhs, rhs) }
        /// `index.sizeof`: The number of bits of an index on the target.
        @discardableResult public func sizeof(file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.sizeof", .init(file, line, column)) }
        /// `index.sub`: The difference, which wraps.
        @discardableResult public func sub(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.sub", .init(file, line, column), lhs, rhs) }
        /// `index.xor`: The bits that are set in exactly one.
        @discardableResult public func xor(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("index.xor", .init(file, line, column), lhs, rhs) }
    }
}

extension Builder {
    /// The ops of `index`.
    public var index: Index.Calls { .init(builder: self) }
}
