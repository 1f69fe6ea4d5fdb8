//! Attribute lookups that skip the search through a class and its bases: the two of `isinstance(value.type, Class)`.
//!
//! Methods of such a class are a little slower to call, and Python's subclasses do not inherit it.

use std::sync::atomic::{AtomicPtr, AtomicU32, Ordering::Relaxed};

use pyo3::prelude::*;
use pyo3::types::{PyModule, PyType};
use pyo3::{PyTypeInfo, ffi, intern};

use crate::ir::{BlockArgument, OpResult, ValueObject};

/// Objects that are kept for ever.
static CLASS_NAME: AtomicPtr<ffi::PyObject> = AtomicPtr::new(std::ptr::null_mut());
static TYPE_NAME: AtomicPtr<ffi::PyObject> = AtomicPtr::new(std::ptr::null_mut());
static TYPE_GETTER: AtomicPtr<ffi::PyObject> = AtomicPtr::new(std::ptr::null_mut());

/// For results and for arguments: the last version of the class in which `type` was [`TYPE_GETTER`].
static VERSIONS: [AtomicU32; 2] = [const { AtomicU32::new(u32::MAX) }; 2];

/// Whenever its answer is no, `isinstance` asks for `__class__`.
unsafe extern "C" fn find_class(this: *mut ffi::PyObject, name: *mut ffi::PyObject) -> *mut ffi::PyObject {
    // SAFETY: CPython calls it while attached, with a live object and a name.
    unsafe {
        if name == CLASS_NAME.load(Relaxed) {
            return ffi::Py_NewRef(ffi::Py_TYPE(this).cast());
        }
        ffi::PyObject_GenericGetAttr(this, name)
    }
}

unsafe extern "C" fn find_type<const CLASS: usize>(
    this: *mut ffi::PyObject,
    name: *mut ffi::PyObject,
) -> *mut ffi::PyObject {
    // SAFETY: CPython calls it while attached, with a name and an instance of a subclass of `Value`.
    // A class's version is unique, and changes with each change to it or to a base.
    unsafe {
        if name == TYPE_NAME.load(Relaxed) {
            let value = Borrowed::from_ptr(Python::assume_attached(), this).cast_unchecked::<ValueObject>();
            if (*ffi::Py_TYPE(this)).tp_version_tag == VERSIONS[CLASS].load(Relaxed) {
                return super::answer(|| value.get().ty(value.py()));
            }
            note_version(&value.get_type(), &VERSIONS[CLASS]);
        }
        ffi::PyObject_GenericGetAttr(this, name)
    }
}

#[cold]
fn note_version(class: &Bound<'_, PyType>, noted: &AtomicU32) {
    if class.getattr(intern!(class.py(), "type")).is_ok_and(|getter| getter.as_ptr() == TYPE_GETTER.load(Relaxed)) {
        // SAFETY: the class is alive, and the GIL is held.
        let version = unsafe { (*class.as_type_ptr()).tp_version_tag };
        noted.store(if version == 0 { u32::MAX } else { version }, Relaxed);
    }
}

fn set_lookup(class: &Bound<'_, PyType>, lookup: ffi::getattrofunc) {
    // SAFETY: the module is still loading, so nothing else uses the class. `lookup` finds what the usual one does.
    unsafe {
        (*class.as_type_ptr()).tp_getattro = Some(lookup);
        ffi::PyType_Modified(class.as_type_ptr());
    }
}

/// Speeds up `isinstance` for `Root` and its subclasses in `module`.
pub fn hasten_isinstance<Root: PyTypeInfo>(module: &Bound<'_, PyModule>) -> PyResult<()> {
    CLASS_NAME.store(intern!(module.py(), "__class__").as_ptr(), Relaxed);
    for class in module.dict().values().iter().filter_map(|it| it.cast_into::<PyType>().ok()) {
        if class.is_subclass_of::<Root>()? {
            set_lookup(&class, find_class);
        }
    }
    Ok(())
}

/// Speeds up `value.type`. Without a GIL a class's version may change at any time, so it does nothing.
pub fn hasten_value_type(py: Python<'_>) -> PyResult<()> {
    if cfg!(not(Py_GIL_DISABLED)) {
        let name = intern!(py, "type");
        TYPE_NAME.store(name.as_ptr(), Relaxed);
        TYPE_GETTER.store(py.get_type::<ValueObject>().getattr(name)?.into_ptr(), Relaxed);
        set_lookup(&py.get_type::<OpResult>(), find_type::<0>);
        set_lookup(&py.get_type::<BlockArgument>(), find_type::<1>);
    }
    Ok(())
}
