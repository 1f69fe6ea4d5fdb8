//! The syntax of `cf.switch`.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::text::{OpParser, OpPrinter, Punct};
use ferrule_ir::{Attribute, DenseArrayAttr, DenseElementsAttr, IntegerAttr, IntegerType, Op, Result, VectorType};

use super::verify::verify_switch;
use crate::shared::regions::split;
use crate::shared::{Few, SEGMENTS, add_lengths, add_segments};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks.syntax("switch_syntax", parse_switch, print_switch);
}

/// Reads `: ^block(%a : i32)`, and returns the number of operands.
fn parse_destination(parser: &mut OpParser<'_, '_>) -> Result<usize> {
    parser.expect(Punct::Colon)?;
    let (block, operands) = parser.successor_and_operands()?;
    parser.add_successor(block);
    parser.op.operands.extend_from_slice(&operands);
    Ok(operands.len())
}

/// Reads a value of `ty`, written as signed or as unsigned whatever its signedness.
fn parse_case<'c>(parser: &mut OpParser<'_, 'c>, ty: IntegerType<'c>) -> Result<Attribute<'c>> {
    if !parser.at_integer() {
        return Err(parser.expected("integer value"));
    }
    let signless = IntegerType::signless(parser.context(), ty.width())?;
    let bits = parser.attribute_of(Some(signless.into()))?.cast::<IntegerAttr>()?.value();
    Ok(IntegerAttr::from_bits(ty.into(), &bits)?.into())
}

fn parse_switch(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let flag = parser.operand()?;
    parser.expect(Punct::Colon)?;
    let start = parser.position();
    let ty = parser.ty()?.cast::<IntegerType>().map_err(|error| parser.locate(start, error))?;
    parser.add_operand(flag, ty.into())?;
    parser.expect(Punct::Comma)?;
    parser.expect(Punct::LSquare)?;
    parser.expect_keyword("default")?;
    let default_length = parse_destination(parser)?;
    let (mut cases, mut lengths) = (Few::new(), Few::new());
    while parser.eat(Punct::Comma) {
        cases.push(parse_case(parser, ty)?);
        lengths.push(parse_destination(parser)?);
    }
    parser.expect(Punct::RSquare)?;
    if !cases.is_empty() {
        let vector = VectorType::new(&[cases.len() as i64], ty.into())?;
        parser.add_attribute("case_values", DenseElementsAttr::from_attributes(vector.into(), &cases)?)?;
    }
    add_lengths(parser, "case_operand_segments", &lengths)?;
    add_segments(parser, &[1, default_length, lengths.iter().sum()])?;
    parser.attribute_dict()
}

fn print_switch<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    verify_switch(op)?;
    let flag = op.operand(0)?;
    printer.write(" ");
    printer.operand(flag);
    printer.write(" : ");
    printer.ty(flag.ty());
    printer.write(", [");
    printer.newline();
    printer.write("  default: ");
    printer.successor_with_operands(op.successor(0)?, op.operands_named("defaultOperands")?);
    if let Some(cases) = op.inherent("case_values") {
        let cases = cases.cast::<DenseElementsAttr>()?;
        let mut rest = op.operands_named("caseOperands")?;
        let lengths = op.inherent_as::<DenseArrayAttr>("case_operand_segments")?.as_i32().unwrap_or_default();
        for (index, &length) in lengths.iter().enumerate() {
            let operands;
            (operands, rest) = split(rest, length as usize);
            printer.write(",");
            printer.newline();
            printer.write("  ");
            let value = cases.element(index as u64)?.cast::<IntegerAttr>()?.value();
            match value.to_u64() {
                Some(small) => printer.unsigned(small),
                None => printer.write(&value.to_bigint(true).to_string()),
            }
            printer.write(": ");
            printer.successor_with_operands(op.successor(index + 1)?, operands);
        }
        printer.newline();
    }
    printer.write("]");
    printer.attribute_dictionary(op, &["case_values", "case_operand_segments", SEGMENTS]);
    Ok(())
}
