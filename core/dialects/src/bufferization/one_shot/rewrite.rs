//! Carries out a plan. Each tensor is replaced by its buffer at once, so later ops find buffers as their operands.
//!
//! A layout that does not fit may force a copy where the analysis saw none. That only makes
//! less memory shared, so nothing here relies on two tensors having one buffer unless it sees so.

use ferrule_ir::analysis::SymbolTable;
use ferrule_ir::dialect::{MemoryEffects, Trait};
use ferrule_ir::{BlockId, Error, Ir, OpId, Position, Result, ShapedType, SymbolRefAttr, TensorType, Type, ValueId};

use super::Program;
use super::plan::{Action, Fresh, Step, Summary, TensorOperand};
use crate::bufferization::buffers::{ALIGNMENT, Layout, buffer_type, is_buffer, is_tensor, space_of, uncast};
use crate::bufferization::functions::{Function, edit_operands, edit_results};
use crate::bufferization::interface::{Bufferizable, place_before};
use crate::ops::{bufferization, memref};
use crate::shared::emitter::Emitter;
use crate::shared::rewriting::input_of;
use crate::shared::{Few, require};

/// An op that hands out buffers, and the positions of those among its operands.
type Exit = (OpId, Few<usize>);

/// A branch, a loop or a function whose regions are being rewritten.
#[derive(Default)]
struct Frame {
    exits: Vec<Exit>,
    /// For each tensor that a loop starts with, its position, and its buffer if it stays there.
    initial: Few<(usize, Option<ValueId>)>,
    /// The block arguments that such buffers have replaced.
    unused: Vec<ValueId>,
}

pub(super) struct Rewriter<'p, 'c> {
    program: &'p mut Program<'c>,
    ir: &'p mut Ir<'c>,
    frame: Frame,
    outer: Vec<Frame>,
}

fn tensors_in<'c>(values: ferrule_ir::Values<'_, 'c>) -> Few<(ValueId, Type<'c>)> {
    values.filter(is_tensor).map(|it| (it.id(), it.ty())).collect()
}

/// What jumps and loops pass on, unless it stays in one buffer.
fn carried_type(tensor: Type<'_>) -> Result<Type<'_>> {
    buffer_type(tensor, Layout::Identity, None)
}

impl<'p, 'c> Rewriter<'p, 'c> {
    pub fn new(program: &'p mut Program<'c>, ir: &'p mut Ir<'c>) -> Self {
        Self { program, ir, frame: Frame::default(), outer: Vec::new() }
    }

    pub fn run(&mut self, steps: Vec<Step<'c>>) -> Result<()> {
        for step in steps {
            ferrule_ir::interrupt::check()?;
            let location = self.ir.op(step.op)?.lazy_location();
            self.step(step).map_err(|error| error.or_at(location.get()))?;
        }
        Ok(())
    }

    fn before(&mut self, op: OpId) -> Result<Emitter<'_, 'c>> {
        let position = place_before(self.ir.op(op)?);
        Ok(Emitter { position, ..Emitter::before(self.ir, op)? })
    }

    fn operand(&self, op: OpId, index: usize) -> Result<ValueId> {
        Ok(self.ir.op(op)?.operand(index)?.id())
    }

    fn coerce_operand(&mut self, op: OpId, index: usize, ty: Type<'c>) -> Result<ValueId> {
        let buffer = self.operand(op, index)?;
        let buffer = self.before(op)?.coerce(buffer, ty)?;
        self.ir.set_operand(op, index, buffer).map(|()| buffer)
    }

    fn step(&mut self, Step { op, action, operands }: Step<'c>) -> Result<()> {
        for (index, fresh) in operands.iter().filter_map(|it| Some((it.index, it.fresh?))) {
            let (old, mut out) = (self.operand(op, index)?, self.before(op)?);
            let new = out.new_buffer_like(old, space_of(out.ty(old)?))?;
            if fresh == Fresh::Copy {
                out.copy_buffer(old, new)?;
            }
            self.ir.set_operand(op, index, new)?;
        }
        match action {
            Action::Model(model) => self.model(op, model, &operands),
            Action::Constant => self.constant(op),
            Action::Foreign => self.foreign(op, &operands),
            Action::Call(callee) => self.call(op, callee, &operands),
            Action::Jump => {
                operands.iter().try_for_each(|it| self.coerce_operand(op, it.index, carried_type(it.ty)?).map(drop))
            }
            Action::Return | Action::Yield => {
                self.frame.exits.push((op, operands.iter().map(|it| it.index).collect()));
                Ok(())
            }
            Action::EnterBranch => {
                self.outer.push(std::mem::take(&mut self.frame));
                Ok(())
            }
            Action::LeaveBranch => self.leave_branch(op),
            Action::EnterLoop(steady) => self.enter_loop(op, &operands, &steady),
            Action::LeaveLoop => self.leave_loop(op),
            Action::JumpArguments(block) => {
                let tensors = tensors_in(self.ir.block(block)?.arguments());
                tensors.into_iter().try_for_each(|(argument, ty)| self.ir.set_type(argument, carried_type(ty)?))
            }
            Action::ForeignArguments(block) => self.foreign_arguments(op, block),
        }
    }

    fn model(&mut self, id: OpId, model: &dyn Bufferizable, operands: &[TensorOperand<'c>]) -> Result<()> {
        let at = place_before(self.ir.op(id)?);
        let made = model.bufferize(self.ir, id, at)?;
        let op = self.ir.op(id)?;
        let Some(values) = made else {
            let mut tied = operands.iter().filter(|it| it.usage.gives_result() && it.usage.writes());
            let mut dropped = Few::new();
            for result in op.results().filter(is_tensor) {
                let operand = tied.next().ok_or_else(|| {
                    op.error("has a tensor result that updates no operand, so it needs a 'bufferize' method")
                })?;
                dropped.push((result.number(), op.operand(operand.index)?.id()));
            }
            let admits_write = op.memory_effects()?.intersects(MemoryEffects::WRITE | MemoryEffects::UNKNOWN);
            require!(
                op,
                dropped.is_empty() || admits_write,
                "cannot stay on buffers, as its description says that it writes no memory"
            );
            return edit_results(self.ir, id, &dropped, &[]).map(drop);
        };
        for (result, &value) in op.results().zip(&values) {
            let (value, wanted) = (self.ir.value(value)?, result.ty());
            let contents = |ty: Type<'c>| (ty.dyn_cast().map(ShapedType::shape), ty.element_or_self());
            let fits = if is_tensor(&result) {
                is_buffer(&value) && contents(value.ty()) == contents(wanted)
            } else {
                value.ty() == wanted
            };
            require!(op, fits, "was bufferized to a '{}' in place of a '{wanted}'", value.ty());
        }
        self.ir.replace_op(id, &values)
    }

    fn constant(&mut self, id: OpId) -> Result<()> {
        let op = self.ir.op(id)?;
        let (result, location) = (op.result(0)?, op.lazy_location());
        let (value, ty) = (result.constant().ok_or_else(|| op.error("has no value"))?, carried_type(result.ty())?);
        let table = op.ancestors().find(|it| it.has_trait(Trait::SymbolTable));
        let table = table.ok_or_else(|| op.error("needs a module around it, to hold its elements"))?;
        let key = (table.id(), value);
        let name = match self.program.globals.get(&key) {
            Some(&name) => name,
            None => {
                let sizes = ty.cast::<ShapedType>()?.ranked_shape()?.iter().map(|it| format!("{it}x"));
                let element = ty.element_or_self().to_string().replace(|it: char| !it.is_ascii_alphanumeric(), "_");
                let name = format!("__constant_{}{element}", sizes.collect::<String>());
                let symbols = match self.program.tables.entry(key.0) {
                    std::collections::hash_map::Entry::Occupied(known) => known.into_mut(),
                    std::collections::hash_map::Entry::Vacant(slot) => slot.insert(SymbolTable::new(table)?),
                };
                let global = memref::GlobalOp::build(location, &name, ty).sym_visibility("private").constant(true);
                let global = global.initial_value(value).alignment(ALIGNMENT).create(self.ir)?;
                let name = symbols.insert(self.ir, global)?;
                *self.program.globals.entry(key).or_insert(name)
            }
        };
        let buffer =
            self.before(id)?.value(memref::GetGlobalOp::build(location, ty, SymbolRefAttr::new(name, &[])?))?;
        self.ir.replace_op(id, &[buffer])
    }

    /// Gives the uses of a tensor that stays to a buffer with its elements.
    fn lend(&mut self, op: OpId, position: Position, (tensor, ty): (ValueId, Type<'c>)) -> Result<()> {
        if self.ir.value(tensor)?.is_unused() {
            return Ok(());
        }
        let ty = buffer_type(ty, self.program.options.unknown_layout, None)?;
        let mut out = Emitter { position, ..Emitter::before(self.ir, op)? };
        let crossing = out.op(bufferization::ToBufferOp::build(out.location, ty, tensor).read_only(true))?;
        let buffer = out.result(crossing)?;
        self.ir.replace_uses_if(tensor, buffer, |it| it.owner().id() != crossing)
    }

    fn foreign_arguments(&mut self, op: OpId, block: BlockId) -> Result<()> {
        tensors_in(self.ir.block(block)?.arguments())
            .into_iter()
            .try_for_each(|it| self.lend(op, Position::Start(block), it))
    }

    fn foreign(&mut self, op: OpId, operands: &[TensorOperand<'c>]) -> Result<()> {
        for operand in operands {
            let buffer = self.ir.op(op)?.operand(operand.index)?;
            let tensor = match input_of(buffer, bufferization::ToBufferOp::NAME).filter(|it| it.ty() == operand.ty) {
                Some(original) => original.id(),
                None => {
                    let (buffer, mut out) = (buffer.id(), self.before(op)?);
                    out.value(bufferization::ToTensorOp::build(out.location, operand.ty, buffer).restrict(true))?
                }
            };
            self.ir.set_operand(op, operand.index, tensor)?;
        }
        tensors_in(self.ir.op(op)?.results()).into_iter().try_for_each(|it| self.lend(op, Position::After(op), it))
    }

    fn call(&mut self, id: OpId, callee: Option<OpId>, operands: &[TensorOperand<'c>]) -> Result<()> {
        let op = self.ir.op(id)?;
        let first = op.definition().and_then(|it| it.call_arguments(op)).map_or(0, |it| it.start);
        let function = callee.and_then(|it| Function::of(self.ir.find_op(it)?));
        let inputs = function.map(|it| self.program.argument_types(it)).transpose()?;
        let (outputs, results) = (function.map(|it| it.ty.results()), tensors_in(op.results()));
        let mut passed = Few::new();
        for operand in operands {
            let stated = inputs.as_ref().and_then(|it| it.get(operand.index.checked_sub(first)?)).copied();
            let given = self.operand(id, operand.index)?;
            let coerced =
                self.coerce_operand(id, operand.index, self.program.boundary_type(stated.unwrap_or(operand.ty))?)?;
            passed.push(if operand.usage.writes() { coerced } else { given });
        }
        self.program.settled.extend(callee);
        let summary = callee.and_then(|it| self.program.summaries.get(&it));
        for (position, (result, tensor)) in results.into_iter().enumerate() {
            let stated = outputs.and_then(|it| it.get(self.ir.find_value(result)?.number())).copied();
            self.ir.set_type(result, self.program.boundary_type(stated.unwrap_or(tensor))?)?;
            if let Some(&same) = summary.and_then(|it| passed.get(it.results.get(position)?.argument?)) {
                self.ir.replace_all_uses(result, same)?;
            }
        }
        Ok(())
    }

    /// What each exit hands out as its tensor at `position`.
    fn handed_out(&self, exits: &[Exit], position: usize) -> Result<Few<ValueId>> {
        let index = |indices: &Few<usize>| {
            indices.get(position).copied().ok_or_else(|| Error::invalid("a region gives too few tensors"))
        };
        exits.iter().map(|(op, indices)| self.operand(*op, index(indices)?)).collect()
    }

    fn coerce_exits(&mut self, exits: &[Exit], position: usize, ty: Type<'c>) -> Result<()> {
        exits.iter().try_for_each(|(op, indices)| self.coerce_operand(*op, indices[position], ty).map(drop))
    }

    fn pop_frame(&mut self) -> Frame {
        std::mem::replace(&mut self.frame, self.outer.pop().unwrap_or_default())
    }

    /// Stops handing out the tensors at some positions, and gives the uses of those results to the buffers.
    fn drop_tensors(
        &mut self,
        op: OpId,
        exits: &[Exit],
        dropped: &[(usize, ValueId)],
        results: &[(ValueId, Type<'c>)],
    ) -> Result<()> {
        for (exit, indices) in exits {
            edit_operands(self.ir, *exit, &dropped.iter().map(|it| indices[it.0]).collect::<Few<_>>(), &[])?;
        }
        let dropped = dropped
            .iter()
            .map(|it| Ok((self.ir.value(results[it.0].0)?.number(), it.1)))
            .collect::<Result<Few<_>>>()?;
        edit_results(self.ir, op, &dropped, &[]).map(drop)
    }

    fn leave_branch(&mut self, id: OpId) -> Result<()> {
        let (exits, results) = (self.pop_frame().exits, tensors_in(self.ir.op(id)?.results()));
        let mut dropped = Few::new();
        for (position, &(result, tensor)) in results.iter().enumerate() {
            let (buffers, op) = (self.handed_out(&exits, position)?, self.ir.op(id)?);
            let is_outside = |it: ValueId| {
                self.ir.find_value(it).and_then(|it| it.parent_block()?.parent_op()).is_some_and(|it| !op.contains(it))
            };
            match buffers.first().copied().filter(|&first| buffers.iter().all(|&it| it == first) && is_outside(first)) {
                Some(buffer) => dropped.push((position, buffer)),
                None => {
                    let ty = self.before(id)?.common_type(&buffers, tensor)?;
                    self.coerce_exits(&exits, position, ty)?;
                    self.ir.set_type(result, ty)?;
                }
            }
        }
        self.drop_tensors(id, &exits, &dropped, &results)
    }

    fn enter_loop(&mut self, id: OpId, operands: &[TensorOperand<'c>], steady: &[bool]) -> Result<()> {
        self.outer.push(std::mem::take(&mut self.frame));
        for (operand, &is_steady) in operands.iter().zip(steady) {
            if !is_steady {
                self.coerce_operand(id, operand.index, carried_type(operand.ty)?)?;
            }
            self.frame.initial.push((operand.index, Some(self.operand(id, operand.index)?).filter(|_| is_steady)));
        }
        let entries: Few<_> =
            self.ir.op(id)?.regions().filter_map(|it| it.entry_block()).map(|it| tensors_in(it.arguments())).collect();
        for (position, (argument, tensor)) in entries.into_iter().flat_map(|it| it.into_iter().enumerate()) {
            match self.frame.initial.get(position).and_then(|it| it.1) {
                Some(buffer) => {
                    self.ir.replace_all_uses(argument, buffer).map(|()| self.frame.unused.push(argument))?
                }
                None => self.ir.set_type(argument, carried_type(tensor)?)?,
            }
        }
        Ok(())
    }

    fn leave_loop(&mut self, id: OpId) -> Result<()> {
        let (Frame { exits, initial, unused }, results) = (self.pop_frame(), tensors_in(self.ir.op(id)?.results()));
        let home = |position: usize| initial.get(position).and_then(|it| it.1);
        for (exit, indices) in &exits {
            for (position, &index) in indices.iter().enumerate() {
                let buffer = self.operand(*exit, index)?;
                match home(position) {
                    Some(home) => self.before(*exit)?.copy_buffer(buffer, home)?,
                    None => _ = self.coerce_operand(*exit, index, carried_type(self.ir.value(buffer)?.ty())?)?,
                }
            }
        }
        let mut dropped = Few::new();
        for (position, &(result, tensor)) in results.iter().enumerate() {
            match home(position) {
                Some(home) => dropped.push((position, home)),
                None => self.ir.set_type(result, carried_type(tensor)?)?,
            }
        }
        let entries: Few<_> = self.ir.op(id)?.regions().filter_map(|it| it.entry_block()).map(|it| it.id()).collect();
        entries.into_iter().try_for_each(|block| self.ir.erase_arguments(block, |it| unused.contains(&it.id())))?;
        edit_operands(
            self.ir,
            id,
            &initial.iter().filter(|it| it.1.is_some()).map(|it| it.0).collect::<Few<_>>(),
            &[],
        )?;
        self.drop_tensors(id, &exits, &dropped, &results)
    }

    /// Settles the types of a function's results, and notes those that are just one of its tensor `arguments`.
    pub fn finish_returns(
        &mut self,
        id: OpId,
        types: &[Type<'c>],
        arguments: &[ValueId],
        summary: &mut Summary,
    ) -> Result<Few<Type<'c>>> {
        let exits = std::mem::take(&mut self.frame.exits);
        let infers = self.program.options.infers_results && !exits.is_empty() && !self.program.settled.contains(&id);
        let mut converted = types.iter().map(|&it| self.program.boundary_type(it)).collect::<Result<Few<_>>>()?;
        let tensors = (0..types.len()).filter(|&it| types[it].isa::<TensorType>());
        for ((position, index), passed) in tensors.enumerate().zip(&mut summary.results) {
            let buffers = self.handed_out(&exits, position)?;
            let argument = |buffer: ValueId| {
                let source = uncast(self.ir.find_value(buffer)?);
                let is_alike =
                    source.ty().dyn_cast().map(ShapedType::shape) == types[index].dyn_cast().map(ShapedType::shape);
                arguments.iter().position(|&it| it == source.id() && is_alike)
            };
            passed.argument = buffers
                .first()
                .and_then(|&it| argument(it))
                .filter(|&first| buffers.iter().all(|&it| argument(it) == Some(first)));
            if infers {
                converted[index] = Emitter::before(self.ir, id)?.common_type(&buffers, types[index])?;
            }
            self.coerce_exits(&exits, position, converted[index])?;
        }
        Ok(converted)
    }
}
