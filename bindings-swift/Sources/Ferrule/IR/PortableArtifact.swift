internal import CFerrule
public import Foundation

/// StableHLO's stable format. ``Context/parseModule(_:name:verify:)`` reads it. A version is text, such as "1.0.0".
public enum PortableArtifact {
    /// How old a reader may be. ``current`` gives the newest version, and ``max`` the oldest.
    public enum Compatibility: Int32, Sendable {
        case current, week4, week12, max
    }

    /// The newest version that such a reader has.
    public static func version(for compatibility: Compatibility = .current) throws -> String {
        try written { frl_stablehlo_print_version(compatibility.rawValue, $0, $1) }
    }

    /// The version that `data` was written for, if it is an artifact.
    public static func version(of data: Data) throws -> String? {
        let version = try data.withUnsafeBytes { bytes in
            try written { frl_portable_artifact_print_version(FrlString(bytes), $0, $1) }
        }
        return version.isEmpty ? nil : version
    }

    /// The older of two versions.
    public static func olderVersion(_ first: String, _ second: String) throws -> String {
        let isOlder = try first.lent { a in
            try second.lent { b in try checked { frl_stablehlo_version_is_older(a, b, $0) } }
        }
        return isOlder ? first : second
    }
}

extension IROperation {
    /// A module as a ``PortableArtifact`` for the version `target`. It throws if that cannot express some op.
    public func portableArtifact(target: String, allowingOtherDialects: Bool = false) throws -> Data {
        let (op, flags) = (try valid(), allowingOtherDialects ? UInt64(FRL_ARTIFACT_ALLOW_OTHER_DIALECTS) : 0)
        return try target.lent { target in
            Data(try writtenBytes { frl_op_write_portable_artifact(op, target, flags, $0, $1) })
        }
    }
}
