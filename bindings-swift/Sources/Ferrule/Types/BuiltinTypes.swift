internal import CFerrule

extension IRType {
    /// Each comes after those above it.
    static let builtinClasses: [IRType.Type] = [
        IntegerLikeType.self, IntegerType.self, IndexType.self, FloatType.self, ComplexType.self, FunctionType.self,
        TupleType.self, NoneType.self, ShapedType.self, VectorType.self, TensorType.self, RankedTensorType.self,
        UnrankedTensorType.self, BaseMemRefType.self, MemRefType.self, UnrankedMemRefType.self,
    ]
}

/// How an integer type reads its top bit.
public enum Signedness: Int32, Sendable {
    /// Each op decides, as for `i32`.
    case signless
    /// As a sign, as for `si32`.
    case signed
    /// As a digit, as for `ui32`.
    case unsigned
}

/// A type whose values are integers: a builtin one, or a dialect's.
open class IntegerLikeType: IRType, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_INTEGER_LIKE) }

    /// How many bits it has.
    public final var width: Int { Int(frl_integer_type_width(raw, nil)) }

    /// How it reads its top bit.
    public final var signedness: Signedness { Signedness(rawValue: frl_integer_type_signedness(raw, nil)) ?? .signless }
}

/// `i32`, `si8`, `ui1024` and so on.
public final class IntegerType: IntegerLikeType, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_INTEGER_TYPE) }
}

/// `index`.
public final class IndexType: IntegerLikeType, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_INDEX_TYPE) }
}

/// A type whose values are floats: any builtin one, or a dialect's.
open class FloatType: IRType, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_FLOAT_LIKE) }

    /// How many bits it has.
    public final var width: Int { Int(frl_float_type_width(raw, nil)) }

    /// How many bits of significand it has, with the integer bit.
    public final var precision: Int { Int(frl_float_type_format(raw, nil).precision) }

    /// How its bits encode a number.
    public final var format: FloatFormat { FloatFormat(frl_float_type_format(raw, nil)) }
}

/// `complex<f32>`.
public final class ComplexType: IRType, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_COMPLEX_TYPE) }

    /// The type of each of its two parts.
    public var elementType: IRType { context.part(frl_complex_type_element(raw, nil)) }
}

/// `(i32) -> f32`.
public final class FunctionType: IRType, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_FUNCTION_TYPE) }

    /// What it takes.
    public var inputs: [IRType] { context.parts(frl_function_type_inputs(raw, nil)) }

    /// What it gives.
    public var results: [IRType] { context.parts(frl_function_type_results(raw, nil)) }
}

/// `tuple<i32, f32>`.
public final class TupleType: IRType, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_TUPLE_TYPE) }

    /// Its members.
    public var types: [IRType] { context.parts(frl_tuple_type_types(raw, nil)) }
}

/// `none`.
public final class NoneType: IRType, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_NONE_TYPE) }
}

/// A type with a shape and elements: a vector, a tensor, a memref, or a dialect's array.
open class ShapedType: IRType, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_SHAPED_LIKE) }

    /// The type of its elements.
    public final var elementType: IRType { context.part(frl_shaped_type_element(raw, nil)) }

    /// How many dimensions it has, if that is known.
    public final var rank: Int? { frl_shaped_type_has_rank(raw, nil) ? frl_shaped_type_shape(raw, nil).count : nil }

    /// Its dimensions, with nil for a dynamic one. An unranked type has none.
    public final var shape: [Int?] { frl_shaped_type_shape(raw, nil).all.map(Int.init(dimension:)) }

    /// Whether its rank and each dimension are known.
    public final var hasStaticShape: Bool { frl_shaped_type_has_static_shape(raw, nil) }

    /// How many elements it has, if its shape is static.
    public final var elementCount: Int? { try? Int(exactly: checked { frl_shaped_type_element_count(raw, $0) }) }

    /// One dimension, or nil if it is dynamic.
    public final func dimension(at index: Int) throws -> Int? {
        Int(dimension: try checked { frl_shaped_type_dimension(raw, try position(index, of: "dimension"), $0) })
    }

    /// The same type with other elements.
    public final func with(elementType: any TypeConvertible) throws -> IRType {
        let context = context
        let element = try context.raw(elementType)
        return context.part(try checked { frl_shaped_type_with_element(raw, element, $0) })
    }
}

/// `vector<4x[8]xf32>`.
public final class VectorType: ShapedType, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_VECTOR_TYPE) }

    /// For each dimension, whether it is scalable.
    public var scalableDimensions: [Bool] { Array(frl_vector_type_scalable_dimensions(raw, nil).all) }
}

/// A tensor, ranked or not.
public class TensorType: ShapedType, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_TENSOR_TYPE) }
}

/// `tensor<2x?xf32>`.
public final class RankedTensorType: TensorType, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_RANKED_TENSOR_TYPE) }

    /// Its encoding, if it has one.
    public var encoding: IRAttribute? { context.wrap(frl_ranked_tensor_type_encoding(raw, nil)) }
}

/// `tensor<*xf32>`.
public final class UnrankedTensorType: TensorType, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_UNRANKED_TENSOR_TYPE) }
}

/// A memref, ranked or not.
public class BaseMemRefType: ShapedType, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_BASE_MEMREF_TYPE) }

    /// Its memory space, unless that is the default.
    public final var memorySpace: IRAttribute? { context.wrap(frl_memref_type_memory_space(raw, nil)) }
}

/// `memref<2x?xf32>`.
public final class MemRefType: BaseMemRefType, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_MEMREF_TYPE) }

    /// Its layout, unless that is the identity.
    public var layout: IRAttribute? { context.wrap(frl_memref_type_layout(raw, nil)) }

    /// Its strides and offset, if its layout has such.
    public var stridedLayout: StridedLayoutAttr? {
        context.wrap(frl_memref_type_strided_layout(raw, nil)) as? StridedLayoutAttr
    }
}

/// `memref<*xf32>`.
public final class UnrankedMemRefType: BaseMemRefType, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_UNRANKED_MEMREF_TYPE) }
}

extension Int {
    /// A size, a stride or an offset, or nil if it is dynamic.
    init?(dimension: Int64) {
        guard dimension != .min else { return nil }
        self.init(dimension)
    }
}

extension Int64 {
    init(dimension: Int?) { self = dimension.map { Int64($0) } ?? .min }
}
