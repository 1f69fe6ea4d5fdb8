internal import FerruleGlue

/// A mistake, with its cause and its place. An error that a callback throws arrives as itself instead.
public struct FerruleError: Error, Hashable, CustomStringConvertible {
    /// What went wrong.
    public enum Kind: Int32, Sendable {
        /// The library that was loaded is not of this package's version.
        case version = -1
        /// An argument has a value that the call cannot accept.
        case invalidArgument = 1
        /// An index is out of range.
        case index
        /// A type, attribute or op is not of the kind that was asked for.
        case wrongKind
        /// A handle names something that was erased.
        case stale
        /// A handle belongs to another context.
        case foreign
        /// The edit would leave the IR broken, or is not allowed now.
        case invalidEdit
        /// A number does not fit its type.
        case overflow
        /// A stated limit was passed.
        case limit
        /// Text or bytecode could not be read.
        case parse
        /// The IR breaks a rule.
        case verify
        /// A dialect's description is wrong, or cannot be loaded.
        case dialect
        /// A pass, rewrite, conversion or translation failed.
        case transform
        /// Reading or writing failed.
        case io
        /// A callback in another language failed.
        case callback
        /// Ferrule has a bug.
        case bug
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
        throw FerruleError(FerruleError.Kind(rawValue: status) ?? .bug, reports.map(Diagnostic.init), text: text)
    } catch Failure.Callback(let thrown) {
        throw (thrown as? ThrownError)?.error ?? FerruleError(.callback, thrown.text())
    }
}

extension Failure {
    /// What a callback threw. A hook's verdict on the IR or the text is for the core to place and act on.
    init(_ error: any Error, inHook: Bool) {
        if inHook, let error = error as? FerruleError, error.kind == .verify || error.kind == .parse {
            let reports = error.diagnostics.map(\.report)
            self = .Reported(status: error.kind.rawValue, text: error.description, reports: reports)
        } else {
            self = .Callback(error: ThrownError(error))
        }
    }
}
