//! The syntax of `scan`.

use ferrule_ir::text::{Delimiter, OpParser, OpPrinter, RegionStyle};
use ferrule_ir::{IntegerAttr, Op, Result, ValueId};

use crate::ops::chlo::ScanOp;
use crate::shared::regions::entry;
use crate::shared::{Few, SEGMENTS, add_lengths, add_segments, require};
use crate::stablehlo::syntax::{parse_label, parse_signature, print_attributes};

const RESULT_SEGMENTS: &str = "resultSegmentSizes";

pub(super) fn parse_scan(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let inputs = parser.operands(Delimiter::Paren)?;
    parser.expect_keyword("inits")?;
    let initial = parser.operands(Delimiter::Paren)?;
    parse_label(parser, "dimension")?;
    let dimension = IntegerAttr::i64(parser.context(), parser.integer()?);
    parser.add_attribute("dimension", dimension)?;
    parser.attribute_dict_with_keyword()?;
    let body = parser.isolated_region(&[])?;
    parser.add_region(body);
    parse_signature(parser, &inputs.iter().chain(&initial).copied().collect::<Few<_>>())?;
    let outputs = parser.op.result_types.len().checked_sub(initial.len());
    let outputs =
        outputs.ok_or_else(|| parser.error_at(parser.op_position(), "needs a result for each carried value"))?;
    add_segments(parser, &[inputs.len(), initial.len()])?;
    add_lengths(parser, RESULT_SEGMENTS, &[outputs, initial.len()])
}

pub(super) fn print_scan<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let scan = ScanOp::cast(op)?;
    require!(op, scan.inits()?.len() == scan.carries()?.len(), "needs a result for each carried value");
    printer.write("(");
    printer.operands(scan.inputs()?);
    printer.write(") inits (");
    printer.operands(scan.inits()?);
    printer.write(") dimension=");
    printer.integer(scan.dimension()?);
    printer.write(" ");
    print_attributes(printer, op, true, &["dimension", SEGMENTS, RESULT_SEGMENTS]);
    printer.write(" ");
    printer.region(op.region(0)?, RegionStyle::default());
    printer.write(" : ");
    printer.op_functional_type(op);
    Ok(())
}

pub(super) fn name_scan(op: Op<'_, '_>, name: &mut dyn FnMut(ValueId, &str)) -> Result<()> {
    let inputs = ScanOp::cast(op)?.inputs()?.len();
    for (index, argument) in entry(op, 0)?.arguments().enumerate() {
        name(argument.id(), if index < inputs { "input" } else { "carry" });
    }
    Ok(())
}
