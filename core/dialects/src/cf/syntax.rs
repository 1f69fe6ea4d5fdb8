//! The syntax of `cf.switch`, whose parts `llvm.switch` shares.

use std::ops::Range;

use ferrule_ir::dialect::Hooks;
use ferrule_ir::text::{OpParser, OpPrinter, Punct};
use ferrule_ir::{Attribute, DenseElementsAttr, IntegerAttr, IntegerType, Op, Result, VectorType};

use super::verify::verify_switch;
use crate::shared::{Few, SEGMENTS, add_lengths, add_segments};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks.syntax("switch_syntax", parse_switch, print_switch);
}

/// A switch that is being read.
pub(crate) struct Cases<'c> {
    ty: IntegerType<'c>,
    default_length: usize,
    values: Few<Attribute<'c>>,
    lengths: Few<usize>,
}

/// Reads `^block(operands)`, and gives the number of operands.
fn parse_destination(parser: &mut OpParser<'_, '_>) -> Result<usize> {
    let (block, operands) = parser.successor_and_operands()?;
    parser.add_successor(block);
    parser.op.operands.extend_from_slice(&operands);
    Ok(operands.len())
}

impl<'c> Cases<'c> {
    /// Reads `%flag : type,`.
    pub fn parse_flag(parser: &mut OpParser<'_, 'c>) -> Result<Self> {
        let flag = parser.operand()?;
        parser.expect(Punct::Colon)?;
        let start = parser.position();
        let ty = parser.ty()?.cast::<IntegerType>().map_err(|error| parser.locate(start, error))?;
        parser.add_operand(flag, ty.into())?;
        parser.expect(Punct::Comma)?;
        Ok(Self { ty, default_length: 0, values: Few::new(), lengths: Few::new() })
    }

    pub fn parse_default(&mut self, parser: &mut OpParser<'_, 'c>) -> Result<()> {
        parse_destination(parser).map(|length| self.default_length = length)
    }

    /// Reads `value: ^block(operands)`. The value may have either sign, whatever the flag's signedness.
    pub fn parse_case(&mut self, parser: &mut OpParser<'_, 'c>) -> Result<()> {
        if !parser.at_integer() {
            return Err(parser.expected("integer value"));
        }
        let signless = IntegerType::signless(parser.context(), self.ty.width())?;
        let bits = parser.attribute_of(Some(signless.into()))?.cast::<IntegerAttr>()?.value();
        self.values.push(IntegerAttr::from_bits(self.ty.into(), &bits)?.into());
        parser.expect(Punct::Colon)?;
        parse_destination(parser).map(|length| self.lengths.push(length))
    }

    /// Gives the op its attributes, and reads the others.
    pub fn finish(self, parser: &mut OpParser<'_, 'c>) -> Result<()> {
        if !self.values.is_empty() {
            let vector = VectorType::new(&[self.values.len() as i64], self.ty.into())?;
            parser.add_attribute("case_values", DenseElementsAttr::from_attributes(vector.into(), &self.values)?)?;
        }
        add_lengths(parser, "case_operand_segments", &self.lengths)?;
        add_segments(parser, &[1, self.default_length, self.lengths.iter().sum()])?;
        parser.attribute_dict()
    }
}

fn parse_switch(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let mut cases = Cases::parse_flag(parser)?;
    parser.expect(Punct::LSquare)?;
    parser.expect_keyword("default")?;
    parser.expect(Punct::Colon)?;
    cases.parse_default(parser)?;
    while parser.eat(Punct::Comma) {
        cases.parse_case(parser)?;
    }
    parser.expect(Punct::RSquare)?;
    cases.finish(parser)
}

/// Writes one case on a new line.
pub(crate) fn print_case<'c>(
    printer: &mut OpPrinter<'_, 'c>,
    op: Op<'_, 'c>,
    index: usize,
    operands: Range<usize>,
    is_signed: bool,
) -> Result<()> {
    printer.newline();
    printer.write("  ");
    let value =
        op.inherent_as::<DenseElementsAttr>("case_values")?.element(index as u64)?.cast::<IntegerAttr>()?.value();
    match value.to_u64().filter(|_| !is_signed) {
        Some(small) => printer.unsigned(small),
        None => printer.write(&value.to_bigint(true).to_string()),
    }
    printer.write(": ");
    printer.successor_with_operands(op.successor(index + 1)?, op.operands().slice(operands));
    Ok(())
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
    if op.inherent("case_values").is_some() {
        for (index, operands) in op.operand_list_ranges("caseOperands")?.into_iter().enumerate() {
            printer.write(",");
            print_case(printer, op, index, operands, false)?;
        }
        printer.newline();
    }
    printer.write("]");
    printer.attribute_dictionary(op, &["case_values", "case_operand_segments", SEGMENTS]);
    Ok(())
}
