//! What is sure to run before what.

mod tree;

use foldhash::HashMap;
pub use tree::DominatorTree;

use crate::{Block, Op, RegionId, Value, ValueOwner};

/// Answers questions of dominance across regions, building each region's tree once.
///
/// Ops may be edited between questions. After a region's blocks or branches change, call
/// [`Dominance::forget`].
#[derive(Clone, Debug, Default)]
pub struct Dominance {
    trees: HashMap<RegionId, DominatorTree>,
}

impl Dominance {
    /// Knows no region yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads `region` anew when it is next needed.
    pub fn forget(&mut self, region: RegionId) {
        self.trees.remove(&region);
    }

    /// Whether every path to `block` goes through `dominator`, which may be the same block.
    pub fn block_dominates(&mut self, dominator: Block<'_, '_>, block: Block<'_, '_>) -> bool {
        let Some(region) = dominator.parent_region() else {
            return block.ancestors().any(|around| around.id() == dominator.id());
        };
        let is_beside = |around: &Block<'_, '_>| around.parent_region().is_some_and(|it| it.id() == region.id());
        block.ancestors().find(is_beside).is_some_and(|beside| {
            beside.id() == dominator.id()
                || dominator.is_entry()
                || (self.trees.entry(region.id()).or_insert_with(|| DominatorTree::new(region)))
                    .dominates(dominator.id(), beside.id())
        })
    }

    /// Whether `dominator` is `op`, holds it, or comes before it on every path.
    pub fn dominates(&mut self, dominator: Op<'_, '_>, op: Op<'_, '_>) -> bool {
        op.ancestors().any(|around| around.id() == dominator.id()) || self.precedes(dominator, op)
    }

    /// The same, but an op does not dominate itself, except in a graph region.
    pub fn properly_dominates(&mut self, dominator: Op<'_, '_>, op: Op<'_, '_>) -> bool {
        if dominator.id() == op.id() { self.precedes(op, op) } else { self.dominates(dominator, op) }
    }

    /// Whether `op` may use `value`, as far as dominance goes.
    pub fn value_dominates(&mut self, value: Value<'_, '_>, op: Op<'_, '_>) -> bool {
        match value.owner() {
            ValueOwner::Op(definer) => self.precedes(definer, op),
            ValueOwner::Block(owner) => op.parent_block().is_some_and(|block| self.block_dominates(owner, block)),
        }
    }

    fn precedes(&mut self, first: Op<'_, '_>, op: Op<'_, '_>) -> bool {
        let (Some(block), Some(later)) = (first.parent_block(), op.parent_block()) else { return false };
        match op.ancestors().find(|around| around.parent_block().is_some_and(|it| it.id() == block.id())) {
            Some(beside) => {
                first.order() < beside.order() || block.parent_region().is_some_and(|it| !it.has_dominance())
            }
            None => self.block_dominates(block, later),
        }
    }
}
