//! Common subexpression elimination.

use smallvec::SmallVec;

use super::available::{Available, Key};
use super::equivalence::{are_equal_ops, hash_op};
use crate::analysis::DominatorTree;
use crate::analysis::{EffectCache, MemoryEffects};
use crate::dialect::Trait;
use crate::limits::with_stack;
use crate::{BlockId, Ir, Op, OpId, RegionId, Result};

/// Inside `root`, replaces each op with an equal one that dominates it, and erases dead ops.
///
/// The ops must have no effects, or else only read, in one block with no write between them.
pub fn cse(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    Cse::default().visit_regions(ir, root)
}

/// How many ops with one hash are compared. Only ops that differ deep in their regions share one.
const MOST_COMPARED: usize = 8;

#[derive(Default)]
struct Cse {
    available: Available,
    effects: EffectCache,
}

impl Cse {
    fn visit_regions(&mut self, ir: &mut Ir<'_>, id: OpId) -> Result<()> {
        let (op, horizon) = (ir.op(id)?, self.available.horizon);
        if op.might_have_trait(Trait::Isolated) {
            self.available.horizon = self.available.len();
        }
        let regions: SmallVec<[RegionId; 2]> = op.regions().map(|region| region.id()).collect();
        with_stack(|| regions.into_iter().try_for_each(|region| self.visit_region(ir, region)))?;
        self.available.horizon = horizon;
        Ok(())
    }

    fn visit_region(&mut self, ir: &mut Ir<'_>, region: RegionId) -> Result<()> {
        let (region, outside) = (ir.region(region)?, self.available.len());
        if region.blocks().len() > 1 {
            let tree = DominatorTree::new(region);
            // The dominators of the current block, each with what was available before it.
            let mut path: Vec<(BlockId, usize)> = Vec::new();
            for block in tree.blocks() {
                let parent = tree.immediate_dominator(block);
                while let Some((_, before)) = path.pop_if(|above| Some(above.0) != parent) {
                    self.available.truncate(before);
                }
                path.push((block, self.available.len()));
                self.visit_block(ir, block)?;
            }
        } else if let Some(block) = region.entry_block() {
            self.visit_block(ir, block.id())?;
        }
        self.available.truncate(outside);
        Ok(())
    }

    fn visit_block(&mut self, ir: &mut Ir<'_>, block: BlockId) -> Result<()> {
        let mut next = ir.block(block)?.first_op().map(Op::id);
        let mut last_write = None;
        while let Some(id) = next {
            crate::interrupt::check()?;
            if ir.op(id)?.has_regions() {
                self.visit_regions(ir, id)?;
            }
            let op = ir.op(id)?;
            next = op.next().map(Op::id);
            let effects = self.effects.effects(op)?;
            if effects.intersects(MemoryEffects::OBSERVABLE) {
                last_write = Some(op.order());
            } else if op.is_unused() {
                if self.effects.is_removable(op)? {
                    ir.erase_op(id)?;
                }
            } else if !effects.contains(MemoryEffects::ALLOCATE) && !op.has_trait(Trait::Terminator) {
                let reads = !effects.is_empty();
                // A read is equal only to one in its block since the last write.
                let era = if reads {
                    (last_write.unwrap_or(0) ^ block.to_bits()).wrapping_mul(0x9e37_79b9_7f4a_7c15)
                } else {
                    0
                };
                let key = Key::new(op, hash_op(op) ^ era);
                let is_current =
                    |it: Op<'_, '_>| it.parent_block() == op.parent_block() && Some(it.order()) > last_write;
                let mut known = self.available.with_key(key).take(MOST_COMPARED).filter_map(|it| ir.find_op(it));
                let equal = known.find(|&it| (!reads || is_current(it)) && are_equal_ops(it, op));
                drop(known);
                match equal {
                    Some(equal) => ir.replace_op(id, &equal.results().ids().collect::<SmallVec<[_; 2]>>())?,
                    None => self.available.push(id, key),
                }
            }
        }
        Ok(())
    }
}
