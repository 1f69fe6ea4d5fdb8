//! How `linalg.pack` and `linalg.unpack` are bufferized: they have no form on buffers, so they become loops.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::{OpId, Result, ValueId};

use super::relayout::outer_order;
use crate::bufferization::{Extent, Model, TensorUse};
use crate::ops::arith;
use crate::shared::emitter::Emitter;
use crate::shared::{Few, integers};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    let model =
        |rewrite| Model::new(|_, operand| if operand == 0 { TensorUse::Read } else { TensorUse::Overwrite }, rewrite);
    model(pack).attach(hooks, "linalg.pack");
    model(unpack).attach(hooks, "linalg.unpack");
}

/// Each dimension that is cut into tiles, and the size of those.
fn tiles(out: &mut Emitter<'_, '_>, id: OpId) -> Result<Few<(usize, ValueId)>> {
    let op = out.ir.op(id)?;
    let (axes, sizes) = (integers(op, "inner_dims_pos")?, Extent::list(op, "inner_tiles")?);
    axes.iter().zip(sizes).map(|(&axis, size)| Ok((axis as usize, out.extent_value(size)?))).collect()
}

fn pack(out: &mut Emitter<'_, '_>, id: OpId, operands: &[ValueId]) -> Result<Option<ValueId>> {
    let (source, target, at, op) = (operands[0], operands[1], out.location, out.ir.op(id)?);
    let (order, padding) =
        (outer_order(op, out.shape(source)?.len()), op.operands_named("padding_value")?.ids().next());
    let (tiles, sizes, limits) = (tiles(out, id)?, out.extents(target)?, out.extents(source)?);
    out.loop_nest(&sizes, |out, counters| {
        let mut indices = Few::from_slice(&counters[..order.len()]);
        order.iter().zip(counters).for_each(|(&axis, &counter)| indices[axis] = counter);
        let mut is_inside = None;
        for (&(axis, tile), &within) in tiles.iter().zip(&counters[order.len()..]) {
            let start = out.value(arith::MulIOp::build(at, indices[axis], tile))?;
            indices[axis] = out.value(arith::AddIOp::build(at, start, within))?;
            if padding.is_some() {
                let limit = out.extent_value(limits[axis])?;
                let fits = out.value(arith::CmpIOp::build(at, arith::CmpIPredicate::Slt, indices[axis], limit))?;
                is_inside =
                    Some(is_inside.map_or(Ok(fits), |so_far| out.value(arith::AndIOp::build(at, so_far, fits)))?);
            }
        }
        let value = match is_inside.zip(padding) {
            None => out.load_element(source, &indices)?,
            Some((test, padding)) => out.branch(test, &[out.ty(padding)?], |out, is_inside| {
                Ok(Few::from_elem(if is_inside { out.load_element(source, &indices)? } else { padding }, 1))
            })?[0],
        };
        out.store_element(value, target, counters)
    })?;
    Ok(Some(target))
}

fn unpack(out: &mut Emitter<'_, '_>, id: OpId, operands: &[ValueId]) -> Result<Option<ValueId>> {
    let (source, target, at) = (operands[0], operands[1], out.location);
    let (tiles, sizes) = (tiles(out, id)?, out.extents(target)?);
    let order = outer_order(out.ir.op(id)?, sizes.len());
    out.loop_nest(&sizes, |out, counters| {
        let (mut outer, mut inner) = (Few::from_slice(counters), Few::new());
        for (axis, tile) in tiles {
            outer[axis] = out.value(arith::DivUIOp::build(at, counters[axis], tile))?;
            inner.push(out.value(arith::RemUIOp::build(at, counters[axis], tile))?);
        }
        let value = out.load_element(source, &order.iter().map(|&it| outer[it]).chain(inner).collect::<Few<_>>())?;
        out.store_element(value, target, counters)
    })?;
    Ok(Some(target))
}
