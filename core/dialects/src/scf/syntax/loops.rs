//! Loops whose rounds run in order.

use ferrule_ir::text::{OpParser, OpPrinter, Punct, RegionStyle};
use ferrule_ir::{IndexType, Op, Result};

use super::{Carried, print_carried, print_carried_with_types};
use crate::ops::scf::YieldOp;
use crate::shared::regions::{entry, parse_body, parse_region, print_body, split};
use crate::shared::{parse_flag, require};

pub(super) fn parse_for(parser: &mut OpParser<'_, '_>) -> Result<()> {
    parse_flag(parser, "unsigned", "unsignedCmp")?;
    let mut counter = parser.argument_name()?;
    parser.expect(Punct::Equal)?;
    let lower = parser.operand()?;
    parser.expect_keyword("to")?;
    let upper = parser.operand()?;
    parser.expect_keyword("step")?;
    let step = parser.operand()?;
    let (carried, types) = Carried::parse_with_results(parser, "iter_args")?;
    counter.ty = if parser.eat(Punct::Colon) { parser.ty()? } else { IndexType::new(parser.context()).into() };
    parser.add_operands_of_type(&[lower, upper, step], counter.ty)?;
    let mut arguments = carried.resolve(parser, &types)?;
    arguments.insert(0, counter);
    parse_body(parser, &arguments, YieldOp::NAME)?;
    parser.attribute_dict()
}

pub(super) fn print_for<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let body = entry(op, 0)?;
    let (counter, (_, carried), (_, initial)) =
        (body.argument(0)?, split(body.arguments(), 1), split(op.operands(), 3));
    require!(op, carried.len() == initial.len(), "needs one argument for each initial value");
    printer.write(if op.inherent("unsignedCmp").is_some() { " unsigned " } else { " " });
    printer.operand(counter);
    for (index, word) in [" = ", " to ", " step "].into_iter().enumerate() {
        printer.write(word);
        printer.operand(op.operand(index)?);
    }
    print_carried_with_types(printer, " iter_args", carried, initial);
    if !counter.ty().isa::<IndexType>() {
        printer.write("  : ");
        printer.ty(counter.ty());
    }
    printer.write(" ");
    print_body(printer, op.region(0)?);
    printer.attribute_dictionary(op, &["unsignedCmp"]);
    Ok(())
}

pub(super) fn parse_while(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let present = parser.at(Punct::LParen);
    let carried = Carried::parse(parser, present)?;
    parser.expect(Punct::Colon)?;
    let (inputs, results) = parser.signature()?;
    parser.add_results(&results);
    let arguments = carried.resolve(parser, &inputs)?;
    parse_region(parser, &arguments)?;
    parser.expect_keyword("do")?;
    parse_region(parser, &[])?;
    parser.attribute_dict_with_keyword()
}

pub(super) fn print_while<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let (carried, after) = (entry(op, 0)?.arguments(), op.region(1)?);
    require!(op, carried.len() == op.operands().len(), "needs one argument for each initial value");
    print_carried(printer, " ", carried, op.operands());
    printer.write(" : ");
    printer.op_functional_type(op);
    printer.write(" ");
    printer.region(op.region(0)?, RegionStyle::new(false, true));
    printer.write(" do ");
    printer.region(after, RegionStyle::default());
    printer.attribute_dictionary_with_keyword(op, &[]);
    Ok(())
}
