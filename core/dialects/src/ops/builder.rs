//! The builder behind every typed op.

use std::marker::PhantomData;

use ferrule_ir::dialect::{OpBuilder, OpDefinition};
use ferrule_ir::{BlockId, Ir, Location, OpId, Position, Result, Type, UnitAttr, ValueId};

use super::convert::IntoInherent;

/// An op of class `T` that is yet to be made. A mistake is kept until then.
#[must_use]
pub struct Builder<'c, T> {
    state: Result<Parts<'c>>,
    class: PhantomData<T>,
}

impl<'c, T> Builder<'c, T> {
    pub(super) fn new(name: &str, location: Location<'c>) -> Self {
        Self { state: Parts::new(name, location), class: PhantomData }
    }

    #[inline]
    pub(super) fn give(mut self, step: impl FnOnce(&mut Parts<'c>) -> Result<()>) -> Self {
        if let Ok(parts) = &mut self.state
            && let Err(error) = step(parts)
        {
            self.state = Err(error);
        }
        self
    }

    /// The builder that takes parts by name, for discardable attributes and filled regions.
    pub fn untyped(self) -> Result<OpBuilder<'c>> {
        self.state.map(|parts| parts.builder)
    }

    /// Makes the op, detached and not yet verified. Its regions are empty.
    pub fn create(self, ir: &mut Ir<'c>) -> Result<OpId> {
        self.untyped()?.create(ir)
    }

    /// Makes the op at `position`.
    pub fn insert(self, ir: &mut Ir<'c>, position: Position) -> Result<OpId> {
        self.untyped()?.insert(ir, position)
    }
}

/// Each method gives the part at one position among those of its sort.
pub(super) struct Parts<'c> {
    definition: &'c OpDefinition<'c>,
    builder: OpBuilder<'c>,
}

impl<'c> Parts<'c> {
    fn new(name: &str, location: Location<'c>) -> Result<Self> {
        let definition = location.context().op_definition(name)?;
        Ok(Self { definition, builder: definition.builder(location) })
    }

    pub fn operand(&mut self, index: usize, value: ValueId) -> Result<()> {
        self.operands(index, &[value])
    }

    pub fn operands(&mut self, index: usize, values: &[ValueId]) -> Result<()> {
        self.builder.operands(index, values);
        Ok(())
    }

    pub fn operand_lists(&mut self, index: usize, lists: &[&[ValueId]]) -> Result<()> {
        self.builder.operand_lists(index, lists);
        Ok(())
    }

    pub fn result(&mut self, index: usize, ty: Type<'c>) -> Result<()> {
        self.results(index, &[ty])
    }

    pub fn results(&mut self, index: usize, types: &[Type<'c>]) -> Result<()> {
        self.builder.results(index, types);
        Ok(())
    }

    pub fn attribute(&mut self, index: usize, value: impl IntoInherent<'c>) -> Result<()> {
        let declared = &self.definition.attributes()[self.definition.attribute_index(index)?];
        self.builder.inherent(index, value.into_inherent(declared)?);
        Ok(())
    }

    pub fn flag(&mut self, index: usize, is_set: bool) -> Result<()> {
        if is_set {
            self.builder.inherent(index, UnitAttr::new(self.definition.name().context()));
        }
        Ok(())
    }

    pub fn successor(&mut self, index: usize, block: BlockId) -> Result<()> {
        self.successors(index, &[block])
    }

    pub fn successors(&mut self, _: usize, blocks: &[BlockId]) -> Result<()> {
        self.builder.successors(blocks);
        Ok(())
    }

    pub fn region_count(&mut self, _: usize, count: usize) -> Result<()> {
        self.builder.variadic_regions(count);
        Ok(())
    }
}
