//! The linked lists: a block's ops and a region's blocks.

use ferrule_ir::{Block, BlockId, BlockPosition, Ir, OpCursor, OpId, RegionId};
use parking_lot::Mutex;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use pyo3::{PyTraverseError, PyVisit};

use super::{Handle, block};
use crate::Object;
use crate::args::position;
use crate::error::Res;

/// The op and the block that were last found by index, so that a loop over indices takes linear time.
#[derive(Default)]
pub(crate) struct Bookmark {
    op: Option<Mark<BlockId, OpId>>,
    block: Option<Mark<RegionId, BlockId>>,
}

/// The revision of the IR, a list, a position in it and what was there.
type Mark<List, Item> = (u64, List, usize, Item);

/// The item at `index`: one step from the mark if that is current and next to it, or else by `search`.
fn seek<List: PartialEq, Item: Copy>(
    mark: &mut Option<Mark<List, Item>>,
    (revision, list, index): (u64, List, usize),
    step: impl FnOnce(Item, bool) -> Option<Item>,
    search: impl FnOnce() -> Option<Item>,
) -> Option<Item> {
    let item = match mark.take().filter(|(then, marked, ..)| *then == revision && *marked == list) {
        Some((.., at, item)) if at == index => Some(item),
        Some((.., at, item)) if at.abs_diff(index) == 1 => step(item, index > at),
        _ => search(),
    }?;
    *mark = Some((revision, list, index, item));
    Some(item)
}

/// The ops of a block, as they are now.
#[pyclass(frozen, sequence, module = "ferrule.ir")]
pub struct OperationList(pub Handle<BlockId>);

#[pymethods]
impl OperationList {
    fn __len__(&self, py: Python<'_>) -> Res<usize> {
        self.0.read(py, |_, block| Ok(block.ops().len()))
    }

    fn __getitem__(&self, py: Python<'_>, index: isize) -> Res<Object> {
        self.0.fetch(py, |cx, block| {
            let (ir, index) = (block.ir(), position("operation", index, block.ops().len())?);
            let step = |op, forward| ir.find_op(op).and_then(|op| if forward { op.next() } else { op.previous() });
            let found = seek(
                &mut cx.0.get().bookmark.lock().op,
                (ir.revision(), block.id(), index),
                |op, forward| step(op, forward).map(Into::into),
                || block.ops().nth(index).map(Into::into),
            );
            Ok(found.and_then(|op| ir.find_op(op)).map(|op| cx.op(op)))
        })
    }

    fn __iter__(&self, py: Python<'_>) -> Res<OperationIterator> {
        OperationIterator::new(py, &self.0)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.0.traverse(visit)
    }
}

/// Goes through the ops of a block. They may be erased or moved meanwhile.
#[pyclass(frozen, module = "ferrule.ir")]
pub struct OperationIterator(Handle<Mutex<OpCursor>>);

impl OperationIterator {
    pub fn new(py: Python<'_>, block: &Handle<BlockId>) -> Res<Self> {
        block.read(py, |_, _| Ok(Self(block.with(py, Mutex::new(OpCursor::new(block.id))))))
    }
}

#[pymethods]
impl OperationIterator {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> Res<Option<Object>> {
        let cx = self.0.cx(py);
        cx.read(|ir| Ok(self.0.id.lock().next(ir).map(|op| cx.op(op))))?.map(|op| cx.wrap(op)).transpose()
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.0.traverse(visit)
    }
}

/// The blocks of a region, as they are now.
#[pyclass(frozen, sequence, module = "ferrule.ir")]
pub struct BlockList(pub Handle<RegionId>);

#[pymethods]
impl BlockList {
    /// Makes a block at the end, with arguments of these types.
    #[pyo3(signature = (*args, arg_locs=None))]
    fn append(&self, args: &Bound<'_, PyTuple>, arg_locs: Option<&Bound<'_, PyAny>>) -> Res<Object> {
        block::create(self.0.cx(args.py()), BlockPosition::End(self.0.id), Some(args), arg_locs)
    }

    fn __len__(&self, py: Python<'_>) -> Res<usize> {
        self.0.read(py, |_, region| Ok(region.blocks().len()))
    }

    fn __getitem__(&self, py: Python<'_>, index: isize) -> Res<Object> {
        self.0.fetch(py, |cx, region| {
            let (ir, index) = (region.ir(), position("block", index, region.blocks().len())?);
            if index == 0 {
                return Ok(region.entry_block().map(|block| cx.block(block)));
            }
            let step = |it, forward| ir.find_block(it).and_then(|it| if forward { it.next() } else { it.previous() });
            let found = seek(
                &mut cx.0.get().bookmark.lock().block,
                (ir.revision(), region.id(), index),
                |block, forward| step(block, forward).map(Into::into),
                || region.blocks().nth(index).map(Into::into),
            );
            Ok(found.and_then(|block| ir.find_block(block)).map(|block| cx.block(block)))
        })
    }

    fn __iter__(&self, py: Python<'_>) -> Res<BlockIterator> {
        BlockIterator::new(py, &self.0)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.0.traverse(visit)
    }
}

/// The block that an iterator gave last, and the one that then came next.
struct BlockCursor {
    region: RegionId,
    current: Option<BlockId>,
    next: Option<BlockId>,
}

impl BlockCursor {
    fn advance<'i, 'c>(&mut self, ir: &'i Ir<'c>) -> Option<Block<'i, 'c>> {
        let still_here =
            |block| ir.find_block(block).filter(|it| it.parent_region().map(Into::into) == Some(self.region));
        let block = still_here(self.next?).or_else(|| still_here(self.current?)?.next());
        (self.current, self.next) = (block.map(Into::into), block.and_then(Block::next).map(Into::into));
        block
    }
}

/// Goes through the blocks of a region. They may be moved meanwhile.
#[pyclass(frozen, module = "ferrule.ir")]
pub struct BlockIterator(Handle<Mutex<BlockCursor>>);

impl BlockIterator {
    pub fn new(py: Python<'_>, region: &Handle<RegionId>) -> Res<Self> {
        let next = region.read(py, |_, region| Ok(region.entry_block().map(Block::id)))?;
        Ok(Self(region.with(py, Mutex::new(BlockCursor { region: region.id, current: None, next }))))
    }
}

#[pymethods]
impl BlockIterator {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> Res<Option<Object>> {
        let cx = self.0.cx(py);
        cx.read(|ir| Ok(self.0.id.lock().advance(ir).map(|it| cx.block(it))))?.map(|it| cx.wrap(it)).transpose()
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.0.traverse(visit)
    }
}
