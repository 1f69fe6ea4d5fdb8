// What a dialect's description tells about its ops, types and attributes.

internal import CFerrule

extension IROperation {
    /// Whether a loaded dialect defines it.
    public var isRegistered: Bool { frl_op_is_registered(raw, nil) }

    /// Whether it is registered and has this trait.
    public func hasTrait(_ trait: Trait) -> Bool { trait.name.lent { frl_op_has_trait(raw, $0, nil) } }

    /// Whether it is registered and lists an interface of this name.
    public func implements(_ interface: String) -> Bool { interface.lent { frl_op_implements(raw, $0, nil) } }

    /// The operands of the group with this name in its description.
    ///
    /// A name that the description lacks gives one invalid value, whose use throws.
    public func operands(named name: String) -> Values {
        group(.operands(self), name) { frl_op_operand_range(raw, $0, $1) }
    }

    /// The operands of a group that is a list of lists.
    public func operandLists(named name: String) -> [Values] {
        do {
            return try name.lent { name in
                try checked { error in copied { frl_op_operand_list_ranges(raw, name, $0, $1, error) } }
            }.map { Values(.operands(self), offset: $0.start, count: $0.count) }
        } catch {
            return misspelling(error).map { [$0] } ?? []
        }
    }

    /// The results of the group with this name in its description.
    public func results(named name: String) -> Values {
        group(.results(self), name) { frl_op_result_range(raw, $0, $1) }
    }

    /// The one operand with this name, or else an invalid value whose use throws the reason.
    public func operand(named name: String) -> Value { single(name) { frl_op_operand_named(raw, $0, $1) } }

    /// The one result with this name, or else an invalid value whose use throws the reason.
    public func result(named name: String) -> Value { single(name) { frl_op_result_named(raw, $0, $1) } }

    private func group(_ source: Values.Source, _ name: String, _ find: (FrlString, ErrorSlot) -> FrlRange) -> Values {
        do {
            let range = try name.lent { name in try checked { find(name, $0) } }
            return Values(source, offset: range.start, count: range.count)
        } catch {
            return misspelling(error) ?? Values(source, count: 0)
        }
    }

    private func single(_ name: String, _ find: (FrlString, ErrorSlot) -> FrlValue) -> Value {
        do {
            return Value(context, try name.lent { name in try checked { find(name, $0) } }.id)
        } catch {
            return isValid ? missing(error) : Value(context, part(0))
        }
    }

    /// An empty list would hide the mistake.
    private func misspelling(_ error: any Error) -> Values? {
        (error as? FerruleError)?.kind == .invalidArgument && isRegistered ? Values([missing(error)], in: context) : nil
    }

    private func missing(_ error: any Error) -> Value {
        let message = (error as? FerruleError)?.message ?? "\(error)"
        return Value(context, missing: FerruleError(.index, message).placed(at: location?.place))
    }

    /// An attribute that its description declares, or else that attribute's default.
    public func inherent(_ name: String) -> IRAttribute? {
        context.wrap { name.lent { frl_op_inherent(raw, $0, nil) } }
    }
}

extension Value {
    /// Its value, if a constant op defines it.
    public var constant: IRAttribute? { context.wrap { frl_value_constant(raw, nil) } }

    /// Whether it is defined on every path to `op`, so that `op` may use it.
    public func dominates(_ op: IROperation) throws -> Bool {
        let dominance = frl_dominance_create()
        defer { frl_dominance_destroy(dominance) }
        return try checked { try frl_dominance_of_value(dominance, valid(), op.valid(), $0) }
    }
}

/// An enum or a set of flags that a dialect declares. As an attribute, it is the integer that stores it.
public protocol DialectEnum: RawRepresentable<UInt64>, AttributeConvertible, AttributeReadable {
    /// The dialect's name, a dot, and the enum's name.
    static var enumName: String { get }
}

extension DialectEnum {
    /// The integer that stores it.
    public func unmapped(in context: Context) throws -> UnmappedAttribute {
        UnmappedAttribute(
            try Self.enumName.lent { name in try checked { frl_enum_attr_get(context.raw, name, rawValue, $0) } })
    }
}

extension IRType {
    /// The parameters of a dialect's type. Any other type has none.
    public var parameters: [IRAttribute] { context.parts(frl_type_parameters(raw, nil)) }

    /// One of them by name.
    public subscript(parameter name: String) -> IRAttribute? {
        context.wrap(name.lent { frl_type_parameter(raw, $0, nil) })
    }
}

extension IRAttribute {
    /// The parameters of a dialect's attribute. Any other attribute has none.
    public var parameters: [IRAttribute] { context.parts(frl_attribute_parameters(raw, nil)) }

    /// One of them by name.
    public subscript(parameter name: String) -> IRAttribute? {
        context.wrap(name.lent { frl_attribute_parameter(raw, $0, nil) })
    }
}

extension TypeConstraint where Self == TypeDescription {
    /// A dialect's type, such as `ex.real`, from its parameters in order. Those at the end may take their defaults.
    public static func dialect(_ name: String, _ parameters: [any AttributeConvertible] = []) -> Self {
        Self(calling: { context, error in
            try context.raw(parameters).lent { parameters in
                name.lent { frl_dialect_type_get(context.raw, $0, parameters, error) }
            }
        })
    }
}

extension AttributeConvertible where Self == AttributeDescription {
    /// A dialect's attribute, from its parameters in order. Those at the end may take their defaults.
    public static func dialect(_ name: String, _ parameters: [any AttributeConvertible] = []) -> Self {
        Self(calling: { context, error in
            try context.raw(parameters).lent { parameters in
                name.lent { frl_dialect_attr_get(context.raw, $0, parameters, error) }
            }
        })
    }
}

extension TypeID {
    /// A dialect's kind of type, by a name such as `ex.real`.
    public init(type name: String, in context: Context) throws {
        self.init(try name.lent { name in try checked { frl_type_id_find(context.raw, name, $0) } })
    }

    /// A dialect's kind of attribute.
    public init(attribute name: String, in context: Context) throws {
        self.init(try name.lent { name in try checked { frl_attribute_id_find(context.raw, name, $0) } })
    }
}
