/// A mistake in a Toy program.
struct SourceError: Error, CustomStringConvertible {
    let description: String
}

/// The words, numbers and signs of a file, read from first to last.
struct Tokens {
    struct Token {
        let text: String
        let line: Int
        let column: Int
    }

    let file: String
    private var rest: ArraySlice<Token> = []
    private let end: Token

    init(_ text: String, file: String) {
        self.file = file
        let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        end = Token(text: "", line: lines.count, column: 1)
        for (number, line) in zip(1..., lines) {
            for match in line.prefix(while: { $0 != "#" }).matches(of: /-?\d+(?:\.\d+)?|\w+|\S/) {
                let column = line.distance(from: line.startIndex, to: match.range.lowerBound) + 1
                rest.append(Token(text: String(match.output), line: number, column: column))
            }
        }
    }

    /// At the end, its text is empty.
    var next: Token { rest.first ?? end }

    func error(_ message: String, at token: Token? = nil) -> SourceError {
        let token = token ?? next
        return SourceError(description: "\(file):\(token.line):\(token.column): error: \(message)")
    }

    mutating func accept(_ text: String) -> Bool { next.text == text && rest.popFirst() != nil }

    mutating func expect(_ text: String) throws {
        guard accept(text) else { throw error("expected '\(text)'") }
    }

    mutating func name() throws -> Token {
        guard next.text.first?.isLetter == true else { throw error("expected a name") }
        return rest.removeFirst()
    }

    mutating func number() throws -> Double {
        guard let number = Double(next.text) else { throw error("expected a number") }
        rest.removeFirst()
        return number
    }
}
