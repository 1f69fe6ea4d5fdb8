// Generated from the description of the dialect `quant`. Do not edit.
// swift-format-ignore-file

@_spi(Generated) import Ferrule

/// `quant`: Types whose small stored numbers stand for real ones.
public enum Quant: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "quant", types: [("quant.any", AnyQuantizedType.self), ("quant.calibrated", CalibratedQuantizedType.self), ("quant.uniform", UniformQuantizedType.self)], attributes: [], operations: []) }
    /// `!quant.any`: Stored numbers whose relation to real ones is not said.
    open class AnyQuantizedType: IRType, @unchecked Sendable {
        public final var flags: Int { self.read(0) ?? .init() }
        public final var storageType: IRType { self.read(1) ?? context.invalidType }
        public final var expressedType: IRType? { self.read(2) }
        public final var storageTypeMin: Int { self.read(3) ?? .init() }
        public final var storageTypeMax: Int { self.read(4) ?? .init() }
        public convenience init(flags: Int, storageType: any TypeConvertible, expressedType: (any TypeConvertible)? = nil, storageTypeMin: Int, storageTypeMax: Int, in context: Context) throws { try self.init(Quant.anyQuantizedType(flags: flags, storageType: storageType, expressedType: expressedType, storageTypeMin: storageTypeMin, storageTypeMax: storageTypeMax), in: context) }
    }
    /// `!quant.any`: Stored numbers whose relation to real ones is not said.
    public static func anyQuantizedType(flags: Int, storageType: any TypeConvertible, expressedType: (any TypeConvertible)? = nil, storageTypeMin: Int, storageTypeMax: Int) -> TypeDescription { .init(kind: "quant.any", [.init(flags, .integer(.i32)), .init(storageType, .type), .init(expressedType, .type), .init(storageTypeMin, .integer(.i64)), .init(storageTypeMax, .integer(.i64))]) }
    /// `!quant.calibrated`: Real numbers that were seen to lie in a range.
    open class CalibratedQuantizedType: IRType, @unchecked Sendable {
        public final var expressedType: IRType { self.read(0) ?? context.invalidType }
        public final var min: Double { self.read(1) ?? .init() }
        public final var max: Double { self.read(2) ?? .init() }
        public convenience init(expressedType: any TypeConvertible, min: Double, max: Double, in context: Context) throws { try self.init(Quant.calibratedQuantizedType(expressedType: expressedType, min: min, max: max), in: context) }
    }
    /// `!quant.calibrated`: Real numbers that were seen to lie in a range.
    public static func calibratedQuantizedType(expressedType: any TypeConvertible, min: Double, max: Double) -> TypeDescription { .init(kind: "quant.calibrated", [.init(expressedType, .type), .init(min, .float(.f64)), .init(max, .float(.f64))]) }
    /// `!quant.uniform`: Stands for (stored - zero point) * scale, with one such pair for a tensor, for each index of an axis, or for each block.
    open class UniformQuantizedType: IRType, @unchecked Sendable {
        public final var flags: Int { self.read(0) ?? .init() }
        public final var storageType: IRType { self.read(1) ?? context.invalidType }
        public final var expressedType: IRType { self.read(2) ?? context.invalidType }
        public final var storageTypeMin: Int { self.read(3) ?? .init() }
        public final var storageTypeMax: Int { self.read(4) ?? .init() }
        public final var scale: Double? { self.read(5) }
        public final var zeroPoint: Int? { self.read(6) }
        public final var scales: [Double]? { self.read(7) }
        public final var zeroPoints: [Int]? { self.read(8) }
        public final var quantizedDimension: Int? { self.read(9) }
        public final var quantizedDimensions: [Int]? { self.read(10) }
        public final var blockSizes: [Int]? { self.read(11) }
        public final var blockScales: IRAttribute? { self.read(12) }
        public final var blockZeroPoints: IRAttribute? { self.read(13) }
        public convenience init(flags: Int, storageType: any TypeConvertible, expressedType: any TypeConvertible, storageTypeMin: Int, storageTypeMax: Int, scale: Double? = nil, zeroPoint: Int? = nil, scales: [Double]? = nil, zeroPoints: [Int]? = nil, quantizedDimension: Int? = nil, quantizedDimensions: [Int]? = nil, blockSizes: [Int]? = nil, blockScales: (any AttributeConvertible)? = nil, blockZeroPoints: (any AttributeConvertible)? = nil, in context: Context) throws { try self.init(Quant.uniformQuantizedType(flags: flags, storageType: storageType, expressedType: expressedType, storageTypeMin: storageTypeMin, storageTypeMax: storageTypeMax, scale: scale, zeroPoint: zeroPoint, scales: scales, zeroPoints: zeroPoints, quantizedDimension: quantizedDimension, quantizedDimensions: quantizedDimensions, blockSizes: blockSizes, blockScales: blockScales, blockZeroPoints: blockZeroPoints), in: context) }
    }
    /// `!quant.uniform`: Stands for (stored - zero point) * scale, with one such pair for a tensor, for each index of an axis, or for each block.
    public static func uniformQuantizedType(flags: Int, storageType: any TypeConvertible, expressedType: any TypeConvertible, storageTypeMin: Int, storageTypeMax: Int, scale: Double? = nil, zeroPoint: Int? = nil, scales: [Double]? = nil, zeroPoints: [Int]? = nil, quantizedDimension: Int? = nil, quantizedDimensions: [Int]? = nil, blockSizes: [Int]? = nil, blockScales: (any AttributeConvertible)? = nil, blockZeroPoints: (any AttributeConvertible)? = nil) -> TypeDescription { .init(kind: "quant.uniform", [.init(flags, .integer(.i32)), .init(storageType, .type), .init(expressedType, .type), .init(storageTypeMin, .integer(.i64)), .init(storageTypeMax, .integer(.i64)), .init(scale, .float(.f64)), .init(zeroPoint, .integer(.i64)), .init(scales, .numbers()), .init(zeroPoints, .numbers()), .init(quantizedDimension, .integer(.i32)), .init(quantizedDimensions, .numbers()), .init(blockSizes, .numbers()), .init(blockScales, .convertible), .init(blockZeroPoints, .convertible)]) }
    /// A call for each op of `quant`.
    public struct Calls {
        let builder: Builder
    }
}

extension Builder {
    /// The ops of `quant`.
    public var quant: Quant.Calls { .init(builder: self) }
}
