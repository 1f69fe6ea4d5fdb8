import Ferrule
import XCTest

final class BuilderTests: XCTestCase {
    func testAffineLoops() throws {
        let module = try Context().buildModule { b in
            try b.function("f", taking: [.index], returning: [.index]) { arguments in
                let sums = try b.affineFor(from: 1, to: arguments[0], step: 2, carrying: [arguments[0]]) { i, sums in
                    try b.affineFor(from: i, to: 9) { _ in }
                    return [try sums[0] + i]
                }
                assertThrows(.invalidArgument, "Double") { try b.affineFor(from: 0.5, to: 9) { _ in } }
                assertThrowsMine { try b.affineFor(from: 0, to: 9) { _ in throw Mine() } }
                return Array(sums)
            }
        }
        XCTAssertEqual(names(in: module.body.operations[0].entryBlock), ["affine.for", "func.return"])
        assertContains(module, "= 1 to #map(%arg0) step 2 iter_args(%arg2 = %arg0) -> (index)")
        assertContains(module, "= #map(%arg1) to 9 {")
    }

    func testLinalgGeneric() throws {
        let (matrix, buffer) = (TypeDescription.tensor([2, 2], of: .f32), TypeDescription.memref([4], of: .f32))
        let module = try Context().buildModule { b in
            try b.function("f", taking: [matrix, buffer, .f32], returning: [matrix]) { a in
                XCTAssert(try b.linalgGeneric(inputs: [a[2]], outputs: [a[1]]) { [try $0[0] * $0[1]] }.isEmpty)
                let product = try b.linalgGeneric(
                    inputs: [a[0], a[0]], outputs: [a[0]], loops: [.parallel, .parallel, .reduction],
                    indexing: { [[$0[0], $0[2]], [$0[2], $0[1]], [$0[0], $0[1]]] }
                ) { x in [try x[2] + x[0] * x[1]] }
                return Array(product)
            }
        }
        assertContains(module, "affine_map<(d0) -> ()>")
        assertContains(module, "affine_map<(d0, d1, d2) -> (d2, d1)>")
        assertContains(module, #"iterator_types = ["parallel", "parallel", "reduction"]"#)
    }

    func testAPlaceWithNoOpAfterItIsNotTheEndOfItsBlock() throws {
        let module = try Context().buildModule { b in
            try b.function("f", taking: [.i32]) { arguments in
                let entry = Builder(at: .start(of: try XCTUnwrap(arguments[0].parentBlock)))
                let next = Builder(at: .after(try XCTUnwrap((arguments[0] * arguments[0]).definingOperation)))
                try b.forLoop(from: 0, to: arguments[0]) { _ in
                    let cell = try entry.memref.alloca(resultType: .memref([], of: .i32))
                    try entry.constant(1, .i8).definingOperation?.erase()
                    try entry.when(entry.constant(1, .i1)) {}
                    try b.memref.store(next.arith.subi(arguments[0], arguments[0]), cell)
                }
            }
        }
        XCTAssertEqual(
            Array(names(in: module.body.operations[0].entryBlock).prefix(5)),
            ["memref.alloca", "arith.constant", "scf.if", "arith.muli", "arith.subi"])
    }

    let context = Context()

    /// The body of a function of two such arguments that gives what `body` does.
    private func built(_ type: TypeDescription, _ body: (Value, Value) throws -> Value) throws -> Block {
        let module = try context.buildModule { b in
            try b.function("f", taking: [type, type]) { _ = try body($0[0], $0[1]) }
        }
        return module.body.operations[0].entryBlock
    }

    func testOperatorsPickTheOpForTheType() throws {
        func opNames(_ block: Block) -> String {
            names(in: block).dropLast().map { $0.dropFirst(6) }.joined(separator: " ")
        }
        XCTAssertEqual(opNames(try built(.i32) { try ($0 + $1) * $1 / $0 % $1 - $0 }), "addi muli divsi remsi subi")
        XCTAssertEqual(opNames(try built(.f32) { try -($0 + $1) * $1 / $0 .< $1 }), "addf negf mulf divf cmpf")
        XCTAssertEqual(
            opNames(try built(.i8) { try (($0 & $1) | $1) ^ ($0 << $1) >> 1 }), "andi ori shli constant shrsi xori")
        assertContains(try built(.vector([4], of: .f32)) { x, _ in try 2 * x }, "dense<2.000000e+00> : vector<4xf32>")
        assertContains(try built(.index) { x, _ in try x .>= 3 }, "arith.cmpi sge")
        assertThrows(.overflow) { try built(.i8) { x, _ in try x + 300 } }
    }

    func testOneBuilderKeepsManyPredicatesAndLinesApart() throws {
        let module = try context.buildModule { b in
            try b.function("f", taking: [.i32, .f32]) { arguments in
                let (integer, float) = (arguments[0], arguments[1])
                for line: UInt in 1...200 {
                    let predicate = try XCTUnwrap(Arith.CmpIPredicate(rawValue: UInt64(line % 10)))
                    try b.arith.cmpi(
                        integer, integer, predicate: predicate, file: "a.swift", line: line % 50, column: 1)
                    let ordering = try XCTUnwrap(Arith.CmpFPredicate(rawValue: UInt64(line % 16)))
                    try b.arith.cmpf(float, float, predicate: ordering)
                }
            }
        }
        let ops = module.body.operations[0].entryBlock.operations
        let (integers, floats) = (ops.compactMap { $0 as? Arith.CmpIOp }, ops.compactMap { $0 as? Arith.CmpFOp })
        XCTAssertEqual(integers.map(\.predicate?.rawValue), (1...200).map { $0 % 10 })
        XCTAssertEqual(floats.map(\.predicate?.rawValue), (1...200).map { $0 % 16 })
        XCTAssertEqual(integers.map(\.location?.description), (1...200).map { "loc(\"a.swift\":\($0 % 50):1)" })
    }

    func testCallsWithNoOperandsMakeWhatTheirTextReadsAs() throws {
        let module = try context.buildModule { b in
            _ = try [b.constant(7, .index), b.constant(0.5, .f16), b.constant(3, .f32), b.constant(true)]
            try b.ub.poison(resultType: .i8)
            try b.llvm.mlirConstant(value: .integer(1, .i32), resultType: .i32)
        }
        let text = """
            %0 = arith.constant 7 : index
            %1 = arith.constant 0.5 : f16
            %2 = arith.constant 3.0 : f32
            %3 = arith.constant true
            %4 = ub.poison : i8
            %5 = llvm.mlir.constant(1 : i32) : i32
            """
        let expected = try context.parseModule(text)
        XCTAssertEqual(module.description, expected.description)
        XCTAssertEqual(module.body.operations.map(\.properties), expected.body.operations.map(\.properties))
        let builder = Builder(at: .end(of: module.body))
        XCTAssertThrowsError(try builder.constant(0.5, .i32))
        assertThrows(.invalidArgument, "cannot infer") { try builder.constant(.unit) }
    }

    func testLoopsAndBranches() throws {
        let module = try context.buildModule { b in
            try b.function("gcd", taking: [.i32, .i32, .memref([4], of: .i32)], returning: [.i32]) { arguments in
                let pair = try b.whileLoop(carrying: Array(arguments.prefix(2))) {
                    try $0[1] .!= 0
                } body: {
                    [$0[1], try $0[0] % $0[1]]
                }
                let size = try b.choose(pair[0] .< 0) {
                    [try -pair[0]]
                } else: {
                    [pair[0]]
                }[0]
                try b.forLoop(from: 0, to: 4, step: 2) { i in
                    try b.when(size .> 1) { try b.memref.store(size, arguments[2], indices: [i]) }
                }
                return [size]
            }
        }
        let body = module.body.operations[0].entryBlock
        XCTAssertEqual(names(in: body).filter { $0.hasPrefix("scf") }, ["scf.while", "scf.if", "scf.for"])
        assertContains(module, "memref.store %2, %arg2[%arg3] : memref<4xi32>")
    }

    func testTypedCallsAndClassesAgree() throws {
        let module = try context.buildModule { b in
            let function = try b.func.func(symName: "f", functionType: .function([.i32]), noInline: true)
            let exit = try function.body.addBlock(arguments: [.i32])
            let entry = try function.body.addBlock(arguments: [.i32], before: exit)
            _ = try b.inside(exit) { _ in try b.func.return() }
            try b.inside(entry) { arguments in
                let x = try b.arith.addi(arguments[0], arguments[0], overflowFlags: [.nsw, .nuw])
                let test = try b.arith.cmpi(x, x, predicate: .ult)
                XCTAssertEqual((test.definingOperation as? Arith.CmpIOp)?.predicate, .ult)
                let branch = try b.cf.switch(
                    x, defaultOperands: [x], caseOperands: [[arguments[0]], [x]],
                    caseValues: .dense([1, 2] as [Int32], type: .vector([2], of: .i32)),
                    defaultDestination: exit, caseDestinations: [exit, exit])
                XCTAssertEqual(branch.caseOperands.map(Array.init), [[arguments[0]], [x]])
                XCTAssertEqual(branch.caseDestinations.count, 2)
            }
            XCTAssert(function.noInline)
        }
        assertContains(module, "overflow<nsw, nuw>")
    }

    func testACallWithOnlyOperandsMakesWhatCreateDoes() throws {
        let (module, body) = try sample(in: context)
        let (b, x) = (Builder(at: .start(of: body)), body.arguments[0])
        let flag = try b.arith.trunci(x, resultType: .i1)
        let float = try b.arith.sitofp(x, resultType: .f32)
        let pairs: [(Value, IROperation)] = try [
            (flag, b.create(Arith.TruncIOp.self, operands: ["in": [x]], results: ["out": [.i1]])),
            (b.arith.addi(x, x), b.create(Arith.AddIOp.self, operands: ["lhs": [x], "rhs": [x]])),
            (b.arith.select(flag, x, x), b.create("arith.select", operands: [flag, x, x])),
            (b.math.isnan(float), b.create("math.isnan", operands: [float])),
        ]
        try module.verify()
        for (value, created) in pairs {
            let op = try XCTUnwrap(value.definingOperation)
            XCTAssertEqual(op.properties, created.properties)
            XCTAssertEqual(Array(op.operands), Array(created.operands))
            XCTAssertEqual(op.results.types, created.results.types)
        }
        let error = assertThrows(.index) { try b.arith.select(flag, x, body.arguments[1]) }
        XCTAssertEqual(error?.place?.line, #line - 1)
    }

    func testAnErrorPointsAtTheUsersLine() throws {
        var expected = 0
        let error = assertThrows(.verify, "arith.addf") {
            try context.buildModule { b in
                try b.function("f", taking: [.i32]) { arguments in
                    expected = #line + 1
                    try b.arith.addf(arguments[0], arguments[0])
                }
            }
        }
        XCTAssertEqual(error?.place?.file, #filePath)
        XCTAssertEqual(error?.place?.line, expected)
    }

    func testAnOperatorTakesTheEnclosingCallsLocation() throws {
        var lines: [Int?] = []
        let first = #line
        _ = try context.buildModule { b in
            try b.function("f", taking: [.index]) { arguments in
                try b.forLoop(from: 0, to: arguments[0]) { i in
                    lines.append(try (i + i).location?.place?.line)
                }
                lines.append(try (arguments[0] * 2).location?.place?.line)
                lines.append(
                    try b.located(at: .fileLocation("x", line: 9)) { try b.constant(true) }.location?.place?.line)
            }
        }
        XCTAssertEqual(lines, [first + 3, first + 2, 9])
    }

    func testAClosureThatThrowsLeavesNothingBehind() throws {
        let module = try Module(in: context)
        let builder = Builder(at: .start(of: module.body))
        assertThrowsMine {
            try builder.function("f") { _ in try builder.when(builder.constant(true)) { throw Mine() } }
        }
        try builder.declareFunction("a")
        try builder.declareFunction("b")
        XCTAssertEqual(module.body.operations.map { ($0 as? Func.FuncOp)?.symName }, ["a", "b"])
    }

    func testCreateByName() throws {
        let (module, body) = try sample(in: context)
        let builder = Builder(at: .start(of: body))
        let x = body.arguments[0]
        XCTAssert(try builder.create("arith.subi", operands: [x, x]).results[0].type == .i32)
        XCTAssertEqual(try builder.create(Arith.MulIOp.self, operands: ["rhs": [x], "lhs": [x]]).rhs, x)
        XCTAssertThrowsError(try builder.create("arith.extsi", operands: [x]))
        try module.verify()
        XCTAssert(try builder.create("who.knows", properties: 7).properties == .integer(7))
        assertThrows(.verify, "unregistered dialect") { try module.verify() }
    }
}
