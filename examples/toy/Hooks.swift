// The code that toy.toml names.

import Ferrule

extension Toy.StructType {
    /// The position of a member, and its type.
    func member(_ label: String?) -> (index: Int, type: IRType)? {
        names.firstIndex { $0 == label }.map { ($0, types[$0]) }
    }
}

private let structSyntax = Hook.parameterSyntax { parser in
    try parser.expect("<")
    let title = try parser.symbolName()
    try parser.expect("{")
    var (names, types): ([String], [IRType]) = ([], [])
    repeat {
        names.append(try parser.word())
        try parser.expect(":")
        types.append(try parser.type())
    } while try parser.accept(",")
    try ["}", ">"].forEach(parser.expect)
    return [title, .array(names), .array(types.map { .type($0) })]
} print: { parameters in
    let lists = parameters.dropFirst().map { ($0 as? ArrayAttr)?.elements ?? [] }
    var members: Syntax = ""
    for (index, (name, type)) in zip(lists[0], lists[1]).enumerated() {
        members =
            "\(members)\(text: index == 0 ? "" : ", ")\(word: (name as? StringAttr)?.value ?? ""): \(attribute: type)"
    }
    return "<\(symbol: (parameters[0] as? StringAttr)?.value ?? "") {\(members)}>"
}

let toyHooks: [String: Hook] = [
    "struct_syntax": structSyntax,
    "verify_struct": .verifyParameters { parameters in
        let lists = parameters.dropFirst().map { ($0 as? ArrayAttr)?.elements ?? [] }
        guard !lists[0].isEmpty, lists[0].count == lists[1].count, Set(lists[0]).count == lists[0].count else {
            throw FerruleError(.verify, "a struct needs members, each with a type and a name of its own")
        }
    },
    "verify_pack": .verify { (op: Toy.PackOp) in
        guard op.members.types == (op.result.type as? Toy.StructType)?.types else {
            throw op.error("needs one value for each member, of the member's type")
        }
    },
    "verify_member": .verify { (op: Toy.MemberOp) in
        guard (op.whole.type as? Toy.StructType)?.member(op.label)?.type == op.result.type else {
            throw op.error("names no member of its result's type")
        }
    },
    "fold_member": .fold { (op: Toy.MemberOp, _) in
        guard let pack = op.whole.definingOperation as? Toy.PackOp,
            let member = (op.whole.type as? Toy.StructType)?.member(op.label)
        else { return nil }
        return [.value(pack.members[member.index])]
    },
    "transposed_twice": .canonicalize { (op: Toy.TransposeOp, b) in
        guard let inner = op.input.definingOperation as? Toy.TransposeOp else { return false }
        try op.replace(with: b.toy.cast(inner.input, resultType: op.result.type))
        return true
    },
]
