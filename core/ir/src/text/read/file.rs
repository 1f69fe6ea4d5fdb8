//! Reads a whole text: ops, aliases and the resource section.

use crate::dialect::BUILTIN;
use crate::text::{OpParser, Punct, TokenKind};
use crate::{Block, BlockId, Element, NewOp, Op, OpId, RegionId, Result};

impl OpParser<'_, '_> {
    /// Reads all the text into one detached op. If that fails, the IR is left as it was.
    pub(super) fn file(mut self, implicit_module: bool) -> Result<OpId> {
        let outcome = self.top_op(implicit_module).map_err(|error| self.locate(self.position(), error));
        if outcome.is_err() {
            self.discard();
        }
        outcome
    }

    fn top_op(&mut self, implicit_module: bool) -> Result<OpId> {
        // Most texts have an op on each line. Room that stays unused is never touched.
        let lines = memchr::memchr_iter(b'\n', self.text.as_bytes()).count();
        self.ir.reserve(lines.min(self.text.len() / 16));
        let region = self.empty_region()?;
        let block = self.ensure_block(region)?;
        self.in_region(None, |parser| parser.top_level_items(block))?;
        self.check_values_defined()?;
        self.resolve_deferred_locations()?;

        let (module, ops) = (self.context().names().module, self.ir.block(block)?.ops());
        let count = ops.len();
        let only = ops.clone().next().filter(|op| count == 1 && (!implicit_module || op.name() == module));
        let top = match only.map(Op::id) {
            Some(op) => self.ir.detach_op(op).and_then(|()| self.ir.erase_region(region)).map(|()| op)?,
            None if implicit_module => {
                self.ir.create_op(NewOp::new(module, self.parser.file_location()).regions(&[region]))?
            }
            None => {
                let message = format!("source must contain a single top-level operation, found: {count}");
                return Err(crate::Error::at(crate::ErrorKind::Parse, self.file_location().get(), message));
            }
        };
        let metadata = std::mem::take(&mut self.resources).finish();
        self.ir.set_file_metadata(top, metadata)?;
        Ok(top)
    }

    fn top_level_items(&mut self, block: BlockId) -> Result<()> {
        loop {
            match self.peek() {
                TokenKind::End => return Ok(()),
                TokenKind::Hash | TokenKind::Bang => self.alias_definition()?,
                TokenKind::MetadataStart => self.file_metadata()?,
                _ => self.operation(block, BUILTIN)?,
            }
        }
    }

    fn alias_definition(&mut self) -> Result<()> {
        let (name, is_type) = (self.token_text(), self.peek() == TokenKind::Bang);
        let sort = if is_type { "type" } else { "attribute" };
        if self.aliases.contains_key(name) {
            return Err(self.error(format!("redefinition of {sort} alias id '{}'", &name[1..])));
        }
        if name.contains('.') {
            return Err(self.error(format!("{sort} names with a '.' are reserved for dialect-defined names")));
        }
        self.advance();
        self.expect_for(Punct::Equal, " in alias definition")?;
        let value = if is_type { Element::Type(self.ty()?) } else { Element::Attribute(self.attribute()?) };
        self.aliases.insert(name, value);
        Ok(())
    }

    /// Erases all that was read. It goes at once, since its parts may use each other.
    fn discard(&mut self) {
        let is_loose = |&region: &RegionId| self.ir.region(region).is_ok_and(|it| it.parent_op().is_none());
        let regions: Vec<RegionId> = self.loose_regions.iter().copied().filter(is_loose).collect();
        let in_regions =
            regions.iter().flat_map(|&region| self.ir.region(region)).flat_map(|it| it.blocks().map(Block::id));
        let blocks = in_regions.chain(self.blocks.awaited()).chain(self.values.stand_ins);
        let blocks: Vec<BlockId> = blocks.filter(|&block| self.ir.block(block).is_ok()).collect();
        // This fails only if a syntax hook made other IR use these blocks; they then have to stay.
        if self.ir.erase(&[], &blocks).is_ok() {
            regions.into_iter().for_each(|region| _ = self.ir.erase_region(region));
        }
    }
}
