import Ferrule
import XCTest

private final class MarkedOp: IROperation, @unchecked Sendable {
    override class var operationName: String { "x.marked" }
    var isMarked = false
}

final class IRTests: XCTestCase {
    func testReading() throws {
        let (module, body) = try sample()
        XCTAssertEqual(names(in: body), ["arith.constant", "arith.addi", "arith.muli", "func.return"])
        let sum = try XCTUnwrap(body.operations[1] as? Arith.AddIOp)
        XCTAssertEqual(Array(sum.operands), [body.arguments[0], body.operations[0].results[0]])
        XCTAssertEqual(sum.lhs, sum.operands.first)
        XCTAssertEqual(sum.overflowFlags, .nsw)
        XCTAssertEqual((sum.rhs.constant as? IntegerAttr)?.value, 2)
        XCTAssertEqual(Set(sum.rhs.uses.map(\.owner)), [sum, body.operations[2]])
        XCTAssertEqual(sum.result.description, "%0")
        XCTAssertEqual(sum.location?.place?.line, 3)
        XCTAssertEqual(sum.identifier, try Identifier("arith.addi", in: module.context))
        XCTAssertEqual((sum.parentOperation as? Func.FuncOp)?.symName, "f")
        XCTAssertEqual(sum.parentBlock?.parentRegion?.blocks.map(\.arguments.count), [1])
        XCTAssert(sum.hasTrait(.commutative) && sum.isRegistered)
        XCTAssert(try sum.isBefore(body.operations[2]) && module.contains(sum) && sum.lhs.dominates(sum))
        XCTAssertEqual(body.operations.last, body.terminator)
        XCTAssertEqual(body.operations.reversed().first, body.terminator)
        XCTAssertEqual(body.operations[1...].first, sum)
    }

    func testWalks() throws {
        let (module, _) = try sample()
        var seen: [String?] = []
        try module.walk(.postOrder) { seen.append($0.name) }
        XCTAssertEqual(seen.suffix(3), ["func.return", "func.func", "builtin.module"])
        seen = []
        try module.traverse { op in
            seen.append(op.name)
            return op is Func.FuncOp ? .skip : .advance
        }
        try module.walk(Arith.MulIOp.self) { seen.append($0.name) }
        XCTAssertEqual(seen, ["builtin.module", "func.func", "arith.muli"])
        assertThrowsMine { try module.walk { _ in throw Mine() } }
    }

    func testAWalkNeverChangesAHandleThatIsKept() throws {
        let context = Context(allowsUnregisteredDialects: true)
        try context.register(MarkedOp.self)
        let ops = (0..<12).map {
            "%\($0) = arith.constant \($0) : i8\n\"x.marked\"() : () -> ()\n\"x.a\"() : () -> ()\n"
        }
        let module = try context.parseModule(ops.joined())
        let all = [module] + module.body.operations
        var (kept, count) = ([Int: IROperation](), 0)
        try module.walk { op in
            XCTAssert(op == all[count] && type(of: op) == type(of: all[count]))
            if let marked = op as? MarkedOp {
                XCTAssertFalse(marked.isMarked)
                marked.isMarked = true
            }
            if count % 4 == 0 { kept[count] = op }
            count += 1
        }
        XCTAssertEqual(count, all.count)
        for (index, op) in kept { XCTAssertEqual(op, all[index]) }
    }

    func testEditing() throws {
        let (module, body) = try sample()
        let (sum, product) = (body.operations[1], body.operations[2])
        let copy = try product.clone(replacing: [sum.results[0]: body.arguments[0]])
        XCTAssert(copy is Arith.MulIOp)
        try copy.move(to: .after(product))
        try product.replace(with: copy.results)
        try sum.erase()
        try copy.setAttribute("note", to: "mine")
        try copy.setLocation(.nameLocation("here"))
        try module.verify()
        assertContains(
            try module.text([.debugInfo, .localScope]), #"arith.muli %arg0, %c2_i32 {note = "mine"} : i32 loc("here")"#)
        try copy.setAttribute("note", to: nil)
        XCTAssertEqual(copy.discardableAttributes, [:])

        let tail = try copy.splitBlock()
        try Builder(at: .end(of: body)).cf.br(dest: tail)
        try module.verify()
        XCTAssertEqual(Array(tail.predecessors), [body])
    }

    func testSymbols() throws {
        let text = "func.func private @a()\nfunc.func @b() {\n call @a() : () -> ()\n return\n}"
        let module = try Context().parseModule(text)
        let table = try SymbolTable(module)
        let copy = try XCTUnwrap(table["a"]).clone()
        let name = try table.insert(copy)
        XCTAssertNotEqual(name, "a")
        XCTAssertEqual(table[name], copy)
        try table.rename("a", to: "c")
        XCTAssertNil(table["a"])
        XCTAssertEqual(try table.users(of: "c").map { ($0 as? Func.CallOp)?.callee }, ["c"])
        assertThrows(.invalidArgument, "already") { try table.rename("c", to: "b") }
        try table.erase(copy)
        XCTAssertNil(table[name])
        try module.verify()
    }

    func testPortableArtifacts() throws {
        let text = "func.func @f(%a: tensor<f32>) { %0 = stablehlo.tan %a : tensor<f32> return }"
        let module = try Context().parseModule(text)
        let artifact = try module.portableArtifact(target: "1.4.0")
        XCTAssertEqual(try Context().parseModule(artifact).description, module.description)
        XCTAssertEqual(try PortableArtifact.version(of: artifact), "1.4.0")
        XCTAssertNil(try PortableArtifact.version(of: module.bytecode()))
        XCTAssertEqual(try PortableArtifact.olderVersion("1.10.0", "1.4.0"), "1.4.0")
        assertThrows(.invalidArgument, "needs 1.4.0") {
            try module.portableArtifact(target: PortableArtifact.version(for: .max))
        }
    }

    func testBytecodeAndFiles() throws {
        let (module, _) = try sample()
        for version in 0...IROperation.bytecodeVersion {
            let read = try Context().parseModule(module.bytecode(version: version))
            XCTAssertEqual(try read.text(.debugInfo), try module.text(.debugInfo))
        }
        XCTAssertThrowsError(try module.bytecode(version: 99))
        let bytecode = try module.bytecode()
        for length in 4..<bytecode.count {
            assertThrows(.parse) { try module.context.parseModule(bytecode.prefix(length)) }
        }

        let file = FileManager.default.temporaryDirectory.appendingPathComponent("ferrule-é-\(UUID()).mlirbc")
        assertThrows(.io, file.path) { try Context().parseModule(path: file.path) }
        try bytecode.write(to: file)
        defer { try? FileManager.default.removeItem(at: file) }
        XCTAssertEqual(try Context().parseModule(path: file.path).description, module.description)
        let saved = "\u{FEFF}" + module.description.replacingOccurrences(of: "\n", with: "\r\n")
        XCTAssertEqual(try Context().parseModule(saved).description, module.description)
        XCTAssert(try Context().parseModule("").body.operations.isEmpty)
    }

    func testErrorsNameThePlaceAndTheCause() throws {
        let error = assertThrows(.parse, "bad.mlir:2:10: error: ") {
            try Context().parseModule("func.func @f() {\n  return %x : i32\n}", name: "bad.mlir")
        }
        XCTAssertEqual(error?.place?.column, 10)
        XCTAssertEqual(error?.diagnostics.first?.severity, .error)
    }

    func testDiagnosticHandlers() throws {
        let (module, body) = try sample()
        let warning = Diagnostic(.warning, "odd", at: body.operations[0].location)
        let isHandled = try module.context.withDiagnosticHandler(
            { $0 == warning }, do: { module.context.emit(warning) })
        XCTAssert(isHandled)
        XCTAssertFalse(module.context.emit(warning))
        XCTAssertEqual(warning.description, "sample.mlir:2:10: warning: odd")
    }
}
