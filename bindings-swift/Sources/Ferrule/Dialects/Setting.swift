internal import FerruleGlue

/// The value of a key of a dialect file, written as a Swift literal.
///
/// With it, a declaration can set the keys that have no parameter of their own: `keys: ["alias": "real"]`.
public struct Setting: Sendable, ExpressibleByStringLiteral, ExpressibleByIntegerLiteral, ExpressibleByBooleanLiteral,
    ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral
{
    let node: Node

    /// A string.
    public init(stringLiteral text: String) { node = Node(text) }

    /// A number.
    public init(integerLiteral number: Int) { node = Node(number) }

    /// `true` or `false`.
    public init(booleanLiteral flag: Bool) { node = Node(flag) }

    /// A list.
    public init(arrayLiteral items: Setting...) { node = .list(items: items.map(\.node)) }

    /// A table.
    public init(dictionaryLiteral entries: (String, Setting)...) {
        node = .table(entries: Dictionary(entries.map { ($0, $1.node) }) { $1 })
    }
}

extension [String: Node] {
    /// With `keys` set. Tables merge by key, and lists of tables by `name`.
    func setting(_ keys: [String: Setting]) -> Self { merging(keys.mapValues(\.node)) { $0.merging($1) } }
}

extension Node {
    private var name: Node? { if case .table(let entries) = self { entries["name"] } else { nil } }

    fileprivate func merging(_ other: Node) -> Node {
        switch (self, other) {
        case (.table(let old), .table(let new)):
            return .table(entries: old.merging(new) { $0.merging($1) })
        case (.list(var items), .list(let new)):
            for item in new {
                if let name = item.name, let index = items.firstIndex(where: { $0.name == name }) {
                    items[index] = items[index].merging(item)
                } else {
                    items.append(item)
                }
            }
            return .list(items: items)
        default:
            return other
        }
    }
}
