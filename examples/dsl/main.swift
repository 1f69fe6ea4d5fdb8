// Builds a function with a loop, rewrites it with a pass in Swift, and calls it:
//
//     swift run dsl
//
// With --mlir it prints the IR after the pass instead, and with --llvm the LLVM IR.

import Ferrule

/// Turns a multiplication by a power of two into what suits its width: doubling for narrow integers, or a shift.
let strengthReduction = Pass.rewriting("strength-reduction") {
    Pattern(Arith.MulIOp.self) { product, _ in
        guard let integer = product.result.type as? IntegerType,
            let factor = (product.rhs.constant as? IntegerAttr)?.value, factor > 1, factor.nonzeroBitCount == 1
        else { return false }

        if integer.width < 32 {
            let doubled = try (0..<factor.trailingZeroBitCount).reduce(product.lhs) { value, _ in try value + value }
            try product.replace(with: doubled)
        } else {
            try product.replace(with: product.lhs << factor.trailingZeroBitCount)
        }
        return true
    }
}

let context = Context()
let module = try context.buildModule { b in
    // The sum, for each i below n, of 8i and of 4i wrapped to a byte.
    try b.function("sum", taking: [.i32], returning: [.i32]) { arguments in
        let total = try b.forLoop(from: 0, to: arguments[0], carrying: b.constant(0, .i32)) { i, total in
            let byte = try b.arith.trunci(i, resultType: .i8) * 4
            return try total + i * 8 + b.arith.extui(byte, resultType: .i32)
        }
        return [total]
    }
}

try module.run(
    .pipeline {
        strengthReduction
        "cse"
    })

if CommandLine.arguments.contains("--mlir") {
    print(module, terminator: "")
} else if CommandLine.arguments.contains("--llvm") {
    try module.run(.lowerToLLVM)
    print(try module.llvmIR(), terminator: "")
} else {
    let sum = try Engine(module).function("sum", as: ((Int32) -> Int32).self)
    print(try sum(100))
}
