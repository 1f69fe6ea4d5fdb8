// Counts the FLOPs of the matrix products and convolutions in a StableHLO module: text, bytecode or a portable artifact.
//
//     bf16.py --save model.bc && swift run flops model.bc

import Ferrule
import Foundation
import StableHLO

/// A multiplication and an addition for each term of each element. A loop's body counts as one round.
func flops(of op: IROperation) throws -> Int {
    let summed: [Int]
    if let numbers = (op as? StableHLO.DotGeneralOp)?.dotDimensionNumbers {
        summed = numbers.rhsContractingDimensions
    } else if let numbers = (op as? StableHLO.ConvolutionOp)?.dimensionNumbers {
        summed = numbers.kernelSpatialDimensions + [numbers.kernelInputFeatureDimension]
    } else {
        return 0
    }
    let result = try RankedTensorType(op.results[0].type, in: op.context)
    let rhs = try RankedTensorType(op.operands[1].type, in: op.context)
    return try (result.shape + summed.map(rhs.dimension(at:))).reduce(2) { count, size in
        guard let size else { throw op.error("has a dynamic shape, so its FLOPs cannot be counted") }
        return count * size
    }
}

do {
    guard CommandLine.arguments.count == 2 else { throw FerruleError(.invalidArgument, "usage: flops FILE") }
    let module = try Context().parseModule(path: CommandLine.arguments[1])
    // A function then counts once for each call.
    try module.run("inline")
    var total = 0
    try module.walk { total += try flops(of: $0) }
    print(total, "FLOPs")
} catch {
    FileHandle.standardError.write(Data("\(error)\n".utf8))
    exit(1)
}
