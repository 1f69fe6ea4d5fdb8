// The loops of `affine` and `linalg`, whose bodies are closures. If a closure throws, its op is taken out again.

/// How the rounds of one loop of a `linalg.generic` relate.
public enum LoopKind: String, Sendable {
    /// They are independent.
    case parallel
    /// They add up to one element.
    case reduction
}

extension Builder {
    /// Builds an `affine.for` that carries values from each round to the next, and gives the last ones.
    ///
    /// A bound is an `Int` or a value of type `index`. `body` receives the counter and the carried values, and
    /// returns the next ones.
    public func affineFor(
        from start: any ArithmeticOperand, to end: any ArithmeticOperand, step: Int = 1, carrying initial: [Value],
        file: StaticString = #filePath, line: UInt = #line, column: UInt = #column,
        _ body: (Value, Values) throws -> [Value]
    ) throws -> Values {
        let site = Site(file, line, column)
        let (lower, upper) = try placingErrors(at: site) { try (affineBound(start), affineBound(end)) }
        let types = try initial.map { try type(of: $0, site) }
        let loop: IROperation = try draft("affine.for", site).operands(lower.operands).operands(upper.operands)
            .operands(initial).attribute("lowerBoundMap", lower.map).attribute("upperBoundMap", upper.map)
            .attribute("step", .integer(step, .index)).results("results", types).operation()
        return try completing(loop) { loop in
            try fill(loop.region(at: 0), [.index] + types, site) {
                try self.end(with: "affine.yield", body($0[0], Values(Array($0.dropFirst()), in: context)), site)
            }
        }.results
    }

    /// The same with no carried values.
    public func affineFor(
        from start: any ArithmeticOperand, to end: any ArithmeticOperand, step: Int = 1,
        file: StaticString = #filePath, line: UInt = #line, column: UInt = #column, _ body: (Value) throws -> Void
    ) throws {
        _ = try affineFor(from: start, to: end, step: step, carrying: [], file: file, line: line, column: column) {
            counter, _ in
            try body(counter)
            return []
        }
    }

    /// Builds a `linalg.generic`, and gives a result for each output that is a tensor.
    ///
    /// - Parameters:
    ///   - inputs: The arrays and numbers that it reads.
    ///   - outputs: The arrays that it updates.
    ///   - loops: Its loops. By default there is a parallel one for each dimension of the first output.
    ///   - indexing: Receives the counters, and returns the subscripts of each input and each output. By default
    ///     each array takes all the counters, in order.
    ///   - file: Where the call is.
    ///   - line: Its line.
    ///   - column: Its column.
    ///   - body: Receives an element of each input and each output, and returns the new one of each output.
    @discardableResult
    public func linalgGeneric(
        inputs: [Value] = [], outputs: [Value], loops: [LoopKind]? = nil,
        indexing: (([AffineExpr]) throws -> [[AffineExpr]])? = nil, file: StaticString = #filePath, line: UInt = #line,
        column: UInt = #column, body: (Values) throws -> [Value]
    ) throws -> Values {
        let site = Site(file, line, column)
        let types = try (inputs + outputs).map { try context.type(type(of: $0, site)) }
        let loops = loops ?? Array(repeating: .parallel, count: (outputs.first?.type as? ShapedType)?.rank ?? 0)
        let counters = try loops.indices.map { try AffineExpr(.dimension($0), in: context) }
        let isArray = { (type: IRType) in type is TensorType || type is BaseMemRefType }
        let subscripts = try indexing?(counters) ?? types.map { isArray($0) ? counters : [] }
        let op: IROperation = try draft("linalg.generic", site).operands(inputs).operands(outputs)
            .attribute("indexing_maps", .array(subscripts.map { .affineMap(dimensions: loops.count, results: $0) }))
            .attribute("iterator_types", .array(loops.map { .parsing("#linalg.iterator_type<\($0.rawValue)>") }))
            .results("result_tensors", types.suffix(outputs.count).filter { $0 is TensorType }).operation()
        let elements = types.map { isArray($0) ? ($0 as? ShapedType)?.elementType : $0 }
        return try completing(op) { op in
            try fill(op.region(at: 0), elements, site) { try end(with: "linalg.yield", body($0), site) }
        }.results
    }

    private func affineBound(_ bound: any ArithmeticOperand) throws -> (map: AttributeDescription, operands: [Value]) {
        switch bound {
        case let value as Value:
            (.affineMap(dimensions: 1, results: [try AffineExpr(.dimension(0), in: context)]), [value])
        case let number as Int:
            (.affineMap(dimensions: 0, results: [try AffineExpr(.constant(number), in: context)]), [])
        default:
            throw FerruleError(.invalidArgument, "a bound must be an Int or a value, but is \(Swift.type(of: bound))")
        }
    }
}
