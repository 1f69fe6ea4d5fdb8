//! Freeing the data of large constants that nothing reaches.

use std::sync::atomic::Ordering::Relaxed;

use ferrule_ir::{Attribute, Error, ErrorKind, FreedWeights, Result};

use super::{Access, SharedContext, Visit};
use crate::system::thread_key;

/// Fewer new bytes are never worth a search.
const SLACK: usize = 16 << 20;
/// A search looks at every op, so each op puts the next off by as many bytes as take that long to copy.
const BYTES_PER_OP: usize = 256;

impl SharedContext {
    /// Frees the weights that no op, no hold and none of `spared` reaches, and tells how many bytes that was.
    ///
    /// It is refused while a callback is running on any thread: its driver may have attributes that are in no op yet.
    pub fn free_weights(&self, spared: &[Attribute<'_>]) -> Result<usize> {
        let refusal = || Error::new(ErrorKind::InvalidEdit, "weights cannot be freed while a callback is running");
        spared.iter().try_for_each(|attribute| attribute.check_context(&self.context))?;
        if self.lock.is_held_by(thread_key()) {
            return Err(refusal());
        }
        self.lock_afresh(thread_key(), false)?;
        Ok(self.take_weights_and_unlock(spared, |_| true).ok_or_else(refusal)?.size())
    }

    /// As [`Self::free_weights`], but it frees nothing where that would wait or refuse.
    pub fn try_free_weights(&self) -> usize {
        self.try_free_weights_if(|_| true)
    }

    /// As [`Self::try_free_weights`], if enough have been made since, with the `coming` bytes, to pay for the search.
    #[inline]
    pub fn free_weights_if_due(&self, coming: usize) {
        let growth = self.context.weight_growth().saturating_add(coming);
        if growth > SLACK {
            self.try_free_weights_if(|ops| growth > SLACK + BYTES_PER_OP * ops);
        }
    }

    #[cold]
    fn try_free_weights_if(&self, is_due: impl FnOnce(usize) -> bool) -> usize {
        let thread = thread_key();
        let is_free = self.context.has_weights() && !self.lock.is_held_by(thread) && self.attention.load(Relaxed) == 0;
        if !(is_free && self.lock.try_acquire(thread)) {
            return 0;
        }
        self.take_weights_and_unlock(&[], is_due).map_or(0, |freed| freed.size())
    }

    /// Only for a thread that has just taken the lock. `is_due` is told the size of the IR.
    fn take_weights_and_unlock<'c>(
        &'c self,
        spared: &[Attribute<'c>],
        is_due: impl FnOnce(usize) -> bool,
    ) -> Option<FreedWeights> {
        let _visit = Visit { shared: self, outer: Access::Closed, locks: true };
        // SAFETY: the lock is held, so nothing writes to the IR, and each borrow ends before the sweep or begins after.
        let ir = || unsafe { &*self.guarded.ir.get().cast::<ferrule_ir::Ir<'c>>() };
        if !self.guarded.away.borrow().is_empty() || !is_due(ir().op_index_bound()) {
            return None;
        }
        self.sweep_if(|_, _| true);
        Some(ir().take_unreached_weights(spared))
    }
}
