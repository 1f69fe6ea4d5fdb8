internal import FerruleGlue

/// A pass in Swift, native passes by their text, or a pipeline of either.
///
///     let pipeline = Pass.pipeline {
///         Pass("count", on: Func.FuncOp.self) { function in print(function.entryBlock.operations.count) }
///         "canonicalize,cse"
///     }
///     try module.run(pipeline)
public struct Pass: Sendable, ExpressibleByStringLiteral {
    let steps: [Step]

    private init(steps: [Step]) { self.steps = steps }

    /// Native passes in `mlir-opt`'s syntax, such as `func.func(cse),symbol-dce`.
    public init(stringLiteral text: String) { steps = [.text(text: text)] }

    /// A pass that runs on whatever op its pipeline runs on. It fails by throwing.
    public init(_ name: String, run: @escaping @Sendable (IROperation) throws -> Void) {
        self.init(name, on: IROperation.self, run: run)
    }

    /// A pass that runs on ops of one class: its pipeline's op, or else each that is directly inside it.
    public init<Operation: IROperation>(
        _ name: String, on _: Operation.Type, run: @escaping @Sendable (Operation) throws -> Void
    ) {
        let callback = OpClosure { op in
            try run(op.viewed())
            return true
        }
        steps = [
            .callback(
                name: name, anchor: Operation.operationName.isEmpty ? nil : Operation.operationName, callback: callback)
        ]
    }

    /// Native passes in `mlir-opt`'s syntax.
    public static func native(_ text: String) -> Pass { Pass(stringLiteral: text) }

    /// A pass that applies patterns until nothing changes.
    public static func rewriting(_ name: String, @ListBuilder<Pattern> patterns: () throws -> [Pattern]) rethrows
        -> Pass
    {
        let patterns = try patterns()
        return Pass(name) { try $0.rewrite(with: patterns) }
    }

    /// Passes that run one after another. With `on`, they run on each op of that name, or with `any` on
    /// each isolated op, that is directly inside the enclosing pipeline's op.
    public static func pipeline(on anchor: String? = nil, @ListBuilder<Pass> passes: () throws -> [Pass]) rethrows
        -> Pass
    {
        let steps = try passes().flatMap(\.steps)
        return Pass(steps: anchor.map { [.enter(anchor: $0)] + steps + [.leave] } ?? steps)
    }

    /// Lowers the shipped dialects to the `llvm` dialect.
    public static let lowerToLLVM: Pass = "convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts"
}

extension ListBuilder where Element == Pass {
    /// Native passes by their text.
    public static func buildExpression(_ text: String) -> [Pass] { [.native(text)] }
}

/// What a run of passes reports.
public struct PassReports: OptionSet, Sendable {
    /// The flags as bits.
    public let rawValue: Int

    /// The reports with these bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// The IR before each pass.
    public static let irBefore = Self(rawValue: 1)
    /// The IR after each pass.
    public static let irAfter = Self(rawValue: 2)
    /// How long each pass took.
    public static let timing = Self(rawValue: 4)
    /// What each pass changed.
    public static let statistics = Self(rawValue: 8)
}

private final class TextClosure: TextCallback {
    let write: @Sendable (String) -> Void

    init(_ write: @escaping @Sendable (String) -> Void) { self.write = write }

    func call(_ text: String) { write(text) }
}

extension IROperation {
    /// Runs a pass or a pipeline on this op. An error that a Swift pass throws arrives as itself.
    ///
    /// - Parameters:
    ///   - pass: What to run.
    ///   - verifyEach: Whether to verify the IR after each pass.
    ///   - reports: What to report.
    ///   - sink: Where the reports go, in place of standard error.
    public func run(
        _ pass: Pass, verifyEach: Bool = true, reports: PassReports = [], to sink: (@Sendable (String) -> Void)? = nil
    ) throws {
        let settings = PassSettings(
            verifyEach: verifyEach, printBefore: reports.contains(.irBefore), printAfter: reports.contains(.irAfter),
            timing: reports.contains(.timing), statistics: reports.contains(.statistics))
        try context.call { try $0.runPipeline(id(in: context), pass.steps, settings, sink.map(TextClosure.init)) }
    }
}
