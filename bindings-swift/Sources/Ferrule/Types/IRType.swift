internal import CFerrule

/// Whatever can be written where a type is wanted: a type, an unconverted one, or a description such as `.i32`.
public protocol TypeConvertible: TypeConstraint {
    /// The type in `context`, as one word.
    func unmapped(in context: Context) throws -> UnmappedType
}

/// A type that has been converted to its class. ``UnmappedType`` has not, and does not conform.
public protocol TypeProtocol: TypeConvertible, Hashable, CustomStringConvertible {
    /// The context that it belongs to.
    var context: Context { get }
    /// Its kind.
    var typeID: TypeID { get }
}

extension TypeProtocol {
    /// The type in `context`, which must be of this class: `try IntegerType(.i32, in: context)`.
    public init(_ type: any TypeConvertible, in context: Context) throws {
        let type = try context.type(type)
        guard let cast = type as? Self else {
            throw FerruleError(.wrongKind, "cannot cast the type '\(type)' to \(Self.self)")
        }
        self = cast
    }
}

/// The class above all types. Recover a type's own class with `as?`, `is` or `switch`.
///
/// A context makes one instance for each type. Subclass this, ``FloatType``, ``IntegerLikeType`` or
/// ``ShapedType`` for a dialect's type, and register the class with the context.
open class IRType: TypeProtocol, @unchecked Sendable {
    /// What a context makes a wrapper from.
    public struct Storage {
        let core: Core
        let raw: FrlType
    }

    final let core: Core
    final let raw: FrlType
    /// The type as one word.
    public final let unmapped: UnmappedType

    /// Called by the context, on first sight of a type.
    public required init(_ storage: Storage) {
        core = storage.core
        raw = storage.raw
        unmapped = UnmappedType(raw)
    }

    /// What a type must be for this class's accessors to work.
    class var requiredKind: TypeID { TypeID(FRL_TYPE) }

    /// The class that this one should be under to stand for a type, but is not.
    static func missingNature(where isA: (TypeID) -> Bool) -> IRType.Type? {
        let natures: [(IRType.Type, isUnder: Bool)] = [
            (FloatType.self, self is FloatType.Type), (IntegerLikeType.self, self is IntegerLikeType.Type),
            (ShapedType.self, self is ShapedType.Type),
        ]
        return natures.first { !$0.isUnder && isA($0.0.requiredKind) }?.0
    }

    static func make(_ storage: Storage, as registered: IRType.Type?) -> IRType {
        func fits(_ candidate: IRType.Type) -> Bool { frl_type_isa(storage.raw, candidate.requiredKind.raw) }
        if let registered, fits(registered),
            registered.missingNature(where: { frl_type_isa(storage.raw, $0.raw) }) == nil
        {
            return registered.init(storage)
        }
        return (builtinClasses.last(where: fits) ?? UnknownType.self).init(storage)
    }

    /// The context that it belongs to.
    public final var context: Context { core.context }

    /// Its kind.
    public final var typeID: TypeID { TypeID(frl_type_id(raw)) }

    /// The name of its dialect.
    public final var dialectName: String { String(frl_type_dialect_name(raw, nil)) }

    /// Whether it is of that kind, lies under it or implements it.
    public final func isA(_ kind: TypeID) -> Bool { frl_type_isa(raw, kind.raw) }

    /// Its text. This throws what a dialect's syntax hook throws.
    public final func text() throws -> String { try written { frl_type_print(raw, $0, $1) } }

    /// Its text.
    public final var description: String { described(text) }

    /// The type as one word.
    public final func unmapped(in context: Context) -> UnmappedType { unmapped }

    /// Whether they are one type of one context.
    public static func == (lhs: IRType, rhs: IRType) -> Bool { lhs.unmapped == rhs.unmapped }

    /// Hashes its identity.
    public final func hash(into hasher: inout Hasher) { hasher.combine(unmapped) }
}

/// A type with no class of its own, and no ancestor or interface that has one.
open class UnknownType: IRType, @unchecked Sendable {
    /// If its dialect is not loaded, the text that was kept: what follows `!dialect.`.
    public final var opaqueBody: String? { try? String(checked { frl_opaque_type_body(raw, $0) }) }
}

/// A type that is only passed on: one word, with no lookup and no allocation.
///
/// It keeps nothing alive, and whoever receives it checks that it is of the right context.
public struct UnmappedType: TypeConvertible, Hashable, BitwiseCopyable {
    let word: UInt64

    init(word: UInt64) { self.word = word }

    init(_ raw: FrlType) { word = frl_type_pack(raw) }

    /// Itself.
    public func unmapped(in context: Context) -> UnmappedType { self }

    /// The type as its class.
    public func mapped(in context: Context) throws -> IRType { try context.type(self) }

    /// Its kind. This does not touch the side table.
    public func typeID(in context: Context) throws -> TypeID { TypeID(frl_type_id(try context.raw(self))) }
}

extension Optional: TypeConstraint where Wrapped: TypeConvertible {}

extension Optional: TypeConvertible where Wrapped: TypeConvertible {
    /// The type, so that `value.type` can be passed on as it is. Nil, as a stale value has, throws.
    public func unmapped(in context: Context) throws -> UnmappedType {
        guard let self else { throw FerruleError(.stale, "there is no type: it came from an invalid handle") }
        return try self.unmapped(in: context)
    }
}

extension Context {
    /// A type of this context, as its class: `try context.type(.tensor([2, nil], of: .f32))`.
    public func type(_ type: any TypeConvertible) throws -> IRType { part(try raw(type)) }

    @inline(__always)
    func raw(_ type: any TypeConvertible) throws -> FrlType {
        let word = try type.unmapped(in: self).word
        return try checked { frl_type_unpack(raw, word, $0) }
    }

    func raw(_ types: [any TypeConvertible]) throws -> [FrlType] { try types.map { try raw($0) } }
}

/// The text, or else why there is none.
func described(_ text: () throws -> String) -> String {
    do { return try text() } catch { return "<<\(error)>>" }
}
