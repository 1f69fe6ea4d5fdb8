//! Custom syntax in Swift. A hook reads through a lent [`Reader`], and writes by returning pieces.
#![allow(unsafe_code)]

use std::ptr::NonNull;
use std::sync::Arc;
use std::thread::{self, ThreadId};

use ferrule_host::{AttributeHandle, SharedContext, TypeHandle};
use ferrule_ir::dialect::{ParsedArgument, PrintedArgument};
use ferrule_ir::text::{Argument, OpParser, OpPrinter, Operand, Parser, Printer, Punct, RegionStyle};
use ferrule_ir::{OpId, Result};
use parking_lot::Mutex;

use crate::callback::{Parts, invalid};
use crate::code::{Datum, Reply};
use crate::error::Outcome;

/// Runs Swift's code, given the datum that stands for the call's tool.
type Run<'r> = dyn Fn(Datum) -> Result<Reply> + 'r;

#[derive(uniffi::Enum)]
pub enum Piece {
    Text { text: String },
    Quoted { text: String },
    OfType { word: u64 },
    Attribute { word: u64, typed: bool },
    Operand { value: u64 },
    Argument { value: u64 },
    Successor { block: u64 },
    Region { region: u64, entry_arguments: bool, terminators: bool },
    Dictionary { elided: Vec<String> },
}

#[derive(Clone, Copy)]
enum Lent {
    Plain(NonNull<Parser<'static, 'static>>),
    /// With the number of its context.
    Op(NonNull<OpParser<'static, 'static>>, u64),
}

// SAFETY: `Reader::with` follows the pointer only on the thread that lent it.
unsafe impl Send for Lent {}

/// The parser, for as long as one hook runs.
#[derive(uniffi::Object)]
pub struct Reader {
    /// Empty while a method uses it, and once the hook has returned.
    parser: Mutex<Option<Lent>>,
    thread: ThreadId,
    operands: Mutex<Vec<Operand>>,
}

/// Ends the loan, also if the hook panics.
struct Loan(Arc<Reader>);

impl Drop for Loan {
    fn drop(&mut self) {
        *self.0.parser.lock() = None;
    }
}

/// Lends the parser to `run`. With the reply come the operands that the numbers in its arguments stand for.
fn lend(parser: Lent, arguments: Vec<Parts>, operands: Vec<Operand>, run: &Run<'_>) -> Result<(Reply, Vec<Operand>)> {
    let (parser, operands) = (Mutex::new(Some(parser)), Mutex::new(operands));
    let loan = Loan(Arc::new(Reader { parser, thread: thread::current().id(), operands }));
    let reply = run(Datum::Reading { reader: loan.0.clone(), arguments })?;
    Ok((reply, std::mem::take(&mut *loan.0.operands.lock())))
}

fn operand_at(operands: &[Operand], number: u64) -> Result<Operand> {
    operands.get(number as usize).copied().ok_or_else(|| invalid("the operand was read by another hook"))
}

impl Reader {
    fn with<R>(&self, step: impl FnOnce(Lent) -> Result<R>) -> Outcome<R> {
        let lent = self.parser.lock().take_if(|_| thread::current().id() == self.thread);
        let lent = lent.ok_or_else(|| invalid("a parser can be used only by the hook that was given it"))?;
        // An op's parser edits the IR, so it takes the lock back for each step.
        let shared = if let Lent::Op(_, context) = lent { SharedContext::find(context) } else { None };
        let outcome = match shared {
            Some(shared) => shared.resume(|| step(lent)),
            None => step(lent),
        };
        *self.parser.lock() = Some(lent);
        Ok(outcome?)
    }

    fn plain<R>(&self, step: impl FnOnce(&mut Parser<'_, '_>) -> Result<R>) -> Outcome<R> {
        // SAFETY: the hook's caller borrows the parser mutably until the loan ends, `with` gives it to
        // one step at a time, and a step cannot name the lifetimes that were taken off.
        self.with(|lent| unsafe {
            match lent {
                Lent::Plain(mut parser) => step(parser.as_mut()),
                Lent::Op(mut parser, _) => step(parser.as_mut()),
            }
        })
    }

    fn in_op<R>(&self, step: impl FnOnce(&mut OpParser<'_, '_>) -> Result<R>) -> Outcome<R> {
        self.with(|lent| match lent {
            // SAFETY: as in `plain`.
            Lent::Op(mut parser, _) => step(unsafe { parser.as_mut() }),
            Lent::Plain(_) => Err(invalid("only an op's syntax has operands, regions and successors")),
        })
    }

    fn operand_at(&self, number: u64) -> Result<Operand> {
        operand_at(&self.operands.lock(), number)
    }
}

#[uniffi::export]
impl Reader {
    /// Reads a keyword or punctuation, and tells whether it was there.
    fn token(&self, text: &str, required: bool) -> Outcome<bool> {
        self.plain(|parser| match (Punct::from_text(text), required) {
            (Some(punct), true) => parser.expect(punct).map(|()| true),
            (Some(punct), false) => Ok(parser.eat(punct)),
            (None, true) => parser.expect_keyword(text).map(|()| true),
            (None, false) => Ok(parser.eat_keyword(text)),
        })
    }

    fn word(&self) -> Outcome<String> {
        self.plain(|parser| Ok(parser.keyword_or_string()?.into_owned()))
    }

    fn integer(&self) -> Outcome<i64> {
        self.plain(|parser| parser.integer())
    }

    fn symbol_name(&self) -> Outcome<String> {
        self.plain(|parser| Ok(parser.symbol_name()?.to_string_lossy().into()))
    }

    fn dimensions(&self, allow_dynamic: bool) -> Outcome<Vec<i64>> {
        self.plain(|parser| Ok(parser.dimensions(allow_dynamic)?.to_vec()))
    }

    fn read_type(&self) -> Outcome<u64> {
        self.plain(|parser| parser.ty().map(TypeHandle::pack))
    }

    fn attribute(&self, of: u64) -> Outcome<u64> {
        self.plain(|parser| {
            let ty = (of != 0).then(|| TypeHandle::unpack(parser.context(), of)).transpose()?;
            parser.attribute_of(ty).map(AttributeHandle::pack)
        })
    }

    /// Fails at the next token.
    fn refuse(&self, message: String) -> Outcome<()> {
        self.plain(|parser| Err(parser.error(message)))
    }

    fn at_operand(&self) -> Outcome<bool> {
        self.in_op(|parser| Ok(parser.at_operand()))
    }

    fn operand(&self) -> Outcome<u64> {
        let operand = self.in_op(|parser| parser.operand())?;
        let mut operands = self.operands.lock();
        operands.push(operand);
        Ok(operands.len() as u64 - 1)
    }

    fn add_operand(&self, operand: u64, ty: u64) -> Outcome<()> {
        self.in_op(|parser| parser.add_operand(self.operand_at(operand)?, TypeHandle::unpack(parser.context(), ty)?))
    }

    fn add_result(&self, ty: u64) -> Outcome<()> {
        self.in_op(|parser| TypeHandle::unpack(parser.context(), ty).map(|ty| parser.add_result(ty)))
    }

    fn add_attribute(&self, name: &str, value: u64) -> Outcome<()> {
        self.in_op(|parser| parser.add_attribute(name, AttributeHandle::unpack(parser.context(), value)?))
    }

    fn attribute_dictionary(&self) -> Outcome<()> {
        self.in_op(|parser| parser.attribute_dict())
    }

    fn successor(&self) -> Outcome<()> {
        self.in_op(|parser| parser.successor().map(|block| parser.add_successor(block)))
    }

    fn region(&self, arguments: Parts, terminator: Option<String>) -> Outcome<()> {
        self.in_op(|parser| {
            let typed = arguments.values.iter().zip(arguments.given_types(parser.context())?);
            let arguments = typed.map(|(&name, ty)| Ok(Argument::new(self.operand_at(name)?, ty)));
            let region = parser.region(&arguments.collect::<Result<Vec<_>>>()?)?;
            parser.add_region(region);
            terminator.map_or(Ok(()), |name| parser.ensure_terminator(region, &name))
        })
    }
}

fn write_piece(printer: &mut Printer<'_, '_>, piece: Piece) -> Result<()> {
    let context = printer.context();
    match piece {
        Piece::Text { text } => printer.write(&text),
        Piece::Quoted { text } => printer.string(text),
        Piece::OfType { word } => printer.ty(TypeHandle::unpack(context, word)?),
        Piece::Attribute { word, typed: true } => printer.attribute(AttributeHandle::unpack(context, word)?),
        Piece::Attribute { word, .. } => printer.attribute_without_type(AttributeHandle::unpack(context, word)?),
        _ => return Err(invalid("only an op's syntax has operands, regions and successors")),
    }
    Ok(())
}

pub fn write_plain(printer: &mut Printer<'_, '_>, run: &Run<'_>) -> Result<Datum> {
    let Reply { result, pieces, .. } = run(Datum::Writing { arguments: Vec::new() })?;
    pieces.into_iter().try_for_each(|piece| write_piece(printer, piece)).map(|()| result)
}

pub fn write_op<'c>(
    printer: &mut OpPrinter<'_, 'c>,
    op: Option<OpId>,
    arguments: &[PrintedArgument<'c>],
    run: &Run<'_>,
) -> Result<Datum> {
    let parts =
        |it: &PrintedArgument<'c>| Parts::default().values(&it.operands).types(&it.types).attributes([it.attribute]);
    let Reply { result, pieces, .. } = run(Datum::Writing { arguments: arguments.iter().map(parts).collect() })?;
    let ir = printer.ir();
    let op = || ir.op(op.ok_or_else(|| invalid("there is no op to write parts of"))?);
    for piece in pieces {
        match piece {
            Piece::Operand { value } => printer.operand(ir.value(ir.value_id(value))?),
            Piece::Argument { value } => printer.region_argument(ir.value(ir.value_id(value))?, &[], true),
            Piece::Successor { block } => printer.successor(ir.block(ir.block_id(block))?),
            Piece::Region { region, entry_arguments, terminators } => {
                let region = ir.region(ir.region_id(region))?;
                if region.parent_op() != Some(op()?) {
                    return Err(invalid("an op's syntax can write only the op's own regions"));
                }
                printer.region(region, RegionStyle::new(entry_arguments, terminators));
            }
            Piece::Dictionary { elided } => {
                printer.attribute_dictionary(op()?, &elided.iter().map(String::as_str).collect::<Vec<_>>());
            }
            piece => write_piece(printer, piece)?,
        }
    }
    Ok(result)
}

pub fn read_plain(parser: &mut Parser<'_, '_>, run: &Run<'_>) -> Result<Datum> {
    Ok(lend(Lent::Plain(NonNull::from(parser).cast()), Vec::new(), Vec::new(), run)?.0.result)
}

pub fn read_op<'c>(
    parser: &mut OpParser<'_, 'c>,
    arguments: &mut [ParsedArgument<'c>],
    run: &Run<'_>,
) -> Result<Datum> {
    let (context, mut operands) = (parser.context(), Vec::new());
    let known = Vec::from_iter(arguments.iter().map(|it| {
        let first = operands.len() as u64;
        operands.extend(&it.operands);
        let values = (first..operands.len() as u64).collect();
        Parts { values, ..Parts::default() }.types(&it.types).attributes([it.attribute])
    }));
    let (reply, operands) = lend(Lent::Op(NonNull::from(parser).cast(), context.number()), known, operands, run)?;
    for (argument, parts) in arguments.iter_mut().zip(reply.arguments) {
        argument.attribute = parts.given_attributes(context)?.pop().flatten();
        argument.types = parts.given_types(context)?;
        argument.operands = parts.values.iter().map(|&it| operand_at(&operands, it)).collect::<Result<_>>()?;
    }
    Ok(reply.result)
}
