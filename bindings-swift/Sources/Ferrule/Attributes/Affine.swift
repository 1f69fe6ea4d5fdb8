internal import CFerrule

/// An expression of an affine map or an integer set. It is simplified as it is made, as in MLIR.
public struct AffineExpr: Hashable, CustomStringConvertible, @unchecked Sendable {
    /// What an expression is, at its top.
    public enum Form: Hashable, Sendable {
        /// `d0`, `d1` and so on.
        case dimension(Int)
        /// `s0`, `s1` and so on.
        case symbol(Int)
        /// A number.
        case constant(Int)
        /// `a + b`.
        case add(AffineExpr, AffineExpr)
        /// `a * b`.
        case mul(AffineExpr, AffineExpr)
        /// `a mod b`.
        case mod(AffineExpr, AffineExpr)
        /// `a floordiv b`.
        case floorDiv(AffineExpr, AffineExpr)
        /// `a ceildiv b`.
        case ceilDiv(AffineExpr, AffineExpr)
    }

    let core: Core
    let raw: FrlAffineExpr

    init(core: Core, raw: FrlAffineExpr) {
        self.core = core
        self.raw = raw
    }

    /// The expression of this form.
    public init(_ form: Form, in context: Context) throws {
        core = context.core
        raw = try checked { error in
            switch form {
            case .dimension(let position):
                frl_affine_dimension_get(context.raw, try narrow(position, "position"), error)
            case .symbol(let position): frl_affine_symbol_get(context.raw, try narrow(position, "position"), error)
            case .constant(let value): frl_affine_constant_get(context.raw, Int64(value), error)
            case .add(let lhs, let rhs): frl_affine_binary_get(FRL_AFFINE_ADD, lhs.raw, rhs.raw, error)
            case .mul(let lhs, let rhs): frl_affine_binary_get(FRL_AFFINE_MUL, lhs.raw, rhs.raw, error)
            case .mod(let lhs, let rhs): frl_affine_binary_get(FRL_AFFINE_MOD, lhs.raw, rhs.raw, error)
            case .floorDiv(let lhs, let rhs): frl_affine_binary_get(FRL_AFFINE_FLOOR_DIV, lhs.raw, rhs.raw, error)
            case .ceilDiv(let lhs, let rhs): frl_affine_binary_get(FRL_AFFINE_CEIL_DIV, lhs.raw, rhs.raw, error)
            }
        }
        guard frl_affine_expr_context(raw, nil).ptr == context.raw.ptr else {
            throw FerruleError(.foreign, "the affine expression belongs to another context")
        }
    }

    /// What it is.
    public var form: Form {
        let parts = frl_affine_expr_parts(raw, nil)
        let (lhs, rhs) = (Self(core: core, raw: parts.lhs), Self(core: core, raw: parts.rhs))
        return switch parts.kind {
        case FRL_AFFINE_DIMENSION: .dimension(Int(parts.value))
        case FRL_AFFINE_SYMBOL: .symbol(Int(parts.value))
        case FRL_AFFINE_ADD: .add(lhs, rhs)
        case FRL_AFFINE_MUL: .mul(lhs, rhs)
        case FRL_AFFINE_MOD: .mod(lhs, rhs)
        case FRL_AFFINE_FLOOR_DIV: .floorDiv(lhs, rhs)
        case FRL_AFFINE_CEIL_DIV: .ceilDiv(lhs, rhs)
        default: .constant(Int(parts.value))
        }
    }

    /// Its text.
    public var description: String { described { try written { frl_affine_expr_print(raw, $0, $1) } } }

    /// The sum.
    public static func + (lhs: Self, rhs: Self) throws -> Self { try Self(.add(lhs, rhs), in: lhs.core.context) }

    /// The sum with a number.
    public static func + (lhs: Self, rhs: Int) throws -> Self { try lhs + Self(.constant(rhs), in: lhs.core.context) }

    /// The difference.
    public static func - (lhs: Self, rhs: Self) throws -> Self { try lhs + rhs * -1 }

    /// The product with a number.
    public static func * (lhs: Self, rhs: Int) throws -> Self {
        try Self(.mul(lhs, Self(.constant(rhs), in: lhs.core.context)), in: lhs.core.context)
    }

    /// Whether they are one expression of one context.
    public static func == (lhs: Self, rhs: Self) -> Bool { lhs.raw.ptr == rhs.raw.ptr }

    /// Hashes its identity.
    public func hash(into hasher: inout Hasher) { hasher.combine(raw.ptr) }
}

/// One condition of an integer set.
public enum AffineConstraint: Hashable, Sendable {
    /// `expression == 0`.
    case zero(AffineExpr)
    /// `expression >= 0`.
    case nonNegative(AffineExpr)
}

/// `affine_map<(d0)[s0] -> (d0 + s0)>`.
public final class AffineMap: IRAttribute, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_AFFINE_MAP_ATTR) }

    /// How many dimensions it takes.
    public var dimensionCount: Int { Int(frl_affine_map_dimension_count(raw, nil)) }

    /// How many symbols it takes.
    public var symbolCount: Int { Int(frl_affine_map_symbol_count(raw, nil)) }

    /// What it gives.
    public var results: [AffineExpr] {
        frl_affine_map_results(raw, nil).all.map { AffineExpr(core: core, raw: $0) }
    }

    /// Whether it gives its dimensions, in order.
    public var isIdentity: Bool { frl_affine_map_is_identity(raw, nil) }

    /// Whether it gives its dimensions, in any order.
    public var isPermutation: Bool { frl_affine_map_is_permutation(raw, nil) }
}

/// `affine_set<(d0) : (d0 >= 0)>`.
public final class IntegerSet: IRAttribute, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_INTEGER_SET_ATTR) }

    /// How many dimensions it takes.
    public var dimensionCount: Int { Int(frl_integer_set_dimension_count(raw, nil)) }

    /// How many symbols it takes.
    public var symbolCount: Int { Int(frl_integer_set_symbol_count(raw, nil)) }

    /// What holds of each of its points.
    public var constraints: [AffineConstraint] {
        frl_integer_set_constraints(raw, nil).all.map {
            $0.is_equality
                ? .zero(AffineExpr(core: core, raw: $0.expr))
                : .nonNegative(AffineExpr(core: core, raw: $0.expr))
        }
    }
}

extension AttributeConvertible where Self == AttributeDescription {
    /// `affine_map<(dimensions)[symbols] -> (results)>`.
    public static func affineMap(dimensions: Int, symbols: Int = 0, results: [AffineExpr]) -> Self {
        Self(calling: { context, error in
            try results.map(\.raw).lent {
                try frl_affine_map_get(context.raw, narrow(dimensions, "count"), narrow(symbols, "count"), $0, error)
            }
        })
    }

    /// `affine_set<(dimensions)[symbols] : (constraints)>`.
    public static func integerSet(dimensions: Int, symbols: Int = 0, constraints: [AffineConstraint]) -> Self {
        Self(calling: { context, error in
            let constraints = constraints.map {
                switch $0 {
                case .zero(let expression): FrlAffineConstraint(expr: expression.raw, is_equality: true)
                case .nonNegative(let expression): FrlAffineConstraint(expr: expression.raw, is_equality: false)
                }
            }
            return try constraints.lent {
                try frl_integer_set_get(context.raw, narrow(dimensions, "count"), narrow(symbols, "count"), $0, error)
            }
        })
    }
}
