//! What `Operation` and `OpView` have in common.

use std::sync::atomic::{AtomicBool, Ordering};

use ferrule_ir::analysis::Ignored;
use ferrule_ir::text::GraphKind;
use ferrule_ir::{Mapping, Op, OpId, Position, WalkOrder, Walker};
use once_cell::sync::OnceCell;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};
use pyo3::{PyTraverseError, PyVisit};

use super::attribute_map::OpAttributeMap;
use super::printing::{self, AsmState, Flags};
use super::slice::{self, Source};
use super::{Handle, OpView, insertion, interfaces};
use crate::args::{Int, is_member};
use crate::context::ContextObject;
use crate::error::{Fault, Res};
use crate::interned::boolean;
use crate::invoke::Invoke;
use crate::location::LocationArg;
use crate::python::imported;
use crate::scope::{Cx, Take};
use crate::{Object, fast};

/// The base of `Operation` and `OpView`.
#[pyclass(frozen, subclass, name = "_OperationBase", module = "ferrule.ir")]
pub struct OperationBase {
    pub(super) handle: OnceCell<Handle<OpId>>,
    /// Whether this object made or detached the op. As upstream, any other object takes an op
    /// that is in no block for the top of the IR.
    pub(super) is_loose: AtomicBool,
}

impl OperationBase {
    #[inline]
    pub(super) fn holding(handle: Handle<OpId>, is_loose: bool) -> Self {
        Self { handle: OnceCell::with_value(handle), is_loose: AtomicBool::new(is_loose) }
    }

    /// Its op.
    #[inline]
    pub fn handle(&self) -> Res<&Handle<OpId>> {
        self.handle.get().ok_or_else(|| Fault::uninitialised("OpView"))
    }

    #[inline]
    pub(super) fn is_loose(&self) -> bool {
        self.is_loose.load(Ordering::Relaxed)
    }

    fn move_to(&self, py: Python<'_>, position: Position) -> Res<()> {
        self.handle()?.edit(py, |ir, op| ir.move_op(op, position))
    }
}

impl fast::Contents for OperationBase {
    #[inline(always)]
    fn dispose(&self) -> Option<&Object> {
        self.handle.get().map(Handle::dispose)
    }
}

impl Take<'_> for OpId {
    #[inline]
    fn take(cx: Cx<'_>, object: &Bound<'_, PyAny>) -> Res<Self> {
        let handle = object.cast::<OperationBase>()?.get().handle()?;
        cx.check_same(handle.cx(object.py()), "operation")?;
        Ok(handle.id)
    }
}

/// The one result of `op`.
#[inline]
pub(super) fn only_result<'i, 'c>(op: Op<'i, 'c>) -> Res<ferrule_ir::Value<'i, 'c>> {
    match op.results().len() {
        1 => Ok(op.result(0)?),
        count => Err(Fault::value(format!("'{}' has {count} results, and not exactly one", op.name()))),
    }
}

#[cold]
pub(super) fn no_parent() -> Fault {
    Fault::value("the operation is detached, so it has no parent")
}

/// `"data"` or `"control"`.
pub(super) fn graph_kind(flow: &str) -> Res<GraphKind> {
    match flow {
        "data" => Ok(GraphKind::DataFlow),
        "control" => Ok(GraphKind::ControlFlow),
        _ => Err(Fault::value(format!("the flow is 'data' or 'control', not '{flow}'"))),
    }
}

#[pymethods]
impl OperationBase {
    /// Its full name, such as `arith.addi`.
    #[getter]
    #[inline]
    fn name(&self, py: Python<'_>) -> Res<Object> {
        self.handle()?.fetch(py, |_, op| Ok(op.name()))
    }

    /// The context that owns it.
    #[getter]
    fn context(&self, py: Python<'_>) -> Res<Py<ContextObject>> {
        Ok(self.handle()?.cx(py).share())
    }

    /// Where it came from.
    #[getter]
    fn get_location(&self, py: Python<'_>) -> Res<Object> {
        self.handle()?.fetch(py, |_, op| Ok(op.location()))
    }

    #[setter]
    fn set_location(&self, py: Python<'_>, location: LocationArg) -> Res<()> {
        self.handle()?.edit(py, |ir, op| ir.set_location(op, location.value))
    }

    /// Its attributes, inherent and discardable.
    #[getter]
    #[inline]
    fn attributes(&self, py: Python<'_>) -> Res<Object> {
        fast::make::<OpAttributeMap, _>(py, OpAttributeMap(self.handle()?.share(py)))
    }

    /// Its operands.
    #[getter]
    fn operands(&self, py: Python<'_>) -> Res<Object> {
        slice::of_op(py, self.handle()?, Source::Operands)
    }

    /// Its operands, as uses.
    #[getter]
    fn op_operands(&self, py: Python<'_>) -> Res<Object> {
        slice::of_op(py, self.handle()?, Source::Uses)
    }

    /// Its results.
    #[getter]
    fn results(&self, py: Python<'_>) -> Res<Object> {
        slice::of_op(py, self.handle()?, Source::Results)
    }

    /// Its result, if it has exactly one.
    #[getter]
    #[inline]
    fn result(&self, py: Python<'_>) -> Res<Object> {
        self.handle()?.fetch(py, |cx, op| Ok(cx.value(only_result(op)?)))
    }

    /// Its regions.
    #[getter]
    fn regions(&self, py: Python<'_>) -> Res<Object> {
        slice::of_op(py, self.handle()?, Source::Regions)
    }

    /// The blocks that it may branch to.
    #[getter]
    fn successors(&self, py: Python<'_>) -> Res<Object> {
        slice::of_op(py, self.handle()?, Source::Successors)
    }

    /// The op that it is directly in, or None at the top. A detached op raises `ValueError`.
    #[getter]
    fn parent(&self, py: Python<'_>) -> Res<Object> {
        self.handle()?.fetch(py, |cx, op| match op.parent_block() {
            None if self.is_loose() => Err(no_parent()),
            block => Ok(block.and_then(|block| block.parent_op()).map(|parent| cx.operation(parent))),
        })
    }

    /// False for an op that was made or taken out, and has not been put in a block since.
    #[getter]
    fn attached(&self, py: Python<'_>) -> Res<bool> {
        self.handle()?.read(py, |_, op| Ok(op.parent_block().is_some() || !self.is_loose()))
    }

    /// Checks it and all inside it. Returns True, or raises `MLIRError`.
    fn verify(&self, py: Python<'_>) -> Res<bool> {
        let verdict = printing::read_op(py, self.handle()?, &mut |op| op.verify());
        verdict.map(|()| true).map_err(|fault| match (fault, self.handle()) {
            (Fault::Core(error), Ok(handle)) => handle.cx(py).report("Verification failed", error),
            (other, _) => other,
        })
    }

    /// Moves it to just after `other`.
    fn move_after(&self, other: &Bound<'_, Self>) -> Res<()> {
        self.move_to(other.py(), Position::After(other.get().handle()?.id))
    }

    /// Moves it to just before `other`.
    fn move_before(&self, other: &Bound<'_, Self>) -> Res<()> {
        self.move_to(other.py(), Position::Before(other.get().handle()?.id))
    }

    /// Whether it comes before `other`, which must be in the same block.
    fn is_before_in_block(&self, other: &Bound<'_, Self>) -> Res<bool> {
        let id = other.get().handle()?.id;
        self.handle()?.read(other.py(), |_, op| Ok(op.is_before(op.ir().op(id)?)?))
    }

    /// A deep copy, at `ip` or the current insertion point. With `ip=False` it is detached.
    /// It uses the values and blocks that an `IRMapping` gives, and adds its own to that.
    #[pyo3(signature = (ip=None, *, mapping=None))]
    fn clone(this: &Bound<'_, Self>, ip: Option<&Bound<'_, PyAny>>, mapping: Option<&Bound<'_, PyAny>>) -> Res<Object> {
        match mapping {
            Some(mapping) => Ok(mapping.call_method1("_clone", (this, ip))?.unbind()),
            None => this.get()._clone_with(this.py(), ip, Vec::new()),
        }
    }

    /// The same, with pairs of values or of blocks to replace.
    fn _clone_with(
        &self,
        py: Python<'_>,
        ip: Option<&Bound<'_, PyAny>>,
        pairs: Vec<[Bound<'_, PyAny>; 2]>,
    ) -> Res<Object> {
        let (handle, position, mut mapping) = (self.handle()?, insertion::resolve(py, ip)?, Mapping::new());
        for [old, new] in pairs {
            match (old.cast::<super::BlockObject>(), new.cast::<super::BlockObject>()) {
                (Ok(old), Ok(new)) => mapping.map_block(old.get().0.id, new.get().0.id),
                _ => {
                    let id = |it: &Bound<'_, PyAny>| Res::Ok(it.cast::<super::ValueObject>()?.get().handle()?.id);
                    mapping.map_value(id(&old)?, id(&new)?);
                }
            }
        }
        let cx = handle.cx(py);
        let copy = cx.write(|ir| {
            if let Some(position) = position {
                ir.block_at(position)?;
                insertion::check_room(ir, position)?;
            }
            let copy = ir.clone_op(handle.id, &mut mapping)?;
            position.map_or(Ok(()), |position| ir.move_op(copy, position))?;
            Ok(cx.op(ir.op(copy)?))
        })?;
        copy.into_view(cx, position.is_none())
    }

    /// Takes it out of its block, and returns it. It keeps its operands and uses.
    fn detach_from_parent(this: &Bound<'_, Self>) -> Res<Object> {
        let (py, handle) = (this.py(), this.get().handle()?);
        let cx = handle.cx(py);
        let held = cx.write(|ir| {
            ir.op(handle.id)?.parent_block().ok_or_else(no_parent)?;
            ir.detach_op(handle.id)?;
            Ok(cx.op(ir.op(handle.id)?))
        })?;
        this.get().is_loose.store(true, Ordering::Relaxed);
        if let Some(operation) = this.cast::<OpView>().ok().and_then(|view| view.get().operation.get()) {
            operation.bind(py).as_super().get().is_loose.store(true, Ordering::Relaxed);
        }
        held.into_view(cx, true)
    }

    /// Erases it and all inside it. Nothing else may still use what it defines.
    fn erase(&self, py: Python<'_>) -> Res<()> {
        let handle = self.handle()?;
        Ok(handle.cx(py).shared().erase(|ir| ir.erase_op(handle.id))?)
    }

    /// Calls `callback` with it and each op inside it, by default innermost first.
    ///
    /// The callback may edit the IR. It returns a `WalkResult`, or None to go on. With `op_class`
    /// it sees only ops of that class.
    #[pyo3(signature = (callback, walk_order=None, op_class=None))]
    fn walk(
        &self,
        callback: &Bound<'_, PyAny>,
        walk_order: Option<&Bound<'_, PyAny>>,
        op_class: Option<&Bound<'_, PyType>>,
    ) -> Res<()> {
        let (py, handle) = (callback.py(), self.handle()?);
        let members = imported!(py, "ferrule.ir._enums", "WALK_MEMBERS")?;
        let [pre, post, advance, interrupt, skip] = members.extract::<[Bound<'_, PyAny>; 5]>()?;
        let order = match walk_order {
            Some(order) if is_member(order, &pre)? => WalkOrder::Pre,
            Some(order) if !is_member(order, &post)? => return Err(Fault::expected("a WalkOrder", order)),
            _ => WalkOrder::Post,
        };
        let (cx, mut walker) = (handle.cx(py), handle.read(py, |_, op| Ok(Walker::new(op.id(), order)))?);
        while let Some(op) = cx.read(|ir| Ok(walker.next(ir).map(|op| cx.op(op))))? {
            if let Some(wanted) = op_class
                && !op.class(cx)?.is_subclass(wanted)?
            {
                continue;
            }
            let verdict = callback.invoke_on(cx.wrap(op.handle)?)?;
            if verdict.is(&advance) || verdict.is_none() {
                continue;
            } else if is_member(&verdict, &interrupt)? {
                break;
            } else if is_member(&verdict, &skip)? {
                walker.skip_regions();
            } else if !is_member(&verdict, &advance)? {
                return Err(Fault::expected("a WalkResult from the callback", &verdict));
            }
        }
        Ok(())
    }

    /// Whether it is registered and has a trait, such as `IsTerminatorTrait`.
    fn has_trait(this: &Bound<'_, Self>, trait_cls: &Bound<'_, PyType>) -> Res<bool> {
        match interfaces::trait_of(trait_cls)? {
            Some(wanted) => this.get().handle()?.read(this.py(), |_, op| Ok(op.has_trait(wanted))),
            None => interfaces::has_python_trait(&this.getattr("opview")?, trait_cls),
        }
    }

    /// Whether it and `other` have the same structure, and use the same values from outside.
    #[pyo3(signature = (other, flags=Int(0)))]
    fn is_structurally_equivalent(&self, other: &Bound<'_, Self>, flags: Int<u8>) -> Res<bool> {
        let (id, ignored) = (other.get().handle()?.id, Ignored::from_bits_truncate(flags.0));
        self.handle()?.read(other.py(), |_, op| Ok(op.is_equivalent(op.ir().op(id)?, ignored)))
    }

    /// A hash that structurally equivalent ops share.
    #[pyo3(signature = (flags=Int(0)))]
    fn structural_hash(&self, py: Python<'_>, flags: Int<u8>) -> Res<u64> {
        self.handle()?.read(py, |_, op| Ok(op.structural_hash(Ignored::from_bits_truncate(flags.0))))
    }

    /// Its text, as `str`, or as `bytes` if `binary`.
    #[pyo3(signature = (
        binary=false, large_elements_limit=None, large_resource_limit=None, enable_debug_info=false,
        pretty_debug_info=false, print_generic_op_form=false, use_local_scope=false, use_name_loc_as_prefix=false,
        assume_verified=false, skip_regions=false
    ))]
    #[allow(clippy::too_many_arguments)]
    fn get_asm(
        &self,
        py: Python<'_>,
        binary: bool,
        large_elements_limit: Option<Int<u64>>,
        large_resource_limit: Option<Int<u64>>,
        enable_debug_info: bool,
        pretty_debug_info: bool,
        print_generic_op_form: bool,
        use_local_scope: bool,
        use_name_loc_as_prefix: bool,
        assume_verified: bool,
        skip_regions: bool,
    ) -> Res<Object> {
        let flags = Flags {
            large_elements_limit,
            large_resource_limit,
            enable_debug_info,
            pretty_debug_info,
            print_generic_op_form,
            use_local_scope,
            use_name_loc_as_prefix,
            assume_verified,
            skip_regions,
        };
        printing::text(py, self.handle()?, &flags.options(), binary)
    }

    /// Writes its text to `file`, by default standard output.
    ///
    /// It takes the flags of `get_asm` with `file`, or `(state, file=None, binary=False)` with an `AsmState`.
    #[pyo3(signature = (*args, **kwargs))]
    fn print(this: &Bound<'_, Self>, args: &Bound<'_, PyTuple>, kwargs: Option<&Bound<'_, PyDict>>) -> Res<()> {
        let has_state = args.get_item(0).is_ok_and(|first| first.is_instance_of::<AsmState>())
            || kwargs.map_or(Ok(false), |kwargs| kwargs.contains("state"))?;
        this.call_method(if has_state { "_print_with_state" } else { "_print_with_flags" }, args, kwargs)?;
        Ok(())
    }

    #[pyo3(signature = (state, file=None, binary=false))]
    fn _print_with_state(&self, state: &Bound<'_, AsmState>, file: Option<Object>, binary: bool) -> Res<()> {
        let names = &state.get().state;
        printing::write(state.py(), self.handle()?, file, binary, &|op, sink| names.print(op, sink))
    }

    #[pyo3(signature = (
        large_elements_limit=None, large_resource_limit=None, enable_debug_info=false, pretty_debug_info=false,
        print_generic_op_form=false, use_local_scope=false, use_name_loc_as_prefix=false, assume_verified=false,
        file=None, binary=false, skip_regions=false
    ))]
    #[allow(clippy::too_many_arguments)]
    fn _print_with_flags(
        &self,
        py: Python<'_>,
        large_elements_limit: Option<Int<u64>>,
        large_resource_limit: Option<Int<u64>>,
        enable_debug_info: bool,
        pretty_debug_info: bool,
        print_generic_op_form: bool,
        use_local_scope: bool,
        use_name_loc_as_prefix: bool,
        assume_verified: bool,
        file: Option<Object>,
        binary: bool,
        skip_regions: bool,
    ) -> Res<()> {
        let flags = Flags {
            large_elements_limit,
            large_resource_limit,
            enable_debug_info,
            pretty_debug_info,
            print_generic_op_form,
            use_local_scope,
            use_name_loc_as_prefix,
            assume_verified,
            skip_regions,
        };
        let options = flags.options();
        printing::write(py, self.handle()?, file, binary, &|op, sink| op.print(&options, sink))
    }

    /// Writes it as MLIR bytecode to a binary file or a path, by default in the newest version.
    #[pyo3(signature = (file, desired_version=None))]
    fn write_bytecode(&self, py: Python<'_>, file: Object, desired_version: Option<Int<i64>>) -> Res<()> {
        let version = desired_version.map_or(Ok(ferrule_ir::bytecode::VERSION), |version| version.0.try_into());
        let version = version.map_err(|_| Fault::value("there is no such version of bytecode"))?;
        if file.bind(py).hasattr("write")? {
            return printing::write(py, self.handle()?, Some(file), true, &|op, sink| op.write_bytecode(version, sink));
        }
        // A failure to encode must not cost the old file.
        let (path, mut bytes) = (file.extract::<std::path::PathBuf>(py)?, Vec::new());
        printing::read_op(py, self.handle()?, &mut |op| op.write_bytecode(version, &mut bytes))?;
        Ok(py.detach(|| std::fs::write(path, bytes)).map_err(PyErr::from)?)
    }

    /// A Graphviz drawing of its `"data"` flow or its `"control"` flow, as DOT text.
    #[pyo3(signature = (flow="data"))]
    fn to_graphviz(&self, py: Python<'_>, flow: &str) -> Res<String> {
        let (kind, handle) = (graph_kind(flow)?, self.handle()?);
        printing::describe(handle.cx(py), &|ir| ir.op(handle.id)?.to_graphviz(kind))
    }

    fn __str__(&self, py: Python<'_>) -> Res<Object> {
        printing::text(py, self.handle()?, &Default::default(), false)
    }

    fn _repr_html_(&self, py: Python<'_>) -> Res<String> {
        printing::html(py, self.handle()?)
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
        self.handle.get().map_or(Ok(()), |handle| handle.traverse(visit))
    }
}

pub(super) fn add_shortcuts(py: Python<'_>) -> PyResult<()> {
    fast::fast_getters!(py, OperationBase {
        c"name": |this| this.get().name(this.py()),
        c"attributes": |this| this.get().attributes(this.py()),
        c"operands": |this| this.get().operands(this.py()),
        c"results": |this| this.get().results(this.py()),
        c"result": |this| this.get().result(this.py()),
        c"regions": |this| this.get().regions(this.py()),
    });
    fast::fast_method!(py, OperationBase, erase, |this| Some(this.get().erase(this.py()).map(|()| this.py().None())));
    fast::recycle_flat::<OpAttributeMap, OpAttributeMap>(py);
    fast::hasten_index::<OpAttributeMap, OpAttributeMap>(py);

    Ok(())
}
