// Swift's part in test_one_context.py.

@_spi(Interop) import Ferrule
import Foundation

nonisolated(unsafe) private var context: Context!
nonisolated(unsafe) private var held: IROperation!
nonisolated(unsafe) private var lastReply: UnsafeMutablePointer<CChar>?

/// The text or the error of `body`. It lasts until the next reply.
private func reply(_ body: () throws -> String?) -> UnsafeMutablePointer<CChar>? {
    let text: String
    do { text = try body() ?? "" } catch { text = "failed: \(error)" }
    free(lastReply)
    lastReply = strdup(text)
    return lastReply
}

/// Makes a context or shares one.
@_cdecl("swift_peer_attach")
public func attach(_ shared: UnsafeRawPointer?) -> UnsafeRawPointer? {
    context = if let shared { try? Context.sharing(shared) } else { Context() }
    return context?.cHandle
}

/// Lets go of everything, and tells whether the side table is gone.
@_cdecl("swift_peer_detach")
public func detach() -> Bool {
    weak var tableOwner = context
    (held, context) = (nil, nil)
    defer { tableOwner = nil }
    return tableOwner == nil
}

/// The handle of `i42`.
@_cdecl("swift_peer_i42")
public func i42() -> UnsafeRawPointer? { try? context.parseType("i42").cHandle }

/// The class and the width of a type's wrapper.
@_cdecl("swift_peer_describe")
public func describe(_ handle: UnsafeRawPointer) -> UnsafeMutablePointer<CChar>? {
    reply {
        let wrapper = try context.type(cHandle: handle)
        guard try wrapper === context.parseType("i42") else { return "a second wrapper" }
        return (wrapper as? IntegerType).map { "\(String(reflecting: type(of: $0))) \($0.width)" }
    }
}

/// Loads a dialect, with a verifier named `even`.
@_cdecl("swift_peer_define")
public func define(_ toml: UnsafePointer<CChar>) -> UnsafeMutablePointer<CChar>? {
    let even = Hook.verify { (op: IROperation) in
        guard let value = (op[attribute: "value"] as? IntegerAttr)?.value, value % 2 == 0 else {
            throw op.error("is odd, says swift")
        }
    }
    return reply {
        try context.load(Dialect(toml: String(cString: toml), hooks: ["even": even]))
        return nil
    }
}

/// Parses a module, and holds it.
@_cdecl("swift_peer_read")
public func read(_ text: UnsafePointer<CChar>) -> UnsafeMutablePointer<CChar>? {
    reply {
        held = try context.parseModule(String(cString: text))
        return nil
    }
}

/// The id of the op that is held.
@_cdecl("swift_peer_held")
public func heldID() -> UInt64 { held.cID }

/// Holds another op.
@_cdecl("swift_peer_hold")
public func hold(_ id: UInt64) { held = try? context.operation(cID: id) }

/// The text of the op that is held.
@_cdecl("swift_peer_show")
public func show() -> UnsafeMutablePointer<CChar>? { reply { try held.text() } }

/// Erases the op that is held.
@_cdecl("swift_peer_erase")
public func erase() -> UnsafeMutablePointer<CChar>? {
    reply {
        try held.erase()
        return nil
    }
}

/// Runs a pass that adds `swift` to an attribute.
@_cdecl("swift_peer_run_pass")
public func runPass(_ id: UInt64) -> Bool {
    let sign = Pass("sign") { op in
        let before = (op[attribute: "log.passes"] as? StringAttr)?.value ?? ""
        try op.setAttribute("log.passes", to: AttributeDescription.string(before + " swift"))
    }
    return (try? context.operation(cID: id).run(sign)) != nil
}

/// Declares an interface.
@_cdecl("swift_peer_declare")
public func declare() -> UnsafeMutablePointer<CChar>? {
    reply {
        try context.declare(Interface("demo.costly", methods: ["cost(lanes: integer) -> string"]))
        return nil
    }
}
