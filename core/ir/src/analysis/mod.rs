//! Facts about IR that passes need: dominance, memory effects, and symbols with their uses.

mod dominance;
mod effects;
mod structure;
mod table;

pub use dominance::{Dominance, DominatorTree};
pub(crate) use effects::EffectCache;
pub use structure::Ignored;
pub(crate) use table::PagedTable;

pub use crate::dialect::MemoryEffects;
pub use crate::symbols::{SymbolTable, SymbolUse, Visibility, symbol_tables, symbol_uses};
