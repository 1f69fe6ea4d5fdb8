//! `convert-linalg-to-loops` and `convert-linalg-to-affine-loops`.

use ferrule_ir::{
    AffineExpr, AffineMap, BaseMemRefType, FloatAttr, IntegerAttr, Ir, MemRefType, Op, OpId, Position, Result, ValueId,
};

use super::interface::{is_read, write_body};
use super::nest::is_structured;
use super::verify::checked_nest;
use crate::bufferization::Extent;
use crate::ops::{affine, arith, linalg, math};
use crate::shared::Few;
use crate::shared::emitter::Emitter;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Loops {
    Scf,
    Affine,
}

/// Ops on tensors stay as they are.
pub(super) fn convert(ir: &mut Ir<'_>, root: OpId, loops: Loops) -> Result<()> {
    let is_lowered = |op: &Op<'_, '_>| {
        op.operands().types().any(|it| it.isa::<BaseMemRefType>())
            && (is_structured(*op) || linalg::SoftmaxOp::dyn_cast(*op).is_some())
    };
    for id in ir.op(root)?.descendants().skip(1).filter(is_lowered).map(Op::id).collect::<Vec<_>>() {
        ferrule_ir::interrupt::check()?;
        let is_nest = is_structured(ir.op(id)?);
        let mut out = Emitter::before(ir, id)?;
        if is_nest { lower(&mut out, id, loops) } else { softmax(&mut out, id) }?;
        ir.erase_op(id)?;
    }
    Ok(())
}

fn lower<'c>(out: &mut Emitter<'_, 'c>, id: OpId, loops: Loops) -> Result<()> {
    let op = out.ir.op(id)?;
    let (nest, operands) = (checked_nest(op)?, op.operands().ids().collect::<Few<_>>());
    let read = (0..operands.len()).map(|it| is_read(op, it)).collect::<Result<Few<_>>>()?;
    let is_at_top = op.parent_op().and_then(Op::definition).is_some_and(|it| it.is_function());
    let extents =
        nest.extents().unwrap_or_default().into_iter().map(|(operand, axis)| out.extent(operands[operand], axis));
    let sizes = extents.collect::<Result<Few<_>>>()?;
    // Deeper down, a size that is computed is no symbol.
    let is_affine = loops == Loops::Affine && (is_at_top || sizes.iter().all(|it| matches!(it, Extent::Known(_))));
    let body = |out: &mut Emitter<'_, 'c>, counters: &[ValueId]| {
        let mut elements = operands.clone();
        for (index, element) in elements.iter_mut().enumerate() {
            if read[index] && out.ty(*element)?.isa::<MemRefType>() {
                *element = match is_affine {
                    true => {
                        out.value(affine::AffineLoadOp::build(out.location, *element, counters, nest.maps[index]))?
                    }
                    false => {
                        out.affine_map(nest.maps[index], counters).and_then(|at| out.load_element(*element, &at))?
                    }
                };
            }
        }
        let values = write_body(out, id, &elements, &operands[nest.inputs..])?;
        for (value, index) in values.into_iter().zip(nest.inputs..) {
            match is_affine {
                true => {
                    _ = out.op(affine::AffineStoreOp::build(
                        out.location,
                        value,
                        operands[index],
                        counters,
                        nest.maps[index],
                    ))?
                }
                false => out
                    .affine_map(nest.maps[index], counters)
                    .and_then(|at| out.store_element(value, operands[index], &at))?,
            }
        }
        let block = out.ir.block_at(out.position)?;
        let ops = block.ops().filter(|_| !counters.is_empty()).filter_map(linalg::IndexOp::dyn_cast);
        for (index, axis) in ops.map(|it| Ok((it.id(), it.dim()?))).collect::<Result<Few<_>>>()? {
            let counter = counters
                .get(axis as usize)
                .ok_or_else(|| ferrule_ir::Error::out_of_range("loop", axis, counters.len()))?;
            out.ir.replace_op(index, &[*counter])?;
        }
        Ok(())
    };
    if !is_affine {
        return out.loop_nest(&sizes, body);
    }
    let (mut position, mut counters) = (out.position, Few::new());
    for size in sizes {
        let counter = affine_loop(&mut out.at(position), size)?;
        position = out.end_of_body(counter)?;
        counters.push(counter);
    }
    body(&mut out.at(position), &counters)
}

/// Writes an empty `affine.for`, and gives its counter.
fn affine_loop(out: &mut Emitter<'_, '_>, size: Extent) -> Result<ValueId> {
    let (context, at) = (out.ir.context(), out.location);
    let (upper, symbol) = match size {
        Extent::Known(size) => (AffineMap::constant(context, size), None),
        Extent::Value(size) => (AffineMap::new(context, 0, 1, &[AffineExpr::symbol(context, 0)?])?, Some(size)),
    };
    let op = out.op(affine::AffineForOp::build(
        at,
        &[],
        &[],
        symbol.as_slice(),
        &[],
        AffineMap::constant(context, 0),
        upper,
        1,
    ))?;
    let (block, arguments) = out.block(op, 0, &[out.index_type()])?;
    out.at(Position::End(block)).op(affine::AffineYieldOp::build(at, &[])).map(|_| arguments[0])
}

/// Each row's maximum is subtracted first, so that no exponential overflows.
fn softmax(out: &mut Emitter<'_, '_>, id: OpId) -> Result<()> {
    let (op, at) = (out.ir.op(id)?, out.location);
    let (input, output) = (op.operand(0)?.id(), op.operand(1)?.id());
    let axis = op.inherent_as::<IntegerAttr>("dimension")?.to_i64().unwrap_or(0) as usize;
    let element = out.ty(input)?.element_or_self();
    let numbers = [f64::NEG_INFINITY, 0.0].map(|it| {
        FloatAttr::from_f64(element, it).ok().filter(|_| out.ty(output).is_ok_and(|it| it.element_or_self() == element))
    });
    let [Some(lowest), Some(zero)] = numbers else {
        return Err(op.error("can only be lowered for one type of floats"));
    };
    let (lowest, zero, mut sizes) = (out.constant(lowest)?, out.constant(zero)?, out.extents(input)?);
    let bounds = [out.index(0)?, out.extent_value(sizes.remove(axis))?, out.index(1)?];
    out.loop_nest(&sizes, |out, others| {
        let place = |counter| [&others[..axis], &[counter], &others[axis..]].concat();
        let top = out.for_loop(bounds, &[lowest], |out, counter, top| {
            let value = out.load_element(input, &place(counter))?;
            Ok(Few::from_elem(out.value(arith::MaxNumFOp::build(at, top[0], value))?, 1))
        })?;
        let total = out.for_loop(bounds, &[zero], |out, counter, total| {
            let value = out.load_element(input, &place(counter))?;
            let power = out
                .value(arith::SubFOp::build(at, value, top[0]))
                .and_then(|it| out.value(math::ExpOp::build(at, it)))?;
            out.store_element(power, output, &place(counter))?;
            Ok(Few::from_elem(out.value(arith::AddFOp::build(at, total[0], power))?, 1))
        })?;
        out.for_loop(bounds, &[], |out, counter, _| {
            let share = out
                .load_element(output, &place(counter))
                .and_then(|it| out.value(arith::DivFOp::build(at, it, total[0])))?;
            out.store_element(share, output, &place(counter)).map(|()| Few::new())
        })
        .map(drop)
    })
}
