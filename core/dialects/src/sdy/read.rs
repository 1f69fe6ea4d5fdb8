//! Reads the attributes. Inside one, the others drop their `#sdy.name`.

use ferrule_ir::dialect::KindDefinition;
use ferrule_ir::text::{Delimiter, Parser, Punct, TokenKind};
use ferrule_ir::{
    ArrayAttr, Attribute, BoolAttr, DenseArrayAttr, IntegerAttr, IntegerType, Result, StringAttr, SymbolRefAttr,
    UnitAttr,
};
use smallvec::smallvec;

use super::{FACTOR_LISTS, LAST_LETTER, REDUCTIONS};
use crate::shared::Few;

type Parameters<'c> = Few<Attribute<'c>>;

pub(super) fn kind<'c>(parser: &Parser<'_, 'c>, name: &str) -> Result<&'c KindDefinition<'c>> {
    parser.context().attribute_definition(&["sdy.", name].concat())
}

fn one<'c>(parser: &mut Parser<'_, 'c>, name: &str) -> Result<Attribute<'c>> {
    let start = parser.position();
    if parser.peek() == TokenKind::Hash {
        return parser.attribute();
    }
    let parameters = parameters(parser, name)?;
    kind(parser, name)?.new_attribute(&parameters).map_err(|error| parser.locate(start, error))
}

pub(super) fn list<'c>(parser: &mut Parser<'_, 'c>, delimiter: Delimiter, name: &str) -> Result<Attribute<'c>> {
    array(parser, delimiter, |parser| one(parser, name))
}

fn array<'s, 'c>(
    parser: &mut Parser<'s, 'c>,
    delimiter: Delimiter,
    mut item: impl FnMut(&mut Parser<'s, 'c>) -> Result<Attribute<'c>>,
) -> Result<Attribute<'c>> {
    let mut items = Few::new();
    parser.list(delimiter, |parser| item(parser).map(|item| items.push(item)))?;
    Ok(ArrayAttr::new(parser.context(), &items)?.into())
}

fn string<'c>(parser: &mut Parser<'_, 'c>) -> Result<Attribute<'c>> {
    Ok(StringAttr::new(parser.context(), parser.string()?).into())
}

fn integer_after<'c>(parser: &mut Parser<'_, 'c>, before: Punct) -> Result<Attribute<'c>> {
    parser.expect(before)?;
    Ok(IntegerAttr::i64(parser.context(), parser.integer()?).into())
}

pub(super) fn parameters<'c>(parser: &mut Parser<'_, 'c>, kind: &str) -> Result<Parameters<'c>> {
    use Delimiter::{Brace, Square};
    Ok(match kind {
        "mesh_axis" => smallvec![string(parser)?, integer_after(parser, Punct::Equal)?],
        "sub_axis_info" => smallvec![integer_after(parser, Punct::LParen)?, integer_after(parser, Punct::RParen)?],
        "axis_ref" => match (string(parser)?, parser.eat(Punct::Colon)) {
            (name, true) => smallvec![name, one(parser, "sub_axis_info")?],
            (name, false) => smallvec![name],
        },
        "dimension_sharding" => dimension(parser)?,
        "manual_axes" => smallvec![array(parser, Brace, string)?],
        "dim_mapping" => smallvec![DenseArrayAttr::i64(parser.context(), &factors(parser)?).into()],
        "tensor_mapping" => smallvec![list(parser, Square, "dim_mapping")?],
        "axis_ref_list" => smallvec![list(parser, Brace, "axis_ref")?],
        "list_of_axis_ref_lists" => smallvec![list(parser, Square, "axis_ref_list")?],
        "all_to_all_param_list" => smallvec![list(parser, Square, "all_to_all_param")?],
        "all_to_all_param" => smallvec![
            list(parser, Brace, "axis_ref")?,
            integer_after(parser, Punct::Colon)?,
            integer_after(parser, Punct::Arrow)?
        ],
        _ => {
            parser.expect(Punct::Less)?;
            let parameters = match kind {
                "mesh" => mesh(parser)?,
                "sharding" => sharding(parser)?,
                "sharding_per_value" => smallvec![list(parser, Square, "sharding")?],
                _ => rule(parser)?,
            };
            parser.expect(Punct::Greater).map(|()| parameters)?
        }
    })
}

fn mesh<'c>(parser: &mut Parser<'_, 'c>) -> Result<Parameters<'c>> {
    let (axes, mut ids) = (list(parser, Delimiter::Square, "mesh_axis")?, Vec::new());
    if parser.eat(Punct::Comma) {
        parser.expect_keyword("device_ids")?;
        parser.expect(Punct::Equal)?;
        parser.list(Delimiter::Square, |parser| parser.integer().map(|id| ids.push(id)))?;
    }
    Ok(smallvec![axes, DenseArrayAttr::i64(parser.context(), &ids).into()])
}

fn dimension<'c>(parser: &mut Parser<'_, 'c>) -> Result<Parameters<'c>> {
    let (context, mut axes, mut is_closed) = (parser.context(), Few::new(), true);
    parser.list(Delimiter::Brace, |parser| match (is_closed, parser.eat(Punct::Question)) {
        (false, _) => Err(parser.expected("'}' after '?'")),
        (_, true) => {
            is_closed = false;
            Ok(())
        }
        _ => one(parser, "axis_ref").map(|axis| axes.push(axis)),
    })?;
    let mut parameters: Parameters<'c> =
        smallvec![ArrayAttr::new(context, &axes)?.into(), BoolAttr::new(context, is_closed).into()];
    if let Some(word) = parser.peek_keyword() {
        let priority = word.strip_prefix('p').and_then(|digits| digits.parse().ok());
        parameters.push(
            IntegerAttr::i64(context, priority.ok_or_else(|| parser.expected("a priority such as 'p1'"))?).into(),
        );
        parser.advance();
    }
    Ok(parameters)
}

fn sharding<'c>(parser: &mut Parser<'_, 'c>) -> Result<Parameters<'c>> {
    let context = parser.context();
    let mesh = match parser.peek() {
        TokenKind::Symbol => SymbolRefAttr::new(parser.symbol_name()?, &[])?.into(),
        TokenKind::Hash => parser.attribute()?,
        _ => parser.expect_keyword("mesh").and_then(|()| one(parser, "mesh"))?,
    };
    parser.expect(Punct::Comma)?;
    let absent = UnitAttr::new(context).into();
    let mut parameters: Parameters<'c> =
        smallvec![mesh, list(parser, Delimiter::Square, "dimension_sharding")?, absent, absent, absent];
    while parser.eat(Punct::Comma) {
        let index = match parser.peek_keyword() {
            Some("replicated") if parameters[2] == absent => 2,
            Some("unreduced") if parameters[3] == absent => 3,
            _ => return Err(parser.expected("'replicated' or 'unreduced', once each")),
        };
        parser.advance();
        parser.expect(Punct::Equal)?;
        if let Some(reduction) = REDUCTIONS.iter().position(|word| index == 3 && parser.eat_keyword(word)) {
            parameters[4] = IntegerAttr::new(IntegerType::i32(context).into(), reduction as i64)?.into();
        }
        parameters[index] = list(parser, Delimiter::Brace, "axis_ref")?;
    }
    Ok(parameters)
}

/// Reads a word such as `ijz_1`.
fn factors(parser: &mut Parser<'_, '_>) -> Result<Few<i64>> {
    let (mut rest, mut factors) = (parser.peek_keyword().unwrap_or("?"), Few::new());
    while !rest.is_empty() {
        let (factor, length) = match (rest.strip_prefix("z_"), rest.as_bytes()[0]) {
            (Some(after), _) => {
                let digits = after.bytes().take_while(u8::is_ascii_digit).count();
                (after[..digits].parse::<i64>().ok().and_then(|it| it.checked_add(LAST_LETTER)), digits + 2)
            }
            (None, letter) => ((b'i'..=b'z').contains(&letter).then(|| i64::from(letter - b'i')), 1),
        };
        factors.push(factor.ok_or_else(|| parser.expected("factors from 'i' to 'z', or 'z_1' and so on"))?);
        rest = &rest[length..];
    }
    parser.advance();
    Ok(factors)
}

fn rule<'c>(parser: &mut Parser<'_, 'c>) -> Result<Parameters<'c>> {
    let (context, operands) = (parser.context(), list(parser, Delimiter::Paren, "tensor_mapping")?);
    parser.expect(Punct::Arrow)?;
    let (results, mut sizes) = (list(parser, Delimiter::Paren, "tensor_mapping")?, Few::new());
    if parser.at(Punct::LBrace) {
        parser.list(Delimiter::Brace, |parser| {
            let start = parser.position();
            if factors(parser)?[..] != [sizes.len() as i64] {
                return Err(parser.error_at(start, "expected the factors in order: i, j, k and so on"));
            }
            parser.expect(Punct::Equal)?;
            parser.integer().map(|size| sizes.push(size))
        })?;
    }
    let mut parameters: Parameters<'c> = smallvec![DenseArrayAttr::i64(context, &sizes).into(), operands, results];
    for keyword in FACTOR_LISTS {
        let mut listed = Few::new();
        if parser.eat_keyword(keyword) {
            parser.expect(Punct::Equal)?;
            parser.list(Delimiter::Brace, |parser| factors(parser).map(|factors| listed.extend(factors)))?;
        }
        parameters.push(DenseArrayAttr::i64(context, &listed).into());
    }
    if parser.eat(Punct::Comma) {
        parser.expect_keyword("custom")?;
        parameters.push(BoolAttr::new(context, true).into());
    }
    Ok(parameters)
}
