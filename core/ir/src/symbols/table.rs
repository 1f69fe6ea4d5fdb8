//! Editing symbols and their tables.

use std::fmt;
use std::str::FromStr;

use foldhash::{HashMap, HashSet};

use crate::dialect::Trait;
use crate::{Block, Error, ErrorKind, Ir, Op, OpId, Position, Result, StringAttr};

/// From where a symbol may be referred to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Visibility {
    /// From anywhere, even from outside the IR.
    #[default]
    Public,
    /// Only from within its own table.
    Private,
    /// From anywhere in the IR.
    Nested,
}

impl Visibility {
    /// Its keyword.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Public => "public",
            Self::Private => "private",
            Self::Nested => "nested",
        }
    }
}

impl FromStr for Visibility {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let known = [Self::Public, Self::Private, Self::Nested].into_iter().find(|it| it.as_str() == text);
        known.ok_or_else(|| Error::invalid(format!("a visibility is 'public', 'private' or 'nested', not '{text}'")))
    }
}

impl fmt::Display for Visibility {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Op<'_, '_> {
    /// The visibility of the symbol that it defines.
    pub fn visibility(self) -> Visibility {
        let keyword = self.attribute(self.context().names().sym_visibility).and_then(|it| it.dyn_cast::<StringAttr>());
        keyword.and_then(|it| it.to_str().ok()?.parse().ok()).unwrap_or_default()
    }
}

impl<'c> Ir<'c> {
    /// Renames a symbol. Its uses stay as they are: see [`Ir::replace_symbol_uses`].
    pub fn set_symbol_name(&mut self, symbol: OpId, name: impl AsRef<[u8]>) -> Result<()> {
        name_of(self.op(symbol)?)?;
        let context = self.context();
        self.set_attribute(symbol, context.names().sym_name, StringAttr::new(context, name))
    }

    /// Sets a symbol's visibility. Public is the default, so it is not stored.
    pub fn set_visibility(&mut self, symbol: OpId, visibility: Visibility) -> Result<()> {
        name_of(self.op(symbol)?)?;
        let (context, key) = (self.context(), self.context().names().sym_visibility);
        match visibility {
            Visibility::Public => self.remove_attribute(symbol, key.as_str()).map(drop),
            _ => self.set_attribute(symbol, key, StringAttr::new(context, visibility.as_str())),
        }
    }
}

fn name_of<'c>(symbol: Op<'_, 'c>) -> Result<StringAttr<'c>> {
    let nameless = || Error::invalid(format!("'{}' is not a symbol: it has no string 'sym_name'", symbol.name()));
    symbol.symbol_name().ok_or_else(nameless)
}

fn body_of<'i, 'c>(table: Op<'i, 'c>) -> Result<Block<'i, 'c>> {
    let body = table.regions().next().and_then(|region| region.entry_block());
    body.filter(|_| table.regions().len() == 1 && table.has_trait(Trait::SymbolTable))
        .ok_or_else(|| Error::new(ErrorKind::WrongKind, format!("'{}' is not a symbol table", table.name())))
}

/// The symbols directly in one op, by name. Each call takes constant time, amortised.
///
/// It notices symbols that are added, moved or erased by other means. One that is renamed by
/// other means is found under its new name once [`SymbolTable::insert`] has been given it.
#[derive(Clone, Debug)]
pub struct SymbolTable {
    table: OpId,
    symbols: HashMap<Box<[u8]>, OpId>,
    /// Every op of the body that has been read, symbol or not.
    seen: HashSet<OpId>,
    /// How many ops the body had then.
    length: usize,
    next_suffix: u64,
}

impl SymbolTable {
    /// The table of an op with the trait [`Trait::SymbolTable`].
    pub fn new(table: Op<'_, '_>) -> Result<Self> {
        let (symbols, seen) = Default::default();
        let mut this = Self { table: table.id(), symbols, seen, length: 0, next_suffix: 0 };
        this.catch_up(body_of(table)?);
        Ok(this)
    }

    /// The op whose table it is.
    pub fn op(&self) -> OpId {
        self.table
    }

    /// The symbol with this name.
    pub fn lookup(&mut self, ir: &Ir<'_>, name: impl AsRef<[u8]>) -> Result<Option<OpId>> {
        let body = body_of(ir.op(self.table)?)?;
        Ok(self.find(body, name.as_ref()).or_else(|| {
            self.catch_up(body);
            self.find(body, name.as_ref())
        }))
    }

    /// Adds a symbol that is in the table's body or in no block, and returns its name, which gets
    /// a suffix if another symbol has it.
    pub fn insert<'c>(&mut self, ir: &mut Ir<'c>, symbol: OpId) -> Result<StringAttr<'c>> {
        let (body, op) = (body_of(ir.op(self.table)?)?, ir.op(symbol)?);
        let wanted = name_of(op)?.bytes();
        match op.parent_block() {
            Some(block) if block == body => {}
            Some(_) => return Err(Error::new(ErrorKind::InvalidEdit, "the symbol is already in another operation")),
            None => {
                let terminator = body.last_op().filter(|last| last.has_trait(Trait::Terminator));
                let position = terminator.map_or(Position::End(body.id()), |last| Position::Before(last.id()));
                ir.move_op(symbol, position)?;
            }
        }
        let mut name = wanted.to_vec();
        while self.lookup(ir, &name)?.is_some_and(|holder| holder != symbol) {
            name = [wanted, format!("_{}", self.next_suffix).as_bytes()].concat();
            self.next_suffix += 1;
        }
        if name != wanted {
            ir.set_symbol_name(symbol, &name)?;
        }
        self.symbols.insert(name.into(), symbol);
        name_of(ir.op(symbol)?)
    }

    /// Renames a symbol of this table, and each use of it inside the table. The new name must be free.
    pub fn rename(&mut self, ir: &mut Ir<'_>, old: &str, new: &str) -> Result<()> {
        let symbol = self.lookup(ir, old)?.ok_or_else(|| Error::invalid(format!("there is no symbol '{old}'")))?;
        if self.lookup(ir, new)?.is_some_and(|other| other != symbol) {
            return Err(Error::invalid(format!("there is a symbol '{new}' already")));
        }
        ir.replace_symbol_uses(old, new, self.table)?;
        ir.set_symbol_name(symbol, new)?;
        self.symbols.insert(new.as_bytes().into(), symbol);
        Ok(())
    }

    /// Erases a symbol of this table. References to it stay as they are.
    pub fn erase(&mut self, ir: &mut Ir<'_>, symbol: OpId) -> Result<()> {
        let (body, op) = (body_of(ir.op(self.table)?)?, ir.op(symbol)?);
        let name = name_of(op)?;
        if op.parent_block() != Some(body) {
            return Err(Error::invalid(format!("the symbol '{}' is not in this table", name.to_string_lossy())));
        }
        ir.erase_op(symbol)?;
        if self.seen.remove(&symbol) {
            self.length = self.length.saturating_sub(1);
        }
        Ok(())
    }

    fn find(&mut self, body: Block<'_, '_>, name: &[u8]) -> Option<OpId> {
        let id = *self.symbols.get(name)?;
        let op = body.ir().find_op(id).filter(|op| op.parent_block() == Some(body));
        if op.and_then(Op::symbol_name).is_some_and(|own| own.bytes() == name) {
            return Some(id);
        }
        self.symbols.remove(name);
        if self.seen.remove(&id) {
            self.length = self.length.saturating_sub(1);
        }
        if let Some(renamed) = op {
            self.read(renamed);
        }
        None
    }

    /// Reads the new ops at either end, and all of them only if some are still unaccounted for.
    fn catch_up(&mut self, body: Block<'_, '_>) {
        let is_new = |op: &Op<'_, '_>| !self.seen.contains(&op.id());
        let front = body.ops().take_while(is_new).count();
        let back = body.ops().rev().skip_while(|op| op.has_trait(Trait::Terminator)).take_while(is_new);
        let mut new: Vec<_> = back.collect();
        new.extend(body.ops().take(front).rev());
        new.into_iter().rev().for_each(|op| self.read(op));
        if self.length < body.ops().len() {
            body.ops().for_each(|op| self.read(op));
        }
        self.length = body.ops().len();
    }

    fn read(&mut self, op: Op<'_, '_>) {
        self.length += usize::from(self.seen.insert(op.id()));
        let Some(name) = op.symbol_name() else { return };
        let holder = self.symbols.entry(name.bytes().into()).or_insert(op.id());
        let holds = |it: Op<'_, '_>| it.parent_block() == op.parent_block() && it.symbol_name() == Some(name);
        if !op.ir().find_op(*holder).is_some_and(holds) {
            *holder = op.id();
        }
    }
}

/// The symbol tables in `op` and `op` itself, inner ones first. With each comes whether all uses
/// of its symbols are in `op`, given whether that is so for the symbols around `op`.
pub fn symbol_tables(op: Op<'_, '_>, all_uses_visible: bool) -> Vec<(OpId, bool)> {
    let (mut tables, mut pending) = (Vec::new(), vec![(op, all_uses_visible)]);
    while let Some((op, mut visible)) = pending.pop() {
        let is_table = op.has_trait(Trait::SymbolTable);
        visible |= !is_table || op.symbol_name().is_none() || op.visibility() == Visibility::Private;
        if is_table {
            tables.push((op.id(), visible));
        }
        pending.extend(op.children().filter(|child| child.has_regions()).map(|child| (child, visible)));
    }
    tables.reverse();
    tables
}
