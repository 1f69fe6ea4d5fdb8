// What a builder interned last, so that a loop interns each thing only once.

internal import CFerrule

/// A few items, each under a key of four words. A new one takes the place of whichever had its slot.
struct Memo<Item: BitwiseCopyable>: ~Copyable {
    typealias Key = (UInt, UInt, UInt, UInt)

    private static var capacity: Int { 32 }

    /// Made at first use: most of the builders that patterns are given build nothing.
    private var entries: UnsafeMutablePointer<(key: Key, item: Item)?>?

    deinit { entries?.deallocate() }

    @inline(__always)
    mutating func item(_ key: Key, else make: () throws -> Item) rethrows -> Item {
        let mixed = UInt64(key.0 &+ key.1 &+ key.2 &* 131 &+ key.3) &* 0x9e37_79b9_7f4a_7c15
        let slot = Int(mixed >> 56) % Self.capacity
        if let known = entries?[slot], known.key == key { return known.item }
        let item = try make()
        if entries == nil {
            entries = .allocate(capacity: Self.capacity)
            entries?.initialize(repeating: nil, count: Self.capacity)
        }
        entries?[slot] = (key, item)
        return item
    }
}

extension StaticString {
    /// A literal's address stands for its text.
    var address: UInt { UInt(bitPattern: utf8Start) }
}

extension Builder {
    @inline(__always)
    func origin(of name: StaticString, at site: Site) throws -> Origin {
        guard site.file.hasPointerRepresentation else { return try context.origin(of: name.description, at: site) }
        return try origins.item((name.address, site.file.address, site.line, site.column)) {
            try context.origin(of: name.description, at: site)
        }
    }

    func named(_ key: StaticString, _ value: FrlAttribute) throws -> Named {
        let name = try keys.item((key.address, 0, 0, 0)) { try context.identifier(key.description) }
        return Named(raw: FrlNamedAttribute(name: name, value: value))
    }

    /// An attribute under its key.
    @_spi(Generated) public func named(_ key: StaticString, _ value: any AttributeConvertible) throws -> Named {
        try named(key, context.raw(value))
    }

    /// For generated enums, whose attribute follows from their type and their number alone.
    @_spi(Generated) public func named<Enum: DialectEnum>(_ key: StaticString, case value: Enum) throws -> Named {
        let type = UInt(bitPattern: ObjectIdentifier(Enum.self))
        return try named(key, cases.item((type, UInt(value.rawValue), 0, 0)) { try context.raw(value) })
    }
}
