//! The `irdl` dialect. The crate `ferrule-import` makes dialects of its ops.

use ferrule_ir::dialect::{DialectDefinition, EnumDefinition, Hooks, ParsedArgument, PrintedArgument};
use ferrule_ir::text::{Delimiter, OpParser, OpPrinter, Parser, Printer, Punct, RegionStyle};
use ferrule_ir::{ArrayAttr, Attribute, Context, Error, Op, Result, StringAttr};

use crate::shared::require;

pub(crate) fn define() -> Result<DialectDefinition> {
    let mut hooks = Hooks::new();
    hooks.directive("Body", parse_body, print_body).directive("Named", parse_named, print_named);
    hooks.directive("Attributes", parse_attributes, print_attributes);
    hooks.parameter_syntax("variadicities", parse_arities, print_arities);
    hooks.verify("list", verify_list).verify("base", |op| {
        let name = op.attribute("base_name").and_then(|it| it.dyn_cast::<StringAttr>());
        require!(op, name.is_some() != op.attribute("base_ref").is_some(), "needs either a name or a reference");
        let has_sigil = name.is_none_or(|name| matches!(name.bytes(), [b'!' | b'#', ..]));
        require!(op, has_sigil, "needs a name that starts with '!' or '#'");
        Ok(())
    });
    Ok(DialectDefinition::from_toml(include_str!("irdl.toml"), "irdl.toml")?.with_hooks(hooks))
}

fn items<'c>(array: Option<Attribute<'c>>) -> &'c [Attribute<'c>] {
    array.and_then(|it| it.dyn_cast()).map_or(&[], ArrayAttr::items)
}

fn arities<'c>(attribute: Option<Attribute<'c>>) -> &'c [Attribute<'c>] {
    items(attribute.and_then(|it| it.parameters().first().copied()))
}

fn variadicity(context: &Context) -> Result<&EnumDefinition<'_>> {
    let found = context.load_available_dialect("irdl")?.and_then(|dialect| dialect.enumeration("Variadicity"));
    found.ok_or_else(|| Error::invalid("the dialect 'irdl' is not loaded"))
}

fn verify_list(op: Op<'_, '_>) -> Result<()> {
    let (names, count) = (items(op.attribute("names").or(op.attribute("attributeValueNames"))), op.operands().len());
    require!(op, names.len() == count, "has {count} constraints, but {} names", names.len());
    let given = op.attribute("variadicity").map_or(count, |it| arities(Some(it)).len());
    require!(op, given == count, "has {count} constraints, but {given} variadicities");
    require!(
        op,
        op.attribute("names").is_none() || names.iter().all(is_name),
        "needs names of letters, digits and '_'"
    );
    let earlier = std::iter::successors(op.previous(), |it| it.previous());
    require!(op, earlier.into_iter().all(|it| it.name() != op.name()), "may stand only once in a definition");
    Ok(())
}

fn is_name(name: &Attribute<'_>) -> bool {
    let bytes = name.dyn_cast().map_or(&[][..], StringAttr::bytes);
    bytes.first().is_some_and(|it| !it.is_ascii_digit())
        && bytes.iter().all(|it| it.is_ascii_alphanumeric() || *it == b'_')
}

fn parse_body<'c>(parser: &mut OpParser<'_, 'c>, arguments: &mut [ParsedArgument<'c>]) -> Result<()> {
    let region = if parser.at_region() { parser.region(&[])? } else { parser.empty_region()? };
    arguments[0].regions.push(region);
    Ok(())
}

fn print_body<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>, _: &[PrintedArgument<'c>]) -> Result<()> {
    for region in op.regions().filter(|region| region.ops().next().is_some()) {
        printer.region(region, RegionStyle::new(true, true));
    }
    Ok(())
}

/// Reads `(a: %0, b: optional %1)`.
fn parse_named<'c>(parser: &mut OpParser<'_, 'c>, arguments: &mut [ParsedArgument<'c>]) -> Result<()> {
    let (context, mut names, mut all) = (parser.context(), Vec::new(), Vec::new());
    let (cases, has_arities) = (variadicity(context)?, arguments.len() > 2);
    parser.list(Delimiter::Paren, |parser| {
        names.push(StringAttr::new(context, parser.keyword()?).into());
        parser.expect(Punct::Colon)?;
        let arity = parser.peek_keyword().and_then(|word| cases.case(word)).filter(|_| has_arities);
        all.push(cases.attribute(arity.inspect(|_| parser.advance()).unwrap_or(0))?);
        parser.operand().map(|operand| arguments[0].operands.push(operand))
    })?;
    arguments[1].attribute = Some(ArrayAttr::new(context, &names)?.into());
    if has_arities {
        let kind = context.attribute_definition("irdl.variadicity_array")?;
        arguments[2].attribute = Some(kind.new_attribute(&[ArrayAttr::new(context, &all)?.into()])?);
    }
    Ok(())
}

fn print_named<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>, arguments: &[PrintedArgument<'c>]) -> Result<()> {
    verify_list(op)?;
    let (cases, all) = (variadicity(op.context())?, arities(op.attribute("variadicity")));
    printer.write("(");
    printer.list(
        items(arguments[1].attribute).iter().zip(op.operands()).enumerate(),
        |printer, (index, (name, value))| {
            printer.write(&name.dyn_cast().map(StringAttr::to_string_lossy).unwrap_or_default());
            printer.write(": ");
            if let Some(word) = all.get(index).and_then(|&it| cases.keyword(cases.value(it).filter(|&it| it > 0)?)) {
                printer.write(word);
                printer.write(" ");
            }
            printer.operand(value);
        },
    );
    printer.write(")");
    Ok(())
}

/// Reads `{"a" = %0}`.
fn parse_attributes<'c>(parser: &mut OpParser<'_, 'c>, arguments: &mut [ParsedArgument<'c>]) -> Result<()> {
    let (context, mut names) = (parser.context(), Vec::new());
    parser.list(Delimiter::OptionalBrace, |parser| {
        names.push(StringAttr::new(context, parser.string()?).into());
        parser.expect(Punct::Equal)?;
        parser.operand().map(|operand| arguments[0].operands.push(operand))
    })?;
    arguments[1].attribute = Some(ArrayAttr::new(context, &names)?.into());
    Ok(())
}

fn print_attributes<'c>(
    printer: &mut OpPrinter<'_, 'c>,
    op: Op<'_, 'c>,
    arguments: &[PrintedArgument<'c>],
) -> Result<()> {
    verify_list(op)?;
    printer.write("{");
    printer.list(items(arguments[1].attribute).iter().zip(op.operands()), |printer, (&name, value)| {
        printer.attribute(name);
        printer.write(" = ");
        printer.operand(value);
    });
    printer.write("}");
    Ok(())
}

fn parse_arities<'c>(parser: &mut Parser<'_, 'c>, values: &mut [Option<Attribute<'c>>]) -> Result<()> {
    let (cases, mut all) = (variadicity(parser.context())?, Vec::new());
    parser.list(Delimiter::Square, |parser| {
        let case = parser.peek_keyword().and_then(|word| cases.case(word));
        all.push(cases.attribute(case.ok_or_else(|| parser.expected("single, optional or variadic"))?)?);
        parser.advance();
        Ok(())
    })?;
    values[0] = Some(ArrayAttr::new(parser.context(), &all)?.into());
    Ok(())
}

fn print_arities<'c>(printer: &mut Printer<'_, 'c>, values: &[Option<Attribute<'c>>]) -> Result<()> {
    let cases = variadicity(printer.context())?;
    printer.write("[");
    printer.list(items(values[0]), |printer, &arity| {
        printer.write(" ");
        printer.write(cases.value(arity).and_then(|it| cases.keyword(it)).unwrap_or_default());
    });
    printer.write("]");
    Ok(())
}
