internal import FerruleGlue

/// A rewrite of one op.
///
/// Its closure gets the op, and a builder that inserts before the op and with the op's location. It edits
/// the IR through any handle, and returns whether it did. One that declines must leave the IR as it was.
public struct Pattern: Sendable {
    let rule: Rule

    init(rule: Rule) { self.rule = rule }

    /// A pattern for ops of one class, or with `IROperation.self` for all. A higher benefit is tried first.
    public init<Operation: IROperation>(
        _: Operation.Type, benefit: Int = 1, rewrite: @escaping @Sendable (Operation, Builder) throws -> Bool
    ) {
        let root = Operation.operationName.isEmpty ? nil : Operation.operationName
        rule = .rewrite(root: root, benefit: UInt32(clamping: benefit), callback: OpClosure(rewriting: rewrite))
    }

    /// A pattern for ops with this name.
    public init(_ name: String, benefit: Int = 1, rewrite: @escaping @Sendable (IROperation, Builder) throws -> Bool) {
        rule = .rewrite(root: name, benefit: UInt32(clamping: benefit), callback: OpClosure(rewriting: rewrite))
    }

    /// The patterns of the `canonicalize` pass.
    public static let canonicalization = Pattern(rule: .canonicalization)
}

extension OpClosure {
    convenience init<Operation: IROperation>(rewriting rewrite: @escaping @Sendable (Operation, Builder) throws -> Bool)
    {
        self.init { op in try Builder(at: .before(op), location: op.location).build { try rewrite(op.viewed(), $0) } }
    }
}

extension IROperation {
    /// Applies patterns to the ops inside this one until nothing changes, and erases dead ops.
    ///
    /// - Parameters:
    ///   - patterns: What to try on each op.
    ///   - fold: Whether to fold ops too.
    ///   - topDown: Whether to start with the first op.
    ///   - maxIterations: How often to go over the IR before throwing, or nil for no limit.
    /// - Returns: Whether anything changed.
    @discardableResult
    public func rewrite(with patterns: [Pattern], fold: Bool = true, topDown: Bool = false, maxIterations: Int? = 10)
        throws -> Bool
    {
        let greed = Greed(
            maxIterations: try maxIterations.map { try narrow($0, "count") }, topDown: topDown, fold: fold)
        return try context.call { try $0.rewrite(id(in: context), patterns.map(\.rule), greed) }
    }

    /// Tries the patterns once on each op inside this one, and tells whether anything changed.
    @discardableResult
    public func rewriteOnce(with patterns: [Pattern]) throws -> Bool {
        try context.call { try $0.rewrite(id(in: context), patterns.map(\.rule), nil) }
    }
}
