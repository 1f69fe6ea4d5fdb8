internal import CFerrule
internal import FerruleGlue

/// A type that is described before there is a context, such as `.i32` or `.tensor([2, nil], of: .f32)`.
public struct TypeDescription: TypeConvertible {
    private let make: @Sendable (Context) throws -> UnmappedType

    /// Describes the type that `make` gives in each context.
    public init(_ make: @escaping @Sendable (Context) throws -> any TypeConvertible) {
        self.make = { try make($0).unmapped(in: $0) }
    }

    init(calling make: @escaping @Sendable (Context, ErrorSlot) throws -> FrlType) {
        self.make = { context in UnmappedType(try checked { try make(context, $0) }) }
    }

    /// The type in `context`.
    public func unmapped(in context: Context) throws -> UnmappedType { try make(context) }

    /// Whether `type` is the one described, for a `case` of a `switch`.
    public static func ~= (description: TypeDescription, type: IRType?) -> Bool {
        guard let type else { return false }
        return (try? description.unmapped(in: type.context)) == type.unmapped
    }
}

/// Whether `type` is the one described: `value.type == .i32`.
public func == (type: IRType?, description: TypeDescription) -> Bool { description ~= type }

/// Whether `type` is not the one described.
public func != (type: IRType?, description: TypeDescription) -> Bool { !(description ~= type) }

private enum Common {
    static let i1 = TypeDescription.integer(width: 1)
    static let i8 = TypeDescription.integer(width: 8)
    static let i16 = TypeDescription.integer(width: 16)
    static let i32 = TypeDescription.integer(width: 32)
    static let i64 = TypeDescription.integer(width: 64)
    static let i128 = TypeDescription.integer(width: 128)
    static let index = TypeDescription(calling: { frl_index_type_get($0.raw, $1) })
}

extension TypeConstraint where Self == TypeDescription {
    /// `i1`.
    public static var i1: Self { Common.i1 }
    /// `i8`.
    public static var i8: Self { Common.i8 }
    /// `i16`.
    public static var i16: Self { Common.i16 }
    /// `i32`.
    public static var i32: Self { Common.i32 }
    /// `i64`.
    public static var i64: Self { Common.i64 }
    /// `i128`.
    public static var i128: Self { Common.i128 }
    /// `index`.
    public static var index: Self { Common.index }
    /// `f4E2M1FN`.
    public static var f4E2M1FN: Self { Self(calling: { frl_float_type_get($0.raw, FrlTypeId(FRL_F4E2M1FN_TYPE), $1) }) }
    /// `f6E2M3FN`.
    public static var f6E2M3FN: Self { Self(calling: { frl_float_type_get($0.raw, FrlTypeId(FRL_F6E2M3FN_TYPE), $1) }) }
    /// `f6E3M2FN`.
    public static var f6E3M2FN: Self { Self(calling: { frl_float_type_get($0.raw, FrlTypeId(FRL_F6E3M2FN_TYPE), $1) }) }
    /// `f8E3M4`.
    public static var f8E3M4: Self { Self(calling: { frl_float_type_get($0.raw, FrlTypeId(FRL_F8E3M4_TYPE), $1) }) }
    /// `f8E4M3`.
    public static var f8E4M3: Self { Self(calling: { frl_float_type_get($0.raw, FrlTypeId(FRL_F8E4M3_TYPE), $1) }) }
    /// `f8E4M3FN`.
    public static var f8E4M3FN: Self { Self(calling: { frl_float_type_get($0.raw, FrlTypeId(FRL_F8E4M3FN_TYPE), $1) }) }
    /// `f8E4M3FNUZ`.
    public static var f8E4M3FNUZ: Self {
        Self(calling: { frl_float_type_get($0.raw, FrlTypeId(FRL_F8E4M3FNUZ_TYPE), $1) })
    }
    /// `f8E4M3B11FNUZ`.
    public static var f8E4M3B11FNUZ: Self {
        Self(calling: { frl_float_type_get($0.raw, FrlTypeId(FRL_F8E4M3B11FNUZ_TYPE), $1) })
    }
    /// `f8E5M2`.
    public static var f8E5M2: Self { Self(calling: { frl_float_type_get($0.raw, FrlTypeId(FRL_F8E5M2_TYPE), $1) }) }
    /// `f8E5M2FNUZ`.
    public static var f8E5M2FNUZ: Self {
        Self(calling: { frl_float_type_get($0.raw, FrlTypeId(FRL_F8E5M2FNUZ_TYPE), $1) })
    }
    /// `f8E5M3FNU`.
    public static var f8E5M3FNU: Self {
        Self(calling: { frl_float_type_get($0.raw, FrlTypeId(FRL_F8E5M3FNU_TYPE), $1) })
    }
    /// `f8E8M0FNU`.
    public static var f8E8M0FNU: Self {
        Self(calling: { frl_float_type_get($0.raw, FrlTypeId(FRL_F8E8M0FNU_TYPE), $1) })
    }
    /// `bf16`.
    public static var bf16: Self { Self(calling: { frl_float_type_get($0.raw, FrlTypeId(FRL_BF16_TYPE), $1) }) }
    /// `f16`.
    public static var f16: Self { Self(calling: { frl_float_type_get($0.raw, FrlTypeId(FRL_F16_TYPE), $1) }) }
    /// `tf32`.
    public static var tf32: Self { Self(calling: { frl_float_type_get($0.raw, FrlTypeId(FRL_TF32_TYPE), $1) }) }
    /// `f32`.
    public static var f32: Self { Self(calling: { frl_float_type_get($0.raw, FrlTypeId(FRL_F32_TYPE), $1) }) }
    /// `f64`.
    public static var f64: Self { Self(calling: { frl_float_type_get($0.raw, FrlTypeId(FRL_F64_TYPE), $1) }) }
    /// `f80`.
    public static var f80: Self { Self(calling: { frl_float_type_get($0.raw, FrlTypeId(FRL_F80_TYPE), $1) }) }
    /// `f128`.
    public static var f128: Self { Self(calling: { frl_float_type_get($0.raw, FrlTypeId(FRL_F128_TYPE), $1) }) }
    /// `none`. It has a longer name, since `.none` is an absent optional.
    public static var noneType: Self { Self(calling: { frl_none_type_get($0.raw, $1) }) }

    /// An integer type of any width.
    public static func integer(width: Int, _ signedness: Signedness = .signless) -> Self {
        Self(calling: { frl_integer_type_get($0.raw, try narrow(width, "integer width"), signedness.rawValue, $1) })
    }

    /// `complex<element>`.
    public static func complex(of element: any TypeConvertible) -> Self {
        Self(calling: { frl_complex_type_get(try $0.raw(element), $1) })
    }

    /// `(inputs) -> results`.
    public static func function(_ inputs: [any TypeConvertible], returning results: [any TypeConvertible] = []) -> Self
    {
        Self(calling: { context, error in
            try context.raw(inputs).lent { inputs in
                try context.raw(results).lent { frl_function_type_get(context.raw, inputs, $0, error) }
            }
        })
    }

    /// `tuple<types>`.
    public static func tuple(_ types: [any TypeConvertible]) -> Self {
        Self(calling: { context, error in try context.raw(types).lent { frl_tuple_type_get(context.raw, $0, error) } })
    }

    /// `vector<shape x element>`. `scalable` is empty, or has a flag for each dimension.
    public static func vector(_ shape: [Int], of element: any TypeConvertible, scalable: [Bool] = []) -> Self {
        Self(calling: { context, error in
            let element = try context.raw(element)
            return shape.map { Int64($0) }.lent { shape in
                scalable.lent { frl_vector_type_get(shape, $0, element, error) }
            }
        })
    }

    /// `tensor<shape x element>`, with nil for a dynamic dimension.
    public static func tensor(
        _ shape: [Int?], of element: any TypeConvertible, encoding: (any AttributeConvertible)? = nil
    ) -> Self {
        Self(calling: { context, error in
            let (element, encoding) = try (context.raw(element), context.raw(optional: encoding))
            return shape.map(Int64.init(dimension:)).lent { frl_ranked_tensor_type_get($0, element, encoding, error) }
        })
    }

    /// `tensor<*x element>`.
    public static func unrankedTensor(of element: any TypeConvertible) -> Self {
        Self(calling: { frl_unranked_tensor_type_get(try $0.raw(element), $1) })
    }

    /// `memref<shape x element>`, with nil for a dynamic dimension.
    public static func memref(
        _ shape: [Int?], of element: any TypeConvertible, layout: (any AttributeConvertible)? = nil,
        memorySpace: (any AttributeConvertible)? = nil
    ) -> Self {
        Self(calling: { context, error in
            let element = try context.raw(element)
            let (layout, space) = try (context.raw(optional: layout), context.raw(optional: memorySpace))
            return shape.map(Int64.init(dimension:)).lent { frl_memref_type_get($0, element, layout, space, error) }
        })
    }

    /// `memref<*x element>`.
    public static func unrankedMemRef(of element: any TypeConvertible, memorySpace: (any AttributeConvertible)? = nil)
        -> Self
    {
        Self(calling: { frl_unranked_memref_type_get(try $0.raw(element), try $0.raw(optional: memorySpace), $1) })
    }

    /// The type that is written as `text`.
    public static func parsing(_ text: String) -> Self {
        Self { context in UnmappedType(word: try context.call { try $0.parseType(text) }) }
    }
}
