//! Erasing the symbols that nothing needs.

use foldhash::{HashMap, HashSet};

use crate::dialect::{SymbolTables, Trait};
use crate::rewrite::failure;
use crate::symbols::{Visibility, for_each_reference};
use crate::{Attribute, AttributeData, Contents, Element, Ir, Op, OpId, Result, StringAttr, SymbolRefAttr};

/// Erases each symbol in the table `root`, and in the tables nested there, that cannot be seen
/// from outside and that no op which stays refers to.
pub fn symbol_dce(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let table = ir.op(root)?;
    if !table.has_trait(Trait::SymbolTable) {
        return Err(failure(
            table,
            format!("'{}' is not a symbol table, so symbol-dce cannot run on it", table.name()),
        ));
    }
    let dead = dead_symbols(table, &|_| true);
    if dead.is_empty() { Ok(()) } else { ir.erase(&dead, &[]) }
}

/// The symbols inside `root` that `may_go` picks and nothing needs, without those inside them.
pub(super) fn dead_symbols<'i>(root: Op<'i, '_>, may_go: &'i dyn Fn(Op<'_, '_>) -> bool) -> Vec<OpId> {
    let (tables, live, pending, scopes, entered) = Default::default();
    let mut search = Search { may_go, tables, live, pending, scopes, entered };
    let is_hidden =
        root.parent_op().is_none() || root.symbol_name().is_none() || root.visibility() == Visibility::Private;
    let mut candidates = Vec::new();
    search.enter(root, None, is_hidden, &mut candidates);
    while let Some((op, scope)) = search.pending.pop() {
        search.follow_references(op, scope);
        if op.has_regions() {
            let is_hidden =
                search.scopes[scope].is_hidden || op.symbol_name().is_none() || op.visibility() == Visibility::Private;
            search.enter(op, Some(scope), is_hidden, &mut candidates);
        }
    }
    candidates.retain(|op| !search.live.contains(op));
    candidates
}

/// An op that is a symbol table, or may be one.
struct Scope<'i, 'c> {
    table: Op<'i, 'c>,
    /// Where the search goes on, if the op is not known to be a table.
    outer: Option<usize>,
    /// Whether nothing outside the root can name its symbols.
    is_hidden: bool,
}

struct Search<'i, 'c> {
    may_go: &'i dyn Fn(Op<'_, '_>) -> bool,
    tables: SymbolTables<'c>,
    /// The symbols that are referred to.
    live: HashSet<OpId>,
    /// Live ops that have yet to be read, each with its scope.
    pending: Vec<(Op<'i, 'c>, usize)>,
    scopes: Vec<Scope<'i, 'c>>,
    entered: HashMap<OpId, usize>,
}

impl<'i, 'c> Search<'i, 'c> {
    fn enter(&mut self, op: Op<'i, 'c>, outer: Option<usize>, is_hidden: bool, candidates: &mut Vec<OpId>) {
        let is_table = op.has_trait(Trait::SymbolTable);
        let may_be_table = || op.definition().is_none() && op.children().any(|child| child.symbol_name().is_some());
        let scope = match outer {
            Some(outer) if !is_table && !may_be_table() => outer,
            _ => {
                self.entered.insert(op.id(), self.scopes.len());
                self.scopes.push(Scope { table: op, outer: outer.filter(|_| !is_table), is_hidden });
                self.scopes.len() - 1
            }
        };
        for child in op.children() {
            if !is_table || !self.is_discardable(child, is_hidden) || self.live.contains(&child.id()) {
                self.pending.push((child, scope));
            } else {
                candidates.push(child.id());
            }
        }
    }

    fn follow_references(&mut self, op: Op<'i, 'c>, scope: usize) {
        let mut references = mentions_in_unloaded_attributes(op);
        for_each_reference(op, &mut |reference| references.push(reference));
        for reference in references {
            let mut scope = Some(scope);
            while let Some(index) = scope {
                self.follow(reference, index);
                scope = self.scopes[index].outer;
            }
        }
    }

    /// Marks each symbol on the path of a reference.
    fn follow(&mut self, reference: SymbolRefAttr<'c>, scope: usize) {
        let mut table = self.scopes[scope].table;
        for name in [reference.root()].iter().chain(reference.nested()) {
            let step = SymbolRefAttr::flat(table.context(), name.bytes());
            let Some(symbol) = self.tables.lookup_in(table, step).found() else { return };
            if self.live.insert(symbol.id()) {
                // A table that has not been entered yet will find the mark when it is.
                let entered = self.entered.get(&table.id()).copied();
                let was_passed_over = |&scope: &usize| {
                    table.has_trait(Trait::SymbolTable) && self.is_discardable(symbol, self.scopes[scope].is_hidden)
                };
                let queued = entered.filter(was_passed_over);
                self.pending.extend(queued.map(|scope| (symbol, scope)));
            }
            table = symbol;
        }
    }

    fn is_discardable(&self, op: Op<'_, '_>, is_hidden: bool) -> bool {
        let is_symbol =
            (op.has_trait(Trait::Symbol) || op.has_trait(Trait::OptionalSymbol)) && op.symbol_name().is_some();
        let is_unseen = || match op.visibility() {
            Visibility::Private => true,
            Visibility::Nested => is_hidden,
            Visibility::Public => false,
        };
        is_symbol && is_unseen() && op.is_unused() && (self.may_go)(op)
    }
}

/// An attribute of a dialect that is not loaded is only text, in which any `@name` may be a reference.
fn mentions_in_unloaded_attributes<'c>(op: Op<'_, 'c>) -> Vec<SymbolRefAttr<'c>> {
    let is_suspect = |attribute: &Attribute<'c>| attribute.contains(Contents::OPAQUE);
    let roots = op.properties().into_iter().chain(op.discardable_dictionary().map(Into::into));
    let (mut pending, mut seen, mut mentions) =
        (Vec::from_iter(roots.filter(is_suspect)), HashSet::default(), Vec::new());
    while let Some(attribute) = pending.pop() {
        if !seen.insert(attribute) {
            continue;
        }
        if let AttributeData::Opaque { text, .. } = attribute.data() {
            let names = text
                .body
                .split(|&byte| byte == b'@')
                .skip(1)
                .map(|after| StringAttr::new(op.context(), leading_name(after)));
            mentions.extend(names.filter_map(|name| SymbolRefAttr::new(name, &[]).ok()));
        }
        Element::from(attribute).for_each_part(|part| {
            if let Element::Attribute(part) = part {
                pending.extend(Some(part).filter(is_suspect));
            }
        });
    }
    mentions
}

fn leading_name(text: &[u8]) -> &[u8] {
    let (text, ends): (_, fn(&u8) -> bool) = match text.strip_prefix(b"\"") {
        Some(quoted) => (quoted, |&byte| byte == b'"'),
        None => (text, |byte| !byte.is_ascii_alphanumeric() && !b"_$.".contains(byte)),
    };
    text.split(ends).next().unwrap_or_default()
}
