//! What is behind the builder of every typed op, type and attribute.

use ferrule_ir::dialect::{KindDefinition, OpBuilder, OpDefinition};
use ferrule_ir::{Attribute, BlockId, Context, LazyLocation, Result, Type, UnitAttr, ValueId};

use super::convert::IntoInherent;
use crate::shared::Few;

/// An op that is yet to be made, or the first mistake. Each method gives the part at one position among those of its sort.
pub struct Parts<'c>(Result<(&'c OpDefinition<'c>, OpBuilder<'c>)>);

impl<'c> Parts<'c> {
    pub fn new(name: &str, location: LazyLocation<'c>) -> Self {
        Self(location.context().op_definition(name).map(|definition| (definition, definition.builder(location))))
    }

    #[inline]
    pub fn finish(self) -> Result<OpBuilder<'c>> {
        self.0.map(|(_, builder)| builder)
    }

    #[inline]
    fn give(&mut self, step: impl for<'b> FnOnce(&'b mut OpBuilder<'c>) -> &'b mut OpBuilder<'c>) {
        if let Ok((_, builder)) = &mut self.0 {
            step(builder);
        }
    }

    pub fn operand(&mut self, index: usize, value: ValueId) {
        self.operands(index, &[value]);
    }

    pub fn operands(&mut self, index: usize, values: &[ValueId]) {
        self.give(|builder| builder.operands(index, values));
    }

    pub fn operand_lists(&mut self, index: usize, lists: &[&[ValueId]]) {
        self.give(|builder| builder.operand_lists(index, lists));
    }

    pub fn result(&mut self, index: usize, ty: Type<'c>) {
        self.results(index, &[ty]);
    }

    pub fn results(&mut self, index: usize, types: &[Type<'c>]) {
        self.give(|builder| builder.results(index, types));
    }

    pub fn attribute(&mut self, index: usize, value: impl IntoInherent<'c>) {
        let Ok((op, _)) = self.0 else { return };
        match op.attribute_index(index).and_then(|index| value.into_inherent(&op.attributes()[index])) {
            Ok(value) => self.give(|builder| builder.inherent(index, value)),
            Err(mistake) => self.0 = Err(mistake),
        }
    }

    pub fn flag(&mut self, index: usize, is_set: bool) {
        if let (Ok((op, builder)), true) = (&mut self.0, is_set) {
            builder.inherent(index, UnitAttr::new(op.name().context()));
        }
    }

    pub fn successor(&mut self, index: usize, block: BlockId) {
        self.successors(index, &[block]);
    }

    pub fn successors(&mut self, _: usize, blocks: &[BlockId]) {
        self.give(|builder| builder.successors(blocks));
    }

    pub fn region_count(&mut self, _: usize, count: usize) {
        self.give(|builder| builder.variadic_regions(count));
    }
}

/// `Type` or `Attribute`.
pub trait Base<'c>: Sized {
    fn kind(context: &'c Context, name: &str) -> Result<&'c KindDefinition<'c>>;
    fn make(kind: &KindDefinition<'c>, parameters: &[Attribute<'c>]) -> Result<Self>;
}

impl<'c> Base<'c> for Type<'c> {
    fn kind(context: &'c Context, name: &str) -> Result<&'c KindDefinition<'c>> {
        context.type_definition(name)
    }

    fn make(kind: &KindDefinition<'c>, parameters: &[Attribute<'c>]) -> Result<Self> {
        kind.new_type(parameters)
    }
}

impl<'c> Base<'c> for Attribute<'c> {
    fn kind(context: &'c Context, name: &str) -> Result<&'c KindDefinition<'c>> {
        context.attribute_definition(name)
    }

    fn make(kind: &KindDefinition<'c>, parameters: &[Attribute<'c>]) -> Result<Self> {
        kind.new_attribute(parameters)
    }
}

/// A type or an attribute that is yet to be made, which is given its parameters in order.
pub struct Parameters<'c> {
    kind: &'c KindDefinition<'c>,
    values: Few<Attribute<'c>>,
}

impl<'c> Parameters<'c> {
    pub fn new<B: Base<'c>>(context: &'c Context, name: &str) -> Result<Self> {
        Ok(Self { kind: B::kind(context, name)?, values: Few::new() })
    }

    pub fn give(mut self, value: impl IntoInherent<'c>) -> Result<Self> {
        let declared = self.kind.parameters().get(self.values.len());
        self.values.push(value.into_inherent(declared.ok_or_else(|| super::convert::redefined(self.kind))?)?);
        Ok(self)
    }

    pub fn finish<B: Base<'c>>(self) -> Result<B> {
        B::make(self.kind, &self.values)
    }
}
