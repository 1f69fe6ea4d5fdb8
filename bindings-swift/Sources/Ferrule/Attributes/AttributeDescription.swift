internal import CFerrule
internal import FerruleGlue

/// An attribute that is described before there is a context, such as `.integer(7, .i32)`.
public struct AttributeDescription: AttributeConvertible {
    private let make: @Sendable (Context) throws -> FrlAttribute

    /// Describes the attribute that `make` gives in each context.
    public init(_ make: @escaping @Sendable (Context) throws -> any AttributeConvertible) {
        self.init(keeping: { context, _ in try context.raw(make(context)) })
    }

    init(calling make: @escaping @Sendable (Context, ErrorSlot) throws -> FrlAttribute) {
        self.make = { context in try checked { try make(context, $0) } }
    }

    /// The same for what may make weights. They stay while the description does.
    init(keeping make: @escaping @Sendable (Context, ErrorSlot) throws -> FrlAttribute) {
        let keeper = WeightKeeper()
        self.make = { context in try keeper.keep(in: context) { try checked { try make(context, $0) } } }
    }

    /// The attribute in `context`.
    public func unmapped(in context: Context) throws -> UnmappedAttribute {
        try context.core.keepUntilRequest(borrowed(in: context))
    }

    /// The same while this description lives.
    @_spi(Generated) public func borrowed(in context: Context) throws -> UnmappedAttribute {
        UnmappedAttribute(try make(context))
    }

    /// Whether `attribute` is the one described, for a `case` of a `switch`.
    public static func ~= (description: AttributeDescription, attribute: IRAttribute?) -> Bool {
        guard let attribute else { return false }
        return (try? description.borrowed(in: attribute.context)) == attribute.word
    }
}

/// Whether `attribute` is the one described: `op[attribute: "size"] == .integer(4, .i32)`.
public func == (attribute: IRAttribute?, description: AttributeDescription) -> Bool { description ~= attribute }

/// Whether `attribute` is not the one described.
public func != (attribute: IRAttribute?, description: AttributeDescription) -> Bool { !(description ~= attribute) }

extension AttributeConvertible where Self == AttributeDescription {
    /// `unit`.
    public static var unit: Self { Self(calling: { frl_unit_attr_get($0.raw, $1) }) }

    /// An integer of any width, which must fit in its integer-like type.
    public static func integer(_ value: some BinaryInteger & Sendable, _ type: any TypeConvertible = .i64) -> Self {
        guard let small = Int64(exactly: value) else { return parsing(value.description, as: type) }
        return Self(calling: { frl_integer_attr_get(try $0.raw(type), small, $1) })
    }

    /// The integer with these bits, the lowest word first.
    public static func integer(words: [UInt64], _ type: any TypeConvertible) -> Self {
        Self(calling: { context, error in try words.lent { frl_integer_attr_get_bits(try context.raw(type), $0, error) }
        })
    }

    /// The nearest float of a float-like type. For digits that a `Double` lacks, use ``parsing(_:as:)``.
    public static func float(_ value: Double, _ type: any TypeConvertible = .f64) -> Self {
        Self(calling: { frl_float_attr_get(try $0.raw(type), value, $1) })
    }

    /// The float with these bits, the lowest word first.
    public static func float(words: [UInt64], _ type: any TypeConvertible) -> Self {
        Self(calling: { context, error in try words.lent { frl_float_attr_get_bits(try context.raw(type), $0, error) } }
        )
    }

    /// A string.
    public static func string(_ text: String) -> Self { Self(calling: { context, _ in try context.raw(text) }) }

    /// A string of any bytes.
    public static func string(bytes: [UInt8]) -> Self {
        Self(calling: { context, error in
            bytes.withUnsafeBytes { frl_string_attr_get(context.raw, FrlString($0), error) }
        })
    }

    /// A type as an attribute.
    public static func type(_ type: any TypeConvertible) -> Self {
        Self(calling: { frl_type_attr_get(try $0.raw(type), $1) })
    }

    /// `[a, b]`.
    public static func array(_ elements: [any AttributeConvertible]) -> Self {
        Self(calling: { context, error in try context.raw(elements).lent { frl_array_attr_get(context.raw, $0, error) }
        })
    }

    /// `{name = value}`.
    public static func dictionary(_ entries: [String: any AttributeConvertible]) -> Self {
        Self(calling: { context, error in
            try context.raw(entries).lent { frl_dictionary_attr_get(context.raw, $0, error) }
        })
    }

    /// `@root::@nested`.
    public static func symbol(_ root: String, nested: [String] = []) -> Self {
        Self(calling: { context, error in
            root.lent { root in nested.lent { frl_symbol_ref_attr_get(context.raw, root, $0, error) } }
        })
    }

    /// `strided<[strides], offset: offset>`, with nil for what is dynamic.
    public static func strided(_ strides: [Int?], offset: Int? = 0) -> Self {
        Self(calling: { context, error in
            strides.map(Int64.init(dimension:)).lent {
                frl_strided_layout_attr_get(context.raw, Int64(dimension: offset), $0, error)
            }
        })
    }

    /// A new attribute each time, which equals no other.
    public static func distinct(_ referenced: any AttributeConvertible = .unit) -> Self {
        Self(calling: { frl_distinct_attr_get(try $0.raw(referenced), $1) })
    }

    /// The attribute that is written as `text`, with no type after it if `type` is given.
    ///
    /// Decimal text is rounded once, so `.parsing("0.1", as: .f128)` keeps every bit.
    public static func parsing(_ text: String, as type: (any TypeConvertible)? = nil) -> Self {
        Self { context in
            let type = try type?.unmapped(in: context).word ?? 0
            return UnmappedAttribute(word: try context.call { try $0.parseAttribute(text, type) })
        }
    }
}

extension Int: AttributeConvertible {
    /// The number as an `i64`.
    public func unmapped(in context: Context) throws -> UnmappedAttribute {
        try AttributeDescription.integer(self).borrowed(in: context)
    }
}

extension Double: AttributeConvertible {
    /// The number as an `f64`.
    public func unmapped(in context: Context) throws -> UnmappedAttribute {
        try AttributeDescription.float(self).borrowed(in: context)
    }
}

extension Bool: AttributeConvertible {
    /// `true` or `false`.
    public func unmapped(in context: Context) throws -> UnmappedAttribute {
        UnmappedAttribute(try checked { frl_bool_attr_get(context.raw, self, $0) })
    }
}

extension String: AttributeConvertible {
    /// The string as an attribute.
    public func unmapped(in context: Context) throws -> UnmappedAttribute {
        UnmappedAttribute(try lent { text in try checked { frl_string_attr_get(context.raw, text, $0) } })
    }
}
