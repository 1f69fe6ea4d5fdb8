internal import CFerrule

/// An array of any rank in row-major order, which compiled code may change in place. One task uses it at a time.
public final class ShapedBuffer<Element: EngineScalar>: EngineValue {
    /// Its dimensions.
    public let shape: [Int]
    private let storage: UnsafeMutableBufferPointer<Element>

    private init(unchecked elements: [Element], shape: [Int]) {
        self.shape = shape
        storage = .allocate(capacity: elements.count)
        _ = storage.initialize(fromContentsOf: elements)
    }

    /// A buffer with a copy of `elements`. With no shape it has one dimension.
    public convenience init(_ elements: [Element], shape: [Int]? = nil) throws {
        let shape = shape ?? [elements.count]
        guard shape.allSatisfy({ $0 >= 0 }), shape.reduce(1, { $0 * Double($1) }) == Double(elements.count) else {
            throw FerruleError(.invalidArgument, "\(elements.count) elements do not have the shape \(shape)")
        }
        self.init(unchecked: elements, shape: shape)
    }

    deinit { storage.deallocate() }

    /// A copy of its elements.
    public var elements: [Element] { Array(storage) }

    /// Runs `body` with its memory.
    public func withUnsafeMutableBufferPointer<Result>(_ body: (UnsafeMutableBufferPointer<Element>) throws -> Result)
        rethrows -> Result
    {
        try withExtendedLifetime(self) { try body(storage) }
    }

    /// An array of any rank.
    public static var engineForm: EngineDatum.Form { Element.engineForm.array() }

    /// A copy of the datum's array.
    public convenience init(engineDatum: EngineDatum) {
        self.init(unchecked: engineDatum.elements(), shape: engineDatum.raw.shape.all.map { Int($0) })
    }

    /// Runs `body` with it.
    public func withEngineDatum(_ body: (EngineDatum) throws -> Void) rethrows {
        try withUnsafeMutableBufferPointer {
            try EngineDatum.lend(UnsafeBufferPointer($0), shape: shape, isWritable: true, to: body)
        }
    }
}

/// A copy of a host function's argument whose changes go back to the compiled code.
protocol CopiedBack {
    func copyBack(to datum: EngineDatum)
}

extension ShapedBuffer: CopiedBack {
    func copyBack(to datum: EngineDatum) {
        var index = 0
        datum.forEachElement { place in
            // The memory may be a constant's, which a host that only reads must not touch.
            let isSame = withUnsafeBytes(of: storage[index]) {
                $0.elementsEqual(UnsafeRawBufferPointer(start: place, count: $0.count))
            }
            if !isSame { place.storeBytes(of: storage[index], as: Element.self) }
            index += 1
        }
    }
}
