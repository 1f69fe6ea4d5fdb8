//! Numbers ops in an order that every run keeps, except where it goes round a loop.

use ferrule_ir::dialect::Trait;
use ferrule_ir::limits::with_stack;
use ferrule_ir::{Block, BlockId, Ir, Op, OpId, Region, RegionId, Result, Value};
use foldhash::{HashMap, HashSet};

use super::interface::Control;

pub(super) type Time = u32;

/// When something starts, and a time after all that is inside it.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub start: Time,
    pub end: Time,
}

#[derive(Default)]
pub(super) struct Timeline {
    ops: HashMap<OpId, Span>,
    blocks: HashMap<BlockId, Span>,
    /// The ops whose regions may run again.
    repeating: HashSet<OpId>,
    /// For each region, what each branch to an earlier block jumps over, by start.
    cycles: HashMap<RegionId, Vec<Span>>,
    now: Time,
}

/// The blocks that can be reached, each after those that dominate it.
pub(super) fn ordered_blocks<'i, 'c>(region: Region<'i, 'c>) -> Vec<Block<'i, 'c>> {
    let Some(entry) = region.entry_block() else { return Vec::new() };
    if entry.next().is_none() {
        return vec![entry];
    }
    let (mut order, mut seen, mut path) =
        (Vec::new(), HashSet::from_iter([entry.id()]), vec![(entry, entry.successors())]);
    while let Some((block, successors)) = path.last_mut() {
        match successors.find(|it| seen.insert(it.id())) {
            Some(next) => path.push((next, next.successors())),
            None => {
                order.push(*block);
                path.pop();
            }
        }
    }
    order.reverse();
    order
}

/// These have no place in a timeline.
pub(super) fn erase_unreachable_blocks(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let mut doomed = Vec::new();
    for region in ir.op(root)?.descendants().filter(|it| it.definition().is_some()).flat_map(Op::regions) {
        if region.blocks().nth(1).is_some() {
            let reached: HashSet<_> = ordered_blocks(region).into_iter().map(|it| it.id()).collect();
            doomed.push(region.blocks().map(|it| it.id()).filter(|it| !reached.contains(it)).collect::<Vec<_>>());
        }
    }
    doomed.into_iter().rev().filter(|it| !it.is_empty()).try_for_each(|blocks| ir.erase(&[], &blocks))
}

impl Timeline {
    /// It stops at the ops inside `scope` that are isolated.
    pub fn new(scope: Op<'_, '_>) -> Self {
        let mut timeline = Self::default();
        timeline.number(scope, true);
        timeline
    }

    fn tick(&mut self) -> Time {
        self.now += 1;
        self.now
    }

    fn number(&mut self, op: Op<'_, '_>, is_scope: bool) {
        let start = self.tick();
        if op.has_regions() && (is_scope || !op.has_trait(Trait::Isolated)) {
            if Control::of(op) != Control::Branch {
                self.repeating.insert(op.id());
            }
            with_stack(|| op.regions().for_each(|region| self.number_region(region)));
        }
        let end = self.tick();
        self.ops.insert(op.id(), Span { start, end });
    }

    fn number_region(&mut self, region: Region<'_, '_>) {
        let mut cycles = Vec::new();
        for block in ordered_blocks(region) {
            let start = self.tick();
            block.ops().for_each(|op| self.number(op, false));
            let end = self.tick();
            self.blocks.insert(block.id(), Span { start, end });
            cycles.extend(block.successors().filter_map(|it| self.blocks.get(&it.id())).map(|it| Span { end, ..*it }));
        }
        if !cycles.is_empty() {
            cycles.sort_unstable_by_key(|it| it.start);
            self.cycles.insert(region.id(), cycles);
        }
    }

    pub fn op(&self, op: Op<'_, '_>) -> Span {
        self.ops.get(&op.id()).copied().unwrap_or_default()
    }

    pub fn block(&self, block: Block<'_, '_>) -> Span {
        self.blocks.get(&block.id()).copied().unwrap_or_default()
    }

    fn cycles_in(&self, region: Option<Region<'_, '_>>) -> &[Span] {
        region.and_then(|it| self.cycles.get(&it.id())).map_or(&[], Vec::as_slice)
    }

    /// The last time at which `user` may need `value`: the end of the loops that repeat the one but not the other.
    pub fn last_need(&self, value: Value<'_, '_>, user: Op<'_, '_>) -> Time {
        let (home, made) = (value.parent_region(), value.parent_block().map_or(0, |it| self.block(it).start));
        let mut time = self.op(user).start;
        for op in user.ancestors() {
            if op != user && self.repeating.contains(&op.id()) {
                time = self.op(op).end;
            }
            let cycles = self.cycles_in(op.parent_region());
            for cycle in &cycles[cycles.partition_point(|it| it.start <= made)..] {
                if cycle.start > time {
                    break;
                }
                time = time.max(cycle.end);
            }
            if op.parent_region() == home {
                break;
            }
        }
        time
    }

    /// Since when the current round has run, of the innermost cycle of blocks that `op` is in, or of its region.
    pub fn round_start(&self, op: Op<'_, '_>) -> Time {
        let (region, now) = (op.parent_region(), self.op(op).start);
        let cycles = self.cycles_in(region);
        let around = cycles[..cycles.partition_point(|it| it.start <= now)].iter().rfind(|it| it.end >= now);
        around.map_or_else(|| region.and_then(Region::entry_block).map_or(0, |it| self.block(it).start), |it| it.start)
    }
}
