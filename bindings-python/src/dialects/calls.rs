//! Python's hooks and methods as the core calls them, and each datum as a Python object.

use ferrule_host::{Call, HostCode};
use ferrule_ir::dialect::{Lookup, SymbolTables};
use ferrule_ir::interface::{Datum, Tool};
use ferrule_ir::{Ir, OpId, Result};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyString, PyTuple};

use super::lent::lend;
use super::{Own, parsing, printing};
use crate::Object;
use crate::args::collect;
use crate::attributes::AttributeObject;
use crate::callback::Callback;
use crate::error::{Fault, Res};
use crate::invoke::Invoke;
use crate::ir::{BlockObject, InsertionPoint, OperationBase, RegionObject, ValueObject};
use crate::python::imported;
use crate::scope::{Cx, Wrap};
use crate::types::TypeObject;

/// Runs Python code, given the object that stands for the call's tool.
pub(super) type Run<'r, 'py> = dyn Fn(&Bound<'py, PyAny>) -> Res<Bound<'py, PyAny>> + 'r;

pub(super) enum Code {
    /// The hook of this name, in an object that has a method for each sort of hook.
    Hook(Callback, String),
    /// The methods of these names, behind a function that takes the name first.
    Methods(Callback, Vec<String>),
}

impl HostCode for Code {
    fn provides(&self, method: &str) -> bool {
        matches!(self, Self::Methods(_, names) if names.iter().any(|name| name == method))
    }

    fn call<'c>(&self, Call { context, name, values, tool, .. }: Call<'_, '_, 'c>) -> Result<Datum<'c>> {
        let (Self::Hook(callback, _) | Self::Methods(callback, _)) = self;
        callback.attached(context, |cx, object| {
            let (py, own) = (cx.py(), Own(cx, context));
            let (function, label) = match self {
                Self::Hook(_, hook) => (object.getattr(name)?, hook.as_str()),
                Self::Methods(..) => (object.clone(), name),
            };
            let run = |tool: &Bound<'_, PyAny>| {
                let mut arguments = vec![PyString::new(py, label).into_any().unbind()];
                for value in values {
                    arguments.push(if *value == Datum::Tool { tool.clone().unbind() } else { cx.wrap(value)? });
                }
                Ok(function.invoke(PyTuple::new(py, arguments)?)?)
            };
            let op = values.iter().find_map(|value| if let Datum::Op(id) = value { Some(*id) } else { None });
            let answer = match tool {
                Tool::None => run(py.None().bind(py)),
                Tool::Parser(parser) => parsing::plain(own, parser, &run),
                Tool::OpParser(parser, arguments) => parsing::op(own, parser, arguments, &run),
                Tool::Printer(printer) => printing::plain(own, printer, &run),
                Tool::OpPrinter(printer, arguments) => printing::op(own, printer, op, arguments, &run),
                Tool::Symbols(tables) => with_lookup(own, tables, op, &run),
            };
            match answer {
                // A constraint cannot fail, so nobody is left to catch an exception.
                Err(fault) if matches!(self, Self::Hook(..)) && name == "predicate" => {
                    PyErr::from(fault).write_unraisable(py, Some(object));
                    Ok(Datum::Bool(false))
                }
                answer => own.datum(&answer?, 0),
            }
        })
    }
}

/// Lends a function that gives a symbol's op, None if there is none, or `NotImplemented` if a dialect that is not
/// loaded would decide.
fn with_lookup<'a, 'c>(
    own: Own<'a, 'c>,
    tables: &mut SymbolTables<'c>,
    from: Option<OpId>,
    run: &Run<'_, 'a>,
) -> Res<Bound<'a, PyAny>> {
    let (cx, py) = (own.0, own.0.py());
    let mut lookup = |_: &str, reference: &Bound<'_, PyAny>| {
        let from = from.ok_or_else(|| Fault::value("there is no op to look from"))?;
        let reference = own.attribute(reference)?.cast()?;
        let found = own.read(|ir| {
            Ok(match tables.lookup(ir.op(from)?, reference) {
                Lookup::Found(op) => Some(Datum::Op(op.id())),
                Lookup::Missing => Some(Datum::Nothing),
                Lookup::Unknown => None,
            })
        })?;
        found.map_or_else(|| Ok(py.NotImplemented()), |found| cx.wrap(&found))
    };
    lend(py, &mut lookup, |lent| run(&imported!(py, "ferrule.dialects.ext._syntax", "lookup")?.invoke((lent,))?))
}

impl Wrap for &Datum<'_> {
    fn wrap(self, cx: Cx<'_>) -> Res<Object> {
        let py = cx.py();
        match *self {
            Datum::Nothing | Datum::Tool => Ok(py.None()),
            Datum::Bool(flag) => Ok(flag.into_py_any(py)?),
            Datum::Integer(number) => Ok(number.into_py_any(py)?),
            Datum::String(ref text) => Ok(text.into_py_any(py)?),
            Datum::Type(ty) => cx.wrap(ty),
            Datum::Attribute(attribute) => cx.wrap(attribute),
            Datum::Op(id) => cx.wrap(cx.read(|ir| Ok(cx.op(ir.op(id)?)))?),
            Datum::Value(id) => cx.wrap(cx.read(|ir| Ok(cx.value(ir.value(id)?)))?),
            Datum::Block(id) => cx.wrap(cx.read(|ir| Ok(cx.block(ir.block(id)?)))?),
            Datum::Region(id) => cx.wrap(cx.read(|ir| Ok(cx.region(ir.region(id)?)))?),
            Datum::Builder(position) => Ok(cx.read(|ir| InsertionPoint::at(cx, ir, position))?.into_py_any(py)?),
            Datum::List(ref items) => cx.list(items),
        }
    }
}

impl<'c> Own<'_, 'c> {
    /// Reads the IR, with the lifetime of the core's values.
    pub fn read<R>(self, read: impl FnOnce(&Ir<'c>) -> Res<R>) -> Res<R> {
        self.0.shared().read_in(self.1, read)
    }

    pub fn datum(self, object: &Bound<'_, PyAny>, depth: usize) -> Res<Datum<'c>> {
        let cx = self.0;
        Ok(if object.is_none() {
            Datum::Nothing
        } else if let Ok(flag) = object.cast::<PyBool>() {
            Datum::Bool(flag.is_true())
        } else if object.is_instance_of::<PyString>() {
            Datum::String(object.extract()?)
        } else if object.is_instance_of::<TypeObject>() {
            Datum::Type(self.ty(object)?)
        } else if object.is_instance_of::<AttributeObject>() {
            Datum::Attribute(self.attribute(object)?)
        } else if object.is_instance_of::<ValueObject>() {
            Datum::Value(cx.take(object)?)
        } else if object.is_instance_of::<OperationBase>() {
            Datum::Op(cx.take(object)?)
        } else if object.is_instance_of::<BlockObject>() {
            Datum::Block(cx.take(object)?)
        } else if let Ok(region) = object.cast::<RegionObject>() {
            Datum::Region(region.get().0.id)
        } else if let Ok(point) = object.cast::<InsertionPoint>() {
            Datum::Builder(point.get().handle()?.id)
        } else if !object.is_instance_of::<PyBytes>() && crate::raw::is_sequence(object) {
            let depth = Datum::deeper(depth)?;
            Datum::List(collect(object, |item| self.datum(item, depth))?.into_vec())
        } else if object.hasattr("__index__")? {
            Datum::Integer(object.extract()?)
        } else {
            return Err(Fault::expected("None, a bool, an int, a str, a part of the IR or a list of those", object));
        })
    }
}
