internal import FerruleGlue

/// A message about the IR. It shows as `file:line:column: error: cause`.
public struct Diagnostic: Hashable, Sendable, CustomStringConvertible {
    /// How serious a diagnostic is.
    public enum Severity: Sendable {
        /// The work failed.
        case error
        /// The work went on, but may not be what was meant.
        case warning
        /// More about another diagnostic.
        case note
        /// For information.
        case remark
    }

    /// A position in a file.
    public struct Place: Hashable, Sendable {
        /// The file's name.
        public let file: String
        /// The line, from 1.
        public let line: Int
        /// The column, from 1.
        public let column: Int
    }

    /// How serious it is.
    public let severity: Severity
    /// The cause.
    public let message: String
    /// Where it is, if that is in a file.
    public internal(set) var place: Place?
    /// The notes that explain it.
    public let notes: [Diagnostic]

    /// A diagnostic at the first file position in `location`.
    public init(_ severity: Severity, _ message: String, at location: Location? = nil, notes: [Diagnostic] = []) {
        self.severity = severity
        self.message = message
        place = location?.place
        self.notes = notes
    }

    /// The place, the severity and the cause, and then the notes.
    public var description: String {
        let start = place.map { "\($0.file):\($0.line):\($0.column): " } ?? ""
        return (["\(start)\(severity): \(message)"] + notes.map(\.description)).joined(separator: "\n")
    }
}

extension Diagnostic {
    init(_ report: Report) {
        severity =
            switch report.level {
            case .error: .error
            case .warning: .warning
            case .note: .note
            case .remark: .remark
            }
        message = report.message
        place = report.position.map { Place(file: $0.file, line: Int($0.line), column: Int($0.column)) }
        notes = report.notes.map(Diagnostic.init)
    }

    var report: Report {
        let level: Level =
            switch severity {
            case .error: .error
            case .warning: .warning
            case .note: .note
            case .remark: .remark
            }
        let position = place.map {
            FilePosition(file: $0.file, line: UInt32(clamping: $0.line), column: UInt32(clamping: $0.column))
        }
        return Report(level: level, message: message, position: position, notes: notes.map(\.report))
    }
}

private final class Handler: ReportCallback {
    let handle: @Sendable (Diagnostic) -> Bool

    init(_ handle: @escaping @Sendable (Diagnostic) -> Bool) { self.handle = handle }

    func call(_ report: Report) -> Bool { handle(Diagnostic(report)) }
}

extension Context {
    /// Offers a diagnostic to the handlers, newest first, and tells whether one dealt with it.
    ///
    /// Failures are thrown, and do not come this way.
    @discardableResult
    public func emit(_ diagnostic: Diagnostic) -> Bool {
        (try? core.session().emit(diagnostic.report)) ?? false
    }

    /// Runs `body` with a handler for ``emit(_:)``. The handler returns whether it dealt with the diagnostic.
    public func withDiagnosticHandler<Result>(
        _ handler: @escaping @Sendable (Diagnostic) -> Bool, do body: () throws -> Result
    ) throws -> Result {
        let session = try core.session()
        let attachment = session.attach(Handler(handler))
        defer { session.detach(attachment) }
        return try body()
    }
}
