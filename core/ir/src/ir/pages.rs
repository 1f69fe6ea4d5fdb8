//! Growing the large vectors of an `Ir`.
#![allow(unsafe_code)]

/// From this size on, faults and address translation cost more than a partly used huge page.
const LARGE: usize = 4 << 20;

/// Makes room for `more` items, and asks the system for huge pages if that makes `items` large.
///
/// It is only a hint: without the room, the vector grows as usual.
#[inline]
pub(super) fn make_room<T>(items: &mut Vec<T>, more: usize) {
    if items.capacity() - items.len() < more {
        grow(items, more);
    }
}

#[cold]
fn grow<T>(items: &mut Vec<T>, more: usize) {
    if items.try_reserve(more).is_ok() && items.capacity() * size_of::<T>() >= LARGE {
        #[cfg(target_os = "linux")]
        {
            // The whole mapping is advised, so that the allocator can still move it as one piece.
            let before = items.as_ptr().addr() % 4096;
            let start = items.as_mut_ptr().wrapping_byte_sub(before).cast();
            // SAFETY: this advice changes neither the contents of any page nor its protection.
            unsafe { libc::madvise(start, before + items.capacity() * size_of::<T>(), libc::MADV_HUGEPAGE) };
        }
    }
}
