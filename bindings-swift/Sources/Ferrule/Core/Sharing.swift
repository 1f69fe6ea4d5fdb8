// For a process in which C, C++ or Python uses the same libferrule. Nothing else needs these handles,
// so they are seen only with `@_spi(Interop) import Ferrule`.

internal import CFerrule
internal import Synchronization

@_spi(Interop)
extension Context {
    /// The context whose `FrlContext.ptr` is `handle`. Swift becomes one more of its owners.
    public static func sharing(_ handle: UnsafeRawPointer) throws -> Context {
        try Library.checkVersion()
        return try Core.context(numbered: checked { frl_context_number(FrlContext(ptr: handle), $0) })
    }

    /// Its `FrlContext.ptr`, which is borrowed.
    public var cHandle: UnsafeRawPointer? {
        core.uncounted.isShared.store(true, ordering: .relaxed)
        return raw.ptr
    }

    /// The op of this context whose `FrlOp.id` is `cID`.
    public func operation(cID: UInt64) throws -> IROperation {
        try checked { frl_op_check(FrlOp(context: raw, id: cID), $0) }
        return operation(cID)
    }

    /// The type of this context whose `FrlType.ptr` is `cHandle`.
    public func type(cHandle: UnsafeRawPointer) throws -> IRType {
        try checked { frl_type_context(FrlType(ptr: cHandle), $0) }
        return try type(UnmappedType(FrlType(ptr: cHandle)))
    }
}

@_spi(Interop)
extension IROperation {
    /// Its `FrlOp.id`.
    public var cID: UInt64 { id }
}

@_spi(Interop)
extension IRType {
    /// Its `FrlType.ptr`.
    public var cHandle: UnsafeRawPointer? { raw.ptr }
}
