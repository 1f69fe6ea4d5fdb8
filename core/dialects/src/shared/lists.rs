//! Lists such as `[0, %n, 4]`: an array of numbers in which `DYNAMIC` stands for the next operand.

use ferrule_ir::text::{Delimiter, OpParser, OpPrinter, Operand};
use ferrule_ir::{DYNAMIC, Op, Result, Value, Values};

use super::shapes::dynamic_count;
use super::{Few, constant_index, integers, require};

/// A list as it was read.
#[derive(Default)]
pub(crate) struct ParsedList {
    pub numbers: Few<i64>,
    pub operands: Few<Operand>,
}

impl ParsedList {
    pub fn parse(parser: &mut OpParser<'_, '_>, delimiter: Delimiter) -> Result<Self> {
        let mut list = Self::default();
        parser.list(delimiter, |parser| {
            if parser.at_operand() {
                list.operands.push(parser.operand()?);
                list.numbers.push(DYNAMIC);
            } else if parser.at_integer() {
                list.numbers.push(parser.integer()?);
            } else {
                return Err(parser.expected("SSA value or integer"));
            }
            Ok(())
        })?;
        Ok(list)
    }
}

/// A list of an op, with an operand for each number that is `DYNAMIC`.
pub(crate) struct MixedList<'i, 'c> {
    pub numbers: &'c [i64],
    operands: Values<'i, 'c>,
}

impl<'i, 'c> MixedList<'i, 'c> {
    /// The list in an operand group and an attribute. Errors call an item `what`.
    pub fn of(op: Op<'i, 'c>, operands: &str, numbers: &str, what: &str) -> Result<Self> {
        let (operands, numbers) = (op.operands_named(operands)?, integers(op, numbers)?);
        let (wanted, found) = (dynamic_count(numbers), operands.len());
        require!(op, wanted == found, "expected {wanted} dynamic {what} values, got {found}");
        Ok(Self { numbers, operands })
    }

    /// The same, for a list that must have `length` items.
    pub fn of_length(op: Op<'i, 'c>, operands: &str, numbers: &str, what: &str, length: usize) -> Result<Self> {
        let found = integers(op, numbers)?.len();
        require!(op, found == length, "expected {length} {what} values, got {found}");
        Self::of(op, operands, numbers, what)
    }

    /// Whether every item is `wanted`, as a number or as a constant.
    pub fn is_all(&self, wanted: i64) -> bool {
        self.numbers.iter().all(|&number| number == wanted || number == DYNAMIC)
            && self.operands.clone().all(|operand| constant_index(operand) == Some(wanted))
    }

    /// Writes the items, without brackets.
    pub fn print(&self, printer: &mut OpPrinter<'_, 'c>) {
        print_items(printer, self.numbers, self.operands.clone());
    }
}

fn print_items<'i, 'c: 'i>(
    printer: &mut OpPrinter<'_, 'c>,
    numbers: &[i64],
    mut operands: impl Iterator<Item = Value<'i, 'c>>,
) {
    printer.list(numbers, |printer, &number| match (number == DYNAMIC).then(|| operands.next()).flatten() {
        Some(operand) => printer.operand(operand),
        None => printer.integer(number),
    });
}
