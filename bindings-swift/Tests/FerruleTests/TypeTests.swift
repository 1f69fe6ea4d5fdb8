import Ferrule
import XCTest

final class TypeTests: XCTestCase {
    func testAParsedTypeCastsToItsClass() throws {
        let context = Context()
        let integer = try XCTUnwrap(context.parseType("i42") as? IntegerType)
        XCTAssertEqual(integer.width, 42)
        XCTAssertEqual(integer.signedness, .signless)
        XCTAssertIdentical(integer, try context.type(.integer(width: 42)))
        XCTAssertIdentical(integer.context, context)
        XCTAssertNil(try context.parseType("f32") as? IntegerType)
        assertThrows(.wrongKind, "f32") { try IntegerType(.f32, in: context) }
    }

    func testEachDescriptionGivesItsTypeAndClass() throws {
        let cases: [(TypeDescription, String, IRType.Type)] = [
            (.i1, "i1", IntegerType.self), (.integer(width: 8, .unsigned), "ui8", IntegerType.self),
            (.index, "index", IndexType.self), (.noneType, "none", NoneType.self), (.f80, "f80", FloatType.self),
            (.complex(of: .f32), "complex<f32>", ComplexType.self),
            (.tuple([.i8, .f16]), "tuple<i8, f16>", TupleType.self),
            (.function([.i32], returning: [.f64]), "(i32) -> f64", FunctionType.self),
            (.vector([4], of: .f32), "vector<4xf32>", VectorType.self),
            (.vector([2, 4], of: .f32, scalable: [false, true]), "vector<2x[4]xf32>", VectorType.self),
            (.tensor([2, nil], of: .f32), "tensor<2x?xf32>", RankedTensorType.self),
            (.tensor([], of: .i8, encoding: "e"), #"tensor<i8, "e">"#, RankedTensorType.self),
            (.unrankedTensor(of: .bf16), "tensor<*xbf16>", UnrankedTensorType.self),
            (
                .memref([4], of: .i8, layout: .strided([2], offset: nil)), "memref<4xi8, strided<[2], offset: ?>>",
                MemRefType.self
            ),
            (.unrankedMemRef(of: .i8, memorySpace: 3), "memref<*xi8, 3>", UnrankedMemRefType.self),
        ]
        let context = Context()
        for (description, text, expected) in cases {
            let made = try context.type(description)
            XCTAssertEqual(made.description, text)
            XCTAssertEqual(made, try context.parseType(text))
            XCTAssert(type(of: made) == expected, "\(text) is a \(type(of: made))")
        }
    }

    func testEveryFloatTypeIsAFloatTypeOfItsWidth() throws {
        let floats: [(TypeDescription, Int)] = [
            (.f4E2M1FN, 4), (.f6E2M3FN, 6), (.f6E3M2FN, 6), (.f8E3M4, 8), (.f8E4M3, 8), (.f8E4M3FN, 8),
            (.f8E4M3FNUZ, 8),
            (.f8E4M3B11FNUZ, 8), (.f8E5M2, 8), (.f8E5M2FNUZ, 8), (.f8E5M3FNU, 8), (.f8E8M0FNU, 8), (.bf16, 16),
            (.f16, 16),
            (.tf32, 19), (.f32, 32), (.f64, 64), (.f80, 80), (.f128, 128),
        ]
        let context = Context()
        let types = try floats.map { try FloatType($0.0, in: context) }
        XCTAssertEqual(types.map(\.width), floats.map(\.1))
        XCTAssertEqual(Set(types).count, floats.count)
        XCTAssertEqual(types.suffix(4).map(\.format), [.f32, .f64, .f80, .f128])
    }

    func testShapedTypes() throws {
        let context = Context()
        let held: ShapedType = try ShapedType(.tensor([2, nil], of: .f32), in: context)
        XCTAssert(held is TensorType && held is RankedTensorType)
        XCTAssertEqual(held.shape, [2, nil])
        XCTAssertEqual(held.rank, 2)
        XCTAssertNil(held.elementCount)
        XCTAssert(held.elementType == .f32)
        XCTAssertEqual(try held.with(elementType: .i8).description, "tensor<2x?xi8>")
        assertThrows(.index) { try held.dimension(at: 5) }
        assertThrows(.index) { try held.dimension(at: -1) }
        XCTAssertNil(try ShapedType(.unrankedTensor(of: .f32), in: context).rank)
        XCTAssertEqual(try MemRefType(.memref([2, 3], of: .i8), in: context).stridedLayout?.strides, [3, 1])
    }

    func testSwitch() throws {
        let context = Context(allowsUnregisteredDialects: true)
        let seen = try ["i32", "i7", "f80", "!who.knows<1>", "none"].map { text in
            switch try context.parseType(text) {
            case TypeDescription.i32: "i32"
            case let integer as IntegerType: "\(integer.width) bits"
            case is FloatType: "float"
            case let unknown as UnknownType: "\(unknown.dialectName) \(unknown.opaqueBody ?? "")"
            default: "other"
            }
        }
        XCTAssertEqual(seen, ["i32", "7 bits", "float", "who knows<1>", "other"])
    }

    func testAnUnmappedTypeIsOneCheckedWord() throws {
        XCTAssertEqual(MemoryLayout<UnmappedType>.size, 8)
        XCTAssertEqual(MemoryLayout<UnmappedAttribute>.size, 8)
        let (module, body) = try sample()
        let word = try XCTUnwrap(body.arguments[0].unmappedType)
        XCTAssertFalse(word as Any is any TypeProtocol)
        let kind = try word.typeID(in: module.context)
        try body.addArgument(word)
        XCTAssertFalse(module.context.hasClassEntry(for: kind))
        XCTAssertEqual((try word.mapped(in: module.context) as? IntegerType)?.width, 32)
        XCTAssert(module.context.hasClassEntry(for: kind))
        assertThrows(.foreign) { try word.mapped(in: Context()) }
    }

    func testBadTypesThrow() {
        let context = Context()
        assertThrows(.limit) { try context.type(.integer(width: 1 << 24)) }
        assertThrows(.invalidArgument, "-1") { try context.type(.integer(width: -1)) }
        assertThrows(.invalidArgument) { try context.type(.tensor([-2], of: .f32)) }
        assertThrows(.foreign) { try context.type(.tuple([Context().type(.i1)])) }
        let error = assertThrows(.parse) { try context.parseType("tensor<4x") }
        XCTAssertEqual(error?.place?.line, 1)
    }
}
