import Ferrule
import XCTest

/// What a language of one's own needs: functions, calls, syntax, and a way down to LLVM.
final class LanguageTests: XCTestCase {
    private func context(casts: [String] = []) throws -> Context {
        let context = Context()
        let dialect = Dialect("ex", casts: casts, isInlinable: true, keys: ["class": "Example"]) {
            Declaration.constraint("Tensor", is: .anyTensor(), summary: "some tensor")
            Declaration.operation(
                "func", attributes: ["sym_name": "symbol_name", "signature": "type(function)"],
                regions: ["body": .atLeastOneBlock], traits: [.isolated, .symbol],
                function: .init(type: "signature", syntax: true), defaultDialect: "ex")
            Declaration.operation(
                "return", operands: ["values": .variadic()], traits: [.returnLike],
                format: "attr-dict ($values^ `:` type($values))?")
            Declaration.operation(
                "call", operands: ["inputs": .variadic()], results: ["r": .anyType],
                attributes: ["callee": "flat_symbol_ref"], call: .init(callee: "callee", arguments: "inputs"),
                resultNames: ["called"], keys: ["results": [["name": "r", "summary": "What the callee gives"]]])
            Declaration.operation("cast", operands: ["from": "Tensor"], results: ["to": "Tensor"], traits: [.pure])
            Declaration.type(
                "grid", parameters: ["name": .string, "shape": .denseArray(of: .i64)],
                hooks: [
                    .parameterSyntax { parser in
                        try parser.expect("<")
                        let (name, _, shape) = try (parser.symbolName(), parser.expect(","), parser.dimensions())
                        try ["cells", ">"].forEach(parser.expect)
                        return [name, .denseArray(shape.map { $0 ?? -1 })]
                    } print: { parameters in
                        let shape = try (parameters[1] as? DenseArrayAttr)?.values(as: Int.self) ?? []
                        let name = (parameters[0] as? StringAttr)?.value ?? ""
                        return "<\(symbol: name), \(dimensions: shape.map { $0 < 0 ? nil : $0 })cells>"
                    }
                ])
        }
        try context.load(dialect)
        return context
    }

    func testADeclaredCallIsInlined() throws {
        let module = try context().parseModule(
            """
            func.func private @g(%x: i32) -> i32 { return %x : i32 }
            func.func @f(%x: i32) -> i32 { %y = "ex.call"(%x) <{callee = @g}> : (i32) -> i32  return %y : i32 }
            """)
        assertContains(module, "%called = ")
        try module.run("inline")
        XCTAssertEqual(module.body.operations.map { names(in: $0.entryBlock) }, [["func.return"]])
    }

    func testTheInlinerCastsWhereACastVerifies() throws {
        func inlined(_ outer: String, _ inner: String, casts: [String]) throws -> [String] {
            let module = try context(casts: casts).parseModule(
                """
                ex.func @f(%x: \(outer)) -> \(outer) {
                  %y = "ex.call"(%x) <{callee = @g}> : (\(outer)) -> \(outer)
                  return %y : \(outer)
                }
                ex.func private @g(%x: \(inner) {ex.note}) -> \(inner) { return %x : \(inner) }
                """)
            assertContains(module, "ex.func private @g(%arg0: \(inner) {ex.note}) -> \(inner) {")
            try module.run("inline")
            return names(in: module.body.operations[0].entryBlock)
        }
        XCTAssertEqual(
            try inlined("tensor<2xf64>", "tensor<*xf64>", casts: ["ex.cast"]), ["ex.cast", "ex.cast", "ex.return"])
        XCTAssertEqual(try inlined("tensor<2xf64>", "tensor<*xf64>", casts: []), ["ex.call", "ex.return"])
        XCTAssertEqual(try inlined("i32", "i64", casts: ["ex.cast"]), ["ex.call", "ex.return"])
        assertThrows(.dialect, "one operand and one result") { try context(casts: ["ex.return"]) }
    }

    func testSymbolsDimensionsAndOtherKeys() throws {
        let (context, text) = (try context(), #"!ex.grid<@"a b", 4x?xcells>"#)
        XCTAssertEqual(try context.parseType(text).description, text)
        assertThrows(.parse) { try context.parseType("!ex.grid<a, cells>") }
        assertContains(try context.toml(ofDialect: "ex"), "What the callee gives")
        assertThrows(.dialect, "colour") { try context.load(Dialect("other", keys: ["colour": true]) {}) }
    }

    func testLLVMTypes() throws {
        let record = TypeDescription.llvmStruct([.llvmPointer, .llvmArray(2, of: .i8)], isPacked: true)
        XCTAssertEqual(
            try Context().type(.llvmFunction([record, .llvmPointer(addressSpace: 3)], isVariadic: true)).description,
            "!llvm.func<void (struct<packed (ptr, array<2 x i8>)>, ptr<3>, ...)>")
        XCTAssert(try Context().type(.index).convertedToLLVM() == .i64)
        XCTAssertNil(try Context().type(.tensor([2], of: .f32)).convertedToLLVM())
    }

    func testAConversionAddsToThatOfLLVM() throws {
        let module = try context().parseModule(
            """
            func.func @f(%g: !ex.grid<@a, cells>, %i: index) -> index {
              %twice = arith.addi %i, %i : index
              return %twice : index
            }
            """)
        var conversion = try Conversion(operations: ["builtin.module": .legal], dialects: ["llvm": .legal]) {
            Pattern.convertingToLLVM
        }
        conversion.convertType = { try $0.convertedToLLVM() ?? $0.context.type(.llvmPointer) }
        try module.convert(with: conversion, full: true)
        assertContains(try module.llvmIR(), "define i64 @f(ptr")
    }
}
