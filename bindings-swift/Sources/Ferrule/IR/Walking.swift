internal import CFerrule

/// Whether a walk meets an op before or after the ops inside it.
public enum WalkOrder: Int32, Sendable {
    /// Before.
    case preOrder
    /// After.
    case postOrder
}

/// How a walk goes on.
public enum WalkResult: Sendable {
    /// To the next op.
    case advance
    /// No further.
    case interrupt
    /// In pre-order, past the ops inside this one.
    case skip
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
        let walker = try checked { frl_walker_create(try valid(), order.rawValue, $0) }
        defer { frl_walker_destroy(walker) }
        // A loop here, unlike a callback from C, need not retain the closure and the context for each op.
        try context.withExclusiveAccess { [context] in
            while true {
                let op = try checked { frl_walker_next(walker, $0) }
                if op.id == 0 { return }
                switch try visit(context.operation(op.id)) {
                case .advance: continue
                case .interrupt: return
                case .skip: frl_walker_skip(walker, nil)
                }
            }
        }
    }
}
