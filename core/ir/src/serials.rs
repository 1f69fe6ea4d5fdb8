//! From hashes to the serial numbers of interned values. Reading takes no lock and writes nothing.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

const FEWEST_SLOTS: usize = 256;
/// As many doublings as lead to room for [`MAX_VALUES`].
const GENERATIONS: usize = 25;
pub(crate) const MAX_VALUES: u32 = 1 << 31;

/// Open addressing. A slot is zero, or 32 bits of a hash above one more than a serial, so slots move
/// without a look at the values.
#[derive(Default)]
pub(crate) struct Serials {
    /// Older ones stay, since a reader may still be in one. Together they are smaller than the newest.
    generations: [OnceLock<Box<[AtomicU64]>>; GENERATIONS],
    newest: AtomicUsize,
}

impl Serials {
    /// The first answer of `check` for the serials under `key`. It may miss what another thread is adding.
    #[inline(always)]
    pub fn find<T>(&self, key: u32, mut check: impl FnMut(u32) -> Option<T>) -> Option<T> {
        let slots = self.generations[self.newest.load(Ordering::Acquire)].get()?;
        let mut index = key as usize;
        loop {
            let slot = slots[index & (slots.len() - 1)].load(Ordering::Acquire);
            let serial = (slot as u32).checked_sub(1)?;
            if (slot >> 32) as u32 == key
                && let Some(found) = check(serial)
            {
                return Some(found);
            }
            index = index.wrapping_add(1);
        }
    }

    /// Adds the next serial, which counts those before it. Only one thread at a time may call this.
    #[inline]
    pub fn add(&self, key: u32, serial: u32) {
        let newest = self.newest.load(Ordering::Relaxed);
        let mut slots = self.generations[newest].get_or_init(|| empty(FEWEST_SLOTS));
        if serial as usize >= slots.len() / 8 * 5 {
            slots = self.generations[newest + 1].get_or_init(|| doubled(slots));
            self.newest.store(newest + 1, Ordering::Release);
        }
        place(slots, u64::from(key) << 32 | u64::from(serial + 1));
    }
}

fn empty(count: usize) -> Box<[AtomicU64]> {
    let mut slots = Vec::<AtomicU64>::with_capacity(count);
    crate::pages::ask_for_huge_pages(slots.as_ptr().cast(), count * size_of::<u64>());
    slots.resize_with(count, AtomicU64::default);
    slots.into()
}

#[cold]
fn doubled(old: &[AtomicU64]) -> Box<[AtomicU64]> {
    let new = empty(2 * old.len());
    old.iter().map(|slot| slot.load(Ordering::Relaxed)).filter(|&slot| slot != 0).for_each(|slot| place(&new, slot));
    new
}

#[inline]
fn place(slots: &[AtomicU64], entry: u64) {
    let mut index = (entry >> 32) as usize & (slots.len() - 1);
    while slots[index].load(Ordering::Relaxed) != 0 {
        index = (index + 1) & (slots.len() - 1);
    }
    slots[index].store(entry, Ordering::Release);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn serials_that_share_keys_are_all_found_after_growth() {
        let (serials, key) = (Serials::default(), |serial: u32| u32::MAX - serial % 700);
        (0..3000).for_each(|serial| serials.add(key(serial), serial));
        for serial in 0..3000 {
            assert_eq!(serials.find(key(serial), |found| (found == serial).then_some(found)), Some(serial));
        }
        assert_eq!(serials.find(5, Some), None);
    }

    #[test]
    fn the_last_generation_has_room_for_every_value() {
        assert!(((FEWEST_SLOTS as u64) << (GENERATIONS - 1)) / 8 * 5 > MAX_VALUES.into());
    }
}
