//! Reading values and their uses.

use std::ops::Range;

use super::links::Link;
use super::{ARGUMENT, Block, Ir, Op, Region, ValueData, ValueId};
use crate::{LazyLocation, Location, Type};

/// An op's result or a block's argument, borrowed from its [`Ir`].
#[derive(Clone, Copy)]
pub struct Value<'i, 'c> {
    pub(super) ir: &'i Ir<'c>,
    pub(super) index: u32,
}

/// What defines a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueOwner<'i, 'c> {
    /// The value is a result of this op.
    Op(Op<'i, 'c>),
    /// The value is an argument of this block.
    Block(Block<'i, 'c>),
}

impl<'i, 'c> Value<'i, 'c> {
    #[inline]
    fn data(self) -> &'i ValueData<'c> {
        &self.ir.values[self.index]
    }

    /// Its type.
    #[inline]
    pub fn ty(self) -> Type<'c> {
        self.data().ty
    }

    /// What defines it.
    #[inline]
    pub fn owner(self) -> ValueOwner<'i, 'c> {
        let data = self.data();
        match data.number & ARGUMENT {
            0 => ValueOwner::Op(Op::at(self.ir, data.owner)),
            _ => ValueOwner::Block(Block::at(self.ir, data.owner)),
        }
    }

    /// The op whose result it is.
    #[inline]
    pub fn defining_op(self) -> Option<Op<'i, 'c>> {
        match self.owner() {
            ValueOwner::Op(op) => Some(op),
            ValueOwner::Block(_) => None,
        }
    }

    /// Its position among its op's results or its block's arguments.
    #[inline]
    pub fn number(self) -> usize {
        (self.data().number & !ARGUMENT) as usize
    }

    /// The block in which it is defined.
    #[inline]
    pub fn parent_block(self) -> Option<Block<'i, 'c>> {
        match self.owner() {
            ValueOwner::Op(op) => op.parent_block(),
            ValueOwner::Block(block) => Some(block),
        }
    }

    /// The region in which it is defined.
    #[inline]
    pub fn parent_region(self) -> Option<Region<'i, 'c>> {
        self.parent_block()?.parent_region()
    }

    /// An argument's own location, or that of a result's op.
    pub fn location(self) -> Location<'c> {
        self.lazy_location().get()
    }

    /// Its location, for passing on without interning it.
    #[inline]
    pub fn lazy_location(self) -> LazyLocation<'c> {
        match self.owner() {
            ValueOwner::Op(op) => op.lazy_location(),
            ValueOwner::Block(block) => block.data().argument_locations[self.number()],
        }
    }

    /// Its uses, newest first.
    #[inline]
    pub fn uses(self) -> impl Iterator<Item = Use<'i, 'c>> + Clone {
        self.ir.operands.uses(self.index).map(move |link| Use { ir: self.ir, link })
    }

    /// The op of each use. One that uses it twice comes twice.
    #[inline]
    pub fn users(self) -> impl Iterator<Item = Op<'i, 'c>> + Clone {
        self.uses().map(Use::owner)
    }

    /// Whether it has no use.
    #[inline]
    pub fn is_unused(self) -> bool {
        self.ir.operands.first_use(self.index).is_none()
    }

    /// Whether it has exactly one use.
    #[inline]
    pub fn has_one_use(self) -> bool {
        self.uses().take(2).count() == 1
    }
}

/// One operand of one op.
#[derive(Clone, Copy)]
pub struct Use<'i, 'c> {
    ir: &'i Ir<'c>,
    pub(super) link: u32,
}

impl<'i, 'c> Use<'i, 'c> {
    /// The op.
    #[inline]
    pub fn owner(self) -> Op<'i, 'c> {
        Op::at(self.ir, self.ir.operands.get(self.link).owner)
    }

    /// Which of the op's operands it is.
    #[inline]
    pub fn number(self) -> usize {
        (self.link - self.owner().data().operands.start) as usize
    }

    /// The value that is used.
    #[inline]
    pub fn value(self) -> Value<'i, 'c> {
        Value::at(self.ir, self.ir.operands.get(self.link).target)
    }
}

/// One successor of one op.
#[derive(Clone, Copy)]
pub struct BlockUse<'i, 'c> {
    pub(super) ir: &'i Ir<'c>,
    pub(super) link: u32,
}

impl<'i, 'c> BlockUse<'i, 'c> {
    /// The op that branches.
    #[inline]
    pub fn owner(self) -> Op<'i, 'c> {
        Op::at(self.ir, self.ir.successors.get(self.link).owner)
    }

    /// Which of the op's successors it is.
    #[inline]
    pub fn number(self) -> usize {
        (self.link - self.owner().data().successors.start) as usize
    }
}

/// A run of operands, results or arguments. It is an iterator that can also be indexed.
#[derive(Clone)]
pub struct Values<'i, 'c> {
    ir: &'i Ir<'c>,
    source: Source<'i>,
}

#[derive(Clone, Copy)]
enum Source<'i> {
    Defined(&'i [u32]),
    Used(&'i [Link]),
}

impl<'i, 'c> Values<'i, 'c> {
    #[inline]
    pub(super) fn defined(ir: &'i Ir<'c>, values: &'i [u32]) -> Self {
        Self { ir, source: Source::Defined(values) }
    }

    #[inline]
    pub(super) fn used(ir: &'i Ir<'c>, links: &'i [Link]) -> Self {
        Self { ir, source: Source::Used(links) }
    }

    /// Whether there is none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The value at `index`.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Value<'i, 'c>> {
        let value = match self.source {
            Source::Defined(values) => *values.get(index)?,
            Source::Used(links) => links.get(index)?.target,
        };
        Some(Value::at(self.ir, value))
    }

    /// Those in `range`, which is cut to fit.
    #[inline]
    pub fn slice(&self, range: Range<usize>) -> Self {
        let end = range.end.min(self.len());
        let range = range.start.min(end)..end;
        match self.source {
            Source::Defined(values) => Self::defined(self.ir, &values[range]),
            Source::Used(links) => Self::used(self.ir, &links[range]),
        }
    }

    /// Their types.
    #[inline]
    pub fn types(self) -> impl ExactSizeIterator<Item = Type<'c>> + DoubleEndedIterator + Clone + use<'i, 'c> {
        self.map(Value::ty)
    }

    /// Their ids.
    #[inline]
    pub fn ids(self) -> impl ExactSizeIterator<Item = ValueId> + DoubleEndedIterator + Clone + use<'i, 'c> {
        self.map(Value::id)
    }
}

impl<'i, 'c> Iterator for Values<'i, 'c> {
    type Item = Value<'i, 'c>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let value = match &mut self.source {
            Source::Defined(values) => *values.split_off_first()?,
            Source::Used(links) => links.split_off_first()?.target,
        };
        Some(Value::at(self.ir, value))
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        *self = self.slice(skipped..usize::MAX);
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let length = match self.source {
            Source::Defined(values) => values.len(),
            Source::Used(links) => links.len(),
        };
        (length, Some(length))
    }
}

impl DoubleEndedIterator for Values<'_, '_> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        let value = match &mut self.source {
            Source::Defined(values) => *values.split_off_last()?,
            Source::Used(links) => links.split_off_last()?.target,
        };
        Some(Value::at(self.ir, value))
    }
}

impl ExactSizeIterator for Values<'_, '_> {}
