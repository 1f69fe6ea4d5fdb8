//! What a dialect's syntax writes types and attributes with.

use std::fmt;

use foldhash::HashMap;
use indexmap::IndexSet;

use super::PrintOptions;
use super::aliases::{AliasSearch, Aliases};
use super::attributes::TypeSuffix;
use super::output::{Output, TextCache, into_text};
use super::table::Serial;
use crate::limits::{self, MAX_NESTING_DEPTH};
use crate::number::ApFloat;
use crate::{Attribute, Context, DYNAMIC, Element, FunctionType, NamedAttribute, Resource, Result, Type, UnitAttr};

/// Writes text, types and attributes.
///
/// No method writes a space around its text unless it says so. The first failure is remembered,
/// and ends the whole print.
pub struct Printer<'p, 'c> {
    context: &'c Context,
    pub(super) out: Output<'p>,
    pub(super) options: PrintOptions,
    pub(super) aliases: Option<&'p Aliases<'c>>,
    /// Present in the walk that only looks for aliases, whose text is thrown away.
    pub(super) search: Option<Box<AliasSearch<'c>>>,
    pub(super) cache: Option<TextCache>,
    /// The printed number of each distinct attribute.
    pub(super) distinct: HashMap<u64, usize>,
    pub(super) first_distinct: u64,
    pub(super) resources: IndexSet<Resource<'c>, foldhash::fast::RandomState>,
    /// Numbers write themselves to a string.
    pub(super) scratch: String,
    depth: usize,
}

impl<'p, 'c> Printer<'p, 'c> {
    pub(super) fn new(context: &'c Context, options: PrintOptions, out: Output<'p>) -> Self {
        Self {
            context,
            out,
            options,
            aliases: None,
            search: None,
            cache: None,
            distinct: HashMap::default(),
            first_distinct: 0,
            resources: IndexSet::default(),
            scratch: String::new(),
            depth: 0,
        }
    }

    /// What `write` writes, with no aliases.
    pub(crate) fn text_of(context: &'c Context, write: impl FnOnce(&mut Self)) -> Result<String> {
        let mut printer = Self::new(context, PrintOptions::default(), Output::default());
        printer.out.buffer.reserve(32);
        write(&mut printer);
        printer.out.finish().map(into_text)
    }

    /// The context of what is being printed.
    #[inline]
    pub fn context(&self) -> &'c Context {
        self.context
    }

    /// Writes `text` as it is.
    #[inline]
    pub fn write(&mut self, text: &str) {
        self.out.bytes(text.as_bytes());
    }

    /// Writes a number in decimal.
    pub fn integer(&mut self, value: i64) {
        self.out.number(value);
    }

    /// Writes a number in decimal.
    pub fn unsigned(&mut self, value: u64) {
        self.out.number(value);
    }

    /// Writes a literal that reads back to the same bits.
    pub fn float(&mut self, value: &ApFloat) {
        self.float_literal(value);
    }

    /// Writes `text` in quotes, escaped.
    pub fn string(&mut self, text: impl AsRef<[u8]>) {
        self.write("\"");
        self.out.escaped(text.as_ref());
        self.write("\"");
    }

    /// Writes `text` bare if it is a keyword, or else as a string.
    pub fn keyword_or_string(&mut self, text: impl AsRef<[u8]>) {
        let text = text.as_ref();
        let starts_well = text.first().is_some_and(|&byte| byte.is_ascii_alphabetic() || byte == b'_');
        if starts_well && text.iter().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.')) {
            self.out.bytes(text);
        } else {
            self.string(text);
        }
    }

    /// Writes `@name`, with quotes if it needs them.
    pub fn symbol_name(&mut self, name: impl AsRef<[u8]>) {
        self.write("@");
        self.keyword_or_string(name);
    }

    /// Writes a type, or its alias.
    #[inline]
    pub fn ty(&mut self, ty: impl Into<Type<'c>>) {
        self.element(Element::Type(ty.into()));
    }

    /// Writes types with commas between them.
    pub fn types(&mut self, types: impl IntoIterator<Item = Type<'c>>) {
        self.list(types, Self::ty);
    }

    /// Writes an attribute, or its alias.
    #[inline]
    pub fn attribute(&mut self, attribute: impl Into<Attribute<'c>>) {
        self.element(Element::Attribute(attribute.into()));
    }

    /// Writes an attribute without the ` : type` that would end it.
    pub fn attribute_without_type(&mut self, attribute: impl Into<Attribute<'c>>) {
        self.element_with(Element::Attribute(attribute.into()), TypeSuffix::Never);
    }

    /// Writes each item with `write`, with commas between them.
    #[inline]
    pub fn list<T>(&mut self, items: impl IntoIterator<Item = T>, mut write: impl FnMut(&mut Self, T)) {
        for (index, item) in items.into_iter().enumerate() {
            self.comma_unless(index == 0);
            write(self, item);
        }
    }

    /// Writes a shape, such as `4x?x2`.
    pub fn dimensions(&mut self, shape: &[i64]) {
        for (index, &size) in shape.iter().enumerate() {
            self.write(if index == 0 { "" } else { "x" });
            self.size(size);
        }
    }

    /// Writes ` -> type`, or ` -> (types)` unless there is one that is not a function type.
    pub fn arrow_types(&mut self, types: impl IntoIterator<Item = Type<'c>>) {
        let mut types = types.into_iter().fuse();
        match (types.next(), types.next()) {
            (Some(only), None) if !only.isa::<FunctionType>() => {
                self.write(" -> ");
                self.ty(only);
            }
            (first, second) => {
                self.write(" -> (");
                self.types(first.into_iter().chain(second).chain(types));
                self.write(")");
            }
        }
    }

    /// Like [`Self::arrow_types`], but writes nothing for no types.
    pub fn optional_arrow_types(&mut self, types: impl IntoIterator<Item = Type<'c>>) {
        let mut types = types.into_iter().peekable();
        if types.peek().is_some() {
            self.arrow_types(types);
        }
    }

    /// Writes `(inputs) -> results`.
    pub fn functional_type(
        &mut self,
        inputs: impl IntoIterator<Item = Type<'c>>,
        results: impl IntoIterator<Item = Type<'c>>,
    ) {
        self.write("(");
        self.types(inputs);
        self.write(")");
        self.arrow_types(results);
    }

    /// Writes `{name = value, ...}`.
    pub fn dictionary(&mut self, entries: &[NamedAttribute<'c>]) {
        self.write("{");
        self.list(entries.iter().copied(), Self::named_attribute);
        self.write("}");
    }

    /// Writes a space and a dictionary of the entries that are not `elided`, if there are any.
    pub fn optional_dictionary(&mut self, entries: &[NamedAttribute<'c>], elided: &[&str]) {
        let kept = entries.iter().copied().filter(|entry| !elided.contains(&entry.name.as_str()));
        self.entries_after(" {", kept);
    }

    /// Writes `opening`, the entries and a brace, or nothing if there are no entries.
    #[inline]
    pub(super) fn entries_after(&mut self, opening: &str, mut entries: impl Iterator<Item = NamedAttribute<'c>>) {
        let Some(first) = entries.next() else { return };
        self.write(opening);
        self.list(std::iter::once(first).chain(entries), Self::named_attribute);
        self.write("}");
    }

    fn named_attribute(&mut self, entry: NamedAttribute<'c>) {
        self.keyword_or_string(entry.name.as_str());
        if !entry.value.isa::<UnitAttr>() {
            self.write(" = ");
            self.attribute(entry.value);
        }
    }

    #[inline]
    pub(super) fn comma_unless(&mut self, is_first: bool) {
        if !is_first {
            self.write(", ");
        }
    }

    pub(super) fn size(&mut self, size: i64) {
        if size == DYNAMIC { self.write("?") } else { self.integer(size) }
    }

    pub(super) fn element(&mut self, element: Element<'c>) {
        self.cached(element.context(), element.into(), |printer| printer.element_with(element, TypeSuffix::Always));
    }

    /// Writes what `write` wrote before for this value of `owner`, or else calls it.
    #[inline]
    pub(super) fn cached(&mut self, owner: &Context, key: Serial, write: impl FnOnce(&mut Self)) {
        // A hook may hand over a value of another context, whose serial means nothing here.
        let is_own = owner == self.context;
        if is_own && let Some(text) = self.cache.as_ref().and_then(|cache| cache.get(key)) {
            return self.out.bytes(text);
        }
        let start = self.out.position();
        write(self);
        if is_own && let (Some(cache), Some(text)) = (&mut self.cache, self.out.since(start)) {
            cache.insert(key, text);
        }
    }

    #[inline(never)]
    pub(super) fn element_with(&mut self, element: Element<'c>, suffix: TypeSuffix) {
        if self.search.is_some() {
            self.search_in(element, suffix);
        } else if !self.write_alias(element) {
            self.spell_out(element, suffix);
        }
    }

    /// Writes `element` itself, though its parts may be aliases.
    pub(super) fn spell_out(&mut self, element: Element<'c>, suffix: TypeSuffix) {
        self.nested(|printer| match element {
            Element::Type(ty) => printer.type_text(ty),
            Element::Attribute(attribute) => printer.attribute_text(attribute, suffix),
        });
        self.out.send_if_full();
    }

    /// Runs one level deeper. Only a hook that prints what holds it can pass the limit.
    pub(super) fn nested(&mut self, write: impl FnOnce(&mut Self)) {
        if self.depth > 2 * MAX_NESTING_DEPTH {
            self.out.fail(limits::exceeded("the nesting of printed types and attributes", MAX_NESTING_DEPTH));
        }
        if !self.out.has_failed() {
            self.depth += 1;
            limits::with_stack(|| write(self));
            self.depth -= 1;
        }
    }
}

impl fmt::Write for Printer<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write(text);
        Ok(())
    }
}
