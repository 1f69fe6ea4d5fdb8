internal import CFerrule

/// The parts of a registered op, gathered by a chain of calls. The first mistake is thrown at its end.
///
/// It only points at lists that its builder owns and uses again, so a chain allocates nothing and counts no references.
@_spi(Generated) public struct Draft {
    struct Parts: ~Copyable {
        fileprivate let builder: Unmanaged<Builder>
        fileprivate let context: Unmanaged<Context>
        fileprivate let rawContext: FrlContext
        /// Whether an op has been started and not yet made. A description may build another meanwhile, in `inner`.
        fileprivate var isBusy = false
        fileprivate var inner = DraftStorage()
        fileprivate var site = Site("", 0, 0)
        fileprivate var op = FrlOpParts()
        fileprivate var mistake: (any Error)?
        fileprivate var values = Scratch<FrlValue>()
        fileprivate var lengths = Scratch<Int>()
        fileprivate var types = Scratch<FrlType>()
        fileprivate var attributes = Scratch<FrlNamedAttribute>()
        fileprivate var blocks = Scratch<FrlBlock>()
        /// These hold only counts until the lists above have stopped growing.
        fileprivate var operandGroups = Scratch<FrlOperandGroup>()
        fileprivate var resultGroups = Scratch<FrlResultGroup>()
    }

    fileprivate let parts: UnsafeMutablePointer<Parts>

    @inline(__always)
    private func withBuilder<Result>(_ body: (Builder) throws -> Result) rethrows -> Result {
        try parts.pointee.builder._withUnsafeGuaranteedRef(body)
    }

    @inline(__always)
    private func withContext<Result>(_ body: (Context) throws -> Result) rethrows -> Result {
        try parts.pointee.context._withUnsafeGuaranteedRef(body)
    }

    @inline(__always) @discardableResult
    fileprivate func attempt(_ step: () throws -> Void) -> Draft {
        do { try step() } catch { parts.pointee.mistake = parts.pointee.mistake ?? error }
        return self
    }

    /// A name that lasts as long as the context.
    private func kept(_ name: String) throws -> FrlString {
        frl_identifier_text(try withContext { try $0.identifier(name) }, nil)
    }

    @inline(__always)
    private func add(_ value: Value) throws {
        let context = parts.pointee.rawContext
        let isOwn = value.id != 0 && value.rawContext == UInt(bitPattern: context.ptr)
        parts.pointee.values.append(FrlValue(context: context, id: isOwn ? value.id : try withContext(value.id(in:))))
    }

    @inline(__always)
    private func add(_ group: [Value]) throws {
        try group.withUnsafeBytes { bytes in
            for value in bytes.assumingMemoryBound(to: Unmanaged<Value>.self) {
                try value._withUnsafeGuaranteedRef(add)
            }
        }
    }

    @inline(__always)
    private func endGroup(name: FrlString = FrlString(), count: Int, lists: Int = 0) {
        parts.pointee.operandGroups.append(
            FrlOperandGroup(
                name: name, values: .init(items: nil, count: count), lengths: .init(items: nil, count: lists)))
    }

    /// Gives the next group of operands, in the order of the description.
    public func operand(_ value: Value?) -> Draft {
        attempt {
            if let value { try add(value) }
            endGroup(count: value == nil ? 0 : 1)
        }
    }

    /// The same for a variadic group.
    public func operands(_ group: [Value]) -> Draft {
        attempt {
            try add(group)
            endGroup(count: group.count)
        }
    }

    func operands(_ group: [Value], named name: String) {
        attempt {
            try add(group)
            endGroup(name: try kept(name), count: group.count)
        }
    }

    /// The same for a list of lists.
    public func operandLists(_ lists: [[Value]]) -> Draft {
        attempt {
            for list in lists {
                try add(list)
                parts.pointee.lengths.append(list.count)
            }
            endGroup(count: lists.joined().count, lists: lists.count)
        }
    }

    /// Gives the type of a result, if there is one.
    public func result(_ name: StaticString, _ type: (any TypeConvertible)?) -> Draft {
        attempt {
            if let type { parts.pointee.types.append(try withContext { try $0.raw(type) }) }
            endResults(FrlString(name), count: type == nil ? 0 : 1)
        }
    }

    /// Gives the types of a group of results.
    public func results(_ name: StaticString, _ group: [any TypeConvertible]) -> Draft {
        attempt { try addResults(FrlString(name), group) }
    }

    func results(_ group: [any TypeConvertible], named name: String) { attempt { try addResults(kept(name), group) } }

    @inline(__always)
    private func addResults(_ name: FrlString, _ group: [any TypeConvertible]) throws {
        try group.withUnsafeBufferPointer { types in
            for index in types.indices { parts.pointee.types.append(try withContext { try $0.raw(types[index]) }) }
        }
        endResults(name, count: group.count)
    }

    @inline(__always)
    private func endResults(_ name: FrlString, count: Int) {
        parts.pointee.resultGroups.append(FrlResultGroup(name: name, types: .init(items: nil, count: count)))
    }

    @inline(__always)
    private func attribute(_ name: StaticString, making value: (Context) throws -> FrlAttribute) -> Draft {
        attempt {
            let value = try withContext(value)
            parts.pointee.attributes.append(try withBuilder { try $0.named(name, value).raw })
        }
    }

    /// Gives an attribute, if there is one.
    public func attribute(_ name: StaticString, _ value: (any AttributeConvertible)?) -> Draft {
        guard let value else { return self }
        return attribute(name, making: { try $0.raw(value) })
    }

    func attribute(_ value: any AttributeConvertible, named name: String) {
        attempt {
            let entry = try withContext { try FrlNamedAttribute(name: $0.identifier(name), value: $0.raw(value)) }
            parts.pointee.attributes.append(entry)
        }
    }

    /// Gives a unit attribute, if it is set.
    public func flag(_ name: StaticString, _ isSet: Bool) -> Draft {
        isSet ? attribute(name, making: { frl_unit_attr_get($0.raw, nil) }) : self
    }

    /// The same for a value that must be encoded.
    @inline(__always)
    public func attribute<Given>(_ name: StaticString, _ value: Given?, _ encoding: @autoclosure () -> Encoding<Given>)
        -> Draft
    {
        guard let value else { return self }
        return attribute(name, making: { try encoding().encode(value, $0) })
    }

    /// The same for an enum's case, whose attribute follows from the op, the name and its number alone.
    @inline(__always)
    public func attribute<Enum: DialectEnum>(
        _ name: StaticString, _ value: Enum?, _ encoding: @autoclosure () -> Encoding<Enum>
    ) -> Draft {
        guard let value else { return self }
        let key = (UInt(bitPattern: parts.pointee.op.name.ptr), name.address, UInt(value.rawValue), UInt(1))
        return attribute(
            name,
            making: { context in
                try withBuilder { try $0.cases.item(key) { try encoding().encode(value, context) } }
            })
    }

    /// Gives the next successors.
    public func successors(_ group: [Block]) -> Draft {
        attempt {
            for block in group {
                try withContext { try $0.require(block.context, "block") }
                parts.pointee.blocks.append(try block.valid())
            }
        }
    }

    /// Gives the number of variadic regions.
    public func regions(_ count: Int) -> Draft {
        attempt { parts.pointee.op.variadic_regions = Int(try narrow(count, "number of regions") as UInt32) }
    }

    /// Makes the op, and gives its one result.
    public func value() throws -> Value {
        let op = try insert()
        return withContext { Value($0, frl_op_result(op, 0, nil).id, adopting: frl_op_retain(op).id) }
    }

    /// Makes the op.
    @inline(__always)
    public func operation<Operation: IROperation>() throws -> Operation {
        let op = frl_op_retain(try insert())
        return withContext { Operation(IROperation.Handle($0, adopting: op.id)) }
    }

    private func insert() throws -> FrlOp {
        defer { parts.pointee.recycle() }
        return try withBuilder { builder in
            try builder.placingErrors(at: parts.pointee.site) {
                if let mistake = parts.pointee.mistake { throw mistake }
                var op = parts.pointee.linked()
                op.location = builder.location?.rawLocation ?? op.location
                let made = try checked { frl_op_insert_named(try builder.validPosition(), &op, $0) }
                if builder.cursor.follows { builder.cursor.pass(made) }
                return made
            }
        }
    }
}

extension Draft.Parts {
    @inline(__always)
    fileprivate func linked() -> FrlOpParts {
        var (value, length, type) = (values.items, lengths.items, types.items)
        for group in 0..<operandGroups.count {
            operandGroups.items[group].values.items = UnsafePointer(value)
            operandGroups.items[group].lengths.items = UnsafePointer(length)
            value += operandGroups.items[group].values.count
            length += operandGroups.items[group].lengths.count
        }
        for group in 0..<resultGroups.count {
            resultGroups.items[group].types.items = UnsafePointer(type)
            type += resultGroups.items[group].types.count
        }
        var op = op
        op.size = MemoryLayout<FrlOpParts>.size
        (op.operands, op.results) = (operandGroups.list(), resultGroups.list())
        (op.attributes, op.successors) = (attributes.list(), blocks.list())
        return op
    }

    @inline(__always)
    fileprivate mutating func recycle() {
        (values.count, lengths.count, types.count, attributes.count, blocks.count) = (0, 0, 0, 0, 0)
        (operandGroups.count, resultGroups.count, op.variadic_regions, isBusy) = (0, 0, 0, false)
        if mistake != nil { mistake = nil }
    }
}

/// Owns the parts of a builder's drafts, from its first draft on.
struct DraftStorage: ~Copyable {
    private var address: UnsafeMutableRawPointer?

    deinit { address?.assumingMemoryBound(to: Draft.Parts.self).deinitialize(count: 1).deallocate() }

    fileprivate mutating func idle(for builder: Builder) -> UnsafeMutablePointer<Draft.Parts> {
        if let parts = address?.assumingMemoryBound(to: Draft.Parts.self) {
            return parts.pointee.isBusy ? parts.pointee.inner.idle(for: builder) : parts
        }
        let (parts, context) = (UnsafeMutablePointer<Draft.Parts>.allocate(capacity: 1), builder.context)
        parts.initialize(
            to: Draft.Parts(
                builder: .passUnretained(builder), context: .passUnretained(context), rawContext: context.raw))
        address = UnsafeMutableRawPointer(parts)
        return parts
    }
}

/// A list of C values whose address can be kept until it next grows.
private struct Scratch<Item: BitwiseCopyable>: ~Copyable {
    private(set) var items = UnsafeMutablePointer<Item>.allocate(capacity: 4)
    private var capacity = 4
    var count = 0

    deinit { items.deallocate() }

    mutating func append(_ item: Item) {
        if count == capacity {
            capacity *= 2
            let larger = UnsafeMutablePointer<Item>.allocate(capacity: capacity)
            larger.initialize(from: items, count: count)
            items.deallocate()
            items = larger
        }
        items[count] = item
        count += 1
    }

    func list<List: CList>() -> List where List.Item == Item { List(items: items, count: count) }
}

extension Builder {
    /// Starts an op. The builder must outlive the chain.
    @_spi(Generated) public func draft(_ name: StaticString, _ site: Site) -> Draft {
        draft(at: site) { try origin(of: name, at: site) }
    }

    func draft(named name: String, _ site: Site) -> Draft { draft(at: site) { try context.origin(of: name, at: site) } }

    @inline(__always)
    private func draft(at site: Site, _ origin: () throws -> Origin) -> Draft {
        let parts = drafts.idle(for: self)
        (parts.pointee.isBusy, parts.pointee.site) = (true, site)
        return Draft(parts: parts).attempt { (parts.pointee.op.name, parts.pointee.op.location) = try origin() }
    }
}
