//! What an op, with all inside it, does to memory.

use foldhash::HashMap;

use crate::dialect::{EffectKind, EffectTarget, MemoryEffects, Trait};
use crate::limits::with_stack;
use crate::{Block, BlockId, Op, Region, Result};

impl<'i, 'c> Op<'i, 'c> {
    /// Its effects, with those of the ops in its regions if it has recursive effects. Only an
    /// `affect` hook can make this fail.
    pub fn memory_effects(self) -> Result<MemoryEffects> {
        EffectCache::default().effects(self)
    }

    /// Whether erasing it changes nothing: no result is used, it has no effect but to read or to
    /// allocate, and it is neither a terminator nor a symbol.
    pub fn is_trivially_dead(self) -> Result<bool> {
        EffectCache::default().is_dead(self)
    }

    /// Whether it has no effects and may run where it otherwise would not.
    pub fn is_pure(self) -> Result<bool> {
        let Some(definition) = self.definition() else { return Ok(false) };
        if !self.own_effects()?.is_empty() || !definition.is_speculatable(self)? {
            return Ok(false);
        }
        if !self.has_regions() {
            return Ok(true);
        }
        if !definition.has_trait(Trait::RecursivelySpeculatable) {
            return Ok(self.memory_effects()?.is_empty());
        }
        with_stack(|| self.children().map(Op::is_pure).find(|pure| !matches!(pure, Ok(true))).unwrap_or(Ok(true)))
    }

    /// The ops directly in its regions.
    pub(crate) fn children(self) -> impl DoubleEndedIterator<Item = Op<'i, 'c>> {
        self.regions().flat_map(|region| region.ops())
    }

    #[inline]
    fn own_effects(self) -> Result<MemoryEffects> {
        let Some(definition) = self.definition() else { return Ok(MemoryEffects::UNKNOWN) };
        let Some(effects) = definition.effects() else { return definition.unlisted_effects(self) };
        let kinds = effects.iter().map(|effect| match (effect.kind, effect.on) {
            (EffectKind::Read, _) => MemoryEffects::READ,
            (EffectKind::Write, _) => MemoryEffects::WRITE,
            (EffectKind::Free, _) => MemoryEffects::FREE,
            (EffectKind::Allocate, on) => MemoryEffects::ALLOCATE.as_seen(matches!(on, EffectTarget::Results(_))),
        });
        Ok(kinds.collect())
    }
}

/// Remembers the effects of blocks, so that deep nests, and bodies that pass from op to op, are read once.
#[derive(Default)]
pub(crate) struct EffectCache {
    known: HashMap<BlockId, MemoryEffects>,
}

impl EffectCache {
    #[inline]
    pub fn effects(&mut self, op: Op<'_, '_>) -> Result<MemoryEffects> {
        let own = op.own_effects()?;
        Ok(if op.has_regions() && op.has_trait(Trait::RecursiveEffects) { own | self.inside(op)? } else { own })
    }

    fn inside(&mut self, op: Op<'_, '_>) -> Result<MemoryEffects> {
        op.regions().flat_map(Region::blocks).map(|block| self.of_block(block)).collect()
    }

    fn of_block(&mut self, block: Block<'_, '_>) -> Result<MemoryEffects> {
        if let Some(&known) = self.known.get(&block.id()) {
            return Ok(known);
        }
        let effects = with_stack(|| block.ops().map(|child| self.effects(child)).collect::<Result<_>>())?;
        self.known.insert(block.id(), effects);
        Ok(effects)
    }

    /// Whether `op` would be dead if it had no uses, as the IR was when it was first asked about.
    #[inline]
    pub fn is_removable(&mut self, op: Op<'_, '_>) -> Result<bool> {
        Ok(op.definition().is_some_and(|it| !it.has_trait(Trait::Terminator) && !it.has_trait(Trait::Symbol))
            && !self.effects(op)?.intersects(MemoryEffects::OBSERVABLE)
            && !(op.has_trait(Trait::OptionalSymbol) && op.symbol_name().is_some()))
    }

    /// After edits this may miss a dead op, but it never calls a live one dead.
    #[inline]
    pub fn is_dead(&mut self, op: Op<'_, '_>) -> Result<bool> {
        Ok(op.is_unused() && self.is_removable(op)? && (!op.has_regions() || self.confirm(op)?))
    }

    fn confirm(&mut self, op: Op<'_, '_>) -> Result<bool> {
        let mut fresh = Self::default();
        let is_removable = fresh.is_removable(op)?;
        if !is_removable {
            self.known.extend(fresh.known);
        }
        Ok(is_removable)
    }
}
