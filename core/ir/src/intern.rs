//! Concurrent interning: one word for each distinct value, for as long as the context lives.
#![allow(unsafe_code)]

use std::borrow::Borrow;
use std::hash::{BuildHasher, Hash, Hasher};
use std::marker::PhantomData;
use std::ptr::NonNull;
use std::sync::atomic::AtomicU64;

use bumpalo::Bump;
use parking_lot::{Mutex, MutexGuard};

use crate::context::KindRecord;
use crate::element::Summary;
use crate::serials::{MAX_VALUES, Serials};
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
    /// Finds or makes the value. A hit allocates nothing and writes no shared memory.
    #[inline(always)]
    pub fn new<'d>(context: &'c Context, data: F::Data<'d>) -> Result<Self>
    where
        'c: 'd,
    {
        let interner = F::interner(context);
        // The data is only borrowed until a miss: copying what has just been written stalls the processor.
        let hash = interner.hasher.hash_one(Borrow::<F::Data<'d>>::borrow(&data));
        let key = (hash >> 16) as u32;
        let address = match interner.find(key, &data) {
            Some(address) => address,
            None => interner.insert(context, key, data)?,
        };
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

pub(crate) struct Interner<F: Family> {
    serials: Serials,
    by_serial: boxcar::Vec<Interned<'static, F>>,
    hasher: foldhash::fast::RandomState,
}

impl<F: Family> Default for Interner<F> {
    fn default() -> Self {
        Self { serials: Serials::default(), by_serial: boxcar::Vec::new(), hasher: Default::default() }
    }
}

impl<F: Family> Interner<F> {
    /// Every value, oldest first.
    pub fn values(&self) -> impl Iterator<Item = Interned<'_, F>> {
        self.by_serial.iter().map(|(_, value)| *value)
    }

    #[inline(always)]
    fn find<'d>(&'d self, key: u32, data: &F::Data<'d>) -> Option<NonNull<()>> {
        self.serials.find(key, |serial| {
            let value: Interned<'d, F> = self.by_serial[serial as usize];
            (value.node().data == *data).then_some(value.0)
        })
    }

    /// Adds a value, unless another thread has just done so.
    #[inline(never)]
    fn insert<'d>(&'d self, context: &'d Context, key: u32, data: F::Data<'d>) -> Result<NonNull<()>> {
        let Examined { kind, summary, facts } = F::examine(context, &data)?;
        let guard = context.state().storage.lock();
        if let Some(found) = self.find(key, &data) {
            return Ok(found);
        }
        let serial = self.by_serial.count() as u32;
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
        self.serials.add(key, serial);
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
