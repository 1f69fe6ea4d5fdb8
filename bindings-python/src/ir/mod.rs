//! Operations, modules, regions, blocks and values.

mod attribute_map;
mod block;
mod chain;
mod create;
mod handle;
mod insertion;
mod interfaces;
mod module;
mod operation;
mod printing;
mod slice;
mod symbols;
mod uses;
mod value;
mod view;

use pyo3::prelude::*;

pub use block::{BlockObject, RegionObject};
pub use handle::{Handle, HeldOp, HeldValue};
pub use insertion::InsertionPoint;
pub use module::ModuleObject;
pub(crate) use module::weigh;
pub use operation::OperationBase;
pub use value::{BlockArgument, OpResult, ValueObject};
pub use view::{OpView, Operation};

use crate::add_classes;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_classes!(module, OperationBase, Operation, OpView, ModuleObject, RegionObject, BlockObject, InsertionPoint);
    add_classes!(module, ValueObject, OpResult, BlockArgument, uses::OpOperand, uses::OpOperandIterator);
    add_classes!(module, attribute_map::OpAttributeMap, printing::AsmState, symbols::SymbolTable);
    add_classes!(module, chain::OperationList, chain::OperationIterator, chain::BlockList, chain::BlockIterator);
    slice::register(module)?;
    interfaces::register(module)?;
    let py = module.py();
    crate::fast::hasten_next::<chain::OperationIterator>(py);
    insertion::add_shortcuts(py)?;
    operation::add_shortcuts(py)?;
    view::add_shortcuts(py)?;
    value::add_shortcuts(py)?;
    crate::fast::hasten_lookup::<ValueObject>(module)?;
    slice::add_shortcuts(py)
}
