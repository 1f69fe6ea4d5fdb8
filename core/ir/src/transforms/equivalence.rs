//! Whether two ops or blocks compute the same, whatever their locations.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::HashMap;
use foldhash::fast::FixedState;

use crate::dialect::Trait;
use crate::{Block, Op, Region, Value};

/// The same for ops that [`are_equal_ops`] calls equal.
#[inline]
pub(crate) fn hash_op(op: Op<'_, '_>) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    add_header(op, &mut hasher);
    if op.has_trait(Trait::Commutative) {
        let spread = |value: Value<'_, '_>| FixedState::default().hash_one(value.index());
        hasher.write_u64(op.operands().map(spread).fold(0, u64::wrapping_add));
    } else {
        op.operands().for_each(|value| value.hash(&mut hasher));
    }
    if op.has_regions() {
        let only_block = |region: Region<'_, '_>| region.entry_block().filter(|it| it.next().is_none()).map(hash_block);
        op.regions().for_each(|region| only_block(region).hash(&mut hasher));
    }
    hasher.finish()
}

/// The same for blocks that [`are_equal_blocks`] calls equal. It does not look into regions.
pub(crate) fn hash_block(block: Block<'_, '_>) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    for op in block.ops() {
        add_header(op, &mut hasher);
        for value in op.operands() {
            let is_local = value.parent_block() == Some(block);
            (is_local, if is_local { value.number() } else { value.index() }).hash(&mut hasher);
        }
        op.successors().filter(|&successor| successor != block).for_each(|successor| successor.hash(&mut hasher));
    }
    hasher.finish()
}

#[inline]
fn add_header(op: Op<'_, '_>, hasher: &mut impl Hasher) {
    (op.name(), op.properties(), op.discardable_dictionary()).hash(hasher);
    op.results().types().for_each(|ty| ty.hash(hasher));
}

#[inline]
fn have_equal_headers<'c>(left: Op<'_, 'c>, right: Op<'_, 'c>) -> bool {
    left.name() == right.name()
        && left.properties() == right.properties()
        && left.discardable_dictionary() == right.discardable_dictionary()
        && left.results().types().eq(right.results().types())
        && left.operands().len() == right.operands().len()
        && left.regions().len() == right.regions().len()
        && left.successors().len() == right.successors().len()
}

pub(crate) fn are_equal_ops<'i, 'c>(left: Op<'i, 'c>, right: Op<'i, 'c>) -> bool {
    let swapped = || left.has_trait(Trait::Commutative) && left.operands().rev().eq(right.operands());
    have_equal_headers(left, right)
        && (left.operands().eq(right.operands()) || swapped())
        && left.successors().eq(right.successors())
        && (!left.has_regions() || {
            let mut matching = Matching::default();
            matching.pair_regions(left, right) && matching.finish()
        })
}

pub(crate) fn are_equal_blocks<'i, 'c>(left: Block<'i, 'c>, right: Block<'i, 'c>) -> bool {
    let mut matching = Matching::default();
    matching.pair_blocks(left, right) && matching.finish()
}

/// Pairs all that a region defines before it compares any uses, since those may come first.
#[derive(Default)]
struct Matching<'i, 'c> {
    values: HashMap<Value<'i, 'c>, Value<'i, 'c>>,
    blocks: HashMap<Block<'i, 'c>, Block<'i, 'c>>,
    pending: Vec<(Op<'i, 'c>, Op<'i, 'c>)>,
}

impl<'i, 'c> Matching<'i, 'c> {
    fn pair_regions(&mut self, left: Op<'i, 'c>, right: Op<'i, 'c>) -> bool {
        left.regions().zip(right.regions()).all(|(left, right)| {
            left.blocks().len() == right.blocks().len()
                && left.blocks().zip(right.blocks()).all(|(left, right)| self.pair_blocks(left, right))
        })
    }

    fn pair_blocks(&mut self, left: Block<'i, 'c>, right: Block<'i, 'c>) -> bool {
        if left.ops().len() != right.ops().len() || !left.arguments().types().eq(right.arguments().types()) {
            return false;
        }
        self.blocks.insert(left, right);
        self.values.extend(left.arguments().zip(right.arguments()));
        left.ops().zip(right.ops()).all(|(left, right)| {
            self.values.extend(left.results().zip(right.results()));
            self.pending.push((left, right));
            have_equal_headers(left, right)
        })
    }

    fn finish(mut self) -> bool {
        while let Some((left, right)) = self.pending.pop() {
            let operands = left.operands().map(|value| self.values.get(&value).copied().unwrap_or(value));
            let successors = left.successors().map(|block| self.blocks.get(&block).copied().unwrap_or(block));
            if !operands.eq(right.operands()) || !successors.eq(right.successors()) || !self.pair_regions(left, right) {
                return false;
            }
        }
        true
    }
}
