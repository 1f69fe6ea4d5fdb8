import Ferrule
import XCTest

private class Middle: IRType, @unchecked Sendable {}
private final class Leaf: Middle, @unchecked Sendable {}
private final class Other: IRType, @unchecked Sendable {}
private final class Real: FloatType, @unchecked Sendable {}
private final class Unit: IRAttribute, @unchecked Sendable {}

private final class TwiceOp: IROperation, @unchecked Sendable {
    override class var operationName: String { "t.twice" }
    var input: Value { operand(named: "input") }
}

private let kinds = Dialect("t") {
    Declaration.type("middle", parameters: ["size": .integer(.i32)])
    Declaration.type("leaf", parent: "middle")
    Declaration.type("twig", parent: "middle")
    Declaration.type(
        "real", parameters: ["kind": .integer(.i32)],
        nature: .floats(by: "kind", [10: .f80, 7: .binary(exponentBits: 3, significandBits: 3), 32: .doubleDouble]))
    Declaration.type("int", nature: .integer(width: 24, .signed))
    Declaration.type("array", parameters: ["n": .integer(), "of": .type()], nature: .shaped(element: "of", shape: "n"))
    Declaration.attribute("unit", parameters: ["name": .string])
}

private func loaded(_ dialect: Dialect) throws -> Context {
    let context = Context()
    try context.load(dialect)
    return context
}

private func loaded(hooks: [Hook], format: String? = "$input attr-dict `:` type($input)") throws -> Context {
    try loaded(
        Dialect("t", dependencies: ["arith"], constants: ["arith.constant"]) {
            Declaration.operation(
                "twice", where: ["T": .anyInteger], operands: ["input": .variable("T")],
                results: ["output": .variable("T")],
                traits: [.pure], format: format, hooks: hooks)
        })
}

private let twice = "func.func @f() -> i8 {\n %a = arith.constant 4 : i8\n %b = t.twice %a : i8\n return %b : i8\n}"

final class DialectTests: XCTestCase {
    func testATypeWithNoClassIsItsNearestMappedAncestor() throws {
        let context = try loaded(kinds)
        XCTAssert(try context.parseType("!t.leaf<1>") is UnknownType)
        XCTAssertEqual((try context.parseType("!t.real<10>") as? FloatType)?.format, .f80)
        XCTAssertEqual((try context.parseType("!t.int") as? IntegerLikeType)?.width, 24)
        XCTAssertEqual((try context.parseType("!t.array<3, f32>") as? ShapedType)?.shape, [3])

        try context.register(Middle.self, for: "t.middle")
        try context.register(Leaf.self, for: TypeID(type: "t.leaf", in: context))
        let held = try ["!t.leaf<1>", "!t.twig<1>", "!t.middle<1>"].map { try Middle(.parsing($0), in: context) }
        XCTAssertEqual(held.map { $0 is Leaf }, [true, false, false])
        XCTAssertEqual(held[0].typeID.parent, held[2].typeID)
        XCTAssert(held[0][parameter: "size"] == .integer(1, .i32))
    }

    func testTwoContextsMapOneKindDifferently() throws {
        let (first, second) = (try loaded(kinds), Context())
        try first.register(Leaf.self, for: "t.leaf")
        try second.register(Other.self, for: "t.leaf")
        try second.load(kinds)
        let kind = try TypeID(type: "t.leaf", in: first)
        XCTAssertEqual(kind, try TypeID(type: "t.leaf", in: second))
        XCTAssertFalse(first.hasClassEntry(for: kind))
        XCTAssert(try first.parseType("!t.leaf<1>") is Leaf && second.parseType("!t.leaf<1>") is Other)
        XCTAssert(first.hasClassEntry(for: kind))
        XCTAssertFalse(first.hasClassEntry(for: try TypeID(type: "t.twig", in: first)))
    }

    func testDefaultsReachEveryContextAndUnloadedDialects() throws {
        let context = Context(allowsUnregisteredDialects: true)
        let before = try context.parseType("!everywhere.token")
        try Context.registerDefault(Other.self, for: "everywhere.token")
        try Context.registerDefault(Unit.self, for: "everywhere.unit")
        let after = try context.parseType("!everywhere.token")
        XCTAssert(before is UnknownType && after is Other && before == after)
        XCTAssert(try Context(allowsUnregisteredDialects: true).parseAttribute("#everywhere.unit<1>") is Unit)
        XCTAssert(try context.parseType("!everywhere.else") is UnknownType)
    }

    func testAWalkFindsAClassThatIsNotRegistered() throws {
        var inputs: [Value] = []
        try loaded(hooks: []).parseModule(twice).walk(TwiceOp.self) { inputs.append($0.input) }
        XCTAssertEqual(inputs.map { $0.constant?.description }, ["4 : i8"])
    }

    func testAClassMustFitItsKind() throws {
        let context = try loaded(kinds)
        assertThrows(.wrongKind) { try context.register(Real.self, for: TypeID(type: "t.int", in: context)) }
        assertThrows(.wrongKind, "subclass of IntegerLikeType") { try context.register(Real.self, for: "t.int") }
        assertThrows(.wrongKind, "subclass of FloatType") { try context.register(Other.self, for: "!t.real") }
        assertThrows(.wrongKind, "superclass") { try context.register(Real.self, for: "t.leaf") }
        assertThrows(.dialect, "'t.laef'; the nearest is 't.leaf'") { try context.register(Leaf.self, for: "t.laef") }
        assertThrows(.dialect, "the nearest is 't.unit'") { try context.register(Unit.self, for: "t.unti") }
        assertThrows(.dialect, "'t.twice'") { try context.register(TwiceOp.self) }
        XCTAssert(try context.parseType("!t.int") is IntegerLikeType && context.parseType("!t.real<10>") is FloatType)

        let early = Context()
        try early.register(Other.self, for: "t.real")
        assertThrows(.wrongKind, "subclass of FloatType") { try early.load(kinds) }
        XCTAssert(try early.parseType("!t.real<10>") is FloatType)
        assertThrows(.invalidArgument) { try context.register(IROperation.self) }
    }

    func testADialectsFloatFormat() throws {
        let context = try loaded(kinds)
        let small = TypeDescription.dialect("t.real", [.integer(7, .i32)])
        XCTAssertEqual(try FloatAttr(.float(1.3, small), in: context).value, 1.25)
        XCTAssertEqual(try FloatType(.parsing("!t.real<32>"), in: context).format, .doubleDouble)
        XCTAssertThrowsError(try context.parseType("!t.real<8>"))
        XCTAssertEqual(try context.attribute(.dialect("t.unit", ["m"])).description, #"#t.unit<"m">"#)
    }

    func testADeclaredDialectCrossesAsTOML() throws {
        let copy = try loaded(Dialect(toml: loaded(kinds).toml(ofDialect: "t")))
        XCTAssertEqual(try FloatType(.parsing("!t.real<7>"), in: copy).width, 7)
        assertThrows(.dialect, "mine.toml:3:") {
            try loaded(Dialect(toml: "version = 1\nname = \"a\"\nodd = 1", name: "mine.toml"))
        }
        assertThrows(.io) { try loaded(Dialect(path: "no/such.toml")) }
        assertThrows(.dialect, "twice") { try loaded(Dialect("a") { [Declaration.type("x"), .type("x")] }) }
    }

    func testConstraintsAndTypes() throws {
        let context = try loaded(
            Dialect("t") {
                Declaration.enumeration("Mode", cases: ["up", "down"])
                Declaration.operation(
                    "pick",
                    operands: [
                        "odd": .satisfying("an odd width") { ($0 as? IntegerType)?.width.isMultiple(of: 2) == false },
                        "rest": .variadic(.oneOf(.index, .anyFloat)),
                    ],
                    results: ["flag": .i1], attributes: ["mode": .enumeration("Mode").defaulting(to: "down")],
                    format: "$odd `[` $rest `]` $mode attr-dict `:` type($odd) `[` type($rest) `]`")
            })
        func parse(_ odd: String, _ rest: String) throws -> Module {
            try context.parseModule(
                "func.func @f(%a: \(odd), %b: \(rest)) {\n %0 = t.pick %a[%b] up : \(odd)[\(rest)]\n return\n}")
        }
        XCTAssert(try parse("i3", "f16").body.operations[0].entryBlock.operations[0].results[0].type == .i1)
        assertThrows(.verify, "an odd width") { try parse("i4", "index") }
        assertThrows(.verify) { try parse("i3", "i8") }
        assertThrows(.dialect) {
            try loaded(Dialect("u") { Declaration.operation("a", results: ["r": .anyFloat], format: "attr-dict") })
        }
    }

    func testVerifyHooks() throws {
        let refusing = try loaded(hooks: [
            .verify { (op: TwiceOp) in throw op.error("is too \(op.input.type == .i8 ? "narrow" : "wide")") }
        ])
        assertThrows(.verify, "-:3:7: error: 't.twice' op is too narrow") { try refusing.parseModule(twice) }
        assertContains(try refusing.parseModule(twice, verify: false), #""t.twice"(%0)"#)
        assertThrowsMine { try loaded(hooks: [.verify { (_: IROperation) in throw Mine() }]).parseModule(twice) }
        assertThrows(.invalidEdit) {
            try loaded(hooks: [.verify { (op: IROperation) in try op.setAttribute("a", to: 1) }]).parseModule(twice)
        }
        let strict = try loaded(
            Dialect("t") { Declaration.type("never", hooks: [.verifyParameters { _ in throw Mine() }]) })
        assertThrowsMine { try strict.type(.dialect("t.never")) }
    }

    func testFoldAndCanonicalizeHooks() throws {
        let fold = Hook.fold { (op: TwiceOp, constants) in
            (constants[0] as? IntegerAttr)?.value.map { [.constant(.integer($0 * 2, op.input.type))] }
        }
        let canonicalize = Hook.canonicalize { (op: TwiceOp, _) in
            try op.replace(with: op.input + op.input)
            return true
        }
        for hook in [fold, canonicalize] {
            let module = try loaded(hooks: [hook]).parseModule(twice)
            try module.run("canonicalize")
            assertContains(module, "return %c8_i8")
        }
    }

    func testRegionsAreVerifiedBetweenTheTwoVerifyHooks() throws {
        func parse(_ hook: Hook, body: String) throws -> Module {
            let box = Dialect("t") {
                Declaration.operation("box", regions: ["body": .anyBlocks], traits: [.noTerminator], hooks: [hook])
                Declaration.operation("bad", hooks: [.verify { (op: IROperation) in throw op.error("is bad") }])
            }
            return try loaded(box).parseModule("\"t.box\"() ({ \(body) }) : () -> ()")
        }
        let (bad, good) = (#""t.bad"() : () -> ()"#, "%0 = arith.constant 1 : i8")
        let refuse: @Sendable (IROperation) throws -> Void = { throw $0.error("holds \(names(in: $0.entryBlock))") }
        assertThrows(.verify, "'t.box' op holds") { try parse(.verify(refuse), body: bad) }
        assertThrows(.verify, "'t.bad' op is bad") { try parse(.verifyRegions(refuse), body: bad) }
        assertThrows(.verify, #"holds ["arith.constant"]"#) { try parse(.verifyRegions(refuse), body: good) }
    }

    func testTheSpeculateHookDecidesWhatLeavesALoop() throws {
        let context = try loaded(
            Dialect("t") {
                Declaration.operation(
                    "read", results: ["r": .i8], traits: [.noEffects], format: "attr-dict",
                    hooks: [.speculate { (op: IROperation) in op[attribute: "safe"] != nil }])
            })
        let module = try context.parseModule(
            """
            func.func @f(%n: index) {
              scf.for %i = %n to %n step %n {
                %a = t.read {safe}
                %b = t.read
              }
              return
            }
            """)
        try module.run("loop-invariant-code-motion")
        let body = module.body.operations[0].entryBlock
        XCTAssertEqual(names(in: body), ["t.read", "scf.for", "func.return"])
        XCTAssertNotNil(body.operations[0][attribute: "safe"])
    }

    func testTheAffectHookDecidesWhatIsDead() throws {
        struct Broken: Error {}
        let affect = Hook.affect { (op: IROperation) in
            guard op[attribute: "broken"] == nil else { throw Broken() }
            return op[attribute: "frees"] == nil ? .read : [.read, .free]
        }
        let context = try loaded(Dialect("t") { Declaration.operation("touch", format: "attr-dict", hooks: [affect]) })
        let module = try context.parseModule("t.touch\nt.touch {frees}")
        XCTAssertEqual(try module.body.operations.map { try $0.effects }, [.read, [.read, .free]])
        XCTAssertEqual(try module.body.operations.map { try $0.isTriviallyDead }, [true, false])
        XCTAssertFalse(try module.body.operations[0].isPure)
        try module.run("cse")
        XCTAssertEqual(try module.body.operations.map { try $0.effects }, [[.read, .free]])
        let broken = try context.parseModule("t.touch {broken}")
        XCTAssertThrowsError(try broken.body.operations[0].effects) { XCTAssert($0 is Broken) }
        XCTAssertThrowsError(try broken.run("cse")) { XCTAssert($0 is Broken) }
    }

    func testTheMaterializeHookPicksTheConstantOp() throws {
        func folded(isDeclining: Bool) throws -> Module {
            let pick = Hook.materialize { value, type in
                isDeclining || type != .i8 ? nil : ("t.number", ["value": value])
            }
            let dialect = Dialect("t", dependencies: ["arith"], constants: ["arith.constant"], hooks: [pick]) {
                Declaration.operation(
                    "number", results: ["r": .i8], attributes: ["value": .integer(.i8)], traits: [.pure, .constant],
                    format: "$value attr-dict")
                Declaration.operation(
                    "twice", operands: ["input": .i8], results: ["output": .i8], traits: [.pure],
                    format: "$input attr-dict `:` type($input)",
                    hooks: [.fold { (_: TwiceOp, _) in [.constant(.integer(8, .i8))] }])
            }
            let module = try loaded(dialect).parseModule(twice)
            try module.run("canonicalize")
            return module
        }
        assertContains(try folded(isDeclining: false), "t.number 8")
        assertContains(try folded(isDeclining: true), "arith.constant 8")
    }

    func testDeriveAndPredicateHooks() throws {
        let hooks: [String: Hook] = [
            "doubled": .derive { .integer(width: 2 * (($0 as? IntegerType)?.width ?? 1)) },
            "narrow": .typePredicate { ($0 as? IntegerType)?.width == 8 },
            "even": .attributePredicate { ($0 as? IntegerAttr)?.value?.isMultiple(of: 2) == true },
        ]
        let context = try loaded(
            Dialect("t", namedHooks: hooks) {
                Declaration.operation(
                    "widen", operands: ["x": "integer & hook(narrow)"], results: ["y": "derive(doubled, $x)"],
                    attributes: [
                        "by": "attribute & hook(even)", "note": .optional(.satisfying("a string") { $0 is StringAttr }),
                    ])
            })
        func build(_ type: TypeDescription, _ attributes: [String: any AttributeConvertible]) throws -> Module {
            try context.buildModule {
                try $0.create("t.widen", operands: [$0.constant(1, type)], attributes: attributes)
            }
        }
        XCTAssert(try build(.i8, ["by": 2, "note": "n"]).body.operations[1].results[0].type == .i16)
        assertThrows(.verify, "'by'") { try build(.i8, ["by": 3]) }
        assertThrows(.verify, "a string") { try build(.i8, ["by": 2, "note": 1]) }
        assertThrows(.verify, "operand") { try build(.i16, ["by": 2]) }
    }

    func testSyntaxAndNameHooks() throws {
        let syntax = Hook.syntax { parser in
            try parser.expect("of")
            let operand = try parser.operand()
            guard try parser.accept("->") else { throw parser.error("where to?") }
            let type = try parser.type()
            try parser.addOperand(operand, type: type)
            try parser.addResult(type)
            try parser.attributeDictionary()
        } print: { (op: TwiceOp) in
            " of \(op.input) -> \(op.input.type)\(attributesExcept: [])"
        }
        let context = try loaded(hooks: [syntax, .names { (op: TwiceOp) in [(op.results[0], "double")] }], format: nil)
        try context.register(TwiceOp.self)
        let module = try context.parseModule(twice.replacingOccurrences(of: "%a : i8", with: "of %a -> i8 {k}"))
        assertContains(module, "%double = t.twice of %c4_i8 -> i8 {k}")
        XCTAssert(module.body.operations[0].entryBlock.operations[1] is TwiceOp)
        assertThrows(.parse, "-:3:21: error: where to?") {
            try context.parseModule(twice.replacingOccurrences(of: "%a : i8", with: "of %a : i8"))
        }
    }

    func testHooksByNameForTOML() throws {
        let toml = """
            version = 1
            name = "t"
            verify_attribute = "tag"
            [types.bits]
            parameters = ["count: int(i64)"]
            syntax = "bits"
            [ops.count]
            operands = ["x"]
            results = ["y"]
            attributes = ["of?: symbol_ref"]
            infer = "count"
            verify_symbols = "symbols"
            format = "custom<Typed>($x, type($x)) attr-dict"
            """
        let hooks: [String: Hook] = [
            "tag": .verifyAttribute { op, name, _ in throw op.error("has \(name)") },
            "count": .infer { operands, _ in [.dialect("t.bits", [(operands[0] as? IntegerType)?.width ?? 0])] },
            "symbols": .verifySymbols { (op: IROperation, symbols) in
                if op[attribute: "of"] != nil, !(symbols["of"] is Func.FuncOp) { throw op.error("needs a function") }
            },
            "bits": .parameterSyntax { parser in
                try parser.expect("<")
                let bytes = try parser.integer()
                try parser.expect(">")
                return [bytes * 8]
            } print: {
                "<\((($0[0] as? IntegerAttr)?.value ?? 0) / 8)>"
            },
            "Typed": .directive { parser, arguments in
                arguments[1].types = [try parser.type()]
                arguments[0].operands = [try parser.operand()]
            } print: { _, arguments in
                "\(arguments[1].types[0]) \(arguments[0].operands[0])"
            },
        ]
        let context = try loaded(Dialect(toml: toml, hooks: hooks))
        func parse(_ attributes: String) throws -> Module {
            try context.parseModule("func.func @f(%a: i16) {\n %0 = t.count i16 %a \(attributes)\n return\n}")
        }
        let op = try parse("{of = @f}").body.operations[0].entryBlock.operations[0]
        assertContains(op, "t.count i16 %arg0")
        XCTAssertEqual(op.results[0].type?.description, "!t.bits<2>")
        XCTAssertEqual(op.results[0].type, try context.parseType("!t.bits<2>"))
        assertThrows(.verify, "needs a function") { try parse("{of = @g}") }
        assertThrows(.verify, "has t.tag") { try parse("{t.tag}") }
        assertThrows(.dialect, "no hook named") { try loaded(Dialect(toml: toml)) }
    }
}
