//! `Operation`, the plain face of an op, and `OpView`, the base of the classes for kinds of op.

use std::sync::atomic::{AtomicBool, Ordering};

use ferrule_ir::{Identifier, OpId};
use once_cell::sync::OnceCell;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyType};
use pyo3::{PyTraverseError, PyVisit, intern};

use super::create::{Layout, Request};
use super::module::{Input, read_ir};
use super::operation::no_parent;
use super::{Handle, HeldOp, OperationBase, ValueObject, interfaces};
use crate::args::{Int, Text};
use crate::error::{Fault, Res};
use crate::location::LocationObject;
use crate::scope::{Cx, Wrap};
use crate::stack::{ContextArg, in_context};
use crate::{Object, fast, raw};

type Optional<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// An operation.
#[pyclass(frozen, extends = OperationBase, module = "ferrule.ir")]
pub struct Operation;

/// An operation, seen through the class for its name. Dialects subclass it.
#[pyclass(frozen, subclass, extends = OperationBase, module = "ferrule.ir")]
#[derive(Default)]
pub struct OpView {
    pub(super) operation: OnceCell<Py<Operation>>,
}

impl Operation {
    #[inline]
    pub(super) fn make(py: Python<'_>, handle: Handle<OpId>, is_loose: bool) -> Res<Py<Self>> {
        let object = fast::make::<Self, _>(py, OperationBase::holding(handle, is_loose))?;
        Ok(object.into_bound(py).cast_into_exact()?.unbind())
    }
}

impl Wrap for Handle<OpId> {
    #[inline]
    fn wrap(self, cx: Cx<'_>) -> Res<Object> {
        fast::make::<Operation, _>(cx.py(), OperationBase::holding(self, false))
    }
}

impl Wrap for HeldOp<'_> {
    #[inline]
    fn wrap(self, cx: Cx<'_>) -> Res<Object> {
        self.into_view(cx, false)
    }
}

impl HeldOp<'_> {
    /// The class of its view.
    pub(super) fn class<'a>(&self, cx: Cx<'a>) -> Res<Bound<'a, PyType>> {
        match cx.op_class(self.name)? {
            Some(class) => Ok(class.cast_into()?),
            None => Ok(cx.py().get_type::<OpView>()),
        }
    }

    #[inline]
    pub(super) fn into_view(self, cx: Cx<'_>, is_loose: bool) -> Res<Object> {
        let Some(class) = cx.op_class(self.name)? else {
            let base = PyClassInitializer::from(OperationBase::holding(self.handle, is_loose));
            return Ok(Py::new(cx.py(), base.add_subclass(OpView::default()))?.into_any());
        };
        OpView::instantiate(class.cast()?, self.handle, is_loose)
    }
}

impl OpView {
    /// An instance of a subclass, without its `__init__`, which would build a new op.
    #[inline]
    fn instantiate(class: &Bound<'_, PyType>, handle: Handle<OpId>, is_loose: bool) -> Res<Object> {
        let view = raw::allocate(class)?;
        Self::fill(view.cast()?, handle, is_loose)?;
        Ok(view.unbind())
    }

    #[inline]
    fn fill(this: &Bound<'_, Self>, handle: Handle<OpId>, is_loose: bool) -> Res<()> {
        let base = this.as_super().get();
        base.handle.set(handle).map_err(|_| Fault::initialised_twice("OpView"))?;
        base.is_loose.store(is_loose, Ordering::Relaxed);
        Ok(())
    }
}

fn parse_op<'a>(cx: Cx<'a>, source: Text, source_name: &str) -> Res<HeldOp<'a>> {
    let name = if source_name.is_empty() { "-" } else { source_name };
    let options = ferrule_ir::text::ParseOptions::default().implicit_module(false);
    let handle = read_ir(cx, Input::Bytes(name, source.0), options, "Unable to parse operation assembly")?;
    let name = cx.read(|ir| Ok(ir.op(handle.id)?.name()))?;
    Ok(HeldOp { handle, name })
}

#[pymethods]
impl Operation {
    /// Makes an op, at `ip` or the current insertion point. With `ip=False`, or with none, it is detached.
    ///
    /// `regions` is the number of empty regions. With `infer_type` the op's definition gives the result types.
    #[staticmethod]
    #[pyo3(signature = (
        name, results=None, operands=None, attributes=None, successors=None, regions=0, loc=None, ip=None,
        infer_type=false
    ))]
    #[allow(clippy::too_many_arguments)]
    fn create<'py>(
        py: Python<'py>,
        name: &str,
        results: Optional<'_, 'py>,
        operands: Optional<'_, 'py>,
        attributes: Option<&Bound<'py, PyDict>>,
        successors: Optional<'_, 'py>,
        regions: i64,
        loc: Option<&Bound<'py, LocationObject>>,
        ip: Optional<'_, 'py>,
        infer_type: bool,
    ) -> Res<Py<Self>> {
        let request = Request { name, results, operands, attributes, successors, loc, ip };
        let (handle, is_loose) = request.create(py, regions, infer_type)?;
        Self::make(py, handle, is_loose)
    }

    /// Reads exactly one op, from text or bytecode. It is detached.
    #[staticmethod]
    #[pyo3(signature = (source, *, source_name="", context=None))]
    fn parse(py: Python<'_>, source: Text, source_name: &str, context: ContextArg) -> Res<Object> {
        in_context(py, context, |cx| parse_op(cx, source, source_name)?.into_view(cx, true))
    }

    /// Itself.
    #[getter]
    #[allow(clippy::self_named_constructors)]
    fn operation(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    /// The same op as an instance of the class for its name.
    #[getter]
    fn opview(this: &Bound<'_, Self>) -> Res<Object> {
        let (py, base) = (this.py(), this.as_super().get());
        base.handle()?.read(py, |cx, op| Ok(cx.op(op)))?.into_view(base.handle()?.cx(py), base.is_loose())
    }

    /// The block that it is in.
    #[getter]
    fn block(this: &Bound<'_, Self>) -> Res<Object> {
        this.as_super()
            .get()
            .handle()?
            .fetch(this.py(), |cx, op| Ok(cx.block(op.parent_block().ok_or_else(no_parent)?)))
    }

    /// Makes each of its operands that is `of` be `with_`.
    fn replace_uses_of_with(
        this: &Bound<'_, Self>,
        of: &Bound<'_, ValueObject>,
        with_: &Bound<'_, ValueObject>,
    ) -> Res<()> {
        let (old, new) = (of.get().handle()?.id, with_.get().handle()?.id);
        this.as_super().get().handle()?.edit(this.py(), |ir, op| {
            ir.value(old).and(ir.value(new))?;
            let operands: Vec<_> = ir.op(op)?.operands().ids().map(|it| if it == old { new } else { it }).collect();
            ir.set_operands(op, &operands)
        })
    }
}

#[pymethods]
impl OpView {
    #[new]
    #[pyo3(signature = (*_args, **_kwargs))]
    fn new(_args: &Bound<'_, PyAny>, _kwargs: Option<&Bound<'_, PyAny>>) -> PyClassInitializer<Self> {
        let base = OperationBase { handle: OnceCell::new(), is_loose: AtomicBool::new(false) };
        PyClassInitializer::from(base).add_subclass(Self::default())
    }

    /// Views an existing `operation`, or builds the op called `name` as `build_generic` does.
    #[pyo3(signature = (
        name=None, opRegionSpec=None, operandSegmentSpecObj=None, resultSegmentSpecObj=None, results=None,
        operands=None, attributes=None, successors=None, regions=None, loc=None, ip=None, *, operation=None
    ))]
    #[allow(clippy::too_many_arguments, non_snake_case)]
    fn __init__<'py>(
        this: &Bound<'py, Self>,
        name: Optional<'_, 'py>,
        opRegionSpec: Option<(Int<usize>, bool)>,
        operandSegmentSpecObj: Optional<'_, 'py>,
        resultSegmentSpecObj: Optional<'_, 'py>,
        results: Optional<'_, 'py>,
        operands: Optional<'_, 'py>,
        attributes: Option<&Bound<'py, PyDict>>,
        successors: Optional<'_, 'py>,
        regions: Option<i64>,
        loc: Option<&Bound<'py, LocationObject>>,
        ip: Optional<'_, 'py>,
        operation: Optional<'_, 'py>,
    ) -> Res<()> {
        let first = name.or(operation).ok_or_else(|| Fault::argument("expected an operation or the name of one"))?;
        let Ok(name) = first.cast::<PyString>() else {
            let base = first.cast::<OperationBase>()?.get();
            Self::fill(this, base.handle()?.share(this.py()), base.is_loose())?;
            if let Ok(operation) = first.cast::<Operation>() {
                let _ = this.get().operation.set(operation.clone().unbind());
            }
            return Ok(());
        };
        if this.as_super().get().handle.get().is_some() {
            return Err(Fault::initialised_twice("OpView"));
        }
        let layout = Layout {
            regions: opRegionSpec.unwrap_or((Int(0), true)),
            operands: operandSegmentSpecObj,
            results: resultSegmentSpecObj,
        };
        let request = Request { name: name.to_str()?, results, operands, attributes, successors, loc, ip };
        let (handle, is_loose) = request.build(this.py(), &layout, regions)?;
        Self::fill(this, handle, is_loose)
    }

    /// The least number of regions, and whether that is also the most.
    #[classattr]
    const _ODS_REGIONS: (usize, bool) = (0, true);

    /// For each group of operands: 1 if it is required, 0 if optional, -1 if variadic. None if there are no segments.
    #[classattr]
    const _ODS_OPERAND_SEGMENTS: Option<i32> = None;

    /// The same for the groups of results.
    #[classattr]
    const _ODS_RESULT_SEGMENTS: Option<i32> = None;

    /// Builds the op `OPERATION_NAME`, with operands and results grouped as the class's `_ODS_` attributes say.
    #[classmethod]
    #[pyo3(signature = (
        results=None, operands=None, attributes=None, successors=None, regions=None, loc=None, ip=None
    ))]
    #[allow(clippy::too_many_arguments)]
    fn build_generic<'py>(
        cls: &Bound<'py, PyType>,
        results: Optional<'_, 'py>,
        operands: Optional<'_, 'py>,
        attributes: Option<&Bound<'py, PyDict>>,
        successors: Optional<'_, 'py>,
        regions: Option<i64>,
        loc: Option<&Bound<'py, LocationObject>>,
        ip: Optional<'_, 'py>,
    ) -> Res<Py<Operation>> {
        let py = cls.py();
        let name = cls.getattr(intern!(py, "OPERATION_NAME"))?;
        let operand_groups = cls.getattr(intern!(py, "_ODS_OPERAND_SEGMENTS"))?;
        let result_groups = cls.getattr(intern!(py, "_ODS_RESULT_SEGMENTS"))?;
        let layout = Layout {
            regions: cls.getattr(intern!(py, "_ODS_REGIONS"))?.extract()?,
            operands: Some(&operand_groups).filter(|groups| !groups.is_none()),
            results: Some(&result_groups).filter(|groups| !groups.is_none()),
        };
        let request = Request { name: name.extract()?, results, operands, attributes, successors, loc, ip };
        let (handle, is_loose) = request.build(py, &layout, regions)?;
        Operation::make(py, handle, is_loose)
    }

    /// Reads exactly one op, which must be an `OPERATION_NAME`. It is detached.
    #[classmethod]
    #[pyo3(signature = (source, *, source_name="", context=None))]
    fn parse(cls: &Bound<'_, PyType>, source: Text, source_name: &str, context: ContextArg) -> Res<Object> {
        let wanted: String = cls.getattr("OPERATION_NAME")?.extract()?;
        in_context(cls.py(), context, |cx| match parse_op(cx, source, source_name)? {
            op if op.name.as_str() == wanted => Self::instantiate(cls, op.handle, true),
            op => {
                let message = format!("expected a '{wanted}' op, not '{}'", op.name);
                Err(cx
                    .report("Unable to parse operation", ferrule_ir::Error::new(ferrule_ir::ErrorKind::Parse, message)))
            }
        })
    }

    /// Whether the op `OPERATION_NAME` is registered and has a trait, such as `IsTerminatorTrait`.
    #[classmethod]
    #[pyo3(signature = (trait_cls, context=None))]
    fn has_trait(cls: &Bound<'_, PyType>, trait_cls: &Bound<'_, PyType>, context: ContextArg) -> Res<bool> {
        let (name, wanted) = (cls.getattr("OPERATION_NAME")?, interfaces::trait_of(trait_cls)?);
        let Some(wanted) = wanted else { return interfaces::has_python_trait(cls, trait_cls) };
        in_context(cls.py(), context, |cx| {
            Ok(Identifier::new(cx.core(), name.extract()?)?.resolve_op()?.is_some_and(|it| it.has_trait(wanted)))
        })
    }

    /// The same op as a plain `Operation`.
    #[getter]
    fn operation(this: &Bound<'_, Self>) -> Res<Py<Operation>> {
        let (py, cell, base) = (this.py(), &this.get().operation, this.as_super().get());
        let operation = match cell.get() {
            Some(operation) => operation,
            None => {
                let made = Operation::make(py, base.handle()?.share(py), base.is_loose())?;
                cell.try_insert(made).unwrap_or_else(|(first, _)| first)
            }
        };
        Ok(operation.clone_ref(py))
    }

    /// Itself.
    #[getter]
    #[allow(clippy::self_named_constructors)]
    fn opview(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(self.operation.get())
    }
}

pub(super) fn add_shortcuts(py: Python<'_>) -> PyResult<()> {
    fast::recycle_flat::<Operation, OperationBase>(py);
    fast::recycle::<OpView>(py);
    fast::fast_getters!(py, OpView {
        c"operation": OpView::operation,
    });
    fast::fast_function!(py, Operation, create, |py,
                                                 name,
                                                 results,
                                                 operands,
                                                 attributes,
                                                 successors,
                                                 regions,
                                                 loc,
                                                 ip| {
        let [results, operands, attributes, successors, loc, ip] =
            [results, operands, attributes, successors, loc, ip].map(|given| given.filter(|it| !it.is_none()));
        let name = name?.cast_exact::<PyString>().ok()?.to_str().ok()?;
        let attributes = attributes.map(Bound::cast_exact).transpose().ok()?;
        let loc = loc.map(Bound::cast).transpose().ok()?;
        let request = Request { name, results, operands, attributes, successors, loc, ip };
        let created = request.create(py, regions.map_or(Some(0), fast::small_integer)?, false);
        Some(created.and_then(|(op, is_loose)| fast::make::<Operation, _>(py, OperationBase::holding(op, is_loose))))
    });

    Ok(())
}
