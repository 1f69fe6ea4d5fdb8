internal import CFerrule

/// The result of an op, or the argument of a block. A handle keeps alive the tree that it is in.
///
/// Once the value is erased, properties give nil or an empty list, and methods throw.
public final class Value: Hashable, CustomStringConvertible, Sendable {
    /// One operand that uses a value.
    public struct Use: Hashable, Sendable {
        /// The op.
        public let owner: IROperation
        /// The position among its operands.
        public let index: Int
    }

    /// The context that it belongs to.
    public let context: Context
    /// The address of its context, which can be read without retaining that.
    let rawContext: UInt
    let id: UInt64
    private let pin: UInt64
    private let absence: Absence?

    /// Why an accessor that cannot throw found no value.
    private final class Absence: Sendable {
        let error: any Error

        init(_ error: any Error) { self.error = error }
    }

    init(_ context: Context, _ id: UInt64) {
        self.context = context
        rawContext = UInt(bitPattern: context.raw.ptr)
        self.id = id
        pin = frl_value_pin(FrlValue(context: context.raw, id: id), nil).bits
        absence = nil
    }

    /// An invalid value, whose use throws `error`.
    init(_ context: Context, missing error: any Error) {
        self.context = context
        (rawContext, id, pin) = (UInt(bitPattern: context.raw.ptr), 0, 0)
        absence = Absence(error)
    }

    /// It takes over a pin of the op that defines the value.
    init(_ context: Context, _ id: UInt64, adopting pin: UInt64) {
        self.context = context
        rawContext = UInt(bitPattern: context.raw.ptr)
        self.id = id
        self.pin = pin
        absence = nil
    }

    deinit {
        if pin != 0 { frl_unpin(FrlPin(context: raw.context, bits: pin)) }
    }

    var raw: FrlValue { FrlValue(context: FrlContext(ptr: UnsafeRawPointer(bitPattern: rawContext)), id: id) }

    @inline(__always)
    func valid() throws -> FrlValue {
        if id == 0, let absence { throw absence.error }
        try requireValid(id, "value")
        return raw
    }

    /// The bare id, for `context` alone.
    func id(in context: Context) throws -> UInt64 {
        try context.require(self.context, "value")
        return try valid().id
    }

    /// Whether it names a value that has not been erased.
    public var isValid: Bool { frl_value_check(raw, nil) == FRL_OK }

    /// Its type, as its class: `value.type as? IntegerType`.
    @inlinable public var type: IRType? {
        withExtendedLifetime(self) { cachedType()?.takeUnretainedValue() } ?? wrappedType()
    }

    /// The wrapper that the side table has already. No Swift code runs, so the caller need not retain the value.
    @usableFromInline @_effects(releasenone)
    func cachedType() -> Unmanaged<IRType>? {
        frl_side_table_cached_value_type(context.table, raw, nil).map { .fromOpaque($0) }
    }

    @usableFromInline
    func wrappedType() -> IRType? {
        frl_side_table_wrap_value_type(context.table, raw, nil).map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
    }

    /// Its type as one word, for passing on.
    public var unmappedType: UnmappedType? {
        let word = frl_value_packed_type(raw, nil)
        return word == 0 ? nil : UnmappedType(word: word)
    }

    /// Where it came from.
    public var location: Location? { context.wrap(frl_value_location(raw, nil)) }

    /// The op that it is a result of. An argument has none.
    public var definingOperation: IROperation? { context.wrap(frl_value_defining_op(raw, nil)) }

    /// The block that it is an argument of, or that its op is in.
    public var parentBlock: Block? { context.wrap(frl_value_parent_block(raw, nil)) }

    /// Its position among its op's results or its block's arguments.
    public var number: Int? { try? checked { frl_value_number(raw, $0) } }

    /// The operands that use it.
    public var uses: [Use] {
        copied { frl_value_uses(raw, $0, $1, nil) }.map { Use(owner: context.operation($0.owner.id), index: $0.index) }
    }

    /// Whether nothing uses it.
    public var isUnused: Bool { frl_value_is_unused(raw, nil) }

    /// Whether exactly one operand uses it.
    public var hasOneUse: Bool { frl_value_has_one_use(raw, nil) }

    /// Its name in the printed IR, such as `%0`.
    public var description: String {
        described { try written { [raw = try valid()] in frl_value_print_name(raw, nil, $0, $1) } }
    }

    /// Changes its type.
    public func setType(_ type: any TypeConvertible) throws {
        try checked { try frl_value_set_type(valid(), context.raw(type), $0) }
    }

    /// Changes where a block's argument came from.
    public func setLocation(_ location: any AttributeConvertible) throws {
        try checked { try frl_value_set_location(valid(), context.raw(location: location), $0) }
    }

    /// Has every use of it, but for those by `exceptions`, use `other` instead.
    public func replaceAllUses(with other: Value, except exceptions: [IROperation] = []) throws {
        defer { withExtendedLifetime(exceptions) {} }
        _ = try exceptions.map { try $0.valid() }.lent { exceptions in
            try checked { try frl_value_replace_uses_except(valid(), other.valid(), exceptions, $0) }
        }
    }

    /// Whether they name one value.
    public static func == (lhs: Value, rhs: Value) -> Bool { lhs.id == rhs.id && lhs.context == rhs.context }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) { hasher.combine(id) }
}

extension Sequence<Value> {
    /// Runs `body` with the values as C takes them. Their contexts stay alive meanwhile.
    func lentAsHandles<Result>(_ body: (FrlValueList) throws -> Result) throws -> Result {
        let values = Array(self)
        return try withExtendedLifetime(values) { try values.map { try $0.valid() }.lent(body) }
    }
}
