//! The toolkit for reading an op's own syntax. `read/` adds operands, regions and successors.

use std::ops::{Deref, DerefMut};

use super::read::{BlockNames, DeferredLocation, ValueNames};
use super::{Delimiter, Operand, Parser, Position, Punct, Source};
use crate::dialect::BUILTIN;
use crate::{
    Attribute, BlockId, Identifier, Ir, LazyLocation, Location, NamedAttribute, RegionId, Result, Type, ValueId,
};

/// The parts of the op that is being read.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct PendingOp<'c> {
    /// Its operands.
    pub operands: Vec<ValueId>,
    /// The types of its results.
    pub result_types: Vec<Type<'c>>,
    /// Its successors.
    pub successors: Vec<BlockId>,
    /// Its regions.
    pub regions: Vec<RegionId>,
    /// Its attributes, inherent and discardable, in any order.
    pub attributes: Vec<NamedAttribute<'c>>,
    /// Its properties, if the text gives them as a whole.
    pub properties: Option<Attribute<'c>>,
}

impl PendingOp<'_> {
    #[inline]
    pub(super) fn clear(&mut self) {
        self.operands.clear();
        self.result_types.clear();
        self.successors.clear();
        self.regions.clear();
        self.attributes.clear();
        self.properties = None;
    }
}

/// What is known of an op once its name is read.
#[derive(Clone, Copy)]
pub(super) struct Heading<'c> {
    pub name: Identifier<'c>,
    pub position: Position,
    pub location: LazyLocation<'c>,
    /// The dialect of the ops in its regions whose names have no prefix.
    pub default_dialect: &'c str,
}

/// Reads ops. An op's syntax hook is handed one, just after the op's name, and fills in
/// [`OpParser::op`]. It has all the methods of a [`Parser`] too.
#[non_exhaustive]
pub struct OpParser<'s, 'c> {
    /// The op that is being read.
    pub op: PendingOp<'c>,
    pub(super) parser: Parser<'s, 'c>,
    pub(super) ir: &'s mut Ir<'c>,
    pub(super) heading: Heading<'c>,
    /// The buffers that ops in regions have used, for the next ones.
    pub(super) spare_ops: Vec<PendingOp<'c>>,
    pub(super) values: ValueNames<'s>,
    pub(super) blocks: BlockNames<'s>,
    /// The regions that no op has taken yet.
    pub(super) loose_regions: Vec<RegionId>,
    pub(super) deferred_locations: Vec<DeferredLocation>,
    pub(super) name_buffer: String,
}

impl<'s, 'c> Deref for OpParser<'s, 'c> {
    type Target = Parser<'s, 'c>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.parser
    }
}

impl DerefMut for OpParser<'_, '_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.parser
    }
}

impl<'s, 'c> OpParser<'s, 'c> {
    pub(super) fn new(ir: &'s mut Ir<'c>, source: Source<'s>) -> Self {
        let parser = Parser::new(ir.context(), source);
        let heading = Heading {
            name: ir.context().names().module,
            position: parser.position(),
            location: parser.file_location(),
            default_dialect: BUILTIN,
        };
        Self {
            op: PendingOp::default(),
            parser,
            ir,
            heading,
            spare_ops: Vec::new(),
            values: ValueNames::default(),
            blocks: BlockNames::default(),
            loose_regions: Vec::new(),
            deferred_locations: Vec::new(),
            name_buffer: String::new(),
        }
    }

    /// The IR that it reads into.
    #[inline]
    pub fn ir(&self) -> &Ir<'c> {
        self.ir
    }

    /// The IR, for editing the regions of the op that is being read.
    #[inline]
    pub fn ir_mut(&mut self) -> &mut Ir<'c> {
        self.ir
    }

    /// The op's full name.
    #[inline]
    pub fn op_name(&self) -> Identifier<'c> {
        self.heading.name
    }

    /// Where the op's name is.
    #[inline]
    pub fn op_position(&self) -> Position {
        self.heading.position
    }

    /// The location of the op's name.
    pub fn op_location(&self) -> Location<'c> {
        self.heading.location.get()
    }

    /// As [`Parser::list`], for items that need an `OpParser`.
    #[inline]
    pub fn list(&mut self, delimiter: Delimiter, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        let mut more = self.start_list(delimiter)?;
        while more {
            item(self)?;
            more = self.continue_list(delimiter)?;
        }
        Ok(())
    }

    /// The same as [`Self::op_location`], without interning it.
    pub fn lazy_op_location(&self) -> LazyLocation<'c> {
        self.heading.location
    }

    /// Resolves `operand` and adds it to the op.
    #[inline]
    pub fn add_operand(&mut self, operand: Operand, ty: Type<'c>) -> Result<()> {
        let value = self.resolve(operand, ty)?;
        self.op.operands.push(value);
        Ok(())
    }

    /// Resolves `operands`, with one of `types` each, and adds them to the op.
    pub fn add_operands(&mut self, operands: &[Operand], types: &[Type<'c>]) -> Result<()> {
        self.check_type_count(operands, types)?;
        operands.iter().zip(types).try_for_each(|(&operand, &ty)| self.add_operand(operand, ty))
    }

    /// Resolves `operands`, which all have type `ty`, and adds them to the op.
    pub fn add_operands_of_type(&mut self, operands: &[Operand], ty: Type<'c>) -> Result<()> {
        operands.iter().try_for_each(|&operand| self.add_operand(operand, ty))
    }

    #[inline]
    pub(super) fn check_type_count(&self, operands: &[Operand], types: &[Type<'c>]) -> Result<()> {
        if operands.len() == types.len() {
            return Ok(());
        }
        let position = operands.first().map_or(self.op_position(), |operand| operand.position());
        let (operands, types) = (operands.len(), types.len());
        let message = format!("number of operands and types do not match: got {operands} operands and {types} types");
        Err(self.error_at(position, message))
    }

    /// Adds a result to the op.
    #[inline]
    pub fn add_result(&mut self, ty: Type<'c>) {
        self.op.result_types.push(ty);
    }

    /// Adds results to the op.
    #[inline]
    pub fn add_results(&mut self, types: &[Type<'c>]) {
        self.op.result_types.extend_from_slice(types);
    }

    /// Adds a successor to the op.
    pub fn add_successor(&mut self, block: BlockId) {
        self.op.successors.push(block);
    }

    /// Adds a region to the op.
    pub fn add_region(&mut self, region: RegionId) {
        self.op.regions.push(region);
    }

    /// Adds an attribute to the op.
    pub fn add_attribute(&mut self, name: &str, value: impl Into<Attribute<'c>>) -> Result<()> {
        self.op.attributes.push(NamedAttribute::new(name, value)?);
        Ok(())
    }

    /// Reads `{a = 1}`, if it is next, into the op's attributes.
    #[inline]
    pub fn attribute_dict(&mut self) -> Result<()> {
        if self.at(Punct::LBrace) { self.required_attribute_dict() } else { Ok(()) }
    }

    /// Reads `attributes {a = 1}`, if it is next, into the op's attributes.
    pub fn attribute_dict_with_keyword(&mut self) -> Result<()> {
        if self.eat_keyword("attributes") { self.required_attribute_dict() } else { Ok(()) }
    }

    fn required_attribute_dict(&mut self) -> Result<()> {
        let dictionary = self.dictionary()?;
        self.op.attributes.extend_from_slice(dictionary.entries());
        Ok(())
    }

    /// Reads a `loc(...)`, if one is next, and forgets it.
    pub fn skip_location(&mut self) -> Result<()> {
        self.trailing_location().map(drop)
    }
}
