// Between attributes and the Swift values that generated classes take and give.

internal import CFerrule

/// A Swift value that an inherent attribute or a parameter can be read as.
public protocol AttributeReadable {
    /// The value of `attribute`, if that is of the right kind.
    static func read(from attribute: IRAttribute) -> Self?
}

extension Bool: AttributeReadable {
    /// The value of a ``BoolAttr``.
    public static func read(from attribute: IRAttribute) -> Bool? { (attribute as? BoolAttr)?.isTrue }
}

extension AttributeReadable where Self: BinaryInteger {
    /// The value of an ``IntegerAttr``, if it fits.
    public static func read(from attribute: IRAttribute) -> Self? {
        guard let integer = attribute as? IntegerAttr else { return nil }
        return integer.value.flatMap { Self(exactly: $0) } ?? (try? integer.value(as: Self.self))
    }
}

extension AttributeReadable where Self: BinaryFloatingPoint {
    /// The nearest value to that of a ``FloatAttr``.
    public static func read(from attribute: IRAttribute) -> Self? { (attribute as? FloatAttr).map { Self($0.value) } }
}

extension Int: AttributeReadable {}
extension Int8: AttributeReadable {}
extension Int16: AttributeReadable {}
extension Int32: AttributeReadable {}
extension UInt64: AttributeReadable {}
extension Float: AttributeReadable {}
extension Double: AttributeReadable {}

extension String: AttributeReadable {
    /// The text of a ``StringAttr``, or the name in a ``SymbolRefAttr``.
    public static func read(from attribute: IRAttribute) -> String? {
        (attribute as? StringAttr)?.value ?? (attribute as? SymbolRefAttr)?.root
    }
}

extension IRType: AttributeReadable {
    /// The type in a ``TypeAttr``.
    public static func read(from attribute: IRAttribute) -> Self? { (attribute as? TypeAttr)?.value as? Self }
}

extension IRAttribute: AttributeReadable {
    /// The attribute, if it is of this class.
    public static func read(from attribute: IRAttribute) -> Self? { attribute as? Self }
}

extension DialectEnum {
    /// The case that is stored as an integer, or as the one parameter of an attribute.
    public static func read(from attribute: IRAttribute) -> Self? {
        try? ((attribute.parameters.first ?? attribute) as? IntegerAttr).flatMap {
            Self(rawValue: try $0.value(as: UInt64.self))
        }
    }
}

extension Array: AttributeReadable where Element: AttributeReadable {
    /// The items of an ``ArrayAttr`` or a ``DenseArrayAttr``, if each can be read.
    public static func read(from attribute: IRAttribute) -> [Element]? {
        if let dense = attribute as? DenseArrayAttr, let number = Element.self as? any DenseElement.Type {
            return (try? number.all(in: dense)) as? [Element]
        }
        guard let items = (attribute as? ArrayAttr)?.elements else { return nil }
        let values = items.compactMap(Element.read)
        return values.count == items.count ? values : nil
    }
}

extension DenseElement {
    fileprivate static func all(in array: DenseArrayAttr) throws -> Any { try array.values(as: Self.self) }
}

extension IROperation {
    /// An inherent attribute, or else its default.
    @_spi(Generated) public func read<Read: AttributeReadable>(_ name: String) -> Read? {
        inherent(name).flatMap(Read.read)
    }
}

extension IRType {
    /// The parameter at a position.
    @_spi(Generated) public func read<Read: AttributeReadable>(_ index: Int) -> Read? {
        context.read(frl_type_parameters(raw, nil), index)
    }
}

extension IRAttribute {
    /// The parameter at a position.
    @_spi(Generated) public func read<Read: AttributeReadable>(_ index: Int) -> Read? {
        context.read(frl_attribute_parameters(raw, nil), index)
    }
}

extension Context {
    /// `unit` stands for a parameter that is absent.
    fileprivate func read<Read: AttributeReadable>(_ parameters: FrlAttributeList, _ index: Int) -> Read? {
        guard parameters.all.indices.contains(index) else { return nil }
        let parameter = part(parameters.all[index])
        return parameter is UnitAttr ? nil : Read.read(from: parameter)
    }
}

/// How a Swift value becomes the attribute that a description declares.
@_spi(Generated) public struct Encoding<Given: Sendable>: Sendable {
    let encode: @Sendable (Given, Context) throws -> FrlAttribute

    /// An array.
    public static func list<Item>(_ item: Encoding<Item>) -> Self where Given == [Item] {
        Self { items, context in
            try items.map { try item.encode($0, context) }.lent { items in
                try checked { frl_array_attr_get(context.raw, items, $0) }
            }
        }
    }

    /// A dense array.
    public static func numbers<Item: DenseElement>() -> Self where Given == [Item] {
        Self { try $1.raw(.denseArray($0)) }
    }

    /// An integer of a type.
    public static func integer(_ type: TypeDescription) -> Self where Given == Int {
        Self { value, context in try checked { frl_integer_attr_get(try context.raw(type), Int64(value), $0) } }
    }

    /// A float of a type.
    public static func float(_ type: TypeDescription) -> Self where Given == Double {
        Self { value, context in try checked { frl_float_attr_get(try context.raw(type), value, $0) } }
    }

    /// An enum's case, as the one parameter of an attribute of the kind `kind`.
    public static func wrapped(_ kind: String) -> Self where Given: DialectEnum {
        Self { try $1.raw(.dialect(kind, [$0])) }
    }
}

extension Encoding where Given == UInt64 {
    /// A `ui64`.
    public static var unsigned: Self { Self { try $1.raw(.integer($0, .integer(width: 64, .unsigned))) } }
}

extension Encoding where Given == String {
    /// A flat symbol reference.
    public static var symbol: Self {
        Self { name, context in
            try name.lent { name in try checked { frl_symbol_ref_attr_get(context.raw, name, FrlStringList(), $0) } }
        }
    }
}

extension Encoding where Given == any TypeConvertible {
    /// A type attribute.
    public static var type: Self {
        Self { type, context in try checked { frl_type_attr_get(try context.raw(type), $0) } }
    }
}

extension Encoding where Given: AttributeConvertible {
    /// What the value converts to.
    public static var itself: Self { Self { try $1.raw($0) } }
}

extension Encoding where Given == any AttributeConvertible {
    /// The same for a value of any type.
    public static var convertible: Self { Self { try $1.raw($0) } }
}

/// A parameter of a dialect's type or attribute.
@_spi(Generated) public struct EncodedParameter {
    fileprivate let attribute: any AttributeConvertible

    /// Nil leaves it out.
    public init<Given>(_ value: Given?, _ encoding: Encoding<Given>) {
        attribute =
            value.map { value in AttributeDescription(calling: { context, _ in try encoding.encode(value, context) }) }
            ?? .unit
    }
}

extension TypeDescription {
    /// A dialect's type.
    @_spi(Generated) public init(kind: String, _ parameters: [EncodedParameter]) {
        self = .dialect(kind, parameters.map(\.attribute))
    }
}

extension AttributeDescription {
    /// A dialect's attribute.
    @_spi(Generated) public init(kind: String, _ parameters: [EncodedParameter]) {
        self = .dialect(kind, parameters.map(\.attribute))
    }
}
