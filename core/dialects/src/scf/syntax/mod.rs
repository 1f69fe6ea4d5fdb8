//! The syntax of structured control flow.

mod branches;
mod loops;
mod parallel;

use ferrule_ir::dialect::Hooks;
use ferrule_ir::text::{Argument, Delimiter, OpParser, OpPrinter, Operand, Position, Punct};
use ferrule_ir::{Result, Type, Values};

use crate::shared::Few;

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .syntax("execute_region_syntax", branches::parse_execute_region, branches::print_execute_region)
        .syntax("if_syntax", branches::parse_if, branches::print_if)
        .syntax("index_switch_syntax", branches::parse_index_switch, branches::print_index_switch)
        .syntax("for_syntax", loops::parse_for, loops::print_for)
        .syntax("while_syntax", loops::parse_while, loops::print_while)
        .syntax("parallel_syntax", parallel::parse_parallel, parallel::print_parallel)
        .syntax("reduce_syntax", parallel::parse_reduce, parallel::print_reduce)
        .syntax("forall_syntax", parallel::parse_forall, parallel::print_forall)
        .syntax("in_parallel_syntax", parallel::parse_in_parallel, parallel::print_in_parallel);
}

/// `(%a = %x, %b = %y)`: arguments of a loop's body, and the values that they start with.
struct Carried<'c> {
    start: Position,
    arguments: Few<Argument<'c>>,
    initial: Few<Operand>,
}

impl<'c> Carried<'c> {
    /// Reads the list if `present`.
    fn parse(parser: &mut OpParser<'_, 'c>, present: bool) -> Result<Self> {
        let mut carried = Self { start: parser.position(), arguments: Few::new(), initial: Few::new() };
        if present {
            parser.list(Delimiter::Paren, |parser| {
                carried.arguments.push(parser.argument_name()?);
                parser.expect(Punct::Equal)?;
                carried.initial.push(parser.operand()?);
                Ok(())
            })?;
        }
        Ok(carried)
    }

    /// Reads `keyword(%a = %x) -> (types)` if it is next. The types are those of the op's results.
    fn parse_with_results(parser: &mut OpParser<'_, 'c>, keyword: &str) -> Result<(Self, Few<Type<'c>>)> {
        let present = parser.eat_keyword(keyword);
        let carried = Self::parse(parser, present)?;
        let mut types = Few::new();
        if present {
            parser.expect(Punct::Arrow)?;
            types.extend(parser.result_types()?);
            parser.add_results(&types);
        }
        Ok((carried, types))
    }

    /// Adds the initial values to the op's operands, and returns the arguments with their types.
    fn resolve(mut self, parser: &mut OpParser<'_, 'c>, types: &[Type<'c>]) -> Result<Few<Argument<'c>>> {
        if types.len() != self.initial.len() {
            let message = format!("{} loop-carried values are given {} types", self.initial.len(), types.len());
            return Err(parser.error_at(self.start, message));
        }
        parser.add_operands(&self.initial, types)?;
        self.arguments.iter_mut().zip(types).for_each(|(argument, &ty)| argument.ty = ty);
        Ok(self.arguments)
    }
}

/// Writes `prefix(%a = %x)`, unless nothing is carried.
fn print_carried<'c>(
    printer: &mut OpPrinter<'_, 'c>,
    prefix: &str,
    arguments: Values<'_, 'c>,
    initial: Values<'_, 'c>,
) {
    if initial.is_empty() {
        return;
    }
    printer.write(prefix);
    printer.write("(");
    printer.list(arguments.zip(initial), |printer, (argument, value)| {
        printer.operand(argument);
        printer.write(" = ");
        printer.operand(value);
    });
    printer.write(")");
}

/// Writes `prefix(%a = %x) -> (types)`, unless nothing is carried.
fn print_carried_with_types<'c>(
    printer: &mut OpPrinter<'_, 'c>,
    prefix: &str,
    arguments: Values<'_, 'c>,
    initial: Values<'_, 'c>,
) {
    if !initial.is_empty() {
        print_carried(printer, prefix, arguments, initial.clone());
        printer.write(" -> (");
        printer.value_types(initial);
        printer.write(")");
    }
}
