//! Pipelines, and translation to LLVM IR.

use std::borrow::Cow;
use std::sync::LazyLock;

use ferrule_ir::pass::{Pass, PassDefinition, PassManager, PassRegistry, Pipeline};
use ferrule_ir::{Error, ErrorKind, FloatType};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::Object;
use crate::callback::Callback;
use crate::error::{Fault, Res};
use crate::invoke::Invoke;
use crate::ir::OperationBase;
use crate::types::TypeArg;

static SHIPPED: LazyLock<PassRegistry> = LazyLock::new(ferrule_dialects::passes);

/// A pass written in Python: its name, the op that it is for or "", its options' defaults, and a
/// function of an op and the options' values that tells whether it succeeded.
type PythonPass<'py> = (String, String, Vec<(String, String)>, Bound<'py, PyAny>);

fn define((name, anchor, defaults, function): PythonPass<'_>) -> PassDefinition {
    let (callback, own_name) = (Callback::new(function.unbind()), name.clone());
    let definition = PassDefinition::new(&name, "", move |options| {
        let options: Vec<_> = options.iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
        let callback = callback.clone();
        let pass = Pass::new(&own_name, move |ir, id| {
            let succeeded = callback.call_lending(ir, |cx, function| {
                let op = cx.read(|ir| Ok(cx.operation(ir.op(id)?)))?;
                Ok(function.invoke((cx.wrap(op)?, options.clone()))?.is_truthy()?)
            })?;
            if succeeded { Ok(()) } else { Err(Error::new(ErrorKind::Transform, "the pass signalled failure")) }
        });
        Ok(if anchor.is_empty() { pass } else { pass.on(&anchor) })
    });
    defaults.iter().fold(definition, |definition, (name, default)| definition.option(name, default, ""))
}

/// The pipeline that starts as `text`, with each of `steps` added: more text, or a pass.
fn assemble(text: &str, steps: Vec<Bound<'_, PyAny>>, named: Vec<PythonPass<'_>>) -> Res<Pipeline> {
    let mut registry = Cow::Borrowed(&*SHIPPED);
    for pass in named {
        registry.to_mut().insert(define(pass));
    }
    let mistake = |error: Error| Fault::value(error.to_string());
    let mut pipeline = Pipeline::parse(text, &registry).map_err(mistake)?;
    for step in steps {
        match step.cast::<PyString>() {
            Ok(text) => pipeline.add_text(text.to_str()?, &registry).map_err(mistake)?,
            Err(_) => pipeline.add(define(step.extract()?).create("")?),
        };
    }
    Ok(pipeline)
}

/// Checks a pipeline, and gives its text.
#[pyfunction]
pub fn _pipeline_text(text: &str, steps: Vec<Bound<'_, PyAny>>, named: Vec<PythonPass<'_>>) -> Res<String> {
    Ok(assemble(text, steps, named)?.to_string())
}

/// The name and the summary of each pass that is built in.
#[pyfunction]
pub fn _shipped_passes() -> Vec<(&'static str, &'static str)> {
    SHIPPED.iter().map(|pass| (pass.name(), pass.summary())).collect()
}

/// Runs a pipeline on an op.
#[pyfunction]
pub fn _run_pipeline(
    operation: &Bound<'_, OperationBase>,
    text: &str,
    steps: Vec<Bound<'_, PyAny>>,
    named: Vec<PythonPass<'_>>,
    settings: &Bound<'_, PyAny>,
) -> Res<()> {
    let mut manager = PassManager::new(assemble(text, steps, named)?);
    let flag = |name: &str| settings.getattr(name)?.is_truthy();
    (manager.verify_each, manager.timing, manager.statistics) = (flag("verify")?, flag("timing")?, flag("statistics")?);
    let printing = &mut manager.printing;
    (printing.before_all, printing.after_all) = (flag("before_all")?, flag("after_all")?);
    (printing.only_changed, printing.only_failed) = (flag("only_changed")?, flag("only_failed")?);
    (printing.options.debug_info, printing.options.generic) = (flag("debug_info")?, flag("generic")?);
    printing.module_scope = flag("module_scope")?;
    printing.options.elide_elements_above = settings.getattr("elements_limit")?.extract()?;
    printing.options.elide_resources_above = settings.getattr("resource_limit")?.extract()?;
    printing.directory = settings.getattr("directory")?.extract()?;
    let shared = operation.get().handle()?.cx(operation.py()).shared().share();
    manager.report_to(move |text| {
        let write = |py: Python<'_>| py.import("sys")?.getattr("stderr")?.getattr("write")?.invoke((text,)).map(drop);
        let write = || Python::attach(write);
        Ok(shared.as_ref().map_or_else(write, |shared| shared.step_aside(write)).map_err(Fault::from)?)
    });
    super::drive(operation, true, "Failure while executing pass pipeline", &|ir, op| manager.run(ir, op))
}

/// A module of the `llvm` dialect as LLVM IR.
#[pyfunction]
pub fn _to_llvm_ir(operation: &Bound<'_, OperationBase>) -> Res<String> {
    let handle = operation.get().handle()?;
    let (cx, id) = (handle.cx(operation.py()), handle.id);
    let text = cx.detached(true, |shared| shared.read(|ir| ferrule_dialects::llvm::to_llvm_ir(ir.op(id)?)));
    text.map_err(|error| cx.report("Unable to translate to LLVM IR", error))
}

/// The type that LLVM has for the format of a float-like type.
#[pyfunction]
pub fn _llvm_float_type(ty: TypeArg) -> Res<Object> {
    ty.cx.wrap(ferrule_dialects::llvm::float_type(ty.value.cast::<FloatType>()?)?)
}

/// Gives a body to an `llvm` struct that is only a name.
#[pyfunction]
pub fn _llvm_set_struct_body(ty: TypeArg, members: &Bound<'_, PyAny>, is_packed: bool) -> Res<()> {
    let members = ty.cx.take_all::<ferrule_ir::Type>(members)?;
    Ok(ferrule_dialects::llvm::set_struct_body(ty.value, &members, is_packed)?)
}

/// The type that one which is only a name stands for, or else itself.
#[pyfunction]
pub fn _type_completion(ty: TypeArg) -> Res<Object> {
    ty.cx.wrap(ty.value.completion().unwrap_or(ty.value))
}
