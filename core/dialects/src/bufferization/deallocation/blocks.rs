//! Frees what each block owns, or passes it on with a flag.
//!
//! At any time one value owns each allocation. A block owns what it allocates and what it is handed
//! with a flag that is true. Where it ends, an allocation goes to the first buffer that is handed on
//! and is a part of it, and is freed if there is none.

use ferrule_ir::limits::with_stack;
use ferrule_ir::rewrite::{set_successor_operands, successor_operands};
use ferrule_ir::{
    Block, BlockId, BlockPosition, IntegerType, Ir, Op, OpId, Position, RegionId, Result, Type, Value, ValueId, Values,
};
use foldhash::{HashMap, HashSet};

use super::aliases::is_call;
use super::{Convention, Program};
use crate::bufferization::buffers::is_buffer;
use crate::bufferization::flags::Flag;
use crate::bufferization::functions::{edit_list, edit_operands, edit_results};
use crate::bufferization::interface::{Control, is_marked};
use crate::bufferization::timeline::{Time, Timeline};
use crate::ops::cf;
use crate::shared::Few;
use crate::shared::emitter::Emitter;

#[derive(Clone, Copy)]
struct Owned {
    buffer: ValueId,
    flag: Flag,
}

/// What becomes of the buffers that leave a region.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    /// Those that may be owned get a flag.
    SomeFlags,
    AllFlags,
    /// Those that are not owned are copied.
    Copies,
    /// None of them is owned.
    Nothing,
}

pub(super) struct Walk<'p, 'c> {
    ir: &'p mut Ir<'c>,
    program: &'p mut Program,
    timeline: Timeline,
    /// For each family that has an allocation to free, when it is last used.
    last_uses: HashMap<ValueId, Time>,
}

impl<'p, 'c> Walk<'p, 'c> {
    pub fn new(ir: &'p mut Ir<'c>, program: &'p mut Program, function: OpId) -> Result<Self> {
        let root = ir.op(function)?;
        let (timeline, mut last_uses) = (Timeline::new(root), HashMap::default());
        for op in root.descendants() {
            for result in op.results().filter(is_buffer) {
                if program.may_own(op) && !program.aliases.has_escaped(result.id()) {
                    last_uses.insert(program.aliases.family(result.id()), 0);
                }
            }
        }
        for op in root.descendants() {
            for buffer in op.operands().chain(op.results()).filter(is_buffer) {
                last_uses
                    .entry(program.aliases.family(buffer.id()))
                    .and_modify(|last| *last = timeline.op(op).start.max(*last));
            }
        }
        Ok(Self { ir, program, timeline, last_uses })
    }

    fn flag_type(&self) -> Type<'c> {
        IntegerType::i1(self.ir.context()).into()
    }

    fn family(&mut self, buffer: ValueId) -> ValueId {
        self.program.aliases.family(buffer)
    }

    /// The buffers among `values` that may be parts of an allocation to free.
    fn managed(&mut self, values: impl for<'i> FnOnce(&'i Ir<'c>) -> Result<Values<'i, 'c>>) -> Result<Few<ValueId>> {
        let buffers = values(self.ir)?.filter(is_buffer).map(Value::id);
        Ok(buffers.filter(|&it| self.last_uses.contains_key(&self.program.aliases.family(it))).collect())
    }

    /// `has_flags` says whether the first block is handed flags.
    pub fn region(&mut self, region: RegionId, has_flags: bool, exit: Exit) -> Result<()> {
        let blocks: Vec<_> = self.ir.region(region)?.blocks().map(Block::id).collect();
        blocks.iter().skip(1).try_for_each(|&block| self.pass_by_arguments(block))?;
        // The first block runs once and before all others, so what it owns can wait for the region's end.
        let mut lasting = Vec::new();
        for (position, &block) in blocks.iter().enumerate() {
            let (mut owned, location) = (Vec::new(), self.ir.region(region)?.parent_op().map(Op::lazy_location));
            if let Some(location) = location.filter(|_| has_flags || position > 0) {
                for buffer in self.managed(|ir| Ok(ir.block(block)?.arguments()))? {
                    owned.push(Owned {
                        buffer,
                        flag: Flag::When(self.ir.add_argument(block, self.flag_type(), location)?),
                    });
                }
            }
            let Some(end) = with_stack(|| self.block(block, &mut owned))? else { continue };
            if self.ir.op(end)?.successors().len() == 0 {
                self.leave(end, &[&owned[..], &lasting].concat(), exit)?;
                continue;
            }
            if position == 0 {
                lasting = std::mem::take(&mut owned);
            }
            self.jump(end, &owned)?;
        }
        Ok(())
    }

    /// Makes the buffers that `home` defines reach other blocks only as their arguments.
    fn pass_by_arguments(&mut self, home: BlockId) -> Result<()> {
        let mut buffers = self.managed(|ir| Ok(ir.block(home)?.arguments()))?;
        for op in self.ir.block(home)?.ops().map(Op::id).collect::<Vec<_>>() {
            buffers.extend(self.managed(|ir| Ok(ir.op(op)?.results()))?);
        }
        for buffer in buffers {
            let value = self.ir.value(buffer)?;
            let (ty, location, region) = (value.ty(), value.lazy_location(), value.parent_region());
            let block_of = |user: Op<'_, 'c>| {
                user.ancestors().find(|it| it.parent_region() == region)?.parent_block().map(Block::id)
            };
            let uses: Vec<_> =
                value.uses().filter_map(|it| Some((it.owner().id(), it.number(), block_of(it.owner())?))).collect();
            let (mut pending, mut copies) =
                (uses.iter().map(|it| it.2).collect::<Vec<_>>(), HashMap::from_iter([(home, buffer)]));
            let (mut jumps, mut seen) = (Vec::new(), HashSet::default());
            while let Some(block) = pending.pop() {
                if let std::collections::hash_map::Entry::Vacant(slot) = copies.entry(block) {
                    let argument = self.ir.add_argument(block, ty, location)?;
                    self.program.aliases.unite(argument, buffer);
                    slot.insert(argument);
                    for jump in self.ir.block(block)?.uses().map(|it| it.owner()).filter(|it| seen.insert(it.id())) {
                        jumps.extend(jump.parent_block().map(|from| (jump.id(), from.id())));
                        pending.extend(jump.parent_block().map(Block::id));
                    }
                }
            }
            uses.into_iter().try_for_each(|(user, number, block)| self.ir.set_operand(user, number, copies[&block]))?;
            for (jump, from) in jumps {
                let mut lists = self.passed(jump)?;
                let targets = self.ir.op(jump)?.successors().map(Block::id);
                lists
                    .iter_mut()
                    .zip(targets)
                    .filter(|it| it.1 != home && copies.contains_key(&it.1))
                    .for_each(|it| it.0.push(copies[&from]));
                set_successor_operands(self.ir, jump, &lists)?;
            }
        }
        Ok(())
    }

    fn passed(&self, jump: OpId) -> Result<Vec<Vec<ValueId>>> {
        let op = self.ir.op(jump)?;
        let ranges = successor_operands(op)
            .ok_or_else(|| op.error("does not say what it passes on, so buffers cannot be freed around it"))?;
        Ok(ranges.into_iter().map(|range| op.operands().slice(range).ids().collect()).collect())
    }

    /// Frees what is not needed up to the block's end, leaves the rest in `owned`, and gives the terminator.
    fn block(&mut self, block: BlockId, owned: &mut Vec<Owned>) -> Result<Option<OpId>> {
        let view = self.ir.block(block)?;
        let (start, end) = (self.timeline.block(view).start, view.terminator().map(Op::id));
        let mut ops: Vec<_> =
            view.ops().filter(|it| Some(it.id()) != end).map(|it| (it.id(), self.timeline.op(it).end)).collect();
        for (op, _) in &mut ops {
            ferrule_ir::interrupt::check()?;
            *op = self.op(*op, owned)?;
        }
        let mut handed_on = HashSet::default();
        if let Some(end) = end {
            let regions: Few<_> = self.ir.op(end)?.regions().map(|it| it.id()).collect();
            regions.into_iter().try_for_each(|region| self.region(region, false, Exit::Nothing))?;
            handed_on.extend(
                self.managed(|ir| Ok(ir.op(end)?.operands()))?.into_iter().map(|it| self.program.aliases.family(it)),
            );
        }
        for item in std::mem::take(owned) {
            let family = self.family(item.buffer);
            let last = self.last_uses.get(&family).copied().filter(|&it| it > start && !handed_on.contains(&family));
            let Some(&(op, _)) = last
                .and_then(|last| ops.get(ops.partition_point(|it| it.1 < last)))
                .or(ops.last().filter(|_| end.is_none()))
            else {
                owned.push(item);
                continue;
            };
            let position = self.ir.op(op)?.next().map_or(Position::End(block), |next| Position::Before(next.id()));
            Emitter { position, ..Emitter::before(self.ir, op)? }.free_if(item.flag, item.buffer)?;
        }
        Ok(end)
    }

    /// Adds what `id` allocates to `owned`, and gives the op that has taken its place.
    fn op(&mut self, id: OpId, owned: &mut Vec<Owned>) -> Result<OpId> {
        let op = self.ir.op(id)?;
        let buffers: Few<_> = op.results().filter(is_buffer).map(Value::id).collect();
        if is_call(op) && self.program.convention(op) == Convention::Flagged {
            edit_list(self.ir, id, Some("res_attrs"), Vec::clear)?;
            return self.add_flags(id, &buffers, owned);
        }
        if !buffers.is_empty() && self.program.may_own(op) {
            let ours = buffers.into_iter().filter(|&it| !self.program.aliases.has_escaped(it));
            owned.extend(ours.map(|buffer| Owned { buffer, flag: Flag::Always }));
        }
        if !op.has_regions() || op.has_trait(ferrule_ir::dialect::Trait::Isolated) || is_marked(op, "wrapper") {
            return Ok(id);
        }
        let (control, regions) = (Control::of(op), op.regions().map(|it| it.id()).collect::<Few<_>>());
        let exit = if matches!(control, Control::Branch | Control::Loop) { Exit::SomeFlags } else { Exit::Nothing };
        regions.into_iter().try_for_each(|region| self.region(region, control == Control::Loop, exit))?;
        if control == Control::Loop {
            let count = self.managed(|ir| Ok(ir.op(id)?.operands()))?.len();
            self.append_flags(id, &Few::from_elem(Flag::Never, count))?;
        }
        let results = if exit == Exit::SomeFlags { self.managed(|ir| Ok(ir.op(id)?.results()))? } else { Few::new() };
        self.add_flags(id, &results, owned)
    }

    /// Gives an op one more result for each of these, which says whether that is owned.
    fn add_flags(&mut self, id: OpId, buffers: &[ValueId], owned: &mut Vec<Owned>) -> Result<OpId> {
        if buffers.is_empty() {
            return Ok(id);
        }
        let old: Few<_> = self.ir.op(id)?.results().ids().collect();
        let id = edit_results(self.ir, id, &[], &Few::from_elem(self.flag_type(), buffers.len()))?;
        let mut flags = self.ir.op(id)?.results().ids().skip(old.len());
        for (old, buffer) in old.into_iter().zip(self.ir.op(id)?.results().ids()) {
            self.program.aliases.unite(buffer, old);
            let flag = buffers
                .contains(&old)
                .then(|| flags.next())
                .flatten()
                .filter(|_| !self.program.aliases.has_escaped(old));
            owned.extend(flag.map(|it| Owned { buffer, flag: Flag::When(it) }));
        }
        Ok(id)
    }

    fn append_flags(&mut self, op: OpId, flags: &[Flag]) -> Result<()> {
        let mut out = Emitter::before(self.ir, op)?;
        let values = flags.iter().map(|&it| out.flag_value(it)).collect::<Result<Few<_>>>()?;
        if values.is_empty() { Ok(()) } else { edit_operands(self.ir, op, &[], &values) }
    }

    /// Frees, before `end`, what none of `kept` is a part of, and tells which of those now own something.
    fn settle(&mut self, end: OpId, owned: &[Owned], kept: &[ValueId]) -> Result<Few<Flag>> {
        let (aliases, mut out) = (&mut self.program.aliases, Emitter::before(self.ir, end)?);
        let sure: HashSet<_> = owned.iter().filter(|it| it.flag == Flag::Always).map(|it| it.buffer).collect();
        let (mut flags, mut left) = (Few::from_elem(Flag::Never, kept.len()), Vec::new());
        for &Owned { buffer, mut flag } in owned {
            for (heir, &other) in flags.iter_mut().zip(kept) {
                let whole = aliases.whole(other);
                let is_apart =
                    whole != buffer && sure.contains(&whole) || aliases.family(other) != aliases.family(buffer);
                if flag != Flag::Never && !is_apart {
                    let is_part = out.share_allocation(buffer, if whole == buffer { buffer } else { other })?;
                    *heir = out.both(flag, is_part).and_then(|taken| out.either(*heir, taken))?;
                    flag = out.unless(flag, is_part)?;
                }
            }
            left.push((flag, buffer));
        }
        left.into_iter().try_for_each(|(flag, buffer)| out.free_if(flag, buffer)).map(|()| flags)
    }

    fn leave(&mut self, end: OpId, owned: &[Owned], exit: Exit) -> Result<()> {
        let all: Few<_> =
            self.ir.op(end)?.operands().enumerate().filter(|it| is_buffer(&it.1)).map(|it| (it.0, it.1.id())).collect();
        let kept = match exit {
            Exit::SomeFlags => self.managed(|ir| Ok(ir.op(end)?.operands()))?,
            _ => all.iter().map(|it| it.1).collect(),
        };
        let flags = self.settle(end, owned, &kept)?;
        match exit {
            Exit::SomeFlags | Exit::AllFlags => self.append_flags(end, &flags),
            Exit::Copies => all.into_iter().zip(flags).try_for_each(|((index, buffer), flag)| {
                let buffer = Emitter::before(self.ir, end)?.owned_buffer(flag, buffer)?;
                self.ir.set_operand(end, index, buffer)
            }),
            Exit::Nothing => Ok(()),
        }
    }

    /// What is freed depends on where a jump goes, so each way gets a block of its own.
    fn jump(&mut self, end: OpId, owned: &[Owned]) -> Result<()> {
        if owned.is_empty() && self.managed(|ir| Ok(ir.op(end)?.operands()))?.is_empty() {
            return Ok(());
        }
        let mut lists = self.passed(end)?;
        if let [list] = &mut lists[..] {
            let kept = self.managed(|ir| Ok(ir.op(end)?.operands()))?;
            let flags = self.settle(end, owned, &kept)?;
            let mut out = Emitter::before(self.ir, end)?;
            flags.into_iter().try_for_each(|flag| out.flag_value(flag).map(|it| list.push(it)))?;
        } else {
            let (home, location) = (self.ir.block_at(Position::Before(end))?.id(), self.ir.op(end)?.lazy_location());
            for (index, list) in lists.iter_mut().enumerate() {
                let (target, edge) =
                    (self.ir.op(end)?.successor(index)?.id(), self.ir.insert_block(BlockPosition::After(home), &[])?);
                let onward = cf::BranchOp::build(location, &std::mem::take(list), target)
                    .insert(self.ir, Position::End(edge))?;
                self.ir.set_successor(end, index, edge)?;
                self.jump(onward, owned)?;
            }
        }
        set_successor_operands(self.ir, end, &lists)
    }
}
