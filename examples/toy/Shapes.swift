// Shape inference. The pass knows only the interface that toy.toml declares, so any op can join in.

import Ferrule

private let shapeRule = Interface("toy.shape_rule")

/// An implementation for the ops of one class. Nil means that the shapes of the operands do not fit.
private func rule<Operation: IROperation>(_: Operation.Type, _ shape: @escaping @Sendable (Operation) -> [Int]?)
    -> (name: String, method: Interface.Method)
{
    (Operation.operationName, { try shape($0.subject()) })
}

func attachShapeRules(in context: Context) throws {
    let rules = [
        rule(Toy.CastOp.self) { $0.input.shape },
        rule(Toy.TransposeOp.self) { $0.input.shape.reversed() },
        rule(Toy.AddOp.self) { $0.lhs.shape == $0.rhs.shape ? $0.lhs.shape : nil },
        rule(Toy.MulOp.self) { $0.lhs.shape == $0.rhs.shape ? $0.lhs.shape : nil },
        rule(Toy.MatmulOp.self) { $0.lhs.shape[1] == $0.rhs.shape[0] ? [$0.lhs.shape[0], $0.rhs.shape[1]] : nil },
    ]
    for (name, method) in rules { try context.attach(shapeRule, to: name, ["result_shape": method]) }
}

/// A value comes before its uses, so one walk is enough.
let inferShapes = Pass("infer-shapes", on: Toy.FuncOp.self) { function in
    try function.walk { op in
        guard op.implements(shapeRule), op.operands.allSatisfy({ $0.shape.count == 2 }) else { return }
        guard let shape: [Int] = try op.call(shapeRule, "result_shape") as [Int]? else {
            throw op.error("cannot combine the shapes \(op.operands.map(\.shape))")
        }
        try op.results[0].setType(.tensor(shape, of: .f64))
    }
}
