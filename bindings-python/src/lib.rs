//! `ferrule._native`, the compiled part of Ferrule's Python package.
//!
//! It converts arguments and wraps results; checks and messages are the core's. Two rules hold
//! throughout:
//!
//! - While the IR is locked no Python object is made, since that may run a collection and with it
//!   anyone's finaliser. Take [`Handle`](ir::Handle)s under the lock, and [`wrap`](scope::Cx::wrap) them after.
//! - Every object shows the collector its context, because the context's side table holds wrappers.

pub mod affine;
pub mod args;
pub mod attributes;
mod buffer;
pub mod callback;
mod capsule;
pub mod casting;
pub mod context;
mod diagnostics;
mod dialects;
mod engine;
pub mod error;
mod fast;
mod interned;
mod invoke;
pub mod ir;
pub mod location;
pub mod python;
mod raw;
pub mod scope;
pub mod stack;
mod tools;
mod transform;
pub mod types;
mod weights;

use pyo3::prelude::*;

/// Any Python object.
pub type Object = Py<PyAny>;

/// Adds classes to a module.
macro_rules! add_classes {
    ($module:expr, $($class:ty),* $(,)?) => {
        $($module.add_class::<$class>()?;)*
    };
}

/// Adds functions to a module.
macro_rules! add_functions {
    ($module:expr, $($function:path),* $(,)?) => {
        $($module.add_function(pyo3::wrap_pyfunction!($function, $module)?)?;)*
    };
}

pub(crate) use {add_classes, add_functions};

/// The compiled part of Ferrule. Use it through `ferrule.ir`.
#[pymodule(name = "_native", gil_used = false)]
pub fn native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    raw::claim_interpreter(module.py())?;
    ferrule_host::set_blocking_hook(raw::wait_detached);
    ferrule_ir::interrupt::set_hook(raw::check_signals);
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    capsule::register(module)?;
    context::register(module)?;
    casting::register(module)?;
    diagnostics::register(module)?;
    types::register(module)?;
    attributes::register(module)?;
    location::register(module)?;
    affine::register(module)?;
    dialects::register(module)?;
    engine::register(module)?;
    tools::register(module)?;
    transform::register(module)?;
    weights::register(module)?;
    ir::register(module)
}
