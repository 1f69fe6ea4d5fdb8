// Generated from the description of the dialect `func`. Do not edit.
// swift-format-ignore-file

/// `func`: Functions, calls and returns.
public enum Func: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "func", types: [], attributes: [], operations: [CallOp.self, CallIndirectOp.self, ConstantOp.self, FuncOp.self, ReturnOp.self]) }
    /// `func.call`: Calls a function by name.
    public final class CallOp: IROperation, @unchecked Sendable { override public class var operationName: String { "func.call" }
        public var callee: String? { self.read("callee") }
        public var argAttrs: [DictionaryAttr]? { self.read("arg_attrs") }
        public var resAttrs: [DictionaryAttr]? { self.read("res_attrs") }
        public var noInline: Bool { self.inherent("no_inline") != nil }
        public var result: Values { self.results(named: "result") }
    }
    /// `func.call_indirect`: Calls a value of function type.
    public final class CallIndirectOp: IROperation, @unchecked Sendable { override public class var operationName: String { "func.call_indirect" }
        public var callee: Value { self.operand(named: "callee") }
        public var calleeOperands: Values { self.operands(named: "callee_operands") }
        public var argAttrs: [DictionaryAttr]? { self.read("arg_attrs") }
        public var resAttrs: [DictionaryAttr]? { self.read("res_attrs") }
    }
    /// `func.constant`: A function as a value.
    public final class ConstantOp: IROperation, @unchecked Sendable { override public class var operationName: String { "func.constant" }
        public var value: String? { self.read("value") }
        public var result: Value { self.result(named: "result") }
    }
    /// `func.func`: A named function: a definition if it has a body, otherwise a declaration.
    public final class FuncOp: IROperation, @unchecked Sendable { override public class var operationName: String { "func.func" }
        public var symName: String? { self.read("sym_name") }
        public var functionType: IRType? { self.read("function_type") }
        public var symVisibility: String? { self.read("sym_visibility") }
        public var argAttrs: [DictionaryAttr]? { self.read("arg_attrs") }
        public var resAttrs: [DictionaryAttr]? { self.read("res_attrs") }
        public var noInline: Bool { self.inherent("no_inline") != nil }
        public var body: Region { self.region(at: 0) }
    }
    /// `func.return`: Leaves the function with its results.
    public final class ReturnOp: IROperation, @unchecked Sendable { override public class var operationName: String { "func.return" }
    }
    /// A call for each op of `func`.
    public struct Calls {
        let builder: Builder
        /// `func.call`: Calls a function by name.
        @discardableResult public func call(callee: String, operands: [Value] = [], argAttrs: [any AttributeConvertible]? = nil, resAttrs: [any AttributeConvertible]? = nil, noInline: Bool = false, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CallOp { try builder.draft("func.call", .init(file, line, column)).operands(operands).attribute("callee", callee, .symbol).attribute("arg_attrs", argAttrs, .list(.convertible)).attribute("res_attrs", resAttrs, .list(.convertible)).flag("no_inline", noInline).results("result", resultTypes).operation() }
        /// `func.call_indirect`: Calls a value of function type.
        @discardableResult public func callIndirect(_ callee: Value, calleeOperands: [Value] = [], argAttrs: [any AttributeConvertible]? = nil, resAttrs: [any AttributeConvertible]? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CallIndirectOp { try builder.draft("func.call_indirect", .init(file, line, column)).operand(callee).operands(calleeOperands).attribute("arg_attrs", argAttrs, .list(.convertible)).attribute("res_attrs", resAttrs, .list(.convertible)).operation() }
        /// `func.constant`: A function as a value.
        @discardableResult public func constant(value: String, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("func.constant", .init(file, line, column)).attribute("value", value, .symbol).result("result", resultType).value() }
        /// `func.func`: A named function: a definition if it has a body, otherwise a declaration.
        @discardableResult public func `func`(symName: String, functionType: any TypeConvertible, symVisibility: String? = nil, argAttrs: [any AttributeConvertible]? = nil, resAttrs: [any AttributeConvertible]? = nil, noInline: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> FuncOp { try builder.draft("func.func", .init(file, line, column)).attribute("sym_name", symName).attribute("function_type", functionType, .type).attribute("sym_visibility", symVisibility).attribute("arg_attrs", argAttrs, .list(.convertible)).attribute("res_attrs", resAttrs, .list(.convertible)).flag("no_inline", noInline).operation() }
        /// `func.return`: Leaves the function with its results.
        @discardableResult public func `return`(_ operands: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ReturnOp { try builder.draft("func.return", .init(file, line, column)).operands(operands).operation() }
    }
}

extension Builder {
    /// The ops of `func`.
    public var `func`: Func.Calls { .init(builder: self) }
}
