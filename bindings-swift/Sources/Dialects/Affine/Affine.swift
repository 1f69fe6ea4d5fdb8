// Generated from the description of the dialect `affine`. Do not edit.
// swift-format-ignore-file

@_spi(Generated) import Ferrule

/// `affine`: Loops, conditions and memory accesses whose indices are affine functions.
public enum Affine: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "affine", types: [], attributes: [], operations: [AffineApplyOp.self, AffineDelinearizeIndexOp.self, AffineDmaStartOp.self, AffineDmaWaitOp.self, AffineForOp.self, AffineIfOp.self, AffineLinearizeIndexOp.self, AffineLoadOp.self, AffineMaxOp.self, AffineMinOp.self, AffineParallelOp.self, AffinePrefetchOp.self, AffineStoreOp.self, AffineVectorLoadOp.self, AffineVectorStoreOp.self, AffineYieldOp.self]) }
    /// `affine.apply`: The one result of an affine map.
    public final class AffineApplyOp: IROperation, @unchecked Sendable { override public class var operationName: String { "affine.apply" }
        public var map: AffineMap? { self.read("map") }
        public var mapOperands: Values { self.operands(named: "mapOperands") }
        public var result: Value { self.result(named: "result") }
    }
    /// `affine.delinearize_index`: The point at a position of a row-major grid; the size of the first dimension may be left out.
    public final class AffineDelinearizeIndexOp: IROperation, @unchecked Sendable { override public class var operationName: String { "affine.delinearize_index" }
        public var linearIndex: Value { self.operand(named: "linear_index") }
        public var dynamicBasis: Values { self.operands(named: "dynamic_basis") }
        public var staticBasis: [Int]? { self.read("static_basis") }
        public var multiIndex: Values { self.results(named: "multi_index") }
    }
    /// `affine.dma_start`: Starts a transfer between buffers that goes on in the background.
    public final class AffineDmaStartOp: IROperation, @unchecked Sendable { override public class var operationName: String { "affine.dma_start" }
    }
    /// `affine.dma_wait`: Waits for the transfer with a tag to finish.
    public final class AffineDmaWaitOp: IROperation, @unchecked Sendable { override public class var operationName: String { "affine.dma_wait" }
    }
    /// `affine.for`: Counts from the greatest result of one map up to the least of another, carrying values.
    public final class AffineForOp: IROperation, @unchecked Sendable { override public class var operationName: String { "affine.for" }
        public var lowerBoundOperands: Values { self.operands(named: "lowerBoundOperands") }
        public var upperBoundOperands: Values { self.operands(named: "upperBoundOperands") }
        public var inits: Values { self.operands(named: "inits") }
        public var lowerBoundMap: AffineMap? { self.read("lowerBoundMap") }
        public var upperBoundMap: AffineMap? { self.read("upperBoundMap") }
        public var step: Int? { self.read("step") }
        public var region: Region { self.region(at: 0) }
    }
    /// `affine.if`: Runs the first region if its operands are a point of a set, and otherwise the second.
    public final class AffineIfOp: IROperation, @unchecked Sendable { override public class var operationName: String { "affine.if" }
        public var condition: IRAttribute? { self.read("condition") }
        public var thenRegion: Region { self.region(at: 0) }
        public var elseRegion: Region { self.region(at: 1) }
    }
    /// `affine.linearize_index`: The position of a point in a row-major grid; the size of the first dimension may be left out.
    public final class AffineLinearizeIndexOp: IROperation, @unchecked Sendable { override public class var operationName: String { "affine.linearize_index" }
        public var multiIndex: Values { self.operands(named: "multi_index") }
        public var dynamicBasis: Values { self.operands(named: "dynamic_basis") }
        public var staticBasis: [Int]? { self.read("static_basis") }
        public var disjoint: IRAttribute? { self.read("disjoint") }
        public var linearIndex: Value { self.result(named: "linear_index") }
    }
    /// `affine.load`: Reads one element.
    public final class AffineLoadOp: IROperation, @unchecked Sendable { override public class var operationName: String { "affine.load" }
        public var memref: Value { self.operand(named: "memref") }
        public var indices: Values { self.operands(named: "indices") }
        public var map: AffineMap? { self.read("map") }
        public var result: Value { self.result(named: "result") }
    }
    /// `affine.max`: The greatest result of an affine map.
    public final class AffineMaxOp: IROperation, @unchecked Sendable { override public class var operationName: String { "affine.max" }
        public var map: AffineMap? { self.read("map") }
        public var result: Value { self.result(named: "result") }
    }
    /// `affine.min`: The least result of an affine map.
    public final class AffineMinOp: IROperation, @unchecked Sendable { override public class var operationName: String { "affine.min" }
        public var map: AffineMap? { self.read("map") }
        public var result: Value { self.result(named: "result") }
    }
    /// `affine.parallel`: A nest of loops whose rounds may run in any order; each result combines what the rounds yield.
    public final class AffineParallelOp: IROperation, @unchecked Sendable { override public class var operationName: String { "affine.parallel" }
        public var reductions: [Arith.AtomicRMWKind]? { self.read("reductions") }
        public var lowerBoundsMap: AffineMap? { self.read("lowerBoundsMap") }
        public var lowerBoundsGroups: IRAttribute? { self.read("lowerBoundsGroups") }
        public var upperBoundsMap: AffineMap? { self.read("upperBoundsMap") }
        public var upperBoundsGroups: IRAttribute? { self.read("upperBoundsGroups") }
        public var steps: [Int]? { self.read("steps") }
        public var mapOperands: Values { self.operands(named: "mapOperands") }
        public var region: Region { self.region(at: 0) }
    }
    /// `affine.prefetch`: Asks for an element to be brought into a cache.
    public final class AffinePrefetchOp: IROperation, @unchecked Sendable { override public class var operationName: String { "affine.prefetch" }
        public var memref: Value { self.operand(named: "memref") }
        public var indices: Values { self.operands(named: "indices") }
        public var isWrite: Bool? { self.read("isWrite") }
        public var localityHint: Int? { self.read("localityHint") }
        public var isDataCache: Bool? { self.read("isDataCache") }
        public var map: AffineMap? { self.read("map") }
    }
    /// `affine.store`: Writes one element.
    public final class AffineStoreOp: IROperation, @unchecked Sendable { override public class var operationName: String { "affine.store" }
        public var value: Value { self.operand(named: "value") }
        public var memref: Value { self.operand(named: "memref") }
        public var indices: Values { self.operands(named: "indices") }
        public var map: AffineMap? { self.read("map") }
    }
    /// `affine.vector_load`: Reads a vector of neighbouring elements.
    public final class AffineVectorLoadOp: IROperation, @unchecked Sendable { override public class var operationName: String { "affine.vector_load" }
        public var memref: Value { self.operand(named: "memref") }
        public var indices: Values { self.operands(named: "indices") }
        public var map: AffineMap? { self.read("map") }
        public var result: Value { self.result(named: "result") }
    }
    /// `affine.vector_store`: Writes a vector to neighbouring elements.
    public final class AffineVectorStoreOp: IROperation, @unchecked Sendable { override public class var operationName: String { "affine.vector_store" }
        public var value: Value { self.operand(named: "value") }
        public var memref: Value { self.operand(named: "memref") }
        public var indices: Values { self.operands(named: "indices") }
        public var map: AffineMap? { self.read("map") }
    }
    /// `affine.yield`: Hands values to the op around it.
    public final class AffineYieldOp: IROperation, @unchecked Sendable { override public class var operationName: String { "affine.yield" }
    }
    /// A call for each op of `affine`.
    public struct Calls {
        let builder: Builder
        /// `affine.apply`: The one result of an affine map.
        @discardableResult public func apply(map: any AttributeConvertible, mapOperands: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("affine.apply", .init(file, line, column)).operands(mapOperands).attribute("map", map).value() }
        /// `affine.delinearize_index`: The point at a position of a row-major grid; the size of the first dimension may be left out.
        @discardableResult public func delinearizeIndex(_ linearIndex: Value, dynamicBasis: [Value] = [], staticBasis: [Int], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AffineDelinearizeIndexOp { try builder.draft("affine.delinearize_index", .init(file, line, column)).operand(linearIndex).operands(dynamicBasis).attribute("static_basis", staticBasis, .numbers()).results("multi_index", resultTypes).operation() }
        /// `affine.dma_start`: Starts a transfer between buffers that goes on in the background.
        @discardableResult public func dmaStart(_ operands: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AffineDmaStartOp { try builder.draft("affine.dma_start", .init(file, line, column)).operands(operands).operation() }
        /// `affine.dma_wait`: Waits for the transfer with a tag to finish.
        @discardableResult public func dmaWait(_ operands: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AffineDmaWaitOp { try builder.draft("affine.dma_wait", .init(file, line, column)).operands(operands).operation() }
        /// `affine.for`: Counts from the greatest result of one map up to the least of another, carrying values.
        @discardableResult public func `for`(lowerBoundOperands: [Value] = [], upperBoundOperands: [Value] = [], inits: [Value] = [], lowerBoundMap: any AttributeConvertible, upperBoundMap: any AttributeConvertible, step: Int, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AffineForOp { try builder.draft("affine.for", .init(file, line, column)).operands(lowerBoundOperands).operands(upperBoundOperands).operands(inits).attribute("lowerBoundMap", lowerBoundMap).attribute("upperBoundMap", upperBoundMap).attribute("step", step, .integer(.index)).results("results", resultTypes).operation() }
        /// `affine.if`: Runs the first region if its operands are a point of a set, and otherwise the second.
        @discardableResult public func `if`(_ operands: [Value] = [], condition: any AttributeConvertible, resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AffineIfOp { try builder.draft("affine.if", .init(file, line, column)).operands(operands).attribute("condition", condition).results("results", resultTypes).operation() }
        /// `affine.linearize_index`: The position of a point in a row-major grid; the size of the first dimension may be left out.
        @discardableResult public func linearizeIndex(multiIndex: [Value] = [], dynamicBasis: [Value] = [], staticBasis: [Int], disjoint: (any AttributeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("affine.linearize_index", .init(file, line, column)).operands(multiIndex).operands(dynamicBasis).attribute("static_basis", staticBasis, .numbers()).attribute("disjoint", disjoint).value() }
        /// `affine.load`: Reads one element.
        @discardableResult public func load(_ memref: Value, indices: [Value] = [], map: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("affine.load", .init(file, line, column)).operand(memref).operands(indices).attribute("map", map).value() }
        /// `affine.max`: The greatest result of an affine map.
        @discardableResult public func max(map: any AttributeConvertible, operands: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("affine.max", .init(file, line, column)).operands(operands).attribute("map", map).value() }
        /// `affine.min`: The least result of an affine map.
        @discardableResult public func min(map: any AttributeConvertible, operands: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("affine.min", .init(file, line, column)).operands(operands).attribute("map", map).value() }
        /// `affine.parallel`: A nest of loops whose rounds may run in any order; each result combines what the rounds yield.
        @discardableResult public func parallel(reductions: [Arith.AtomicRMWKind], lowerBoundsMap: any AttributeConvertible, lowerBoundsGroups: any AttributeConvertible, upperBoundsMap: any AttributeConvertible, upperBoundsGroups: any AttributeConvertible, steps: [Int], mapOperands: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AffineParallelOp { try builder.draft("affine.parallel", .init(file, line, column)).operands(mapOperands).attribute("reductions", reductions, .list(.itself)).attribute("lowerBoundsMap", lowerBoundsMap).attribute("lowerBoundsGroups", lowerBoundsGroups).attribute("upperBoundsMap", upperBoundsMap).attribute("upperBoundsGroups", upperBoundsGroups).attribute("steps", steps, .list(.integer(.i64))).results("results", resultTypes).operation() }
        /// `affine.prefetch`: Asks for an element to be brought into a cache.
        @discardableResult public func prefetch(_ memref: Value, indices: [Value] = [], isWrite: Bool, localityHint: Int, isDataCache: Bool, map: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AffinePrefetchOp { try builder.draft("affine.prefetch", .init(file, line, column)).operand(memref).operands(indices).attribute("isWrite", isWrite).attribute("localityHint", localityHint, .integer(.i32)).attribute("isDataCache", isDataCache).attribute("map", map).operation() }
        /// `affine.store`: Writes one element.
        @discardableResult public func store(_ value: Value, _ memref: Value, indices: [Value] = [], map: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AffineStoreOp { try builder.draft("affine.store", .init(file, line, column)).operand(value).operand(memref).operands(indices).attribute("map", map).operation() }
        /// `affine.vector_load`: Reads a vector of neighbouring elements.
        @discardableResult public func vectorLoad(_ memref: Value, indices: [Value] = [], map: any AttributeConvertible, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("affine.vector_load", .init(file, line, column)).operand(memref).operands(indices).attribute("map", map).result("result", resultType).value() }
        /// `affine.vector_store`: Writes a vector to neighbouring elements.
        @discardableResult public func vectorStore(_ value: Value, _ memref: Value, indices: [Value] = [], map: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AffineVectorStoreOp { try builder.draft("affine.vector_store", .init(file, line, column)).operand(value).operand(memref).operands(indices).attribute("map", map).operation() }
        /// `affine.yield`: Hands values to the op around it.
        @discardableResult public func yield(_ operands: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> AffineYieldOp { try builder.draft("affine.yield", .init(file, line, column)).operands(operands).operation() }
    }
}

extension Builder {
    /// The ops of `affine`.
    public var affine: Affine.Calls { .init(builder: self) }
}
