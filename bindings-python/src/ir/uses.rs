//! The uses of a value.

use std::collections::VecDeque;

use ferrule_ir::{Ir, Op, OpId, Use, ValueId};
use parking_lot::Mutex;
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use super::Handle;
use crate::Object;
use crate::error::Res;
use crate::scope::{Cx, Wrap};

/// One use of a value: an op, and which of its operands it is.
#[pyclass(frozen, module = "ferrule.ir")]
pub struct OpOperand {
    op: Handle<OpId>,
    /// Which of the op's operands it is.
    #[pyo3(get)]
    operand_number: usize,
}

impl OpOperand {
    pub fn new(cx: Cx<'_>, op: Op<'_, '_>, operand_number: usize) -> Self {
        Self { op: cx.operation(op), operand_number }
    }
}

impl Wrap for OpOperand {
    fn wrap(self, cx: Cx<'_>) -> Res<Object> {
        Ok(Py::new(cx.py(), self)?.into_any())
    }
}

#[pymethods]
impl OpOperand {
    /// The op.
    #[getter]
    fn owner(&self, py: Python<'_>) -> Res<Object> {
        self.op.fetch(py, |cx, op| Ok(cx.op(op)))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.op.traverse(visit)
    }
}

/// How many uses are listed at first, so that asking whether there is any takes constant time.
const FIRST_USES: usize = 8;

type Place = (OpId, usize);

fn place(it: Use<'_, '_>) -> Place {
    (it.owner().id(), it.number())
}

/// The uses that are still to come. A list of them, unlike a link, survives any edit.
struct Remaining {
    value: ValueId,
    places: VecDeque<Place>,
    /// The first few uses, until the others have been listed.
    first: Option<Vec<Place>>,
}

impl Remaining {
    fn next<'i, 'c>(&mut self, ir: &'i Ir<'c>) -> Option<(Op<'i, 'c>, usize)> {
        loop {
            if self.places.len() <= 1
                && let Some(first) = self.first.take()
            {
                // New uses come first, so the ones not yet seen follow any of the first that is still there.
                let mut all: Vec<Place> = ir.find_value(self.value)?.uses().map(place).collect();
                all.drain(..all.iter().rposition(|it| first.contains(it)).map_or(0, |last| last + 1));
                self.places.extend(all);
            }
            let (op, number) = self.places.pop_front()?;
            let op = ir.find_op(op).filter(|op| op.operands().get(number).is_some_and(|it| it.id() == self.value));
            if let Some(op) = op {
                return Some((op, number));
            }
        }
    }
}

/// Goes through the uses of a value, newest first. They may be changed meanwhile.
#[pyclass(frozen, module = "ferrule.ir")]
pub struct OpOperandIterator(Handle<Mutex<Remaining>>);

impl OpOperandIterator {
    pub fn new(py: Python<'_>, value: &Handle<ValueId>) -> Res<Self> {
        let places: Vec<Place> = value.read(py, |_, value| Ok(value.uses().take(FIRST_USES).map(place).collect()))?;
        let first = (places.len() == FIRST_USES).then(|| places.clone());
        Ok(Self(value.with(py, Mutex::new(Remaining { value: value.id, places: places.into(), first }))))
    }
}

#[pymethods]
impl OpOperandIterator {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> Res<Option<OpOperand>> {
        let cx = self.0.cx(py);
        cx.read(|ir| Ok(self.0.id.lock().next(ir).map(|(op, number)| OpOperand::new(cx, op, number))))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.0.traverse(visit)
    }
}
