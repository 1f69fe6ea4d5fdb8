//! The word that says which thread has a context. It never waits: [`crate::waiting`] does.
//!
//! Every accessor of every binding takes it, and so does each call from a callback. Most contexts only ever meet
//! one thread, so that one comes in with plain stores, until another revokes its bias with a costly fence.
//! `tests/loom.rs` checks this file under every interleaving.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use crate::system::{AtomicUsize, heavy_fence, light_fence};

/// No thread has these numbers.
const NOBODY: usize = 0;
const REVOKING: usize = 1;

pub(crate) struct Lock {
    /// The thread that may come in through `favourite_inside`.
    bias: AtomicUsize,
    /// Only that thread writes this.
    favourite_inside: AtomicUsize,
    /// Whoever has the lock once the bias has gone.
    holder: AtomicUsize,
}

impl Lock {
    pub fn new(favourite: Option<usize>) -> Self {
        let [bias, favourite_inside, holder] = [favourite.unwrap_or(NOBODY), NOBODY, NOBODY].map(AtomicUsize::new);
        Self { bias, favourite_inside, holder }
    }

    #[inline(always)]
    pub fn is_held_by(&self, thread: usize) -> bool {
        self.favourite_inside.load(Relaxed) == thread || self.holder.load(Relaxed) == thread
    }

    /// Takes the lock if it is free. `thread` must not have it.
    #[inline(always)]
    pub fn try_acquire(&self, thread: usize) -> bool {
        if self.bias.load(Relaxed) == thread {
            self.favourite_inside.store(thread, Relaxed);
            light_fence();
            if self.bias.load(Relaxed) == thread {
                return true;
            }
            self.favourite_inside.store(NOBODY, Release);
        }
        if self.bias.load(Acquire) != NOBODY {
            self.revoke();
        }
        self.favourite_inside.load(Acquire) == NOBODY
            && self.holder.compare_exchange(NOBODY, thread, Acquire, Relaxed).is_ok()
    }

    /// After this, the favourite is either seen to be inside, or sees that its bias has gone.
    #[cold]
    fn revoke(&self) {
        self.bias.swap(REVOKING, Relaxed);
        heavy_fence();
        self.bias.swap(NOBODY, Release);
    }

    /// Only for the thread that has the lock.
    #[inline(always)]
    pub fn release(&self) {
        let word = if self.holder.load(Relaxed) == NOBODY { &self.favourite_inside } else { &self.holder };
        word.store(NOBODY, Release);
    }
}
