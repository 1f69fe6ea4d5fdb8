import Ferrule
import XCTest

final class MisuseTests: XCTestCase {
    func testEveryHandleOfAnErasedOpIsStale() throws {
        let (module, body) = try sample()
        let (function, twin) = (module.body.operations[0], module.body.operations[0])
        let sum = try XCTUnwrap(body.operations[1] as? Arith.AddIOp)
        let (result, operands, region) = (sum.result, sum.operands, function.regions[0])
        try function.erase()
        let reuse = try sample(in: module.context)

        XCTAssertFalse(
            twin.isValid || result.isValid || body.isValid || region.isValid || sum.lhs.isValid || operands[0].isValid)
        XCTAssert(twin.name == nil && result.type == nil && result.number == nil && sum.overflowFlags == nil)
        XCTAssert(sum.operands.isEmpty && body.operations.isEmpty && region.blocks.isEmpty && twin.attributes.isEmpty)
        assertThrows(.stale) { try twin.erase() }
        assertThrows(.stale) { try twin.text() }
        assertThrows(.stale) { try twin.walk { _ in } }
        assertThrows(.stale) { try twin.run("cse") }
        assertThrows(.stale) { try reuse.body.addArgument(result.type) }
        assertThrows(.stale) { try Builder(at: .start(of: reuse.body)).arith.addi(result, result) }
        assertContains(twin, "erased")
    }

    func testTheNamedPartsOfAnErasedOpAreNilEmptyOrStale() throws {
        let text = """
            func.func @f(%x: i32) attributes {no_inline} {
              %sum = arith.addi %x, %x overflow<nsw> : i32
              cf.switch %sum : i32, [default: ^exit(%x : i32), 1: ^exit(%sum : i32)]
            ^exit(%y: i32):
              return
            }
            """
        let module = try Context().parseModule(text)
        let function = try XCTUnwrap(module.body.operations[0] as? Func.FuncOp)
        let body = function.entryBlock
        let sum = try XCTUnwrap(body.operations[0] as? Arith.AddIOp)
        let branch = try XCTUnwrap(body.terminator as? CF.SwitchOp)
        func areThere() -> [Bool] {
            [
                sum.lhs.isValid, sum.result.isValid, sum.overflowFlags != nil, function.symName != nil,
                function.functionType != nil, function.noInline, function.body.isValid, branch.caseValues != nil,
                !branch.defaultOperands.isEmpty, !branch.caseOperands.isEmpty, branch.defaultDestination.isValid,
                !branch.caseDestinations.isEmpty,
            ]
        }
        XCTAssertFalse(areThere().contains(false))
        assertThrows(.index) { try sum.operand(named: "other").setType(.i8) }
        try function.erase()
        XCTAssertFalse(areThere().contains(true))
        assertThrows(.stale, "erased") { try sum.lhs.setType(.i8) }
        assertThrows(.stale, "erased") { try Builder(at: .end(of: module.body)).arith.addi(sum.result, sum.rhs) }
        assertThrows(.stale, "erased") { try function.body.addBlock() }
        assertThrows(.stale, "erased") { try branch.defaultDestination.erase() }
        assertThrows(.stale, "erased") { try function.entryBlock.operations[0].erase() }
        assertThrows(.stale, "erased") { try body.arguments[0].setType(.i8) }
        XCTAssert(module.body.operations.isEmpty)
    }

    func testASubscriptOutOfRangeGivesAHandleWhoseUseThrows() throws {
        let (module, body) = try sample()
        let sum = body.operations[1]
        for index in [-1, 4, .max, .min] {
            assertThrows(.index) { try sum.operands[index].setType(.i8) }
            assertThrows(.index) { try body.operations[index].erase() }
            assertThrows(.index) { try module.regions[index].addBlock() }
            assertThrows(.index) { try sum.successors[index].erase() }
            assertThrows(.index) { try sum.results.at(index) }
            assertThrows(.index) { try body.operations.at(index) }
            assertThrows(.index) { try body.eraseArgument(at: index) }
            assertThrows(.index) { try sum.setOperand(at: index, to: body.arguments[0]) }
            XCTAssertNil(body.arguments[index].type)
        }
        XCTAssertEqual(sum.operands[1..<9].count, 1)
        XCTAssert(sum.operands[5...].isEmpty && sum.operands[..<(-1)].isEmpty && sum.operands[...Int.max].count == 2)
        XCTAssertFalse(sum.operands[1...][0].isValid)
    }

    func testARangeIsCutToFit() throws {
        func counts(_ list: some HandleCollection, _ at: Int) -> [Int] {
            [
                list.suffix(from: at), list.prefix(upTo: at), list.prefix(through: at), list[at...at], list.prefix(at),
                list.suffix(at), list.dropFirst(at), list.dropLast(at),
            ].map(\.count)
        }
        let body = try sample().body
        for (index, expected) in [
            (9, [0, 2, 2, 0, 2, 2, 0, 0]), (.max, [0, 2, 2, 0, 2, 2, 0, 0]), (-1, [2, 0, 0, 0, 0, 0, 2, 2]),
            (.min, [2, 0, 0, 0, 0, 0, 2, 2]),
        ] {
            XCTAssertEqual(counts(body.operations[1].operands, index), expected)
            XCTAssertEqual(counts(body.operations[1..<3], index), expected)
        }
        XCTAssertEqual(counts(body.operations, 1), [3, 1, 2, 1, 1, 1, 3, 3])
    }

    func testAMisspeltNameIsReportedWithTheNearest() throws {
        let (module, body) = try sample()
        let sum = body.operations[1]
        let operand = "'arith.addi' has no operand 'lsh'; the nearest is 'lhs'"
        assertThrows(.index, operand) { try sum.replace(with: sum.operand(named: "lsh")) }
        assertThrows(.index, operand) { try sum.replace(with: sum.operands(named: "lsh")) }
        assertThrows(.index, "nearest is 'result'") { try sum.result(named: "reslt").setType(.i8) }
        let (root, misspelt) = ("'arith.adi'; the nearest is 'arith.addi'", Pattern("arith.adi") { _, _ in true })
        assertThrows(.dialect, root) { try module.rewriteOnce(with: [misspelt]) }
        assertThrows(.dialect, root) { try module.rewrite(with: [misspelt]) }
        assertThrows(.dialect, root) { try module.convert(with: Conversion(operations: ["arith.adi": .illegal]) {}) }
        XCTAssertFalse(try module.rewriteOnce(with: [Pattern("unloaded.op") { _, _ in true }]))
    }

    func testARefusedEditLeavesTheIRAsItWas() throws {
        let (module, body) = try sample()
        let (other, otherBody) = try sample()
        let before = module.description
        assertThrows(.invalidEdit) { try body.operations[0].erase() }
        assertThrows(.invalidEdit) { try module.body.operations[0].move(to: .start(of: body)) }
        assertThrows(.foreign) { try body.operations[1].setOperand(at: 0, to: otherBody.arguments[0]) }
        assertThrows(.foreign) { try body.operations[1].move(to: .end(of: other.body)) }
        assertThrows(.foreign) { try SymbolTable(module).insert(other.body.operations[0]) }
        let builder = Builder(at: .start(of: body))
        assertThrows(.foreign) { try builder.constant(1, other.context.type(.i32)) }
        assertThrows(.foreign) { try builder.arith.addi(body.arguments[0], otherBody.arguments[0]) }
        assertThrows(.invalidEdit, "inside a builder") { try body.arguments[0] + 1 }
        XCTAssertEqual(module.description, before)
    }

    func testErasingInALoop() throws {
        let text = String(repeating: "\"x.a\"() : () -> ()\n", count: 4)
        let context = Context(allowsUnregisteredDialects: true)
        let body = try context.parseModule(text).body
        for op in body.operations { try op.erase() }
        XCTAssert(body.operations.isEmpty)
        let other = try context.parseModule(text).body
        for op in other.operations where op.isValid { try op.next?.erase() }
        XCTAssertEqual(other.operations.count, 2)
    }

    private static func countOpsInANest(ofDepth depth: Int) throws -> Int {
        let module = try Module(in: Context(allowsUnregisteredDialects: true))
        let builder = Builder(at: .end(of: module.body))
        for _ in 0..<depth {
            builder.position = .end(of: try builder.create("x.nest", regions: 1).regions[0].addBlock())
        }
        try builder.create("x.leaf")
        var count = 0
        try module.context.parseModule(module.clone().bytecode()).walk { _ in count += 1 }
        return count
    }

    func testDeepRegionsOnASmallStack() {
        let done = expectation(description: "the thread ends")
        let thread = Thread {
            XCTAssertEqual(try? Self.countOpsInANest(ofDepth: 10_000), 10_002)
            done.fulfill()
        }
        thread.stackSize = 512 << 10
        thread.start()
        wait(for: [done], timeout: 600)
    }
}
