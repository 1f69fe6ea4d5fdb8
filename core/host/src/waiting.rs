//! Waiting for a context, and noticing a wait that can never end.
//!
//! A waiter looks again and again, and is in no queue, so that nothing is left of it in a forked child.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use ferrule_ir::{Error, ErrorKind, Result};
use parking_lot::{Mutex, ReentrantMutex, ReentrantMutexGuard};

type BlockingHook = fn(&(dyn Fn() + Sync));

static BLOCKING_HOOK: OnceLock<BlockingHook> = OnceLock::new();

/// Has every sleep of a thread that waits for a context go through `hook`, which may call its argument on
/// the same thread. An interpreter uses it to let its other threads run. The first hook stays.
pub fn set_blocking_hook(hook: fn(&(dyn Fn() + Sync))) {
    let _ = BLOCKING_HOOK.set(hook);
}

/// Most holders leave within this many turns of the scheduler.
const YIELDS: u32 = 16;
pub(crate) const LONGEST_SLEEP: Duration = Duration::from_millis(1);

pub(crate) fn sleep(duration: Duration) {
    let has_slept = AtomicBool::new(false);
    let sleep = || {
        if !has_slept.swap(true, Ordering::Relaxed) {
            std::thread::sleep(duration);
        }
    };
    if let Some(hook) = BLOCKING_HOOK.get() {
        hook(&sleep);
    }
    sleep();
}

/// Takes a lock that only saves work, unless its holder seems to be waiting for this thread, or to be gone.
pub(crate) fn lock_unless_stuck(lock: &ReentrantMutex<()>) -> Option<ReentrantMutexGuard<'_, ()>> {
    const PATIENCE: Duration = Duration::from_secs(3);
    let start = Instant::now();
    loop {
        match lock.try_lock() {
            None if start.elapsed() < PATIENCE => sleep(LONGEST_SLEEP),
            held => return held,
        }
    }
}

/// What a waiting thread last saw.
#[derive(Clone)]
struct Wait {
    thread: usize,
    since: Instant,
    /// Just before it saw `blockers`.
    looked: Instant,
    /// The threads that keep it out while they run a host's code.
    blockers: Vec<usize>,
}

/// One for each thread that has waited long. It is only ever tried, as a child may inherit it locked.
static WAITS: Mutex<Vec<Wait>> = Mutex::new(Vec::new());

/// One thread's wait.
pub(crate) struct Waiter {
    wait: Wait,
    rounds: u32,
}

impl Waiter {
    pub fn new(thread: usize) -> Self {
        let now = Instant::now();
        Self { wait: Wait { thread, since: now, looked: now, blockers: Vec::new() }, rounds: 0 }
    }

    /// Whether it has waited so long that others should let it in.
    pub fn is_starving(&self) -> bool {
        self.rounds > YIELDS + 4
    }

    /// Tells other waiters whom this one has just found in its way, and fails if they wait for each other.
    pub fn report(&mut self, blockers: Vec<usize>) -> Result<()> {
        let Some(mut waits) = self.is_starving().then(|| WAITS.try_lock()).flatten() else { return Ok(()) };
        self.wait.blockers = blockers;
        waits.retain(|wait| wait.thread != self.wait.thread && wait.looked.elapsed() < Duration::from_secs(1));
        if closes_circle(&waits, &mut vec![&self.wait]) {
            let cause = "deadlock: this thread waits for a context, which a thread holds that waits for this one";
            return Err(Error::new(ErrorKind::InvalidEdit, cause));
        }
        waits.push(self.wait.clone());
        Ok(())
    }

    pub fn pause(&mut self) {
        match self.rounds.checked_sub(YIELDS) {
            None => std::thread::yield_now(),
            Some(sleeps) => sleep(LONGEST_SLEEP / (16 >> sleeps.min(4))),
        }
        self.rounds = self.rounds.saturating_add(1);
        self.wait.looked = Instant::now();
    }
}

/// A thread lets go of nothing while it waits, so a circle is real if each looked after all had begun to wait.
fn closes_circle<'w>(waits: &'w [Wait], path: &mut Vec<&'w Wait>) -> bool {
    let (first, last) = (path[0], path[path.len() - 1]);
    if path.len() > 1 && last.blockers.contains(&first.thread) {
        return path.iter().map(|wait| wait.since).max() < path.iter().map(|wait| wait.looked).min();
    }
    waits.iter().filter(|next| last.blockers.contains(&next.thread)).any(|next| {
        if path.iter().any(|wait| wait.thread == next.thread) {
            return false;
        }
        path.push(next);
        let closes = closes_circle(waits, path);
        path.pop();
        closes
    })
}
