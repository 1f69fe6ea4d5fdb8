// Generated from the description of the dialect `awkward`. Do not edit.
// swift-format-ignore-file

@_spi(Generated) import Ferrule

/// `awkward`: Quotes " ''' """# )" )toml", ends of comments */ /* and é, a trigraph ??/, \(1) {0} and a last backslash \.
public enum Awkward: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "awkward", types: [("awkward.number", NumberType.self), ("awkward.struct", StructType.self), ("awkward.tiny", TinyType.self), ("awkward.small", SmallType.self)], attributes: [("awkward.dims", DimsAttr.self), ("awkward.mode", ModeAttr.self)], operations: [Value.self, String.self, IntOp.self, ReturnOp.self], toml: "# Names and text that mean something in the languages that classes are generated for.\nversion = 1\nname = \"awkward\"\nsummary = \"Quotes \\\" ''' \\\"\\\"\\\"# )\\\" )toml\\\", ends of comments */ /* \\n and \u{e9}, a trigraph ??/, \\\\(1) {0} and a last backslash \\\\\"\ndepends = [\"arith\"]\n\n[enums.Type]\nsummary = \"*/ \\\"\\\"\\\" \\\\\"\ncases = [\"class\", \"self\", \"None\", \"default\", \"name\", \"a_b\", \"aB\", \"rawValue\", \"NULL\", \"init\"]\n\n[enums.Protocol]\nflags = true\ncases = [\"none = 0\", \"in\", \"int\", \"type\", \"all = 7\"]\n\n[types.struct]\nsummary = \"\\u202e*/ \\r print(1)\"\nparameters = [\"class: array(type(any))\", \"context: string\", \"get?: int(i32)\", \"type: Type = self\"]\n\n[types.number]\nparameters = [\"modulus: int(integer)\", \"scale: real(float)\"]\n\n[types.small]\nparent = \"number\"\nparameters = [\"exact: bool\"]\n\n[types.tiny]\nfloat = { format = \"f16\" }\n\n[attributes.dims]\nparameters = [\"in: dense_array(i64)\", \"names: array(string)\", \"ratio: real(f32)\", \"flags: Protocol\", \"of: type(any)\"]\n\n[attributes.mode]\nparameters = [\"value: Type\"]\n\n[ops.int]\nsummary = \"Ends \\\"\\\"\\\" here */ \\\\\"\ndoc = \"Two lines,\\n\\\"\\\"\\\" and */ \\\\\"\noperands = [\"self: any\", \"lambda?: any\", \"_p*: any\"]\nattributes = [\"loc: int(i64)\", \"class?: string\", \"name: unit\", \"aB?: bool\", \"a_b?: bool\", \"__x?: real(f64)\"]\nresults = [\"type: any\"]\n\n[ops.return]\noperands = [\"operands*: any\"]\nattributes = [\"dims: #awkward.dims\", \"mode: #awkward.mode\", \"kind: Type = class\", \"fast?: #arith.fastmath\"]\nresults = [\"results*: any\"]\nregions = [\"body\", \"default*\"]\n\n[ops.\"a.b\"]\nclass = \"Value\"\nattributes = [\"callee: flat_symbol_ref\", \"sizes: dense_array(i32)\", \"of: type(any)\", \"list: array(int(i64))\"]\nresults = [\"first: i1\", \"line?: any\"]\n\n[ops.a_b]\nclass = \"String\"\noperands = [{ name = \"lists\", arity = \"variadic\", segments = \"lengths\" }]\nattributes = [\"lengths: dense_array(i32)\"]\nsuccessors = [\"next\", \"file*\"]\ntraits = [\"terminator\"]\n", file: "awkward.toml") }
    /// `Protocol`.
    public struct Protocol_: OptionSet, DialectEnum {
        public let rawValue: UInt64; public init(rawValue: UInt64) { self.rawValue = rawValue }; public static let `in` = Self(rawValue: 1); public static let int = Self(rawValue: 2); public static let type = Self(rawValue: 4); public static let all = Self(rawValue: 7)
        public static var enumName: Swift.String { "awkward.Protocol" }
    }
    /// `Type`: */ """ \.
    public enum Type_: UInt64, DialectEnum {
        case `class` = 0, selfCase = 1, caseNone = 2, `default` = 3, name = 4, aB = 5, aB_ = 6, rawValueCase = 7, null = 8, initCase = 9
        public static var enumName: Swift.String { "awkward.Type" }
    }
    /// `!awkward.number`.
    open class NumberType: IRType, @unchecked Sendable {
        public final var modulus: IntegerAttr { self.read(0) ?? context.invalidAttribute() }
        public final var scale: FloatAttr { self.read(1) ?? context.invalidAttribute() }
        public convenience init(modulus: any AttributeConvertible, scale: any AttributeConvertible, in context: Context) throws { try self.init(Awkward.numberType(modulus: modulus, scale: scale), in: context) }
    }
    /// `!awkward.number`.
    public static func numberType(modulus: any AttributeConvertible, scale: any AttributeConvertible) -> TypeDescription { .init(kind: "awkward.number", [.init(modulus, .convertible), .init(scale, .convertible)]) }
    /// `!awkward.struct`: */ print(1).
    open class StructType: IRType, @unchecked Sendable {
        public final var `class`: [IRType] { self.read(0) ?? [] }
        public final var contextParameter: Swift.String { self.read(1) ?? "" }
        public final var get: Int? { self.read(2) }
        public final var type: Type_ { self.read(3) ?? .`class` }
        public convenience init(`class`: [any TypeConvertible], contextParameter: Swift.String, get: Int? = nil, type: Type_? = nil, in context: Context) throws { try self.init(Awkward.structType(class: `class`, contextParameter: contextParameter, get: get, type: type), in: context) }
    }
    /// `!awkward.struct`: */ print(1).
    public static func structType(`class`: [any TypeConvertible], contextParameter: Swift.String, get: Int? = nil, type: Type_? = nil) -> TypeDescription { .init(kind: "awkward.struct", [.init(`class`, .list(.type)), .init(contextParameter, .itself), .init(get, .integer(.i32)), .init(type, .itself)]) }
    /// `!awkward.tiny`.
    open class TinyType: FloatType, @unchecked Sendable {
        public convenience init(in context: Context) throws { try self.init(Awkward.tinyType(), in: context) }
    }
    /// `!awkward.tiny`.
    public static func tinyType() -> TypeDescription { .init(kind: "awkward.tiny", []) }
    /// `!awkward.small`.
    open class SmallType: NumberType, @unchecked Sendable {
        public final var exact: Bool { self.read(2) ?? .init() }
        public convenience init(modulus: any AttributeConvertible, scale: any AttributeConvertible, exact: Bool, in context: Context) throws { try self.init(Awkward.smallType(modulus: modulus, scale: scale, exact: exact), in: context) }
    }
    /// `!awkward.small`.
    public static func smallType(modulus: any AttributeConvertible, scale: any AttributeConvertible, exact: Bool) -> TypeDescription { .init(kind: "awkward.small", [.init(modulus, .convertible), .init(scale, .convertible), .init(exact, .itself)]) }
    /// `#awkward.dims`.
    open class DimsAttr: IRAttribute, @unchecked Sendable {
        public final var `in`: [Int] { self.read(0) ?? [] }
        public final var names: [Swift.String] { self.read(1) ?? [] }
        public final var ratio: Double { self.read(2) ?? .init() }
        public final var flags: Protocol_ { self.read(3) ?? [] }
        public final var of: IRType { self.read(4) ?? context.invalidType }
        public convenience init(inParameter: [Int], names: [Swift.String], ratio: Double, flags: Protocol_, of: any TypeConvertible, in context: Context) throws { try self.init(Awkward.dimsAttr(inParameter: inParameter, names: names, ratio: ratio, flags: flags, of: of), in: context) }
    }
    /// `#awkward.dims`.
    public static func dimsAttr(inParameter: [Int], names: [Swift.String], ratio: Double, flags: Protocol_, of: any TypeConvertible) -> AttributeDescription { .init(kind: "awkward.dims", [.init(inParameter, .numbers()), .init(names, .list(.itself)), .init(ratio, .float(.f32)), .init(flags, .itself), .init(of, .type)]) }
    /// `#awkward.mode`.
    open class ModeAttr: IRAttribute, @unchecked Sendable {
        public final var value: Type_ { self.read(0) ?? .`class` }
        public convenience init(value: Type_, in context: Context) throws { try self.init(Awkward.modeAttr(value: value), in: context) }
    }
    /// `#awkward.mode`.
    public static func modeAttr(value: Type_) -> AttributeDescription { .init(kind: "awkward.mode", [.init(value, .itself)]) }
    /// `awkward.a.b`.
    public final class Value: IROperation, @unchecked Sendable { override public class var operationName: Swift.String { "awkward.a.b" }
        public var callee: Swift.String? { self.read("callee") }
        public var sizes: [Int32]? { self.read("sizes") }
        public var of: IRType? { self.read("of") }
        public var list: [Int]? { self.read("list") }
        public var first: Ferrule.Value { self.result(named: "first") }
        public var lineResult: Ferrule.Value? { self.results(named: "line").first }
    }
    /// `awkward.a_b`.
    public final class String: IROperation, @unchecked Sendable { override public class var operationName: Swift.String { "awkward.a_b" }
        public var lists: [Values] { self.operandLists(named: "lists") }
        public var nextSuccessor: Block { self.successor(at: 0) }
        public var fileSuccessor: HandleList<Block> { self.successors(from: 1) }
    }
    /// `awkward.int`: Ends """ here */ \.
    public final class IntOp: IROperation, @unchecked Sendable { override public class var operationName: Swift.String { "awkward.int" }
        public var selfOperand: Ferrule.Value { self.operand(named: "self") }
        public var lambda: Ferrule.Value? { self.operands(named: "lambda").first }
        public var p: Values { self.operands(named: "_p") }
        public var loc: Int? { self.read("loc") }
        public var `class`: Swift.String? { self.read("class") }
        public var nameAttribute: Bool { self.inherent("name") != nil }
        public var aB: Bool? { self.read("aB") }
        public var aB_: Bool? { self.read("a_b") }
        public var x: Double? { self.read("__x") }
        public var type: Ferrule.Value { self.result(named: "type") }
    }
    /// `awkward.return`.
    public final class ReturnOp: IROperation, @unchecked Sendable { override public class var operationName: Swift.String { "awkward.return" }
        public var dims: DimsAttr? { self.read("dims") }
        public var mode: Type_? { self.read("mode") }
        public var kind: Type_? { self.read("kind") }
        public var fast: Arith.FastMathFlags? { self.read("fast") }
        public var body: Region { self.region(at: 0) }
        public var `default`: HandleList<Region> { self.regions(from: 1) }
    }
    /// A call for each op of `awkward`.
    public struct Calls {
        let builder: Builder
        /// `awkward.a.b`.
        @discardableResult public func aB(callee: Swift.String, sizes: [Int32], of: any TypeConvertible, list: [Int], lineType: (any TypeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("awkward.a.b", .init(file, line, column)).attribute("callee", callee, .symbol).attribute("sizes", sizes, .numbers()).attribute("of", of, .type).attribute("list", list, .list(.integer(.i64))).result("line", lineType).operation() }
        /// `awkward.a_b`.
        @discardableResult public func aB_(lists: [[Ferrule.Value]] = [], nextSuccessor: Block, fileSuccessor: [Block] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> String { try builder.draft("awkward.a_b", .init(file, line, column)).operandLists(lists).successors([nextSuccessor]).successors(fileSuccessor).operation() }
        /// `awkward.int`: Ends """ here */ \.
        @discardableResult public func int(_ selfOperand: Ferrule.Value, lambda: Ferrule.Value? = nil, p: [Ferrule.Value] = [], loc: Int, `class`: Swift.String? = nil, nameAttribute: Bool = false, aB: Bool? = nil, aB_: Bool? = nil, x: Double? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Ferrule.Value { try builder.draft("awkward.int", .init(file, line, column)).operand(selfOperand).operand(lambda).operands(p).attribute("loc", loc, .integer(.i64)).attribute("class", `class`).flag("name", nameAttribute).attribute("aB", aB).attribute("a_b", aB_).attribute("__x", x, .float(.f64)).result("type", resultType).value() }
        /// `awkward.return`.
        @discardableResult public func `return`(_ operands: [Ferrule.Value] = [], dims: any AttributeConvertible, mode: Type_, kind: Type_? = nil, fast: Arith.FastMathFlags? = nil, defaultCount: Int, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ReturnOp { try builder.draft("awkward.return", .init(file, line, column)).operands(operands).attribute("dims", dims).attribute("mode", mode, .wrapped("awkward.mode")).attribute("kind", kind).attribute("fast", fast, .wrapped("arith.fastmath")).regions(defaultCount).results("results", resultTypes).operation() }
    }
}

extension Builder {
    /// The ops of `awkward`.
    public var awkward: Awkward.Calls { .init(builder: self) }
}
