//! A context and its IR, for hosts that cannot promise Rust's borrowing rules.
#![allow(unsafe_code)]

use std::cell::{Cell, RefCell, UnsafeCell};
use std::ffi::c_void;
use std::ptr::NonNull;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Weak, mpsc};

use dashmap::DashMap;
use once_cell::sync::Lazy;

use crate::lock::{Held, Lock};
use crate::pins::{Concurrent, InTurn, Pin, Pins};
use crate::sweep::Sweeper;
use ferrule_ir::dialect::{Dialect, DialectDefinition};
use ferrule_ir::handle::{core_tag, null, other_core};
use ferrule_ir::{Context, Error, ErrorKind, Ir, Result};

static BY_NUMBER: Lazy<DashMap<u64, Weak<SharedContext>, foldhash::fast::RandomState>> = Lazy::new(DashMap::default);

/// A [`Context`] with the one [`Ir`] that all bindings on it share, behind a lock.
///
/// Interning needs only [`Self::context`]. The IR is reached through [`Self::read`] and
/// [`Self::write`], which a thread may enter again from a callback that the IR was lent to. Other
/// threads wait, so a callback must not wait for a thread that uses its context.
///
/// A tree lives while a [`Pin`] or a use reaches it: pin what `write` makes before it returns.
#[repr(C)]
pub struct SharedContext {
    /// Frozen as the first field: other copies of the core read it.
    core_tag: usize,
    lock: Lock,
    /// Only the holder of the lock touches this.
    guarded: Guarded,
    pins: Pins,
    itself: Weak<Self>,
    /// Last, so that it outlives the IR.
    context: Context,
}

struct Guarded {
    access: Cell<Access>,
    ir: UnsafeCell<Ir<'static>>,
    /// The address of the `Context` that the IR borrows.
    resident: usize,
    sweeper: RefCell<Sweeper>,
    deferred: RefCell<Vec<Box<dyn Send>>>,
    has_deferred: Cell<bool>,
}

/// How the thread that holds the lock may come in again. A pointer is the innermost borrow's.
#[derive(Clone, Copy)]
enum Access {
    Closed,
    Read(NonNull<Ir<'static>>),
    Write(NonNull<Ir<'static>>),
}

// SAFETY: `guarded` holds only `Send` data and pointers to it, and is used only under the lock.
unsafe impl Send for SharedContext {}
// SAFETY: as above.
unsafe impl Sync for SharedContext {}

/// Puts the access back, and at the outermost level unlocks and then runs host destructors.
struct Visit<'a> {
    guarded: &'a Guarded,
    outer: Access,
    held: Option<Held<'a>>,
}

impl Drop for Visit<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.guarded.access.set(self.outer);
        if let Some(held) = self.held.take() {
            self.guarded.unlock(held);
        }
    }
}

impl Guarded {
    #[inline(always)]
    fn is_at_home(&self, ir: &Ir<'_>) -> bool {
        std::ptr::from_ref(ir.context()).addr() == self.resident
    }

    #[inline(always)]
    fn unlock(&self, held: Held<'_>) {
        if self.has_deferred.get() { self.unlock_and_drop(held) } else { drop(held) }
    }

    #[cold]
    fn unlock_and_drop(&self, held: Held<'_>) {
        self.has_deferred.set(false);
        let _deferred = self.deferred.take();
        drop(held);
    }
}

/// Puts the access back after a callback.
struct Restore<'a>(&'a Cell<Access>, Access);

impl Drop for Restore<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.set(self.1);
    }
}

/// Undoes a swap of the IR for one whose borrow of a context might not last as long.
struct OwnContext<'a>(&'a SharedContext, NonNull<Ir<'static>>);

impl Drop for OwnContext<'_> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the borrow that was handed out has ended, and the lock is still held.
        let ir = unsafe { self.1.as_mut() };
        if !self.0.guarded.is_at_home(ir) {
            *ir = new_ir(&self.0.context);
        }
    }
}

fn new_ir(context: &Context) -> Ir<'static> {
    let resident = std::ptr::from_ref(ferrule_ir::Location::unknown(context).context());
    // SAFETY: `resident` lies in the context's own heap storage, which outlives the IR, and the
    // IR is only ever handed out with the lifetime of a borrow of the `SharedContext`.
    Ir::new(unsafe { &*resident })
}

#[cold]
fn closed(access: Access) -> Error {
    let cause = match access {
        Access::Read(_) => "the IR cannot be edited while it is being read, as in a verify, fold or print hook",
        _ => "the IR cannot be used from here: this thread is in the middle of editing it",
    };
    Error::new(ErrorKind::InvalidEdit, cause)
}

impl SharedContext {
    /// Shares `context`, with an empty IR.
    pub fn new(context: Context) -> Arc<Self> {
        let (orphans, received) = mpsc::channel();
        let ir = new_ir(&context);
        let guarded = Guarded {
            access: Cell::new(Access::Closed),
            resident: std::ptr::from_ref(ir.context()).addr(),
            ir: UnsafeCell::new(ir),
            sweeper: RefCell::new(Sweeper::new(received)),
            deferred: RefCell::default(),
            has_deferred: Cell::new(false),
        };
        let (core_tag, lock, pins) = (core_tag(), Lock::default(), Pins::new(orphans));
        let shared = Arc::new_cyclic(|itself| Self { core_tag, lock, guarded, pins, itself: itself.clone(), context });
        BY_NUMBER.insert(shared.context.number(), Arc::downgrade(&shared));
        shared
    }

    /// The shared context with this [`Context::number`], if it is alive.
    pub fn find(number: u64) -> Option<Arc<Self>> {
        BY_NUMBER.get(&number)?.upgrade()
    }

    /// The shared context that `context` is in. A hook finds its own this way.
    pub fn of(context: &Context) -> Result<Arc<Self>> {
        Self::find(context.number())
            .ok_or_else(|| Error::new(ErrorKind::InvalidArgument, "the context is not shared with a host language"))
    }

    /// Another owner of it, unless it is being destroyed.
    pub fn share(&self) -> Option<Arc<Self>> {
        self.itself.upgrade()
    }

    /// The shared context at `address`. Null and another copy's are refused.
    ///
    /// # Safety
    /// `address` must be null or that of a `SharedContext` of any copy of the core that outlives `'a`.
    #[inline]
    pub unsafe fn from_address<'a>(address: *const c_void) -> Result<&'a Self> {
        // SAFETY: in every copy the tag comes first.
        match unsafe { address.cast::<usize>().as_ref() } {
            None => Err(null("context")),
            Some(&tag) if tag != core_tag() => Err(other_core("context")),
            // SAFETY: the tag shows that this copy made it.
            Some(_) => Ok(unsafe { &*address.cast() }),
        }
    }

    /// The context.
    #[inline]
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// Loads a dialect, and registers the ops with its names that exist already.
    pub fn load_dialect(&self, definition: &DialectDefinition) -> Result<&Dialect<'_>> {
        self.write(|ir| {
            let dialect = self.lend(ir, || self.context.load_dialect(definition))?;
            ir.adopt_loaded_dialects();
            Ok(dialect)
        })
    }

    /// Takes the lock unless this thread has it, and tells what the thread may do.
    #[inline(always)]
    fn enter(&self) -> (Visit<'_>, Access) {
        let held = if self.lock.is_held_here() { None } else { self.lock_afresh() };
        let outer = self.guarded.access.get();
        let access = if held.is_some() { Access::Write(NonNull::from(&self.guarded.ir).cast()) } else { outer };
        (Visit { guarded: &self.guarded, outer, held }, access)
    }

    /// Out of line, so that a call from inside a callback is a few instructions.
    #[inline(never)]
    fn lock_afresh(&self) -> Option<Held<'_>> {
        let held = self.lock.acquire()?;
        if self.pins.has_orphans.load(Ordering::Relaxed) {
            self.free_orphans();
        }
        Some(held)
    }

    /// Only for a thread that has just taken the lock.
    #[cold]
    fn free_orphans(&self) {
        self.pins.has_orphans.swap(false, Ordering::Acquire);
        // SAFETY: the lock is held, and nothing has borrowed the IR under it yet.
        self.guarded.sweeper.borrow_mut().free_orphans(unsafe { &mut *self.guarded.ir.get() }, &self.pins);
    }

    /// Reads the IR. Callbacks from inside may read it too, and get an error if they edit.
    #[inline(always)]
    pub fn read<'c, R, E: From<Error>>(&'c self, read: impl FnOnce(&Ir<'c>) -> Result<R, E>) -> Result<R, E> {
        let (_visit, access) = self.enter();
        let (Access::Read(ir) | Access::Write(ir)) = access else { return Err(closed(access).into()) };
        self.guarded.access.set(Access::Read(ir));
        // SAFETY: whoever gave this pointer does not write through it until the visit ends.
        read(unsafe { ir.as_ref() })
    }

    /// Edits the IR. Callbacks from inside reach it only through [`Self::lend`] or [`Self::lend_to_read`].
    #[inline]
    pub fn write<'c, R, E: From<Error>>(&'c self, write: impl FnOnce(&mut Ir<'c>) -> Result<R, E>) -> Result<R, E> {
        let (visit, access) = self.enter();
        let Access::Write(mut pointer) = access else { return Err(closed(access).into()) };
        self.guarded.access.set(Access::Closed);
        let _own_context = OwnContext(self, pointer);
        // SAFETY: whoever gave this pointer does not use it until the visit ends, and the access
        // is closed to anything that this thread calls meanwhile.
        let ir = unsafe { pointer.as_mut() };
        // A driver further out may hold unpinned trees, so only the outermost edit sweeps.
        if visit.held.is_some() && self.guarded.sweeper.borrow().is_due(ir) {
            self.guarded.sweeper.borrow_mut().sweep(ir, &self.pins);
        }
        // SAFETY: the lifetime shrinks to a borrow of the context; `OwnContext` covers a swap.
        write(unsafe { NonNull::from(ir).cast::<Ir<'c>>().as_mut() })
    }

    /// Runs a host's callback, which may read and edit the IR through this context.
    #[inline]
    pub fn lend<R>(&self, ir: &mut Ir<'_>, callback: impl FnOnce() -> R) -> R {
        let is_at_home = self.guarded.is_at_home(ir);
        self.lend_as(Access::Write, NonNull::from(ir).cast(), is_at_home, callback)
    }

    /// Runs a host's hook, which may read the IR through this context.
    #[inline]
    pub fn lend_to_read<R>(&self, ir: &Ir<'_>, hook: impl FnOnce() -> R) -> R {
        self.lend_as(Access::Read, NonNull::from(ir).cast(), self.guarded.is_at_home(ir), hook)
    }

    #[inline]
    fn lend_as<R>(
        &self,
        access: fn(NonNull<Ir<'static>>) -> Access,
        ir: NonNull<Ir<'static>>,
        is_at_home: bool,
        callback: impl FnOnce() -> R,
    ) -> R {
        let is_own = is_at_home && ir.as_ptr() == self.guarded.ir.get() && self.lock.is_held_here();
        let slot = &self.guarded.access;
        let _restore = is_own.then(|| Restore(slot, slot.replace(access(ir))));
        callback()
    }

    /// Counts a handle, which keeps alive whatever tree `target` is in, now or later.
    ///
    /// After detaching an op, pin it again, so that it is freed as soon as its last handle goes.
    #[inline]
    pub fn pin(&self, target: impl Into<Pin>) -> Pin {
        let pin = target.into();
        self.pins.add::<Concurrent>(pin);
        pin
    }

    /// Ends a [`Self::pin`]. It takes no lock, so a finaliser may call it on any thread.
    #[inline]
    pub fn unpin(&self, pin: Pin) {
        self.pins.remove::<Concurrent>(pin);
    }

    /// As [`Self::pin`] with no atomic exchange, for the one host whose threads take turns under
    /// a lock of its own. Calls of this and of [`Self::unpin_in_turn`] that overlap lose counts.
    #[inline]
    pub fn pin_in_turn(&self, target: impl Into<Pin>) -> Pin {
        let pin = target.into();
        self.pins.add::<InTurn>(pin);
        pin
    }

    /// Ends a [`Self::pin_in_turn`].
    #[inline]
    pub fn unpin_in_turn(&self, pin: Pin) {
        self.pins.remove::<InTurn>(pin);
    }

    /// Frees every tree that nothing reaches, now. Inside a callback it does nothing.
    pub fn sweep(&self) {
        let (visit, _) = self.enter();
        if visit.held.is_some() {
            // SAFETY: the lock has just been taken, so nothing has borrowed the IR.
            self.guarded.sweeper.borrow_mut().sweep(unsafe { &mut *self.guarded.ir.get() }, &self.pins);
        }
    }

    /// As [`Self::write`], for an erasure: uses by trees that nothing reaches do not hold it up.
    #[inline]
    pub fn erase<'c>(&'c self, mut erase: impl FnMut(&mut Ir<'c>) -> Result<()>) -> Result<()> {
        self.write(&mut erase).or_else(|error| {
            if error.kind() != ErrorKind::InvalidEdit {
                return Err(error);
            }
            self.sweep();
            self.write(erase)
        })
    }

    /// Drops `value` once this thread has released the lock: a host's destructor may do anything.
    pub fn drop_unlocked(&self, value: impl Send + 'static) {
        if self.lock.is_held_here() {
            self.guarded.deferred.borrow_mut().push(Box::new(value));
            self.guarded.has_deferred.set(true);
        }
    }
}

impl Drop for SharedContext {
    fn drop(&mut self) {
        BY_NUMBER.remove(&self.context.number());
    }
}
