//! When the data of large constants is freed.
//!
//! Each wrapper holds its attribute. An attribute that only native code has is safe until that code lets Python run,
//! or detaches; where it may do either, it marks the context [`Busy`], and nothing is freed meanwhile.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use ferrule_host::{AffineExprHandle, AttributeHandle, TypeHandle};
use ferrule_ir::Context;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::context::ContextObject;
use crate::error::Res;
use crate::scope::Cx;

/// Without the GIL another thread may be between reading an attribute and wrapping it at any time.
const HAS_GIL: bool = cfg!(not(Py_GIL_DISABLED));

/// What stands against freeing one context's weights.
pub struct Restraints {
    busy: AtomicUsize,
    /// Another language has had the context, and its handles are not counted.
    is_shared: AtomicBool,
}

impl Restraints {
    pub fn new(is_shared: bool) -> Self {
        Self { busy: AtomicUsize::new(0), is_shared: is_shared.into() }
    }

    #[inline(always)]
    fn count(&self, change: isize) {
        if HAS_GIL {
            self.busy.store(self.busy.load(Relaxed).wrapping_add_signed(change), Relaxed);
        } else {
            self.busy.fetch_add(change as usize, Relaxed);
        }
    }
}

/// Keeps all of a context's weights while it lives. It must be dropped while attached.
pub struct Busy<'a>(&'a Restraints);

impl Drop for Busy<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.count(-1);
    }
}

impl<'a> Cx<'a> {
    #[inline(always)]
    pub(crate) fn busy(self) -> Busy<'a> {
        let restraints = &self.0.get().restraints;
        restraints.count(1);
        Busy(restraints)
    }

    /// From now on its weights go only on request.
    pub(crate) fn note_uncounted_handles(self) {
        self.0.get().restraints.is_shared.store(true, Relaxed);
    }

    #[inline]
    fn frees_by_itself(self) -> bool {
        let Restraints { busy, is_shared } = &self.0.get().restraints;
        HAS_GIL && busy.load(Relaxed) == 0 && !is_shared.load(Relaxed)
    }

    /// Frees weights, if it is time, before about `coming` more bytes are made.
    #[inline]
    pub(crate) fn make_room_for_weights(self, coming: usize) {
        if self.frees_by_itself() {
            self.shared().free_weights_if_due(coming);
        }
    }

    /// Frees weights now, unless the context is in use, and tells how many bytes that was.
    pub(crate) fn free_weights(self) -> usize {
        // The array behind a resource may have been the last view of another attribute.
        let round = || (self.0.get().restraints.busy.load(Relaxed) == 0).then(|| self.shared().try_free_weights());
        std::iter::from_fn(round).take_while(|&bytes| bytes > 0).sum()
    }
}

/// The handle in a wrapper. Only attributes have anything to count.
pub trait Counted: Copy {
    #[inline(always)]
    fn hold(self, _context: &Context) {}

    #[inline(always)]
    fn release(self, _context: &Context) {}
}

impl Counted for TypeHandle {}
impl Counted for AffineExprHandle {}

impl Counted for AttributeHandle {
    #[inline(always)]
    fn hold(self, context: &Context) {
        if let Ok(attribute) = self.get(context) {
            attribute.hold_weights();
        }
    }

    #[inline(always)]
    fn release(self, context: &Context) {
        if let Ok(attribute) = self.get(context) {
            attribute.release_weights();
        }
    }
}

#[pyfunction]
fn free_weights_after_collection(phase: &str, info: &Bound<'_, PyDict>) -> Res<()> {
    const OLDEST: u8 = 2;
    if phase == "stop" && info.as_any().get_item(pyo3::intern!(info.py(), "generation"))?.extract::<u8>()? == OLDEST {
        for context in ContextObject::all(info.py()).iter().map(Cx).filter(|cx| cx.frees_by_itself()) {
            context.free_weights();
        }
    }
    Ok(())
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let callback = wrap_pyfunction!(free_weights_after_collection, module)?;
    module.py().import("gc")?.getattr("callbacks")?.call_method1("append", (callback,)).map(drop)
}
