//! Concurrent interning: one word for each distinct value, for as long as the context lives.
#![allow(unsafe_code)]

use std::borrow::Borrow;
use std::cell::Cell;
use std::hash::{BuildHasher, BuildHasherDefault, Hash, Hasher};
use std::marker::PhantomData;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};

use bumpalo::Bump;
use dashmap::DashSet;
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

    /// Copies all that `data` borrows, other than interned values, into `arena`.
    fn store<'c>(arena: &'c Bump, data: Self::Data<'c>) -> Self::Data<'c>;

    /// Runs under the storage lock, before any other thread can see the value.
    fn created<'c>(_context: &'c Context, _node: &'c Node<'c, Self>) {}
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
    key: Key<'c, F>,
    pub facts: F::Facts<'c>,
}

impl<'c, F: Family> Node<'c, F> {
    #[inline]
    pub fn data(&self) -> &F::Data<'c> {
        &self.key.data
    }
}

/// Data with its hash, so that growing the table never hashes data again.
struct Key<'c, F: Family> {
    hash: u64,
    data: F::Data<'c>,
}

impl<F: Family> Hash for Key<'_, F> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

impl<F: Family> PartialEq for Key<'_, F> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash && self.data == other.data
    }
}

impl<F: Family> Eq for Key<'_, F> {}

#[derive(Default)]
struct Prehashed(u64);

impl Hasher for Prehashed {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, hash: u64) {
        self.0 = hash;
    }

    fn finish(&self) -> u64 {
        self.0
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
        let slot = hash as usize % CACHE_SLOTS;
        let stamp = interner.stamp | (hash >> 48);
        let cached = CACHE.try_with(|cache| cache[slot].get()).unwrap_or(EMPTY_SLOT);
        // The stamp holds a context number that is never reused, so a match cannot dangle.
        if cached.0 == stamp && Interned::<'d, F>(cached.1, PhantomData).node().key.data == data {
            return Ok(Self(cached.1, PhantomData));
        }
        let address = interner.find_or_insert(context, Key { hash, data })?;
        // A thread that is shutting down has no cache, and does without.
        let _ = CACHE.try_with(|cache| cache[slot].set((stamp, address)));
        Ok(Self(address, PhantomData))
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
    pub fn from_serial(context: &'c Context, serial: u32) -> Option<Self> {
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

/// A table entry, compared by its data.
struct Entry<F: Family>(Interned<'static, F>);

impl<F: Family> Borrow<Key<'static, F>> for Entry<F> {
    fn borrow(&self) -> &Key<'static, F> {
        &self.0.node().key
    }
}

impl<F: Family> Hash for Entry<F> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.node().key.hash(state);
    }
}

impl<F: Family> PartialEq for Entry<F> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<F: Family> Eq for Entry<F> {}

const CACHE_SLOTS: usize = 4096;
type Slot = (u64, NonNull<()>);
const EMPTY_SLOT: Slot = (0, NonNull::dangling());

thread_local! {
    /// Even a read of the shared table writes its lock word, which would make threads queue.
    static CACHE: Box<[Cell<Slot>; CACHE_SLOTS]> =
        Box::new([const { Cell::new(EMPTY_SLOT) }; CACHE_SLOTS]);
}

pub(crate) struct Interner<F: Family> {
    table: DashSet<Entry<F>, BuildHasherDefault<Prehashed>>,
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
            table: DashSet::with_hasher(BuildHasherDefault::default()),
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

    fn find(&self, key: &Key<'_, F>) -> Option<NonNull<()>> {
        // SAFETY: only lifetimes change, and the table keeps nothing of the probe.
        let probe = unsafe { &*std::ptr::from_ref(key).cast::<Key<'static, F>>() };
        self.table.get(probe).map(|entry| entry.0.0)
    }

    #[inline(never)]
    fn find_or_insert<'d>(&self, context: &'d Context, key: Key<'d, F>) -> Result<NonNull<()>> {
        let seen = self.published.load(Ordering::Acquire);
        if let Some(found) = self.find(&key) {
            return Ok(found);
        }
        let Examined { kind, summary, facts } = F::examine(context, &key.data)?;
        let guard = context.state().storage.lock();
        let serial = self.published.load(Ordering::Relaxed);
        if serial != seen
            && let Some(found) = self.find(&key)
        {
            return Ok(found);
        }
        if serial == u32::MAX {
            return Err(crate::limits::exceeded("the number of interned values", u32::MAX));
        }
        // SAFETY: the arena is used only while `guard` is held, and frees nothing before the
        // context drops.
        let arena: &'d Bump = unsafe { &*std::ptr::from_ref(&*guard) };
        let key = Key { hash: key.hash, data: F::store(arena, key.data) };
        let node: &Node<'d, F> = arena.alloc(Node { kind, serial, summary, key, facts });
        F::created(context, node);
        let value = Interned(NonNull::from(node).cast(), PhantomData);
        self.by_serial.push(value);
        self.table.insert(Entry(value));
        self.published.store(serial + 1, Ordering::Release);
        Ok(value.0)
    }
}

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
