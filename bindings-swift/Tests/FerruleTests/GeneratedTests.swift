import Ferrule
import StableHLO
import XCTest

final class GeneratedTests: XCTestCase {
    func testOneCallLoadsADialectWithItsClasses() throws {
        let context = Context()
        try context.load(Awkward.self)
        let text = #"!awkward.struct<class = [i1, f32], context = "c", get = 4, type = class>"#
        let type = try XCTUnwrap(try context.parseType(text) as? Awkward.StructType)
        XCTAssertEqual(type.class.map(\.description), ["i1", "f32"])
        XCTAssertEqual([type.contextParameter, "\(type.get ?? 0)", "\(type.type)"], ["c", "4", "class"])
        let made = try Awkward.StructType(class: [.i1], contextParameter: "c", in: context)
        XCTAssertEqual(made.get, nil)
        XCTAssertEqual(made.type, .selfCase)

        let small: IRType = try context.type(Awkward.smallType(modulus: .integer(3, .i8), scale: 0.5, exact: true))
        XCTAssertEqual((small as? Awkward.NumberType)?.modulus.description, "3 : i8")
        XCTAssertEqual((small as? Awkward.SmallType)?.exact, true)
        XCTAssertEqual(try Awkward.TinyType(in: context).width, 16)
    }

    func testOpsAreBuiltAndReadAsSwiftValues() throws {
        let context = Context()
        try context.load(Awkward.self)
        let dims = Awkward.dimsAttr(inParameter: [1, 2], names: ["a"], ratio: 0.5, flags: [.in, .int], of: .f32)
        let module = try context.buildModule { b in
            let pair = try b.awkward.aB(callee: "f", sizes: [3], of: .i8, list: [4, 5], lineType: .i64)
            try b.awkward.return([pair.first], dims: dims, mode: .default, fast: .nnan, defaultCount: 2)
            try b.awkward.int(pair.first, loc: 7, nameAttribute: true, x: 1.5, resultType: .i1)
        }
        let ops = Array(module.body.operations)
        let pair = try XCTUnwrap(ops[0] as? Awkward.Value)
        XCTAssertEqual([pair.callee, pair.of?.description, pair.lineResult?.type?.description], ["f", "i8", "i64"])
        XCTAssertEqual(pair.sizes, [3])
        XCTAssertEqual(pair.list, [4, 5])
        let op = try XCTUnwrap(ops[1] as? Awkward.ReturnOp)
        XCTAssertEqual(op.dims?.in, [1, 2])
        XCTAssertEqual(op.dims?.flags, [.in, .int])
        XCTAssertEqual([op.mode, op.kind], [.default, .class])
        XCTAssertEqual(op.fast, .nnan)
        XCTAssertEqual(op.default.count, 2)
        let int = try XCTUnwrap(ops[2] as? Awkward.IntOp)
        XCTAssertEqual([int.loc == 7, int.nameAttribute, int.x == 1.5, int.lambda == nil], [true, true, true, true])
    }

    func testAClassForAnotherDescriptionReadsNothing() throws {
        let context = Context()
        try context.load(Dialect(toml: "version = 1\nname = 'other'\n[attributes.bare]"))
        try context.register(Awkward.DimsAttr.self, for: "other.bare")
        let dims = try Awkward.DimsAttr(.parsing("#other.bare"), in: context)
        XCTAssertEqual(dims.in, [])
        XCTAssertThrowsError(try dims.of.text())
    }

    func testShippedClassesNeedNoCall() throws {
        let context = Context()
        let module = try context.parseModule(
            """
            %a = ub.poison : tensor<2x2xf32>
            %b = stablehlo.dot_general %a, %a, contracting_dims = [1] x [0]
                : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
            """)
        let product = module.body.operations[1] as? StableHLO.DotGeneralOp
        XCTAssertEqual(product?.dotDimensionNumbers?.lhsContractingDimensions, [1])
        XCTAssertEqual(try (context.parseType("!llvm.ptr<3>") as? LLVM.PointerType)?.addressSpace, 3)
    }

    func testAClassForAKindComesBeforeTheGeneratedOne() throws {
        final class Pointer: IRType, @unchecked Sendable {}
        let context = Context()
        try context.register(Pointer.self, for: TypeID(type: "llvm.ptr", in: context))
        XCTAssertTrue(try context.parseType("!llvm.ptr") is Pointer)
    }
}
