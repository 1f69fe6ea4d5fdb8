internal import CFerrule

/// Where a builder was called in the user's source.
struct Site {
    let file: StaticString
    let line: UInt
    let column: UInt

    init(_ file: StaticString, _ line: UInt, _ column: UInt) {
        (self.file, self.line, self.column) = (file, line, column)
    }

    var place: Diagnostic.Place {
        .init(file: file.description, line: Int(clamping: line), column: Int(clamping: column))
    }
}

/// The name and the location of an op, interned.
typealias Origin = (name: FrlIdentifier, location: FrlLocation)

/// The origins of the ops that one builder made last, so that a loop interns each only once.
struct OriginCache: ~Copyable {
    private struct Entry {
        var name: UnsafePointer<UInt8>?
        var file: UnsafePointer<UInt8>?
        var line: UInt = 0
        var column: UInt = 0
        var origin: Origin = (FrlIdentifier(), FrlLocation())
    }

    private static var capacity: Int { 16 }

    /// Made at first use: most of the builders that patterns are given build nothing.
    private var entries: UnsafeMutablePointer<Entry>?

    deinit { entries?.deallocate() }

    /// `name` is a literal, so its address stands for it.
    @inline(__always)
    mutating func origin(of name: StaticString, at site: Site, in context: Context) throws -> Origin {
        let file = site.file.hasPointerRepresentation ? site.file.utf8Start : nil
        let slot = Int((site.line &* 5 &+ site.column &+ UInt(bitPattern: name.utf8Start) >> 4) % UInt(Self.capacity))
        if let known = entries?[slot], known.name == name.utf8Start, known.file == file, known.line == site.line,
            known.column == site.column
        {
            return known.origin
        }
        let origin = try context.origin(of: name.description, at: site)
        if file != nil {
            store(Entry(name: name.utf8Start, file: file, line: site.line, column: site.column, origin: origin), slot)
        }
        return origin
    }

    private mutating func store(_ entry: Entry, _ slot: Int) {
        if entries == nil {
            entries = .allocate(capacity: Self.capacity)
            entries?.initialize(repeating: Entry(), count: Self.capacity)
        }
        entries?[slot] = entry
    }
}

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
