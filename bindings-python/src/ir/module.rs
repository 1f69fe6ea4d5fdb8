//! Modules, and reading IR.

use std::path::PathBuf;

use bytes::Bytes;
use ferrule_ir::OpId;
use ferrule_ir::bytecode::is_bytecode;
use ferrule_ir::text::{ParseOptions, Source};
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use super::{Handle, Operation, printing};
use crate::Object;
use crate::args::Text;
use crate::context::{ContextObject, add_pressure};
use crate::error::{Fault, Res};
use crate::invoke::Invoke;
use crate::location::{LocationObject, locate};
use crate::python::{dump, imported};
use crate::scope::Cx;
use crate::stack::{ContextArg, in_context};

/// Shorter text is read in less time than it takes to hand the interpreter over and get it back.
const LONG_TEXT: usize = 2048;

/// Counts text that a context is about to read, and tells whether it is long.
pub(crate) fn weigh(length: usize) -> bool {
    add_pressure(length);
    length > LONG_TEXT
}

pub(super) enum Input<'a> {
    /// The name of a file, and its text or bytecode.
    Bytes(&'a str, &'a [u8]),
    File(PathBuf),
}

/// Reads IR into a new detached op, while other threads run.
pub(super) fn read_ir(cx: Cx<'_>, input: Input<'_>, options: ParseOptions, title: &str) -> Res<Handle<OpId>> {
    let length = match &input {
        Input::Bytes(_, bytes) => bytes.len(),
        Input::File(path) => path.metadata().map_or(0, |file| file.len() as usize),
    };
    let is_long = weigh(length) || matches!(input, Input::File(_));
    cx.make_room_for_weights(length);
    let outcome = cx.detached(is_long, |shared| {
        shared.write(|ir| {
            let op = match input {
                Input::Bytes(name, bytes) if is_bytecode(bytes) => {
                    ir.read(name, Bytes::from(ferrule_ir::limits::copy_of(bytes)?), options)
                }
                Input::Bytes(name, bytes) => ir.parse(Source::from_bytes(name, bytes)?, options),
                Input::File(path) => ir.read_file(path, options),
            }?;
            Ok((shared.pin(ir.op(op)?), op))
        })
    });
    let (pin, op) = outcome.map_err(|error| cx.report(title, error))?;
    let handle = Handle::new(cx, pin, op);
    cx.shared().unpin(pin);
    Ok(handle)
}

/// A `builtin.module` at the top of some IR.
#[pyclass(frozen, weakref, name = "Module", module = "ferrule.ir")]
pub struct ModuleObject(Py<Operation>);

impl ModuleObject {
    /// The module for a `builtin.module` op.
    pub fn new(py: Python<'_>, handle: Handle<OpId>) -> Res<Self> {
        Ok(Self(Operation::make(py, handle, false)?))
    }

    /// Its op.
    pub fn handle<'a>(&'a self, py: Python<'a>) -> Res<&'a Handle<OpId>> {
        self.0.bind(py).as_super().get().handle()
    }

    fn read(py: Python<'_>, input: Input<'_>, options: ParseOptions, context: ContextArg) -> Res<Self> {
        in_context(py, context, |cx| Self::new(py, read_ir(cx, input, options, "Unable to parse module assembly")?))
    }
}

#[pymethods]
impl ModuleObject {
    /// Reads text or bytecode, and verifies it. Ops that are not one module are put in one.
    #[staticmethod]
    #[pyo3(signature = (asm, context=None))]
    fn parse(py: Python<'_>, asm: &Bound<'_, PyAny>, context: ContextArg) -> Res<Self> {
        Self::read(py, Input::Bytes("-", asm.extract::<Text>()?.0), ParseOptions::default(), context)
    }

    /// As `parse`, for the file at `path`.
    #[staticmethod]
    #[pyo3(name = "parseFile", signature = (path, context=None))]
    fn parse_file(py: Python<'_>, path: PathBuf, context: ContextArg) -> Res<Self> {
        Self::read(py, Input::File(path), ParseOptions::default(), context)
    }

    /// As `parse`, without verifying: a pickled module comes back as it was, valid or not.
    #[staticmethod]
    fn _restore(py: Python<'_>, data: Text, context: ContextArg) -> Res<Self> {
        Self::read(py, Input::Bytes("-", data.0), ParseOptions::default().verify(false), context)
    }

    /// An empty module.
    #[staticmethod]
    #[pyo3(signature = (loc=None))]
    fn create<'py>(py: Python<'py>, loc: Option<&Bound<'py, LocationObject>>) -> Res<Self> {
        let location = locate(py, loc)?;
        let location = LocationObject::view(&location)?;
        let handle = location.cx.write(|ir| {
            let module = ir.create_module(location.value)?;
            Ok(location.cx.operation(ir.op(module)?))
        })?;
        Self::new(py, handle)
    }

    /// The context that owns it.
    #[getter]
    fn context(&self, py: Python<'_>) -> Res<Py<ContextObject>> {
        Ok(self.handle(py)?.cx(py).share())
    }

    /// Its op.
    #[getter]
    fn operation(&self, py: Python<'_>) -> Py<Operation> {
        self.0.clone_ref(py)
    }

    /// Its block.
    #[getter]
    fn body(&self, py: Python<'_>) -> Res<Object> {
        let empty = || Fault::value("the module's block has been moved away");
        self.handle(py)?.fetch(py, |cx, op| Ok(cx.block(op.region(0)?.entry_block().ok_or_else(empty)?)))
    }

    /// Prints it to standard error.
    fn dump(this: &Bound<'_, Self>) -> Res<()> {
        dump(this.py(), this.str()?.to_str()?)
    }

    fn __str__(&self, py: Python<'_>) -> Res<Object> {
        printing::text(py, self.handle(py)?, &Default::default(), false)
    }

    fn _repr_html_(&self, py: Python<'_>) -> Res<String> {
        printing::html(py, self.handle(py)?)
    }

    fn __eq__(&self, other: &Bound<'_, Self>) -> Res<bool> {
        Ok(self.handle(other.py())?.id == other.get().handle(other.py())?.id)
    }

    fn __hash__(&self, py: Python<'_>) -> Res<u64> {
        Ok(self.handle(py)?.id.to_bits())
    }

    /// A copy of all of it, in the same context.
    fn __deepcopy__(&self, py: Python<'_>, _memo: &Bound<'_, PyAny>) -> Res<Self> {
        let handle = self.handle(py)?;
        let copy = handle.edit(py, |ir, op| {
            let copy = ir.clone_op(op, &mut ferrule_ir::Mapping::new())?;
            Ok(handle.cx(py).operation(ir.op(copy)?))
        })?;
        Self::new(py, copy)
    }

    fn __reduce__(this: &Bound<'_, Self>) -> Res<Object> {
        Ok(imported!(this.py(), "ferrule.ir._pickling", "reduce")?.invoke((this,))?.unbind())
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
        visit.call(&self.0)
    }
}
