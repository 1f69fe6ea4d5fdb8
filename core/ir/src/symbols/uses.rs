//! Finding and replacing references to symbols.

use foldhash::{HashMap, HashSet};

use crate::dialect::Trait;
use crate::limits::with_stack;
use crate::{
    ArrayAttr, Attribute, AttributeData, Contents, DictionaryAttr, Element, Ir, NamedAttribute, Op, OpId, Result,
    StringAttr, SymbolRefAttr,
};

/// One reference to a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SymbolUse<'c> {
    /// The op whose attributes hold it.
    pub op: OpId,
    /// The reference, which starts at the nearest table around the op.
    pub reference: SymbolRefAttr<'c>,
}

/// The references that `from` and the ops inside it make, apart from those inside nested tables.
pub fn symbol_uses<'c>(from: Op<'_, 'c>) -> Vec<SymbolUse<'c>> {
    let mut uses = Vec::new();
    for op in ops_in_scope(from) {
        for_each_reference(op, &mut |reference| uses.push(SymbolUse { op: op.id(), reference }));
    }
    uses
}

/// `from` and the ops inside it, but not those inside another symbol table.
pub(crate) fn ops_in_scope<'i, 'c>(from: Op<'i, 'c>) -> impl Iterator<Item = Op<'i, 'c>> {
    std::iter::successors(Some(from), move |&op| {
        let is_open = op.has_regions() && (op == from || !op.has_trait(Trait::SymbolTable));
        is_open.then(|| op.children().next()).flatten().or_else(|| op.next_outside(from))
    })
}

/// Visits the references in the attributes of `op` itself.
pub(crate) fn for_each_reference<'c>(op: Op<'_, 'c>, visit: &mut dyn FnMut(SymbolRefAttr<'c>)) {
    let may_refer = |attribute: &Attribute<'c>| attribute.contains(Contents::SYMBOL_REF);
    let roots = op.properties().into_iter().chain(op.discardable_dictionary().map(Into::into));
    let mut pending: Vec<_> = roots.rev().filter(may_refer).collect();
    let mut seen = HashSet::default();
    while let Some(attribute) = pending.pop() {
        if let Some(reference) = attribute.dyn_cast() {
            visit(reference);
        } else if seen.insert(attribute) {
            let before = pending.len();
            Element::from(attribute).for_each_part(|part| {
                if let Element::Attribute(part) = part {
                    pending.extend(Some(part).filter(may_refer));
                }
            });
            pending[before..].reverse();
        }
    }
}

impl<'c> Ir<'c> {
    /// Makes the references that [`symbol_uses`] finds in `from` start with `new` in place of `old`.
    pub fn replace_symbol_uses(&mut self, old: impl AsRef<[u8]>, new: impl AsRef<[u8]>, from: OpId) -> Result<()> {
        let (old, new) = (StringAttr::new(self.context(), old), StringAttr::new(self.context(), new));
        let mut renamer = Renamer { old, new, done: HashMap::default() };
        let mut edits = Vec::new();
        for op in ops_in_scope(self.op(from)?) {
            let before = (op.properties(), op.discardable_dictionary());
            let properties = before.0.map(|it| renamer.rename(it)).transpose()?;
            let attributes = before.1.map(|it| renamer.rename(it.into())?.cast()).transpose()?;
            if (properties, attributes) != before {
                edits.push((op.id(), properties, attributes));
            }
        }
        edits.into_iter().try_for_each(|(op, properties, attributes)| self.set_attributes(op, properties, attributes))
    }
}

struct Renamer<'c> {
    old: StringAttr<'c>,
    new: StringAttr<'c>,
    done: HashMap<Attribute<'c>, Attribute<'c>>,
}

impl<'c> Renamer<'c> {
    fn rename(&mut self, attribute: Attribute<'c>) -> Result<Attribute<'c>> {
        if !attribute.contains(Contents::SYMBOL_REF) {
            return Ok(attribute);
        }
        if let Some(&renamed) = self.done.get(&attribute) {
            return Ok(renamed);
        }
        let renamed = with_stack(|| self.rebuild(attribute))?;
        self.done.insert(attribute, renamed);
        Ok(renamed)
    }

    fn rebuild(&mut self, attribute: Attribute<'c>) -> Result<Attribute<'c>> {
        let context = attribute.context();
        Ok(match (*attribute.data(), attribute.definition()) {
            (AttributeData::SymbolRef { root, nested }, _) if root == self.old => {
                SymbolRefAttr::new(self.new, nested)?.into()
            }
            (AttributeData::Array(items), _) => ArrayAttr::new(context, &self.rename_all(items)?)?.into(),
            (AttributeData::Dictionary(entries), _) => {
                let entries =
                    entries.iter().map(|it| Ok(NamedAttribute { name: it.name, value: self.rename(it.value)? }));
                DictionaryAttr::new(context, &entries.collect::<Result<Vec<_>>>()?)?.into()
            }
            (AttributeData::Dialect { parameters, .. }, Some(kind)) => {
                kind.new_attribute(&self.rename_all(parameters)?)?
            }
            _ => attribute,
        })
    }

    fn rename_all(&mut self, items: &[Attribute<'c>]) -> Result<Vec<Attribute<'c>>> {
        items.iter().map(|&item| self.rename(item)).collect()
    }
}
