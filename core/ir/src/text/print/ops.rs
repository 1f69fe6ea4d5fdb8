//! The text of ops, blocks and regions.

use smallvec::SmallVec;

use super::aliases::SEARCHED;
use super::op_toolkit::INDENT;
use super::{OpPrinter, RegionStyle};
use crate::dialect::{OpDefinition, Trait};
use crate::limits::{self, MAX_REGION_DEPTH};
use crate::{Block, DictionaryAttr, Error, ErrorKind, Op, Region, Result};

/// A hook that fails on IR that it did not expect costs the op its syntax, not the whole print.
/// A host's exception must reach its caller, though.
pub(super) fn excuse(error: Error) -> Result<()> {
    if matches!(error.kind(), ErrorKind::Callback | ErrorKind::OutOfMemory) { Err(error) } else { Ok(()) }
}

impl<'c> OpPrinter<'_, 'c> {
    /// Writes an op from its name on, in its own syntax if it has one.
    pub fn op(&mut self, op: Op<'_, 'c>) {
        self.deeper(|printer| printer.op_from_name(op));
    }

    /// Runs one level deeper. The limit also ends a hook that prints what holds its op.
    fn deeper(&mut self, write: impl FnOnce(&mut Self)) {
        if self.region_depth > MAX_REGION_DEPTH {
            self.out.fail(limits::exceeded("the nesting of printed regions", MAX_REGION_DEPTH));
        }
        if !self.out.has_failed() {
            self.region_depth += 1;
            limits::with_stack(|| write(self));
            self.region_depth -= 1;
        }
    }

    fn op_from_name(&mut self, op: Op<'_, 'c>) {
        if self.options.debug_info
            && let Some(search) = &mut self.search
        {
            search.in_op_location = true;
            self.attribute(op.location());
            self.search.iter_mut().for_each(|search| search.in_op_location = false);
        }
        if self.search.is_some() && !may_need_aliases(op) {
            return;
        }
        match op.definition().filter(|definition| !self.options.generic && definition.has_syntax()) {
            Some(definition) => self.custom_op(op, definition),
            None => self.generic_op(op),
        }
    }

    /// Writes the generic form of an op, after its name.
    pub fn generic_form(&mut self, op: Op<'_, 'c>) {
        if self.search.is_some() {
            return self.search_generic_form(op);
        }
        self.write("(");
        self.operands(op.operands());
        self.write(")");
        if op.successors().len() != 0 {
            self.write("[");
            self.list(op.successors(), Self::successor);
            self.write("]");
        }
        if let Some(properties) = op.properties() {
            self.write(" <");
            self.attribute(properties);
            self.write(">");
        }
        if op.has_regions() {
            self.write(" (");
            self.list(op.regions(), |printer, region| printer.region(region, RegionStyle::FULL));
            self.write(")");
        }
        if let Some(attributes) = op.discardable_dictionary().filter(|it| !it.entries().is_empty()) {
            self.write(" ");
            self.attribute(attributes);
        }
        self.write(" : ");
        self.op_functional_type(op);
    }

    /// Writes a region, with its braces.
    pub fn region(&mut self, region: Region<'_, 'c>, style: RegionStyle) {
        if self.options.skip_regions {
            return self.write("{...}");
        }
        self.write("{\n");
        let definition = region.parent_op().and_then(Op::definition);
        let default_dialect = definition.and_then(OpDefinition::default_dialect).unwrap_or_default();
        let outer = std::mem::replace(&mut self.default_dialect, default_dialect);
        self.deeper(|printer| {
            let mut blocks = region.blocks();
            if let Some(entry) = blocks.next() {
                let shows_arguments = style.entry_arguments && !entry.arguments().is_empty();
                printer.block(entry, shows_arguments || (style.empty_entry && entry.is_empty()), style.terminators);
            }
            blocks.for_each(|block| printer.block(block, true, true));
        });
        self.default_dialect = outer;
        self.start_line();
        self.write("}");
    }

    pub(super) fn block(&mut self, block: Block<'_, 'c>, with_label: bool, with_terminator: bool) {
        if with_label {
            self.block_label(block);
        }
        let end = block.last_op().filter(|last| !with_terminator && last.has_trait(Trait::Terminator));
        self.indentation += INDENT;
        if !self.lines_in_parallel(block, end) {
            for op in block.ops() {
                if Some(op) == end || self.out.has_failed() {
                    break;
                }
                self.line(op);
            }
        }
        self.dedent();
    }

    pub(super) fn line(&mut self, op: Op<'_, 'c>) {
        if self.search.is_some() {
            return self.op_from_name(op);
        }
        self.start_line();
        self.whole_op(op);
        self.write("\n");
    }

    /// Writes an op with its results and its location.
    pub(super) fn whole_op(&mut self, op: Op<'_, 'c>) {
        let names = self.names;
        names.write_results(op, &mut self.out);
        self.op_from_name(op);
        if self.options.debug_info && self.search.is_none() {
            self.optional_location(op.location());
        }
    }

    fn start_line(&mut self) {
        let width = if self.search.is_some() { 0 } else { self.indentation };
        if let Err(error) = crate::interrupt::check() {
            self.out.fail(error);
        }
        self.out.send_lines();
        self.out.spaces(width);
    }

    fn generic_op(&mut self, op: Op<'_, 'c>) {
        self.cached(op.context(), op.name().into(), |printer| printer.string(op.name().as_str()));
        self.generic_form(op);
    }

    fn custom_op(&mut self, op: Op<'_, 'c>, definition: &'c OpDefinition<'c>) {
        let (start, indentation, name) = (self.out.position(), self.indentation, op.name().as_str());
        // Comparing with the empty string is slow: its address is in no page.
        let dialect = Some(self.default_dialect).filter(|dialect| !dialect.is_empty());
        let short = dialect.and_then(|dialect| name.strip_prefix(dialect)?.strip_prefix('.'));
        self.write(short.filter(|short| !short.contains('.')).unwrap_or(name));
        let printed = definition.print(op, self);
        self.indentation = indentation;
        let Err(error) = printed else { return };
        if error.kind() == ErrorKind::Callback || !self.out.rewind(start) {
            return self.out.fail(error);
        }
        // The ops inside are generic too, or failures at each level would double the work.
        self.options.generic = true;
        self.generic_op(op);
        self.options.generic = false;
    }

    /// Meets the parts in the order in which upstream numbers their aliases.
    fn search_generic_form(&mut self, op: Op<'_, 'c>) {
        op.regions().for_each(|region| self.region(region, RegionStyle::FULL));
        op.operands().chain(op.results()).for_each(|value| self.ty(value.ty()));
        op.attributes().for_each(|entry| self.attribute(entry.value));
        // Merging leaves out properties that are no dictionary, and attributes that they hide.
        op.properties().into_iter().filter(|it| !it.isa::<DictionaryAttr>()).for_each(|it| self.attribute(it));
        op.discardable_attributes().iter().for_each(|entry| self.attribute(entry.value));
    }

    /// Writes `^bb1(%0: i32):`.
    pub(super) fn block_header(&mut self, block: Block<'_, 'c>) {
        self.successor(block);
        if !block.arguments().is_empty() {
            self.write("(");
            self.list(block.arguments(), |printer, argument| printer.region_argument(argument, &[], true));
            self.write(")");
        }
        self.write(":");
    }

    fn block_label(&mut self, block: Block<'_, 'c>) {
        self.start_line();
        self.block_header(block);
        let names = self.names;
        let mut predecessors: SmallVec<[_; 4]> = block.predecessors().map(|it| names.block_number(it)).collect();
        predecessors.sort_unstable();
        match predecessors.len() {
            0 if block.is_entry() => {}
            0 => self.write("  // no predecessors"),
            1 => self.write("  // pred: "),
            count => {
                self.write("  // ");
                self.out.number(count);
                self.write(" preds: ");
            }
        }
        self.list(predecessors, |printer, number| names.write_block(number, &mut printer.out));
        self.write("\n");
    }
}

fn may_need_aliases(op: Op<'_, '_>) -> bool {
    op.has_regions()
        || op.operands().chain(op.results()).any(|value| value.ty().contains(SEARCHED))
        || op.properties().is_some_and(|it| it.contains(SEARCHED))
        || op.discardable_dictionary().is_some_and(|it| it.contains(SEARCHED))
}
