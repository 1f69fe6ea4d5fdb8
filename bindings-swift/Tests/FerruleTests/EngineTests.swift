import Ferrule
import XCTest

final class EngineTests: XCTestCase {
    private static let text = """
        func.func @at(%a: memref<?xf32>, %i: i32) -> f32 {
          %k = arith.index_cast %i : i32 to index
          %x = memref.load %a[%k] : memref<?xf32>
          return %x : f32
        }
        func.func @clear(%a: memref<?xf32>) {
          %k = arith.constant 0 : index
          %zero = arith.constant 0.0 : f32
          memref.store %zero, %a[%k] : memref<?xf32>
          return
        }
        func.func @column(%a: memref<2x3xi32>) -> memref<2xi32, strided<[3], offset: 1>> {
          %v = memref.subview %a[0, 1] [2, 1] [1, 1] : memref<2x3xi32> to memref<2xi32, strided<[3], offset: 1>>
          return %v : memref<2xi32, strided<[3], offset: 1>>
        }
        func.func @same(%a: i1, %b: i8, %c: bf16, %d: i64) -> (i1, i8, bf16, i64) { return %a, %b, %c, %d : i1, i8, bf16, i64 }
        """

    private func engine() throws -> Engine { try Engine(Context().parseModule(Self.text), optimization: 0) }

    func testNumbersArraysAndBuffers() throws {
        let engine = try engine()
        let at = try engine.function("at", as: (([Float], Int32) -> Float).self)
        XCTAssertEqual(try at([1.5, 2.5], 1), 2.5)
        let same = try engine.function("same", as: ((Bool, UInt8, Float, UInt64) -> (Bool, UInt8, Float, UInt64)).self)
        XCTAssert(try same(true, 200, 1.001, .max) == (true, 200, 1, .max))

        let buffer = try ShapedBuffer<Float>([1, 2])
        try engine.function("clear", as: ((ShapedBuffer<Float>) -> Void).self)(buffer)
        var numbers: [Float] = [3, 4]
        let clear = try engine.function("clear", as: ((UnsafeMutableBufferPointer<Float>) -> Void).self)
        try numbers.withUnsafeMutableBufferPointer { try clear($0) }
        XCTAssertEqual(buffer.elements + numbers, [0, 2, 0, 4])

        let column = try engine.function("column", as: ((ShapedBuffer<Int32>) -> [Int32]).self)
        XCTAssertEqual(try column(ShapedBuffer([1, 2, 3, 4, 5, 6], shape: [2, 3])), [2, 5])
        XCTAssertFalse(try engine.objectFile().isEmpty)
    }

    func testAMismatchIsAnError() throws {
        let engine = try engine()
        assertThrows(.invalidArgument, "has 2 arguments") { try engine.function("at", as: (([Float]) -> Float).self) }
        assertThrows(.invalidArgument, "has 1 results") {
            try engine.function("at", as: (([Float], Int32) -> Void).self)
        }
        assertThrows(.wrongKind, "argument #0 of 'at' is a 1-D array of f32") {
            try engine.function("at", as: (([Double], Int32) -> Float).self)
        }
        assertThrows(.wrongKind, "argument #1") { try engine.function("at", as: (([Float], Int) -> Float).self) }
        assertThrows(.wrongKind, "result #0") { try engine.function("at", as: (([Float], Int32) -> Int32).self) }
        assertThrows(.wrongKind, "2-D") { try engine.function("column", as: (([Int32]) -> [Int32]).self) }
        assertThrows(.invalidArgument, "shape") { try ShapedBuffer([1, 2], shape: [.max, .max]) }
        XCTAssertThrowsError(try engine.function("absent", as: (() -> Void).self)) { assertContains("\($0)", "absent") }
        XCTAssertThrowsError(try engine.function("clear", as: (([Float]) -> Void).self)([1])) {
            assertContains("\($0)", "writ")
        }
        let at = try engine.function("at", as: (([Float], Int32) -> Float).self)
        assertThrows(.execution) { try at([], 0) }
        XCTAssertEqual(try at([7], 0), 7)
    }

    func testAHostFunction() throws {
        let module = try Context().parseModule(
            """
            func.func private @ask(memref<?xi32>, i32) -> f64
            func.func @f(%a: memref<?xi32>, %n: i32) -> f64 {
              %x = call @ask(%a, %n) : (memref<?xi32>, i32) -> f64
              return %x : f64
            }
            """)
        func function(_ ask: HostFunction) throws -> CompiledFunction<Double, ShapedBuffer<Int32>, Int32> {
            try Engine(module, functions: ["ask": ask]).function("f", as: ((ShapedBuffer<Int32>, Int32) -> Double).self)
        }
        let f = try function(
            HostFunction { (buffer: ShapedBuffer<Int32>, n: Int32) -> Double in
                guard n != 0 else { throw Mine() }
                buffer.withUnsafeMutableBufferPointer { $0[1] = n }
                return Double(n) / 2
            })
        let buffer = try ShapedBuffer<Int32>([1, 2])
        XCTAssertEqual(try f(buffer, 5), 2.5)
        XCTAssertEqual(buffer.elements, [1, 5])
        assertThrowsMine { try f(buffer, 0) }
        assertThrows(.wrongKind, "#1") { try function(HostFunction { (_: [Int32], _: Int8) in 0.5 })(buffer, 999) }
        assertThrows(.wrongKind, "#0") { try function(HostFunction { (_: [Int], _: Int32) in 0.5 })(buffer, 1) }
    }
}
