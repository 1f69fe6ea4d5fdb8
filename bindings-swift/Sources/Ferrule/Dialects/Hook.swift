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
    let body: HookBody

    private static func verifying<Operation: IROperation>(
        _ key: String, _ check: @escaping @Sendable (Operation) throws -> Void
    ) -> Hook {
        let callback = OpClosure(inHook: true) { op in
            try check(op.viewed())
            return true
        }
        return Hook(key: key, body: .verify(callback: callback))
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
        let callback = PartsClosure(inHook: true) { given in
            let symbols = zip(given.parts.names, given.parts.ops.dropFirst().map(given.context.operation(_:)))
            try check(given.operation.viewed(), Dictionary(symbols) { first, _ in first })
            return nil
        }
        return Hook(key: "verify_symbols", body: .verifySymbols(callback: callback))
    }

    /// Folds an op, given the value of each operand that is a constant. It gives something for each result, or nil.
    public static func fold<Operation: IROperation>(
        _ fold: @escaping @Sendable (Operation, [IRAttribute?]) throws -> [Folded]?
    ) -> Hook {
        let callback = PartsClosure { given in
            guard let replacements = try fold(given.operation.viewed(), given.attributes) else { return nil }
            let words: [(value: UInt64, attribute: UInt64)] = try replacements.map {
                switch $0 {
                case .constant(let attribute): (0, try attribute.unmapped(in: given.context).word)
                case .value(let value): (try value.id(in: given.context), 0)
                }
            }
            return Parts(values: words.map(\.value), attributes: words.map(\.attribute))
        }
        return Hook(key: "fold", body: .fold(callback: callback))
    }

    /// Gives the types of all of an op's results, from those of its operands and from its attributes.
    public static func infer(
        _ infer: @escaping @Sendable (_ operands: [IRType], _ attributes: [String: IRAttribute]) throws ->
            [any TypeConvertible]
    ) -> Hook {
        let callback = PartsClosure(inHook: true) {
            Parts(types: try $0.context.words(infer($0.types, $0.namedAttributes)))
        }
        return Hook(key: "infer", body: .infer(callback: callback))
    }

    /// Rewrites an op towards its canonical form, as a ``Pattern`` does.
    public static func canonicalize<Operation: IROperation>(
        _ rewrite: @escaping @Sendable (Operation, Builder) throws -> Bool
    ) -> Hook {
        Hook(key: "canonicalize", body: .canonicalize(callback: OpClosure(rewriting: rewrite)))
    }

    /// Tells whether an op may run where it otherwise would not.
    public static func speculate<Operation: IROperation>(_ mayRun: @escaping @Sendable (Operation) throws -> Bool)
        -> Hook
    {
        Hook(key: "speculate", body: .speculate(callback: OpClosure { try mayRun($0.viewed()) }))
    }

    /// Tells what an op itself does to memory, where that differs from op to op. It takes the place of `effects`.
    public static func affect<Operation: IROperation>(
        _ effects: @escaping @Sendable (Operation) throws -> MemoryEffects
    )
        -> Hook
    {
        let callback = PartsClosure { Parts(flags: try effects($0.operation.viewed()).rawValue) }
        return Hook(key: "affect", body: .affect(callback: callback))
    }

    /// Suggests printed names for an op's results and the arguments of its blocks.
    public static func names<Operation: IROperation>(
        _ suggest: @escaping @Sendable (Operation) throws -> [(Value, String)]
    ) -> Hook {
        let callback = PartsClosure { given in
            let names = try suggest(given.operation.viewed())
            return Parts(values: try names.map { try $0.0.id(in: given.context) }, names: names.map(\.1))
        }
        return Hook(key: "names", body: .names(callback: callback))
    }

    /// Checks the parameters of a type or an attribute together, once each meets its constraint.
    public static func verifyParameters(_ check: @escaping @Sendable ([IRAttribute]) throws -> Void) -> Hook {
        let callback = PartsClosure(inHook: true) { given in
            try check(given.attributes.compactMap { $0 })
            return nil
        }
        return Hook(key: "verify", body: .verifyParameters(callback: callback))
    }

    /// For a dialect: checks an attribute named `dialect.key` on any op.
    public static func verifyAttribute(
        _ check: @escaping @Sendable (IROperation, _ name: String, IRAttribute) throws -> Void
    ) -> Hook {
        let callback = PartsClosure(inHook: true) { given in
            try check(given.operation, given.parts.names.first ?? "", given.attribute)
            return nil
        }
        return Hook(key: "verify_attribute", body: .verifyAttribute(callback: callback))
    }

    /// For a dialect: picks the op that makes a constant of a type, or declines with nil.
    public static func materialize(
        _ pick: @escaping @Sendable (IRAttribute, IRType) throws -> (
            name: String, attributes: [String: any AttributeConvertible]
        )?
    ) -> Hook {
        let callback = PartsClosure { given in
            try pick(given.attribute, given.type).map {
                Parts(
                    attributes: try given.context.words([AttributeDescription.dictionary($0.attributes)]),
                    names: [$0.name])
            }
        }
        return Hook(key: "materialize", body: .materialize(callback: callback))
    }

    /// For `derive(name, x)` in a constraint: the type that follows from another.
    public static func derive(_ derive: @escaping @Sendable (IRType) throws -> any TypeConvertible) -> Hook {
        Hook(
            key: "derive",
            body: .derive(
                callback: PartsClosure(inHook: true) { Parts(types: try $0.context.words([derive($0.type)])) }))
    }

    /// For `hook(name)` in a constraint on types.
    public static func typePredicate(_ holds: @escaping @Sendable (IRType) -> Bool) -> Hook {
        Hook(key: "hook", body: .predicate(callback: PartsClosure { holds(try $0.type) ? Parts() : nil }))
    }

    /// For `hook(name)` in a constraint on attributes.
    public static func attributePredicate(_ holds: @escaping @Sendable (IRAttribute) -> Bool) -> Hook {
        Hook(key: "hook", body: .predicate(callback: PartsClosure { holds(try $0.attribute) ? Parts() : nil }))
    }
}
