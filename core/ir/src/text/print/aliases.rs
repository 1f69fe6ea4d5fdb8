//! Finding the types and attributes that get an alias, naming them and writing their definitions.
//!
//! The search runs the printer itself with its text thrown away, so it meets exactly what will be
//! written, in that order.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::Printer;
use super::attributes::TypeSuffix;
use super::dialect_text::words;
use super::names::sanitize;
use super::table::SerialTable;
use crate::element::LONGEST_PLAIN_TUPLE;
use crate::{AttributeData, Contents, Element, Location, OpaqueText, TypeData, UnitAttr};

/// IR that holds none of these has no aliases.
pub(super) const ALIASED: Contents =
    Contents::ALIAS.union(Contents::AFFINE).union(Contents::LOCATION).union(Contents::DISTINCT);

/// What the search has to look inside.
pub(super) const SEARCHED: Contents = ALIASED.union(Contents::OPAQUE);

/// A type or an attribute that has an alias, or may hold one that has.
struct Node<'c> {
    element: Element<'c>,
    /// The name under which an opaque body used it.
    kept_name: Option<&'c str>,
    /// Whether only ops' locations use it, so that its definition can follow the IR.
    is_deferred: bool,
    /// Its parts, in [`AliasSearch::parts`].
    parts: Range<usize>,
}

#[derive(Default)]
pub(super) struct AliasSearch<'c> {
    /// In the order in which they were met.
    nodes: Vec<Node<'c>>,
    /// One more than each one's position.
    by_element: SerialTable<u32>,
    /// The nodes, each after its parts.
    finished: Vec<usize>,
    parts: Vec<usize>,
    /// The parts met so far of each node that is being searched.
    open_parts: Vec<usize>,
    open_nodes: usize,
    pub in_op_location: bool,
    /// The numbers of the distinct attributes that are written inside opaque bodies.
    opaque_distinct: BTreeSet<usize>,
}

struct Alias<'c> {
    element: Element<'c>,
    /// The name, with its sigil, in [`Aliases::names`].
    name: Range<usize>,
    is_deferred: bool,
    /// Such an alias stands for a plain value, such as `i32`, that is spelled out elsewhere.
    only_in_bodies: bool,
}

/// The aliases of one print, in the order of their definitions.
#[derive(Default)]
pub(super) struct Aliases<'c> {
    list: Vec<Alias<'c>>,
    /// One more than each one's position.
    by_element: SerialTable<u32>,
    names: String,
    /// For each number that an opaque body took, how many below it are free.
    free_distinct_below: Vec<usize>,
}

impl Element<'_> {
    pub(super) fn sigil(self) -> u8 {
        if matches!(self, Self::Type(_)) { b'!' } else { b'#' }
    }
}

/// What the aliases of such values are named after, if they always get one.
fn generated_stem(element: Element<'_>) -> Option<Cow<'_, str>> {
    if let Some(kind) = element.definition() {
        return kind.alias().filter(|stem| !stem.is_empty()).map(|stem| match stem.contains('{') {
            true => sanitize(crate::dialect::alias::fill(stem, element).as_bytes(), b"$_-").into_owned().into(),
            false => sanitize(stem.as_bytes(), b"$_-"),
        });
    }
    let stem = match element {
        Element::Type(ty) => {
            matches!(ty.data(), TypeData::Tuple(types) if types.len() > LONGEST_PLAIN_TUPLE).then_some("tuple")
        }
        Element::Attribute(attribute) => match attribute.data() {
            AttributeData::AffineMap { .. } => Some("map"),
            AttributeData::IntegerSet { .. } => Some("set"),
            AttributeData::Distinct { referenced, .. } => (!referenced.isa::<UnitAttr>()).then_some("distinct"),
            _ => attribute.isa::<Location>().then_some("loc"),
        },
    };
    stem.map(Cow::Borrowed)
}

fn is_opaque(element: Element<'_>) -> bool {
    match element {
        Element::Type(ty) => matches!(ty.data(), TypeData::Opaque { .. }),
        Element::Attribute(attribute) => matches!(attribute.data(), AttributeData::Opaque { .. }),
    }
}

impl<'c> AliasSearch<'c> {
    /// Notes a use of `element`. Returns its node, and whether its parts are still to be searched.
    fn enter(&mut self, element: Element<'c>) -> (usize, bool) {
        let next = self.nodes.len();
        let known = (self.by_element.get(element) as usize).checked_sub(1);
        let index = known.unwrap_or(next);
        if self.open_nodes > 0 {
            self.open_parts.push(index);
        }
        if index == next {
            self.nodes.push(Node { element, kept_name: None, is_deferred: self.in_op_location, parts: 0..0 });
            self.by_element.set(element, self.nodes.len() as u32);
            self.open_nodes += 1;
        } else if !self.in_op_location && self.nodes[index].is_deferred {
            let mut pending = vec![index];
            while let Some(node) = pending.pop().map(|index| &mut self.nodes[index]) {
                if std::mem::take(&mut node.is_deferred) {
                    pending.extend(&self.parts[node.parts.clone()]);
                }
            }
        }
        (index, index == next)
    }

    fn leave(&mut self, index: usize, first_part: usize) {
        let start = self.parts.len();
        self.parts.extend(self.open_parts.drain(first_part..));
        self.nodes[index].parts = start..self.parts.len();
        self.open_nodes -= 1;
        self.finished.push(index);
    }

    /// The nodes that get an alias, with their stems: shallow ones first, then types, then by stem.
    fn in_order(&self) -> Vec<(&Node<'c>, Cow<'c, str>)> {
        let stem = |node: &Node<'c>| match node.kept_name {
            Some(name) => Some(Cow::Borrowed(name.trim_end_matches(|it: char| it.is_ascii_digit()))),
            None => generated_stem(node.element),
        };
        let stems: Vec<_> = self.nodes.iter().map(stem).collect();
        let mut depths = vec![0u32; self.nodes.len()];
        for &index in &self.finished {
            let parts = &self.parts[self.nodes[index].parts.clone()];
            let deepest = parts.iter().map(|&part| depths[part]).max().unwrap_or(0);
            depths[index] = deepest + u32::from(deepest > 0 || stems[index].is_some());
        }
        let named = self.nodes.iter().zip(stems).zip(depths);
        let mut named: Vec<_> =
            named.filter_map(|((node, stem), depth)| Some((depth, node.element.sigil(), stem?, node))).collect();
        named.sort_by(|a, b| (a.0, a.1, &a.2).cmp(&(b.0, b.1, &b.2)));
        named.into_iter().map(|(_, _, stem, node)| (node, stem)).collect()
    }

    /// Names the aliases. A kept name goes to the first value that had it, and no generated name
    /// is one of those.
    pub fn finish(self) -> Aliases<'c> {
        let ordered = self.in_order();
        let mut kept = HashMap::default();
        for (node, _) in &ordered {
            if let Some(name) = node.kept_name {
                kept.entry((node.element.sigil(), name)).or_insert(node.element);
            }
        }
        let mut aliases = Aliases::default();
        let mut counts = HashMap::<&str, usize>::default();
        // Two stems give one name only if one of them ends in a digit.
        let may_clash = ordered.iter().any(|(_, stem)| stem.ends_with(|it: char| it.is_ascii_digit()));
        let mut generated = HashSet::default();
        for (node, stem) in &ordered {
            let (sigil, start) = (node.element.sigil(), aliases.names.len());
            aliases.names.push(char::from(sigil));
            match node.kept_name.filter(|&name| kept[&(sigil, name)] == node.element) {
                Some(name) => aliases.names.push_str(name),
                None => loop {
                    let count = counts.entry(stem).or_default();
                    push_numbered(&mut aliases.names, stem, *count);
                    *count += 1;
                    let name = &aliases.names[start + 1..];
                    let is_free = !name.is_empty() && !kept.contains_key(&(sigil, name));
                    if is_free && (!may_clash || generated.insert(name.to_owned())) {
                        break;
                    }
                    aliases.names.truncate(start + 1);
                },
            }
            let Node { element, is_deferred, .. } = **node;
            let only_in_bodies = node.kept_name.is_some() && !is_opaque(element) && generated_stem(element).is_none();
            aliases.by_element.set(element, aliases.list.len() as u32 + 1);
            aliases.list.push(Alias { element, name: start..aliases.names.len(), is_deferred, only_in_bodies });
        }
        aliases.free_distinct_below =
            self.opaque_distinct.iter().zip(0..).map(|(number, rank)| number - rank).collect();
        aliases
    }
}

fn push_numbered(names: &mut String, stem: &str, number: usize) {
    names.push_str(stem);
    if number != 0 {
        names.extend(stem.ends_with(|it: char| it.is_ascii_digit()).then_some('_'));
        names.push_str(itoa::Buffer::new().format(number));
    }
}

impl<'c> Aliases<'c> {
    fn get(&self, element: Element<'c>) -> Option<&Alias<'c>> {
        let index = self.by_element.get(element).checked_sub(1)?;
        Some(&self.list[index as usize]).filter(|alias| alias.element == element)
    }

    /// The number of the distinct attribute that is printed after `rank` others.
    pub fn distinct_number(&self, rank: usize) -> usize {
        rank + self.free_distinct_below.partition_point(|&free| free <= rank)
    }
}

impl<'c> Printer<'_, 'c> {
    pub(super) fn search_in(&mut self, element: Element<'c>, suffix: TypeSuffix) {
        if element.contains(SEARCHED) {
            self.search_node(element, suffix, None);
        }
    }

    pub(super) fn search_in_opaque(&mut self, text: OpaqueText<'c>) {
        for (name, value) in text.aliases() {
            self.search_node(value, TypeSuffix::Always, Some(name));
        }
        let numbers = words(text.body).filter(|word| word.1 == b"distinct").filter_map(|(start, word)| {
            let rest = text.body[start + word.len()..].strip_prefix(b"[")?;
            let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
            std::str::from_utf8(&rest[..digits]).ok()?.parse::<usize>().ok()
        });
        if let Some(search) = &mut self.search {
            search.opaque_distinct.extend(numbers);
        }
    }

    fn search_node(&mut self, element: Element<'c>, suffix: TypeSuffix, kept_name: Option<&'c str>) {
        let is_own = element.context() == self.context();
        let Some(search) = self.search.as_mut().filter(|_| is_own) else { return };
        let (index, is_new) = search.enter(element);
        let node = &mut search.nodes[index];
        node.kept_name = node.kept_name.or(kept_name);
        if is_new {
            let first_part = search.open_parts.len();
            match element {
                Element::Attribute(it) if matches!(it.data(), AttributeData::FileLocation { .. }) => {}
                _ => self.spell_out(element, suffix),
            }
            if let Some(search) = &mut self.search {
                search.leave(index, first_part);
            }
        }
    }

    /// Returns whether `element` has an alias.
    pub(super) fn write_alias(&mut self, element: Element<'c>) -> bool {
        let Some(aliases) = self.aliases.filter(|_| element.contains(SEARCHED)) else { return false };
        let alias = aliases.get(element).filter(|alias| !alias.only_in_bodies);
        alias.map(|alias| self.write(&aliases.names[alias.name.clone()])).is_some()
    }

    /// Writes what an opaque body referred to by an alias.
    pub(super) fn kept_alias(&mut self, value: Element<'c>) {
        match self.aliases.and_then(|aliases| Some(&aliases.names[aliases.get(value)?.name.clone()])) {
            Some(name) => self.write(name),
            None => self.element(value),
        }
    }

    /// Writes the definitions that go after the IR if `deferred`, or else those that go before.
    pub(super) fn alias_definitions(&mut self, deferred: bool) {
        let Some(aliases) = self.aliases else { return };
        for alias in aliases.list.iter().filter(|alias| alias.is_deferred == deferred) {
            self.write(&aliases.names[alias.name.clone()]);
            self.write(" = ");
            self.spell_out(alias.element, TypeSuffix::Always);
            self.write("\n");
        }
    }
}
