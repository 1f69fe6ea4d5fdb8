// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
// swift-format-ignore-file

/// Functions, calls and returns.
public enum Func {
    /// Calls a function by name.
    public final class CallOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "func.call" }
        /// The attribute `callee`.
        public var callee: String? { self.symbol("callee") }
        /// The attribute `arg_attrs`.
        public var argAttrs: ArrayAttr? { self.inherent("arg_attrs") as? ArrayAttr }
        /// The attribute `res_attrs`.
        public var resAttrs: ArrayAttr? { self.inherent("res_attrs") as? ArrayAttr }
        /// The attribute `no_inline`.
        public var noInline: Bool { hasFlag("no_inline") }
        /// The results `result`.
        public var result: Values { results(named: "result") }
    }

    /// Calls a value of function type.
    public final class CallIndirectOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "func.call_indirect" }
        /// The operand `callee`.
        public var callee: Value { operand(named: "callee") }
        /// The operands `callee_operands`.
        public var calleeOperands: Values { operands(named: "callee_operands") }
        /// The attribute `arg_attrs`.
        public var argAttrs: ArrayAttr? { self.inherent("arg_attrs") as? ArrayAttr }
        /// The attribute `res_attrs`.
        public var resAttrs: ArrayAttr? { self.inherent("res_attrs") as? ArrayAttr }
    }

    /// A function as a value.
    public final class ConstantOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "func.constant" }
        /// The attribute `value`.
        public var value: String? { self.symbol("value") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// A named function: a definition if it has a body, otherwise a declaration.
    public final class FuncOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "func.func" }
        /// The attribute `sym_name`.
        public var symName: String? { self.string("sym_name") }
        /// The attribute `function_type`.
        public var functionType: IRType? { self.heldType("function_type") }
        /// The attribute `sym_visibility`.
        public var symVisibility: String? { self.string("sym_visibility") }
        /// The attribute `arg_attrs`.
        public var argAttrs: ArrayAttr? { self.inherent("arg_attrs") as? ArrayAttr }
        /// The attribute `res_attrs`.
        public var resAttrs: ArrayAttr? { self.inherent("res_attrs") as? ArrayAttr }
        /// The attribute `no_inline`.
        public var noInline: Bool { hasFlag("no_inline") }
        /// The region `body`.
        public var body: Region { region(at: 0) }
    }

    /// Leaves the function with its results.
    public final class ReturnOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "func.return" }
    }

    /// A call for each op of `func`.
    public struct Calls {
        let builder: Builder

        /// Calls a function by name.
        @discardableResult public func call(callee: String, operands: [Value] = [], argAttrs: (any AttributeConvertible)? = nil, resAttrs: (any AttributeConvertible)? = nil, noInline: Bool = false, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CallOp {
            try builder.draft("func.call", Site(file, line, column)).operands(operands).symbol("callee", callee).attribute("arg_attrs", argAttrs).attribute("res_attrs", resAttrs).flag("no_inline", noInline).results("result", resultTypes).operation()
        }

        /// Calls a value of function type.
        @discardableResult public func callIndirect(_ callee: Value, calleeOperands: [Value] = [], argAttrs: (any AttributeConvertible)? = nil, resAttrs: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CallIndirectOp {
            try builder.draft("func.call_indirect", Site(file, line, column)).operand(callee).operands(calleeOperands).attribute("arg_attrs", argAttrs).attribute("res_attrs", resAttrs).operation()
        }

        /// A function as a value.
        @discardableResult public func constant(value: String, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("func.constant", Site(file, line, column)).symbol("value", value).result("result", resultType).value()
        }

        /// A named function: a definition if it has a body, otherwise a declaration.
        @discardableResult public func `func`(symName: String, functionType: any TypeConvertible, symVisibility: String? = nil, argAttrs: (any AttributeConvertible)? = nil, resAttrs: (any AttributeConvertible)? = nil, noInline: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> FuncOp {
            try builder.draft("func.func", Site(file, line, column)).attribute("sym_name", symName).heldType("function_type", functionType).attribute("sym_visibility", symVisibility).attribute("arg_attrs", argAttrs).attribute("res_attrs", resAttrs).flag("no_inline", noInline).operation()
        }

        /// Leaves the function with its results.
        @discardableResult public func `return`(_ operands: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ReturnOp {
            try builder.draft("func.return", Site(file, line, column)).operands(operands).operation()
        }
    }

    static let classes: [IROperation.Type] = [
        CallOp.self, CallIndirectOp.self, ConstantOp.self, FuncOp.self, ReturnOp.self,
    ]
}

extension Builder {
    /// The ops of `func`.
    public var `func`: Func.Calls { Func.Calls(builder: self) }
}
