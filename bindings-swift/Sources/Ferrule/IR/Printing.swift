internal import CFerrule
internal import FerruleGlue
public import Foundation

/// How ops are printed. With none, the text is `mlir-opt`'s.
public struct PrintOptions: OptionSet, Sendable {
    /// The flags as bits.
    public let rawValue: UInt64

    /// The options with these bits.
    public init(rawValue: UInt64) { self.rawValue = rawValue }

    /// The generic form for every op.
    public static let generic = Self(rawValue: UInt64(FRL_PRINT_GENERIC))
    /// With locations.
    public static let debugInfo = Self(rawValue: UInt64(FRL_PRINT_DEBUG_INFO))
    /// With `debugInfo`, locations in a form that is easier to read and cannot be parsed.
    public static let prettyDebugInfo = Self(rawValue: UInt64(FRL_PRINT_PRETTY_DEBUG_INFO))
    /// Looking no further out than the nearest isolated op, and with no aliases.
    public static let localScope = Self(rawValue: UInt64(FRL_PRINT_LOCAL_SCOPE))
    /// Without verifying first. Otherwise IR that does not verify is printed in the generic form.
    public static let assumeVerified = Self(rawValue: UInt64(FRL_PRINT_ASSUME_VERIFIED))
    /// With `{...}` for each region.
    public static let skipRegions = Self(rawValue: UInt64(FRL_PRINT_SKIP_REGIONS))
    /// With values named after their name locations.
    public static let nameLocations = Self(rawValue: UInt64(FRL_PRINT_NAME_LOCATIONS))
    /// With no name used twice, even in different regions.
    public static let uniqueNames = Self(rawValue: UInt64(FRL_PRINT_UNIQUE_NAMES))
}

extension IROperation {
    /// The newest version of MLIR's bytecode, which is the one written by default.
    public static var bytecodeVersion: Int { Int(frl_bytecode_version()) }

    /// Its text. With `elementLimit`, the data of larger elements attributes is left out.
    public func text(_ options: PrintOptions = [], elementLimit: Int? = nil) throws -> String {
        var settings = FrlPrintOptions()
        settings.size = MemoryLayout<FrlPrintOptions>.size
        settings.flags = options.rawValue | (elementLimit == nil ? 0 : UInt64(FRL_PRINT_ELIDE_ELEMENTS))
        settings.element_limit = try narrow(elementLimit ?? 0, "element limit")
        return try written { [op = try valid()] in frl_op_print(op, &settings, $0, $1) }
    }

    /// It and all inside it as MLIR bytecode, which ``Context/parseModule(_:name:verify:)`` reads back.
    public func bytecode(version: Int = bytecodeVersion) throws -> Data {
        let (op, version): (FrlOp, UInt32) = try (valid(), narrow(version, "bytecode version"))
        return Data(try writtenBytes { frl_op_write_bytecode(op, version, $0, $1) })
    }

    /// A module of `llvm` ops as the text of LLVM IR. ``Pass/lowerToLLVM`` makes such a module.
    public func llvmIR() throws -> String { try context.call { try $0.llvmIr(valid().id) } }
}
