/// Builds a flat list, with `if`, `switch` and `for`.
@resultBuilder
public enum ListBuilder<Element> {
    /// One element.
    public static func buildExpression(_ element: Element) -> [Element] { [element] }
    /// Several elements.
    public static func buildExpression(_ elements: [Element]) -> [Element] { elements }
    /// The statements of a block.
    public static func buildBlock(_ parts: [Element]...) -> [Element] { buildArray(parts) }
    /// An `if` with no `else`.
    public static func buildOptional(_ part: [Element]?) -> [Element] { part ?? [] }
    /// One branch.
    public static func buildEither(first part: [Element]) -> [Element] { part }
    /// The other branch.
    public static func buildEither(second part: [Element]) -> [Element] { part }
    /// A loop.
    public static func buildArray(_ parts: [[Element]]) -> [Element] { parts.flatMap { $0 } }
}
