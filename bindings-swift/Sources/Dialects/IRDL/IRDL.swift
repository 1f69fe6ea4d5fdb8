// Generated from the description of the dialect `irdl`. Do not edit.
// swift-format-ignore-file

@_spi(Generated) import Ferrule

/// `irdl`: Dialects, described as IR.
public enum IRDL: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "irdl", types: [("irdl.attribute", AttributeType.self), ("irdl.region", RegionType.self)], attributes: [("irdl.variadicity_array", VariadicityArrayAttr.self)], operations: [AllOfOp.self, AnyOp.self, AnyOfOp.self, AttributeOp.self, AttributesOp.self, BaseOp.self, CPredOp.self, DialectOp.self, IsOp.self, OperandsOp.self, OperationOp.self, ParametersOp.self, ParametricOp.self, RegionOp.self, RegionsOp.self, ResultsOp.self, TypeOp.self]) }
    /// `Variadicity`.
    public enum Variadicity: UInt64, DialectEnum {
        case single = 0, optional = 1, variadic = 2
        public static var enumName: String { "irdl.Variadicity" }
    }
    /// `!irdl.attribute`: A constraint on a type or an attribute.
    open class AttributeType: IRType, @unchecked Sendable {
        public convenience init(in context: Context) throws { try self.init(IRDL.attributeType(), in: context) }
    }
    /// `!irdl.attribute`: A constraint on a type or an attribute.
    public static func attributeType() -> TypeDescription { .init(kind: "irdl.attribute", []) }
    /// `!irdl.region`: A constraint on a region.
    open class RegionType: IRType, @unchecked Sendable {
        public convenience init(in context: Context) throws { try self.init(IRDL.regionType(), in: context) }
    }
    /// `!irdl.region`: A constraint on a region.
    public static func regionType() -> TypeDescription { .init(kind: "irdl.region", []) }
    /// `#irdl.variadicity_array`: How many values each operand or result has.
    open class VariadicityArrayAttr: IRAttribute, @unchecked Sendable {
        public final var value: [Variadicity] { self.read(0) ?? [] }
        public convenience init(value: [Variadicity], in context: Context) throws { try self.init(IRDL.variadicityArrayAttr(value: value), in: context) }
    }
    /// `#irdl.variadicity_array`: How many values each operand or result has.
    public static func variadicityArrayAttr(value: [Variadicity]) -> AttributeDescription { .init(kind: "irdl.variadicity_array", [.init(value, .list(.itself))]) }
    /// `irdl.all_of`: Accepts what all of its constraints accept.
    public final class AllOfOp: IROperation, @unchecked Sendable { override public class var operationName: String { "irdl.all_of" }
        public var args: Values { self.operands(named: "args") }
        public var output: Value { self.result(named: "output") }
    }
    /// `irdl.any`: Accepts everything.
    public final class AnyOp: IROperation, @unchecked Sendable { override public class var operationName: String { "irdl.any" }
        public var output: Value { self.result(named: "output") }
    }
    /// `irdl.any_of`: Accepts what one of its constraints accepts.
    public final class AnyOfOp: IROperation, @unchecked Sendable { override public class var operationName: String { "irdl.any_of" }
        public var args: Values { self.operands(named: "args") }
        public var output: Value { self.result(named: "output") }
    }
    /// `irdl.attribute`: Defines a kind of attribute.
    public final class AttributeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "irdl.attribute" }
        public var symName: String? { self.read("sym_name") }
        public var body: Region { self.region(at: 0) }
    }
    /// `irdl.attributes`: The attributes of an op.
    public final class AttributesOp: IROperation, @unchecked Sendable { override public class var operationName: String { "irdl.attributes" }
        public var attributeValues: Values { self.operands(named: "attributeValues") }
        public var attributeValueNames: [String]? { self.read("attributeValueNames") }
    }
    /// `irdl.base`: Accepts every type or attribute of a kind.
    public final class BaseOp: IROperation, @unchecked Sendable { override public class var operationName: String { "irdl.base" }
        public var baseRef: SymbolRefAttr? { self.read("base_ref") }
        public var baseName: String? { self.read("base_name") }
        public var output: Value { self.result(named: "output") }
    }
    /// `irdl.c_pred`: A predicate in C++, which Ferrule does not check.
    public final class CPredOp: IROperation, @unchecked Sendable { override public class var operationName: String { "irdl.c_pred" }
        public var pred: String? { self.read("pred") }
        public var output: Value { self.result(named: "output") }
    }
    /// `irdl.dialect`: Defines a dialect.
    public final class DialectOp: IROperation, @unchecked Sendable { override public class var operationName: String { "irdl.dialect" }
        public var symName: String? { self.read("sym_name") }
        public var body: Region { self.region(at: 0) }
    }
    /// `irdl.is`: Accepts one type or attribute.
    public final class IsOp: IROperation, @unchecked Sendable { override public class var operationName: String { "irdl.is" }
        public var expected: IRAttribute? { self.read("expected") }
        public var output: Value { self.result(named: "output") }
    }
    /// `irdl.operands`: The operands of an op.
    public final class OperandsOp: IROperation, @unchecked Sendable { override public class var operationName: String { "irdl.operands" }
        public var args: Values { self.operands(named: "args") }
        public var names: [String]? { self.read("names") }
        public var variadicity: VariadicityArrayAttr? { self.read("variadicity") }
    }
    /// `irdl.operation`: Defines an op.
    public final class OperationOp: IROperation, @unchecked Sendable { override public class var operationName: String { "irdl.operation" }
        public var symName: String? { self.read("sym_name") }
        public var body: Region { self.region(at: 0) }
    }
    /// `irdl.parameters`: The parameters of a type or an attribute.
    public final class ParametersOp: IROperation, @unchecked Sendable { override public class var operationName: String { "irdl.parameters" }
        public var args: Values { self.operands(named: "args") }
        public var names: [String]? { self.read("names") }
    }
    /// `irdl.parametric`: Accepts the types or attributes of a kind whose parameters meet constraints.
    public final class ParametricOp: IROperation, @unchecked Sendable { override public class var operationName: String { "irdl.parametric" }
        public var baseType: SymbolRefAttr? { self.read("base_type") }
        public var args: Values { self.operands(named: "args") }
        public var output: Value { self.result(named: "output") }
    }
    /// `irdl.region`: Constrains the arguments of a region, and the number of its blocks.
    public final class RegionOp: IROperation, @unchecked Sendable { override public class var operationName: String { "irdl.region" }
        public var entryBlockArgs: Values { self.operands(named: "entryBlockArgs") }
        public var numberOfBlocks: Int? { self.read("numberOfBlocks") }
        public var constrainedArguments: Bool { self.inherent("constrainedArguments") != nil }
        public var output: Value { self.result(named: "output") }
    }
    /// `irdl.regions`: The regions of an op.
    public final class RegionsOp: IROperation, @unchecked Sendable { override public class var operationName: String { "irdl.regions" }
        public var args: Values { self.operands(named: "args") }
        public var names: [String]? { self.read("names") }
    }
    /// `irdl.results`: The results of an op.
    public final class ResultsOp: IROperation, @unchecked Sendable { override public class var operationName: String { "irdl.results" }
        public var args: Values { self.operands(named: "args") }
        public var names: [String]? { self.read("names") }
        public var variadicity: VariadicityArrayAttr? { self.read("variadicity") }
    }
    /// `irdl.type`: Defines a kind of type.
    public final class TypeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "irdl.type" }
        public var symName: String? { self.read("sym_name") }
        public var body: Region { self.region(at: 0) }
    }
    /// A call for each op of `irdl`.
    public struct Calls {
        let builder: Builder
        /// `irdl.all_of`: Accepts what all of its constraints accept.
        @discardableResult public func allOf(_ args: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("irdl.all_of", .init(file, line, column)).operands(args).value() }
        /// `irdl.any`: Accepts everything.
        @discardableResult public func any(file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("irdl.any", .init(file, line, column)) }
        /// `irdl.any_of`: Accepts what one of its constraints accepts.
        @discardableResult public func anyOf(_ args: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("irdl.any_of", .init(file, line, column)).operands(args).value() }
        /// `irdl.attribute`: Defines a kind of attribute.
        @discardableResult public func attribute(symName: String, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AttributeOp { try builder.draft("irdl.attribute", .init(file, line, column)).attribute("sym_name", symName).operation() }
        /// `irdl.attributes`: The attributes of an op.
        @discardableResult public func attributes(_ attributeValues: [Value] = [], attributeValueNames: [String], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AttributesOp { try builder.draft("irdl.attributes", .init(file, line, column)).operands(attributeValues).attribute("attributeValueNames", attributeValueNames, .list(.itself)).operation() }
        /// `irdl.base`: Accepts every type or attribute of a kind.
        @discardableResult public func base(baseRef: (any AttributeConvertible)? = nil, baseName: String? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if baseRef == nil, baseName == nil { return try builder.value("irdl.base", .init(file, line, column)) }; return try builder.draft("irdl.base", .init(file, line, column)).attribute("base_ref", baseRef).attribute("base_name", baseName).value() }
        /// `irdl.c_pred`: A predicate in C++, which Ferrule does not check.
        @discardableResult public func cPred(pred: String, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("irdl.c_pred", .init(file, line, column), attribute: builder.named("pred", pred)) }
        /// `irdl.dialect`: Defines a dialect.
        @discardableResult public func dialect(symName: String, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DialectOp { try builder.draft("irdl.dialect", .init(file, line, column)).attribute("sym_name", symName).operation() }
        /// `irdl.is`: Accepts one type or attribute.
        @discardableResult public func `is`(expected: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("irdl.is", .init(file, line, column), attribute: builder.named("expected", expected)) }
        /// `irdl.operands`: The operands of an op.
        @discardableResult public func operands(_ args: [Value] = [], names: [String], variadicity: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> OperandsOp { try builder.draft("irdl.operands", .init(file, line, column)).operands(args).attribute("names", names, .list(.itself)).attribute("variadicity", variadicity).operation() }
        /// `irdl.operation`: Defines an op.
        @discardableResult public func operation(symName: String, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> OperationOp { try builder.draft("irdl.operation", .init(file, line, column)).attribute("sym_name", symName).operation() }
        /// `irdl.parameters`: The parameters of a type or an attribute.
        @discardableResult public func parameters(_ args: [Value] = [], names: [String], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ParametersOp { try builder.draft("irdl.parameters", .init(file, line, column)).operands(args).attribute("names", names, .list(.itself)).operation() }
        /// `irdl.parametric`: Accepts the types or attributes of a kind whose parameters meet constraints.
        @discardableResult public func parametric(baseType: any AttributeConvertible, args: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("irdl.parametric", .init(file, line, column)).operands(args).attribute("base_type", baseType).value() }
        /// `irdl.region`: Constrains the arguments of a region, and the number of its blocks.
        @discardableResult public func region(_ entryBlockArgs: [Value] = [], numberOfBlocks: Int? = nil, constrainedArguments: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("irdl.region", .init(file, line, column)).operands(entryBlockArgs).attribute("numberOfBlocks", numberOfBlocks, .integer(.i32)).flag("constrainedArguments", constrainedArguments).value() }
        /// `irdl.regions`: The regions of an op.
        @discardableResult public func regions(_ args: [Value] = [], names: [String], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> RegionsOp { try builder.draft("irdl.regions", .init(file, line, column)).operands(args).attribute("names", names, .list(.itself)).operation() }
        /// `irdl.results`: The results of an op.
        @discardableResult public func results(_ args: [Value] = [], names: [String], variadicity: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ResultsOp { try builder.draft("irdl.results", .init(file, line, column)).operands(args).attribute("names", names, .list(.itself)).attribute("variadicity", variadicity).operation() }
        /// `irdl.type`: Defines a kind of type.
        @discardableResult public func type(symName: String, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> TypeOp { try builder.draft("irdl.type", .init(file, line, column)).attribute("sym_name", symName).operation() }
    }
}

extension Builder {
    /// The ops of `irdl`.
    public var irdl: IRDL.Calls { .init(builder: self) }
}
