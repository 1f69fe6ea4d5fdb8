// Counts the values in an MLIR file by the class of their type, and by its element type and width.

import Ferrule
import Foundation

func label(of type: IRType) -> String {
    switch type {
    case is IntegerType: "integer"
    case is IndexType: "index"
    case is FloatType: "float"
    case is ComplexType: "complex"
    case is VectorType: "vector"
    case is RankedTensorType: "ranked tensor"
    case is UnrankedTensorType: "unranked tensor"
    case is MemRefType: "memref"
    case is UnrankedMemRefType: "unranked memref"
    case is FunctionType: "function"
    case is TupleType: "tuple"
    case is NoneType: "none"
    default: "unknown"
    }
}

/// The type of every result and block argument in an op, with how many values have it.
func types(in top: IROperation) throws -> [IRType: Int] {
    var counts: [IRType: Int] = [:]
    try top.walk { op in
        let arguments = op.regions.flatMap(\.blocks).flatMap(\.arguments.types)
        for type in op.results.types + arguments { counts[type, default: 0] += 1 }
    }
    return counts
}

func padded(_ cell: some CustomStringConvertible, _ width: Int) -> String {
    String(repeating: " ", count: max(0, width - cell.description.count)) + cell.description
}

func printCensus(of module: Module) throws {
    let types = try types(in: module)
    var classes: [String: Int] = [:]
    var elements: [IRType: Int] = [:]
    for (type, count) in types {
        classes[label(of: type), default: 0] += count
        elements[(type as? ShapedType)?.elementType ?? type, default: 0] += count
    }

    print("\(types.values.reduce(0, +)) values\n\n\(padded("count", 8))  class")
    for (label, count) in classes.sorted(by: <) { print("\(padded(count, 8))  \(label)") }
    print("\n\(padded("count", 8))  width  element type")
    let rows = elements.map { (name: $0.description, type: $0, count: $1) }
    for (name, type, count) in rows.sorted(by: { $0.name < $1.name }) {
        let width = (type as? IntegerType)?.width ?? (type as? FloatType)?.width
        print("\(padded(count, 8))  \(padded(width?.description ?? "-", 5))  \(name)")
    }
}

func fail(_ message: String, status: Int32) -> Never {
    FileHandle.standardError.write(Data((message + "\n").utf8))
    exit(status)
}

guard CommandLine.arguments.count == 2 else { fail("usage: census FILE", status: 2) }
do {
    try printCensus(of: Context(allowsUnregisteredDialects: true).parseModule(path: CommandLine.arguments[1]))
} catch {
    fail("\(error)", status: 1)
}
