//! The driver that rewrites until nothing applies.

use std::collections::{BTreeSet, VecDeque};

use super::constants::Constants;
use super::pattern::{Candidates, describe};
use super::worklist::Worklist;
use super::{FrozenPatterns, Pattern, RegionSimplification, failure, fold_op, simplify_regions};
use crate::analysis::EffectCache;
use crate::dialect::Trait;
use crate::limits::{MAX_REWRITES, MAX_REWRITES_PER_OP};
use crate::{Block, Edit, Error, Identifier, Ir, Journal, Location, Op, OpId, Position, Result, WalkOrder, Walker};

/// Which ops the greedy driver may rewrite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strictness {
    /// All that are inside the root.
    #[default]
    AnyOp,
    /// Those that were there at the start, and those that patterns put there.
    ExistingAndNewOps,
    /// Only those that were there at the start.
    ExistingOps,
}

/// How [`apply_greedily`] goes about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GreedyConfig {
    /// The most sweeps over all ops, the last of which must change nothing. It is 10 at first.
    pub max_iterations: Option<usize>,
    /// The most rewrites in one sweep. Without it, the limits [`MAX_REWRITES`] and
    /// [`MAX_REWRITES_PER_OP`] hold for the whole run.
    pub max_rewrites: Option<usize>,
    /// Whether a sweep starts at the first op and outer ops, and not at the last op.
    pub top_down: bool,
    /// Whether ops are folded.
    pub fold: bool,
    /// Whether equal constants are merged, at the start of the isolated region around them.
    pub merge_constants: bool,
    /// Which ops may be rewritten.
    pub strictness: Strictness,
    /// What is done to regions after each sweep.
    pub regions: RegionSimplification,
}

impl Default for GreedyConfig {
    fn default() -> Self {
        Self {
            max_iterations: Some(10),
            max_rewrites: None,
            top_down: false,
            fold: true,
            merge_constants: true,
            strictness: Strictness::AnyOp,
            regions: RegionSimplification::Aggressive,
        }
    }
}

/// Erases dead ops, folds and applies patterns inside `root` until nothing changes, and tells
/// whether anything did. If that takes too long, the error names the patterns still at work.
pub fn apply_greedily(ir: &mut Ir<'_>, root: OpId, patterns: &FrozenPatterns, config: &GreedyConfig) -> Result<bool> {
    let revision = ir.own_revision();
    rewrite_greedily(ir, root, patterns, config)?.map_or(Ok(ir.own_revision() != revision), Err)
}

/// The same, but running out of sweeps is not a failure, only something to report.
pub(crate) fn rewrite_greedily(
    ir: &mut Ir<'_>,
    root: OpId,
    patterns: &FrozenPatterns,
    config: &GreedyConfig,
) -> Result<Option<Error>> {
    let mut driver = Driver {
        root,
        config,
        candidates: Candidates::new(patterns, ir.context())?,
        worklist: Worklist::new(ir.op(root)?, config.strictness),
        journal: ir.open_journal(),
        edits: Vec::new(),
        effects: EffectCache::default(),
        budget: None,
        recent: VecDeque::new(),
    };
    for _ in 0..config.max_iterations.unwrap_or(usize::MAX) {
        let has_graphs = driver.fill(ir)?;
        let mut changed = driver.drain(ir)?;
        if has_graphs && ir.find_op(root).is_some() {
            changed |= simplify_regions(ir, root, config.regions)?;
        }
        if !changed || ir.find_op(root).is_none() {
            return Ok(None);
        }
    }
    let sweeps = config.max_iterations.unwrap_or_default();
    Ok(Some(driver.diverged(ir.op(root)?, &format!("{sweeps} iterations"))))
}

/// How many of the last rewrites are kept, to say who is at fault.
const RECENT: usize = 64;

struct Driver<'p> {
    root: OpId,
    config: &'p GreedyConfig,
    candidates: Candidates<'p>,
    worklist: Worklist,
    journal: Journal,
    edits: Vec<Edit>,
    effects: EffectCache,
    /// How many rewrites are left, and how many there were.
    budget: Option<(usize, usize)>,
    /// Each is a pattern, or else a fold.
    recent: VecDeque<(Option<&'p Pattern>, Identifier<'p>)>,
}

impl<'p> Driver<'p> {
    /// Queues every op. Tells whether any is in a graph of blocks or ops, which may hold dead cycles.
    fn fill<'c: 'p>(&mut self, ir: &mut Ir<'c>) -> Result<bool> {
        self.worklist.restart(ir);
        self.effects = EffectCache::default();
        let (mut count, mut has_graphs, mut constants) = (0, false, Constants::default());
        let mut walker = Walker::new(self.root, if self.config.top_down { WalkOrder::Pre } else { WalkOrder::Post });
        while let Some(op) = walker.next(ir) {
            if op.has_regions() && !has_graphs {
                let has_uses = |op: Op<'_, '_>| !op.is_unused();
                has_graphs =
                    op.regions().any(|it| it.blocks().len() > 1 || !it.has_dominance() && it.ops().any(has_uses));
            }
            let id = op.id();
            let merges = self.config.merge_constants && op.has_trait(Trait::Constant);
            if id != self.root && !(merges && self.merge_constant(ir, id, &mut constants)?) {
                self.worklist.push(id);
                count += 1;
            }
            self.skip_edits(ir);
        }
        if self.config.top_down {
            self.worklist.reverse();
        }
        let budget = MAX_REWRITES + MAX_REWRITES_PER_OP * count;
        self.budget.get_or_insert((budget, budget));
        Ok(has_graphs)
    }

    #[inline]
    fn skip_edits(&mut self, ir: &mut Ir<'_>) {
        ir.read_journal(&self.journal, &mut self.edits);
        self.edits.clear();
    }

    /// Moves a constant to its home, or tells that an equal one has replaced it.
    fn merge_constant<'c>(&mut self, ir: &mut Ir<'c>, id: OpId, constants: &mut Constants<'c>) -> Result<bool> {
        let op = ir.op(id)?;
        let home = op.parent_block().and_then(|block| self.worklist.home(block));
        let is_plain = op.results().len() == 1 && op.operands().is_empty() && !op.has_regions();
        let Some(home) = home.filter(|_| is_plain) else { return Ok(false) };
        let first = constants.first_like(op, home, op.result(0)?.ty());
        // A constant that serves other places than its own belongs to none of them.
        let nowhere = Location::unknown(ir.context());
        if first != id {
            let value = ir.op(first)?.result(0)?.id();
            ir.set_location(first, nowhere)?;
            return ir.replace_op(id, &[value]).map(|()| true);
        }
        let follows_settled = op.previous().is_none_or(|previous| Some(previous.id()) == constants.settled);
        if op.parent_block().map(Block::id) == Some(home) && follows_settled {
            constants.settled = Some(id);
        } else {
            ir.move_op(id, Position::Start(home))?;
            ir.set_location(id, nowhere)?;
        }
        Ok(false)
    }

    fn drain<'c: 'p>(&mut self, ir: &mut Ir<'c>) -> Result<bool> {
        let (mut changed, mut rewrites) = (false, 0);
        while self.config.max_rewrites.is_none_or(|most| rewrites < most) {
            let Some(op) = self.worklist.pop(ir) else { break };
            crate::interrupt::check()?;
            let (id, revision) = (op.id(), ir.own_revision());
            if self.effects.is_dead(op)? {
                ir.erase_op(id)?;
                changed = true;
            } else if self.rewrite(ir, id)? {
                changed = true;
                rewrites += 1;
            }
            if ir.own_revision() != revision {
                ir.read_journal(&self.journal, &mut self.edits);
                self.edits.drain(..).for_each(|edit| self.worklist.note(ir, edit));
            }
        }
        Ok(changed)
    }

    #[inline]
    fn rewrite<'c: 'p>(&mut self, ir: &mut Ir<'c>, op: OpId) -> Result<bool> {
        let name = ir.op(op)?.name();
        if self.config.fold && fold_op(ir, op)? {
            if ir.find_op(op).is_some() {
                self.spend(ir, None, name)?;
            }
            return Ok(true);
        }
        for position in self.candidates.of(name)? {
            let (pattern, revision) = (self.candidates.get(position), ir.own_revision());
            if pattern.apply(ir, op)? {
                return self.spend(ir, Some(pattern), name).map(|()| true);
            }
            if ir.own_revision() != revision {
                // It edited without saying so, which may go on for ever just as well.
                self.spend(ir, Some(pattern), name)?;
                if ir.find_op(op).is_none() {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn spend(&mut self, ir: &Ir<'_>, pattern: Option<&'p Pattern>, op: Identifier<'p>) -> Result<()> {
        if self.recent.len() == RECENT {
            self.recent.pop_front();
        }
        self.recent.push_back((pattern, op));
        match (&mut self.budget, self.config.max_rewrites) {
            (&mut Some((0, all)), None) => Err(self.diverged(ir.op(self.root)?, &format!("{all} rewrites"))),
            (Some((left, _)), None) => {
                *left -= 1;
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn diverged(&self, root: Op<'_, '_>, limit: &str) -> Error {
        let name = |&(pattern, op): &(Option<&Pattern>, Identifier<'_>)| match pattern {
            Some(pattern) => describe(pattern, op),
            None => format!("the fold of '{op}'"),
        };
        let names: Vec<_> = self.recent.iter().map(name).collect::<BTreeSet<_>>().into_iter().collect();
        let culprits = if names.is_empty() { String::new() } else { format!("; last applied: {}", names.join(", ")) };
        failure(root, format!("rewriting failed to converge within {limit}{culprits}"))
    }
}
