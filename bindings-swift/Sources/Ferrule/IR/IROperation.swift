internal import CFerrule

/// An op. Recover its own class with `as?`: `op as? Arith.AddIOp`.
///
/// A handle keeps alive whatever tree its op is in, even after a move. Once the op is erased,
/// properties give nil, an empty list or a handle that is stale too, and methods throw.
open class IROperation: Hashable, CustomStringConvertible, @unchecked Sendable {
    /// What a context makes a wrapper from. It can be used once.
    public struct Handle: ~Copyable {
        let context: Context
        let id: UInt64

        /// The wrapper takes over a pin of the op.
        init(_ context: Context, adopting id: UInt64) {
            self.context = context
            self.id = id
        }
    }

    /// The context that it belongs to.
    public final let context: Context
    /// It changes only in ``SpareHandles``, while nothing else holds the handle.
    @exclusivity(unchecked) final var id: UInt64

    /// Called by the context, for each handle that it gives out.
    public required init(_ handle: consuming Handle) {
        context = handle.context
        id = handle.id
    }

    deinit { frl_op_destroy(raw) }

    /// The full name of the ops that a subclass stands for, such as `arith.addi`.
    open class var operationName: String { "" }

    static func requiredName() throws -> String {
        guard operationName.isEmpty else { return operationName }
        throw FerruleError(.invalidArgument, "\(self) names no op: override its operationName")
    }

    final var raw: FrlOp { FrlOp(context: context.raw, id: id) }

    /// The makings of another handle of it.
    final func retained() -> Handle { Handle(context, adopting: frl_op_retain(raw).id) }

    final func valid() throws -> FrlOp {
        try requireValid(id, "op")
        return raw
    }

    /// The bare id, for `context` alone.
    final func id(in context: Context) throws -> UInt64 {
        try context.require(self.context, "op")
        return try valid().id
    }

    /// Whether they name one op.
    public static func == (lhs: IROperation, rhs: IROperation) -> Bool {
        lhs.id == rhs.id && lhs.context == rhs.context
    }

    /// Hashes its identity.
    public final func hash(into hasher: inout Hasher) { hasher.combine(id) }

    /// Its text.
    public final var description: String { described { try text() } }
}

extension IROperation {
    /// Whether it names an op that has not been erased.
    public var isValid: Bool { frl_op_check(raw, nil) == FRL_OK }

    /// Its full name, such as `arith.addi`.
    public var name: String? { identifier?.description }

    /// Its name, interned.
    public var identifier: Identifier? {
        let name = frl_op_name(raw, nil)
        return name.ptr == nil ? nil : Identifier(core: context.core, raw: name)
    }

    /// Where it came from.
    public var location: Location? { context.wrap(frl_op_location(raw, nil)) }

    /// The values that it uses.
    public var operands: Values { Values(.operands(self), count: frl_op_operand_count(raw, nil)) }

    /// The values that it defines.
    public var results: Values { Values(.results(self), count: frl_op_result_count(raw, nil)) }

    /// The regions that it holds.
    public var regions: HandleList<Region> { regions(from: 0) }

    /// The blocks that it may branch to.
    public var successors: HandleList<Block> { successors(from: 0) }

    /// Its inherent and discardable attributes together.
    public var attributes: [String: IRAttribute] { context.parts { frl_op_attributes(raw, nil) } }

    /// Its attributes that are not properties.
    public var discardableAttributes: [String: IRAttribute] {
        context.parts { frl_op_discardable_attributes(raw, nil) }
    }

    /// Its properties. Those of a registered op are a dictionary of its inherent attributes.
    public var properties: IRAttribute? { context.wrap { frl_op_properties(raw, nil) } }

    /// The inherent or discardable attribute with this name.
    public subscript(attribute name: String) -> IRAttribute? {
        context.wrap { name.lent { frl_op_attribute(raw, $0, nil) } }
    }

    /// The block that it is in.
    public var parentBlock: Block? { context.wrap(frl_op_parent_block(raw, nil)) }

    /// The op that holds that block.
    public var parentOperation: IROperation? { context.wrap(frl_op_parent_op(raw, nil)) }

    /// The op after it in its block.
    public var next: IROperation? { context.wrap(frl_op_next(raw, nil)) }

    /// The op before it in its block.
    public var previous: IROperation? { context.wrap(frl_op_previous(raw, nil)) }

    /// The first block of its first region, such as the body of a module or a function, or else an invalid block.
    public var entryBlock: Block { Block(context, part(frl_op_body(raw, nil).id)) }

    /// Whether nothing uses its results.
    public var isUnused: Bool { frl_op_is_unused(raw, nil) }

    /// Whether it comes before `other`, which must be in its block.
    public func isBefore(_ other: IROperation) throws -> Bool {
        try checked { try frl_op_is_before(valid(), other.valid(), $0) }
    }

    /// Whether `other` is this op or lies inside it.
    public func contains(_ other: IROperation) throws -> Bool {
        try checked { try frl_op_contains(valid(), other.valid(), $0) }
    }

    /// Checks it and all inside it.
    public func verify() throws { try checked { frl_op_verify(try valid(), $0) } }

    /// An error at this op, for a verifier or a pass to throw: `'name' op message`.
    public func error(_ message: String) -> FerruleError {
        FerruleError(.verify, "'\(name ?? "erased")' op \(message)").placed(at: location?.place)
    }

    /// A region, or else an invalid one.
    @_spi(Generated) public func region(at index: Int) -> Region {
        Region(context, part(frl_op_region(raw, index, nil).id))
    }

    /// A successor, or else an invalid block.
    @_spi(Generated) public func successor(at index: Int) -> Block {
        Block(context, part(frl_op_successor(raw, index, nil).id))
    }

    /// The regions from one on.
    @_spi(Generated) public func regions(from first: Int) -> HandleList<Region> {
        HandleList(
            list: {
                (0..<frl_op_region_count(self.raw, nil)).dropFirst(first).map { frl_op_region(self.raw, $0, nil).id }
            },
            make: { Region(self.context, self.part($0)) })
    }

    /// The successors from one on.
    @_spi(Generated) public func successors(from first: Int) -> HandleList<Block> {
        context.blocks {
            (0..<frl_op_successor_count(self.raw, nil)).dropFirst(first).map { frl_op_successor(self.raw, $0, nil) }
        }
    }
}

/// `builtin.module`: what holds a file's ops.
public typealias Module = Builtin.ModuleOp

extension Builtin.ModuleOp {
    /// An empty module, located at the call.
    public convenience init(
        in context: Context, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column
    ) throws {
        let location = try context.fileLocation(Site(file, line, column))
        self.init(Handle(context, adopting: try checked { frl_module_create(context.raw, location, $0) }.id))
    }

    /// The block that holds its ops.
    public var body: Block { entryBlock }
}
