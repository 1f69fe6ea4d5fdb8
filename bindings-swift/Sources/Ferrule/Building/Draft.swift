internal import CFerrule

/// The parts of a registered op, gathered by a chain of calls. The first mistake is thrown at its end.
///
/// A builder uses one draft again and again, so that making an op allocates only its handle.
@_spi(Generated) public final class Draft {
    private unowned(unsafe) let builder: Builder
    private let context: Context
    private let rawContext: FrlContext
    /// Whether an op has been started and not yet made. A description may build another meanwhile.
    @exclusivity(unchecked) fileprivate var isBusy = false
    /// The builder's, copied at the start: each use of the builder from here would retain it.
    @exclusivity(unchecked) fileprivate var target = (
        position: FrlPosition(), follows: false, location: FrlLocation?.none
    )
    @exclusivity(unchecked) private var site = Site("", 0, 0)
    @exclusivity(unchecked) private var parts = FrlOpParts()
    @exclusivity(unchecked) private var mistake: (any Error)?
    @exclusivity(unchecked) private var values = Scratch<FrlValue>()
    @exclusivity(unchecked) private var lengths = Scratch<Int>()
    @exclusivity(unchecked) private var types = Scratch<FrlType>()
    @exclusivity(unchecked) private var attributes = Scratch<FrlNamedAttribute>()
    @exclusivity(unchecked) private var blocks = Scratch<FrlBlock>()
    /// These hold only counts until the lists above have stopped growing.
    @exclusivity(unchecked) private var operandGroups = Scratch<FrlOperandGroup>()
    @exclusivity(unchecked) private var resultGroups = Scratch<FrlResultGroup>()

    init(for builder: Builder) {
        self.builder = builder
        context = builder.context
        rawContext = context.raw
    }

    @inline(__always)
    fileprivate func start(_ site: Site, _ origin: () throws -> Origin) -> Draft {
        self.site = site
        return attempt { (parts.name, parts.location) = try origin() }
    }

    @inline(__always) @discardableResult
    private func attempt(_ step: () throws -> Void) -> Draft {
        do { try step() } catch { mistake = mistake ?? error }
        return self
    }

    /// A name that lasts as long as the context.
    private func kept(_ name: String) throws -> FrlString { frl_identifier_text(try context.identifier(name), nil) }

    @inline(__always)
    private func add(_ value: Value) throws {
        let isOwn = value.id != 0 && value.rawContext == UInt(bitPattern: rawContext.ptr)
        values.append(FrlValue(context: rawContext, id: isOwn ? value.id : try value.id(in: context)))
    }

    @inline(__always)
    private func endGroup(name: FrlString = FrlString(), count: Int, lists: Int = 0) {
        operandGroups.append(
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
    public func operands(_ group: [Value]) -> Draft { operands(group, named: nil) }

    @discardableResult
    func operands(_ group: [Value], named name: String?) -> Draft {
        attempt {
            try group.forEach(add)
            endGroup(name: try name.map(kept) ?? FrlString(), count: group.count)
        }
    }

    /// The same for a list of lists.
    public func operandLists(_ lists: [[Value]]) -> Draft {
        attempt {
            for list in lists {
                try list.forEach(add)
                lengths.append(list.count)
            }
            endGroup(count: lists.joined().count, lists: lists.count)
        }
    }

    /// Gives the type of a result, if there is one.
    public func result(_ name: StaticString, _ type: (any TypeConvertible)?) -> Draft {
        results(name, type.map { [$0] } ?? [])
    }

    /// Gives the types of a group of results.
    public func results(_ name: StaticString, _ group: [any TypeConvertible]) -> Draft {
        attempt { try addResults(FrlString(name), group) }
    }

    func results(_ group: [any TypeConvertible], named name: String) { attempt { try addResults(kept(name), group) } }

    private func addResults(_ name: FrlString, _ group: [any TypeConvertible]) throws {
        for type in group { types.append(try context.raw(type)) }
        resultGroups.append(FrlResultGroup(name: name, types: .init(items: nil, count: group.count)))
    }

    /// Gives an attribute, if there is one.
    public func attribute(_ name: StaticString, _ value: (any AttributeConvertible)?) -> Draft {
        guard let value else { return self }
        return attempt { attributes.append(try builder.named(name, value).raw) }
    }

    func attribute(_ value: any AttributeConvertible, named name: String) {
        attempt { attributes.append(try FrlNamedAttribute(name: context.identifier(name), value: context.raw(value))) }
    }

    /// Gives a unit attribute, if it is set.
    public func flag(_ name: StaticString, _ isSet: Bool) -> Draft { isSet ? attribute(name, .unit) : self }

    /// The same for a value that must be encoded.
    public func attribute<Given>(_ name: StaticString, _ value: Given?, _ encoding: Encoding<Given>) -> Draft {
        guard let value else { return self }
        return attribute(name, encoding.encode(value))
    }

    /// Gives the next successors.
    public func successors(_ group: [Block]) -> Draft {
        attempt {
            for block in group {
                try context.require(block.context, "block")
                blocks.append(try block.valid())
            }
        }
    }

    /// Gives the number of variadic regions.
    public func regions(_ count: Int) -> Draft {
        attempt { parts.variadic_regions = Int(try narrow(count, "number of regions") as UInt32) }
    }

    /// Makes the op, and gives its one result.
    public func value() throws -> Value {
        let op = try insert()
        return Value(context, frl_op_result(op, 0, nil).id, adopting: frl_op_retain(op).id)
    }

    /// Makes the op.
    public func operation<Operation: IROperation>() throws -> Operation {
        Operation(IROperation.Handle(context, adopting: frl_op_retain(try insert()).id))
    }

    private func insert() throws -> FrlOp {
        defer { recycle() }
        do {
            if let mistake { throw mistake }
            try requireValid(target.position.id, "position")
            linkGroups()
            var parts = parts
            parts.size = MemoryLayout<FrlOpParts>.size
            parts.location = target.location ?? parts.location
            (parts.operands, parts.results) = (operandGroups.list(), resultGroups.list())
            (parts.attributes, parts.successors) = (attributes.list(), blocks.list())
            let op = try checked { frl_op_insert_named(target.position, &parts, $0) }
            if target.follows { builder.cursor.pass(op) }
            return op
        } catch {
            return try builder.placingErrors(at: site) { throw error }
        }
    }

    private func linkGroups() {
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
    }

    private func recycle() {
        (values.count, lengths.count, types.count, attributes.count, blocks.count) = (0, 0, 0, 0, 0)
        (operandGroups.count, resultGroups.count, parts.variadic_regions, mistake) = (0, 0, 0, nil)
        isBusy = false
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
    /// Starts an op.
    @_spi(Generated) public func draft(_ name: StaticString, _ site: Site) -> Draft {
        idleDraft().start(site) { try origin(of: name, at: site) }
    }

    func draft(named name: String, _ site: Site) -> Draft {
        idleDraft().start(site) { try context.origin(of: name, at: site) }
    }

    @inline(__always)
    private func idleDraft() -> Draft {
        let draft: Draft
        if let spareDraft, !spareDraft.isBusy {
            draft = spareDraft
        } else {
            draft = Draft(for: self)
            spareDraft = draft
        }
        draft.isBusy = true
        draft.target = (cursor.raw, cursor.follows, location?.rawLocation)
        return draft
    }
}
