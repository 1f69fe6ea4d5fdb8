//! What a dialect's syntax writes ops with.

use std::ops::{Deref, DerefMut};

use foldhash::HashMap;

use super::aliases::Aliases;
use super::census::Census;
use super::names::Names;
use super::output::{Output, TextCache};
use super::{PrintOptions, Printer, RunningHooks};
use crate::{Block, Ir, Location, NamedAttribute, Op, Region, Value, ValueId};

pub(super) const INDENT: usize = 2;

/// What is written of a region beyond its ops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RegionStyle {
    /// The label of the entry block, if that has arguments.
    pub entry_arguments: bool,
    /// The terminator of the entry block.
    pub terminators: bool,
    /// The label of the entry block, if that has no ops.
    pub empty_entry: bool,
}

impl RegionStyle {
    /// All of a region, as the generic form writes it.
    pub const FULL: Self = Self { entry_arguments: true, terminators: true, empty_entry: true };

    /// A style that writes no label for an empty entry block.
    pub const fn new(entry_arguments: bool, terminators: bool) -> Self {
        Self { entry_arguments, terminators, empty_entry: false }
    }
}

impl Default for RegionStyle {
    fn default() -> Self {
        Self::new(true, true)
    }
}

/// Writes operands, successors and regions, and all that a [`Printer`] does.
///
/// An op's syntax may be run twice for one print: first to find aliases, then to write.
pub struct OpPrinter<'p, 'c> {
    printer: Printer<'p, 'c>,
    ir: &'p Ir<'c>,
    pub(super) names: &'p Names,
    /// Present if long blocks may be printed on several threads.
    pub(super) shared_work: Option<&'p Census>,
    /// Region arguments that borrow another value's name.
    shadows: HashMap<ValueId, ValueId>,
    pub(super) indentation: usize,
    pub(super) region_depth: usize,
    /// The dialect whose prefix is left out of op names here.
    pub(super) default_dialect: &'c str,
    _hooks: RunningHooks,
}

/// All that a new [`OpPrinter`] needs. Unlike a printer, it can go to another thread.
#[derive(Clone, Copy)]
pub(super) struct Template<'p, 'c> {
    pub ir: &'p Ir<'c>,
    pub names: &'p Names,
    pub aliases: Option<&'p Aliases<'c>>,
    pub options: PrintOptions,
    pub indentation: usize,
    pub region_depth: usize,
    pub default_dialect: &'c str,
}

impl<'p, 'c> Template<'p, 'c> {
    pub fn printer(self, out: Output<'p>) -> OpPrinter<'p, 'c> {
        let Self { ir, names, aliases, options, indentation, region_depth, default_dialect } = self;
        let mut printer = Printer::new(ir.context(), options, out);
        (printer.aliases, printer.cache) = (aliases, Some(TextCache::default()));
        let (shadows, _hooks) = (HashMap::default(), RunningHooks::enter());
        OpPrinter { printer, ir, names, shared_work: None, shadows, indentation, region_depth, default_dialect, _hooks }
    }
}

impl<'p, 'c> OpPrinter<'p, 'c> {
    /// For printers that carry on from here.
    pub(super) fn template(&self) -> Template<'p, 'c> {
        let Self { ir, names, indentation, region_depth, default_dialect, .. } = *self;
        Template { ir, names, aliases: self.aliases, options: self.options, indentation, region_depth, default_dialect }
    }

    pub(super) fn into_output(self) -> Output<'p> {
        self.printer.out
    }

    /// The IR that is being printed.
    pub fn ir(&self) -> &'p Ir<'c> {
        self.ir
    }

    /// Writes a value's name, such as `%0`.
    #[inline]
    pub fn operand(&mut self, mut value: Value<'_, 'c>) {
        if !self.shadows.is_empty() {
            let ir = value.ir();
            value = self.shadows.get(&value.id()).and_then(|&other| ir.find_value(other)).unwrap_or(value);
        }
        self.names.write_value(value, &mut self.printer.out);
    }

    /// Writes values' names with commas between them.
    pub fn operands<'i>(&mut self, values: impl IntoIterator<Item = Value<'i, 'c>>)
    where
        'c: 'i,
    {
        self.list(values, Self::operand);
    }

    /// Writes values' types with commas between them.
    pub fn value_types<'i>(&mut self, values: impl IntoIterator<Item = Value<'i, 'c>>)
    where
        'c: 'i,
    {
        self.types(values.into_iter().map(Value::ty));
    }

    /// Writes `(operand types) -> result types`.
    pub fn op_functional_type(&mut self, op: Op<'_, 'c>) {
        self.functional_type(op.operands().types(), op.results().types());
    }

    /// Writes a block's name, such as `^bb1`.
    pub fn successor(&mut self, block: Block<'_, 'c>) {
        self.names.write_block(self.names.block_number(block), &mut self.printer.out);
    }

    /// Writes `^bb1(%0, %1 : i32, f32)`, or the name alone for no operands.
    pub fn successor_with_operands<'i>(
        &mut self,
        block: Block<'_, 'c>,
        operands: impl IntoIterator<Item = Value<'i, 'c>, IntoIter: Clone>,
    ) where
        'c: 'i,
    {
        self.successor(block);
        let operands = operands.into_iter();
        if operands.clone().next().is_some() {
            self.write("(");
            self.operands(operands.clone());
            self.write(" : ");
            self.value_types(operands);
            self.write(")");
        }
    }

    /// Writes `%arg0: type {attributes}`, and its location if locations are printed.
    pub fn region_argument(&mut self, argument: Value<'_, 'c>, attributes: &[NamedAttribute<'c>], with_type: bool) {
        self.operand(argument);
        if with_type {
            self.write(": ");
            self.ty(argument.ty());
        }
        // As upstream, these attributes use aliases but cause none.
        if self.search.is_none() {
            self.optional_dictionary(attributes, &[]);
        }
        if self.options.debug_info {
            let may_be_alias = self.search.is_some();
            self.write(" ");
            self.location(argument.location(), may_be_alias);
        }
    }

    /// Writes a space and `loc(...)` if locations are printed.
    pub fn optional_location(&mut self, location: Location<'c>) {
        if self.options.debug_info {
            self.write(" ");
            self.location(location, true);
        }
    }

    /// Writes a space and a dictionary of the op's inherent and discardable attributes that are
    /// not `elided`, if there are any.
    pub fn attribute_dictionary(&mut self, op: Op<'_, 'c>, elided: &[&str]) {
        self.filtered_attribute_dictionary(op, false, |entry| !elided.contains(&entry.name.as_str()));
    }

    /// Like [`Self::attribute_dictionary`], with `attributes` before the dictionary.
    pub fn attribute_dictionary_with_keyword(&mut self, op: Op<'_, 'c>, elided: &[&str]) {
        self.filtered_attribute_dictionary(op, true, |entry| !elided.contains(&entry.name.as_str()));
    }

    /// Like [`Self::attribute_dictionary`], for the attributes that `keep` selects.
    #[inline]
    pub fn filtered_attribute_dictionary(
        &mut self,
        op: Op<'_, 'c>,
        with_keyword: bool,
        mut keep: impl FnMut(NamedAttribute<'c>) -> bool,
    ) {
        let opening = if with_keyword { " attributes {" } else { " {" };
        self.entries_after(opening, op.attributes().filter(|&entry| keep(entry)));
    }

    /// Starts a new line at the op's indentation.
    pub fn newline(&mut self) {
        self.write("\n");
        self.printer.out.spaces(self.indentation);
    }

    /// Indents the lines that follow in this op by one more step.
    pub fn indent(&mut self) {
        self.indentation += INDENT;
    }

    /// Undoes [`Self::indent`].
    pub fn dedent(&mut self) {
        self.indentation = self.indentation.saturating_sub(INDENT);
    }

    /// Gives the arguments of an isolated region the names of `values`.
    pub fn shadow_region_arguments<'i>(
        &mut self,
        region: Region<'_, 'c>,
        values: impl IntoIterator<Item = Value<'i, 'c>>,
    ) where
        'c: 'i,
    {
        self.shared_work = None;
        for (argument, value) in region.entry_block().into_iter().flat_map(Block::arguments).zip(values) {
            let original = self.shadows.get(&value.id()).copied().unwrap_or(value.id());
            self.shadows.insert(argument.id(), original);
        }
    }

    /// Writes each item with `write`, with commas between them.
    #[inline]
    pub fn list<T>(&mut self, items: impl IntoIterator<Item = T>, mut write: impl FnMut(&mut Self, T)) {
        for (index, item) in items.into_iter().enumerate() {
            self.comma_unless(index == 0);
            write(self, item);
        }
    }
}

impl<'p, 'c> Deref for OpPrinter<'p, 'c> {
    type Target = Printer<'p, 'c>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.printer
    }
}

impl DerefMut for OpPrinter<'_, '_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.printer
    }
}
