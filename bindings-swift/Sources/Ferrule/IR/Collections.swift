internal import CFerrule
internal import Synchronization

/// A list of ops, blocks, regions or values.
///
/// A subscript cannot throw, so one out of range gives an invalid handle, whose use throws. A range is cut to fit.
public protocol HandleCollection: RandomAccessCollection, Sendable where Index == Int {}

extension HandleCollection {
    /// The element at `index`. Out of range, this throws at once.
    public func at(_ index: Int) throws -> Element {
        guard index >= startIndex, index < endIndex else { throw FerruleError(index: index, of: "the", count: count) }
        return self[index]
    }

    /// The elements from an index on. There are none if it is past the end.
    public subscript(bounds: PartialRangeFrom<Int>) -> SubSequence {
        self[Swift.min(bounds.lowerBound, endIndex)..<endIndex]
    }

    /// The elements before an index. There are none if it is negative.
    public subscript(bounds: PartialRangeUpTo<Int>) -> SubSequence {
        self[startIndex..<Swift.max(bounds.upperBound, startIndex)]
    }

    /// The elements up to and including an index.
    public subscript(bounds: PartialRangeThrough<Int>) -> SubSequence {
        self[..<(Swift.min(bounds.upperBound, endIndex) + 1)]
    }

    /// The elements within `bounds`.
    public subscript(bounds: ClosedRange<Int>) -> SubSequence {
        self[Swift.min(bounds.lowerBound, endIndex)..<Swift.min(bounds.upperBound, endIndex - 1) + 1]
    }

    /// The elements from an index on. There are none if it is past the end.
    public func suffix(from start: Int) -> SubSequence { self[start...] }

    /// The elements before an index. There are none if it is negative.
    public func prefix(upTo end: Int) -> SubSequence { self[..<end] }

    /// The elements up to and including an index.
    public func prefix(through last: Int) -> SubSequence { self[...last] }

    /// At most so many elements from the start.
    public func prefix(_ length: Int) -> SubSequence { self[..<(startIndex + clamped(length))] }

    /// At most so many elements from the end.
    public func suffix(_ length: Int) -> SubSequence { self[(endIndex - clamped(length))...] }

    /// All but so many elements at the start.
    public func dropFirst(_ length: Int = 1) -> SubSequence { self[(startIndex + clamped(length))...] }

    /// All but so many elements at the end.
    public func dropLast(_ length: Int = 1) -> SubSequence { self[..<(endIndex - clamped(length))] }

    private func clamped(_ length: Int) -> Int { Swift.min(Swift.max(length, 0), count) }

    /// How far `end` is from `start`.
    public func distance(from start: Int, to end: Int) -> Int { end &- start }

    /// The index after `index`.
    public func index(after index: Int) -> Int { index &+ 1 }

    /// The index before `index`.
    public func index(before index: Int) -> Int { index &- 1 }

    /// The index at a distance from `index`.
    public func index(_ index: Int, offsetBy distance: Int) -> Int { index &+ distance }
}

/// Operands, results or block arguments. It has the length that they had when it was made.
public struct Values: HandleCollection {
    enum Source: Sendable {
        case operands(IROperation)
        case results(IROperation)
        case arguments(Block)
        case list([Value], Context)
    }

    private let source: Source
    /// The position in the source of index zero.
    private let offset: Int
    /// Its indices. They start at zero, unless it is a slice.
    public let indices: Range<Int>

    init(_ source: Source, offset: Int = 0, count: Int) { self.init(source, offset: offset, indices: 0..<count) }

    init(_ values: [Value], in context: Context) { self.init(.list(values, context), count: values.count) }

    private init(_ source: Source, offset: Int, indices: Range<Int>) {
        self.source = source
        self.offset = offset
        self.indices = indices
    }

    /// The first index.
    public var startIndex: Int { indices.lowerBound }

    /// The index after the last.
    public var endIndex: Int { indices.upperBound }

    /// The types of the values.
    public var types: [IRType] { compactMap(\.type) }

    /// The value at `index`, or else an invalid one.
    public subscript(index: Int) -> Value {
        let position = indices.contains(index) ? offset + index : .max
        return switch source {
        case .operands(let op): Value(op.context, op.part(frl_op_operand(op.raw, position, nil).id))
        case .results(let op): Value(op.context, op.part(frl_op_result(op.raw, position, nil).id))
        case .arguments(let block): Value(block.context, block.part(frl_block_argument(block.raw, position, nil).id))
        case .list(let values, let context): position < values.count ? values[position] : Value(context, 0)
        }
    }

    /// The values within `bounds`.
    public subscript(bounds: Range<Int>) -> Values {
        Values(source, offset: offset, indices: bounds.clamped(to: indices))
    }
}

/// Ops, blocks or regions, as they were when the list was first counted or indexed.
///
/// Edits do not disturb a loop over it. `first`, `last` and `isEmpty` take constant time.
public struct HandleList<Element>: HandleCollection {
    private final class Source: Sendable {
        let ids = Mutex<[UInt64]?>(nil)
        let list: @Sendable () -> [UInt64]
        let end: (@Sendable (_ isLast: Bool) -> UInt64)?
        let make: @Sendable (UInt64) -> Element

        init(
            list: @escaping @Sendable () -> [UInt64], end: (@Sendable (Bool) -> UInt64)?,
            make: @escaping @Sendable (UInt64) -> Element
        ) {
            self.list = list
            self.end = end
            self.make = make
        }
    }

    private let source: Source
    private var bounds: Range<Int>?

    /// `make` is given zero for an invalid handle.
    init(
        list: @escaping @Sendable () -> [UInt64], end: (@Sendable (_ isLast: Bool) -> UInt64)? = nil,
        make: @escaping @Sendable (UInt64) -> Element
    ) {
        source = Source(list: list, end: end, make: make)
    }

    private var ids: [UInt64] {
        if let ids = source.ids.withLock({ $0 }) { return ids }
        // Listing waits for the context's lock, so it must not hold this one.
        let listed = source.list()
        return source.ids.withLock { ids in
            ids = ids ?? listed
            return ids ?? listed
        }
    }

    private func end(isLast: Bool) -> Element? {
        if bounds == nil, let end = source.end, source.ids.withLock({ $0 == nil }) {
            let id = end(isLast)
            return id == 0 ? nil : source.make(id)
        }
        return (isLast ? indices.last : indices.first).map { self[$0] }
    }

    /// Its indices. They start at zero, unless it is a slice.
    public var indices: Range<Int> { bounds ?? ids.indices }

    /// The first index.
    public var startIndex: Int { bounds?.lowerBound ?? 0 }

    /// The index after the last.
    public var endIndex: Int { indices.upperBound }

    /// The first element.
    public var first: Element? { end(isLast: false) }

    /// The last element.
    public var last: Element? { end(isLast: true) }

    /// Whether there are no elements.
    public var isEmpty: Bool { first == nil }

    /// The element at `index`, or else an invalid one.
    public subscript(index: Int) -> Element { source.make(indices.contains(index) ? ids[index] : 0) }

    /// The elements within `bounds`.
    public subscript(bounds: Range<Int>) -> HandleList {
        var slice = self
        slice.bounds = bounds.clamped(to: indices)
        return slice
    }
}

extension FerruleError {
    init(index: Int, of what: String, count: Int) {
        self.init(.index, "\(what) index \(index) is out of range: there are \(count)")
    }
}

/// `index` as C takes it.
func position(_ index: Int, of what: String) throws -> Int {
    guard index >= 0 else { throw FerruleError(.index, "\(what) index \(index) is out of range") }
    return index
}

/// Refuses the handle that a subscript out of range gave.
@inline(__always)
func requireValid(_ id: UInt64, _ what: StaticString) throws {
    guard id != 0 else {
        throw FerruleError(.index, "the \(what) is invalid: there is none at that index or of that name")
    }
}

/// An id beyond any that the core gives out, so the core reports it as erased.
private let erasedID = UInt64.max

extension IROperation {
    /// The id of one of its parts, or the zero that C gave. The parts of an erased op are erased too.
    @inline(__always)
    final func part(_ id: UInt64) -> UInt64 { id != 0 || self.id == 0 || isValid ? id : erasedID }
}

extension Block {
    /// The same for one of its arguments or ops.
    @inline(__always)
    func part(_ id: UInt64) -> UInt64 { id != 0 || self.id == 0 || isValid ? id : erasedID }
}
