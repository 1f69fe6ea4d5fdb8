// Functions, loops and branches whose bodies are closures. If a closure throws, its op is taken out again.

internal import CFerrule

extension Builder {
    /// Builds a `func.func`. `body` receives its arguments, and returns its results.
    @discardableResult
    public func function(
        _ name: String, taking inputs: [any TypeConvertible] = [], returning results: [any TypeConvertible],
        isPrivate: Bool = false, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column,
        _ body: (Values) throws -> [Value]
    ) throws -> Func.FuncOp {
        let site = Site(file, line, column)
        let function = try startFunction(name, .function(inputs, returning: results), isPrivate: isPrivate, site)
        return try completing(function) { function in
            try fill(function.region(at: 0), inputs, site) { try end(with: "func.return", body($0), site) }
        }
    }

    /// Builds a `func.func` with no results.
    @discardableResult
    public func function(
        _ name: String, taking inputs: [any TypeConvertible] = [], isPrivate: Bool = false,
        file: StaticString = #filePath, line: UInt = #line, column: UInt = #column,
        _ body: (Values) throws -> Void
    ) throws -> Func.FuncOp {
        try function(name, taking: inputs, returning: [], isPrivate: isPrivate, file: file, line: line, column: column)
        {
            try body($0)
            return []
        }
    }

    /// Declares a function that is defined elsewhere.
    @discardableResult
    public func declareFunction(
        _ name: String, taking inputs: [any TypeConvertible] = [], returning results: [any TypeConvertible] = [],
        file: StaticString = #filePath, line: UInt = #line, column: UInt = #column
    ) throws -> Func.FuncOp {
        try startFunction(name, .function(inputs, returning: results), isPrivate: true, Site(file, line, column))
    }

    /// Calls a function, and gives its results.
    @discardableResult
    public func call(
        _ function: Func.FuncOp, _ arguments: [Value] = [], file: StaticString = #filePath, line: UInt = #line,
        column: UInt = #column
    ) throws -> Values {
        try context.require(function.context, "function")
        try checked { frl_op_check(try function.valid(), $0) }
        let call: IROperation = try draft("func.call", Site(file, line, column)).operands(arguments)
            .attribute("callee", function.symName, .symbol).results(
                "result", (function.functionType as? FunctionType)?.results ?? []
            )
            .operation()
        return call.results
    }

    /// Builds an `scf.for` that carries values from each round to the next, and gives the last ones.
    ///
    /// A bound that is a Swift number takes the type of one that is a value, or else `index`.
    /// `body` receives the counter and the carried values, and returns the next ones.
    public func forLoop(
        from start: any ArithmeticOperand, to end: any ArithmeticOperand, step: any ArithmeticOperand = 1,
        carrying initial: [Value], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column,
        _ body: (Value, Values) throws -> [Value]
    ) throws -> Values {
        let site = Site(file, line, column)
        let typed = [start, end, step].lazy.compactMap { $0 as? Value }.first
        let counter = try typed.map { try type(of: $0, site) } ?? TypeDescription.index.unmapped(in: context)
        let bounds = try [start, end, step].map { try value(of: $0, counter, site) }
        let types = try initial.map { try type(of: $0, site) }
        let loop: IROperation = try draft("scf.for", site).operand(bounds[0]).operand(bounds[1]).operand(bounds[2])
            .operands(initial).results("results", types).operation()
        return try completing(loop) { loop in
            try fill(loop.region(at: 0), [counter] + types, site) {
                try self.end(with: "scf.yield", body($0[0], Values(Array($0.dropFirst()), in: context)), site)
            }
        }.results
    }

    /// The same with one carried value.
    public func forLoop(
        from start: any ArithmeticOperand, to end: any ArithmeticOperand, step: any ArithmeticOperand = 1,
        carrying initial: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column,
        _ body: (Value, Value) throws -> Value
    ) throws -> Value {
        try forLoop(from: start, to: end, step: step, carrying: [initial], file: file, line: line, column: column) {
            [try body($0, $1[0])]
        }[0]
    }

    /// The same with none.
    public func forLoop(
        from start: any ArithmeticOperand, to end: any ArithmeticOperand, step: any ArithmeticOperand = 1,
        file: StaticString = #filePath, line: UInt = #line, column: UInt = #column,
        _ body: (Value) throws -> Void
    ) throws {
        _ = try forLoop(from: start, to: end, step: step, carrying: [], file: file, line: line, column: column) {
            counter, _ in
            try body(counter)
            return []
        }
    }

    /// Builds an `scf.while`, and gives the carried values for which `condition` fails.
    @discardableResult
    public func whileLoop(
        carrying initial: [Value], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column,
        condition: (Values) throws -> Value, body: (Values) throws -> [Value]
    ) throws -> Values {
        let site = Site(file, line, column)
        let types = try initial.map { try type(of: $0, site) }
        let loop: IROperation = try draft("scf.while", site).operands(initial).results("results", types).operation()
        return try completing(loop) { loop in
            try fill(loop.region(at: 0), types, site) { carried in
                let holds = try condition(carried)
                let _: IROperation = try draft("scf.condition", site).operand(holds).operands(Array(carried))
                    .operation()
            }
            try fill(loop.region(at: 1), types, site) { try end(with: "scf.yield", body($0), site) }
        }.results
    }

    /// Builds an `scf.if` with no results.
    public func when(
        _ condition: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column,
        then: () throws -> Void, else otherwise: (() throws -> Void)? = nil
    ) throws {
        let site = Site(file, line, column)
        let branch = try startIf(condition, [], site)
        try completing(branch) { branch in
            func fillBranch(_ index: Int, _ body: () throws -> Void) throws {
                try fill(branch.region(at: index), [], site) { _ in
                    try body()
                    try end(with: "scf.yield", [], site)
                }
            }
            try fillBranch(0, then)
            try otherwise.map { try fillBranch(1, $0) }
        }
    }

    /// Builds an `scf.if` that gives the values of one closure or the other.
    public func choose(
        _ condition: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column,
        then: () throws -> [Value], else otherwise: () throws -> [Value]
    ) throws -> Values {
        let site = Site(file, line, column)
        // An op's results are fixed when it is made, and these are known only once a branch is built.
        let sketch = try completing(startIf(condition, [], site)) { sketch in
            try fill(sketch.region(at: 0), [], site) { _ in try end(with: "scf.yield", then(), site) }
            try fill(sketch.region(at: 1), [], site) { _ in try end(with: "scf.yield", otherwise(), site) }
        }
        let branch = try startIf(condition, sketch.entryBlock.terminator?.operands.types ?? [], site)
        for index in 0...1 { try sketch.region(at: index).moveBlocks(to: branch.region(at: index)) }
        try sketch.erase()
        return branch.results
    }

    private func startFunction(_ name: String, _ type: TypeDescription, isPrivate: Bool, _ site: Site) throws
        -> Func.FuncOp
    {
        try draft("func.func", site).attribute("sym_name", name).attribute("function_type", .type(type))
            .attribute("sym_visibility", isPrivate ? "private" : nil).operation()
    }

    private func startIf(_ condition: Value, _ types: [any TypeConvertible], _ site: Site) throws -> IROperation {
        try draft("scf.if", site).operand(condition).results("results", types).operation()
    }

    func end(with terminator: StaticString, _ values: [Value], _ site: Site) throws {
        let _: IROperation = try draft(terminator, site).operands(values).operation()
    }

    func fill(
        _ region: Region, _ arguments: [any TypeConvertible], _ site: Site, _ body: (Values) throws -> Void
    ) throws {
        try addBlock(to: region, arguments: arguments, file: site.file, line: site.line, column: site.column, body)
    }

    @discardableResult
    func completing<Operation: IROperation>(_ op: Operation, _ body: (Operation) throws -> Void) throws
        -> Operation
    {
        do {
            try body(op)
            return op
        } catch {
            try? op.erase()
            throw error
        }
    }
}
