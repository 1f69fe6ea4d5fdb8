//! Concurrent interning: one word for each distinct value, for as long as the context lives.
#![allow(unsafe_code)]

use std::borrow::Borrow;
use std::cell::Cell;
use std::hash::{BuildHasher, Hash, Hasher};
use std::marker::PhantomData;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};

use bumpalo::Bump;
use dashmap::DashMap;
use parking_lot::{Mutex, MutexGuard};

use crate::context::KindRecord;
use crate::element::Summary;
use crate::{Context, Result};

/// One sort of interned value.
pub(crate) trait Family: Sized + 'static {
    /// What makes a value distinct.
    type Data<'c>: Hash + Eq + Copy;
    /// What is worked out once, when a value is first made.
    type Facts<'c>;

    fn interner(context: &Context) -> &Interner<Self>;

    /// Checks a value that the context has not seen. It must refuse parts of other contexts,
    /// because the value will be given this context's lifetime. No lock is held.
    fn examine<'c>(context: &'c Context, data: &Self::Data<'c>) -> Result<Examined<'c, Self>>;

    /// How many bytes [`Self::store`] copies, if that may be very many.
    fn bulk(_data: &Self::Data<'_>) -> usize {
        0
    }

    /// Copies all that `data` borrows, other than interned values, into `arena`.
    fn store<'c>(arena: &'c Bump, data: Self::Data<'c>) -> Self::Data<'c>;

    /// Runs under the storage lock, before any other thread can see the value.
    fn created<'c>(_context: &'c Context, _node: &'c Node<'c, Self>) {}

    /// As [`Self::created`], for a value that contains weights.
    fn created_with_weights(_value: Interned<'_, Self>) {}
}

pub(crate) struct Examined<'c, F: Family> {
    pub kind: &'c KindRecord<'c>,
    pub summary: Summary,
    pub facts: F::Facts<'c>,
}

#[repr(C)]
pub(crate) struct Node<'c, F: Family> {
    /// Frozen as the first field: other copies of the core follow it to refuse the value.
    pub kind: &'c KindRecord<'c>,
    pub serial: u32,
    pub summary: Summary,
    data: F::Data<'c>,
    pub facts: F::Facts<'c>,
}

impl<'c, F: Family> Node<'c, F> {
    #[inline]
    pub fn data(&self) -> &F::Data<'c> {
        &self.data
    }
}

/// A pointer to a node, compared by address. It is covariant in `'c` whatever the node holds.
#[repr(transparent)]
pub(crate) struct Interned<'c, F>(NonNull<()>, PhantomData<(&'c Context, F)>);

// SAFETY: nodes are immutable apart from atomics, and outlive `'c`.
unsafe impl<F> Send for Interned<'_, F> {}
// SAFETY: as above.
unsafe impl<F> Sync for Interned<'_, F> {}

impl<'c, F: Family> Interned<'c, F> {
    /// Finds or makes the value. A hit allocates nothing and usually writes no shared memory.
    #[inline(always)]
    pub fn new<'d>(context: &'c Context, data: F::Data<'d>) -> Result<Self>
    where
        'c: 'd,
    {
        let interner = F::interner(context);
        // The data is only borrowed until a miss: copying what has just been written stalls the processor.
        let hash = interner.hasher.hash_one(Borrow::<F::Data<'d>>::borrow(&data));
        let stamp = interner.stamp | (hash >> 48);
        // A thread that is shutting down has no cache, and does without.
        let cached = CACHE.try_with(|cache| cache.set_of(hash).find(stamp)).ok().flatten();
        // The stamp holds a context number that is never reused, so a match cannot dangle.
        match cached.filter(|&address| Interned::<'d, F>(address, PhantomData).node().data == data) {
            Some(address) => Ok(Self(address, PhantomData)),
            None => Ok(Self(interner.find_or_insert(context, hash, data)?, PhantomData)),
        }
    }

    #[inline]
    pub fn node(self) -> &'c Node<'c, F> {
        // SAFETY: the pointer came from this family's interner in a context that outlives `'c`.
        unsafe { self.0.cast().as_ref() }
    }

    #[inline]
    pub fn context(self) -> &'c Context {
        &self.node().kind.context
    }

    #[inline]
    pub(crate) fn from_serial(context: &'c Context, serial: u32) -> Option<Self> {
        F::interner(context).by_serial.get(serial as usize).copied()
    }

    #[inline]
    pub fn address(self) -> NonNull<()> {
        self.0
    }

    /// # Safety
    /// `address` must come from [`Self::address`] of this family, in a context that outlives `'c`.
    #[inline]
    pub unsafe fn from_address(address: NonNull<()>) -> Self {
        Self(address, PhantomData)
    }
}

impl<F> Clone for Interned<'_, F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F> Copy for Interned<'_, F> {}

impl<F> PartialEq for Interned<'_, F> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<F> Eq for Interned<'_, F> {}

impl<F> Hash for Interned<'_, F> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

type Slot = (u64, NonNull<()>);

/// Slots on one cache line, newest first. With a single slot for each hash, a tenth of a few
/// hundred hot values would keep evicting each other.
#[repr(align(64))]
struct CacheSet(Cell<[Slot; 4]>);

impl CacheSet {
    #[inline(always)]
    fn find(&self, stamp: u64) -> Option<NonNull<()>> {
        let slots: &Cell<[Slot]> = &self.0;
        slots.as_slice_of_cells().iter().map(Cell::get).find(|slot| slot.0 == stamp).map(|slot| slot.1)
    }

    #[inline]
    fn add(&self, slot: Slot) {
        let [first, second, third, _] = self.0.get();
        self.0.set([slot, first, second, third]);
    }
}

const CACHE_SETS: usize = 1024;

struct Cache(Box<[CacheSet]>);

impl Cache {
    #[inline(always)]
    fn set_of(&self, hash: u64) -> &CacheSet {
        &self.0[hash as usize % CACHE_SETS]
    }
}

thread_local! {
    /// Even a read of the shared table writes its lock word, which would make threads queue.
    static CACHE: Cache = Cache((0..CACHE_SETS).map(|_| CacheSet(Cell::new([(0, NonNull::dangling()); 4]))).collect());
}

pub(crate) struct Interner<F: Family> {
    /// From 32 bits of a value's hash to its serial. Where those are taken, the next number stands
    /// in. Entries this small stay in the processor's caches, and move without a look at the values.
    table: DashMap<u32, u32, foldhash::fast::FixedState>,
    by_serial: boxcar::Vec<Interned<'static, F>>,
    /// How many values the table holds. It changes only under the storage lock.
    published: AtomicU32,
    hasher: foldhash::fast::RandomState,
    /// Tells this interner's entries in a thread's cache. The low 16 bits are left for the hash.
    stamp: u64,
}

impl<F: Family> Interner<F> {
    pub fn new(context_number: u64, family: u64) -> Self {
        Self {
            table: DashMap::default(),
            by_serial: boxcar::Vec::new(),
            published: AtomicU32::new(0),
            hasher: foldhash::fast::RandomState::default(),
            stamp: (context_number << 18) | (family << 16),
        }
    }

    /// Every value, oldest first.
    pub fn values(&self) -> impl Iterator<Item = Interned<'_, F>> {
        self.by_serial.iter().map(|(_, value)| *value)
    }

    /// The value, or else the first free key from `key` on.
    #[inline]
    fn find<'d>(&'d self, mut key: u32, data: &F::Data<'d>) -> Result<NonNull<()>, u32> {
        while let Some(serial) = self.table.get(&key).map(|entry| *entry) {
            let value: Interned<'d, F> = self.by_serial[serial as usize];
            if value.node().data == *data {
                return Ok(value.0);
            }
            key = key.wrapping_add(1);
        }
        Err(key)
    }

    #[inline(never)]
    fn find_or_insert<'d>(&'d self, context: &'d Context, hash: u64, data: F::Data<'d>) -> Result<NonNull<()>> {
        let seen = self.published.load(Ordering::Acquire);
        let address = self.find((hash >> 16) as u32, &data).or_else(|key| self.insert(context, key, seen, data))?;
        let _ = CACHE.try_with(|cache| cache.set_of(hash).add((self.stamp | (hash >> 48), address)));
        Ok(address)
    }

    /// Adds a value for which `key` was free when the table held `seen` values.
    #[inline]
    fn insert<'d>(&'d self, context: &'d Context, mut key: u32, seen: u32, data: F::Data<'d>) -> Result<NonNull<()>> {
        let Examined { kind, summary, facts } = F::examine(context, &data)?;
        let guard = context.state().storage.lock();
        let serial = self.published.load(Ordering::Relaxed);
        if serial != seen {
            match self.find(key, &data) {
                Ok(found) => return Ok(found),
                Err(free) => key = free,
            }
        }
        if serial == MAX_VALUES {
            return Err(crate::limits::exceeded("the number of interned values", MAX_VALUES));
        }
        // SAFETY: the arena is used only while `guard` is held, and frees nothing before the
        // context drops.
        let arena: &'d Bump = unsafe { &*std::ptr::from_ref(&*guard) };
        make_room(arena, F::bulk(&data))?;
        let node: &Node<'d, F> = arena.alloc(Node { kind, serial, summary, data: F::store(arena, data), facts });
        if serial % 4096 == 4095 {
            // The arena fills each chunk downwards, so its room lies below the newest node.
            let room = arena.chunk_capacity();
            crate::pages::ask_for_huge_pages(std::ptr::from_ref(node).cast::<u8>().wrapping_sub(room), room);
        }
        F::created(context, node);
        let value = Interned(NonNull::from(node).cast(), PhantomData);
        if summary.contents.intersects(crate::Contents::WEIGHTS) {
            F::created_with_weights(value);
        }
        self.by_serial.push(value);
        self.table.insert(key, serial);
        self.published.store(serial + 1, Ordering::Release);
        Ok(value.0)
    }
}

/// Gets the arena a chunk with room for a large value, or fails where storing that would abort the process.
#[inline]
fn make_room(arena: &Bump, bytes: usize) -> Result<()> {
    const LARGE: usize = 1 << 16;
    if bytes < LARGE {
        return Ok(());
    }
    // The arena takes back its newest allocation, so the room stays when the vector drops.
    let reserved = bumpalo::collections::Vec::<u8>::new_in(arena).try_reserve_exact(bytes + LARGE);
    reserved.map_err(|_| crate::limits::out_of_memory(bytes))
}

/// Half of all keys, so that a free one is always near.
const MAX_VALUES: u32 = 1 << 31;

/// The memory of all interned values. Its lock orders every insertion in a context.
#[derive(Default)]
pub(crate) struct Storage {
    arena: Mutex<Bump>,
    /// The parts held, each counted once: the measure for the limit on expansion.
    pub weight: AtomicU64,
}

impl Storage {
    pub fn lock(&self) -> MutexGuard<'_, Bump> {
        self.arena.lock()
    }
}
