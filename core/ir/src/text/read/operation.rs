//! Reads one op, in the generic form or in its own.

use smallvec::SmallVec;

use super::dialects::ALLOW_UNREGISTERED;
use super::locations::{DeferredLocation, TrailingLocation};
use crate::text::op_parser::Heading;
use crate::text::{Delimiter, OpParser, Operand, Position, Punct, TokenKind};
use crate::{BlockId, DictionaryAttr, Error, Identifier, NewOp, OpId, Result};

/// Each name before the `=`, with the number of results that it takes.
type ResultNames = SmallVec<[(Operand, u32); 2]>;

impl<'c> OpParser<'_, 'c> {
    /// Reads an op and adds it to `block`. A name with no prefix is of `default_dialect`.
    pub(super) fn operation(&mut self, block: BlockId, default_dialect: &'c str) -> Result<()> {
        crate::interrupt::check()?;
        let (start, names) = (self.position(), self.result_names()?);
        let (position, first_region) = (self.position(), self.loose_regions.len());
        self.op.clear();
        let attributes = match self.peek() {
            TokenKind::String => self.generic_op(default_dialect),
            TokenKind::Keyword => self.custom_op(default_dialect),
            _ => Err(self.expected("operation name in quotes")),
        };
        let op = attributes.and_then(|attributes| self.finish_op(block, attributes, first_region));
        let op = op.map_err(|error| self.locate(position, error))?;
        if names.is_empty() { Ok(()) } else { self.define_results(start, &names, op) }
    }

    #[inline]
    fn result_names(&mut self) -> Result<ResultNames> {
        let mut names = ResultNames::new();
        if !self.at_operand() {
            return Ok(names);
        }
        self.list(Delimiter::None, |parser| {
            let name = parser.value_name()?;
            let count = if parser.eat(Punct::Colon) { parser.integer()? } else { 1 };
            if count == 0 {
                return Err(parser.error_at(name.position(), "expected named operation to have at least 1 result"));
            }
            names.push((name, count));
            Ok(())
        })?;
        self.expect_for(Punct::Equal, " after SSA name")?;
        Ok(names)
    }

    #[inline]
    fn define_results(&mut self, start: Position, names: &ResultNames, op: OpId) -> Result<()> {
        let (defined, named) =
            (self.op.result_types.len() as u64, names.iter().map(|&(_, count)| u64::from(count)).sum::<u64>());
        if defined != named {
            return Err(self.error_at(
                start,
                match defined {
                    0 => "cannot name an operation with no results".to_owned(),
                    _ => format!("operation defines {defined} results but was provided {named} to bind"),
                },
            ));
        }
        let mut index = 0;
        for &(name, count) in names {
            self.define_name(name)?;
            for number in 0..count {
                let value = self.ir.op(op)?.result(index)?.id();
                self.define_value(name, number, value)?;
                index += 1;
            }
        }
        Ok(())
    }

    #[inline]
    fn begin_op(&mut self, name: Identifier<'c>, position: Position, default_dialect: &'c str) {
        self.heading = Heading { name, position, location: self.lazy_location(position), default_dialect };
    }

    /// Reads all but the location, and returns the attributes.
    fn generic_op(&mut self, default_dialect: &'c str) -> Result<Option<DictionaryAttr<'c>>> {
        let (context, position) = (self.context(), self.position());
        let name = Identifier::new(context, &self.keyword_or_string()?)?;
        if name.resolve_op()?.is_none() && name.dialect().is_none() && !context.allows_unregistered_dialects() {
            let message =
                format!("operation '{name}' is being parsed with an unregistered dialect: {ALLOW_UNREGISTERED}");
            return Err(self.error_at(position, message));
        }
        self.begin_op(name, position, default_dialect);

        let operands = self.operands(Delimiter::Paren)?;
        if self.eat(Punct::LSquare) {
            self.list(Delimiter::None, |parser| parser.successor().map(|block| parser.add_successor(block)))?;
            self.expect_for(Punct::RSquare, " to end the successor list")?;
        }
        if self.at(Punct::Less) {
            self.op.properties = Some(self.in_angles(|parser| parser.attribute())?);
        }
        if self.eat(Punct::LParen) {
            self.list(Delimiter::None, |parser| parser.region(&[]).map(|region| parser.add_region(region)))?;
            self.expect_for(Punct::RParen, " to end region list")?;
        }
        let attributes = self.optional_dictionary()?;

        self.expect_for(Punct::Colon, " followed by operation type")?;
        let (type_position, (inputs, results)) = (self.position(), self.remembered_signature()?);
        if inputs.len() != operands.len() {
            let plural = if operands.len() == 1 { "" } else { "s" };
            let message = format!("expected {} operand type{plural} but had {}", operands.len(), inputs.len());
            return Err(self.error_at(type_position, message));
        }
        self.add_operands(&operands, &inputs)?;
        self.add_results(&results);
        Ok(attributes)
    }

    /// Reads all but the location, and returns the attributes.
    fn custom_op(&mut self, default_dialect: &'c str) -> Result<Option<DictionaryAttr<'c>>> {
        let (context, position, written) = (self.context(), self.position(), self.keyword()?);
        let name = if default_dialect.is_empty() || written.as_bytes().contains(&b'.') {
            Identifier::new(context, written)?
        } else {
            self.name_buffer.clear();
            self.name_buffer.extend([default_dialect, ".", written]);
            Identifier::new(context, &self.name_buffer)?
        };
        let definition = name.resolve_op()?.ok_or_else(|| unknown_custom_op(written, name))?;
        self.begin_op(name, position, definition.default_dialect().unwrap_or_default());
        definition.parse(self)?;
        self.refresh_operands();
        let attributes;
        (self.op.properties, attributes) = definition.settle(self.op.properties, &self.op.attributes)?;
        Ok(attributes)
    }

    /// Reads the location, and makes the op.
    fn finish_op(
        &mut self,
        block: BlockId,
        attributes: Option<DictionaryAttr<'c>>,
        first_region: usize,
    ) -> Result<OpId> {
        let trailing = self.trailing_location()?;
        let location = match trailing {
            Some(TrailingLocation::Known(location)) => location.into(),
            _ => self.heading.location,
        };
        let new = NewOp::new(self.heading.name, location)
            .operands(&self.op.operands)
            .results(&self.op.result_types)
            .successors(&self.op.successors)
            .regions(&self.op.regions)
            .properties(self.op.properties)
            .attributes(attributes);
        let op = self.ir.insert_op(crate::Position::End(block), new)?;
        if let Some(TrailingLocation::Later(alias)) = trailing {
            self.deferred_locations.push(DeferredLocation::Op(op, alias));
        }
        while self.loose_regions.len() > first_region
            && let Some(region) = self.loose_regions.pop()
        {
            if self.ir.region(region).is_ok_and(|region| region.parent_op().is_none()) {
                self.ir.erase_region(region)?;
            }
        }
        Ok(op)
    }
}

#[cold]
fn unknown_custom_op(written: &str, name: Identifier<'_>) -> Error {
    const GENERIC: &str = "print the input in the generic form (--mlir-print-op-generic, or \
                           print_generic_op_form=True in Python) and allow unregistered dialects";
    Error::invalid(match (name.dialect(), name.prefix()) {
        _ if written != name.as_str() => {
            format!("custom op '{written}' is unknown (tried '{name}' as well){}", name.nearest_op())
        }
        (Some(dialect), _) if dialect.is_partial() => {
            format!("custom op '{name}' is unknown{}. If it is newer than Ferrule, {GENERIC}", name.nearest_op())
        }
        (None, Some(dialect)) => {
            format!(
                "dialect '{dialect}' is not loaded, so custom op '{name}' cannot be read: load the dialect, or {GENERIC}"
            )
        }
        _ => format!("custom op '{name}' is unknown{}", name.nearest_op()),
    })
}
