internal import CFerrule

/// A Swift number whose bytes are those of an element of dense data.
public protocol DenseElement: BitwiseCopyable, Sendable {
    /// The element type that it stands for. An integer also stands for any other of its width, and a float
    /// for any whose values it holds, as `Float` does for `bf16`. Making such data rounds to the nearest value.
    static var elementType: TypeDescription { get }
}

extension Bool: DenseElement {
    /// `i1`.
    public static var elementType: TypeDescription { .i1 }
}

extension Int: DenseElement {
    /// `i64`.
    public static var elementType: TypeDescription { .i64 }
}

extension Int8: DenseElement {
    /// `i8`.
    public static var elementType: TypeDescription { .i8 }
}

extension Int16: DenseElement {
    /// `i16`.
    public static var elementType: TypeDescription { .i16 }
}

extension Int32: DenseElement {
    /// `i32`.
    public static var elementType: TypeDescription { .i32 }
}

extension Int64: DenseElement {
    /// `i64`.
    public static var elementType: TypeDescription { .i64 }
}

extension Int128: DenseElement {
    /// `i128`.
    public static var elementType: TypeDescription { .i128 }
}

extension UInt8: DenseElement {
    /// `ui8`.
    public static var elementType: TypeDescription { .integer(width: 8, .unsigned) }
}

extension UInt16: DenseElement {
    /// `ui16`.
    public static var elementType: TypeDescription { .integer(width: 16, .unsigned) }
}

extension UInt32: DenseElement {
    /// `ui32`.
    public static var elementType: TypeDescription { .integer(width: 32, .unsigned) }
}

extension UInt64: DenseElement {
    /// `ui64`.
    public static var elementType: TypeDescription { .integer(width: 64, .unsigned) }
}

extension UInt128: DenseElement {
    /// `ui128`.
    public static var elementType: TypeDescription { .integer(width: 128, .unsigned) }
}

extension Float: DenseElement {
    /// `f32`.
    public static var elementType: TypeDescription { .f32 }
}

extension Double: DenseElement {
    /// `f64`.
    public static var elementType: TypeDescription { .f64 }
}

#if !(os(macOS) && arch(x86_64))
extension Float16: DenseElement {
    /// `f16`.
    public static var elementType: TypeDescription { .f16 }
}
#endif

extension DenseElement {
    /// Whether data of `element` has another format than this type, which must hold all its values.
    private static func differs(from element: FrlType, in context: Context) throws -> Bool {
        let own = try context.raw(elementType)
        let width = frl_integer_type_width(own, nil)
        if own.ptr == element.ptr || (width != 0 && width == frl_integer_type_width(element, nil)) { return false }
        guard frl_float_type_holds(own, element, nil) else {
            throw FerruleError(.wrongKind, "\(Self.self) cannot stand for elements of type '\(context.part(element))'")
        }
        return true
    }

    /// The numbers in raw data of `element`.
    static func array(from data: FrlBytes, of element: FrlType, in context: Context) throws -> [Self] {
        guard try differs(from: element, in: context) else { return array(copying: data) }
        let own = try context.raw(elementType)
        return try writtenBytes { frl_float_data_convert(element, data, own, $0, $1) }.lentAsBytes(array)
    }

    /// Runs `body` with the numbers as raw data of `element`.
    static func lend<Result>(
        _ values: [Self], as element: FrlType, in context: Context, _ body: (FrlBytes) throws -> Result
    ) throws -> Result {
        guard try differs(from: element, in: context) else { return try values.lentAsBytes(body) }
        let own = try context.raw(elementType)
        return try values.lentAsBytes { data in try writtenBytes { frl_float_data_convert(own, data, element, $0, $1) }
        }
        .lentAsBytes(body)
    }

    static func array(copying bytes: FrlBytes) -> [Self] {
        [Self](unsafeUninitializedCapacity: bytes.size / MemoryLayout<Self>.stride) { buffer, count in
            count = bytes.size / MemoryLayout<Self>.stride
            UnsafeMutableRawBufferPointer(buffer).copyMemory(
                from: UnsafeRawBufferPointer(start: bytes.data, count: bytes.size))
        }
    }
}

extension Array where Element: BitwiseCopyable {
    func lentAsBytes<Result>(_ body: (FrlBytes) throws -> Result) rethrows -> Result {
        try withUnsafeBytes { try body(FrlBytes(data: $0.baseAddress, size: $0.count)) }
    }
}
