//! Facts about IR that passes need: dominance, memory effects, and symbols with their uses.

mod dominance;
mod effects;
mod structure;
mod symbol_table;
mod symbol_uses;
mod table;

pub use dominance::Dominance;
pub(crate) use effects::EffectCache;
pub use effects::MemoryEffects;
pub use structure::Ignored;
pub use symbol_table::{SymbolTable, Visibility, symbol_tables};
pub use symbol_uses::{SymbolUse, symbol_uses};
pub(crate) use symbol_uses::{for_each_reference, ops_in_scope};
pub(crate) use table::PagedTable;

pub use crate::verify::DominatorTree;
