//! Diagnostics on their way to Python: to a handler, or inside an `MLIRError`.

use std::sync::atomic::Ordering;

use ferrule_ir::{Diagnostic, Error, HandlerId, Location, Severity};
use pyo3::prelude::*;

use crate::args::forward_position;
use crate::context::ContextObject;
use crate::error::Res;
use crate::invoke::Invoke;
use crate::location::LocationArg;
use crate::python::{dump, imported};
use crate::scope::Cx;
use crate::{Object, add_classes, add_functions};

/// In the order of the values of `DiagnosticSeverity`.
const SEVERITIES: [Severity; 4] = [Severity::Error, Severity::Warning, Severity::Note, Severity::Remark];

/// A `Diagnostic` of `ferrule.ir`. Without a context it has no location.
fn describe(py: Python<'_>, cx: Option<Cx<'_>>, diagnostic: &Diagnostic) -> Res<Object> {
    let severity = SEVERITIES.iter().position(|&it| it == diagnostic.severity());
    let location = cx.map(|cx| {
        let in_file = || diagnostic.place().map(|it| Location::file(cx.core(), &it.file, it.line, it.column));
        cx.wrap(diagnostic.location(cx.core()).or_else(in_file).unwrap_or_else(|| Location::unknown(cx.core())))
    });
    let notes = diagnostic.notes().iter().map(|note| describe(py, cx, note)).collect::<Res<Vec<_>>>()?;
    let parts = (severity, location.transpose()?, diagnostic.message(), notes);
    Ok(imported!(py, "ferrule.ir", "Diagnostic")?.invoke(parts)?.unbind())
}

/// The `MLIRError` for `error`.
pub fn mlir_error(py: Python<'_>, cx: Option<Cx<'_>>, title: &str, error: &Error) -> PyErr {
    let make = || -> Res<PyErr> {
        if let Some(cx) = cx.filter(|cx| cx.0.get().emits_errors.load(Ordering::Relaxed)) {
            error.diagnostics().iter().try_for_each(|diagnostic| emit(cx, diagnostic))?;
        }
        let diagnostics = error.diagnostics().iter().map(|it| describe(py, cx, it)).collect::<Res<Vec<_>>>()?;
        let lines: Vec<_> = error.diagnostics().iter().map(Diagnostic::to_string).collect();
        let class = imported!(py, "ferrule.ir", "MLIRError")?;
        Ok(PyErr::from_value(class.getattr("_from_diagnostics")?.invoke((title, lines.join("\n"), diagnostics))?))
    };
    make().unwrap_or_else(PyErr::from)
}

/// Offers a diagnostic to the handlers, and prints an error that none takes.
pub fn emit(cx: Cx<'_>, diagnostic: &Diagnostic) -> Res<()> {
    if !cx.core().emit(diagnostic) && diagnostic.severity() == Severity::Error {
        dump(cx.py(), &diagnostic.to_string())?;
    }
    Ok(())
}

/// Emits a diagnostic whose severity is a value of `DiagnosticSeverity`.
#[pyfunction]
fn _emit_diagnostic(location: LocationArg, severity: isize, message: &str) -> Res<()> {
    let severity = SEVERITIES[forward_position("severity", severity, SEVERITIES.len())?];
    emit(location.cx, &Diagnostic::new(severity, message).at(location.value))
}

/// A function that is attached to a context as a diagnostic handler.
#[pyclass(frozen, name = "_Attachment", module = "ferrule._native")]
struct Attachment(HandlerId);

#[pymethods]
impl Attachment {
    #[new]
    fn new(context: &Bound<'_, ContextObject>, handler: Object) -> Self {
        let handler = Cx(context).callback(handler);
        Self(Cx(context).core().attach_diagnostic_handler(move |context, diagnostic| {
            let handled = handler.call(context, |cx, handler| {
                let outcome = handler.invoke((describe(cx.py(), Some(cx), diagnostic)?,));
                let handled = outcome.and_then(|handled| handled.is_truthy());
                // The core cannot fail here, so nobody is left to catch it.
                Ok(handled.map_err(|error| error.write_unraisable(cx.py(), Some(handler))).unwrap_or(false))
            });
            handled.unwrap_or(false)
        }))
    }

    /// Detaches it from the context that it was attached to.
    fn detach(&self, context: &Bound<'_, ContextObject>) -> bool {
        Cx(context).core().detach_diagnostic_handler(self.0)
    }
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_classes!(module, Attachment);
    add_functions!(module, _emit_diagnostic);
    Ok(())
}
