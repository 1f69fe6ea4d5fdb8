internal import FerruleGlue

/// One type, attribute, enum or op of a ``Dialect``. The names are those of dialect files, which say more.
///
/// `keys` sets any other key of such a file. A table or a list in it adds to what the other parameters give.
public struct Declaration: Sendable {
    /// What the values of a dialect's type are. It decides the type's superclass, and which attributes can have it.
    public enum Nature: Sendable {
        /// Floats of one format.
        case float(FloatFormat)
        /// Floats whose format is picked by an integer parameter.
        case floats(by: String, [Int: FloatFormat])
        /// Integers of one width.
        case integer(width: Int, Signedness = .signless)
        /// Integers whose width is a parameter.
        case integers(widthBy: String, Signedness = .signless)
        /// Arrays, with parameters for the element type and the shape. If nested, an element may be such an array.
        case shaped(element: String, shape: String, isNested: Bool = false)
    }

    /// What an op's region holds.
    public enum RegionForm: Sendable {
        /// Any number of blocks.
        case anyBlocks
        /// One block, which ends in `terminator` if that is given. Custom syntax may leave that op out.
        case oneBlock(terminator: String? = nil)
        /// The same, or no block.
        case atMostOneBlock(terminator: String? = nil)
        /// One block or more.
        case atLeastOneBlock
        /// For the last: any number of regions.
        case variadic
    }

    /// Where a call keeps its parts.
    public struct Call: Sendable {
        fileprivate let node: Node

        /// `callee` is the symbol attribute or the operand that is called, and `arguments` the operands that are passed.
        public init(callee: String, arguments: String) {
            node = .table(["callee": Node(callee), "arguments": Node(arguments)])
        }
    }

    /// Where a function keeps its parts. Its body is its first region.
    public struct Function: Sendable {
        fileprivate let node: Node

        /// Each name is that of an attribute. With `syntax`, the op is written as `func.func` is.
        public init(
            type: String, argumentAttributes: String? = nil, resultAttributes: String? = nil, syntax: Bool = false
        ) {
            node = .table([
                "type": Node(type), "argument_attributes": argumentAttributes.map { Node($0) },
                "result_attributes": resultAttributes.map { Node($0) }, "syntax": Node(syntax),
            ])
        }
    }

    let section: String
    let name: String
    let describe: @Sendable (DialectWriter) throws -> [String: Node]

    private init(
        _ section: String, _ name: String, hooks: [Hook] = [], _ more: [String: Setting],
        _ keys: @escaping @Sendable (DialectWriter) throws -> [String: Node?]
    ) {
        self.section = section
        self.name = name
        describe = { try keys($0).compactMapValues { $0 }.merging($0.table(naming: hooks)) { $1 }.setting(more) }
    }

    /// A kind of type, written `!dialect.name<parameters>` unless it has a `format`.
    ///
    /// It inherits the parameters and the nature of its `parent`, and casts to the parent's class.
    public static func type(
        _ name: String, summary: String = "", parent: String? = nil,
        parameters: KeyValuePairs<String, AttributeConstraint> = [:], nature: Nature? = nil, interfaces: [String] = [],
        format: String? = nil, hooks: [Hook] = [], keys: [String: Setting] = [:]
    ) -> Declaration {
        let parameters = Array(parameters)
        return Declaration("types", name, hooks: hooks, keys) { writer in
            var keys = try writer.kind(summary, parent, parameters, interfaces, format)
            if let (key, node) = nature?.entry { keys[key] = node }
            return keys
        }
    }

    /// A kind of attribute. `typedBy` is the parameter that is its type, which is written after a colon.
    public static func attribute(
        _ name: String, summary: String = "", parent: String? = nil,
        parameters: KeyValuePairs<String, AttributeConstraint> = [:], typedBy: String? = nil, interfaces: [String] = [],
        format: String? = nil, hooks: [Hook] = [], keys: [String: Setting] = [:]
    ) -> Declaration {
        let parameters = Array(parameters)
        return Declaration("attributes", name, hooks: hooks, keys) { writer in
            var keys = try writer.kind(summary, parent, parameters, interfaces, format)
            keys["typed"] = typedBy.map { Node($0) }
            return keys
        }
    }

    /// An enum, or a set of flags. A case is `"name"` or `"name = value"`.
    public static func enumeration(
        _ name: String, summary: String = "", cases: [String], areFlags: Bool = false, width: Int = 64,
        keys: [String: Setting] = [:]
    ) -> Declaration {
        Declaration("enums", name, keys) { _ in
            ["summary": Node(summary), "cases": .texts(cases), "flags": Node(areFlags), "width": Node(width)]
        }
    }

    /// A constraint with a name, by which others can refer to it. Errors call it `summary`.
    public static func constraint(
        _ name: String, is constraint: any TypeConstraint, summary: String = "", keys: [String: Setting] = [:]
    ) -> Declaration {
        Declaration("constraints", name, keys) {
            ["is": Node(try constraint.constraint.expression($0)), "summary": Node(summary)]
        }
    }

    /// An op.
    ///
    /// - Parameters:
    ///   - name: What follows `dialect.`.
    ///   - summary: One line about it.
    ///   - variables: Type variables, for `.variable(name)`.
    ///   - operands: Its groups of operands.
    ///   - results: Its groups of results.
    ///   - attributes: Its inherent attributes.
    ///   - regions: Its regions.
    ///   - successors: `"name"`, or `"name(operands)"` to say which operands the block receives.
    ///   - traits: What holds of each such op.
    ///   - effects: `read`, `write`, `allocate` or `free`, each alone or on a value: `"write(memref)"`.
    ///   - parents: The full names of the ops that may directly hold it, if not all may.
    ///   - interfaces: Names that passes can ask for.
    ///   - call: Makes it a call, which the inliner can replace.
    ///   - function: Makes it a function.
    ///   - format: Its assembly format, in MLIR's notation.
    ///   - defaultDialect: The prefix that ops directly in its regions may leave out.
    ///   - resultNames: The printed name of each group of results.
    ///   - hooks: Its code.
    ///   - keys: Any other key.
    public static func operation(
        _ name: String, summary: String = "", where variables: KeyValuePairs<String, any TypeConstraint> = [:],
        operands: KeyValuePairs<String, any TypeConstraint> = [:],
        results: KeyValuePairs<String, any TypeConstraint> = [:],
        attributes: KeyValuePairs<String, AttributeConstraint> = [:], regions: KeyValuePairs<String, RegionForm> = [:],
        successors: [String] = [], traits: [Trait] = [], effects: [String] = [], parents: [String] = [],
        interfaces: [String] = [], call: Call? = nil, function: Function? = nil, format: String? = nil,
        defaultDialect: String? = nil, resultNames: [String] = [], hooks: [Hook] = [], keys: [String: Setting] = [:]
    ) -> Declaration {
        let (variables, operands, results) = (Array(variables), Array(operands), Array(results))
        let (attributes, regions) = (Array(attributes), regions.map { $1.node(named: $0) })
        return Declaration("ops", name, hooks: hooks, keys) { writer in
            var keys: [String: Node?] = ["summary": Node(summary), "format": format.map { Node($0) }]
            let variables = try variables.map { ($0, Node(try $1.constraint.expression(writer))) }
            keys["where"] = .table(entries: Dictionary(variables) { $1 })
            keys["operands"] = try writer.groups(operands)
            keys["results"] = try writer.groups(results)
            keys["attributes"] = try writer.parameters(attributes)
            keys["regions"] = .list(items: regions)
            keys["successors"] = .texts(successors)
            keys["traits"] = .texts(traits.map(\.name))
            keys["effects"] = .texts(effects)
            keys["parent"] = .texts(parents)
            keys["call"] = call?.node
            keys["function"] = function?.node
            keys["default_dialect"] = defaultDialect.map { Node($0) }
            keys["result_names"] = .texts(resultNames)
            keys["interfaces"] = .texts(interfaces)
            return keys
        }
    }
}

extension DialectWriter {
    fileprivate typealias Parameters = [(key: String, value: AttributeConstraint)]

    fileprivate func kind(
        _ summary: String, _ parent: String?, _ own: Parameters, _ interfaces: [String], _ format: String?
    ) throws -> [String: Node?] {
        var keys: [String: Node?] = [
            "summary": Node(summary), "parameters": try parameters(own), "interfaces": .texts(interfaces),
        ]
        keys["parent"] = parent.map { Node($0) }
        keys["format"] = format.map { Node($0) }
        return keys
    }

    fileprivate func parameters(_ parameters: Parameters) throws -> Node {
        let items = try parameters.map { name, constraint in
            let (text, fallback) = (Node(try constraint.expression(self)), constraint.defaultText.map { Node($0) })
            return Node.table([
                "name": Node(name), "constraint": text, "optional": Node(constraint.isOptional), "default": fallback,
            ])
        }
        return .list(items: items)
    }

    fileprivate func groups(_ groups: [(key: String, value: any TypeConstraint)]) throws -> Node {
        let items = try groups.map { name, each in
            Node.table([
                "name": Node(name), "constraint": Node(try each.constraint.expression(self)),
                "arity": Node(each.constraint.arity),
            ])
        }
        return .list(items: items)
    }
}

extension Declaration.RegionForm {
    fileprivate func node(named name: String) -> Node {
        func limited(_ blocks: String, _ terminator: String?) -> Node {
            .table(["name": Node(name), "blocks": Node(blocks), "terminator": terminator.map { Node($0) }])
        }
        return switch self {
        case .anyBlocks: limited("any", nil)
        case .oneBlock(let terminator): limited("one", terminator)
        case .atMostOneBlock(let terminator): limited("at_most_one", terminator)
        case .atLeastOneBlock: limited("at_least_one", nil)
        case .variadic: .table(["name": Node(name), "variadic": Node(true)])
        }
    }
}

extension Declaration.Nature {
    fileprivate var entry: (key: String, node: Node) {
        func signed(_ signedness: Signedness) -> Node? { signedness == .signless ? nil : Node(signedness == .signed) }
        switch self {
        case .float(let format):
            return ("float", .table(["format": format.node]))
        case .floats(let parameter, let formats):
            let formats = Dictionary(uniqueKeysWithValues: formats.map { (String($0), $1.node) })
            return ("float", .table(["parameter": Node(parameter), "formats": .table(entries: formats)]))
        case .integer(let width, let signedness):
            return ("integer", .table(["width": Node(width), "signed": signed(signedness)]))
        case .integers(let parameter, let signedness):
            return ("integer", .table(["parameter": Node(parameter), "signed": signed(signedness)]))
        case .shaped(let element, let shape, let isNested):
            return ("shaped", .table(["element": Node(element), "shape": Node(shape), "nested": Node(isNested)]))
        }
    }
}

extension FloatFormat {
    fileprivate var node: Node {
        guard case .binary(let exponent, let significand, let bias, let nonFinite, let isSigned, let isExplicit) = self
        else {
            return Node("double_double")
        }
        let encoding =
            switch nonFinite {
            case .ieee: "ieee"
            case .nanAllOnes: "nan_all_ones"
            case .nanNegativeZero: "nan_negative_zero"
            case .absent: "none"
            }
        var keys: [String: Node?] = [
            "exponent_bits": Node(exponent), "significand_bits": Node(significand), "non_finite": Node(encoding),
        ]
        keys["bias"] = bias.map { Node($0) }
        keys["unsigned"] = Node(!isSigned)
        keys["explicit_integer_bit"] = Node(isExplicit)
        return .table(keys)
    }
}
