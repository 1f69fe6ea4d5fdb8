internal import FerruleGlue

/// The symbols directly inside an op such as a module, by name.
public struct SymbolTable: Sendable {
    /// The op that holds the symbols.
    public let operation: IROperation
    private let symbols: Symbols

    /// The table of an op that has the trait `symbol_table`.
    public init(_ operation: IROperation) throws {
        self.operation = operation
        symbols = try operation.context.call { try Symbols($0, operation.valid().id) }
    }

    private var context: Context { operation.context }

    /// The symbol with this name.
    public subscript(name: String) -> IROperation? {
        guard let id = try? symbols.lookup(name), id != 0 else { return nil }
        return context.operation(id)
    }

    /// Adds a symbol, at the end if it is in no block, and returns its name. That changes if it was taken.
    @discardableResult
    public func insert(_ symbol: IROperation) throws -> String {
        try glued { try symbols.insert(symbol.id(in: context)) }
    }

    /// Erases a symbol.
    public func erase(_ symbol: IROperation) throws { try glued { try symbols.erase(symbol.id(in: context)) } }

    /// The ops that refer to the symbol with this name.
    public func users(of name: String) throws -> [IROperation] {
        try context.call { try $0.symbolUsers(operation.id, name) }.map(context.operation(_:))
    }

    /// Renames a symbol and each reference to it.
    public func rename(_ old: String, to new: String) throws { try glued { try symbols.rename(old, new) } }
}
