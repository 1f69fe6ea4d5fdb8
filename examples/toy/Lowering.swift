// From Toy's matrices to loops over memory. By now `main` is the only function, and every shape is known.

import Ferrule

extension Value {
    /// Its numbers of rows and columns.
    var shape: [Int] { (type as? ShapedType)?.shape.compactMap { $0 } ?? [] }
}

extension Builder {
    /// Replaces `op` by a new buffer, which is freed at the end of its block.
    fileprivate func allocate(for op: IROperation, _ fill: (Value) throws -> Void) throws -> Bool {
        guard let exit = op.parentBlock?.terminator, op.results[0].shape.count == 2 else { return false }
        let buffer = try memref.alloc(resultType: .memref(op.results[0].shape, of: .f64))
        try fill(buffer)
        try Builder(at: .before(exit), location: location).memref.dealloc(buffer)
        try op.replace(withConverted: [buffer])
        return true
    }

    /// The same, with the element that `element` builds for each row and column.
    fileprivate func compute(_ op: IROperation, _ element: (Value, Value) throws -> Value) throws -> Bool {
        try allocate(for: op) { buffer in
            try forLoop(from: 0, to: buffer.shape[0]) { i in
                try forLoop(from: 0, to: buffer.shape[1]) { j in
                    try memref.store(element(i, j), buffer, indices: [i, j])
                }
            }
        }
    }

    fileprivate func load(_ buffer: Value, _ indices: Value...) throws -> Value {
        try memref.load(buffer, indices: indices)
    }
}

/// The names and texts of the formats that `show` gives to `printf`.
private let formats = ["inner": "%g ", "last": "%g\n"]

private let printfType = TypeDescription.llvmFunction([.llvmPointer], returning: .i32, isVariadic: true)

/// A matrix whose shape is not known has none.
@Sendable private func buffer(for type: IRType) -> (any TypeConvertible)? {
    guard let matrix = type as? TensorType else { return type }
    return matrix.hasStaticShape ? .memref(matrix.shape, of: .f64) : nil
}

private var conversion: Conversion {
    Conversion(dialects: ["toy": .illegal], others: .legal, convertType: buffer(for:)) {
        Pattern.converting(Toy.LiteralOp.self) { op, _, b in
            guard let numbers = try (op.value as? DenseElementsAttr)?.values(as: Double.self) else { return false }
            return try b.allocate(for: op) { buffer in
                for (position, number) in numbers.enumerated() {
                    let (i, j) = position.quotientAndRemainder(dividingBy: buffer.shape[1])
                    try b.memref.store(
                        b.constant(number, .f64), buffer, indices: [b.constant(i, .index), b.constant(j, .index)])
                }
            }
        }
        Pattern.converting(Toy.TransposeOp.self) { op, input, b in try b.compute(op) { try b.load(input[0], $1, $0) } }
        Pattern.converting(Toy.AddOp.self) { op, inputs, b in
            try b.compute(op) { try b.load(inputs[0], $0, $1) + b.load(inputs[1], $0, $1) }
        }
        Pattern.converting(Toy.MulOp.self) { op, inputs, b in
            try b.compute(op) { try b.load(inputs[0], $0, $1) * b.load(inputs[1], $0, $1) }
        }
        Pattern.converting(Toy.MatmulOp.self) { op, inputs, b in
            try b.compute(op) { i, j in
                try b.forLoop(from: 0, to: inputs[0].shape[1], carrying: b.constant(0.0, .f64)) { k, sum in
                    try sum + b.load(inputs[0], i, k) * b.load(inputs[1], k, j)
                }
            }
        }
        Pattern.converting(Toy.ShowOp.self) { op, input, b in
            let shape = input[0].shape
            let inner = try b.llvm.mlirAddressof(globalName: "inner", resultType: .llvmPointer)
            let last = try b.llvm.mlirAddressof(globalName: "last", resultType: .llvmPointer)
            try b.forLoop(from: 0, to: shape[0]) { i in
                try b.forLoop(from: 0, to: shape[1]) { j in
                    let arguments = try [b.arith.select(j .== shape[1] - 1, last, inner), b.load(input[0], i, j)]
                    try b.llvm.call(
                        calleeOperands: arguments, varCalleeType: printfType, callee: "printf", resultType: .i32)
                }
            }
            try op.erase()
            return true
        }
        Pattern(Toy.FuncOp.self) { op, b in
            guard op.symName == "main" else { return false }
            let main = try b.func.func(symName: "main", functionType: .function([]))
            try op.body.moveBlocks(to: main.body)
            try op.erase()
            return true
        }
        Pattern(Toy.ReturnOp.self) { op, b in
            try b.func.return()
            try op.erase()
            return true
        }
    }
}

let lowerToLoops = Pass("lower-toy", on: Module.self) { module in
    let b = Builder(at: .start(of: module.body))
    try b.llvm.func(symName: "printf", functionType: printfType)
    for (name, text) in formats.sorted(by: <) {
        try b.llvm.mlirGlobal(
            globalType: .llvmArray(text.utf8.count + 1, of: .i8), constant: true, symName: name, linkage: .private,
            value: text + "\0")
    }
    try module.convert(with: conversion)
}
