//! The part of the analysis that follows tensors through branches, loops and calls.

use ferrule_ir::{Attribute, BoolAttr, Op, OpId, Region, Result, StringAttr, Type};
use foldhash::HashMap;

use super::analysis::Analysis;
use super::plan::{Action, Passed, Summary, TensorOperands};
use super::sharing::Storage;
use crate::bufferization::buffers::is_tensor;
use crate::bufferization::functions::{Function, is_public};
use crate::bufferization::interface::{Control, TensorUse, exits, is_marked};
use crate::bufferization::timeline::{Span, Time};
use crate::shared::Few;

fn tensor_types<'c>(values: ferrule_ir::Values<'_, 'c>) -> Few<Type<'c>> {
    values.filter(is_tensor).map(|it| it.ty()).collect()
}

fn is_text(attribute: Option<Attribute<'_>>, texts: &[&str]) -> bool {
    attribute.and_then(|it| it.dyn_cast::<StringAttr>()?.to_str().ok()).is_some_and(|it| texts.contains(&it))
}

impl<'c> Analysis<'_, 'c> {
    pub fn arms(&mut self, op: Op<'_, 'c>) -> Result<()> {
        for region in op.regions() {
            let start = region.blocks().map(|it| self.timeline.block(it).end).max().unwrap_or(0) + 1;
            self.skipped.push(Span { start, end: self.timeline.op(op).end });
            self.region(region, None)?;
            self.skipped.pop();
        }
        Ok(())
    }

    pub fn branch(&mut self, op: Op<'_, 'c>) -> Result<Few<Storage>> {
        self.push(op, Action::EnterBranch, TensorOperands::new());
        let outer = std::mem::take(&mut self.yielded);
        self.arms(op)?;
        let arms = std::mem::replace(&mut self.yielded, outer);
        self.push(op, Action::LeaveBranch, TensorOperands::new());
        Ok(self.merge(&arms, op.results().filter(is_tensor).count()))
    }

    /// For each position, the storage of a tensor that comes from any one of the lists.
    fn merge(&mut self, lists: &[Few<Storage>], count: usize) -> Few<Storage> {
        let merged = (0..count).map(|position| {
            let mut options = lists.iter().filter_map(|it| it.get(position)).copied();
            match options.next() {
                Some(first) => self.sharing.any_of(first, options),
                None => self.frozen_storage(),
            }
        });
        merged.collect()
    }

    pub fn exit(
        &mut self,
        op: Op<'_, 'c>,
        action: Action<'c>,
        operands: TensorOperands<'c>,
        storage: Few<Storage>,
    ) -> Few<Storage> {
        self.push(op, action, operands);
        self.yielded.push(storage);
        Few::new()
    }

    /// Whether the next block or round can have this buffer to itself.
    fn can_hand_over(&mut self, storage: Storage, since: Time, taken: &[Storage]) -> bool {
        self.is_writable(storage)
            && self.sharing.facts(storage.family).born >= since
            && !taken.iter().any(|&other| self.sharing.may_overlap(storage, other))
    }

    /// Each tensor argument of a block owns its buffer, so a jump gives it a copy of any that is still needed.
    pub fn jump(
        &mut self,
        op: Op<'_, 'c>,
        mut operands: TensorOperands<'c>,
        storage: &[Storage],
    ) -> Result<Few<Storage>> {
        let (now, since, mut taken) = (self.timeline.op(op).start, self.timeline.round_start(op), Few::new());
        for (operand, mut storage) in operands.iter_mut().zip(storage.iter().copied()) {
            if !self.can_hand_over(storage, since, &taken) || self.sharing.is_read_after(storage, now, &self.skipped) {
                self.separate(op, operand, &mut storage);
            }
            taken.push(storage);
        }
        taken.iter().for_each(|it| self.sharing.facts(it.family).is_frozen = true);
        self.push(op, Action::Jump, operands);
        Ok(Few::new())
    }

    /// The loop has its `initial` buffers to itself. A tensor that each round leaves where it found it is *steady*.
    pub fn carrying_loop(
        &mut self,
        op: Op<'_, 'c>,
        operands: TensorOperands<'c>,
        initial: &[Storage],
    ) -> Result<Few<Storage>> {
        let (span, step, types) = (self.timeline.op(op), self.steps.len(), tensor_types(op.operands()));
        let is_shared = Control::of(op) == Control::SharedOutputs;
        let entries = op.regions().filter_map(Region::entry_block).map(|it| it.arguments());
        let mut lists = entries.chain(exits(op).map(Op::operands)).chain([op.results()]);
        let is_uniform = is_shared || lists.all(|it| tensor_types(it) == types);
        let (mut steady, mut frozen) =
            (Few::from_elem(is_uniform, initial.len()), Few::from_elem(false, initial.len()));
        initial.iter().for_each(|it| self.sharing.add_read(it.family, span.end, None));
        self.push(op, Action::LeaveLoop, operands);
        let outer = (std::mem::take(&mut self.yielded), self.barrier);
        if is_shared {
            self.barrier = span.start;
        }
        for region in op.regions() {
            let Some(entry) = region.entry_block() else { continue };
            if entry.next().is_some() {
                return Err(op.error("cannot be bufferized, as it carries tensors through a region of several blocks"));
            }
            let born = self.timeline.block(entry).start;
            let own: Few<_> = entry.arguments().filter(is_tensor).map(|_| self.sharing.new_storage(born)).collect();
            for (argument, storage) in entry.arguments().filter(is_tensor).zip(&own).filter(|_| is_shared) {
                if !argument.uses().any(|it| it.number() == 1 && is_marked(it.owner(), "parallel_combining")) {
                    self.sharing.add_read(storage.family, span.end, None);
                }
            }
            self.region(region, Some(&own))?;
            if let Some((end, next)) = entry.last_op().zip(self.yielded.pop()) {
                let stays = self.end_round(end, &own, next, born);
                steady.iter_mut().zip(stays).for_each(|(steady, stays)| *steady &= stays);
            }
            frozen.iter_mut().zip(&own).for_each(|(frozen, it)| *frozen |= self.sharing.facts(it.family).is_frozen);
        }
        (self.yielded, self.barrier) = outer;
        initial.iter().zip(frozen).for_each(|(it, frozen)| self.sharing.facts(it.family).is_frozen |= frozen);
        self.steps[step].action = Action::EnterLoop(steady.clone());
        self.push(op, Action::LeaveLoop, TensorOperands::new());

        let pool = self.sharing.new_storage(span.start);
        initial.iter().zip(&steady).filter(|it| !it.1).for_each(|(it, _)| self.sharing.unite(pool.family, it.family));
        let results = (0..op.results().filter(is_tensor).count()).map(|position| match steady.get(position) {
            Some(true) => Storage { is_undefined: false, ..initial[position] },
            _ => Storage { place: self.sharing.new_place(None), ..pool },
        });
        Ok(results.collect())
    }

    /// Gives the next round a copy of each tensor that it could not have to itself, and tells which stay in place.
    fn end_round(&mut self, end: Op<'_, 'c>, own: &[Storage], mut next: Few<Storage>, since: Time) -> Few<bool> {
        let mut stays = Few::new();
        for (position, &storage) in next.iter().enumerate() {
            stays.push(own.get(position).is_some_and(|it| it.place == storage.place) && self.is_writable(storage));
        }
        let mut taken: Few<_> = next.iter().zip(&stays).filter(|it| *it.1).map(|it| *it.0).collect();
        let Some(mut step) = self.steps.pop() else { return stays };
        for ((operand, storage), _) in step.operands.iter_mut().zip(&mut next).zip(&stays).filter(|it| !it.1) {
            if !self.can_hand_over(*storage, since, &taken) {
                self.separate(end, operand, storage);
            }
            taken.push(*storage);
        }
        self.steps.push(step);
        stays
    }

    /// A function that is not known yet may do anything with the buffers that it gets.
    pub fn argument_use(&self, callee: Option<OpId>, position: usize) -> TensorUse {
        let passed = callee.and_then(|it| self.program.summaries.get(&it)?.arguments.get(position));
        match passed.map(|it| (it.is_written, it.is_frozen)) {
            Some((false, false)) => TensorUse::Read,
            Some((true, false)) => TensorUse::Update,
            Some((false, true)) => TensorUse::Share,
            _ => TensorUse::GiveAway,
        }
    }

    pub fn call_results(&mut self, op: Op<'_, 'c>, callee: Option<OpId>, arguments: &[Storage]) -> Few<Storage> {
        let Some(summary) = callee.and_then(|it| self.program.summaries.get(&it)) else {
            return op.results().filter(is_tensor).map(|_| self.frozen_storage()).collect();
        };
        let (now, mut families) = (self.timeline.op(op).start, HashMap::default());
        let mut results = Few::new();
        for result in &summary.results {
            if let Some(&same) = result.argument.and_then(|it| arguments.get(it)) {
                results.push(Storage { is_undefined: false, ..same });
                continue;
            }
            let storage = self.sharing.new_storage(now);
            self.sharing.facts(storage.family).is_frozen = result.is_frozen;
            self.sharing.unite(*families.entry(result.family).or_insert(storage.family), storage.family);
            results.push(storage);
        }
        for (passed, argument) in summary.arguments.iter().zip(arguments) {
            families.get(&passed.family).into_iter().for_each(|&family| self.sharing.unite(family, argument.family));
        }
        results
    }

    /// Walks the body of a function whose tensors become buffers.
    pub fn function(&mut self, function: Function<'_, 'c>) -> Result<Summary> {
        let is_entry_point = self.program.options.protects_arguments && is_public(function.op);
        let tensors = |types: &'c [Type<'c>]| (0..types.len()).filter(|&it| types[it].isa::<ferrule_ir::TensorType>());
        let count = tensors(function.ty.results()).count();
        let Some(body) = function.op.regions().next().filter(|it| !it.is_empty()) else {
            let reads_only =
                |index| is_text(function.argument_attribute(index, "bufferization.access"), &["read", "none"]);
            let arguments =
                tensors(function.ty.inputs()).map(|it| Passed { is_written: !reads_only(it), ..Passed::default() });
            let results = (1..=count).map(|family| Passed { family, ..Passed::default() });
            return Ok(Summary { arguments: arguments.collect(), results: results.collect() });
        };
        let mut arguments = Few::new();
        for index in tensors(function.ty.inputs()) {
            let stated = function.argument_attribute(index, "bufferization.writable").and_then(|it| it.dyn_cast());
            let is_writable = !is_entry_point && stated.is_none_or(BoolAttr::value);
            arguments.push(if is_writable { self.sharing.new_storage(0) } else { self.frozen_storage() });
        }
        self.region(body, Some(&arguments))?;
        let returned = std::mem::take(&mut self.yielded);
        let (results, mut families) = (self.merge(&returned, count), HashMap::default());
        let mut pass = |storage: &Storage| {
            let next = families.len();
            let family = *families.entry(self.sharing.leader(storage.family)).or_insert(next);
            let facts = self.sharing.facts(storage.family);
            Passed { family, is_written: facts.is_written, is_frozen: facts.is_frozen, argument: None }
        };
        Ok(Summary {
            arguments: arguments.iter().map(&mut pass).collect(),
            results: results.iter().map(pass).collect(),
        })
    }
}
