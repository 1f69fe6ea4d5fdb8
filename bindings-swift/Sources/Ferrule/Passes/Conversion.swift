internal import CFerrule
internal import FerruleGlue

/// Whether ops may remain after a conversion.
public struct Legality: Sendable {
    fileprivate let verdict: Verdict

    /// They may.
    public static let legal = Legality(verdict: .legal)
    /// They may, and so may all inside them.
    public static let recursivelyLegal = Legality(verdict: .recursivelyLegal)
    /// They may not.
    public static let illegal = Legality(verdict: .illegal)
    /// They may once the conversion leaves all their types as they are.
    public static let whenTypesAreLegal = Legality(verdict: .converted)

    /// They may if `isLegal` says so.
    public static func when(_ isLegal: @escaping @Sendable (IROperation) throws -> Bool) -> Legality {
        Legality(verdict: .dynamic(callback: OpClosure(isLegal)))
    }
}

/// Rewrites the ops that are not legal, and may change types on the way.
public struct Conversion: Sendable {
    /// Builds a value of a type from values of others, or declines with nil.
    public typealias Materialization = @Sendable (Builder, IRType, Values) throws -> Value?

    /// The legality of ops by their full names.
    public var operations: [String: Legality]
    /// The legality of the other ops of a dialect.
    public var dialects: [String: Legality]
    /// The legality of all others. Without it they may remain, unless the conversion is full.
    public var others: Legality?
    /// What each type becomes, or nil if it cannot be converted.
    public var convertType: @Sendable (IRType) throws -> (any TypeConvertible)?
    /// Turns converted values back, for a user that was not converted.
    public var materializeSource: Materialization?
    /// Turns values that were not converted into what a converted user needs.
    public var materializeTarget: Materialization?
    /// What to try on each op that is not legal.
    public var patterns: [Pattern]

    /// A conversion. By default it leaves each type as it is.
    public init(
        operations: [String: Legality] = [:], dialects: [String: Legality] = [:], others: Legality? = nil,
        convertType: @escaping @Sendable (IRType) throws -> (any TypeConvertible)? = { $0 },
        @ListBuilder<Pattern> patterns: () throws -> [Pattern]
    ) rethrows {
        self.operations = operations
        self.dialects = dialects
        self.others = others
        self.convertType = convertType
        self.patterns = try patterns()
    }
}

extension Pattern {
    /// A pattern for a ``Conversion``. It also gets the op's operands as they are after conversion.
    ///
    /// It may replace the op by values of other types.
    public static func converting<Operation: IROperation>(
        _: Operation.Type, benefit: Int = 1, _ convert: @escaping @Sendable (Operation, Values, Builder) throws -> Bool
    ) -> Pattern {
        converting(Operation.operationName, benefit: benefit) { try convert($0.viewed(), $1, $2) }
    }

    /// The same for ops with this name.
    public static func converting(
        _ name: String, benefit: Int = 1, _ convert: @escaping @Sendable (IROperation, Values, Builder) throws -> Bool
    ) -> Pattern {
        let callback = PartsClosure { given in
            let (op, operands) = (given.operation, Values(given.values, in: given.context))
            return try Builder(at: .before(op), location: op.location).build { try convert(op, operands, $0) }
                ? Parts() : nil
        }
        return Pattern(rule: .convert(root: name, benefit: UInt32(clamping: benefit), callback: callback))
    }

    /// Converts the signature and the block arguments of functions with this op name.
    public static func convertingSignature(of name: String = "func.func") -> Pattern {
        Pattern(rule: .signature(root: name))
    }

    /// The patterns of `convert-to-llvm`, on the types that the conversion gives: see ``IRType/convertedToLLVM()``.
    public static let convertingToLLVM = Pattern(rule: .toLlvm)

    /// Converts the operands and results of ops that work on any types, such as calls and returns.
    public static func retyping(_ name: String) -> Pattern { Pattern(rule: .retype(root: name)) }
}

private final class Bridge: BridgeCallback {
    let build: Conversion.Materialization

    init(_ build: @escaping Conversion.Materialization) { self.build = build }

    func call(_ context: UInt64, _ side: Int32, _ anchor: UInt64, _ parts: Parts) throws -> UInt64 {
        try answering(context, inHook: false) { context in
            let given = Given(context: context, parts: parts)
            let point = Position(side: side, of: anchor, in: context)
            let builder = Builder(at: point, location: try given.attribute as? Location)
            return try builder.build { try build($0, given.type, Values(given.values, in: context)) }?.id(in: context)
                ?? 0
        }
    }
}

extension IROperation {
    /// Converts the ops inside this one. If it is `full`, an op that is not known to be legal is an error too.
    public func convert(with conversion: Conversion, full: Bool = false) throws {
        var rulings = conversion.operations.map { Ruling(subject: .op(name: $0.key), verdict: $0.value.verdict) }
        rulings += conversion.dialects.map { Ruling(subject: .dialect(name: $0.key), verdict: $0.value.verdict) }
        rulings += conversion.others.map { [Ruling(subject: .others, verdict: $0.verdict)] } ?? []
        let types = PartsClosure { given in
            try conversion.convertType(given.type).map { Parts(types: try given.context.words([$0])) }
        }
        let converting = Converting(
            types: types, toSource: conversion.materializeSource.map(Bridge.init),
            toTarget: conversion.materializeTarget.map(Bridge.init))
        try context.call { try $0.convert(id(in: context), conversion.patterns.map(\.rule), rulings, converting, full) }
    }

    /// In a conversion pattern, replaces any op by values of other types. Its users get casts until they are converted.
    public func replace(withConverted values: some Sequence<Value>) throws {
        try context.call { try $0.replaceConverted(id(in: context), values.map { try $0.id(in: context) }) }
    }
}

extension Block {
    /// In a conversion pattern, gives each argument another type. Its users get casts until they are converted.
    public func convertArguments(to types: [any TypeConvertible]) throws {
        try context.call { try $0.convertArguments(valid().id, context.words(types)) }
    }
}
