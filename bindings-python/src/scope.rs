//! A context in hand, through which values cross between Python and the core.

use std::ops::Deref;

use ferrule_host::SharedContext;
use ferrule_ir::{Context, Identifier, Ir};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use crate::Object;
use crate::args::{Few, collect};
use crate::context::ContextObject;
use crate::error::{Fault, Res};

/// A borrowed Python context. The core's types and attributes live as long as it does.
#[derive(Clone, Copy)]
pub struct Cx<'a>(pub &'a Bound<'a, ContextObject>);

/// What becomes a Python object in a context: an interned value, a handle, or a list or option of them.
pub trait Wrap {
    /// The object, of its most specific class. It may run Python code, so the IR must not be locked.
    fn wrap(self, cx: Cx<'_>) -> Res<Object>;
}

/// What a Python object gives the core: an interned value, or the id of an op, a block or a value.
pub trait Take<'a>: Sized {
    /// The value, or an error if `object` is of another class or belongs to another context.
    fn take(cx: Cx<'a>, object: &Bound<'_, PyAny>) -> Res<Self>;
}

/// A value of the core with its context: an argument such as `Of<Type>`, or the receiver of a method.
#[derive(Clone, Copy)]
pub struct Of<'a, T> {
    /// Its context.
    pub cx: Cx<'a>,
    /// The value.
    pub value: T,
}

impl<T> Deref for Of<'_, T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.value
    }
}

impl<'a> Cx<'a> {
    /// The interpreter.
    #[inline]
    pub fn py(self) -> Python<'a> {
        self.0.py()
    }

    /// The core's context with its lock.
    #[inline]
    pub fn shared(self) -> &'a SharedContext {
        self.0.get().shared()
    }

    /// The core's context.
    #[inline]
    pub fn core(self) -> &'a Context {
        self.shared().context()
    }

    /// A new reference to the Python context.
    #[inline]
    pub fn share(self) -> Py<ContextObject> {
        self.0.clone().unbind()
    }

    /// Reads the IR. `read` must make no Python object.
    #[inline(always)]
    pub fn read<R>(self, read: impl FnOnce(&Ir<'a>) -> Res<R>) -> Res<R> {
        self.shared().read(read)
    }

    /// Edits the IR. `write` must make no Python object, and must take a handle to what it creates.
    #[inline(always)]
    pub fn write<R>(self, write: impl FnOnce(&mut Ir<'a>) -> Res<R>) -> Res<R> {
        self.shared().write(write)
    }

    /// Runs `work`, and lets other Python threads run meanwhile if it `is_long`. For short work
    /// that would cost more than it gains: the thread then queues to get the interpreter back.
    pub fn detached<R: Send>(self, is_long: bool, work: impl FnOnce(&'a SharedContext) -> R + Send) -> R {
        self.make_room_for_weights(0);
        let (shared, _busy) = (self.shared(), self.busy());
        if is_long && !crate::raw::is_exiting() { self.py().detach(|| work(shared)) } else { work(shared) }
    }

    /// `value` as a Python object.
    #[inline]
    pub fn wrap(self, value: impl Wrap) -> Res<Object> {
        value.wrap(self)
    }

    /// A Python list of `values`.
    pub fn list<T: Wrap>(self, values: impl IntoIterator<Item = T>) -> Res<Object> {
        let _busy = self.busy();
        let objects = values.into_iter().map(|value| value.wrap(self)).collect::<Res<Few<_>>>()?;
        Ok(PyList::new(self.py(), objects)?.into_any().unbind())
    }

    /// What `object` holds, which must belong to this context.
    #[inline]
    pub fn take<T: Take<'a>>(self, object: &Bound<'_, PyAny>) -> Res<T> {
        T::take(self, object)
    }

    /// What each item of a sequence holds.
    #[inline]
    pub fn take_all<T: Take<'a>>(self, sequence: &Bound<'_, PyAny>) -> Res<Few<T>> {
        collect(sequence, |item| T::take(self, item))
    }

    /// An error unless `other`, the context of a `what`, is this one.
    #[inline]
    pub fn check_same(self, other: Cx<'_>, what: &str) -> Res<()> {
        if self.core() == other.core() { Ok(()) } else { Err(foreign(what)) }
    }
}

#[cold]
fn foreign(what: &str) -> Fault {
    Fault::value(format!("the {what} belongs to another context"))
}

impl<T: Wrap> Wrap for Option<T> {
    #[inline]
    fn wrap(self, cx: Cx<'_>) -> Res<Object> {
        self.map_or_else(|| Ok(cx.py().None()), |value| value.wrap(cx))
    }
}

impl<T: Wrap> Wrap for Vec<T> {
    fn wrap(self, cx: Cx<'_>) -> Res<Object> {
        cx.list(self)
    }
}

impl<A: Wrap, B: Wrap> Wrap for (A, B) {
    fn wrap(self, cx: Cx<'_>) -> Res<Object> {
        Ok((self.0.wrap(cx)?, self.1.wrap(cx)?).into_py_any(cx.py())?)
    }
}

/// A name is one interned string for as long as its context lives.
impl Wrap for Identifier<'_> {
    #[inline]
    fn wrap(self, cx: Cx<'_>) -> Res<Object> {
        let make = || PyString::intern(cx.py(), self.as_str()).into_any().unbind();
        let wrapper = cx.tables()?.elements.wrap_identifier(self, || crate::casting::Wrapper::Compiled(make()))?;
        Ok(wrapper.get(cx.py()).unwrap_or_else(make))
    }
}
