//! Insertion points.

use ferrule_host::Pin;
use ferrule_ir::dialect::Trait;
use ferrule_ir::{Block, Ir, Op, Position};
use once_cell::sync::OnceCell;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::PyBool;
use pyo3::{IntoPyObjectExt, PyTraverseError, PyVisit};

use super::operation::no_parent;
use super::{BlockObject, Handle, OperationBase};
use crate::args::Ignored;
use crate::error::{Fault, Res};
use crate::python::ClassProperty;
use crate::scope::Cx;
use crate::{Object, fast, stack};

/// Where new ops go: before an op, or at the end of a block. Inside `with point:` it is the default.
#[pyclass(frozen, subclass, module = "ferrule.ir")]
#[derive(Default)]
pub struct InsertionPoint(OnceCell<Handle<Position>>);

impl fast::Contents for InsertionPoint {
    #[inline(always)]
    fn dispose(&self) -> Option<&Object> {
        self.0.get().map(Handle::dispose)
    }
}

/// Where the `ip=` argument of a call puts an op: nowhere for `False`, and the current point for `None`.
#[inline]
pub fn resolve(py: Python<'_>, ip: Option<&Bound<'_, PyAny>>) -> Res<Option<Position>> {
    match ip {
        None => stack::current_insertion_point(py).map(|point| Ok(point.get().handle()?.id)).transpose(),
        Some(ip) if ip.is(PyBool::new(py, false)) => Ok(None),
        Some(ip) => Ok(Some(ip.cast::<InsertionPoint>()?.get().handle()?.id)),
    }
}

/// An error unless an op can go at `position`. As upstream, none goes after a block's terminator.
#[inline]
pub fn check_room(ir: &Ir<'_>, position: Position) -> Res<()> {
    match position {
        Position::End(block) => match ir.block(block)?.last_op() {
            Some(last) if last.has_trait(Trait::Terminator) => Err(terminated(last)),
            _ => Ok(()),
        },
        _ => Ok(()),
    }
}

#[cold]
fn terminated(last: Op<'_, '_>) -> Fault {
    let advice = "to insert before it, use InsertionPoint.at_block_terminator(block)";
    PyIndexError::new_err(format!("the block already ends with the terminator '{}': {advice}", last.name())).into()
}

impl InsertionPoint {
    #[inline]
    pub(crate) fn handle(&self) -> Res<&Handle<Position>> {
        self.0.get().ok_or_else(|| Fault::uninitialised("InsertionPoint"))
    }

    /// The point at the end of a block, or before an op.
    #[inline]
    fn by(anchor: &Bound<'_, PyAny>) -> Res<Self> {
        if let Ok(block) = anchor.cast_exact::<BlockObject>() {
            return block.get().0.read(anchor.py(), |cx, block| Ok(Self::between(cx, block, None)));
        }
        let op = anchor.cast::<OperationBase>().map_err(|_| Fault::expected("a Block or an operation", anchor))?;
        let before = |cx, op: Op<'_, '_>| Ok(Self::between(cx, op.parent_block().ok_or_else(no_parent)?, Some(op)));
        op.get().handle()?.read(anchor.py(), before)
    }

    /// The point before `next`, or else at the end of `block`.
    #[inline]
    fn between(cx: Cx<'_>, block: Block<'_, '_>, next: Option<Op<'_, '_>>) -> Self {
        let (pin, position): (Pin, _) = match next {
            Some(op) => (op.into(), Position::Before(op.id())),
            None => (block.into(), Position::End(block.id())),
        };
        Self(OnceCell::with_value(Handle::new(cx, pin, position)))
    }

    /// The point at a position of the core.
    pub fn at(cx: Cx<'_>, ir: &Ir<'_>, position: Position) -> Res<Self> {
        let block = ir.block_at(position)?;
        let next = match position {
            Position::Start(_) => block.first_op(),
            Position::End(_) => None,
            Position::Before(op) => Some(ir.op(op)?),
            Position::After(op) => ir.op(op)?.next(),
        };
        Ok(Self::between(cx, block, next))
    }
}

#[pymethods]
impl InsertionPoint {
    #[new]
    #[pyo3(signature = (*_args, **_kwargs))]
    fn new(_args: &Bound<'_, PyAny>, _kwargs: Option<&Bound<'_, PyAny>>) -> Self {
        Self::default()
    }

    /// The point at the end of a block, or before an op.
    #[pyo3(signature = (block=None, *, beforeOperation=None))]
    #[allow(non_snake_case)]
    fn __init__(&self, block: Option<&Bound<'_, PyAny>>, beforeOperation: Option<&Bound<'_, PyAny>>) -> Res<()> {
        let anchor = block.or(beforeOperation).ok_or_else(|| Fault::argument("expected a Block or an operation"))?;
        let made = Self::by(anchor)?.0.into_inner();
        made.and_then(|handle| self.0.set(handle).ok()).ok_or_else(|| Fault::initialised_twice("InsertionPoint"))
    }

    /// The point before the op that is now first in `block`.
    #[staticmethod]
    fn at_block_begin(block: &Bound<'_, BlockObject>) -> Res<Self> {
        block.get().0.read(block.py(), |cx, block| Ok(Self::between(cx, block, block.first_op())))
    }

    /// The point before the terminator of `block`.
    #[staticmethod]
    fn at_block_terminator(block: &Bound<'_, BlockObject>) -> Res<Self> {
        block.get().0.read(block.py(), |cx, block| {
            let terminator = block.last_op().filter(|last| last.might_have_trait(Trait::Terminator));
            Ok(Self::between(cx, block, Some(terminator.ok_or_else(|| Fault::value("the block has no terminator"))?)))
        })
    }

    /// The point after `operation`.
    #[staticmethod]
    fn after(operation: &Bound<'_, OperationBase>) -> Res<Self> {
        let after = |cx, op: Op<'_, '_>| Ok(Self::between(cx, op.parent_block().ok_or_else(no_parent)?, op.next()));
        operation.get().handle()?.read(operation.py(), after)
    }

    /// The innermost insertion point of this thread's `with` statements. Raises `ValueError` if there is none.
    #[classattr]
    fn current() -> ClassProperty {
        ClassProperty(|py| {
            let point = stack::current_insertion_point(py).ok_or_else(|| Fault::value("no current InsertionPoint"))?;
            Ok(point.into_py_any(py)?)
        })
    }

    /// Puts a detached op here.
    fn insert(&self, operation: &Bound<'_, OperationBase>) -> Res<()> {
        let (op, point) = (operation.get().handle()?.id, self.handle()?);
        point.cx(operation.py()).write(|ir| match ir.op(op)?.parent_block() {
            Some(_) => Err(Fault::value("the operation is in a block already: move it, or detach it first")),
            None => check_room(ir, point.id).and_then(|()| Ok(ir.move_op(op, point.id)?)),
        })
    }

    /// The block that it is in.
    #[getter]
    fn block(&self, py: Python<'_>) -> Res<Object> {
        let (cx, position) = (self.handle()?.cx(py), self.handle()?.id);
        cx.wrap(cx.read(|ir| Ok(cx.block(ir.block_at(position)?)))?)
    }

    /// The op that it is before, or None at the end of a block.
    #[getter]
    fn ref_operation(&self, py: Python<'_>) -> Res<Object> {
        let (cx, Position::Before(op)) = (self.handle()?.cx(py), self.handle()?.id) else { return Ok(py.None()) };
        cx.wrap(cx.read(|ir| Ok(cx.operation(ir.op(op)?)))?)
    }

    fn __enter__<'py>(this: &Bound<'py, Self>) -> Res<Bound<'py, Self>> {
        stack::push(this.get().handle()?.cx(this.py()), this, None, Some(this.clone().unbind()));
        Ok(this.clone())
    }

    #[allow(unused_variables)]
    fn __exit__(this: &Bound<'_, Self>, exc_type: Ignored, exc_value: Ignored, traceback: Ignored) -> Res<()> {
        stack::pop(this)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.0.get().map_or(Ok(()), |handle| handle.traverse(visit))
    }
}

pub(super) fn add_shortcuts(py: Python<'_>) -> PyResult<()> {
    fast::recycle_flat::<InsertionPoint, InsertionPoint>(py);
    fast::fast_function!(py, InsertionPoint, __new__, |py, block| {
        let point = InsertionPoint::by(block.filter(|it| !it.is_none())?);
        Some(point.and_then(|point| fast::make::<InsertionPoint, _>(py, point)))
    });
    fast::fast_method!(py, InsertionPoint, __enter__, |this| {
        Some(InsertionPoint::__enter__(this).map(|point| point.into_any().unbind()))
    });
    fast::fast_method!(py, InsertionPoint, __exit__, |this, _class, _value, _traceback| {
        Some(stack::pop(this).map(|()| this.py().None()))
    });

    Ok(())
}
