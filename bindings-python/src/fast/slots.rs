//! Iterating and indexing. Each shortcut is the very code of the special method, which stays for subclasses.

use std::ptr::null_mut;

use pyo3::prelude::*;
use pyo3::{PyTypeInfo, ffi};

use crate::Object;
use crate::error::Res;

/// A class with `__iter__`.
pub trait Iterable: PyTypeInfo {
    fn iterate(this: &Bound<'_, Self>) -> Res<Object>;
}

/// A class with `__next__`.
pub trait Cursor: PyTypeInfo {
    fn advance(this: &Bound<'_, Self>) -> Res<Option<Object>>;
}

/// A class with `__getitem__`.
pub trait Indexed: PyTypeInfo {
    fn lookup(this: &Bound<'_, Self>, key: &Bound<'_, PyAny>) -> Res<Object>;
}

unsafe extern "C" fn iterate<C: Iterable>(this: *mut ffi::PyObject) -> *mut ffi::PyObject {
    // SAFETY: CPython calls a slot while attached, and with an instance of its class.
    let this = unsafe { Borrowed::from_ptr(Python::assume_attached(), this).cast_unchecked::<C>() };
    super::answer(|| C::iterate(&this))
}

unsafe extern "C" fn advance<C: Cursor>(this: *mut ffi::PyObject) -> *mut ffi::PyObject {
    // SAFETY: as above.
    let this = unsafe { Borrowed::from_ptr(Python::assume_attached(), this).cast_unchecked::<C>() };
    // Null with no exception ends the iteration.
    super::answer_with_pointer(|| Ok(C::advance(&this)?.map_or(null_mut(), Py::into_ptr)))
}

unsafe extern "C" fn lookup<C: Indexed>(this: *mut ffi::PyObject, key: *mut ffi::PyObject) -> *mut ffi::PyObject {
    // SAFETY: as above. The key lives until the call returns.
    let (this, key) = unsafe {
        let py = Python::assume_attached();
        (Borrowed::from_ptr(py, this).cast_unchecked::<C>(), Borrowed::from_ptr(py, key))
    };
    super::answer(|| C::lookup(&this, &key))
}

/// Speeds up `iter` for `Class`, which is `Base` or extends it.
pub fn hasten_iter<Class: PyTypeInfo, Base: Iterable>(py: Python<'_>) {
    assert!(py.get_type::<Class>().is_subclass_of::<Base>().is_ok_and(|is| is));
    // SAFETY: the module is still loading, so nothing else uses the class.
    unsafe { (*Class::type_object_raw(py)).tp_iter = Some(iterate::<Base>) };
}

/// Speeds up `next` for `Class`.
pub fn hasten_next<Class: Cursor>(py: Python<'_>) {
    // SAFETY: the module is still loading, so nothing else uses the class.
    unsafe { (*Class::type_object_raw(py)).tp_iternext = Some(advance::<Class>) };
}

/// Speeds up indexing for `Class`, which is `Base` or extends it.
pub fn hasten_index<Class: PyTypeInfo, Base: Indexed>(py: Python<'_>) {
    assert!(py.get_type::<Class>().is_subclass_of::<Base>().is_ok_and(|is| is));
    // SAFETY: the module is still loading. A class on the heap, as pyo3's are, has a mapping table of its own.
    unsafe { (*(*Class::type_object_raw(py)).tp_as_mapping).mp_subscript = Some(lookup::<Base>) };
}
