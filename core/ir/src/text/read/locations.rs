//! Reads locations.

use smallvec::SmallVec;

use crate::text::{Delimiter, OpParser, Parser, Position, Punct, TokenKind};
use crate::{Attribute, Element, Location, OpId, Result, StringAttr, ValueId};

/// The `loc(...)` after an op or a block argument.
#[derive(Clone, Copy, Debug)]
pub(in crate::text) enum TrailingLocation<'c> {
    Known(Location<'c>),
    /// The alias at this position, which the file defines further down.
    Later(Position),
}

/// What waits for a location alias.
pub(in crate::text) enum DeferredLocation {
    Op(OpId, Position),
    Argument(ValueId, Position),
}

impl<'c> Parser<'_, 'c> {
    /// Reads `loc(...)`.
    pub fn location(&mut self) -> Result<Location<'c>> {
        self.expect_keyword("loc")?;
        self.location_in_parentheses()
    }

    pub(super) fn location_in_parentheses(&mut self) -> Result<Location<'c>> {
        self.expect_for(Punct::LParen, " in location")?;
        let location = self.bare_location()?;
        self.expect_for(Punct::RParen, " in location")?;
        Ok(location)
    }

    /// Reads `loc(...)` if it is next. It may be an alias that is not defined yet.
    #[inline]
    pub(in crate::text) fn trailing_location(&mut self) -> Result<Option<TrailingLocation<'c>>> {
        if !self.eat_keyword("loc") {
            return Ok(None);
        }
        self.expect_for(Punct::LParen, " in location")?;
        let position = self.position();
        let location = if self.peek() == TokenKind::Hash && self.at_alias() {
            self.advance();
            self.location_alias(position)?.map_or(TrailingLocation::Later(position), TrailingLocation::Known)
        } else {
            TrailingLocation::Known(self.bare_location()?)
        };
        self.expect_for(Punct::RParen, " in location")?;
        Ok(Some(location))
    }

    fn location_alias(&self, position: Position) -> Result<Option<Location<'c>>> {
        match self.aliases.get(self.text_at(position)) {
            Some(&Element::Attribute(attribute)) => self.as_location(position, attribute).map(Some),
            _ => Ok(None),
        }
    }

    fn as_location(&self, position: Position, attribute: Attribute<'c>) -> Result<Location<'c>> {
        Location::from_attribute(attribute)
            .map_err(|_| self.error_at(position, format!("expected location, but found '{attribute}'")))
    }

    /// Reads what stands inside `loc(...)`.
    fn bare_location(&mut self) -> Result<Location<'c>> {
        let position = self.position();
        let location = self.nested(|parser| match parser.peek() {
            TokenKind::Hash => parser.attribute().and_then(|attribute| parser.as_location(position, attribute)),
            TokenKind::String => parser.file_or_name_location(),
            _ if parser.eat_keyword("unknown") => Ok(Location::unknown(parser.context())),
            _ if parser.eat_keyword("callsite") => parser.call_site_location(),
            _ if parser.eat_keyword("fused") => parser.fused_location(),
            _ => Err(parser.expected("location instance")),
        });
        self.made(position, location)
    }

    fn file_or_name_location(&mut self) -> Result<Location<'c>> {
        let name = StringAttr::new(self.context(), self.string()?);
        if !self.eat(Punct::Colon) {
            let child = self.at(Punct::LParen).then(|| self.location_in_parentheses()).transpose()?;
            return Location::named(name, child);
        }
        let line = self.coordinate("line")?;
        if !self.eat(Punct::Colon) {
            return Ok(Location::file_range(name, (line, 0), (line, 0)));
        }
        let start = (line, self.coordinate("column")?);
        let mut end = start;
        if self.eat_keyword("to") {
            if !self.at(Punct::Colon) {
                end.0 = self.coordinate("line")?;
            }
            self.expect_for(Punct::Colon, " before the last column")?;
            end.1 = self.coordinate("column")?;
        }
        Ok(Location::file_range(name, start, end))
    }

    fn coordinate(&mut self, what: &str) -> Result<u32> {
        let number = super::numbers::small_integer(self.token_text()).and_then(|it| it.try_into().ok());
        let number = number.ok_or_else(|| self.expected(&format!("integer {what} number in file location")))?;
        self.advance();
        Ok(number)
    }

    fn call_site_location(&mut self) -> Result<Location<'c>> {
        self.expect_for(Punct::LParen, " in callsite location")?;
        let callee = self.bare_location()?;
        self.expect_keyword("at")?;
        let caller = self.bare_location()?;
        self.expect_for(Punct::RParen, " in callsite location")?;
        Location::call_site(callee, caller)
    }

    fn fused_location(&mut self) -> Result<Location<'c>> {
        let metadata = self.at(Punct::Less).then(|| self.in_angles(Self::attribute)).transpose()?;
        let mut locations = SmallVec::<[Location; 4]>::new();
        self.list(Delimiter::Square, |parser| parser.bare_location().map(|it| locations.push(it)))?;
        Location::fused(self.context(), &locations, metadata)
    }
}

impl OpParser<'_, '_> {
    /// Gives their locations to all that waited for an alias.
    pub(super) fn resolve_deferred_locations(&mut self) -> Result<()> {
        for deferred in std::mem::take(&mut self.deferred_locations) {
            let (DeferredLocation::Op(_, position) | DeferredLocation::Argument(_, position)) = deferred;
            let location = self.location_alias(position)?;
            let location =
                location.ok_or_else(|| self.error_at(position, "operation location alias was never defined"))?;
            // A syntax hook may have erased what it read.
            match deferred {
                DeferredLocation::Op(op, _) if self.ir.op(op).is_ok() => self.ir.set_location(op, location)?,
                DeferredLocation::Argument(value, _) if self.ir.value(value).is_ok() => {
                    self.ir.set_argument_location(value, location)?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}
