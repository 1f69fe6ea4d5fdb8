import Ferrule

/// Reads a Toy program, and builds its ops as it goes. A name must be defined before it is used.
///
///     program    = { "struct" NAME "{" slots "}" | "fun" NAME "(" slots ")" "{" { statement } [ sum ] "}" }
///     slots      = [ NAME [ ":" NAME ] { "," NAME [ ":" NAME ] } ]
///     statement  = "let" NAME "=" sum | "show" sum
///     sum        = product { "+" product }
///     product    = postfix { ( "*" | "@" ) postfix }
///     postfix    = primary { "'" | "." NAME }
///     primary    = "[" row { ";" row } "]" | "(" sum ")" | NAME [ "(" [ sum { "," sum } ] ")" ]
final class Frontend {
    private var tokens: Tokens
    private let module: Module
    private let b: Builder
    /// The type of a matrix whose shape is not known yet.
    private let matrix: IRType
    private var structs: [String: Toy.StructType] = [:]
    private var functions: [String: FunctionType] = [:]
    private var variables: [String: Value] = [:]

    init(_ text: String, file: String, in context: Context) throws {
        tokens = Tokens(text, file: file)
        module = try Module(in: context)
        b = Builder(at: .end(of: module.body))
        matrix = try context.type(.tensor([nil, nil], of: .f64))
    }

    func program() throws -> Module {
        while !tokens.next.text.isEmpty {
            if tokens.accept("struct") { try structure() } else { try function() }
        }
        guard let main = functions["main"], main.inputs.isEmpty, main.results.isEmpty else {
            throw tokens.error("expected a function 'main' that takes and gives nothing")
        }
        try module.verify()
        return module
    }

    /// The builder, which now gives its ops the place of `token`.
    private func at(_ token: Tokens.Token) throws -> Builder {
        b.location = try Location(.fileLocation(tokens.file, line: token.line, column: token.column), in: b.context)
        return b
    }

    private func list<Item>(until end: String, _ item: () throws -> Item) throws -> [Item] {
        if tokens.accept(end) { return [] }
        var items = [try item()]
        while tokens.accept(",") { items.append(try item()) }
        try tokens.expect(end)
        return items
    }

    private func slot() throws -> (name: String, type: IRType) {
        let name = try tokens.name().text
        guard tokens.accept(":") else { return (name, matrix) }
        let title = try tokens.name()
        guard let type = structs[title.text] else { throw tokens.error("unknown struct '\(title.text)'", at: title) }
        return (name, type)
    }

    private func structure() throws {
        let title = try tokens.name().text
        try tokens.expect("{")
        let members = try list(until: "}", slot)
        structs[title] = try Toy.StructType(
            title: title, names: members.map(\.name), types: members.map(\.type), in: b.context)
    }

    private func function() throws {
        try tokens.expect("fun")
        let name = try tokens.name()
        try tokens.expect("(")
        let parameters = try list(until: ")", slot)
        let inputs = parameters.map(\.type)
        let function = try at(name).toy.func(
            symName: name.text, functionType: .function(inputs), symVisibility: name.text == "main" ? nil : "private")
        let result = try b.addBlock(to: function.body, arguments: inputs) { arguments in
            variables = Dictionary(zip(parameters.map(\.name), arguments)) { $1 }
            return try body()
        }
        let type = try FunctionType(.function(inputs, returning: result.map { [$0.type] } ?? []), in: b.context)
        try function.setAttribute("function_type", to: .type(type))
        functions[name.text] = type
    }

    private func body() throws -> Value? {
        try tokens.expect("{")
        while true {
            let start = tokens.next
            if tokens.accept("let") {
                let name = try tokens.name().text
                try tokens.expect("=")
                variables[name] = try sum()
            } else if tokens.accept("show") {
                let value = try sum()
                try at(start).toy.show(value)
            } else {
                let result = try start.text == "}" ? nil : sum()
                try tokens.expect("}")
                try at(start).toy.return(value: result)
                return result
            }
        }
    }

    private func sum() throws -> Value {
        var value = try product()
        while case let sign = tokens.next, tokens.accept("+") {
            let other = try product()
            value = try at(sign).toy.add(value, other, resultType: matrix)
        }
        return value
    }

    private func product() throws -> Value {
        var value = try postfix()
        while case let sign = tokens.next, tokens.accept("*") || tokens.accept("@") {
            let (other, toy) = try (postfix(), at(sign).toy)
            value =
                try sign.text == "*"
                ? toy.mul(value, other, resultType: matrix) : toy.matmul(value, other, resultType: matrix)
        }
        return value
    }

    private func postfix() throws -> Value {
        var value = try primary()
        while true {
            let sign = tokens.next
            if tokens.accept("'") {
                value = try at(sign).toy.transpose(value, resultType: matrix)
            } else if tokens.accept(".") {
                let label = try tokens.name()
                guard let member = (value.type as? Toy.StructType)?.member(label.text) else {
                    throw tokens.error("the value has no member '\(label.text)'", at: label)
                }
                value = try at(sign).toy.member(value, label: label.text, resultType: member.type)
            } else {
                return value
            }
        }
    }

    private func primary() throws -> Value {
        if tokens.next.text == "[" { return try literal() }
        if tokens.accept("(") {
            let value = try sum()
            try tokens.expect(")")
            return value
        }
        let name = try tokens.name()
        if tokens.accept("(") { return try call(name, list(until: ")", sum)) }
        guard let value = variables[name.text] else { throw tokens.error("unknown name '\(name.text)'", at: name) }
        return value
    }

    private func literal() throws -> Value {
        let start = tokens.next
        try tokens.expect("[")
        var rows: [[Double]] = []
        repeat {
            var row = [try tokens.number()]
            while tokens.accept(",") { row.append(try tokens.number()) }
            guard rows.allSatisfy({ $0.count == row.count }) else { throw tokens.error("the rows differ in length") }
            rows.append(row)
        } while tokens.accept(";")
        try tokens.expect("]")
        return try at(start).toy.literal(value: .dense(Array(rows.joined()), shape: [rows.count, rows[0].count]))
    }

    /// Calls a function, or makes a struct.
    private func call(_ name: Tokens.Token, _ arguments: [Value]) throws -> Value {
        let (structure, function, toy) = (structs[name.text], functions[name.text], try at(name).toy)
        guard let expected = structure?.types ?? function?.inputs else {
            throw tokens.error("unknown function or struct '\(name.text)'", at: name)
        }
        guard expected == arguments.map({ $0.type as? Toy.StructType ?? matrix }) else {
            throw tokens.error("the arguments do not fit '\(name.text)'", at: name)
        }
        if let structure {
            let members = try arguments.map { try $0.type is TensorType ? toy.cast($0, resultType: matrix) : $0 }
            return try toy.pack(members, resultType: structure)
        }
        guard let results = function?.results, !results.isEmpty else {
            throw tokens.error("'\(name.text)' gives no value", at: name)
        }
        return try toy.call(callee: name.text, arguments: arguments, resultTypes: results).values[0]
    }
}
