//! Loops whose rounds may run in any order.

use ferrule_ir::dialect::Trait;
use ferrule_ir::text::{Argument, Delimiter, OpParser, OpPrinter, Punct, RegionStyle};
use ferrule_ir::{DenseArrayAttr, Identifier, IndexType, NewOp, Op, Position, RegionId, Result, Values};

use super::{Carried, print_carried_with_types};
use crate::ops::scf::{InParallelOp, ReduceOp};
use crate::scf::verify::{FORALL_LISTS, forall_lists};
use crate::shared::lists::{MixedList, ParsedList};
use crate::shared::regions::{entry, parse_body, parse_region, print_body, split};
use crate::shared::{Few, SEGMENTS, add_segments, require};

/// Reads `(%i, %j)`.
fn parse_counters<'c>(parser: &mut OpParser<'_, 'c>) -> Result<Few<Argument<'c>>> {
    let mut counters = Few::new();
    parser.list(Delimiter::Paren, |parser| {
        let mut counter = parser.argument_name()?;
        counter.ty = IndexType::new(parser.context()).into();
        counters.push(counter);
        Ok(())
    })?;
    Ok(counters)
}

/// Reads what stands before the lower bounds, the upper bounds or the steps.
fn expect_separator(parser: &mut OpParser<'_, '_>, word: &str) -> Result<()> {
    if word == "=" { parser.expect(Punct::Equal) } else { parser.expect_keyword(word) }
}

fn print_values<'c>(printer: &mut OpPrinter<'_, 'c>, opening: &str, values: Values<'_, 'c>) {
    printer.write(opening);
    printer.operands(values);
    printer.write(")");
}

pub(super) fn parse_parallel(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let counters = parse_counters(parser)?;
    let rank = counters.len();
    for word in ["=", "to", "step"] {
        expect_separator(parser, word)?;
        let start = parser.position();
        let operands = parser.operands(Delimiter::Paren)?;
        if operands.len() != rank {
            return Err(parser.error_at(start, format!("expected {rank} operands")));
        }
        parser.add_operands_of_type(&operands, IndexType::new(parser.context()).into())?;
    }
    let initial = if parser.eat_keyword("init") { parser.operands(Delimiter::Paren)? } else { Default::default() };
    let types = parser.optional_arrow_types()?;
    parser.add_results(&types);
    parser.add_operands(&initial, &types)?;
    add_segments(parser, &[rank, rank, rank, initial.len()])?;
    parse_body(parser, &counters, ReduceOp::NAME)?;
    parser.attribute_dict()
}

pub(super) fn print_parallel<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let counters = entry(op, 0)?.arguments();
    print_values(printer, " (", counters.clone());
    for (opening, group) in [(" = (", "lowerBound"), (" to (", "upperBound"), (" step (", "step")] {
        let values = op.operands_named(group)?;
        require!(op, values.len() == counters.len(), "needs one value in {group} for each induction variable");
        print_values(printer, opening, values);
    }
    let initial = op.operands_named("initVals")?;
    if !initial.is_empty() {
        print_values(printer, " init (", initial);
    }
    printer.optional_arrow_types(op.results().types());
    printer.write(" ");
    printer.region(op.region(0)?, RegionStyle::new(false, true));
    printer.attribute_dictionary(op, &[SEGMENTS]);
    Ok(())
}

pub(super) fn parse_reduce(parser: &mut OpParser<'_, '_>) -> Result<()> {
    if parser.eat(Punct::LParen) {
        let operands = parser.operands(Delimiter::None)?;
        parser.expect(Punct::Colon)?;
        let types = parser.types()?;
        parser.add_operands(&operands, &types)?;
        parser.expect(Punct::RParen)?;
        parser.list(Delimiter::None, |parser| parse_region(parser, &[]))?;
    }
    parser.attribute_dict()
}

pub(super) fn print_reduce<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    require!(op, op.regions().len() == op.operands().len(), "needs one region for each operand");
    if !op.operands().is_empty() {
        printer.write("(");
        printer.operands(op.operands());
        printer.write(" : ");
        printer.value_types(op.operands());
        printer.write(")");
    }
    printer.write(" ");
    printer.list(op.regions(), |printer, region| printer.region(region, RegionStyle::default()));
    printer.attribute_dictionary(op, &[]);
    Ok(())
}

pub(super) fn parse_forall(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let context = parser.context();
    let mut arguments = parse_counters(parser)?;
    let all = |number| ParsedList { numbers: Few::from_elem(number, arguments.len()), operands: Few::new() };
    let mut lists = [all(0), all(0), all(1)];
    if parser.eat_keyword("in") {
        lists[1] = ParsedList::parse(parser, Delimiter::Paren)?;
    } else {
        for (list, word) in lists.iter_mut().zip(["=", "to", "step"]) {
            expect_separator(parser, word)?;
            *list = ParsedList::parse(parser, Delimiter::Paren)?;
        }
    }
    for (list, (_, name, _)) in lists.iter().zip(FORALL_LISTS) {
        parser.add_operands_of_type(&list.operands, IndexType::new(context).into())?;
        parser.add_attribute(name, DenseArrayAttr::i64(context, &list.numbers))?;
    }
    let (shared, types) = Carried::parse_with_results(parser, "shared_outs")?;
    arguments.extend(shared.resolve(parser, &types)?);
    let [lower, upper, step] = lists.map(|list| list.operands.len());
    add_segments(parser, &[lower, upper, step, types.len()])?;

    let body = parser.region(&arguments)?;
    ensure_in_parallel(parser, body)?;
    parser.add_region(body);
    parser.attribute_dict()
}

/// Ends `body` with an empty `scf.forall.in_parallel`, unless it has a terminator.
fn ensure_in_parallel(parser: &mut OpParser<'_, '_>, body: RegionId) -> Result<()> {
    let block = parser.ensure_block(body)?;
    let last = parser.ir().block(block)?.last_op();
    if last.is_some_and(|last| last.has_trait(Trait::Terminator)) {
        return Ok(());
    }
    let regions = [parser.empty_region()?];
    parser.ensure_block(regions[0])?;
    let name = Identifier::new(parser.context(), InParallelOp::NAME)?;
    let terminator = NewOp::new(name, parser.op_location()).regions(&regions);
    parser.ir_mut().insert_op(Position::End(block), terminator).map(drop)
}

pub(super) fn print_forall<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let [lower, upper, step] = forall_lists(op)?;
    let (counters, shared) = split(entry(op, 0)?.arguments(), upper.numbers.len());
    let outputs = op.operands_named("outputs")?;
    require!(op, shared.len() == outputs.len(), "needs one argument for each output");
    print_values(printer, " (", counters);
    let mut print_list = |opening, list: &MixedList<'_, 'c>| {
        printer.write(opening);
        list.print(printer);
        printer.write(")");
    };
    if lower.is_all(0) && step.is_all(1) {
        print_list(" in (", &upper);
    } else {
        print_list(" = (", &lower);
        print_list(" to (", &upper);
        print_list(" step (", &step);
    }
    let has_outputs = !outputs.is_empty();
    print_carried_with_types(printer, " shared_outs", shared, outputs);
    printer.write(" ");
    match has_outputs {
        true => printer.region(op.region(0)?, RegionStyle::new(false, true)),
        false => print_body(printer, op.region(0)?),
    }
    printer.attribute_dictionary(op, &[SEGMENTS, "staticLowerBound", "staticUpperBound", "staticStep"]);
    Ok(())
}

pub(super) fn parse_in_parallel(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let region = parser.region(&[])?;
    parser.ensure_block(region)?;
    parser.add_region(region);
    parser.attribute_dict()
}

pub(super) fn print_in_parallel<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    printer.write(" ");
    printer.region(op.region(0)?, RegionStyle::default());
    printer.attribute_dictionary(op, &[]);
    Ok(())
}
