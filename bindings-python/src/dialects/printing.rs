//! Writes the pieces that a hook for custom syntax returns.

use ferrule_ir::dialect::PrintedArgument;
use ferrule_ir::text::{OpPrinter, Printer, RegionStyle};
use ferrule_ir::{Attribute, Op, Result};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use super::hooks::Hook;
use super::{Own, attached, values};
use crate::Object;
use crate::args::each;
use crate::error::{Fault, Res};
use crate::ir::RegionObject;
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

fn for_pieces(pieces: &Bound<'_, PyAny>, write: &mut dyn FnMut(&str, &Bound<'_, PyAny>) -> Res<()>) -> Res<()> {
    each(pieces, &mut |piece| write(piece.get_item(0)?.extract()?, &piece.get_item(1)?))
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

/// Writes all of an op's syntax, or with `arguments` one directive of its format.
pub fn op<'c>(
    hook: &Hook,
    printer: &mut OpPrinter<'_, 'c>,
    op: Op<'_, 'c>,
    arguments: Option<&[PrintedArgument<'c>]>,
) -> Result<()> {
    hook.on_op(op, |cx, view, own| {
        let given = arguments.map(|all| all.iter().map(|it| give(cx, it)).collect::<Res<Vec<_>>>()).transpose()?;
        let pieces = hook.ask(cx.py(), "print_op", &[view, given.into_py_any(cx.py())?])?;
        for_pieces(&pieces, &mut |verb, argument| {
            let item = |index: usize| argument.get_item(index);
            match verb {
                "operand" => printer.operand(op.ir().value(cx.take(argument)?)?),
                "successor" => printer.successor(op.ir().block(cx.take(argument)?)?),
                "newline" => printer.newline(),
                "region" => {
                    let region = op.ir().region(item(0)?.cast::<RegionObject>()?.get().0.id)?;
                    if !op.regions().any(|own| own.id() == region.id()) {
                        return Err(Fault::value("an op can write only its own regions"));
                    }
                    printer.region(region, RegionStyle::new(item(1)?.is_truthy()?, item(2)?.is_truthy()?));
                }
                "attribute_dict" => {
                    let elided: Vec<String> = item(0)?.extract()?;
                    let keep =
                        |entry: ferrule_ir::NamedAttribute<'c>| !elided.iter().any(|it| it == entry.name.as_str());
                    printer.filtered_attribute_dictionary(op, item(1)?.is_truthy()?, keep);
                }
                _ => write(own, printer, verb, argument)?,
            }
            Ok(())
        })
    })
}

/// Writes parameters of a type or an attribute.
pub fn parameters<'c>(hook: &Hook, printer: &mut Printer<'_, 'c>, values: &[Option<Attribute<'c>>]) -> Result<()> {
    attached(&hook.table, printer.context(), |cx, _, own| {
        let pieces = hook.ask(cx.py(), "print_parameters", &[cx.list(values.iter().copied())?])?;
        for_pieces(&pieces, &mut |verb, argument| write(own, printer, verb, argument))
    })
}
