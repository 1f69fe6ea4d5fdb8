internal import CFerrule

/// A number or an array, as compiled code takes or gives it.
public struct EngineDatum {
    /// What a Swift type stands for.
    public struct Form: Sendable, CustomStringConvertible {
        let raw: FrlDatumType

        init(_ raw: FrlDatumType) { self.raw = raw }

        init(_ element: FrlScalar) { raw = FrlDatumType(element: element, is_array: false, rank: -1) }

        func array(rank: Int64 = -1) -> Form { Form(FrlDatumType(element: raw.element, is_array: true, rank: rank)) }

        /// By `FrlScalar`.
        private static let names = [
            "i1", "i8", "i16", "i32", "i64", "ui8", "ui16", "ui32", "ui64", "f16", "bf16", "f32", "f64", "complex<f32>",
            "complex<f64>",
        ]

        /// Its name in errors.
        public var description: String {
            let element = Self.names.dropFirst(Int(raw.element)).first ?? "?"
            return !raw.is_array
                ? element : raw.rank < 0 ? "an array of \(element)" : "a \(raw.rank)-D array of \(element)"
        }

        /// An integer stands for one of either sign, and a single `Float` also for narrower floats.
        func stands(for other: Form) -> Bool {
            func signed(_ element: FrlScalar) -> FrlScalar {
                (FRL_SCALAR_U8...FRL_SCALAR_U64).contains(element) ? element - FRL_SCALAR_U8 + FRL_SCALAR_I8 : element
            }
            let (own, other) = (raw, other.raw)
            let widens =
                !own.is_array && own.element == FRL_SCALAR_F32
                && [FRL_SCALAR_F16, FRL_SCALAR_BF16].contains(other.element)
            return own.is_array == other.is_array && (own.rank == other.rank || own.rank < 0 || other.rank < 0)
                && (widens || signed(own.element) == signed(other.element))
        }
    }

    var raw = FrlDatum()

    var form: Form? { raw.kind == FRL_DATUM_ARRAY ? Form(raw.element).array(rank: Int64(raw.shape.count)) : nil }

    /// Whether `Value` can hold it. A number does not tell its width.
    func fits<Value: EngineValue>(_: Value.Type) -> Bool {
        let own = Value.engineForm
        if let form { return own.stands(for: form) }
        let element = own.raw.element
        guard !own.raw.is_array else { return false }
        switch raw.kind {
        case FRL_DATUM_BOOL: return element == FRL_SCALAR_BOOL
        case FRL_DATUM_FLOAT: return element >= FRL_SCALAR_F16
        case FRL_DATUM_INTEGER, FRL_DATUM_UNSIGNED:
            guard (FRL_SCALAR_I8...FRL_SCALAR_U64).contains(element) else { return false }
            let width: Int = 8 << Int((element - FRL_SCALAR_I8) % 4)
            return width == 64 || ((-1 << (width - 1))..<(1 << width)).contains(Int(raw.integer))
        default: return false
        }
    }

    /// The array's elements in row-major order.
    func elements<Element: EngineScalar>() -> [Element] {
        var elements: [Element] = []
        forEachElement { place in
            // Memory may hold any byte, and a `Bool` only zero or one.
            elements.append(
                (Element.self == Bool.self ? (place.load(as: UInt8.self) & 1 == 1) as? Element : nil)
                    ?? place.loadUnaligned(as: Element.self))
        }
        return elements
    }

    func forEachElement(_ visit: (UnsafeMutableRawPointer) -> Void) {
        let (shape, strides) = (raw.shape.all, raw.strides.all)
        func walk(_ place: UnsafeMutableRawPointer, _ axis: Int) {
            guard axis < shape.count else { return visit(place) }
            for index in 0..<shape[axis] { walk(place + Int(index * strides[axis]), axis + 1) }
        }
        if let data = raw.data, !shape.contains(0) { walk(data, 0) }
    }

    static func lend<Element: EngineScalar>(
        _ elements: UnsafeBufferPointer<Element>, shape: [Int]? = nil, isWritable: Bool = false,
        to body: (EngineDatum) throws -> Void
    ) rethrows {
        try (shape ?? [elements.count]).map { Int64($0) }.lent { (shape: FrlInt64List) in
            var datum = EngineDatum()
            (datum.raw.kind, datum.raw.element) = (FRL_DATUM_ARRAY, Element.engineForm.raw.element)
            (datum.raw.shape, datum.raw.is_writable) = (shape, isWritable)
            datum.raw.data = UnsafeMutableRawPointer(mutating: elements.baseAddress)
            try body(datum)
        }
    }
}

/// What can be passed to compiled code: a number, an array of numbers, a ``ShapedBuffer`` or a buffer pointer.
public protocol EngineArgument {
    /// What it stands for.
    static var engineForm: EngineDatum.Form { get }
    /// Runs `body` with it, and with no copy.
    func withEngineDatum(_ body: (EngineDatum) throws -> Void) rethrows
}

/// What compiled code can also give: all of those but the pointers.
public protocol EngineValue: EngineArgument {
    /// A copy of a datum of its form.
    init(engineDatum: EngineDatum)
}

/// A number, which can also be an element of an array.
public protocol EngineScalar: EngineValue, BitwiseCopyable {}

extension EngineScalar where Self: FixedWidthInteger {
    /// An integer of its width.
    public static var engineForm: EngineDatum.Form {
        .init((isSigned ? FRL_SCALAR_I8 : FRL_SCALAR_U8) + FrlScalar((bitWidth / 8).trailingZeroBitCount))
    }

    /// The number with the datum's bits.
    public init(engineDatum: EngineDatum) { self.init(truncatingIfNeeded: engineDatum.raw.integer) }

    /// Runs `body` with it.
    public func withEngineDatum(_ body: (EngineDatum) throws -> Void) rethrows {
        var datum = EngineDatum()
        datum.raw.kind = Self.isSigned ? FRL_DATUM_INTEGER : FRL_DATUM_UNSIGNED
        datum.raw.integer = Int64(truncatingIfNeeded: self)
        try body(datum)
    }
}

extension EngineScalar where Self: BinaryFloatingPoint {
    /// A float of its width.
    public static var engineForm: EngineDatum.Form {
        .init(
            MemoryLayout<Self>.size == 2
                ? FRL_SCALAR_F16 : MemoryLayout<Self>.size == 4 ? FRL_SCALAR_F32 : FRL_SCALAR_F64)
    }

    /// The datum's number.
    public init(engineDatum: EngineDatum) { self.init(engineDatum.raw.real) }

    /// Runs `body` with it.
    public func withEngineDatum(_ body: (EngineDatum) throws -> Void) rethrows {
        var datum = EngineDatum()
        (datum.raw.kind, datum.raw.real) = (FRL_DATUM_FLOAT, Double(self))
        try body(datum)
    }
}

extension Bool: EngineScalar {
    /// `i1`.
    public static var engineForm: EngineDatum.Form { .init(FRL_SCALAR_BOOL) }

    /// The datum's truth.
    public init(engineDatum: EngineDatum) { self = engineDatum.raw.integer != 0 }

    /// Runs `body` with it.
    public func withEngineDatum(_ body: (EngineDatum) throws -> Void) rethrows {
        var datum = EngineDatum()
        (datum.raw.kind, datum.raw.integer) = (FRL_DATUM_BOOL, self ? 1 : 0)
        try body(datum)
    }
}

extension Int: EngineScalar {}
extension Int8: EngineScalar {}
extension Int16: EngineScalar {}
extension Int32: EngineScalar {}
extension Int64: EngineScalar {}
extension UInt: EngineScalar {}
extension UInt8: EngineScalar {}
extension UInt16: EngineScalar {}
extension UInt32: EngineScalar {}
extension UInt64: EngineScalar {}
extension Float: EngineScalar {}
extension Double: EngineScalar {}
#if !(os(macOS) && arch(x86_64))
extension Float16: EngineScalar {}
#endif

extension Array: EngineArgument, EngineValue where Element: EngineScalar {
    /// An array of one dimension, which the code cannot change.
    public static var engineForm: EngineDatum.Form { Element.engineForm.array(rank: 1) }

    /// A copy of the datum's elements.
    public init(engineDatum: EngineDatum) { self = engineDatum.elements() }

    /// Runs `body` with it.
    public func withEngineDatum(_ body: (EngineDatum) throws -> Void) rethrows {
        try withUnsafeBufferPointer { try EngineDatum.lend($0, to: body) }
    }
}

extension UnsafeBufferPointer: EngineArgument where Element: EngineScalar {
    /// An array of one dimension, which the code cannot change.
    public static var engineForm: EngineDatum.Form { [Element].engineForm }

    /// Runs `body` with it.
    public func withEngineDatum(_ body: (EngineDatum) throws -> Void) rethrows { try EngineDatum.lend(self, to: body) }
}

extension UnsafeMutableBufferPointer: EngineArgument where Element: EngineScalar {
    /// An array of one dimension, which the code may change.
    public static var engineForm: EngineDatum.Form { [Element].engineForm }

    /// Runs `body` with it.
    public func withEngineDatum(_ body: (EngineDatum) throws -> Void) rethrows {
        try EngineDatum.lend(UnsafeBufferPointer(self), isWritable: true, to: body)
    }
}
