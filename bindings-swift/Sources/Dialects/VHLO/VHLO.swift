// Generated from the description of the dialect `vhlo`. Do not edit.
// swift-format-ignore-file

@_spi(Generated) import Ferrule

/// `vhlo`: The stored form of portable StableHLO artifacts. Reading turns it into stablehlo and func.
public enum VHLO: DialectClasses {
    /// What `Context.load` needs.
    public static var contents: DialectContents { .init(name: "vhlo", types: [], attributes: [], operations: []) }
    /// A call for each op of `vhlo`.
    public struct Calls {
        let builder: Builder
    }
}

extension Builder {
    /// The ops of `vhlo`.
    public var vhlo: VHLO.Calls { .init(builder: self) }
}
