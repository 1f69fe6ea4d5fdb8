//! The linked lists: a block's ops and a region's blocks.

use ferrule_ir::{Block, BlockId, BlockPosition, Ir, OpCursor, RegionId};
use parking_lot::Mutex;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use pyo3::{PyTraverseError, PyVisit};

use super::{Handle, block};
use crate::args::position;
use crate::error::Res;
use crate::{Object, fast};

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
            Ok(block.op_at(position("operation", index, block.ops().len())?).map(|op| cx.op(op)))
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

impl fast::Cursor for OperationIterator {
    #[inline]
    fn advance(this: &Bound<'_, Self>) -> Res<Option<Object>> {
        this.get().__next__(this.py())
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
            Ok(region.block_at(position("block", index, region.blocks().len())?).map(|block| cx.block(block)))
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
