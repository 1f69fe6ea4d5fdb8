//! The two shapes of class for interned values: a root that holds one, and subclasses that add accessors.

use pyo3::prelude::*;
use pyo3::types::PyBool;

use crate::Object;
use crate::error::{Fault, Res};

/// Declares the class that holds one sort of interned value, with equality, hashing and `context`.
///
/// `__new__` leaves an instance empty and `__init__` fills it, so that a subclass written in Python
/// may take any arguments.
macro_rules! root_class {
    (
        $(#[$meta:meta])*
        class $class:ident($python:literal) holds $value:ident in $handle:ident by $restore:expr,
        cast from $from:ident;
        $($method:tt)*
    ) => {
        $(#[$meta])*
        #[pyclass(frozen, subclass, name = $python, module = "ferrule.ir")]
        pub struct $class(once_cell::sync::OnceCell<(Py<$crate::context::ContextObject>, ferrule_host::$handle)>);

        impl $class {
            /// Holds `value`.
            #[inline]
            pub fn holding(cx: Cx<'_>, value: ferrule_ir::$value<'_>) -> Self {
                let handle = ferrule_host::$handle::new(value.into());
                $crate::weights::Counted::hold(handle, cx.core());
                Self(once_cell::sync::OnceCell::with_value((cx.share(), handle)))
            }

            /// Its value.
            #[inline]
            pub fn get<'a>(&'a self, py: Python<'a>) -> Res<Of<'a, ferrule_ir::$value<'a>>> {
                let (context, handle) = self.0.get().ok_or_else(|| Fault::uninitialised($python))?;
                let cx = Cx(context.bind(py));
                Ok(Of { cx, value: $restore(handle.get(cx.core())?)? })
            }

            /// An instance of this very class.
            #[inline]
            pub fn plain(cx: Cx<'_>, value: ferrule_ir::$value<'_>) -> Res<Object> {
                Ok(Py::new(cx.py(), Self::holding(cx, value))?.into_any())
            }

            /// The value of an instance of it or of a subclass.
            #[inline]
            pub fn view<'a>(this: &'a Bound<'a, Self>) -> Res<Of<'a, ferrule_ir::$value<'a>>> {
                Self::root(this).get(this.py())
            }

            #[inline]
            pub(crate) fn root<'a>(this: &'a Bound<'_, Self>) -> &'a Self {
                this.get()
            }

            #[inline]
            #[allow(dead_code, reason = "not every root has subclasses")]
            pub(crate) fn initializer(root: Self) -> PyClassInitializer<Self> {
                root.into()
            }

            pub(crate) fn empty() -> Self {
                Self(once_cell::sync::OnceCell::new())
            }

            /// Does the work of `__init__`.
            pub fn fill(&self, from: Of<'_, ferrule_ir::$value<'_>>) -> Res<()> {
                let handle = ferrule_host::$handle::new(from.value.into());
                self.0.set((from.cx.share(), handle)).map_err(|_| Fault::initialised_twice($python))?;
                $crate::weights::Counted::hold(handle, from.cx.core());
                Ok(())
            }

            #[inline(always)]
            fn release(&self) {
                if let Some((context, handle)) = self.0.get() {
                    $crate::weights::Counted::release(*handle, context.get().shared().context());
                }
            }

            #[inline]
            fn handle(&self) -> Option<ferrule_host::$handle> {
                self.0.get().map(|(_, handle)| *handle)
            }
        }

        impl Drop for $class {
            #[inline]
            fn drop(&mut self) {
                self.release();
            }
        }

        impl $crate::fast::Contents for $class {
            #[inline(always)]
            fn dispose(&self) -> Option<&Object> {
                self.release();
                self.0.get().map(|(context, _)| context.as_any())
            }
        }

        impl<'a, 'py: 'a> FromPyObject<'a, 'py> for Of<'a, ferrule_ir::$value<'a>> {
            type Error = Fault;

            #[inline]
            fn extract(object: Borrowed<'a, 'py, PyAny>) -> Res<Self> {
                Borrowed::get(object.cast::<$class>().map_err(|_| Fault::expected(concat!("an instance of ", $python), &object))?).get(object.py())
            }
        }

        impl<'a> $crate::scope::Take<'a> for ferrule_ir::$value<'a> {
            #[inline]
            fn take(cx: Cx<'a>, object: &Bound<'_, PyAny>) -> Res<Self> {
                let handle = object.cast::<$class>().map_err(|_| Fault::expected(concat!("an instance of ", $python), &object))?.get().handle().ok_or_else(|| Fault::uninitialised($python))?;
                Ok($restore(handle.get(cx.core())?)?)
            }
        }

        #[pymethods]
        impl $class {
            #[new]
            #[pyo3(signature = (*_args, **_kwargs))]
            fn new(_args: &Bound<'_, PyAny>, _kwargs: Option<&Bound<'_, PyAny>>) -> Self {
                Self::empty()
            }

            fn __init__(&self, $from: Of<'_, ferrule_ir::$value<'_>>) -> Res<()> {
                self.fill($from)
            }

            /// The context that owns it.
            #[getter]
            fn context(&self, py: Python<'_>) -> Res<Py<$crate::context::ContextObject>> {
                Ok(self.get(py)?.cx.share())
            }

            /// Prints it to standard error.
            fn dump(this: &Bound<'_, Self>) -> Res<()> {
                $crate::python::dump(this.py(), this.str()?.to_str()?)
            }

            /// A capsule with its handle of the C API.
            #[getter(_CAPIPtr)]
            fn to_capsule(this: &Bound<'_, Self>) -> Res<Object> {
                $crate::capsule::export(this)
            }

            /// The object for a capsule with a handle of the C API.
            #[staticmethod]
            #[pyo3(name = "_CAPICreate")]
            fn from_capsule(capsule: &Bound<'_, PyAny>) -> Res<Object> {
                $crate::capsule::import(capsule)
            }

            fn __eq__(&self, other: &Bound<'_, PyAny>) -> Object {
                match other.cast::<Self>() {
                    Ok(it) => $crate::interned::boolean(other.py(), self.handle() == it.get().handle()),
                    Err(_) => other.py().NotImplemented(),
                }
            }

            fn __hash__(&self) -> usize {
                self.handle().map_or(0, |handle| handle.address().addr() >> 4)
            }

            fn __copy__(this: Bound<'_, Self>) -> Bound<'_, Self> {
                this
            }

            fn __deepcopy__(this: Py<Self>, _memo: &Bound<'_, PyAny>) -> Py<Self> {
                this
            }

            fn __reduce__(this: &Bound<'_, Self>) -> Res<Object> {
                let reduce = $crate::python::imported!(this.py(), "ferrule.ir._pickling", "reduce")?;
                Ok($crate::invoke::Invoke::invoke(reduce, (this,))?.unbind())
            }

            fn __traverse__(&self, visit: pyo3::PyVisit<'_>) -> Result<(), pyo3::PyTraverseError> {
                visit.call(self.0.get().map(|(context, _)| context))
            }

            $($method)*
        }
    };
}

/// Declares subclasses of a root class. Each states its parent, and `$narrow`, which gives its view
/// of a value or `None`. `Class(value)` casts, and `Self::view(this)` reads.
macro_rules! subclasses {
    (
        $root:ident holds $value:ident, cast from $from:ident;
        $(
            $(#[$meta:meta])*
            class $class:ident($parent:ident $(, $option:ident)?) views $view:ident by $narrow:expr
            $(, kind $kind:ident $(as $name:ident)?)?;
            { $($method:tt)* }
        )*
    ) => {$(
        $(#[$meta])*
        #[pyclass(frozen, subclass, extends = $parent, module = "ferrule.ir" $(, $option)?)]
        pub struct $class;

        impl $class {
            /// An instance for `value`, which must be of this class.
            #[inline]
            pub fn make<'a>(cx: Cx<'a>, value: ferrule_ir::$value<'a>) -> Res<Object> {
                $crate::fast::make::<Self, _>(cx.py(), $root::holding(cx, value))
            }

            /// The view of `value`, if it is of this class.
            #[inline]
            pub fn narrow(value: ferrule_ir::$value<'_>) -> Option<ferrule_ir::$view<'_>> {
                let narrow: for<'c> fn(ferrule_ir::$value<'c>) -> Option<ferrule_ir::$view<'c>> = $narrow;
                narrow(value)
            }

            /// The value of an instance.
            #[inline]
            pub fn view<'a>(this: &'a Bound<'a, Self>) -> Res<Of<'a, ferrule_ir::$view<'a>>> {
                let Of { cx, value } = Self::root(this).get(this.py())?;
                let view = Self::narrow(value).ok_or_else(|| $crate::interned::miscast(&value, stringify!($class)))?;
                Ok(Of { cx, value: view })
            }

            #[inline]
            pub(crate) fn root<'a>(this: &'a Bound<'_, Self>) -> &'a $root {
                $parent::root(this.as_super())
            }

            #[inline]
            pub(crate) fn initializer(root: $root) -> PyClassInitializer<Self> {
                $parent::initializer(root).add_subclass(Self)
            }
        }

        #[pymethods]
        impl $class {
            #[new]
            #[pyo3(signature = (*_args, **_kwargs))]
            fn new(_args: &Bound<'_, PyAny>, _kwargs: Option<&Bound<'_, PyAny>>) -> PyClassInitializer<Self> {
                Self::initializer($root::empty())
            }

            fn __init__(this: &Bound<'_, Self>, $from: Of<'_, ferrule_ir::$value<'_>>) -> Res<()> {
                match Self::narrow($from.value) {
                    Some(_) => Self::root(this).fill($from),
                    None => Err($crate::interned::miscast(&$from.value, stringify!($class))),
                }
            }

            $(
                /// The kind of all instances.
                #[classattr]
                fn static_typeid() -> $crate::casting::KindObject {
                    $crate::casting::KindObject(ferrule_ir::TypeId::$kind)
                }

                $(
                    /// The name of the kind.
                    #[classattr]
                    fn $name() -> &'static str {
                        ferrule_ir::TypeId::$kind.name()
                    }
                )?
            )?

            $($method)*
        }
    )*};
}

pub(crate) use {root_class, subclasses};

#[inline]
pub fn boolean(py: Python<'_>, value: bool) -> Object {
    PyBool::new(py, value).to_owned().into_any().unbind()
}

#[cold]
pub fn miscast(value: &dyn std::fmt::Display, class: &str) -> Fault {
    Fault::value(format!("cannot cast {value} to {class}"))
}

/// `ClassName(text)`.
pub fn class_repr(this: &Bound<'_, PyAny>, text: &str) -> Res<String> {
    Ok(format!("{}({text})", this.get_type().name()?))
}
