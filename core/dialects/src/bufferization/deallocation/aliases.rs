//! Which buffers may be parts of one allocation, and which allocations are not ours to free.

use ferrule_ir::dialect::{MemoryEffects, Trait};
use ferrule_ir::rewrite::successor_operands;
use ferrule_ir::{
    BaseMemRefType, ComplexType, FloatType, IndexType, IntegerType, Op, OpId, Result, Value, ValueId, VectorType,
};
use foldhash::{HashMap, HashSet};

use crate::bufferization::buffers::is_buffer;
use crate::bufferization::functions::{Calls, Function};
use crate::bufferization::interface::{Control, exits, is_marked};
use crate::shared::Few;

#[derive(Default)]
pub(super) struct Aliases {
    /// For each view, the buffer that it is sure to be a part of.
    wholes: HashMap<ValueId, ValueId>,
    /// For each buffer, those that it may be.
    sources: HashMap<ValueId, Vec<ValueId>>,
    /// The buffers that the program frees itself, or hands to something that cannot be followed.
    escaped: HashSet<ValueId>,
    /// The functions whose results are always new allocations, one each.
    fresh: HashSet<OpId>,
    leaders: HashMap<ValueId, ValueId>,
}

fn buffers<'i, 'c>(values: impl Iterator<Item = Value<'i, 'c>>) -> Few<ValueId>
where
    'c: 'i,
{
    values.filter(is_buffer).map(Value::id).collect()
}

pub(super) fn is_call(op: Op<'_, '_>) -> bool {
    op.definition().is_some_and(|it| it.is_call())
}

/// Whether its one result is sure to be a part of its one buffer.
fn is_view(op: Op<'_, '_>) -> bool {
    let has_no_effects = op.definition().and_then(|it| it.effects()).is_some_and(<[_]>::is_empty);
    has_no_effects && !op.has_regions() && op.operands().filter(is_buffer).count() == 1
}

/// Whether `op` may free `buffer`, or keep it where no value of a buffer's type shows it.
fn captures<'c>(op: Op<'_, 'c>, buffer: Value<'_, 'c>) -> Result<bool> {
    let is_plain = |it: Value<'_, 'c>| {
        let is_number =
            it.ty().isa::<(IntegerType, IndexType)>() || it.ty().isa::<(FloatType, ComplexType, VectorType)>();
        is_buffer(&it) || is_number && !op.has_trait(Trait::CastLike)
    };
    let is_stored = op.operands().filter(is_buffer).any(|it| it.ty().element_or_self() == buffer.ty());
    // An op that has stayed through bufferization has said all that it does with its operands.
    let is_described = || ["destination_style", "bufferization.bufferizable"].iter().any(|it| is_marked(op, it));
    let effects = if op.has_regions() { MemoryEffects::empty() } else { op.memory_effects()? };
    let is_unknown = op.definition().is_none()
        || effects.contains(MemoryEffects::FREE)
        || effects.contains(MemoryEffects::UNKNOWN) && !is_described();
    Ok(is_stored || is_unknown || is_marked(op, "exposes_address") || !op.results().all(is_plain))
}

impl Aliases {
    pub fn new(root: Op<'_, '_>, calls: &Calls) -> Result<Self> {
        let (mut this, mut pending, mut carried) = (Self::default(), Vec::new(), Vec::new());
        let (mut lent, mut indirect, mut shifted) =
            (HashMap::<ValueId, Vec<ValueId>>::default(), Vec::new(), HashSet::default());
        for op in root.descendants() {
            let (operands, results) = (buffers(op.operands()), buffers(op.results()));
            if op.attribute("bufferization.manual_deallocation").is_some() {
                pending.extend(&results);
            }
            if is_call(op) {
                results.iter().for_each(|&result| lent.entry(result).or_default().extend(&operands));
                let Some(callee) = calls.callees.get(&op.id()) else {
                    indirect.extend(operands);
                    continue;
                };
                let body = op.ir().op(*callee)?.regions().next().and_then(|it| it.entry_block());
                let arguments = body.map(|it| buffers(it.arguments())).unwrap_or_default();
                arguments
                    .into_iter()
                    .zip(operands)
                    .for_each(|(argument, given)| lent.entry(argument).or_default().push(given));
            } else if this.follow_control(op, &operands, &results) {
                carried.extend(operands);
            } else {
                for buffer in op.operands().filter(is_buffer) {
                    pending.extend((op.has_trait(Trait::Terminator) || captures(op, buffer)?).then_some(buffer.id()));
                }
                let arguments = buffers(op.regions().flat_map(|it| it.blocks()).flat_map(|it| it.arguments()));
                let derived = results.iter().filter(|_| !is_marked(op, "heap_allocation")).chain(&arguments);
                derived.for_each(|&it| this.sources.entry(it).or_default().extend(&operands));
                match (op.operands().find(is_buffer), op.results().find(is_buffer)) {
                    (Some(whole), Some(part)) if is_view(op) => {
                        this.wholes.insert(part.id(), this.whole(whole.id()));
                        if shifted.contains(&whole.id()) || whole.ty().element_or_self() != part.ty().element_or_self()
                        {
                            shifted.insert(part.id());
                        }
                    }
                    (_, Some(_)) => carried.extend(operands),
                    _ => {}
                }
            }
        }
        // Such a view has another address than its allocation, so no test at run time could pair them.
        pending.extend(carried.into_iter().filter(|it| shifted.contains(it)));
        for function in calls.referenced.iter().filter_map(|&it| root.ir().find_op(it)) {
            let arguments = buffers(function.regions().filter_map(|it| it.entry_block()).flat_map(|it| it.arguments()));
            arguments.into_iter().for_each(|argument| lent.entry(argument).or_default().extend(&indirect));
        }
        while let Some(buffer) = pending.pop() {
            if this.escaped.insert(buffer) {
                pending.extend([&this.sources, &lent].into_iter().filter_map(|it| it.get(&buffer)).flatten());
            }
        }
        this.find_fresh_functions(root, calls)?;
        for (&call, callee) in &calls.callees {
            let call = root.ir().op(call)?;
            if !this.is_fresh(*callee) {
                this.connect(&buffers(call.results().chain(call.operands())));
            }
        }
        for (buffer, sources) in std::mem::take(&mut this.sources) {
            sources.into_iter().for_each(|source| this.unite(buffer, source));
        }
        Ok(this)
    }

    /// Lets each of these be any other.
    fn connect(&mut self, buffers: &[ValueId]) {
        for pair in buffers.windows(2) {
            self.sources.entry(pair[0]).or_default().push(pair[1]);
            self.sources.entry(pair[1]).or_default().push(pair[0]);
        }
    }

    /// Notes how `op` passes buffers on, if it is a kind of control flow that can also pass ownership on.
    fn follow_control(&mut self, op: Op<'_, '_>, operands: &[ValueId], results: &[ValueId]) -> bool {
        if let Some(ranges) = (op.successors().len() > 0).then(|| successor_operands(op)).flatten() {
            for (block, range) in op.successors().zip(ranges) {
                for (argument, given) in block.arguments().zip(op.operands().slice(range)).filter(|it| is_buffer(&it.0))
                {
                    self.sources.entry(argument.id()).or_default().push(given.id());
                }
            }
            return true;
        }
        if let Some(parent) = op.parent_op().filter(|_| op.has_trait(Trait::Terminator) && op.successors().len() == 0) {
            return Function::of(parent).is_some() || matches!(Control::of(parent), Control::Branch | Control::Loop);
        }
        match if op.has_regions() { Control::of(op) } else { Control::Unknown } {
            Control::Branch => {
                for (&result, given) in exits(op).flat_map(|exit| results.iter().zip(buffers(exit.operands()))) {
                    self.sources.entry(result).or_default().push(given);
                }
            }
            Control::Loop => {
                let arguments = op.regions().filter_map(|it| it.entry_block()).flat_map(|it| it.arguments());
                self.connect(
                    &[&buffers(arguments.chain(exits(op).flat_map(Op::operands))), operands, results].concat(),
                );
            }
            _ => return false,
        }
        true
    }

    fn find_fresh_functions(&mut self, root: Op<'_, '_>, calls: &Calls) -> Result<()> {
        for &id in &calls.functions {
            let function = Function::get(root.ir(), id)?;
            let is_new = |buffer: ValueId| {
                let maker =
                    root.ir().find_value(buffer).and_then(Value::defining_op).filter(|_| !self.has_escaped(buffer));
                maker.is_some_and(|it| {
                    is_marked(it, "heap_allocation") || calls.callees.get(&it.id()).is_some_and(|it| self.is_fresh(*it))
                })
            };
            let gives_new = |exit: Op<'_, '_>| {
                let wholes: Few<_> = buffers(exit.operands()).into_iter().map(|it| self.whole(it)).collect();
                wholes.iter().enumerate().all(|(index, it)| is_new(*it) && !wholes[..index].contains(it))
            };
            let gives_none = !function.ty.results().iter().any(|it| it.isa::<BaseMemRefType>());
            if gives_none || function.has_body() && exits(function.op).all(gives_new) {
                self.fresh.insert(id);
            }
        }
        Ok(())
    }

    pub fn is_fresh(&self, function: OpId) -> bool {
        self.fresh.contains(&function)
    }

    pub fn has_escaped(&self, buffer: ValueId) -> bool {
        self.escaped.contains(&buffer)
    }

    pub fn whole(&self, buffer: ValueId) -> ValueId {
        self.wholes.get(&buffer).copied().unwrap_or(buffer)
    }

    /// One value that stands for all that may be parts of the same allocation.
    pub fn family(&mut self, mut buffer: ValueId) -> ValueId {
        while let Some(&next) = self.leaders.get(&buffer) {
            if let Some(&further) = self.leaders.get(&next) {
                self.leaders.insert(buffer, further);
            }
            buffer = next;
        }
        buffer
    }

    /// Puts `new` into the family of `old`, which keeps standing for it.
    pub fn unite(&mut self, new: ValueId, old: ValueId) {
        let (new, old) = (self.family(new), self.family(old));
        if new != old {
            self.leaders.insert(new, old);
        }
    }
}
