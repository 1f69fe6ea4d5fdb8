//! The compiled part of `ferrule.execution_engine`.
#![allow(unsafe_code)]

mod data;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use ferrule_engine::{Engine, Function, Llvm, Loaded, Object as Code, Options, Program, SystemLlvm};
use ferrule_ir::{Error, ErrorKind};
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use pyo3::types::{PyBytes, PyTuple};
use pyo3::{PyTraverseError, PyVisit};

use crate::Object;
use crate::callback::Callback;
use crate::error::{Fault, Res};
use crate::ir::OperationBase;

/// A module with the functions `compile` and `load`.
struct PythonLlvm(Object);

// SAFETY: the only such module is `ferrule._llvmlite`, whose `load` gives the addresses with their owner.
unsafe impl Llvm for PythonLlvm {
    fn compile(&self, text: &str, optimization: u32) -> ferrule_ir::Result<Vec<u8>> {
        let object: PyResult<Vec<u8>> =
            Python::attach(|py| self.0.call_method1(py, "compile", (text, optimization))?.extract(py));
        Ok(object.map_err(Fault::from)?)
    }

    fn load(&self, object: &[u8], imports: &[(&str, usize)], exports: &[&str]) -> ferrule_ir::Result<Loaded> {
        let load = |py: Python<'_>| -> PyResult<(Vec<usize>, Object)> {
            self.0.call_method1(py, "load", (object, imports, exports))?.extract(py)
        };
        let (addresses, owner) = Python::attach(load).map_err(Fault::from)?;
        Ok(Loaded { addresses, owner: Box::new(owner) })
    }
}

fn choose(llvm: &Option<PythonLlvm>) -> Res<&dyn Llvm> {
    let advice = |error: Error| Fault::runtime(format!("{}. Or else: pip install 'ferrule[jit]'", error.message()));
    Ok(match llvm {
        Some(llvm) => llvm,
        None => SystemLlvm::get().map_err(advice)?,
    })
}

/// A compiled module. It is loaded once every symbol has an address.
#[pyclass(frozen, name = "_Engine", module = "ferrule._native")]
pub struct EngineObject {
    llvm: Option<PythonLlvm>,
    waiting: Mutex<Option<Code>>,
    loaded: OnceLock<Engine>,
    hosted: Vec<Callback>,
}

impl EngineObject {
    fn waiting(&self, py: Python<'_>) -> MutexGuard<'_, Option<Code>> {
        self.waiting.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }

    fn engine(&self, py: Python<'_>) -> Res<&Engine> {
        if self.loaded.get().is_none() {
            let mut waiting = self.waiting(py);
            waiting.as_ref().map_or(Ok(()), |code| code.require_symbols(|_| false))?;
            if let Some(code) = waiting.take() {
                let engine = code.link(choose(&self.llvm)?)?;
                self.loaded.get_or_init(|| engine);
            }
        }
        self.loaded.get().ok_or_else(|| Fault::runtime("the code could not be loaded"))
    }
}

#[pymethods]
impl EngineObject {
    #[new]
    fn new(
        module: &Bound<'_, OperationBase>,
        optimization: u32,
        checked: bool,
        libraries: Vec<PathBuf>,
        functions: BTreeMap<String, Object>,
        llvm: Option<Object>,
    ) -> Res<Self> {
        let (py, llvm, mut options, mut hosted) = (module.py(), llvm.map(PythonLlvm), Options::default(), Vec::new());
        (options.optimization, options.checked, options.libraries) = (optimization, checked, libraries);
        choose(&llvm)?;
        for (name, function) in functions {
            let callback = Callback::new(function);
            hosted.push(callback.clone());
            options
                .functions
                .insert(name.clone(), Arc::new(move |arguments| data::call_host(&name, &callback, arguments)));
        }
        let handle = module.get().handle()?;
        let (cx, id) = (handle.cx(py), handle.id);
        let program = cx.detached(true, |shared| shared.write(|ir| Program::new(ir, id, &options))).map_err(
            |error| match error.kind() {
                ErrorKind::Execution | ErrorKind::InvalidArgument | ErrorKind::WrongKind => error.into(),
                _ => cx.report("Failure while creating the ExecutionEngine", error),
            },
        )?;
        let code = py.detach(|| Res::Ok(program.compile(choose(&llvm)?)?))?;
        // Upstream's programs call `register_runtime` after they have made the engine.
        code.require_symbols(|name| name.starts_with("_mlir_ciface_"))?;
        Ok(Self { llvm, waiting: Mutex::new(Some(code)), loaded: OnceLock::new(), hosted })
    }

    fn load(&self, py: Python<'_>) -> Res<()> {
        self.engine(py).map(drop)
    }

    fn define(&self, py: Python<'_>, name: &str, address: usize) -> Res<()> {
        let mut waiting = self.waiting(py);
        let code = waiting
            .as_mut()
            .ok_or_else(|| Fault::runtime(format!("'{name}' must be registered before the first call")))?;
        // SAFETY: as with all of ctypes, the caller answers for the address.
        unsafe { code.define(name, address) };
        Ok(())
    }

    fn address(&self, py: Python<'_>, name: &str) -> Res<usize> {
        Ok(self.engine(py)?.packed_address(name).unwrap_or(0))
    }

    fn call_packed(&self, py: Python<'_>, name: &str, arguments: usize) -> Res<()> {
        let engine = self.engine(py)?;
        // SAFETY: as with all of ctypes, the caller answers for the pointers.
        Ok(py.detach(|| unsafe { engine.call_packed(name, arguments as *mut _) })?)
    }

    fn object_file<'py>(&self, py: Python<'py>) -> Res<Bound<'py, PyBytes>> {
        let waiting = self.waiting(py).as_ref().map(|code| code.bytes().to_vec());
        Ok(PyBytes::new(py, waiting.as_deref().map_or_else(|| self.engine(py).map(Engine::object), Ok)?))
    }

    fn function(this: &Bound<'_, Self>, name: &str, keeps: Object) -> Res<CompiledFunction> {
        let function = this.get().engine(this.py())?.function(name).map_err(|error| match error.kind() {
            ErrorKind::InvalidArgument => PyKeyError::new_err(error.message().to_owned()).into(),
            _ => data::refusal(error),
        })?;
        Ok(CompiledFunction { function, engine: this.clone().unbind(), keeps })
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.hosted.iter().try_for_each(|callback| visit.call(callback.object()))
    }
}

/// A compiled function. It takes and returns arrays and numbers, and other threads run while it does.
#[pyclass(frozen, module = "ferrule.execution_engine")]
pub struct CompiledFunction {
    function: Function,
    engine: Py<EngineObject>,
    /// The ctypes callbacks that the code may call.
    keeps: Object,
}

#[pymethods]
impl CompiledFunction {
    #[pyo3(signature = (*arguments))]
    fn __call__<'py>(&self, arguments: &Bound<'py, PyTuple>) -> Res<Bound<'py, PyAny>> {
        data::call(&self.function, arguments)
    }

    fn __repr__(&self) -> String {
        let signature = self.function.signature();
        let [inputs, results] = [&signature.inputs, &signature.results]
            .map(|all| all.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "));
        format!("<compiled function {}({inputs}) -> ({results})>", self.function.name())
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.engine).and_then(|()| visit.call(&self.keeps))
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    crate::add_classes!(module, EngineObject, CompiledFunction);
    Ok(())
}
