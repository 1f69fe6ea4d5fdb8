//! The few things that need CPython's own interface.
#![allow(unsafe_code)]

use std::cell::UnsafeCell;
use std::sync::OnceLock;

use pyo3::exceptions::{PyImportError, PyTypeError};
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

/// Waits for a lock of the core. A thread that is attached lets others run meanwhile, since the
/// holder may need the interpreter to finish.
pub fn wait_detached(wait: &(dyn Fn() + Sync)) {
    // SAFETY: both may be called on any thread at any time.
    let is_attached = unsafe { !ffi::PyGILState_GetThisThreadState().is_null() && ffi::PyGILState_Check() != 0 };
    if is_attached && is_exiting() {
        // The holder may have been stopped for good, and taking a lock has no other way to fail.
        std::panic::resume_unwind(Box::new("Python is exiting, and a daemon thread holds the context"));
    } else if is_attached {
        Python::try_attach(|py| py.detach(wait));
    }
}

/// Runs the handlers of the signals that have come, so that Ctrl-C stops the core's long work.
pub fn check_signals() -> ferrule_ir::Result<()> {
    // Only the main thread runs handlers, and any other would queue for the interpreter in vain.
    #[cfg(target_os = "linux")]
    // SAFETY: the call takes nothing, and cannot fail.
    if unsafe { libc::syscall(libc::SYS_gettid) } != libc::c_long::from(std::process::id()) {
        return Ok(());
    }
    Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(())).map_err(ferrule_ir::Error::from_callback)
}

/// Whether the interpreter has stopped its other threads, and only runs finalisers.
pub fn is_exiting() -> bool {
    // SAFETY: it may be called on any thread at any time.
    unsafe { ffi::Py_IsInitialized() == 0 }
}

/// Refuses every interpreter but the first that asks. Classes and caches are kept for the whole process.
pub fn claim_interpreter(_: Python<'_>) -> PyResult<()> {
    static FIRST: OnceLock<i64> = OnceLock::new();
    // SAFETY: the thread is attached, so it has an interpreter.
    let current = unsafe { ffi::PyInterpreterState_GetID(ffi::PyInterpreterState_Get()) };
    if *FIRST.get_or_init(|| current) == current {
        return Ok(());
    }
    Err(PyImportError::new_err("ferrule is in use by another interpreter of this process, and supports only one"))
}

/// `class.__new__(class)`: an instance on which no `__init__` has run.
#[inline]
pub fn allocate<'py>(class: &Bound<'py, PyType>) -> PyResult<Bound<'py, PyAny>> {
    let (py, pointer) = (class.py(), class.as_type_ptr());
    // SAFETY: `pointer` is a live type. Its `tp_new` takes itself, a tuple and no keywords, and
    // returns a new reference, or null with an exception set.
    unsafe {
        let new = (*pointer).tp_new.ok_or_else(|| PyTypeError::new_err("the class cannot be instantiated"))?;
        Bound::from_owned_ptr_or_err(py, new(pointer, PyTuple::empty(py).as_ptr(), std::ptr::null_mut()))
    }
}

/// Whether `object` can be indexed by position, as a list, a range or an array can.
#[inline]
pub fn is_sequence(object: &Bound<'_, PyAny>) -> bool {
    // SAFETY: it takes any live object, and cannot fail.
    unsafe { ffi::PySequence_Check(object.as_ptr()) != 0 }
}

/// A part of a frozen object that the collector may drop, to break a cycle. Reading takes no lock.
pub struct Clearable<T>(UnsafeCell<Option<Box<T>>>);

// SAFETY: the only write is in `clear`, when no thread can reach the cell.
unsafe impl<T: Send + Sync> Sync for Clearable<T> {}

impl<T> Clearable<T> {
    pub fn new(value: T) -> Self {
        Self(UnsafeCell::new(Some(Box::new(value))))
    }

    #[inline]
    pub fn get(&self) -> Option<&T> {
        // SAFETY: see `clear`.
        unsafe { (*self.0.get()).as_deref() }
    }

    /// Only for `__clear__` of the owner, which the collector calls once nothing reaches that.
    pub fn clear(&self) {
        // SAFETY: whoever holds a reference from `get` reaches the owner, so there is none. The
        // cell is empty before any destructor runs.
        let value = unsafe { (*self.0.get()).take() };
        drop(value);
    }
}

/// A reference that can be given up while others read it. Under the GIL, reading takes no lock.
pub struct Releasable {
    object: UnsafeCell<Option<Py<PyAny>>>,
    #[cfg(Py_GIL_DISABLED)]
    lock: parking_lot::Mutex<()>,
}

// SAFETY: every access goes through `with`.
unsafe impl Sync for Releasable {}

impl Releasable {
    pub fn new(object: Py<PyAny>) -> Self {
        Self {
            object: UnsafeCell::new(Some(object)),
            #[cfg(Py_GIL_DISABLED)]
            lock: parking_lot::Mutex::new(()),
        }
    }

    #[inline]
    fn with<R>(&self, access: impl FnOnce(&mut Option<Py<PyAny>>) -> R) -> R {
        #[cfg(Py_GIL_DISABLED)]
        let _held = self.lock.lock();
        // SAFETY: each caller is attached and runs no Python code in `access`, so it keeps the GIL, or has the lock.
        access(unsafe { &mut *self.object.get() })
    }

    #[inline]
    pub fn get<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyAny>> {
        self.with(|object| Some(object.as_ref()?.bind(py).clone()))
    }

    #[must_use]
    pub fn release(&self, _: Python<'_>) -> Option<Py<PyAny>> {
        self.with(Option::take)
    }

    pub fn traverse(&self, visit: &pyo3::PyVisit<'_>) -> Result<(), pyo3::PyTraverseError> {
        self.with(|object| visit.call(&*object))
    }
}
