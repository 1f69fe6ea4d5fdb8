//! Symbols

use ferrule_ir::StringAttr;
use ferrule_ir::analysis::{SymbolTable, Visibility, symbol_tables, symbol_uses};
use ferrule_ir::dialect::SymbolTables;

use crate::raw::*;

/// One of `FRL_PUBLIC`, `FRL_PRIVATE` and `FRL_NESTED`.
pub type FrlVisibility = i32;
pub const FRL_PUBLIC: FrlVisibility = 0;
pub const FRL_PRIVATE: FrlVisibility = 1;
pub const FRL_NESTED: FrlVisibility = 2;
const VISIBILITIES: &[(i32, Visibility)] =
    &[(FRL_PUBLIC, Visibility::Public), (FRL_PRIVATE, Visibility::Private), (FRL_NESTED, Visibility::Nested)];

/// The op's `sym_name`. Its `data` is null if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn frl_symbol_name(op: FrlOp, error: *mut FrlError) -> FrlString {
    op.read(error, |it| Ok(it.symbol_name().map_or_else(FrlString::default, |name| name.bytes().into())))
}

/// Renames a symbol, and leaves its uses as they are.
#[unsafe(no_mangle)]
pub extern "C" fn frl_symbol_set_name(op: FrlOp, name: FrlString, error: *mut FrlError) -> FrlStatus {
    op.edit(error, |ir, id| ir.set_symbol_name(id, name.bytes()?))
}

/// From where it may be referred to.
#[unsafe(no_mangle)]
pub extern "C" fn frl_symbol_visibility(op: FrlOp, error: *mut FrlError) -> FrlVisibility {
    op.read(error, |it| Ok(constant_of(VISIBILITIES, it.visibility())))
}

/// Sets that.
#[unsafe(no_mangle)]
pub extern "C" fn frl_symbol_set_visibility(op: FrlOp, visibility: FrlVisibility, error: *mut FrlError) -> FrlStatus {
    op.edit(error, |ir, id| ir.set_visibility(id, choose(VISIBILITIES, visibility, "visibility")?))
}

/// The symbol that a reference names, seen from an op, or null. It reads the whole table: for
/// many lookups, make a `FrlSymbolTable`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_symbol_lookup(from: FrlOp, reference: FrlAttribute, error: *mut FrlError) -> FrlOp {
    from.read(error, |it| {
        Ok(from.context.handle(SymbolTables::new().lookup(it, reference.get_in(it.context())?.cast()?).found()))
    })
}

/// A reference to a symbol, and the op that holds it.
#[repr(C)]
pub struct FrlSymbolUse {
    pub op: FrlOp,
    pub reference: FrlAttribute,
}

/// Copies out the references inside an op, but not those in the symbol tables nested in it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_symbol_uses(
    from: FrlOp,
    uses: *mut FrlSymbolUse,
    capacity: usize,
    error: *mut FrlError,
) -> usize {
    from.read(error, |it| {
        let all = symbol_uses(it).into_iter();
        copy_out(
            uses,
            capacity,
            all.map(|it| FrlSymbolUse { op: from.context.handle(it.op), reference: it.reference.into() }),
        )
    })
}

/// Has those references name `to` wherever they name `name`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_symbol_replace_uses(
    from: FrlOp,
    name: FrlString,
    to: FrlString,
    error: *mut FrlError,
) -> FrlStatus {
    from.edit(error, |ir, id| ir.replace_symbol_uses(name.bytes()?, to.bytes()?, id))
}

/// An op that is a symbol table, and whether all uses of its symbols can be seen.
#[repr(C)]
pub struct FrlSymbolScope {
    pub op: FrlOp,
    pub all_uses_visible: bool,
}

/// Copies out the symbol tables at and inside an op, inner ones first.
#[unsafe(no_mangle)]
pub extern "C" fn frl_symbol_scopes(
    root: FrlOp,
    all_uses_visible: bool,
    scopes: *mut FrlSymbolScope,
    capacity: usize,
    error: *mut FrlError,
) -> usize {
    root.read(error, |it| {
        let all = symbol_tables(it, all_uses_visible).into_iter();
        copy_out(
            scopes,
            capacity,
            all.map(|(op, all_uses_visible)| FrlSymbolScope { op: root.context.handle(op), all_uses_visible }),
        )
    })
}

/// The symbols directly inside an op, by name. It owns no op.
pub struct FrlSymbolTable {
    context: FrlContext,
    table: SymbolTable,
}

/// Indexes an op that is a symbol table, such as a module.
#[unsafe(no_mangle)]
pub extern "C" fn frl_symbol_table_create(op: FrlOp, error: *mut FrlError) -> Option<Box<FrlSymbolTable>> {
    create(error, || op.view(|it| Ok(FrlSymbolTable { context: op.context, table: SymbolTable::new(it)? })))
}

/// Frees it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_symbol_table_destroy(table: Option<Box<FrlSymbolTable>>) {
    drop(table);
}

/// The symbol with this name, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_symbol_table_lookup(
    table: Option<&mut FrlSymbolTable>,
    name: FrlString,
    error: *mut FrlError,
) -> FrlOp {
    call(error, || {
        let FrlSymbolTable { context, table } = required(table, "symbol table")?;
        context.shared()?.read(|ir| Ok(context.handle(table.lookup(ir, name.bytes()?)?)))
    })
}

/// Adds a symbol, at the end if it is in no block, and returns its name, which is changed if it was taken.
#[unsafe(no_mangle)]
pub extern "C" fn frl_symbol_table_insert(
    table: Option<&mut FrlSymbolTable>,
    symbol: FrlOp,
    error: *mut FrlError,
) -> FrlString {
    call(error, || {
        let FrlSymbolTable { context, table } = required(table, "symbol table")?;
        context.shared()?.write(|ir| table.insert(ir, symbol.id_in(*context, ir)?).map(StringAttr::bytes))
    })
}

/// Takes a symbol out of the table, and erases it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_symbol_table_erase(
    table: Option<&mut FrlSymbolTable>,
    symbol: FrlOp,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let FrlSymbolTable { context, table } = required(table, "symbol table")?;
        context.shared()?.erase(|ir| table.erase(ir, symbol.id_in(*context, ir)?))
    })
}

/// Renames a symbol of the table, and each use of it inside the table. The new name must be free.
#[unsafe(no_mangle)]
pub extern "C" fn frl_symbol_table_rename(
    table: Option<&mut FrlSymbolTable>,
    name: FrlString,
    new_name: FrlString,
    error: *mut FrlError,
) -> FrlStatus {
    status(error, || {
        let FrlSymbolTable { context, table } = required(table, "symbol table")?;
        context.shared()?.write(|ir| table.rename(ir, name.text()?, new_name.text()?))
    })
}
