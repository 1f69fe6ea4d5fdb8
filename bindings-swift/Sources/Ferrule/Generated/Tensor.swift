// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
// swift-format-ignore-file

/// Making, slicing and reshaping tensors, which are values.
public enum Tensor {
    /// Reads the bits of each element as another type of that width.
    public final class BitcastOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.bitcast" }
        /// The operand `source`.
        public var source: Value { operand(named: "source") }
        /// The result `dest`.
        public var dest: Value { result(named: "dest") }
    }

    /// The same tensor, under a type that says more or less about its shape.
    public final class CastOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.cast" }
        /// The operand `source`.
        public var source: Value { operand(named: "source") }
        /// The result `dest`.
        public var dest: Value { result(named: "dest") }
    }

    /// The same elements, with runs of dimensions merged.
    public final class CollapseShapeOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.collapse_shape" }
        /// The operand `src`.
        public var src: Value { operand(named: "src") }
        /// The attribute `reassociation`.
        public var reassociation: ArrayAttr? { self.inherent("reassociation") as? ArrayAttr }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Joins tensors along one dimension.
    public final class ConcatOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.concat" }
        /// The attribute `dim`.
        public var dim: Int? { self.integer("dim") }
        /// The operands `inputs`.
        public var inputs: Values { operands(named: "inputs") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The size of one dimension.
    public final class DimOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.dim" }
        /// The operand `source`.
        public var source: Value { operand(named: "source") }
        /// The operand `index`.
        public var index: Value { operand(named: "index") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// A tensor of a given shape, whose elements are unspecified.
    public final class EmptyOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.empty" }
        /// The operands `dynamicSizes`.
        public var dynamicSizes: Values { operands(named: "dynamicSizes") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The same elements, with each dimension split into several.
    public final class ExpandShapeOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.expand_shape" }
        /// The operand `src`.
        public var src: Value { operand(named: "src") }
        /// The attribute `reassociation`.
        public var reassociation: ArrayAttr? { self.inherent("reassociation") as? ArrayAttr }
        /// The operands `output_shape`.
        public var outputShape: Values { operands(named: "output_shape") }
        /// The attribute `static_output_shape`.
        public var staticOutputShape: [Int]? { self.numbers("static_output_shape") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// One element.
    public final class ExtractOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.extract" }
        /// The operand `tensor`.
        public var tensor: Value { operand(named: "tensor") }
        /// The operands `indices`.
        public var indices: Values { operands(named: "indices") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// A rectangular part of a tensor, perhaps without some dimensions of size 1.
    public final class ExtractSliceOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.extract_slice" }
        /// The operand `source`.
        public var source: Value { operand(named: "source") }
        /// The operands `offsets`.
        public var offsets: Values { operands(named: "offsets") }
        /// The operands `sizes`.
        public var sizes: Values { operands(named: "sizes") }
        /// The operands `strides`.
        public var strides: Values { operands(named: "strides") }
        /// The attribute `static_offsets`.
        public var staticOffsets: [Int]? { self.numbers("static_offsets") }
        /// The attribute `static_sizes`.
        public var staticSizes: [Int]? { self.numbers("static_sizes") }
        /// The attribute `static_strides`.
        public var staticStrides: [Int]? { self.numbers("static_strides") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// A tensor of the given elements, in row-major order.
    public final class FromElementsOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.from_elements" }
        /// The operands `elements`.
        public var elements: Values { operands(named: "elements") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The slices of a tensor at a list of coordinates.
    public final class GatherOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.gather" }
        /// The operand `source`.
        public var source: Value { operand(named: "source") }
        /// The operand `indices`.
        public var indices: Value { operand(named: "indices") }
        /// The attribute `gather_dims`.
        public var gatherDims: [Int]? { self.numbers("gather_dims") }
        /// The attribute `unique`.
        public var unique: Bool { hasFlag("unique") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// A tensor whose elements a region computes from their indices.
    public final class GenerateOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.generate" }
        /// The operands `dynamicExtents`.
        public var dynamicExtents: Values { operands(named: "dynamicExtents") }
        /// The region `body`.
        public var body: Region { region(at: 0) }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// A copy of a tensor with one element replaced.
    public final class InsertOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.insert" }
        /// The operand `scalar`.
        public var scalar: Value { operand(named: "scalar") }
        /// The operand `dest`.
        public var dest: Value { operand(named: "dest") }
        /// The operands `indices`.
        public var indices: Values { operands(named: "indices") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// A copy of a tensor with a rectangular part replaced.
    public final class InsertSliceOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.insert_slice" }
        /// The operand `source`.
        public var source: Value { operand(named: "source") }
        /// The operand `dest`.
        public var dest: Value { operand(named: "dest") }
        /// The operands `offsets`.
        public var offsets: Values { operands(named: "offsets") }
        /// The operands `sizes`.
        public var sizes: Values { operands(named: "sizes") }
        /// The operands `strides`.
        public var strides: Values { operands(named: "strides") }
        /// The attribute `static_offsets`.
        public var staticOffsets: [Int]? { self.numbers("static_offsets") }
        /// The attribute `static_sizes`.
        public var staticSizes: [Int]? { self.numbers("static_sizes") }
        /// The attribute `static_strides`.
        public var staticStrides: [Int]? { self.numbers("static_strides") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Surrounds a tensor with elements that a region computes.
    public final class PadOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.pad" }
        /// The operand `source`.
        public var source: Value { operand(named: "source") }
        /// The operands `low`.
        public var low: Values { operands(named: "low") }
        /// The operands `high`.
        public var high: Values { operands(named: "high") }
        /// The attribute `static_low`.
        public var staticLow: [Int]? { self.numbers("static_low") }
        /// The attribute `static_high`.
        public var staticHigh: [Int]? { self.numbers("static_high") }
        /// The attribute `nofold`.
        public var nofold: Bool { hasFlag("nofold") }
        /// The region `region`.
        public var region: Region { region(at: 0) }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Writes one round's part of a tensor that a parallel loop shares.
    public final class ParallelInsertSliceOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.parallel_insert_slice" }
        /// The operand `source`.
        public var source: Value { operand(named: "source") }
        /// The operand `dest`.
        public var dest: Value { operand(named: "dest") }
        /// The operands `offsets`.
        public var offsets: Values { operands(named: "offsets") }
        /// The operands `sizes`.
        public var sizes: Values { operands(named: "sizes") }
        /// The operands `strides`.
        public var strides: Values { operands(named: "strides") }
        /// The attribute `static_offsets`.
        public var staticOffsets: [Int]? { self.numbers("static_offsets") }
        /// The attribute `static_sizes`.
        public var staticSizes: [Int]? { self.numbers("static_sizes") }
        /// The attribute `static_strides`.
        public var staticStrides: [Int]? { self.numbers("static_strides") }
    }

    /// The number of dimensions.
    public final class RankOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.rank" }
        /// The operand `tensor`.
        public var tensor: Value { operand(named: "tensor") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The same elements under a shape that is read from another tensor.
    public final class ReshapeOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.reshape" }
        /// The operand `source`.
        public var source: Value { operand(named: "source") }
        /// The operand `shape`.
        public var shape: Value { operand(named: "shape") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// A copy of a tensor with the slices at a list of coordinates replaced.
    public final class ScatterOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.scatter" }
        /// The operand `source`.
        public var source: Value { operand(named: "source") }
        /// The operand `dest`.
        public var dest: Value { operand(named: "dest") }
        /// The operand `indices`.
        public var indices: Value { operand(named: "indices") }
        /// The attribute `scatter_dims`.
        public var scatterDims: [Int]? { self.numbers("scatter_dims") }
        /// The attribute `unique`.
        public var unique: Bool { hasFlag("unique") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// A tensor whose elements are all one value.
    public final class SplatOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.splat" }
        /// The operand `input`.
        public var input: Value { operand(named: "input") }
        /// The operands `dynamicSizes`.
        public var dynamicSizes: Values { operands(named: "dynamicSizes") }
        /// The result `aggregate`.
        public var aggregate: Value { result(named: "aggregate") }
    }

    /// Gives one element to the op around it.
    public final class YieldOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "tensor.yield" }
        /// The operand `value`.
        public var value: Value { operand(named: "value") }
    }

    /// A call for each op of `tensor`.
    public struct Calls {
        let builder: Builder

        /// Reads the bits of each element as another type of that width.
        @discardableResult public func bitcast(_ source: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("tensor.bitcast", Site(file, line, column), source, resultType: resultType)
        }

        /// The same tensor, under a type that says more or less about its shape.
        @discardableResult public func cast(_ source: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("tensor.cast", Site(file, line, column), source, resultType: resultType)
        }

        /// The same elements, with runs of dimensions merged.
        @discardableResult public func collapseShape(_ src: Value, reassociation: any AttributeConvertible, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("tensor.collapse_shape", Site(file, line, column), src, attribute: builder.named("reassociation", reassociation), resultType: resultType)
        }

        /// Joins tensors along one dimension.
        @discardableResult public func concat(dim: Int, inputs: [Value] = [], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("tensor.concat", Site(file, line, column)).operands(inputs).integer("dim", dim, .i64).result("result", resultType).value()
        }

        /// The size of one dimension.
        @discardableResult public func dim(_ source: Value, _ index: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("tensor.dim", Site(file, line, column), source, index)
        }

        /// A tensor of a given shape, whose elements are unspecified.
        @discardableResult public func empty(_ dynamicSizes: [Value] = [], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("tensor.empty", Site(file, line, column)).operands(dynamicSizes).result("result", resultType).value()
        }

        /// The same elements, with each dimension split into several.
        @discardableResult public func expandShape(_ src: Value, reassociation: any AttributeConvertible, outputShape: [Value] = [], staticOutputShape: [Int], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("tensor.expand_shape", Site(file, line, column)).operand(src).operands(outputShape).attribute("reassociation", reassociation).numbers("static_output_shape", staticOutputShape).result("result", resultType).value()
        }

        /// One element.
        @discardableResult public func extract(_ tensor: Value, indices: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("tensor.extract", Site(file, line, column)).operand(tensor).operands(indices).value()
        }

        /// A rectangular part of a tensor, perhaps without some dimensions of size 1.
        @discardableResult public func extractSlice(_ source: Value, offsets: [Value] = [], sizes: [Value] = [], strides: [Value] = [], staticOffsets: [Int], staticSizes: [Int], staticStrides: [Int], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("tensor.extract_slice", Site(file, line, column)).operand(source).operands(offsets).operands(sizes).operands(strides).numbers("static_offsets", staticOffsets).numbers("static_sizes", staticSizes).numbers("static_strides", staticStrides).result("result", resultType).value()
        }

        /// A tensor of the given elements, in row-major order.
        @discardableResult public func fromElements(_ elements: [Value] = [], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("tensor.from_elements", Site(file, line, column)).operands(elements).result("result", resultType).value()
        }

        /// The slices of a tensor at a list of coordinates.
        @discardableResult public func gather(_ source: Value, _ indices: Value, gatherDims: [Int], unique: Bool = false, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("tensor.gather", Site(file, line, column)).operand(source).operand(indices).numbers("gather_dims", gatherDims).flag("unique", unique).result("result", resultType).value()
        }

        /// A tensor whose elements a region computes from their indices.
        @discardableResult public func generate(_ dynamicExtents: [Value] = [], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> GenerateOp {
            try builder.draft("tensor.generate", Site(file, line, column)).operands(dynamicExtents).result("result", resultType).operation()
        }

        /// A copy of a tensor with one element replaced.
        @discardableResult public func insert(_ scalar: Value, _ dest: Value, indices: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("tensor.insert", Site(file, line, column)).operand(scalar).operand(dest).operands(indices).value()
        }

        /// A copy of a tensor with a rectangular part replaced.
        @discardableResult public func insertSlice(_ source: Value, _ dest: Value, offsets: [Value] = [], sizes: [Value] = [], strides: [Value] = [], staticOffsets: [Int], staticSizes: [Int], staticStrides: [Int], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("tensor.insert_slice", Site(file, line, column)).operand(source).operand(dest).operands(offsets).operands(sizes).operands(strides).numbers("static_offsets", staticOffsets).numbers("static_sizes", staticSizes).numbers("static_strides", staticStrides).value()
        }

        /// Surrounds a tensor with elements that a region computes.
        @discardableResult public func pad(_ source: Value, low: [Value] = [], high: [Value] = [], staticLow: [Int], staticHigh: [Int], nofold: Bool = false, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PadOp {
            try builder.draft("tensor.pad", Site(file, line, column)).operand(source).operands(low).operands(high).numbers("static_low", staticLow).numbers("static_high", staticHigh).flag("nofold", nofold).result("result", resultType).operation()
        }

        /// Writes one round's part of a tensor that a parallel loop shares.
        @discardableResult public func parallelInsertSlice(_ source: Value, _ dest: Value, offsets: [Value] = [], sizes: [Value] = [], strides: [Value] = [], staticOffsets: [Int], staticSizes: [Int], staticStrides: [Int], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ParallelInsertSliceOp {
            try builder.draft("tensor.parallel_insert_slice", Site(file, line, column)).operand(source).operand(dest).operands(offsets).operands(sizes).operands(strides).numbers("static_offsets", staticOffsets).numbers("static_sizes", staticSizes).numbers("static_strides", staticStrides).operation()
        }

        /// The number of dimensions.
        @discardableResult public func rank(_ tensor: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("tensor.rank", Site(file, line, column), tensor)
        }

        /// The same elements under a shape that is read from another tensor.
        @discardableResult public func reshape(_ source: Value, _ shape: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("tensor.reshape", Site(file, line, column), source, shape, resultType: resultType)
        }

        /// A copy of a tensor with the slices at a list of coordinates replaced.
        @discardableResult public func scatter(_ source: Value, _ dest: Value, _ indices: Value, scatterDims: [Int], unique: Bool = false, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("tensor.scatter", Site(file, line, column)).operand(source).operand(dest).operand(indices).numbers("scatter_dims", scatterDims).flag("unique", unique).result("result", resultType).value()
        }

        /// A tensor whose elements are all one value.
        @discardableResult public func splat(_ input: Value, dynamicSizes: [Value] = [], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("tensor.splat", Site(file, line, column)).operand(input).operands(dynamicSizes).result("aggregate", resultType).value()
        }

        /// Gives one element to the op around it.
        @discardableResult public func yield(_ value: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> YieldOp {
            try builder.draft("tensor.yield", Site(file, line, column)).operand(value).operation()
        }
    }

    static let classes: [IROperation.Type] = [
        BitcastOp.self, CastOp.self, CollapseShapeOp.self, ConcatOp.self, DimOp.self, EmptyOp.self,
        ExpandShapeOp.self, ExtractOp.self, ExtractSliceOp.self, FromElementsOp.self, GatherOp.self, GenerateOp.self,
        InsertOp.self, InsertSliceOp.self, PadOp.self, ParallelInsertSliceOp.self, RankOp.self, ReshapeOp.self,
        ScatterOp.self, SplatOp.self, YieldOp.self,
    ]
}

extension Builder {
    /// The ops of `tensor`.
    public var tensor: Tensor.Calls { Tensor.Calls(builder: self) }
}
