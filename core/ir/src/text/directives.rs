//! The directives that the formats of every dialect may use.

use super::{Delimiter, OpParser, OpPrinter, Punct};
use crate::dialect::{Hooks, ParsedArgument, PrintedArgument};
use crate::{Attribute, BoolAttr, DYNAMIC, DenseArrayAttr, Error, IntegerType, Op, Result, StringAttr};

pub(crate) fn add(hooks: &mut Hooks) {
    for (name, delimiter) in [
        ("DynamicIndexList", Delimiter::Square),
        ("DynamicIndexList.Square", Delimiter::Square),
        ("DynamicIndexList.Paren", Delimiter::Paren),
        ("DynamicIndexList.LessGreater", Delimiter::Angle),
        ("DynamicIndexList.Braces", Delimiter::Brace),
    ] {
        hooks.directive(
            name,
            move |parser, arguments| parse_indices(parser, arguments, delimiter),
            move |printer, op, arguments| print_indices(printer, op, arguments, delimiter),
        );
    }
    hooks.directive(
        "DimensionList",
        |parser, arguments| {
            let sizes = parser.dimension_list()?;
            only(arguments)?.attribute = Some(DenseArrayAttr::i64(parser.context(), &sizes).into());
            Ok(())
        },
        |printer, _, arguments| print_dimensions(printer, arguments.first().and_then(|it| it.attribute)),
    );
    hooks.parameter_syntax(
        "DimensionList",
        |parser, values| {
            let sizes = parser.dimension_list()?;
            *only(values)? = Some(DenseArrayAttr::i64(parser.context(), &sizes).into());
            Ok(())
        },
        |printer, values| print_dimensions(printer, values.first().copied().flatten()),
    );
    hooks.directive(
        "SymbolVisibility",
        |parser, arguments| {
            let word = ["public", "private", "nested"].into_iter().find(|word| parser.eat_keyword(word));
            only(arguments)?.attribute = word.map(|word| StringAttr::new(parser.context(), word).into());
            Ok(())
        },
        |printer, _, arguments| {
            let word = arguments.first().and_then(|it| it.attribute?.dyn_cast::<StringAttr>());
            printer.write(&word.map(StringAttr::to_string_lossy).unwrap_or_default());
            Ok(())
        },
    );
}

fn only<T>(arguments: &mut [T]) -> Result<&mut T> {
    match arguments {
        [only] => Ok(only),
        _ => Err(Error::invalid("the directive takes one argument")),
    }
}

fn numbers(attribute: Option<Attribute<'_>>) -> Result<&[i64]> {
    let numbers = attribute.and_then(|array| array.dyn_cast::<DenseArrayAttr>()?.as_i64());
    numbers.ok_or_else(|| Error::invalid("the directive needs a dense array of i64"))
}

fn print_dimensions<'c>(printer: &mut super::Printer<'_, 'c>, sizes: Option<Attribute<'c>>) -> Result<()> {
    match numbers(sizes)? {
        [] => printer.write("[]"),
        sizes => printer.dimensions(sizes),
    }
    Ok(())
}

/// Reads a list such as `[0, %n, [4]]`. The arguments are its operands and its numbers, in which `DYNAMIC` stands for
/// the next operand. The flags that say which items have brackets of their own may follow, and so may the types.
fn parse_indices<'c>(
    parser: &mut OpParser<'_, 'c>,
    arguments: &mut [ParsedArgument<'c>],
    delimiter: Delimiter,
) -> Result<()> {
    let [operands, numbers, more @ ..] = arguments else {
        return Err(parser.error("DynamicIndexList takes at least two arguments"));
    };
    let (context, takes_more) = (parser.context(), !more.is_empty());
    let (mut items, mut flags, mut types) = (crate::dialect::Few::new(), Vec::new(), Vec::new());
    parser.list(delimiter, |parser| {
        let is_scalable = takes_more && parser.eat(Punct::LSquare);
        if parser.at_operand() {
            operands.operands.push(parser.operand()?);
            items.push(DYNAMIC);
            if takes_more && parser.eat(Punct::Colon) {
                types.push(parser.ty()?);
            }
        } else if parser.at_integer() {
            items.push(parser.integer()?);
        } else {
            return Err(parser.expected("SSA value or integer"));
        }
        flags.extend(takes_more.then(|| Attribute::from(BoolAttr::new(context, is_scalable))));
        if is_scalable { parser.expect(Punct::RSquare) } else { Ok(()) }
    })?;
    numbers.attribute = Some(DenseArrayAttr::i64(context, &items).into());
    // Each argument takes only what is of its sort.
    for argument in more {
        let bit = IntegerType::signless(context, 1)?.into();
        argument.attribute = Some(DenseArrayAttr::from_attributes(bit, &flags)?.into());
        argument.types.clone_from(&types);
    }
    Ok(())
}

fn print_indices<'c>(
    printer: &mut OpPrinter<'_, 'c>,
    op: Op<'_, 'c>,
    arguments: &[PrintedArgument<'c>],
    delimiter: Delimiter,
) -> Result<()> {
    let [operands, items, more @ ..] = arguments else {
        return Err(op.error("must give DynamicIndexList at least two arguments"));
    };
    let items = numbers(items.attribute)?;
    if items.iter().filter(|&&item| item == DYNAMIC).count() != operands.operands.len() {
        return Err(op.error("has a list whose numbers and operands disagree"));
    }
    let flags = more.iter().find_map(|it| it.attribute?.dyn_cast::<DenseArrayAttr>());
    let mut flags = flags.into_iter().flat_map(DenseArrayAttr::bits).map(|bits| !bits.is_zero());
    let mut types = more.iter().flat_map(|it| &it.types);
    let mut operands = operands.operands.iter().filter_map(|&id| op.ir().value(id).ok());
    let (open, close) = delimiter.brackets().map_or(("", ""), |(open, close)| (open.text(), close.text()));
    printer.write(open);
    printer.list(items, |printer, &item| {
        let is_scalable = flags.next() == Some(true);
        printer.write(if is_scalable { "[" } else { "" });
        match (item == DYNAMIC).then(|| operands.next()).flatten() {
            Some(operand) => {
                printer.operand(operand);
                if let Some(&ty) = types.next() {
                    printer.write(" : ");
                    printer.ty(ty);
                }
            }
            None => printer.integer(item),
        }
        printer.write(if is_scalable { "]" } else { "" });
    });
    printer.write(close);
    Ok(())
}
