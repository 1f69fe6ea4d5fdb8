//! The one set of values that methods and hooks take and give.

use smallvec::SmallVec;

use super::Sort;
use crate::dialect::{ParsedArgument, PrintedArgument, SymbolTables};
use crate::text::{OpParser, OpPrinter, Parser, Printer};
use crate::{Attribute, BlockId, Context, Error, ErrorKind, Ir, OpId, Position, RegionId, Result, Type, ValueId};

/// An argument or a result, of any [`Sort`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Datum<'c> {
    /// No result, or an optional one that is absent.
    #[default]
    Nothing,
    /// A truth value.
    Bool(bool),
    /// An integer.
    Integer(i64),
    /// A string.
    String(String),
    /// A type.
    Type(Type<'c>),
    /// An attribute.
    Attribute(Attribute<'c>),
    /// An op.
    Op(OpId),
    /// A value.
    Value(ValueId),
    /// A block.
    Block(BlockId),
    /// A region.
    Region(RegionId),
    /// A place for new ops.
    Builder(Position),
    /// A list or a tuple.
    List(Vec<Datum<'c>>),
    /// Stands for the call's [`Tool`].
    Tool,
}

/// What a call may do with the IR.
#[derive(Default)]
pub enum IrAccess<'a, 'c> {
    /// Nothing.
    #[default]
    None,
    /// Read it.
    Read(&'a Ir<'c>),
    /// Read and edit it.
    Edit(&'a mut Ir<'c>),
}

/// What is lent for the length of a call.
#[derive(Default)]
pub enum Tool<'a, 'p, 'c> {
    /// Nothing.
    #[default]
    None,
    /// A parser of types and attributes.
    Parser(&'a mut Parser<'p, 'c>),
    /// The parser of an op. In a directive, it comes with the arguments to fill in.
    OpParser(&'a mut OpParser<'p, 'c>, Option<&'a mut [ParsedArgument<'c>]>),
    /// A printer of types and attributes.
    Printer(&'a mut Printer<'p, 'c>),
    /// The printer of an op. In a directive, it comes with the arguments to write.
    OpPrinter(&'a mut OpPrinter<'p, 'c>, Option<&'a [PrintedArgument<'c>]>),
    /// Symbol tables.
    Symbols(&'a mut SymbolTables<'c>),
}

/// All that a method is given.
#[derive(Default)]
pub struct Arguments<'a, 'p, 'c> {
    /// The subject, and then the declared arguments.
    pub values: SmallVec<[Datum<'c>; 4]>,
    /// The IR that ids among the values belong to.
    pub ir: IrAccess<'a, 'c>,
    /// What [`Datum::Tool`] stands for.
    pub tool: Tool<'a, 'p, 'c>,
}

impl<'c> IrAccess<'_, 'c> {
    /// The IR, if it may be read.
    pub fn get(&self) -> Option<&Ir<'c>> {
        match self {
            Self::None => None,
            Self::Read(ir) => Some(ir),
            Self::Edit(ir) => Some(ir),
        }
    }

    /// The same access for a shorter time, and only to read unless it `edits`.
    pub(super) fn lend(&mut self, edits: bool) -> IrAccess<'_, 'c> {
        match self {
            Self::Edit(ir) => {
                if edits {
                    IrAccess::Edit(ir)
                } else {
                    IrAccess::Read(ir)
                }
            }
            Self::Read(ir) => IrAccess::Read(ir),
            Self::None => IrAccess::None,
        }
    }
}

impl Tool<'_, '_, '_> {
    /// The sort of the argument that it is.
    pub fn sort(&self) -> Sort {
        match self {
            Self::None => Sort::Nothing,
            Self::Parser(_) | Self::OpParser(..) => Sort::Parser,
            Self::Printer(_) | Self::OpPrinter(..) => Sort::Printer,
            Self::Symbols(_) => Sort::Symbols,
        }
    }
}

pub(super) fn no_ir() -> Error {
    Error::invalid("the call needs the IR, but was not given it")
}

impl Datum<'_> {
    /// The depth of the items of a list at `depth`, for code that reads a host's lists. Endless ones are refused.
    #[doc(hidden)]
    pub fn deeper(depth: usize) -> Result<usize> {
        let most = crate::limits::MAX_DESCRIPTION_NESTING;
        if depth < most { Ok(depth + 1) } else { Err(crate::limits::exceeded("the nesting of lists", most)) }
    }

    /// The error for finding this where a `wanted` must be.
    pub fn mismatch(&self, wanted: &Sort) -> Error {
        let found = match self {
            Self::Nothing => "nothing",
            Self::Bool(_) => "a bool",
            Self::Integer(_) => "an integer",
            Self::String(_) => "a string",
            Self::Type(_) => "a type",
            Self::Attribute(_) => "an attribute",
            Self::Op(_) => "an op",
            Self::Value(_) => "a value",
            Self::Block(_) => "a block",
            Self::Region(_) => "a region",
            Self::Builder(_) => "a builder",
            Self::List(items) => &format!("a list of {}", items.len()),
            Self::Tool => "a parser, a printer or symbols",
        };
        Error::new(ErrorKind::WrongKind, format!("expected '{wanted}', but got {found}"))
    }

    /// Refuses a datum of another sort, of another context, or that names what `ir` does not have.
    pub fn check(&self, sort: &Sort, context: &Context, ir: Option<&Ir<'_>>) -> Result<()> {
        let in_ir = || ir.ok_or_else(no_ir);
        match (self, sort) {
            (Self::Nothing, Sort::Nothing | Sort::Any | Sort::Optional(_))
            | (Self::Bool(_), Sort::Bool | Sort::Any)
            | (Self::Integer(_), Sort::Integer | Sort::Any)
            | (Self::String(_), Sort::String | Sort::Any) => Ok(()),
            (_, Sort::Optional(inner)) => self.check(inner, context, ir),
            (Self::Type(ty), Sort::Type | Sort::Any) => ty.check_context(context),
            (Self::Attribute(it), Sort::Attribute | Sort::Any) => it.check_context(context),
            (&Self::Op(id), Sort::Op | Sort::Any) => in_ir()?.op(id).map(drop),
            (&Self::Value(id), Sort::Value | Sort::Any) => in_ir()?.value(id).map(drop),
            (&Self::Block(id), Sort::Block | Sort::Any) => in_ir()?.block(id).map(drop),
            (&Self::Region(id), Sort::Region | Sort::Any) => in_ir()?.region(id).map(drop),
            (&Self::Builder(place), Sort::Builder | Sort::Any) => in_ir()?.block_at(place).map(drop),
            (Self::List(items), Sort::Any) => {
                crate::limits::with_stack(|| items.iter().try_for_each(|item| item.check(sort, context, ir)))
            }
            (Self::List(items), Sort::List(each)) => items.iter().try_for_each(|item| item.check(each, context, ir)),
            (Self::List(items), Sort::Tuple(parts)) if items.len() == parts.len() => {
                items.iter().zip(parts).try_for_each(|(item, part)| item.check(part, context, ir))
            }
            _ => Err(self.mismatch(sort)),
        }
    }
}
