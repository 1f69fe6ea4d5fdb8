//! Finds the symbol that a reference names.

use foldhash::HashMap;

use crate::dialect::Trait;
use crate::{DictionaryAttr, Op, OpId, StringAttr, SymbolRefAttr};

/// What a reference to a symbol leads to.
#[derive(Clone, Copy, Debug)]
pub enum Lookup<'i, 'c> {
    /// The op that defines it. If that has no definition, it may be any sort of symbol.
    Found(Op<'i, 'c>),
    /// There is no such symbol.
    Missing,
    /// The answer depends on an op whose dialect is not loaded, so a check must pass.
    Unknown,
}

impl<'i, 'c> Lookup<'i, 'c> {
    /// The op, if it was found.
    pub fn found(self) -> Option<Op<'i, 'c>> {
        match self {
            Self::Found(op) => Some(op),
            _ => None,
        }
    }
}

/// Looks symbols up, reading each table once. After a symbol is added, moved or renamed, call
/// [`SymbolTables::forget`] on its table.
#[derive(Default)]
pub struct SymbolTables<'c> {
    tables: HashMap<OpId, Table<'c>>,
    /// The table around each op of a deep nest, so that no lookup walks all of it again.
    shortcuts: HashMap<OpId, Option<OpId>>,
    unknown_answers: usize,
}

#[derive(Default)]
struct Table<'c> {
    symbols: HashMap<StringAttr<'c>, OpId>,
    /// Whether an op in it may hide its name in properties that cannot be read.
    is_uncertain: bool,
    /// The first op that repeats a name, and the one that had it first.
    repeated: Option<(OpId, OpId)>,
}

impl<'c> Table<'c> {
    fn is_blank(&self) -> bool {
        self.symbols.is_empty() && !self.is_uncertain
    }

    fn read(table: Op<'_, 'c>) -> Self {
        let mut this = Self::default();
        let blocks = table.regions().take(1).flat_map(|region| region.blocks());
        for op in blocks.flat_map(|block| block.ops()) {
            let Some(name) = op.symbol_name() else {
                this.is_uncertain |= op.properties().is_some_and(|it| !it.isa::<DictionaryAttr>());
                continue;
            };
            let first = *this.symbols.entry(name).or_insert(op.id());
            if first != op.id() {
                this.repeated.get_or_insert((op.id(), first));
            }
        }
        this
    }
}

impl<'c> Op<'_, 'c> {
    /// The name of the symbol that it defines: its `sym_name`, if that is a string.
    #[inline]
    pub fn symbol_name(self) -> Option<StringAttr<'c>> {
        self.attribute(self.context().names().sym_name)?.dyn_cast()
    }
}

/// `None` if its dialect is not loaded and it might be one.
fn is_table(op: Op<'_, '_>) -> Option<bool> {
    match op.definition() {
        Some(definition) => Some(definition.has_trait(Trait::SymbolTable)),
        None => (op.regions().len() != 1).then_some(false),
    }
}

impl<'c> SymbolTables<'c> {
    /// Knows no table yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A count that grows whenever a lookup gives [`Lookup::Unknown`].
    #[doc(hidden)]
    pub fn unknown_answers(&self) -> usize {
        self.unknown_answers
    }

    fn unknown<'i>(&mut self) -> Lookup<'i, 'c> {
        self.unknown_answers += 1;
        Lookup::Unknown
    }

    /// Reads `table` anew when it is next needed.
    pub fn forget(&mut self, table: OpId) {
        self.tables.remove(&table);
        self.shortcuts = HashMap::default();
    }

    fn table(&mut self, table: Op<'_, 'c>) -> &Table<'c> {
        self.tables.entry(table.id()).or_insert_with(|| Table::read(table))
    }

    /// The first op in `table` that repeats a name, and the one that had it first.
    pub(super) fn first_repetition(&mut self, table: Op<'_, 'c>) -> Option<(OpId, OpId)> {
        self.table(table).repeated
    }

    /// The symbol that `reference` names in the nearest table around `from`.
    pub fn lookup<'i>(&mut self, from: Op<'i, 'c>, reference: SymbolRefAttr<'c>) -> Lookup<'i, 'c> {
        // Each unloaded op on the way out may be that table, or may not.
        let mut answer = Lookup::Missing;
        let mut inner = from;
        while let Some(outer) = self.table_around(inner) {
            answer = match (answer, self.lookup_in(outer, reference)) {
                (Lookup::Missing, only) | (only, Lookup::Missing) => only,
                _ => return self.unknown(),
            };
            if outer.definition().is_some() {
                break;
            }
            inner = outer;
        }
        answer
    }

    /// The nearest op around `inner` that is a table, or is not loaded and may hold symbols.
    fn table_around<'i>(&mut self, inner: Op<'i, 'c>) -> Option<Op<'i, 'c>> {
        const SHORT_WALK: usize = 32;
        let (mut outer, mut steps) = (inner.parent_op(), 0);
        while let Some(op) = outer {
            if is_table(op).unwrap_or_else(|| !self.table(op).is_blank()) {
                break;
            }
            if let Some(&known) = self.shortcuts.get(&op.id()) {
                outer = known.and_then(|id| op.ir().op(id).ok());
                break;
            }
            (outer, steps) = (op.parent_op(), steps + 1);
        }
        if steps > SHORT_WALK {
            let passed = std::iter::successors(inner.parent_op(), |op| op.parent_op()).take(steps);
            self.shortcuts.extend(passed.map(|op| (op.id(), outer.map(Op::id))));
        }
        outer
    }

    /// The symbol that `reference` names in `table` itself.
    pub fn lookup_in<'i>(&mut self, table: Op<'i, 'c>, reference: SymbolRefAttr<'c>) -> Lookup<'i, 'c> {
        let mut current = table;
        for name in std::iter::once(&reference.root()).chain(reference.nested()) {
            if is_table(current) == Some(false) {
                return Lookup::Missing;
            }
            let entries = self.table(current);
            current = match entries.symbols.get(name).and_then(|&id| table.ir().op(id).ok()) {
                Some(op) => op,
                None if entries.is_uncertain => return self.unknown(),
                None => return Lookup::Missing,
            };
        }
        Lookup::Found(current)
    }
}
