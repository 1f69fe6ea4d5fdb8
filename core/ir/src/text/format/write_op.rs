//! Writes an op by its assembly format.

use std::ops::Range;

use smallvec::SmallVec;

use super::run::Writer;
use crate::dialect::format::op::{Leaf, OpFormat, Types};
use crate::dialect::op::{Bounds, find, properties};
use crate::dialect::{Few, OpDefinition, PrintedArgument};
use crate::text::{OpPrinter, Printer, RegionStyle};
use crate::{Attribute, DictionaryAttr, NamedAttribute, Op, Region, Result, Values};

struct OpWriter<'w, 'i, 'p, 'c> {
    format: &'w OpFormat<'c>,
    definition: &'c OpDefinition<'c>,
    op: Op<'i, 'c>,
    printer: &'w mut OpPrinter<'p, 'c>,
    properties: &'c [NamedAttribute<'c>],
    operands: Bounds<'c>,
    results: Bounds<'c>,
}

impl<'c> OpFormat<'c> {
    pub fn write(
        &self,
        definition: &'c OpDefinition<'c>,
        op: Op<'_, 'c>,
        printer: &mut OpPrinter<'_, 'c>,
    ) -> Result<()> {
        let (operands, results) = (definition.operand_bounds(op)?, definition.result_bounds(op)?);
        let properties = properties(op);
        OpWriter { format: self, definition, op, printer, properties, operands, results }.write(&self.elements)
    }

    /// Whether `attr-dict` or `prop-dict` must show `entry`.
    #[inline]
    fn is_left_over(&self, entry: &NamedAttribute<'c>) -> bool {
        !self.elided.contains(&entry.name) && !self.defaults.contains(entry)
    }
}

impl<'p, 'c> Writer<'p, 'c, Leaf<'c>> for OpWriter<'_, '_, 'p, 'c> {
    #[inline]
    fn printer(&mut self) -> &mut Printer<'p, 'c> {
        self.printer
    }

    fn newline(&mut self) {
        self.printer.newline();
    }

    fn is_present(&self, leaf: &Leaf<'c>) -> bool {
        match *leaf {
            Leaf::Attribute(index, _) | Leaf::Flag(index) => {
                self.attribute(index).is_some_and(|value| Some(value) != self.definition.attributes()[index].default())
            }
            Leaf::Operand(slot) | Leaf::Types(Types::Group(slot, _)) => match self.list_sizes(slot) {
                Ok(Some(sizes)) => !sizes.is_empty(),
                _ => !self.values(Types::Group(slot, None)).is_empty(),
            },
            Leaf::Operands => !self.op.operands().is_empty(),
            Leaf::Types(types) => !self.values(types).is_empty(),
            Leaf::FunctionalType(inputs, results) => self.values(inputs).len() + self.values(results).len() > 0,
            Leaf::Regions(Some(index)) if !self.definition.description().regions[index].variadic => {
                self.op.regions().nth(index).is_some_and(|region| region.entry_block().is_some())
            }
            Leaf::Regions(declared) => !self.regions(declared).is_empty(),
            Leaf::Successors(declared) => !self.successors(declared).is_empty(),
            Leaf::Dictionary { .. } | Leaf::PropertyDictionary => false,
            Leaf::Custom(_, ref arguments) => {
                arguments.iter().any(|(leaf, is_reference)| !is_reference && self.is_present(leaf))
            }
        }
    }

    fn leaf(&mut self, leaf: &Leaf<'c>) -> Result<()> {
        let (op, format) = (self.op, self.format);
        match *leaf {
            Leaf::Attribute(index, style) => match self.attribute(index) {
                Some(value) => style.write(value, self.printer)?,
                None if self.definition.attributes()[index].is_optional() => {}
                None => {
                    return Err(
                        op.error(format!("requires attribute '{}'", self.definition.attributes()[index].name()))
                    );
                }
            },
            Leaf::Flag(_) => {}
            Leaf::Operand(slot) => self.lists(slot, |printer, values| printer.operands(values))?,
            Leaf::Operands => self.printer.operands(op.operands()),
            Leaf::Types(types @ Types::Group(_, Some(kind))) => {
                self.values(types).try_for_each(|value| kind.print_stripped(value.ty().into(), false, self.printer))?;
            }
            Leaf::Types(Types::Group(slot, None)) => self.lists(slot, |printer, values| printer.value_types(values))?,
            Leaf::Types(all) => self.printer.value_types(self.values(all)),
            Leaf::FunctionalType(inputs, results) => {
                let (inputs, results) = (self.values(inputs), self.values(results));
                self.printer.functional_type(inputs.types(), results.types());
            }
            Leaf::Regions(declared) => {
                let (definition, range) = (self.definition, self.regions(declared));
                let regions = op.regions().enumerate().skip(range.start).take(range.len());
                self.printer.list(regions, |printer, (index, region)| {
                    let terminators = definition.terminator(index).is_none() || terminator_says_something(region);
                    printer.region(region, RegionStyle::new(true, terminators));
                });
            }
            Leaf::Successors(declared) => {
                let range = self.successors(declared);
                self.printer.list(op.successors().skip(range.start).take(range.len()), |printer, block| {
                    printer.successor(block)
                });
            }
            Leaf::Dictionary { with_keyword } => {
                let definition = self.definition;
                if !op.discardable_attributes().is_empty()
                    || self.properties.iter().any(|entry| format.is_left_over(entry))
                {
                    self.printer.filtered_attribute_dictionary(op, with_keyword, |entry| {
                        format.is_in_dictionary(definition, &entry)
                    });
                }
            }
            Leaf::PropertyDictionary => {
                let entries: Few<_> =
                    self.properties.iter().copied().filter(|entry| format.is_left_over(entry)).collect();
                if !entries.is_empty() {
                    self.printer.write(" <");
                    self.printer.dictionary(&entries);
                    self.printer.write(">");
                }
            }
            Leaf::Custom(hook, ref leaves) => {
                let arguments = leaves.iter().map(|(leaf, _)| self.argument(leaf));
                let arguments = arguments.collect::<Result<SmallVec<[_; 3]>>>()?;
                (hook.get().print)(self.printer, op, &arguments)?;
            }
        }
        Ok(())
    }
}

impl<'c> OpFormat<'c> {
    fn is_in_dictionary(&self, definition: &OpDefinition<'c>, entry: &NamedAttribute<'c>) -> bool {
        self.is_left_over(entry) && !(self.has_property_dictionary && definition.is_inherent(entry.name))
    }
}

impl<'i, 'p, 'c> OpWriter<'_, 'i, 'p, 'c> {
    #[inline]
    fn attribute(&self, index: usize) -> Option<Attribute<'c>> {
        let declared = &self.definition.attributes()[index];
        find(self.properties, declared.key()).or(declared.default())
    }

    #[inline]
    fn values(&self, types: Types<'c>) -> Values<'i, 'c> {
        match types {
            Types::Operands => self.op.operands(),
            Types::Results => self.op.results(),
            Types::Group(slot, _) => match slot.checked_sub(self.definition.first_result_slot()) {
                None => self.op.operands().slice(self.operands.range(slot)),
                Some(index) => self.op.results().slice(self.results.range(index)),
            },
        }
    }

    /// The length of each list, if the group in `slot` is a list of lists.
    #[inline]
    fn list_sizes(&self, slot: usize) -> Result<Option<&'c [i32]>> {
        if self.definition.group(slot).inner_sizes.is_none() {
            return Ok(None);
        }
        let sizes = self.definition.inner_sizes(slot, self.properties, self.operands.range(slot).len());
        sizes.map_err(|cause| self.op.error(cause))
    }

    /// Writes a group, with brackets around each list if it is a list of lists.
    #[inline]
    fn lists(&mut self, slot: usize, write: impl Fn(&mut OpPrinter<'p, 'c>, Values<'i, 'c>)) -> Result<()> {
        let values = self.values(Types::Group(slot, None));
        let Some(sizes) = self.list_sizes(slot)? else {
            write(self.printer, values);
            return Ok(());
        };
        let mut start = 0;
        self.printer.list(sizes, |printer, &size| {
            printer.write("(");
            write(printer, values.slice(start..start + size as usize));
            printer.write(")");
            start += size as usize;
        });
        Ok(())
    }

    fn regions(&self, declared: Option<usize>) -> Range<usize> {
        let variadic = |index: usize| self.definition.description().regions[index].variadic;
        positions(declared, variadic, self.op.regions().len())
    }

    fn successors(&self, declared: Option<usize>) -> Range<usize> {
        let variadic = |index: usize| self.definition.description().successors[index].variadic;
        positions(declared, variadic, self.op.successors().len())
    }

    fn argument(&self, leaf: &Leaf<'c>) -> Result<PrintedArgument<'c>> {
        let (op, mut argument) = (self.op, PrintedArgument::default());
        match *leaf {
            Leaf::Attribute(index, _) | Leaf::Flag(index) => argument.attribute = self.attribute(index),
            Leaf::Operand(slot) => {
                argument.operands = self.values(Types::Group(slot, None)).ids().collect();
                argument.lengths =
                    self.list_sizes(slot)?.unwrap_or_default().iter().map(|&size| size as usize).collect();
            }
            Leaf::Operands => argument.operands = op.operands().ids().collect(),
            Leaf::Types(types) => argument.types = self.values(types).types().collect(),
            Leaf::Regions(declared) => {
                let range = self.regions(declared);
                argument.regions = op.regions().skip(range.start).take(range.len()).map(|region| region.id()).collect();
            }
            Leaf::Successors(declared) => {
                let range = self.successors(declared);
                argument.successors =
                    op.successors().skip(range.start).take(range.len()).map(|block| block.id()).collect();
            }
            _ => {
                let all = self.properties.iter().chain(op.discardable_attributes()).copied();
                let entries: Few<_> =
                    all.filter(|entry| self.format.is_in_dictionary(self.definition, entry)).collect();
                argument.attribute = Some(DictionaryAttr::new(op.context(), &entries)?.into());
            }
        }
        Ok(argument)
    }
}

/// Which of `count` regions or successors a declaration stands for. `None` stands for all.
fn positions(declared: Option<usize>, is_variadic: impl Fn(usize) -> bool, count: usize) -> Range<usize> {
    match declared {
        None => 0..count,
        Some(index) if is_variadic(index) => index.min(count)..count,
        Some(index) => index.min(count)..count.min(index + 1),
    }
}

/// Whether the op that ends `region` differs from one that a reader would add.
fn terminator_says_something(region: Region<'_, '_>) -> bool {
    region.entry_block().and_then(|block| block.last_op()).is_none_or(|last| {
        last.operands().len() + last.results().len() + last.regions().len() > 0
            || last.properties().is_some()
            || !last.discardable_attributes().is_empty()
    })
}
