//! Lends the parser to a hook that reads custom syntax.
//!
//! The op's operands, regions and successors do not exist for Python yet, so it gets numbers for them.

use ferrule_ir::dialect::ParsedArgument;
use ferrule_ir::text::{Argument, OpParser, Operand, Parser, Punct, TokenKind};
use ferrule_ir::{BlockId, RegionId};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use super::Own;
use super::calls::Run;
use super::lent::lend;
use crate::Object;
use crate::args::{collect, forward_position};
use crate::error::{Fault, Res};
use crate::invoke::Invoke;
use crate::python::imported;
use crate::scope::Cx;

/// Does what any hook may ask for.
fn read<'c>(own: Own<'_, 'c>, parser: &mut Parser<'_, 'c>, verb: &str, argument: &Bound<'_, PyAny>) -> Res<Object> {
    let (cx, py) = (own.0, argument.py());
    let text = |bytes: &[u8]| Ok(pyo3::types::PyBytes::new(py, bytes).call_method0("decode")?.unbind());
    Ok(match verb {
        "sees" => match argument.extract::<&str>()? {
            "keyword" => parser.peek_keyword().is_some(),
            "integer" => parser.at_integer(),
            "string" => parser.peek() == TokenKind::String,
            "symbol_name" => parser.peek() == TokenKind::Symbol,
            "type" => parser.at_type(),
            "attribute" => parser.at_attribute(),
            "operand" => parser.peek() == TokenKind::Value,
            "successor" => parser.peek() == TokenKind::Block,
            "region" => parser.at(Punct::LBrace),
            other => return Err(Fault::value(format!("'{other}' is not something that a parser reads"))),
        }
        .into_py_any(py)?,
        "eat" => {
            let token = argument.extract::<&str>()?;
            match Punct::from_text(token) {
                Some(punct) => parser.eat(punct),
                None => parser.eat_keyword(token),
            }
            .into_py_any(py)?
        }
        "keyword" => parser.keyword()?.into_py_any(py)?,
        "integer" => parser.integer::<i128>()?.into_py_any(py)?,
        "string" => return text(&parser.string()?),
        "symbol_name" => return text(parser.symbol_name()?.bytes()),
        "dimensions" => parser.dimensions(argument.is_truthy()?)?.to_vec().into_py_any(py)?,
        "type" => cx.wrap(parser.ty()?)?,
        "attribute" => cx.wrap(parser.attribute_of((!argument.is_none()).then(|| own.ty(argument)).transpose()?)?)?,
        "expected" => return Err(parser.expected(argument.extract()?).into()),
        "error" => return Err(parser.error(argument.extract::<&str>()?).into()),
        _ => return Err(Fault::value(format!("only an op's syntax can ask for '{verb}'"))),
    })
}

/// What a hook has read of its op so far.
#[derive(Default)]
struct Parts {
    operands: Vec<Operand>,
    regions: Vec<RegionId>,
    successors: Vec<BlockId>,
}

fn number<T>(py: Python<'_>, known: &mut Vec<T>, part: T) -> Res<Object> {
    known.push(part);
    Ok((known.len() - 1).into_py_any(py)?)
}

fn numbered<T: Copy>(known: &[T], number: &Bound<'_, PyAny>) -> Res<T> {
    Ok(known[forward_position("part", number.extract()?, known.len())?])
}

impl Parts {
    fn read<'c>(
        &mut self,
        own: Own<'_, 'c>,
        parser: &mut OpParser<'_, 'c>,
        verb: &str,
        argument: &Bound<'_, PyAny>,
    ) -> Res<Object> {
        let (py, item) = (argument.py(), |index: usize| argument.get_item(index));
        match verb {
            "operand" => return number(py, &mut self.operands, parser.operand()?),
            "successor" => return number(py, &mut self.successors, parser.successor()?),
            "empty_region" => return number(py, &mut self.regions, parser.empty_region()?),
            "region" => {
                let arguments = collect(&item(0)?, |pair| {
                    Ok(Argument::new(numbered(&self.operands, &pair.get_item(0)?)?, own.ty(&pair.get_item(1)?)?))
                })?;
                let is_isolated = item(1)?.is_truthy()?;
                let region = if is_isolated { parser.isolated_region(&arguments) } else { parser.region(&arguments) };
                return number(py, &mut self.regions, region?);
            }
            "terminator" => parser.ensure_terminator(numbered(&self.regions, &item(0)?)?, item(1)?.extract()?)?,
            "attribute_dict" if argument.is_truthy()? => parser.attribute_dict_with_keyword()?,
            "attribute_dict" => parser.attribute_dict()?,
            "add_operand" => parser.add_operand(numbered(&self.operands, &item(0)?)?, own.ty(&item(1)?)?)?,
            "add_result" => parser.add_result(own.ty(argument)?),
            "add_attribute" => parser.add_attribute(item(0)?.extract()?, own.attribute(&item(1)?)?)?,
            "add_region" => parser.add_region(numbered(&self.regions, argument)?),
            "add_successor" => parser.add_successor(numbered(&self.successors, argument)?),
            _ => return read(own, parser, verb, argument),
        }
        Ok(py.None())
    }

    /// An argument of a directive as a tuple of its fields.
    fn give(&mut self, cx: Cx<'_>, it: &ParsedArgument<'_>) -> Res<Object> {
        fn all<T: Copy>(known: &mut Vec<T>, parts: &[T]) -> Vec<usize> {
            known.extend(parts);
            (known.len() - parts.len()..known.len()).collect()
        }
        let (operands, types) = (all(&mut self.operands, &it.operands), cx.list(it.types.iter().copied())?);
        let (regions, successors) = (all(&mut self.regions, &it.regions), all(&mut self.successors, &it.successors));
        Ok((cx.wrap(it.attribute)?, operands, it.lengths.clone(), types, regions, successors).into_py_any(cx.py())?)
    }

    fn take<'c>(&self, own: Own<'_, 'c>, fields: &Bound<'_, PyAny>, into: &mut ParsedArgument<'c>) -> Res<()> {
        into.attribute = own.optional_attribute(&fields.getattr("attribute")?)?;
        into.operands = collect(&fields.getattr("operands")?, |it| numbered(&self.operands, it))?.into_vec();
        into.lengths = fields.getattr("lengths")?.extract()?;
        into.types = collect(&fields.getattr("types")?, |it| own.ty(it))?.into_vec();
        into.regions = collect(&fields.getattr("regions")?, |it| numbered(&self.regions, it))?.into_vec();
        into.successors = collect(&fields.getattr("successors")?, |it| numbered(&self.successors, it))?.into_vec();
        Ok(())
    }
}

/// Runs Python code with a parser, and gives its answer and the directive's arguments. A mistake in the text
/// unwinds the code as an exception, and then goes on as the core's own error, which has the place.
fn with_parser<'py>(
    py: Python<'py>,
    serve: &mut super::lent::Serve<'_>,
    arguments: Vec<Object>,
    run: &Run<'_, 'py>,
) -> Res<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
    let call = |lent| {
        let parser = imported!(py, "ferrule.dialects.ext._syntax", "Parser")?.invoke((lent, arguments))?;
        let answer = run(&parser)?;
        parser.getattr("_check")?.invoke(())?;
        Ok((answer, parser.getattr("_arguments")?))
    };
    let mut mistake = None;
    let mut serve = |verb: &str, argument: &Bound<'_, PyAny>| match serve(verb, argument) {
        Err(Fault::Core(error)) if error.kind() != ferrule_ir::ErrorKind::Callback => {
            let exception = pyo3::exceptions::PySyntaxError::new_err(error.to_string());
            mistake = Some((exception.value(py).clone().unbind(), error));
            Err(exception.into())
        }
        other => other,
    };
    match (lend(py, &mut serve, call), mistake) {
        (Err(Fault::Python(raised)), Some((exception, error))) if raised.value(py).is(&exception) => Err(error.into()),
        (outcome, _) => outcome,
    }
}

/// Lends the parser of an op, with the `arguments` of a directive if it is in one.
pub fn op<'a, 'c>(
    own: Own<'a, 'c>,
    parser: &mut OpParser<'_, 'c>,
    arguments: Option<&mut [ParsedArgument<'c>]>,
    run: &Run<'_, 'a>,
) -> Res<Bound<'a, PyAny>> {
    let (cx, arguments, mut parts) = (own.0, arguments.unwrap_or_default(), Parts::default());
    let given = arguments.iter().map(|it| parts.give(cx, it)).collect::<Res<_>>()?;
    let mut serve = |verb: &str, it: &Bound<'_, PyAny>| cx.shared().resume(|| parts.read(own, parser, verb, it));
    let (answer, filled) = with_parser(cx.py(), &mut serve, given, run)?;
    let mut arguments = arguments.iter_mut().enumerate();
    arguments.try_for_each(|(index, argument)| parts.take(own, &filled.get_item(index)?, argument)).map(|()| answer)
}

/// Lends the parser of a type or an attribute.
pub fn plain<'a, 'c>(own: Own<'a, 'c>, parser: &mut Parser<'_, 'c>, run: &Run<'_, 'a>) -> Res<Bound<'a, PyAny>> {
    Ok(with_parser(own.0.py(), &mut |verb, argument| read(own, parser, verb, argument), Vec::new(), run)?.0)
}
