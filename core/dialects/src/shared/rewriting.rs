//! Small steps that canonicalization patterns are made of.

use ferrule_ir::{
    Attribute, Block, BlockId, BlockPosition, BoolAttr, DictionaryAttr, Identifier, Ir, NamedAttribute, NewOp, Op,
    OpId, Position, Result, Type, Value, ValueId,
};

use super::Few;

/// A pattern: it tells whether it has changed the op.
pub(crate) type Rewrite = for<'c> fn(&mut Ir<'c>, OpId) -> Result<bool>;

/// The value in an `Option`; without one, the pattern or fold does not apply.
macro_rules! matched {
    ($option:expr) => {
        match $option {
            Some(value) => value,
            None => return Ok(Default::default()),
        }
    };
}
pub(crate) use matched;

/// The op that defines `value`, if it has this name.
pub(crate) fn defined_by<'i, 'c>(value: Value<'i, 'c>, name: &str) -> Option<Op<'i, 'c>> {
    value.defining_op().filter(|op| op.name().as_str() == name)
}

/// The only operand of the op with this name that defines `value`.
pub(crate) fn input_of<'i, 'c>(value: Value<'i, 'c>, name: &str) -> Option<Value<'i, 'c>> {
    defined_by(value, name)?.operands().next()
}

/// The operands of an op that has two.
pub(crate) fn pair<'i, 'c>(op: Op<'i, 'c>) -> Option<(Value<'i, 'c>, Value<'i, 'c>)> {
    let operands = op.operands();
    operands.get(0).zip(operands.get(1)).filter(|_| operands.len() == 2)
}

/// Makes an op just before `at`, and at its location.
pub(crate) fn insert<'c>(
    ir: &mut Ir<'c>,
    at: OpId,
    name: &str,
    operands: &[ValueId],
    results: &[Type<'c>],
    attributes: &[(&str, Attribute<'c>)],
) -> Result<OpId> {
    let entries =
        attributes.iter().map(|&(name, value)| NamedAttribute::new(name, value)).collect::<Result<Few<_>>>()?;
    let new = NewOp::new(Identifier::new(ir.context(), name)?, ir.op(at)?.lazy_location());
    let new = new.operands(operands).results(results).attributes(DictionaryAttr::new(ir.context(), &entries)?);
    ir.insert_op(Position::Before(at), new)
}

/// The same for an op with one result and no attributes; returns that result.
pub(crate) fn compute<'c>(
    ir: &mut Ir<'c>,
    at: OpId,
    name: &str,
    operands: &[ValueId],
    ty: Type<'c>,
) -> Result<ValueId> {
    let op = insert(ir, at, name, operands, &[ty], &[])?;
    Ok(ir.op(op)?.result(0)?.id())
}

/// Makes an `arith.constant` just before `at`.
#[cfg(feature = "arith")]
pub(crate) fn constant<'c>(ir: &mut Ir<'c>, at: OpId, value: Attribute<'c>) -> Result<ValueId> {
    let op =
        insert(ir, at, crate::ops::arith::ConstantOp::NAME, &[], value.value_type().as_slice(), &[("value", value)])?;
    Ok(ir.op(op)?.result(0)?.id())
}

/// Replaces an op with values.
pub(crate) fn replace(ir: &mut Ir<'_>, op: OpId, values: &[ValueId]) -> Result<bool> {
    // In a graph region an op may be its own operand.
    if values.iter().any(|&value| ir.find_value(value).and_then(Value::defining_op).map(Op::id) == Some(op)) {
        return Ok(false);
    }
    ir.replace_op(op, values).map(|()| true)
}

/// Replaces an op with a new one that has the same result types.
pub(crate) fn replace_with<'c>(
    ir: &mut Ir<'c>,
    op: OpId,
    name: &str,
    operands: &[ValueId],
    attributes: &[(&str, Attribute<'c>)],
) -> Result<bool> {
    let types: Few<_> = ir.op(op)?.results().types().collect();
    let new = insert(ir, op, name, operands, &types, attributes)?;
    replace(ir, op, &results(ir, new)?)
}

/// Erases an op.
pub(crate) fn erase(ir: &mut Ir<'_>, op: OpId) -> Result<bool> {
    ir.erase_op(op).map(|()| true)
}

/// The results of an op.
pub(crate) fn results(ir: &Ir<'_>, op: OpId) -> Result<Few<ValueId>> {
    Ok(ir.op(op)?.results().ids().collect())
}

/// Gives the uses of each first value to the second, and tells whether there were any.
pub(crate) fn forward(ir: &mut Ir<'_>, pairs: impl IntoIterator<Item = (ValueId, ValueId)>) -> Result<bool> {
    let revision = ir.own_revision();
    pairs.into_iter().try_for_each(|(old, new)| ir.replace_all_uses(old, new))?;
    Ok(ir.own_revision() != revision)
}

/// Makes an op like `op` just before it, with other operands and results, and gives it the regions.
pub(crate) fn remake<'c>(ir: &mut Ir<'c>, op: OpId, operands: &[ValueId], types: &[Type<'c>]) -> Result<OpId> {
    let old = ir.op(op)?;
    let new = NewOp::new(old.name(), old.lazy_location()).operands(operands).results(types);
    let new = new.properties(old.properties()).attributes(old.discardable_dictionary());
    let count = old.regions().len();
    let new = ir.insert_op(Position::Before(op), new.empty_regions(count))?;
    for index in 0..count {
        let (from, to) = (ir.op(op)?.region(index)?.id(), ir.op(new)?.region(index)?.id());
        ir.move_blocks(from, BlockPosition::End(to))?;
    }
    Ok(new)
}

/// The items whose flag is set.
pub(crate) fn select<T>(items: impl IntoIterator<Item = T>, keep: &[bool]) -> Few<T> {
    items.into_iter().zip(keep).filter_map(|(item, &keep)| keep.then_some(item)).collect()
}

/// Replaces an op with one that has these operands and only the results that `keep` flags. The
/// others must be unused.
pub(crate) fn keep_results(ir: &mut Ir<'_>, op: OpId, operands: &[ValueId], keep: &[bool]) -> Result<bool> {
    let types = select(ir.op(op)?.results().types(), keep);
    let new = remake(ir, op, operands, &types)?;
    forward(ir, select(results(ir, op)?, keep).into_iter().zip(results(ir, new)?))?;
    erase(ir, op)
}

/// Keeps the first `fixed` operands of an op, and of the others those that `keep` flags.
pub(crate) fn keep_operands(ir: &mut Ir<'_>, op: OpId, fixed: usize, keep: &[bool]) -> Result<()> {
    let operands = ir.op(op)?.operands().ids();
    let kept: Few<_> = operands.clone().take(fixed).chain(select(operands.skip(fixed), keep)).collect();
    ir.set_operands(op, &kept)
}

/// The only block of a region, and its last op.
pub(crate) fn body<'i, 'c>(op: Op<'i, 'c>, region: usize) -> Option<(Block<'i, 'c>, Op<'i, 'c>)> {
    let block = op.region(region).ok()?.entry_block().filter(|block| block.next().is_none())?;
    Some((block, block.last_op()?))
}

/// Moves the ops of a block to `position`, with `arguments` for its own. Its last op is erased,
/// and that op's operands are returned.
pub(crate) fn splice(
    ir: &mut Ir<'_>,
    block: BlockId,
    arguments: &[ValueId],
    position: Position,
) -> Result<Few<ValueId>> {
    let own: Few<_> = ir.block(block)?.arguments().ids().collect();
    forward(ir, own.into_iter().zip(arguments.iter().copied()))?;
    let last = matched!(ir.block(block)?.last_op());
    let (values, last) = (last.operands().ids().collect(), last.id());
    ir.erase_op(last)?;
    ir.move_ops(block, position)?;
    Ok(values)
}

/// Replaces an op with the ops of one of its blocks, and its results with what that yields.
pub(crate) fn replace_with_block(ir: &mut Ir<'_>, op: OpId, block: BlockId, arguments: &[ValueId]) -> Result<bool> {
    let values = splice(ir, block, arguments, Position::Before(op))?;
    forward(ir, results(ir, op)?.into_iter().zip(values))?;
    erase(ir, op)
}

/// Whether `value`, which is in scope directly inside `op`, is defined outside it.
pub(crate) fn is_outside<'i, 'c>(value: Value<'i, 'c>, op: Op<'i, 'c>) -> bool {
    value.parent_block().and_then(Block::parent_op) != Some(op) && value.defining_op() != Some(op)
}

/// Makes operands, each given by its op and number, the constants that the test in `at` shows them to be.
pub(crate) fn assume(ir: &mut Ir<'_>, at: OpId, operands: &[(OpId, usize, bool)]) -> Result<bool> {
    for &(user, number, truth) in operands {
        let truth = constant(ir, at, BoolAttr::new(ir.context(), truth).into())?;
        ir.set_operand(user, number, truth)?;
    }
    Ok(!operands.is_empty())
}
