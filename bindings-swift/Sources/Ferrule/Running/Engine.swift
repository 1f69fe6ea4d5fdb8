internal import CFerrule
public import Foundation

/// A module, compiled for this processor. It needs nothing of its context, and any task may use it.
public final class Engine: @unchecked Sendable {
    private let raw: OpaquePointer?

    /// Lowers a copy of `module`, and compiles it with the system's LLVM.
    ///
    /// - Parameters:
    ///   - module: What to compile, in any shipped dialects that lower.
    ///   - optimization: How much LLVM optimises, from 0 to 3.
    ///   - isChecked: Whether loads, stores and integer divisions are checked.
    ///   - libraries: Shared libraries with functions that the module only declares.
    ///   - functions: Swift closures for such functions.
    public init(
        _ module: IROperation, optimization: Int = 2, isChecked: Bool = true, libraries: [String] = [],
        functions: [String: HostFunction] = [:]
    ) throws {
        let options = frl_engine_options_create()
        defer { frl_engine_options_destroy(options) }
        try checked { frl_engine_options_set(options, try narrow(optimization, "optimisation level"), isChecked, $0) }
        for path in libraries {
            _ = try path.lent { path in try checked { frl_engine_options_add_library(options, path, $0) } }
        }
        for (name, function) in functions { try function.add(named: name, to: options) }
        raw = try checked { frl_engine_create(try module.valid(), options, $0) }
    }

    deinit { frl_engine_destroy(raw) }

    /// A function with a Swift type, which must fit its signature: `function("f", as: (([Float], Int32) -> Float).self)`.
    ///
    /// Several results are a tuple.
    public func function<each Argument: EngineArgument, each Result: EngineValue>(
        _ name: String, as _: ((repeat each Argument) -> (repeat each Result)).Type
    ) throws -> CompiledFunction<(repeat each Result), repeat each Argument> {
        var (arguments, results): ([any EngineArgument.Type], [any EngineArgument.Type]) = ([], [])
        repeat arguments.append((each Argument).self)
        repeat results.append((each Result).self)
        let code = try Code(name.lent { name in try checked { frl_compiled_function_create(raw, name, $0) } })
        try code.check(arguments, ofResults: false, name: name)
        try code.check(results, ofResults: true, name: name)
        return CompiledFunction(code: code) { data in (repeat try data.next((each Result).self)) }
    }

    /// The contents of its object file.
    public func objectFile() throws -> Data { Data(try writtenBytes { frl_engine_write_object(raw, $0, $1) }) }
}

/// A function of an ``Engine``, which is called as a closure is. It keeps the code alive.
public struct CompiledFunction<Result, each Argument: EngineArgument>: Sendable {
    fileprivate let code: Code
    fileprivate let read: @Sendable (inout DataReader) throws -> Result

    /// Calls it. Arguments are not copied, and results are. A failed check throws an error of kind `execution`.
    @discardableResult
    public func callAsFunction(_ arguments: repeat each Argument) throws -> Result {
        var all: [any EngineArgument] = []
        repeat all.append(each arguments)
        return try code.call(all[...], read: read)
    }
}

private final class Code: @unchecked Sendable {
    private let raw: OpaquePointer?

    init(_ raw: OpaquePointer?) { self.raw = raw }

    deinit { frl_compiled_function_destroy(raw) }

    func check(_ types: [any EngineArgument.Type], ofResults: Bool, name: String) throws {
        let forms = copied { frl_compiled_function_types(raw, ofResults, $0, $1, nil) }.map { EngineDatum.Form($0) }
        let role = ofResults ? "result" : "argument"
        guard forms.count == types.count else {
            throw FerruleError(
                .invalidArgument, "'\(name)' has \(forms.count) \(role)s, but the Swift type has \(types.count)")
        }
        for (index, (type, form)) in zip(types, forms).enumerated() where !type.engineForm.stands(for: form) {
            throw FerruleError(.wrongKind, "\(role) #\(index) of '\(name)' is \(form), which \(type) cannot stand for")
        }
    }

    /// Lends each argument in turn, and then calls.
    func call<Result>(
        _ arguments: ArraySlice<any EngineArgument>, after lent: [FrlDatum] = [],
        read: (inout DataReader) throws -> Result
    ) throws -> Result {
        guard let first = arguments.first else {
            let results = try lent.lent { lent in try checked { frl_compiled_function_call(raw, lent, $0) } }
            defer { frl_results_destroy(results) }
            var data = DataReader(rest: copied { frl_results_get(results, $0, $1, nil) }[...], role: "result")
            return try read(&data)
        }
        var result: Result?
        try first.withEngineDatum { result = try call(arguments.dropFirst(), after: lent + [$0.raw], read: read) }
        guard let result else { throw FerruleError(.invalidArgument, "\(type(of: first)) gave no datum") }
        return result
    }
}

/// Turns data into Swift values, from first to last.
struct DataReader {
    var rest: ArraySlice<FrlDatum>
    let role: String
    /// The copies of writable arrays, with their sources.
    private(set) var copies: [(any CopiedBack, EngineDatum)] = []

    mutating func next<Value: EngineValue>(_: Value.Type) throws -> Value {
        let index = rest.startIndex
        guard let datum = rest.popFirst().map(EngineDatum.init(raw:)) else {
            throw FerruleError(.index, "there is no \(role) #\(index)")
        }
        guard datum.fits(Value.self) else {
            let what = datum.form?.description ?? "a number"
            throw FerruleError(.wrongKind, "\(role) #\(index) is \(what) that \(Value.self) cannot stand for")
        }
        let value = Value(engineDatum: datum)
        if datum.raw.is_writable, let copy = value as? any CopiedBack { copies.append((copy, datum)) }
        return value
    }
}

extension FrlDatumList: CList {}
