//! Ops that run one of their regions once.

use ferrule_ir::text::{OpParser, OpPrinter, Punct, RegionStyle};
use ferrule_ir::{DenseArrayAttr, IndexType, IntegerType, Op, Result};

use crate::ops::scf::YieldOp;
use crate::shared::regions::{needs_terminator, parse_body, parse_region, print_body};
use crate::shared::{Few, integers, parse_flag, require};

pub(super) fn parse_execute_region(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let types = parser.optional_arrow_types()?;
    parser.add_results(&types);
    parse_flag(parser, "no_inline", "no_inline")?;
    parse_region(parser, &[])?;
    parser.attribute_dict()
}

pub(super) fn print_execute_region<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    printer.optional_arrow_types(op.results().types());
    printer.write(if op.inherent("no_inline").is_some() { " no_inline " } else { " " });
    printer.region(op.region(0)?, RegionStyle::default());
    printer.attribute_dictionary(op, &["no_inline"]);
    Ok(())
}

pub(super) fn parse_if(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let condition = parser.operand()?;
    parser.add_operand(condition, IntegerType::i1(parser.context()).into())?;
    let types = parser.optional_arrow_types()?;
    parser.add_results(&types);
    parse_body(parser, &[], YieldOp::NAME)?;
    if parser.eat_keyword("else") {
        parse_body(parser, &[], YieldOp::NAME)?;
    } else {
        let otherwise = parser.empty_region()?;
        parser.add_region(otherwise);
    }
    parser.attribute_dict()
}

pub(super) fn print_if<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    printer.write(" ");
    printer.operand(op.operand(0)?);
    if !op.results().is_empty() {
        printer.write(" -> (");
        printer.value_types(op.results());
        printer.write(")");
    }
    let (then, otherwise) = (op.region(0)?, op.region(1)?);
    printer.write(" ");
    print_body(printer, then);
    if !otherwise.is_empty() {
        printer.write(" else ");
        print_body(printer, otherwise);
    }
    printer.attribute_dictionary(op, &[]);
    Ok(())
}

pub(super) fn parse_index_switch(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let index = parser.operand()?;
    parser.add_operand(index, IndexType::new(parser.context()).into())?;
    parser.attribute_dict()?;
    if parser.eat(Punct::Arrow) {
        let types = parser.types()?;
        parser.add_results(&types);
    }
    let mut cases = Few::new();
    while parser.eat_keyword("case") {
        cases.push(parser.integer()?);
        parse_region(parser, &[])?;
    }
    parser.add_attribute("cases", DenseArrayAttr::i64(parser.context(), &cases))?;
    parser.expect_keyword("default")?;
    parse_body(parser, &[], YieldOp::NAME)?;
    // The default is written last but comes first.
    parser.op.regions.rotate_right(1);
    Ok(())
}

pub(super) fn print_index_switch<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let (cases, default) = (integers(op, "cases")?, op.region(0)?);
    require!(op, cases.len() + 1 == op.regions().len(), "needs one region for each case");
    printer.write(" ");
    printer.operand(op.operand(0)?);
    printer.attribute_dictionary(op, &["cases"]);
    if !op.results().is_empty() {
        printer.write(" -> ");
        printer.value_types(op.results());
    }
    printer.write(" ");
    for (&case, region) in cases.iter().zip(op.regions().skip(1)) {
        printer.newline();
        printer.write("case ");
        printer.integer(case);
        printer.write(" ");
        printer.region(region, RegionStyle::default());
    }
    printer.newline();
    printer.write("default ");
    printer.region(default, RegionStyle::new(true, needs_terminator(default)));
    Ok(())
}
