//! The syntax of calls, and of the ops that receive their exceptions.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::text::function::Signature;
use ferrule_ir::text::{Delimiter, OpParser, OpPrinter, Operand, Punct, TokenKind};
use ferrule_ir::{
    ArrayAttr, Attribute, DictionaryAttr, FunctionType, Op, Result, StringAttr, SymbolRefAttr, Type, TypeAttr, Values,
};

use super::attribute_syntax::items;
use super::syntax::{CONVENTION, TAIL, parse_modifiers, parse_successor, print_modifiers};
use super::types::Shape;
use crate::shared::{Few, SEGMENTS, add_lengths, add_segments, parse_flag};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks.syntax("call_syntax", |parser| parse_call(parser, false), print_call);
    hooks.syntax("invoke_syntax", |parser| parse_call(parser, true), print_call);
    hooks.syntax("call_intrinsic_syntax", parse_intrinsic, print_intrinsic);
    hooks.syntax("assume_syntax", parse_assume, print_assume).syntax("landingpad_syntax", parse_pad, print_pad);
}

const BUNDLES: [&str; 2] = ["op_bundle_sizes", "op_bundle_tags"];

fn parse_call(parser: &mut OpParser<'_, '_>, may_throw: bool) -> Result<()> {
    parse_modifiers(parser, if may_throw { &[CONVENTION] } else { &[CONVENTION, TAIL] })?;
    let pointer = (parser.peek() != TokenKind::Symbol).then(|| parser.operand()).transpose()?;
    if pointer.is_none() {
        let callee = SymbolRefAttr::new(parser.symbol_name()?, &[])?;
        parser.add_attribute("callee", callee)?;
    }
    let (arguments, mut passed) = (parser.operands(Delimiter::Paren)?, Few::new());
    for keyword in if may_throw { &["to", "unwind"][..] } else { &[] } {
        parser.expect_keyword(keyword)?;
        passed.push(parse_successor(parser)?);
    }
    if parser.eat_keyword("vararg") {
        parser.expect(Punct::LParen)?;
        let ty = TypeAttr::new(parser.ty()?)?;
        parser.add_attribute("var_callee_type", ty)?;
        parser.expect(Punct::RParen)?;
    }
    parse_end(parser, pointer, &arguments, &passed)
}

/// Reads from the bundles on. `passed` counts the operands for each successor, which the op has already.
fn parse_end(
    parser: &mut OpParser<'_, '_>,
    pointer: Option<Operand>,
    arguments: &[Operand],
    passed: &[usize],
) -> Result<()> {
    let bundled = parse_bundles(parser)?;
    parser.attribute_dict()?;
    parser.expect(Punct::Colon)?;
    if let Some(pointer) = pointer {
        let ty = parser.ty()?;
        parser.add_operand(pointer, ty)?;
        parser.expect(Punct::Comma)?;
    }
    let written = Signature::parse(parser, false)?;
    parser.add_operands(arguments, &written.inputs.types)?;
    parser.op.operands.rotate_left(passed.iter().sum());
    parser.add_results(&written.results.types);
    add_segments(parser, &[&[usize::from(pointer.is_some()) + arguments.len()], passed, &[bundled.len()]].concat())?;
    bundled.into_iter().try_for_each(|(operand, ty)| parser.add_operand(operand, ty))
}

fn print_call<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    print_modifiers(printer, op, &[CONVENTION, TAIL])?;
    printer.write(" ");
    let mut arguments = op.operands_named("callee_operands")?;
    let pointer = op.attribute("callee").is_none().then(|| arguments.next()).flatten();
    op.attribute("callee").into_iter().for_each(|callee| printer.attribute(callee));
    pointer.into_iter().for_each(|pointer| printer.operand(pointer));
    print_arguments(printer, arguments.clone());
    for (index, (keyword, block)) in [" to ", " unwind "].into_iter().zip(op.successors()).enumerate() {
        printer.write(keyword);
        printer.successor_with_operands(block, op.operands_named(index + 1)?);
    }
    if let Some(ty) = op.attribute("var_callee_type") {
        printer.write(" vararg(");
        printer.attribute(ty);
        printer.write(")");
    }
    print_end(
        printer,
        op,
        &["callee", "var_callee_type", "CConv", "TailCallKind"],
        pointer.map(|it| it.ty()),
        arguments,
    )
}

fn print_arguments<'c>(printer: &mut OpPrinter<'_, 'c>, arguments: Values<'_, 'c>) {
    printer.write("(");
    printer.operands(arguments);
    printer.write(")");
}

fn print_end<'c>(
    printer: &mut OpPrinter<'_, 'c>,
    op: Op<'_, 'c>,
    spelled: &[&str],
    pointer: Option<Type<'c>>,
    arguments: Values<'_, 'c>,
) -> Result<()> {
    print_bundles(printer, op)?;
    let mut spelled = [spelled, &BUNDLES, &[SEGMENTS, "arg_attrs", "res_attrs"]].concat();
    spelled.extend((super::number_of(op, "fastmathFlags") == 0).then_some("fastmathFlags"));
    printer.attribute_dictionary(op, &spelled);
    printer.write(" : ");
    if let Some(pointer) = pointer {
        printer.ty(pointer);
        printer.write(", ");
    }
    let entries = |list, index: usize| {
        items(op.attribute(list)).get(index).and_then(|it| it.dyn_cast()).map_or(&[][..], DictionaryAttr::entries)
    };
    let print_list = |printer: &mut OpPrinter<'_, 'c>, values: Values<'_, 'c>, list| {
        printer.write("(");
        printer.list(values.types().enumerate(), |printer, (index, ty)| {
            printer.ty(ty);
            printer.optional_dictionary(entries(list, index), &[]);
        });
        printer.write(")");
    };
    print_list(printer, arguments, "arg_attrs");
    printer.write(" -> ");
    match op.results().types().next().filter(|ty| entries("res_attrs", 0).is_empty() && !ty.isa::<FunctionType>()) {
        Some(plain) => printer.ty(plain),
        None => print_list(printer, op.results(), "res_attrs"),
    }
    Ok(())
}

fn parse_intrinsic(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let name = StringAttr::new(parser.context(), parser.string()?);
    parser.add_attribute("intrin", name)?;
    let arguments = parser.operands(Delimiter::Paren)?;
    parse_end(parser, None, &arguments, &[])
}

fn print_intrinsic<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    printer.write(" ");
    printer.attribute(op.inherent_as::<Attribute>("intrin")?);
    print_arguments(printer, op.operands_named("args")?);
    print_end(printer, op, &["intrin"], None, op.operands_named("args")?)
}

fn parse_assume(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let (condition, bundled) = (parser.operand()?, parse_bundles(parser)?);
    let ty = parser.colon_type()?;
    [(condition, ty)].into_iter().chain(bundled).try_for_each(|(operand, ty)| parser.add_operand(operand, ty))?;
    parser.attribute_dict()
}

fn print_assume<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    printer.write(" ");
    printer.operand(op.operand(0)?);
    print_bundles(printer, op)?;
    printer.write(" : i1");
    printer.attribute_dictionary(op, &BUNDLES);
    Ok(())
}

fn parse_pad(parser: &mut OpParser<'_, '_>) -> Result<()> {
    parse_flag(parser, "cleanup", "cleanup")?;
    while parser.eat(Punct::LParen) {
        if !parser.eat_keyword("filter") {
            parser.expect_keyword("catch")?;
        }
        let (clause, ty) = (parser.operand()?, parser.colon_type()?);
        parser.add_operand(clause, ty)?;
        parser.expect(Punct::RParen)?;
    }
    parser.attribute_dict()?;
    parser.colon_type().map(|ty| parser.add_result(ty))
}

/// What a clause of this type does.
pub(super) fn clause_keyword(ty: Type<'_>) -> &'static str {
    if matches!(Shape::of(ty), Shape::Array { .. }) { "filter" } else { "catch" }
}

fn print_pad<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    printer.write(if op.attribute("cleanup").is_some() { " cleanup" } else { "" });
    for clause in op.operands() {
        [" (", clause_keyword(clause.ty()), " "].into_iter().for_each(|text| printer.write(text));
        printer.operand(clause);
        printer.write(" : ");
        printer.ty(clause.ty());
        printer.write(")");
    }
    printer.attribute_dictionary(op, &["cleanup"]);
    printer.write(" : ");
    printer.ty(op.result(0)?.ty());
    Ok(())
}

/// Reads `["tag"(%a, %b : i32, i32), ...]` if it is there. The caller adds the operands, after its others.
fn parse_bundles<'c>(parser: &mut OpParser<'_, 'c>) -> Result<Few<(Operand, Type<'c>)>> {
    let (mut tags, mut lengths, mut all) = (Few::new(), Few::new(), Few::new());
    if parser.at(Punct::LSquare) {
        parser.list(Delimiter::Square, |parser| {
            tags.push(StringAttr::new(parser.context(), parser.string()?).into());
            parser.expect(Punct::LParen)?;
            let operands = parser.operands(Delimiter::None)?;
            for (index, &operand) in operands.iter().enumerate() {
                parser.expect(if index == 0 { Punct::Colon } else { Punct::Comma })?;
                all.push((operand, parser.ty()?));
            }
            lengths.push(operands.len());
            parser.expect(Punct::RParen)
        })?;
    }
    if !tags.is_empty() {
        parser.add_attribute("op_bundle_tags", ArrayAttr::new(parser.context(), &tags)?)?;
    }
    add_lengths(parser, "op_bundle_sizes", &lengths).map(|()| all)
}

fn print_bundles<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let bundles = super::verify::bundles(op)?;
    if bundles.is_empty() {
        return Ok(());
    }
    printer.write(" [");
    printer.list(bundles, |printer, (tag, operands)| {
        printer.string(tag.bytes());
        printer.write("(");
        printer.operands(operands.clone());
        printer.write(if operands.is_empty() { "" } else { " : " });
        printer.list(operands.types(), |printer, ty| printer.ty(ty));
        printer.write(")");
    });
    printer.write("]");
    Ok(())
}
