//! Hints to the system and the processor about large arenas. None changes what a program does.
#![allow(unsafe_code)]

/// From this size on, faults and address translation cost more than a partly used huge page.
const LARGE: usize = 4 << 20;

/// Makes room for `more` items, and asks for huge pages if that makes `items` large.
///
/// Without the room, the vector grows as usual.
#[inline]
pub(crate) fn make_room<T>(items: &mut Vec<T>, more: usize) {
    if items.capacity() - items.len() < more {
        grow(items, more);
    }
}

#[cold]
fn grow<T>(items: &mut Vec<T>, more: usize) {
    // Growing copies these sizes, while room that is not touched costs nothing. Larger ones are remapped.
    let is_copied = (64 << 10..16 << 20).contains(&size_of_val(&items[..]));
    if items.try_reserve(if is_copied { more.max(3 * items.len()) } else { more }).is_ok() {
        ask_for_huge_pages(items.as_ptr().cast(), items.capacity() * size_of::<T>());
    }
}

/// Does nothing for a small allocation.
pub(crate) fn ask_for_huge_pages(start: *const u8, length: usize) {
    if length >= LARGE {
        // The whole mapping is advised, so that the allocator can still move it as one piece.
        let before = start.addr() % 4096;
        let _pages = (start.wrapping_sub(before).cast_mut(), before + length);
        #[cfg(target_os = "linux")]
        // SAFETY: this advice changes neither the contents of any page nor its protection.
        unsafe {
            libc::madvise(_pages.0.cast(), _pages.1, libc::MADV_HUGEPAGE)
        };
    }
}

/// Starts to fetch what lies some way after `item`. An arena is mostly filled and walked in order,
/// but each step waits for the one before, so the processor would not run ahead by itself.
#[inline(always)]
pub(crate) fn look_ahead<T>(_item: &T) {
    #[cfg(target_arch = "x86_64")]
    for line in 0..size_of::<T>().div_ceil(64) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: a prefetch takes any address, and reads nothing that a program can see.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_item).cast::<i8>().wrapping_add(4096 + 64 * line)) };
    }
}
