//! Reads and writes one attribute of a format, in its style.

use crate::dialect::format::layout::is_keyword;
use crate::dialect::format::style::Style;
use crate::dialect::{EnumDefinition, Few};
use crate::text::{Delimiter, Parser, Printer, Punct, TokenKind};
use crate::{ArrayAttr, Attribute, DenseArrayAttr, Element, IntegerType, Result, StringAttr, Type, TypeAttr};

impl<'c> Style<'c> {
    /// Whether the next token starts such a value.
    pub fn is_next(self, parser: &mut Parser<'_, 'c>) -> bool {
        let next = parser.peek();
        match self {
            Self::Full => next != TokenKind::Punct(Punct::LBrace) && parser.at_attribute(),
            Self::Starting(token) => next == token || next == TokenKind::Hash,
            Self::Enum(definition) => {
                next == TokenKind::String || parser.peek_keyword().is_some_and(|word| definition.case(word).is_some())
            }
            Self::Number(_) => {
                matches!(next, TokenKind::Integer | TokenKind::Float | TokenKind::Punct(Punct::Minus))
                    || matches!(parser.peek_keyword(), Some("true" | "false"))
            }
            Self::String => next == TokenKind::String,
            Self::SymbolName => next == TokenKind::Symbol,
            Self::DenseArray(_) => next == TokenKind::Punct(Punct::LSquare),
            Self::Type => parser.at_type(),
            Self::Stripped(kind) | Self::Spaced(kind) => {
                matches!(next, TokenKind::Hash | TokenKind::Bang) || kind.is_next(parser)
            }
            Self::List(item, _) => item.is_next(parser),
        }
    }

    pub fn read(self, parser: &mut Parser<'_, 'c>) -> Result<Attribute<'c>> {
        let (context, position) = (parser.context(), parser.position());
        let made = match self {
            Self::SymbolName => return parser.symbol_name().map(Into::into),
            Self::Number(ty) => return parser.attribute_of(Some(ty)),
            Self::List(item, element) => {
                let mut items = Few::new();
                let mut resume = parser.checkpoint();
                while item.is_next(parser) {
                    items.push(item.read(parser)?);
                    // A comma may just as well end the list.
                    resume = parser.checkpoint();
                    if !parser.eat(Punct::Comma) {
                        break;
                    }
                }
                parser.rewind(resume);
                match element {
                    Some(element) => DenseArrayAttr::from_attributes(element, &items).map(Into::into),
                    None => ArrayAttr::new(context, &items).map(Into::into),
                }
            }
            Self::Stripped(_) if parser.peek() == TokenKind::Bang => return parser.attribute(),
            _ if parser.peek() == TokenKind::Hash => return parser.attribute(),
            Self::Full | Self::Starting(_) => return parser.attribute(),
            Self::String => Ok(StringAttr::new(context, parser.string()?).into()),
            Self::Enum(definition) => definition.attribute(read_enum(definition, parser)?),
            Self::Type => TypeAttr::new(parser.ty()?).map(Into::into),
            Self::DenseArray(element) if element.is_signless_integer(64) => {
                parser.remembered_attribute(|parser| read_array(IntegerType::i64(parser.context()).into(), parser))
            }
            Self::DenseArray(element) => read_array(element, parser),
            Self::Stripped(kind) | Self::Spaced(kind) => match kind.parse(parser, None)? {
                Element::Attribute(attribute) => Ok(attribute),
                Element::Type(ty) => TypeAttr::new(ty).map(Into::into),
            },
        };
        made.map_err(|error| parser.locate(position, error))
    }

    /// Writes in full a value that does not meet its constraint.
    pub fn write(self, value: Attribute<'c>, printer: &mut Printer<'_, 'c>) -> Result<()> {
        match (self, value.dyn_cast::<StringAttr>()) {
            (Self::Number(ty), _) if value.value_type() == Some(ty) => printer.attribute_without_type(value),
            (Self::String, Some(string)) => printer.string(string.bytes()),
            (Self::SymbolName, Some(name)) => printer.symbol_name(name.bytes()),
            (Self::Stripped(kind) | Self::Spaced(kind), _) => {
                let value = value.dyn_cast().map_or(value.into(), |ty| TypeAttr::value(ty).into());
                return kind.print_stripped(value, matches!(self, Self::Spaced(_)), printer);
            }
            (Self::List(item, _), _) => {
                let items: Few<_> = match value.dyn_cast::<DenseArrayAttr>() {
                    Some(array) => (0..array.len()).map(|index| array.item(index)).collect::<Result<_>>()?,
                    None => value.cast::<ArrayAttr>()?.items().into(),
                };
                for (index, value) in items.into_iter().enumerate() {
                    printer.write(if index == 0 { "" } else { ", " });
                    item.write(value, printer)?;
                }
            }
            (Self::Enum(definition), _) => match definition.value(value) {
                Some(number) => write_enum(definition, number, printer),
                None => printer.attribute(value),
            },
            (Self::DenseArray(_), _) => {
                let array = value.cast::<DenseArrayAttr>()?;
                printer.write("[");
                match array.as_i64() {
                    Some(numbers) => printer.list(numbers.iter().copied(), Printer::integer),
                    None => {
                        let items = (0..array.len()).map(|index| array.item(index)).collect::<Result<Few<_>>>()?;
                        printer.list(items, Printer::attribute_without_type);
                    }
                }
                printer.write("]");
            }
            _ => printer.attribute(value),
        }
        Ok(())
    }
}

fn read_array<'c>(element: Type<'c>, parser: &mut Parser<'_, 'c>) -> Result<Attribute<'c>> {
    let mut items = Few::new();
    parser.list(Delimiter::Square, |parser| parser.attribute_of(Some(element)).map(|item| items.push(item)))?;
    DenseArrayAttr::from_attributes(element, &items).map(Into::into)
}

fn read_enum(definition: &EnumDefinition<'_>, parser: &mut Parser<'_, '_>) -> Result<u64> {
    let position = parser.position();
    let is_flags = definition.description().flags;
    let text = parser.keyword_or_string().unwrap_or("?".into());
    let value = definition.case(&text).or_else(|| {
        let mut cases = text.split([',', '|']).filter(|_| !text.is_empty());
        cases.try_fold(0, |bits, case| Some(bits | definition.case(case.trim())?)).filter(|_| is_flags)
    });
    let mut value =
        value.ok_or_else(|| parser.error_at(position, format!("expected one of {}", definition.summary())))?;
    let separator = if definition.separator().contains(',') { Punct::Comma } else { Punct::Bar };
    while is_flags && parser.at(separator) {
        // A comma may just as well end the value.
        let before = parser.checkpoint();
        parser.eat(separator);
        let Some(flag) = parser.optional_keyword().and_then(|word| definition.case(word)) else {
            parser.rewind(before);
            break;
        };
        value |= flag;
    }
    Ok(value)
}

fn write_enum(definition: &EnumDefinition<'_>, value: u64, printer: &mut Printer<'_, '_>) {
    match definition.keyword(value) {
        Some(keyword) if is_keyword(keyword) => printer.write(keyword),
        Some(text) => printer.string(text.as_bytes()),
        None if value == 0 => printer.string(b""),
        None => {
            for (index, flag) in definition.flags(value).enumerate() {
                printer.write(if index == 0 { "" } else { definition.separator() });
                printer.write(flag);
            }
        }
    }
}
