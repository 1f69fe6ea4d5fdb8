// The one set of values that hooks and methods take and give.

internal import CFerrule
internal import FerruleGlue

extension Interface {
    /// One call of a method.
    public final class Call {
        /// The context that it is made in.
        public let context: Context
        let name: String
        let data: [Datum]
        var pieces: [Piece] = []
        var filledArguments: [Parts] = []

        fileprivate init(_ context: Context, _ name: String, _ data: [Datum]) {
            self.context = context
            self.name = name
            self.data = data
        }

        /// The op, type or attribute whose method it is.
        public func subject<Subject>(as _: Subject.Type = Subject.self) throws -> Subject { try at(0) }

        /// An argument. The first after the subject is number 0.
        public func argument<Argument>(_ index: Int, as _: Argument.Type = Argument.self) throws -> Argument {
            guard data.indices.dropLast().contains(index) else {
                throw FerruleError(.index, "'\(name)' has no argument \(index): there are \(data.count - 1)")
            }
            return try at(index + 1)
        }

        func at<Argument>(_ index: Int) throws -> Argument { try cast(value(at: index)) }

        func value(at index: Int) throws -> Any? { try value(of: data[index]) }

        private func value(of datum: Datum) throws -> Any? {
            switch datum {
            case .nothing: return nil
            case .flag(let flag): return flag
            case .number(let number): return Int(number)
            case .text(let text): return text
            case .ofType(let word): return try context.type(UnmappedType(word: word))
            case .attribute(let word): return try context.attribute(UnmappedAttribute(word: word))
            case .op(let id): return context.operation(id)
            case .value(let id): return Value(context, id)
            case .block(let id): return Block(context, id)
            case .region(let id): return Region(context, id)
            case .place(let side, let anchor):
                var location: Location?
                if case .op(let id) = data[0] { location = context.operation(id).location }
                return Builder(at: Position(side: side, of: anchor, in: context), location: location)
            case .list(let items): return try items.map(value(of:))
            case .reading(let reader, _): return Parser(context: context, reader: reader)
            case .writing: return Printer(call: self)
            case .symbols(let parts):
                return Dictionary(zip(parts.names, parts.ops.map(context.operation(_:)))) { first, _ in first }
            }
        }
    }
}

/// `value` as the type that is asked for. An op becomes an instance of its class, whether or not that is registered.
func cast<Wanted>(_ value: Any?) throws -> Wanted {
    if let wanted = value as? Wanted { return wanted }
    if let op = value as? IROperation, let type = Wanted.self as? IROperation.Type, op.name == type.operationName,
        let wanted = type.init(op.retained()) as? Wanted
    {
        return wanted
    }
    let found = (value as? IROperation).map { "'\($0.name ?? "erased")' op" } ?? value.map { "\(type(of: $0))" }
    throw FerruleError(.wrongKind, "cannot cast \(found ?? "nil") to \(Wanted.self)")
}

/// An `Any` may hide an optional.
private protocol Nilable {
    var wrapped: Any? { get }
}

extension Optional: Nilable {
    fileprivate var wrapped: Any? { map { $0 } }
}

extension Datum {
    init(_ value: Any?, in context: Context) throws {
        guard let value else {
            self = .nothing
            return
        }
        if let optional = value as? any Nilable, Mirror(reflecting: value).displayStyle == .optional {
            self = try Datum(optional.wrapped, in: context)
            return
        }
        switch value {
        case is Void: self = .nothing
        case let flag as Bool: self = .flag(flag: flag)
        case let number as any BinaryInteger: self = .number(number: try narrow(number, "integer"))
        case let text as String: self = .text(text: text)
        case let op as IROperation: self = .op(id: try op.id(in: context))
        case let value as Value: self = .value(id: try value.id(in: context))
        case let block as Block:
            try context.require(block.context, "block")
            self = .block(id: try block.valid().id)
        case let region as Region:
            try context.require(region.context, "region")
            self = .region(id: try region.valid().id)
        case let builder as Builder: self = try Datum(builder.position, in: context)
        case let position as Position:
            try context.require(position.context, "position")
            self = .place(side: try position.valid().side, anchor: position.raw.id)
        case let items as [Any?]: self = .list(items: try items.map { try Datum($0, in: context) })
        case let values as Values: self = try Datum(Array(values), in: context)
        case let type as any TypeConvertible: self = .ofType(word: try type.unmapped(in: context).word)
        case let attribute as any AttributeConvertible:
            self = .attribute(word: try attribute.borrowed(in: context).word)
        default: throw FerruleError(.wrongKind, "a method cannot take or give a \(type(of: value))")
        }
    }
}

extension Position {
    /// At the C ABI's `side` of an op or a block.
    init(side: Int32, of anchor: UInt64, in context: Context) {
        self =
            switch side {
            case FRL_AT_START: .start(of: Block(context, anchor))
            case FRL_AT_END: .end(of: Block(context, anchor))
            case FRL_BEFORE: .before(context.operation(anchor))
            default: .after(context.operation(anchor))
            }
    }
}

final class DataClosure: DataCallback {
    private let inHook: Bool
    private let body: Interface.Method

    init(inHook: Bool = false, _ body: @escaping Interface.Method) {
        self.inHook = inHook
        self.body = body
    }

    func call(_ context: UInt64, _ name: String, _ data: [Datum]) throws -> Reply {
        try answering(context, inHook: inHook && !name.hasPrefix("print_")) { context in
            let call = Interface.Call(context, name, data)
            let result = try Datum(body(call), in: context)
            return Reply(result: result, pieces: call.pieces, arguments: call.filledArguments)
        }
    }
}
