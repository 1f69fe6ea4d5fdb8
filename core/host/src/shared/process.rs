//! All the shared contexts of the process, and what becomes of them when it forks.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Once, PoisonError, RwLock, RwLockWriteGuard, Weak};
use std::time::{Duration, Instant};

use super::SharedContext;
use super::turns::LOST;
use crate::system::{around_forks, thread_key};

type ByNumber = BTreeMap<u64, Weak<SharedContext>>;

/// The standard lock keeps no queue, so a child can unlock it.
static BY_NUMBER: RwLock<ByNumber> = RwLock::new(BTreeMap::new());

/// How long a fork waits for other threads to come out of the core. The child cannot use a context that is still busy.
const PATIENCE: Duration = Duration::from_secs(2);

fn all() -> RwLockWriteGuard<'static, ByNumber> {
    BY_NUMBER.write().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn add(shared: &Arc<SharedContext>) {
    static HANDLERS: Once = Once::new();
    HANDLERS.call_once(|| around_forks(before_fork, in_parent, in_child));
    all().insert(shared.context.number(), Arc::downgrade(shared));
}

pub(super) fn remove(number: u64) {
    all().remove(&number);
}

pub(super) fn find(number: u64) -> Option<Arc<SharedContext>> {
    BY_NUMBER.read().unwrap_or_else(PoisonError::into_inner).get(&number)?.upgrade()
}

/// What the forking thread holds.
struct Fork {
    /// First, since dropping a context needs it.
    _list: RwLockWriteGuard<'static, ByNumber>,
    /// Each with whether it was locked for the fork.
    contexts: BTreeMap<u64, (Arc<SharedContext>, bool)>,
}

thread_local!(static FORK: RefCell<Option<Fork>> = const { RefCell::new(None) });

extern "C" fn before_fork() {
    let (thread, start, mut contexts) = (thread_key(), Instant::now(), BTreeMap::new());
    let fork = loop {
        let list = all();
        for shared in list.values().filter_map(Weak::upgrade) {
            let (shared, is_taken) = contexts.entry(shared.context.number()).or_insert((shared, false));
            *is_taken |= !shared.lock.is_held_by(thread) && shared.lock.try_acquire(thread);
        }
        let is_settled = |it: &SharedContext| it.lock.is_held_by(thread) || it.attention.load(Relaxed) == LOST;
        if contexts.values().all(|it| is_settled(&it.0)) || start.elapsed() > PATIENCE {
            break Fork { _list: list, contexts };
        }
        drop(list);
        std::thread::sleep(Duration::from_micros(100));
    };
    FORK.set(Some(fork));
}

extern "C" fn in_parent() {
    let Some(fork) = FORK.take() else { return };
    fork.contexts.values().filter(|it| it.1).for_each(|it| it.0.lock.release());
}

extern "C" fn in_child() {
    let thread = thread_key();
    FORK.with_borrow(|fork| {
        for (shared, _) in fork.iter().flat_map(|fork| fork.contexts.values()) {
            if shared.lock.is_held_by(thread) {
                shared.guarded.away.borrow_mut().retain(|it| it.thread == thread);
                shared.guarded.parked.borrow_mut().retain(|it| it.0 == thread);
            } else {
                // A new thread may get the number of the one that held it.
                shared.lock.release();
                shared.attention.store(LOST, Relaxed);
            }
        }
    });
    in_parent();
}
