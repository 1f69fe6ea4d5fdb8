//! The syntax of attributes that a format cannot say: DWARF's keywords, and lists with no brackets.

use ferrule_ir::dialect::{AttributeClass, Hooks, KindDefinition, ParameterDefinition};
use ferrule_ir::text::{Delimiter, Parser, Printer, Punct, TokenKind};
use ferrule_ir::{ArrayAttr, Attribute, Element, IntegerAttr, Result, StringAttr};

use crate::shared::Few;

/// The attributes that are `<name = value, ...>` with a keyword or a list among the values.
const WITH_FIELDS: &str = "di_basic_type di_compile_unit di_composite_type di_derived_type di_imported_entity
    di_local_variable di_string_type di_subprogram di_subroutine_type loop_annotation profile_summary tbaa_type_desc";

/// The fields whose value is a keyword, or a string of several with `|` between them.
pub(super) const KEYWORDS: [&str; 9] = [
    "callingConvention",
    "emissionKind",
    "encoding",
    "flags",
    "format",
    "nameTableKind",
    "sourceLanguage",
    "subprogramFlags",
    "tag",
];

/// Lists whose items leave out the name of their kind.
const BARE_ITEMS: [(&str, &str); 2] =
    [("members", "llvm.tbaa_member"), ("detailed_summary", "llvm.profile_summary_detailed")];

type Slots<'c> = [Option<Attribute<'c>>];

pub(super) fn add_hooks(hooks: &mut Hooks) {
    for name in WITH_FIELDS.split_whitespace() {
        let kind = format!("llvm.{name}");
        let same = kind.clone();
        hooks.parameter_syntax(
            name,
            move |parser, slots| parse_fields(parser, parser.context().attribute_definition(&kind)?, slots),
            move |printer, slots| print_fields(printer, printer.context().attribute_definition(&same)?, slots),
        );
    }
    hooks.parameter_syntax("range", parse_range, print_range);
    hooks.parameter_syntax("expression", parse_expression, print_expression);
    hooks.parameter_syntax("expression_step", parse_step, |printer, slots| {
        printer.write(" ");
        print_step(printer, slots[0], slots[1]);
        Ok(())
    });
    hooks.parameter_syntax(
        "bare_list",
        |parser, slots| list(parser, Delimiter::Angle, Parser::attribute).map(|all| slots[0] = Some(all)),
        |printer, slots| {
            printer.write("<");
            printer.list(items(slots[0]), |printer, &item| printer.attribute(item));
            printer.write(">");
            Ok(())
        },
    );
}

pub(super) fn items<'c>(list: Option<Attribute<'c>>) -> &'c [Attribute<'c>] {
    list.and_then(Attribute::dyn_cast).map_or(&[], ArrayAttr::items)
}

fn list<'s, 'c>(
    parser: &mut Parser<'s, 'c>,
    delimiter: Delimiter,
    mut item: impl FnMut(&mut Parser<'s, 'c>) -> Result<Attribute<'c>>,
) -> Result<Attribute<'c>> {
    let mut all = Few::new();
    parser.list(delimiter, |parser| item(parser).map(|item| all.push(item)))?;
    ArrayAttr::new(parser.context(), &all).map(Into::into)
}

fn parse_keyword<'c>(parser: &mut Parser<'_, 'c>) -> Result<Attribute<'c>> {
    Ok(match parser.at_integer() {
        true => IntegerAttr::i64(parser.context(), parser.integer::<i128>()? as i64).into(),
        false => StringAttr::new(parser.context(), &*parser.keyword_or_string()?).into(),
    })
}

fn print_keyword<'c>(printer: &mut Printer<'_, 'c>, value: Attribute<'c>) {
    match value.dyn_cast::<StringAttr>() {
        Some(word) => printer.keyword_or_string(word.bytes()),
        None => printer.unsigned(super::number(value).unwrap_or(0) as u64),
    }
}

/// Reads an attribute of `kind`, whose name may be left out.
fn parse_bare<'c>(parser: &mut Parser<'_, 'c>, kind: Option<&KindDefinition<'c>>) -> Result<Attribute<'c>> {
    match kind.filter(|_| parser.at(Punct::Less)).map(|kind| kind.parse(parser, None)).transpose()? {
        Some(Element::Attribute(attribute)) => Ok(attribute),
        _ => parser.attribute(),
    }
}

fn item_kind<'c>(field: &ParameterDefinition<'c>) -> Result<Option<&'c KindDefinition<'c>>> {
    let name = BARE_ITEMS.iter().find(|(name, _)| *name == field.name());
    name.map(|(_, kind)| field.key().context().attribute_definition(kind)).transpose()
}

fn parse_fields<'c>(parser: &mut Parser<'_, 'c>, kind: &KindDefinition<'c>, slots: &mut Slots<'c>) -> Result<()> {
    parser.list(Delimiter::Angle, |parser| {
        let (start, name) = (parser.position(), parser.keyword()?);
        let index = kind.parameter_index(name).ok().filter(|&index| slots[index].is_none());
        let index = index.ok_or_else(|| parser.error_at(start, format!("duplicate or unknown parameter '{name}'")))?;
        parser.expect(Punct::Equal)?;
        parse_value(parser, &kind.parameters()[index]).map(|value| slots[index] = Some(value))
    })
}

fn parse_value<'c>(parser: &mut Parser<'_, 'c>, field: &ParameterDefinition<'c>) -> Result<Attribute<'c>> {
    match field.class() {
        _ if KEYWORDS.contains(&field.name()) => parse_keyword(parser),
        AttributeClass::Integer(ty) => parser.attribute_of(ty),
        AttributeClass::Kind(kind) => parse_bare(parser, Some(kind)),
        AttributeClass::Array(_) if parser.at(Punct::LBrace) => {
            let kind = item_kind(field)?;
            list(parser, Delimiter::Brace, |parser| parse_bare(parser, kind))
        }
        AttributeClass::Array(_) => {
            let (kind, mut all) = (item_kind(field)?, Few::new());
            loop {
                all.push(parse_bare(parser, kind)?);
                // After a comma, a name starts the next field.
                let before = parser.checkpoint();
                if !parser.eat(Punct::Comma)
                    || !matches!(parser.peek(), TokenKind::Hash | TokenKind::Punct(Punct::Less))
                {
                    parser.rewind(before);
                    return ArrayAttr::new(parser.context(), &all).map(Into::into);
                }
            }
        }
        _ => parser.attribute(),
    }
}

fn print_fields<'c>(printer: &mut Printer<'_, 'c>, kind: &KindDefinition<'c>, slots: &Slots<'c>) -> Result<()> {
    let given = kind.parameters().iter().zip(slots).filter_map(|(field, &value)| Some((field, value?)));
    printer.write("<");
    for (index, (field, value)) in given.filter(|&(field, value)| field.default() != Some(value)).enumerate() {
        [if index == 0 { "" } else { ", " }, field.name(), " = "].into_iter().for_each(|text| printer.write(text));
        match field.class() {
            _ if KEYWORDS.contains(&field.name()) => print_keyword(printer, value),
            AttributeClass::Integer(_) => printer.attribute_without_type(value),
            AttributeClass::Kind(kind) if kind.alias().is_none() => kind.print(value.into(), printer)?,
            AttributeClass::Array(_) => {
                let (kind, is_braced) = (item_kind(field)?, field.name() == "members");
                printer.write(if is_braced { "{" } else { "" });
                for (index, &item) in items(Some(value)).iter().enumerate() {
                    printer.write(if index == 0 { "" } else { ", " });
                    match kind {
                        Some(kind) => kind.print(item.into(), printer)?,
                        None => printer.attribute(item),
                    }
                }
                printer.write(if is_braced { "}" } else { "" });
            }
            _ => printer.attribute(value),
        }
    }
    printer.write(">");
    Ok(())
}

fn parse_range<'c>(parser: &mut Parser<'_, 'c>, slots: &mut Slots<'c>) -> Result<()> {
    parser.expect(Punct::Less)?;
    let ty = parser.ty()?;
    for slot in slots {
        parser.expect(Punct::Comma)?;
        *slot = Some(parser.attribute_of(Some(ty))?);
    }
    parser.expect(Punct::Greater)
}

fn print_range<'c>(printer: &mut Printer<'_, 'c>, slots: &Slots<'c>) -> Result<()> {
    printer.write("<");
    printer.types(slots[0].and_then(Attribute::value_type));
    for bound in slots.iter().flatten() {
        printer.write(&format!(", {}", bound.cast::<IntegerAttr>()?.value().to_bigint(true)));
    }
    printer.write(">");
    Ok(())
}

fn parse_step<'c>(parser: &mut Parser<'_, 'c>, slots: &mut Slots<'c>) -> Result<()> {
    slots[0] = Some(parse_keyword(parser)?);
    slots[1] = Some(match parser.at(Punct::LParen) {
        true => list(parser, Delimiter::Paren, parse_keyword)?,
        false => ArrayAttr::new(parser.context(), &[])?.into(),
    });
    Ok(())
}

fn print_step<'c>(printer: &mut Printer<'_, 'c>, opcode: Option<Attribute<'c>>, arguments: Option<Attribute<'c>>) {
    opcode.into_iter().for_each(|opcode| print_keyword(printer, opcode));
    if !items(arguments).is_empty() {
        printer.write("(");
        printer.list(items(arguments), |printer, &argument| print_keyword(printer, argument));
        printer.write(")");
    }
}

fn parse_expression<'c>(parser: &mut Parser<'_, 'c>, slots: &mut Slots<'c>) -> Result<()> {
    let kind = parser.context().attribute_definition("llvm.di_expression_elem")?;
    parser.expect(Punct::Less)?;
    slots[0] = Some(match parser.at(Punct::LSquare) {
        true => list(parser, Delimiter::Square, |parser| {
            let mut parts = [None; 2];
            parse_step(parser, &mut parts)?;
            kind.new_attribute(&parts.into_iter().flatten().collect::<Few<_>>())
        })?,
        false => ArrayAttr::new(parser.context(), &[])?.into(),
    });
    parser.expect(Punct::Greater)
}

fn print_expression<'c>(printer: &mut Printer<'_, 'c>, slots: &Slots<'c>) -> Result<()> {
    let steps = items(slots[0]);
    printer.write(if steps.is_empty() { "<" } else { "<[" });
    printer.list(steps, |printer, step| {
        print_step(printer, step.parameters().first().copied(), step.parameters().get(1).copied())
    });
    printer.write(if steps.is_empty() { ">" } else { "]>" });
    Ok(())
}
