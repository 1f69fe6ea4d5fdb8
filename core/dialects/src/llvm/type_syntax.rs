//! The syntax of the dialect's types. Inside one, the others drop their `!llvm.`.

use std::cell::RefCell;
use std::collections::HashSet;

use ferrule_ir::dialect::Hooks;
use ferrule_ir::limits::{MAX_NESTING_DEPTH, with_stack};
use ferrule_ir::text::{Delimiter, Parser, Printer, Punct, TokenKind};
use ferrule_ir::{ArrayAttr, Attribute, ErrorKind, IntegerAttr, OpaqueType, Result, StringAttr, Type, TypeAttr};

use super::types::{self, Shape, Signature, StructForm, member_types};
use crate::shared::Few;

pub(super) fn add_hooks(hooks: &mut Hooks) {
    for kind in ["ptr", "array", "struct", "func", "target"] {
        hooks.parameter_syntax(
            &format!("{kind}_type"),
            move |parser, slots| {
                let parameters = parse_body(parser, kind, 0)?.parameters();
                slots.iter_mut().zip(parameters).for_each(|(slot, &parameter)| *slot = Some(parameter));
                Ok(())
            },
            move |printer, slots| {
                let parameters: Few<_> = slots.iter().flatten().copied().collect();
                print_body(printer, Shape::of_parameters(kind, &parameters).unwrap_or(Shape::Other));
                Ok(())
            },
        );
    }
}

fn parse_inner<'c>(parser: &mut Parser<'_, 'c>, depth: usize) -> Result<Type<'c>> {
    if depth == MAX_NESTING_DEPTH {
        let message = format!("the nesting of types exceeds the limit of {MAX_NESTING_DEPTH}");
        return Err(parser.error(message).with_kind(ErrorKind::Limit));
    }
    if parser.at_type() {
        return parser.ty();
    }
    let kind = parser.keyword()?;
    with_stack(|| parse_body(parser, kind, depth + 1))
}

fn parse_body<'c>(parser: &mut Parser<'_, 'c>, kind: &str, depth: usize) -> Result<Type<'c>> {
    let context = parser.context();
    match kind {
        "void" | "ppc_fp128" | "token" | "label" | "metadata" | "x86_amx" => {
            return context.type_definition(&format!("llvm.{kind}"))?.new_type(&[]);
        }
        "ptr" if !parser.at(Punct::Less) => return types::pointer(context, 0),
        "ptr" | "array" | "struct" | "func" | "target" => parser.expect(Punct::Less)?,
        _ => return parse_unknown(parser, kind),
    }
    let ty = match kind {
        "ptr" => types::pointer(context, parser.integer()?)?,
        "array" => {
            let start = parser.position();
            let [length] = parser.dimensions(false)?[..] else {
                return Err(parser.error_at(start, "expected one size"));
            };
            types::array(length as u64, parse_inner(parser, depth)?)?
        }
        "target" => parse_target(parser, depth)?,
        "struct" => parse_struct(parser, depth)?,
        _ => {
            let result = Some(parse_inner(parser, depth)?);
            let mut signature = Signature { result, inputs: Few::new(), is_variadic: false };
            parser.list(Delimiter::Paren, |parser| {
                match (signature.is_variadic, parser.eat(Punct::Ellipsis)) {
                    (true, _) => return Err(parser.expected("')' after '...'")),
                    (_, true) => signature.is_variadic = true,
                    _ => signature.inputs.push(parse_inner(parser, depth)?),
                }
                Ok(())
            })?;
            signature.to_type(context)?
        }
    };
    parser.expect(Punct::Greater).map(|()| ty)
}

fn parse_struct<'c>(parser: &mut Parser<'_, 'c>, depth: usize) -> Result<Type<'c>> {
    let is_named = parser.peek() == TokenKind::String;
    let name = if is_named { parser.string()? } else { Default::default() };
    let mut members = Few::new();
    let form = match () {
        () if !name.is_empty() && parser.at(Punct::Greater) => StructForm::Reference,
        () if is_named && !parser.eat(Punct::Comma) => return Err(parser.expected("','")),
        () if !name.is_empty() && parser.eat_keyword("opaque") => StructForm::Opaque,
        () if parser.eat_keyword("packed") => StructForm::Packed,
        () => StructForm::Plain,
    };
    if matches!(form, StructForm::Plain | StructForm::Packed) {
        parser.list(Delimiter::Paren, |parser| parse_inner(parser, depth).map(|member| members.push(member)))?;
    }
    let whole = types::named_struct(parser.context(), &name, form, &members)?;
    if name.is_empty() {
        return Ok(whole);
    }
    let reference = types::named_struct(parser.context(), &name, StructForm::Reference, &[])?;
    Ok(if reference.completion() == Some(whole) { reference } else { whole })
}

/// Keeps a type that is not defined here as its tokens.
fn parse_unknown<'c>(parser: &mut Parser<'_, 'c>, kind: &str) -> Result<Type<'c>> {
    let (mut body, mut open) = (kind.to_owned(), 0);
    while open > 0 || (body.len() == kind.len() && parser.at(Punct::Less)) {
        match parser.peek() {
            TokenKind::End | TokenKind::Invalid => return Err(parser.expected("'>'")),
            TokenKind::Punct(Punct::Less) => open += 1,
            TokenKind::Punct(Punct::Greater) => open -= 1,
            TokenKind::Punct(_) => {}
            _ if body.ends_with(char::is_alphanumeric) && parser.token_text().len() == 1 || body.ends_with(" x") => {
                body.push(' ')
            }
            _ => {}
        }
        body.push_str(if parser.at(Punct::Comma) { ", " } else { parser.token_text() });
        parser.advance();
    }
    OpaqueType::new(parser.context(), "llvm", body.as_bytes()).map(Into::into)
}

fn parse_target<'c>(parser: &mut Parser<'_, 'c>, depth: usize) -> Result<Type<'c>> {
    let (context, name, mut all) = (parser.context(), parser.string()?, Few::new());
    while parser.eat(Punct::Comma) {
        all.push(match parser.at_integer() {
            true => IntegerAttr::i64(context, parser.integer()?).into(),
            false => TypeAttr::new(parse_inner(parser, depth)?)?.into(),
        });
    }
    let parameters = [StringAttr::new(context, name).into(), ArrayAttr::new(context, &all)?.into()];
    context.type_definition("llvm.target")?.new_type(&parameters)
}

fn print_inner<'c>(printer: &mut Printer<'_, 'c>, ty: Type<'c>) {
    match ty.definition().filter(|_| ty.dialect_name() == "llvm") {
        Some(kind) => {
            printer.write(kind.name());
            with_stack(|| print_body(printer, Shape::as_written(ty)));
        }
        None => printer.ty(ty),
    }
}

thread_local! {
    /// The named structs whose bodies are being written. A member may be of a builtin type, so no argument could carry them.
    static OPEN: RefCell<HashSet<Vec<u8>>> = RefCell::default();
}

fn print_struct<'c>(
    printer: &mut Printer<'_, 'c>,
    name: &'c [u8],
    mut form: StructForm,
    mut members: &'c [Attribute<'c>],
) {
    let is_first = !name.is_empty() && OPEN.with_borrow_mut(|open| open.insert(name.to_vec()));
    if is_first
        && form == StructForm::Reference
        && let Ok(Shape::Struct { form: own, members: body, .. }) =
            types::named_struct(printer.context(), name, form, &[]).map(Shape::of)
    {
        (form, members) = (own, body);
    }
    if !name.is_empty() {
        printer.string(name);
        printer.write(if form == StructForm::Reference { "" } else { ", " });
    }
    printer.write(["(", "packed (", "opaque", ""][form as usize]);
    if matches!(form, StructForm::Plain | StructForm::Packed) {
        printer.list(member_types(members), print_inner);
        printer.write(")");
    }
    if is_first {
        OPEN.with_borrow_mut(|open| open.remove(name));
    }
}

fn print_body<'c>(printer: &mut Printer<'_, 'c>, shape: Shape<'c>) {
    if matches!(shape, Shape::Pointer { space: 0 } | Shape::Void | Shape::Other) {
        return;
    }
    printer.write("<");
    match shape {
        Shape::Pointer { space } => printer.unsigned(space.into()),
        Shape::Array { length, element } => {
            printer.unsigned(length);
            printer.write(" x ");
            print_inner(printer, element);
        }
        Shape::Struct { name, form, members } => print_struct(printer, name, form, members),
        Shape::Target { name, parameters } => {
            printer.string(name);
            for &parameter in parameters {
                printer.write(", ");
                match parameter.dyn_cast::<TypeAttr>() {
                    Some(ty) => print_inner(printer, ty.value()),
                    None => printer.attribute_without_type(parameter),
                }
            }
        }
        Shape::Function(Signature { result, inputs, is_variadic }) => {
            match result {
                Some(result) => print_inner(printer, result),
                None => printer.write("void"),
            }
            printer.write(" (");
            printer.list(
                inputs.into_iter().map(Some).chain(is_variadic.then_some(None)),
                |printer, input| match input {
                    Some(input) => print_inner(printer, input),
                    None => printer.write("..."),
                },
            );
            printer.write(")");
        }
        Shape::Void | Shape::Other => {}
    }
    printer.write(">");
}
