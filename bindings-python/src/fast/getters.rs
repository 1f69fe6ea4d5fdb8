//! Read-only properties.

use std::ffi::{CStr, CString, c_void};
use std::ptr::null_mut;

use pyo3::prelude::*;
use pyo3::{PyTypeInfo, ffi};

use crate::Object;
use crate::error::Res;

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

        $crate::fast::install_getter::<This>($py, $name)?;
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

unsafe extern "C" fn call<G: Getter>(this: *mut ffi::PyObject, _: *mut c_void) -> *mut ffi::PyObject {
    // SAFETY: CPython calls a getter while attached, and with an instance of the descriptor's class.
    let this = unsafe { Borrowed::from_ptr(Python::assume_attached(), this).cast_unchecked::<G::Class>() };
    super::answer(|| G::get(&this))
}

/// Puts `G` in place of the getter called `name`, and keeps its documentation.
pub fn install_getter<G: Getter>(py: Python<'_>, name: &'static CStr) -> PyResult<()> {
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
