//! A lock that its holder may take again, and whose waiting a host can wrap.
#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use parking_lot::RawMutex;
use parking_lot::lock_api::RawMutex as _;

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

pub(super) struct Lock {
    mutex: RawMutex,
    holder: AtomicUsize,
}

/// Releases the lock when it drops.
pub(super) struct Held<'a>(&'a Lock, PhantomData<*const ()>);

impl Default for Lock {
    fn default() -> Self {
        Self { mutex: RawMutex::INIT, holder: AtomicUsize::new(0) }
    }
}

impl Lock {
    #[inline]
    pub fn is_held_here(&self) -> bool {
        self.holder.load(Ordering::Relaxed) == thread_key()
    }

    /// Takes the lock, or returns `None` if this thread has it already.
    #[inline]
    pub fn acquire(&self) -> Option<Held<'_>> {
        if self.is_held_here() {
            return None;
        }
        if !self.mutex.try_lock() {
            self.wait();
        }
        self.holder.store(thread_key(), Ordering::Relaxed);
        Some(Held(self, PhantomData))
    }

    #[cold]
    fn wait(&self) {
        let taken = std::sync::Once::new();
        let take = || taken.call_once(|| self.mutex.lock());
        if let Some(hook) = BLOCKING_HOOK.get() {
            hook(&take);
        }
        take();
    }
}

impl Drop for Held<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.holder.store(0, Ordering::Relaxed);
        // SAFETY: a `Held` is made only by the call that locked the mutex.
        unsafe { self.0.mutex.unlock() };
    }
}
