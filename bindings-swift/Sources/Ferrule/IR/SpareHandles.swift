internal import CFerrule

/// The classes whose instances are nothing but a context and an id. A user's may have state or a `deinit`.
private let plainClasses = Set(
    shippedDialects.flatMap { $0.contents.registrations.map(\.wrapperClass) }.map(ObjectIdentifier.init))

/// Handles that a walk's closure did not keep, by class. Each stands for a later op of its class, which
/// saves an allocation and three atomic counts.
struct SpareHandles: ~Copyable {
    private struct Slot {
        var registered: UnsafeMutableRawPointer?
        var isPlain = true
        var handle: IROperation?
    }

    private static var slotBits: Int { 5 }

    private let slots = UnsafeMutablePointer<Slot>.allocate(capacity: 1 << slotBits)

    init() { slots.initialize(repeating: Slot(), count: 1 << Self.slotBits) }

    deinit { slots.deinitialize(count: 1 << Self.slotBits).deallocate() }

    /// Runs `body` with a handle of the class `registered`, which takes over a pin of `op`.
    @inline(__always)
    func lend<Result>(
        _ op: FrlOp, as registered: UnsafeMutableRawPointer?, in context: Context,
        to body: (IROperation) throws -> Result
    ) rethrows -> Result {
        let hash = UInt64(UInt(bitPattern: registered)) &* 0x9E37_79B9_7F4A_7C15
        let slot = slots + Int(hash >> (64 - Self.slotBits))
        if slot.pointee.registered != registered {
            let operationClass = unsafeBitCast(registered, to: IROperation.Type?.self)
            let isPlain = operationClass.map { plainClasses.contains(ObjectIdentifier($0)) } ?? true
            slot.pointee = Slot(registered: registered, isPlain: isPlain)
        }
        let handle = slot.pointee.handle.take() ?? context.adopt(FrlOp(), as: registered)
        // A spare gives up the pin of its last op.
        if handle.id != 0 { frl_op_destroy(FrlOp(context: op.context, id: handle.id)) }
        handle.id = op.id
        let result = try body(handle)
        // Moved and swapped, since a copy would be counted.
        var used: IROperation? = consume handle
        if slot.pointee.isPlain, isKnownUniquelyReferenced(&used) { swap(&slot.pointee.handle, &used) }
        return result
    }
}
