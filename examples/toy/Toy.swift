// Generated from the description of the dialect `toy`. Do not edit.
// swift-format-ignore-file

@_spi(Generated) import Ferrule

/// `toy`: A small language of matrices and structs.
public enum Toy: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "toy", types: [("toy.struct", StructType.self)], attributes: [], operations: [AddOp.self, CallOp.self, CastOp.self, FuncOp.self, LiteralOp.self, MatmulOp.self, MemberOp.self, MulOp.self, PackOp.self, ReturnOp.self, ShowOp.self, TransposeOp.self], toml: "version = 1\nname = \"toy\"\nsummary = \"A small language of matrices and structs\"\ninlinable = true\ncasts = [\"toy.cast\"]\n\n[constraints]\nMatrix = { is = \"tensor(f64) & rank(2)\", summary = \"matrix of f64\" }\nAny = { is = \"Matrix | !toy.struct\", summary = \"matrix or struct\" }\n\n[interfaces.shape_rule]\nsummary = \"Ops that can tell the shape of their result from those of their operands, unless those do not fit\"\non = \"op\"\nmethods = [\"result_shape() -> [integer]?\"]\n\n[types.struct]\nsummary = \"Named values, written `<@Pair {first: type, second: type}>`\"\nparameters = [\"title: string\", \"names: array(string)\", \"types: array(type(Any))\"]\nsyntax = \"struct_syntax\"\nverify = \"verify_struct\"\n\n[ops.func]\nsummary = \"A function, which takes matrices of any shape\"\nattributes = [\"sym_name: symbol_name\", \"function_type: type(function)\", \"sym_visibility?: string\"]\nregions = [{ name = \"body\", blocks = \"one\" }]\ntraits = [\"isolated\", \"symbol\"]\nfunction = { type = \"function_type\", syntax = true }\n\n[ops.return]\nsummary = \"Leaves a function\"\noperands = [\"value?: Any\"]\ntraits = [\"pure\", \"return_like\"]\nparent = \"toy.func\"\nformat = \"($value^ `:` type($value))? attr-dict\"\n\n[ops.call]\nsummary = \"Calls a function\"\nattributes = [\"callee: flat_symbol_ref\"]\noperands = [\"arguments*: Any\"]\nresults = [\"values*: Any\"]\narguments = [\"callee\"]\ncall = { callee = \"callee\", arguments = \"arguments\" }\nformat = \"$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, $values)\"\n\n[ops.literal]\nsummary = \"A matrix that is written out\"\nwhere = { T = \"Matrix\" }\nattributes = [\"value: dense_elements(Matrix) & typed(T)\"]\nresults = [\"result: T\"]\ntraits = [\"pure\"]\nformat = \"$value attr-dict\"\n\n[templates.unary]\noperands = [\"input: Matrix\"]\nresults = [\"result: Matrix\"]\ntraits = [\"pure\"]\nformat = \"$input attr-dict `:` type($input) `->` type($result)\"\n\n[ops.cast]\nextends = \"unary\"\nsummary = \"The same matrix, with more or less known of its shape\"\ntraits = [\"cast_like\", \"same_shape\"]\n\n[ops.transpose]\nextends = \"unary\"\nsummary = \"Exchanges rows and columns\"\ncanonicalize = \"transposed_twice\"\n\n[templates.binary]\noperands = [\"lhs: Matrix\", \"rhs: Matrix\"]\nresults = [\"result: Matrix\"]\ntraits = [\"pure\"]\nformat = \"$lhs `,` $rhs attr-dict `:` functional-type(operands, results)\"\n\n[ops.add]\nextends = \"binary\"\nsummary = \"Adds element by element\"\n\n[ops.mul]\nextends = \"binary\"\nsummary = \"Multiplies element by element\"\n\n[ops.matmul]\nextends = \"binary\"\nsummary = \"The matrix product\"\n\n[ops.pack]\nsummary = \"Makes a struct of its members\"\noperands = [\"members*: Any\"]\nresults = [\"result: !toy.struct\"]\ntraits = [\"pure\"]\nformat = \"$members attr-dict `:` functional-type($members, $result)\"\nverify = \"verify_pack\"\n\n[ops.member]\nsummary = \"One member of a struct\"\noperands = [\"whole: !toy.struct\"]\nattributes = [\"label: string\"]\nresults = [\"result: Any\"]\ntraits = [\"pure\"]\nformat = \"$whole `[` $label `]` attr-dict `:` type($whole) `->` type($result)\"\nverify = \"verify_member\"\nfold = \"fold_member\"\n\n[ops.show]\nsummary = \"Prints a matrix, one row on each line\"\noperands = [\"input: Matrix\"]\neffects = [\"write\"]\nformat = \"$input attr-dict `:` type($input)\"\n", file: "toy.toml") }
    /// `!toy.struct`: Named values, written `<@Pair {first: type, second: type}>`.
    open class StructType: IRType, @unchecked Sendable {
        public final var title: String { self.read(0) ?? "" }
        public final var names: [String] { self.read(1) ?? [] }
        public final var types: [IRType] { self.read(2) ?? [] }
        public convenience init(title: String, names: [String], types: [any TypeConvertible], in context: Context) throws { try self.init(Toy.structType(title: title, names: names, types: types), in: context) }
    }
    /// `!toy.struct`: Named values, written `<@Pair {first: type, second: type}>`.
    public static func structType(title: String, names: [String], types: [any TypeConvertible]) -> TypeDescription { .init(kind: "toy.struct", [.init(title, .itself), .init(names, .list(.itself)), .init(types, .list(.type))]) }
    /// `toy.add`: Adds element by element.
    public final class AddOp: IROperation, @unchecked Sendable { override public class var operationName: String { "toy.add" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `toy.call`: Calls a function.
    public final class CallOp: IROperation, @unchecked Sendable { override public class var operationName: String { "toy.call" }
        public var callee: String? { self.read("callee") }
        public var arguments: Values { self.operands(named: "arguments") }
        public var values: Values { self.results(named: "values") }
    }
    /// `toy.cast`: The same matrix, with more or less known of its shape.
    public final class CastOp: IROperation, @unchecked Sendable { override public class var operationName: String { "toy.cast" }
        public var input: Value { self.operand(named: "input") }
        public var result: Value { self.result(named: "result") }
    }
    /// `toy.func`: A function, which takes matrices of any shape.
    public final class FuncOp: IROperation, @unchecked Sendable { override public class var operationName: String { "toy.func" }
        public var symName: String? { self.read("sym_name") }
        public var functionType: IRType? { self.read("function_type") }
        public var symVisibility: String? { self.read("sym_visibility") }
        public var body: Region { self.region(at: 0) }
    }
    /// `toy.literal`: A matrix that is written out.
    public final class LiteralOp: IROperation, @unchecked Sendable { override public class var operationName: String { "toy.literal" }
        public var value: IRAttribute? { self.read("value") }
        public var result: Value { self.result(named: "result") }
    }
    /// `toy.matmul`: The matrix product.
    public final class MatmulOp: IROperation, @unchecked Sendable { override public class var operationName: String { "toy.matmul" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `toy.member`: One member of a struct.
    public final class MemberOp: IROperation, @unchecked Sendable { override public class var operationName: String { "toy.member" }
        public var whole: Value { self.operand(named: "whole") }
        public var label: String? { self.read("label") }
        public var result: Value { self.result(named: "result") }
    }
    /// `toy.mul`: Multiplies element by element.
    public final class MulOp: IROperation, @unchecked Sendable { override public class var operationName: String { "toy.mul" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `toy.pack`: Makes a struct of its members.
    public final class PackOp: IROperation, @unchecked Sendable { override public class var operationName: String { "toy.pack" }
        public var members: Values { self.operands(named: "members") }
        public var result: Value { self.result(named: "result") }
    }
    /// `toy.return`: Leaves a function.
    public final class ReturnOp: IROperation, @unchecked Sendable { override public class var operationName: String { "toy.return" }
        public var value: Value? { self.operands(named: "value").first }
    }
    /// `toy.show`: Prints a matrix, one row on each line.
    public final class ShowOp: IROperation, @unchecked Sendable { override public class var operationName: String { "toy.show" }
        public var input: Value { self.operand(named: "input") }
    }
    /// `toy.transpose`: Exchanges rows and columns.
    public final class TransposeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "toy.transpose" }
        public var input: Value { self.operand(named: "input") }
        public var result: Value { self.result(named: "result") }
    }
    /// A call for each op of `toy`.
    public struct Calls {
        let builder: Builder
        /// `toy.add`: Adds element by element.
        @discardableResult public func add(_ lhs: Value, _ rhs: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("toy.add", .init(file, line, column), lhs, rhs, resultType: resultType) }
        /// `toy.call`: Calls a function.
        @discardableResult public func call(callee: String, arguments: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CallOp { try builder.draft("toy.call", .init(file, line, column)).operands(arguments).attribute("callee", callee, .symbol).results("values", resultTypes).operation() }
        /// `toy.cast`: The same matrix, with more or less known of its shape.
        @discardableResult public func cast(_ input: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("toy.cast", .init(file, line, column), input, resultType: resultType) }
        /// `toy.func`: A function, which takes matrices of any shape.
        @discardableResult public func `func`(symName: String, functionType: any TypeConvertible, symVisibility: String? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> FuncOp { try builder.draft("toy.func", .init(file, line, column)).attribute("sym_name", symName).attribute("function_type", functionType, .type).attribute("sym_visibility", symVisibility).operation() }
        /// `toy.literal`: A matrix that is written out.
        @discardableResult public func literal(value: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("toy.literal", .init(file, line, column), attribute: builder.named("value", value)) }
        /// `toy.matmul`: The matrix product.
        @discardableResult public func matmul(_ lhs: Value, _ rhs: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("toy.matmul", .init(file, line, column), lhs, rhs, resultType: resultType) }
        /// `toy.member`: One member of a struct.
        @discardableResult public func member(_ whole: Value, label: String, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("toy.member", .init(file, line, column), whole, attribute: builder.named("label", label), resultType: resultType) }
        /// `toy.mul`: Multiplies element by element.
        @discardableResult public func mul(_ lhs: Value, _ rhs: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("toy.mul", .init(file, line, column), lhs, rhs, resultType: resultType) }
        /// `toy.pack`: Makes a struct of its members.
        @discardableResult public func pack(_ members: [Value] = [], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("toy.pack", .init(file, line, column)).operands(members).result("result", resultType).value() }
        /// `toy.return`: Leaves a function.
        @discardableResult public func `return`(value: Value? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ReturnOp { try builder.draft("toy.return", .init(file, line, column)).operand(value).operation() }
        /// `toy.show`: Prints a matrix, one row on each line.
        @discardableResult public func show(_ input: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ShowOp { try builder.draft("toy.show", .init(file, line, column)).operand(input).operation() }
        /// `toy.transpose`: Exchanges rows and columns.
        @discardableResult public func transpose(_ input: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("toy.transpose", .init(file, line, column), input, resultType: resultType) }
    }
}

extension Builder {
    /// The ops of `toy`.
    public var toy: Toy.Calls { .init(builder: self) }
}
