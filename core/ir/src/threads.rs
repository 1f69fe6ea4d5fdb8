//! Threads for work on large IR.

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use crate::Context;

/// More threads than this only queue for memory and for the sink.
const MOST_THREADS: usize = 8;

/// Threads for one job, unless it must or had better stay on this one.
///
/// They end with the pool, so a process that forks inherits none that it would wait for.
pub(crate) fn pool_for(context: &Context) -> Option<ThreadPool> {
    let count = std::thread::available_parallelism().ok()?.get().min(MOST_THREADS);
    if count == 1 || context.has_host_hooks() {
        return None;
    }
    ThreadPoolBuilder::new().num_threads(count).build().ok()
}
