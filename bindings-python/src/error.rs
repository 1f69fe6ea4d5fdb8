//! From the core's errors to Python's exceptions, and back.

use ferrule_ir::{Error, ErrorKind};
use pyo3::exceptions::{PyIndexError, PyMemoryError, PyOSError, PyRuntimeError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::{CastError, CastIntoError};

use crate::scope::Cx;
use crate::{diagnostics, stack};

/// The result of anything in this crate that can fail.
pub type Res<T> = Result<T, Fault>;

/// An error of the core or of Python. It becomes an exception only on its way out.
pub enum Fault {
    /// The core refused.
    Core(Error),
    /// Python raised.
    Python(Box<PyErr>),
}

impl Fault {
    /// A `ValueError`.
    #[cold]
    pub fn value(message: impl Into<String>) -> Self {
        PyValueError::new_err(message.into()).into()
    }

    /// A `TypeError`.
    #[cold]
    pub fn argument(message: impl Into<String>) -> Self {
        PyTypeError::new_err(message.into()).into()
    }

    /// A `RuntimeError`.
    #[cold]
    pub fn runtime(message: impl Into<String>) -> Self {
        PyRuntimeError::new_err(message.into()).into()
    }

    /// The `TypeError` for getting `found` in place of `wanted`.
    #[cold]
    pub fn expected(wanted: &str, found: &Bound<'_, PyAny>) -> Self {
        let name = found.get_type().name().map_or_else(|_| "another object".to_owned(), |name| name.to_string());
        let module = found.get_type().module().map(|it| it.to_string()).unwrap_or_default();
        match module.split_once("mlir.").filter(|_| !module.starts_with("ferrule.")) {
            Some((package, _)) => Self::argument(format!(
                "expected {wanted} of Ferrule, not {name} of {package}mlir: objects cross only as text or bytecode"
            )),
            None => Self::argument(format!("expected {wanted}, not {name}")),
        }
    }

    /// The error for using an object whose subclass never called `__init__` of `class`.
    #[cold]
    pub fn uninitialised(class: &str) -> Self {
        Self::runtime(format!("this object is not initialised: its class must call {class}.__init__"))
    }

    /// The error for calling `__init__` of `class` twice.
    #[cold]
    pub fn initialised_twice(class: &str) -> Self {
        Self::runtime(format!("this {class} is initialised already, and cannot change"))
    }

    /// A `TypeError` as the `RuntimeError` that upstream raises for a wrong item in some lists.
    #[cold]
    pub fn for_list_item(self, py: Python<'_>) -> Self {
        match self {
            Self::Python(error) if error.is_instance_of::<PyTypeError>(py) => {
                Self::runtime(error.value(py).to_string())
            }
            other => other,
        }
    }
}

impl From<Error> for Fault {
    #[inline]
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

impl From<PyErr> for Fault {
    #[cold]
    fn from(error: PyErr) -> Self {
        Self::Python(Box::new(error))
    }
}

impl From<CastError<'_, '_>> for Fault {
    #[cold]
    fn from(error: CastError<'_, '_>) -> Self {
        PyErr::from(error).into()
    }
}

impl From<CastIntoError<'_>> for Fault {
    #[cold]
    fn from(error: CastIntoError<'_>) -> Self {
        PyErr::from(error).into()
    }
}

impl From<std::convert::Infallible> for Fault {
    fn from(never: std::convert::Infallible) -> Self {
        match never {}
    }
}

/// For the result of a callback: an exception passes through the core and comes out as itself.
impl From<Fault> for Error {
    #[cold]
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Core(error) => error,
            Fault::Python(error) => Self::from_callback(*error),
        }
    }
}

impl From<Fault> for PyErr {
    #[cold]
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Python(error) => *error,
            Fault::Core(error) => exception(error),
        }
    }
}

/// The Python exception that `error` carries, or else the `OSError` of the system.
fn take_exception(error: &mut Error) -> Option<PyErr> {
    match error.take_payload()?.downcast::<PyErr>() {
        Ok(exception) => Some(*exception),
        Err(other) => Some((*other.downcast::<std::io::Error>().ok()?).into()),
    }
}

fn exception(mut error: Error) -> PyErr {
    if let Some(exception) = take_exception(&mut error) {
        return exception;
    }
    let title = match error.kind() {
        ErrorKind::Parse => "Unable to parse",
        ErrorKind::Verify => "Verification failed",
        ErrorKind::Transform => "Transformation failed",
        ErrorKind::Index => return PyIndexError::new_err(error.to_string()),
        ErrorKind::OutOfMemory => return PyMemoryError::new_err(error.to_string()),
        ErrorKind::Io => return PyOSError::new_err(error.to_string()),
        ErrorKind::Stale | ErrorKind::Callback | ErrorKind::Internal | ErrorKind::Execution => {
            return PyRuntimeError::new_err(error.to_string());
        }
        _ => return PyValueError::new_err(error.to_string()),
    };
    Python::attach(|py| diagnostics::mlir_error(py, stack::current_context(py).as_ref().map(Cx), title, &error))
}

impl Cx<'_> {
    /// `error` as an `MLIRError` under `title`, with its diagnostics. A callback's exception, a stale
    /// handle and mixed contexts stay what they are.
    #[cold]
    pub fn report(self, title: &str, mut error: Error) -> Fault {
        match error.kind() {
            ErrorKind::Callback
            | ErrorKind::Stale
            | ErrorKind::Foreign
            | ErrorKind::Internal
            | ErrorKind::OutOfMemory => error.into(),
            kind => {
                let cause = take_exception(&mut error).filter(|_| kind == ErrorKind::Io);
                let exception = diagnostics::mlir_error(self.py(), Some(self), title, &error);
                exception.set_cause(self.py(), cause);
                exception.into()
            }
        }
    }
}
