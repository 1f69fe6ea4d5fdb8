//! Symbols: finding, checking and editing them, their tables and the references to them.

mod lookup;
mod table;
mod uses;
mod verify;

pub use lookup::{Lookup, SymbolTables};
pub use table::{SymbolTable, Visibility, symbol_tables};
pub use uses::{SymbolUse, symbol_uses};
pub(crate) use uses::{for_each_reference, ops_in_scope};
pub(crate) use verify::{verify_symbol, verify_table};
