//! The short forms of an op's types. Each gives way to `(operands) -> result` where it would lose something.

use ferrule_ir::dialect::{Hooks, ParsedArgument, PrintedArgument};
use ferrule_ir::text::{Delimiter, OpParser, OpPrinter, Punct};
use ferrule_ir::{ComplexType, Op, Result, ShapedType, TupleType, Type};

use super::{parse_signature, print_attributes};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .syntax("shared_type", parse_plain_op, print_plain_op)
        .directive("SharedType", parse_shared, print_shared)
        .directive("ComplexType", parse_complex, print_complex)
        .directive("SelectType", parse_select, print_select)
        .directive("TupleType", parse_tuple, print_tuple)
        .directive("PairedTypes", parse_paired, print_paired);
}

/// Reads `%a, %b {attributes} : type`. Most ops of a program are such, so they do without a format's lists.
fn parse_plain_op(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let operands = parser.operands(Delimiter::None)?;
    parser.attribute_dict()?;
    let before = parser.checkpoint();
    parser.expect(Punct::Colon)?;
    if parser.at(Punct::LParen) {
        parser.rewind(before);
        return parse_signature(parser, &operands);
    }
    let ty = parser.ty()?;
    parser.add_result(ty);
    parser.add_operands_of_type(&operands, ty)
}

fn print_plain_op<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    printer.write(" ");
    printer.operands(op.operands());
    print_attributes(printer, op, false, &[]);
    printer.write(" : ");
    print_shared(printer, op, &[])
}

/// Reads `(operands) -> result` into one argument each, or else calls `short` for as many types.
fn parse_types<'c, const N: usize>(
    parser: &mut OpParser<'_, 'c>,
    arguments: &mut [ParsedArgument<'c>],
    short: impl FnOnce(&mut OpParser<'_, 'c>) -> Result<[Type<'c>; N]>,
) -> Result<()> {
    let position = parser.position();
    let types = if parser.at(Punct::LParen) {
        let (inputs, results) = parser.signature()?;
        if inputs.len() + 1 != N || results.len() != 1 {
            return Err(parser.error_at(position, format!("expected the types of {} operands and one result", N - 1)));
        }
        std::array::from_fn(|index| *inputs.get(index).unwrap_or(&results[0]))
    } else {
        short(parser)?
    };
    arguments.iter_mut().zip(types).for_each(|(argument, ty)| argument.types.push(ty));
    Ok(())
}

fn parse_shared<'c>(parser: &mut OpParser<'_, 'c>, arguments: &mut [ParsedArgument<'c>]) -> Result<()> {
    parse_types(parser, arguments, |parser| Ok([parser.ty()?; 2]))
}

fn print_shared<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>, _: &[PrintedArgument<'c>]) -> Result<()> {
    let result = op.result(0)?.ty();
    print_result_if_operands_are(printer, op, Some(result), result);
    Ok(())
}

fn print_result_if_operands_are<'c>(
    printer: &mut OpPrinter<'_, 'c>,
    op: Op<'_, 'c>,
    implied: Option<Type<'c>>,
    result: Type<'c>,
) {
    if op.operands().types().all(|ty| Some(ty) == implied) {
        printer.ty(result)
    } else {
        printer.op_functional_type(op)
    }
}

/// The type of either part of a tensor of complex numbers.
fn part_type(ty: Type<'_>) -> Option<Type<'_>> {
    let shaped = ty.dyn_cast::<ShapedType>()?;
    shaped.with_element_type(shaped.element_type().dyn_cast::<ComplexType>()?.element_type()).ok().map(Into::into)
}

fn parse_complex<'c>(parser: &mut OpParser<'_, 'c>, arguments: &mut [ParsedArgument<'c>]) -> Result<()> {
    parse_types(parser, arguments, |parser| {
        let (position, result) = (parser.position(), parser.ty()?);
        let part =
            part_type(result).ok_or_else(|| parser.error_at(position, "expected a tensor of complex numbers"))?;
        Ok([part, part, result])
    })
}

fn print_complex<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>, _: &[PrintedArgument<'c>]) -> Result<()> {
    let result = op.result(0)?.ty();
    print_result_if_operands_are(printer, op, part_type(result), result);
    Ok(())
}

fn parse_select<'c>(parser: &mut OpParser<'_, 'c>, arguments: &mut [ParsedArgument<'c>]) -> Result<()> {
    parse_types(parser, arguments, |parser| {
        let condition = parser.ty()?;
        parser.expect(Punct::Comma)?;
        let result = parser.ty()?;
        Ok([condition, result, result, result])
    })
}

fn print_select<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>, _: &[PrintedArgument<'c>]) -> Result<()> {
    let result = op.result(0)?.ty();
    if op.operands().types().skip(1).all(|ty| ty == result) {
        printer.types([op.operand(0)?.ty(), result]);
    } else {
        printer.op_functional_type(op);
    }
    Ok(())
}

fn parse_tuple<'c>(parser: &mut OpParser<'_, 'c>, arguments: &mut [ParsedArgument<'c>]) -> Result<()> {
    if parser.at(Punct::LParen) {
        return parse_lists(parser, arguments);
    }
    let (position, result) = (parser.position(), parser.ty()?);
    let tuple = result.dyn_cast::<TupleType>().ok_or_else(|| parser.error_at(position, "expected a tuple type"))?;
    (arguments[0].types, arguments[1].types) = (tuple.types().to_vec(), vec![result]);
    Ok(())
}

fn print_tuple<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>, arguments: &[PrintedArgument<'c>]) -> Result<()> {
    match op.result(0)?.ty().dyn_cast::<TupleType>() {
        Some(tuple) if tuple.types() == arguments[0].types => printer.ty(tuple),
        _ => printer.op_functional_type(op),
    }
    Ok(())
}

/// Reads types that operands and results both have.
fn parse_paired<'c>(parser: &mut OpParser<'_, 'c>, arguments: &mut [ParsedArgument<'c>]) -> Result<()> {
    if parser.at(Punct::LParen) {
        return parse_lists(parser, arguments);
    }
    let types = parser.types()?;
    arguments.iter_mut().for_each(|argument| argument.types = types.to_vec());
    Ok(())
}

fn print_paired<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>, arguments: &[PrintedArgument<'c>]) -> Result<()> {
    if arguments[0].types == arguments[1].types {
        printer.value_types(op.operands())
    } else {
        printer.op_functional_type(op)
    }
    Ok(())
}

fn parse_lists<'c>(parser: &mut OpParser<'_, 'c>, arguments: &mut [ParsedArgument<'c>]) -> Result<()> {
    let (inputs, results) = parser.signature()?;
    (arguments[0].types, arguments[1].types) = (inputs.to_vec(), results.to_vec());
    Ok(())
}
