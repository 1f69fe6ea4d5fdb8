internal import CFerrule

/// A builder's place, at which ops that are made one after another keep their order.
struct Cursor {
    private let anchor: Position
    private let fixed: FrlPosition
    /// A place with no op after it is not the end of its block, since others may add ops there. It is
    /// after the last of these ops that is still in the block.
    private var trail: [UInt64]?

    init(_ position: Position) {
        var trail: [UInt64]?
        switch position {
        case .start(let block):
            anchor = block.operations.first.map { .before($0) } ?? position
            if case .start = anchor { trail = [] }
        case .after(let op):
            anchor = op.next.map { .before($0) } ?? op.parentBlock.map { .end(of: $0) } ?? position
            if case .end = anchor { trail = [op.id] }
        case .end, .before:
            anchor = position
        }
        fixed = anchor.raw
        self.trail = trail
    }

    /// Whether it must be told of each op that is put here.
    var follows: Bool { trail != nil }

    private var last: FrlOp? {
        trail?.last { frl_op_parent_block(FrlOp(context: fixed.context, id: $0), nil).id == fixed.id }
            .map { FrlOp(context: fixed.context, id: $0) }
    }

    var position: Position { last.map { .after(anchor.context.operation($0.id)) } ?? anchor }

    @inline(__always)
    var raw: FrlPosition { follows ? last.map(frl_after) ?? fixed : fixed }

    mutating func pass(_ op: FrlOp) { trail?.append(op.id) }
}
