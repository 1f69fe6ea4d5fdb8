internal import CFerrule

extension IRAttribute {
    /// Each comes after those above it.
    static let builtinClasses: [IRAttribute.Type] = [
        UnitAttr.self, IntegerAttr.self, FloatAttr.self, StringAttr.self, TypeAttr.self, ArrayAttr.self,
        DictionaryAttr.self, SymbolRefAttr.self, StridedLayoutAttr.self, DistinctAttr.self, AffineMap.self,
        IntegerSet.self, DenseArrayAttr.self, DenseElementsAttr.self, DenseStringElementsAttr.self,
        SparseElementsAttr.self, DenseResourceAttr.self, Location.self, UnknownLocation.self, FileLocation.self,
        NameLocation.self, CallSiteLocation.self, FusedLocation.self,
    ]
}

/// `unit`.
public final class UnitAttr: IRAttribute, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_UNIT_ATTR) }
}

/// An integer of any width.
public class IntegerAttr: IRAttribute, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_INTEGER_ATTR) }

    /// Its value, if that fits. Only an unsigned type is read as unsigned, so `true` is -1.
    public final var value: Int? { try? Int(checked { frl_integer_attr_value(raw, $0) }) }

    /// All its bits, in two's complement, the lowest word first.
    public final var words: [UInt64] { copied { frl_integer_attr_bits(raw, $0, $1, nil) } }

    /// Its value as any Swift integer, in which it must fit. A signless value is read as `Integer` reads.
    public final func value<Integer: BinaryInteger>(as _: Integer.Type) throws -> Integer {
        let type = frl_attribute_type(raw, nil)
        let signedness = frl_integer_type_signedness(type, nil)
        let isSigned = signedness == FRL_SIGNED || (signedness == FRL_SIGNLESS && Integer.isSigned)
        var words = words
        let spare = words.count * 64 - Int(frl_integer_type_width(type, nil))
        let isNegative = isSigned && ((words.last ?? 0) << spare).leadingZeroBitCount == 0
        if isNegative {
            // The complement of a negative number is not negative, and fits wherever the number does.
            words = words.map(~)
            words[words.count - 1] &= .max >> spare
        }
        var value = Integer.zero
        for word in words.reversed() {
            guard let low = Integer(exactly: word), (value << 64) >> 64 == value, value << 64 >= 0,
                Integer.isSigned || !isNegative
            else { throw FerruleError(.overflow, "\(self) does not fit in \(Integer.self)") }
            value = value << 64 | low
        }
        return isNegative ? ~value : value
    }
}

/// `true` or `false`: an integer of type `i1`.
public final class BoolAttr: IntegerAttr, @unchecked Sendable {
    /// Whether it is `true`.
    public var isTrue: Bool { frl_bool_attr_value(raw, nil) }
}

/// A float of any format.
public final class FloatAttr: IRAttribute, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_FLOAT_ATTR) }

    /// The nearest `Double`.
    public var value: Double { frl_float_attr_value(raw, nil) }

    /// All its bits, the lowest word first.
    public var words: [UInt64] { copied { frl_float_attr_bits(raw, $0, $1, nil) } }

    /// The nearest value of another float type. It does not pass through a `Double`.
    public func converted(to type: any TypeConvertible) throws -> FloatAttr {
        let context = context
        let type = try context.raw(type)
        return try FloatAttr(UnmappedAttribute(checked { frl_float_attr_convert(raw, type, $0) }), in: context)
    }
}

/// A string of any bytes.
public final class StringAttr: IRAttribute, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_STRING_ATTR) }

    /// Its text, with U+FFFD for what is not UTF-8.
    public var value: String { String(frl_string_attr_value(raw, nil)) }

    /// Its bytes.
    public var bytes: [UInt8] { Array(frl_string_attr_value(raw, nil).bytes) }
}

/// A type as an attribute.
public final class TypeAttr: IRAttribute, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_TYPE_ATTR) }

    /// The type that it holds.
    public var value: IRType { context.part(frl_type_attr_value(raw, nil)) }
}

/// `[a, b]`.
public final class ArrayAttr: IRAttribute, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_ARRAY_ATTR) }

    /// How many elements it has.
    public var count: Int { frl_array_attr_items(raw, nil).count }

    /// Its elements.
    public var elements: [IRAttribute] { context.parts(frl_array_attr_items(raw, nil)) }

    /// One element.
    public func at(_ index: Int) throws -> IRAttribute {
        let items = frl_array_attr_items(raw, nil).all
        guard items.indices.contains(index) else { throw FerruleError(index: index, of: "element", count: items.count) }
        return context.part(items[index])
    }
}

/// `{name = value}`.
public final class DictionaryAttr: IRAttribute, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_DICTIONARY_ATTR) }

    /// Its entries.
    public var entries: [String: IRAttribute] { context.parts(frl_dictionary_attr_entries(raw, nil)) }

    /// The value for a name.
    public subscript(name: String) -> IRAttribute? {
        context.wrap(name.lent { frl_dictionary_attr_find(raw, $0, nil) })
    }
}

/// `@root::@nested`.
public final class SymbolRefAttr: IRAttribute, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_SYMBOL_REF_ATTR) }

    /// The first name.
    public var root: String { String(frl_symbol_ref_attr_root(raw, nil)) }

    /// The names after it.
    public var nested: [String] {
        frl_symbol_ref_attr_nested(raw, nil).all.map { String(frl_string_attr_value($0, nil)) }
    }

    /// The last name.
    public var leaf: String { String(frl_symbol_ref_attr_leaf(raw, nil)) }
}

/// `strided<[4, 1], offset: ?>`.
public final class StridedLayoutAttr: IRAttribute, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_STRIDED_LAYOUT_ATTR) }

    /// The offset, or nil if it is dynamic.
    public var offset: Int? { Int(dimension: frl_strided_layout_attr_offset(raw, nil)) }

    /// The strides, with nil for a dynamic one.
    public var strides: [Int?] { frl_strided_layout_attr_strides(raw, nil).all.map(Int.init(dimension:)) }
}

/// `distinct[0]<a>`, which equals no other attribute.
public final class DistinctAttr: IRAttribute, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_DISTINCT_ATTR) }

    /// The attribute that it refers to.
    public var referenced: IRAttribute { context.part(frl_distinct_attr_referenced(raw, nil)) }
}
