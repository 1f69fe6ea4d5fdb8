//! The syntax that formats cannot express.

mod attributes;
mod convolution;
mod regions;
mod types;

use ferrule_ir::dialect::{Hooks, ParsedArgument, PrintedArgument};
use ferrule_ir::text::{Delimiter, OpParser, OpPrinter, Parser, Printer, Punct};
use ferrule_ir::{ArrayAttr, Attribute, DenseArrayAttr, ElementsAttr, IntegerAttr, IntegerType, Op, Result, ValueId};

use crate::ops::stablehlo::{ConstantOp, DotAlgorithm, DotDimensionNumbers, PrecisionAttr};
use crate::shared::Few;
use crate::stablehlo::site::failure;

pub(super) fn add_hooks(hooks: &mut Hooks) {
    attributes::add_hooks(hooks);
    convolution::add_hooks(hooks);
    regions::add_hooks(hooks);
    types::add_hooks(hooks);
    hooks
        .syntax("constant", parse_constant, print_constant)
        .names("constant", name_constant)
        .directive("WithComma", parse_with_comma, print_with_comma)
        .directive("Ranges", parse_ranges, print_ranges)
        .directive("FloatFormat", parse_float_format, print_float_format)
        .directive("DotDimensions", parse_dot_dimensions, print_dot_dimensions)
        .directive("Precision", parse_precision, print_precision);
}

/// Reads `[1, 2]`.
fn parse_numbers(parser: &mut Parser<'_, '_>) -> Result<Few<i64>> {
    let mut numbers = Few::new();
    parser.list(Delimiter::Square, |parser| parser.integer().map(|number| numbers.push(number)))?;
    Ok(numbers)
}

fn print_numbers(printer: &mut Printer<'_, '_>, numbers: &[i64]) {
    printer.write("[");
    printer.list(numbers.iter().copied(), Printer::integer);
    printer.write("]");
}

/// Reads `name =`.
pub(crate) fn parse_label(parser: &mut Parser<'_, '_>, name: &str) -> Result<()> {
    parser.expect_keyword(name)?;
    parser.expect(Punct::Equal)
}

/// Reads `, name =` if that is next.
fn eat_clause(parser: &mut Parser<'_, '_>, name: &str) -> Result<bool> {
    let before = parser.checkpoint();
    if parser.eat(Punct::Comma) && parser.eat_keyword(name) {
        return parser.expect(Punct::Equal).map(|()| true);
    }
    parser.rewind(before);
    Ok(false)
}

fn required(value: Option<Attribute<'_>>) -> Result<Attribute<'_>> {
    value.ok_or_else(|| failure("a required attribute is missing"))
}

fn numbers_of<'c>(value: Option<Attribute<'c>>) -> Result<&'c [i64]> {
    required(value)?.cast::<DenseArrayAttr>()?.as_i64().ok_or_else(|| failure("expected an array of i64"))
}

fn integer_of(value: Option<Attribute<'_>>) -> Result<i64> {
    required(value)?.cast::<IntegerAttr>()?.to_i64().ok_or_else(|| failure("expected an integer of 64 bits"))
}

/// Writes the op's attributes, but for those that are `elided` or at their default.
pub(crate) fn print_attributes<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>, keyword: bool, elided: &[&str]) {
    let declared = op.definition().map_or(&[][..], |definition| definition.attributes());
    printer.filtered_attribute_dictionary(op, keyword, |entry| {
        !elided.contains(&entry.name.as_str())
            && !declared.iter().any(|it| it.key() == entry.name && it.default() == Some(entry.value))
    });
}

/// A quantized constant has another type than its value, and is written much as in the generic form.
fn parse_constant(parser: &mut OpParser<'_, '_>) -> Result<()> {
    if parser.eat(Punct::LParen) {
        parser.expect(Punct::RParen)?;
        if parser.eat(Punct::Less) {
            parser.attribute_dict()?;
            parser.expect(Punct::Greater)?;
        }
        parser.attribute_dict()?;
        return parse_signature(parser, &[]);
    }
    parser.attribute_dict()?;
    let (position, is_dense) = (parser.position(), parser.peek_keyword() == Some("dense"));
    let value = if is_dense { parser.remembered_attribute(Parser::attribute)? } else { parser.attribute()? };
    let elements = value.cast::<ElementsAttr>().map_err(|error| parser.locate(position, error))?;
    parser.add_result(elements.ty().into());
    parser.add_attribute("value", value)
}

fn print_constant<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let value = ConstantOp::cast(op)?.value()?;
    if value.value_type() != Some(op.result(0)?.ty()) {
        printer.generic_form(op);
        return Ok(());
    }
    printer.attribute_dictionary(op, &["value"]);
    printer.write(" ");
    printer.attribute(value);
    Ok(())
}

fn name_constant(op: Op<'_, '_>, name: &mut dyn FnMut(ValueId, &str)) -> Result<()> {
    let result = op.result(0)?;
    name(result.id(), if result.ty().element_or_self().isa::<IntegerType>() { "c" } else { "cst" });
    Ok(())
}

/// Reads `: (types) -> types`, and gives the op those results and `operands`.
pub(crate) fn parse_signature(parser: &mut OpParser<'_, '_>, operands: &[ferrule_ir::text::Operand]) -> Result<()> {
    parser.expect(Punct::Colon)?;
    let (inputs, results) = parser.signature()?;
    parser.add_results(&results);
    parser.add_operands(operands, &inputs)
}

/// Reads operands that each end with a comma. A lone comma may stand for none.
fn parse_with_comma<'c>(parser: &mut OpParser<'_, 'c>, arguments: &mut [ParsedArgument<'c>]) -> Result<()> {
    if !parser.at_operand() {
        parser.eat(Punct::Comma);
    }
    while parser.at_operand() {
        arguments[0].operands.push(parser.operand()?);
        parser.expect(Punct::Comma)?;
    }
    Ok(())
}

fn print_with_comma<'c>(
    printer: &mut OpPrinter<'_, 'c>,
    op: Op<'_, 'c>,
    arguments: &[PrintedArgument<'c>],
) -> Result<()> {
    printer.operands(arguments[0].operands.iter().filter_map(|&id| op.ir().find_value(id)));
    printer.write(",");
    Ok(())
}

/// Reads `[0:4, 1:9:2]`.
fn parse_ranges<'c>(parser: &mut OpParser<'_, 'c>, arguments: &mut [ParsedArgument<'c>]) -> Result<()> {
    let mut lists: [Few<i64>; 3] = Default::default();
    parser.list(Delimiter::Square, |parser| {
        lists[0].push(parser.integer()?);
        parser.expect(Punct::Colon)?;
        lists[1].push(parser.integer()?);
        lists[2].push(if parser.eat(Punct::Colon) { parser.integer()? } else { 1 });
        Ok(())
    })?;
    for (argument, list) in arguments.iter_mut().zip(&lists) {
        argument.attribute = Some(DenseArrayAttr::i64(parser.context(), list).into());
    }
    Ok(())
}

fn print_ranges<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>, arguments: &[PrintedArgument<'c>]) -> Result<()> {
    let list = |index: usize| numbers_of(arguments[index].attribute);
    let (starts, limits, strides) = (list(0)?, list(1)?, list(2)?);
    if starts.len() != limits.len() || starts.len() != strides.len() {
        return Err(op.error("needs equally many starts, limits and strides"));
    }
    printer.write("[");
    printer.list(starts.iter().zip(limits).zip(strides), |printer, ((&start, &limit), &stride)| {
        printer.integer(start);
        printer.write(":");
        printer.integer(limit);
        if stride != 1 {
            printer.write(":");
            printer.integer(stride);
        }
    });
    printer.write("]");
    Ok(())
}

/// Reads `e5m10`.
fn parse_float_format<'c>(parser: &mut OpParser<'_, 'c>, arguments: &mut [ParsedArgument<'c>]) -> Result<()> {
    let (position, word) = (parser.position(), parser.keyword()?);
    let parts = word.strip_prefix('e').and_then(|rest| rest.split_once('m'));
    let counts = parts.and_then(|(exponent, mantissa)| Some([exponent.parse::<i32>().ok()?, mantissa.parse().ok()?]));
    let counts = counts.ok_or_else(|| parser.error_at(position, "expected numbers of bits, such as 'e5m10'"))?;
    for (argument, count) in arguments.iter_mut().zip(counts) {
        argument.attribute = Some(IntegerAttr::new(IntegerType::i32(parser.context()).into(), count.into())?.into());
    }
    Ok(())
}

fn print_float_format<'c>(
    printer: &mut OpPrinter<'_, 'c>,
    _: Op<'_, 'c>,
    arguments: &[PrintedArgument<'c>],
) -> Result<()> {
    for (letter, argument) in ["e", "m"].into_iter().zip(arguments) {
        printer.write(letter);
        printer.integer(integer_of(argument.attribute)?);
    }
    Ok(())
}

/// Reads `batching_dims = [0] x [0], contracting_dims = [2] x [1]`, of which the first may be left out.
fn parse_dot_dimensions<'c>(parser: &mut OpParser<'_, 'c>, arguments: &mut [ParsedArgument<'c>]) -> Result<()> {
    arguments[0].attribute = Some(parser.remembered_attribute(dot_dimensions)?);
    Ok(())
}

fn dot_dimensions<'c>(parser: &mut Parser<'_, 'c>) -> Result<Attribute<'c>> {
    fn pair(parser: &mut Parser<'_, '_>, label: &str) -> Result<(Few<i64>, Few<i64>)> {
        parse_label(parser, label)?;
        let lhs = parse_numbers(parser)?;
        parser.expect_keyword("x")?;
        Ok((lhs, parse_numbers(parser)?))
    }
    let mut batching = Default::default();
    if parser.peek_keyword() == Some("batching_dims") {
        batching = pair(parser, "batching_dims")?;
        parser.expect(Punct::Comma)?;
    }
    let summed = pair(parser, "contracting_dims")?;
    let [a, b, c, d] = [&batching.0, &batching.1, &summed.0, &summed.1].map(|axes| Some(&axes[..]));
    DotDimensionNumbers::new(parser.context(), a, b, c, d).map(Into::into)
}

fn print_dot_dimensions<'c>(
    printer: &mut OpPrinter<'_, 'c>,
    _: Op<'_, 'c>,
    arguments: &[PrintedArgument<'c>],
) -> Result<()> {
    fn pair(printer: &mut Printer<'_, '_>, label: &str, lhs: &[i64], rhs: &[i64]) {
        printer.write(label);
        print_numbers(printer, lhs);
        printer.write(" x ");
        print_numbers(printer, rhs);
    }
    let numbers = required(arguments[0].attribute)?.cast::<DotDimensionNumbers>()?;
    let (lhs, rhs) = (numbers.lhs_batching_dimensions()?, numbers.rhs_batching_dimensions()?);
    if !lhs.is_empty() || !rhs.is_empty() {
        pair(printer, "batching_dims = ", lhs, rhs);
        printer.write(", ");
    }
    pair(printer, "contracting_dims = ", numbers.lhs_contracting_dimensions()?, numbers.rhs_contracting_dimensions()?);
    Ok(())
}

/// Reads `, precision = [HIGH, HIGH]` and, given a second argument, `, algorithm = <...>`. Both may be left out.
fn parse_precision<'c>(parser: &mut OpParser<'_, 'c>, arguments: &mut [ParsedArgument<'c>]) -> Result<()> {
    if eat_clause(parser, "precision")? {
        arguments[0].attribute =
            Some(parser.remembered_attribute(|parser| attributes::parse_stripped_list(parser, PrecisionAttr::NAME))?);
    }
    if let [_, algorithm] = arguments
        && eat_clause(parser, "algorithm")?
    {
        algorithm.attribute = Some(attributes::parse_stripped(parser, DotAlgorithm::NAME)?);
    }
    Ok(())
}

fn print_precision<'c>(
    printer: &mut OpPrinter<'_, 'c>,
    _: Op<'_, 'c>,
    arguments: &[PrintedArgument<'c>],
) -> Result<()> {
    if let Some(precisions) = arguments[0].attribute {
        printer.write(", precision = [");
        for (index, precision) in precisions.cast::<ArrayAttr>()?.items().iter().enumerate() {
            printer.write(if index == 0 { "" } else { ", " });
            printer.write(attributes::keyword(precision.cast::<PrecisionAttr>()?.into())?);
        }
        printer.write("]");
    }
    if let Some(algorithm) = arguments.get(1).and_then(|argument| argument.attribute) {
        printer.write(", algorithm = ");
        attributes::print_stripped(printer, algorithm)?;
    }
    Ok(())
}
