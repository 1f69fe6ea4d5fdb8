//! Contexts and dialect registries.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Weak};

use ferrule_host::SharedContext;
use ferrule_ir::{Context, Identifier, dialect};
use parking_lot::Mutex;
use pyo3::prelude::*;
use pyo3::types::PyWeakrefReference;
use pyo3::{IntoPyObjectExt, PyTraverseError, PyVisit};

use crate::args::Ignored;
use crate::callback::Callback;
use crate::casting::Tables;
use crate::error::{Fault, Res};
use crate::invoke::Invoke;
use crate::python::{ClassProperty, imported};
use crate::raw::Clearable;
use crate::scope::Cx;
use crate::weights::Restraints;
use crate::{Object, add_classes, stack};

/// By the number of each core context: its Python object, and that object's serial.
static LIVE: Mutex<BTreeMap<u64, (u64, Py<PyWeakrefReference>)>> = Mutex::new(BTreeMap::new());
static SERIALS: AtomicU64 = AtomicU64::new(0);

/// The bytes given to all contexts since this module last asked for a collection.
static PRESSURE: AtomicUsize = AtomicUsize::new(0);
const PRESSURE_LIMIT: usize = 32 << 20;

/// The compiled part of `Context`.
#[pyclass(frozen, subclass, weakref, name = "_ContextBase", module = "ferrule._native")]
pub struct ContextObject {
    shared: Arc<SharedContext>,
    tables: Clearable<Tables>,
    callbacks: Mutex<Vec<Weak<Object>>>,
    pub(crate) emits_errors: AtomicBool,
    pub(crate) restraints: Restraints,
    serial: u64,
}

impl ContextObject {
    /// The core's context with its lock.
    #[inline]
    pub fn shared(&self) -> &Arc<SharedContext> {
        &self.shared
    }

    /// The Python object of a context. One that another language made gets its object now.
    pub fn of<'py>(py: Python<'py>, context: &Context) -> Res<Bound<'py, Self>> {
        let object = match Self::find(py, context.number()) {
            Some(object) => object,
            None => imported!(py, "ferrule.ir", "Context")?.getattr("_adopt")?.invoke((context.number(),))?,
        };
        Ok(object.cast_into()?)
    }

    /// Every live context.
    pub(crate) fn all(py: Python<'_>) -> Vec<Bound<'_, Self>> {
        let numbers = Vec::from_iter(LIVE.lock().keys().copied());
        numbers.into_iter().filter_map(|number| Self::find(py, number)?.cast_into().ok()).collect()
    }

    pub(crate) fn own(&self, callback: &Callback) {
        let mut callbacks = self.callbacks.lock();
        if callbacks.len() == callbacks.capacity() {
            callbacks.retain(|callback| callback.strong_count() > 0);
        }
        callbacks.push(Arc::downgrade(&callback.0));
    }
}

impl Drop for ContextObject {
    fn drop(&mut self) {
        let (number, mut live) = (self.shared.context().number(), LIVE.lock());
        let entry = live.get(&number).is_some_and(|(serial, _)| *serial == self.serial).then(|| live.remove(&number));
        drop(live);
        drop(entry);
    }
}

impl<'a> Cx<'a> {
    /// The context's side tables.
    #[inline]
    pub(crate) fn tables(self) -> Res<&'a Tables> {
        self.0.get().tables.get().ok_or_else(|| Fault::runtime("the context has been collected"))
    }

    /// Gives the ops of a dialect that has just loaded their definitions.
    pub fn adopt_loaded_dialects(self) -> Res<()> {
        self.write(|ir| {
            ir.adopt_loaded_dialects();
            Ok(())
        })
    }
}

/// Counts memory that a context took on. Only a collection frees a context, and the collector,
/// which counts objects, would let large ones pile up.
#[inline]
pub(crate) fn add_pressure(bytes: usize) {
    PRESSURE.fetch_add(bytes, Ordering::Relaxed);
}

fn relieve_pressure(py: Python<'_>) -> Res<()> {
    if PRESSURE.load(Ordering::Relaxed) > PRESSURE_LIMIT {
        PRESSURE.store(0, Ordering::Relaxed);
        let collector = py.import("gc")?;
        if collector.call_method0("isenabled")?.is_truthy()? {
            collector.getattr("collect")?.invoke(())?;
        }
    }
    Ok(())
}

#[pymethods]
impl ContextObject {
    /// A new context, or the Python side of the one with this number.
    #[new]
    fn new(py: Python<'_>, number: Option<u64>) -> Res<Self> {
        relieve_pressure(py)?;
        let shared = match number {
            Some(number) => {
                SharedContext::find(number).ok_or_else(|| Fault::value("the context has been destroyed"))?
            }
            None => {
                let context = Context::new();
                context.append_registry(ferrule_dialects::registry());
                context.set_print_op_on_diagnostic(true);
                SharedContext::new(context)
            }
        };
        Ok(Self {
            tables: Clearable::new(Tables::new(shared.context())),
            shared,
            callbacks: Mutex::default(),
            emits_errors: AtomicBool::new(false),
            restraints: Restraints::new(number.is_some()),
            serial: SERIALS.fetch_add(1, Ordering::Relaxed),
        })
    }

    /// Lets callbacks find this object from the core's context.
    fn _register(this: &Bound<'_, Self>) -> Res<()> {
        let entry = (this.get().serial, PyWeakrefReference::new(this)?.unbind());
        let _replaced = LIVE.lock().insert(this.get()._number(), entry);
        Ok(())
    }

    /// The live Python context with this number, if there is one.
    #[staticmethod]
    #[pyo3(name = "_find")]
    fn find(py: Python<'_>, number: u64) -> Option<Bound<'_, PyAny>> {
        let reference = LIVE.lock().get(&number)?.1.clone_ref(py);
        reference.bind(py).upgrade()
    }

    /// How many contexts are alive.
    #[staticmethod]
    fn _get_live_count() -> usize {
        LIVE.lock().len()
    }

    /// A number that no other context of this process has.
    #[getter]
    fn _number(&self) -> u64 {
        self.shared.context().number()
    }

    /// How many ops are alive in it, after freeing those that nothing reaches.
    fn _get_live_operation_count(&self) -> Res<usize> {
        self.shared.sweep();
        self.shared.read(|ir| Ok(ir.op_count()))
    }

    /// Frees now the data of large constants and resources that no op and no object reaches, and returns its bytes.
    ///
    /// Nothing is freed while a callback or another thread is using the context.
    fn free_weights(this: &Bound<'_, Self>) -> usize {
        Cx(this).free_weights()
    }

    /// The innermost context of this thread's `with` statements, or None.
    #[classattr]
    fn current() -> ClassProperty {
        ClassProperty(|py| Ok(stack::current_context(py).into_py_any(py)?))
    }

    fn __enter__<'py>(this: &Bound<'py, Self>) -> Bound<'py, Self> {
        stack::push(Cx(this), this, None, None);
        this.clone()
    }

    #[allow(unused_variables)]
    fn __exit__(this: &Bound<'_, Self>, exc_type: Ignored, exc_value: Ignored, traceback: Ignored) -> Res<()> {
        stack::pop(this)
    }

    /// Whether ops, types and attributes of dialects that are not known are accepted.
    #[getter]
    fn get_allow_unregistered_dialects(&self) -> bool {
        self.shared.context().allows_unregistered_dialects()
    }

    #[setter]
    fn set_allow_unregistered_dialects(&self, allow: bool) {
        self.shared.context().set_allow_unregistered_dialects(allow);
    }

    /// Whether the diagnostics of an `MLIRError` also go to the diagnostic handlers.
    #[getter]
    fn get_emit_error_diagnostics(&self) -> bool {
        self.emits_errors.load(Ordering::Relaxed)
    }

    #[setter]
    fn set_emit_error_diagnostics(&self, emit: bool) {
        self.emits_errors.store(emit, Ordering::Relaxed);
    }

    /// Allows or forbids the use of several threads for work on large IR.
    fn enable_multithreading(&self, enable: bool) {
        self.shared.context().set_multithreading(enable);
    }

    /// The most threads that one job uses.
    fn get_num_threads(&self) -> usize {
        self.shared.context().thread_count()
    }

    /// Whether a dialect defines an op with this full name.
    fn is_registered_operation(&self, operation_name: &str) -> Res<bool> {
        let Ok(name) = Identifier::new(self.shared.context(), operation_name) else { return Ok(false) };
        Ok(name.resolve_op()?.is_some())
    }

    /// Whether the dialect has been loaded. Each loads when it is first needed.
    fn is_dialect_loaded(&self, dialect_name: &str) -> bool {
        self.shared.context().loaded_dialect(dialect_name).is_some()
    }

    /// Loads a dialect if it is available, and tells whether it is.
    fn _load_dialect(this: &Bound<'_, Self>, name: &str) -> Res<bool> {
        let cx = Cx(this);
        if cx.core().loaded_dialect(name).is_none() && cx.core().load_available_dialect(name)?.is_some() {
            cx.adopt_loaded_dialects()?;
        }
        Ok(cx.core().loaded_dialect(name).is_some())
    }

    /// Loads every available dialect now, and not when it is first needed.
    fn load_all_available_dialects(this: &Bound<'_, Self>) -> Res<()> {
        Cx(this).core().dialect_names().iter().try_for_each(|name| Self::_load_dialect(this, name).map(drop))
    }

    /// Makes the dialects of a registry available.
    fn append_dialect_registry(&self, registry: &DialectRegistry) {
        let dialects = registry.0.lock().clone();
        self.shared.context().append_registry(&dialects);
    }

    /// A capsule with its handle of the C API.
    #[getter(_CAPIPtr)]
    fn to_capsule(this: &Bound<'_, Self>) -> Res<Object> {
        crate::capsule::export(this)
    }

    /// The object for a capsule with a handle of the C API.
    #[staticmethod]
    #[pyo3(name = "_CAPICreate")]
    fn from_capsule(capsule: &Bound<'_, PyAny>) -> Res<Object> {
        crate::capsule::import(capsule)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        // While another language shares the core's context, its callbacks are not ours to give up.
        if Arc::strong_count(&self.shared) == 1 {
            self.callbacks.lock().iter().filter_map(Weak::upgrade).try_for_each(|object| visit.call(&*object))?;
        }
        self.tables.get().map_or(Ok(()), |tables| tables.traverse(visit))
    }

    fn __clear__(&self) {
        self.tables.clear();
    }
}

/// A set of dialects for `Context.append_dialect_registry`. Every context has the standard ones.
#[pyclass(frozen, subclass, module = "ferrule.ir")]
pub struct DialectRegistry(pub Mutex<dialect::DialectRegistry>);

#[pymethods]
impl DialectRegistry {
    #[new]
    fn new() -> Self {
        Self(Mutex::new(dialect::DialectRegistry::new()))
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_classes!(module, ContextObject, DialectRegistry);
    Ok(())
}
