//! Blocks and regions.

use ferrule_ir::text::PrintOptions;
use ferrule_ir::{Block, BlockId, BlockPosition, LazyLocation, Location, Position, RegionId, Type};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use pyo3::{PyTraverseError, PyVisit};

use super::chain::{BlockIterator, BlockList, OperationIterator, OperationList};
use super::operation::graph_kind;
use super::printing::describe;
use super::slice::{self, Source};
use super::{Handle, OperationBase};
use crate::Object;
use crate::args::{Few, collect, forward_position};
use crate::error::{Fault, Res};
use crate::invoke::Invoke;
use crate::location::{LocationArg, LocationObject};
use crate::python::imported;
use crate::scope::{Cx, Take, Wrap};
use crate::stack;
use crate::types::TypeArg;

type Sequence<'a, 'py> = &'a Bound<'py, PyAny>;

/// A list of ops, with arguments.
#[pyclass(frozen, name = "Block", module = "ferrule.ir")]
pub struct BlockObject(pub Handle<BlockId>);

/// A list of blocks that belongs to an op.
#[pyclass(frozen, name = "Region", module = "ferrule.ir")]
pub struct RegionObject(pub Handle<RegionId>);

impl Wrap for Handle<BlockId> {
    #[inline]
    fn wrap(self, cx: Cx<'_>) -> Res<Object> {
        Ok(Py::new(cx.py(), BlockObject(self))?.into_any())
    }
}

impl Wrap for Handle<RegionId> {
    #[inline]
    fn wrap(self, cx: Cx<'_>) -> Res<Object> {
        Ok(Py::new(cx.py(), RegionObject(self))?.into_any())
    }
}

impl Take<'_> for BlockId {
    fn take(cx: Cx<'_>, object: &Bound<'_, PyAny>) -> Res<Self> {
        let handle = &object.cast::<BlockObject>()?.get().0;
        cx.check_same(handle.cx(object.py()), "block")?;
        Ok(handle.id)
    }
}

/// Makes a block with arguments of these types, at these locations or else at the current one.
pub(super) fn create(
    cx: Cx<'_>,
    position: BlockPosition,
    types: Option<Sequence>,
    locations: Option<Sequence>,
) -> Res<Object> {
    let take = |item: &Bound<'_, PyAny>| cx.take::<Type>(item).map_err(|fault| fault.for_list_item(cx.py()));
    let types = types.map_or_else(|| Ok(Few::new()), |types| collect(types, take))?;
    let locations: Few<Location<'_>> = match locations {
        Some(locations) => cx.take_all(locations)?,
        None if types.is_empty() => Few::new(),
        None => {
            let current: Bound<'_, LocationObject> =
                stack::current_location(cx.py()).ok_or_else(|| stack::missing("Location", "arg_locs"))?;
            Few::from_elem(cx.take(&current)?, types.len())
        }
    };
    if locations.len() != types.len() {
        return Err(Fault::value(format!("expected {} locations, not {}", types.len(), locations.len())));
    }
    let arguments: Few<(_, LazyLocation<'_>)> = types.into_iter().zip(locations.into_iter().map(Into::into)).collect();
    cx.wrap(cx.write(|ir| {
        let block = ir.insert_block(position, &arguments)?;
        Ok(cx.block(ir.block(block)?))
    })?)
}

impl BlockObject {
    /// The blocks that `find` lists, as an instance of `class`.
    fn neighbours(
        &self,
        class: &Bound<'_, PyAny>,
        find: for<'i, 'c> fn(Block<'i, 'c>) -> Vec<Block<'i, 'c>>,
    ) -> Res<Object> {
        let blocks =
            self.0.fetch(class.py(), |cx, block| Ok(Vec::from_iter(find(block).into_iter().map(|it| cx.block(it)))))?;
        Ok(class.invoke((blocks,))?.unbind())
    }
}

#[pymethods]
impl BlockObject {
    /// The op that it is in.
    #[getter]
    fn owner(&self, py: Python<'_>) -> Res<Object> {
        self.0.fetch(py, |cx, block| Ok(block.parent_op().map(|op| cx.op(op))))
    }

    /// The region that it is in.
    #[getter]
    fn region(&self, py: Python<'_>) -> Res<Object> {
        self.0.fetch(py, |cx, block| Ok(block.parent_region().map(|region| cx.region(region))))
    }

    /// Its arguments.
    #[getter]
    fn arguments(&self, py: Python<'_>) -> Res<Object> {
        slice::whole(py, self.0.with(py, Source::Arguments(self.0.id)))
    }

    /// Its ops.
    #[getter]
    fn operations(&self, py: Python<'_>) -> OperationList {
        OperationList(self.0.share(py))
    }

    /// The blocks that its last op may branch to.
    #[getter]
    fn successors(&self, py: Python<'_>) -> Res<Object> {
        self.neighbours(imported!(py, "ferrule.ir", "BlockSuccessors")?, |block| block.successors().collect())
    }

    /// The block of each branch to it.
    #[getter]
    fn predecessors(&self, py: Python<'_>) -> Res<Object> {
        self.neighbours(imported!(py, "ferrule.ir", "BlockPredecessors")?, |block| block.predecessors().collect())
    }

    /// Adds an argument after the others, and returns it.
    fn add_argument(&self, py: Python<'_>, r#type: TypeArg, loc: LocationArg) -> Res<Object> {
        let cx = self.0.cx(py);
        cx.wrap(self.0.edit(py, |ir, block| {
            let argument = ir.add_argument(block, r#type.value, loc.value)?;
            Ok(cx.value(ir.value(argument)?))
        })?)
    }

    /// Erases an argument, which must have no uses.
    fn erase_argument(&self, py: Python<'_>, index: isize) -> Res<()> {
        Ok(self.0.cx(py).shared().erase(|ir| {
            ir.erase_argument(self.0.id, forward_position("argument", index, ir.block(self.0.id)?.arguments().len())?)
        })?)
    }

    /// Makes a block at the start of a region.
    #[staticmethod]
    #[pyo3(signature = (parent, arg_types=None, arg_locs=None))]
    fn create_at_start(
        parent: &Bound<'_, RegionObject>,
        arg_types: Option<Sequence>,
        arg_locs: Option<Sequence>,
    ) -> Res<Object> {
        let region = &parent.get().0;
        create(region.cx(parent.py()), BlockPosition::Start(region.id), arg_types, arg_locs)
    }

    /// Makes a block before this one.
    #[pyo3(signature = (*arg_types, arg_locs=None))]
    fn create_before(&self, arg_types: &Bound<'_, PyTuple>, arg_locs: Option<Sequence>) -> Res<Object> {
        create(self.0.cx(arg_types.py()), BlockPosition::Before(self.0.id), Some(arg_types), arg_locs)
    }

    /// Makes a block after this one.
    #[pyo3(signature = (*arg_types, arg_locs=None))]
    fn create_after(&self, arg_types: &Bound<'_, PyTuple>, arg_locs: Option<Sequence>) -> Res<Object> {
        create(self.0.cx(arg_types.py()), BlockPosition::After(self.0.id), Some(arg_types), arg_locs)
    }

    /// Moves it to the end of a region.
    fn append_to(&self, region: &Bound<'_, RegionObject>) -> Res<()> {
        self.0.edit(region.py(), |ir, block| ir.move_block(block, BlockPosition::End(region.get().0.id)))
    }

    /// Moves an op to its end.
    fn append(&self, operation: &Bound<'_, OperationBase>) -> Res<()> {
        let op = operation.get().handle()?.id;
        self.0.edit(operation.py(), |ir, block| ir.move_op(op, Position::End(block)))
    }

    fn __iter__(&self, py: Python<'_>) -> Res<OperationIterator> {
        OperationIterator::new(py, &self.0)
    }

    fn __str__(&self, py: Python<'_>) -> Res<String> {
        describe(self.0.cx(py), &|ir| ir.block(self.0.id)?.to_text(&PrintOptions::default()))
    }

    fn _repr_html_(&self, py: Python<'_>) -> Res<String> {
        Ok(super::printing::excerpt_html(&self.__str__(py)?))
    }

    fn __eq__(&self, other: &Bound<'_, Self>) -> bool {
        self.0.id == other.get().0.id
    }

    fn __hash__(&self) -> u64 {
        self.0.id.to_bits()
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
        self.0.traverse(visit)
    }
}

#[pymethods]
impl RegionObject {
    /// Its blocks.
    #[getter]
    fn blocks(&self, py: Python<'_>) -> BlockList {
        BlockList(self.0.share(py))
    }

    /// The op that it belongs to.
    #[getter]
    fn owner(&self, py: Python<'_>) -> Res<Object> {
        self.0.fetch(py, |cx, region| Ok(region.parent_op().map(|op| cx.op(op))))
    }

    /// A Graphviz drawing of its `"data"` flow or its `"control"` flow, as DOT text.
    #[pyo3(signature = (flow="data"))]
    fn to_graphviz(&self, py: Python<'_>, flow: &str) -> Res<String> {
        let kind = graph_kind(flow)?;
        describe(self.0.cx(py), &|ir| ir.region(self.0.id)?.to_graphviz(kind))
    }

    fn __iter__(&self, py: Python<'_>) -> Res<BlockIterator> {
        BlockIterator::new(py, &self.0)
    }

    fn __str__(&self, py: Python<'_>) -> Res<String> {
        describe(self.0.cx(py), &|ir| ir.region(self.0.id)?.to_text(&PrintOptions::default()))
    }

    fn _repr_html_(&self, py: Python<'_>) -> Res<String> {
        Ok(super::printing::excerpt_html(&self.__str__(py)?))
    }

    fn __eq__(&self, other: &Bound<'_, Self>) -> bool {
        self.0.id == other.get().0.id
    }

    fn __hash__(&self) -> u64 {
        self.0.id.to_bits()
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
        self.0.traverse(visit)
    }
}
