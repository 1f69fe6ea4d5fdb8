//! Notices a print that is started by a hook of the verifier or of another print.
//!
//! Running the hooks again for it would never end, so it uses the generic form.

use std::cell::Cell;

thread_local! {
    static IN_HOOKS: Cell<bool> = const { Cell::new(false) };
}

/// Marks this thread as running verification or syntax hooks, until it is dropped.
pub(crate) struct RunningHooks {
    pub is_nested: bool,
}

impl RunningHooks {
    pub fn enter() -> Self {
        Self { is_nested: IN_HOOKS.replace(true) }
    }
}

impl Drop for RunningHooks {
    fn drop(&mut self) {
        IN_HOOKS.set(self.is_nested);
    }
}
