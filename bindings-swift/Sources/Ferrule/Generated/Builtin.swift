// Generated from the description of the dialect `builtin`. Do not edit.
// swift-format-ignore-file

/// `builtin`: The ops that every context has.
public enum Builtin: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "builtin", types: [], attributes: [], operations: [ModuleOp.self, UnrealizedConversionCastOp.self]) }
    /// `builtin.module`: Holds ops, and is the table of the symbols among them.
    public final class ModuleOp: IROperation, @unchecked Sendable { override public class var operationName: String { "builtin.module" }
        public var symName: String? { self.read("sym_name") }
        public var symVisibility: String? { self.read("sym_visibility") }
        public var bodyRegion: Region { self.region(at: 0) }
    }
    /// `builtin.unrealized_conversion_cast`: Stands for a conversion between types that is yet to be carried out.
    public final class UnrealizedConversionCastOp: IROperation, @unchecked Sendable { override public class var operationName: String { "builtin.unrealized_conversion_cast" }
        public var inputs: Values { self.operands(named: "inputs") }
        public var outputs: Values { self.results(named: "outputs") }
    }
    /// A call for each op of `builtin`.
    public struct Calls {
        let builder: Builder
        /// `builtin.module`: Holds ops, and is the table of the symbols among them.
        @discardableResult public func module(symName: String? = nil, symVisibility: String? = nil, file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> ModuleOp { try builder.draft("builtin.module", .init(file, line, column)).attribute("sym_name", symName).attribute("sym_visibility", symVisibility).operation() }
        /// `builtin.unrealized_conversion_cast`: Stands for a conversion between types that is yet to be carried out.
        @discardableResult public func unrealizedConversionCast(_ inputs: [Value] = [], resultTypes: [any TypeConvertible] = [], file: StaticString = #filePath, line: UInt = #line, column: UInt = #column) throws -> UnrealizedConversionCastOp { try builder.draft("builtin.unrealized_conversion_cast", .init(file, line, column)).operands(inputs).results("outputs", resultTypes).operation() }
    }
}

extension Builder {
    /// The ops of `builtin`.
    public var builtin: Builtin.Calls { .init(builder: self) }
}
