//! Static methods and constructors. A shortcut takes the usual arguments, and leaves all others to what pyo3 made.

use std::ptr::null_mut;
use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::types::{PyCFunction, PyInt, PyString, PyType};
use pyo3::{PyTypeInfo, ffi};

use crate::Object;
use crate::error::Res;

/// Puts a shortcut in front of a static method or `__new__`: `fast_function!(py, Class, name, |py, a, b| ...)`.
///
/// The parameters are the first of the method's, and each is an `Option<&Bound<PyAny>>`. The body
/// gives `None`, having done nothing, for a call that it does not take.
macro_rules! fast_function {
    ($py:expr, $class:ty, $name:ident, |$inner_py:pat_param, $($parameter:ident),*| $body:expr) => {{
        const PARAMETERS: &[&str] = &[$(stringify!($parameter)),*];
        static REPLACED: std::sync::OnceLock<$crate::fast::Replaced> = std::sync::OnceLock::new();

        struct This;

        impl $crate::fast::Function<{ PARAMETERS.len() }> for This {
            #[inline]
            fn replaced() -> &'static std::sync::OnceLock<$crate::fast::Replaced> {
                &REPLACED
            }

            #[inline(always)]
            fn call<'py>(
                $inner_py: Python<'py>,
                [$($parameter),*]: [Option<&Bound<'py, PyAny>>; PARAMETERS.len()],
            ) -> Option<$crate::error::Res<$crate::Object>> {
                $body
            }
        }

        $crate::fast::install_function::<$class, This, { PARAMETERS.len() }>($py, stringify!($name), PARAMETERS)?;
    }};
}

pub(crate) use fast_function;

/// The method behind a shortcut, and the interned names of the shortcut's parameters.
pub struct Replaced {
    method: Object,
    parameters: Vec<Py<PyString>>,
    constructor: Constructor,
}

/// The addresses of a class's `__new__` and `__init__`, which change if someone patches them.
type Constructor = [Option<usize>; 2];

#[inline]
fn constructor_of(class: &Bound<'_, PyType>) -> Constructor {
    // SAFETY: the class is alive, and only the two addresses are read.
    let (new, init) = unsafe { ((*class.as_type_ptr()).tp_new, (*class.as_type_ptr()).tp_init) };
    [new.map(|it| it as usize), init.map(|it| it as usize)]
}

/// A shortcut with `N` parameters.
pub trait Function<const N: usize> {
    fn replaced() -> &'static OnceLock<Replaced>;

    fn call<'py>(py: Python<'py>, arguments: [Option<&Bound<'py, PyAny>>; N]) -> Option<Res<Object>>;
}

/// The value of a plain `int` that fits.
#[inline]
pub fn small_integer(object: &Bound<'_, PyAny>) -> Option<i64> {
    let mut overflow = 0;
    // SAFETY: for an `int` the call cannot fail.
    let value =
        unsafe { ffi::PyLong_AsLongLongAndOverflow(object.cast_exact::<PyInt>().ok()?.as_ptr(), &mut overflow) };
    (overflow == 0).then_some(value)
}

unsafe extern "C" fn construct<F: Function<N>, const N: usize>(
    class: *mut ffi::PyObject,
    values: *const *mut ffi::PyObject,
    count_and_flag: usize,
    keywords: *mut ffi::PyObject,
) -> *mut ffi::PyObject {
    // SAFETY: CPython calls it while attached, with the class and the arguments of a vector call.
    unsafe {
        let constructor = constructor_of(&Borrowed::from_ptr(Python::assume_attached(), class).cast_unchecked());
        match F::replaced().get().filter(|replaced| replaced.constructor != constructor) {
            Some(replaced) => ffi::PyObject_Vectorcall(replaced.method.as_ptr(), values, count_and_flag, keywords),
            None => call::<F, N>(class, values, ffi::PyVectorcall_NARGS(count_and_flag), keywords),
        }
    }
}

unsafe extern "C" fn call<F: Function<N>, const N: usize>(
    _: *mut ffi::PyObject,
    values: *const *mut ffi::PyObject,
    positional: ffi::Py_ssize_t,
    keywords: *mut ffi::PyObject,
) -> *mut ffi::PyObject {
    // SAFETY: CPython calls it while attached.
    let py = unsafe { Python::assume_attached() };
    super::answer(|| {
        let replaced = F::replaced().get().expect("it is set before the shortcut is installed");
        // SAFETY: `values` has the positional arguments, and then one for each name in the tuple
        // `keywords`, if there is one. They live until the call returns.
        let bind = || unsafe {
            let (mut arguments, count) = ([None; N], positional as usize);
            for (index, slot) in arguments.get_mut(..count)?.iter_mut().enumerate() {
                *slot = Some(Borrowed::from_ptr(py, *values.add(index)));
            }
            for index in 0..if keywords.is_null() { 0 } else { ffi::PyTuple_GET_SIZE(keywords) } {
                let name = ffi::PyTuple_GET_ITEM(keywords, index);
                let slot = &mut arguments[replaced.parameters.iter().position(|it| it.as_ptr() == name)?];
                slot.replace(Borrowed::from_ptr(py, *values.offset(positional + index))).is_none().then_some(())?;
            }
            Some(arguments)
        };
        bind().and_then(|arguments| F::call(py, arguments.each_ref().map(Option::as_deref))).unwrap_or_else(|| {
            // SAFETY: the arguments are passed on as they came.
            let result = unsafe {
                let result = ffi::PyObject_Vectorcall(replaced.method.as_ptr(), values, positional as usize, keywords);
                Bound::from_owned_ptr_or_err(py, result)
            };
            Ok(result?.unbind())
        })
    })
}

/// Puts `F` in front of the method called `name`, and keeps its documentation and signature.
///
/// A static method becomes a plain builtin function, which the interpreter finds and calls with no detour.
/// Its `__qualname__` then lacks the class: bound to that, it would pass for a class method.
pub fn install_function<Class: PyTypeInfo, F: Function<N>, const N: usize>(
    py: Python<'_>,
    name: &str,
    parameters: &[&str],
) -> PyResult<()> {
    let class: Bound<'_, PyType> = py.get_type::<Class>();
    let remember = |method: &Bound<'_, PyAny>| {
        let parameters = parameters.iter().map(|name| PyString::intern(py, name.trim_start_matches("r#")).unbind());
        let (method, constructor) = (method.clone().unbind(), constructor_of(&class));
        let _ = F::replaced().set(Replaced { method, parameters: parameters.collect(), constructor });
    };
    if name == "__new__" {
        remember(&py.get_type::<PyType>().getattr("__call__")?.call_method1("__get__", (&class,))?);
        // SAFETY: the module is still loading, so nothing else uses the class. Subclasses do not inherit this.
        unsafe { (*class.as_type_ptr()).tp_vectorcall = Some(construct::<F, N>) };
        return Ok(());
    }
    let method = class.getattr(name)?.cast_into::<PyCFunction>()?;
    remember(&method);
    // SAFETY: `method` is a builtin function, whose name and documentation last for ever, as the new
    // definition does. The call returns a new reference or an error.
    let function = unsafe {
        let definition = ffi::PyMethodDef {
            ml_meth: ffi::PyMethodDefPointer { PyCFunctionFastWithKeywords: call::<F, N> },
            ml_flags: ffi::METH_FASTCALL | ffi::METH_KEYWORDS,
            ..*(*method.as_ptr().cast::<ffi::PyCFunctionObject>()).m_ml
        };
        Bound::from_owned_ptr_or_err(
            py,
            ffi::PyCFunction_NewEx(Box::leak(Box::new(definition)), null_mut(), null_mut()),
        )
    }?;
    class.setattr(name, function)
}
