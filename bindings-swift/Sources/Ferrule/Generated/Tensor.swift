// Generated from the description of the dialect `tensor`. Do not edit.
// swift-format-ignore-file

/// `tensor`: Making, slicing and reshaping tensors, which are values.
public enum Tensor: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "tensor", types: [], attributes: [], operations: [BitcastOp.self, CastOp.self, CollapseShapeOp.self, ConcatOp.self, DimOp.self, EmptyOp.self, ExpandShapeOp.self, ExtractOp.self, ExtractSliceOp.self, FromElementsOp.self, GatherOp.self, GenerateOp.self, InsertOp.self, InsertSliceOp.self, PadOp.self, ParallelInsertSliceOp.self, RankOp.self, ReshapeOp.self, ScatterOp.self, SplatOp.self, YieldOp.self]) }
    /// `tensor.bitcast`: Reads the bits of each element as another type of that width.
    public final class BitcastOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.bitcast" }
        public var source: Value { self.operand(named: "source") }
        public var dest: Value { self.result(named: "dest") }
    }
    /// `tensor.cast`: The same tensor, under a type that says more or less about its shape.
    public final class CastOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.cast" }
        public var source: Value { self.operand(named: "source") }
        public var dest: Value { self.result(named: "dest") }
    }
    /// `tensor.collapse_shape`: The same elements, with runs of dimensions merged.
    public final class CollapseShapeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.collapse_shape" }
        public var src: Value { self.operand(named: "src") }
        public var reassociation: [[Int]]? { self.read("reassociation") }
        public var result: Value { self.result(named: "result") }
    }
    /// `tensor.concat`: Joins tensors along one dimension.
    public final class ConcatOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.concat" }
        public var dim: Int? { self.read("dim") }
        public var inputs: Values { self.operands(named: "inputs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `tensor.dim`: The size of one dimension.
    public final class DimOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.dim" }
        public var source: Value { self.operand(named: "source") }
        public var index: Value { self.operand(named: "index") }
        public var result: Value { self.result(named: "result") }
    }
    /// `tensor.empty`: A tensor of a given shape, whose elements are unspecified.
    public final class EmptyOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.empty" }
        public var dynamicSizes: Values { self.operands(named: "dynamicSizes") }
        public var result: Value { self.result(named: "result") }
    }
    /// `tensor.expand_shape`: The same elements, with each dimension split into several.
    public final class ExpandShapeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.expand_shape" }
        public var src: Value { self.operand(named: "src") }
        public var reassociation: [[Int]]? { self.read("reassociation") }
        public var outputShape: Values { self.operands(named: "output_shape") }
        public var staticOutputShape: [Int]? { self.read("static_output_shape") }
        public var result: Value { self.result(named: "result") }
    }
    /// `tensor.extract`: One element.
    public final class ExtractOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.extract" }
        public var tensor: Value { self.operand(named: "tensor") }
        public var indices: Values { self.operands(named: "indices") }
        public var result: Value { self.result(named: "result") }
    }
    /// `tensor.extract_slice`: A rectangular part of a tensor, perhaps without some dimensions of size 1.
    public final class ExtractSliceOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.extract_slice" }
        public var source: Value { self.operand(named: "source") }
        public var offsets: Values { self.operands(named: "offsets") }
        public var sizes: Values { self.operands(named: "sizes") }
        public var strides: Values { self.operands(named: "strides") }
        public var staticOffsets: [Int]? { self.read("static_offsets") }
        public var staticSizes: [Int]? { self.read("static_sizes") }
        public var staticStrides: [Int]? { self.read("static_strides") }
        public var result: Value { self.result(named: "result") }
    }
    /// `tensor.from_elements`: A tensor of the given elements, in row-major order.
    public final class FromElementsOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.from_elements" }
        public var elements: Values { self.operands(named: "elements") }
        public var result: Value { self.result(named: "result") }
    }
    /// `tensor.gather`: The slices of a tensor at a list of coordinates.
    public final class GatherOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.gather" }
        public var source: Value { self.operand(named: "source") }
        public var indices: Value { self.operand(named: "indices") }
        public var gatherDims: [Int]? { self.read("gather_dims") }
        public var unique: Bool { self.inherent("unique") != nil }
        public var result: Value { self.result(named: "result") }
    }
    /// `tensor.generate`: A tensor whose elements a region computes from their indices.
    public final class GenerateOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.generate" }
        public var dynamicExtents: Values { self.operands(named: "dynamicExtents") }
        public var body: Region { self.region(at: 0) }
        public var result: Value { self.result(named: "result") }
    }
    /// `tensor.insert`: A copy of a tensor with one element replaced.
    public final class InsertOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.insert" }
        public var scalar: Value { self.operand(named: "scalar") }
        public var dest: Value { self.operand(named: "dest") }
        public var indices: Values { self.operands(named: "indices") }
        public var result: Value { self.result(named: "result") }
    }
    /// `tensor.insert_slice`: A copy of a tensor with a rectangular part replaced.
    public final class InsertSliceOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.insert_slice" }
        public var source: Value { self.operand(named: "source") }
        public var dest: Value { self.operand(named: "dest") }
        public var offsets: Values { self.operands(named: "offsets") }
        public var sizes: Values { self.operands(named: "sizes") }
        public var strides: Values { self.operands(named: "strides") }
        public var staticOffsets: [Int]? { self.read("static_offsets") }
        public var staticSizes: [Int]? { self.read("static_sizes") }
        public var staticStrides: [Int]? { self.read("static_strides") }
        public var result: Value { self.result(named: "result") }
    }
    /// `tensor.pad`: Surrounds a tensor with elements that a region computes.
    public final class PadOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.pad" }
        public var source: Value { self.operand(named: "source") }
        public var low: Values { self.operands(named: "low") }
        public var high: Values { self.operands(named: "high") }
        public var staticLow: [Int]? { self.read("static_low") }
        public var staticHigh: [Int]? { self.read("static_high") }
        public var nofold: Bool { self.inherent("nofold") != nil }
        public var region: Region { self.region(at: 0) }
        public var result: Value { self.result(named: "result") }
    }
    /// `tensor.parallel_insert_slice`: Writes one round's part of a tensor that a parallel loop shares.
    public final class ParallelInsertSliceOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.parallel_insert_slice" }
        public var source: Value { self.operand(named: "source") }
        public var dest: Value { self.operand(named: "dest") }
        public var offsets: Values { self.operands(named: "offsets") }
        public var sizes: Values { self.operands(named: "sizes") }
        public var strides: Values { self.operands(named: "strides") }
        public var staticOffsets: [Int]? { self.read("static_offsets") }
        public var staticSizes: [Int]? { self.read("static_sizes") }
        public var staticStrides: [Int]? { self.read("static_strides") }
    }
    /// `tensor.rank`: The number of dimensions.
    public final class RankOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.rank" }
        public var tensor: Value { self.operand(named: "tensor") }
        public var result: Value { self.result(named: "result") }
    }
    /// `tensor.reshape`: The same elements under a shape that is read from another tensor.
    public final class ReshapeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.reshape" }
        public var source: Value { self.operand(named: "source") }
        public var shape: Value { self.operand(named: "shape") }
        public var result: Value { self.result(named: "result") }
    }
    /// `tensor.scatter`: A copy of a tensor with the slices at a list of coordinates replaced.
    public final class ScatterOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.scatter" }
        public var source: Value { self.operand(named: "source") }
        public var dest: Value { self.operand(named: "dest") }
        public var indices: Value { self.operand(named: "indices") }
        public var scatterDims: [Int]? { self.read("scatter_dims") }
        public var unique: Bool { self.inherent("unique") != nil }
        public var result: Value { self.result(named: "result") }
    }
    /// `tensor.splat`: A tensor whose elements are all one value.
    public final class SplatOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.splat" }
        public var input: Value { self.operand(named: "input") }
        public var dynamicSizes: Values { self.operands(named: "dynamicSizes") }
        public var aggregate: Value { self.result(named: "aggregate") }
    }
    /// `tensor.yield`: Gives one element to the op around it.
    public final class YieldOp: IROperation, @unchecked Sendable { override public class var operationName: String { "tensor.yield" }
        public var value: Value { self.operand(named: "value") }
    }
    /// A call for each op of `tensor`.
    public struct Calls {
        let builder: Builder
        /// `tensor.bitcast`: Reads the bits of each element as another type of that width.
        @discardableResult public func bitcast(_ source: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("tensor.bitcast", .init(file, line, column), source, resultType: resultType) }
        /// `tensor.cast`: The same tensor, under a type that says more or less about its shape.
        @discardableResult public func cast(_ source: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("tensor.cast", .init(file, line, column), source, resultType: resultType) }
        /// `tensor.collapse_shape`: The same elements, with runs of dimensions merged.
        @discardableResult public func collapseShape(_ src: Value, reassociation: [[Int]], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("tensor.collapse_shape", .init(file, line, column)).operand(src).attribute("reassociation", reassociation, .list(.list(.integer(.i64)))).result("result", resultType).value() }
        /// `tensor.concat`: Joins tensors along one dimension.
        @discardableResult public func concat(dim: Int, inputs: [Value] = [], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("tensor.concat", .init(file, line, column)).operands(inputs).attribute("dim", dim, .integer(.i64)).result("result", resultType).value() }
        /// `tensor.dim`: The size of one dimension.
        @discardableResult public func dim(_ source: Value, _ index: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("tensor.dim", .init(file, line, column), source, index) }
        /// `tensor.empty`: A tensor of a given shape, whose elements are unspecified.
        @discardableResult public func empty(_ dynamicSizes: [Value] = [], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("tensor.empty", .init(file, line, column)).operands(dynamicSizes).result("result", resultType).value() }
        /// `tensor.expand_shape`: The same elements, with each dimension split into several.
        @discardableResult public func expandShape(_ src: Value, reassociation: [[Int]], outputShape: [Value] = [], staticOutputShape: [Int], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("tensor.expand_shape", .init(file, line, column)).operand(src).operands(outputShape).attribute("reassociation", reassociation, .list(.list(.integer(.i64)))).attribute("static_output_shape", staticOutputShape, .numbers()).result("result", resultType).value() }
        /// `tensor.extract`: One element.
        @discardableResult public func extract(_ tensor: Value, indices: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("tensor.extract", .init(file, line, column)).operand(tensor).operands(indices).value() }
        /// `tensor.extract_slice`: A rectangular part of a tensor, perhaps without some dimensions of size 1.
        @discardableResult public func extractSlice(_ source: Value, offsets: [Value] = [], sizes: [Value] = [], strides: [Value] = [], staticOffsets: [Int], staticSizes: [Int], staticStrides: [Int], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("tensor.extract_slice", .init(file, line, column)).operand(source).operands(offsets).operands(sizes).operands(strides).attribute("static_offsets", staticOffsets, .numbers()).attribute("static_sizes", staticSizes, .numbers()).attribute("static_strides", staticStrides, .numbers()).result("result", resultType).value() }
        /// `tensor.from_elements`: A tensor of the given elements, in row-major order.
        @discardableResult public func fromElements(_ elements: [Value] = [], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("tensor.from_elements", .init(file, line, column)).operands(elements).result("result", resultType).value() }
        /// `tensor.gather`: The slices of a tensor at a list of coordinates.
        @discardableResult public func gather(_ source: Value, _ indices: Value, gatherDims: [Int], unique: Bool = false, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("tensor.gather", .init(file, line, column)).operand(source).operand(indices).attribute("gather_dims", gatherDims, .numbers()).flag("unique", unique).result("result", resultType).value() }
        /// `tensor.generate`: A tensor whose elements a region computes from their indices.
        @discardableResult public func generate(_ dynamicExtents: [Value] = [], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> GenerateOp { try builder.draft("tensor.generate", .init(file, line, column)).operands(dynamicExtents).result("result", resultType).operation() }
        /// `tensor.insert`: A copy of a tensor with one element replaced.
        @discardableResult public func insert(_ scalar: Value, _ dest: Value, indices: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("tensor.insert", .init(file, line, column)).operand(scalar).operand(dest).operands(indices).value() }
        /// `tensor.insert_slice`: A copy of a tensor with a rectangular part replaced.
        @discardableResult public func insertSlice(_ source: Value, _ dest: Value, offsets: [Value] = [], sizes: [Value] = [], strides: [Value] = [], staticOffsets: [Int], staticSizes: [Int], staticStrides: [Int], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("tensor.insert_slice", .init(file, line, column)).operand(source).operand(dest).operands(offsets).operands(sizes).operands(strides).attribute("static_offsets", staticOffsets, .numbers()).attribute("static_sizes", staticSizes, .numbers()).attribute("static_strides", staticStrides, .numbers()).value() }
        /// `tensor.pad`: Surrounds a tensor with elements that a region computes.
        @discardableResult public func pad(_ source: Value, low: [Value] = [], high: [Value] = [], staticLow: [Int], staticHigh: [Int], nofold: Bool = false, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PadOp { try builder.draft("tensor.pad", .init(file, line, column)).operand(source).operands(low).operands(high).attribute("static_low", staticLow, .numbers()).attribute("static_high", staticHigh, .numbers()).flag("nofold", nofold).result("result", resultType).operation() }
        /// `tensor.parallel_insert_slice`: Writes one round's part of a tensor that a parallel loop shares.
        @discardableResult public func parallelInsertSlice(_ source: Value, _ dest: Value, offsets: [Value] = [], sizes: [Value] = [], strides: [Value] = [], staticOffsets: [Int], staticSizes: [Int], staticStrides: [Int], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ParallelInsertSliceOp { try builder.draft("tensor.parallel_insert_slice", .init(file, line, column)).operand(source).operand(dest).operands(offsets).operands(sizes).operands(strides).attribute("static_offsets", staticOffsets, .numbers()).attribute("static_sizes", staticSizes, .numbers()).attribute("static_strides", staticStrides, .numbers()).operation() }
        /// `tensor.rank`: The number of dimensions.
        @discardableResult public func rank(_ tensor: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("tensor.rank", .init(file, line, column), tensor) }
        /// `tensor.reshape`: The same elements under a shape that is read from another tensor.
        @discardableResult public func reshape(_ source: Value, _ shape: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("tensor.reshape", .init(file, line, column), source, shape, resultType: resultType) }
        /// `tensor.scatter`: A copy of a tensor with the slices at a list of coordinates replaced.
        @discardableResult public func scatter(_ source: Value, _ dest: Value, _ indices: Value, scatterDims: [Int], unique: Bool = false, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("tensor.scatter", .init(file, line, column)).operand(source).operand(dest).operand(indices).attribute("scatter_dims", scatterDims, .numbers()).flag("unique", unique).result("result", resultType).value() }
        /// `tensor.splat`: A tensor whose elements are all one value.
        @discardableResult public func splat(_ input: Value, dynamicSizes: [Value] = [], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("tensor.splat", .init(file, line, column)).operand(input).operands(dynamicSizes).result("aggregate", resultType).value() }
        /// `tensor.yield`: Gives one element to the op around it.
        @discardableResult public func yield(_ value: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> YieldOp { try builder.draft("tensor.yield", .init(file, line, column)).operand(value).operation() }
    }
}

extension Builder {
    /// The ops of `tensor`.
    public var tensor: Tensor.Calls { .init(builder: self) }
}
