//! Python functions that the core holds and calls.

use std::sync::Arc;

use ferrule_ir::{Context, Ir};
use pyo3::prelude::*;

use crate::Object;
use crate::context::ContextObject;
use crate::error::{Fault, Res};
use crate::scope::Cx;

/// A Python object for a closure of the core to hold.
///
/// Whoever owns the closure must show [`Self::object`] to the collector, once. A context does that
/// for those made by [`Cx::callback`].
#[derive(Clone)]
pub struct Callback(pub(crate) Arc<Object>);

impl Callback {
    /// A callback that a Python object other than a context owns, such as a pass manager.
    pub fn new(object: Object) -> Self {
        Self(Arc::new(object))
    }

    /// The object.
    pub fn object(&self) -> &Object {
        &self.0
    }

    /// Runs `call` with the object, attached to the interpreter, from any thread. An exception
    /// passes through the core, and reaches the Python caller as itself.
    pub fn call<R>(
        &self,
        context: &Context,
        call: impl for<'a> FnOnce(Cx<'a>, &Bound<'a, PyAny>) -> Res<R>,
    ) -> ferrule_ir::Result<R> {
        self.attached(context, |cx, object| cx.shared().step_aside(|| call(cx, object)))
    }

    /// As [`Self::call`], for a caller that has let go of the lock already.
    pub(crate) fn attached<R>(
        &self,
        context: &Context,
        call: impl for<'a> FnOnce(Cx<'a>, &Bound<'a, PyAny>) -> Res<R>,
    ) -> ferrule_ir::Result<R> {
        let outcome = Python::try_attach(|py| {
            let context = ContextObject::of(py, context)?;
            let _busy = Cx(&context).busy();
            call(Cx(&context), self.0.bind(py))
        });
        let stopped = || Fault::Core(ferrule_ir::Error::new(ferrule_ir::ErrorKind::Callback, "Python has shut down"));
        Ok(outcome.unwrap_or_else(|| Err(stopped()))?)
    }

    /// As [`Self::call`], for a pass or a pattern: Python may read and edit the IR meanwhile.
    pub fn call_lending<R>(
        &self,
        ir: &mut Ir<'_>,
        call: impl for<'a> FnOnce(Cx<'a>, &Bound<'a, PyAny>) -> Res<R>,
    ) -> ferrule_ir::Result<R> {
        self.attached(ir.context(), |cx, object| cx.shared().lend(ir, || call(cx, object)))
    }
}

impl Cx<'_> {
    /// A callback that only this context's own closures will hold: a diagnostic handler or a
    /// dialect's hook. A cycle from it back to the context is collected.
    pub fn callback(self, object: Object) -> Callback {
        let callback = Callback::new(object);
        self.0.get().own(&callback);
        callback
    }
}
