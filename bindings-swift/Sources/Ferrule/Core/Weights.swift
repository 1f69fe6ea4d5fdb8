// When the data of large constants is freed.
//
// An op or a wrapper keeps it. On its way to one, an attribute is kept by the description that made it, or is
// read inside `sparingWeights`.

internal import CFerrule
internal import Synchronization

/// One context's handles that are not counted.
final class UncountedHandles: Sendable {
    /// Another language has had the context.
    let isShared = Atomic(false)
    /// The attributes with weights that a program has had as an `UnmappedAttribute`. Each has one hold.
    fileprivate let words = Mutex<Set<UnmappedAttribute>>([])
}

extension Core {
    func freeWeightsIfDue() {
        if !uncounted.isShared.load(ordering: .relaxed) { frl_context_free_weights_if_due(raw) }
    }

    /// Nothing is freed while `body` runs.
    @inline(__always)
    func sparingWeights<Result>(_ body: () throws -> Result) rethrows -> Result {
        frl_context_spare_weights(raw, true)
        defer { frl_context_spare_weights(raw, false) }
        return try body()
    }

    /// From now on, the attribute's weights go only on request.
    func keepUntilRequest(_ attribute: UnmappedAttribute) -> UnmappedAttribute {
        let handle = frl_attribute_unpack(raw, attribute.word, nil)
        if frl_attribute_hold_weights(handle), !uncounted.words.withLock({ $0.insert(attribute).inserted }) {
            frl_attribute_release_weights(handle)
        }
        return attribute
    }

    fileprivate func release(_ attribute: UnmappedAttribute) {
        frl_attribute_release_weights(frl_attribute_unpack(raw, attribute.word, nil))
    }
}

extension Context {
    /// Frees the data of large constants and resources that nothing reaches now, and returns its bytes.
    ///
    /// That also happens by itself, but only this call frees what an ``UnmappedAttribute`` may still name. It throws
    /// while a closure of a pass or a hook is running, and frees nothing while another task is making such data.
    @discardableResult
    public func freeWeights() throws -> Int {
        let words = core.uncounted.words.withLock { words in
            defer { words = [] }
            return words
        }
        words.forEach(core.release)
        do {
            return try checked { frl_context_free_weights(raw, FrlAttributeList(), $0) }
        } catch {
            for word in words { _ = core.keepUntilRequest(word) }
            throw error
        }
    }
}

/// Holds the weights that one description has made, but not their contexts.
final class WeightKeeper: Sendable {
    private final class Hold: @unchecked Sendable {
        private(set) weak var core: Core?
        let attribute: UnmappedAttribute

        init(_ core: Core, _ attribute: UnmappedAttribute) { (self.core, self.attribute) = (core, attribute) }

        deinit { core?.release(attribute) }
    }

    private let holds = Mutex<[UnmappedAttribute: Hold]>([:])

    func keep(in context: Context, _ make: () throws -> FrlAttribute) rethrows -> FrlAttribute {
        let core = context.core
        core.freeWeightsIfDue()
        return try core.sparingWeights {
            let made = try make()
            if frl_attribute_hold_weights(made) {
                let hold = Hold(core, UnmappedAttribute(made))
                holds.withLock { holds in
                    // Dropping the holds of dead contexts at each doubling keeps the cost constant.
                    if holds.count.nonzeroBitCount == 1 { holds = holds.filter { $0.value.core != nil } }
                    holds[hold.attribute] = hold
                }
            }
            return made
        }
    }
}
