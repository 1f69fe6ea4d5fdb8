internal import CFerrule
internal import Foundation

/// Holds the builder whose closure each thread is running.
private let currentKey: pthread_key_t = {
    var key = pthread_key_t()
    pthread_key_create(&key, nil)
    return key
}()

/// Makes ops, one after another, at a position. One task uses it at a time.
///
/// A named call gives its op the location of the call, so that errors point at your own line. An
/// operator takes that of the builder call whose closure it is in. Each shipped op has a call, as in
/// `builder.arith.addi(a, b)`.
public final class Builder {
    /// The context that it builds in.
    public let context: Context
    /// The location of each op, in place of its call's.
    @exclusivity(unchecked) public var location: Location?
    @exclusivity(unchecked) var cursor: Cursor
    @exclusivity(unchecked) private(set) var enclosing = Site("", 0, 0)
    @exclusivity(unchecked) var drafts = DraftStorage()
    @exclusivity(unchecked) var origins = Memo<Origin>()
    @exclusivity(unchecked) var keys = Memo<FrlIdentifier>()
    @exclusivity(unchecked) var cases = Memo<FrlAttribute>()

    /// A builder that starts at `position`.
    public init(at position: Position, location: Location? = nil) {
        context = position.context
        self.location = location
        cursor = Cursor(position)
    }

    /// Where the next op goes.
    public var position: Position {
        get { cursor.position }
        set { cursor = Cursor(newValue) }
    }

    /// The builder that operators use.
    static var current: Builder {
        get throws {
            guard let builder = pthread_getspecific(currentKey) else {
                throw FerruleError(.invalidEdit, "an operator on values can be used only inside a builder's closure")
            }
            return Unmanaged<Builder>.fromOpaque(builder).takeUnretainedValue()
        }
    }

    /// Runs `body`, in which operators on values use this builder.
    public func build<Result>(
        file: StaticString = #filePath, line: UInt = #line, column: UInt = #column, _ body: (Builder) throws -> Result
    ) rethrows -> Result {
        try within(Site(file, line, column)) { try body(self) }
    }

    /// Runs `body` at the end of `block`, with the block's arguments, and then returns to where it was.
    public func inside<Result>(
        _ block: Block, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column,
        _ body: (Values) throws -> Result
    ) rethrows -> Result {
        let outer = cursor
        defer { cursor = outer }
        position = .end(of: block)
        return try within(Site(file, line, column)) { try body(block.arguments) }
    }

    /// Adds a block to `region`, and runs `body` in it.
    @discardableResult
    public func addBlock<Result>(
        to region: Region, arguments: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line,
        column: UInt = #column, _ body: (Values) throws -> Result
    ) throws -> Result {
        let block = try region.addBlock(context.raw(arguments), at: location(of: Site(file, line, column)))
        return try inside(block, file: file, line: line, column: column, body)
    }

    /// Runs `body` with this location for each op.
    public func located<Result>(at location: any AttributeConvertible, _ body: () throws -> Result) throws -> Result {
        let outer = self.location
        defer { self.location = outer }
        self.location = try Location(location, in: context)
        return try body()
    }

    /// Makes any op, registered or not, from flat lists. It is not verified.
    ///
    /// With no `results`, those of a registered op are inferred where they can be. `properties` is for
    /// an op that is not registered: what is printed as `<{...}>`.
    @discardableResult
    public func create(
        _ name: String, operands: [Value] = [], results: [any TypeConvertible]? = nil,
        attributes: [String: any AttributeConvertible] = [:], successors: [Block] = [], regions: Int = 0,
        properties: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line,
        column: UInt = #column
    ) throws -> IROperation {
        let site = Site(file, line, column)
        defer { withExtendedLifetime(successors) {} }
        return try placingErrors(at: site) {
            var state = FrlOpState()
            state.size = MemoryLayout<FrlOpState>.size
            state.name = try context.identifier(name)
            state.location = try location(of: site)
            state.empty_regions = Int(try narrow(regions, "number of regions") as UInt32)
            state.properties = try context.raw(optional: properties)
            let attributes = try context.raw(attributes)
            let types = try results.map { try context.raw($0) } ?? inferredResults(of: state.name, operands, attributes)
            let op = try operands.lentAsHandles { operands in
                try types.lent { types in
                    try attributes.lent { attributes in
                        try successors.map { try $0.valid() }.lent { successors in
                            (state.operands, state.results, state.attributes, state.successors) = (
                                operands, types, attributes, successors
                            )
                            return try checked { frl_op_insert_new(try validPosition(), &state, $0) }
                        }
                    }
                }
            }
            cursor.pass(op)
            return context.operation(op.id)
        }
    }

    /// Makes a registered op from the named groups of its description, as that op's class.
    ///
    /// Segment sizes, default attributes, regions and the result types that can be inferred are filled in.
    @discardableResult
    public func create<Operation: IROperation>(
        _: Operation.Type, operands: [String: [Value]] = [:], results: [String: [any TypeConvertible]] = [:],
        attributes: [String: any AttributeConvertible] = [:], successors: [Block] = [],
        file: StaticString = #filePath, line: UInt = #line, column: UInt = #column
    ) throws -> Operation {
        let draft = try draft(named: Operation.requiredName(), Site(file, line, column))
        for (group, values) in operands { draft.operands(values, named: group) }
        for (group, types) in results { draft.results(types, named: group) }
        for (name, value) in attributes { draft.attribute(value, named: name) }
        return try draft.successors(successors).operation()
    }

    /// Moves an op here, such as a clone.
    @discardableResult
    public func insert<Operation: IROperation>(_ op: Operation) throws -> Operation {
        try op.move(to: position)
        cursor.pass(op.raw)
        return op
    }

    /// Makes an op that has only these operands, at most one attribute, and one result, in one C call.
    /// A null `type` is inferred.
    func value(
        _ name: StaticString, _ site: Site, _ first: Value? = nil, _ second: Value? = nil, _ third: Value? = nil,
        attribute: @autoclosure () throws -> Named? = nil, type: FrlType
    ) throws -> Value {
        try placingErrors(at: site) {
            let (attribute, origin) = try (attribute()?.raw, origin(of: name, at: site))
            let (position, location) = (try validPosition(), location?.rawLocation ?? origin.location)
            let none = FrlValue()
            let operands = try (first?.valid() ?? none, second?.valid() ?? none, third?.valid() ?? none)
            let count = operands.0.id == 0 ? 0 : operands.1.id == 0 ? 1 : operands.2.id == 0 ? 2 : 3
            var pin = FrlPin()
            let result = try checked { error in
                withUnsafeBytes(of: operands) {
                    let list = FrlValueList(items: $0.assumingMemoryBound(to: FrlValue.self).baseAddress, count: count)
                    return withUnsafePointer(to: attribute ?? FrlNamedAttribute()) {
                        let attributes = FrlNamedAttributeList(items: $0, count: attribute == nil ? 0 : 1)
                        return frl_op_insert_value(position, origin.name, location, list, attributes, type, &pin, error)
                    }
                }
            }
            if cursor.follows { cursor.pass(frl_value_defining_op(result, nil)) }
            return Value(context, result.id, adopting: pin.bits)
        }
    }

    /// The same with an inferred type.
    @_spi(Generated) public func value(
        _ name: StaticString, _ site: Site, _ first: Value? = nil, _ second: Value? = nil, _ third: Value? = nil,
        attribute: @autoclosure () throws -> Named? = nil
    ) throws -> Value {
        try value(name, site, first, second, third, attribute: attribute(), type: FrlType())
    }

    /// The same with any type.
    @_spi(Generated) public func value(
        _ name: StaticString, _ site: Site, _ first: Value? = nil, _ second: Value? = nil, _ third: Value? = nil,
        attribute: @autoclosure () throws -> Named? = nil, resultType: any TypeConvertible
    ) throws -> Value {
        let type = try placingErrors(at: site) { try context.raw(resultType) }
        return try value(name, site, first, second, third, attribute: attribute(), type: type)
    }

    /// The same with the type of an operand.
    @_spi(Generated) public func value(
        _ name: StaticString, _ site: Site, _ first: Value, _ second: Value? = nil, _ third: Value? = nil,
        attribute: @autoclosure () throws -> Named? = nil, typeOf operand: Value
    ) throws -> Value {
        try value(name, site, first, second, third, attribute: attribute(), type: frl_value_type(operand.raw, nil))
    }

    private func inferredResults(of name: FrlIdentifier, _ operands: [Value], _ attributes: [FrlNamedAttribute]) throws
        -> [FrlType]
    {
        guard frl_context_defines_op(context.raw, frl_identifier_text(name, nil), nil) else { return [] }
        let types = try operands.map { value in try checked { frl_value_type(try value.valid(), $0) } }
        return try checked { error in
            types.lent { types in
                attributes.lent { attributes in
                    copied { frl_infer_result_types(name, types, attributes, $0, $1, error) }
                }
            }
        }
    }

    private func within<Result>(_ site: Site, _ body: () throws -> Result) rethrows -> Result {
        let (outerSite, outerBuilder) = (enclosing, pthread_getspecific(currentKey))
        enclosing = site
        pthread_setspecific(currentKey, Unmanaged.passUnretained(self).toOpaque())
        defer {
            enclosing = outerSite
            pthread_setspecific(currentKey, outerBuilder)
        }
        return try body()
    }

    func validPosition() throws -> FrlPosition {
        let position = cursor.raw
        try requireValid(position.id, "position")
        return position
    }

    func location(of site: Site) throws -> FrlLocation { try location?.rawLocation ?? context.fileLocation(site) }

    /// Gives the errors of `body` the place of the op that it was to make.
    @inline(__always)
    func placingErrors<Result>(at site: Site, _ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch let error as FerruleError {
            throw error.placed(at: location == nil ? site.place : location?.place)
        }
    }
}

extension Context {
    /// A module with the ops that `body` builds. It is verified, unless `verify` is false.
    public func buildModule(
        verify: Bool = true, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column,
        _ body: (Builder) throws -> Void
    ) throws -> Module {
        let module = try Module(in: self, file: file, line: line, column: column)
        try Builder(at: .end(of: module.body)).build(file: file, line: line, column: column, body)
        if verify { try module.verify() }
        return module
    }
}
