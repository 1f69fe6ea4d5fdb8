// Generated from the description of the dialect `bufferization`. Do not edit.
// swift-format-ignore-file

@_spi(Generated) import Ferrule

/// `bufferization`: Crossing between tensors and buffers, and saying who frees what.
public enum Bufferization: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "bufferization", types: [], attributes: [], operations: [AllocTensorOp.self, CloneOp.self, DeallocOp.self, DeallocTensorOp.self, MaterializeInDestinationOp.self, ToBufferOp.self, ToTensorOp.self]) }
    /// `LayoutMapOption`: Which layouts one-shot-bufferize gives to the buffers at the boundaries of functions.
    public enum LayoutMapOption: UInt64, DialectEnum {
        case inferLayoutMap = 0, identityLayoutMap = 1, fullyDynamicLayoutMap = 2
        public static var enumName: String { "bufferization.LayoutMapOption" }
    }
    /// `bufferization.alloc_tensor`: A tensor that gets a buffer of its own, with unspecified elements or a copy of others.
    public final class AllocTensorOp: IROperation, @unchecked Sendable { override public class var operationName: String { "bufferization.alloc_tensor" }
        public var dynamicSizes: Values { self.operands(named: "dynamic_sizes") }
        public var copy: Value? { self.operands(named: "copy").first }
        public var sizeHint: Value? { self.operands(named: "size_hint").first }
        public var memorySpace: IRAttribute? { self.read("memory_space") }
        public var result: Value { self.result(named: "result") }
    }
    /// `bufferization.clone`: A new buffer with the same contents.
    public final class CloneOp: IROperation, @unchecked Sendable { override public class var operationName: String { "bufferization.clone" }
        public var input: Value { self.operand(named: "input") }
        public var output: Value { self.result(named: "output") }
    }
    /// `bufferization.dealloc`: Frees each allocation whose condition holds, once, unless a retained buffer is part of it.
    public final class DeallocOp: IROperation, @unchecked Sendable { override public class var operationName: String { "bufferization.dealloc" }
        public var memrefs: Values { self.operands(named: "memrefs") }
        public var conditions: Values { self.operands(named: "conditions") }
        public var retained: Values { self.operands(named: "retained") }
        public var updatedConditions: Values { self.results(named: "updatedConditions") }
    }
    /// `bufferization.dealloc_tensor`: Says that a tensor is no longer needed.
    public final class DeallocTensorOp: IROperation, @unchecked Sendable { override public class var operationName: String { "bufferization.dealloc_tensor" }
        public var tensor: Value { self.operand(named: "tensor") }
    }
    /// `bufferization.materialize_in_destination`: Puts the elements of a tensor into the buffer of another tensor, or into a memref.
    public final class MaterializeInDestinationOp: IROperation, @unchecked Sendable { override public class var operationName: String { "bufferization.materialize_in_destination" }
        public var source: Value { self.operand(named: "source") }
        public var dest: Value { self.operand(named: "dest") }
        public var restrict: Bool { self.inherent("restrict") != nil }
        public var writable: Bool { self.inherent("writable") != nil }
        public var result: Value? { self.results(named: "result").first }
    }
    /// `bufferization.to_buffer`: A buffer with the elements of a tensor.
    public final class ToBufferOp: IROperation, @unchecked Sendable { override public class var operationName: String { "bufferization.to_buffer" }
        public var tensor: Value { self.operand(named: "tensor") }
        public var readOnly: Bool { self.inherent("read_only") != nil }
        public var buffer: Value { self.result(named: "buffer") }
    }
    /// `bufferization.to_tensor`: The elements of a buffer as a tensor.
    public final class ToTensorOp: IROperation, @unchecked Sendable { override public class var operationName: String { "bufferization.to_tensor" }
        public var buffer: Value { self.operand(named: "buffer") }
        public var restrict: Bool { self.inherent("restrict") != nil }
        public var writable: Bool { self.inherent("writable") != nil }
        public var result: Value { self.result(named: "result") }
    }
    /// A call for each op of `bufferization`.
    public struct Calls {
        let builder: Builder
        /// `bufferization.alloc_tensor`: A tensor that gets a buffer of its own, with unspecified elements or a copy of others.
        @discardableResult public func allocTensor(dynamicSizes: [Value] = [], copy: Value? = nil, sizeHint: Value? = nil, memorySpace: (any AttributeConvertible)? = nil, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.draft("bufferization.alloc_tensor", .init(file, line, column)).operands(dynamicSizes).operand(copy).operand(sizeHint).attribute("memory_space", memorySpace).result("result", resultType).value() }
        /// `bufferization.clone`: A new buffer with the same contents.
        @discardableResult public func clone(_ input: Value, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { try builder.value("bufferization.clone", .init(file, line, column), input, resultType: resultType) }
        /// `bufferization.dealloc`: Frees each allocation whose condition holds, once, unless a retained buffer is part of it.
        @discardableResult public func dealloc(memrefs: [Value] = [], conditions: [Value] = [], retained: [Value] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DeallocOp { try builder.draft("bufferization.dealloc", .init(file, line, column)).operands(memrefs).operands(conditions).operands(retained).operation() }
        /// `bufferization.dealloc_tensor`: Says that a tensor is no longer needed.
        @discardableResult public func deallocTensor(_ tensor: Value, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> DeallocTensorOp { try builder.draft("bufferization.dealloc_tensor", .init(file, line, column)).operand(tensor).operation() }
        /// `bufferization.materialize_in_destination`: Puts the elements of a tensor into the buffer of another tensor, or into a memref.
        @discardableResult public func materializeInDestination(_ source: Value, _ dest: Value, restrict: Bool = false, writable: Bool = false, resultType: (any TypeConvertible)? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> MaterializeInDestinationOp { try builder.draft("bufferization.materialize_in_destination", .init(file, line, column)).operand(source).operand(dest).flag("restrict", restrict).flag("writable", writable).result("result", resultType).operation() }
        /// `bufferization.to_buffer`: A buffer with the elements of a tensor.
        @discardableResult public func toBuffer(_ tensor: Value, readOnly: Bool = false, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if !readOnly { return try builder.value("bufferization.to_buffer", .init(file, line, column), tensor, resultType: resultType) }; return try builder.draft("bufferization.to_buffer", .init(file, line, column)).operand(tensor).flag("read_only", readOnly).result("buffer", resultType).value() }
        /// `bufferization.to_tensor`: The elements of a buffer as a tensor.
        @discardableResult public func toTensor(_ buffer: Value, restrict: Bool = false, writable: Bool = false, resultType: any TypeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> Value { if !restrict, !writable { return try builder.value("bufferization.to_tensor", .init(file, line, column), buffer, resultType: resultType) }; return try builder.draft("bufferization.to_tensor", .init(file, line, column)).operand(buffer).flag("restrict", restrict).flag("writable", writable).result("result", resultType).value() }
    }
}

extension Builder {
    /// The ops of `bufferization`.
    public var bufferization: Bufferization.Calls { .init(builder: self) }
}
