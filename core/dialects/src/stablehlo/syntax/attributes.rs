//! The syntax of types and attributes that hold lists.

use ferrule_ir::dialect::{AttributeClass, Hooks};
use ferrule_ir::text::{Delimiter, Parser, Printer, Punct, TokenKind};
use ferrule_ir::{ArrayAttr, Attribute, DYNAMIC, DenseArrayAttr, Element, Result, TypeAttr};

use super::{numbers_of, parse_label, required};
use crate::ops::stablehlo::MeshAxisAttr;
use crate::shared::Few;
use crate::stablehlo::site::failure;

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .parameter_syntax("bounds", parse_bounds, print_bounds)
        .parameter_syntax("future", parse_future, print_future)
        .parameter_syntax("MeshAxes", parse_mesh_axes, print_mesh_axes);
}

/// Reads `<?, 4>`, or the older `<bounds = [?, 4]>`.
fn parse_bounds<'c>(parser: &mut Parser<'_, 'c>, parameters: &mut [Option<Attribute<'c>>]) -> Result<()> {
    parser.expect(Punct::Less)?;
    let mut bounds = Few::new();
    let mut bound = |parser: &mut Parser<'_, 'c>| {
        bounds.push(if parser.eat(Punct::Question) { DYNAMIC } else { parser.integer()? });
        Ok(())
    };
    if parser.peek_keyword().is_some() {
        parse_label(parser, "bounds")?;
        parser.list(Delimiter::Square, &mut bound)?;
    } else if !parser.at(Punct::Greater) {
        parser.list(Delimiter::None, &mut bound)?;
    }
    parameters[0] = Some(DenseArrayAttr::i64(parser.context(), &bounds).into());
    parser.expect(Punct::Greater)
}

fn print_bounds<'c>(printer: &mut Printer<'_, 'c>, parameters: &[Option<Attribute<'c>>]) -> Result<()> {
    printer.write("<");
    printer.list(numbers_of(parameters[0])?, |printer, &bound| printer.dimensions(&[bound]));
    printer.write(">");
    Ok(())
}

fn parse_future<'c>(parser: &mut Parser<'_, 'c>, parameters: &mut [Option<Attribute<'c>>]) -> Result<()> {
    let mut types = Few::new();
    parser.list(Delimiter::Angle, |parser| TypeAttr::new(parser.ty()?).map(|ty| types.push(ty.into())))?;
    parameters[0] = Some(ArrayAttr::new(parser.context(), &types)?.into());
    Ok(())
}

fn print_future<'c>(printer: &mut Printer<'_, 'c>, parameters: &[Option<Attribute<'c>>]) -> Result<()> {
    let types = required(parameters[0])?.cast::<ArrayAttr>()?;
    printer.write("<");
    printer.list(types.items(), |printer, &ty| printer.attribute(ty));
    printer.write(">");
    Ok(())
}

fn parse_mesh_axes<'c>(parser: &mut Parser<'_, 'c>, parameters: &mut [Option<Attribute<'c>>]) -> Result<()> {
    parameters[0] = Some(parse_stripped_list(parser, MeshAxisAttr::NAME)?);
    Ok(())
}

fn print_mesh_axes<'c>(printer: &mut Printer<'_, 'c>, parameters: &[Option<Attribute<'c>>]) -> Result<()> {
    printer.write("[");
    for (index, &axis) in required(parameters[0])?.cast::<ArrayAttr>()?.items().iter().enumerate() {
        printer.write(if index == 0 { "" } else { ", " });
        print_stripped(printer, axis)?;
    }
    printer.write("]");
    Ok(())
}

/// Reads an attribute of the kind with this full name, with or without its prefix.
pub(super) fn parse_stripped<'c>(parser: &mut Parser<'_, 'c>, name: &str) -> Result<Attribute<'c>> {
    if parser.peek() == TokenKind::Hash {
        return parser.attribute();
    }
    let (dialect, short) = name.split_once('.').unwrap_or_default();
    let kind = parser.context().loaded_dialect(dialect).and_then(|dialect| dialect.attribute_definition(short));
    match kind.map(|kind| kind.parse(parser, None)).transpose()? {
        Some(Element::Attribute(attribute)) => Ok(attribute),
        _ => Err(parser.error(format!("'#{name}' is not defined"))),
    }
}

pub(super) fn parse_stripped_list<'c>(parser: &mut Parser<'_, 'c>, name: &str) -> Result<Attribute<'c>> {
    let mut items = Few::new();
    parser.list(Delimiter::Square, |parser| parse_stripped(parser, name).map(|item| items.push(item)))?;
    ArrayAttr::new(parser.context(), &items).map(Into::into)
}

pub(super) fn print_stripped<'c>(printer: &mut Printer<'_, 'c>, value: Attribute<'c>) -> Result<()> {
    let kind = value.definition().ok_or_else(|| failure(format!("'{value}' belongs to no loaded dialect")))?;
    kind.print(value.into(), printer)
}

/// The case of an attribute whose one parameter is an enum.
pub(super) fn keyword<'c>(value: Attribute<'c>) -> Result<&'c str> {
    let keyword = match (
        value.definition().and_then(|kind| kind.parameters().first()).map(|it| it.class()),
        value.parameters(),
    ) {
        (Some(AttributeClass::Enum(cases)), &[case]) => cases.value(case).and_then(|case| cases.keyword(case)),
        _ => None,
    };
    keyword.ok_or_else(|| failure(format!("'{value}' is not a case of an enum")))
}
