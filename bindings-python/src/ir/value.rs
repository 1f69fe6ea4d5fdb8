//! Values: the results of ops and the arguments of blocks.

use std::collections::HashSet;

use ferrule_ir::text::{PrintOptions, PrintState};
use ferrule_ir::{OpId, ValueId, ValueOwner};
use once_cell::sync::OnceCell;
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use super::printing::{AsmState, Flags};
use super::uses::OpOperandIterator;
use super::{Handle, HeldValue, OperationBase};
use crate::context::ContextObject;
use crate::error::{Fault, Res};
use crate::interned::boolean;
use crate::invoke::Invoke;
use crate::location::LocationArg;
use crate::python::dump;
use crate::scope::{Cx, Take, Wrap};
use crate::types::TypeArg;
use crate::{Object, fast};

/// A result of an op or an argument of a block.
#[pyclass(frozen, subclass, generic, name = "Value", module = "ferrule.ir")]
#[derive(Default)]
pub struct ValueObject(OnceCell<Handle<ValueId>>);

/// A result of an op.
#[pyclass(frozen, subclass, extends = ValueObject, module = "ferrule.ir")]
pub struct OpResult;

/// An argument of a block.
#[pyclass(frozen, subclass, extends = ValueObject, module = "ferrule.ir")]
pub struct BlockArgument;

impl fast::Contents for ValueObject {
    #[inline(always)]
    fn dispose(&self) -> Option<&Object> {
        self.0.get().map(Handle::dispose)
    }
}

impl Wrap for HeldValue<'_> {
    #[inline(always)]
    fn wrap(self, cx: Cx<'_>) -> Res<Object> {
        let (py, caster) = (cx.py(), cx.value_caster(self.ty)?);
        let base = ValueObject(OnceCell::with_value(self.handle));
        let value = match self.is_result {
            true => fast::make::<OpResult, _>(py, base)?,
            false => fast::make::<BlockArgument, _>(py, base)?,
        };
        match caster {
            Some(caster) => Ok(caster.invoke_on(value)?.unbind()),
            None => Ok(value),
        }
    }
}

impl Take<'_> for ValueId {
    /// The core checks the context, since an id knows its IR.
    #[inline]
    fn take(_: Cx<'_>, object: &Bound<'_, PyAny>) -> Res<Self> {
        Ok(object.cast::<ValueObject>().map_err(|_| Fault::expected("a Value", object))?.get().handle()?.id)
    }
}

impl ValueObject {
    /// Its value.
    #[inline]
    pub fn handle(&self) -> Res<&Handle<ValueId>> {
        self.0.get().ok_or_else(|| Fault::uninitialised("Value"))
    }

    /// Does the work of `__init__` of a class that takes only results, or only arguments.
    fn fill_if(&self, value: &Bound<'_, Self>, is_result: bool, class: &str) -> Res<()> {
        if value.get().handle()?.read(value.py(), |_, value| Ok(value.defining_op().is_some()))? != is_result {
            let actual = if is_result { "a block's argument" } else { "an op's result" };
            return Err(Fault::value(format!("cannot cast {actual} to {class}")));
        }
        self.__init__(value)
    }

    fn number(&self, py: Python<'_>) -> Res<usize> {
        self.handle()?.read(py, |_, value| Ok(value.number()))
    }

    fn text(&self, py: Python<'_>) -> Res<String> {
        self.handle()?.read(py, |_, value| Ok(value.to_text(&PrintOptions::default())?))
    }
}

#[pymethods]
impl ValueObject {
    #[new]
    #[pyo3(signature = (*_args, **_kwargs))]
    fn new(_args: &Bound<'_, PyAny>, _kwargs: Option<&Bound<'_, PyAny>>) -> Self {
        Self::default()
    }

    fn __init__(&self, value: &Bound<'_, Self>) -> Res<()> {
        self.0.set(value.get().handle()?.share(value.py())).map_err(|_| Fault::initialised_twice("Value"))
    }

    /// Its type.
    #[getter]
    #[pyo3(name = "type")]
    #[inline(always)]
    pub(crate) fn ty(&self, py: Python<'_>) -> Res<Object> {
        self.handle()?.fetch(py, |_, value| Ok(value.ty()))
    }

    /// Changes its type.
    fn set_type(&self, py: Python<'_>, r#type: TypeArg) -> Res<()> {
        self.handle()?.edit(py, |ir, value| ir.set_type(value, r#type.value))
    }

    /// The context that owns it.
    #[getter]
    fn context(&self, py: Python<'_>) -> Res<Py<ContextObject>> {
        Ok(self.handle()?.cx(py).share())
    }

    /// The op whose result it is, or the block whose argument it is.
    #[getter]
    fn owner(&self, py: Python<'_>) -> Res<Object> {
        let handle = self.handle()?;
        let owner = handle.read(py, |cx, value| match value.owner() {
            ValueOwner::Op(op) => Ok(Ok(cx.op(op))),
            ValueOwner::Block(block) => Ok(Err(cx.block(block))),
        })?;
        owner.map_or_else(|block| block.wrap(handle.cx(py)), |op| op.wrap(handle.cx(py)))
    }

    /// An argument's own location, or that of a result's op.
    #[getter]
    fn location(&self, py: Python<'_>) -> Res<Object> {
        self.handle()?.fetch(py, |_, value| Ok(value.location()))
    }

    /// Its uses, newest first.
    #[getter]
    fn uses(&self, py: Python<'_>) -> Res<OpOperandIterator> {
        OpOperandIterator::new(py, self.handle()?)
    }

    /// Makes every use of it a use of `with_`.
    fn replace_all_uses_with(&self, with_: &Bound<'_, Self>) -> Res<()> {
        let new = with_.get().handle()?.id;
        self.handle()?.edit(with_.py(), |ir, old| ir.replace_all_uses(old, new))
    }

    /// Makes every use of it a use of `with_`, except those by one op or by a list of ops.
    fn replace_all_uses_except(&self, with_: &Bound<'_, Self>, exceptions: &Bound<'_, PyAny>) -> Res<()> {
        let (handle, new) = (self.handle()?, with_.get().handle()?.id);
        let cx = handle.cx(with_.py());
        let kept: HashSet<OpId> = match exceptions.is_instance_of::<OperationBase>() {
            true => [cx.take(exceptions)?].into(),
            false => cx.take_all(exceptions)?.into_iter().collect(),
        };
        handle.edit(with_.py(), |ir, old| ir.replace_uses_if(old, new, |it| !kept.contains(&it.owner().id())))
    }

    /// Its name as an operand, such as `%0`. Given an `AsmState`, the name is taken from that.
    #[pyo3(signature = (use_local_scope=None, use_name_loc_as_prefix=false, *, state=None))]
    fn get_name(
        &self,
        py: Python<'_>,
        use_local_scope: Option<&Bound<'_, PyAny>>,
        use_name_loc_as_prefix: bool,
        state: Option<&Bound<'_, AsmState>>,
    ) -> Res<String> {
        if let Some(state) = state.map(Bound::get).or_else(|| Some(use_local_scope?.cast::<AsmState>().ok()?.get())) {
            return self.handle()?.read(py, |_, value| Ok(state.state.value_name(value)));
        }
        let use_local_scope = use_local_scope.map_or(Ok(false), |flag| flag.extract())?;
        let options = Flags { use_local_scope, use_name_loc_as_prefix, ..Flags::default() }.options();
        self.handle()?.read(py, |_, value| Ok(PrintState::for_value(value, &options)?.value_name(value)))
    }

    /// The same value as an `OpResult` or a `BlockArgument`, or as its caster makes it.
    fn maybe_downcast(&self, py: Python<'_>) -> Res<Object> {
        self.handle()?.fetch(py, |cx, value| Ok(cx.value(value)))
    }

    /// Prints it to standard error.
    fn dump(&self, py: Python<'_>) -> Res<()> {
        dump(py, &self.text(py)?)
    }

    fn __str__(this: &Bound<'_, Self>) -> Res<String> {
        let class = match () {
            () if this.is_instance_of::<OpResult>() => "OpResult",
            () if this.is_instance_of::<BlockArgument>() => "BlockArgument",
            () => "Value",
        };
        Ok(format!("{class}({})", this.get().text(this.py())?))
    }

    fn __eq__(&self, other: &Bound<'_, PyAny>) -> Res<Object> {
        let Ok(it) = other.cast::<Self>() else { return Ok(other.py().NotImplemented()) };
        Ok(boolean(other.py(), self.handle()?.id == it.get().handle()?.id))
    }

    fn __hash__(&self) -> Res<u64> {
        Ok(self.handle()?.id.to_bits())
    }

    /// A capsule with its handle of the C API.
    #[getter(_CAPIPtr)]
    fn to_capsule(this: &Bound<'_, Self>) -> Res<Object> {
        crate::capsule::export(this)
    }

    /// The object for a capsule with a handle of the C API.
    #[staticmethod]
    #[pyo3(name = "_CAPICreate")]
    fn from_capsule(capsule: &Bound<'_, PyAny>) -> Res<Object> {
        crate::capsule::import(capsule)
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.0.get().map_or(Ok(()), |handle| handle.traverse(visit))
    }
}

#[pymethods]
impl OpResult {
    #[new]
    #[pyo3(signature = (*_args, **_kwargs))]
    fn new(_args: &Bound<'_, PyAny>, _kwargs: Option<&Bound<'_, PyAny>>) -> PyClassInitializer<Self> {
        PyClassInitializer::from(ValueObject::default()).add_subclass(Self)
    }

    fn __init__(this: &Bound<'_, Self>, value: &Bound<'_, ValueObject>) -> Res<()> {
        this.as_super().get().fill_if(value, true, "OpResult")
    }

    /// Its position among its op's results.
    #[getter]
    fn result_number(this: &Bound<'_, Self>) -> Res<usize> {
        this.as_super().get().number(this.py())
    }
}

#[pymethods]
impl BlockArgument {
    #[new]
    #[pyo3(signature = (*_args, **_kwargs))]
    fn new(_args: &Bound<'_, PyAny>, _kwargs: Option<&Bound<'_, PyAny>>) -> PyClassInitializer<Self> {
        PyClassInitializer::from(ValueObject::default()).add_subclass(Self)
    }

    fn __init__(this: &Bound<'_, Self>, value: &Bound<'_, ValueObject>) -> Res<()> {
        this.as_super().get().fill_if(value, false, "BlockArgument")
    }

    /// Its position among its block's arguments.
    #[getter]
    fn arg_number(this: &Bound<'_, Self>) -> Res<usize> {
        this.as_super().get().number(this.py())
    }

    /// Changes its location.
    fn set_location(this: &Bound<'_, Self>, loc: LocationArg) -> Res<()> {
        this.as_super().get().handle()?.edit(this.py(), |ir, value| ir.set_argument_location(value, loc.value))
    }
}

pub(super) fn add_shortcuts(py: Python<'_>) -> PyResult<()> {
    fast::recycle_flat::<OpResult, ValueObject>(py);
    fast::recycle_flat::<BlockArgument, ValueObject>(py);
    fast::fast_getters!(py, ValueObject {
        c"type": |this| this.get().ty(this.py()),
        c"owner": |this| this.get().owner(this.py()),
    });
    fast::fast_method!(py, ValueObject, replace_all_uses_with, |this, new| {
        Some(this.get().replace_all_uses_with(new.cast().ok()?).map(|()| this.py().None()))
    });
    Ok(())
}
