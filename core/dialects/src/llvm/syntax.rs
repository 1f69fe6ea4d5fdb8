//! The syntax of symbols and of branches.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::text::function::{self as signature, print_function_body, print_signature};
use ferrule_ir::text::{Delimiter, OpParser, OpPrinter, Punct, RegionStyle};
use ferrule_ir::{Attribute, IntegerAttr, IntegerType, Op, Result, StringAttr, TypeAttr};

use super::types::{self, Signature};
use super::{enumeration, keyword_of, number};
use crate::cf::{Cases, print_case, verify_switch};
use crate::shared::{SEGMENTS, add_lengths, parse_flag};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks.syntax("func_syntax", parse_func, print_func).syntax("global_syntax", parse_global, print_global);
    hooks.syntax("alias_syntax", parse_alias, print_alias).syntax("ifunc_syntax", parse_ifunc, print_ifunc);
    hooks.syntax("switch_syntax", parse_switch, print_switch);
    hooks.syntax("indirectbr_syntax", parse_indirect_branch, print_indirect_branch);
}

/// An attribute that is written as an optional keyword: its name, its enum, and the kind that wraps it.
pub(super) type Modifier = (&'static str, &'static str, Option<&'static str>);

const LINKAGE: Modifier = ("linkage", "Linkage", Some("llvm.linkage"));
const VISIBILITY: Modifier = ("visibility_", "Visibility", None);
const UNNAMED: Modifier = ("unnamed_addr", "UnnamedAddr", None);
pub(super) const CONVENTION: Modifier = ("CConv", "CConv", Some("llvm.cconv"));
pub(super) const TAIL: Modifier = ("TailCallKind", "TailCallKind", Some("llvm.tailcallkind"));

pub(super) fn parse_modifiers(parser: &mut OpParser<'_, '_>, modifiers: &[Modifier]) -> Result<()> {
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

pub(super) fn print_modifiers<'c>(
    printer: &mut OpPrinter<'_, 'c>,
    op: Op<'_, 'c>,
    modifiers: &[Modifier],
) -> Result<()> {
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
    parse_vscale_range(parser)?;
    parse_comdat(parser)?;
    parser.attribute_dict_with_keyword()?;
    written.parse_body(parser)
}

fn print_func<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    print_modifiers(printer, op, &[LINKAGE, VISIBILITY, UNNAMED, CONVENTION])?;
    print_name(printer, op)?;
    let signature = Signature::of(op.attribute("function_type"))?;
    print_signature(printer, op, &signature.inputs, signature.is_variadic, signature.result.as_slice())?;
    print_vscale_range(printer, op);
    print_comdat(printer, op);
    let spelled = ["function_type", "arg_attrs", "res_attrs", "CConv", "vscale_range", "comdat"];
    printer.attribute_dictionary_with_keyword(op, &[&STORAGE[..4], &spelled].concat());
    print_function_body(printer, op)
}

fn parse_global(parser: &mut OpParser<'_, '_>) -> Result<()> {
    parse_storage(parser)?;
    parse_flag(parser, "constant", "constant")?;
    parse_name(parser)?;
    parser.expect(Punct::LParen)?;
    let value = (!parser.at(Punct::RParen)).then(|| parser.attribute()).transpose()?;
    parser.expect(Punct::RParen)?;
    value.map_or(Ok(()), |value| parser.add_attribute("value", value))?;
    parse_comdat(parser)?;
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
    print_storage(printer, op)?;
    print_word(printer, op.attribute("constant").and(Some("constant")));
    print_name(printer, op)?;
    let (value, ty) = (op.attribute("value"), op.inherent_as::<TypeAttr>("global_type")?.value());
    printer.write("(");
    value.into_iter().for_each(|value| printer.attribute(value));
    printer.write(")");
    print_comdat(printer, op);
    printer.attribute_dictionary(op, &[&STORAGE[..], &["global_type", "constant", "value", "comdat"]].concat());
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

fn parse_comdat(parser: &mut OpParser<'_, '_>) -> Result<()> {
    if parser.eat_keyword("comdat") {
        parser.expect(Punct::LParen)?;
        let selector = parser.attribute()?;
        parser.add_attribute("comdat", selector)?;
        parser.expect(Punct::RParen)?;
    }
    Ok(())
}

fn print_comdat<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) {
    if let Some(selector) = op.attribute("comdat") {
        printer.write(" comdat(");
        printer.attribute(selector);
        printer.write(")");
    }
}

fn parse_vscale_range(parser: &mut OpParser<'_, '_>) -> Result<()> {
    if !parser.eat_keyword("vscale_range") {
        return Ok(());
    }
    let (context, mut bounds) = (parser.context(), Vec::new());
    parser.list(Delimiter::Paren, |parser| {
        IntegerAttr::new(IntegerType::i32(context).into(), parser.integer()?).map(|bound| bounds.push(bound.into()))
    })?;
    let range = context.attribute_definition("llvm.vscale_range")?.new_attribute(&bounds);
    parser.add_attribute("vscale_range", range.map_err(|error| parser.locate(parser.op_position(), error))?)
}

fn print_vscale_range<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) {
    if let Some(range) = op.attribute("vscale_range") {
        printer.write(" vscale_range(");
        printer.list(range.parameters().iter().copied().filter_map(number), |printer, bound| printer.integer(bound));
        printer.write(")");
    }
}

/// Reads the words of a global or an alias that come before `constant` and the name.
fn parse_storage(parser: &mut OpParser<'_, '_>) -> Result<()> {
    parse_modifiers(parser, &[LINKAGE, VISIBILITY])?;
    parse_flag(parser, "thread_local", "thread_local_")?;
    parse_modifiers(parser, &[UNNAMED])
}

fn print_storage<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    print_word(printer, keyword_of(op, "linkage", "Linkage")?.or(Some("external")));
    print_modifiers(printer, op, &[VISIBILITY])?;
    print_word(printer, op.attribute("thread_local_").and(Some("thread_local")));
    print_modifiers(printer, op, &[UNNAMED])
}

const STORAGE: [&str; 5] = ["sym_name", "linkage", "visibility_", "unnamed_addr", "thread_local_"];

fn parse_alias(parser: &mut OpParser<'_, '_>) -> Result<()> {
    parse_storage(parser)?;
    parse_name(parser)?;
    parser.attribute_dict()?;
    let ty = TypeAttr::new(parser.colon_type()?)?;
    parser.add_attribute("alias_type", ty)?;
    parser.region(&[]).map(|region| parser.add_region(region))
}

fn print_alias<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    print_storage(printer, op)?;
    print_name(printer, op)?;
    printer.attribute_dictionary(op, &[&STORAGE[..], &["alias_type"]].concat());
    printer.write(" : ");
    printer.ty(op.inherent_as::<TypeAttr>("alias_type")?.value());
    printer.write(" ");
    printer.region(op.region(0)?, RegionStyle::default());
    Ok(())
}

fn parse_ifunc(parser: &mut OpParser<'_, '_>) -> Result<()> {
    parse_modifiers(parser, &[LINKAGE, VISIBILITY, UNNAMED])?;
    parse_name(parser)?;
    for (separator, name) in [(Punct::Colon, "i_func_type"), (Punct::Comma, "resolver_type")] {
        parser.expect(separator)?;
        let ty = TypeAttr::new(parser.ty()?)?;
        parser.add_attribute(name, ty)?;
    }
    let resolver = parser.attribute()?;
    parser.add_attribute("resolver", resolver)?;
    parser.attribute_dict()
}

fn print_ifunc<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    print_storage(printer, op)?;
    print_name(printer, op)?;
    let mut spelled = STORAGE.to_vec();
    for (separator, name) in [(" : ", "i_func_type"), (", ", "resolver_type"), (" ", "resolver")] {
        printer.write(separator);
        printer.attribute(op.inherent_as::<Attribute>(name)?);
        spelled.push(name);
    }
    spelled.extend((super::number_of(op, "address_space") == 0).then_some("address_space"));
    printer.attribute_dictionary(op, &spelled);
    Ok(())
}

fn parse_indirect_branch(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let (address, ty, mut lengths) = (parser.operand()?, parser.colon_type()?, Vec::new());
    parser.add_operand(address, ty)?;
    parser.expect(Punct::Comma)?;
    parser.list(Delimiter::Square, |parser| parse_successor(parser).map(|count| lengths.push(count)))?;
    add_lengths(parser, "indbr_operand_segments", &lengths)?;
    parser.attribute_dict()
}

/// Reads a successor, adds what is passed to it to the operands, and counts that.
pub(super) fn parse_successor(parser: &mut OpParser<'_, '_>) -> Result<usize> {
    let (block, values) = parser.successor_and_operands()?;
    parser.add_successor(block);
    values.iter().for_each(|&value| parser.op.operands.push(value));
    Ok(values.len())
}

fn print_indirect_branch<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    printer.write(" ");
    printer.operand(op.operand(0)?);
    printer.write(" : ");
    printer.ty(op.operand(0)?.ty());
    printer.write(", [");
    for (index, operands) in op.operand_list_ranges("succOperands")?.into_iter().enumerate() {
        printer.write(if index == 0 { "" } else { "," });
        printer.newline();
        printer.successor_with_operands(op.successor(index)?, op.operands().slice(operands));
    }
    if op.successors().len() > 0 {
        printer.newline();
    }
    printer.write("]");
    printer.attribute_dictionary(op, &["indbr_operand_segments"]);
    Ok(())
}
