//! Reads regions, blocks, their arguments and successors.

use super::labels::Label;
use super::locations::{DeferredLocation, TrailingLocation};
use crate::limits::{self, MAX_REGION_DEPTH};
use crate::text::{Delimiter, List, OpParser, Operand, Position, Punct, TokenKind};
use crate::{
    Block, BlockId, BlockPosition, DictionaryAttr, Error, Identifier, NewOp, NoneType, RegionId, Result, Type, ValueId,
    dialect::Trait,
};

/// An argument of an entry block, written before its region.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Argument<'c> {
    /// Its name.
    pub name: Operand,
    /// Its type.
    pub ty: Type<'c>,
    /// The attributes written after it. They are the op's to keep.
    pub attributes: Option<DictionaryAttr<'c>>,
    location: Option<TrailingLocation<'c>>,
}

impl<'c> Argument<'c> {
    /// An argument that is located where its name is.
    pub fn new(name: Operand, ty: Type<'c>) -> Self {
        Self { name, ty, attributes: None, location: None }
    }
}

impl<'s, 'c> OpParser<'s, 'c> {
    /// Reads `%a` and its location, if it has one. Its type is `none`, for the caller to set.
    pub fn argument_name(&mut self) -> Result<Argument<'c>> {
        let argument = Argument::new(self.value_name()?, NoneType::new(self.context()).into());
        Ok(Argument { location: self.trailing_location()?, ..argument })
    }

    /// Reads `%a: type`, then its attributes, if they are allowed, and its location.
    pub fn argument(&mut self, allow_attributes: bool) -> Result<Argument<'c>> {
        let (name, ty) = (self.value_name()?, self.colon_type()?);
        let attributes = if allow_attributes { self.optional_dictionary()? } else { None };
        Ok(Argument { name, ty, attributes, location: self.trailing_location()? })
    }

    /// Reads a list of [`OpParser::argument`]. With no delimiter it may be empty.
    pub fn arguments(&mut self, delimiter: Delimiter, allow_attributes: bool) -> Result<Vec<Argument<'c>>> {
        let mut arguments = Vec::new();
        if delimiter != Delimiter::None || self.at_operand() {
            self.list(delimiter, |parser| parser.argument(allow_attributes).map(|it| arguments.push(it)))?;
        }
        Ok(arguments)
    }

    /// Whether a region, or anything else that starts with a brace, is next.
    #[inline]
    pub fn at_region(&self) -> bool {
        self.at(Punct::LBrace)
    }

    /// Reads a region whose entry block has `arguments`. If there are none, a label may give some.
    pub fn region(&mut self, arguments: &[Argument<'c>]) -> Result<RegionId> {
        self.braced_region(arguments, false)
    }

    /// As [`OpParser::region`], for one that cannot see the names around it and may reuse them.
    pub fn isolated_region(&mut self, arguments: &[Argument<'c>]) -> Result<RegionId> {
        self.braced_region(arguments, true)
    }

    /// Makes a region with no blocks, for one that the text leaves out.
    pub fn empty_region(&mut self) -> Result<RegionId> {
        let region = self.ir.create_region()?;
        self.loose_regions.push(region);
        Ok(region)
    }

    /// The last block of `region`, which gets one if it has none.
    pub fn ensure_block(&mut self, region: RegionId) -> Result<BlockId> {
        let last = self.ir.region(region)?.blocks().next_back().map(Block::id);
        last.map_or_else(|| self.ir.insert_block(BlockPosition::End(region), &[]), Ok)
    }

    /// Ends `region` with an op called `name`, unless it ends with a terminator.
    pub fn ensure_terminator(&mut self, region: RegionId, name: &str) -> Result<()> {
        let block = self.ensure_block(region)?;
        if !self.ir.block(block)?.last_op().is_some_and(|op| op.has_trait(Trait::Terminator)) {
            let terminator = NewOp::new(Identifier::new(self.context(), name)?, self.heading.location);
            self.ir.insert_op(crate::Position::End(block), terminator)?;
        }
        Ok(())
    }

    fn braced_region(&mut self, arguments: &[Argument<'c>], isolated: bool) -> Result<RegionId> {
        let position = self.position();
        self.expect_for(Punct::LBrace, " to begin a region")?;
        if self.blocks.depth() > MAX_REGION_DEPTH {
            return Err(self.locate(position, limits::exceeded("the nesting of regions", MAX_REGION_DEPTH)));
        }
        let region = self.empty_region()?;
        if !arguments.is_empty() || !self.at(Punct::RBrace) {
            let isolated_at = isolated.then_some(Position(self.previous_end));
            limits::with_stack(|| self.in_region(isolated_at, |parser| parser.region_body(region, arguments)))?;
        }
        self.expect_for(Punct::RBrace, " to end a region")?;
        Ok(region)
    }

    /// Runs `read` with names of its own, and with the op around it put aside.
    pub(super) fn in_region(
        &mut self,
        isolated_at: Option<Position>,
        read: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let outer_op = std::mem::replace(&mut self.op, self.spare_ops.pop().unwrap_or_default());
        let (heading, scope, outer_labels) = (self.heading, self.values.open(isolated_at), self.blocks.open());
        let outcome = read(self);
        let missing = self.blocks.close(outer_labels);
        let outcome = outcome.and_then(|()| self.report_labels(&missing));
        self.values.close(scope);
        self.heading = heading;
        let inner_op = std::mem::replace(&mut self.op, outer_op);
        self.spare_ops.push(inner_op);
        outcome
    }

    fn report_labels(&self, missing: &[Position]) -> Result<()> {
        let error = |&position| {
            self.error_at(position, format!("reference to an undefined block '{}'", self.text_at(position)))
        };
        missing.iter().take(super::MOST_REPORTED).map(error).reduce(Error::and).map_or(Ok(()), Err)
    }

    fn region_body(&mut self, region: RegionId, arguments: &[Argument<'c>]) -> Result<()> {
        let default_dialect = self.heading.default_dialect;
        let mut block = if self.peek() != TokenKind::Block {
            let entry = self.ir.insert_block(BlockPosition::End(region), &[])?;
            arguments.iter().try_for_each(|&argument| self.define_argument(entry, argument))?;
            entry
        } else if arguments.is_empty() {
            self.block_label(region)?
        } else {
            return Err(self.error("invalid block name in region with named arguments"));
        };
        loop {
            match self.peek() {
                TokenKind::Punct(Punct::RBrace) | TokenKind::End => return Ok(()),
                TokenKind::Block => block = self.block_label(region)?,
                _ => self.operation(block, default_dialect)?,
            }
        }
    }

    /// Reads `^name(arguments):`, and adds that block to `region`.
    fn block_label(&mut self, region: RegionId) -> Result<BlockId> {
        let (position, name) = (self.position(), self.token_text());
        let key = self.blocks.key(name).map_err(|error| self.locate(position, error))?;
        let block = match self.blocks.get(key) {
            Some(Label { awaited: None, .. }) => {
                return Err(self.error_at(position, format!("redefinition of block '{name}'")));
            }
            Some(label) => {
                self.ir.move_block(label.block, BlockPosition::End(region))?;
                label.awaited = None;
                label.block
            }
            None => {
                let block = self.ir.insert_block(BlockPosition::End(region), &[])?;
                self.blocks.add(key, Label { block, awaited: None });
                block
            }
        };
        self.advance();
        self.list(Delimiter::OptionalParen, |parser| {
            let argument = parser.argument(false)?;
            parser.define_argument(block, argument)
        })?;
        self.expect_for(Punct::Colon, " after block name")?;
        Ok(block)
    }

    fn define_argument(&mut self, block: BlockId, argument: Argument<'c>) -> Result<()> {
        let position = argument.name.position();
        let location = match argument.location {
            Some(TrailingLocation::Known(location)) => location.into(),
            _ => self.lazy_location(position),
        };
        let value = self.ir.add_argument(block, argument.ty, location);
        let value = self.made(position, value)?;
        if let Some(TrailingLocation::Later(alias)) = argument.location {
            self.deferred_locations.push(DeferredLocation::Argument(value, alias));
        }
        self.define_name(argument.name)?;
        self.define_value(argument.name, 0, value)
    }

    /// Whether a block's name is next.
    #[inline]
    pub fn at_successor(&self) -> bool {
        self.peek() == TokenKind::Block
    }

    /// Reads `^name`, a block of the region that the op is in.
    pub fn successor(&mut self) -> Result<BlockId> {
        let position = self.position();
        let name = self.take(TokenKind::Block).ok_or_else(|| self.expected("block name"))?;
        let key = self.blocks.key(name).map_err(|error| self.locate(position, error))?;
        if let Some(label) = self.blocks.get(key) {
            return Ok(label.block);
        }
        let block = self.ir.create_block(&[])?;
        self.blocks.add(key, Label { block, awaited: Some(position) });
        Ok(block)
    }

    /// Reads `^name` or `^name(%a, %b : i32, f32)`.
    pub fn successor_and_operands(&mut self) -> Result<(BlockId, List<ValueId>)> {
        let block = self.successor()?;
        let mut values = List::new();
        if self.eat(Punct::LParen) {
            if self.at_operand() {
                let operands = self.operands(Delimiter::None)?;
                self.expect_for(Punct::Colon, " in operand list")?;
                let types = self.types()?;
                self.check_type_count(&operands, &types)?;
                for (operand, ty) in operands.into_iter().zip(types) {
                    values.push(self.resolve(operand, ty)?);
                }
            }
            self.expect(Punct::RParen)?;
        }
        Ok((block, values))
    }
}
