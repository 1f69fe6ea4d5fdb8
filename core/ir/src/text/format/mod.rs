//! Reads and writes the custom form of ops, types and attributes, as their definitions say.

mod read_kind;
mod read_op;
mod run;
mod value;
mod write_kind;
mod write_op;

use super::{OpParser, OpPrinter, function};
use crate::dialect::OpDefinition;
use crate::dialect::op::find;
use crate::{Error, Op, Result};

impl<'c> OpDefinition<'c> {
    /// Reads what follows the op's name.
    pub(crate) fn parse(&'c self, parser: &mut OpParser<'_, 'c>) -> Result<()> {
        match (&self.format, self.syntax_hook()) {
            (Some(format), _) => format.read(self, parser),
            (_, Some(hook)) => (hook.parse)(parser),
            _ => function::parse(parser, self.function_syntax().ok_or_else(|| self.lacks_syntax())?),
        }
    }

    /// Writes what follows the op's name.
    pub(crate) fn print(&'c self, op: Op<'_, 'c>, printer: &mut OpPrinter<'_, 'c>) -> Result<()> {
        if op.discardable_attributes().iter().any(|entry| find(op.inherent_attributes(), entry.name).is_some()) {
            return Err(op.error("has a property and an attribute of one name, which only the generic form shows"));
        }
        match (&self.format, self.syntax_hook()) {
            (Some(format), _) => format.write(self, op, printer),
            (_, Some(hook)) => (hook.print)(printer, op),
            _ => function::print(printer, op, self.function_syntax().ok_or_else(|| self.lacks_syntax())?),
        }
    }

    fn lacks_syntax(&self) -> Error {
        let (name, missing) = (self.name(), self.description().missing.join(", "));
        Error::invalid(match self.missing_syntax() {
            Some(cause) => format!("only the generic form of '{name}' can be read: {cause} (it lacks: {missing})"),
            None => format!("'{name}' has no custom form: write it in the generic form"),
        })
    }
}
