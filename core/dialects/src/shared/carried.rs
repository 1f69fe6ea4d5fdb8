//! The syntax of values that a loop carries from round to round.

use ferrule_ir::text::{Argument, Delimiter, OpParser, OpPrinter, Operand, Position, Punct};
use ferrule_ir::{Result, Type, Values};

use super::Few;

/// `(%a = %x, %b = %y)`: arguments of a loop's body, and the values that they start with.
pub(crate) struct Carried<'c> {
    start: Position,
    pub arguments: Few<Argument<'c>>,
    pub initial: Few<Operand>,
}

impl<'c> Carried<'c> {
    /// Reads the list if `present`.
    pub fn parse(parser: &mut OpParser<'_, 'c>, present: bool) -> Result<Self> {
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
    pub fn parse_with_results(parser: &mut OpParser<'_, 'c>, keyword: &str) -> Result<(Self, Few<Type<'c>>)> {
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
    pub fn resolve(mut self, parser: &mut OpParser<'_, 'c>, types: &[Type<'c>]) -> Result<Few<Argument<'c>>> {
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
pub(crate) fn print_carried<'c>(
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
pub(crate) fn print_carried_with_types<'c>(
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
