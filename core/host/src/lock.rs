//! A lock that its holder may take again, and whose waiting a host can wrap.
#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use parking_lot::{Condvar, Mutex};

type BlockingHook = fn(&(dyn Fn() + Sync));

static BLOCKING_HOOK: OnceLock<BlockingHook> = OnceLock::new();

/// Has every wait for a lock of this module go through `hook`, which must call its argument on
/// the same thread. An interpreter uses it to let its other threads run. The first hook stays.
pub fn set_blocking_hook(hook: fn(&(dyn Fn() + Sync))) {
    let _ = BLOCKING_HOOK.set(hook);
}

/// A number that no other running thread has, and that is not zero.
#[inline]
fn thread_key() -> usize {
    #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
    {
        let pointer;
        // SAFETY: by the ELF ABI the thread pointer's first word is its own address. In a shared
        // library a thread-local would cost a call, which is most of what a checked accessor takes.
        unsafe { std::arch::asm!("mov {}, fs:0", out(reg) pointer, options(nostack, readonly, preserves_flags)) };
        pointer
    }
    #[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
    {
        thread_local!(static KEY: u8 = const { 0 });
        KEY.with(|key| std::ptr::from_ref(key).addr())
    }
}

/// Every accessor of every binding takes it, and an atomic exchange is a tenth of such a call. So
/// it takes one to lock and none to unlock, where a mutex takes one for each.
#[derive(Default)]
pub(crate) struct Lock {
    /// A [`thread_key`], or zero.
    holder: AtomicUsize,
    is_wanted: AtomicBool,
    waiting: Mutex<()>,
    released: Condvar,
}

/// Releases the lock when it drops.
pub(crate) struct Held<'a>(&'a Lock, PhantomData<*const ()>);

/// Unlocking has no fence, and may miss a thread that starts to wait just then. It looks again after this.
const PATIENCE: Duration = Duration::from_millis(1);

impl Lock {
    #[inline]
    pub fn is_held_here(&self) -> bool {
        self.holder.load(Ordering::Relaxed) == thread_key()
    }

    /// Takes the lock, or returns `None` if this thread has it already.
    #[inline]
    pub fn acquire(&self) -> Option<Held<'_>> {
        let thread = thread_key();
        match self.holder.compare_exchange(0, thread, Ordering::Acquire, Ordering::Relaxed) {
            Ok(_) => {}
            Err(holder) if holder == thread => return None,
            Err(_) => self.wait(thread),
        }
        Some(Held(self, PhantomData))
    }

    #[cold]
    fn wait(&self, thread: usize) {
        let take = || {
            let mut waiting = self.waiting.lock();
            while self.holder.load(Ordering::Relaxed) != thread {
                // It stays set for the winner, whose unlocking then wakes the next.
                self.is_wanted.store(true, Ordering::SeqCst);
                if self.holder.compare_exchange(0, thread, Ordering::SeqCst, Ordering::Relaxed).is_err() {
                    self.released.wait_for(&mut waiting, PATIENCE);
                }
            }
        };
        if let Some(hook) = BLOCKING_HOOK.get() {
            hook(&take);
        }
        take();
    }

    #[cold]
    fn wake(&self) {
        let _waiting = self.waiting.lock();
        self.is_wanted.store(false, Ordering::Relaxed);
        self.released.notify_one();
    }
}

impl Drop for Held<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.holder.store(0, Ordering::Release);
        if self.0.is_wanted.load(Ordering::Relaxed) {
            self.0.wake();
        }
    }
}
