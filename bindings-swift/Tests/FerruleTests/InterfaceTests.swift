import Ferrule
import Foundation
import XCTest

final class InterfaceTests: XCTestCase {
    func testTheManualsSample() throws {
        let context = Context()
        let body = try sample(in: context).body
        let op = body.operations[2]
        let costly = Interface("demo.costly", methods: ["cost(lanes: integer) -> integer"])
        try context.declare(costly)
        try context.attach(
            costly, to: "arith.muli",
            [
                "cost": { call in
                    let op: Arith.MulIOp = try call.subject()
                    return try op.operands.count * call.argument(0)
                }
            ])
        XCTAssertEqual(body.operations.map { $0.implements(costly) }, [false, false, true, false])
        XCTAssertEqual(try op.call(costly, "cost", 4), 8)
        assertThrows(.wrongKind, "argument 'lanes'") { try op.call(costly, "cost", "four") as Int }
        assertThrows(.wrongKind, "cannot cast Int to String") { try op.call(costly, "cost", 4) as String }
        assertThrows(.wrongKind, "does not implement") { try body.operations[0].call(costly, "cost", 4) as Int }
        assertThrows(.invalidArgument, "needs the method") { try context.attach(costly, to: "arith.addi") }
    }

    func testMethodsBuildAndThrow() throws {
        let context = Context()
        let body = try sample(in: context).body
        let edits = Interface("t.edits", methods: ["double(at: builder) -> [value?]", "mut fail()"])
        try context.declare(edits)
        let double: Interface.Method = { call in
            let value = try call.subject(as: IROperation.self).results[0]
            return [try call.argument(0, as: Builder.self).build { _ in try value + value }, nil] as [Value?]
        }
        try context.attach(edits, to: "arith.addi", ["double": double, "fail": { _ in throw Mine() }])
        let sum = body.operations[1]
        let values: [Value?] = try sum.call(edits, "double", Builder(at: .after(sum)))
        XCTAssertEqual(values, [body.operations[2].results[0], nil])
        assertThrowsMine { try sum.call(edits, "fail") as Void }
    }

    func testTypesImplementThroughTheirKinds() throws {
        let context = Context()
        let sized = Interface("t.sized", on: .type, methods: ["bits() -> integer", "wider?() -> type?"])
        try context.declare(sized)
        try context.attach(sized, to: "builtin.integer", ["bits": { try $0.subject(as: IntegerType.self).width }])
        XCTAssertEqual(try context.parseType("i7").call(sized, "bits"), 7)
        XCTAssertNil(try context.parseType("i7").call(sized, "wider") as IRType?)
        XCTAssertFalse(try context.parseType("f32").implements(sized))
    }

    func testAWalkAndAPassMayWaitForAnotherThread() throws {
        let module = try sample().module
        let wait: @Sendable (IROperation) -> Void = { op in
            let done = DispatchSemaphore(value: 0)
            Thread.detachNewThread {
                try? op.setAttribute("t.seen", to: AttributeDescription.string("yes"))
                done.signal()
            }
            XCTAssertEqual(done.wait(timeout: .now() + 30), .success)
        }
        try module.run(Pass("wait", run: wait))
        try module.walk(.preOrder, wait)
        assertContains(module, "t.seen")
    }
}
