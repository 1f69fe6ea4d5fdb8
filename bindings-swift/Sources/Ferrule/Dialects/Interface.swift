internal import FerruleGlue

/// Methods that ops, types or attributes implement, in any language.
///
/// An argument or a result is a `Bool`, an `Int`, a `String`, a type, an attribute, an op, a ``Value``, a ``Block``, a
/// ``Region``, a ``Builder``, nil, or an array of those. A method may also be given a ``Parser`` or a ``Printer``.
public struct Interface: Hashable, Sendable {
    /// What implements an interface.
    public enum Subject: String, Sendable {
        /// Ops.
        case operation = "op"
        /// Types.
        case type
        /// Attributes.
        case attribute
    }

    /// The code of one method. Like a ``Hook``, it must not capture a context or anything from one.
    public typealias Method = @Sendable (Call) throws -> Any?

    /// The name by which every language knows it.
    public let name: String
    fileprivate let subject: Subject
    fileprivate let methods: [String]

    /// An interface with methods such as `"cost(lanes: integer) -> integer"`. For one that a dialect or another
    /// language declares, the name is enough.
    public init(_ name: String, on subject: Subject = .operation, methods: [String] = []) {
        self.name = name
        self.subject = subject
        self.methods = methods
    }
}

extension Context {
    /// Declares an interface. Doing so again changes nothing; other methods under the same name are an error.
    public func declare(_ interface: Interface) throws {
        try call { try $0.declareInterface(interface.name, interface.subject.rawValue, interface.methods) }
    }

    /// Makes the op or the kind with the full name `target` implement an interface from now on.
    public func attach(_ interface: Interface, to target: String, _ methods: [String: Interface.Method] = [:]) throws {
        let callback = DataClosure { try methods[$0.name]?($0) }
        try call { try $0.attachInterface(interface.name, target, Array(methods.keys), callback) }
    }
}

/// An op, a type or an attribute: what can implement an ``Interface``.
public protocol InterfaceSubject {
    /// The context that it belongs to.
    var context: Context { get }
}

extension IROperation: InterfaceSubject {}
extension IRType: InterfaceSubject {}
extension IRAttribute: InterfaceSubject {}

/// Carries a call's result out of the callback that receives it, which runs on the caller's thread.
private final class Received: @unchecked Sendable {
    var value: Any?
}

extension InterfaceSubject {
    /// Whether its description lists the interface, or an implementation is attached.
    public func implements(_ interface: Interface) -> Bool {
        (try? context.call { try $0.implements(interface.name, Datum(self, in: context)) }) ?? false
    }

    /// Calls a method, and gives its result as the type that is asked for.
    public func call<Result>(_ interface: Interface, _ method: String, _ arguments: Any?...) throws -> Result {
        try cast(answer(interface, method, arguments))
    }

    /// Calls a method, and drops its result.
    public func call(_ interface: Interface, _ method: String, _ arguments: Any?...) throws {
        _ = try answer(interface, method, arguments)
    }

    private func answer(_ interface: Interface, _ method: String, _ arguments: [Any?]) throws -> Any? {
        let received = Received()
        let receiver = DataClosure { call in
            received.value = try call.value(at: 0)
            return nil
        }
        let data = try ([self] + arguments).map { try Datum($0, in: context) }
        try context.core.sparingWeights {
            try context.call { try $0.callMethod(interface.name, method, data, receiver) }
        }
        return received.value
    }
}
