// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
// swift-format-ignore-file

/// Undefined behaviour, made explicit.
public enum UB {
    /// A value whose use in anything observable is undefined.
    public final class PoisonOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "ub.poison" }
        /// The attribute `value`.
        public var value: IRAttribute? { self.inherent("value") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Ends a block that control never reaches.
    public final class UnreachableOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "ub.unreachable" }
    }

    /// A call for each op of `ub`.
    public struct Calls {
        let builder: Builder

        /// A value whose use in anything observable is undefined.
        @discardableResult public func poison(value: (any AttributeConvertible)? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            if value == nil { return try builder.value("ub.poison", Site(file, line, column), resultType: resultType) }
            return try builder.draft("ub.poison", Site(file, line, column)).attribute("value", value).result("result", resultType).value()
        }

        /// Ends a block that control never reaches.
        @discardableResult public func unreachable(file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> UnreachableOp {
            try builder.draft("ub.unreachable", Site(file, line, column)).operation()
        }
    }

    static let classes: [IROperation.Type] = [
        PoisonOp.self, UnreachableOp.self,
    ]
}

extension Builder {
    /// The ops of `ub`.
    public var ub: UB.Calls { UB.Calls(builder: self) }
}
