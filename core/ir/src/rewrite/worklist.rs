//! The ops that the greedy driver has yet to look at, and where they may be.

use super::Strictness;
use crate::analysis::PagedTable;
use crate::dialect::Trait;
use crate::{Block, BlockId, Edit, Ir, Op, OpId, Region};

/// What is known of the op in one slot.
#[derive(Clone, Copy, Default)]
struct Entry {
    generation: u32,
    is_queued: bool,
    is_allowed: bool,
}

fn generation(bits: u64) -> u32 {
    (bits >> 32) as u32
}

pub(super) struct Worklist {
    root: OpId,
    strictness: Strictness,
    stack: Vec<u64>,
    /// Ops whose blocks may join those around them. That splits a block, so it waits until all are found.
    postponed: Vec<u64>,
    ops: PagedTable<Entry>,
    /// For a block inside the root, its generation and the block that its constants go to.
    homes: PagedTable<(u32, u64)>,
    /// The generation of each block that has been searched for new ops. The journal tells of later ones.
    searched: PagedTable<u32>,
}

impl Worklist {
    pub fn new(root: Op<'_, '_>, strictness: Strictness) -> Self {
        let (stack, postponed, ops, homes, searched) = Default::default();
        let mut this = Self { root: root.id(), strictness, stack, postponed, ops, homes, searched };
        if strictness != Strictness::AnyOp {
            root.descendants().for_each(|op| this.meet(op.id(), true));
        }
        this
    }

    fn meet(&mut self, op: OpId, is_allowed: bool) {
        self.ops.set(op.index(), Entry { generation: generation(op.to_bits()), is_queued: false, is_allowed });
    }

    #[inline]
    fn entry(&self, op: OpId) -> Option<Entry> {
        Some(self.ops.get(op.index())).filter(|entry| entry.generation == generation(op.to_bits()))
    }

    /// Empties it for a new sweep.
    pub fn restart(&mut self, ir: &Ir<'_>) {
        while self.pop(ir).is_some() {}
        self.homes.clear();
    }

    #[inline]
    pub fn push(&mut self, op: OpId) {
        let is_allowed = self.strictness != Strictness::ExistingOps;
        let entry =
            self.entry(op).unwrap_or(Entry { generation: generation(op.to_bits()), is_queued: false, is_allowed });
        if !entry.is_queued {
            self.ops.set(op.index(), Entry { is_queued: entry.is_allowed, ..entry });
            if entry.is_allowed {
                self.stack.push(op.to_bits());
            }
        }
    }

    /// Makes the first op that was pushed the next to be popped.
    pub fn reverse(&mut self) {
        self.stack.reverse();
    }

    /// The next op that is still there, and inside the root.
    #[inline]
    pub fn pop<'i, 'c>(&mut self, ir: &'i Ir<'c>) -> Option<Op<'i, 'c>> {
        loop {
            let bits = self.stack.pop().or_else(|| self.postponed.pop())?;
            let Some(op) = ir.find_op(ir.op_id(bits)) else { continue };
            let branches = op.has_regions() && op.regions().any(|region| region.blocks().len() > 1);
            if branches && !self.stack.is_empty() && !op.has_trait(Trait::Isolated) {
                self.postponed.push(bits);
                continue;
            }
            self.ops.set(op.index(), Entry { is_queued: false, ..self.ops.get(op.index()) });
            if op.parent_block().and_then(|block| self.home(block)).is_some() {
                return Some(op);
            }
        }
    }

    /// The block that gathers the constants of `block`: the entry of the nearest region that may
    /// be isolated. There is none for a block outside the root.
    #[inline]
    pub fn home(&mut self, block: Block<'_, '_>) -> Option<BlockId> {
        self.known_home(block).or_else(|| self.find_home(block))
    }

    #[inline]
    fn known_home(&self, block: Block<'_, '_>) -> Option<BlockId> {
        let (known, home) = self.homes.get(block.index());
        (known == generation(block.id().to_bits())).then(|| block.ir().block_id(home))
    }

    fn find_home(&mut self, block: Block<'_, '_>) -> Option<BlockId> {
        let (mut path, mut home) = (vec![block], None);
        loop {
            let owner = path.last()?.parent_op()?;
            if owner.id() == self.root {
                break;
            }
            let outer = owner.parent_block()?;
            home = self.known_home(outer);
            if home.is_some() {
                break;
            }
            path.push(outer);
        }
        for block in path.into_iter().rev() {
            if home.is_none() || block.parent_op()?.might_have_trait(Trait::Isolated) {
                home = Some(block.parent_region()?.entry_block()?.id());
            }
            self.homes.set(block.index(), (generation(block.id().to_bits()), home?.to_bits()));
        }
        home
    }

    /// Forgets all homes if `block`, which has just moved, has another one now.
    fn check_home(&mut self, block: Block<'_, '_>) {
        if self.known_home(block).is_some_and(|known| self.find_home(block) != Some(known)) {
            self.homes.clear();
        }
    }

    /// Queues the ops that an edit may have given something to do.
    #[inline]
    pub fn note(&mut self, ir: &Ir<'_>, edit: Edit) {
        match edit {
            Edit::Inserted(op) => ir.find_op(op).into_iter().for_each(|op| self.note_inserted(op)),
            Edit::Modified(op) => {
                if let Some(op) = ir.find_op(op) {
                    self.push(op.id());
                    self.push_parent(op.parent_block().filter(|_| op.next().is_none()));
                }
            }
            Edit::Released(value) => {
                // With no use it may be dead, and with one that user may now match.
                let Some(value) = ir.find_value(value).filter(|it| it.uses().nth(1).is_none()) else { return };
                match value.defining_op() {
                    Some(definer) => self.push(definer.id()),
                    None => self.push_parent(value.parent_block()),
                }
            }
            Edit::BlockInserted(block) => {
                if let Some(block) = ir.find_block(block) {
                    self.check_home(block);
                    self.push_unmet([block]);
                    self.push_parent(Some(block));
                }
            }
            Edit::BlockModified(block) => self.push_parent(ir.find_block(block).filter(|it| it.ops().len() <= 1)),
            Edit::Erased(_) => {}
        }
    }

    fn note_inserted(&mut self, op: Op<'_, '_>) {
        if op.has_regions() {
            op.regions().filter_map(|region| region.entry_block()).for_each(|block| self.check_home(block));
            if self.entry(op.id()).is_none() {
                self.push_unmet(op.regions().flat_map(Region::blocks));
            }
        }
        self.push(op.id());
    }

    #[inline]
    fn push_parent(&mut self, block: Option<Block<'_, '_>>) {
        if let Some(parent) = block.and_then(Block::parent_op) {
            self.push(parent.id());
        }
    }

    /// What has merely moved is not entered, or nests and growing bodies would cost their size squared.
    fn push_unmet<'i, 'c: 'i>(&mut self, blocks: impl IntoIterator<Item = Block<'i, 'c>>) {
        let mut ops = Vec::new();
        blocks.into_iter().for_each(|block| self.search(block, &mut ops));
        while let Some(op) = ops.pop() {
            if self.entry(op.id()).is_none() {
                self.push(op.id());
                op.regions().flat_map(Region::blocks).for_each(|block| self.search(block, &mut ops));
            }
        }
    }

    fn search<'i, 'c>(&mut self, block: Block<'i, 'c>, ops: &mut Vec<Op<'i, 'c>>) {
        let generation = generation(block.id().to_bits());
        if self.searched.set(block.index(), generation) != generation {
            ops.extend(block.ops());
        }
    }
}
