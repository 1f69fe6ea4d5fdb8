internal import CFerrule

/// A Swift closure as the body of a function that a module only declares.
///
/// It gets copies of arrays, and what it changes in a ``ShapedBuffer`` for a memref is copied back. An error
/// that it throws comes out of the compiled call as itself.
public struct HostFunction: Sendable {
    private final class Body: Sendable {
        let arguments: [EngineDatum.Form]
        let run: @Sendable (inout DataReader) throws -> [any EngineArgument]

        init(
            _ arguments: [EngineDatum.Form], run: @escaping @Sendable (inout DataReader) throws -> [any EngineArgument]
        ) {
            (self.arguments, self.run) = (arguments, run)
        }

        func call(_ given: FrlDatumList, _ results: OpaquePointer?) throws {
            guard given.count == arguments.count else {
                throw FerruleError(
                    .invalidArgument, "a host function takes \(arguments.count) arguments, but got \(given.count)")
            }
            var data = DataReader(rest: Array(given.all)[...], role: "a host function's argument")
            let values = try run(&data)
            for (copy, datum) in data.copies { copy.copyBack(to: datum) }
            for value in values {
                try value.withEngineDatum { datum in _ = try checked { frl_results_add(results, datum.raw, $0) } }
            }
        }
    }

    private let body: Body

    /// Several results are a tuple.
    public init<each Argument: EngineValue, each Result: EngineValue>(
        _ body: @escaping @Sendable (repeat each Argument) throws -> (repeat each Result)
    ) {
        var forms: [EngineDatum.Form] = []
        repeat forms.append((each Argument).engineForm)
        self.body = Body(forms) { data in
            let results = try body(repeat try data.next((each Argument).self))
            var all: [any EngineArgument] = []
            repeat all.append(each results)
            return all
        }
    }

    func add(named name: String, to options: OpaquePointer?) throws {
        var function = FrlHostFunction()
        function.size = MemoryLayout<FrlHostFunction>.size
        function.data = Unmanaged.passRetained(body).toOpaque()
        function.destroy = { $0.map { Unmanaged<AnyObject>.fromOpaque($0).release() } }
        function.run = { body, arguments, results, error in
            guard let body else { return }
            failing(into: error) { try Unmanaged<Body>.fromOpaque(body).takeUnretainedValue().call(arguments, results) }
        }
        _ = try name.lent { name in
            function.name = name
            return try checked { frl_engine_options_add_function(options, &function, $0) }
        }
    }
}
