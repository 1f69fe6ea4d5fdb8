//! What the lock needs of the processor and the operating system.
#![allow(unsafe_code)]

pub(crate) use std::sync::atomic::AtomicUsize;
use std::sync::atomic::{Ordering, compiler_fence, fence};

/// A number above one that no other running thread has.
#[inline(always)]
pub(crate) fn thread_key() -> usize {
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

#[cfg(target_os = "linux")]
fn membarrier(command: libc::c_int) -> libc::c_long {
    // SAFETY: the call takes no pointer, and only orders memory.
    unsafe { libc::syscall(libc::SYS_membarrier, command, 0, 0) }
}

/// Whether [`heavy_fence`] turns each [`light_fence`] of other threads into a full one.
pub(crate) fn has_heavy_fence() -> bool {
    #[cfg(target_os = "linux")]
    {
        let commands = membarrier(libc::MEMBARRIER_CMD_QUERY);
        commands > 0 && commands & libc::c_long::from(libc::MEMBARRIER_CMD_PRIVATE_EXPEDITED) != 0
    }
    #[cfg(not(target_os = "linux"))]
    false
}

#[inline(always)]
pub(crate) fn light_fence() {
    compiler_fence(Ordering::SeqCst);
}

pub(crate) fn heavy_fence() {
    fence(Ordering::SeqCst);
    #[cfg(target_os = "linux")]
    {
        // Registering takes milliseconds once a process has threads, so only one that shares a context does it.
        membarrier(libc::MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED);
        let status = membarrier(libc::MEMBARRIER_CMD_PRIVATE_EXPEDITED);
        assert!(status == 0, "the system has withdrawn membarrier, so this context cannot change threads");
    }
}

/// Has the functions called before each fork, and after it in the parent and in the child.
pub(crate) fn around_forks(_before: extern "C" fn(), _parent: extern "C" fn(), _child: extern "C" fn()) {
    #[cfg(unix)]
    // SAFETY: the C library forgets the functions if this library is unloaded.
    unsafe {
        libc::pthread_atfork(Some(_before), Some(_parent), Some(_child))
    };
}
