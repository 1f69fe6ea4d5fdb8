// Generated from the description of the dialect `ub`. Do not edit.
// swift-format-ignore-file

/// `ub`: Undefined behaviour, made explicit.
public enum UB: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "ub", types: [], attributes: [("ub.poison", PoisonAttr.self)], operations: [PoisonOp.self, UnreachableOp.self]) }
    /// `#ub.poison`: A value that is poison as a whole.
    open class PoisonAttr: IRAttribute, @unchecked Sendable {
        public convenience init(in context: Context) throws { try self.init(UB.poisonAttr(), in: context) }
    }
    /// `#ub.poison`: A value that is poison as a whole.
    public static func poisonAttr() -> AttributeDescription { .init(kind: "ub.poison", []) }
    /// `ub.poison`: A value whose use in anything observable is undefined.
    public final class PoisonOp: IROperation, @unchecked Sendable { override public class var operationName: String { "ub.poison" }
        public var value: IRAttribute? { self.read("value") }
        public var result: Value { self.result(named: "result") }
    }
    /// `ub.unreachable`: Ends a block that control never reaches.
    public final class UnreachableOp: IROperation, @unchecked Sendable { override public class var operationName: String { "ub.unreachable" }
    }
    /// A call for each op of `ub`.
    public struct Calls {
        let builder: Builder
        /// `ub.poison`: A value whose use in anything observable is undefined.
        @discardableResult public func poison(value: (any AttributeConvertible)? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if value == nil { return try builder.value("ub.poison", .init(file, line, column), resultType: resultType) }; return try builder.draft("ub.poison", .init(file, line, column)).attribute("value", value).result("result", resultType).value() }
        /// `ub.unreachable`: Ends a block that control never reaches.
        @discardableResult public func unreachable(file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> UnreachableOp { try builder.draft("ub.unreachable", .init(file, line, column)).operation() }
    }
}

extension Builder {
    /// The ops of `ub`.
    public var ub: UB.Calls { .init(builder: self) }
}
