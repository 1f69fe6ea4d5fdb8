//! Lets the program stop long work, as an interpreter must when its user presses Ctrl-C.

use std::cell::Cell;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use crate::Result;

static HOOK: OnceLock<fn() -> Result<()>> = OnceLock::new();

/// Reading the clock costs as much as a short step.
const STEPS_PER_LOOK: u32 = 256;
const INTERVAL: Duration = Duration::from_millis(100);

thread_local! {
    static STEPS: Cell<u32> = const { Cell::new(0) };
    static ASKED: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// Has parsing, printing, verifying and passes call `hook` about ten times a second, on the thread that does the
/// work. If it fails they stop between two edits, with its error. The first hook stays.
pub fn set_hook(hook: fn() -> Result<()>) {
    let _ = HOOK.set(hook);
}

/// A place where long work may stop. Call it for each op, or each step of about that size.
#[inline]
pub fn check() -> Result<()> {
    if HOOK.get().is_none() || !STEPS.replace(STEPS.get().wrapping_add(1)).is_multiple_of(STEPS_PER_LOOK) {
        return Ok(());
    }
    check_now()
}

/// As [`check`], between larger steps.
#[cold]
pub fn check_now() -> Result<()> {
    let Some(hook) = HOOK.get() else { return Ok(()) };
    if ASKED.get().is_some_and(|asked| asked.elapsed() < INTERVAL) {
        return Ok(());
    }
    ASKED.set(Some(Instant::now()));
    hook()
}
