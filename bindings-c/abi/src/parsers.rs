//! Reading custom syntax, in a hook

use ferrule_ir::dialect::ParsedArgument;
use ferrule_ir::interface::Tool;
use ferrule_ir::text::{Argument, OpParser, Operand, Parser, Punct, TokenKind};
use ferrule_ir::{DenseArrayAttr, StringAttr};

use crate::raw::*;

/// The text that a syntax hook reads. Strings and lists from it last as long as the context.
pub struct FrlParser<'a, 's, 'c> {
    context: FrlContext,
    reader: Reader<'a, 's, 'c>,
    /// The names that C has been given a `FrlOperandName` for.
    names: Vec<Operand>,
    /// A directive's.
    arguments: &'a mut [ParsedArgument<'c>],
}

enum Reader<'a, 's, 'c> {
    Plain(&'a mut Parser<'s, 'c>),
    Op(&'a mut OpParser<'s, 'c>),
}

/// A value's name, such as `%a`, that one hook has read. Zero is none.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FrlOperandName {
    number: usize,
}

/// An argument of a region's entry block, which is written before the region.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FrlRegionArgument {
    pub name: FrlOperandName,
    pub r#type: FrlType,
}

impl<'a, 's, 'c> FrlParser<'a, 's, 'c> {
    pub(crate) fn new(context: FrlContext, tool: Tool<'a, 's, 'c>) -> Result<Self> {
        let (reader, arguments) = match tool {
            Tool::Parser(parser) => (Reader::Plain(parser), None),
            Tool::OpParser(parser, arguments) => (Reader::Op(parser), arguments),
            _ => return Err(invalid("the call has no parser")),
        };
        Ok(Self { context, reader, names: Vec::new(), arguments: arguments.unwrap_or_default() })
    }

    pub(crate) fn lend(&mut self) -> (FrlContext, Tool<'_, 's, 'c>) {
        match &mut self.reader {
            Reader::Plain(parser) => (self.context, Tool::Parser(parser)),
            Reader::Op(parser) => (self.context, Tool::OpParser(parser, None)),
        }
    }

    /// An op's parser edits the IR, so it takes the lock back for each step.
    fn step<T>(&mut self, body: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if matches!(self.reader, Reader::Op(_)) { self.context.shared()?.resume(|| body(self)) } else { body(self) }
    }
}

impl<'s, 'c> FrlParser<'_, 's, 'c> {
    fn text(&mut self) -> &mut Parser<'s, 'c> {
        match &mut self.reader {
            Reader::Plain(parser) => parser,
            Reader::Op(parser) => parser,
        }
    }

    fn op(&mut self) -> Result<&mut OpParser<'s, 'c>> {
        match &mut self.reader {
            Reader::Plain(_) => Err(invalid("only an op's syntax has values, blocks and regions")),
            Reader::Op(parser) => Ok(parser),
        }
    }

    fn name(&self, operand: FrlOperandName) -> Result<Operand> {
        let name = self.names.get(operand.number.wrapping_sub(1));
        name.copied().ok_or_else(|| invalid("the operand is not one that this hook has read"))
    }

    fn argument(&mut self, index: usize) -> Result<&mut ParsedArgument<'c>> {
        let count = self.arguments.len();
        self.arguments.get_mut(index).ok_or_else(|| Error::out_of_range("directive argument", index, count))
    }

    fn region(&mut self, region: FrlRegion) -> Result<ferrule_ir::RegionId> {
        Ok(region.view_in(self.context, self.op()?.ir())?.id())
    }

    fn block(&mut self, block: FrlBlock) -> Result<ferrule_ir::BlockId> {
        Ok(block.view_in(self.context, self.op()?.ir())?.id())
    }
}

fn read<'a, 's, 'c, T, R: From<T> + Default>(
    parser: Option<&mut FrlParser<'a, 's, 'c>>,
    error: *mut FrlError,
    body: impl FnOnce(&mut FrlParser<'a, 's, 'c>) -> Result<T>,
) -> R {
    call(error, || required(parser, "parser")?.step(body))
}

fn step<'a, 's, 'c>(
    parser: Option<&mut FrlParser<'a, 's, 'c>>,
    error: *mut FrlError,
    body: impl FnOnce(&mut FrlParser<'a, 's, 'c>) -> Result<()>,
) -> FrlStatus {
    status(error, || required(parser, "parser")?.step(body))
}

/// Its context, borrowed.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_context(parser: Option<&mut FrlParser<'_, '_, '_>>, error: *mut FrlError) -> FrlContext {
    read(parser, error, |it| Ok(it.context))
}

/// Where the next token is, for `frl_error_set_at`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_location(parser: Option<&mut FrlParser<'_, '_, '_>>, error: *mut FrlError) -> FrlLocation {
    read(parser, error, |it| {
        let text = it.text();
        Ok(text.location_at(text.position()))
    })
}

/// What may come next in the text: one of `FRL_NEXT_*`.
pub type FrlNext = i32;
pub const FRL_NEXT_KEYWORD: FrlNext = 0;
pub const FRL_NEXT_INTEGER: FrlNext = 1;
pub const FRL_NEXT_STRING: FrlNext = 2;
pub const FRL_NEXT_SYMBOL: FrlNext = 3;
pub const FRL_NEXT_TYPE: FrlNext = 4;
pub const FRL_NEXT_ATTRIBUTE: FrlNext = 5;
pub const FRL_NEXT_OPERAND: FrlNext = 6;
pub const FRL_NEXT_SUCCESSOR: FrlNext = 7;
pub const FRL_NEXT_REGION: FrlNext = 8;

/// Whether the next token starts such a thing. It reads nothing.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_sees(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    next: FrlNext,
    error: *mut FrlError,
) -> bool {
    read(parser, error, |it| {
        Ok(match next {
            FRL_NEXT_KEYWORD => it.text().peek_keyword().is_some(),
            FRL_NEXT_INTEGER => it.text().at_integer(),
            FRL_NEXT_STRING => it.text().peek() == TokenKind::String,
            FRL_NEXT_SYMBOL => it.text().peek() == TokenKind::Symbol,
            FRL_NEXT_TYPE => it.text().at_type(),
            FRL_NEXT_ATTRIBUTE => it.text().at_attribute(),
            FRL_NEXT_OPERAND => it.op()?.at_operand(),
            FRL_NEXT_SUCCESSOR => it.op()?.at_successor(),
            FRL_NEXT_REGION => it.op()?.at_region(),
            _ => return Err(invalid(format!("{next} is not one of FRL_NEXT_*"))),
        })
    })
}

/// Reads this keyword or punctuation, such as `to` or `->`, if it is next, and tells whether it was.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_eat(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    token: FrlString,
    error: *mut FrlError,
) -> bool {
    read(parser, error, |it| {
        token.text().map(|token| match Punct::from_text(token) {
            Some(punct) => it.text().eat(punct),
            None => it.text().eat_keyword(token),
        })
    })
}

/// The same, but it must be next.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_expect(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    token: FrlString,
    error: *mut FrlError,
) -> FrlStatus {
    step(parser, error, |it| match Punct::from_text(token.text()?) {
        Some(punct) => it.text().expect(punct),
        None => it.text().expect_keyword(token.text()?),
    })
}

/// Reads any keyword.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_keyword(parser: Option<&mut FrlParser<'_, '_, '_>>, error: *mut FrlError) -> FrlString {
    read(parser, error, |it| Ok(StringAttr::new(it.text().context(), it.text().keyword()?).bytes()))
}

/// Reads a string in quotes.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_string(parser: Option<&mut FrlParser<'_, '_, '_>>, error: *mut FrlError) -> FrlString {
    read(parser, error, |it| Ok(StringAttr::new(it.text().context(), it.text().string()?).bytes()))
}

/// Reads `@name`, and returns it without the `@`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_symbol_name(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    error: *mut FrlError,
) -> FrlString {
    read(parser, error, |it| it.text().symbol_name().map(StringAttr::bytes))
}

/// Reads an integer.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_integer(parser: Option<&mut FrlParser<'_, '_, '_>>, error: *mut FrlError) -> i64 {
    read(parser, error, |it| it.text().integer::<i64>())
}

/// Reads dimensions, each with its `x`, as in `4x?x`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_dimensions(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    allow_dynamic: bool,
    error: *mut FrlError,
) -> List<i64> {
    read(parser, error, |it| {
        Ok(DenseArrayAttr::i64(it.text().context(), &it.text().dimensions(allow_dynamic)?).as_i64().unwrap_or_default())
    })
}

/// Reads a type.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_type(parser: Option<&mut FrlParser<'_, '_, '_>>, error: *mut FrlError) -> FrlType {
    read(parser, error, |it| it.text().ty())
}

/// Reads an attribute. If `ty` is not null, that is its type, which is then not written.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_attribute(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    ty: FrlType,
    error: *mut FrlError,
) -> FrlAttribute {
    read(parser, error, |it| {
        let ty = ty.optional_in(it.text().context())?;
        it.text().attribute_of(ty)
    })
}

/// Reads a value's name, for an operand or for a region's argument.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_operand(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    error: *mut FrlError,
) -> FrlOperandName {
    read(parser, error, |it| {
        let name = it.op()?.operand()?;
        it.names.push(name);
        Ok(FrlOperandName { number: it.names.len() })
    })
}

/// Reads a block's name, such as `^bb1`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_successor(parser: Option<&mut FrlParser<'_, '_, '_>>, error: *mut FrlError) -> FrlBlock {
    read(parser, error, |it| Ok(it.context.handle(it.op()?.successor()?)))
}

/// Reads a region whose entry block has these arguments. An isolated one may reuse outer names.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_region(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    arguments: List<FrlRegionArgument>,
    is_isolated: bool,
    error: *mut FrlError,
) -> FrlRegion {
    read(parser, error, |it| {
        let context = it.text().context();
        let arguments =
            arguments.map(|argument| Ok(Argument::new(it.name(argument.name)?, argument.r#type.get_in(context)?)))?;
        let region = if is_isolated { it.op()?.isolated_region(&arguments) } else { it.op()?.region(&arguments) };
        Ok(it.context.handle(region?))
    })
}

/// Makes a region with no block, for one that is not written.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_empty_region(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    error: *mut FrlError,
) -> FrlRegion {
    read(parser, error, |it| Ok(it.context.handle(it.op()?.empty_region()?)))
}

/// Ends a region with an op of this name, unless it ends in a terminator already.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_ensure_terminator(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    region: FrlRegion,
    name: FrlString,
    error: *mut FrlError,
) -> FrlStatus {
    step(parser, error, |it| it.region(region).and_then(|region| it.op()?.ensure_terminator(region, name.text()?)))
}

/// Reads `{...}`, or `attributes {...}`, if it is next, and gives the op those attributes.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_attribute_dictionary(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    with_keyword: bool,
    error: *mut FrlError,
) -> FrlStatus {
    step(
        parser,
        error,
        |it| if with_keyword { it.op()?.attribute_dict_with_keyword() } else { it.op()?.attribute_dict() },
    )
}

/// Gives the op its next operand, which must have this type.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_add_operand(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    operand: FrlOperandName,
    ty: FrlType,
    error: *mut FrlError,
) -> FrlStatus {
    step(parser, error, |it| {
        let (name, ty) = (it.name(operand)?, ty.get_in(it.text().context())?);
        it.op()?.add_operand(name, ty)
    })
}

/// Gives the op its next result.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_add_result(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    ty: FrlType,
    error: *mut FrlError,
) -> FrlStatus {
    step(parser, error, |it| it.op().and_then(|op| ty.get_in(op.context()).map(|ty| op.add_result(ty))))
}

/// Gives the op an attribute.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_add_attribute(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    name: FrlString,
    value: FrlAttribute,
    error: *mut FrlError,
) -> FrlStatus {
    step(parser, error, |it| {
        it.op().and_then(|op| value.get_in(op.context()).and_then(|value| op.add_attribute(name.text()?, value)))
    })
}

/// Gives the op its next successor.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_add_successor(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    block: FrlBlock,
    error: *mut FrlError,
) -> FrlStatus {
    step(parser, error, |it| it.block(block).and_then(|block| it.op().map(|op| op.add_successor(block))))
}

/// Gives the op its next region.
#[unsafe(no_mangle)]
pub extern "C" fn frl_parser_add_region(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    region: FrlRegion,
    error: *mut FrlError,
) -> FrlStatus {
    step(parser, error, |it| it.region(region).and_then(|region| it.op().map(|op| op.add_region(region))))
}

/// The attribute of a directive's `ref(...)` argument, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_directive_attribute(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    index: usize,
    error: *mut FrlError,
) -> FrlAttribute {
    read(parser, error, |it| Ok(it.argument(index)?.attribute))
}

/// Copies out the types of a directive's `ref(...)` argument.
#[unsafe(no_mangle)]
pub extern "C" fn frl_directive_types(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    index: usize,
    types: *mut FrlType,
    capacity: usize,
    error: *mut FrlError,
) -> usize {
    read(parser, error, |it| copy_out(types, capacity, it.argument(index)?.types.iter().map(|&ty| ty.into())))
}

/// Sets a directive's argument that is an attribute, or a dictionary for `attr-dict`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_directive_set_attribute(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    index: usize,
    value: FrlAttribute,
    error: *mut FrlError,
) -> FrlStatus {
    step(parser, error, |it| {
        it.argument(index)?.attribute = Some(value.get_in(it.text().context())?);
        Ok(())
    })
}

/// Adds to a directive's argument that is operands.
#[unsafe(no_mangle)]
pub extern "C" fn frl_directive_add_operand(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    index: usize,
    operand: FrlOperandName,
    error: *mut FrlError,
) -> FrlStatus {
    step(parser, error, |it| it.name(operand).and_then(|name| it.argument(index).map(|to| to.operands.push(name))))
}

/// In an argument that is a list of lists, adds the length of the next list.
#[unsafe(no_mangle)]
pub extern "C" fn frl_directive_add_length(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    index: usize,
    length: u32,
    error: *mut FrlError,
) -> FrlStatus {
    step(parser, error, |it| it.argument(index).map(|to| to.lengths.push(length as usize)))
}

/// Adds to a directive's argument that is types.
#[unsafe(no_mangle)]
pub extern "C" fn frl_directive_add_type(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    index: usize,
    ty: FrlType,
    error: *mut FrlError,
) -> FrlStatus {
    step(parser, error, |it| {
        ty.get_in(it.text().context()).and_then(|ty| it.argument(index).map(|to| to.types.push(ty)))
    })
}

/// Adds to a directive's argument that is successors.
#[unsafe(no_mangle)]
pub extern "C" fn frl_directive_add_successor(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    index: usize,
    block: FrlBlock,
    error: *mut FrlError,
) -> FrlStatus {
    step(parser, error, |it| it.block(block).and_then(|block| it.argument(index).map(|to| to.successors.push(block))))
}

/// Adds to a directive's argument that is regions.
#[unsafe(no_mangle)]
pub extern "C" fn frl_directive_add_region(
    parser: Option<&mut FrlParser<'_, '_, '_>>,
    index: usize,
    region: FrlRegion,
    error: *mut FrlError,
) -> FrlStatus {
    step(parser, error, |it| it.region(region).and_then(|region| it.argument(index).map(|to| to.regions.push(region))))
}
