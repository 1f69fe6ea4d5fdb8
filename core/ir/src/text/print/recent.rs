//! The names that recent prints worked out, so that printing each op of a tree takes linear time.

use parking_lot::Mutex;

use super::PrintOptions;
use super::PrintState;
use crate::{Op, OpId, Result};

/// Enough for a loop that compares a few trees, or prints each op in a few ways.
const KEPT: usize = 4;

/// All that names depend on. Through verification, that includes what the context has loaded.
#[derive(Clone, Copy, PartialEq)]
struct Key {
    revision: u64,
    rules: (u32, bool),
    root: OpId,
    options: PrintOptions,
}

#[derive(Default)]
pub(crate) struct RecentNames(Mutex<Vec<(Key, PrintState)>>);

impl RecentNames {
    pub(super) fn get_or_make(&self, root: Op<'_, '_>, options: &PrintOptions) -> Result<PrintState> {
        let context = root.context();
        let rules = (context.state().dialects.load_count(), context.allows_unregistered_dialects());
        let key = Key { revision: root.ir().revision(), rules, root: root.id(), options: *options };
        // Only tried, since the child of a fork may find it held for ever.
        let known = self.0.try_lock().and_then(|all| Some(all.iter().find(|(known, _)| *known == key)?.1.clone()));
        if let Some(state) = known {
            return Ok(state);
        }
        let state = PrintState::new(root, options)?;
        if let Some(mut all) = self.0.try_lock() {
            all.retain(|(known, _)| known.revision == key.revision);
            all.insert(0, (key, state.clone()));
            all.truncate(KEPT);
        }
        Ok(state)
    }
}
