//! Sets of patterns, and the drivers that need no target.

use ferrule_ir::ValueId;
use ferrule_ir::rewrite::{
    FrozenPatterns, GreedyConfig, Pattern, PatternSet, RegionSimplification, Strictness, apply_greedily, apply_once,
    replace_converted, replace_expanded,
};
use pyo3::prelude::*;

use super::conversion::Converters;
use super::{case, drive, op_callback};
use crate::callback::Callback;
use crate::error::Res;
use crate::invoke::Invoke;
use crate::ir::OperationBase;

/// A pattern's sort, root, name, benefit, function and type converter.
pub type Entry<'py> = (String, Option<String>, String, u32, Bound<'py, PyAny>, Bound<'py, PyAny>);

/// The patterns, and whether none of them calls Python.
pub fn freeze(entries: Vec<Entry<'_>>) -> Res<(FrozenPatterns, bool)> {
    let mut converters = Converters::default();
    let is_native = entries.iter().all(|entry| entry.4.is_none());
    let mut set = match entries.iter().find(|entry| entry.0 == "llvm") {
        Some(entry) => ferrule_dialects::llvm::conversion_patterns(&converters.get(&entry.5)?),
        None => PatternSet::new(),
    };
    for (sort, root, name, benefit, function, converter) in entries {
        let pattern = match (sort.as_str(), root) {
            ("llvm", _) => continue,
            ("canonicalize", _) => {
                set.add_canonicalization();
                continue;
            }
            (_, None) => Pattern::any(op_callback(function)),
            ("rewrite", Some(root)) => Pattern::new(&root, op_callback(function)),
            ("signature", Some(root)) => Pattern::function_signature(&root, &converters.get(&converter)?),
            ("retype", Some(root)) => Pattern::retype(&root, &converters.get(&converter)?),
            ("expansion", Some(root)) => {
                let callback = Callback::new(function.unbind());
                Pattern::expansion(&root, &converters.get(&converter)?, move |ir, id, step| {
                    let (operands, counts) = (step.operands(), Vec::from_iter(step.operand_lists().map(<[_]>::len)));
                    callback.call_lending(ir, |cx, function| {
                        let op = cx.read(|ir| Ok(cx.op(ir.op(id)?)))?;
                        let counts = counts.into_pyobject(function.py())?.unbind();
                        Ok(function
                            .invoke((cx.wrap(op)?, crate::dialects::values(cx, operands)?, counts))?
                            .is_truthy()?)
                    })
                })
            }
            (_, Some(root)) => {
                let callback = Callback::new(function.unbind());
                Pattern::conversion(&root, &converters.get(&converter)?, move |ir, id, operands, _| {
                    callback.call_lending(ir, |cx, function| {
                        let op = cx.read(|ir| Ok(cx.op(ir.op(id)?)))?;
                        Ok(function.invoke((cx.wrap(op)?, crate::dialects::values(cx, operands)?))?.is_truthy()?)
                    })
                })
            }
        };
        set.add(pattern.named(&name).benefit(benefit));
    }
    Ok((set.freeze(), is_native))
}

fn greedy_config(config: &Bound<'_, PyAny>) -> Res<GreedyConfig> {
    use RegionSimplification::{Aggressive, Disabled, Normal};
    use Strictness::{AnyOp, ExistingAndNewOps, ExistingOps};
    let limit = |name: &str| Res::Ok(usize::try_from(config.getattr(name)?.extract::<i64>()?).ok());
    let mut greedy = GreedyConfig::default();
    greedy.max_iterations = limit("max_iterations")?;
    greedy.max_rewrites = limit("max_num_rewrites")?;
    greedy.top_down = config.getattr("use_top_down_traversal")?.is_truthy()?;
    greedy.fold = config.getattr("enable_folding")?.is_truthy()?;
    greedy.merge_constants = config.getattr("enable_constant_cse")?.is_truthy()?;
    greedy.strictness = case(&config.getattr("strictness")?, &[AnyOp, ExistingAndNewOps, ExistingOps])?;
    greedy.regions = case(&config.getattr("region_simplification_level")?, &[Disabled, Normal, Aggressive])?;
    Ok(greedy)
}

/// Applies patterns inside an op: greedily, or with no `config` once to each op.
#[pyfunction]
pub fn _apply_patterns(
    operation: &Bound<'_, OperationBase>,
    entries: Vec<Entry<'_>>,
    config: Option<&Bound<'_, PyAny>>,
) -> Res<()> {
    let ((patterns, is_native), config) = (freeze(entries)?, config.map(greedy_config).transpose()?);
    drive(operation, is_native, "Pattern application failed", &|ir, op| match &config {
        Some(config) => apply_greedily(ir, op, &patterns, config).map(drop),
        None => apply_once(ir, op, &patterns).map(drop),
    })
}

/// Replaces an op's results and erases it. In a conversion the values may have other types.
#[pyfunction]
pub fn _replace_op(operation: &Bound<'_, OperationBase>, values: &Bound<'_, PyAny>, is_conversion: bool) -> Res<()> {
    let handle = operation.get().handle()?;
    let cx = handle.cx(operation.py());
    let values = cx.take_all::<ValueId>(values)?;
    Ok(cx.shared().erase(|ir| {
        if is_conversion { replace_converted(ir, handle.id, &values) } else { ir.replace_op(handle.id, &values) }
    })?)
}

/// Replaces each result of an op with a list of values, and erases it.
#[pyfunction]
pub fn _replace_op_with_lists(operation: &Bound<'_, OperationBase>, lists: &Bound<'_, PyAny>) -> Res<()> {
    let handle = operation.get().handle()?;
    let cx = handle.cx(operation.py());
    let lists = crate::args::collect(lists, |values| Ok(cx.take_all::<ValueId>(values)?.into_vec()))?;
    Ok(cx.shared().erase(|ir| replace_expanded(ir, handle.id, &lists))?)
}
