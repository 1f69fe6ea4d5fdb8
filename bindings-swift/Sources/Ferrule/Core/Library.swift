internal import CFerrule

/// The native library, `libferrule`, which this package needs in its own version.
public enum Library {
    /// The version of this package.
    public static let packageVersion = "0.1.0"

    /// The version of the library that was loaded.
    public static let version = String(frl_version())

    /// Throws unless the two versions agree. With another library, so does every use of a context.
    public static func checkVersion() throws {
        guard version != packageVersion else { return }
        throw FerruleError(
            .version,
            "the Ferrule package is version \(packageVersion), but the libferrule that was loaded is \(version): "
                + "run `make install` from version \(packageVersion), and point the loader's path at it")
    }
}
