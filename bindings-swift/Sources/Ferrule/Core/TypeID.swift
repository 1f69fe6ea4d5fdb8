internal import CFerrule

/// Names a kind of type or attribute, or an interface. It is the same in every context.
public struct TypeID: Hashable, Sendable, CustomStringConvertible {
    let raw: FrlTypeId

    init(_ raw: some BinaryInteger) { self.raw = FrlTypeId(raw) }

    /// The interface with this name: a builtin one such as `float_like`, or a dialect's own.
    public init(interface name: String) {
        raw = name.lent { frl_type_id_of_interface($0, nil) }
    }

    /// Its name, such as `builtin.integer` or `ex.real`.
    public var description: String { String(frl_type_id_name(raw, nil)) }

    /// The kind above it.
    public var parent: TypeID? {
        let parent = frl_type_id_parent(raw, nil)
        return parent == 0 ? nil : TypeID(parent)
    }

    /// Whether it is `other`, lies under it or implements it.
    public func isA(_ other: TypeID) -> Bool { frl_type_id_isa(raw, other.raw) }
}

/// An interned name: that of an op, or the key of an attribute.
public struct Identifier: Hashable, CustomStringConvertible, @unchecked Sendable {
    let core: Core
    let raw: FrlIdentifier

    init(core: Core, raw: FrlIdentifier) {
        self.core = core
        self.raw = raw
    }

    /// Interns `text`, which must not be empty or hold a NUL.
    public init(_ text: String, in context: Context) throws {
        self.init(core: context.core, raw: try context.identifier(text))
    }

    /// Its text.
    public var description: String { String(frl_identifier_text(raw, nil)) }

    /// Its context.
    public var context: Context { core.context }

    /// Whether they are one name in one context. This compares two words.
    public static func == (lhs: Identifier, rhs: Identifier) -> Bool { lhs.raw.ptr == rhs.raw.ptr }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) { hasher.combine(raw.ptr) }
}

extension Context {
    func identifier(_ text: String) throws -> FrlIdentifier {
        try text.lent { text in try checked { frl_identifier_get(raw, text, $0) } }
    }

    /// The name, unless its dialect is loaded and can have no such op.
    @discardableResult
    func checkedOpName(_ text: String) throws -> FrlIdentifier {
        _ = try text.lent { text in try checked { frl_context_check_op_name(raw, text, $0) } }
        return try identifier(text)
    }
}
