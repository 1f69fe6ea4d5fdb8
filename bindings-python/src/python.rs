//! Reaching the parts of the package that are written in Python.

use pyo3::prelude::*;

use crate::Object;
use crate::error::Res;
use crate::invoke::Invoke;

/// An object of a Python module, imported once: a `PyResult<&Bound<PyAny>>`.
macro_rules! imported {
    ($py:expr, $module:literal, $name:literal) => {{
        static OBJECT: pyo3::sync::PyOnceLock<$crate::Object> = pyo3::sync::PyOnceLock::new();
        $crate::python::import_once($py, &OBJECT, $module, $name)
    }};
}

pub(crate) use imported;

/// Behind `imported!`. The import runs before the cell is claimed, so it may come back here.
#[inline]
pub fn import_once<'a, 'py>(
    py: Python<'py>,
    cell: &'a pyo3::sync::PyOnceLock<Object>,
    module: &str,
    name: &str,
) -> PyResult<&'a Bound<'py, PyAny>> {
    if let Some(object) = cell.get(py) {
        return Ok(object.bind(py));
    }
    let object = py.import(module)?.getattr(name)?.unbind();
    Ok(cell.get_or_init(py, || object).bind(py))
}

/// As `PyBytes::new`, but with `MemoryError` in place of a panic.
pub fn large_bytes<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Bound<'py, pyo3::types::PyBytes>> {
    pyo3::types::PyBytes::new_with(py, bytes.len(), |room| {
        room.copy_from_slice(bytes);
        Ok(())
    })
}

/// Writes a line to `sys.stderr`.
pub fn dump(py: Python<'_>, text: &str) -> Res<()> {
    let line = format!("{}\n", text.trim_end_matches('\n'));
    py.import("sys")?.getattr("stderr")?.getattr("write")?.invoke((line,))?;
    Ok(())
}

/// A property of a class, such as `Context.current`.
#[pyclass(frozen, module = "ferrule._native")]
pub struct ClassProperty(pub fn(Python<'_>) -> Res<Object>);

#[pymethods]
impl ClassProperty {
    fn __get__(&self, py: Python<'_>, _instance: &Bound<'_, PyAny>, _owner: &Bound<'_, PyAny>) -> Res<Object> {
        self.0(py)
    }
}
