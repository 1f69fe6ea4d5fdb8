//! The core's hooks, as calls to one Python object.
//!
//! That has a method for each sort of hook, which takes the hook's name first.

use std::sync::Arc;

use ferrule_ir::analysis::MemoryEffects;
use ferrule_ir::dialect::{ConstantOp, Folded, Hooks, Inference, Lookup, Replacement, SymbolTables};
use ferrule_ir::{Attribute, Element, Error, ErrorKind, Identifier, NamedAttribute, Op, Result, Type, ValueId};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::lent::lend;
use super::{Own, attached, parsing, printing};
use crate::Object;
use crate::args::collect;
use crate::callback::Callback;
use crate::error::Res;
use crate::invoke::Invoke;
use crate::ir::ValueObject;
use crate::scope::Cx;

/// One name in the Python object's table.
pub(super) struct Hook {
    pub table: Callback,
    name: String,
}

impl Hook {
    pub fn ask<'py>(&self, py: Python<'py>, sort: &str, arguments: &[Object]) -> Res<Bound<'py, PyAny>> {
        let mut all = vec![pyo3::types::PyString::new(py, &self.name).into_any()];
        all.extend(arguments.iter().map(|argument| argument.bind(py).clone()));
        Ok(self.table.object().bind(py).getattr(sort)?.invoke(PyTuple::new(py, all)?)?)
    }

    /// Runs `call` with `op` as an instance of its class, while Python may read the IR.
    pub fn on_op<'c, R>(
        &self,
        op: Op<'_, 'c>,
        call: impl for<'a> FnOnce(Cx<'a>, Object, Own<'a, 'c>) -> Res<R>,
    ) -> Result<R> {
        self.table.call_reading(op.ir(), |cx, _| {
            let held = cx.read(|ir| Ok(cx.op(ir.op(op.id())?)))?;
            call(cx, cx.wrap(held)?, Own(cx, op.context()))
        })
    }

    fn verify(&self, op: Op<'_, '_>) -> Result<()> {
        verdict(op, self.on_op(op, |cx, op, _| Ok(self.ask(cx.py(), "verify", &[op])?.extract()?))?)
    }

    fn verify_symbols<'c>(&self, op: Op<'_, 'c>, tables: &mut SymbolTables<'c>) -> Result<()> {
        let complaint = self.on_op(op, |cx, view, own| {
            let mut lookup =
                |_: &str, reference: &Bound<'_, PyAny>| found(cx, tables.lookup(op, own.attribute(reference)?.cast()?));
            lend(cx.py(), &mut lookup, |lookup| Ok(self.ask(cx.py(), "verify_symbols", &[view, lookup])?.extract()?))
        })?;
        verdict(op, complaint)
    }

    fn verify_attribute<'c>(&self, op: Op<'_, 'c>, entry: NamedAttribute<'c>) -> Result<()> {
        let complaint = self.on_op(op, |cx, op, _| {
            Ok(self.ask(cx.py(), "verify", &[op, cx.wrap(entry.name)?, cx.wrap(entry.value)?])?.extract()?)
        })?;
        verdict(op, complaint)
    }

    fn fold<'c>(&self, op: Op<'_, 'c>, constants: &[Option<Attribute<'c>>]) -> Result<Folded<'c>> {
        self.on_op(op, |cx, op, own| {
            let answer = self.ask(cx.py(), "fold", &[op, cx.list(constants.iter().copied())?])?;
            if answer.is_none() {
                return Ok(Folded::Nothing);
            }
            let replacements = collect(&answer, |item| match item.is_instance_of::<ValueObject>() {
                true => cx.take(item).map(Replacement::Value),
                false => own.attribute(item).map(Replacement::Constant),
            })?;
            Ok(if let [only] = replacements[..] { Folded::One(only) } else { Folded::Several(replacements.into_vec()) })
        })
    }

    fn infer<'c>(&self, op: &Inference<'_, 'c>) -> Result<Vec<Type<'c>>> {
        attached(&self.table, op.context(), |cx, _, own| {
            let parts = PyDict::new(cx.py());
            for (index, group) in op.definition().operands().iter().enumerate() {
                let types = op.types_of(index)?;
                let is_list = group.arity() == ferrule_ir::dialect::Arity::Variadic;
                let types = if is_list { cx.list(types.iter().copied()) } else { cx.wrap(types.first().copied()) };
                parts.set_item(group.name(), types?)?;
            }
            for (index, attribute) in op.definition().attributes().iter().enumerate() {
                parts.set_item(attribute.name(), cx.wrap(op.inherent(index))?)?;
            }
            let types = self.ask(cx.py(), "infer", &[parts.into_any().unbind()])?;
            Ok(collect(&types, |ty| own.ty(ty))?.into_vec())
        })
    }

    fn names(&self, op: Op<'_, '_>, suggest: &mut dyn FnMut(ValueId, &str)) -> Result<()> {
        let names = self.on_op(op, |cx, op, _| {
            collect(&self.ask(cx.py(), "names", &[op])?, |pair| {
                Ok((cx.take::<ValueId>(&pair.get_item(0)?)?, pair.get_item(1)?.extract::<String>()?))
            })
        })?;
        names.iter().for_each(|(value, name)| suggest(*value, name));
        Ok(())
    }

    fn affect(&self, op: Op<'_, '_>) -> Result<MemoryEffects> {
        let kinds: Vec<String> = self.on_op(op, |cx, op, _| Ok(self.ask(cx.py(), "affect", &[op])?.extract()?))?;
        Ok(kinds.iter().map(|kind| MemoryEffects::from_name(kind).unwrap_or(MemoryEffects::UNKNOWN)).collect())
    }

    fn accepts(&self, subject: Element<'_>) -> bool {
        let accepted = self.table.call(subject.context(), |cx, table| {
            let ask = || Res::Ok(self.ask(cx.py(), "call", &[element(cx, subject)?])?.is_truthy()?);
            // A constraint cannot fail, so nobody is left to catch an exception.
            Ok(ask().map_err(|fault| PyErr::from(fault).write_unraisable(cx.py(), Some(table))).unwrap_or(false))
        });
        accepted.unwrap_or(false)
    }

    fn materialize<'c>(&self, value: Attribute<'c>, ty: Type<'c>) -> Result<Option<ConstantOp<'c>>> {
        attached(&self.table, ty.context(), |cx, _, own| {
            let answer = self.ask(cx.py(), "materialize", &[cx.wrap(value)?, cx.wrap(ty)?])?;
            let Some((name, entries)) = answer.extract::<Option<(String, Bound<'_, PyAny>)>>()? else {
                return Ok(None);
            };
            let attributes = own.attribute(&entries)?.cast::<ferrule_ir::DictionaryAttr>()?.entries().to_vec();
            Ok(Some(ConstantOp { name: Identifier::new(ty.context(), &name)?, attributes }))
        })
    }
}

fn element(cx: Cx<'_>, element: Element<'_>) -> Res<Object> {
    match element {
        Element::Type(ty) => cx.wrap(ty),
        Element::Attribute(attribute) => cx.wrap(attribute),
    }
}

fn verdict(op: Op<'_, '_>, complaint: Option<String>) -> Result<()> {
    complaint.map_or(Ok(()), |message| Err(op.error(message)))
}

/// The op, None if there is none, or `NotImplemented` if a dialect that is not loaded would decide.
fn found(cx: Cx<'_>, lookup: Lookup<'_, '_>) -> Res<Object> {
    match lookup {
        Lookup::Found(op) => cx.wrap(cx.read(|ir| Ok(cx.op(ir.op(op.id())?)))?),
        Lookup::Missing => Ok(cx.py().None()),
        Lookup::Unknown => Ok(cx.py().NotImplemented()),
    }
}

/// Hooks of every sort under each of `names`: the description says which sort a name is.
pub fn bind(table: &Callback, names: &[String]) -> Hooks {
    let mut hooks = Hooks::new();
    hooks.keep_on_calling_thread();
    for name in names {
        let hook = Arc::new(Hook { table: table.clone(), name: name.clone() });
        macro_rules! shared {
            (|$it:ident $(, $input:pat_param)*| $body:expr) => {{
                let $it = hook.clone();
                move |$($input),*| $body
            }};
        }
        hooks.verify(name, shared!(|it, op| it.verify(op)));
        hooks.verify_symbols(name, shared!(|it, op, tables| it.verify_symbols(op, tables)));
        hooks.verify_attribute(name, shared!(|it, op, entry| it.verify_attribute(op, entry)));
        hooks.fold(name, shared!(|it, op, constants| it.fold(op, constants)));
        hooks.infer(name, shared!(|it, op| it.infer(op)));
        hooks.names(name, shared!(|it, op, suggest| it.names(op, suggest)));
        hooks.affect(name, shared!(|it, op| it.affect(op)));
        hooks.predicate(name, shared!(|it, subject| it.accepts(subject)));
        hooks.materialize(name, shared!(|it, value, ty| it.materialize(value, ty)));
        hooks.speculate(
            name,
            shared!(|it, op| it.on_op(op, |cx, op, _| Ok(it.ask(cx.py(), "call", &[op])?.is_truthy()?))),
        );
        hooks.derive(
            name,
            shared!(|it, ty| {
                attached(&it.table, ty.context(), |cx, _, own| own.ty(&it.ask(cx.py(), "call", &[cx.wrap(ty)?])?))
            }),
        );
        hooks.verify_parameters(
            name,
            shared!(|it, context, parameters| {
                let complaint: Option<String> = it.table.call(context, |cx, _| {
                    let parameters = cx.list(parameters.iter().copied())?;
                    Ok(it.ask(cx.py(), "verify_parameters", &[parameters])?.extract()?)
                })?;
                complaint.map_or(Ok(()), |message| Err(Error::new(ErrorKind::InvalidArgument, message)))
            }),
        );
        hooks.canonicalize(
            name,
            shared!(|it, ir, id| it.table.call_lending(ir, |cx, _| {
                let op = cx.wrap(cx.read(|ir| Ok(cx.op(ir.op(id)?)))?)?;
                Ok(it.ask(cx.py(), "canonicalize", &[op])?.is_truthy()?)
            })),
        );
        hooks.syntax(
            name,
            shared!(|it, parser| parsing::op(&it, parser, None)),
            shared!(|it, printer, op| printing::op(&it, printer, op, None)),
        );
        hooks.directive(
            name,
            shared!(|it, parser, arguments| parsing::op(&it, parser, Some(arguments))),
            shared!(|it, printer, op, arguments| printing::op(&it, printer, op, Some(arguments))),
        );
        hooks.parameter_syntax(
            name,
            shared!(|it, parser, parameters| parsing::parameters(&it, parser, parameters)),
            shared!(|it, printer, parameters| printing::parameters(&it, printer, parameters)),
        );
    }
    hooks
}
