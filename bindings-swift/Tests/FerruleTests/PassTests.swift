import Ferrule
import Synchronization
import XCTest

private final class Log: Sendable {
    private let lines = Mutex<[String]>([])

    func add(_ line: String) { lines.withLock { $0.append(line) } }

    var all: [String] { lines.withLock { $0 } }
}

private let doubling = Pattern(Arith.MulIOp.self) { product, _ in
    guard product.rhs.constant == .integer(2, product.rhs.type) else { return false }
    try product.replace(with: product.lhs + product.lhs)
    return true
}

final class PassTests: XCTestCase {
    func testSwiftAndNativePassesMixInOnePipeline() throws {
        let (module, body) = try sample()
        try body.operations[0].clone().move(to: .start(of: body))
        let log = Log()
        let count = Pass("count", on: Func.FuncOp.self) {
            log.add("\($0.symName ?? "") \($0.entryBlock.operations.count)")
        }
        let pipeline = Pass.pipeline {
            count
            Pass.pipeline(on: "func.func") {
                "cse"
                count
            }
            Pass.rewriting("doubling") { doubling }
        }
        let reports = Log()
        try module.run(pipeline, reports: .irAfter, to: { reports.add($0) })
        XCTAssertEqual(log.all, ["f 5", "f 4"])
        XCTAssertEqual(names(in: body), ["arith.constant", "arith.addi", "arith.addi", "func.return"])
        XCTAssertEqual(body.operations[2].location?.place?.line, 4)
        assertContains(reports.all.joined(), "doubling")
    }

    func testTextNamesSwiftPasses() throws {
        let (module, _) = try sample()
        let log = Log()
        let tile = Pass("tile", on: Func.FuncOp.self, options: ["size": "4", "axis": "x"]) { function, options in
            log.add("\(function.symName ?? "") \(options["size"] ?? "") \(options["axis"] ?? "")")
        }
        let own = Pass("cse") { log.add($0.name ?? "") }
        try module.run(tile)
        try module.run(.parsing("func.func(tile{size=8},cse),canonicalize,tile{axis=y},cse", naming: [tile, own]))
        XCTAssertEqual(log.all, ["f 4 x", "f 8 x", "func.func", "f 4 y", "builtin.module"])
        XCTAssertThrowsError(try module.run(.parsing("tile{depth=1}", naming: [tile]))) {
            assertContains("\($0)", "no such option 'depth'")
        }
        XCTAssertThrowsError(try module.run("tile"))
        assertThrowsMine { try module.run(.parsing("mine", naming: [Pass("mine") { _ in throw Mine() }])) }
        assertThrows(.invalidArgument, "single") { try Pass.parsing("a", naming: [.lowerToLLVM]) }
    }

    func testFailures() throws {
        let (module, body) = try sample()
        assertThrowsMine { try module.run(Pass("mine") { _ in throw Mine() }) }
        assertThrowsMine { try module.rewrite(with: [Pattern("arith.addi") { _, _ in throw Mine() }]) }
        assertThrowsMine { try module.convert(with: Conversion(others: .when { _ in throw Mine() }) {}) }
        let own = body.operations[1].error("is odd")
        XCTAssertEqual(assertThrows(.verify) { try module.run(Pass("odd") { _ in throw own }) }, own)
        XCTAssertThrowsError(try module.run("no-such-pass")) { assertContains("\($0)", "no-such-pass") }
        assertThrows(.verify) { try module.run(Pass("breaking") { _ in try body.terminator?.erase() }) }
    }

    func testBenefitAndConvergence() throws {
        let (module, _) = try sample()
        let log = Log()
        let patterns = [1, 3, 2].map { benefit in
            Pattern(Arith.AddIOp.self, benefit: benefit) { _, _ in
                log.add("\(benefit)")
                return false
            }
        }
        XCTAssertFalse(try module.rewriteOnce(with: patterns))
        XCTAssertEqual(log.all, ["3", "2", "1"])
        XCTAssert(try module.rewrite(with: [doubling, .canonicalization]))
        XCTAssertFalse(try module.rewrite(with: [doubling]))
    }

    private func widening(isDeclining: Bool = false) -> Conversion {
        Conversion(dialects: ["func": .whenTypesAreLegal], convertType: { $0 == .i32 ? .i64 : $0 }) {
            Pattern.convertingSignature()
            Pattern.retyping("func.return")
            Pattern.converting(Arith.MulIOp.self) { product, operands, b in
                if isDeclining { return false }
                try product.replace(with: b.arith.muli(operands[0], operands[1]))
                return true
            }
        }
    }

    func testAConversionChangesTypes() throws {
        let (module, body) = try sample()
        var conversion = widening()
        conversion.operations["arith.muli"] = .whenTypesAreLegal
        conversion.materializeSource = { b, type, values in try b.arith.trunci(values[0], resultType: type) }
        conversion.materializeTarget = { b, type, values in try b.arith.extsi(values[0], resultType: type) }
        try module.convert(with: conversion)
        try module.verify()
        assertContains(module, "(%arg0: i64) -> i64")
        XCTAssertEqual(names(in: body).filter { $0 == "arith.trunci" }.count, 1)
        XCTAssert(body.terminator?.operands[0].definingOperation is Arith.MulIOp)
    }

    func testAnIllegalOpThatRemainsIsAnError() throws {
        var conversion = widening(isDeclining: true)
        conversion.operations["arith.muli"] = .illegal
        assertThrows(.transform, "sample.mlir:4") { try sample().module.convert(with: conversion) }
        assertThrows(.invalidArgument, "only in a conversion") {
            try sample().module.rewrite(with: conversion.patterns)
        }
    }

    func testLLVMIR() throws {
        let (module, _) = try sample()
        assertThrows(.transform, "func.func") { try module.llvmIR() }
        try module.run(.lowerToLLVM)
        XCTAssert(module.body.operations[0].name == "llvm.func")
        assertContains(try module.llvmIR(), "add nsw i32")
    }
}
