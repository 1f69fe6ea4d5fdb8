//! Writes ops one after another, for lowerings.

use ferrule_ir::{
    Attribute, BlockId, BlockPosition, IndexType, IntegerAttr, Ir, LazyLocation, OpId, Position, Result, Type, ValueId,
};

use super::Few;
use crate::ops::{Builder, arith, scf};

/// A place to put ops, and the location that they get.
pub(crate) struct Emitter<'p, 'c> {
    pub ir: &'p mut Ir<'c>,
    pub position: Position,
    pub location: LazyLocation<'c>,
}

impl<'p, 'c> Emitter<'p, 'c> {
    /// Writes just before `op`, at its location.
    pub fn before(ir: &'p mut Ir<'c>, op: OpId) -> Result<Self> {
        let location = ir.op(op)?.lazy_location();
        Ok(Self { ir, position: Position::Before(op), location })
    }

    /// Writes somewhere else, at the same location.
    pub fn at(&mut self, position: Position) -> Emitter<'_, 'c> {
        Emitter { ir: self.ir, position, location: self.location }
    }

    pub fn op<T>(&mut self, builder: Builder<'c, T>) -> Result<OpId> {
        builder.insert(self.ir, self.position)
    }

    /// Writes an op and gives its first result.
    pub fn value<T>(&mut self, builder: Builder<'c, T>) -> Result<ValueId> {
        self.op(builder).and_then(|op| self.result(op))
    }

    /// Writes an op that a table names, whose one result is inferred and whose operands are single values.
    pub fn named(&mut self, name: &str, operands: &[ValueId]) -> Result<ValueId> {
        let mut builder = self.ir.context().op_definition(name)?.builder(self.location);
        for (group, &operand) in operands.iter().enumerate() {
            builder.operands(group, &[operand]);
        }
        builder.insert(self.ir, self.position).and_then(|op| self.result(op))
    }

    pub fn result(&self, op: OpId) -> Result<ValueId> {
        Ok(self.ir.op(op)?.result(0)?.id())
    }

    pub fn results(&self, op: OpId) -> Result<Few<ValueId>> {
        Ok(self.ir.op(op)?.results().ids().collect())
    }

    pub fn ty(&self, value: ValueId) -> Result<Type<'c>> {
        Ok(self.ir.value(value)?.ty())
    }

    pub fn types(&self, values: &[ValueId]) -> Result<Few<Type<'c>>> {
        values.iter().map(|&value| self.ty(value)).collect()
    }

    pub fn index_type(&self) -> Type<'c> {
        IndexType::new(self.ir.context()).into()
    }

    pub fn constant(&mut self, value: impl Into<Attribute<'c>>) -> Result<ValueId> {
        self.value(arith::ConstantOp::build(self.location, value.into()))
    }

    pub fn index(&mut self, value: i64) -> Result<ValueId> {
        self.constant(IntegerAttr::index(self.ir.context(), value))
    }

    /// Adds a block to a region of `op`, and gives it with its arguments.
    pub fn block(&mut self, op: OpId, region: usize, types: &[Type<'c>]) -> Result<(BlockId, Few<ValueId>)> {
        let arguments: Few<_> = types.iter().map(|&ty| (ty, self.location)).collect();
        let block = self.ir.insert_block(BlockPosition::End(self.ir.op(op)?.region(region)?.id()), &arguments)?;
        Ok((block, self.ir.block(block)?.arguments().ids().collect()))
    }

    /// Writes an `scf.for`. `body` is given the counter and the carried values, and gives the next ones.
    pub fn for_loop(
        &mut self,
        [lower, upper, step]: [ValueId; 3],
        initial: &[ValueId],
        body: impl FnOnce(&mut Emitter<'_, 'c>, ValueId, &[ValueId]) -> Result<Few<ValueId>>,
    ) -> Result<Few<ValueId>> {
        let mut types = self.types(initial)?;
        let op = self.op(scf::ForOp::build(self.location, &types, lower, upper, step, initial))?;
        types.insert(0, self.ty(lower)?);
        let (block, arguments) = self.block(op, 0, &types)?;
        let mut inner = self.at(Position::End(block));
        let next = body(&mut inner, arguments[0], &arguments[1..])?;
        inner.op(scf::YieldOp::build(inner.location, &next))?;
        self.results(op)
    }

    /// Writes an `scf.if`. `arm` is told which arm it writes; with no results, only the first is made.
    pub fn branch(
        &mut self,
        condition: ValueId,
        types: &[Type<'c>],
        mut arm: impl FnMut(&mut Emitter<'_, 'c>, bool) -> Result<Few<ValueId>>,
    ) -> Result<Few<ValueId>> {
        let op = self.op(scf::IfOp::build(self.location, types, condition))?;
        for region in 0..if types.is_empty() { 1 } else { 2 } {
            let (block, _) = self.block(op, region, &[])?;
            let mut inner = self.at(Position::End(block));
            let values = arm(&mut inner, region == 0)?;
            inner.op(scf::YieldOp::build(inner.location, &values))?;
        }
        self.results(op)
    }
}
