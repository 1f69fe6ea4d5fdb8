import Ferrule
import XCTest

final class AttributeTests: XCTestCase {
    let context = Context(allowsUnregisteredDialects: true)

    func testEachDescriptionGivesItsAttributeAndClass() throws {
        let d0 = try AffineExpr(.dimension(0), in: context)
        let cases: [(any AttributeConvertible, String, IRAttribute.Type)] = [
            (.unit, "unit", UnitAttr.self), (true, "true", BoolAttr.self), (42, "42 : i64", IntegerAttr.self),
            (1.5, "1.500000e+00 : f64", FloatAttr.self), ("a\"b", #""a\22b""#, StringAttr.self),
            (.type(.i8), "i8", TypeAttr.self), (.array([1, "a"]), #"[1, "a"]"#, ArrayAttr.self),
            (.dictionary(["b": true, "a": .unit]), "{a, b = true}", DictionaryAttr.self),
            (.symbol("a", nested: ["b", "é"]), #"@a::@b::@"\C3\A9""#, SymbolRefAttr.self),
            (.strided([4, nil]), "strided<[4, ?]>", StridedLayoutAttr.self),
            (.denseArray([1, 2] as [Int32]), "array<i32: 1, 2>", DenseArrayAttr.self),
            (.dense([true, false]), "dense<[true, false]> : tensor<2xi1>", DenseElementsAttr.self),
            (
                .dense(strings: ["a", "b"], type: .parsing("tensor<2x!x.s>")), #"dense<["a", "b"]> : tensor<2x!x.s>"#,
                DenseStringElementsAttr.self
            ),
            (
                .sparse(indices: .dense([1], shape: [1, 1]), values: .dense([5]), type: .tensor([3], of: .i64)),
                "sparse<1, 5> : tensor<3xi64>", SparseElementsAttr.self
            ),
            (
                .affineMap(dimensions: 1, results: [try d0 * 2 + 1]), "affine_map<(d0) -> (d0 * 2 + 1)>",
                AffineMap.self
            ),
            (
                .integerSet(dimensions: 1, constraints: [.nonNegative(d0)]), "affine_set<(d0) : (d0 >= 0)>",
                IntegerSet.self
            ),
            (.unknownLocation, "loc(unknown)", UnknownLocation.self),
            (.fileLocation("a", line: 1, column: 2), #"loc("a":1:2)"#, FileLocation.self),
            (.nameLocation("n"), #"loc("n")"#, NameLocation.self),
            (
                .callSiteLocation(.nameLocation("a"), at: .nameLocation("b")), #"loc(callsite("a" at "b"))"#,
                CallSiteLocation.self
            ),
            (.fusedLocation([.nameLocation("a"), .nameLocation("b")]), #"loc(fused["a", "b"])"#, FusedLocation.self),
            (.parsing("#who.knows<1>"), "#who.knows<1>", UnknownAttribute.self),
        ]
        for (description, text, expected) in cases {
            let made = try context.attribute(description)
            XCTAssertEqual(made.description, text)
            XCTAssertEqual(made, try context.parseAttribute(text))
            XCTAssert(type(of: made) == expected, "\(text) is a \(type(of: made))")
        }
    }

    func testAccessors() throws {
        let dictionary = try DictionaryAttr(
            .parsing(#"{a = [1, "x"], b = @m::@f, c = affine_map<(d0)[s0] -> (d0 + s0)>}"#), in: context)
        let array = try XCTUnwrap(dictionary["a"] as? ArrayAttr)
        XCTAssertEqual((try array.at(1) as? StringAttr)?.value, "x")
        assertThrows(.index) { try array.at(2) }
        XCTAssertEqual((dictionary["b"] as? SymbolRefAttr)?.nested, ["f"])
        XCTAssertNil(dictionary["d"])
        guard case .add(let lhs, let rhs) = (dictionary["c"] as? AffineMap)?.results.first?.form else {
            return XCTFail("no sum")
        }
        XCTAssertEqual([lhs.form, rhs.form], [.dimension(0), .symbol(0)])
        XCTAssertNotEqual(try context.attribute(.distinct()), try context.attribute(.distinct()))
        XCTAssertEqual(try Location(.nameLocation("n", child: .fileLocation()), in: context).place?.line, #line)
    }

    func testWideIntegersKeepEveryBit() throws {
        for value: Int128 in [.min, -(1 << 100) - 1, -(1 << 64), -1, 0, 1 << 63, 1 << 100, .max] {
            XCTAssertEqual(try IntegerAttr(.integer(value, .i128), in: context).value(as: Int128.self), value)
            XCTAssertEqual(
                try IntegerAttr(.integer(value, .integer(width: 200)), in: context).value(as: Int128.self), value)
        }
        let wide = try IntegerAttr(.integer(words: [1, 2, 3], .integer(width: 130, .unsigned)), in: context)
        XCTAssertEqual(wide.words, [1, 2, 3])
        XCTAssertNil(wide.value)
        assertThrows(.overflow) { try wide.value(as: UInt128.self) }
        XCTAssertEqual(try IntegerAttr(.integer(-128, .i8), in: context).value(as: Int8.self), -128)
        XCTAssertEqual(try IntegerAttr(.integer(-1, .i8), in: context).value(as: UInt8.self), 255)
        assertThrows(.overflow) {
            try IntegerAttr(.integer(-1, .integer(width: 8, .signed)), in: context).value(as: UInt8.self)
        }
        assertThrows(.overflow) { try IntegerAttr(.integer(128, .i32), in: context).value(as: Int8.self) }
        assertThrows(.overflow) { try context.attribute(.integer(300, .i8)) }
    }

    func testFloatsKeepEveryBit() throws {
        let tenth = try FloatAttr(.parsing("0.1", as: .f128), in: context)
        XCTAssertEqual(tenth.words, [0x9999_9999_9999_999A, 0x3FFB_9999_9999_9999])
        XCTAssertEqual(tenth, try FloatAttr(.float(words: tenth.words, .f128), in: context))
        XCTAssertEqual(try tenth.converted(to: .f80).words, [0xCCCC_CCCC_CCCC_CCCD, 0x3FFB])
        XCTAssertEqual(tenth.value, 0.1)
        XCTAssertThrowsError(try context.attribute(.float(.nan, .f4E2M1FN)))
        XCTAssertThrowsError(try context.attribute(.float(1, .i32)))
    }

    func testWeightsGoOnceNothingReachesThem() throws {
        let context = Context()
        let floats = (0..<2048).map { Float($0) }
        var dense: DenseElementsAttr? = try DenseElementsAttr(.dense(floats), in: context)
        XCTAssertEqual(try context.freeWeights(), 0)
        XCTAssertEqual(try dense?.values(as: Float.self), floats)
        dense = nil
        XCTAssertEqual(try context.freeWeights(), 8192)
        XCTAssertEqual(try DenseElementsAttr(.dense(floats), in: context).values(as: Float.self), floats)
    }

    /// A megabyte that differs for each `seed`.
    private func weights(_ seed: Int) -> [UInt8] { [UInt8](repeating: 7, count: (1 << 20) - 1) + [UInt8(seed)] }

    private func dense(_ seed: Int) -> AttributeDescription {
        .dense(bytes: weights(seed), type: .tensor([1 << 20], of: .i8))
    }

    func testWeightsGoWithoutARequest() throws {
        let context = Context()
        let kept = try context.buildModule { _ = try $0.constant(dense(0)) }
        for seed in 1..<100 { _ = try context.buildModule { _ = try $0.constant(dense(seed)) } }
        XCTAssertLessThan(try context.freeWeights(), 20 << 20)
        XCTAssertEqual((kept.body.operations[0][attribute: "value"] as? DenseElementsAttr)?.bytes, weights(0))
    }

    func testWeightsOnTheirWayToAnOpStay() throws {
        let context = Context()
        let unmapped = try dense(200).unmapped(in: context)
        let large = try ArrayAttr(.array((0..<40).map(dense)), in: context)
        XCTAssertEqual(large.elements.map { ($0 as? DenseElementsAttr)?.bytes.last }, (0..<40).map { $0 })
        XCTAssertEqual(try DenseElementsAttr(unmapped, in: context).bytes.last, 200)
        XCTAssertEqual(try context.freeWeights(), 1 << 20)
        XCTAssertThrowsError(try context.attribute(unmapped))
        withExtendedLifetime(large) {}
    }

    func testDenseDataCrossesAsArrays() throws {
        let floats: [Float] = [1, -2.5, .infinity, .leastNonzeroMagnitude]
        let dense = try DenseElementsAttr(.dense(floats, shape: [2, 2]), in: context)
        XCTAssertEqual(try dense.values(), floats)
        XCTAssertEqual(dense.type?.description, "tensor<2x2xf32>")
        assertThrows(.wrongKind) { try dense.values(as: Int32.self) }
        assertThrows(.index) { try dense.at(4) }
        XCTAssertThrowsError(try context.attribute(.dense([1, 2, 3] as [Float], shape: [8])))
        XCTAssertEqual(
            try DenseElementsAttr(.parsing("dense<7> : tensor<3xui8>"), in: context).values(), [7, 7, 7] as [UInt8])
        XCTAssertEqual(try DenseElementsAttr(.dense([true, false]), in: context).values(), [true, false])
        XCTAssertEqual(try DenseElementsAttr(.dense([] as [Int]), in: context).values(), [] as [Int])
        let bf16 = try DenseElementsAttr(.parsing("dense<[1.0, 2.0]> : tensor<2xbf16>"), in: context)
        XCTAssertEqual(try bf16.values(as: Float.self), [1, 2])
        XCTAssertEqual(bf16, try DenseElementsAttr(.dense([1.001, 1.999] as [Float], type: bf16.type), in: context))
        let stored = try DenseResourceAttr(.resource("w", [0.5, -3] as [Float], type: bf16.type), in: context)
        XCTAssertEqual(try stored.values(as: Double.self), [0.5, -3])
        assertThrows(.wrongKind) { try DenseElementsAttr(.dense([0.1]), in: context).values(as: Float.self) }
        assertThrows(.wrongKind) { try bf16.values(as: Int16.self) }
        XCTAssertEqual((try bf16.at(1) as? FloatAttr)?.value, 2)
        XCTAssertEqual(bf16, try DenseElementsAttr(.dense(bytes: bf16.bytes, type: bf16.type), in: context))
        let splat = try DenseElementsAttr(.parsing("dense<1> : tensor<1000000000000xi64>"), in: context)
        assertThrows(.limit) { try splat.values(as: Int.self) }
        let resource = try DenseResourceAttr(.resource("weights", floats, type: .tensor([4], of: .f32)), in: context)
        XCTAssertEqual(try resource.values(), floats)
    }

    func testAnyByteOfAResourceButZeroIsTrue() throws {
        let module = try Context().parseModule(
            """
            module attributes {t.flags = dense_resource<flags> : tensor<3xi1>} {}
            {-# dialect_resources: {builtin: {flags: "0x010000000001FE"}} #-}
            """)
        let flags = try XCTUnwrap(module[attribute: "t.flags"] as? DenseResourceAttr)
        XCTAssertEqual(try flags.values(), [false, true, true])
    }
}
