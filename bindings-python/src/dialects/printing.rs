//! Writes the pieces that a hook for custom syntax returns.

use ferrule_ir::OpId;
use ferrule_ir::dialect::PrintedArgument;
use ferrule_ir::text::{OpPrinter, Printer, RegionStyle};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use super::calls::Run;
use super::{Own, values};
use crate::Object;
use crate::args::each;
use crate::error::{Fault, Res};
use crate::invoke::Invoke;
use crate::ir::RegionObject;
use crate::python::imported;
use crate::scope::Cx;

/// Writes a piece that any hook may return.
fn write<'c>(own: Own<'_, 'c>, printer: &mut Printer<'_, 'c>, verb: &str, argument: &Bound<'_, PyAny>) -> Res<()> {
    match verb {
        "text" => printer.write(argument.extract()?),
        "string" => printer.string(argument.extract::<&str>()?),
        "symbol_name" => printer.symbol_name(argument.extract::<&str>()?),
        "dimensions" => printer.dimensions(&argument.extract::<Vec<i64>>()?),
        "type" => printer.ty(own.ty(argument)?),
        "attribute" => printer.attribute(own.attribute(argument)?),
        "attribute_without_type" => printer.attribute_without_type(own.attribute(argument)?),
        _ => return Err(Fault::value(format!("only an op's syntax can write '{verb}'"))),
    }
    Ok(())
}

/// Runs Python code with a printer, and then writes the pieces that it gave that.
fn with_printer<'py>(
    py: Python<'py>,
    arguments: Vec<Object>,
    run: &Run<'_, 'py>,
    write: &mut dyn FnMut(&str, &Bound<'_, PyAny>) -> Res<()>,
) -> Res<Bound<'py, PyAny>> {
    let printer = imported!(py, "ferrule.dialects.ext._syntax", "Printer")?.invoke((arguments,))?;
    let answer = run(&printer)?;
    each(&printer.getattr("_pieces")?, &mut |piece| write(piece.get_item(0)?.extract()?, &piece.get_item(1)?))?;
    Ok(answer)
}

/// An argument of a directive as a tuple of its fields.
fn give(cx: Cx<'_>, it: &PrintedArgument<'_>) -> Res<Object> {
    let (regions, successors) = cx.read(|ir| {
        let regions = it.regions.iter().map(|&id| Ok(cx.region(ir.region(id)?))).collect::<Res<Vec<_>>>()?;
        Ok((regions, it.successors.iter().map(|&id| Ok(cx.block(ir.block(id)?))).collect::<Res<Vec<_>>>()?))
    })?;
    let (attribute, operands, types) = (cx.wrap(it.attribute)?, values(cx, &it.operands)?, cx.wrap(it.types.clone())?);
    Ok((attribute, operands, it.lengths.clone(), types, cx.wrap(regions)?, cx.wrap(successors)?)
        .into_py_any(cx.py())?)
}

/// Lends the printer of `op`, with the `arguments` of a directive if it is in one.
pub fn op<'a, 'c>(
    own: Own<'a, 'c>,
    printer: &mut OpPrinter<'_, 'c>,
    op: Option<OpId>,
    arguments: Option<&[PrintedArgument<'c>]>,
    run: &Run<'_, 'a>,
) -> Res<Bound<'a, PyAny>> {
    let (cx, ir) = (own.0, printer.ir());
    let op = || Res::Ok(ir.op(op.ok_or_else(|| Fault::value("there is no op to write parts of"))?)?);
    let given = arguments.unwrap_or_default().iter().map(|it| give(cx, it)).collect::<Res<_>>()?;
    with_printer(cx.py(), given, run, &mut |verb, argument| {
        let item = |index: usize| argument.get_item(index);
        match verb {
            "operand" => printer.operand(ir.value(cx.take(argument)?)?),
            "successor" => printer.successor(ir.block(cx.take(argument)?)?),
            "newline" => printer.newline(),
            "region" => {
                let region = ir.region(item(0)?.cast::<RegionObject>()?.get().0.id)?;
                if region.parent_op() != Some(op()?) {
                    return Err(Fault::value("an op can write only its own regions"));
                }
                printer.region(region, RegionStyle::new(item(1)?.is_truthy()?, item(2)?.is_truthy()?));
            }
            "attribute_dict" => {
                let elided: Vec<String> = item(0)?.extract()?;
                let keep = |entry: ferrule_ir::NamedAttribute<'c>| !elided.iter().any(|it| it == entry.name.as_str());
                printer.filtered_attribute_dictionary(op()?, item(1)?.is_truthy()?, keep);
            }
            _ => write(own, printer, verb, argument)?,
        }
        Ok(())
    })
}

/// Lends the printer of a type or an attribute.
pub fn plain<'a, 'c>(own: Own<'a, 'c>, printer: &mut Printer<'_, 'c>, run: &Run<'_, 'a>) -> Res<Bound<'a, PyAny>> {
    with_printer(own.0.py(), Vec::new(), run, &mut |verb, argument| write(own, printer, verb, argument))
}
