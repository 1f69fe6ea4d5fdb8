//! What an op's definition says, for the interface classes of `ferrule.ir`.

use ferrule_ir::analysis::MemoryEffects;
use ferrule_ir::dialect::{EffectKind, EffectTarget, Trait};
use ferrule_ir::{DictionaryAttr, Identifier, ValueId};
use pyo3::prelude::*;
use pyo3::types::PyType;

use super::OperationBase;
use super::create::inference_inputs;
use crate::attributes::AttributeArg;
use crate::context::ContextObject;
use crate::error::{Fault, Res};
use crate::scope::Cx;
use crate::{Object, add_functions};

/// The core's trait that a class such as `IsTerminatorTrait` stands for, or `None` if it is written in Python.
pub fn trait_of(class: &Bound<'_, PyType>) -> Res<Option<Trait>> {
    match class.getattr_opt("_trait_name")? {
        Some(name) => Ok(name.extract::<Option<String>>()?.map(|name| name.parse()).transpose()?),
        None => Err(Fault::argument(format!("{} is not the class of a trait", class.name()?))),
    }
}

/// Whether an op, or a class of ops, has a trait that is written in Python.
pub fn has_python_trait(view: &Bound<'_, PyAny>, class: &Bound<'_, PyType>) -> Res<bool> {
    Ok(view.getattr_opt("_has_trait")?.map(|has| has.call1((class,))?.is_truthy()).transpose()?.unwrap_or(false))
}

/// Whether the op called `name` is registered and can answer for `"inference"`, `"effects"` or `"speculation"`.
#[pyfunction]
fn _op_answers(context: &Bound<'_, ContextObject>, name: &str, question: &str) -> Res<bool> {
    Ok(Identifier::new(Cx(context).core(), name)?.resolve_op()?.is_some_and(|op| match question {
        "inference" => op.infers_results() && !op.results().is_empty(),
        "effects" => {
            (op.effects().is_some() || op.description().affect.is_some()) && !op.has_trait(Trait::RecursiveEffects)
        }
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
    let definition = cx.core().op_definition(name)?;
    let (types, constants) = cx.read(|ir| inference_inputs(ir, definition, &operands))?;
    cx.list(definition.infer_with_constants(&types, &constants, entries)?)
}

const KINDS: [(MemoryEffects, &str); 4] = [
    (MemoryEffects::ALLOCATE, "Allocate"),
    (MemoryEffects::FREE, "Free"),
    (MemoryEffects::READ, "Read"),
    (MemoryEffects::WRITE, "Write"),
];

/// Each effect of an op: its kind, and the value that it is on, or None.
#[pyfunction]
fn _effects(operation: &Bound<'_, OperationBase>) -> Res<Vec<(&'static str, Object)>> {
    let (py, handle) = (operation.py(), operation.get().handle()?);
    let effects = handle.read(py, |cx, op| {
        let Some(listed) = op.definition().and_then(|definition| definition.effects()) else {
            let computed = op.memory_effects()?;
            let has = |kind| computed.intersects(kind | MemoryEffects::UNKNOWN);
            return Ok(KINDS.iter().filter(|(kind, _)| has(*kind)).map(|(_, name)| (*name, None)).collect());
        };
        let mut found = Vec::new();
        for effect in listed {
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
