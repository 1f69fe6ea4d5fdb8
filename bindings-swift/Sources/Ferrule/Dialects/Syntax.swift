internal import FerruleGlue

/// What a syntax hook prints: a string into which values, types, attributes, blocks and regions interpolate.
public struct Syntax: ExpressibleByStringInterpolation, StringInterpolationProtocol {
    private var pieces: [(Context) throws -> Piece] = []

    /// Plain text.
    public init(stringLiteral text: String) { appendLiteral(text) }

    /// An interpolated string.
    public init(stringInterpolation: Syntax) { self = stringInterpolation }

    /// The start of an interpolated string.
    public init(literalCapacity: Int, interpolationCount: Int) {}

    /// Plain text.
    public mutating func appendLiteral(_ text: String) { pieces.append { _ in .text(text: text) } }

    /// More syntax.
    public mutating func appendInterpolation(_ other: Syntax) { pieces += other.pieces }

    /// Plain text.
    public mutating func appendInterpolation(text: String) { appendLiteral(text) }

    /// A string, with its quotes and escapes.
    public mutating func appendInterpolation(quoted text: String) { pieces.append { _ in .quoted(text: text) } }

    /// A keyword, or a string if it is none.
    public mutating func appendInterpolation(word: String) {
        let isKeyword = word.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") }
        isKeyword && word.first?.isNumber == false ? appendLiteral(word) : appendInterpolation(quoted: word)
    }

    /// `@name`, with quotes if it needs them.
    public mutating func appendInterpolation(symbol name: String) { appendInterpolation(attribute: .symbol(name)) }

    /// Dimensions, each with its `x`, as in `4x?x`.
    public mutating func appendInterpolation(dimensions: [Int?]) {
        appendLiteral(dimensions.map { "\($0?.description ?? "?")x" }.joined())
    }

    /// A number.
    public mutating func appendInterpolation(_ number: Int) { appendLiteral(String(number)) }

    /// A value's name.
    public mutating func appendInterpolation(_ value: Value) { pieces.append { .operand(value: try value.id(in: $0)) } }

    /// The names of values, with commas.
    public mutating func appendInterpolation(_ values: Values) {
        for (index, value) in values.enumerated() {
            appendLiteral(index == 0 ? "" : ", ")
            appendInterpolation(value)
        }
    }

    /// A block's argument with its type.
    public mutating func appendInterpolation(argument: Value) {
        pieces.append { .argument(value: try argument.id(in: $0)) }
    }

    /// A type.
    public mutating func appendInterpolation(_ type: any TypeConvertible) {
        pieces.append { .ofType(word: try type.unmapped(in: $0).word) }
    }

    /// An attribute.
    public mutating func appendInterpolation(attribute: any AttributeConvertible, withType: Bool = true) {
        pieces.append { .attribute(word: try attribute.borrowed(in: $0).word, typed: withType) }
    }

    /// A successor's name.
    public mutating func appendInterpolation(_ block: Block) {
        pieces.append {
            try $0.require(block.context, "block")
            return .successor(block: try block.valid().id)
        }
    }

    /// One of the op's regions.
    public mutating func appendInterpolation(_ region: Region, entryArguments: Bool = true, terminators: Bool = true) {
        pieces.append {
            try $0.require(region.context, "region")
            return .region(region: try region.valid().id, entryArguments: entryArguments, terminators: terminators)
        }
    }

    /// A space and the op's other attributes in braces, if it has any.
    public mutating func appendInterpolation(attributesExcept names: [String]) {
        pieces.append { _ in .dictionary(elided: names) }
    }

    fileprivate func pieces(in context: Context) throws -> [Piece] { try pieces.map { try $0(context) } }
}

/// Takes what a method of an ``Interface`` prints.
public struct Printer {
    let call: Interface.Call

    /// Adds to the text.
    public func write(_ syntax: Syntax) throws { call.pieces += try syntax.pieces(in: call.context) }
}

/// Reads text for a syntax hook. Once the hook has returned, its methods throw.
public struct Parser {
    /// A value's name, such as `%a`, that has been read but not looked up.
    public struct Operand {
        fileprivate let number: UInt64
    }

    /// The context that is being read into.
    public let context: Context
    let reader: Reader

    /// Reads a keyword or punctuation, which must come next.
    public func expect(_ token: String) throws { _ = try glued { try reader.token(token, true) } }

    /// Reads a keyword or punctuation if it comes next, and tells whether it did.
    public func accept(_ token: String) throws -> Bool { try glued { try reader.token(token, false) } }

    /// Reads any keyword, or a string.
    public func word() throws -> String { try glued { try reader.word() } }

    /// Reads an integer.
    public func integer() throws -> Int { Int(try glued { try reader.integer() }) }

    /// Reads `@name`, and gives it without the `@`.
    public func symbolName() throws -> String { try glued { try reader.symbolName() } }

    /// Reads dimensions, each with its `x`, as in `4x?x`. A dynamic one is nil.
    public func dimensions(allowingDynamic: Bool = true) throws -> [Int?] {
        try glued { try reader.dimensions(allowingDynamic) }.map(Int.init(dimension:))
    }

    /// Reads a type.
    public func type() throws -> IRType { try context.type(UnmappedType(word: glued { try reader.readType() })) }

    /// Reads an attribute, with no type after it if `type` is given.
    public func attribute(of type: (any TypeConvertible)? = nil) throws -> IRAttribute {
        try context.attribute(
            UnmappedAttribute(word: glued { try reader.attribute(type?.unmapped(in: context).word ?? 0) }))
    }

    /// An error at the next token, for the hook to throw.
    public func error(_ message: String) -> any Error {
        do { try glued { try reader.refuse(message) } } catch { return error }
        return FerruleError(.parse, message)
    }

    /// Reads a value's name.
    public func operand() throws -> Operand { Operand(number: try glued { try reader.operand() }) }

    /// Reads any number of names, with commas.
    public func operands() throws -> [Operand] {
        guard try glued({ try reader.atOperand() }) else { return [] }
        var operands = [try operand()]
        while try accept(",") { operands.append(try operand()) }
        return operands
    }

    /// Gives the op that is being read its next operand.
    public func addOperand(_ operand: Operand, type: any TypeConvertible) throws {
        try glued { try reader.addOperand(operand.number, type.unmapped(in: context).word) }
    }

    /// Gives it its next result.
    public func addResult(_ type: any TypeConvertible) throws {
        try glued { try reader.addResult(type.unmapped(in: context).word) }
    }

    /// Gives it an attribute.
    public func addAttribute(_ name: String, _ value: any AttributeConvertible) throws {
        try glued { try reader.addAttribute(name, value.borrowed(in: context).word) }
    }

    /// Reads its other attributes, if braces come next.
    public func attributeDictionary() throws { try glued { try reader.attributeDictionary() } }

    /// Reads its next successor.
    public func successor() throws { try glued { try reader.successor() } }

    /// Reads its next region. An op named `terminator` is added where the text leaves it out.
    public func region(arguments: [(name: Operand, type: any TypeConvertible)] = [], terminator: String? = nil) throws {
        let arguments = Parts(values: arguments.map(\.name.number), types: try context.words(arguments.map(\.type)))
        try glued { try reader.region(arguments, terminator) }
    }
}

/// One argument of `custom<name>(...)` in an op's format. Only the property for its sort is used.
public struct DirectiveArgument<Operand> {
    /// For an attribute, its value if present.
    public var attribute: IRAttribute?
    /// For operands.
    public var operands: [Operand]
    /// For `type(...)`.
    public var types: [IRType]

    fileprivate init(_ given: Given, operands: [Operand]) throws {
        attribute = try given.attributes.first ?? nil
        self.operands = operands
        types = try given.types
    }
}

extension Interface.Call {
    /// The arguments of the directive that is being read or written.
    fileprivate var directive: [Given] {
        switch data[0] {
        case .reading(_, let arguments), .writing(let arguments): arguments.map { Given(context: context, parts: $0) }
        default: []
        }
    }
}

extension Hook {
    private init(
        _ sort: String, key: String, parse: @escaping @Sendable (Parser, Interface.Call) throws -> Any?,
        print: @escaping @Sendable (Interface.Call) throws -> Syntax
    ) {
        self.init(sort, key: key, inHook: true) { call in
            if case .reading = call.data[0] { return try parse(call.at(0), call) }
            return try Printer(call: call).write(print(call))
        }
    }

    /// Reads and writes all that follows an op's name. What is printed starts with its own space.
    public static func syntax<Operation: IROperation>(
        parse: @escaping @Sendable (Parser) throws -> Void, print: @escaping @Sendable (Operation) throws -> Syntax
    ) -> Hook {
        Hook("syntax", key: "syntax", parse: { parser, _ in try parse(parser) }, print: { try print($0.at(1)) })
    }

    /// Reads and writes the parameters of a type or an attribute: all of them, or those of a `custom<name>(...)`.
    public static func parameterSyntax(
        parse: @escaping @Sendable (Parser) throws -> [(any AttributeConvertible)?],
        print: @escaping @Sendable ([IRAttribute?]) throws -> Syntax
    ) -> Hook {
        Hook("parameter_syntax", key: "syntax") { parser, _ in
            try parse(parser).map { try $0.map { try parser.context.attribute($0) } }
        } print: {
            try print($0.at(1))
        }
    }

    /// Reads and writes the arguments of `custom<name>(...)` in an op's format.
    public static func directive(
        parse: @escaping @Sendable (Parser, inout [DirectiveArgument<Parser.Operand>]) throws -> Void,
        print: @escaping @Sendable (IROperation, [DirectiveArgument<Value>]) throws -> Syntax
    ) -> Hook {
        Hook("directive", key: "custom") { parser, call in
            var arguments = try call.directive.map {
                try DirectiveArgument($0, operands: $0.parts.values.map(Parser.Operand.init))
            }
            try parse(parser, &arguments)
            call.filledArguments = arguments.map {
                Parts(
                    values: $0.operands.map(\.number), types: $0.types.map(\.unmapped.word),
                    attributes: [$0.attribute?.word.word ?? 0])
            }
            return nil
        } print: { call in
            try print(call.at(1), call.directive.map { try DirectiveArgument($0, operands: $0.values) })
        }
    }
}
