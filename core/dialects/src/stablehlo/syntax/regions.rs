//! The syntax of `reduce` and `while`.

use ferrule_ir::dialect::{Hooks, OpDefinition, Trait};
use ferrule_ir::text::{Argument, Delimiter, OpParser, OpPrinter, Punct, RegionStyle};
use ferrule_ir::{
    BlockPosition, DenseArrayAttr, Identifier, NewOp, Op, Position, RankedTensorType, Result, Type, ValueId,
};

use super::{parse_label, parse_numbers, parse_signature, print_numbers};
use crate::ops::stablehlo::{ReduceOp, ReturnOp};
use crate::shared::regions::{entry, parse_body, parse_region, split};
use crate::shared::{Few, require};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .syntax("reduce", parse_reduce, print_reduce)
        .syntax("while", parse_while, print_while)
        .names("while", name_while);
}

/// Whether `applies` may name such an op.
fn is_combiner(definition: &OpDefinition<'_>) -> bool {
    definition.dialect().name() == "stablehlo" && definition.has_trait(Trait::Commutative)
}

/// The type of the values in the body that `applies` stands for.
fn scalar_of(input: Type<'_>) -> Result<Type<'_>> {
    RankedTensorType::new(&[], input.element_or_self(), None).map(Into::into)
}

fn parse_reduce(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let (mut operands, mut initial) = (Few::new(), Few::new());
    while parser.eat(Punct::LParen) {
        operands.push(parser.operand()?);
        parser.expect_keyword("init")?;
        parser.expect(Punct::Colon)?;
        initial.push(parser.operand()?);
        parser.expect(Punct::RParen)?;
        parser.eat(Punct::Comma);
    }
    operands.extend(initial);
    let combiner = if parser.eat_keyword("applies") { Some(parse_combiner(parser)?) } else { None };
    parser.expect_keyword("across")?;
    parse_label(parser, "dimensions")?;
    let dimensions = parse_numbers(parser)?;
    parser.add_attribute("dimensions", DenseArrayAttr::i64(parser.context(), &dimensions))?;
    parser.attribute_dict()?;
    parse_signature(parser, &operands)?;
    if let Some(combiner) = combiner {
        return add_combining_body(parser, combiner);
    }
    parser.expect_keyword("reducer")?;
    let (mut arguments, mut others) = (Vec::new(), Vec::new());
    while parser.eat(Punct::LParen) {
        arguments.push(parser.argument(false)?);
        parser.expect(Punct::Comma)?;
        others.push(parser.argument(false)?);
        parser.expect(Punct::RParen)?;
    }
    arguments.extend(others);
    parse_region(parser, &arguments)
}

fn parse_combiner<'c>(parser: &mut OpParser<'_, 'c>) -> Result<Identifier<'c>> {
    let (position, name) = (parser.position(), Identifier::new(parser.context(), parser.keyword()?)?);
    if !name.op_definition().is_some_and(is_combiner) {
        return Err(parser.error_at(position, format!("'{name}' is not a commutative op of the stablehlo dialect")));
    }
    Ok(name)
}

fn add_combining_body<'c>(parser: &mut OpParser<'_, 'c>, combiner: Identifier<'c>) -> Result<()> {
    let &[input, _] = &parser.op.operands[..] else {
        return Err(parser.error_at(parser.op_position(), "'applies' needs exactly one input"));
    };
    let (scalar, location) = (scalar_of(parser.ir().value(input)?.ty())?, parser.op_location());
    let (region, terminator) = (parser.empty_region()?, Identifier::new(parser.context(), ReturnOp::NAME)?);
    let ir = parser.ir_mut();
    let block = ir.insert_block(BlockPosition::End(region), &[(scalar, location.into()); 2])?;
    let arguments: Few<_> = ir.block(block)?.arguments().ids().collect();
    let combined =
        ir.insert_op(Position::End(block), NewOp::new(combiner, location).operands(&arguments).results(&[scalar]))?;
    let combined = ir.op(combined)?.result(0)?.id();
    ir.insert_op(Position::End(block), NewOp::new(terminator, location).operands(&[combined]))?;
    parser.add_region(region);
    Ok(())
}

/// The op that `applies` can name in place of the body, with nothing lost.
fn sole_combiner<'c>(op: Op<'_, 'c>) -> Option<Identifier<'c>> {
    let body = entry(op, 0).ok().filter(|_| op.operands().len() == 2)?;
    let (combiner, end, scalar) = (body.first_op()?, body.last_op()?, scalar_of(op.operand(0).ok()?.ty()).ok()?);
    let is_plain = combiner.next() == Some(end)
        && combiner.definition().is_some_and(is_combiner)
        && ReturnOp::dyn_cast(end).is_some()
        && combiner.operands().ids().eq(body.arguments().ids())
        && end.operands().ids().eq(combiner.results().ids())
        && body.arguments().types().chain(combiner.results().types()).eq([scalar; 3])
        && combiner.attributes().chain(end.attributes()).next().is_none();
    is_plain.then(|| combiner.name())
}

fn print_reduce<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let (reduce, combiner, arguments) = (ReduceOp::cast(op)?, sole_combiner(op), entry(op, 0)?.arguments());
    require!(op, arguments.len() == op.operands().len(), "needs one argument for each operand");
    printer.list(reduce.inputs()?.zip(reduce.init_values()?), |printer, (input, initial)| {
        printer.write("(");
        printer.operand(input);
        printer.write(" init: ");
        printer.operand(initial);
        printer.write(")");
    });
    if let Some(combiner) = combiner {
        printer.write(" applies ");
        printer.write(combiner.as_str());
    }
    printer.write(" across dimensions = ");
    print_numbers(printer, reduce.dimensions()?);
    printer.attribute_dictionary(op, &["dimensions"]);
    printer.write(" : ");
    printer.op_functional_type(op);
    if combiner.is_none() {
        printer.newline();
        printer.write(" reducer");
        let (accumulated, next) = split(arguments, op.operands().len() / 2);
        for pair in accumulated.zip(next) {
            printer.write("(");
            printer.list([pair.0, pair.1], |printer, argument| printer.region_argument(argument, &[], true));
            printer.write(") ");
        }
        printer.write(" ");
        printer.region(op.region(0)?, RegionStyle::new(false, true));
    }
    Ok(())
}

fn parse_while(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let (mut arguments, mut operands) = (Vec::<Argument<'_>>::new(), Few::new());
    parser.list(Delimiter::Paren, |parser| {
        arguments.push(parser.argument_name()?);
        parser.expect(Punct::Equal)?;
        parser.operand().map(|operand| operands.push(operand))
    })?;
    if !operands.is_empty() {
        parser.expect(Punct::Colon)?;
        let (types, results) =
            if parser.at(Punct::LParen) { parser.signature()? } else { parser.types().map(|it| (it.clone(), it))? };
        parser.add_operands(&operands, &types)?;
        parser.add_results(&results);
        arguments.iter_mut().zip(types).for_each(|(argument, ty)| argument.ty = ty);
    }
    parser.attribute_dict_with_keyword()?;
    for keyword in ["cond", "do"] {
        parser.expect_keyword(keyword)?;
        parse_body(parser, &arguments, ReturnOp::NAME)?;
    }
    Ok(())
}

fn print_while<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let carried = entry(op, 0)?.arguments();
    for arguments in [carried.clone(), entry(op, 1)?.arguments()] {
        require!(
            op,
            arguments.types().eq(op.operands().types()),
            "needs arguments of its operands' types in each region"
        );
    }
    printer.write("(");
    printer.list(carried.clone().zip(op.operands()), |printer, (argument, initial)| {
        printer.operand(argument);
        printer.write(" = ");
        printer.operand(initial);
    });
    printer.write(")");
    if !op.operands().types().eq(op.results().types()) {
        printer.write(" : ");
        printer.op_functional_type(op);
    } else if !carried.is_empty() {
        printer.write(" : ");
        printer.value_types(op.operands());
    }
    printer.attribute_dictionary_with_keyword(op, &[]);
    printer.newline();
    printer.write("cond ");
    printer.region(op.region(0)?, RegionStyle::new(false, true));
    printer.write(" do ");
    printer.shadow_region_arguments(op.region(1)?, carried);
    printer.region(op.region(1)?, RegionStyle::new(false, true));
    Ok(())
}

fn name_while(op: Op<'_, '_>, name: &mut dyn FnMut(ValueId, &str)) -> Result<()> {
    let entries = op.regions().filter_map(|region| region.entry_block());
    entries.flat_map(|block| block.arguments()).for_each(|argument| name(argument.id(), "iterArg"));
    Ok(())
}
