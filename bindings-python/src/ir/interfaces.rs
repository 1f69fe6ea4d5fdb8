//! What an op's definition says, for the interface classes of `ferrule.ir`.

use ferrule_ir::dialect::{EffectKind, EffectTarget, Trait};
use ferrule_ir::{DictionaryAttr, Identifier, ValueId};
use pyo3::prelude::*;
use pyo3::types::PyType;

use super::OperationBase;
use super::create::types_of;
use crate::attributes::AttributeArg;
use crate::context::ContextObject;
use crate::error::{Fault, Res};
use crate::scope::Cx;
use crate::{Object, add_functions};

/// The trait that a class such as `IsTerminatorTrait` stands for.
pub fn trait_of(class: &Bound<'_, PyType>) -> Res<Trait> {
    match class.getattr_opt("_trait_name")?.map(|name| name.extract::<String>()).transpose()?.as_deref() {
        Some("terminator") => Ok(Trait::Terminator),
        Some("no_terminator") => Ok(Trait::NoTerminator),
        Some("isolated") => Ok(Trait::Isolated),
        Some("recursive_effects") => Ok(Trait::RecursiveEffects),
        _ => Err(Fault::argument(format!("{} is not the class of a trait", class.name()?))),
    }
}

/// Whether the op called `name` is registered and can answer for `"inference"`, `"effects"` or `"speculation"`.
#[pyfunction]
fn _op_answers(context: &Bound<'_, ContextObject>, name: &str, question: &str) -> Res<bool> {
    Ok(Identifier::new(Cx(context).core(), name)?.resolve_op()?.is_some_and(|op| match question {
        "inference" => op.infers_results() && !op.results().is_empty(),
        "effects" => op.effects().is_some() && !op.has_trait(Trait::RecursiveEffects),
        _ => {
            [Trait::Speculatable, Trait::RecursivelySpeculatable].into_iter().any(|it| op.has_trait(it))
                || op.description().speculate.is_some()
        }
    }))
}

/// The result types of the op called `name` with these operands and attributes.
#[pyfunction]
fn _infer_result_types(
    context: &Bound<'_, ContextObject>,
    name: &str,
    operands: &Bound<'_, PyAny>,
    attributes: Option<AttributeArg>,
) -> Res<Object> {
    let cx = Cx(context);
    attributes.map_or(Ok(()), |attributes| cx.check_same(attributes.cx, "attribute"))?;
    let entries =
        attributes.map(|it| it.cast::<DictionaryAttr>()).transpose()?.map_or(&[][..], DictionaryAttr::entries);
    let operands = cx.take_all::<ValueId>(operands)?;
    let types = cx.read(|ir| types_of(ir, &operands))?;
    cx.list(cx.core().op_definition(name)?.infer_result_types(&types, entries)?)
}

/// Each effect of an op: its kind, and the value that it is on, or None.
#[pyfunction]
fn _effects(operation: &Bound<'_, OperationBase>) -> Res<Vec<(&'static str, Object)>> {
    let (py, handle) = (operation.py(), operation.get().handle()?);
    let effects = handle.read(py, |cx, op| {
        let mut found = Vec::new();
        for effect in op.definition().and_then(|definition| definition.effects()).unwrap_or_default() {
            let kind = match effect.kind {
                EffectKind::Read => "Read",
                EffectKind::Allocate => "Allocate",
                EffectKind::Free => "Free",
                _ => "Write",
            };
            match effect.on {
                EffectTarget::Operands(group) => {
                    found.extend(op.operands_named(group)?.map(|it| (kind, Some(cx.value(it)))))
                }
                EffectTarget::Results(group) => {
                    found.extend(op.results_named(group)?.map(|it| (kind, Some(cx.value(it)))))
                }
                _ => found.push((kind, None)),
            }
        }
        Ok(found)
    })?;
    effects.into_iter().map(|(kind, value)| Ok((kind, handle.cx(py).wrap(value)?))).collect()
}

/// The value of `Speculatability` for an op.
#[pyfunction]
fn _speculatability(operation: &Bound<'_, OperationBase>) -> Res<u8> {
    operation.get().handle()?.read(operation.py(), |_, op| match op.definition() {
        Some(definition) if definition.is_speculatable(op)? => {
            Ok(1 + u8::from(op.has_trait(Trait::RecursivelySpeculatable)))
        }
        _ => Ok(0),
    })
}

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_functions!(module, _op_answers, _infer_result_types, _effects, _speculatability);
    Ok(())
}
