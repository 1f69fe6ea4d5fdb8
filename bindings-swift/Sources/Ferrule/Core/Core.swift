internal import CFerrule
internal import FerruleGlue
internal import Synchronization

/// Owns the core's context, and knows the classes that were registered for it.
///
/// A `Context` owns the side table, the table owns wrappers, and wrappers own this. It reaches its
/// `Context` weakly, and makes another if a wrapper has outlived the last, so there is no cycle.
final class Core: @unchecked Sendable {
    private struct State {
        weak var context: Context?
        var registrations: [Registration] = []
    }

    private struct Weak {
        weak var core: Core?
    }

    private static let byNumber = Mutex<[UInt64: Weak]>([:])

    /// Null if the library is of another version, so that every call on it fails.
    let raw: FrlContext
    let number: UInt64
    private let owner: Session?
    private let state = Mutex(State())

    init() {
        owner = Library.version == Library.packageVersion ? Session() : nil
        raw = FrlContext(ptr: UnsafeRawPointer(bitPattern: UInt(owner?.address() ?? 0)))
        number = frl_context_number(raw, nil)
        Core.byNumber.withLock { $0[number] = Weak(core: self) }
    }

    deinit {
        Core.byNumber.withLock { $0[number] = nil }
    }

    /// The context that a callback is told the number of.
    static func context(numbered number: UInt64) throws -> Context {
        guard let core = byNumber.withLock({ $0[number]?.core }) else {
            throw FerruleError(.stale, "the context has been freed")
        }
        return core.context
    }

    func session() throws -> Session {
        if let owner { return owner }
        try Library.checkVersion()
        throw FerruleError(.bug, "the context has no core")
    }

    var context: Context {
        state.withLock { state in
            if let context = state.context { return context }
            let context = Context(core: self, registrations: state.registrations)
            state.context = context
            return context
        }
    }

    func adopt(_ context: Context) {
        state.withLock { $0.context = context }
    }

    func register(_ registration: Registration, in table: OpaquePointer?) throws {
        try state.withLock { state in
            try registration.add(toTable: table)
            state.registrations.append(registration)
        }
    }
}
