//! Whose turn it is: taking the lock, and letting go of it while a host's code runs.

use std::ptr::NonNull;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use ferrule_ir::{Error, ErrorKind, Ir, Result};

use super::{Access, SharedContext};
use crate::system::thread_key;
use crate::waiting::{LONGEST_SLEEP, Waiter, sleep};

/// A hook that keeps an edit out for this long is taken to wait for it, through a lock that Ferrule cannot see.
const LONGEST_HOOK: Duration = Duration::from_secs(10);

/// The values of [`SharedContext::attention`], apart from zero.
const WANTED: u8 = 1;
pub(super) const LOST: u8 = 2;

/// A thread that has let go of the lock in the middle of a visit, to run a host's code.
#[derive(Clone, Copy)]
pub(super) struct Away {
    pub thread: usize,
    /// What it may do when that code calls in. Unless it may edit, no other thread may.
    access: Access,
    /// Tells this absence from the thread's next.
    number: u64,
    /// The sweeper's epoch when its outermost visit began.
    pub epoch: u64,
}

/// Takes the lock back when a host's code has run.
struct Return<'a> {
    shared: &'a SharedContext,
    away: Away,
    outer: Access,
}

impl Drop for Return<'_> {
    #[inline]
    fn drop(&mut self) {
        let (shared, thread) = (self.shared, self.away.thread);
        let (guarded, edits) = (&shared.guarded, !matches!(self.outer, Access::Read(_)));
        if let Err(error) = shared.acquire(thread, |_| edits, false) {
            // Only a forked child gets here. Unwinding leaves the frames that borrow the IR.
            std::panic::resume_unwind(Box::new(error.to_string()));
        }
        let mut away = guarded.away.borrow_mut();
        if let Some(index) = away.iter().rposition(|it| it.thread == thread) {
            away.remove(index);
        }
        drop(away);
        if let Access::Write(ir) = self.away.access {
            shared.become_editor(thread, ir);
        }
        guarded.epoch.set(self.away.epoch);
        guarded.access.set(self.outer);
    }
}

/// Puts the access back after a callback that kept the lock.
struct Restore<'a>(&'a SharedContext, Access, usize);

impl Drop for Restore<'_> {
    fn drop(&mut self) {
        self.0.guarded.access.set(self.1);
        self.0.exclusive.store(self.2, Relaxed);
    }
}

impl SharedContext {
    /// Takes the lock for a thread that does not have it. Tells what it may do, and whether no visit of its own is open.
    #[inline(always)]
    pub(super) fn lock_afresh(&self, thread: usize, edits: bool) -> Result<(Access, bool)> {
        let is_locked = self.attention.load(Relaxed) == 0 && self.lock.try_acquire(thread);
        if is_locked && self.guarded.away.borrow().is_empty() {
            return Ok((self.come_in_alone(thread), true));
        }
        self.lock_among_others(thread, edits, is_locked)
    }

    /// Only for a thread that has just taken the lock, while none is away.
    #[inline(always)]
    fn come_in_alone(&self, thread: usize) -> Access {
        let guarded = &self.guarded;
        guarded.editor.set(thread);
        guarded.epoch.set(guarded.sweeper.borrow().epoch());
        if self.pins.has_orphans.load(Relaxed) {
            self.free_orphans();
        }
        Access::Write(NonNull::from(&guarded.ir).cast())
    }

    /// The rest of [`Self::lock_afresh`], where the lock was busy or some thread is away, perhaps this one.
    #[inline(never)]
    fn lock_among_others(&self, thread: usize, edits: bool, is_locked: bool) -> Result<(Access, bool)> {
        let guarded = &self.guarded;
        if !(is_locked && self.keep_unless_others_are_away(thread)) {
            self.wait(thread, &|own| edits && own.is_none_or(|it| matches!(it, Access::Write(_))), true)?;
        }
        if guarded.away.borrow().is_empty() {
            return Ok((self.come_in_alone(thread), true));
        }
        let home = NonNull::from(&guarded.ir).cast();
        let own = self.absence_of(thread);
        guarded.epoch.set(own.map_or_else(|| guarded.sweeper.borrow().epoch(), |it| it.epoch));
        let access = own.map_or(Access::Write(home), |it| it.access);
        if let (true, Access::Write(ir)) = (edits, access) {
            self.become_editor(thread, ir);
        }
        Ok((access, own.is_none()))
    }

    #[inline]
    fn absence_of(&self, thread: usize) -> Option<Away> {
        self.guarded.away.borrow().iter().rfind(|it| it.thread == thread).copied()
    }

    /// Takes the lock. If the thread `edits`, given how it was lent the IR, it also waits for others' hooks to end.
    #[inline(always)]
    fn acquire(&self, thread: usize, edits: impl Fn(Option<Access>) -> bool, may_fail: bool) -> Result<()> {
        let is_locked = self.attention.load(Relaxed) == 0 && self.lock.try_acquire(thread);
        if is_locked && self.keep_unless_others_are_away(thread) {
            return Ok(());
        }
        self.wait(thread, &edits, may_fail)
    }

    /// Tells whether `thread` still has the lock, which it has just taken.
    #[inline(always)]
    fn keep_unless_others_are_away(&self, thread: usize) -> bool {
        let keeps = self.guarded.away.borrow().iter().all(|it| it.thread == thread);
        if !keeps {
            self.lock.release();
        }
        keeps
    }

    #[cold]
    fn wait(&self, thread: usize, edits: &dyn Fn(Option<Access>) -> bool, may_fail: bool) -> Result<()> {
        match self.attention.compare_exchange(WANTED, 0, Relaxed, Relaxed) {
            Ok(_) => sleep(LONGEST_SLEEP),
            Err(LOST) => {
                let cause = "another thread was using this context when the process forked, so the child cannot";
                return Err(Error::new(ErrorKind::InvalidEdit, cause));
            }
            Err(_) => {}
        }
        let (mut waiter, mut oldest_hook) = (Waiter::new(thread), None);
        loop {
            let blockers = if self.lock.try_acquire(thread) {
                let edits = edits(self.absence_of(thread).map(|it| it.access));
                let blocks = |it: &&Away| edits && it.thread != thread && !matches!(it.access, Access::Write(_));
                let hooks: Vec<Away> = self.guarded.away.borrow().iter().filter(blocks).copied().collect();
                let Some(oldest) = hooks.first() else { return Ok(()) };
                self.lock.release();
                oldest_hook = oldest_hook.filter(|&(number, _)| number == oldest.number);
                if oldest_hook.get_or_insert((oldest.number, Instant::now())).1.elapsed() > LONGEST_HOOK && may_fail {
                    return Err(kept_out());
                }
                hooks.iter().map(|it| it.thread).collect()
            } else {
                if waiter.is_starving() {
                    self.attention.store(WANTED, Relaxed);
                }
                vec![self.exclusive.load(Relaxed)]
            };
            match waiter.report(blockers) {
                // Each circle has a thread that is only coming in, and that one gives way.
                Err(error) if may_fail => return Err(error),
                _ if may_fail => ferrule_ir::interrupt::check_now()?,
                _ => {}
            }
            waiter.pause();
        }
    }

    /// Gives the IR this thread's own journals, so that no driver sees what other threads did while it was away.
    #[inline]
    fn become_editor(&self, thread: usize, mut ir: NonNull<Ir<'static>>) {
        let former = self.guarded.editor.replace(thread);
        if former != thread {
            let mut parked = self.guarded.parked.borrow_mut();
            let own = parked.iter().position(|it| it.0 == thread).map(|index| parked.swap_remove(index).1);
            // SAFETY: this thread holds the lock, and has waited until it may edit.
            let record = unsafe { ir.as_mut() }.swap_edit_record(own.unwrap_or_default());
            if self.absence_of(former).is_some() {
                parked.push((former, record));
            }
        }
    }

    /// Runs a host's callback, which may read and edit the IR through this context. So may other threads meanwhile.
    #[inline]
    pub fn lend<R>(&self, ir: &mut Ir<'_>, callback: impl FnOnce() -> R) -> R {
        let is_own = self.is_own(ir);
        self.leave(is_own.then(|| Access::Write(NonNull::from(ir).cast())), callback)
    }

    /// Runs a host's hook, which may read the IR through this context. So may other threads meanwhile.
    #[inline]
    pub fn lend_to_read<R>(&self, ir: &Ir<'_>, hook: impl FnOnce() -> R) -> R {
        self.leave(self.is_own(ir).then(|| Access::Read(NonNull::from(ir).cast())), hook)
    }

    /// Runs a host's code that is lent nothing, such as a sink or a handler. Other threads may read meanwhile:
    /// the core calls out only between edits.
    #[inline]
    pub fn step_aside<R>(&self, code: impl FnOnce() -> R) -> R {
        self.leave(None, code)
    }

    /// Runs a step of the parser that a host's code was lent, which edits the IR that is being read.
    pub fn resume<R, E: From<Error>>(&self, step: impl FnOnce() -> Result<R, E>) -> Result<R, E> {
        let thread = thread_key();
        let locks = !self.lock.is_held_by(thread);
        if locks {
            self.acquire(thread, |own| own.is_some(), true)?;
            self.guarded.epoch.set(self.absence_of(thread).map_or(0, |it| it.epoch));
        }
        let _visit = super::Visit { shared: self, outer: self.guarded.access.replace(Access::Closed), locks };
        step()
    }

    /// Runs `body` while no other thread can use the IR, not even during the callbacks of what it calls.
    pub fn hold<R, E: From<Error>>(&self, body: impl FnOnce() -> Result<R, E>) -> Result<R, E> {
        let (_visit, access) = self.enter(true)?;
        let _restore = Restore(self, self.guarded.access.replace(access), self.exclusive.swap(thread_key(), Relaxed));
        body()
    }

    #[inline]
    fn is_own(&self, ir: &Ir<'_>) -> bool {
        self.guarded.is_at_home(ir) && std::ptr::from_ref(ir).addr() == self.guarded.ir.get().addr()
    }

    #[inline]
    fn leave<R>(&self, lent: Option<Access>, code: impl FnOnce() -> R) -> R {
        let (thread, guarded) = (thread_key(), &self.guarded);
        let (_restore, _return);
        if self.lock.is_held_by(thread) {
            let outer = guarded.access.get();
            let access = lent.unwrap_or(outer);
            if self.exclusive.load(Relaxed) == thread {
                _restore = Restore(self, guarded.access.replace(access), thread);
            } else {
                let number = guarded.absences.replace(guarded.absences.get() + 1);
                let away = Away { thread, access, number, epoch: guarded.epoch.get() };
                guarded.away.borrow_mut().push(away);
                _return = Return { shared: self, away, outer };
                self.lock.release();
            }
        }
        code()
    }
}

#[cold]
fn kept_out() -> Error {
    let seconds = LONGEST_HOOK.as_secs();
    let cause = format!(
        "the IR cannot be edited: a hook on another thread has been reading it for {seconds} s, and may be waiting for this one"
    );
    Error::new(ErrorKind::InvalidEdit, cause)
}
