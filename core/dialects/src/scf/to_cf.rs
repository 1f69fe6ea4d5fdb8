//! `convert-scf-to-cf`: loops and conditionals become blocks and branches.

use ferrule_ir::dialect::description::BlockCount;
use ferrule_ir::dialect::{OpBuilder, Trait};
use ferrule_ir::{
    Block, BlockId, BlockPosition, DYNAMIC, DenseElementsAttr, IntegerAttr, IntegerType, Ir, LazyLocation,
    NamedAttribute, Op, OpId, Position, Result, ValueId, VectorType,
};

use crate::ops::arith::{self, CmpIPredicate};
use crate::ops::{cf, scf};
use crate::shared::regions::entry;
use crate::shared::{Few, integers};

/// Whether the region that `op` is in may have several blocks.
pub(crate) fn allows_branches(op: Op<'_, '_>) -> bool {
    let Some((region, parent)) = op.parent_region().zip(op.parent_op()) else { return false };
    let Some(definition) = parent.definition() else { return op.parent_block().and_then(Block::terminator).is_some() };
    let declared = &definition.description().regions;
    let blocks = declared.get(region.number()).or(declared.last()).map(|region| region.blocks);
    !parent.has_trait(Trait::GraphRegions) && matches!(blocks, Some(BlockCount::Any | BlockCount::AtLeastOne))
}

pub(crate) fn convert_scf_to_cf(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    super::stack::hoist_allocas(ir, root)?;
    make_branches(ir, root)
}

/// An op stays if it is in a region that must have one block, or is a `forall` with outputs.
pub(crate) fn make_branches(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let is_structured = |op: &Op<'_, '_>| op.has_regions() && op.id() != root && op.name().prefix() == Some("scf");
    let ops: Vec<OpId> = ir.op(root)?.descendants_post_order().filter(is_structured).map(Op::id).collect();
    // Outer ops come first, so their regions are still whole, and later ones, so no op is moved twice.
    ops.into_iter().rev().try_for_each(|op| lower(ir, op))
}

fn lower(ir: &mut Ir<'_>, id: OpId) -> Result<()> {
    let Some(op) = ir.find_op(id).filter(|&op| allows_branches(op)) else { return Ok(()) };
    let (name, location, has_results) = (op.name().as_str(), op.lazy_location(), !op.results().is_empty());
    let count = |group: usize| op.operands_named(group).map_or(0, |values| values.len());
    let has_all_bounds = name == scf::ParallelOp::NAME && count(0) == count(2) && count(1) == count(2);
    let mut lowering = Lowering { ir, id, location };
    match name {
        scf::ForOp::NAME => lowering.counted_loop(),
        scf::WhileOp::NAME => lowering.while_loop(),
        scf::IfOp::NAME | scf::IndexSwitchOp::NAME | scf::ExecuteRegionOp::NAME => lowering.choice(),
        scf::ParallelOp::NAME if has_all_bounds => lowering.loop_nest(),
        scf::ForallOp::NAME if !has_results => lowering.loop_nest(),
        _ => Ok(()),
    }
}

struct Lowering<'p, 'c> {
    ir: &'p mut Ir<'c>,
    id: OpId,
    location: LazyLocation<'c>,
}

impl<'c> Lowering<'_, 'c> {
    fn op(&self) -> Result<Op<'_, 'c>> {
        self.ir.op(self.id)
    }

    fn start(&self, name: &str) -> Result<OpBuilder<'c>> {
        Ok(self.ir.context().op_definition(name)?.builder(self.location))
    }

    fn value(&mut self, builder: &mut OpBuilder<'c>, position: Position) -> Result<ValueId> {
        let op = builder.insert(self.ir, position)?;
        Ok(self.ir.op(op)?.result(0)?.id())
    }

    fn arguments(&self, block: BlockId) -> Result<Few<ValueId>> {
        Ok(self.ir.block(block)?.arguments().ids().collect())
    }

    fn jump(&mut self, from: BlockId, to: BlockId, values: &[ValueId]) -> Result<()> {
        cf::BranchOp::build(self.location, values, to).insert(self.ir, Position::End(from)).map(drop)
    }

    /// The branch that closes a loop, which is where LLVM looks for what is said of it.
    fn jump_back(&mut self, from: BlockId, to: BlockId, values: &[ValueId]) -> Result<()> {
        let mut branch = cf::BranchOp::build(self.location, values, to).untyped()?;
        let is_for_llvm =
            |entry: &&NamedAttribute<'c>| entry.name.prefix() == Some("llvm") || entry.value.dialect_name() == "llvm";
        let carried: Few<_> = self.op()?.discardable_attributes().iter().filter(is_for_llvm).copied().collect();
        branch.attributes(&carried).insert(self.ir, Position::End(from)).map(drop)
    }

    fn fork(&mut self, from: BlockId, condition: ValueId, to: [BlockId; 2], if_true: &[ValueId]) -> Result<()> {
        cf::CondBranchOp::build(self.location, condition, if_true, &[], to[0], to[1])
            .insert(self.ir, Position::End(from))
            .map(drop)
    }

    /// Erases a block's last op, and returns its operands.
    fn take_terminator(&mut self, block: BlockId) -> Result<Few<ValueId>> {
        let last = self.ir.block(block)?.last_op().map(|last| (last.id(), last.operands().ids().collect()));
        last.map_or(Ok(Few::new()), |(last, operands)| self.ir.erase_op(last).map(|()| operands))
    }

    /// Splits the block at the op, and puts its regions' blocks between the halves.
    fn open(&mut self) -> Result<(BlockId, BlockId)> {
        let before = self.ir.block_at(Position::Before(self.id))?.id();
        let (regions, after) =
            (self.op()?.regions().map(|region| region.id()).collect::<Few<_>>(), self.ir.split_block(self.id)?);
        regions.into_iter().try_for_each(|region| self.ir.move_blocks(region, BlockPosition::Before(after)))?;
        Ok((before, after))
    }

    fn counted_loop(&mut self) -> Result<()> {
        let op = self.op()?;
        let [lower, upper, step] = [op.operand(0)?, op.operand(1)?, op.operand(2)?].map(|value| value.id());
        let first: Few<ValueId> = [lower].into_iter().chain(op.operands().ids().skip(3)).collect();
        let predicate = if op.attribute("unsignedCmp").is_some() { CmpIPredicate::Ult } else { CmpIPredicate::Slt };
        let header = entry(op, 0)?;
        let (header, start) = (header.id(), header.first_op().ok_or_else(|| op.error("has an empty body"))?.id());
        let (before, after) = self.open()?;
        let (body, current) = (self.ir.split_block(start)?, self.arguments(header)?);
        let counter = self.ir.block(header)?.argument(0)?.id();
        self.jump(before, header, &first)?;

        let mut compare = arith::CmpIOp::build(self.location, predicate, counter, upper).untyped()?;
        let goes_on = self.value(&mut compare, Position::End(header))?;
        self.fork(header, goes_on, [body, after], &[])?;

        let mut next = self.take_terminator(body)?;
        next.insert(
            0,
            self.value(&mut arith::AddIOp::build(self.location, counter, step).untyped()?, Position::End(body))?,
        );
        self.jump_back(body, header, &next)?;
        self.ir.replace_op(self.id, &current[1..])
    }

    fn while_loop(&mut self) -> Result<()> {
        let op = self.op()?;
        let (test, body, first) = (entry(op, 0)?.id(), entry(op, 1)?.id(), op.operands().ids().collect::<Few<_>>());
        let (before, after) = self.open()?;
        self.jump(before, test, &first)?;
        let (tested, next) = (self.take_terminator(test)?, self.take_terminator(body)?);
        let (&condition, passed) =
            tested.split_first().ok_or_else(|| ferrule_ir::Error::out_of_range("operand", 0, 0))?;
        self.fork(test, condition, [body, after], passed)?;
        self.jump_back(body, test, &next)?;
        self.ir.replace_op(self.id, passed)
    }

    /// An op that runs one of its regions once.
    fn choice(&mut self) -> Result<()> {
        let op = self.op()?;
        let (selector, types) = (op.operands().ids().next(), op.results().types().collect::<Few<_>>());
        let cases = (op.name().as_str() == scf::IndexSwitchOp::NAME).then(|| integers(op, "cases")).transpose()?;
        let entries: Few<_> = op.regions().map(|region| region.entry_block().map(Block::id)).collect();
        let yields =
            |block: &Block<'_, 'c>| block.last_op().is_some_and(|last| last.name().as_str() == scf::YieldOp::NAME);
        let exits: Few<_> = op.regions().flat_map(|region| region.blocks()).filter(yields).map(Block::id).collect();
        let (before, after) = self.open()?;
        let results =
            types.into_iter().map(|ty| self.ir.add_argument(after, ty, self.location)).collect::<Result<Few<_>>>()?;
        for exit in exits {
            let values = self.take_terminator(exit)?;
            self.jump(exit, after, &values)?;
        }
        let targets: Few<BlockId> = entries.into_iter().map(|entry| entry.unwrap_or(after)).collect();
        match (selector, cases, &targets[..]) {
            (Some(selector), Some(cases), _) => self.switch(before, selector, cases, &targets)?,
            (Some(condition), _, &[then, otherwise]) => self.fork(before, condition, [then, otherwise], &[])?,
            _ => self.jump(before, targets.first().copied().unwrap_or(after), &[])?,
        }
        self.ir.replace_op(self.id, &results)
    }

    fn switch(&mut self, from: BlockId, selector: ValueId, cases: &[i64], targets: &[BlockId]) -> Result<()> {
        let wide = IntegerType::i64(self.ir.context()).into();
        let flag = self.value(
            self.start(arith::IndexCastOp::NAME)?.operands(0, &[selector]).result_types(&[wide]),
            Position::End(from),
        )?;
        let mut switch = self.start(cf::SwitchOp::NAME)?;
        if !cases.is_empty() {
            let bytes: Vec<u8> = cases.iter().flat_map(|case| case.to_le_bytes()).collect();
            switch.attribute(
                "case_values",
                DenseElementsAttr::from_bytes(VectorType::new(&[cases.len() as i64], wide)?.into(), &bytes)?,
            );
        }
        switch.operands(0, &[flag]).operand_lists(2, &vec![Vec::new(); cases.len()]).successors(targets);
        switch.insert(self.ir, Position::End(from)).map(drop)
    }

    /// The bounds or steps of a `parallel` or a `forall`. `group` is 0, 1 or 2.
    fn limits(&mut self, group: usize) -> Result<Few<ValueId>> {
        let op = self.op()?;
        let dynamic: Few<ValueId> = op.operands_named(group)?.ids().collect();
        if op.name().as_str() == scf::ParallelOp::NAME {
            return Ok(dynamic);
        }
        let (numbers, mut dynamic) =
            (integers(op, ["staticLowerBound", "staticUpperBound", "staticStep"][group])?, dynamic.into_iter());
        let limit = |&number| match (number == DYNAMIC).then(|| dynamic.next()).flatten() {
            Some(value) => Ok(value),
            None => {
                let mut constant = self.start(arith::ConstantOp::NAME)?;
                self.value(
                    constant.attribute("value", IntegerAttr::index(self.ir.context(), number)),
                    Position::Before(self.id),
                )
            }
        };
        numbers.iter().map(limit).collect()
    }

    /// Turns a `parallel` or a `forall` into one `for` in each dimension, and lowers those.
    fn loop_nest(&mut self) -> Result<()> {
        let limits = [self.limits(0)?, self.limits(1)?, self.limits(2)?];
        let op = self.op()?;
        let (body, types) = (entry(op, 0)?.id(), op.results().types().collect::<Few<_>>());
        let mut carried: Few<ValueId> = op.operands_named(3)?.ids().collect();
        let (mut position, mut loops, mut results) = (Position::Before(self.id), Few::new(), Few::new());
        for (dimension, counter) in self.arguments(body)?.into_iter().enumerate() {
            let mut new = self.start(scf::ForOp::NAME)?;
            limits.iter().enumerate().for_each(|(group, limit)| {
                _ = new.operands(group, limit.get(dimension..=dimension).unwrap_or_default())
            });
            let new = new.operands(3, &carried).result_types(&types).insert(self.ir, position)?;
            let (region, outputs) =
                (self.ir.op(new)?.region(0)?.id(), self.ir.op(new)?.results().ids().collect::<Few<_>>());
            if loops.is_empty() {
                results = outputs
            } else {
                self.yield_at(position, &outputs)?
            }
            let arguments: Few<_> =
                [self.ir.value(counter)?.ty()].iter().chain(&types).map(|&ty| (ty, self.location)).collect();
            let block = self.ir.insert_block(BlockPosition::End(region), &arguments)?;
            carried = self.arguments(block)?;
            self.ir.replace_all_uses(counter, carried.remove(0))?;
            position = Position::End(block);
            loops.push(new);
        }

        let last = self.ir.block(body)?.last_op().ok_or_else(|| ferrule_ir::Error::out_of_range("op", 0, 0))?;
        let combiners = last.regions().filter_map(|region| region.entry_block().map(Block::id));
        let (last, reductions) = (last.id(), combiners.zip(last.operands().ids()).collect::<Few<_>>());
        self.ir.move_ops(body, position)?;
        for ((combiner, value), total) in reductions.into_iter().zip(&mut carried) {
            self.arguments(combiner)?
                .into_iter()
                .zip([*total, value])
                .try_for_each(|(old, new)| self.ir.replace_all_uses(old, new))?;
            *total = self.take_terminator(combiner)?.first().copied().unwrap_or(*total);
            self.ir.move_ops(combiner, position)?;
        }
        self.ir.erase_op(last)?;
        if !loops.is_empty() {
            self.yield_at(position, &carried)?;
        }
        self.ir.replace_op(self.id, &results)?;
        loops.into_iter().try_for_each(|new| lower(self.ir, new))
    }

    fn yield_at(&mut self, position: Position, values: &[ValueId]) -> Result<()> {
        scf::YieldOp::build(self.location, values).insert(self.ir, position).map(drop)
    }
}
