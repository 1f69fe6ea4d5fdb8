// Generated from the description of the dialect `vector`. Do not edit.
// swift-format-ignore-file

@_spi(Generated) import Ferrule

/// `vector`: Vectors of any rank: rearranging, reducing, masking, loading and storing them.
public enum Vector: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "vector", types: [], attributes: [("vector.iterator_type", IteratorTypeAttr.self), ("vector.kind", CombiningKindAttr.self), ("vector.punctuation", PrintPunctuationAttr.self)], operations: [BitCastOp.self, BroadcastOp.self, CompressStoreOp.self, ConstantMaskOp.self, ContractionOp.self, CreateMaskOp.self, DeinterleaveOp.self, ExpandLoadOp.self, ExtractOp.self, ExtractStridedSliceOp.self, FMAOp.self, FromElementsOp.self, GatherOp.self, InsertOp.self, InsertStridedSliceOp.self, InterleaveOp.self, LoadOp.self, MaskOp.self, MaskedLoadOp.self, MaskedStoreOp.self, MultiDimReductionOp.self, OuterProductOp.self, PrintOp.self, ReductionOp.self, ScalableExtractOp.self, ScalableInsertOp.self, ScanOp.self, ScatterOp.self, ShapeCastOp.self, ShuffleOp.self, StepOp.self, StoreOp.self, ToElementsOp.self, TransferReadOp.self, TransferWriteOp.self, TransposeOp.self, TypeCastOp.self, VectorScaleOp.self, YieldOp.self]) }
    /// `CombiningKind`: How a reduction combines two elements.
    public enum CombiningKind: UInt64, DialectEnum {
        case add = 0, mul = 1, minui = 2, minsi = 3, minnumf = 4, maxui = 5, maxsi = 6, maxnumf = 7, and = 8, or = 9, xor = 10, minimumf = 11, maximumf = 12
        public static var enumName: String { "vector.CombiningKind" }
    }
    /// `IteratorType`: Whether a dimension of a contraction is kept or reduced.
    public enum IteratorType: UInt64, DialectEnum {
        case parallel = 0, reduction = 1
        public static var enumName: String { "vector.IteratorType" }
    }
    /// `PrintPunctuation`: What is printed after a value.
    public enum PrintPunctuation: UInt64, DialectEnum {
        case noPunctuation = 0, newline = 1, comma = 2, open = 3, close = 4
        public static var enumName: String { "vector.PrintPunctuation" }
    }
    /// `#vector.iterator_type`: Whether a dimension of a contraction is kept or reduced.
    open class IteratorTypeAttr: IRAttribute, @unchecked Sendable {
        public final var value: IteratorType { self.read(0) ?? .parallel }
        public convenience init(value: IteratorType, in context: Context) throws { try self.init(Vector.iteratorTypeAttr(value: value), in: context) }
    }
    /// `#vector.iterator_type`: Whether a dimension of a contraction is kept or reduced.
    public static func iteratorTypeAttr(value: IteratorType) -> AttributeDescription { .init(kind: "vector.iterator_type", [.init(value, .itself)]) }
    /// `#vector.kind`: How a reduction combines two elements.
    open class CombiningKindAttr: IRAttribute, @unchecked Sendable {
        public final var value: CombiningKind { self.read(0) ?? .add }
        public convenience init(value: CombiningKind, in context: Context) throws { try self.init(Vector.combiningKindAttr(value: value), in: context) }
    }
    /// `#vector.kind`: How a reduction combines two elements.
    public static func combiningKindAttr(value: CombiningKind) -> AttributeDescription { .init(kind: "vector.kind", [.init(value, .itself)]) }
    /// `#vector.punctuation`: What is printed after a value.
    open class PrintPunctuationAttr: IRAttribute, @unchecked Sendable {
        public final var value: PrintPunctuation { self.read(0) ?? .noPunctuation }
        public convenience init(value: PrintPunctuation, in context: Context) throws { try self.init(Vector.printPunctuationAttr(value: value), in: context) }
    }
    /// `#vector.punctuation`: What is printed after a value.
    public static func printPunctuationAttr(value: PrintPunctuation) -> AttributeDescription { .init(kind: "vector.punctuation", [.init(value, .itself)]) }
    /// `vector.bitcast`: Reads the bits of the last dimension as elements of another type.
    public final class BitCastOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.bitcast" }
        public var source: Value { self.operand(named: "source") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.broadcast`: Repeats a scalar, or a vector along new leading dimensions and those of size one.
    public final class BroadcastOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.broadcast" }
        public var source: Value { self.operand(named: "source") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.compressstore`: Writes the lanes where the mask is true to consecutive elements.
    public final class CompressStoreOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.compressstore" }
        public var base: Value { self.operand(named: "base") }
        public var indices: Values { self.operands(named: "indices") }
        public var mask: Value { self.operand(named: "mask") }
        public var valueToStore: Value { self.operand(named: "valueToStore") }
        public var alignment: Int? { self.read("alignment") }
    }
    /// `vector.constant_mask`: A mask that is true below a constant bound in every dimension.
    public final class ConstantMaskOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.constant_mask" }
        public var maskDimSizes: [Int]? { self.read("mask_dim_sizes") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.contract`: Combines `acc` with the products of `lhs` and `rhs` over the reduced dimensions, as a matrix product does.
    public final class ContractionOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.contract" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var acc: Value { self.operand(named: "acc") }
        public var indexingMaps: [IRAttribute]? { self.read("indexing_maps") }
        public var iteratorTypes: [IteratorType]? { self.read("iterator_types") }
        public var kind: CombiningKind? { self.read("kind") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.create_mask`: A mask that is true below a bound in every dimension.
    public final class CreateMaskOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.create_mask" }
        public var maskDimSizes: Values { self.operands(named: "mask_dim_sizes") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.deinterleave`: The elements at even and at odd positions of the last dimension.
    public final class DeinterleaveOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.deinterleave" }
        public var source: Value { self.operand(named: "source") }
        public var resultEven: Value { self.result(named: "resultEven") }
        public var resultOdd: Value { self.result(named: "resultOdd") }
    }
    /// `vector.expandload`: Reads consecutive elements into the lanes where the mask is true.
    public final class ExpandLoadOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.expandload" }
        public var base: Value { self.operand(named: "base") }
        public var indices: Values { self.operands(named: "indices") }
        public var mask: Value { self.operand(named: "mask") }
        public var passThru: Value { self.operand(named: "pass_thru") }
        public var alignment: Int? { self.read("alignment") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.extract`: The element or smaller vector at a position in the leading dimensions; -1 gives poison.
    public final class ExtractOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.extract" }
        public var source: Value { self.operand(named: "source") }
        public var dynamicPosition: Values { self.operands(named: "dynamic_position") }
        public var staticPosition: [Int]? { self.read("static_position") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.extract_strided_slice`: A block of a vector, given by offsets and sizes in the leading dimensions.
    public final class ExtractStridedSliceOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.extract_strided_slice" }
        public var source: Value { self.operand(named: "source") }
        public var offsets: [Int]? { self.read("offsets") }
        public var sizes: [Int]? { self.read("sizes") }
        public var strides: [Int]? { self.read("strides") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.fma`: `lhs * rhs + acc`, rounded once where the machine can.
    public final class FMAOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.fma" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var acc: Value { self.operand(named: "acc") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.from_elements`: A vector of the given scalars, in row-major order.
    public final class FromElementsOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.from_elements" }
        public var elements: Values { self.operands(named: "elements") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.gather`: Reads each lane where the mask is true from its own distance past `base[offsets]`.
    public final class GatherOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.gather" }
        public var base: Value { self.operand(named: "base") }
        public var offsets: Values { self.operands(named: "offsets") }
        public var indices: Value { self.operand(named: "indices") }
        public var mask: Value { self.operand(named: "mask") }
        public var passThru: Value { self.operand(named: "pass_thru") }
        public var alignment: Int? { self.read("alignment") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.insert`: A vector with the element or smaller vector at a position replaced; -1 gives poison.
    public final class InsertOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.insert" }
        public var valueToStore: Value { self.operand(named: "valueToStore") }
        public var dest: Value { self.operand(named: "dest") }
        public var dynamicPosition: Values { self.operands(named: "dynamic_position") }
        public var staticPosition: [Int]? { self.read("static_position") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.insert_strided_slice`: A vector with the block at some offsets replaced.
    public final class InsertStridedSliceOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.insert_strided_slice" }
        public var valueToStore: Value { self.operand(named: "valueToStore") }
        public var dest: Value { self.operand(named: "dest") }
        public var offsets: [Int]? { self.read("offsets") }
        public var strides: [Int]? { self.read("strides") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.interleave`: Takes elements from two vectors in turn, along the last dimension.
    public final class InterleaveOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.interleave" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.load`: Reads a block of a buffer whose last dimension is contiguous.
    public final class LoadOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.load" }
        public var base: Value { self.operand(named: "base") }
        public var indices: Values { self.operands(named: "indices") }
        public var nontemporal: Bool? { self.read("nontemporal") }
        public var alignment: Int? { self.read("alignment") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.mask`: Runs one op on the lanes where the mask is true; `passthru` gives the others.
    public final class MaskOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.mask" }
        public var mask: Value { self.operand(named: "mask") }
        public var passthru: Value? { self.operands(named: "passthru").first }
        public var maskRegion: Region { self.region(at: 0) }
    }
    /// `vector.maskedload`: Reads the lanes where the mask is true; `pass_thru` gives the others.
    public final class MaskedLoadOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.maskedload" }
        public var base: Value { self.operand(named: "base") }
        public var indices: Values { self.operands(named: "indices") }
        public var mask: Value { self.operand(named: "mask") }
        public var passThru: Value { self.operand(named: "pass_thru") }
        public var alignment: Int? { self.read("alignment") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.maskedstore`: Writes the lanes where the mask is true.
    public final class MaskedStoreOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.maskedstore" }
        public var base: Value { self.operand(named: "base") }
        public var indices: Values { self.operands(named: "indices") }
        public var mask: Value { self.operand(named: "mask") }
        public var valueToStore: Value { self.operand(named: "valueToStore") }
        public var alignment: Int? { self.read("alignment") }
    }
    /// `vector.multi_reduction`: Combines `acc` with the elements along some dimensions; along none, it gives `source`.
    public final class MultiDimReductionOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.multi_reduction" }
        public var source: Value { self.operand(named: "source") }
        public var acc: Value { self.operand(named: "acc") }
        public var kind: CombiningKind? { self.read("kind") }
        public var reductionDims: [Int]? { self.read("reduction_dims") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.outerproduct`: The product of each element of `lhs` with each of `rhs`, or with a scalar, combined with `acc`.
    public final class OuterProductOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.outerproduct" }
        public var lhs: Value { self.operand(named: "lhs") }
        public var rhs: Value { self.operand(named: "rhs") }
        public var acc: Value? { self.operands(named: "acc").first }
        public var kind: CombiningKind? { self.read("kind") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.print`: Prints a number or a vector and then punctuation, or else a string, for debugging.
    public final class PrintOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.print" }
        public var source: Value? { self.operands(named: "source").first }
        public var punctuation: PrintPunctuation? { self.read("punctuation") }
        public var stringLiteral: String? { self.read("stringLiteral") }
    }
    /// `vector.reduction`: Combines the elements of a vector of rank 0 or 1, and `acc`, into a scalar.
    public final class ReductionOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.reduction" }
        public var vector: Value { self.operand(named: "vector") }
        public var kind: CombiningKind? { self.read("kind") }
        public var acc: Value? { self.operands(named: "acc").first }
        public var fastmath: Arith.FastMathFlags? { self.read("fastmath") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.scalable.extract`: A run of elements of a scalable vector.
    public final class ScalableExtractOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.scalable.extract" }
        public var source: Value { self.operand(named: "source") }
        public var pos: Int? { self.read("pos") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.scalable.insert`: A scalable vector with a run of elements replaced.
    public final class ScalableInsertOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.scalable.insert" }
        public var valueToStore: Value { self.operand(named: "valueToStore") }
        public var dest: Value { self.operand(named: "dest") }
        public var pos: Int? { self.read("pos") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.scan`: The running combination along one dimension, and its last value; `initial_value` starts an exclusive scan.
    public final class ScanOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.scan" }
        public var source: Value { self.operand(named: "source") }
        public var initialValue: Value { self.operand(named: "initial_value") }
        public var kind: CombiningKind? { self.read("kind") }
        public var reductionDim: Int? { self.read("reduction_dim") }
        public var inclusive: Bool? { self.read("inclusive") }
        public var result: Value { self.result(named: "result") }
        public var accumulatedValue: Value { self.result(named: "accumulated_value") }
    }
    /// `vector.scatter`: Writes each lane where the mask is true at its own distance past `base[offsets]`.
    public final class ScatterOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.scatter" }
        public var base: Value { self.operand(named: "base") }
        public var offsets: Values { self.operands(named: "offsets") }
        public var indices: Value { self.operand(named: "indices") }
        public var mask: Value { self.operand(named: "mask") }
        public var valueToStore: Value { self.operand(named: "valueToStore") }
        public var alignment: Int? { self.read("alignment") }
        public var result: Value? { self.results(named: "result").first }
    }
    /// `vector.shape_cast`: The same elements, in row-major order, with another shape.
    public final class ShapeCastOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.shape_cast" }
        public var source: Value { self.operand(named: "source") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.shuffle`: Picks from the leading dimension of two vectors laid end to end; -1 gives poison.
    public final class ShuffleOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.shuffle" }
        public var v1: Value { self.operand(named: "v1") }
        public var v2: Value { self.operand(named: "v2") }
        public var mask: [Int]? { self.read("mask") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.step`: The indices 0, 1, 2 and so on.
    public final class StepOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.step" }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.store`: Writes a block of a buffer whose last dimension is contiguous.
    public final class StoreOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.store" }
        public var valueToStore: Value { self.operand(named: "valueToStore") }
        public var base: Value { self.operand(named: "base") }
        public var indices: Values { self.operands(named: "indices") }
        public var nontemporal: Bool? { self.read("nontemporal") }
        public var alignment: Int? { self.read("alignment") }
    }
    /// `vector.to_elements`: The scalars of a vector, in row-major order.
    public final class ToElementsOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.to_elements" }
        public var source: Value { self.operand(named: "source") }
        public var elements: Values { self.results(named: "elements") }
    }
    /// `vector.transfer_read`: Reads a block, transposed and broadcast by a map, with `padding` where it is masked or out of bounds.
    public final class TransferReadOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.transfer_read" }
        public var base: Value { self.operand(named: "base") }
        public var indices: Values { self.operands(named: "indices") }
        public var permutationMap: AffineMap? { self.read("permutation_map") }
        public var padding: Value { self.operand(named: "padding") }
        public var mask: Value? { self.operands(named: "mask").first }
        public var inBounds: [Bool]? { self.read("in_bounds") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.transfer_write`: Writes a block, transposed by a map, except where it is masked or out of bounds.
    public final class TransferWriteOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.transfer_write" }
        public var valueToStore: Value { self.operand(named: "valueToStore") }
        public var base: Value { self.operand(named: "base") }
        public var indices: Values { self.operands(named: "indices") }
        public var permutationMap: AffineMap? { self.read("permutation_map") }
        public var mask: Value? { self.operands(named: "mask").first }
        public var inBounds: [Bool]? { self.read("in_bounds") }
        public var result: Value? { self.results(named: "result").first }
    }
    /// `vector.transpose`: Reorders dimensions: the result's dimension `i` is the operand's `permutation[i]`.
    public final class TransposeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.transpose" }
        public var vector: Value { self.operand(named: "vector") }
        public var permutation: [Int]? { self.read("permutation") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.type_cast`: Views the trailing dimensions of a buffer as vectors, or the reverse.
    public final class TypeCastOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.type_cast" }
        public var memref: Value { self.operand(named: "memref") }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.vscale`: The factor by which the machine multiplies scalable dimensions.
    public final class VectorScaleOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.vscale" }
        public var result: Value { self.result(named: "result") }
    }
    /// `vector.yield`: Ends the region of `vector.mask` with its results.
    public final class YieldOp: IROperation, @unchecked Sendable { override public class var operationName: String { "vector.yield" }
    }
    /// A call for each op of `vector`.
    public struct Calls {
        let builder: Builder
        /// `vector.bitcast`: Reads the bits of the last dimension as elements of another type.
        @discardableResult public func bitcast(_ source: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("vector.bitcast", .init(file, line, column), source, resultType: resultType) }
        /// `vector.broadcast`: Repeats a scalar, or a vector along new leading dimensions and those of size one.
        @discardableResult public func broadcast(_ source: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("vector.broadcast", .init(file, line, column), source, resultType: resultType) }
        /// `vector.compressstore`: Writes the lanes where the mask is true to consecutive elements.
        @discardableResult public func compressstore(_ base: Value, indices: [Value] = [], mask: Value, valueToStore: Value, alignment: Int? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CompressStoreOp { try builder.draft("vector.compressstore", .init(file, line, column)).operand(base).operands(indices).operand(mask).operand(valueToStore).attribute("alignment", alignment, .integer(.i64)).operation() }
        /// `vector.constant_mask`: A mask that is true below a constant bound in every dimension.
        @discardableResult public func constantMask(maskDimSizes: [Int], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("vector.constant_mask", .init(file, line, column)).attribute("mask_dim_sizes", maskDimSizes, .numbers()).result("result", resultType).value() }
        /// `vector.contract`: Combines `acc` with the products of `lhs` and `rhs` over the reduced dimensions, as a matrix product does.
        @discardableResult public func contract(_ lhs: Value, _ rhs: Value, _ acc: Value, indexingMaps: [any AttributeConvertible], iteratorTypes: [IteratorType], kind: CombiningKind? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("vector.contract", .init(file, line, column)).operand(lhs).operand(rhs).operand(acc).attribute("indexing_maps", indexingMaps, .list(.convertible)).attribute("iterator_types", iteratorTypes, .list(.wrapped("vector.iterator_type"))).attribute("kind", kind, .wrapped("vector.kind")).result("result", resultType).value() }
        /// `vector.create_mask`: A mask that is true below a bound in every dimension.
        @discardableResult public func createMask(_ maskDimSizes: [Value] = [], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("vector.create_mask", .init(file, line, column)).operands(maskDimSizes).result("result", resultType).value() }
        /// `vector.deinterleave`: The elements at even and at odd positions of the last dimension.
        @discardableResult public func deinterleave(_ source: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DeinterleaveOp { try builder.draft("vector.deinterleave", .init(file, line, column)).operand(source).operation() }
        /// `vector.expandload`: Reads consecutive elements into the lanes where the mask is true.
        @discardableResult public func expandload(_ base: Value, indices: [Value] = [], mask: Value, passThru: Value, alignment: Int? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("vector.expandload", .init(file, line, column)).operand(base).operands(indices).operand(mask).operand(passThru).attribute("alignment", alignment, .integer(.i64)).result("result", resultType).value() }
        /// `vector.extract`: The element or smaller vector at a position in the leading dimensions; -1 gives poison.
        @discardableResult public func extract(_ source: Value, dynamicPosition: [Value] = [], staticPosition: [Int], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("vector.extract", .init(file, line, column)).operand(source).operands(dynamicPosition).attribute("static_position", staticPosition, .numbers()).value() }
        /// `vector.extract_strided_slice`: A block of a vector, given by offsets and sizes in the leading dimensions.
        @discardableResult public func extractStridedSlice(_ source: Value, offsets: [Int], sizes: [Int], strides: [Int], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("vector.extract_strided_slice", .init(file, line, column)).operand(source).attribute("offsets", offsets, .list(.integer(.i64))).attribute("sizes", sizes, .list(.integer(.i64))).attribute("strides", strides, .list(.integer(.i64))).result("result", resultType).value() }
        /// `vector.fma`: `lhs * rhs + acc`, rounded once where the machine can.
        @discardableResult public func fma(_ lhs: Value, _ rhs: Value, _ acc: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("vector.fma", .init(file, line, column), lhs, rhs, acc, typeOf: lhs) }
        /// `vector.from_elements`: A vector of the given scalars, in row-major order.
        @discardableResult public func fromElements(_ elements: [Value] = [], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("vector.from_elements", .init(file, line, column)).operands(elements).result("result", resultType).value() }
        /// `vector.gather`: Reads each lane where the mask is true from its own distance past `base[offsets]`.
        @discardableResult public func gather(_ base: Value, offsets: [Value] = [], indices: Value, mask: Value, passThru: Value, alignment: Int? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("vector.gather", .init(file, line, column)).operand(base).operands(offsets).operand(indices).operand(mask).operand(passThru).attribute("alignment", alignment, .integer(.i64)).result("result", resultType).value() }
        /// `vector.insert`: A vector with the element or smaller vector at a position replaced; -1 gives poison.
        @discardableResult public func insert(_ valueToStore: Value, _ dest: Value, dynamicPosition: [Value] = [], staticPosition: [Int], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("vector.insert", .init(file, line, column)).operand(valueToStore).operand(dest).operands(dynamicPosition).attribute("static_position", staticPosition, .numbers()).value() }
        /// `vector.insert_strided_slice`: A vector with the block at some offsets replaced.
        @discardableResult public func insertStridedSlice(_ valueToStore: Value, _ dest: Value, offsets: [Int], strides: [Int], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("vector.insert_strided_slice", .init(file, line, column)).operand(valueToStore).operand(dest).attribute("offsets", offsets, .list(.integer(.i64))).attribute("strides", strides, .list(.integer(.i64))).value() }
        /// `vector.interleave`: Takes elements from two vectors in turn, along the last dimension.
        @discardableResult public func interleave(_ lhs: Value, _ rhs: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("vector.interleave", .init(file, line, column), lhs, rhs) }
        /// `vector.load`: Reads a block of a buffer whose last dimension is contiguous.
        @discardableResult public func load(_ base: Value, indices: [Value] = [], nontemporal: Bool? = nil, alignment: Int? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("vector.load", .init(file, line, column)).operand(base).operands(indices).attribute("nontemporal", nontemporal).attribute("alignment", alignment, .integer(.i64)).result("result", resultType).value() }
        /// `vector.mask`: Runs one op on the lanes where the mask is true; `passthru` gives the others.
        @discardableResult public func mask(_ mask: Value, passthru: Value? = nil, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MaskOp { try builder.draft("vector.mask", .init(file, line, column)).operand(mask).operand(passthru).results("results", resultTypes).operation() }
        /// `vector.maskedload`: Reads the lanes where the mask is true; `pass_thru` gives the others.
        @discardableResult public func maskedload(_ base: Value, indices: [Value] = [], mask: Value, passThru: Value, alignment: Int? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("vector.maskedload", .init(file, line, column)).operand(base).operands(indices).operand(mask).operand(passThru).attribute("alignment", alignment, .integer(.i64)).result("result", resultType).value() }
        /// `vector.maskedstore`: Writes the lanes where the mask is true.
        @discardableResult public func maskedstore(_ base: Value, indices: [Value] = [], mask: Value, valueToStore: Value, alignment: Int? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MaskedStoreOp { try builder.draft("vector.maskedstore", .init(file, line, column)).operand(base).operands(indices).operand(mask).operand(valueToStore).attribute("alignment", alignment, .integer(.i64)).operation() }
        /// `vector.multi_reduction`: Combines `acc` with the elements along some dimensions; along none, it gives `source`.
        @discardableResult public func multiReduction(_ source: Value, _ acc: Value, kind: CombiningKind, reductionDims: [Int], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("vector.multi_reduction", .init(file, line, column)).operand(source).operand(acc).attribute("kind", kind, .wrapped("vector.kind")).attribute("reduction_dims", reductionDims, .numbers()).value() }
        /// `vector.outerproduct`: The product of each element of `lhs` with each of `rhs`, or with a scalar, combined with `acc`.
        @discardableResult public func outerproduct(_ lhs: Value, _ rhs: Value, acc: Value? = nil, kind: CombiningKind? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("vector.outerproduct", .init(file, line, column)).operand(lhs).operand(rhs).operand(acc).attribute("kind", kind, .wrapped("vector.kind")).result("result", resultType).value() }
        /// `vector.print`: Prints a number or a vector and then punctuation, or else a string, for debugging.
        @discardableResult public func print(source: Value? = nil, punctuation: PrintPunctuation? = nil, stringLiteral: String? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PrintOp { try builder.draft("vector.print", .init(file, line, column)).operand(source).attribute("punctuation", punctuation, .wrapped("vector.punctuation")).attribute("stringLiteral", stringLiteral).operation() }
        /// `vector.reduction`: Combines the elements of a vector of rank 0 or 1, and `acc`, into a scalar.
        @discardableResult public func reduction(_ vector: Value, kind: CombiningKind, acc: Value? = nil, fastmath: Arith.FastMathFlags? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("vector.reduction", .init(file, line, column)).operand(vector).operand(acc).attribute("kind", kind, .wrapped("vector.kind")).attribute("fastmath", fastmath, .wrapped("arith.fastmath")).result("result", resultType).value() }
        /// `vector.scalable.extract`: A run of elements of a scalable vector.
        @discardableResult public func scalableExtract(_ source: Value, pos: Int, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("vector.scalable.extract", .init(file, line, column)).operand(source).attribute("pos", pos, .integer(.i64)).result("result", resultType).value() }
        /// `vector.scalable.insert`: A scalable vector with a run of elements replaced.
        @discardableResult public func scalableInsert(_ valueToStore: Value, _ dest: Value, pos: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("vector.scalable.insert", .init(file, line, column)).operand(valueToStore).operand(dest).attribute("pos", pos, .integer(.i64)).value() }
        /// `vector.scan`: The running combination along one dimension, and its last value; `initial_value` starts an exclusive scan.
        @discardableResult public func scan(_ source: Value, _ initialValue: Value, kind: CombiningKind, reductionDim: Int, inclusive: Bool, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ScanOp { try builder.draft("vector.scan", .init(file, line, column)).operand(source).operand(initialValue).attribute("kind", kind, .wrapped("vector.kind")).attribute("reduction_dim", reductionDim, .integer(.i64)).attribute("inclusive", inclusive).operation() }
        /// `vector.scatter`: Writes each lane where the mask is true at its own distance past `base[offsets]`.
        @discardableResult public func scatter(_ base: Value, offsets: [Value] = [], indices: Value, mask: Value, valueToStore: Value, alignment: Int? = nil, resultType: (any TypeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ScatterOp { try builder.draft("vector.scatter", .init(file, line, column)).operand(base).operands(offsets).operand(indices).operand(mask).operand(valueToStore).attribute("alignment", alignment, .integer(.i64)).result("result", resultType).operation() }
        /// `vector.shape_cast`: The same elements, in row-major order, with another shape.
        @discardableResult public func shapeCast(_ source: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("vector.shape_cast", .init(file, line, column), source, resultType: resultType) }
        /// `vector.shuffle`: Picks from the leading dimension of two vectors laid end to end; -1 gives poison.
        @discardableResult public func shuffle(_ v1: Value, _ v2: Value, mask: [Int], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("vector.shuffle", .init(file, line, column)).operand(v1).operand(v2).attribute("mask", mask, .numbers()).value() }
        /// `vector.step`: The indices 0, 1, 2 and so on.
        @discardableResult public func step(resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("vector.step", .init(file, line, column), resultType: resultType) }
        /// `vector.store`: Writes a block of a buffer whose last dimension is contiguous.
        @discardableResult public func store(_ valueToStore: Value, _ base: Value, indices: [Value] = [], nontemporal: Bool? = nil, alignment: Int? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> StoreOp { try builder.draft("vector.store", .init(file, line, column)).operand(valueToStore).operand(base).operands(indices).attribute("nontemporal", nontemporal).attribute("alignment", alignment, .integer(.i64)).operation() }
        /// `vector.to_elements`: The scalars of a vector, in row-major order.
        @discardableResult public func toElements(_ source: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ToElementsOp { try builder.draft("vector.to_elements", .init(file, line, column)).operand(source).operation() }
        /// `vector.transfer_read`: Reads a block, transposed and broadcast by a map, with `padding` where it is masked or out of bounds.
        @discardableResult public func transferRead(_ base: Value, indices: [Value] = [], permutationMap: any AttributeConvertible, padding: Value, mask: Value? = nil, inBounds: [Bool], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("vector.transfer_read", .init(file, line, column)).operand(base).operands(indices).operand(padding).operand(mask).attribute("permutation_map", permutationMap).attribute("in_bounds", inBounds, .list(.itself)).result("result", resultType).value() }
        /// `vector.transfer_write`: Writes a block, transposed by a map, except where it is masked or out of bounds.
        @discardableResult public func transferWrite(_ valueToStore: Value, _ base: Value, indices: [Value] = [], permutationMap: any AttributeConvertible, mask: Value? = nil, inBounds: [Bool], resultType: (any TypeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> TransferWriteOp { try builder.draft("vector.transfer_write", .init(file, line, column)).operand(valueToStore).operand(base).operands(indices).operand(mask).attribute("permutation_map", permutationMap).attribute("in_bounds", inBounds, .list(.itself)).result("result", resultType).operation() }
        /// `vector.transpose`: Reorders dimensions: the result's dimension `i` is the operand's `permutation[i]`.
        @discardableResult public func transpose(_ vector: Value, permutation: [Int], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("vector.transpose", .init(file, line, column)).operand(vector).attribute("permutation", permutation, .numbers()).result("result", resultType).value() }
        /// `vector.type_cast`: Views the trailing dimensions of a buffer as vectors, or the reverse.
        @discardableResult public func typeCast(_ memref: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("vector.type_cast", .init(file, line, column), memref, resultType: resultType) }
        /// `vector.vscale`: The factor by which the machine multiplies scalable dimensions.
        @discardableResult public func vscale(file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("vector.vscale", .init(file, line, column)) }
        /// `vector.yield`: Ends the region of `vector.mask` with its results.
        @discardableResult public func yield(_ operands: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> YieldOp { try builder.draft("vector.yield", .init(file, line, column)).operands(operands).operation() }
    }
}

extension Builder {
    /// The ops of `vector`.
    public var vector: Vector.Calls { .init(builder: self) }
}
