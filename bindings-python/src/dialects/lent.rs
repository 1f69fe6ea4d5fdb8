//! A closure that Python may call only while the hook that it was given to runs.
#![allow(unsafe_code)]

use std::ptr::NonNull;
use std::thread::{self, ThreadId};

use parking_lot::Mutex;
use pyo3::prelude::*;

use crate::Object;
use crate::error::{Fault, Res};

/// Takes a verb and an argument.
pub type Serve<'a> = dyn FnMut(&str, &Bound<'_, PyAny>) -> Res<Object> + 'a;

struct Borrow(NonNull<Serve<'static>>);

// SAFETY: only the thread that lent the closure follows the pointer.
unsafe impl Send for Borrow {}

/// A part of the core, such as a parser, that is lent to one call of a hook.
#[pyclass(frozen, name = "_Lent", module = "ferrule._native")]
pub struct Lent {
    thread: ThreadId,
    borrow: Mutex<Option<Borrow>>,
}

#[pymethods]
impl Lent {
    fn __call__(&self, verb: &str, argument: &Bound<'_, PyAny>) -> Res<Object> {
        let mut guard = (thread::current().id() == self.thread).then(|| self.borrow.try_lock()).flatten();
        let refusal = || Fault::runtime("this object works only in the call of the hook that it was given to");
        let Borrow(serve) = guard.as_deref_mut().and_then(Option::as_mut).ok_or_else(refusal)?;
        // SAFETY: `lend` has not returned, or the borrow would be gone, and the lock makes this its only use.
        (unsafe { serve.as_mut() })(verb, argument)
    }
}

struct Recall<'a>(&'a Lent);

impl Drop for Recall<'_> {
    fn drop(&mut self) {
        *self.0.borrow.lock() = None;
    }
}

/// Runs `call` with a Python object that forwards to `serve`, and that refuses to once this returns.
pub fn lend<R>(py: Python<'_>, serve: &mut Serve<'_>, call: impl FnOnce(Object) -> Res<R>) -> Res<R> {
    // SAFETY: only the lifetime changes, and `Recall` removes the pointer before that ends.
    let pointer = unsafe { std::mem::transmute::<NonNull<Serve<'_>>, NonNull<Serve<'static>>>(serve.into()) };
    let lent = Py::new(py, Lent { thread: thread::current().id(), borrow: Mutex::new(Some(Borrow(pointer))) })?;
    let _recall = Recall(lent.get());
    call(lent.clone_ref(py).into_any())
}
