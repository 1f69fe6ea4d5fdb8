import Ferrule
import XCTest

/// An error that is not Ferrule's.
struct Mine: Error, Equatable {
    var code = 7
}

/// Expects a `FerruleError` of this kind, whose report holds `text`.
@discardableResult
func assertThrows<Result>(
    _ kind: FerruleError.Kind, _ text: String = "", line: UInt = #line, file: StaticString = #filePath,
    _ body: () throws -> Result
) -> FerruleError? {
    do {
        XCTFail("expected an error, but got \(try body())", file: file, line: line)
    } catch let error as FerruleError {
        XCTAssertEqual(error.kind, kind, error.description, file: file, line: line)
        XCTAssert(text.isEmpty || error.description.contains(text), error.description, file: file, line: line)
        return error
    } catch {
        XCTFail("expected a FerruleError, but got \(error)", file: file, line: line)
    }
    return nil
}

/// Expects `Mine` to arrive as itself.
func assertThrowsMine<Result>(line: UInt = #line, file: StaticString = #filePath, _ body: () throws -> Result) {
    XCTAssertThrowsError(try body(), file: file, line: line) {
        XCTAssertEqual($0 as? Mine, Mine(), "\($0)", file: file, line: line)
    }
}

/// Expects the text of `subject` to hold `part`.
func assertContains(
    _ subject: some CustomStringConvertible, _ part: String, line: UInt = #line, file: StaticString = #filePath
) {
    XCTAssert(subject.description.contains(part), "no '\(part)' in:\n\(subject)", file: file, line: line)
}

/// The names of the ops in a block.
func names(in block: Block) -> [String] { block.operations.compactMap(\.name) }

/// A module with one function: a constant, a sum, a product and a return.
func sample(in context: Context = Context()) throws -> (module: Module, body: Block) {
    let text = """
        func.func @f(%x: i32) -> i32 {
          %two = arith.constant 2 : i32
          %sum = arith.addi %x, %two overflow<nsw> : i32
          %product = arith.muli %sum, %two : i32
          return %product : i32
        }
        """
    let module = try context.parseModule(text, name: "sample.mlir")
    return (module, module.body.operations[0].entryBlock)
}
