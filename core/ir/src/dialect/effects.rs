//! The kinds of effect that an op may have on memory.

bitflags::bitflags! {
    /// The kinds of effect that an op may have. [`OpDefinition::effects`](crate::dialect::OpDefinition::effects)
    /// says which values they are on.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct MemoryEffects: u8 {
        /// It reads memory.
        const READ = 1;
        /// It writes memory.
        const WRITE = 1 << 1;
        /// It allocates memory, which only its results, or those of an op inside it, refer to.
        const ALLOCATE = 1 << 2;
        /// It frees memory.
        const FREE = 1 << 3;
        /// It may do anything: it is not registered, or does not list its effects.
        const UNKNOWN = 1 << 4;
    }
}

impl MemoryEffects {
    /// These effects as the rest of the program sees them: to allocate for anything but a result is also to write.
    #[doc(hidden)]
    pub fn as_seen(self, is_on_result: bool) -> Self {
        if self.contains(Self::ALLOCATE) && !is_on_result { self | Self::WRITE } else { self }
    }

    /// Those that matter even if no result is used.
    pub(crate) const OBSERVABLE: Self = Self::WRITE.union(Self::FREE).union(Self::UNKNOWN);
}
