internal import CFerrule

/// Whether a walk meets an op before or after the ops inside it.
public enum WalkOrder: Int32, Sendable {
    /// Before.
    case preOrder
    /// After.
    case postOrder
}

/// How a walk goes on.
public enum WalkResult: Int32, Sendable {
    /// To the next op.
    case advance
    /// No further.
    case interrupt
    /// In pre-order, past the ops inside this one.
    case skip
}

private struct Walk {
    let context: Context
    let visit: (IROperation) throws -> WalkResult
    var error: (any Error)?
}

extension IROperation {
    /// Calls `visit` for this op and each op inside it. It may erase, move or add any op.
    ///
    /// Other threads that use the context's IR wait until the walk ends.
    public func walk(_ order: WalkOrder = .preOrder, _ visit: (IROperation) throws -> Void) throws {
        try traverse(order) {
            try visit($0)
            return .advance
        }
    }

    /// The same for the ops of one class.
    public func walk<Operation: IROperation>(
        _: Operation.Type, _ order: WalkOrder = .preOrder, _ visit: (Operation) throws -> Void
    ) throws {
        try walk(order) { try ($0 as? Operation).map(visit) }
    }

    /// A walk in which `visit` says how to go on.
    public func traverse(_ order: WalkOrder = .preOrder, _ visit: (IROperation) throws -> WalkResult) throws {
        try withoutActuallyEscaping(visit) { visit in
            var walk = Walk(context: context, visit: visit)
            try withUnsafeMutablePointer(to: &walk) { walk in
                _ = try checked { frl_op_walk(try valid(), order.rawValue, step, walk, $0) }
            }
            if let error = walk.error { throw error }
        }
    }
}

private func step(_ data: UnsafeMutableRawPointer?, _ op: FrlOp, _: ErrorSlot?) -> FrlWalkResult {
    guard let walk = data?.assumingMemoryBound(to: Walk.self) else { return FRL_WALK_INTERRUPT }
    do {
        return try walk.pointee.visit(walk.pointee.context.operation(op.id)).rawValue
    } catch {
        walk.pointee.error = error
        return FRL_WALK_INTERRUPT
    }
}
