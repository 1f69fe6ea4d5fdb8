//! Freeing the trees that no handle and no use reaches.

use std::sync::mpsc::Receiver;

use foldhash::{HashMap, HashSet};

use crate::pins::{Pin, Pins};
use ferrule_ir::{Block, BlockId, Ir, Op, OpId, Region, RegionId};

/// So little garbage is never worth a sweep.
const SLACK: usize = 4096;
/// The ops that may be looked at for each orphan, beyond those paid for by growth.
const STEPS_PER_ORPHAN: usize = 32;

pub(crate) struct Sweeper {
    orphans: Receiver<u64>,
    /// The size of the IR at which to sweep next.
    threshold: usize,
    /// How many ops may still be looked at for orphans. It keeps their cost constant, amortised.
    credit: usize,
    credited_ops: usize,
    /// The trees that nothing reached when this epoch began.
    suspects: HashSet<RootKey>,
    epoch: u64,
}

type RootKey = (u8, u64);

#[derive(Clone, Copy)]
enum Root<'i, 'c> {
    Op(Op<'i, 'c>),
    Block(Block<'i, 'c>),
    Region(Region<'i, 'c>),
}

impl<'i, 'c> Root<'i, 'c> {
    fn key(self) -> RootKey {
        match self {
            Self::Op(op) => (0, op.id().to_bits()),
            Self::Block(block) => (1, block.id().to_bits()),
            Self::Region(region) => (2, region.id().to_bits()),
        }
    }

    fn own_blocks(self) -> impl Iterator<Item = Block<'i, 'c>> {
        let (block, region) = match self {
            Self::Op(_) => (None, None),
            Self::Block(block) => (Some(block), None),
            Self::Region(region) => (None, Some(region)),
        };
        block.into_iter().chain(region.into_iter().flat_map(Region::blocks))
    }

    fn ops(self) -> impl Iterator<Item = Op<'i, 'c>> {
        let own = if let Self::Op(op) = self { Some(op) } else { None };
        own.into_iter().chain(self.own_blocks().flat_map(Block::ops)).flat_map(Op::descendants)
    }

    fn is_pinned(self, pins: &Pins) -> bool {
        matches!(self, Self::Region(region) if pins.holds(Pin::of_region(region)))
            || self.own_blocks().any(|block| pins.holds(block.into()))
            || self.ops().any(|op| is_pinned(op, pins))
    }

    fn users(self) -> impl Iterator<Item = Op<'i, 'c>> {
        let blocks = self.own_blocks().chain(self.ops().flat_map(Op::regions).flat_map(Region::blocks));
        let of_blocks = blocks.flat_map(|block| {
            block.arguments().flat_map(|argument| argument.users()).chain(block.uses().map(|edge| edge.owner()))
        });
        self.ops().flat_map(Op::results).flat_map(|result| result.users()).chain(of_blocks)
    }
}

/// Whether a handle holds the op, or one of its own regions or blocks.
#[inline]
fn is_pinned(op: Op<'_, '_>, pins: &Pins) -> bool {
    let holds = |region: Region<'_, '_>| {
        pins.holds(Pin::of_region(region)) || region.blocks().any(|block| pins.holds(block.into()))
    };
    pins.holds(op.into()) || op.regions().any(holds)
}

impl Sweeper {
    pub fn new(orphans: Receiver<u64>) -> Self {
        Self { orphans, threshold: SLACK, credit: 0, credited_ops: 0, suspects: HashSet::default(), epoch: 0 }
    }

    #[inline]
    pub fn epoch(&self) -> u64 {
        self.epoch
    }

    #[inline]
    pub fn is_due(&self, ir: &Ir<'_>) -> bool {
        ir.entity_count() > self.threshold
    }

    /// Frees at once the detached ops whose last handle has gone, so that their uses do not linger.
    /// What this misses is left to [`Self::sweep`].
    pub fn free_orphans(&mut self, ir: &mut Ir<'_>, pins: &Pins) {
        self.credit += ir.op_count().saturating_sub(self.credited_ops);
        let mut pending: Vec<OpId> = self.orphans.try_iter().map(|bits| ir.op_id(bits)).collect();
        while let Some(orphan) = pending.pop() {
            let Some(root) = ir.find_op(orphan).filter(|op| op.parent_block().is_none()) else { continue };
            self.credit += STEPS_PER_ORPHAN;
            let is_unreached = root.is_unused()
                && root.descendants().all(|op| {
                    self.credit = self.credit.saturating_sub(1);
                    self.credit > 0 && !is_pinned(op, pins)
                });
            if is_unreached {
                let definers: Vec<OpId> = root.operands().filter_map(|value| Some(value.defining_op()?.id())).collect();
                if ir.erase_op(orphan).is_ok() {
                    pending.extend(definers);
                }
            }
        }
        self.credited_ops = ir.op_count();
    }

    /// A driver that is away may hold trees without a pin. So if there are such, and the oldest began in the epoch
    /// `oldest_driver`, only what nothing reached before any of them began is freed.
    pub fn sweep(&mut self, ir: &mut Ir<'_>, pins: &Pins, oldest_driver: Option<u64>) {
        if oldest_driver.is_some_and(|epoch| epoch < self.epoch) {
            return;
        }
        let (mut unpinned, suspects) = (unpinned(ir, pins), std::mem::take(&mut self.suspects));
        let mut spared_ops = 0;
        if oldest_driver.is_some() {
            unpinned = unreached(&unpinned);
            (self.suspects, self.epoch) = (unpinned.iter().map(|root| root.key()).collect(), self.epoch + 1);
            let spared = unpinned.extract_if(.., |root| !suspects.contains(&root.key()));
            spared_ops = spared.map(|root| root.ops().count()).sum();
        }
        let (mut ops, mut blocks, mut regions) = <(Vec<OpId>, Vec<BlockId>, Vec<RegionId>)>::default();
        for root in unreached(&unpinned) {
            blocks.extend(root.own_blocks().map(Block::id));
            match root {
                Root::Op(op) => ops.push(op.id()),
                Root::Block(_) => {}
                Root::Region(region) => regions.push(region.id()),
            }
        }
        if !(ops.is_empty() && blocks.is_empty() && regions.is_empty()) {
            let erased =
                ir.erase(&ops, &blocks).and_then(|()| regions.into_iter().try_for_each(|it| ir.erase_region(it)));
            debug_assert!(erased.is_ok(), "nothing that stays uses an unreached tree");
        }
        // A sweep looks at every slot, in use or not, so the next must be as far off.
        // What was only spared does not put it off, or garbage would grow from each sweep to the next.
        let live = ir.entity_count() - ir.entity_count() * spared_ops / ir.op_count().max(1);
        self.threshold = SLACK + ir.entity_count() + live.max(ir.op_index_bound() / 16);
    }
}

fn unpinned<'i, 'c>(ir: &'i Ir<'c>, pins: &Pins) -> Vec<Root<'i, 'c>> {
    let roots = (ir.detached_ops().map(Root::Op))
        .chain(ir.detached_blocks().map(Root::Block))
        .chain(ir.detached_regions().map(Root::Region));
    roots.filter(|root| !root.is_pinned(pins)).collect()
}

/// Those of these trees that no other tree uses, however indirectly.
fn unreached<'i, 'c>(unpinned: &[Root<'i, 'c>]) -> Vec<Root<'i, 'c>> {
    let numbered = || unpinned.iter().copied().enumerate();
    let tree_of: HashMap<OpId, usize> =
        numbered().flat_map(|(tree, root)| root.ops().map(move |op| (op.id(), tree))).collect();

    let (mut reached, mut used_by) = (Vec::new(), vec![Vec::new(); unpinned.len()]);
    for (tree, root) in numbered() {
        for user in root.users() {
            match tree_of.get(&user.id()) {
                None => reached.push(tree),
                Some(&other) if other != tree => used_by[other].push(tree),
                Some(_) => {}
            }
        }
    }
    let mut is_reached = vec![false; unpinned.len()];
    while let Some(tree) = reached.pop() {
        is_reached[tree] = true;
        reached.append(&mut used_by[tree]);
    }
    numbered().filter(|&(tree, _)| !is_reached[tree]).map(|(_, root)| root).collect()
}
