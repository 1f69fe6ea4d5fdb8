//! Calls into Python code that survive the interpreter's exit.
//!
//! Before 3.14, CPython ends a daemon thread that runs at exit by unwinding its stack, which aborts
//! the process once it reaches Rust. These calls put the thread to sleep for good, as 3.14 does.
#![allow(unsafe_code)]

use std::hint::black_box;
use std::mem::{forget, transmute};
use std::ptr::null_mut;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use pyo3::{BoundObject, ffi};

use crate::Object;

type Pointer = *mut ffi::PyObject;
type CallWithTuple = unsafe extern "C-unwind" fn(Pointer, Pointer, Pointer) -> Pointer;
type CallWithList = unsafe extern "C-unwind" fn(Pointer, ...) -> Pointer;

struct SleepIfUnwound;

impl Drop for SleepIfUnwound {
    fn drop(&mut self) {
        loop {
            std::thread::park();
        }
    }
}

#[inline(always)]
fn guarded(call: impl FnOnce() -> Pointer) -> Pointer {
    let guard = SleepIfUnwound;
    let result = call();
    forget(guard);
    result
}

/// Stands in for pyo3's `call1` wherever the callee may be written in Python.
pub trait Invoke<'py> {
    /// Calls it with a tuple of arguments.
    fn invoke(&self, arguments: impl IntoPyObject<'py, Target = PyTuple>) -> PyResult<Bound<'py, PyAny>> {
        self.invoke_with(arguments, None)
    }

    /// Calls it with a tuple of arguments, and perhaps keywords.
    fn invoke_with(
        &self,
        arguments: impl IntoPyObject<'py, Target = PyTuple>,
        keywords: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyAny>>;

    /// Calls it with one argument, and makes no tuple.
    fn invoke_on(&self, argument: Object) -> PyResult<Bound<'py, PyAny>>;
}

impl<'py> Invoke<'py> for Bound<'py, PyAny> {
    fn invoke_with(
        &self,
        arguments: impl IntoPyObject<'py, Target = PyTuple>,
        keywords: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Self> {
        let keywords = keywords.map_or(null_mut(), Bound::as_ptr);
        let arguments = arguments.into_pyobject(self.py()).map_err(Into::into)?.into_bound();
        // SAFETY: the signature is the function's own, and `black_box` hides that it was declared
        // never to unwind. It borrows its arguments, and returns a new reference or an error.
        unsafe {
            let call = transmute::<*const (), CallWithTuple>(black_box(ffi::PyObject_Call as *const ()));
            Bound::from_owned_ptr_or_err(self.py(), guarded(|| call(self.as_ptr(), arguments.as_ptr(), keywords)))
        }
    }

    #[inline]
    fn invoke_on(&self, argument: Object) -> PyResult<Self> {
        let (argument, end): (_, Pointer) = (argument.into_bound(self.py()), null_mut());
        // SAFETY: as above. Null ends the list of arguments.
        unsafe {
            let call = transmute::<*const (), CallWithList>(black_box(ffi::PyObject_CallFunctionObjArgs as *const ()));
            Bound::from_owned_ptr_or_err(self.py(), guarded(|| call(self.as_ptr(), argument.as_ptr(), end)))
        }
    }
}
