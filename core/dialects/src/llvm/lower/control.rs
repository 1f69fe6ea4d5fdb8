//! Loops and branches in place of one op. The region must allow several blocks.

use ferrule_ir::{BlockId, BlockPosition, Position, Result, ValueId};

use super::Builder;
use crate::ops::llvm;
use crate::shared::Few;

impl Builder<'_, '_> {
    pub fn allows_branches(&self) -> Result<bool> {
        self.source().map(crate::scf::allows_branches)
    }

    /// Cuts the block at the position, and gives both halves. The first still needs a terminator.
    fn split(&mut self) -> Result<[BlockId; 2]> {
        let Position::Before(anchor) = self.position else { return Err(self.refusal("its block has no end")) };
        let block = self.ir.block_at(self.position)?;
        let id = block.id();
        if !block.arguments().is_empty() {
            return Ok([id, self.ir.split_block(anchor)?]);
        }
        // Ops are lowered in order, so moving those that are behind moves each only once.
        let behind: Vec<_> = block.ops().map(|op| op.id()).take_while(|&op| op != anchor).collect();
        let head = self.ir.insert_block(BlockPosition::Before(id), &[])?;
        behind.into_iter().try_for_each(|op| self.ir.move_op(op, Position::End(head)))?;
        self.ir.replace_block_uses(id, head).map(|()| [head, id])
    }

    fn fork(&mut self, from: BlockId, condition: ValueId, [taken, other]: [BlockId; 2]) -> Result<()> {
        let branch = llvm::CondBrOp::build(self.location, condition, &[], &[], taken, other);
        branch.insert(self.ir, Position::End(from)).map(drop)
    }

    /// Goes on if `condition` holds, and otherwise runs `stop`, which never returns.
    pub fn require(&mut self, condition: ValueId, stop: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let [head, tail] = self.split()?;
        let region = self.ir.block(head)?.parent_region().map(|region| region.id());
        let failure = self.ir.insert_block(region.map_or(BlockPosition::After(head), BlockPosition::End), &[])?;
        self.fork(head, condition, [tail, failure])?;
        let end = llvm::UnreachableOp::build(self.location).insert(self.ir, Position::End(failure))?;
        self.at(Position::Before(end), stop)
    }

    /// Runs `body` if `condition` holds.
    pub fn when(&mut self, condition: ValueId, body: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let [head, tail] = self.split()?;
        let arm = self.ir.insert_block(BlockPosition::After(head), &[])?;
        self.fork(head, condition, [arm, tail])?;
        let end = llvm::BrOp::build(self.location, &[], tail).insert(self.ir, Position::End(arm))?;
        self.at(Position::Before(end), body)
    }

    /// Has `body` make the next values for as long as `test`, which may not branch, holds. Gives the last ones.
    pub fn repeat(
        &mut self,
        initial: &[ValueId],
        test: impl FnOnce(&mut Self, &[ValueId]) -> Result<ValueId>,
        body: impl FnOnce(&mut Self, &[ValueId]) -> Result<Few<ValueId>>,
    ) -> Result<Few<ValueId>> {
        let arguments = initial.iter().map(|&it| Ok((self.ty(it)?, self.location))).collect::<Result<Few<_>>>()?;
        let [head, tail] = self.split()?;
        let header = self.ir.insert_block(BlockPosition::After(head), &arguments)?;
        let inner = self.ir.insert_block(BlockPosition::After(header), &[])?;
        let values: Few<_> = self.ir.block(header)?.arguments().ids().collect();
        llvm::BrOp::build(self.location, initial, header).insert(self.ir, Position::End(head))?;
        let goes_on = self.at(Position::End(header), |builder| test(builder, &values))?;
        self.fork(header, goes_on, [inner, tail])?;
        let back = llvm::BrOp::build(self.location, &values, header).insert(self.ir, Position::End(inner))?;
        let next = self.at(Position::Before(back), |builder| body(builder, &values))?;
        self.ir.set_operands(back, &next).map(|()| values)
    }

    /// Runs `body` with each number from zero up to `count`.
    pub fn count_to(&mut self, count: ValueId, body: &mut dyn FnMut(&mut Self, ValueId) -> Result<()>) -> Result<()> {
        let (zero, step) = (self.number(0, self.ty(count)?)?, self.number(1, self.ty(count)?)?);
        let test = |builder: &mut Self, at: &[ValueId]| builder.compare(llvm::ICmpPredicate::Slt, at[0], count);
        self.repeat(&[zero], test, |builder, at| {
            body(builder, at[0])?;
            Ok(Few::from_slice(&[builder.binary(llvm::AddOp::NAME, at[0], step)?]))
        })
        .map(drop)
    }
}
