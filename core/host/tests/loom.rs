//! Checks the lock under every interleaving and reordering that loom can model.

#[path = "../src/lock.rs"]
mod lock;

/// The light and the heavy fence together act as two full ones.
mod system {
    pub use loom::sync::atomic::AtomicUsize;

    pub fn light_fence() {
        loom::sync::atomic::fence(std::sync::atomic::Ordering::SeqCst);
    }

    pub use light_fence as heavy_fence;
}

use loom::sync::Arc;

/// Each thread tries once. Loom fails the model if two touch the cell without an order between them.
fn contend(favourite: Option<usize>, threads: usize) {
    let mut model = loom::model::Builder::new();
    // Three threads have too many orders for every run. `LOOM_MAX_PREEMPTIONS` asks for more.
    model.preemption_bound = model.preemption_bound.or((threads > 2).then_some(1));
    model.check(move || {
        let state = Arc::new((lock::Lock::new(favourite), loom::cell::UnsafeCell::new(())));
        let run = |state: &(lock::Lock, loom::cell::UnsafeCell<()>), thread| {
            if state.0.try_acquire(thread) {
                assert!(state.0.is_held_by(thread));
                state.1.with_mut(|_| ());
                state.0.release();
            }
            assert!(!state.0.is_held_by(thread));
        };
        let spawn = |(thread, state): (usize, Arc<_>)| loom::thread::spawn(move || run(&state, thread));
        let others: Vec<_> = (3..2 + threads).map(|thread| (thread, state.clone())).map(spawn).collect();
        run(&state, 2);
        others.into_iter().for_each(|other| other.join().unwrap());
        assert!(state.0.try_acquire(9), "the lock was left taken");
    });
}

#[test]
fn one_thread_has_the_lock_at_a_time() {
    contend(Some(2), 2);
    contend(None, 2);
    contend(Some(2), 3);
}
