// Constants, and arithmetic by operators. Integers are taken as signed.

internal import CFerrule

/// A value, or a Swift number that becomes a constant of the type that its place asks for.
public protocol ArithmeticOperand: Sendable {}

/// A Swift number that can become a constant.
public protocol ArithmeticScalar: ArithmeticOperand {
    /// The number as an attribute of an integer-like or a float-like type.
    func attribute(of type: IRType) -> AttributeDescription
}

extension Value: ArithmeticOperand {}

extension Int: ArithmeticScalar {
    /// An integer, or for a float-like type the nearest float.
    public func attribute(of type: IRType) -> AttributeDescription {
        guard type.isA(TypeID(FRL_FLOAT_LIKE)) else { return .integer(self, type) }
        return Double(exactly: self).map { .float($0, type) } ?? .parsing("\(self).0", as: type)
    }
}

extension Double: ArithmeticScalar {
    /// The nearest float.
    public func attribute(of type: IRType) -> AttributeDescription { .float(self, type) }
}

extension Builder {
    /// An `arith.constant`. For a vector or a tensor, each element is that number.
    public func constant(
        _ number: some ArithmeticScalar, _ type: any TypeConvertible, file: StaticString = #filePath,
        line: UInt = #line, column: UInt = #column
    ) throws -> Value {
        try constant(number, type, Site(file, line, column))
    }

    /// An `arith.constant` of an attribute that has a type, such as `true` or `.dense([1, 2])`.
    public func constant(
        _ value: any AttributeConvertible, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column
    ) throws -> Value {
        try arith.constant(value: value, file: file, line: line, column: column)
    }

    private func constant(_ number: some ArithmeticScalar, _ type: any TypeConvertible, _ site: Site) throws -> Value {
        let type = try placingErrors(at: site) { try context.raw(type) }
        return try value("arith.constant", site, attribute: named("value", attribute(number, type)), type: type)
    }

    private func attribute<Number: ArithmeticScalar>(_ number: Number, _ type: FrlType) throws -> FrlAttribute {
        // The usual pairs need no description. `as?` would take longer than making the op.
        let kind = frl_type_id(type)
        if Number.self == Int.self, kind == FRL_INTEGER_TYPE || kind == FRL_INDEX_TYPE {
            return try checked { frl_integer_attr_get(type, Int64(unsafeBitCast(number, to: Int.self)), $0) }
        }
        if Number.self == Double.self, frl_type_isa(type, FrlTypeId(FRL_FLOAT_LIKE)) {
            return try checked { frl_float_attr_get(type, unsafeBitCast(number, to: Double.self), $0) }
        }
        let type = try context.type(UnmappedType(type))
        guard let shaped = type as? ShapedType else { return try context.raw(number.attribute(of: type)) }
        return try context.raw(.dense(elements: [number.attribute(of: shaped.elementType)], type: type))
    }

    func value(of operand: any ArithmeticOperand, _ type: UnmappedType, _ site: Site) throws -> Value {
        if let value = operand as? Value { return value }
        guard let number = operand as? any ArithmeticScalar else {
            throw FerruleError(.invalidArgument, "\(operand) is neither a value nor a number")
        }
        return try constant(number, type, site)
    }

    func type(of value: Value, _ site: Site) throws -> UnmappedType {
        UnmappedType(try placingErrors(at: site) { try checked { frl_value_type(try value.valid(), $0) } })
    }

    fileprivate func constant(_ number: some ArithmeticScalar, like other: Value) throws -> Value {
        try constant(number, type(of: other, enclosing), enclosing)
    }
}

/// The op on integers, or for floats the one on floats if there is such.
private func binary(_ integer: StaticString, _ float: StaticString?, _ lhs: Value, _ rhs: Value) throws -> Value {
    let builder = try Builder.current
    let type = frl_value_type(lhs.raw, nil)
    return try builder.value(type.holdsFloats ? float ?? integer : integer, builder.enclosing, lhs, rhs, type: type)
}

private func compare(
    _ integer: Arith.CmpIPredicate, _ float: Arith.CmpFPredicate, _ lhs: Value, _ rhs: any ArithmeticOperand
) throws -> Value {
    let builder = try Builder.current
    let rhs = try builder.value(of: rhs, builder.type(of: lhs, builder.enclosing), builder.enclosing)
    let site = builder.enclosing
    return try lhs.holdsFloats
        ? builder.value("arith.cmpf", site, lhs, rhs, attribute: builder.named("predicate", case: float))
        : builder.value("arith.cmpi", site, lhs, rhs, attribute: builder.named("predicate", case: integer))
}

extension FrlType {
    /// False for the null type of a stale value, which the op that uses the value then refuses.
    fileprivate var holdsFloats: Bool {
        if frl_type_id(self) == FRL_INTEGER_TYPE { return false }
        let isShaped = frl_type_isa(self, FrlTypeId(FRL_SHAPED_LIKE))
        return frl_type_isa(isShaped ? frl_shaped_type_element(self, nil) : self, FrlTypeId(FRL_FLOAT_LIKE))
    }
}

extension Value {
    fileprivate var holdsFloats: Bool { frl_value_type(raw, nil).holdsFloats }

    /// `arith.negf`, or for integers a subtraction from zero.
    public static prefix func - (value: Value) throws -> Value {
        let builder = try Builder.current
        guard value.holdsFloats else { return try 0 - value }
        return try builder.value("arith.negf", builder.enclosing, value, typeOf: value)
    }

    /// `arith.addi` or `arith.addf`.
    public static func + (lhs: Value, rhs: Value) throws -> Value { try binary("arith.addi", "arith.addf", lhs, rhs) }

    /// The same with a constant on the right.
    public static func + (lhs: Value, rhs: some ArithmeticScalar) throws -> Value {
        try lhs + Builder.current.constant(rhs, like: lhs)
    }

    /// The same with a constant on the left.
    public static func + (lhs: some ArithmeticScalar, rhs: Value) throws -> Value {
        try Builder.current.constant(lhs, like: rhs) + rhs
    }

    /// `arith.subi` or `arith.subf`.
    public static func - (lhs: Value, rhs: Value) throws -> Value { try binary("arith.subi", "arith.subf", lhs, rhs) }

    /// The same with a constant on the right.
    public static func - (lhs: Value, rhs: some ArithmeticScalar) throws -> Value {
        try lhs - Builder.current.constant(rhs, like: lhs)
    }

    /// The same with a constant on the left.
    public static func - (lhs: some ArithmeticScalar, rhs: Value) throws -> Value {
        try Builder.current.constant(lhs, like: rhs) - rhs
    }

    /// `arith.muli` or `arith.mulf`.
    public static func * (lhs: Value, rhs: Value) throws -> Value { try binary("arith.muli", "arith.mulf", lhs, rhs) }

    /// The same with a constant on the right.
    public static func * (lhs: Value, rhs: some ArithmeticScalar) throws -> Value {
        try lhs * Builder.current.constant(rhs, like: lhs)
    }

    /// The same with a constant on the left.
    public static func * (lhs: some ArithmeticScalar, rhs: Value) throws -> Value {
        try Builder.current.constant(lhs, like: rhs) * rhs
    }

    /// `arith.divsi` or `arith.divf`.
    public static func / (lhs: Value, rhs: Value) throws -> Value { try binary("arith.divsi", "arith.divf", lhs, rhs) }

    /// The same with a constant on the right.
    public static func / (lhs: Value, rhs: some ArithmeticScalar) throws -> Value {
        try lhs / Builder.current.constant(rhs, like: lhs)
    }

    /// The same with a constant on the left.
    public static func / (lhs: some ArithmeticScalar, rhs: Value) throws -> Value {
        try Builder.current.constant(lhs, like: rhs) / rhs
    }

    /// `arith.remsi` or `arith.remf`.
    public static func % (lhs: Value, rhs: Value) throws -> Value { try binary("arith.remsi", "arith.remf", lhs, rhs) }

    /// The same with a constant on the right.
    public static func % (lhs: Value, rhs: some ArithmeticScalar) throws -> Value {
        try lhs % Builder.current.constant(rhs, like: lhs)
    }

    /// The same with a constant on the left.
    public static func % (lhs: some ArithmeticScalar, rhs: Value) throws -> Value {
        try Builder.current.constant(lhs, like: rhs) % rhs
    }

    /// `arith.andi`.
    public static func & (lhs: Value, rhs: Value) throws -> Value { try binary("arith.andi", nil, lhs, rhs) }

    /// The same with a constant on the right.
    public static func & (lhs: Value, rhs: some ArithmeticScalar) throws -> Value {
        try lhs & Builder.current.constant(rhs, like: lhs)
    }

    /// `arith.ori`.
    public static func | (lhs: Value, rhs: Value) throws -> Value { try binary("arith.ori", nil, lhs, rhs) }

    /// The same with a constant on the right.
    public static func | (lhs: Value, rhs: some ArithmeticScalar) throws -> Value {
        try lhs | Builder.current.constant(rhs, like: lhs)
    }

    /// `arith.xori`.
    public static func ^ (lhs: Value, rhs: Value) throws -> Value { try binary("arith.xori", nil, lhs, rhs) }

    /// The same with a constant on the right.
    public static func ^ (lhs: Value, rhs: some ArithmeticScalar) throws -> Value {
        try lhs ^ Builder.current.constant(rhs, like: lhs)
    }

    /// `arith.shli`.
    public static func << (lhs: Value, rhs: Value) throws -> Value { try binary("arith.shli", nil, lhs, rhs) }

    /// The same with a constant on the right.
    public static func << (lhs: Value, rhs: some ArithmeticScalar) throws -> Value {
        try lhs << Builder.current.constant(rhs, like: lhs)
    }

    /// The same with a constant on the left.
    public static func << (lhs: some ArithmeticScalar, rhs: Value) throws -> Value {
        try Builder.current.constant(lhs, like: rhs) << rhs
    }

    /// `arith.shrsi`.
    public static func >> (lhs: Value, rhs: Value) throws -> Value { try binary("arith.shrsi", nil, lhs, rhs) }

    /// The same with a constant on the right.
    public static func >> (lhs: Value, rhs: some ArithmeticScalar) throws -> Value {
        try lhs >> Builder.current.constant(rhs, like: lhs)
    }

    /// `arith.cmpi` or `arith.cmpf`: equal.
    public static func .== (lhs: Value, rhs: some ArithmeticOperand) throws -> Value {
        try compare(.eq, .oeq, lhs, rhs)
    }

    /// `arith.cmpi` or `arith.cmpf`: not equal.
    public static func .!= (lhs: Value, rhs: some ArithmeticOperand) throws -> Value {
        try compare(.ne, .une, lhs, rhs)
    }

    /// `arith.cmpi` or `arith.cmpf`: less.
    public static func .< (lhs: Value, rhs: some ArithmeticOperand) throws -> Value {
        try compare(.slt, .olt, lhs, rhs)
    }

    /// `arith.cmpi` or `arith.cmpf`: less or equal.
    public static func .<= (lhs: Value, rhs: some ArithmeticOperand) throws -> Value {
        try compare(.sle, .ole, lhs, rhs)
    }

    /// `arith.cmpi` or `arith.cmpf`: greater.
    public static func .> (lhs: Value, rhs: some ArithmeticOperand) throws -> Value {
        try compare(.sgt, .ogt, lhs, rhs)
    }

    /// `arith.cmpi` or `arith.cmpf`: greater or equal.
    public static func .>= (lhs: Value, rhs: some ArithmeticOperand) throws -> Value {
        try compare(.sge, .oge, lhs, rhs)
    }
}
