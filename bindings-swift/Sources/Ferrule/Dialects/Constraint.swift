/// Whatever can be written where a constraint on types is wanted.
///
/// That is a ``Constraint`` such as `.anyFloat`, one concrete type such as `.i32`, or a string in the
/// constraint language of dialect files, such as `"like(signless | index)"` or `"!ex.real<10>"`.
public protocol TypeConstraint: Sendable {
    /// It as a predicate.
    var constraint: Constraint { get }
}

/// A predicate on types. Unlike a type, it cannot be built.
public struct Constraint: TypeConstraint {
    let expression: @Sendable (DialectWriter) throws -> String
    var arity = "single"

    /// Itself.
    public var constraint: Constraint { self }

    fileprivate static func applying(_ function: String, to argument: any TypeConstraint) -> Constraint {
        Constraint { "\(function)(\(try argument.constraint.expression($0)))" }
    }

    fileprivate static func joining(_ parts: [any TypeConstraint], by separator: String) -> Constraint {
        Constraint { writer in
            try parts.map { "(\(try $0.constraint.expression(writer)))" }.joined(separator: separator)
        }
    }
}

extension TypeConvertible {
    /// The predicate that holds for this type alone.
    public var constraint: Constraint { Constraint { try $0.context.type(self).text() } }
}

extension String: TypeConstraint {
    /// The predicate that this text states, in the constraint language.
    public var constraint: Constraint { Constraint { _ in self } }
}

extension TypeConstraint where Self == Constraint {
    /// Every type.
    public static var anyType: Self { "any".constraint }
    /// Builtin integers, but not `index`.
    public static var anyInteger: Self { "integer".constraint }
    /// Builtin integers, `index` and a dialect's integer-like types.
    public static var anyIntegerLike: Self { "integer_like".constraint }
    /// Builtin floats and a dialect's float-like types.
    public static var anyFloat: Self { "float".constraint }

    /// Tensors with such elements.
    public static func anyTensor(of element: any TypeConstraint = .anyType) -> Self { .applying("tensor", to: element) }

    /// Vectors with such elements.
    public static func anyVector(of element: any TypeConstraint = .anyType) -> Self { .applying("vector", to: element) }

    /// Memrefs with such elements.
    public static func anyMemRef(of element: any TypeConstraint = .anyType) -> Self { .applying("memref", to: element) }

    /// Any type of a dialect's kind, such as `ex.real`, or of a kind under it.
    public static func kind(_ name: String) -> Self { "!\(name)".constraint }

    /// A type variable of the op. All its uses are one type.
    public static func variable(_ name: String) -> Self { name.constraint }

    /// The type of the op's operand, result or attribute with this name.
    public static func sameAs(_ name: String) -> Self { "$\(name)".constraint }

    /// The element type of that.
    public static func elementOf(_ name: String) -> Self { "element_of($\(name))".constraint }

    /// What satisfies any of them.
    public static func oneOf(_ parts: any TypeConstraint...) -> Self { .joining(parts, by: " | ") }

    /// What satisfies all of them.
    public static func allOf(_ parts: any TypeConstraint...) -> Self { .joining(parts, by: " & ") }

    /// What does not satisfy it.
    public static func not(_ other: any TypeConstraint) -> Self { .applying("not", to: other) }

    /// What a closure accepts. Error messages call it `summary`.
    public static func satisfying(_ summary: String, _ holds: @escaping @Sendable (IRType) -> Bool) -> Self {
        Constraint { $0.constraint(summary, hook: .typePredicate(holds), on: "any") }
    }

    /// For a group of operands or results: any number of such values.
    public static func variadic(_ each: any TypeConstraint = .anyType) -> Self {
        Constraint(expression: each.constraint.expression, arity: "variadic")
    }

    /// For a group of operands or results: one such value, or none.
    public static func optional(_ each: any TypeConstraint = .anyType) -> Self {
        Constraint(expression: each.constraint.expression, arity: "optional")
    }
}

/// A predicate on attributes. A string literal is in the constraint language, such as `"int(i64) & min(0)"`.
public struct AttributeConstraint: Sendable, ExpressibleByStringLiteral {
    let expression: @Sendable (DialectWriter) throws -> String
    private(set) var isOptional = false
    private(set) var defaultText: String?

    private init(expression: @escaping @Sendable (DialectWriter) throws -> String) { self.expression = expression }

    private init(_ function: String, _ type: any TypeConstraint) {
        expression = Constraint.applying(function, to: type).expression
    }

    /// The predicate that this text states.
    public init(stringLiteral text: String) { expression = { _ in text } }

    /// Every attribute.
    public static let anyAttribute: Self = "attribute"
    /// `unit`, which is always optional.
    public static let unit: Self = "unit"
    /// `true` or `false`.
    public static let bool: Self = "bool"
    /// A string.
    public static let string: Self = "string"
    /// A reference to a symbol.
    public static let symbol: Self = "symbol_ref"

    /// An integer of such a type.
    public static func integer(_ type: any TypeConstraint = .i64) -> Self { Self("int", type) }

    /// A float of such a type.
    public static func float(_ type: any TypeConstraint = .f64) -> Self { Self("real", type) }

    /// An attribute that holds such a type.
    public static func type(_ type: any TypeConstraint = .anyType) -> Self { Self("type", type) }

    /// Any attribute whose value has such a type.
    public static func typed(_ type: any TypeConstraint = .anyType) -> Self { Self("typed", type) }

    /// A dense array of such elements.
    public static func denseArray(of element: any TypeConstraint) -> Self { Self("dense_array", element) }

    /// An array of such attributes.
    public static func array(of element: Self = .anyAttribute) -> Self {
        Self { "array(\(try element.expression($0)))" }
    }

    /// A case of the dialect's enum with this name.
    public static func enumeration(_ name: String) -> Self { Self(stringLiteral: name) }

    /// Any attribute of a dialect's kind, or of a kind under it.
    public static func kind(_ name: String) -> Self { Self(stringLiteral: "#\(name)") }

    /// What a closure accepts. Error messages call it `summary`.
    public static func satisfying(_ summary: String, _ holds: @escaping @Sendable (IRAttribute) -> Bool) -> Self {
        Self { $0.constraint(summary, hook: .attributePredicate(holds), on: "attribute") }
    }

    /// Such an attribute, or none.
    public static func optional(_ constraint: Self) -> Self {
        var optional = constraint
        optional.isOptional = true
        return optional
    }

    /// The same with a default, as it is written in the IR.
    public func defaulting(to text: String) -> Self {
        var defaulted = self
        defaulted.defaultText = text
        return defaulted
    }
}
