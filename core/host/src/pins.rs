//! Counts of the host handles to each op, block and region.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::Sender;

use crate::chunks::Chunks;
use ferrule_ir::{Block, Op, Region, Value, ValueOwner};

/// What a handle counts on to keep its whole tree alive: an op, a block or a region.
///
/// Make one from a view with `into`, and count it with [`SharedContext::pin`](crate::SharedContext::pin).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pin {
    /// A generation, the table in two bits, and an index.
    bits: u64,
    is_detached_op: bool,
}

const TABLE_SHIFT: u32 = 30;

impl Pin {
    /// One word, for a host to keep. An op's is its id's.
    #[inline]
    pub fn to_bits(self) -> u64 {
        self.bits
    }

    /// Undoes [`Pin::to_bits`], for unpinning.
    #[inline]
    pub fn from_bits(bits: u64) -> Self {
        Self { bits, is_detached_op: false }
    }

    /// The pin of the block whose id has these bits. It needs no view, and so no lock.
    #[inline]
    pub fn from_block_bits(bits: u64) -> Self {
        Self::from_bits(bits | 1 << TABLE_SHIFT)
    }

    /// The pin of the region whose id has these bits, whether or not it is in an op.
    #[inline]
    pub fn from_region_bits(bits: u64) -> Self {
        Self::from_bits(bits | 2 << TABLE_SHIFT)
    }

    #[inline]
    fn place(self) -> (usize, u32) {
        ((self.bits as u32 >> TABLE_SHIFT) as usize, self.bits as u32 % (1 << TABLE_SHIFT))
    }
}

impl From<Op<'_, '_>> for Pin {
    #[inline]
    fn from(op: Op<'_, '_>) -> Self {
        Self { bits: op.id().to_bits(), is_detached_op: op.parent_block().is_none() }
    }
}

impl From<Block<'_, '_>> for Pin {
    #[inline]
    fn from(block: Block<'_, '_>) -> Self {
        Self::from_block_bits(block.id().to_bits())
    }
}

impl From<Region<'_, '_>> for Pin {
    #[inline]
    fn from(region: Region<'_, '_>) -> Self {
        region.parent_op().map_or_else(|| Pin::of_region(region), Self::from)
    }
}

impl From<Value<'_, '_>> for Pin {
    #[inline]
    fn from(value: Value<'_, '_>) -> Self {
        match value.owner() {
            ValueOwner::Op(op) => op.into(),
            ValueOwner::Block(block) => block.into(),
        }
    }
}

impl Pin {
    pub(crate) fn of_region(region: Region<'_, '_>) -> Self {
        Self::from_region_bits(region.id().to_bits())
    }
}

/// A slot holds a generation, so that a stale handle's count cannot pass to the slot's next op.
const GENERATION: u64 = !0 << 32;
/// The op has been seen in no block, so its last handle may be its tree's last.
const MAY_BE_ROOT: u64 = 1 << 31;
const COUNT: u64 = MAY_BE_ROOT - 1;

/// A way to change counts. Each has tables of its own.
pub(crate) trait Counting {
    const TABLES: usize;

    /// Returns the old value, if it was changed.
    fn update(slot: &AtomicU64, change: impl Fn(u64) -> Option<u64>) -> Option<u64>;
}

pub(crate) struct Concurrent;

impl Counting for Concurrent {
    const TABLES: usize = 0;

    #[inline(always)]
    fn update(slot: &AtomicU64, change: impl Fn(u64) -> Option<u64>) -> Option<u64> {
        slot.fetch_update(Ordering::Release, Ordering::Relaxed, change).ok()
    }
}

/// For one writer at a time.
pub(crate) struct InTurn;

impl Counting for InTurn {
    const TABLES: usize = 1;

    #[inline(always)]
    fn update(slot: &AtomicU64, change: impl Fn(u64) -> Option<u64>) -> Option<u64> {
        let old = slot.load(Ordering::Relaxed);
        slot.store(change(old)?, Ordering::Release);
        Some(old)
    }
}

pub(crate) struct Pins {
    tables: [[Chunks<AtomicU64>; 3]; 2],
    /// Ops that were in no block when last pinned, and have lost their last handle.
    orphans: Sender<u64>,
    pub has_orphans: AtomicBool,
}

impl Pins {
    pub fn new(orphans: Sender<u64>) -> Self {
        Self { tables: Default::default(), orphans, has_orphans: AtomicBool::new(false) }
    }

    #[inline(always)]
    fn slot<C: Counting>(&self, pin: Pin) -> Option<&AtomicU64> {
        let (table, index) = pin.place();
        self.tables[C::TABLES].get(table)?.get(index)
    }

    #[inline(always)]
    pub fn add<C: Counting>(&self, pin: Pin) {
        let ((table, index), generation) = (pin.place(), pin.bits & GENERATION);
        let Some(table) = self.tables[C::TABLES].get(table) else { return };
        let root = if pin.is_detached_op { MAY_BE_ROOT } else { 0 };
        C::update(table.get_or_grow(index), |slot| {
            let slot = slot.max(generation);
            (slot & GENERATION == generation && slot & COUNT < COUNT).then_some((slot + 1) | root)
        });
    }

    #[inline(always)]
    pub fn remove<C: Counting>(&self, pin: Pin) {
        let Some(slot) = self.slot::<C>(pin) else { return };
        let old = C::update(slot, |slot| is_counted(slot, pin).then(|| slot - 1));
        if old.is_some_and(|old| old & !GENERATION == MAY_BE_ROOT | 1) {
            self.report_orphan(pin.bits);
        }
    }

    #[cold]
    fn report_orphan(&self, op: u64) {
        if self.orphans.send(op).is_ok() {
            self.has_orphans.store(true, Ordering::Release);
        }
    }

    #[inline]
    pub fn holds(&self, pin: Pin) -> bool {
        let counts = |slot: &AtomicU64| is_counted(slot.load(Ordering::Acquire), pin);
        // A handle may pass its count from one table to the other meanwhile, so the first is read twice.
        let concurrent = || self.slot::<Concurrent>(pin).is_some_and(counts);
        concurrent() || self.slot::<InTurn>(pin).is_some_and(counts) || concurrent()
    }
}

#[inline]
fn is_counted(slot: u64, pin: Pin) -> bool {
    slot & GENERATION == pin.bits & GENERATION && slot & COUNT > 0
}
