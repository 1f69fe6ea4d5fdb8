// Swift beside the same work in C, in one process. The two take turns, and each keeps its best round.

import BenchmarkC
import Ferrule
import Foundation

private let opCount = 100_000
private let rounds = 15

/// The design that cached classes are measured against: a dictionary from a kind to a struct in an existential.
protocol StructType {}

struct IntegerStruct: StructType {
    let raw: FrlType
}

struct OtherStruct: StructType {
    let raw: FrlType
}

@inline(never)
private func structType(of value: FrlValue, _ table: [FrlTypeId: (FrlType) -> any StructType]) -> (any StructType)? {
    let type = frl_value_type(value, nil)
    return table[frl_type_id(type)]?(type)
}

/// As large as an op's handle.
final class Allocation {
    let words: (Int, Int)

    init(_ word: Int) { words = (word, word) }
}

@inline(never)
private func allocate(_ word: Int) -> Allocation { Allocation(word) }

private func buildChain(in context: Context, _ add: (Builder, Value, Value) throws -> Value) throws -> Module {
    try context.buildModule(verify: false) { b in
        try b.function("chain", taking: [.i32], returning: [.i32]) { arguments in
            let argument = arguments[0]
            var sum = argument
            for _ in 0..<opCount { sum = try add(b, sum, argument) }
            return [sum]
        }
    }
}

/// What `build_clamps` builds.
private func buildClamps(in context: Context) throws -> Module {
    try context.buildModule(verify: false) { b in
        try b.function("chain", taking: [.i32], returning: [.i32]) { arguments in
            let argument = arguments[0]
            var sum = argument
            for step in 0..<opCount / 4 {
                let limit = try b.constant(step % 256, .i32)
                sum = try b.arith.select(b.arith.cmpi(sum, limit, predicate: .slt), sum, limit) + argument
            }
            return [sum]
        }
    }
}

/// What `build_calls` builds: ops with a list of operands, a list of results and an attribute.
private func buildCalls(in context: Context) throws -> Module {
    try buildChain(in: context) { b, sum, x in
        try b.func.call(callee: "step", operands: [sum, x, x, x], resultTypes: [.i32]).results[0]
    }
}

/// A context of the C ABI, and the chain that C builds in it.
private final class CChain {
    let context = frl_context_create(nil)
    let module: FrlOp

    init(_ build: (FrlContext, Int, UnsafeMutablePointer<FrlError>?) -> FrlOp) {
        var error = FrlError()
        module = build(context, opCount, &error)
        expect(error.status == FRL_OK, "C could not build its ops")
    }

    deinit {
        frl_op_destroy(module)
        frl_context_destroy(context)
    }
}

private func casting(_ report: inout Report) throws {
    let types = ["i1", "i32", "f32", "i64", "tensor<4xf32>", "index", "i8", "memref<?xi8>"]
    let text = "\"bench.values\"() : () -> (\((0..<1000).map { types[$0 % types.count] }.joined(separator: ", ")))"
    let (repeats, items, integers) = (200, 200_000, 100_000)
    let values = Array(try Context(allowsUnregisteredDialects: true).parseOperation(text).results)

    let context = frl_context_create(nil)
    defer { frl_context_destroy(context) }
    frl_context_allow_unregistered(context, true, nil)
    let op = text.withCString { frl_op_parse(context, frl_string($0), FrlString(), UInt64(FRL_PARSE_SINGLE_OP), nil) }
    let handles = values.indices.map { frl_op_result(op, $0, nil) }
    var table: [FrlTypeId: (FrlType) -> any StructType] = [:]
    for kind in handles.map({ frl_type_id(frl_value_type($0, nil)) }) {
        table[kind] = kind == FRL_INTEGER_TYPE ? { IntegerStruct(raw: $0) } : { OtherStruct(raw: $0) }
    }

    var (classes, structs, passing) = (Cost(), Cost(), Cost())
    for _ in 0..<rounds {
        var found = (classes: 0, structs: 0)
        classes.measure(items: items) {
            for _ in 0..<repeats {
                for value in values where value.type as? IntegerType != nil { found.classes += 1 }
            }
        }
        structs.measure(items: items) {
            for _ in 0..<repeats {
                for handle in handles where structType(of: handle, table) as? IntegerStruct != nil {
                    found.structs += 1
                }
            }
        }
        expect(found == (integers, integers), "the casts found \(found)")
        try passing.measure(items: items) {
            for _ in 0..<repeats {
                for value in values { try value.setType(value.unmappedType) }
            }
        }
    }
    report.compare("type and as?", classes, with: "a dictionary of existentials", structs.nanoseconds, atMost: 0.5)
    report.requireNoAllocation("type and as?", classes)
    report.requireNoAllocation("passing an UnmappedType", passing)
}

private func building(_ report: inout Report) throws {
    var (calls, operators, inC) = (Cost(), Cost(), Cost())
    for _ in 0..<rounds {
        try calls.measure(items: opCount) { try buildChain(in: Context()) { try $0.arith.addi($1, $2) } }
        try operators.measure(items: opCount) { try buildChain(in: Context()) { try $1 + $2 } }
        inC.measure(items: opCount) { CChain(build_chain) }
    }
    report.compare("build by calls", calls, with: "C", inC.nanoseconds, atMost: 3)
    report.compare("build by operators", operators, with: "C", inC.nanoseconds, atMost: 3)
}

private func building(
    _ row: String, _ report: inout Report, _ build: (Context) throws -> Module,
    like baseline: (FrlContext, Int, UnsafeMutablePointer<FrlError>?) -> FrlOp
) throws {
    let built = CChain(baseline)
    var text = ""
    withUnsafeMutablePointer(to: &text) { target in
        let sink = FrlSink(data: target) { target, piece, _ in
            let bytes = UnsafeRawBufferPointer(start: piece.data, count: piece.length)
            target?.assumingMemoryBound(to: String.self).pointee += String(decoding: bytes, as: UTF8.self)
        }
        _ = frl_op_print(built.module, nil, sink, nil)
    }
    expect(try build(Context()).description == text, "Swift and C built different ops")

    var (inSwift, inC) = (Cost(), Cost())
    for _ in 0..<rounds {
        try inSwift.measure(items: opCount) { try build(Context()) }
        inC.measure(items: opCount) { CChain(baseline) }
    }
    report.compare(row, inSwift, with: "C", inC.nanoseconds, atMost: 3)
}

private func walking(_ report: inout Report) throws {
    let module = try buildChain(in: Context()) { try $1 + $2 }
    try module.verify()
    let chain = CChain(build_chain)
    expect(frl_op_verify(chain.module, nil) == FRL_OK, "C built invalid ops")
    let name = "arith.addi".withCString { frl_identifier_get(chain.context, frl_string($0), nil) }

    var (inSwift, inC, allocating) = (Cost(), Cost(), Cost())
    for _ in 0..<rounds {
        var found = (swift: 0, c: 0, allocations: 0)
        try inSwift.measure(items: opCount) {
            try module.walk { op in
                if op as? Arith.AddIOp != nil { found.swift += 1 }
            }
        }
        inC.measure(items: opCount) { found.c = count_named(chain.module, name, nil) }
        allocating.measure(items: opCount) {
            for _ in 0..<opCount { found.allocations += allocate(1).words.0 }
        }
        expect(found == (opCount, opCount, opCount) && allocating.allocations == 1, "the walks found \(found)")
    }
    report.compare(
        "walk and as?", inSwift, with: "C and an allocation", inC.nanoseconds + allocating.nanoseconds, atMost: 2)
}

@main
struct Benchmark {
    static func main() throws {
        var report = Report()
        try casting(&report)
        try building(&report)
        try building("build with attributes", &report, buildClamps, like: build_clamps)
        try building("build with variadic operands", &report, buildCalls, like: build_calls)
        try walking(&report)
        try report.save()
    }
}
