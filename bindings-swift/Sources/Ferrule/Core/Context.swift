internal import CFerrule
internal import FerruleGlue
public import Foundation

/// Owns types, attributes, locations, dialects and IR.
///
/// Any number of tasks may share one. It lives while it, or anything that came from it, is in use.
/// The shipped dialects load when they are first met.
public final class Context: Hashable, @unchecked Sendable {
    let core: Core
    let raw: FrlContext
    let table: OpaquePointer?

    /// A new context.
    ///
    /// - Parameter allowsUnregisteredDialects: Whether to accept, and keep verbatim, the ops, types and
    ///   attributes of dialects that are not loaded.
    public convenience init(allowsUnregisteredDialects: Bool = false) {
        self.init(core: Core.new(), registrations: [])
        core.adopt(self)
        self.allowsUnregisteredDialects = allowsUnregisteredDialects
    }

    init(core: Core, registrations: [Registration]) {
        self.core = core
        raw = core.raw
        table = makeSideTable(for: core, registrations: registrations)
    }

    deinit { frl_side_table_destroy(table) }

    /// Whether ops, types and attributes of dialects that are not loaded are accepted.
    public var allowsUnregisteredDialects: Bool {
        get { frl_context_allows_unregistered(raw, nil) }
        set { frl_context_allow_unregistered(raw, newValue, nil) }
    }

    /// Runs `body` while no other thread can use this context's IR. It must not wait for one that does.
    public func withLock<Result>(_ body: () throws -> Result) throws -> Result {
        var outcome: Swift.Result<Result, any Error> = .failure(FerruleError(.internal, "the body did not run"))
        try withoutActuallyEscaping(body) { body in
            var run = { outcome = Swift.Result(catching: body) }
            try withUnsafeMutablePointer(to: &run) { run in
                _ = try checked {
                    frl_context_with_lock(
                        raw, { run, _ in run?.assumingMemoryBound(to: (() -> Void).self).pointee() }, run, $0)
                }
            }
        }
        return try outcome.get()
    }

    /// Whether they are one context.
    public static func == (lhs: Context, rhs: Context) -> Bool { lhs.core === rhs.core }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) { hasher.combine(core.number) }

    /// Makes a call through uniffi.
    func call<Result>(_ call: (Session) throws -> Result) throws -> Result {
        core.freeWeightsIfDue()
        return try glued { try call(core.session()) }
    }

    /// Refuses a handle of another context, before its bare id crosses.
    func require(_ other: Context, _ what: String) throws {
        guard other.core === core else { throw FerruleError(.foreign, "the \(what) belongs to another context") }
    }
}

extension Context {
    /// Reads a type, such as `tensor<4xf32>`.
    public func parseType(_ text: String) throws -> IRType {
        try type(.parsing(text))
    }

    /// Reads an attribute, such as `42 : i32`.
    public func parseAttribute(_ text: String) throws -> IRAttribute {
        try attribute(.parsing(text))
    }

    /// Reads text, and puts its ops in a module unless they are one. Errors show `name` as the file.
    public func parseModule(_ text: String, name: String = "-", verify: Bool = true) throws -> Module {
        try parseModule(Data(text.utf8), name: name, verify: verify)
    }

    /// The same for the contents of a file: UTF-8 text, or bytecode.
    public func parseModule(_ data: Data, name: String = "-", verify: Bool = true) throws -> Module {
        Module(Handle(self, adopting: try read(data, name: name, verify: verify, inModule: true)))
    }

    /// Reads a file of text or bytecode.
    public func parseModule(path: String, verify: Bool = true) throws -> Module {
        Module(Handle(self, adopting: try call { try $0.readFile(path, verify) }))
    }

    /// Reads exactly one op, which is in no block.
    public func parseOperation(_ text: String, name: String = "-", verify: Bool = true) throws -> IROperation {
        adopt(FrlOp(context: raw, id: try read(Data(text.utf8), name: name, verify: verify, inModule: false)))
    }

    private func read(_ data: Data, name: String, verify: Bool, inModule: Bool) throws -> UInt64 {
        // uniffi counts bytes in 32 bits, and would trap.
        guard data.count <= Int32.max else {
            throw FerruleError(.limit, "input in memory is limited to 2 GB: read it with parseModule(path:)")
        }
        return try call { try $0.readBytes(data, name, verify, inModule) }
    }

    private typealias Handle = IROperation.Handle
}
