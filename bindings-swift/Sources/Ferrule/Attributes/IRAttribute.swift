internal import CFerrule

/// Whatever can be written where an attribute is wanted: an attribute, an unconverted one, a Swift
/// `Int`, `Double`, `Bool` or `String`, or a description such as `.unit`.
public protocol AttributeConvertible: Sendable {
    /// The attribute in `context`, as one word.
    func unmapped(in context: Context) throws -> UnmappedAttribute

    /// The same for a use that ends before this value does, so that the context may free large data after it.
    @_spi(Generated) func borrowed(in context: Context) throws -> UnmappedAttribute
}

extension AttributeConvertible {
    /// What ``unmapped(in:)`` gives.
    public func borrowed(in context: Context) throws -> UnmappedAttribute { try unmapped(in: context) }
}

/// An attribute that has been converted to its class. ``UnmappedAttribute`` has not, and does not conform.
public protocol AttributeProtocol: AttributeConvertible, Hashable, CustomStringConvertible {
    /// The context that it belongs to.
    var context: Context { get }
    /// Its kind.
    var typeID: TypeID { get }
}

extension AttributeProtocol {
    /// The attribute in `context`, which must be of this class: `try IntegerAttr(42, in: context)`.
    public init(_ attribute: any AttributeConvertible, in context: Context) throws {
        let attribute = try context.attribute(attribute)
        guard let cast = attribute as? Self else {
            throw FerruleError(.wrongKind, "cannot cast the attribute '\(attribute)' to \(Self.self)")
        }
        self = cast
    }
}

/// The class above all attributes. Recover an attribute's own class with `as?`, `is` or `switch`.
///
/// A context keeps the instances that were used last. Subclass this for a dialect's attribute, and
/// register the class with the context.
open class IRAttribute: AttributeProtocol, @unchecked Sendable {
    /// What a context makes a wrapper from.
    public struct Storage {
        let core: Core
        let raw: FrlAttribute
    }

    final let core: Core
    final let raw: FrlAttribute
    private let holdsWeights: Bool
    final let word: UnmappedAttribute

    /// Called by the context, on first sight of an attribute.
    public required init(_ storage: Storage) {
        core = storage.core
        raw = storage.raw
        word = UnmappedAttribute(raw)
        holdsWeights = frl_attribute_hold_weights(storage.raw)
    }

    deinit {
        guard holdsWeights else { return }
        frl_attribute_release_weights(raw)
        core.freeWeightsIfDue()
    }

    /// What an attribute must be for this class's accessors to work.
    class var requiredKind: TypeID { TypeID(FRL_ATTRIBUTE) }

    static func make(_ storage: Storage, as registered: IRAttribute.Type?) -> IRAttribute {
        func fits(_ candidate: IRAttribute.Type) -> Bool { frl_attribute_isa(storage.raw, candidate.requiredKind.raw) }
        // Both sorts of integer share a kind, so the value selects the class.
        if registered == IntegerAttr.self, frl_attribute_is_bool(storage.raw) { return BoolAttr(storage) }
        if let registered, fits(registered) { return registered.init(storage) }
        return (builtinClasses.last(where: fits) ?? UnknownAttribute.self).init(storage)
    }

    /// The context that it belongs to.
    public final var context: Context { core.context }

    /// Its kind.
    public final var typeID: TypeID { TypeID(frl_attribute_id(raw)) }

    /// The type of its value, if it has one.
    public final var type: IRType? { context.wrap(frl_attribute_type(raw, nil)) }

    /// The name of its dialect.
    public final var dialectName: String { String(frl_attribute_dialect_name(raw, nil)) }

    /// Whether it is of that kind, lies under it or implements it.
    public final func isA(_ kind: TypeID) -> Bool { frl_attribute_isa(raw, kind.raw) }

    /// Its text. This throws what a dialect's syntax hook throws.
    public final func text() throws -> String { try written { frl_attribute_print(raw, $0, $1) } }

    /// Its text.
    public final var description: String { described(text) }

    /// The attribute as one word.
    public final var unmapped: UnmappedAttribute { holdsWeights ? core.keepUntilRequest(word) : word }

    /// The attribute as one word.
    public final func unmapped(in context: Context) -> UnmappedAttribute { unmapped }

    /// The same while this instance lives.
    @_spi(Generated) public final func borrowed(in context: Context) -> UnmappedAttribute { word }

    /// Whether they are one attribute of one context.
    public static func == (lhs: IRAttribute, rhs: IRAttribute) -> Bool { lhs.word == rhs.word }

    /// Hashes its identity.
    public final func hash(into hasher: inout Hasher) { hasher.combine(word) }
}

/// An attribute with no class of its own, and no ancestor or interface that has one.
open class UnknownAttribute: IRAttribute, @unchecked Sendable {
    /// If its dialect is not loaded, the text that was kept: what follows `#dialect.`.
    public final var opaqueBody: String? { try? String(checked { frl_opaque_attr_body(raw, $0) }) }
}

/// An attribute that is only passed on: one word, with no lookup and no allocation.
///
/// It keeps nothing alive, and whoever receives it checks that it is of the right context.
public struct UnmappedAttribute: AttributeConvertible, Hashable, BitwiseCopyable {
    let word: UInt64

    init(word: UInt64) { self.word = word }

    init(_ raw: FrlAttribute) { word = frl_attribute_pack(raw) }

    /// Itself.
    public func unmapped(in context: Context) -> UnmappedAttribute { self }

    /// The attribute as its class.
    public func mapped(in context: Context) throws -> IRAttribute { try context.attribute(self) }

    /// Its kind. This does not touch the side table.
    public func typeID(in context: Context) throws -> TypeID { TypeID(frl_attribute_id(try context.raw(self))) }
}

extension Optional: AttributeConvertible where Wrapped: AttributeConvertible {
    /// The attribute, so that `op[attribute: name]` can be passed on as it is. Nil throws.
    public func unmapped(in context: Context) throws -> UnmappedAttribute {
        try context.core.keepUntilRequest(borrowed(in: context))
    }

    /// The same while the attribute lives.
    @_spi(Generated) public func borrowed(in context: Context) throws -> UnmappedAttribute {
        guard let self else { throw FerruleError(.invalidArgument, "there is no attribute: nil was given") }
        return try self.borrowed(in: context)
    }
}

extension Context {
    /// An attribute of this context, as its class: `try context.attribute(.integer(7, .i32))`.
    public func attribute(_ attribute: any AttributeConvertible) throws -> IRAttribute { part(try raw(attribute)) }

    @inline(__always)
    func raw(_ attribute: any AttributeConvertible) throws -> FrlAttribute {
        let word = try attribute.borrowed(in: self).word
        return try checked { frl_attribute_unpack(raw, word, $0) }
    }

    func raw(_ attributes: [any AttributeConvertible]) throws -> [FrlAttribute] { try attributes.map { try raw($0) } }

    /// The null handle for nil.
    func raw(optional attribute: (any AttributeConvertible)?) throws -> FrlAttribute {
        try attribute.map { try raw($0) } ?? FrlAttribute()
    }

    func raw(_ entries: [String: any AttributeConvertible]) throws -> [FrlNamedAttribute] {
        try entries.map { try FrlNamedAttribute(name: identifier($0.key), value: raw($0.value)) }
    }
}
