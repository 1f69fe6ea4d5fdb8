//! Decides, in one walk, which writes may happen in place.
//!
//! When a tensor is defined, all its reads are entered under its family. So at a write, the family
//! holds the reads of just the tensors that are older than the write, and any that is still to come
//! would see the change: then the op gets a copy.

use ferrule_ir::dialect::Trait;
use ferrule_ir::limits::with_stack;
use ferrule_ir::{Block, ElementsAttr, Op, OpId, Region, Result, Value, ValueId};
use foldhash::HashMap;

use super::Program;
use super::plan::{Action, Fresh, Step, TensorOperand, TensorOperands};
use super::sharing::{Place, Sharing, Storage};
use crate::bufferization::buffers::{Layout, Window, buffer_type, is_tensor};
use crate::bufferization::interface::{Bufferizable, Control, TensorSource, TensorUse, is_marked};
use crate::bufferization::models::DESTINATION_STYLE;
use crate::bufferization::timeline::{Span, Time, Timeline, ordered_blocks};
use crate::shared::{Few, require};

pub(super) struct Analysis<'p, 'c> {
    pub program: &'p Program<'c>,
    pub timeline: Timeline,
    pub sharing: Sharing,
    pub steps: Vec<Step<'c>>,
    /// What each op that ends a region has handed out, until the op around it takes that.
    pub yielded: Vec<Few<Storage>>,
    /// The other arms of the branches that the walk is in.
    pub skipped: Vec<Span>,
    /// Buffers older than this are shared with rounds that may run at the same time.
    pub barrier: Time,
    storage: HashMap<ValueId, Storage>,
    described: HashMap<OpId, (Action<'c>, TensorOperands<'c>)>,
}

fn model_of<'c>(op: Op<'_, 'c>) -> Option<&'c dyn Bufferizable> {
    let model = op.implementation::<dyn Bufferizable>();
    #[cfg(feature = "linalg")]
    let model = model.or_else(|| crate::linalg::structured_model(op));
    model.or_else(|| is_marked(op, "destination_style").then_some(&DESTINATION_STYLE))
}

impl<'p, 'c> Analysis<'p, 'c> {
    pub fn new(program: &'p Program<'c>, scope: Op<'_, 'c>) -> Self {
        let (sharing, steps, yielded, skipped, storage, described) = Default::default();
        let timeline = Timeline::new(scope);
        Self { program, timeline, sharing, steps, yielded, skipped, barrier: 0, storage, described }
    }

    fn action(&self, op: Op<'_, 'c>) -> Result<Action<'c>> {
        let options = &self.program.options;
        if op.has_trait(Trait::Constant) && op.result(0)?.constant().is_some_and(|it| it.isa::<ElementsAttr>()) {
            return Ok(Action::Constant);
        }
        if let Some(model) = model_of(op) {
            return Ok(Action::Model(model));
        }
        let parent = op.parent_op().filter(|_| op.has_trait(Trait::Terminator));
        let is_function = |it: Op<'_, 'c>| it.definition().is_some_and(|it| it.is_function());
        let is_call = op.definition().is_some_and(|it| it.is_call());
        Ok(match (Control::of(op), parent) {
            (Control::Branch, _) if !op.operands().any(|it| is_tensor(&it)) => Action::EnterBranch,
            (Control::Loop | Control::SharedOutputs, _) => Action::EnterLoop(Few::new()),
            _ if op.successors().len() > 0 && ferrule_ir::rewrite::successor_operands(op).is_some() => Action::Jump,
            (_, Some(parent))
                if matches!(Control::of(parent), Control::Branch | Control::Loop) && !op.has_regions() =>
            {
                Action::Yield
            }
            (_, Some(parent)) if is_function(parent) && options.boundaries => Action::Return,
            _ if is_call && options.boundaries => Action::Call(self.program.callee(op)),
            _ if is_call || parent.is_some_and(is_function) || options.allow_unknown_ops => Action::Foreign,
            _ => {
                let hint =
                    if op.has_trait(Trait::Elementwise) { ": run convert-elementwise-to-linalg first" } else { "" };
                return Err(op.error(format_args!(
                    "cannot be bufferized, as it does not implement 'bufferization.bufferizable'{hint}"
                )));
            }
        })
    }

    /// What `op`, which has tensors, is, and what it does with each.
    fn describe(&mut self, op: Op<'_, 'c>) -> Result<&(Action<'c>, TensorOperands<'c>)> {
        if !self.described.contains_key(&op.id()) {
            let (action, mut operands) = (self.action(op)?, TensorOperands::new());
            for (index, value) in op.operands().enumerate().filter(|it| is_tensor(&it.1)) {
                let usage = match &action {
                    Action::Model(model) => model.operand_use(op, index)?,
                    Action::Foreign => TensorUse::Share,
                    Action::Call(callee) => self.argument_use(*callee, operands.len()),
                    Action::EnterLoop(_) => TensorUse::Update,
                    _ => TensorUse::Read,
                };
                operands.push(TensorOperand { index, ty: value.ty(), usage, fresh: None });
            }
            self.described.insert(op.id(), (action, operands));
        }
        Ok(&self.described[&op.id()])
    }

    pub fn storage_of(&self, op: Op<'_, 'c>, operand: usize) -> Result<Storage> {
        let storage = self.storage.get(&op.operand(operand)?.id());
        storage
            .copied()
            .ok_or_else(|| op.error("cannot be bufferized, as it uses a tensor that is not defined before it"))
    }

    /// Gives a tensor its storage, and enters its reads.
    pub fn define(&mut self, value: Value<'_, 'c>, storage: Storage) -> Result<()> {
        buffer_type(value.ty(), Layout::Identity, None).map_err(|error| error.or_at(value.location()))?;
        self.storage.insert(value.id(), storage);
        if storage.is_undefined {
            return Ok(());
        }
        for used in value.uses() {
            let operands = &self.describe(used.owner())?.1;
            let usage = operands[operands.partition_point(|it| it.index < used.number())].usage;
            if usage.reads() {
                let except = (usage == TensorUse::UpdateSlice).then(|| self.part(storage, used.owner())).transpose()?;
                self.sharing.add_read(storage.family, self.timeline.last_need(value, used.owner()), except);
            }
        }
        Ok(())
    }

    fn part(&mut self, whole: Storage, op: Op<'_, 'c>) -> Result<Place> {
        Ok(self.sharing.part(whole.place, Window::resolved(op)?))
    }

    pub fn frozen_storage(&mut self) -> Storage {
        let storage = self.sharing.new_storage(0);
        self.sharing.facts(storage.family).is_frozen = true;
        storage
    }

    /// Walks a region. `entry` holds the storage of the first block's tensors, unless they stay tensors.
    pub fn region(&mut self, region: Region<'_, 'c>, entry: Option<&[Storage]>) -> Result<()> {
        let blocks = ordered_blocks(region);
        for (&block, op) in blocks.iter().skip(1).zip(region.parent_op().into_iter().cycle()) {
            self.push(op, Action::JumpArguments(block.id()), TensorOperands::new());
        }
        for block in blocks {
            self.arguments(block, entry)?;
            with_stack(|| block.ops().try_for_each(|op| self.op(op)))?;
        }
        Ok(())
    }

    fn arguments(&mut self, block: Block<'_, 'c>, entry: Option<&[Storage]>) -> Result<()> {
        for (position, argument) in block.arguments().filter(is_tensor).enumerate() {
            let storage = match entry.and_then(|it| it.get(position)) {
                _ if !block.is_entry() => self.sharing.new_storage(self.timeline.block(block).start),
                Some(&given) => given,
                None => self.frozen_storage(),
            };
            self.define(argument, storage)?;
        }
        let has_foreign = block.is_entry() && entry.is_none() && block.arguments().any(|it| is_tensor(&it));
        if let Some(op) = block.parent_op().filter(|_| has_foreign) {
            self.push(op, Action::ForeignArguments(block.id()), TensorOperands::new());
        }
        Ok(())
    }

    pub fn push(&mut self, op: Op<'_, 'c>, action: Action<'c>, operands: TensorOperands<'c>) {
        self.steps.push(Step { op: op.id(), action, operands });
    }

    fn op(&mut self, op: Op<'_, 'c>) -> Result<()> {
        ferrule_ir::interrupt::check()?;
        if !op.operands().chain(op.results()).any(|it| is_tensor(&it)) {
            return self.regions(op);
        }
        let (action, mut operands) = self.describe(op)?.clone();
        self.described.remove(&op.id());
        let mut storage: Few<_> = operands.iter().map(|it| self.storage_of(op, it.index)).collect::<Result<_>>()?;
        self.decide(op, &action, &mut operands, &mut storage)?;
        let results = match action {
            Action::EnterBranch => self.branch(op)?,
            Action::EnterLoop(_) => self.carrying_loop(op, operands, &storage)?,
            Action::Jump => self.jump(op, operands, &storage)?,
            Action::Yield | Action::Return => self.exit(op, action, operands, storage),
            _ => {
                self.push(op, action.clone(), operands.clone());
                self.regions(op)?;
                match action {
                    Action::Model(model) => self.results(op, model, &operands, &storage)?,
                    Action::Call(callee) => self.call_results(op, callee, &storage),
                    _ => op.results().filter(is_tensor).map(|_| self.frozen_storage()).collect(),
                }
            }
        };
        op.results().filter(is_tensor).zip(results).try_for_each(|(result, storage)| self.define(result, storage))
    }

    /// Walks the regions of an op that passes no tensors through them.
    fn regions(&mut self, op: Op<'_, 'c>) -> Result<()> {
        if !op.has_regions() || op.has_trait(Trait::Isolated) {
            return Ok(());
        }
        let has_tensors = |region: Region<'_, 'c>| region.blocks().flat_map(Block::arguments).any(|it| is_tensor(&it));
        match Control::of(op) {
            Control::Branch => self.arms(op),
            Control::Loop if op.regions().any(has_tensors) => {
                self.carrying_loop(op, TensorOperands::new(), &[]).map(drop)
            }
            Control::Loop => op.regions().try_for_each(|region| self.region(region, None)),
            _ => {
                let outer = std::mem::replace(&mut self.barrier, self.timeline.op(op).start);
                op.regions().try_for_each(|region| self.region(region, None))?;
                self.barrier = outer;
                Ok(())
            }
        }
    }

    /// Whether the buffer may be written here at all, whoever reads it.
    pub fn is_writable(&mut self, storage: Storage) -> bool {
        let facts = self.sharing.facts(storage.family);
        !facts.is_frozen && facts.born >= self.barrier
    }

    /// Gives an operand a buffer of its own.
    pub fn separate(&mut self, op: Op<'_, 'c>, operand: &mut TensorOperand<'c>, storage: &mut Storage) {
        operand.fresh = Some(if operand.usage.reads() && !storage.is_undefined { Fresh::Copy } else { Fresh::Blank });
        *storage = self.sharing.new_storage(self.timeline.op(op).start);
    }

    /// Separates the operands that `op` may not write in place.
    fn decide(
        &mut self,
        op: Op<'_, 'c>,
        action: &Action<'c>,
        operands: &mut [TensorOperand<'c>],
        storage: &mut [Storage],
    ) -> Result<()> {
        let now = self.timeline.op(op).start;
        for written in 0..operands.len() {
            let (usage, target) = (operands[written].usage, storage[written]);
            if !usage.writes() {
                continue;
            }
            let part = (usage == TensorUse::UpdateSlice).then(|| self.part(target, op)).transpose()?;
            let pattern =
                |index| if let Action::Model(model) = action { model.access_pattern(op, index) } else { Ok(None) };
            let (mut rivals, mut is_idle) = (Few::new(), false);
            for (other, operand) in operands.iter().enumerate() {
                let matters = if operand.usage.writes() {
                    other < written || operand.usage.reads()
                } else {
                    operand.usage.reads()
                };
                if other == written || !matters || !self.sharing.may_overlap(target, storage[other]) {
                    continue;
                }
                let is_in_step = storage[other].place == target.place
                    && !operand.usage.writes()
                    && pattern(operand.index)?
                        .is_some_and(|it| pattern(operands[written].index).is_ok_and(|own| own == Some(it)));
                if Some(storage[other].place) == part {
                    is_idle = true;
                } else if !is_in_step {
                    rivals.push(other);
                }
            }
            let may_write = !self.program.options.copies_before_write || usage == TensorUse::Destination;
            let is_free = is_marked(op, "parallel_combining")
                || may_write
                    && self.is_writable(target)
                    && (is_idle || !self.sharing.is_read_after(target, now, &self.skipped));
            require!(
                op,
                is_free || usage != TensorUse::Destination,
                "cannot write its destination in place: that is read-only, or read later"
            );
            if is_free && (rivals.is_empty() || matches!(usage, TensorUse::UpdateSlice | TensorUse::Destination)) {
                rivals.into_iter().for_each(|other| self.separate(op, &mut operands[other], &mut storage[other]));
                self.sharing.facts(target.family).is_written = true;
            } else {
                self.separate(op, &mut operands[written], &mut storage[written]);
            }
        }
        for (operand, storage) in operands.iter().zip(storage) {
            self.sharing.facts(storage.family).is_frozen |=
                matches!(operand.usage, TensorUse::Share | TensorUse::GiveAway);
        }
        Ok(())
    }

    fn results(
        &mut self,
        op: Op<'_, 'c>,
        model: &dyn Bufferizable,
        operands: &[TensorOperand<'c>],
        storage: &[Storage],
    ) -> Result<Few<Storage>> {
        let given = || operands.iter().map(|it| it.usage).zip(storage.iter().copied());
        let mut results = Few::new();
        let mut choices = given().filter(|it| it.0 == TensorUse::Choice).map(|it| it.1);
        results.extend(choices.next().map(|first| self.sharing.any_of(first, choices)));
        for (usage, storage) in given().filter(|it| it.0.gives_result()) {
            let place = match usage {
                TensorUse::View => self.sharing.new_place(Some(storage.place)),
                TensorUse::Slice => self.part(storage, op)?,
                _ => storage.place,
            };
            results.push(Storage { place, is_undefined: storage.is_undefined && !usage.writes(), ..storage });
        }
        for result in op.results().filter(is_tensor).skip(results.len()) {
            results.push(match model.result_source(op, result.number())? {
                TensorSource::ReadOnly => self.frozen_storage(),
                source => Storage {
                    is_undefined: source == TensorSource::Undefined,
                    ..self.sharing.new_storage(self.timeline.op(op).start)
                },
            });
        }
        Ok(results)
    }
}
