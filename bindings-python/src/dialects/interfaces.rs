//! Declaring, attaching and calling interfaces, for `ferrule.ir.Interface`.

use ferrule_ir::interface::{InterfaceDescription, Tool};
use pyo3::prelude::*;

use super::Own;
use super::calls::Code;
use crate::Object;
use crate::args::collect;
use crate::context::ContextObject;
use crate::error::Res;
use crate::scope::Cx;

#[pyfunction]
fn _declare_interface(context: &Bound<'_, ContextObject>, name: &str, on: &str, methods: Vec<String>) -> Res<()> {
    Cx(context).core().declare_interface(name, InterfaceDescription::new(on.parse()?, methods)?)?;
    Ok(())
}

/// Its subject, and the name and signature of each method.
#[pyfunction]
fn _describe_interface(context: &Bound<'_, ContextObject>, name: &str) -> Res<(String, Vec<(String, String)>)> {
    let description = Cx(context).core().interface(name)?.description();
    let methods = description.methods.iter().map(|method| (method.name.clone(), method.to_string()));
    Ok((description.on.sort().to_string(), methods.collect()))
}

#[pyfunction]
fn _attach_interface(
    context: &Bound<'_, ContextObject>,
    name: &str,
    target: &str,
    methods: Vec<String>,
    run: Object,
) -> Res<()> {
    let cx = Cx(context);
    Ok(cx.shared().attach(name, target, &methods, Code::Methods(cx.callback(run), methods.clone()))?)
}

#[pyfunction]
fn _implements(context: &Bound<'_, ContextObject>, name: &str, subject: &Bound<'_, PyAny>) -> Res<bool> {
    let cx = Cx(context);
    Ok(cx.shared().implements(name, &Own(cx, cx.core()).datum(subject, 0)?)?)
}

#[pyfunction]
fn _call_method(context: &Bound<'_, ContextObject>, name: &str, method: &str, given: &Bound<'_, PyAny>) -> Res<Object> {
    let cx = Cx(context);
    let _busy = cx.busy();
    let values = collect(given, |item| Own(cx, cx.core()).datum(item, 0))?.into_vec();
    Ok(cx.shared().call_method((name, method), values, Tool::None, |result| Ok(cx.wrap(&result)?))?)
}

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    crate::add_functions!(
        module,
        _declare_interface,
        _describe_interface,
        _attach_interface,
        _implements,
        _call_method
    );
    Ok(())
}
