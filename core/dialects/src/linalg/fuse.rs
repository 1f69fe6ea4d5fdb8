//! `linalg-fuse-elementwise-ops`: a `linalg.generic` computes the elements of an input where it needs them.

use ferrule_ir::{AffineMap, Ir, Op, OpId, Position, Result, TensorType, ValueId};

use super::interface::is_read;
use super::nest::{Nest, element, is_structured, list_of, loop_of, own_body, picking};
use crate::ops::linalg;
use crate::shared::Few;
use crate::shared::emitter::Emitter;
use crate::shared::regions::entry;
use crate::shared::rewriting::{matched, splice};
use crate::shared::shaped_folds::set_segments;

/// Keeps the work for one op, and the op itself, small.
const MOST_INPUTS: usize = 64;

pub(super) fn fuse_elementwise(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let consumers: Vec<_> =
        ir.op(root)?.descendants().filter_map(linalg::GenericOp::dyn_cast).map(|it| it.id()).collect();
    // The last op of a chain takes in all the others, so each body moves once.
    for consumer in consumers.into_iter().rev() {
        ferrule_ir::interrupt::check()?;
        let mut input = 0;
        while ir
            .find_op(consumer)
            .is_some_and(|it| it.operand_range("inputs").is_ok_and(|it| it.contains(&input) && it.len() < MOST_INPUTS))
        {
            input += usize::from(!absorb(ir, consumer, input)?);
        }
    }
    Ok(())
}

/// The op that makes this input for no one else, each element once and with no effects.
fn producer<'i, 'c>(consumer: Op<'i, 'c>, input: usize) -> Result<Option<(Op<'i, 'c>, Nest<'c>)>> {
    let value = consumer.operand(input)?;
    let is_only_use = value.has_one_use() && value.ty().isa::<TensorType>();
    let is_alone = |op: &Op<'i, 'c>| op.results().len() == 1 && op.parent_block() == consumer.parent_block();
    let op = matched!(
        value.defining_op().filter(|op| is_only_use && is_alone(op) && is_structured(*op) && own_body(*op).is_some())
    );
    let nest = Nest::of(op)?;
    let is_elementwise = nest.maps.last().is_some_and(|it| it.is_permutation()) && op.memory_effects()?.is_empty();
    Ok(is_elementwise.then_some((op, nest)))
}

fn absorb<'c>(ir: &mut Ir<'c>, id: OpId, input: usize) -> Result<bool> {
    let (op, context) = (ir.op(id)?, ir.context());
    let (source, inner) = matched!(producer(op, input)?);
    let (mut nest, mut operands) = (Nest::of(op)?, op.operands().ids().collect::<Few<_>>());
    let written = inner.maps[inner.inputs].results();
    let inverse = (0..written.len()).filter_map(|axis| written.iter().position(|&it| loop_of(it) == Some(axis)));
    let loops = picking(context, written.len(), inverse)?.compose(nest.maps[input])?;

    // For each operand of the producer, which operand of the fused op it is. An unread one needs none.
    let (count, mut added, mut taken) = (nest.inputs, Few::<(ValueId, AffineMap<'c>)>::new(), Few::new());
    for (index, operand) in source.operands().ids().enumerate() {
        let access = (operand, inner.maps[index].compose(loops)?);
        let known = operands
            .iter()
            .copied()
            .zip(nest.maps.iter().copied())
            .take(count)
            .chain(added.iter().copied())
            .position(|it| it == access);
        taken.push(is_read(source, index)?.then(|| {
            known.unwrap_or_else(|| {
                added.push(access);
                count + added.len() - 1
            })
        }));
    }
    operands.insert_many(count, added.iter().map(|it| it.0));
    nest.maps.insert_many(count, added.iter().map(|it| it.1));
    operands.remove(input);
    nest.maps.remove(input);
    if nest.extents().is_none() {
        return Ok(false);
    }

    let (body, moved, location) = (entry(op, 0)?.id(), entry(source, 0)?, source.lazy_location());
    let indices = moved
        .ops()
        .filter_map(linalg::IndexOp::dyn_cast)
        .map(|it| Ok((it.id(), it.dim()? as usize)))
        .collect::<Result<Few<_>>>()?;
    let (source, moved, first) = (source.id(), moved.id(), matched!(ir.block(body)?.first_op()).id());
    for (offset, &(operand, _)) in added.iter().enumerate() {
        ir.insert_argument(body, count + offset, element(ir.value(operand)?.ty()), location)?;
    }
    let arguments: Few<_> = ir.block(body)?.arguments().ids().collect();
    let mut out = Emitter { ir, position: Position::Before(first), location };
    if !indices.is_empty() {
        let counters = (0..nest.reductions.len())
            .map(|it| out.value(linalg::IndexOp::build(location, it as i64)))
            .collect::<Result<Few<_>>>()?;
        let counters = out.affine_map(loops, &counters)?;
        indices.into_iter().try_for_each(|(index, axis)| out.ir.replace_op(index, &counters[axis..=axis]))?;
    }
    let elements: Few<_> = taken.into_iter().map(|it| arguments[it.unwrap_or(input)]).collect();
    let value = splice(ir, moved, &elements, Position::Before(first))?[0];
    ir.replace_all_uses(arguments[input], value)?;
    ir.erase_argument(body, input)?;
    ir.set_operands(id, &operands)?;
    let inputs = count + added.len() - 1;
    set_segments(ir, id, &[inputs, operands.len() - inputs])?;
    ir.set_attribute(id, ferrule_ir::Identifier::new(context, "indexing_maps")?, list_of(context, &nest.maps)?)?;
    // They describe the op as it was.
    ["doc", "library_call"].into_iter().try_for_each(|name| ir.remove_attribute(id, name).map(drop))?;
    ir.erase_op(source).map(|()| true)
}
