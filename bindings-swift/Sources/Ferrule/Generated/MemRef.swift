// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
// swift-format-ignore-file

/// Buffers in memory: allocating, viewing, reading and writing them.
public enum MemRef {
    /// Allocates a buffer on the heap.
    public final class AllocOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.alloc" }
        /// The operands `dynamicSizes`.
        public var dynamicSizes: Values { operands(named: "dynamicSizes") }
        /// The operands `symbolOperands`.
        public var symbolOperands: Values { operands(named: "symbolOperands") }
        /// The attribute `alignment`.
        public var alignment: Int? { self.integer("alignment") }
        /// The result `memref`.
        public var memref: Value { result(named: "memref") }
    }

    /// Allocates a buffer that lasts until the allocation scope around it ends.
    public final class AllocaOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.alloca" }
        /// The operands `dynamicSizes`.
        public var dynamicSizes: Values { operands(named: "dynamicSizes") }
        /// The operands `symbolOperands`.
        public var symbolOperands: Values { operands(named: "symbolOperands") }
        /// The attribute `alignment`.
        public var alignment: Int? { self.integer("alignment") }
        /// The result `memref`.
        public var memref: Value { result(named: "memref") }
    }

    /// Runs a region, and then frees what `memref.alloca` made in it.
    public final class AllocaScopeOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.alloca_scope" }
        /// The region `bodyRegion`.
        public var bodyRegion: Region { region(at: 0) }
    }

    /// Gives the results of an allocation scope.
    public final class AllocaScopeReturnOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.alloca_scope.return" }
    }

    /// The same buffer, promised to start at a multiple of a number of bytes.
    public final class AssumeAlignmentOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.assume_alignment" }
        /// The operand `memref`.
        public var memref: Value { operand(named: "memref") }
        /// The attribute `alignment`.
        public var alignment: Int? { self.integer("alignment") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Combines an element with a value in one indivisible step, and gives the old element.
    public final class AtomicRMWOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.atomic_rmw" }
        /// The operand `value`.
        public var value: Value { operand(named: "value") }
        /// The operand `memref`.
        public var memref: Value { operand(named: "memref") }
        /// The attribute `kind`.
        public var kind: Arith.AtomicRMWKind? { self.choice("kind") }
        /// The operands `indices`.
        public var indices: Values { operands(named: "indices") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Gives the new element of an atomic update.
    public final class AtomicYieldOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.atomic_yield" }
        /// The operand `result`.
        public var result: Value { operand(named: "result") }
    }

    /// The same buffer, under a type that says more or less about its shape and layout.
    public final class CastOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.cast" }
        /// The operand `source`.
        public var source: Value { operand(named: "source") }
        /// The result `dest`.
        public var dest: Value { result(named: "dest") }
    }

    /// The same elements, with runs of dimensions merged.
    public final class CollapseShapeOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.collapse_shape" }
        /// The operand `src`.
        public var src: Value { operand(named: "src") }
        /// The attribute `reassociation`.
        public var reassociation: ArrayAttr? { self.inherent("reassociation") as? ArrayAttr }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Copies every element to a buffer of the same shape.
    public final class CopyOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.copy" }
        /// The operand `source`.
        public var source: Value { operand(named: "source") }
        /// The operand `target`.
        public var target: Value { operand(named: "target") }
    }

    /// Frees a buffer made by `memref.alloc`.
    public final class DeallocOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.dealloc" }
        /// The operand `memref`.
        public var memref: Value { operand(named: "memref") }
    }

    /// The size of one dimension.
    public final class DimOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.dim" }
        /// The operand `source`.
        public var source: Value { operand(named: "source") }
        /// The operand `index`.
        public var index: Value { operand(named: "index") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The same buffers, promised not to overlap.
    public final class DistinctObjectsOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.distinct_objects" }
    }

    /// Starts a transfer between buffers that goes on in the background.
    public final class DmaStartOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.dma_start" }
    }

    /// Waits for the transfer with a tag to finish.
    public final class DmaWaitOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.dma_wait" }
        /// The operand `tagMemRef`.
        public var tagMemRef: Value { operand(named: "tagMemRef") }
        /// The operands `tagIndices`.
        public var tagIndices: Values { operands(named: "tagIndices") }
        /// The operand `numElements`.
        public var numElements: Value { operand(named: "numElements") }
    }

    /// The same elements, with each dimension split into several.
    public final class ExpandShapeOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.expand_shape" }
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

    /// The address at which a buffer's data starts, before its offset.
    public final class ExtractAlignedPointerAsIndexOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.extract_aligned_pointer_as_index" }
        /// The operand `source`.
        public var source: Value { operand(named: "source") }
        /// The result `aligned_pointer`.
        public var alignedPointer: Value { result(named: "aligned_pointer") }
    }

    /// Takes a strided buffer apart into its base, offset, sizes and strides.
    public final class ExtractStridedMetadataOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.extract_strided_metadata" }
        /// The operand `source`.
        public var source: Value { operand(named: "source") }
        /// The result `base_buffer`.
        public var baseBuffer: Value { result(named: "base_buffer") }
        /// The result `offset`.
        public var offset: Value { result(named: "offset") }
        /// The results `sizes`.
        public var sizes: Values { results(named: "sizes") }
        /// The results `strides`.
        public var strides: Values { results(named: "strides") }
    }

    /// Replaces an element, in one indivisible step, with what a region makes of it.
    public final class GenericAtomicRMWOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.generic_atomic_rmw" }
        /// The operand `memref`.
        public var memref: Value { operand(named: "memref") }
        /// The operands `indices`.
        public var indices: Values { operands(named: "indices") }
        /// The region `atomic_body`.
        public var atomicBody: Region { region(at: 0) }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The buffer of a `memref.global`.
    public final class GetGlobalOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.get_global" }
        /// The attribute `name`.
        public var nameAttribute: String? { self.symbol("name") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Declares or defines a buffer that lasts as long as the program.
    public final class GlobalOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.global" }
        /// The attribute `sym_name`.
        public var symName: String? { self.string("sym_name") }
        /// The attribute `sym_visibility`.
        public var symVisibility: String? { self.string("sym_visibility") }
        /// The attribute `type`.
        public var type: IRType? { self.heldType("type") }
        /// The attribute `initial_value`.
        public var initialValue: IRAttribute? { self.inherent("initial_value") }
        /// The attribute `constant`.
        public var constant: Bool { hasFlag("constant") }
        /// The attribute `alignment`.
        public var alignment: Int? { self.integer("alignment") }
    }

    /// Reads one element.
    public final class LoadOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.load" }
        /// The operand `memref`.
        public var memref: Value { operand(named: "memref") }
        /// The operands `indices`.
        public var indices: Values { operands(named: "indices") }
        /// The attribute `nontemporal`.
        public var nontemporal: Bool? { self.bool("nontemporal") }
        /// The attribute `alignment`.
        public var alignment: Int? { self.integer("alignment") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The same buffer, seen from another memory space.
    public final class MemorySpaceCastOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.memory_space_cast" }
        /// The operand `source`.
        public var source: Value { operand(named: "source") }
        /// The result `dest`.
        public var dest: Value { result(named: "dest") }
    }

    /// Asks for an element to be brought into a cache.
    public final class PrefetchOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.prefetch" }
        /// The operand `memref`.
        public var memref: Value { operand(named: "memref") }
        /// The operands `indices`.
        public var indices: Values { operands(named: "indices") }
        /// The attribute `isWrite`.
        public var isWrite: Bool? { self.bool("isWrite") }
        /// The attribute `localityHint`.
        public var localityHint: Int? { self.integer("localityHint") }
        /// The attribute `isDataCache`.
        public var isDataCache: Bool? { self.bool("isDataCache") }
    }

    /// The number of dimensions.
    public final class RankOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.rank" }
        /// The operand `memref`.
        public var memref: Value { operand(named: "memref") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Resizes a one-dimensional buffer, keeping its contents.
    public final class ReallocOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.realloc" }
        /// The operand `source`.
        public var source: Value { operand(named: "source") }
        /// The operand `dynamicResultSize`.
        public var dynamicResultSize: Value? { operands(named: "dynamicResultSize").first }
        /// The attribute `alignment`.
        public var alignment: Int? { self.integer("alignment") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// The same memory with a new offset, sizes and strides.
    public final class ReinterpretCastOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.reinterpret_cast" }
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

    /// The same elements under a shape that is read from another buffer.
    public final class ReshapeOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.reshape" }
        /// The operand `source`.
        public var source: Value { operand(named: "source") }
        /// The operand `shape`.
        public var shape: Value { operand(named: "shape") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Writes one element.
    public final class StoreOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.store" }
        /// The operand `value`.
        public var value: Value { operand(named: "value") }
        /// The operand `memref`.
        public var memref: Value { operand(named: "memref") }
        /// The operands `indices`.
        public var indices: Values { operands(named: "indices") }
        /// The attribute `nontemporal`.
        public var nontemporal: Bool? { self.bool("nontemporal") }
        /// The attribute `alignment`.
        public var alignment: Int? { self.integer("alignment") }
    }

    /// A rectangular part of a buffer, perhaps without some dimensions of size 1.
    public final class SubViewOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.subview" }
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

    /// The same elements, with the dimensions in another order.
    public final class TransposeOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.transpose" }
        /// The operand `in`.
        public var `in`: Value { operand(named: "in") }
        /// The attribute `permutation`.
        public var permutation: AffineMap? { self.inherent("permutation") as? AffineMap }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// Bytes of a flat buffer, seen as a buffer of any shape and element type.
    public final class ViewOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "memref.view" }
        /// The operand `source`.
        public var source: Value { operand(named: "source") }
        /// The operand `byte_shift`.
        public var byteShift: Value { operand(named: "byte_shift") }
        /// The operands `sizes`.
        public var sizes: Values { operands(named: "sizes") }
        /// The result `result`.
        public var result: Value { result(named: "result") }
    }

    /// A call for each op of `memref`.
    public struct Calls {
        let builder: Builder

        /// Allocates a buffer on the heap.
        @discardableResult public func alloc(dynamicSizes: [Value] = [], symbolOperands: [Value] = [], alignment: Int? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("memref.alloc", Site(file, line, column)).operands(dynamicSizes).operands(symbolOperands).integer("alignment", alignment, .i64).result("memref", resultType).value()
        }

        /// Allocates a buffer that lasts until the allocation scope around it ends.
        @discardableResult public func alloca(dynamicSizes: [Value] = [], symbolOperands: [Value] = [], alignment: Int? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("memref.alloca", Site(file, line, column)).operands(dynamicSizes).operands(symbolOperands).integer("alignment", alignment, .i64).result("memref", resultType).value()
        }

        /// Runs a region, and then frees what `memref.alloca` made in it.
        @discardableResult public func allocaScope(resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AllocaScopeOp {
            try builder.draft("memref.alloca_scope", Site(file, line, column)).results("results", resultTypes).operation()
        }

        /// Gives the results of an allocation scope.
        @discardableResult public func allocaScopeReturn(_ results: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AllocaScopeReturnOp {
            try builder.draft("memref.alloca_scope.return", Site(file, line, column)).operands(results).operation()
        }

        /// The same buffer, promised to start at a multiple of a number of bytes.
        @discardableResult public func assumeAlignment(_ memref: Value, alignment: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("memref.assume_alignment", Site(file, line, column)).operand(memref).integer("alignment", alignment, .i32).value()
        }

        /// Combines an element with a value in one indivisible step, and gives the old element.
        @discardableResult public func atomicRmw(_ value: Value, _ memref: Value, kind: Arith.AtomicRMWKind, indices: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("memref.atomic_rmw", Site(file, line, column)).operand(value).operand(memref).operands(indices).attribute("kind", kind).value()
        }

        /// Gives the new element of an atomic update.
        @discardableResult public func atomicYield(_ result: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AtomicYieldOp {
            try builder.draft("memref.atomic_yield", Site(file, line, column)).operand(result).operation()
        }

        /// The same buffer, under a type that says more or less about its shape and layout.
        @discardableResult public func cast(_ source: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("memref.cast", Site(file, line, column), source, resultType: resultType)
        }

        /// The same elements, with runs of dimensions merged.
        @discardableResult public func collapseShape(_ src: Value, reassociation: any AttributeConvertible, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("memref.collapse_shape", Site(file, line, column), src, attribute: builder.named("reassociation", reassociation), resultType: resultType)
        }

        /// Copies every element to a buffer of the same shape.
        @discardableResult public func copy(_ source: Value, _ target: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CopyOp {
            try builder.draft("memref.copy", Site(file, line, column)).operand(source).operand(target).operation()
        }

        /// Frees a buffer made by `memref.alloc`.
        @discardableResult public func dealloc(_ memref: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DeallocOp {
            try builder.draft("memref.dealloc", Site(file, line, column)).operand(memref).operation()
        }

        /// The size of one dimension.
        @discardableResult public func dim(_ source: Value, _ index: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("memref.dim", Site(file, line, column), source, index)
        }

        /// The same buffers, promised not to overlap.
        @discardableResult public func distinctObjects(_ operands: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DistinctObjectsOp {
            try builder.draft("memref.distinct_objects", Site(file, line, column)).operands(operands).operation()
        }

        /// Starts a transfer between buffers that goes on in the background.
        @discardableResult public func dmaStart(_ operands: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DmaStartOp {
            try builder.draft("memref.dma_start", Site(file, line, column)).operands(operands).operation()
        }

        /// Waits for the transfer with a tag to finish.
        @discardableResult public func dmaWait(_ tagMemRef: Value, tagIndices: [Value] = [], numElements: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DmaWaitOp {
            try builder.draft("memref.dma_wait", Site(file, line, column)).operand(tagMemRef).operands(tagIndices).operand(numElements).operation()
        }

        /// The same elements, with each dimension split into several.
        @discardableResult public func expandShape(_ src: Value, reassociation: any AttributeConvertible, outputShape: [Value] = [], staticOutputShape: [Int], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("memref.expand_shape", Site(file, line, column)).operand(src).operands(outputShape).attribute("reassociation", reassociation).numbers("static_output_shape", staticOutputShape).result("result", resultType).value()
        }

        /// The address at which a buffer's data starts, before its offset.
        @discardableResult public func extractAlignedPointerAsIndex(_ source: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("memref.extract_aligned_pointer_as_index", Site(file, line, column), source)
        }

        /// Takes a strided buffer apart into its base, offset, sizes and strides.
        @discardableResult public func extractStridedMetadata(_ source: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ExtractStridedMetadataOp {
            try builder.draft("memref.extract_strided_metadata", Site(file, line, column)).operand(source).operation()
        }

        /// Replaces an element, in one indivisible step, with what a region makes of it.
        @discardableResult public func genericAtomicRmw(_ memref: Value, indices: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> GenericAtomicRMWOp {
            try builder.draft("memref.generic_atomic_rmw", Site(file, line, column)).operand(memref).operands(indices).operation()
        }

        /// The buffer of a `memref.global`.
        @discardableResult public func getGlobal(nameAttribute: String, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("memref.get_global", Site(file, line, column)).symbol("name", nameAttribute).result("result", resultType).value()
        }

        /// Declares or defines a buffer that lasts as long as the program.
        @discardableResult public func global(symName: String, symVisibility: String? = nil, type: any TypeConvertible, initialValue: (any AttributeConvertible)? = nil, constant: Bool = false, alignment: Int? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> GlobalOp {
            try builder.draft("memref.global", Site(file, line, column)).attribute("sym_name", symName).attribute("sym_visibility", symVisibility).heldType("type", type).attribute("initial_value", initialValue).flag("constant", constant).integer("alignment", alignment, .i64).operation()
        }

        /// Reads one element.
        @discardableResult public func load(_ memref: Value, indices: [Value] = [], nontemporal: Bool? = nil, alignment: Int? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("memref.load", Site(file, line, column)).operand(memref).operands(indices).attribute("nontemporal", nontemporal).integer("alignment", alignment, .i64).value()
        }

        /// The same buffer, seen from another memory space.
        @discardableResult public func memorySpaceCast(_ source: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("memref.memory_space_cast", Site(file, line, column), source, resultType: resultType)
        }

        /// Asks for an element to be brought into a cache.
        @discardableResult public func prefetch(_ memref: Value, indices: [Value] = [], isWrite: Bool, localityHint: Int, isDataCache: Bool, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PrefetchOp {
            try builder.draft("memref.prefetch", Site(file, line, column)).operand(memref).operands(indices).attribute("isWrite", isWrite).integer("localityHint", localityHint, .i32).attribute("isDataCache", isDataCache).operation()
        }

        /// The number of dimensions.
        @discardableResult public func rank(_ memref: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("memref.rank", Site(file, line, column), memref)
        }

        /// Resizes a one-dimensional buffer, keeping its contents.
        @discardableResult public func realloc(_ source: Value, dynamicResultSize: Value? = nil, alignment: Int? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("memref.realloc", Site(file, line, column)).operand(source).operand(dynamicResultSize).integer("alignment", alignment, .i64).result("result", resultType).value()
        }

        /// The same memory with a new offset, sizes and strides.
        @discardableResult public func reinterpretCast(_ source: Value, offsets: [Value] = [], sizes: [Value] = [], strides: [Value] = [], staticOffsets: [Int], staticSizes: [Int], staticStrides: [Int], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("memref.reinterpret_cast", Site(file, line, column)).operand(source).operands(offsets).operands(sizes).operands(strides).numbers("static_offsets", staticOffsets).numbers("static_sizes", staticSizes).numbers("static_strides", staticStrides).result("result", resultType).value()
        }

        /// The same elements under a shape that is read from another buffer.
        @discardableResult public func reshape(_ source: Value, _ shape: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("memref.reshape", Site(file, line, column), source, shape, resultType: resultType)
        }

        /// Writes one element.
        @discardableResult public func store(_ value: Value, _ memref: Value, indices: [Value] = [], nontemporal: Bool? = nil, alignment: Int? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> StoreOp {
            try builder.draft("memref.store", Site(file, line, column)).operand(value).operand(memref).operands(indices).attribute("nontemporal", nontemporal).integer("alignment", alignment, .i64).operation()
        }

        /// A rectangular part of a buffer, perhaps without some dimensions of size 1.
        @discardableResult public func subview(_ source: Value, offsets: [Value] = [], sizes: [Value] = [], strides: [Value] = [], staticOffsets: [Int], staticSizes: [Int], staticStrides: [Int], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("memref.subview", Site(file, line, column)).operand(source).operands(offsets).operands(sizes).operands(strides).numbers("static_offsets", staticOffsets).numbers("static_sizes", staticSizes).numbers("static_strides", staticStrides).result("result", resultType).value()
        }

        /// The same elements, with the dimensions in another order.
        @discardableResult public func transpose(_ `in`: Value, permutation: any AttributeConvertible, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.value("memref.transpose", Site(file, line, column), `in`, attribute: builder.named("permutation", permutation), resultType: resultType)
        }

        /// Bytes of a flat buffer, seen as a buffer of any shape and element type.
        @discardableResult public func view(_ source: Value, _ byteShift: Value, sizes: [Value] = [], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value {
            try builder.draft("memref.view", Site(file, line, column)).operand(source).operand(byteShift).operands(sizes).result("result", resultType).value()
        }
    }

    static let classes: [IROperation.Type] = [
        AllocOp.self, AllocaOp.self, AllocaScopeOp.self, AllocaScopeReturnOp.self, AssumeAlignmentOp.self, AtomicRMWOp.self,
        AtomicYieldOp.self, CastOp.self, CollapseShapeOp.self, CopyOp.self, DeallocOp.self, DimOp.self,
        DistinctObjectsOp.self, DmaStartOp.self, DmaWaitOp.self, ExpandShapeOp.self, ExtractAlignedPointerAsIndexOp.self, ExtractStridedMetadataOp.self,
        GenericAtomicRMWOp.self, GetGlobalOp.self, GlobalOp.self, LoadOp.self, MemorySpaceCastOp.self, PrefetchOp.self,
        RankOp.self, ReallocOp.self, ReinterpretCastOp.self, ReshapeOp.self, StoreOp.self, SubViewOp.self,
        TransposeOp.self, ViewOp.self,
    ]
}

extension Builder {
    /// The ops of `memref`.
    public var memref: MemRef.Calls { MemRef.Calls(builder: self) }
}
