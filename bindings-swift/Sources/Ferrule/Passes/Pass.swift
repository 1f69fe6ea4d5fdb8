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
    public init(stringLiteral text: String) { steps = [.text(text: text, known: [])] }

    /// A pass that runs on whatever op its pipeline runs on. It fails by throwing.
    public init(_ name: String, run: @escaping @Sendable (IROperation) throws -> Void) {
        self.init(name, on: IROperation.self, run: run)
    }

    /// A pass that runs on ops of one class: its pipeline's op, or else each that is directly inside it.
    public init<Operation: IROperation>(
        _ name: String, on _: Operation.Type, run: @escaping @Sendable (Operation) throws -> Void
    ) {
        self.init(name, on: Operation.self, options: [:]) { op, _ in try run(op) }
    }

    /// A pass with options, which are given here with their defaults. `run` gets the value of each.
    ///
    /// Text sets them, as in `tile{size=8}`: see ``parsing(_:naming:)``.
    public init<Operation: IROperation>(
        _ name: String, on _: Operation.Type, options: [String: String],
        run: @escaping @Sendable (Operation, _ options: [String: String]) throws -> Void
    ) {
        let callback = PartsClosure { given in
            let texts = given.parts.names
            let values = stride(from: 1, to: texts.count, by: 2).map { (texts[$0 - 1], texts[$0]) }
            try run(given.operation.viewed(), Dictionary(values) { first, _ in first })
            return nil
        }
        let anchor = Operation.operationName.isEmpty ? nil : Operation.operationName
        steps = [.closure(pass: ClosurePass(name: name, anchor: anchor, options: options, callback: callback))]
    }

    /// Native passes in `mlir-opt`'s syntax. The text is read when it is run.
    public static func parsing(_ text: String) -> Pass { Pass(stringLiteral: text) }

    /// The same, where the text may also name these Swift passes. Each hides any native pass of its name.
    public static func parsing(_ text: String, naming passes: [Pass]) throws -> Pass {
        let known = try passes.map {
            guard $0.steps.count == 1, case .closure(let pass) = $0.steps[0] else {
                throw FerruleError(.invalidArgument, "text can name only a single Swift pass: a pipeline has no name")
            }
            return pass
        }
        return Pass(steps: [.text(text: text, known: known)])
    }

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
    public static func buildExpression(_ text: String) -> [Pass] { [.parsing(text)] }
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
