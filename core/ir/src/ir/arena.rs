//! Storage: slots with generations, and short lists in a shared pool.

use std::ops::{Index, IndexMut};

use crate::pages::{look_ahead, make_room};

/// The index that names nothing.
pub(super) const NONE: u32 = u32::MAX;

/// Slots that are reused. A slot's generation is odd while it is in use.
pub(super) struct Arena<T> {
    slots: Vec<T>,
    generations: Vec<u32>,
    free: Vec<u32>,
    retired: usize,
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Self { slots: Vec::new(), generations: Vec::new(), free: Vec::new(), retired: 0 }
    }
}

impl<T> Arena<T> {
    #[inline(always)]
    pub fn insert(&mut self, value: T) -> u32 {
        let index = if let Some(index) = self.free.pop() {
            self.slots[index as usize] = value;
            self.generations[index as usize] += 1;
            index
        } else {
            make_room(&mut self.slots, 1);
            self.slots.push(value);
            self.generations.push(1);
            self.slots.len() as u32 - 1
        };
        look_ahead(&self.slots[index as usize]);
        index
    }

    #[inline]
    pub fn remove(&mut self, index: u32) {
        let generation = &mut self.generations[index as usize];
        *generation = generation.wrapping_add(1);
        // A slot that has used up its generations is never handed out again.
        if *generation == 0 { self.retired += 1 } else { self.free.push(index) }
    }

    #[inline]
    pub fn generation(&self, index: u32) -> u32 {
        self.generations[index as usize]
    }

    #[inline]
    pub fn holds(&self, index: u32, generation: u32) -> bool {
        self.generations.get(index as usize) == Some(&generation) && generation % 2 == 1
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.slots.len() - self.free.len() - self.retired
    }

    #[inline]
    pub fn bound(&self) -> usize {
        self.slots.len()
    }

    pub fn reserve(&mut self, more: usize) {
        make_room(&mut self.slots, more.saturating_sub(self.free.len()));
    }

    pub fn live(&self) -> impl Iterator<Item = u32> {
        (0..).zip(&self.generations).filter(|(_, generation)| *generation % 2 == 1).map(|(index, _)| index)
    }
}

impl<T> Index<u32> for Arena<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: u32) -> &T {
        &self.slots[index as usize]
    }
}

impl<T> IndexMut<u32> for Arena<T> {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.slots[index as usize]
    }
}

/// Runs of items whose room is a power of two, with a free list for each size.
#[derive(Default)]
pub(super) struct Pool<T> {
    pub items: Vec<T>,
    free: Vec<Vec<u32>>,
}

#[inline]
pub(super) fn size_class(length: u32) -> usize {
    length.next_power_of_two().trailing_zeros() as usize
}

impl<T: Copy + Default> Pool<T> {
    /// The start of a run with room for `length` items, which is not zero.
    #[inline]
    pub fn allocate(&mut self, length: u32) -> u32 {
        let class = size_class(length);
        self.free.get_mut(class).and_then(Vec::pop).unwrap_or_else(|| {
            let start = self.items.len();
            make_room(&mut self.items, 1 << class);
            self.items.resize(start + (1 << class), T::default());
            look_ahead(&self.items[start]);
            start as u32
        })
    }

    #[inline]
    pub fn release(&mut self, start: u32, length: u32) {
        let class = size_class(length);
        if self.free.len() <= class {
            self.free.resize_with(class + 1, Vec::new);
        }
        self.free[class].push(start);
    }
}

/// A list of indices. A single one is held in place of the start of a run.
#[derive(Clone, Copy, Default)]
pub(super) struct List {
    start_or_only: u32,
    length: u32,
}

impl List {
    #[inline]
    pub fn len(self) -> usize {
        self.length as usize
    }

    #[inline]
    pub fn items<'a>(&'a self, pool: &'a Pool<u32>) -> &'a [u32] {
        match self.length {
            0 => &[],
            1 => std::slice::from_ref(&self.start_or_only),
            length => &pool.items[self.start_or_only as usize..][..length as usize],
        }
    }

    #[inline]
    pub fn push(&mut self, pool: &mut Pool<u32>, item: u32) {
        let length = self.length;
        self.length += 1;
        if length == 0 {
            self.start_or_only = item;
            return;
        }
        if length.is_power_of_two() {
            let (old, new) = (self.start_or_only, pool.allocate(length + 1));
            if length == 1 {
                pool.items[new as usize] = old;
            } else {
                pool.items.copy_within(old as usize..(old + length) as usize, new as usize);
                pool.release(old, length);
            }
            self.start_or_only = new;
        }
        pool.items[(self.start_or_only + length) as usize] = item;
    }

    pub fn items_mut<'a>(&'a mut self, pool: &'a mut Pool<u32>) -> &'a mut [u32] {
        match self.length {
            0 => &mut [],
            1 => std::slice::from_mut(&mut self.start_or_only),
            length => &mut pool.items[self.start_or_only as usize..][..length as usize],
        }
    }

    /// Keeps the first `length` items.
    pub fn truncate(&mut self, pool: &mut Pool<u32>, length: u32) {
        if length > 0 && size_class(length) == size_class(self.length) {
            self.length = length;
        } else {
            let kept = self.items(pool)[..length as usize].to_vec();
            self.clear(pool);
            kept.into_iter().for_each(|item| self.push(pool, item));
        }
    }

    #[inline]
    pub fn clear(&mut self, pool: &mut Pool<u32>) {
        if self.length > 1 {
            pool.release(self.start_or_only, self.length);
        }
        self.length = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::Arena;

    #[test]
    fn a_slot_whose_generations_run_out_is_retired() {
        let mut arena = Arena::default();
        let index = arena.insert(());
        arena.generations[index as usize] = u32::MAX;
        arena.remove(index);
        assert_ne!(arena.insert(()), index);
        assert!(!arena.holds(index, 1));
        assert_eq!(arena.len(), 1);
    }
}
