//! Shortcuts for the calls that a program makes for every op and value.
//!
//! They change no behaviour. A getter here skips pyo3's bookkeeping, two thread-local accesses
//! that cost as much as the getter itself, and short-lived wrappers reuse each other's memory.
#![allow(unsafe_code)]

use std::ffi::{CStr, CString, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null_mut;

use pyo3::prelude::*;
use pyo3::{PyTypeInfo, ffi};

use crate::Object;
use crate::error::{Fault, Res};

/// Replaces getters that pyo3 made: `fast_getters!(py, Class { c"name": |this| ..., })`.
macro_rules! fast_getters {
    ($py:expr, $class:ty { $($name:literal: $get:expr),* $(,)? }) => {$({
        struct This;

        impl $crate::fast::Getter for This {
            type Class = $class;

            #[inline]
            fn get(this: &Bound<'_, $class>) -> $crate::error::Res<$crate::Object> {
                Ok(pyo3::IntoPyObjectExt::into_py_any($crate::fast::apply(this, $get)?, this.py())?)
            }
        }

        $crate::fast::install::<This>($py, $name)?;
    })*};
}

pub(crate) use fast_getters;

/// Calls `get`, whose argument thereby has a known type.
#[inline]
pub fn apply<'a, 'py, C, R>(this: &'a Bound<'py, C>, get: impl FnOnce(&'a Bound<'py, C>) -> Res<R>) -> Res<R> {
    get(this)
}

/// One read-only property.
pub trait Getter {
    type Class: PyTypeInfo;

    fn get(this: &Bound<'_, Self::Class>) -> Res<Object>;
}

/// Without pyo3's count of attachments, a `Py` that is dropped in here is released a little later.
unsafe extern "C" fn call<G: Getter>(this: *mut ffi::PyObject, _: *mut c_void) -> *mut ffi::PyObject {
    // SAFETY: CPython calls a getter while attached, and with an instance of the descriptor's class.
    let this = unsafe { Borrowed::from_ptr(Python::assume_attached(), this).cast_unchecked::<G::Class>() };
    match catch_unwind(AssertUnwindSafe(|| G::get(&this))) {
        Ok(Ok(object)) => object.into_ptr(),
        Ok(Err(fault)) => raise(fault),
        Err(_) => raise(Fault::runtime("Ferrule has a bug: it panicked")),
    }
}

#[cold]
fn raise(fault: Fault) -> *mut ffi::PyObject {
    Python::attach(|py| PyErr::from(fault).restore(py));
    null_mut()
}

/// Puts `G` in place of the getter called `name`, and keeps its documentation.
pub fn install<G: Getter>(py: Python<'_>, name: &'static CStr) -> PyResult<()> {
    let (class, key) = (py.get_type::<G::Class>(), name.to_string_lossy());
    let doc = CString::new(class.getattr(&*key)?.getattr("__doc__")?.extract::<String>()?)?.into_raw();
    let definition =
        ffi::PyGetSetDef { name: name.as_ptr(), get: Some(call::<G>), set: None, doc, closure: null_mut() };
    // SAFETY: the definition lasts for ever, and the call returns a new reference or an error.
    let descriptor = unsafe {
        Bound::from_owned_ptr_or_err(py, ffi::PyDescr_NewGetSet(class.as_type_ptr(), Box::leak(Box::new(definition))))
    }?;
    class.setattr(&*key, descriptor)
}

/// Has the instances of `Class`, which takes part in garbage collection, reuse each other's memory.
///
/// Python's subclasses do not inherit it. Without a GIL the allocator's own per-thread lists do this.
pub fn recycle<Class: PyTypeInfo>(py: Python<'_>) {
    let class = Class::type_object_raw(py);
    // SAFETY: the module is still loading, so nothing else uses the class. The two functions make
    // and free the same memory as those that they replace.
    unsafe {
        if cfg!(not(Py_GIL_DISABLED)) && ffi::PyType_IS_GC(class) != 0 && spares::fits(class) {
            (*class).tp_alloc = Some(spares::allocate);
            (*class).tp_free = Some(spares::free);
        }
    }
}

mod spares {
    use std::cell::UnsafeCell;
    use std::ffi::c_void;

    use pyo3::ffi;

    const SIZES: usize = 16;
    const DEPTH: usize = 15;

    /// Freed objects of one size. Each still has its collector's header, and is not tracked.
    #[derive(Clone, Copy)]
    struct Stack {
        length: usize,
        objects: [*mut ffi::PyObject; DEPTH],
    }

    struct Stacks(UnsafeCell<[Stack; SIZES]>);

    // SAFETY: it is used only under the GIL.
    unsafe impl Sync for Stacks {}

    static STACKS: Stacks =
        Stacks(UnsafeCell::new([Stack { length: 0, objects: [std::ptr::null_mut(); DEPTH] }; SIZES]));

    /// # Safety
    /// `class` must be a live class.
    unsafe fn words(class: *mut ffi::PyTypeObject) -> usize {
        // SAFETY: the caller vouches for it.
        unsafe { ((*class).tp_basicsize as usize).div_ceil(size_of::<usize>()) }
    }

    /// # Safety
    /// `class` must be a live class.
    pub unsafe fn fits(class: *mut ffi::PyTypeObject) -> bool {
        // SAFETY: the caller vouches for it.
        unsafe { words(class) < SIZES && (*class).tp_itemsize == 0 }
    }

    pub unsafe extern "C" fn allocate(class: *mut ffi::PyTypeObject, items: isize) -> *mut ffi::PyObject {
        // SAFETY: the GIL is held. A spare has this class's size, and is set up as
        // `PyType_GenericAlloc` sets up new memory: zeroed, initialised and tracked.
        unsafe {
            let stack = &mut (*STACKS.0.get())[words(class)];
            if stack.length == 0 {
                return ffi::PyType_GenericAlloc(class, items);
            }
            stack.length -= 1;
            let object = stack.objects[stack.length];
            object.cast::<usize>().write_bytes(0, words(class));
            ffi::PyObject_Init(object, class);
            ffi::PyObject_GC_Track(object.cast());
            object
        }
    }

    pub unsafe extern "C" fn free(object: *mut c_void) {
        // SAFETY: the GIL is held, and the object is dead. Its class is released only after this.
        unsafe {
            let stack = &mut (*STACKS.0.get())[words(ffi::Py_TYPE(object.cast()))];
            if stack.length == DEPTH {
                return ffi::PyObject_GC_Del(object);
            }
            ffi::PyObject_GC_UnTrack(object);
            stack.objects[stack.length] = object.cast();
            stack.length += 1;
        }
    }
}
