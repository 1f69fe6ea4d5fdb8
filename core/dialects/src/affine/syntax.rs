//! The syntax of maps applied to values, loops and conditionals.

use ferrule_ir::dialect::{EnumDefinition, Hooks};
use ferrule_ir::text::{Delimiter, OpParser, OpPrinter, Punct};
use ferrule_ir::{
    AffineExpr, AffineExprData, AffineMap, ArrayAttr, Attribute, Context, DenseElementsAttr, Error, ErrorKind,
    IndexType, IntegerAttr, IntegerSet, IntegerType, Op, RankedTensorType, Result, Values, View,
};

use super::inputs::Arity;
use super::verify::Nest;
use crate::ops::affine::{AffineForOp, AffineYieldOp};
use crate::shared::carried::{Carried, print_carried_with_types};
use crate::shared::regions::{entry, parse_body, print_body, split};
use crate::shared::{Few, SEGMENTS, add_segments, require};

const YIELD: &str = AffineYieldOp::NAME;

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .syntax("application_syntax", parse_application, print_application)
        .syntax("for_syntax", parse_for, print_for)
        .syntax("if_syntax", parse_if, print_if)
        .syntax("parallel_syntax", parse_parallel, print_parallel);
}

/// Reads `#map(%a)[%b]`, or the same with a set, as the attribute `name` and its operands.
fn parse_applied<'c, T>(parser: &mut OpParser<'_, 'c>, name: &str) -> Result<T>
where
    T: View<Base = Attribute<'c>> + Into<Arity> + Copy,
{
    let (start, attribute) = (parser.position(), parser.attribute()?);
    let applied: T = attribute.cast().map_err(|error| parser.locate(start, error))?;
    let arity: Arity = applied.into();
    arity.parse(parser)?;
    parser.add_attribute(name, attribute).map(|()| applied)
}

fn parse_application(parser: &mut OpParser<'_, '_>) -> Result<()> {
    parse_applied::<AffineMap>(parser, "map")?;
    parser.add_result(IndexType::new(parser.context()).into());
    parser.attribute_dict()
}

fn print_application<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let map: AffineMap = op.inherent_as("map")?;
    printer.write(" ");
    printer.attribute(map);
    Arity::from(map).print(printer, op.operands());
    printer.attribute_dictionary(op, &["map"]);
    Ok(())
}

/// Reads a number, a value or an applied map, and gives the number of operands.
fn parse_bound(parser: &mut OpParser<'_, '_>, name: &str, keyword: &str) -> Result<usize> {
    let (context, before, start) = (parser.context(), parser.op.operands.len(), parser.position());
    let has_keyword = parser.eat_keyword(keyword);
    if parser.at_operand() {
        let operand = parser.operand()?;
        parser.add_operand(operand, IndexType::new(context).into())?;
        parser.add_attribute(name, AffineMap::new(context, 0, 1, &[AffineExpr::symbol(context, 0)?])?)?;
    } else if parser.at_integer() {
        let bound = parser.integer()?;
        parser.add_attribute(name, AffineMap::constant(context, bound))?;
    } else if parse_applied::<AffineMap>(parser, name)?.results().len() > 1 && !has_keyword {
        return Err(
            parser.error_at(start, format!("a loop bound with several results requires the '{keyword}' prefix"))
        );
    }
    Ok(parser.op.operands.len() - before)
}

fn print_bound<'c>(printer: &mut OpPrinter<'_, 'c>, map: AffineMap<'c>, operands: Values<'_, 'c>, keyword: &str) {
    let only = if let [only] = map.results() { Some(only.data()) } else { None };
    match (map.dimension_count(), map.symbol_count(), only) {
        (0, 0, Some(AffineExprData::Constant(bound))) => printer.integer(bound),
        (0, 1, Some(AffineExprData::Symbol(_))) => printer.operands(operands),
        _ => {
            printer.write(if only.is_some() { "" } else { keyword });
            printer.attribute(map);
            Arity::from(map).print(printer, operands);
        }
    }
}

fn parse_for(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let (context, mut counter) = (parser.context(), parser.argument_name()?);
    counter.ty = IndexType::new(context).into();
    parser.expect(Punct::Equal)?;
    let lower = parse_bound(parser, "lowerBoundMap", "max")?;
    parser.expect_keyword("to")?;
    let upper = parse_bound(parser, "upperBoundMap", "min")?;
    let step = if parser.eat_keyword("step") { parser.integer()? } else { 1 };
    parser.add_attribute("step", IntegerAttr::index(context, step))?;
    let (carried, types) = Carried::parse_with_results(parser, "iter_args")?;
    let mut arguments = carried.resolve(parser, &types)?;
    add_segments(parser, &[lower, upper, types.len()])?;
    arguments.insert(0, counter);
    parse_body(parser, &arguments, YIELD)?;
    parser.attribute_dict()
}

fn print_for<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let (view, body) = (AffineForOp::cast(op)?, entry(op, 0)?);
    let (carried, initial) = (split(body.arguments(), 1).1, view.inits()?);
    require!(op, carried.len() == initial.len(), "needs one argument for each initial value");
    printer.write(" ");
    printer.operand(body.argument(0)?);
    printer.write(" = ");
    print_bound(printer, view.lower_bound_map()?, view.lower_bound_operands()?, "max ");
    printer.write(" to ");
    print_bound(printer, view.upper_bound_map()?, view.upper_bound_operands()?, "min ");
    if view.step()? != 1 {
        printer.write(" step ");
        printer.integer(view.step()?);
    }
    print_carried_with_types(printer, " iter_args", carried, initial);
    printer.write(" ");
    print_body(printer, op.region(0)?);
    printer.attribute_dictionary(op, &["lowerBoundMap", "upperBoundMap", "step", SEGMENTS]);
    Ok(())
}

fn parse_if(parser: &mut OpParser<'_, '_>) -> Result<()> {
    parse_applied::<IntegerSet>(parser, "condition")?;
    let types = parser.optional_arrow_types()?;
    parser.add_results(&types);
    parse_body(parser, &[], YIELD)?;
    if parser.eat_keyword("else") {
        parse_body(parser, &[], YIELD)?;
    } else {
        let otherwise = parser.empty_region()?;
        parser.add_region(otherwise);
    }
    parser.attribute_dict()
}

fn print_if<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let (set, otherwise) = (op.inherent_as::<IntegerSet>("condition")?, op.region(1)?);
    printer.write(" ");
    printer.attribute(set);
    Arity::from(set).print(printer, op.operands());
    printer.optional_arrow_types(op.results().types());
    printer.write(" ");
    print_body(printer, op.region(0)?);
    if !otherwise.is_empty() {
        printer.write(" else ");
        print_body(printer, otherwise);
    }
    printer.attribute_dictionary(op, &["condition"]);
    Ok(())
}

fn parse_bounds(parser: &mut OpParser<'_, '_>, side: &str, keyword: &str) -> Result<()> {
    let (context, bounds) = (parser.context(), parser.affine_values(Delimiter::Paren, Some(keyword))?);
    parser.op.operands.extend(bounds.operands);
    parser.add_attribute(&format!("{side}BoundsMap"), bounds.map)?;
    let bytes: Vec<u8> = bounds.groups.iter().flat_map(|&size| (size as u32).to_le_bytes()).collect();
    let ty = RankedTensorType::new(&[bounds.groups.len() as i64], IntegerType::i32(context).into(), None)?;
    parser.add_attribute(&format!("{side}BoundsGroups"), DenseElementsAttr::from_bytes(ty.into(), &bytes)?)
}

fn parse_parallel(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let (context, mut counters) = (parser.context(), Few::new());
    parser.list(Delimiter::Paren, |parser| parser.argument_name().map(|counter| counters.push(counter)))?;
    counters.iter_mut().for_each(|counter| counter.ty = IndexType::new(context).into());
    parser.expect(Punct::Equal)?;
    parse_bounds(parser, "lower", "max")?;
    parser.expect_keyword("to")?;
    parse_bounds(parser, "upper", "min")?;
    let (mut steps, mut reductions) = (Few::new(), Few::new());
    match parser.eat_keyword("step") {
        true => parser.list(Delimiter::Paren, |parser| parser.integer().map(|step| steps.push(step)))?,
        false => steps.resize(counters.len(), 1),
    }
    if parser.eat_keyword("reduce") {
        let kinds = reduction_kinds(context)?;
        parser.list(Delimiter::Paren, |parser| {
            let (start, name) = (parser.position(), parser.keyword_or_string()?);
            let kind =
                kinds.case(&name).ok_or_else(|| parser.error_at(start, format!("invalid reduction '{name}'")))?;
            reductions.push(kind as i64);
            Ok(())
        })?;
    }
    for (name, numbers) in [("steps", steps), ("reductions", reductions)] {
        let numbers: Few<_> = numbers.into_iter().map(|it| IntegerAttr::i64(context, it).into()).collect();
        parser.add_attribute(name, ArrayAttr::new(context, &numbers)?)?;
    }
    let types = parser.optional_arrow_types()?;
    parser.add_results(&types);
    parse_body(parser, &counters, YIELD)?;
    parser.attribute_dict()
}

pub(super) fn reduction_kinds(context: &Context) -> Result<&EnumDefinition<'_>> {
    let kinds = context.load_available_dialect("arith")?.and_then(|arith| arith.enumeration("AtomicRMWKind"));
    kinds.ok_or_else(|| Error::new(ErrorKind::Dialect, "'arith' has no enum 'AtomicRMWKind'"))
}

fn print_parallel<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let nest = Nest::of(op)?;
    printer.write(" (");
    printer.operands(entry(op, 0)?.arguments());
    for (bounds, opening, keyword) in [(&nest.lower, ") = (", "max("), (&nest.upper, ") to (", "min(")] {
        printer.write(opening);
        printer.list(&bounds.groups, |printer, group| {
            printer.write(if group.len() == 1 { "" } else { keyword });
            printer
                .list(*group, |it, &expr| it.affine_expr_of_values(expr, bounds.map.dimension_count(), &bounds.inputs));
            printer.write(if group.len() == 1 { "" } else { ")" });
        });
    }
    printer.write(")");
    if nest.steps.iter().any(|&step| step != 1) {
        printer.write(" step (");
        printer.list(&nest.steps, |printer, &step| printer.integer(step));
        printer.write(")");
    }
    if !op.results().is_empty() {
        printer.write(" reduce (");
        printer.list(&nest.reductions, |printer, name| printer.string(name));
        printer.write(") -> (");
        printer.value_types(op.results());
        printer.write(")");
    }
    printer.write(" ");
    print_body(printer, op.region(0)?);
    printer.optional_dictionary(op.discardable_attributes(), &[]);
    Ok(())
}
