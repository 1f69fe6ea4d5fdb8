//! A loaded dialect's hooks, which a later load may replace while other threads call them.

use std::any::Any;
use std::marker::PhantomData;

use foldhash::HashMap;
use once_cell::race::OnceBox;

use super::{Hooks, Key, Shared};
use crate::dialect::mistake::Checked;

/// Replaced hooks are kept, as one may still be running.
struct Versions {
    first: Shared,
    later: OnceBox<boxcar::Vec<Shared>>,
}

impl Versions {
    #[inline]
    fn newest<T: Any>(&self) -> Option<&T> {
        let later = self.later.get().and_then(|all| all.get(all.count().checked_sub(1)?));
        later.unwrap_or(&self.first).downcast_ref()
    }
}

/// The hook of type `T` that one name stands for.
pub(crate) struct Bound<'c, T>(&'c Versions, PhantomData<fn() -> T>);

impl<T> Clone for Bound<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Bound<'_, T> {}

impl<'c, T: Any> Bound<'c, T> {
    #[inline]
    pub fn get(self) -> &'c T {
        self.0.newest().expect("a hook is filed under its own type")
    }
}

pub(in crate::dialect) struct BoundHooks {
    entries: HashMap<Key, Versions>,
    are_stand_ins: bool,
}

/// The interfaces of one op, or of the dialect.
#[derive(Default)]
pub(in crate::dialect) struct Interfaces<'c>(Vec<(std::any::TypeId, &'c Versions)>);

impl<'c> Interfaces<'c> {
    #[inline]
    pub fn get<T: Any>(&self) -> Option<&'c T> {
        self.0.iter().find(|entry| entry.0 == std::any::TypeId::of::<T>())?.1.newest()
    }
}

impl BoundHooks {
    pub fn new(hooks: &Hooks) -> Self {
        let entries = hooks
            .entries
            .iter()
            .map(|(key, hook)| (key.clone(), Versions { first: hook.clone(), later: OnceBox::new() }));
        Self { entries: entries.collect(), are_stand_ins: hooks.are_stand_ins }
    }

    /// Replaces each hook that `hooks` also has. Only one thread does so at a time.
    pub fn rebind(&self, hooks: &Hooks) {
        for (key, hook) in &hooks.entries {
            let Some(versions) = self.entries.get(key) else { continue };
            let later = versions.later.get().and_then(|all| all.get(all.count().checked_sub(1)?));
            if !Shared::ptr_eq(later.unwrap_or(&versions.first), hook) {
                versions.later.get_or_init(Box::default).push(hook.clone());
            }
        }
    }

    pub fn find<T: Any>(&self, name: &str) -> Checked<Bound<'_, T>> {
        let stand_in = || self.entries.get(&Key::named::<T>("")).or(self.entries.get(&Key::named::<()>("")));
        if let Some(versions) = if self.are_stand_ins { stand_in() } else { self.entries.get(&Key::named::<T>(name)) } {
            return Ok(Bound(versions, PhantomData));
        }
        self.require(name)?;
        Err(format!("the hook '{name}' is of another sort than is needed here").into())
    }

    /// The hook that an optional key of a description names.
    pub fn optional<T: Any>(&self, key: &str, name: &Option<String>) -> Checked<Option<Bound<'_, T>>> {
        use crate::dialect::mistake::Under;
        name.as_deref().map(|name| self.find(name)).transpose().under(&[key])
    }

    /// Refuses a name that no hook of any sort has.
    pub fn require(&self, name: &str) -> Checked<()> {
        if self.are_stand_ins || self.entries.keys().any(|key| matches!(key, Key::Named(_, own) if own == name)) {
            return Ok(());
        }
        Err(format!("no hook named '{name}' was supplied: hooks come from the program that loads the dialect").into())
    }

    /// The interfaces of each op by its short name, and of the dialect under the empty name.
    pub fn interfaces(&self) -> HashMap<&str, Interfaces<'_>> {
        let mut all = HashMap::<_, Interfaces<'_>>::default();
        for (key, versions) in &self.entries {
            if let Key::Interface(id, op) = key {
                all.entry(op.as_str()).or_default().0.push((*id, versions));
            }
        }
        all
    }
}
