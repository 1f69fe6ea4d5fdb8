internal import CFerrule

/// `array<i32: 1, 2>`.
public final class DenseArrayAttr: IRAttribute, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_DENSE_ARRAY_ATTR) }

    /// The type of its elements.
    public var elementType: IRType { context.part(frl_dense_array_attr_element_type(raw, nil)) }

    /// How many elements it has.
    public var count: Int { frl_dense_array_attr_count(raw, nil) }

    /// Its elements, if they are such Swift numbers.
    public func values<Element: DenseElement>(as _: Element.Type = Element.self) throws -> [Element] {
        try Element.array(
            from: frl_dense_array_attr_data(raw, nil), of: frl_dense_array_attr_element_type(raw, nil), in: context)
    }

    /// One element, of any type.
    public func at(_ index: Int) throws -> IRAttribute {
        context.part(try checked { frl_dense_array_attr_item(raw, try position(index, of: "element"), $0) })
    }
}

/// The elements of a shaped type: dense, sparse or in a resource.
public class ElementsAttr: IRAttribute, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_ELEMENTS) }

    /// How many elements it stands for.
    public final var count: Int { Int(clamping: frl_elements_attr_count(raw, nil)) }

    final var rawElementType: FrlType { frl_shaped_type_element(frl_attribute_type(raw, nil), nil) }
}

/// `dense<[1, 2]> : tensor<2xi32>`.
public final class DenseElementsAttr: ElementsAttr, @unchecked Sendable {
    /// The most bytes that `values(as:)` makes of one stored element.
    private static let splatLimit = 1 << 30

    override class var requiredKind: TypeID { TypeID(FRL_DENSE_ELEMENTS_ATTR) }

    /// Whether one stored element stands for all.
    public var isSplat: Bool { frl_dense_elements_attr_is_splat(raw, nil) }

    /// What is stored: each number in whole bytes, little-endian, and only one element for a splat.
    public var bytes: [UInt8] { UInt8.array(copying: frl_dense_elements_attr_data(raw, nil)) }

    /// All its elements in row-major order, if they are such Swift numbers. A splat may grow to 1 GB.
    public func values<Element: DenseElement>(as _: Element.Type = Element.self) throws -> [Element] {
        let stored = try Element.array(from: frl_dense_elements_attr_data(raw, nil), of: rawElementType, in: context)
        guard isSplat, let only = stored.first else { return stored }
        guard count <= Self.splatLimit / MemoryLayout<Element>.stride else {
            throw FerruleError(.limit, "a splat of \(count) elements passes the limit of 1 GB for an array: use at(_:)")
        }
        return Array(repeating: only, count: count)
    }

    /// One element, of any type. A complex one is an array of two.
    public func at(_ index: Int) throws -> IRAttribute {
        context.part(try checked { frl_dense_elements_attr_item(raw, UInt64(try position(index, of: "element")), $0) })
    }
}

/// `dense<["a", "b"]> : tensor<2x!ex.string>`.
public final class DenseStringElementsAttr: ElementsAttr, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_DENSE_STRING_ELEMENTS_ATTR) }

    /// Whether one stored element stands for all.
    public var isSplat: Bool { frl_dense_string_elements_attr_is_splat(raw, nil) }

    /// One element.
    public func at(_ index: Int) throws -> String {
        String(try checked { frl_dense_string_elements_attr_item(raw, UInt64(try position(index, of: "element")), $0) })
    }
}

/// `sparse<indices, values> : type`.
public final class SparseElementsAttr: ElementsAttr, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_SPARSE_ELEMENTS_ATTR) }

    /// Where the stored elements are.
    public var indices: IRAttribute { context.part(frl_sparse_elements_attr_indices(raw, nil)) }

    /// The stored elements.
    public var values: IRAttribute { context.part(frl_sparse_elements_attr_values(raw, nil)) }
}

/// `dense_resource<name> : type`.
public final class DenseResourceAttr: ElementsAttr, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_DENSE_RESOURCE_ATTR) }

    /// The name of the resource.
    public var name: String { String(frl_dense_resource_attr_name(raw, nil)) }

    /// A copy of its data. This throws if the file left that out.
    public func bytes() throws -> [UInt8] { try writtenBytes { frl_dense_resource_attr_data(raw, $0, $1) } }

    /// Its elements, if they are such Swift numbers.
    public func values<Element: DenseElement>(as _: Element.Type = Element.self) throws -> [Element] {
        let (bytes, size) = try (bytes(), checked { frl_element_size(rawElementType, $0) })
        guard bytes.count.quotientAndRemainder(dividingBy: max(size, 1)) == (count, 0) else {
            throw FerruleError(
                .invalidArgument, "the resource '\(name)' has \(bytes.count) bytes for \(count) elements")
        }
        // A resource may hold any bytes, and a `Bool` only zero or one.
        return try (Element.self == Bool.self ? bytes.map { min($0, 1) } : bytes).lentAsBytes {
            try Element.array(from: $0, of: rawElementType, in: context)
        }
    }
}

extension AttributeConvertible where Self == AttributeDescription {
    /// `array<element: values>`.
    public static func denseArray<Element: DenseElement>(_ values: [Element]) -> Self {
        Self(calling: { context, error in
            try values.lentAsBytes { frl_dense_array_attr_get(try context.raw(Element.elementType), $0, error) }
        })
    }

    /// A tensor of these values, in row-major order. With no shape it has one dimension.
    public static func dense<Element: DenseElement>(_ values: [Element], shape: [Int]? = nil) -> Self {
        dense(values, type: .tensor(shape ?? [values.count], of: Element.elementType))
    }

    /// The elements of a shaped type: all of them, or one for a splat.
    public static func dense<Element: DenseElement>(_ values: [Element], type: any TypeConvertible) -> Self {
        Self(keeping: { context, error in
            let type = try context.raw(type)
            let element = try checked { frl_shaped_type_element(type, $0) }
            return try Element.lend(values, as: element, in: context) { frl_dense_elements_attr_get(type, $0, error) }
        })
    }

    /// The same from raw data, for elements that Swift has no type for, such as `f80`.
    public static func dense(bytes: [UInt8], type: any TypeConvertible) -> Self {
        Self(keeping: { context, error in
            try bytes.lentAsBytes { frl_dense_elements_attr_get(try context.raw(type), $0, error) }
        })
    }

    /// The same from integer or float attributes. A complex element is an array of two.
    public static func dense(elements: [any AttributeConvertible], type: any TypeConvertible) -> Self {
        Self(keeping: { context, error in
            try context.raw(elements).lent { frl_dense_elements_attr_get_items(try context.raw(type), $0, error) }
        })
    }

    /// The same from strings.
    public static func dense(strings: [String], type: any TypeConvertible) -> Self {
        Self(calling: { context, error in
            try strings.lent { frl_dense_string_elements_attr_get(try context.raw(type), $0, error) }
        })
    }

    /// Elements that are zero, but for `values` at `indices`. Both are dense.
    public static func sparse(
        indices: any AttributeConvertible, values: any AttributeConvertible, type: any TypeConvertible
    ) -> Self {
        Self(calling: { try frl_sparse_elements_attr_get($0.raw(type), $0.raw(indices), $0.raw(values), $1) })
    }

    /// Elements in a new resource, which files keep apart from the IR.
    public static func resource<Element: DenseElement>(_ name: String, _ values: [Element], type: any TypeConvertible)
        -> Self
    {
        Self(keeping: { context, error in
            let type = try context.raw(type)
            let element = try checked { frl_shaped_type_element(type, $0) }
            let alignment = UInt32(MemoryLayout<Element>.alignment)
            return try name.lent { name in
                try Element.lend(values, as: element, in: context) {
                    frl_dense_resource_attr_get(type, name, $0, alignment, nil, nil, error)
                }
            }
        })
    }
}
