//! The command lines that the package installs.

use std::ffi::OsString;
use std::process::ExitCode;

use pyo3::prelude::*;

/// Runs `ferrule-opt`, and tells whether it succeeded.
#[pyfunction]
fn _ferrule_opt(py: Python<'_>, arguments: Vec<OsString>) -> bool {
    let run = || ferrule_opt::main_with(arguments, ferrule_dialects::registry(), &ferrule_dialects::passes());
    py.detach(run) == ExitCode::SUCCESS
}

/// Runs `ferrule-dialect`, and tells whether it succeeded.
#[pyfunction]
fn _ferrule_dialect(py: Python<'_>, arguments: Vec<OsString>) -> bool {
    py.detach(|| ferrule_dialect::main(arguments, ferrule_dialects::registry())) == ExitCode::SUCCESS
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    crate::add_functions!(module, _ferrule_opt, _ferrule_dialect);
    Ok(())
}
