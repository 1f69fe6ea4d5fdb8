internal import CFerrule
internal import FerruleGlue

/// A mistake, with its cause and its place. An error that a callback throws arrives as itself instead.
public struct FerruleError: Error, Hashable, CustomStringConvertible {
    /// What went wrong. Later versions may add kinds.
    public struct Kind: Hashable, Sendable, CustomStringConvertible {
        let status: FrlStatus
        /// Its name.
        public let description: String

        /// The library that was loaded is not of this package's version.
        public static let version = Kind(status: -1, description: "version")
        /// An argument has a value that the call cannot accept.
        public static let invalidArgument = Kind(status: FRL_ERROR_INVALID_ARGUMENT, description: "invalidArgument")
        /// An index is out of range.
        public static let index = Kind(status: FRL_ERROR_INDEX, description: "index")
        /// A type, attribute or op is not of the kind that was asked for.
        public static let wrongKind = Kind(status: FRL_ERROR_WRONG_KIND, description: "wrongKind")
        /// A handle names something that was erased.
        public static let stale = Kind(status: FRL_ERROR_STALE, description: "stale")
        /// A handle belongs to another context.
        public static let foreign = Kind(status: FRL_ERROR_FOREIGN, description: "foreign")
        /// The edit would leave the IR broken, or is not allowed now.
        public static let invalidEdit = Kind(status: FRL_ERROR_INVALID_EDIT, description: "invalidEdit")
        /// A number does not fit its type.
        public static let overflow = Kind(status: FRL_ERROR_OVERFLOW, description: "overflow")
        /// A stated limit was passed.
        public static let limit = Kind(status: FRL_ERROR_LIMIT, description: "limit")
        /// Text or bytecode could not be read.
        public static let parse = Kind(status: FRL_ERROR_PARSE, description: "parse")
        /// The IR breaks a rule.
        public static let verify = Kind(status: FRL_ERROR_VERIFY, description: "verify")
        /// A dialect's description is wrong, or cannot be loaded.
        public static let dialect = Kind(status: FRL_ERROR_DIALECT, description: "dialect")
        /// A pass, rewrite, conversion or translation failed.
        public static let transform = Kind(status: FRL_ERROR_TRANSFORM, description: "transform")
        /// Reading or writing failed.
        public static let io = Kind(status: FRL_ERROR_IO, description: "io")
        /// A callback in another language failed.
        public static let callback = Kind(status: FRL_ERROR_CALLBACK, description: "callback")
        /// Ferrule has a bug.
        public static let `internal` = Kind(status: FRL_ERROR_INTERNAL, description: "internal")
        /// Code could not be compiled, or failed as it ran.
        public static let execution = Kind(status: FRL_ERROR_EXECUTION, description: "execution")
        /// There is no memory for a large buffer, such as dense data or printed text.
        public static let outOfMemory = Kind(status: FRL_ERROR_OUT_OF_MEMORY, description: "outOfMemory")

        fileprivate static let ofTheCore: [Kind] = [
            .invalidArgument, .index, .wrongKind, .stale, .foreign, .invalidEdit, .overflow, .limit, .parse, .verify,
            .dialect, .transform, .io, .callback, .internal, .execution, .outOfMemory,
        ]
    }

    /// What went wrong.
    public let kind: Kind
    /// Everything that was found, in order. There is at least one.
    public let diagnostics: [Diagnostic]
    /// The whole report: `file:line:column: error: cause`, with source lines and notes.
    public let description: String

    /// The first cause, without its place.
    public var message: String { diagnostics.first?.message ?? description }
    /// Where the first cause is, if that is in a file.
    public var place: Diagnostic.Place? { diagnostics.first?.place }

    /// An error with no place. Thrown by a hook, one of kind `verify` is placed at what the hook checks.
    public init(_ kind: Kind, _ message: String) {
        self.init(kind, [Diagnostic(.error, message)], text: message)
    }

    init(_ kind: Kind, _ diagnostics: [Diagnostic], text: String) {
        self.kind = kind
        self.diagnostics = diagnostics
        description = text
    }

    /// The same error at `place`, unless it has one.
    func placed(at place: Diagnostic.Place?) -> FerruleError {
        guard self.place == nil, let place, var first = diagnostics.first else { return self }
        first.place = place
        let all = [first] + diagnostics.dropFirst()
        return FerruleError(kind, all, text: all.map(\.description).joined(separator: "\n"))
    }
}

/// Holds a callback's error while it crosses the core.
private final class ThrownError: Thrown {
    let error: any Error

    init(_ error: any Error) { self.error = error }

    func text() -> String { String(describing: error) }
}

/// Makes a call through uniffi, and throws its error as users know it.
func glued<Result>(_ call: () throws -> Result) throws -> Result {
    do {
        return try call()
    } catch Failure.Reported(let status, let text, let reports) {
        let kind = FerruleError.Kind.ofTheCore.first { $0.status == status }
        throw FerruleError(kind ?? .internal, reports.map(Diagnostic.init), text: text)
    } catch Failure.Callback(let thrown) {
        throw (thrown as? ThrownError)?.error ?? FerruleError(.callback, thrown.text())
    }
}

extension Failure {
    /// What a callback threw. A hook's verdict on the IR or the text is for the core to place and act on.
    init(_ error: any Error, inHook: Bool) {
        if inHook, let error = error as? FerruleError, error.kind == .verify || error.kind == .parse {
            let reports = error.diagnostics.map(\.report)
            self = .Reported(status: error.kind.status, text: error.description, reports: reports)
        } else {
            self = .Callback(error: ThrownError(error))
        }
    }
}
