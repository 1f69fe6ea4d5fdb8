internal import CFerrule

/// A list of ops, with arguments. A handle keeps alive the tree that it is in.
///
/// Once the block is erased, properties give nil or an empty list, and methods throw.
public final class Block: Hashable, CustomStringConvertible, Sendable {
    /// The context that it belongs to.
    public let context: Context
    let id: UInt64

    init(_ context: Context, _ id: UInt64) {
        self.context = context
        self.id = id
        if id != 0 { frl_block_retain(raw) }
    }

    /// A block that is in no region yet.
    public init(arguments: [any TypeConvertible] = [], in context: Context) throws {
        self.context = context
        id = try context.raw(arguments).lent { types in
            try checked { frl_block_create(context.raw, types, FrlLocationList(), $0) }
        }.id
    }

    deinit { frl_block_destroy(raw) }

    var raw: FrlBlock { FrlBlock(context: context.raw, id: id) }

    func valid() throws -> FrlBlock {
        try requireValid(id, "block")
        return raw
    }

    /// Whether it names a block that has not been erased.
    public var isValid: Bool { frl_block_check(raw, nil) == FRL_OK }

    /// Its arguments.
    public var arguments: Values { Values(.arguments(self), count: frl_block_argument_count(raw, nil)) }

    /// Its ops, in order.
    public var operations: HandleList<IROperation> {
        HandleList(
            list: { copied { frl_block_ops(self.raw, $0, $1, nil) }.map(\.id) },
            end: { ($0 ? frl_block_last_op(self.raw, nil) : frl_block_first_op(self.raw, nil)).id },
            make: { self.context.operation(self.part($0)) })
    }

    /// Its last op, if that may be a terminator.
    public var terminator: IROperation? { context.wrap(frl_block_terminator(raw, nil)) }

    /// The blocks that its terminator may branch to.
    public var successors: HandleList<Block> {
        context.blocks { copied { frl_block_successors(self.raw, $0, $1, nil) } }
    }

    /// The blocks that may branch to it.
    public var predecessors: HandleList<Block> {
        context.blocks { copied { frl_block_predecessors(self.raw, $0, $1, nil) } }
    }

    /// The region that it is in.
    public var parentRegion: Region? { context.wrap(frl_block_parent_region(raw, nil)) }

    /// The op that holds that region.
    public var parentOperation: IROperation? { context.wrap(frl_block_parent_op(raw, nil)) }

    /// Its text.
    public var description: String {
        described { try written { [raw = try valid()] in frl_block_print(raw, nil, $0, $1) } }
    }

    /// Adds an argument at `index`, or else at the end.
    @discardableResult
    public func addArgument(
        _ type: any TypeConvertible, at index: Int? = nil, location: (any AttributeConvertible)? = nil
    ) throws -> Value {
        let (block, type, location) = try (valid(), context.raw(type), context.raw(location: location))
        let argument = try checked { error in
            try index.map { frl_block_insert_argument(block, try position($0, of: "argument"), type, location, error) }
                ?? frl_block_add_argument(block, type, location, error)
        }
        return Value(context, argument.id)
    }

    /// Erases an argument that nothing uses.
    public func eraseArgument(at index: Int) throws {
        try checked { try frl_block_erase_argument(valid(), position(index, of: "argument"), $0) }
    }

    /// Moves it into `region`, before `next` or else to the end.
    public func move(to region: Region, before next: Block? = nil) throws {
        try checked { try frl_block_move(valid(), region.valid(), next?.valid() ?? FrlBlock(), $0) }
    }

    /// Moves all its ops.
    public func moveOperations(to position: Position) throws {
        try checked { try frl_block_move_ops(valid(), position.valid(), $0) }
    }

    /// Has every branch to it go to `other` instead.
    public func replaceAllUses(with other: Block) throws {
        try checked { try frl_block_replace_all_uses(valid(), other.valid(), $0) }
    }

    /// Takes it out of its region.
    public func detach() throws { frl_block_destroy(try checked { frl_block_detach(try valid(), $0) }) }

    /// Erases it and all inside it. Nothing else may use what it defines.
    public func erase() throws { try checked { frl_block_erase(try valid(), $0) } }

    /// Whether they name one block.
    public static func == (lhs: Block, rhs: Block) -> Bool { lhs.id == rhs.id && lhs.context == rhs.context }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) { hasher.combine(id) }
}

/// The blocks that an op holds. A handle keeps alive the tree that it is in.
///
/// Once its op is erased, properties give nil or an empty list, and methods throw.
public final class Region: Hashable, CustomStringConvertible, Sendable {
    /// The context that it belongs to.
    public let context: Context
    let id: UInt64

    init(_ context: Context, _ id: UInt64) {
        self.context = context
        self.id = id
        if id != 0 { frl_region_retain(raw) }
    }

    deinit { frl_region_destroy(raw) }

    var raw: FrlRegion { FrlRegion(context: context.raw, id: id) }

    func valid() throws -> FrlRegion {
        try requireValid(id, "region")
        return raw
    }

    /// Whether it names a region that has not been erased.
    public var isValid: Bool { frl_region_check(raw, nil) == FRL_OK }

    /// Its blocks, the entry first.
    public var blocks: HandleList<Block> {
        HandleList(
            list: {
                let all = sequence(first: frl_region_first_block(self.raw, nil)) { frl_block_next($0, nil) }
                return Array(all.lazy.map(\.id).prefix { $0 != 0 })
            },
            end: { ($0 ? frl_region_last_block(self.raw, nil) : frl_region_first_block(self.raw, nil)).id },
            make: { Block(self.context, $0) })
    }

    /// The op that holds it.
    public var parentOperation: IROperation? { context.wrap(frl_region_parent_op(raw, nil)) }

    /// Its text.
    public var description: String {
        described { try written { [raw = try valid()] in frl_region_print(raw, nil, $0, $1) } }
    }

    /// Adds a block before `next`, or else at the end.
    @discardableResult
    public func addBlock(
        arguments: [any TypeConvertible] = [], before next: Block? = nil, location: (any AttributeConvertible)? = nil
    ) throws -> Block {
        try addBlock(context.raw(arguments), before: next?.valid() ?? FrlBlock(), at: context.raw(location: location))
    }

    func addBlock(_ types: [FrlType], before next: FrlBlock = FrlBlock(), at location: FrlLocation) throws -> Block {
        let locations = Array(repeating: location, count: location.ptr == nil ? 0 : types.count)
        let block = try checked { error in
            try types.lent { types in try locations.lent { frl_block_insert_new(try valid(), next, types, $0, error) } }
        }
        return Block(context, block.id)
    }

    /// Moves all its blocks into `other`, before `next` or else to the end.
    public func moveBlocks(to other: Region, before next: Block? = nil) throws {
        try checked { try frl_region_move_blocks(valid(), other.valid(), next?.valid() ?? FrlBlock(), $0) }
    }

    /// Whether they name one region.
    public static func == (lhs: Region, rhs: Region) -> Bool { lhs.id == rhs.id && lhs.context == rhs.context }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) { hasher.combine(id) }
}

extension Context {
    func blocks(_ list: @escaping @Sendable () -> [FrlBlock]) -> HandleList<Block> {
        HandleList(list: { list().map(\.id) }, make: { Block(self, $0) })
    }
}

/// A place for an op.
public enum Position: Hashable, Sendable {
    /// Before all the ops of a block.
    case start(of: Block)
    /// After all the ops of a block.
    case end(of: Block)
    /// Just before an op.
    case before(IROperation)
    /// Just after an op.
    case after(IROperation)

    /// The context that it is in.
    public var context: Context {
        switch self {
        case .start(let block), .end(let block): block.context
        case .before(let op), .after(let op): op.context
        }
    }

    var raw: FrlPosition {
        switch self {
        case .start(let block): frl_at_start(block.raw)
        case .end(let block): frl_at_end(block.raw)
        case .before(let op): frl_before(op.raw)
        case .after(let op): frl_after(op.raw)
        }
    }

    func valid() throws -> FrlPosition {
        try requireValid(raw.id, "position")
        return raw
    }
}
