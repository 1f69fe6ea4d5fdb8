//! The syntax of the ops whose results follow from their outputs: `map`, `reduce`, `transpose` and `broadcast`.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::text::{Delimiter, OpParser, OpPrinter, Punct, RegionStyle};
use ferrule_ir::{
    BlockPosition, DenseArrayAttr, DictionaryAttr, Identifier, NewOp, Op, Position, RankedTensorType, Result, Type,
    ValueId,
};

use super::body::{is_default, is_plain};
use super::nest::element;
use super::syntax::{add_stated_body, name_elements, parse_operands, print_operands, require_stated_body};
use crate::shared::regions::{entry, parse_region};
use crate::shared::{Few, integers};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    for (name, is_reduction) in [("map_syntax", false), ("reduce_syntax", true)] {
        hooks.syntax(
            name,
            move |parser| parse_with_body(parser, is_reduction),
            move |printer, op| print_with_body(printer, op, is_reduction),
        );
    }
    for (name, list) in [("transpose_syntax", "permutation"), ("broadcast_syntax", "dimensions")] {
        let parse = move |parser: &mut OpParser<'_, '_>| {
            parse_head(parser, Some(list)).and_then(|it| add_stated_body(parser, &it))
        };
        hooks.syntax(name, parse, move |printer, op| {
            require_stated_body(op).and_then(|()| print_head(printer, op, Some(list)))
        });
    }
    for (hook, result) in [("name_mapped", "mapped"), ("name_reduced", "reduced")] {
        hooks.names(hook, move |op, name| {
            op.results().ids().take(1).for_each(|first| name(first, result));
            name_elements(op, name, "init")
        });
    }
}

/// Reads the operands, the attribute `list` and the others, and gives the operands' types.
fn parse_head<'c>(parser: &mut OpParser<'_, 'c>, list: Option<&str>) -> Result<Few<Type<'c>>> {
    let (types, inputs) = parse_operands(parser)?;
    let outputs = types.len() - inputs;
    if outputs != if parser.op_name().as_str() == "linalg.reduce" { inputs } else { 1 } {
        return Err(parser.error_at(
            parser.op_position(),
            format!("'{}' op cannot have {inputs} inputs and {outputs} outputs", parser.op_name()),
        ));
    }
    types[inputs..].iter().filter(|ty| ty.isa::<RankedTensorType>()).for_each(|&ty| parser.add_result(ty));
    if let Some(list) = list {
        parser.expect_keyword(list)?;
        parser.expect(Punct::Equal)?;
        let mut numbers = Few::new();
        parser.list(Delimiter::Square, |parser| parser.integer().map(|it| numbers.push(it)))?;
        parser.add_attribute(list, DenseArrayAttr::i64(parser.context(), &numbers))?;
    }
    parser.attribute_dict()?;
    Ok(types)
}

fn print_head<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>, list: Option<&str>) -> Result<()> {
    print_operands(printer, op, op.operand_range(0)?.len());
    if let Some(list) = list {
        for text in [" ", list, " = ["] {
            printer.write(text);
        }
        printer.list(integers(op, list)?, |printer, &number| printer.integer(number));
        printer.write("] ");
    }
    printer.attribute_dictionary(op, list.as_slice());
    Ok(())
}

/// The operands of the one op in a short body: the inputs, and before them the total of a reduction.
fn payload_operands(elements: impl Iterator<Item = ValueId>, is_reduction: bool) -> Few<ValueId> {
    let mut operands: Few<_> = elements.collect();
    let total = operands.pop().filter(|_| is_reduction);
    operands.insert_many(0, total);
    operands
}

fn parse_with_body(parser: &mut OpParser<'_, '_>, is_reduction: bool) -> Result<()> {
    let context = parser.context();
    let mut payload = None;
    if parser.eat(Punct::LBrace) {
        let (start, name) = (parser.position(), parser.keyword()?);
        let name = context.op_definition(name).map_err(|error| parser.locate(start, error))?.name();
        payload = Some((name, parser.optional_dictionary()?));
        parser.expect(Punct::RBrace)?;
    }
    let types = parse_head(parser, is_reduction.then_some("dimensions"))?;
    match payload {
        Some(payload) => add_short_body(parser, payload, &types, is_reduction),
        None => parser.arguments(Delimiter::OptionalParen, false).and_then(|it| parse_region(parser, &it)),
    }
}

fn add_short_body<'c>(
    parser: &mut OpParser<'_, 'c>,
    (name, attributes): (Identifier<'c>, Option<DictionaryAttr<'c>>),
    types: &[Type<'c>],
    is_reduction: bool,
) -> Result<()> {
    let (region, location) = (parser.empty_region()?, parser.lazy_op_location());
    parser.add_region(region);
    let ir = parser.ir_mut();
    let arguments: Few<_> = types.iter().map(|&ty| (element(ty), location)).collect();
    let block = ir.insert_block(BlockPosition::End(region), &arguments)?;
    let (operands, result) =
        (payload_operands(ir.block(block)?.arguments().ids(), is_reduction), arguments.last().map(|it| it.0));
    let new = NewOp::new(name, location).operands(&operands).results(result.as_slice()).attributes(attributes);
    let payload = ir.insert_op(Position::End(block), new)?;
    let results: Few<_> = ir.op(payload)?.results().ids().collect();
    let end = NewOp::new(Identifier::new(ir.context(), "linalg.yield")?, location).operands(&results);
    ir.insert_op(Position::End(block), end).map(drop)
}

fn print_with_body<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>, is_reduction: bool) -> Result<()> {
    let body = entry(op, 0)?;
    let is_all = |payload: &Op<'_, 'c>| {
        let yields_it =
            |end: Op<'_, 'c>| end.next().is_none() && is_plain(end) && end.operands().ids().eq(payload.results().ids());
        payload.next().is_some_and(yields_it)
            && payload.definition().is_some()
            && !payload.has_regions()
            && payload.results().len() == 1
            && !payload.operands().is_empty()
            && payload.operands().ids().eq(payload_operands(body.arguments().ids(), is_reduction))
    };
    let payload = body.first_op().filter(is_all);
    if let Some(payload) = payload {
        printer.write(" { ");
        printer.write(payload.name().as_str());
        printer.filtered_attribute_dictionary(payload, false, |it| {
            it.name.as_str() != "fastmath" || !is_default(payload, it)
        });
        printer.write(" }");
    }
    print_head(printer, op, is_reduction.then_some("dimensions"))?;
    if payload.is_none() {
        printer.indent();
        printer.newline();
        printer.write("(");
        printer.list(body.arguments(), |printer, argument| printer.region_argument(argument, &[], true));
        printer.write(") ");
        printer.region(op.region(0)?, RegionStyle::new(false, true));
        printer.dedent();
    }
    Ok(())
}
