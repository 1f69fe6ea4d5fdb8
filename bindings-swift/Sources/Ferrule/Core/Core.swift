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
        var unchecked: [Registration] = []
    }

    // As a struct, Swift 6.0 takes a missing entry for one that is there, and reads its weak reference.
    private final class Entry {
        weak var core: Core?
        let identity: ObjectIdentifier

        init(_ core: Core) { (self.core, identity) = (core, ObjectIdentifier(core)) }
    }

    private static let byNumber = Mutex<[UInt64: Entry]>([:])

    /// Null if the library is of another version, so that every call on it fails.
    let raw: FrlContext
    let number: UInt64
    let uncounted = UncountedHandles()
    private let owner: Session?
    private let state = Mutex(State())

    private init(owner: Session?) {
        self.owner = owner
        raw = FrlContext(ptr: UnsafeRawPointer(bitPattern: UInt(owner?.address() ?? 0)))
        number = frl_context_number(raw, nil)
    }

    deinit {
        Core.byNumber.withLock { if $0[number]?.identity == ObjectIdentifier(self) { $0[number] = nil } }
    }

    static func new() -> Core {
        let core = Core(owner: Library.version == Library.packageVersion ? Session() : nil)
        byNumber.withLock { $0[core.number] = Entry(core) }
        return core
    }

    /// The context with this number. Another language may be all that has kept it alive.
    static func context(numbered number: UInt64) throws -> Context {
        try byNumber.withLock { entries in
            if let core = entries[number]?.core { return core }
            let core = Core(owner: try glued { try Session.sharing(number) })
            core.uncounted.isShared.store(true, ordering: .relaxed)
            entries[number] = Entry(core)
            return core
        }.context
    }

    func session() throws -> Session {
        if let owner { return owner }
        try Library.checkVersion()
        throw FerruleError(.internal, "the context has no core")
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

    func register(_ registration: Registration, in context: Context) throws {
        let isEarly = !context.hasLoaded(dialect: registration.dialect)
        try registration.check(in: context)
        try state.withLock { state in
            try registration.add(toTable: context.table)
            state.registrations.append(registration)
            if isEarly, !registration.name.isEmpty { state.unchecked.append(registration) }
        }
    }

    /// Checks, once, each class that was registered before its dialect was loaded.
    func checkEarlyRegistrations(in context: Context) throws {
        let early = state.withLock { state in
            defer { state.unchecked = [] }
            return state.unchecked
        }
        let waiting = early.filter { !context.hasLoaded(dialect: $0.dialect) }
        state.withLock { $0.unchecked += waiting }
        for registration in early { try registration.check(in: context) }
    }
}
