//! A context and its IR, for hosts that cannot promise Rust's borrowing rules.
#![allow(unsafe_code)]

mod process;
mod turns;
mod weights;

use std::cell::{Cell, RefCell, UnsafeCell};
use std::ffi::c_void;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicU8, AtomicUsize, Ordering};
use std::sync::{Arc, Weak, mpsc};

use ferrule_ir::dialect::{Dialect, DialectDefinition};
use ferrule_ir::handle::{core_tag, null, other_core};
use ferrule_ir::{Context, EditRecord, Error, ErrorKind, Ir, Result};

use crate::lock::Lock;
use crate::pins::{Concurrent, InTurn, Pin, Pins};
use crate::sweep::Sweeper;
use crate::system::{has_heavy_fence, thread_key};
use turns::Away;

/// A [`Context`] with the one [`Ir`] that all bindings on it share, behind a lock.
///
/// Interning needs only [`Self::context`]. The IR is reached through [`Self::read`] and
/// [`Self::write`], which a thread may enter again from a callback that the IR was lent to. No thread
/// has the lock while a host's code runs, unless it asked to [`Self::hold`] it.
///
/// A tree lives while a [`Pin`] or a use reaches it: pin what `write` makes before it returns.
#[repr(C)]
pub struct SharedContext {
    /// Frozen as the first field: other copies of the core read it.
    core_tag: usize,
    lock: Lock,
    /// Not zero if the next thread to take the lock must first let a waiter in, or cannot have it at all.
    attention: AtomicU8,
    /// The thread that is in [`Self::hold`], or zero.
    exclusive: AtomicUsize,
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
    /// Oldest first.
    away: RefCell<Vec<Away>>,
    absences: Cell<u64>,
    /// The thread whose journals the IR has, and the journals of those that are away.
    editor: Cell<usize>,
    parked: RefCell<Vec<(usize, EditRecord)>>,
    sweeper: RefCell<Sweeper>,
    /// The sweeper's epoch when the holder's outermost visit began.
    epoch: Cell<u64>,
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

/// Puts the access back. If it `locks`, it unlocks and then runs host destructors.
struct Visit<'a> {
    shared: &'a SharedContext,
    outer: Access,
    locks: bool,
}

impl Drop for Visit<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        let SharedContext { guarded, lock, .. } = self.shared;
        guarded.access.set(self.outer);
        if self.locks {
            if guarded.has_deferred.get() { guarded.unlock_and_drop(lock) } else { lock.release() }
        }
    }
}

impl Guarded {
    #[inline(always)]
    fn is_at_home(&self, ir: &Ir<'_>) -> bool {
        std::ptr::from_ref(ir.context()).addr() == self.resident
    }

    #[cold]
    fn unlock_and_drop(&self, lock: &Lock) {
        // Inside a callback a destructor might not be allowed to edit.
        let is_inside = self.away.borrow().iter().any(|it| it.thread == thread_key());
        self.has_deferred.set(is_inside);
        let _deferred = (!is_inside).then(|| self.deferred.take());
        lock.release();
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
            away: RefCell::default(),
            absences: Cell::new(0),
            editor: Cell::new(0),
            parked: RefCell::default(),
            sweeper: RefCell::new(Sweeper::new(received)),
            epoch: Cell::new(0),
            deferred: RefCell::default(),
            has_deferred: Cell::new(false),
        };
        let shared = Arc::new_cyclic(|itself| Self {
            core_tag: core_tag(),
            lock: Lock::new(has_heavy_fence().then(thread_key)),
            attention: AtomicU8::new(0),
            exclusive: AtomicUsize::new(0),
            guarded,
            pins: Pins::new(orphans),
            itself: itself.clone(),
            context,
        });
        process::add(&shared);
        shared
    }

    /// The shared context with this [`Context::number`], if it is alive.
    pub fn find(number: u64) -> Option<Arc<Self>> {
        process::find(number)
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
        // The lock is kept, or a reader could come in and wait for the dialect while its hooks wait for the reader.
        self.hold(|| {
            self.write(|ir| {
                let dialect = self.lend(ir, || self.context.load_dialect(definition))?;
                ir.adopt_loaded_dialects();
                Ok(dialect)
            })
        })
    }

    /// Takes the lock unless this thread has it, and tells what the thread may do. Only if it `edits` may it write.
    #[inline(always)]
    fn enter(&self, edits: bool) -> Result<(Visit<'_>, Access)> {
        let thread = thread_key();
        if self.lock.is_held_by(thread) {
            let outer = self.guarded.access.get();
            return Ok((Visit { shared: self, outer, locks: false }, outer));
        }
        let (access, is_outermost) = self.lock_afresh(thread, edits)?;
        let visit = Visit { shared: self, outer: Access::Closed, locks: true };
        if edits && is_outermost {
            self.sweep_if(Sweeper::is_due);
        }
        Ok((visit, access))
    }

    /// Only for a thread that has just come in to edit, from outside any visit of its own.
    #[inline]
    fn sweep_if(&self, is_due: fn(&Sweeper, &Ir<'_>) -> bool) {
        // SAFETY: the lock is held, no hook is reading, and the drivers that are away hold only ids.
        let (ir, mut sweeper) = (unsafe { &mut *self.guarded.ir.get() }, self.guarded.sweeper.borrow_mut());
        if is_due(&sweeper, ir) {
            sweeper.sweep(ir, &self.pins, self.guarded.away.borrow().iter().map(|it| it.epoch).min());
            self.guarded.epoch.set(sweeper.epoch());
        }
    }

    /// Only for a thread that has just taken the lock, while none is away.
    #[cold]
    fn free_orphans(&self) {
        self.pins.has_orphans.swap(false, Ordering::Acquire);
        // SAFETY: the lock is held, and nothing has borrowed the IR under it yet.
        self.guarded.sweeper.borrow_mut().free_orphans(unsafe { &mut *self.guarded.ir.get() }, &self.pins);
    }

    /// Reads the IR. Callbacks from inside may read it too, and get an error if they edit.
    #[inline(always)]
    pub fn read<'c, R, E: From<Error>>(&'c self, read: impl FnOnce(&Ir<'c>) -> Result<R, E>) -> Result<R, E> {
        let (_visit, access) = self.enter(false)?;
        let (Access::Read(ir) | Access::Write(ir)) = access else { return Err(closed(access).into()) };
        self.guarded.access.set(Access::Read(ir));
        // SAFETY: whoever gave this pointer does not write through it until the visit ends.
        read(unsafe { ir.as_ref() })
    }

    /// As [`Self::read`], with the lifetime of another borrow of the same context.
    pub fn read_in<'c, R, E: From<Error>>(
        &self,
        context: &'c Context,
        read: impl FnOnce(&Ir<'c>) -> Result<R, E>,
    ) -> Result<R, E> {
        if *context != self.context {
            return Err(Error::foreign("IR").into());
        }
        // SAFETY: all that the IR borrows is this context's, which lives for `'c`.
        self.read(|ir| read(unsafe { NonNull::from(ir).cast::<Ir<'c>>().as_ref() }))
    }

    /// Edits the IR. Callbacks from inside reach it only through [`Self::lend`] or [`Self::lend_to_read`].
    #[inline]
    pub fn write<'c, R, E: From<Error>>(&'c self, write: impl FnOnce(&mut Ir<'c>) -> Result<R, E>) -> Result<R, E> {
        let (_visit, access) = self.enter(true)?;
        let Access::Write(pointer) = access else { return Err(closed(access).into()) };
        self.guarded.access.set(Access::Closed);
        let _own_context = OwnContext(self, pointer);
        // SAFETY: whoever gave this pointer does not use it until the visit ends, and the access is closed to
        // anything that this thread calls meanwhile. Another thread comes in only while this one is away, when
        // it has stored its borrow in the context, and so cannot take the IR to be unchanged.
        // The lifetime shrinks to a borrow of the context; `OwnContext` covers a swap.
        write(unsafe { pointer.cast::<Ir<'c>>().as_mut() })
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
        let thread = thread_key();
        if !self.lock.is_held_by(thread)
            && let Ok((_, is_outermost)) = self.lock_afresh(thread, true)
        {
            let _visit = Visit { shared: self, outer: Access::Closed, locks: true };
            if is_outermost {
                self.sweep_if(|_, _| true);
            }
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
        if self.lock.is_held_by(thread_key()) {
            self.guarded.deferred.borrow_mut().push(Box::new(value));
            self.guarded.has_deferred.set(true);
        }
    }
}

impl Drop for SharedContext {
    fn drop(&mut self) {
        process::remove(self.context.number());
    }
}
