//! The syntax of functions, globals, calls and switches.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::text::function::{self as signature, print_function_body, print_signature};
use ferrule_ir::text::{Delimiter, OpParser, OpPrinter, Punct, RegionStyle, TokenKind};
use ferrule_ir::{Attribute, IntegerType, Op, Result, StringAttr, SymbolRefAttr, TypeAttr};

use super::directives::{parse_bundles, print_bundles};
use super::types::{self, Signature};
use super::{enumeration, keyword_of};
use crate::cf::{Cases, print_case, verify_switch};
use crate::shared::{SEGMENTS, add_segments, parse_flag};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks.syntax("func_syntax", parse_func, print_func).syntax("global_syntax", parse_global, print_global);
    hooks.syntax("assume_syntax", parse_assume, print_assume);
    hooks.syntax("call_syntax", parse_call, print_call).syntax("switch_syntax", parse_switch, print_switch);
}

/// An attribute that is written as an optional keyword: its name, its enum, and the kind that wraps it.
type Modifier = (&'static str, &'static str, Option<&'static str>);

const LINKAGE: Modifier = ("linkage", "Linkage", Some("llvm.linkage"));
const VISIBILITY: Modifier = ("visibility_", "Visibility", None);
const UNNAMED: Modifier = ("unnamed_addr", "UnnamedAddr", None);
const CONVENTION: Modifier = ("CConv", "CConv", Some("llvm.cconv"));
const TAIL: Modifier = ("TailCallKind", "TailCallKind", Some("llvm.tailcallkind"));

fn parse_modifiers(parser: &mut OpParser<'_, '_>, modifiers: &[Modifier]) -> Result<()> {
    let context = parser.context();
    modifiers.iter().try_for_each(|&(name, cases, wrapper)| {
        let cases = enumeration(context, cases)?;
        let written = parser.peek_keyword().and_then(|keyword| cases.case(keyword));
        if written.is_some() {
            parser.advance();
        }
        let value = cases.attribute(written.unwrap_or(0))?;
        let wrapped = wrapper.map(|kind| context.attribute_definition(kind)?.new_attribute(&[value])).transpose()?;
        parser.add_attribute(name, wrapped.unwrap_or(value))
    })
}

fn print_modifiers<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>, modifiers: &[Modifier]) -> Result<()> {
    modifiers.iter().try_for_each(|&(name, cases, _)| keyword_of(op, name, cases).map(|word| print_word(printer, word)))
}

fn print_word(printer: &mut OpPrinter<'_, '_>, word: Option<&str>) {
    word.into_iter().flat_map(|word| [" ", word]).for_each(|text| printer.write(text));
}

fn parse_name(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let name = parser.symbol_name()?;
    parser.add_attribute("sym_name", name)
}

fn print_name<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    printer.write(" ");
    printer.symbol_name(op.inherent_as::<StringAttr>("sym_name")?.bytes());
    Ok(())
}

fn parse_func(parser: &mut OpParser<'_, '_>) -> Result<()> {
    parse_modifiers(parser, &[LINKAGE, VISIBILITY, UNNAMED, CONVENTION])?;
    parse_name(parser)?;
    let (start, written) = (parser.position(), signature::Signature::parse(parser, true)?);
    if written.results.types.len() > 1 {
        return Err(parser.error_at(start, "failed to construct function type: expected zero or one function result"));
    }
    let (result, inputs) = (written.results.types.first().copied(), written.inputs.types.clone());
    let ty = Signature { result, inputs, is_variadic: written.is_variadic }.to_type(parser.context())?;
    parser.add_attribute("function_type", TypeAttr::new(ty)?)?;
    parser.attribute_dict_with_keyword()?;
    written.parse_body(parser)
}

fn print_func<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    print_modifiers(printer, op, &[LINKAGE, VISIBILITY, UNNAMED, CONVENTION])?;
    print_name(printer, op)?;
    let signature = Signature::of(op.attribute("function_type"))?;
    print_signature(printer, op, &signature.inputs, signature.is_variadic, signature.result.as_slice())?;
    let spelled =
        ["sym_name", "function_type", "arg_attrs", "res_attrs", "linkage", "visibility_", "unnamed_addr", "CConv"];
    printer.attribute_dictionary_with_keyword(op, &spelled);
    print_function_body(printer, op)
}

fn parse_global(parser: &mut OpParser<'_, '_>) -> Result<()> {
    parse_modifiers(parser, &[LINKAGE, VISIBILITY])?;
    parse_flag(parser, "thread_local", "thread_local_")?;
    parse_modifiers(parser, &[UNNAMED])?;
    parse_flag(parser, "constant", "constant")?;
    parse_name(parser)?;
    parser.expect(Punct::LParen)?;
    let value = (!parser.at(Punct::RParen)).then(|| parser.attribute()).transpose()?;
    parser.expect(Punct::RParen)?;
    value.map_or(Ok(()), |value| parser.add_attribute("value", value))?;
    parser.attribute_dict()?;
    let ty = match value.and_then(Attribute::dyn_cast::<StringAttr>).filter(|_| !parser.at(Punct::Colon)) {
        Some(text) => types::array(text.bytes().len() as u64, IntegerType::signless(parser.context(), 8)?.into())?,
        None => parser.colon_type()?,
    };
    parser.add_attribute("global_type", TypeAttr::new(ty)?)?;
    let region = if parser.at_region() { parser.region(&[])? } else { parser.empty_region()? };
    parser.add_region(region);
    Ok(())
}

fn print_global<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    print_word(printer, keyword_of(op, "linkage", "Linkage")?.or(Some("external")));
    print_modifiers(printer, op, &[VISIBILITY])?;
    print_word(printer, op.attribute("thread_local_").and(Some("thread_local")));
    print_modifiers(printer, op, &[UNNAMED])?;
    print_word(printer, op.attribute("constant").and(Some("constant")));
    print_name(printer, op)?;
    let (value, ty) = (op.attribute("value"), op.inherent_as::<TypeAttr>("global_type")?.value());
    printer.write("(");
    value.into_iter().for_each(|value| printer.attribute(value));
    printer.write(")");
    let spelled =
        ["sym_name", "global_type", "constant", "value", "linkage", "visibility_", "unnamed_addr", "thread_local_"];
    printer.attribute_dictionary(op, &spelled);
    let byte = IntegerType::signless(op.context(), 8)?.into();
    let implied =
        value.and_then(Attribute::dyn_cast::<StringAttr>).map(|text| types::array(text.bytes().len() as u64, byte));
    if implied.transpose()? != Some(ty) {
        printer.write(" : ");
        printer.ty(ty);
    }
    if !op.region(0)?.is_empty() {
        printer.write(" ");
        printer.region(op.region(0)?, RegionStyle::default());
    }
    Ok(())
}

fn parse_call(parser: &mut OpParser<'_, '_>) -> Result<()> {
    parse_modifiers(parser, &[CONVENTION, TAIL])?;
    let pointer = (parser.peek() != TokenKind::Symbol).then(|| parser.operand()).transpose()?;
    if pointer.is_none() {
        let callee = SymbolRefAttr::new(parser.symbol_name()?, &[])?;
        parser.add_attribute("callee", callee)?;
    }
    let arguments = parser.operands(Delimiter::Paren)?;
    if parser.eat_keyword("vararg") {
        parser.expect(Punct::LParen)?;
        let ty = TypeAttr::new(parser.ty()?)?;
        parser.add_attribute("var_callee_type", ty)?;
        parser.expect(Punct::RParen)?;
    }
    let bundled = parse_bundles(parser)?;
    parser.attribute_dict()?;
    parser.expect(Punct::Colon)?;
    if let Some(pointer) = pointer {
        let ty = parser.ty()?;
        parser.add_operand(pointer, ty)?;
        parser.expect(Punct::Comma)?;
    }
    let written = signature::Signature::parse(parser, false)?;
    parser.add_operands(&arguments, &written.inputs.types)?;
    parser.add_results(&written.results.types);
    add_segments(parser, &[parser.op.operands.len(), bundled.len()])?;
    bundled.into_iter().try_for_each(|(operand, ty)| parser.add_operand(operand, ty))
}

fn print_call<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    print_modifiers(printer, op, &[CONVENTION, TAIL])?;
    printer.write(" ");
    let mut arguments = op.operands_named("callee_operands")?;
    let pointer = op.attribute("callee").is_none().then(|| arguments.next()).flatten();
    op.attribute("callee").into_iter().for_each(|callee| printer.attribute(callee));
    pointer.into_iter().for_each(|pointer| printer.operand(pointer));
    printer.write("(");
    printer.operands(arguments.clone());
    printer.write(")");
    if let Some(ty) = op.attribute("var_callee_type") {
        printer.write(" vararg(");
        printer.attribute(ty);
        printer.write(")");
    }
    print_bundles(printer, op)?;
    let mut spelled =
        vec!["callee", "var_callee_type", "CConv", "TailCallKind", "op_bundle_sizes", "op_bundle_tags", SEGMENTS];
    spelled.extend((super::number_of(op, "fastmathFlags") == 0).then_some("fastmathFlags"));
    printer.attribute_dictionary(op, &spelled);
    printer.write(" : ");
    if let Some(pointer) = pointer {
        printer.ty(pointer.ty());
        printer.write(", ");
    }
    printer.functional_type(arguments.types(), op.results().types());
    Ok(())
}

fn parse_switch(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let mut cases = Cases::parse_flag(parser)?;
    cases.parse_default(parser)?;
    parser.list(Delimiter::Square, |parser| cases.parse_case(parser))?;
    cases.finish(parser)
}

fn print_switch<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    verify_switch(op)?;
    printer.write(" ");
    printer.operand(op.operand(0)?);
    printer.write(" : ");
    printer.ty(op.operand(0)?.ty());
    printer.write(", ");
    printer.successor_with_operands(op.successor(0)?, op.operands_named("defaultOperands")?);
    printer.write(" [");
    for (index, operands) in op.operand_list_ranges("caseOperands")?.into_iter().enumerate() {
        printer.write(if index == 0 { "" } else { "," });
        print_case(printer, op, index, operands, true)?;
    }
    printer.newline();
    printer.write("]");
    printer.attribute_dictionary(op, &["case_values", "case_operand_segments", SEGMENTS]);
    Ok(())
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
    printer.attribute_dictionary(op, &["op_bundle_sizes", "op_bundle_tags"]);
    Ok(())
}
