//! Threads for work on large IR.

use std::sync::atomic::Ordering;

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use crate::Context;

/// More threads than this only queue for memory and for the sink.
const MOST_THREADS: usize = 8;

impl Context {
    /// Allows work on large IR to use several threads, as it may at first, or keeps it on the caller's.
    pub fn set_multithreading(&self, enable: bool) {
        self.state().is_single_threaded.store(!enable, Ordering::Relaxed);
    }

    /// Keeps all work on the caller's thread from now on, for hooks or interfaces that can run on no other.
    #[doc(hidden)]
    pub fn keep_on_calling_thread(&self) {
        self.state().has_thread_bound_code.store(true, Ordering::Relaxed);
    }

    /// The most threads that one job uses.
    pub fn thread_count(&self) -> usize {
        if self.state().is_single_threaded.load(Ordering::Relaxed) {
            return 1;
        }
        std::thread::available_parallelism().map_or(1, |count| count.get().min(MOST_THREADS))
    }
}

/// Threads for one job, unless it must or had better stay on this one.
///
/// They end with the pool, so a process that forks inherits none that it would wait for.
pub(crate) fn pool_for(context: &Context) -> Option<ThreadPool> {
    let count = context.thread_count();
    if count == 1 || context.state().has_thread_bound_code.load(Ordering::Relaxed) {
        return None;
    }
    ThreadPoolBuilder::new().num_threads(count).build().ok()
}
