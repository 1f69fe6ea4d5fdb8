internal import CFerrule

/// The kinds of effect that an op may have on memory.
public struct MemoryEffects: OptionSet, Hashable, Sendable {
    /// One bit for each kind.
    public let rawValue: UInt8

    /// The set with these bits.
    public init(rawValue: UInt8) { self.rawValue = rawValue }

    /// It reads memory.
    public static let read = MemoryEffects(rawValue: UInt8(FRL_EFFECT_READ))
    /// It writes memory.
    public static let write = MemoryEffects(rawValue: UInt8(FRL_EFFECT_WRITE))
    /// It allocates memory, which only its results, or those of an op inside it, refer to.
    public static let allocate = MemoryEffects(rawValue: UInt8(FRL_EFFECT_ALLOCATE))
    /// It frees memory.
    public static let free = MemoryEffects(rawValue: UInt8(FRL_EFFECT_FREE))
    /// It may do anything: it is not registered, or does not list its effects.
    public static let unknown = MemoryEffects(rawValue: UInt8(FRL_EFFECT_UNKNOWN))
}

extension IROperation {
    /// Its effects, with those of the ops in its regions if it has recursive effects.
    public var effects: MemoryEffects {
        get throws { MemoryEffects(rawValue: UInt8(try checked { try frl_op_memory_effects(valid(), $0) })) }
    }

    /// Whether it has no effects, and may run where it otherwise would not.
    public var isPure: Bool {
        get throws { try checked { try frl_op_is_pure(valid(), $0) } }
    }

    /// Whether nothing uses its results and erasing it would change nothing.
    public var isTriviallyDead: Bool {
        get throws { try checked { try frl_op_is_trivially_dead(valid(), $0) } }
    }
}
