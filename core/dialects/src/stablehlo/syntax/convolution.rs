//! A convolution's dimension numbers and window.

use ferrule_ir::dialect::{Hooks, ParsedArgument, PrintedArgument};
use ferrule_ir::text::{Delimiter, OpParser, OpPrinter, Parser, Printer, Punct};
use ferrule_ir::{
    Attribute, BoolAttr, Context, DenseArrayAttr, DenseElementsAttr, IntegerAttr, IntegerType, Op, RankedTensorType,
    Result,
};

use super::{numbers_of, parse_numbers, print_numbers, required};
use crate::ops::stablehlo::ConvDimensionNumbers;
use crate::shared::{Few, require};
use crate::stablehlo::rules::window::{Roles, pairs};
use crate::stablehlo::tensor::Tensor;

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .parameter_syntax("conv", parse_attribute, print_attribute)
        .directive("ConvDimensions", parse_directive, print_directive)
        .directive("Window", parse_window, print_window);
}

/// The letters of the two dimensions that are not spatial, in the input, the kernel and the output.
const LETTERS: [[&str; 2]; 3] = [["b", "f"], ["i", "o"], ["b", "f"]];

/// The names of the parameters in the `raw` form, which can say what the short one cannot.
const FIELDS: [&str; 9] = [
    "input_batch_dimension",
    "input_feature_dimension",
    "input_spatial_dimensions",
    "kernel_input_feature_dimension",
    "kernel_output_feature_dimension",
    "kernel_spatial_dimensions",
    "output_batch_dimension",
    "output_feature_dimension",
    "output_spatial_dimensions",
];

/// Reads `[b, 0, 1, f]` into three parameters.
fn parse_roles<'c>(parser: &mut Parser<'_, 'c>, letters: [&str; 2]) -> Result<[Attribute<'c>; 3]> {
    let (start, mut lettered, mut numbered, mut axis) = (parser.position(), [None; 2], Few::<(i64, i64)>::new(), 0);
    parser.list(Delimiter::Square, |parser| {
        if parser.at_integer() {
            numbered.push((parser.integer()?, axis));
        } else {
            let free = (0..2).find(|&index| lettered[index].is_none() && parser.peek_keyword() == Some(letters[index]));
            let message =
                || format!("expected a number, or one of '{}' and '{}' that is unused", letters[0], letters[1]);
            lettered[free.ok_or_else(|| parser.error(message()))?] = Some(axis);
            parser.advance();
        }
        axis += 1;
        Ok(())
    })?;
    numbered.sort_unstable();
    let ([Some(first), Some(second)], true) = (lettered, numbered.iter().zip(0..).all(|(it, number)| it.0 == number))
    else {
        let message = format!("expected '{}', '{}' and the numbers from 0 up, each once", letters[0], letters[1]);
        return Err(parser.error_at(start, message));
    };
    let (context, spatial) = (parser.context(), numbered.iter().map(|it| it.1).collect::<Few<_>>());
    Ok([
        IntegerAttr::i64(context, first).into(),
        IntegerAttr::i64(context, second).into(),
        DenseArrayAttr::i64(context, &spatial).into(),
    ])
}

fn parse_raw<'c>(parser: &mut Parser<'_, 'c>) -> Result<Few<Attribute<'c>>> {
    let (context, mut values) = (parser.context(), [None; FIELDS.len()]);
    let is_list = |index: usize| index % 3 == 2;
    // In an op, a comma and `window` follow.
    let mut before = parser.checkpoint();
    while let Some(index) = FIELDS.iter().position(|&field| parser.peek_keyword() == Some(field)) {
        if values[index].is_some() {
            return Err(parser.error(format!("'{}' is given twice", FIELDS[index])));
        }
        super::parse_label(parser, FIELDS[index])?;
        values[index] = Some(match is_list(index) {
            true => DenseArrayAttr::i64(context, &parse_numbers(parser)?).into(),
            false => IntegerAttr::i64(context, parser.integer()?).into(),
        });
        before = parser.checkpoint();
        if !parser.eat(Punct::Comma) {
            break;
        }
    }
    parser.rewind(before);
    let default = |index| {
        if is_list(index) { DenseArrayAttr::i64(context, &[]).into() } else { IntegerAttr::i64(context, 0).into() }
    };
    Ok(values.iter().enumerate().map(|(index, value)| value.unwrap_or_else(|| default(index))).collect())
}

/// Reads `[b, 0, f]x[0, i, o]->[b, 0, f]`, or the `raw` form.
fn parse_dimensions<'c>(parser: &mut Parser<'_, 'c>) -> Result<Few<Attribute<'c>>> {
    if parser.eat_keyword("raw") {
        return parse_raw(parser);
    }
    let input = parse_roles(parser, LETTERS[0])?;
    parser.expect_keyword("x")?;
    let kernel = parse_roles(parser, LETTERS[1])?;
    parser.expect(Punct::Arrow)?;
    Ok([input, kernel, parse_roles(parser, LETTERS[2])?].into_iter().flatten().collect())
}

fn print_dimensions<'c>(printer: &mut Printer<'_, 'c>, parameters: &[Attribute<'c>]) -> Result<()> {
    let all = Roles::of(parameters)?;
    if !all.iter().all(Roles::is_permutation) {
        printer.write("raw ");
        for (index, (name, &value)) in FIELDS.iter().zip(parameters).enumerate() {
            printer.write(if index == 0 { "" } else { ", " });
            printer.write(name);
            printer.write(" = ");
            match numbers_of(Some(value)) {
                Ok(numbers) => print_numbers(printer, numbers),
                Err(_) => printer.attribute_without_type(value),
            }
        }
        return Ok(());
    }
    for ((roles, letters), before) in all.iter().zip(LETTERS).zip(["[", "x[", "->["]) {
        let mut order: Few<_> = roles.axes().zip(0usize..).collect();
        order.sort_unstable();
        printer.write(before);
        printer.list(order, |printer, (_, role)| match letters.get(role) {
            Some(letter) => printer.write(letter),
            None => printer.unsigned(role as u64 - 2),
        });
        printer.write("]");
    }
    Ok(())
}

fn parse_attribute<'c>(parser: &mut Parser<'_, 'c>, parameters: &mut [Option<Attribute<'c>>]) -> Result<()> {
    parser.expect(Punct::Less)?;
    parameters.iter_mut().zip(parse_dimensions(parser)?).for_each(|(parameter, value)| *parameter = Some(value));
    parser.expect(Punct::Greater)
}

fn print_attribute<'c>(printer: &mut Printer<'_, 'c>, parameters: &[Option<Attribute<'c>>]) -> Result<()> {
    printer.write("<");
    print_dimensions(printer, &parameters.iter().flatten().copied().collect::<Few<_>>())?;
    printer.write(">");
    Ok(())
}

fn parse_directive<'c>(parser: &mut OpParser<'_, 'c>, arguments: &mut [ParsedArgument<'c>]) -> Result<()> {
    let [input, kernel, output] = Roles::of(&parse_dimensions(parser)?)?;
    let numbers = ConvDimensionNumbers::new(
        parser.context(),
        input.first,
        input.second,
        input.spatial,
        kernel.first,
        kernel.second,
        kernel.spatial,
        output.first,
        output.second,
        output.spatial,
    )?;
    arguments[0].attribute = Some(numbers.into());
    Ok(())
}

fn print_directive<'c>(
    printer: &mut OpPrinter<'_, 'c>,
    _: Op<'_, 'c>,
    arguments: &[PrintedArgument<'c>],
) -> Result<()> {
    print_dimensions(printer, required(arguments[0].attribute)?.parameters())
}

/// The keys of a window, in the order of the directive's arguments.
const WINDOW: [&str; 5] = ["stride", "pad", "lhs_dilate", "rhs_dilate", "reverse"];

fn parse_window<'c>(parser: &mut OpParser<'_, 'c>, arguments: &mut [ParsedArgument<'c>]) -> Result<()> {
    parser.expect(Punct::LBrace)?;
    while !parser.eat(Punct::RBrace) {
        let is_next =
            |&index: &usize| parser.peek_keyword() == Some(WINDOW[index]) && arguments[index].attribute.is_none();
        let index = (0..WINDOW.len()).find(is_next);
        let index =
            index.ok_or_else(|| parser.error(format!("expected one of {}, each at most once", WINDOW.join(", "))))?;
        super::parse_label(parser, WINDOW[index])?;
        arguments[index].attribute = Some(match WINDOW[index] {
            "pad" => parse_padding(parser)?,
            "reverse" => parse_truths(parser)?,
            _ => DenseArrayAttr::i64(parser.context(), &parse_numbers(parser)?).into(),
        });
        if !parser.at(Punct::RBrace) {
            parser.expect(Punct::Comma)?;
        }
    }
    Ok(())
}

fn parse_padding<'c>(parser: &mut Parser<'_, 'c>) -> Result<Attribute<'c>> {
    let mut numbers = Few::new();
    parser.list(Delimiter::Square, |parser| {
        let (position, pair) = (parser.position(), parse_numbers(parser)?);
        if pair.len() != 2 {
            return Err(parser.error_at(position, "expected the padding before and after a dimension"));
        }
        numbers.extend(pair);
        Ok(())
    })?;
    table_of_pairs(parser.context(), &numbers)
}

fn table_of_pairs<'c>(context: &'c Context, numbers: &[i64]) -> Result<Attribute<'c>> {
    let ty = RankedTensorType::new(&[numbers.len() as i64 / 2, 2], IntegerType::i64(context).into(), None)?;
    let bytes: Vec<u8> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
    DenseElementsAttr::from_bytes(ty.into(), &bytes).map(Into::into)
}

/// Reads `[true, 0]`.
fn parse_truths<'c>(parser: &mut Parser<'_, 'c>) -> Result<Attribute<'c>> {
    let (context, mut truths) = (parser.context(), Few::new());
    parser.list(Delimiter::Square, |parser| {
        let truth = parser.eat_keyword("true") || !parser.eat_keyword("false") && parser.integer::<i64>()? != 0;
        truths.push(BoolAttr::new(context, truth).into());
        Ok(())
    })?;
    DenseArrayAttr::from_attributes(IntegerType::i1(context).into(), &truths).map(Into::into)
}

fn print_window<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>, arguments: &[PrintedArgument<'c>]) -> Result<()> {
    let mut separator = "";
    printer.write("{");
    for (key, argument) in WINDOW.into_iter().zip(arguments) {
        let Some(value) = argument.attribute else { continue };
        printer.write(std::mem::replace(&mut separator, ", "));
        printer.write(key);
        printer.write(" = [");
        match key {
            "pad" => {
                // A splat can have any number of rows.
                let (rows, rank) = (pairs(value.cast()?, key)?, Tensor::of(op.operand(0)?.ty())?.rank());
                require!(op, rows.len() <= rank, "has more padding than dimensions");
                printer.list(rows, |printer, pair| print_numbers(printer, &pair));
            }
            "reverse" => printer.list(value.cast::<DenseArrayAttr>()?.bytes(), |printer, &truth| {
                printer.write(if truth == 0 { "false" } else { "true" });
            }),
            _ => printer.list(numbers_of(Some(value))?, |printer, &number| printer.integer(number)),
        }
        printer.write("]");
    }
    printer.write("}");
    Ok(())
}
