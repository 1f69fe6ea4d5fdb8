//! The indexed lists: operands, results, arguments, regions and successors, and slices of them.

use std::sync::atomic::{AtomicUsize, Ordering};

use ferrule_ir::{BlockId, Ir, OpId, Type, Value};
use pyo3::prelude::*;
use pyo3::types::{PyList, PySlice};
use pyo3::{PyTraverseError, PyVisit};

use super::Handle;
use super::uses::OpOperand;
use crate::args::position;
use crate::error::{Fault, Res};
use crate::scope::Cx;
use crate::{Object, add_classes, fast};

/// Which list of which op or block.
#[derive(Clone, Copy)]
pub enum Source {
    Operands(OpId),
    Uses(OpId),
    Results(OpId),
    Regions(OpId),
    Successors(OpId),
    Arguments(BlockId),
}

impl Source {
    #[inline]
    fn len(self, ir: &Ir<'_>) -> Res<usize> {
        Ok(match self {
            Self::Operands(op) | Self::Uses(op) => ir.op(op)?.operands().len(),
            Self::Results(op) => ir.op(op)?.results().len(),
            Self::Regions(op) => ir.op(op)?.regions().len(),
            Self::Successors(op) => ir.op(op)?.successors().len(),
            Self::Arguments(block) => ir.block(block)?.arguments().len(),
        })
    }

    fn item_name(self) -> &'static str {
        match self {
            Self::Operands(_) | Self::Uses(_) => "operand",
            Self::Results(_) => "result",
            Self::Regions(_) => "region",
            Self::Successors(_) => "successor",
            Self::Arguments(_) => "argument",
        }
    }

    #[inline]
    fn value<'i, 'c>(self, ir: &'i Ir<'c>, index: usize) -> ferrule_ir::Result<Value<'i, 'c>> {
        match self {
            Self::Arguments(block) => ir.block(block)?.argument(index),
            Self::Results(op) => ir.op(op)?.result(index),
            Self::Operands(op) | Self::Uses(op) | Self::Regions(op) | Self::Successors(op) => ir.op(op)?.operand(index),
        }
    }

    #[inline]
    fn item(self, cx: Cx<'_>, index: usize) -> Res<Object> {
        match self {
            Self::Regions(op) => cx.wrap(cx.read(|ir| Ok(cx.region(ir.op(op)?.region(index)?)))?),
            Self::Successors(op) => cx.wrap(cx.read(|ir| Ok(cx.block(ir.op(op)?.successor(index)?)))?),
            Self::Uses(op) => cx.wrap(cx.read(|ir| Ok(OpOperand::new(cx, ir.op(op)?, index)))?),
            _ => cx.wrap(cx.read(|ir| Ok(cx.value(self.value(ir, index)?)))?),
        }
    }
}

/// The base of the indexed lists. Its length is fixed when it is made; its items are read when asked for.
#[pyclass(frozen, subclass, sequence, generic, name = "_Slice", module = "ferrule._native")]
pub struct Slice {
    source: Handle<Source>,
    start: isize,
    step: isize,
    length: usize,
}

impl fast::Contents for Slice {
    #[inline(always)]
    fn dispose(&self) -> Option<&Object> {
        Some(self.source.dispose())
    }
}

/// All of one list of an op.
#[inline]
pub fn of_op(py: Python<'_>, op: &Handle<OpId>, list: fn(OpId) -> Source) -> Res<Object> {
    whole(py, op.with(py, list(op.id)))
}

/// All of a list.
pub fn whole(py: Python<'_>, source: Handle<Source>) -> Res<Object> {
    let length = source.cx(py).read(|ir| source.id.len(ir))?;
    Slice { source, start: 0, step: 1, length }.into_object(py)
}

impl Slice {
    #[inline]
    fn into_object(self, py: Python<'_>) -> Res<Object> {
        match self.source.id {
            Source::Operands(_) => fast::make::<OpOperandList, _>(py, self),
            Source::Uses(_) => fast::make::<OpOperands, _>(py, self),
            Source::Results(_) => fast::make::<OpResultList, _>(py, self),
            Source::Regions(_) => fast::make::<RegionSequence, _>(py, self),
            Source::Successors(_) => fast::make::<OpSuccessors, _>(py, self),
            Source::Arguments(_) => fast::make::<BlockArgumentList, _>(py, self),
        }
    }

    /// The position in the whole list of the item at `index`, which is in range.
    #[inline]
    fn outer(&self, index: usize) -> usize {
        (self.start + self.step * index as isize) as usize
    }

    #[inline]
    fn locate(&self, index: isize) -> Res<usize> {
        Ok(self.outer(position(self.source.id.item_name(), index, self.length)?))
    }

    #[inline]
    fn item(&self, py: Python<'_>, index: usize) -> Res<Object> {
        self.source.id.item(self.source.cx(py), self.outer(index))
    }

    fn types(&self, py: Python<'_>) -> Res<Object> {
        let cx = self.source.cx(py);
        let types = cx.read(|ir| {
            let ty = |index| Ok(self.source.id.value(ir, self.outer(index))?.ty());
            (0..self.length).map(ty).collect::<Res<crate::args::Few<Type<'_>>>>()
        })?;
        cx.list(types)
    }
}

#[pymethods]
impl Slice {
    fn __len__(&self) -> usize {
        self.length
    }

    fn __getitem__(&self, key: &Bound<'_, PyAny>) -> Res<Object> {
        let py = key.py();
        let Ok(slice) = key.cast_exact::<PySlice>() else {
            return self.source.id.item(self.source.cx(py), self.locate(key.extract()?)?);
        };
        let part = slice.indices(self.length as isize)?;
        let (start, length) = (self.start + self.step * part.start, part.slicelength);
        let step = if length > 1 { self.step * part.step } else { 1 };
        Self { source: self.source.with(py, self.source.id), start, step, length }.into_object(py)
    }

    #[inline]
    fn __iter__(this: Bound<'_, Self>) -> Res<Object> {
        fast::make::<SliceIterator, _>(this.py(), SliceIterator { slice: this.unbind(), next: AtomicUsize::new(0) })
    }

    fn __add__(this: &Bound<'_, Self>, other: &Bound<'_, Self>) -> Res<Object> {
        let py = this.py();
        if !this.get_type().is(other.get_type()) {
            return Ok(py.NotImplemented());
        }
        let items = [this.get(), other.get()].into_iter().flat_map(|it| (0..it.length).map(|index| it.item(py, index)));
        Ok(PyList::new(py, items.collect::<Res<Vec<_>>>()?)?.into_any().unbind())
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.source.traverse(visit)
    }
}

#[pyclass(frozen, name = "_SliceIterator", module = "ferrule._native")]
struct SliceIterator {
    slice: Py<Slice>,
    next: AtomicUsize,
}

impl fast::Contents for SliceIterator {
    #[inline(always)]
    fn dispose(&self) -> Option<&Object> {
        Some(self.slice.as_any())
    }
}

#[pymethods]
impl SliceIterator {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    #[inline]
    fn __next__(&self, py: Python<'_>) -> Res<Option<Object>> {
        let (slice, index) = (self.slice.get(), self.next.load(Ordering::Relaxed));
        if index >= slice.length {
            return Ok(None);
        }
        self.next.store(index + 1, Ordering::Relaxed);
        slice.item(py, index).map(Some)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.slice)
    }
}

impl fast::Iterable for Slice {
    #[inline]
    fn iterate(this: &Bound<'_, Self>) -> Res<Object> {
        Self::__iter__(this.clone())
    }
}

impl fast::Indexed for Slice {
    #[inline]
    fn lookup(this: &Bound<'_, Self>, key: &Bound<'_, PyAny>) -> Res<Object> {
        this.get().__getitem__(key)
    }
}

impl fast::Cursor for SliceIterator {
    #[inline]
    fn advance(this: &Bound<'_, Self>) -> Res<Option<Object>> {
        this.get().__next__(this.py())
    }
}

/// Replaces an operand or a successor.
fn set_item(slice: &Slice, index: isize, item: &Bound<'_, PyAny>) -> Res<()> {
    let (cx, index) = (slice.source.cx(item.py()), slice.locate(index)?);
    match slice.source.id {
        Source::Operands(op) => cx.take(item).and_then(|value| cx.write(|ir| Ok(ir.set_operand(op, index, value)?))),
        Source::Successors(op) => {
            cx.take(item).and_then(|block| cx.write(|ir| Ok(ir.set_successor(op, index, block)?)))
        }
        _ => Err(Fault::argument("the list cannot be assigned to")),
    }
}

/// An op's operands. Assigning to an index replaces one.
#[pyclass(frozen, extends = Slice, module = "ferrule.ir")]
pub struct OpOperandList;

#[pymethods]
impl OpOperandList {
    /// Their types.
    #[getter]
    fn types(this: &Bound<'_, Self>) -> Res<Object> {
        this.as_super().get().types(this.py())
    }

    fn __setitem__(this: &Bound<'_, Self>, index: isize, value: &Bound<'_, PyAny>) -> Res<()> {
        set_item(this.as_super().get(), index, value)
    }
}

/// An op's operands, as uses.
#[pyclass(frozen, extends = Slice, module = "ferrule.ir")]
pub struct OpOperands;

/// An op's results.
#[pyclass(frozen, extends = Slice, module = "ferrule.ir")]
pub struct OpResultList;

#[pymethods]
impl OpResultList {
    /// Their types.
    #[getter]
    fn types(this: &Bound<'_, Self>) -> Res<Object> {
        this.as_super().get().types(this.py())
    }

    /// The op.
    #[getter]
    fn owner(this: &Bound<'_, Self>) -> Res<Object> {
        let source = &this.as_super().get().source;
        let (cx, Source::Results(op)) = (source.cx(this.py()), source.id) else { return Ok(this.py().None()) };
        cx.wrap(cx.read(|ir| Ok(cx.op(ir.op(op)?)))?)
    }
}

/// An op's regions.
#[pyclass(frozen, extends = Slice, module = "ferrule.ir")]
pub struct RegionSequence;

/// The blocks that an op may branch to. Assigning to an index replaces one.
#[pyclass(frozen, extends = Slice, module = "ferrule.ir")]
pub struct OpSuccessors;

#[pymethods]
impl OpSuccessors {
    fn __setitem__(this: &Bound<'_, Self>, index: isize, block: &Bound<'_, PyAny>) -> Res<()> {
        set_item(this.as_super().get(), index, block)
    }
}

/// A block's arguments.
#[pyclass(frozen, extends = Slice, module = "ferrule.ir")]
pub struct BlockArgumentList;

#[pymethods]
impl BlockArgumentList {
    /// Their types.
    #[getter]
    fn types(this: &Bound<'_, Self>) -> Res<Object> {
        this.as_super().get().types(this.py())
    }
}

pub(super) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_classes!(
        module,
        Slice,
        OpOperandList,
        OpOperands,
        OpResultList,
        RegionSequence,
        OpSuccessors,
        BlockArgumentList
    );
    Ok(())
}

fn hasten<List: pyo3::PyClass>(py: Python<'_>) {
    fast::recycle_flat::<List, Slice>(py);
    fast::hasten_iter::<List, Slice>(py);
    fast::hasten_index::<List, Slice>(py);
}

pub(super) fn add_shortcuts(py: Python<'_>) -> PyResult<()> {
    hasten::<OpOperandList>(py);
    hasten::<OpResultList>(py);
    hasten::<RegionSequence>(py);
    hasten::<BlockArgumentList>(py);
    fast::hasten_next::<SliceIterator>(py);
    fast::recycle_flat::<SliceIterator, SliceIterator>(py);

    Ok(())
}
