// Moving errors, strings and lists across the C ABI.

internal import CFerrule
internal import FerruleGlue

typealias ErrorSlot = UnsafeMutablePointer<FrlError>

/// Makes a C call, and throws its error.
@inline(__always) @discardableResult
func checked<Result>(_ call: (ErrorSlot) throws -> Result) throws -> Result {
    var error = FrlError()
    let result = try call(&error)
    if error.status != FRL_OK { try rethrow(&error) }
    return result
}

@inline(never)
private func rethrow(_ error: ErrorSlot) throws {
    defer { frl_error_clear(error) }
    try Library.checkVersion()
    if let payload = frl_error_payload(error, releaseError) { throw payload.load(as: (any Error).self) }
    try glued { try rethrowCError(UInt64(UInt(bitPattern: error))) }
}

/// Its address tells Swift's errors from those of other languages.
private let releaseError: FrlDestructor = {
    $0?.assumingMemoryBound(to: (any Error).self).deinitialize(count: 1).deallocate()
}

/// Runs the body of a callback from C. What it throws comes out of ``checked(_:)`` as itself.
func failing(into slot: ErrorSlot?, _ body: () throws -> Void) {
    do {
        try body()
    } catch {
        let payload = UnsafeMutablePointer<any Error>.allocate(capacity: 1)
        payload.initialize(to: error)
        "\(error)".lent { frl_error_set_payload(slot, $0, payload, releaseError) }
    }
}

/// The text that a C call writes to a sink.
func written(_ call: (FrlSink, ErrorSlot) -> FrlStatus) throws -> String {
    String(decoding: try writtenBytes(call), as: UTF8.self)
}

func writtenBytes(_ call: (FrlSink, ErrorSlot) -> FrlStatus) throws -> [UInt8] {
    var bytes: [UInt8] = []
    try withUnsafeMutablePointer(to: &bytes) { target in
        let sink = FrlSink(data: target) { target, piece, _ in
            target?.assumingMemoryBound(to: [UInt8].self).pointee.append(contentsOf: piece.bytes)
        }
        _ = try checked { call(sink, $0) }
    }
    return bytes
}

/// The items of a list that C copies out. Another thread may change it between two calls.
func copied<Item>(_ fill: (UnsafeMutablePointer<Item>?, Int) -> Int) -> [Item] {
    var capacity = 8
    while true {
        var total = 0
        let items = [Item](unsafeUninitializedCapacity: capacity) { buffer, count in
            total = fill(buffer.baseAddress, capacity)
            count = min(total, capacity)
        }
        if total <= capacity { return items }
        capacity = total
    }
}

/// `value` as C takes it, or an error that names it.
func narrow<Narrow: FixedWidthInteger>(_ value: some BinaryInteger, _ what: String) throws -> Narrow {
    guard let narrow = Narrow(exactly: value) else {
        throw FerruleError(.invalidArgument, "\(value) is not a valid \(what)")
    }
    return narrow
}

extension FrlString {
    init(_ bytes: UnsafeRawBufferPointer) {
        self.init(data: bytes.baseAddress?.assumingMemoryBound(to: CChar.self), length: bytes.count)
    }

    init(_ literal: StaticString) {
        self.init(UnsafeRawBufferPointer(start: literal.utf8Start, count: literal.utf8CodeUnitCount))
    }

    var bytes: UnsafeRawBufferPointer { UnsafeRawBufferPointer(start: data, count: length) }
}

extension String {
    init(_ string: FrlString) { self.init(decoding: string.bytes, as: UTF8.self) }

    func lent<Result>(_ body: (FrlString) throws -> Result) rethrows -> Result {
        var text = self
        return try text.withUTF8 { try body(FrlString(UnsafeRawBufferPointer($0))) }
    }
}

extension [String] {
    func lent<Result>(_ body: (FrlStringList) throws -> Result) rethrows -> Result {
        try flatMap(\.utf8).withUnsafeBytes { bytes in
            var end = 0
            let strings = map { string in
                end += string.utf8.count
                return FrlString(UnsafeRawBufferPointer(rebasing: bytes[(end - string.utf8.count)..<end]))
            }
            return try strings.lent(body)
        }
    }
}

/// One of the C ABI's lists.
protocol CList {
    associatedtype Item
    init(items: UnsafePointer<Item>!, count: Int)
    var items: UnsafePointer<Item>! { get }
    var count: Int { get }
}

extension CList {
    var all: UnsafeBufferPointer<Item> { UnsafeBufferPointer(start: items, count: count) }
}

extension Array {
    @inline(__always)
    func lent<List: CList, Result>(_ body: (List) throws -> Result) rethrows -> Result where List.Item == Element {
        try withUnsafeBufferPointer { try body(List(items: $0.baseAddress, count: $0.count)) }
    }
}

extension FrlAffineConstraintList: CList {}
extension FrlAffineExprList: CList {}
extension FrlAttributeList: CList {}
extension FrlBlockList: CList {}
extension FrlBoolList: CList {}
extension FrlInt64List: CList {}
extension FrlLocationList: CList {}
extension FrlNamedAttributeList: CList {}
extension FrlOpList: CList {}
extension FrlStringList: CList {}
extension FrlTypeList: CList {}
extension FrlUInt64List: CList {}
extension FrlValueList: CList {}
extension FrlOperandGroupList: CList {}
extension FrlResultGroupList: CList {}
