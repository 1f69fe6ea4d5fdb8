//! Methods. A shortcut takes a call that gives every argument by position, and leaves all others to what pyo3 made.

use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::{PyTypeInfo, ffi, intern};

use crate::Object;
use crate::error::Res;

/// Puts a shortcut in front of a method: `fast_method!(py, Class, name, |this, a, b| ...)`.
///
/// The body gives `None`, having done nothing, for a call that it does not take.
macro_rules! fast_method {
    ($py:expr, $class:ty, $name:ident, |$this:ident $(, $parameter:ident)*| $body:expr) => {{
        const COUNT: usize = <[&str]>::len(&[$(stringify!($parameter)),*]);
        static REPLACED: std::sync::OnceLock<$crate::Object> = std::sync::OnceLock::new();

        struct This;

        impl $crate::fast::Method<COUNT> for This {
            type Class = $class;

            fn replaced() -> &'static std::sync::OnceLock<$crate::Object> {
                &REPLACED
            }

            #[inline(always)]
            fn call<'py>(
                $this: &Bound<'py, $class>,
                [$($parameter),*]: [&Bound<'py, PyAny>; COUNT],
            ) -> Option<$crate::error::Res<$crate::Object>> {
                $body
            }
        }

        $crate::fast::install_method::<This, COUNT>($py, stringify!($name))?;
    }};
}

pub(crate) use fast_method;

/// A shortcut with `N` parameters after `self`.
pub trait Method<const N: usize> {
    type Class: PyTypeInfo;

    /// The descriptor that pyo3 made.
    fn replaced() -> &'static OnceLock<Object>;

    fn call<'py>(this: &Bound<'py, Self::Class>, arguments: [&Bound<'py, PyAny>; N]) -> Option<Res<Object>>;
}

unsafe extern "C" fn call<M: Method<N>, const N: usize>(
    this: *mut ffi::PyObject,
    values: *const *mut ffi::PyObject,
    positional: ffi::Py_ssize_t,
    keywords: *mut ffi::PyObject,
) -> *mut ffi::PyObject {
    // SAFETY: CPython calls a method while attached, and with an instance of the descriptor's class.
    let this = unsafe { Borrowed::from_ptr(Python::assume_attached(), this).cast_unchecked::<M::Class>() };
    let py = this.py();
    super::answer(|| {
        let arguments = (positional as usize == N && keywords.is_null()).then(|| {
            // SAFETY: `values` has `N` arguments, which live until the call returns.
            std::array::from_fn::<_, N, _>(|index| unsafe { Borrowed::from_ptr(py, *values.add(index)) })
        });
        arguments.and_then(|arguments| M::call(&this, arguments.each_ref().map(|it| &**it))).unwrap_or_else(|| {
            let replaced = M::replaced().get().expect("it is set before the shortcut is installed");
            let method = replaced.bind(py).call_method1(intern!(py, "__get__"), (this.as_any(),))?;
            // SAFETY: the arguments are passed on as they came.
            let result = unsafe {
                let result = ffi::PyObject_Vectorcall(method.as_ptr(), values, positional as usize, keywords);
                Bound::from_owned_ptr_or_err(py, result)
            };
            Ok(result?.unbind())
        })
    })
}

/// Puts `M` in front of the method called `name`, and keeps its documentation and signature.
pub fn install_method<M: Method<N>, const N: usize>(py: Python<'_>, name: &str) -> PyResult<()> {
    let class = py.get_type::<M::Class>();
    let method = class.getattr(name)?;
    assert!(method.get_type_ptr() == &raw mut ffi::PyMethodDescr_Type);
    // SAFETY: `method` is a method's descriptor, whose name and documentation last for ever, as the new
    // definition does. The call returns a new reference or an error.
    let descriptor = unsafe {
        let definition = ffi::PyMethodDef {
            ml_meth: ffi::PyMethodDefPointer { PyCFunctionFastWithKeywords: call::<M, N> },
            ml_flags: ffi::METH_FASTCALL | ffi::METH_KEYWORDS,
            ..*(*method.as_ptr().cast::<ffi::PyMethodDescrObject>()).d_method
        };
        Bound::from_owned_ptr_or_err(py, ffi::PyDescr_NewMethod(class.as_type_ptr(), Box::leak(Box::new(definition))))
    }?;
    let _ = M::replaced().set(method.unbind());
    class.setattr(name, descriptor)
}
