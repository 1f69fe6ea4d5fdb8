//! Passes, patterns and conversions, for `ferrule.passmanager` and `ferrule.rewrite`.
//!
//! Those modules keep pipelines and patterns as Python data, where the collector sees every
//! callback. The core's objects are built from that for one run, and dropped after it.

mod artifacts;
mod conversion;
mod passes;
mod patterns;

use ferrule_ir::{Ir, OpId};
use pyo3::intern;
use pyo3::prelude::*;

use crate::callback::Callback;
use crate::error::Res;
use crate::invoke::Invoke;
use crate::ir::OperationBase;

/// Runs a driver on an op. Other threads run meanwhile if it `is_native`.
fn drive(
    operation: &Bound<'_, OperationBase>,
    is_native: bool,
    title: &str,
    driver: &(dyn Fn(&mut Ir<'_>, OpId) -> ferrule_ir::Result<()> + Sync),
) -> Res<()> {
    let handle = operation.get().handle()?;
    let (cx, id) = (handle.cx(operation.py()), handle.id);
    cx.detached(is_native, |shared| shared.write(|ir| driver(ir, id))).map_err(|error| cx.report(title, error))
}

/// The core's view of a Python function that takes an op, may edit, and answers yes or no.
fn op_callback(
    function: Bound<'_, PyAny>,
) -> impl for<'c> Fn(&mut Ir<'c>, OpId) -> ferrule_ir::Result<bool> + Send + Sync + 'static {
    let callback = Callback::new(function.unbind());
    move |ir, id| {
        callback.call_lending(ir, |cx, function| {
            let op = cx.read(|ir| Ok(cx.op(ir.op(id)?)))?;
            Ok(function.invoke_on(cx.wrap(op)?)?.is_truthy()?)
        })
    }
}

/// The case that a member of a Python enum stands for, by its value.
fn case<T: Copy>(member: &Bound<'_, PyAny>, cases: &[T]) -> Res<T> {
    // As upstream, a member's number will do.
    let value = member.getattr_opt(intern!(member.py(), "value"))?.as_ref().unwrap_or(member).extract()?;
    Ok(cases[crate::args::forward_position("case", value, cases.len())?])
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    crate::add_functions!(module, passes::_pipeline_text, passes::_run_pipeline, passes::_to_llvm_ir);
    crate::add_functions!(module, artifacts::_to_portable_artifact, artifacts::_stablehlo_versions);
    crate::add_functions!(module, artifacts::_older_stablehlo_version);
    crate::add_functions!(module, passes::_shipped_passes, passes::_llvm_float_type);
    crate::add_functions!(
        module,
        passes::_llvm_set_struct_body,
        passes::_type_completion,
        patterns::_replace_op_with_lists
    );
    crate::add_functions!(module, patterns::_apply_patterns, patterns::_replace_op, conversion::_apply_conversion);
    crate::add_functions!(module, conversion::_convert_type, conversion::_has_legal_types);
    crate::add_functions!(module, conversion::_convert_region_types, conversion::_convert_signature);
    Ok(())
}
