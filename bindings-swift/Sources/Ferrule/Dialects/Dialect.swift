internal import CFerrule
internal import FerruleGlue

/// A dialect that any number of contexts can load: declared in Swift, or described in TOML.
///
/// It is checked when it is loaded.
public struct Dialect: Sendable {
    fileprivate let describe: @Sendable (DialectWriter) throws -> DialectSource

    /// A dialect of these declarations.
    ///
    /// - Parameters:
    ///   - name: The prefix of its ops, types and attributes.
    ///   - summary: One line about it.
    ///   - dependencies: Dialects that load with it, whose kinds and enums it may name.
    ///   - constants: The full names of the ops that make a folded attribute a value, in the order to try.
    ///   - casts: The full names of the ops with which the inliner converts a value whose type does not match.
    ///   - isPartial: Whether ops, types and attributes that it does not declare pass through.
    ///   - isInlinable: Whether the inliner may move each of its ops.
    ///   - hooks: ``Hook/materialize(_:)`` and ``Hook/verifyAttribute(_:)``.
    ///   - namedHooks: The hooks that its formats and constraint strings name.
    ///   - keys: Any other key of a dialect file.
    ///   - declarations: Its types, attributes, enums and ops.
    public init(
        _ name: String, summary: String = "", dependencies: [String] = [], constants: [String] = [],
        casts: [String] = [], isPartial: Bool = false, isInlinable: Bool = false, hooks: [Hook] = [],
        namedHooks: [String: Hook] = [:], keys: [String: Setting] = [:],
        @ListBuilder<Declaration> declarations: () -> [Declaration]
    ) {
        let declarations = declarations()
        describe = { writer in
            writer.add(namedHooks)
            var table = try writer.table(naming: hooks)
            for declaration in declarations {
                try writer.add(declaration.describe(writer), named: declaration.name, to: declaration.section)
            }
            table["version"] = .number(number: 1)
            table["name"] = .text(text: name)
            table["summary"] = .text(text: summary)
            table["depends"] = .texts(dependencies)
            table["constants"] = .texts(constants)
            table["casts"] = .texts(casts)
            table["partial"] = .flag(flag: isPartial)
            table["inlinable"] = .flag(flag: isInlinable)
            for (section, entries) in writer.sections { table[section] = .table(entries: entries) }
            return .declared(description: .table(entries: table.setting(keys)))
        }
    }

    /// The dialect that TOML describes, with the hooks that it names. Errors show `name` as the file.
    public init(toml: String, name: String = "-", hooks: [String: Hook] = [:]) {
        self.init(.toml(text: toml, name: name), hooks)
    }

    /// The dialect that a TOML file describes, with the hooks that it names.
    public init(path: String, hooks: [String: Hook] = [:]) { self.init(.file(path: path), hooks) }

    private init(_ source: DialectSource, _ hooks: [String: Hook]) {
        describe = { writer in
            writer.add(hooks)
            return source
        }
    }
}

extension Context {
    /// Loads a dialect. Its ops that are there already become registered. Loading it again replaces its hooks.
    ///
    /// If a class that was registered for it earlier does not fit, the dialect loads and this throws.
    public func load(_ dialect: Dialect) throws {
        let writer = DialectWriter(context: self)
        let source = try dialect.describe(writer)
        try call { try $0.loadDialect(source, writer.hooks) }
        try core.checkEarlyRegistrations(in: self)
    }

    /// Whether a dialect has been loaded.
    public func hasLoaded(dialect name: String) -> Bool { name.lent { frl_context_has_loaded(raw, $0, nil) } }

    /// The description of a dialect as TOML, which any language can load.
    public func toml(ofDialect name: String) throws -> String {
        try name.lent { name in try written { frl_context_print_dialect(raw, name, $0, $1) } }
    }
}

/// Gathers the description of a declared dialect, and gives its closures names.
final class DialectWriter {
    let context: Context
    private(set) var hooks: [NamedHook] = []
    private(set) var sections: [String: [String: Node]] = [:]

    init(context: Context) { self.context = context }

    func add(_ named: [String: Hook]) { hooks += named.map { $0.value.named($0.key) } }

    func add(_ table: [String: Node], named name: String, to section: String) throws {
        guard sections[section, default: [:]].updateValue(.table(entries: table), forKey: name) == nil else {
            throw FerruleError(.dialect, "'\(name)' is declared twice among the dialect's \(section)")
        }
    }

    private func name(_ hook: Hook) -> String {
        let name = "\(hook.key)_\(hooks.count)"
        hooks.append(hook.named(name))
        return name
    }

    /// The keys of a description that name these hooks.
    func table(naming hooks: [Hook]) throws -> [String: Node] {
        var table: [String: Node] = [:]
        for hook in hooks where hook.key != "canonicalize" {
            guard table.updateValue(.text(text: name(hook)), forKey: hook.key) == nil else {
                throw FerruleError(.dialect, "a declaration has two '\(hook.key)' hooks")
            }
        }
        let patterns = hooks.filter { $0.key == "canonicalize" }.map(name)
        table["canonicalize"] = patterns.isEmpty ? nil : .texts(patterns)
        return table
    }

    /// Declares a constraint that asks a hook about what satisfies `base`, and gives its name.
    func constraint(_ summary: String, hook: Hook, on base: String) -> String {
        let name = "Predicate\(hooks.count)"
        let entries: [String: Node] = [
            "is": .text(text: "\(base) & hook(\(self.name(hook)))"), "summary": .text(text: summary),
        ]
        sections["constraints", default: [:]][name] = .table(entries: entries)
        return name
    }
}

extension Node {
    static func texts(_ texts: [String]) -> Node { .list(items: texts.map { .text(text: $0) }) }

    /// A table of the keys that have a value.
    static func table(_ entries: [String: Node?]) -> Node { .table(entries: entries.compactMapValues { $0 }) }

    init(_ text: String) { self = .text(text: text) }

    init(_ number: Int) { self = .number(number: Int64(number)) }

    init(_ flag: Bool) { self = .flag(flag: flag) }
}
