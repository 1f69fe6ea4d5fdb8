// What the code that `ferrule-dialect generate --swift` writes is made of.

internal import CFerrule

/// The namespace of a dialect's generated classes, such as ``Arith``.
public protocol DialectClasses {
    /// Its classes, and its description.
    static var contents: DialectContents { get }
}

/// The generated classes of a dialect.
public struct DialectContents {
    /// The dialect's name.
    public let name: String
    /// Its description, unless the dialect ships with Ferrule.
    public let toml: String?
    fileprivate let file: String
    let registrations: [Registration]

    /// Called by generated code.
    @_spi(Generated) public init(
        name: String, types: [(String, IRType.Type)], attributes: [(String, IRAttribute.Type)],
        operations: [IROperation.Type], toml: String? = nil, file: String = "-"
    ) {
        (self.name, self.toml, self.file) = (name, toml, file)
        registrations =
            types.map { Registration(sort: FRL_KEY_TYPE_NAME, name: $0, wrapperClass: $1) }
            + attributes.map { Registration(sort: FRL_KEY_ATTRIBUTE_NAME, name: $0, wrapperClass: $1) }
            + operations.map { Registration(sort: FRL_KEY_OP_NAME, name: $0.operationName, wrapperClass: $0) }
    }
}

extension Context {
    /// Loads a dialect with the hooks that it names, and has its ops, types and attributes arrive as its classes.
    ///
    /// A dialect of yours that it depends on must be loaded first. One that ships needs no such call.
    public func load(_ dialect: any DialectClasses.Type, hooks: [String: Hook] = [:]) throws {
        let contents = dialect.contents
        if let toml = contents.toml {
            try load(Dialect(toml: toml, name: contents.file, hooks: hooks))
        } else if hooks.isEmpty {
            _ = try contents.name.lent { name in try checked { frl_context_load_dialect_named(raw, name, $0) } }
        } else {
            throw FerruleError(.invalidArgument, "the dialect '\(contents.name)' ships with its hooks, and takes none")
        }
        for registration in contents.registrations { try core.register(registration, in: self) }
    }

    /// What a required parameter reads as, when a class is used with another description than its own. Its use throws.
    @_spi(Generated) public var invalidType: IRType { part(FrlType()) }

    /// The same for an attribute.
    @_spi(Generated) public func invalidAttribute<Attribute: IRAttribute>() -> Attribute {
        Attribute(IRAttribute.Storage(core: core, raw: FrlAttribute()))
    }
}

/// The dialects of this module, and those of the package's other products that the program has linked.
///
/// Swift runs no code when a module is imported, so each of those is looked for by its mangled name.
var shippedDialects: [any DialectClasses.Type] {
    dialectsOfFerrule
        + dialectProducts.compactMap { _typeByName("\($0.utf8.count)\($0)AAO") as? any DialectClasses.Type }
}

extension Builder {
    /// An inherent attribute under its key.
    @_spi(Generated) public struct Named {
        let raw: FrlNamedAttribute
    }
}
