// Swift closures as uniffi calls them. Each is handed its context, so that it need not capture one.

internal import FerruleGlue

/// Runs a closure for the core, with the context that has this number.
func answering<Result>(_ number: UInt64, inHook: Bool, _ body: (Context) throws -> Result) throws -> Result {
    do {
        return try body(Core.context(numbered: number))
    } catch {
        throw Failure(error, inHook: inHook)
    }
}

final class OpClosure: OpCallback {
    private let inHook: Bool
    private let body: @Sendable (IROperation) throws -> Bool

    init(inHook: Bool = false, _ body: @escaping @Sendable (IROperation) throws -> Bool) {
        self.inHook = inHook
        self.body = body
    }

    func call(_ context: UInt64, _ op: UInt64) throws -> Bool {
        try answering(context, inHook: inHook) { try body($0.operation(op)) }
    }
}

final class PartsClosure: PartsCallback {
    private let inHook: Bool
    private let body: @Sendable (Given) throws -> Parts?

    init(inHook: Bool = false, _ body: @escaping @Sendable (Given) throws -> Parts?) {
        self.inHook = inHook
        self.body = body
    }

    func call(_ context: UInt64, _ parts: Parts) throws -> Parts? {
        try answering(context, inHook: inHook) { try body(Given(context: $0, parts: parts)) }
    }
}

/// What a callback was given, as handles.
struct Given {
    let context: Context
    let parts: Parts

    var operation: IROperation { context.operation(parts.ops.first ?? 0) }

    var values: [Value] { parts.values.map { Value(context, $0) } }

    var types: [IRType] {
        get throws { try parts.types.map { try context.type(UnmappedType(word: $0)) } }
    }

    var type: IRType {
        get throws { try context.type(UnmappedType(word: parts.types.first ?? 0)) }
    }

    var attributes: [IRAttribute?] {
        get throws { try parts.attributes.map { try $0 == 0 ? nil : context.attribute(UnmappedAttribute(word: $0)) } }
    }

    var attribute: IRAttribute {
        get throws { try context.attribute(UnmappedAttribute(word: parts.attributes.first ?? 0)) }
    }
}

extension Context {
    func words(_ types: [any TypeConvertible]) throws -> [UInt64] { try types.map { try $0.unmapped(in: self).word } }

    func words(_ attributes: [(any AttributeConvertible)?]) throws -> [UInt64] {
        try attributes.map { try $0?.borrowed(in: self).word ?? 0 }
    }
}

extension IROperation {
    /// This op as `Operation`, which is for its name, whether or not the class is registered.
    func viewed<Operation: IROperation>(as _: Operation.Type = Operation.self) throws -> Operation {
        if let typed = self as? Operation { return typed }
        guard name == Operation.operationName else {
            throw FerruleError(.wrongKind, "cannot cast '\(name ?? "erased")' op to \(Operation.self)")
        }
        return Operation(retained())
    }
}
