internal import CFerrule

/// Where a builder was called in the user's source.
@_spi(Generated) public struct Site {
    let file: StaticString
    let line: UInt
    let column: UInt

    /// The place in `file`.
    public init(_ file: StaticString, _ line: UInt, _ column: UInt) {
        (self.file, self.line, self.column) = (file, line, column)
    }

    var place: Diagnostic.Place {
        .init(file: file.description, line: Int(clamping: line), column: Int(clamping: column))
    }
}

/// The name and the location of an op, interned.
typealias Origin = (name: FrlIdentifier, location: FrlLocation)

extension Context {
    func origin(of name: String, at site: Site) throws -> Origin { try (identifier(name), fileLocation(site)) }

    func fileLocation(_ site: Site) throws -> FrlLocation {
        let (line, column) = (UInt32(clamping: site.line), UInt32(clamping: site.column))
        return try checked { error in
            site.file.withUTF8Buffer {
                frl_file_location_get(raw, FrlString(UnsafeRawBufferPointer($0)), line, column, error)
            }
        }
    }
}
