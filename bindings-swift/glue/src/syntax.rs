//! Custom syntax in Swift. A hook reads through a lent [`Reader`], and writes by returning pieces.
#![allow(unsafe_code)]

use std::ptr::NonNull;
use std::sync::Arc;
use std::thread::{self, ThreadId};

use ferrule_host::{AttributeHandle, TypeHandle};
use ferrule_ir::dialect::Hooks;
use ferrule_ir::text::{Argument, OpParser, OpPrinter, Operand, Parser, Printer, Punct, RegionStyle};
use ferrule_ir::{Op, Result};
use parking_lot::Mutex;

use crate::callback::{Parts, invalid, reading};
use crate::error::{Failure, Outcome};

#[uniffi::export(with_foreign)]
pub trait ReadCallback: Send + Sync {
    /// Takes and gives one `Parts` for each argument. Their values are the reader's operand numbers.
    fn call(&self, context: u64, reader: Arc<Reader>, arguments: Vec<Parts>) -> Outcome<Vec<Parts>>;
}

#[uniffi::export(with_foreign)]
pub trait WriteCallback: Send + Sync {
    fn call(&self, context: u64, op: u64, arguments: Vec<Parts>) -> Outcome<Vec<Piece>>;
}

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
    Op(NonNull<OpParser<'static, 'static>>),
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

/// Lends the parser to `hook`. It gives back the arguments, and the operands that their numbers stand for.
fn lend(
    parser: Lent,
    context: u64,
    hook: &dyn ReadCallback,
    arguments: Vec<Parts>,
    operands: Vec<Operand>,
) -> Result<(Vec<Parts>, Vec<Operand>)> {
    let (parser, operands) = (Mutex::new(Some(parser)), Mutex::new(operands));
    let loan = Loan(Arc::new(Reader { parser, thread: thread::current().id(), operands }));
    let arguments = hook.call(context, loan.0.clone(), arguments).map_err(Failure::into_error)?;
    Ok((arguments, std::mem::take(&mut *loan.0.operands.lock())))
}

fn operand_at(operands: &[Operand], number: u64) -> Result<Operand> {
    operands.get(number as usize).copied().ok_or_else(|| invalid("the operand was read by another hook"))
}

impl Reader {
    fn with<R>(&self, step: impl FnOnce(Lent) -> Result<R>) -> Outcome<R> {
        let lent = self.parser.lock().take_if(|_| thread::current().id() == self.thread);
        let lent = lent.ok_or_else(|| invalid("a parser can be used only by the hook that was given it"))?;
        let outcome = step(lent);
        *self.parser.lock() = Some(lent);
        Ok(outcome?)
    }

    fn plain<R>(&self, step: impl FnOnce(&mut Parser<'_, '_>) -> Result<R>) -> Outcome<R> {
        // SAFETY: the hook's caller borrows the parser mutably until the loan ends, `with` gives it to
        // one step at a time, and a step cannot name the lifetimes that were taken off.
        self.with(|lent| unsafe {
            match lent {
                Lent::Plain(mut parser) => step(parser.as_mut()),
                Lent::Op(mut parser) => step(parser.as_mut()),
            }
        })
    }

    fn in_op<R>(&self, step: impl FnOnce(&mut OpParser<'_, '_>) -> Result<R>) -> Outcome<R> {
        self.with(|lent| match lent {
            // SAFETY: as in `plain`.
            Lent::Op(mut parser) => step(unsafe { parser.as_mut() }),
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

fn write_op<'c>(
    printer: &mut OpPrinter<'_, 'c>,
    op: Op<'_, 'c>,
    hook: &dyn WriteCallback,
    arguments: Vec<Parts>,
) -> Result<()> {
    let ir = op.ir();
    for piece in reading(op, |context| hook.call(context, op.id().to_bits(), arguments))? {
        match piece {
            Piece::Operand { value } => printer.operand(ir.value(ir.value_id(value))?),
            Piece::Argument { value } => printer.region_argument(ir.value(ir.value_id(value))?, &[], true),
            Piece::Successor { block } => printer.successor(ir.block(ir.block_id(block))?),
            Piece::Region { region, entry_arguments, terminators } => {
                let region = ir.region(ir.region_id(region))?;
                if region.parent_op() != Some(op) {
                    return Err(invalid("an op's syntax can write only the op's own regions"));
                }
                printer.region(region, RegionStyle::new(entry_arguments, terminators));
            }
            Piece::Dictionary { elided } => {
                printer.attribute_dictionary(op, &elided.iter().map(String::as_str).collect::<Vec<_>>());
            }
            piece => write_piece(printer, piece)?,
        }
    }
    Ok(())
}

type Read = Arc<dyn ReadCallback>;
type Write = Arc<dyn WriteCallback>;

pub fn add_op_syntax<'h>(hooks: &'h mut Hooks, name: &str, read: Read, write: Write) -> &'h mut Hooks {
    hooks.syntax(
        name,
        move |parser| {
            let context = parser.context().number();
            lend(Lent::Op(NonNull::from(parser).cast()), context, &*read, Vec::new(), Vec::new()).map(drop)
        },
        move |printer, op| write_op(printer, op, &*write, Vec::new()),
    )
}

pub fn add_directive<'h>(hooks: &'h mut Hooks, name: &str, read: Read, write: Write) -> &'h mut Hooks {
    hooks.directive(
        name,
        move |parser, arguments| {
            let (context, mut operands) = (parser.context(), Vec::new());
            let known = Vec::from_iter(arguments.iter().map(|it| {
                let first = operands.len() as u64;
                operands.extend(&it.operands);
                let values = (first..operands.len() as u64).collect();
                Parts { values, ..Parts::default() }.types(&it.types).attributes([it.attribute])
            }));
            let (given, operands) =
                lend(Lent::Op(NonNull::from(parser).cast()), context.number(), &*read, known, operands)?;
            for (argument, parts) in arguments.iter_mut().zip(given) {
                argument.attribute = parts.given_attributes(context)?.pop().flatten();
                argument.types = parts.given_types(context)?;
                argument.operands = parts.values.iter().map(|&it| operand_at(&operands, it)).collect::<Result<_>>()?;
            }
            Ok(())
        },
        move |printer, op, arguments| {
            let parts = arguments
                .iter()
                .map(|it| Parts::default().values(&it.operands).types(&it.types).attributes([it.attribute]));
            write_op(printer, op, &*write, parts.collect())
        },
    )
}

pub fn add_parameter_syntax<'h>(hooks: &'h mut Hooks, name: &str, read: Read, write: Write) -> &'h mut Hooks {
    hooks.parameter_syntax(
        name,
        move |parser, parameters| {
            let context = parser.context();
            let (mut given, _) =
                lend(Lent::Plain(NonNull::from(parser).cast()), context.number(), &*read, Vec::new(), Vec::new())?;
            let given = given.pop().unwrap_or_default().given_attributes(context)?;
            if given.len() > parameters.len() {
                return Err(invalid(format!("the hook gave {} parameters for {}", given.len(), parameters.len())));
            }
            parameters[..given.len()].copy_from_slice(&given);
            Ok(())
        },
        move |printer, parameters| {
            let parts = Parts::default().attributes(parameters.iter().copied());
            let pieces = write.call(printer.context().number(), 0, vec![parts]).map_err(Failure::into_error)?;
            pieces.into_iter().try_for_each(|piece| write_piece(printer, piece))
        },
    )
}
