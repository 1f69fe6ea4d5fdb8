internal import FerruleGlue

/// What takes the place of one result of a folded op.
public enum Folded: Sendable {
    /// A constant of the result's type.
    case constant(any AttributeConvertible)
    /// A value that exists already.
    case value(Value)
}

/// Code for what a dialect's description cannot say. Put it in a declaration, or give it by name with a TOML file.
///
/// A hook may run on any thread. It gets all that it needs, and must not capture a context or anything from one:
/// the context owns its hooks, so it would never be freed. Only ``canonicalize(_:)`` may edit the IR.
public struct Hook: Sendable {
    /// The key of a description that names a hook of this sort.
    let key: String
    private let sort: String
    private let code: Code

    init(_ sort: String, key: String? = nil, inHook: Bool = false, _ body: @escaping Interface.Method) {
        self.key = key ?? sort
        self.sort = sort
        code = .ofData(callback: DataClosure(inHook: inHook, body), methods: [])
    }

    private init(_ sort: String, key: String? = nil, ofOp callback: OpClosure) {
        self.key = key ?? sort
        self.sort = sort
        code = .ofOp(callback: callback)
    }

    func named(_ name: String) -> NamedHook { NamedHook(name: name, sort: sort, code: code) }

    private static func verifying<Operation: IROperation>(
        _ key: String, _ check: @escaping @Sendable (Operation) throws -> Void
    ) -> Hook {
        let callback = OpClosure(inHook: true) { op in
            try check(op.viewed())
            return true
        }
        return Hook("verify", key: key, ofOp: callback)
    }

    /// Checks an op that meets its description. It refuses with `throw op.error(...)`.
    public static func verify<Operation: IROperation>(_ check: @escaping @Sendable (Operation) throws -> Void) -> Hook {
        verifying("verify", check)
    }

    /// Checks an op after the ops in its regions.
    public static func verifyRegions<Operation: IROperation>(_ check: @escaping @Sendable (Operation) throws -> Void)
        -> Hook
    {
        verifying("verify_regions", check)
    }

    /// Checks an op with the symbols that it refers to, by the names of its attributes. A missing one has no entry.
    public static func verifySymbols<Operation: IROperation>(
        _ check: @escaping @Sendable (Operation, [String: IROperation]) throws -> Void
    ) -> Hook {
        Hook("verify_symbols", inHook: true) { try check($0.at(0), $0.at(1)) }
    }

    /// Folds an op, given the value of each operand that is a constant. It gives something for each result, or nil.
    public static func fold<Operation: IROperation>(
        _ fold: @escaping @Sendable (Operation, [IRAttribute?]) throws -> [Folded]?
    ) -> Hook {
        Hook("fold") { call in
            try fold(call.at(0), call.at(1))?.map { folded -> Any in
                switch folded {
                case .constant(let attribute): try call.context.attribute(attribute)
                case .value(let value): value
                }
            }
        }
    }

    /// Gives the types of all of an op's results, from those of its operands and from its attributes.
    public static func infer(
        _ infer: @escaping @Sendable (_ operands: [IRType], _ attributes: [String: IRAttribute]) throws ->
            [any TypeConvertible]
    ) -> Hook {
        Hook("infer", inHook: true) { call in
            let entries = try (call.at(2) as [[Any?]]).map {
                (try cast($0[0]) as String, try cast($0[1]) as IRAttribute)
            }
            return try infer(call.at(1), Dictionary(entries) { first, _ in first }).map { try call.context.type($0) }
        }
    }

    /// Rewrites an op towards its canonical form, as a ``Pattern`` does.
    public static func canonicalize<Operation: IROperation>(
        _ rewrite: @escaping @Sendable (Operation, Builder) throws -> Bool
    ) -> Hook {
        Hook("canonicalize", ofOp: OpClosure(rewriting: rewrite))
    }

    /// Tells whether an op may run where it otherwise would not.
    public static func speculate<Operation: IROperation>(_ mayRun: @escaping @Sendable (Operation) throws -> Bool)
        -> Hook
    {
        Hook("speculate", ofOp: OpClosure { try mayRun($0.viewed()) })
    }

    /// Tells what an op itself does to memory, where that differs from op to op. It takes the place of `effects`.
    public static func affect<Operation: IROperation>(
        _ effects: @escaping @Sendable (Operation) throws -> MemoryEffects
    )
        -> Hook
    {
        Hook("affect") { call in
            let op: Operation = try call.at(0)
            return [[try effects(op).rawValue, op] as [Any?]]
        }
    }

    /// Suggests printed names for an op's results and the arguments of its blocks.
    public static func names<Operation: IROperation>(
        _ suggest: @escaping @Sendable (Operation) throws -> [(Value, String)]
    ) -> Hook {
        Hook("names") { try suggest($0.at(0)).map { [$0.0, $0.1] as [Any?] } }
    }

    /// Checks the parameters of a type or an attribute together, once each meets its constraint.
    public static func verifyParameters(_ check: @escaping @Sendable ([IRAttribute]) throws -> Void) -> Hook {
        Hook("verify_parameters", key: "verify", inHook: true) { try check($0.at(0)) }
    }

    /// For a dialect: checks an attribute named `dialect.key` on any op.
    public static func verifyAttribute(
        _ check: @escaping @Sendable (IROperation, _ name: String, IRAttribute) throws -> Void
    ) -> Hook {
        Hook("verify_attribute", inHook: true) { try check($0.at(0), $0.at(1), $0.at(2)) }
    }

    /// For a dialect: picks the op that makes a constant of a type, or declines with nil.
    public static func materialize(
        _ pick: @escaping @Sendable (IRAttribute, IRType) throws -> (
            name: String, attributes: [String: any AttributeConvertible]
        )?
    ) -> Hook {
        Hook("materialize") { call in
            try pick(call.at(0), call.at(1)).map {
                [$0.name, try call.context.attribute(AttributeDescription.dictionary($0.attributes))] as [Any?]
            }
        }
    }

    /// For `derive(name, x)` in a constraint: the type that follows from another.
    public static func derive(_ derive: @escaping @Sendable (IRType) throws -> any TypeConvertible) -> Hook {
        Hook("derive", inHook: true) { try $0.context.type(derive($0.at(0))) }
    }

    /// For `hook(name)` in a constraint on types.
    public static func typePredicate(_ holds: @escaping @Sendable (IRType) -> Bool) -> Hook {
        Hook("predicate", key: "hook") { holds(try $0.at(0)) }
    }

    /// For `hook(name)` in a constraint on attributes.
    public static func attributePredicate(_ holds: @escaping @Sendable (IRAttribute) -> Bool) -> Hook {
        Hook("predicate", key: "hook") { holds(try $0.at(0)) }
    }
}
