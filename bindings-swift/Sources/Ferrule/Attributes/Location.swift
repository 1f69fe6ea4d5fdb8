internal import CFerrule
internal import FerruleGlue

/// Where a piece of IR came from. Each location is an attribute.
public class Location: IRAttribute, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_LOCATION) }

    final var rawLocation: FrlLocation { FrlLocation(ptr: raw.ptr) }

    /// The first file position in it.
    public final var place: Diagnostic.Place? {
        try? Diagnostic(context.call { try $0.locate(Diagnostic(.note, "").report, unmapped.word) }).place
    }
}

/// `loc(unknown)`.
public final class UnknownLocation: Location, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_UNKNOWN_LOCATION) }
}

/// `loc("a.swift":3:7)`, or a range.
public final class FileLocation: Location, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_FILE_LOCATION) }

    /// The file's name.
    public var file: String { String(frl_file_location_range(rawLocation, nil).file) }

    /// The line where it starts.
    public var line: Int { Int(frl_file_location_range(rawLocation, nil).start_line) }

    /// The column where it starts.
    public var column: Int { Int(frl_file_location_range(rawLocation, nil).start_column) }

    /// The line where it ends.
    public var endLine: Int { Int(frl_file_location_range(rawLocation, nil).end_line) }

    /// The column where it ends.
    public var endColumn: Int { Int(frl_file_location_range(rawLocation, nil).end_column) }
}

/// `loc("name"(child))`.
public final class NameLocation: Location, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_NAME_LOCATION) }

    /// The name.
    public var name: String { String(frl_name_location_name(rawLocation, nil)) }

    /// The location that it names.
    public var child: Location { context.part(frl_name_location_child(rawLocation, nil)) }
}

/// `loc(callsite(callee at caller))`.
public final class CallSiteLocation: Location, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_CALL_SITE_LOCATION) }

    /// The place in the function that was called.
    public var callee: Location { context.part(frl_call_site_location_callee(rawLocation, nil)) }

    /// The place of the call.
    public var caller: Location { context.part(frl_call_site_location_caller(rawLocation, nil)) }
}

/// `loc(fused<metadata>[a, b])`.
public final class FusedLocation: Location, @unchecked Sendable {
    override class var requiredKind: TypeID { TypeID(FRL_FUSED_LOCATION) }

    /// Its parts.
    public var locations: [Location] { frl_fused_location_locations(rawLocation, nil).all.map(context.part) }

    /// Its metadata, if it has any.
    public var metadata: IRAttribute? { context.wrap(frl_fused_location_metadata(rawLocation, nil)) }
}

extension AttributeConvertible where Self == AttributeDescription {
    /// `loc(unknown)`.
    public static var unknownLocation: Self { Self(locating: { frl_unknown_location_get($0.raw, $1) }) }

    /// A position in a file, or with `to` a range. By default it is that of the call.
    public static func fileLocation(
        _ file: String = #filePath, line: Int = #line, column: Int = #column, to end: (line: Int, column: Int)? = nil
    ) -> Self {
        Self(locating: { context, error in
            try file.lent { file in
                let range = try FrlFileRange(
                    file: file, start_line: narrow(line, "line"), start_column: narrow(column, "column"),
                    end_line: narrow(end?.line ?? line, "line"), end_column: narrow(end?.column ?? column, "column"))
                return frl_file_location_get_range(context.raw, range, error)
            }
        })
    }

    /// A name, for `child` if that is given.
    public static func nameLocation(_ name: String, child: (any AttributeConvertible)? = nil) -> Self {
        Self(locating: { context, error in
            let child = try context.raw(location: child)
            return name.lent { frl_name_location_get(context.raw, $0, child, error) }
        })
    }

    /// A place in a function, as called from another.
    public static func callSiteLocation(_ callee: any AttributeConvertible, at caller: any AttributeConvertible) -> Self
    {
        Self(locating: { try frl_call_site_location_get($0.raw(location: callee), $0.raw(location: caller), $1) })
    }

    /// Several locations as one.
    public static func fusedLocation(
        _ locations: [any AttributeConvertible], metadata: (any AttributeConvertible)? = nil
    ) -> Self {
        Self(locating: { context, error in
            let metadata = try context.raw(optional: metadata)
            return try locations.map { try context.raw(location: $0) }.lent {
                frl_fused_location_get(context.raw, $0, metadata, error)
            }
        })
    }
}

extension AttributeDescription {
    fileprivate init(locating make: @escaping @Sendable (Context, ErrorSlot) throws -> FrlLocation) {
        self.init(calling: { FrlAttribute(ptr: try make($0, $1).ptr) })
    }
}

extension Context {
    /// The null handle for nil.
    func raw(location: (any AttributeConvertible)?) throws -> FrlLocation {
        guard let location else { return FrlLocation() }
        let attribute = try raw(location)
        return try checked { frl_location_from_attribute(attribute, $0) }
    }
}
