@_spi(Interop) import Ferrule
import XCTest

private final class Witness: Sendable {}

private final class Token: IRType, @unchecked Sendable {}

final class LifetimeTests: XCTestCase {
    func testTheLastHandleFreesTheContextItsTableAndItsHooks() throws {
        weak var weakContext: Context?
        weak var wrapper: IRType?
        weak var attribute: IRAttribute?
        weak var hook: Witness?
        func make() throws -> Value {
            let (context, witness) = (Context(), Witness())
            let check = Hook.verify { (op: IROperation) in withExtendedLifetime((witness, op.results[0].type)) {} }
            try context.load(Dialect("life") { Declaration.operation("a", results: ["r": .i32], hooks: [check]) })
            let module = try context.buildModule { try $0.create("life.a") }
            try module.walk { _ in }
            try module.run(Pass("nothing") { [module] _ in try module.verify() })
            (weakContext, wrapper, attribute, hook) = (
                context, try context.type(.i32), try context.attribute(1), witness
            )
            return module.body.operations[0].results[0]
        }
        var value: Value? = try make()
        XCTAssertEqual(value?.definingOperation?.parentOperation?.name, "builtin.module")
        XCTAssert(weakContext != nil && wrapper != nil && attribute != nil && hook != nil)
        value = nil
        XCTAssert(weakContext == nil && wrapper == nil && attribute == nil && hook == nil)
    }

    func testATypeKeepsTheCoreAndTheRegisteredClassesAlive() throws {
        weak var hook: Witness?
        func make() throws -> TupleType {
            let (context, witness) = (Context(), Witness())
            let check = Hook.verifyParameters { _ in withExtendedLifetime(witness) {} }
            try context.load(Dialect("life") { Declaration.type("token", hooks: [check]) })
            try context.register(Token.self, for: "life.token")
            hook = witness
            return try TupleType(.tuple([.dialect("life.token")]), in: context)
        }
        var tuple: TupleType? = try make()
        XCTAssertEqual(tuple?.description, "tuple<!life.token>")
        XCTAssert(tuple?.types.first is Token)
        XCTAssertEqual(tuple, try tuple?.context.parseType("tuple<!life.token>"))
        XCTAssertNotNil(hook)
        tuple = nil
        XCTAssertNil(hook)
    }

    func testAMovedOpKeepsItsNewTreeAlive() throws {
        let context = Context()
        let function = try sample(in: context).module.body.operations[0]
        try function.move(to: .end(of: context.parseModule("module @new {}").body))
        for _ in 0..<300 { _ = try sample(in: context) }
        XCTAssertEqual((function.parentOperation as? Module)?.symName, "new")
    }

    func testABuiltValueAndAWalkedOpKeepTheirTreesAlive() throws {
        let context = Context()
        func build() throws -> Value {
            let body = try sample(in: context).body
            return try Builder(at: .start(of: body)).arith.subi(body.arguments[0], body.arguments[0])
        }
        var walked: IROperation?
        let built = try build()
        try sample(in: context).module.walk(Arith.MulIOp.self) { walked = $0 }
        for _ in 0..<300 { _ = try sample(in: context) }
        for op in [built.definingOperation, walked] { XCTAssert(op?.parentOperation?.parentOperation is Module) }
    }

    func testHandlesCrossToCAndBack() throws {
        let (module, body) = try sample()
        let (context, type) = (module.context, try module.context.type(.i32))
        XCTAssertIdentical(try Context.sharing(XCTUnwrap(context.cHandle)), context)
        XCTAssert(try context.operation(cID: body.operations[1].cID) is Arith.AddIOp)
        XCTAssertIdentical(try context.type(cHandle: XCTUnwrap(type.cHandle)), type)
        assertThrows(.foreign) { try Context().type(cHandle: XCTUnwrap(type.cHandle)) }
    }

    func testManyTasksShareAContext() async throws {
        let context = Context()
        let all = try await withThrowingTaskGroup(of: [IRType].self) { group in
            for _ in 0..<8 {
                group.addTask {
                    let module = try context.buildModule { b in
                        for width in 1...100 {
                            let type = TypeDescription.integer(width: width + 8)
                            try b.function("f\(width)", taking: [type], returning: [type]) { [try $0[0] + width] }
                        }
                    }
                    try context.register(Token.self, for: "life.token")
                    return module.body.operations.compactMap { $0.entryBlock.arguments[0].type as? IntegerType }
                }
            }
            return try await group.reduce(into: []) { $0.append($1) }
        }
        for types in all {
            XCTAssertEqual(types.map { ($0 as? IntegerType)?.width }, Array(9...108))
            XCTAssert(types.elementsEqual(all[0], by: ===))
        }
        XCTAssertEqual(try context.withLock { try sample(in: context).body.operations.count }, 4)
    }
}
