//! Chooses the calls to inline, and their order.
//!
//! It works from the functions that must stay down to their callees, so a long chain of private
//! functions is copied once and not once for each link.

use foldhash::{HashMap, HashSet};

use super::inline_call::{body, fits, inline_call, is_call, mismatches};
use super::inline_casts::Casts;
use super::symbol_dce::dead_symbols;
use crate::dialect::{Callee, SymbolTables, Trait};
use crate::limits::{MAX_INLINED_OPS, MAX_INLINED_OPS_PER_OP};
use crate::pass::{Pass, PassManager, PassOptions, PassRegistry, Pipeline};
use crate::rewrite::failure;
use crate::symbols::{Visibility, for_each_reference, ops_in_scope};
use crate::{Ir, Op, OpId, Region, Result};

/// Inlines the calls in the functions of the symbol table `root`, canonicalizes those functions,
/// and erases the private ones that nothing needs any more.
///
/// The call and all ops of the callee must have [`Trait::Inlinable`], and neither the call nor the
/// callee an attribute `no_inline`. A call that would start a recursion stays, and so does one whose
/// callee allocates on the stack, unless the caller holds that memory only once.
pub fn inline(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    Inliner::new(&super::canonicalize, u32::MAX, 4).run(ir, root)
}

pub(super) fn pass(options: &PassOptions) -> Result<Pass> {
    // Without `inline` itself, options cannot nest without end.
    let registry = PassRegistry::new().without("inline");
    let read = |option| Pipeline::default().add_text(&options.get::<String>(option)?, &registry).cloned();
    let manage = |pipeline| {
        let mut manager = PassManager::new(pipeline);
        manager.verify_each = false;
        manager
    };
    let (default, own) = (manage(read("default-pipeline")?), read("op-pipelines")?.into_nested()?);
    let own: Vec<_> = own.into_iter().map(manage).collect();
    let (threshold, rounds) = (options.get("inlining-threshold")?, options.get("max-iterations")?);
    Ok(Pass::new("inline", move |ir, root| {
        let simplify = |ir: &mut Ir<'_>, op| {
            let name = ir.op(op)?.name().as_str();
            own.iter().find(|it| it.pipeline.anchor() == name).unwrap_or(&default).run(ir, op)
        };
        Inliner::new(&simplify, threshold, rounds).run(ir, root)
    }))
}

type Simplify<'a> = &'a dyn Fn(&mut Ir<'_>, OpId) -> Result<()>;

/// What is known of a function's body.
#[derive(Default)]
struct Summary {
    size: usize,
    is_inlinable: bool,
    has_references: bool,
    allocates_on_stack: bool,
    /// Some op counts on values of the function staying outside every loop.
    needs_top_level: bool,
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
    casts: Casts<'c>,
    summaries: HashMap<OpId, Summary>,
    simplified: HashSet<OpId>,
    /// The calls that stay.
    refused: HashSet<OpId>,
    /// The functions from which no chain of calls leads to a recursion, once a call has asked.
    bounded: Option<HashSet<OpId>>,
    functions: Vec<OpId>,
}

impl<'a, 'c> Inliner<'a, 'c> {
    fn new(simplify: Simplify<'a>, threshold: u32, rounds: u32) -> Self {
        let (tables, casts, summaries, simplified, refused, bounded, functions) = Default::default();
        Self {
            simplify,
            threshold,
            rounds,
            budget: 0,
            tables,
            casts,
            summaries,
            simplified,
            refused,
            bounded,
            functions,
        }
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
        self.functions = table.descendants().filter(|&op| body(op).is_some()).map(Op::id).collect();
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
        self.erase_dead_functions(ir, root)
    }

    /// Declarations and other symbols stay, and so must the functions that they refer to.
    fn erase_dead_functions(&mut self, ir: &mut Ir<'c>, root: OpId) -> Result<()> {
        let functions: HashSet<OpId> = self.functions.drain(..).collect();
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
                crate::interrupt::check()?;
                match task {
                    Task::Leave(callee) => _ = active.remove(&callee),
                    Task::Call(call) => match self.choose(ir, call, size, &active)? {
                        Some(callee) => {
                            active.insert(callee);
                            tasks.push(Task::Leave(callee));
                            tasks.extend(inline_call(ir, call, callee, &mut self.casts)?.into_iter().map(Task::Call));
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
            && (!summary.needs_top_level || call.parent_op().is_some_and(|it| it.has_trait(Trait::Isolated)))
            && fits(call, function)?;
        let size = summary.size;
        if !is_chosen || summary.allocates_on_stack && !self.is_held_once(call) {
            return Ok(None);
        }
        for types in mismatches(call, function) {
            if self.casts.find(ir, id, types)?.is_none() {
                return Ok(None);
            }
        }
        self.budget -= size + 1;
        Ok(Some(callee))
    }

    /// Whether the stack would hold only one copy of what is allocated in place of `call`. It would
    /// hold one for each round of a loop, and for each level of a recursion.
    fn is_held_once(&mut self, call: Op<'_, 'c>) -> bool {
        let caller = call.parent_op().filter(|&it| body(it).and_then(Region::entry_block) == call.parent_block());
        let Some(caller) = caller else { return false };
        let bounded = self.bounded.take().unwrap_or_else(|| self.bounded_functions(call.ir()));
        self.bounded.insert(bounded).contains(&caller.id())
    }

    /// Peels the call graph from its leaves. An indirect call may lead anywhere.
    fn bounded_functions(&mut self, ir: &Ir<'c>) -> HashSet<OpId> {
        let (mut callers, mut open) = (HashMap::<OpId, Vec<OpId>>::default(), HashMap::default());
        let mut ready = Vec::new();
        for function in self.functions.clone().into_iter().filter_map(|id| ir.find_op(id)) {
            let mut count = 0;
            for call in function.descendants().filter(is_call) {
                let callee = self.callee(call);
                if callee.is_none_or(|it| body(it).is_some()) {
                    count += 1;
                    callee.into_iter().for_each(|it| callers.entry(it.id()).or_default().push(function.id()));
                }
            }
            open.insert(function.id(), count);
            ready.extend((count == 0).then(|| function.id()));
        }
        let mut bounded = HashSet::default();
        while let Some(function) = ready.pop() {
            bounded.insert(function);
            for caller in callers.remove(&function).unwrap_or_default() {
                let count = open.entry(caller).or_insert(1);
                *count -= 1;
                ready.extend((*count == 0).then_some(caller));
            }
        }
        bounded
    }

    fn summarize(&mut self, function: Op<'_, 'c>) -> Summary {
        let mut summary = Summary { is_inlinable: true, ..Summary::default() };
        for op in function.descendants().skip(1) {
            summary.size += 1;
            summary.is_inlinable &= op.has_trait(Trait::Inlinable);
            summary.allocates_on_stack |= op.definition().is_some_and(|it| it.implements("stack_allocation"));
            summary.needs_top_level |= op.definition().is_some_and(|it| it.implements("top_level_operands"));
            summary.callees.extend(self.callee(op).map(Op::id));
            for_each_reference(op, &mut |_| summary.has_references = true);
        }
        summary
    }
}

fn table_around(op: Op<'_, '_>) -> Option<OpId> {
    op.ancestors().skip(1).find(|around| around.has_trait(Trait::SymbolTable)).map(Op::id)
}
