//! Shortcuts for the calls that a program makes for every op and value.
//!
//! They change no behaviour, and skip pyo3's bookkeeping, which costs as much as such a call itself.
//! That includes its count of attachments, so a `Py` that is dropped in one is released a little later.
#![allow(unsafe_code)]

mod functions;
mod getters;
mod lookup;
mod methods;
mod objects;
mod slots;

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null_mut;

use pyo3::ffi;
use pyo3::panic::PanicException;
use pyo3::prelude::*;

pub(crate) use functions::{Function, Replaced, fast_function, install_function, small_integer};
pub(crate) use getters::{Getter, apply, fast_getters, install_getter};
pub(crate) use lookup::hasten_lookup;
pub(crate) use methods::{Method, fast_method, install_method};
pub(crate) use objects::{Contents, make, recycle, recycle_flat};
pub(crate) use slots::{Cursor, Indexed, Iterable, hasten_index, hasten_iter, hasten_next};

use crate::Object;
use crate::error::{Fault, Res};

/// What CPython expects of a call: a new reference, or null with an exception set.
#[inline(always)]
fn answer(call: impl FnOnce() -> Res<Object>) -> *mut ffi::PyObject {
    answer_with_pointer(|| call().map(Py::into_ptr))
}

#[inline(always)]
fn answer_with_pointer(call: impl FnOnce() -> Res<*mut ffi::PyObject>) -> *mut ffi::PyObject {
    match catch_unwind(AssertUnwindSafe(call)) {
        Ok(Ok(pointer)) => pointer,
        Ok(Err(fault)) => raise(fault),
        Err(panic) => raise(panicked(panic)),
    }
}

/// The exception that pyo3 makes of a panic.
#[cold]
fn panicked(panic: Box<dyn Any + Send>) -> Fault {
    let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    PanicException::new_err(message.unwrap_or("Ferrule has a bug: it panicked").to_owned()).into()
}

#[cold]
fn raise(fault: Fault) -> *mut ffi::PyObject {
    // SAFETY: a shortcut runs while attached. `attach` would panic in a finaliser at exit.
    unsafe { Python::attach_unchecked(|py| PyErr::from(fault).restore(py)) };
    null_mut()
}
