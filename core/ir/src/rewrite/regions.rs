//! Removing the blocks, arguments and cycles of ops that a region does not need.

use std::ops::Range;

use foldhash::HashMap;

use super::{set_successor_operands, successor_operands};
use crate::analysis::{EffectCache, PagedTable};
use crate::transforms::equivalence::{are_equal_blocks, hash_block};
use crate::{Block, BlockId, Ir, Op, OpId, Region, Result, Value, ValueId, ValueOwner};

/// How far regions are simplified.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RegionSimplification {
    /// Not at all.
    Disabled,
    /// Unreachable blocks go, and so do ops and block arguments that only dead code uses.
    Normal,
    /// Equal blocks are merged too, and an argument that always gets one value is replaced by it.
    Aggressive,
}

/// Simplifies the regions inside `root`, and tells whether anything changed.
pub fn simplify_regions(ir: &mut Ir<'_>, root: OpId, level: RegionSimplification) -> Result<bool> {
    let revision = ir.own_revision();
    if level != RegionSimplification::Disabled {
        erase_unreachable_blocks(ir, root)?;
        erase_dead_code(ir, root)?;
    }
    if level == RegionSimplification::Aggressive {
        merge_equal_blocks(ir, root)?;
        replace_redundant_arguments(ir, root)?;
    }
    Ok(ir.own_revision() != revision)
}

fn branching_regions<'i, 'c>(root: Op<'i, 'c>) -> impl Iterator<Item = Region<'i, 'c>> {
    root.descendants().flat_map(Op::regions).filter(|region| region.blocks().len() > 1)
}

fn erase_unreachable_blocks(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let (mut reached, mut unreachable) = (PagedTable::<bool>::default(), Vec::new());
    for region in branching_regions(ir.op(root)?) {
        let mut pending = Vec::from_iter(region.entry_block());
        while let Some(block) = pending.pop() {
            if !reached.set(block.index(), true) {
                pending.extend(block.successors());
            }
        }
        unreachable.extend(region.blocks().filter(|block| !reached.get(block.index())).map(Block::id));
    }
    if unreachable.is_empty() { Ok(()) } else { ir.erase(&[], &unreachable) }
}

/// What each branch to a block passes to it, for the blocks whose arguments may be changed.
#[derive(Default)]
struct Edges {
    /// By op: zero if it has not been seen, one if it does not tell, or else two more than its start in `ranges`.
    starts: PagedTable<u32>,
    ranges: Vec<Range<usize>>,
}

impl Edges {
    fn of(&mut self, branch: Op<'_, '_>) -> Option<&[Range<usize>]> {
        let fits = |ranges: &Vec<Range<usize>>| {
            ranges.iter().zip(branch.successors()).all(|(range, block)| range.len() == block.arguments().len())
        };
        if self.starts.get(branch.index()) == 0 {
            let ranges = successor_operands(branch).filter(fits);
            self.starts.set(branch.index(), if ranges.is_some() { self.ranges.len() as u32 + 2 } else { 1 });
            self.ranges.extend(ranges.into_iter().flatten());
        }
        let start = self.starts.get(branch.index()).checked_sub(2)?;
        Some(&self.ranges[start as usize..][..branch.successors().len()])
    }

    fn are_known(&mut self, block: Block<'_, '_>) -> bool {
        !block.is_entry() && block.uses().all(|edge| self.of(edge.owner()).is_some())
    }

    fn incoming<'i, 'c>(&mut self, block: Block<'i, 'c>, argument: usize) -> impl Iterator<Item = Value<'i, 'c>> {
        block
            .uses()
            .filter_map(move |edge| edge.owner().operands().get(self.of(edge.owner())?[edge.number()].start + argument))
    }
}

/// Everything is dead until something live is seen to need it.
#[derive(Default)]
struct Liveness<'i, 'c> {
    ops: PagedTable<bool>,
    arguments: PagedTable<bool>,
    edges: Edges,
    effects: EffectCache,
    pending_ops: Vec<Op<'i, 'c>>,
    pending_values: Vec<Value<'i, 'c>>,
}

impl<'i, 'c> Liveness<'i, 'c> {
    fn of(root: Op<'i, 'c>) -> Result<Self> {
        let mut this = Self::default();
        this.ops.set(root.index(), true);
        this.enter(root)?;
        loop {
            if let Some(value) = this.pending_values.pop() {
                this.need_value(value);
            } else if let Some(op) = this.pending_ops.pop() {
                this.need_operands(op);
                this.enter(op)?;
            } else {
                return Ok(this);
            }
        }
    }

    fn enter(&mut self, op: Op<'i, 'c>) -> Result<()> {
        for block in op.regions().flat_map(Region::blocks) {
            if !block.arguments().is_empty() && !self.edges.are_known(block) {
                self.pending_values.extend(block.arguments());
            }
            for op in block.ops() {
                if !self.effects.is_removable(op)? {
                    self.need_op(op);
                }
            }
        }
        Ok(())
    }

    fn need_op(&mut self, op: Op<'i, 'c>) {
        if !self.ops.set(op.index(), true) {
            self.pending_ops.push(op);
        }
    }

    fn need_value(&mut self, value: Value<'i, 'c>) {
        match value.owner() {
            ValueOwner::Op(op) => self.need_op(op),
            ValueOwner::Block(block) => {
                if !self.arguments.set(value.index(), true) {
                    self.pending_values.extend(self.edges.incoming(block, value.number()));
                }
            }
        }
    }

    fn need_operands(&mut self, op: Op<'i, 'c>) {
        let passed = (op.successors().len() > 0).then(|| self.edges.of(op)).flatten();
        let Some(passed) = passed else { return self.pending_values.extend(op.operands()) };
        let mut is_own = vec![true; op.operands().len()];
        passed.iter().for_each(|range| is_own[range.clone()].fill(false));
        self.pending_values.extend(op.operands().zip(is_own).filter_map(|(value, is_own)| is_own.then_some(value)));
    }
}

fn erase_dead_code(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let root = ir.op(root)?;
    let live = Liveness::of(root)?;
    let (mut ops, mut arguments, mut pending) = (Vec::new(), Vec::new(), vec![root]);
    while let Some(owner) = pending.pop() {
        for block in owner.regions().flat_map(Region::blocks) {
            arguments.extend(block.arguments().filter(|it| !live.arguments.get(it.index())).map(Value::id));
            for op in block.ops() {
                if !live.ops.get(op.index()) {
                    ops.push(op.id());
                } else if op.has_regions() {
                    pending.push(op);
                }
            }
        }
    }
    erase_arguments(ir, &arguments, &ops)
}

/// Erases block arguments with the operands that feed them, and the last ops that use them.
fn erase_arguments(ir: &mut Ir<'_>, arguments: &[ValueId], ops: &[OpId]) -> Result<()> {
    let (mut doomed, mut blocks) = (PagedTable::<bool>::default(), Vec::new());
    for &argument in arguments {
        doomed.set(argument.index(), true);
        blocks.extend(ir.value(argument)?.parent_block().map(Block::id));
    }
    blocks.dedup();
    let mut branches = Vec::new();
    for &block in &blocks {
        branches.extend(ir.block(block)?.uses().map(|edge| edge.owner().id()));
    }
    branches.sort_unstable();
    branches.dedup();
    for id in branches {
        let branch = ir.op(id)?;
        let kept = |(range, block): (Range<usize>, Block<'_, '_>)| {
            let pairs = branch.operands().slice(range).zip(block.arguments());
            pairs.filter(|(_, argument)| !doomed.get(argument.index())).map(|(value, _)| value.id()).collect()
        };
        let lists: Vec<_> =
            successor_operands(branch).into_iter().flatten().zip(branch.successors()).map(kept).collect();
        set_successor_operands(ir, id, &lists)?;
    }
    if !ops.is_empty() {
        ir.erase(ops, &[])?;
    }
    blocks.into_iter().try_for_each(|block| ir.erase_arguments(block, |argument| doomed.get(argument.index())))
}

fn merge_equal_blocks(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let mut merged: Vec<(BlockId, BlockId)> = Vec::new();
    for region in branching_regions(ir.op(root)?) {
        let mut firsts = HashMap::default();
        for block in region.blocks().skip(1).filter(|&block| is_self_contained(block)) {
            let first = *firsts.entry(hash_block(block)).or_insert(block);
            if first != block && are_equal_blocks(first, block) {
                merged.push((block.id(), first.id()));
            }
        }
    }
    for (block, first) in merged {
        ir.replace_block_uses(block, first)?;
        ir.erase_block(block)?;
    }
    Ok(())
}

/// Whether it holds no regions, and no other block uses its values.
fn is_self_contained(block: Block<'_, '_>) -> bool {
    let mut users = block.arguments().chain(block.ops().flat_map(Op::results)).flat_map(Value::users);
    !block.ops().any(Op::has_regions) && users.all(|user| user.parent_block() == Some(block))
}

fn replace_redundant_arguments(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let blocks: Vec<_> = branching_regions(ir.op(root)?).flat_map(Region::blocks).map(Block::id).collect();
    let (mut edges, mut redundant) = (Edges::default(), Vec::new());
    for id in blocks {
        let block = ir.block(id)?;
        let count = if edges.are_known(block) { block.arguments().len() } else { 0 };
        for number in 0..count {
            let block = ir.block(id)?;
            let argument = block.argument(number)?;
            let mut others = edges.incoming(block, number).filter(|&value| value != argument);
            let only = others.next().filter(|&first| first.ty() == argument.ty() && others.all(|it| it == first));
            drop(others);
            if let (argument, Some(value)) = (argument.id(), only.map(Value::id)) {
                ir.replace_all_uses(argument, value)?;
                redundant.push(argument);
            }
        }
    }
    erase_arguments(ir, &redundant, &[])
}
