//! The regions around the op being verified, and whether they let it use a value.

use foldhash::HashMap;

use crate::analysis::DominatorTree;
use crate::dialect::Trait;
use crate::limits::{self, MAX_REGION_DEPTH};
use crate::{Block, Error, ErrorKind, Op, Region, Result, Value, ValueOwner};

/// So many regions are found by looking at each; deeper ones through a table.
const SHALLOW: usize = 8;

struct Scope<'i, 'c> {
    region: Region<'i, 'c>,
    /// The op in this region that holds the next scope.
    holder: Option<Op<'i, 'c>>,
    has_dominance: bool,
    /// The outermost scope whose values are visible.
    horizon: usize,
    tree: Option<DominatorTree>,
}

#[derive(Default)]
pub(super) struct Scopes<'i, 'c> {
    stack: Vec<Scope<'i, 'c>>,
    deep: HashMap<Region<'i, 'c>, usize>,
}

impl<'i, 'c> Scopes<'i, 'c> {
    /// The regions around `op`.
    pub fn around(op: Op<'i, 'c>) -> Result<Self> {
        let mut scopes = Self::default();
        let regions: Vec<_> = op.parent_region().into_iter().flat_map(Region::ancestors).collect();
        regions.into_iter().rev().try_for_each(|region| scopes.enter(region))?;
        Ok(scopes)
    }

    pub fn enter(&mut self, region: Region<'i, 'c>) -> Result<()> {
        let (depth, holder) = (self.stack.len(), region.parent_op());
        if depth >= MAX_REGION_DEPTH {
            let error = limits::exceeded("the nesting of regions", MAX_REGION_DEPTH);
            return Err(holder.into_iter().fold(error, |error, op| error.or_at(op.location())));
        }
        let mut horizon = depth;
        if let Some(outer) = self.stack.last_mut() {
            outer.holder = holder;
            if !holder.is_some_and(|op| op.has_trait(Trait::Isolated)) {
                horizon = outer.horizon;
            }
        }
        if depth >= SHALLOW {
            self.deep.insert(region, depth);
        }
        self.stack.push(Scope { region, holder: None, has_dominance: region.has_dominance(), horizon, tree: None });
        Ok(())
    }

    pub fn is_outermost(&self) -> bool {
        self.stack.len() == 1
    }

    pub fn leave(&mut self) {
        if let Some(scope) = self.stack.pop().filter(|_| self.stack.len() >= SHALLOW) {
            self.deep.remove(&scope.region);
        }
    }

    /// Checks the operands of an op in `block`, which is in the innermost scope.
    #[inline]
    pub fn check_operands(&mut self, op: Op<'i, 'c>, block: Block<'i, 'c>) -> Result<()> {
        for (number, value) in op.operands().enumerate() {
            let is_earlier_here = match value.owner() {
                ValueOwner::Op(definer) => definer.parent_block() == Some(block) && definer.order() < op.order(),
                ValueOwner::Block(owner) => owner == block,
            };
            if !is_earlier_here {
                self.check_operand(op, number, value)?;
            }
        }
        Ok(())
    }

    fn check_operand(&mut self, op: Op<'i, 'c>, number: usize, value: Value<'i, 'c>) -> Result<()> {
        let innermost = self.stack.len() - 1;
        let horizon = self.stack[innermost].horizon;
        let depth = value.parent_region().and_then(|region| self.depth_of(region));
        if depth.is_none_or(|depth| depth < horizon) {
            let barrier = self.stack[horizon].region.parent_op().filter(|op| op.has_trait(Trait::Isolated));
            let is_outside = |barrier: &Op<'i, 'c>| {
                !value.parent_region().and_then(Region::parent_op).is_some_and(|around| barrier.contains(around))
            };
            return Err(match barrier.filter(is_outside) {
                Some(barrier) => (op.error("using value defined outside the region"))
                    .with_note(barrier.location(), "required by region isolation constraints"),
                None => does_not_dominate(op, number, value),
            });
        }
        let depth = depth.unwrap_or(innermost);
        let user = if depth == innermost { Some(op) } else { self.stack[depth].holder };
        let (Some(user), Some(defining_block)) = (user, value.parent_block()) else { return Ok(()) };
        let using_block = user.parent_block().unwrap_or(defining_block);
        let dominates = if using_block == defining_block {
            !self.stack[depth].has_dominance || value.defining_op().is_none_or(|definer| definer.order() < user.order())
        } else {
            defining_block.is_entry() || self.tree(depth).dominates(defining_block.id(), using_block.id())
        };
        // Code that cannot run may use anything in scope.
        let is_dead = |block: Block<'i, 'c>| !block.is_entry() && !self.tree(innermost).is_reachable(block.id());
        if dominates || op.parent_block().is_some_and(is_dead) {
            Ok(())
        } else {
            Err(does_not_dominate(op, number, value))
        }
    }

    fn depth_of(&self, region: Region<'i, 'c>) -> Option<usize> {
        let shallow = &self.stack[..self.stack.len().min(SHALLOW)];
        shallow.iter().rposition(|scope| scope.region == region).or_else(|| self.deep.get(&region).copied())
    }

    fn tree(&mut self, depth: usize) -> &DominatorTree {
        let scope = &mut self.stack[depth];
        scope.tree.get_or_insert_with(|| DominatorTree::new(scope.region))
    }
}

#[cold]
fn does_not_dominate(op: Op<'_, '_>, number: usize, value: Value<'_, '_>) -> Error {
    let error = Error::at(ErrorKind::Verify, op.location(), format!("operand #{number} does not dominate this use"));
    let is_around = |inner: Option<Region<'_, '_>>, outer: Option<Region<'_, '_>>| {
        inner.zip(outer).is_some_and(|(inner, outer)| inner.ancestors().any(|region| region.id() == outer.id()))
    };
    let (using, defining) = (op.parent_region(), value.parent_region());
    let relation = if value.parent_block().map(Block::id) == op.parent_block().map(Block::id) {
        "in the same block"
    } else if using.map(Region::id) == defining.map(Region::id) {
        "in the same region"
    } else if is_around(using, defining) {
        "in a parent region"
    } else if is_around(defining, using) {
        "in a child region"
    } else {
        "is neither in a parent nor in a child region"
    };
    match value.owner() {
        ValueOwner::Op(definer) => error.with_note(definer.location(), format!("operand defined here (op {relation})")),
        ValueOwner::Block(block) => {
            let position = std::iter::successors(block.previous(), |block| block.previous()).count();
            let location = block.parent_op().map_or(value.location(), Op::location);
            error.with_note(location, format!("operand defined as a block argument (block #{position} {relation})"))
        }
    }
}
