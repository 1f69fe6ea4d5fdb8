//! Symbol tables.

use std::sync::Arc;

use ferrule_ir::analysis::{SymbolTable, symbol_uses};
use ferrule_ir::{Error, ErrorKind, OpId, Result};
use parking_lot::{Mutex, MutexGuard};

use crate::context::Session;
use crate::error::Outcome;

/// A symbol table. It is used only under its context's lock.
#[derive(uniffi::Object)]
pub struct Symbols {
    session: Arc<Session>,
    table: Mutex<SymbolTable>,
}

impl Symbols {
    fn table(&self) -> Result<MutexGuard<'_, SymbolTable>> {
        self.table.try_lock().ok_or_else(|| Error::new(ErrorKind::InvalidEdit, "the symbol table is being edited"))
    }
}

#[uniffi::export]
impl Symbols {
    #[uniffi::constructor]
    fn new(session: Arc<Session>, op: u64) -> Outcome<Self> {
        let table = Mutex::new(session.read(op, SymbolTable::new)?);
        Ok(Self { session, table })
    }

    fn lookup(&self, name: &str) -> Outcome<u64> {
        Ok(self.session.0.read(|ir| self.table()?.lookup(ir, name))?.map_or(0, OpId::to_bits))
    }

    /// Returns the symbol's name, which has changed if it was taken.
    fn insert(&self, symbol: u64) -> Outcome<String> {
        self.session.write(symbol, |ir, symbol| Ok(self.table()?.insert(ir, symbol)?.to_string_lossy().into_owned()))
    }

    fn erase(&self, symbol: u64) -> Outcome<()> {
        self.session.write(symbol, |ir, symbol| self.table()?.erase(ir, symbol))
    }

    /// Renames a symbol, and each use of it.
    fn rename(&self, old: &str, new: &str) -> Outcome<()> {
        Ok(self.session.0.write(|ir| self.table()?.rename(ir, old, new))?)
    }
}

#[uniffi::export]
impl Session {
    /// The ops inside `op` that refer to the symbol `name`.
    fn symbol_users(&self, op: u64, name: &str) -> Outcome<Vec<u64>> {
        self.read(op, |op| {
            let uses = symbol_uses(op).into_iter().filter(|it| it.reference.root().bytes() == name.as_bytes());
            let mut users: Vec<_> = uses.map(|it| it.op.to_bits()).collect();
            users.dedup();
            Ok(users)
        })
    }
}
