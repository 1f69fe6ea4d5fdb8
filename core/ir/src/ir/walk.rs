//! Visiting ops without recursion: while the IR is borrowed, or while it is edited.

use super::{Block, BlockId, Ir, Op, OpId, Region};
use crate::Result;

/// Whether an op is visited before or after the ops inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkOrder {
    /// Before.
    Pre,
    /// After.
    Post,
}

impl<'i, 'c> Op<'i, 'c> {
    /// Itself and every op inside it, each before the ops that it holds.
    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), move |&op| op.first_child(0).or_else(|| op.next_outside(self)))
    }

    /// Every op inside it and then itself, each after the ops that it holds.
    pub fn descendants_post_order(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self.first_leaf()), move |&op| {
            if op == self { None } else { op.next_under_parent().map(Self::first_leaf).or_else(|| op.parent_op()) }
        })
    }

    /// The op inside `root` that a pre-order walk visits after this one and all that it holds.
    #[inline]
    pub(crate) fn next_outside(self, root: Self) -> Option<Self> {
        self.ancestors().take_while(|&op| op != root).find_map(Self::next_under_parent)
    }

    /// The first op in its regions, from the one with this number on.
    #[inline]
    fn first_child(self, first_region: usize) -> Option<Self> {
        (first_region..).map_while(|number| self.region_at(number)).find_map(|region| region.ops().next())
    }

    fn first_leaf(self) -> Self {
        std::iter::successors(Some(self), |op| op.first_child(0)).last().unwrap_or(self)
    }

    #[inline]
    fn next_under_parent(self) -> Option<Self> {
        self.next().or_else(|| {
            let block = self.parent_block()?;
            std::iter::successors(block.next(), |block| block.next()).find_map(Block::first_op).or_else(|| {
                let region = block.parent_region()?;
                region.parent_op()?.first_child(region.number() + 1)
            })
        })
    }
}

/// Steps through a block's ops while they are edited.
///
/// Any op may be erased or moved between steps. An op inserted just after the current one is not
/// visited, so that a loop which inserts there ends.
#[derive(Clone, Debug)]
pub struct OpCursor {
    block: BlockId,
    state: CursorState,
}

#[derive(Clone, Copy, Debug)]
enum CursorState {
    Fresh,
    At { current: OpId, order: u64, next: OpId, previous: Option<OpId> },
    Done,
}

impl OpCursor {
    /// A cursor before the first op of `block`.
    pub fn new(block: BlockId) -> Self {
        Self { block, state: CursorState::Fresh }
    }

    /// The next op. There is none once the block is erased.
    #[inline]
    pub fn next<'i, 'c>(&mut self, ir: &'i Ir<'c>) -> Option<Op<'i, 'c>> {
        let still_here = |op| ir.find_op(op).filter(|op| op.parent_block().is_some_and(|it| it.id() == self.block));
        let op = match self.state {
            CursorState::Done => None,
            CursorState::Fresh => ir.find_block(self.block).and_then(Block::first_op),
            CursorState::At { current, order, next, previous } => {
                still_here(next).or_else(|| match still_here(current).or_else(|| still_here(previous?)) {
                    Some(anchor) => anchor.next(),
                    None => ir.find_block(self.block)?.ops().find(|op| op.order() > order),
                })
            }
        };
        self.state = match op.and_then(|op| Some((op, op.next()?))) {
            Some((op, next)) => CursorState::At {
                current: op.id(),
                order: op.order(),
                next: next.id(),
                previous: op.previous().map(Op::id),
            },
            None => CursorState::Done,
        };
        op
    }

    /// The usual step, for an IR that has not changed since the last: to an op that has no region
    /// and is not its block's last. For any other it does nothing.
    #[inline(always)]
    fn next_unedited_leaf<'i, 'c>(&mut self, ir: &'i Ir<'c>) -> Option<Op<'i, 'c>> {
        let CursorState::At { current, order, next, previous } = &mut self.state else { return None };
        let op = ir.find_op(*next).filter(|op| !op.has_regions())?;
        let following = op.next()?.id();
        (*previous, *order) = (op.previous().map(Op::id), op.order());
        (*current, *next) = (op.id(), following);
        Some(op)
    }
}

/// Visits an op and all inside it while they are edited. It holds nothing but checked ids.
#[derive(Clone, Debug)]
pub struct Walker {
    order: WalkOrder,
    /// The root, before the first step.
    root: Option<OpId>,
    /// In pre-order, the op just visited, which is entered on the next step.
    visited: Option<OpId>,
    /// The revision of the IR at the last step.
    revision: u64,
    frames: Vec<Frame>,
}

#[derive(Clone, Debug)]
struct Frame {
    op: OpId,
    next_region: usize,
    cursor: Option<OpCursor>,
    next_block: Option<BlockId>,
}

impl Frame {
    fn new(op: OpId) -> Self {
        Self { op, next_region: 0, cursor: None, next_block: None }
    }

    #[inline]
    fn next<'i, 'c>(&mut self, ir: &'i Ir<'c>) -> Option<Op<'i, 'c>> {
        loop {
            if let Some(op) = self.cursor.as_mut().and_then(|cursor| cursor.next(ir)) {
                return Some(op);
            }
            let block = self.following_block(ir)?;
            (self.cursor, self.next_block) = (Some(OpCursor::new(block.id())), block.next().map(Block::id));
        }
    }

    fn following_block<'i, 'c>(&mut self, ir: &'i Ir<'c>) -> Option<Block<'i, 'c>> {
        let op = ir.find_op(self.op)?;
        let region = self.next_region.checked_sub(1).and_then(|number| op.region_at(number));
        let still_here = |block| ir.find_block(block).filter(|block| block.parent_region() == region);
        let after_current = || still_here(self.cursor.as_ref()?.block)?.next();
        self.next_block.and_then(|next| still_here(next).or_else(after_current)).or_else(|| {
            let regions = (self.next_region..).map_while(|number| op.region_at(number));
            let entry = regions.filter_map(Region::entry_block).next()?;
            self.next_region = entry.parent_region()?.number() + 1;
            Some(entry)
        })
    }
}

impl Walker {
    /// A walk over `root` and all inside it.
    pub fn new(root: OpId, order: WalkOrder) -> Self {
        Self { order, root: Some(root), visited: None, revision: 0, frames: Vec::new() }
    }

    /// In pre-order, leaves out the ops inside the one just visited.
    #[inline]
    pub fn skip_regions(&mut self) {
        self.visited = None;
    }

    /// The next op that is still there.
    #[inline(always)]
    pub fn next<'i, 'c>(&mut self, ir: &'i Ir<'c>) -> Option<Op<'i, 'c>> {
        if self.revision == ir.revision()
            && self.visited.is_none()
            && let Some(Frame { cursor: Some(cursor), .. }) = self.frames.last_mut()
            && let Some(op) = cursor.next_unedited_leaf(ir)
        {
            return Some(op);
        }
        self.search(ir)
    }

    #[inline(never)]
    fn search<'i, 'c>(&mut self, ir: &'i Ir<'c>) -> Option<Op<'i, 'c>> {
        self.revision = ir.revision();
        self.frames.extend(self.visited.take().map(Frame::new));
        loop {
            let found = match self.frames.last_mut() {
                Some(frame) => frame.next(ir),
                None => Some(ir.find_op(self.root.take()?)?),
            };
            match (found, self.order) {
                (Some(op), _) if !op.has_regions() => return Some(op),
                (Some(op), WalkOrder::Pre) => {
                    self.visited = Some(op.id());
                    return Some(op);
                }
                (Some(op), WalkOrder::Post) => self.frames.push(Frame::new(op.id())),
                (None, order) => {
                    let finished = self.frames.pop().filter(|_| order == WalkOrder::Post);
                    if let Some(op) = finished.and_then(|frame| ir.find_op(frame.op)) {
                        return Some(op);
                    }
                }
            }
        }
    }
}

impl<'c> Ir<'c> {
    /// Calls `visit`, which may edit anything, for `root` and each op inside it.
    pub fn walk(
        &mut self,
        root: OpId,
        order: WalkOrder,
        mut visit: impl FnMut(&mut Self, OpId) -> Result<()>,
    ) -> Result<()> {
        let mut walker = Walker::new(self.op(root)?.id(), order);
        while let Some(op) = walker.next(self).map(Op::id) {
            visit(self, op)?;
        }
        Ok(())
    }
}
