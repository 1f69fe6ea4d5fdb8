// Generated from the description of the dialect `memref`. Do not edit.
// swift-format-ignore-file

/// `memref`: Buffers in memory: allocating, viewing, reading and writing them.
public enum MemRef: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "memref", types: [], attributes: [], operations: [AllocOp.self, AllocaOp.self, AllocaScopeOp.self, AllocaScopeReturnOp.self, AssumeAlignmentOp.self, AtomicRMWOp.self, AtomicYieldOp.self, CastOp.self, CollapseShapeOp.self, CopyOp.self, DeallocOp.self, DimOp.self, DistinctObjectsOp.self, DmaStartOp.self, DmaWaitOp.self, ExpandShapeOp.self, ExtractAlignedPointerAsIndexOp.self, ExtractStridedMetadataOp.self, GenericAtomicRMWOp.self, GetGlobalOp.self, GlobalOp.self, LoadOp.self, MemorySpaceCastOp.self, PrefetchOp.self, RankOp.self, ReallocOp.self, ReinterpretCastOp.self, ReshapeOp.self, StoreOp.self, SubViewOp.self, TransposeOp.self, ViewOp.self]) }
    /// `memref.alloc`: Allocates a buffer on the heap.
    public final class AllocOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.alloc" }
        public var dynamicSizes: Values { self.operands(named: "dynamicSizes") }
        public var symbolOperands: Values { self.operands(named: "symbolOperands") }
        public var alignment: Int? { self.read("alignment") }
        public var memref: Value { self.result(named: "memref") }
    }
    /// `memref.alloca`: Allocates a buffer that lasts until the allocation scope around it ends.
    public final class AllocaOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.alloca" }
        public var dynamicSizes: Values { self.operands(named: "dynamicSizes") }
        public var symbolOperands: Values { self.operands(named: "symbolOperands") }
        public var alignment: Int? { self.read("alignment") }
        public var memref: Value { self.result(named: "memref") }
    }
    /// `memref.alloca_scope`: Runs a region, and then frees what `memref.alloca` made in it.
    public final class AllocaScopeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.alloca_scope" }
        public var bodyRegion: Region { self.region(at: 0) }
    }
    /// `memref.alloca_scope.return`: Gives the results of an allocation scope.
    public final class AllocaScopeReturnOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.alloca_scope.return" }
        public var resultsOperands: Values { self.operands(named: "results") }
    }
    /// `memref.assume_alignment`: The same buffer, promised to start at a multiple of a number of bytes.
    public final class AssumeAlignmentOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.assume_alignment" }
        public var memref: Value { self.operand(named: "memref") }
        public var alignment: Int? { self.read("alignment") }
        public var result: Value { self.result(named: "result") }
    }
    /// `memref.atomic_rmw`: Combines an element with a value in one indivisible step, and gives the old element.
    public final class AtomicRMWOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.atomic_rmw" }
        public var value: Value { self.operand(named: "value") }
        public var memref: Value { self.operand(named: "memref") }
        public var kind: Arith.AtomicRMWKind? { self.read("kind") }
        public var indices: Values { self.operands(named: "indices") }
        public var result: Value { self.result(named: "result") }
    }
    /// `memref.atomic_yield`: Gives the new element of an atomic update.
    public final class AtomicYieldOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.atomic_yield" }
        public var result: Value { self.operand(named: "result") }
    }
    /// `memref.cast`: The same buffer, under a type that says more or less about its shape and layout.
    public final class CastOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.cast" }
        public var source: Value { self.operand(named: "source") }
        public var dest: Value { self.result(named: "dest") }
    }
    /// `memref.collapse_shape`: The same elements, with runs of dimensions merged.
    public final class CollapseShapeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.collapse_shape" }
        public var src: Value { self.operand(named: "src") }
        public var reassociation: [[Int]]? { self.read("reassociation") }
        public var result: Value { self.result(named: "result") }
    }
    /// `memref.copy`: Copies every element to a buffer of the same shape.
    public final class CopyOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.copy" }
        public var source: Value { self.operand(named: "source") }
        public var target: Value { self.operand(named: "target") }
    }
    /// `memref.dealloc`: Frees a buffer made by `memref.alloc`.
    public final class DeallocOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.dealloc" }
        public var memref: Value { self.operand(named: "memref") }
    }
    /// `memref.dim`: The size of one dimension.
    public final class DimOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.dim" }
        public var source: Value { self.operand(named: "source") }
        public var index: Value { self.operand(named: "index") }
        public var result: Value { self.result(named: "result") }
    }
    /// `memref.distinct_objects`: The same buffers, promised not to overlap.
    public final class DistinctObjectsOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.distinct_objects" }
    }
    /// `memref.dma_start`: Starts a transfer between buffers that goes on in the background.
    public final class DmaStartOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.dma_start" }
    }
    /// `memref.dma_wait`: Waits for the transfer with a tag to finish.
    public final class DmaWaitOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.dma_wait" }
        public var tagMemRef: Value { self.operand(named: "tagMemRef") }
        public var tagIndices: Values { self.operands(named: "tagIndices") }
        public var numElements: Value { self.operand(named: "numElements") }
    }
    /// `memref.expand_shape`: The same elements, with each dimension split into several.
    public final class ExpandShapeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.expand_shape" }
        public var src: Value { self.operand(named: "src") }
        public var reassociation: [[Int]]? { self.read("reassociation") }
        public var outputShape: Values { self.operands(named: "output_shape") }
        public var staticOutputShape: [Int]? { self.read("static_output_shape") }
        public var result: Value { self.result(named: "result") }
    }
    /// `memref.extract_aligned_pointer_as_index`: The address at which a buffer's data starts, before its offset.
    public final class ExtractAlignedPointerAsIndexOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.extract_aligned_pointer_as_index" }
        public var source: Value { self.operand(named: "source") }
        public var alignedPointer: Value { self.result(named: "aligned_pointer") }
    }
    /// `memref.extract_strided_metadata`: Takes a strided buffer apart into its base, offset, sizes and strides.
    public final class ExtractStridedMetadataOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.extract_strided_metadata" }
        public var source: Value { self.operand(named: "source") }
        public var baseBuffer: Value { self.result(named: "base_buffer") }
        public var offset: Value { self.result(named: "offset") }
        public var sizes: Values { self.results(named: "sizes") }
        public var strides: Values { self.results(named: "strides") }
    }
    /// `memref.generic_atomic_rmw`: Replaces an element, in one indivisible step, with what a region makes of it.
    public final class GenericAtomicRMWOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.generic_atomic_rmw" }
        public var memref: Value { self.operand(named: "memref") }
        public var indices: Values { self.operands(named: "indices") }
        public var atomicBody: Region { self.region(at: 0) }
        public var result: Value { self.result(named: "result") }
    }
    /// `memref.get_global`: The buffer of a `memref.global`.
    public final class GetGlobalOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.get_global" }
        public var nameAttribute: String? { self.read("name") }
        public var result: Value { self.result(named: "result") }
    }
    /// `memref.global`: Declares or defines a buffer that lasts as long as the program.
    public final class GlobalOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.global" }
        public var symName: String? { self.read("sym_name") }
        public var symVisibility: String? { self.read("sym_visibility") }
        public var type: IRType? { self.read("type") }
        public var initialValue: IRAttribute? { self.read("initial_value") }
        public var constant: Bool { self.inherent("constant") != nil }
        public var alignment: Int? { self.read("alignment") }
    }
    /// `memref.load`: Reads one element.
    public final class LoadOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.load" }
        public var memref: Value { self.operand(named: "memref") }
        public var indices: Values { self.operands(named: "indices") }
        public var nontemporal: Bool? { self.read("nontemporal") }
        public var alignment: Int? { self.read("alignment") }
        public var result: Value { self.result(named: "result") }
    }
    /// `memref.memory_space_cast`: The same buffer, seen from another memory space.
    public final class MemorySpaceCastOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.memory_space_cast" }
        public var source: Value { self.operand(named: "source") }
        public var dest: Value { self.result(named: "dest") }
    }
    /// `memref.prefetch`: Asks for an element to be brought into a cache.
    public final class PrefetchOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.prefetch" }
        public var memref: Value { self.operand(named: "memref") }
        public var indices: Values { self.operands(named: "indices") }
        public var isWrite: Bool? { self.read("isWrite") }
        public var localityHint: Int? { self.read("localityHint") }
        public var isDataCache: Bool? { self.read("isDataCache") }
    }
    /// `memref.rank`: The number of dimensions.
    public final class RankOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.rank" }
        public var memref: Value { self.operand(named: "memref") }
        public var result: Value { self.result(named: "result") }
    }
    /// `memref.realloc`: Resizes a one-dimensional buffer, keeping its contents.
    public final class ReallocOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.realloc" }
        public var source: Value { self.operand(named: "source") }
        public var dynamicResultSize: Value? { self.operands(named: "dynamicResultSize").first }
        public var alignment: Int? { self.read("alignment") }
        public var result: Value { self.result(named: "result") }
    }
    /// `memref.reinterpret_cast`: The same memory with a new offset, sizes and strides.
    public final class ReinterpretCastOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.reinterpret_cast" }
        public var source: Value { self.operand(named: "source") }
        public var offsets: Values { self.operands(named: "offsets") }
        public var sizes: Values { self.operands(named: "sizes") }
        public var strides: Values { self.operands(named: "strides") }
        public var staticOffsets: [Int]? { self.read("static_offsets") }
        public var staticSizes: [Int]? { self.read("static_sizes") }
        public var staticStrides: [Int]? { self.read("static_strides") }
        public var result: Value { self.result(named: "result") }
    }
    /// `memref.reshape`: The same elements under a shape that is read from another buffer.
    public final class ReshapeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.reshape" }
        public var source: Value { self.operand(named: "source") }
        public var shape: Value { self.operand(named: "shape") }
        public var result: Value { self.result(named: "result") }
    }
    /// `memref.store`: Writes one element.
    public final class StoreOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.store" }
        public var value: Value { self.operand(named: "value") }
        public var memref: Value { self.operand(named: "memref") }
        public var indices: Values { self.operands(named: "indices") }
        public var nontemporal: Bool? { self.read("nontemporal") }
        public var alignment: Int? { self.read("alignment") }
    }
    /// `memref.subview`: A rectangular part of a buffer, perhaps without some dimensions of size 1.
    public final class SubViewOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.subview" }
        public var source: Value { self.operand(named: "source") }
        public var offsets: Values { self.operands(named: "offsets") }
        public var sizes: Values { self.operands(named: "sizes") }
        public var strides: Values { self.operands(named: "strides") }
        public var staticOffsets: [Int]? { self.read("static_offsets") }
        public var staticSizes: [Int]? { self.read("static_sizes") }
        public var staticStrides: [Int]? { self.read("static_strides") }
        public var result: Value { self.result(named: "result") }
    }
    /// `memref.transpose`: The same elements, with the dimensions in another order.
    public final class TransposeOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.transpose" }
        public var `in`: Value { self.operand(named: "in") }
        public var permutation: AffineMap? { self.read("permutation") }
        public var result: Value { self.result(named: "result") }
    }
    /// `memref.view`: Bytes of a flat buffer, seen as a buffer of any shape and element type.
    public final class ViewOp: IROperation, @unchecked Sendable { override public class var operationName: String { "memref.view" }
        public var source: Value { self.operand(named: "source") }
        public var byteShift: Value { self.operand(named: "byte_shift") }
        public var sizes: Values { self.operands(named: "sizes") }
        public var result: Value { self.result(named: "result") }
    }
    /// A call for each op of `memref`.
    public struct Calls {
        let builder: Builder
        /// `memref.alloc`: Allocates a buffer on the heap.
        @discardableResult public func alloc(dynamicSizes: [Value] = [], symbolOperands: [Value] = [], alignment: Int? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("memref.alloc", .init(file, line, column)).operands(dynamicSizes).operands(symbolOperands).attribute("alignment", alignment, .integer(.i64)).result("memref", resultType).value() }
        /// `memref.alloca`: Allocates a buffer that lasts until the allocation scope around it ends.
        @discardableResult public func alloca(dynamicSizes: [Value] = [], symbolOperands: [Value] = [], alignment: Int? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("memref.alloca", .init(file, line, column)).operands(dynamicSizes).operands(symbolOperands).attribute("alignment", alignment, .integer(.i64)).result("memref", resultType).value() }
        /// `memref.alloca_scope`: Runs a region, and then frees what `memref.alloca` made in it.
        @discardableResult public func allocaScope(resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AllocaScopeOp { try builder.draft("memref.alloca_scope", .init(file, line, column)).results("results", resultTypes).operation() }
        /// `memref.alloca_scope.return`: Gives the results of an allocation scope.
        @discardableResult public func allocaScopeReturn(_ results: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AllocaScopeReturnOp { try builder.draft("memref.alloca_scope.return", .init(file, line, column)).operands(results).operation() }
        /// `memref.assume_alignment`: The same buffer, promised to start at a multiple of a number of bytes.
        @discardableResult public func assumeAlignment(_ memref: Value, alignment: Int, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("memref.assume_alignment", .init(file, line, column)).operand(memref).attribute("alignment", alignment, .integer(.i32)).value() }
        /// `memref.atomic_rmw`: Combines an element with a value in one indivisible step, and gives the old element.
        @discardableResult public func atomicRmw(_ value: Value, _ memref: Value, kind: Arith.AtomicRMWKind, indices: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("memref.atomic_rmw", .init(file, line, column)).operand(value).operand(memref).operands(indices).attribute("kind", kind).value() }
        /// `memref.atomic_yield`: Gives the new element of an atomic update.
        @discardableResult public func atomicYield(_ result: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AtomicYieldOp { try builder.draft("memref.atomic_yield", .init(file, line, column)).operand(result).operation() }
        /// `memref.cast`: The same buffer, under a type that says more or less about its shape and layout.
        @discardableResult public func cast(_ source: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("memref.cast", .init(file, line, column), source, resultType: resultType) }
        /// `memref.collapse_shape`: The same elements, with runs of dimensions merged.
        @discardableResult public func collapseShape(_ src: Value, reassociation: [[Int]], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("memref.collapse_shape", .init(file, line, column)).operand(src).attribute("reassociation", reassociation, .list(.list(.integer(.i64)))).result("result", resultType).value() }
        /// `memref.copy`: Copies every element to a buffer of the same shape.
        @discardableResult public func copy(_ source: Value, _ target: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> CopyOp { try builder.draft("memref.copy", .init(file, line, column)).operand(source).operand(target).operation() }
        /// `memref.dealloc`: Frees a buffer made by `memref.alloc`.
        @discardableResult public func dealloc(_ memref: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DeallocOp { try builder.draft("memref.dealloc", .init(file, line, column)).operand(memref).operation() }
        /// `memref.dim`: The size of one dimension.
        @discardableResult public func dim(_ source: Value, _ index: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("memref.dim", .init(file, line, column), source, index) }
        /// `memref.distinct_objects`: The same buffers, promised not to overlap.
        @discardableResult public func distinctObjects(_ operands: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DistinctObjectsOp { try builder.draft("memref.distinct_objects", .init(file, line, column)).operands(operands).operation() }
        /// `memref.dma_start`: Starts a transfer between buffers that goes on in the background.
        @discardableResult public func dmaStart(_ operands: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DmaStartOp { try builder.draft("memref.dma_start", .init(file, line, column)).operands(operands).operation() }
        /// `memref.dma_wait`: Waits for the transfer with a tag to finish.
        @discardableResult public func dmaWait(_ tagMemRef: Value, tagIndices: [Value] = [], numElements: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DmaWaitOp { try builder.draft("memref.dma_wait", .init(file, line, column)).operand(tagMemRef).operands(tagIndices).operand(numElements).operation() }
        /// `memref.expand_shape`: The same elements, with each dimension split into several.
        @discardableResult public func expandShape(_ src: Value, reassociation: [[Int]], outputShape: [Value] = [], staticOutputShape: [Int], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("memref.expand_shape", .init(file, line, column)).operand(src).operands(outputShape).attribute("reassociation", reassociation, .list(.list(.integer(.i64)))).attribute("static_output_shape", staticOutputShape, .numbers()).result("result", resultType).value() }
        /// `memref.extract_aligned_pointer_as_index`: The address at which a buffer's data starts, before its offset.
        @discardableResult public func extractAlignedPointerAsIndex(_ source: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("memref.extract_aligned_pointer_as_index", .init(file, line, column), source) }
        /// `memref.extract_strided_metadata`: Takes a strided buffer apart into its base, offset, sizes and strides.
        @discardableResult public func extractStridedMetadata(_ source: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ExtractStridedMetadataOp { try builder.draft("memref.extract_strided_metadata", .init(file, line, column)).operand(source).operation() }
        /// `memref.generic_atomic_rmw`: Replaces an element, in one indivisible step, with what a region makes of it.
        @discardableResult public func genericAtomicRmw(_ memref: Value, indices: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> GenericAtomicRMWOp { try builder.draft("memref.generic_atomic_rmw", .init(file, line, column)).operand(memref).operands(indices).operation() }
        /// `memref.get_global`: The buffer of a `memref.global`.
        @discardableResult public func getGlobal(nameAttribute: String, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("memref.get_global", .init(file, line, column)).attribute("name", nameAttribute, .symbol).result("result", resultType).value() }
        /// `memref.global`: Declares or defines a buffer that lasts as long as the program.
        @discardableResult public func global(symName: String, symVisibility: String? = nil, type: any TypeConvertible, initialValue: (any AttributeConvertible)? = nil, constant: Bool = false, alignment: Int? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> GlobalOp { try builder.draft("memref.global", .init(file, line, column)).attribute("sym_name", symName).attribute("sym_visibility", symVisibility).attribute("type", type, .type).attribute("initial_value", initialValue).flag("constant", constant).attribute("alignment", alignment, .integer(.i64)).operation() }
        /// `memref.load`: Reads one element.
        @discardableResult public func load(_ memref: Value, indices: [Value] = [], nontemporal: Bool? = nil, alignment: Int? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("memref.load", .init(file, line, column)).operand(memref).operands(indices).attribute("nontemporal", nontemporal).attribute("alignment", alignment, .integer(.i64)).value() }
        /// `memref.memory_space_cast`: The same buffer, seen from another memory space.
        @discardableResult public func memorySpaceCast(_ source: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("memref.memory_space_cast", .init(file, line, column), source, resultType: resultType) }
        /// `memref.prefetch`: Asks for an element to be brought into a cache.
        @discardableResult public func prefetch(_ memref: Value, indices: [Value] = [], isWrite: Bool, localityHint: Int, isDataCache: Bool, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> PrefetchOp { try builder.draft("memref.prefetch", .init(file, line, column)).operand(memref).operands(indices).attribute("isWrite", isWrite).attribute("localityHint", localityHint, .integer(.i32)).attribute("isDataCache", isDataCache).operation() }
        /// `memref.rank`: The number of dimensions.
        @discardableResult public func rank(_ memref: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("memref.rank", .init(file, line, column), memref) }
        /// `memref.realloc`: Resizes a one-dimensional buffer, keeping its contents.
        @discardableResult public func realloc(_ source: Value, dynamicResultSize: Value? = nil, alignment: Int? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("memref.realloc", .init(file, line, column)).operand(source).operand(dynamicResultSize).attribute("alignment", alignment, .integer(.i64)).result("result", resultType).value() }
        /// `memref.reinterpret_cast`: The same memory with a new offset, sizes and strides.
        @discardableResult public func reinterpretCast(_ source: Value, offsets: [Value] = [], sizes: [Value] = [], strides: [Value] = [], staticOffsets: [Int], staticSizes: [Int], staticStrides: [Int], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("memref.reinterpret_cast", .init(file, line, column)).operand(source).operands(offsets).operands(sizes).operands(strides).attribute("static_offsets", staticOffsets, .numbers()).attribute("static_sizes", staticSizes, .numbers()).attribute("static_strides", staticStrides, .numbers()).result("result", resultType).value() }
        /// `memref.reshape`: The same elements under a shape that is read from another buffer.
        @discardableResult public func reshape(_ source: Value, _ shape: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("memref.reshape", .init(file, line, column), source, shape, resultType: resultType) }
        /// `memref.store`: Writes one element.
        @discardableResult public func store(_ value: Value, _ memref: Value, indices: [Value] = [], nontemporal: Bool? = nil, alignment: Int? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> StoreOp { try builder.draft("memref.store", .init(file, line, column)).operand(value).operand(memref).operands(indices).attribute("nontemporal", nontemporal).attribute("alignment", alignment, .integer(.i64)).operation() }
        /// `memref.subview`: A rectangular part of a buffer, perhaps without some dimensions of size 1.
        @discardableResult public func subview(_ source: Value, offsets: [Value] = [], sizes: [Value] = [], strides: [Value] = [], staticOffsets: [Int], staticSizes: [Int], staticStrides: [Int], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("memref.subview", .init(file, line, column)).operand(source).operands(offsets).operands(sizes).operands(strides).attribute("static_offsets", staticOffsets, .numbers()).attribute("static_sizes", staticSizes, .numbers()).attribute("static_strides", staticStrides, .numbers()).result("result", resultType).value() }
        /// `memref.transpose`: The same elements, with the dimensions in another order.
        @discardableResult public func transpose(_ `in`: Value, permutation: any AttributeConvertible, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("memref.transpose", .init(file, line, column), `in`, attribute: builder.named("permutation", permutation), resultType: resultType) }
        /// `memref.view`: Bytes of a flat buffer, seen as a buffer of any shape and element type.
        @discardableResult public func view(_ source: Value, _ byteShift: Value, sizes: [Value] = [], resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("memref.view", .init(file, line, column)).operand(source).operand(byteShift).operands(sizes).result("result", resultType).value() }
    }
}

extension Builder {
    /// The ops of `memref`.
    public var memref: MemRef.Calls { .init(builder: self) }
}
