// Generated from the dialects' descriptions by `cargo run -p ferrule-generate`. Do not edit.
// swift-format-ignore-file

/// The ops that every context has.
public enum Builtin {
    /// Holds ops, and is the table of the symbols among them.
    public final class ModuleOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "builtin.module" }
        /// The attribute `sym_name`.
        public var symName: String? { self.string("sym_name") }
        /// The attribute `sym_visibility`.
        public var symVisibility: String? { self.string("sym_visibility") }
        /// The region `bodyRegion`.
        public var bodyRegion: Region { region(at: 0) }
    }

    /// Stands for a conversion between types that is yet to be carried out.
    public final class UnrealizedConversionCastOp: IROperation, @unchecked Sendable {
        override public class var operationName: String { "builtin.unrealized_conversion_cast" }
        /// The operands `inputs`.
        public var inputs: Values { operands(named: "inputs") }
        /// The results `outputs`.
        public var outputs: Values { results(named: "outputs") }
    }

    /// A call for each op of `builtin`.
    public struct Calls {
        let builder: Builder

        /// Holds ops, and is the table of the symbols among them.
        @discardableResult public func module(symName: String? = nil, symVisibility: String? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ModuleOp {
            try builder.draft("builtin.module", Site(file, line, column)).attribute("sym_name", symName).attribute("sym_visibility", symVisibility).operation()
        }

        /// Stands for a conversion between types that is yet to be carried out.
        @discardableResult public func unrealizedConversionCast(_ inputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> UnrealizedConversionCastOp {
            try builder.draft("builtin.unrealized_conversion_cast", Site(file, line, column)).operands(inputs).results("outputs", resultTypes).operation()
        }
    }

    static let classes: [IROperation.Type] = [
        ModuleOp.self, UnrealizedConversionCastOp.self,
    ]
}

extension Builder {
    /// The ops of `builtin`.
    public var builtin: Builtin.Calls { Builtin.Calls(builder: self) }
}
