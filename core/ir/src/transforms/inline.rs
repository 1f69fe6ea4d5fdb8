//! Replacing calls with the bodies of their callees.
//!
//! It works from the functions that must stay down to their callees, so a long chain of private
//! functions is copied once and not once for each link.

use foldhash::{HashMap, HashSet};

use super::symbol_dce::dead_symbols;
use crate::analysis::{Visibility, for_each_reference, ops_in_scope};
use crate::dialect::description::BlockCount;
use crate::dialect::{Callee, OpDefinition, SymbolTables, Trait};
use crate::limits::{MAX_INLINED_OPS, MAX_INLINED_OPS_PER_OP};
use crate::pass::{Pass, PassManager, PassOptions, PassRegistry, Pipeline};
use crate::rewrite::failure;
use crate::{
    Block, BlockId, BlockPosition, Identifier, Ir, Location, Mapping, NewOp, Op, OpId, Position, Region, RegionId,
    Result, ValueId,
};

/// Inlines the calls in the functions of the symbol table `root`, canonicalizes those functions,
/// and erases the private ones that nothing needs any more.
///
/// The call and all ops of the callee must have [`Trait::Inlinable`], and neither the call nor the
/// callee an attribute `no_inline`. A call that would start a recursion stays.
pub fn inline(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    Inliner::new(&super::canonicalize, u32::MAX, 4).run(ir, root)
}

pub(super) fn pass(options: &PassOptions) -> Result<Pass> {
    let mut pipeline = Pipeline::default();
    // Without `inline` itself, options cannot nest without end.
    pipeline.add_text(&options.get::<String>("default-pipeline")?, &PassRegistry::new().without("inline"))?;
    let mut manager = PassManager::new(pipeline);
    manager.verify_each = false;
    let (threshold, rounds) = (options.get("inlining-threshold")?, options.get("max-iterations")?);
    Ok(Pass::new("inline", move |ir, root| {
        Inliner::new(&|ir, op| manager.run(ir, op), threshold, rounds).run(ir, root)
    }))
}

type Simplify<'a> = &'a dyn Fn(&mut Ir<'_>, OpId) -> Result<()>;

/// What is known of a function's body.
#[derive(Default)]
struct Summary {
    size: usize,
    is_inlinable: bool,
    has_references: bool,
    callees: Vec<OpId>,
}

enum Task {
    Call(OpId),
    /// All calls that came from this callee have been dealt with.
    Leave(OpId),
}

struct Inliner<'a, 'c> {
    simplify: Simplify<'a>,
    threshold: u32,
    rounds: u32,
    /// How many more ops may be copied.
    budget: usize,
    tables: SymbolTables<'c>,
    summaries: HashMap<OpId, Summary>,
    simplified: HashSet<OpId>,
    /// The calls that stay.
    refused: HashSet<OpId>,
}

impl<'a, 'c> Inliner<'a, 'c> {
    fn new(simplify: Simplify<'a>, threshold: u32, rounds: u32) -> Self {
        let (tables, summaries, simplified, refused) = Default::default();
        Self { simplify, threshold, rounds, budget: 0, tables, summaries, simplified, refused }
    }

    fn run(mut self, ir: &mut Ir<'c>, root: OpId) -> Result<()> {
        let table = ir.op(root)?;
        if !table.has_trait(Trait::SymbolTable) {
            return Err(failure(
                table,
                format!("'{}' is not a symbol table, so inline cannot run on it", table.name()),
            ));
        }
        self.budget = MAX_INLINED_OPS + MAX_INLINED_OPS_PER_OP * table.descendants().count();
        let functions: Vec<OpId> = table.descendants().filter(|&op| body(op).is_some()).map(Op::id).collect();
        let mut pending = Vec::new();
        let mut outside = Some(table);
        while let Some(op) = outside {
            if body(op).is_none() {
                self.referenced_functions(op, &mut pending);
            } else if op.visibility() != Visibility::Private || !op.is_unused() || op.symbol_name().is_none() {
                pending.push(op.id());
            }
            outside = op.children().next().filter(|_| body(op).is_none()).or_else(|| op.next_outside(table));
        }
        let mut done = HashSet::default();
        pending.reverse();
        while let Some(function) = pending.pop() {
            if done.insert(function) && ir.find_op(function).is_some() {
                self.flatten(ir, function)?;
                ir.op(function)?.descendants().for_each(|op| self.referenced_functions(op, &mut pending));
            }
        }
        self.erase_dead_functions(ir, root, functions)
    }

    /// Declarations and other symbols stay, and so must the functions that they refer to.
    fn erase_dead_functions(&mut self, ir: &mut Ir<'c>, root: OpId, functions: Vec<OpId>) -> Result<()> {
        let functions: HashSet<OpId> = functions.into_iter().collect();
        let dead = dead_symbols(ir.op(root)?, &|op| functions.contains(&op.id()));
        if dead.is_empty() { Ok(()) } else { ir.erase(&dead, &[]) }
    }

    fn referenced_functions(&mut self, op: Op<'_, 'c>, found: &mut Vec<OpId>) {
        for_each_reference(op, &mut |reference| {
            found.extend(self.tables.lookup(op, reference).found().filter(|&it| body(it).is_some()).map(Op::id));
        });
    }

    fn callee<'i>(&mut self, call: Op<'i, 'c>) -> Option<Op<'i, 'c>> {
        match call.definition()?.callee(call)? {
            Callee::Symbol(reference) => self.tables.lookup(call, reference).found(),
            Callee::Value(_) => None,
        }
    }

    fn simplify_once(&mut self, ir: &mut Ir<'c>, function: OpId) -> Result<()> {
        if self.simplified.insert(function) && ir.op(function)?.has_trait(Trait::Isolated) {
            (self.simplify)(ir, function)?;
        }
        Ok(())
    }

    /// Inlines the calls in `function`, and those that they bring with them.
    fn flatten(&mut self, ir: &mut Ir<'c>, function: OpId) -> Result<()> {
        self.simplify_once(ir, function)?;
        for _ in 0..self.rounds {
            let size = ir.op(function)?.descendants().count() - 1;
            // Last call first, so that splitting a block never moves an op twice.
            let mut tasks: Vec<Task> =
                ops_in_scope(ir.op(function)?).filter(is_call).map(|op| Task::Call(op.id())).collect();
            let (mut active, budget) = (HashSet::from_iter([function]), self.budget);
            while let Some(task) = tasks.pop() {
                match task {
                    Task::Leave(callee) => _ = active.remove(&callee),
                    Task::Call(call) => match self.choose(ir, call, size, &active)? {
                        Some(callee) => {
                            active.insert(callee);
                            tasks.push(Task::Leave(callee));
                            tasks.extend(inline_call(ir, call, callee)?.into_iter().map(Task::Call));
                        }
                        None => _ = self.refused.insert(call),
                    },
                }
            }
            if self.budget == budget {
                break;
            }
            self.summaries.remove(&function);
            self.simplified.remove(&function);
            self.simplify_once(ir, function)?;
        }
        Ok(())
    }

    /// The callee of a call that is to be inlined.
    fn choose(
        &mut self,
        ir: &mut Ir<'c>,
        id: OpId,
        caller_size: usize,
        active: &HashSet<OpId>,
    ) -> Result<Option<OpId>> {
        let call = ir.op(id)?;
        let allows = |op: Op<'_, '_>| op.attribute("no_inline").is_none();
        let callee = self.callee(call).filter(|&it| body(it).is_some() && it.has_trait(Trait::Isolated) && allows(it));
        let is_open = allows(call) && call.has_trait(Trait::Inlinable) && !call.has_trait(Trait::Terminator);
        let Some(callee) =
            callee.map(Op::id).filter(|it| is_open && !active.contains(it) && !self.refused.contains(&id))
        else {
            return Ok(None);
        };
        self.simplify_once(ir, callee)?;
        if !self.summaries.contains_key(&callee) {
            let summary = self.summarize(ir.op(callee)?);
            self.summaries.insert(callee, summary);
        }
        let (call, function, summary) = (ir.op(id)?, ir.op(callee)?, &self.summaries[&callee]);
        let is_chosen = summary.is_inlinable
            && summary.size < self.budget
            && (self.threshold == u32::MAX || summary.size * 100 <= caller_size * self.threshold as usize)
            && !summary.callees.iter().any(|it| *it == callee || active.contains(it))
            && (!summary.has_references || table_around(call) == table_around(function))
            && fits(call, function)?;
        if is_chosen {
            self.budget -= summary.size + 1;
        }
        Ok(is_chosen.then_some(callee))
    }

    fn summarize(&mut self, function: Op<'_, 'c>) -> Summary {
        let mut summary = Summary { is_inlinable: true, ..Summary::default() };
        for op in function.descendants().skip(1) {
            summary.size += 1;
            summary.is_inlinable &= op.has_trait(Trait::Inlinable);
            summary.callees.extend(self.callee(op).map(Op::id));
            for_each_reference(op, &mut |_| summary.has_references = true);
        }
        summary
    }
}

fn is_call(op: &Op<'_, '_>) -> bool {
    op.definition().is_some_and(OpDefinition::is_call)
}

/// The body of a function that has one.
fn body<'i, 'c>(op: Op<'i, 'c>) -> Option<Region<'i, 'c>> {
    op.definition().filter(|it| it.is_function()).and(op.regions().next()).filter(|body| !body.is_empty())
}

fn table_around(op: Op<'_, '_>) -> Option<OpId> {
    op.ancestors().skip(1).find(|around| around.has_trait(Trait::SymbolTable)).map(Op::id)
}

fn returns<'i, 'c>(body: Region<'i, 'c>) -> impl Iterator<Item = Op<'i, 'c>> {
    body.blocks().filter_map(Block::last_op).filter(|op| op.has_trait(Trait::ReturnLike))
}

/// Whether the body is one block that returns, so that inlining it needs no branch.
fn is_straight(body: Region<'_, '_>) -> bool {
    body.blocks().len() == 1 && returns(body).count() == 1
}

fn arguments<'i, 'c>(call: Op<'i, 'c>) -> crate::Values<'i, 'c> {
    call.operands().slice(call.definition().and_then(|it| it.call_arguments(call)).unwrap_or_default())
}

/// Whether the types agree, and the region around the call can take the callee's blocks.
fn fits<'c>(call: Op<'_, 'c>, function: Op<'_, 'c>) -> Result<bool> {
    let (Some(body), Some(region)) = (body(function), call.parent_region()) else { return Ok(false) };
    let takes_blocks = || {
        let Some(owner) = region.parent_op().and_then(Op::definition) else { return false };
        let regions = &owner.description().regions;
        let count = regions.get(region.number()).or(regions.last()).map(|it| it.blocks);
        matches!(count, Some(BlockCount::Any | BlockCount::AtLeastOne))
            && [Trait::GraphRegions, Trait::NoTerminator].iter().all(|&it| !owner.has_trait(it))
    };
    Ok(body.entry_block().is_some_and(|entry| entry.arguments().types().eq(arguments(call).types()))
        && returns(body).all(|exit| exit.operands().types().eq(call.results().types()))
        && (is_straight(body) || takes_blocks() && jump_for(function)?.is_some()))
}

/// The unconditional branch of the function's dialect, or else that of `cf`.
fn jump_for<'c>(function: Op<'_, 'c>) -> Result<Option<Identifier<'c>>> {
    let is_jump = |op: &&OpDefinition<'c>| match (&op.description().successors[..], &op.description().operands[..]) {
        ([successor], [passed]) => {
            !successor.variadic
                && successor.operands.as_ref() == Some(&passed.name)
                && op.attributes().iter().all(|it| it.can_be_omitted())
        }
        _ => false,
    };
    let own = function.name().dialect().and_then(|dialect| dialect.ops().iter().find(is_jump));
    let jump = match own {
        Some(own) => Some(own),
        None => Identifier::new(function.context(), "cf.br")?.resolve_op()?,
    };
    Ok(jump.map(OpDefinition::name))
}

/// Returns the calls in the copy.
fn inline_call(ir: &mut Ir<'_>, id: OpId, callee: OpId) -> Result<Vec<OpId>> {
    let (call, function) = (ir.op(id)?, ir.op(callee)?);
    let (original, site) = (function.region(0)?, call.location());
    let jump = if is_straight(original) { None } else { jump_for(function)? };
    let mut mapping = Mapping::new();
    for (parameter, argument) in original.entry_block().into_iter().flat_map(Block::arguments).zip(arguments(call)) {
        mapping.map_value(parameter.id(), argument.id());
    }
    let copy = ir.clone_region(original.id(), &mut mapping)?;
    let copied = ir.region(copy)?.ops().flat_map(Op::descendants);
    let (ops, calls): (Vec<_>, Vec<_>) =
        (copied.clone().map(Op::id).collect(), copied.filter(is_call).map(Op::id).collect());
    for op in ops {
        // A chain of calls too long for a location keeps only its innermost place.
        let own = ir.op(op)?.location();
        ir.set_location(op, Location::call_site(own, site).unwrap_or(own))?;
    }
    match jump {
        None => splice_block(ir, id, copy)?,
        Some(jump) => splice_blocks(ir, id, copy, jump)?,
    }
    ir.erase_region(copy)?;
    Ok(calls)
}

fn splice_block(ir: &mut Ir<'_>, call: OpId, copy: RegionId) -> Result<()> {
    let Some(exit) = returns(ir.region(copy)?).next() else { return Ok(()) };
    let (values, exit): (Vec<ValueId>, _) = (exit.operands().ids().collect(), exit.id());
    let block = ir.block_at(Position::Before(exit))?.id();
    ir.erase_op(exit)?;
    ir.move_ops(block, Position::Before(call))?;
    ir.replace_op(call, &values)
}

fn splice_blocks<'c>(ir: &mut Ir<'c>, call: OpId, copy: RegionId, jump: Identifier<'c>) -> Result<()> {
    let (view, body) = (ir.op(call)?, ir.region(copy)?);
    let (types, location): (Vec<_>, _) = (view.results().types().collect(), view.lazy_location());
    let exits: Vec<(OpId, Vec<ValueId>)> =
        returns(body).map(|exit| (exit.id(), exit.operands().ids().collect())).collect();
    let entry: Option<BlockId> = body.entry_block().map(Block::id);
    let before = ir.block_at(Position::Before(call))?.id();
    let after = ir.split_block(call)?;
    let results = types.into_iter().map(|ty| ir.add_argument(after, ty, location)).collect::<Result<Vec<_>>>()?;
    ir.replace_op(call, &results)?;
    for (exit, values) in exits {
        let location = ir.op(exit)?.lazy_location();
        ir.insert_op(Position::Before(exit), NewOp::new(jump, location).operands(&values).successors(&[after]))?;
        ir.erase_op(exit)?;
    }
    if let Some(entry) = entry {
        ir.move_ops(entry, Position::End(before))?;
        ir.erase_block(entry)?;
    }
    ir.move_blocks(copy, BlockPosition::Before(after))
}
