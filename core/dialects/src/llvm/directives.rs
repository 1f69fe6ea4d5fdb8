//! The parts of assembly formats that data cannot say.

use ferrule_ir::dialect::{Hooks, ParsedArgument, PrintedArgument};
use ferrule_ir::text::{Delimiter, OpParser, OpPrinter};
use ferrule_ir::{Attribute, DenseArrayAttr, Op, Result};

use super::types::{member_at, with_lanes};
use super::{DYNAMIC_INDEX, enumeration, number};
use crate::shared::Few;

pub(super) fn add_hooks(hooks: &mut Hooks) {
    for name in ["ICmpPredicate", "FCmpPredicate"] {
        hooks.directive(
            name,
            move |parser, arguments| {
                let (start, cases) = (parser.position(), enumeration(parser.context(), name)?);
                let value = cases.case(&parser.keyword_or_string()?);
                let value = value.ok_or_else(|| parser.error_at(start, "unknown comparison predicate"))?;
                arguments[0].attribute = Some(cases.attribute(value)?);
                Ok(())
            },
            move |printer, op, arguments| {
                let value = arguments[0].attribute.and_then(number).unwrap_or(-1);
                let keyword = enumeration(op.context(), name)?.keyword(value as u64);
                printer.string(keyword.ok_or_else(|| op.error("has no predicate"))?);
                Ok(())
            },
        );
    }
    hooks.directive("Indices", parse_indices, print_indices);
    hooks.directive("Member", find_member, |_, _, _| Ok(()));
    hooks.directive("Shuffled", find_shuffled, |_, _, _| Ok(()));
}

fn parse_indices<'c>(parser: &mut OpParser<'_, 'c>, arguments: &mut [ParsedArgument<'c>]) -> Result<()> {
    let mut indices = Few::new();
    if parser.at_operand() || parser.at_integer() {
        parser.list(Delimiter::None, |parser| {
            if parser.at_operand() {
                arguments[0].operands.push(parser.operand()?);
                indices.push(DYNAMIC_INDEX);
            } else {
                indices.push(parser.integer()?);
            }
            Ok(())
        })?;
    }
    arguments[1].attribute = Some(DenseArrayAttr::i32(parser.context(), &indices).into());
    Ok(())
}

fn print_indices<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>, _: &[PrintedArgument<'c>]) -> Result<()> {
    let mut operands = op.operands().skip(1);
    printer.list(super::verify::raw_indices(op)?, |printer, &index| {
        match (index == DYNAMIC_INDEX).then(|| operands.next()).flatten() {
            Some(operand) => printer.operand(operand),
            None => printer.integer(index.into()),
        }
    });
    Ok(())
}

/// Reads nothing: the member's type follows from the container's and the position.
fn find_member<'c>(parser: &mut OpParser<'_, 'c>, arguments: &mut [ParsedArgument<'c>]) -> Result<()> {
    let position = arguments[2].attribute.and_then(Attribute::dyn_cast).and_then(DenseArrayAttr::as_i64);
    let member = arguments[1].types.first().map(|&container| member_at(container, position.unwrap_or_default()));
    arguments[0].types.extend(member.transpose().map_err(|error| parser.locate(parser.op_position(), error))?);
    Ok(())
}

/// Reads nothing: the result has a lane for each item of the mask.
fn find_shuffled<'c>(parser: &mut OpParser<'_, 'c>, arguments: &mut [ParsedArgument<'c>]) -> Result<()> {
    let lanes = arguments[2].attribute.and_then(Attribute::dyn_cast).map_or(0, DenseArrayAttr::len);
    let result = arguments[1].types.first().map(|&input| with_lanes(input, lanes));
    arguments[0].types.extend(result.transpose().map_err(|error| parser.locate(parser.op_position(), error))?);
    Ok(())
}
