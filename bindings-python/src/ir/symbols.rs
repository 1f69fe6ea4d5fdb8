//! Symbol tables.

use ferrule_ir::analysis::{self, Visibility};
use ferrule_ir::{ErrorKind, Identifier, Ir, OpId, StringAttr};
use parking_lot::Mutex;
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::{PyTraverseError, PyVisit};

use super::{Handle, OperationBase};
use crate::Object;
use crate::args::Text;
use crate::error::{Fault, Res};
use crate::invoke::Invoke;

type OpArg<'a, 'py> = &'a Bound<'py, OperationBase>;

/// The symbols directly in an op such as a module, by name.
#[pyclass(frozen, subclass, module = "ferrule.ir")]
pub struct SymbolTable(Handle<Mutex<analysis::SymbolTable>>);

impl SymbolTable {
    fn find(&self, ir: &Ir<'_>, name: &str) -> Res<OpId> {
        self.0.id.lock().lookup(ir, name)?.ok_or_else(|| PyKeyError::new_err(name.to_owned()).into())
    }

    fn erase_op(&self, py: Python<'_>, symbol: OpId) -> Res<()> {
        Ok(self.0.cx(py).shared().erase(|ir| self.0.id.lock().erase(ir, symbol))?)
    }
}

#[pymethods]
impl SymbolTable {
    #[new]
    fn new(operation: OpArg) -> Res<Self> {
        let (py, handle) = (operation.py(), operation.get().handle()?);
        match handle.read(py, |_, op| Ok(analysis::SymbolTable::new(op)))? {
            Err(error) if error.kind() == ErrorKind::WrongKind => Err(Fault::argument(error.to_string())),
            table => Ok(Self(handle.with(py, Mutex::new(table?)))),
        }
    }

    fn __getitem__(&self, py: Python<'_>, name: &str) -> Res<Object> {
        let cx = self.0.cx(py);
        cx.wrap(cx.read(|ir| Ok(cx.op(ir.op(self.find(ir, name)?)?)))?)
    }

    fn __contains__(&self, py: Python<'_>, name: &str) -> Res<bool> {
        self.0.cx(py).read(|ir| Ok(self.0.id.lock().lookup(ir, name)?.is_some()))
    }

    fn __delitem__(&self, py: Python<'_>, name: &str) -> Res<()> {
        self.erase_op(py, self.0.cx(py).read(|ir| self.find(ir, name))?)
    }

    /// Adds a symbol that is detached or already in the table's block, and returns its name, which
    /// gets a suffix if another symbol has it.
    fn insert(&self, operation: OpArg) -> Res<Object> {
        let (cx, symbol) = (self.0.cx(operation.py()), operation.get().handle()?.id);
        cx.wrap(cx.write(|ir| Ok(self.0.id.lock().insert(ir, symbol)?.as_attribute()))?)
    }

    /// Erases a symbol of this table.
    fn erase(&self, operation: OpArg) -> Res<()> {
        self.erase_op(operation.py(), operation.get().handle()?.id)
    }

    /// Renames a symbol of this table, and each use of it inside the table. The new name must be free.
    fn rename(&self, py: Python<'_>, name: &str, new_name: &str) -> Res<()> {
        self.0.cx(py).write(|ir| Ok(self.0.id.lock().rename(ir, name, new_name)?))
    }

    /// The name of a symbol.
    #[staticmethod]
    fn get_symbol_name(symbol: OpArg) -> Res<Object> {
        symbol.get().handle()?.fetch(symbol.py(), |_, op| {
            Ok(op.symbol_name().ok_or_else(|| Fault::value(format!("'{}' is not a symbol", op.name())))?.as_attribute())
        })
    }

    /// Renames a symbol. Its uses stay as they are: see `replace_all_symbol_uses`.
    #[staticmethod]
    fn set_symbol_name(symbol: OpArg, name: Text) -> Res<()> {
        symbol.get().handle()?.edit(symbol.py(), |ir, op| ir.set_symbol_name(op, name.0))
    }

    /// The visibility of a symbol: `"public"`, `"private"` or `"nested"`.
    #[staticmethod]
    fn get_visibility(symbol: OpArg) -> Res<Object> {
        Self::get_symbol_name(symbol)?;
        let handle = symbol.get().handle()?;
        handle.fetch(symbol.py(), |cx, op| Ok(StringAttr::new(cx.core(), op.visibility().as_str()).as_attribute()))
    }

    /// Sets the visibility of a symbol.
    #[staticmethod]
    fn set_visibility(symbol: OpArg, visibility: &str) -> Res<()> {
        symbol.get().handle()?.edit(symbol.py(), |ir, op| {
            ir.set_visibility(op, visibility.parse::<Visibility>()?)?;
            // The core leaves out "public", which upstream's bindings store and print.
            let context = ir.context();
            ir.set_attribute(op, Identifier::new(context, "sym_visibility")?, StringAttr::new(context, visibility))
        })
    }

    /// Makes the references to `old_symbol` inside `from_op` refer to `new_symbol`.
    #[staticmethod]
    fn replace_all_symbol_uses(old_symbol: Text, new_symbol: Text, from_op: OpArg) -> Res<()> {
        from_op.get().handle()?.edit(from_op.py(), |ir, op| ir.replace_symbol_uses(old_symbol.0, new_symbol.0, op))
    }

    /// Calls `callback(op, all_uses_visible)` for each symbol table in `from_op`, inner ones first.
    #[staticmethod]
    fn walk_symbol_tables(from_op: OpArg, all_sym_uses_visible: bool, callback: &Bound<'_, PyAny>) -> Res<()> {
        let (py, handle) = (from_op.py(), from_op.get().handle()?);
        let cx = handle.cx(py);
        for (table, visible) in handle.read(py, |_, op| Ok(analysis::symbol_tables(op, all_sym_uses_visible)))? {
            if let Some(table) = cx.read(|ir| Ok(ir.find_op(table).map(|op| cx.operation(op))))? {
                callback.invoke((cx.wrap(table)?, visible))?;
            }
        }
        Ok(())
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.0.traverse(visit)
    }
}
