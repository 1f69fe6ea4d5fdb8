//! Dialects: reading their descriptions, and loading those whose hooks are written in Python.

mod calls;
mod code;
mod importing;
mod interfaces;
mod lent;
mod parsing;
mod printing;

use std::sync::Arc;

use ferrule_host::{AttributeHandle, HookSort, TypeHandle, add_hook};
use ferrule_ir::dialect::description::DialectDescription;
use ferrule_ir::dialect::{DialectDefinition, Hooks};
use ferrule_ir::{Attribute, Context, Type, ValueId};
use pyo3::prelude::*;

use crate::Object;
use crate::args::Text;
use crate::attributes::AttributeArg;
use crate::callback::Callback;
use crate::casting::KindObject;
use crate::context::ContextObject;
use crate::error::{Fault, Res};
use crate::scope::Cx;
use crate::types::TypeArg;

/// Takes what a callback returns as values of the core's context, which outlives the call.
#[derive(Clone, Copy)]
pub(crate) struct Own<'a, 'c>(Cx<'a>, &'c Context);

impl<'c> Own<'_, 'c> {
    pub fn ty(self, object: &Bound<'_, PyAny>) -> Res<Type<'c>> {
        Ok(TypeHandle::new(self.0.take(object)?).get(self.1)?)
    }

    pub fn attribute(self, object: &Bound<'_, PyAny>) -> Res<Attribute<'c>> {
        Ok(AttributeHandle::new(self.0.take(object)?).get(self.1)?)
    }

    pub fn optional_attribute(self, object: &Bound<'_, PyAny>) -> Res<Option<Attribute<'c>>> {
        (!object.is_none()).then(|| self.attribute(object)).transpose()
    }
}

/// As [`Callback::call`], for a callback that returns types or attributes.
pub(crate) fn attached<'c, R>(
    callback: &Callback,
    context: &'c Context,
    call: impl for<'a> FnOnce(Cx<'a>, &Bound<'a, PyAny>, Own<'a, 'c>) -> Res<R>,
) -> ferrule_ir::Result<R> {
    callback.call(context, |cx, object| call(cx, object, Own(cx, context)))
}

/// A list of values. The IR must be free, or lent.
pub(crate) fn values(cx: Cx<'_>, ids: &[ValueId]) -> Res<Object> {
    cx.wrap(cx.read(|ir| ids.iter().map(|&id| Ok(cx.value(ir.value(id)?))).collect::<Res<Vec<_>>>())?)
}

/// Loads a description, and returns the dialect's name. Mistakes have places only if it is from a `file`.
#[pyfunction]
fn _load_description(
    context: &Bound<'_, ContextObject>,
    toml: Text,
    file: Option<&str>,
    hooks: Object,
    hook_names: Vec<String>,
) -> Res<String> {
    let cx = Cx(context);
    let source = ferrule_ir::text::Source::from_bytes(file.unwrap_or("description"), toml.0);
    let text = source.as_ref().map_err(|error| Fault::value(error.to_string()))?.text();
    let definition = match file {
        Some(file) => DialectDefinition::from_toml(text, file),
        None => DialectDescription::from_toml(text, "description").and_then(DialectDefinition::new),
    };
    // The description says which sort of hook a name is, so each is added as every sort.
    let (table, mut hooks) = (cx.callback(hooks), Hooks::new());
    for name in hook_names {
        let code = Arc::new(calls::Code::Hook(table.clone(), name.clone()));
        HookSort::ALL.into_iter().for_each(|(sort, _)| add_hook(&mut hooks, &name, sort, code.clone()));
    }
    let definition = definition?.with_hooks(hooks);
    Ok(cx.shared().load_dialect(&definition)?.name().to_owned())
}

/// The attribute that stores a value of the enum `dialect.Name`, given as a number, a keyword or a list of flags.
#[pyfunction]
fn _enum_attribute(context: &Bound<'_, ContextObject>, name: &str, value: &Bound<'_, PyAny>) -> Res<Object> {
    let (cx, (dialect, short)) = (Cx(context), name.split_once('.').unwrap_or_default());
    let found = cx.core().load_available_dialect(dialect)?.and_then(|dialect| dialect.enumeration(short));
    let enumeration = found.ok_or_else(|| Fault::value(format!("the context has no enum '{name}'")))?;
    let number = match value.extract::<&str>() {
        Ok(keywords) => enumeration.case(keywords).or_else(|| {
            let mut flags = keywords.split([',', '|']).map(|keyword| enumeration.case(keyword.trim()));
            flags.try_fold(0, |all, flag| Some(all | flag?)).filter(|_| enumeration.description().flags)
        }),
        Err(_) => u64::try_from(value.extract::<i128>()?).ok(),
    };
    cx.wrap(enumeration.attribute(number.ok_or_else(|| Fault::value(format!("{value} is not a case of '{name}'")))?)?)
}

/// Whether a type is of a kind, or of one below it.
#[pyfunction]
fn _type_is_of_kind(ty: TypeArg, kind: &KindObject) -> bool {
    ty.value.is_kind(kind.0)
}

/// Whether an attribute is of a kind, or of one below it.
#[pyfunction]
fn _attribute_is_of_kind(attribute: AttributeArg, kind: &KindObject) -> bool {
    attribute.value.is_kind(kind.0)
}

/// Fills in the regions that follow from the rest of an op.
#[pyfunction]
fn _complete_op(op: &Bound<'_, crate::ir::OperationBase>) -> Res<()> {
    op.get().handle()?.edit(op.py(), |ir, id| {
        let completion = ir.op(id)?.definition().and_then(|it| it.interface::<ferrule_ir::dialect::Completion>());
        completion.map_or(Ok(()), |it| it.0(ir, id))
    })
}

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    crate::add_classes!(module, lent::Lent, code::DialectCode);
    crate::add_functions!(
        module,
        _load_description,
        importing::_import_description,
        importing::_irdl_descriptions,
        _enum_attribute,
        _type_is_of_kind,
        _attribute_is_of_kind,
        _complete_op
    );
    interfaces::register(module)
}
