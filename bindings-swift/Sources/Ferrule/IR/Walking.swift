internal import CFerrule

/// Whether a walk meets an op before or after the ops inside it.
public enum WalkOrder: Sendable {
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
    /// To keep other threads out meanwhile, call it in ``Context/withLock(_:)``. To keep an op, hold it strongly:
    /// a handle that `visit` does not keep is used again for a later op.
    public func walk(_ order: WalkOrder = .preOrder, _ visit: (IROperation) throws -> Void) throws {
        try withWalker(order) { [context] walker in
            try context.drive(walker) {
                try visit($0)
                return .advance
            }
        }
    }

    /// The same for the ops of one class, which need not be registered.
    public func walk<Operation: IROperation>(
        _: Operation.Type, _ order: WalkOrder = .preOrder, _ visit: (Operation) throws -> Void
    ) throws {
        let name = Operation.operationName.isEmpty ? nil : try context.checkedOpName(Operation.operationName).ptr
        try walk(order) { op in
            if let typed = op as? Operation {
                try visit(typed)
            } else if name != nil, frl_op_name(op.raw, nil).ptr == name {
                try visit(Operation(op.retained()))
            }
        }
    }

    /// A walk in which `visit` says how to go on.
    public func traverse(_ order: WalkOrder = .preOrder, _ visit: (IROperation) throws -> WalkResult) throws {
        try withWalker(order) { [context] in try context.drive($0, visit) }
    }

    private func withWalker(_ order: WalkOrder, _ loop: (OpaquePointer?) throws -> Void) throws {
        let order = order == .preOrder ? FRL_PRE_ORDER : FRL_POST_ORDER
        let walker = try checked { frl_walker_create(try valid(), order, $0) }
        defer { frl_walker_destroy(walker) }
        try loop(walker)
    }
}

extension Context {
    /// A loop in Swift, unlike a callback from C, need not retain the closure and the context for each op.
    @inline(__always)
    fileprivate func drive(_ walker: OpaquePointer?, _ visit: (IROperation) throws -> WalkResult) throws {
        let spares = SpareHandles()
        var registered: UnsafeMutableRawPointer?
        while true {
            let op = try checked { frl_walker_next_retained(walker, table, &registered, $0) }
            if op.id == 0 { return }
            switch try spares.lend(op, as: registered, in: self, to: visit) {
            case .advance: continue
            case .interrupt: return
            case .skip: frl_walker_skip(walker, nil)
            }
        }
    }
}
