//! The passes that make `linalg` ops from others.

use ferrule_ir::dialect::Trait;
use ferrule_ir::{ArrayAttr, Ir, NewOp, Op, OpId, Position, RankedTensorType, Result, TensorType, ValueId};

use super::interface::write_body;
use super::nest::{Nest, element, elementwise_maps, is_structured, list_of};
use super::syntax::{MEMO, iterator_type};
use super::verify::checked_nest;
use crate::bufferization::Extent;
use crate::ops::{linalg, tensor};
use crate::shared::emitter::Emitter;
use crate::shared::rewriting::{body, is_outside};
use crate::shared::{Few, integers};

/// Rewrites each op inside `root` that `applies` picks, and replaces it with the values that `rewrite` gives.
fn replace_each<'c>(
    ir: &mut Ir<'c>,
    root: OpId,
    applies: fn(Op<'_, '_>) -> bool,
    rewrite: fn(&mut Emitter<'_, 'c>, OpId) -> Result<Few<ValueId>>,
) -> Result<()> {
    for id in ir.op(root)?.descendants().skip(1).filter(|&it| applies(it)).map(Op::id).collect::<Vec<_>>() {
        ferrule_ir::interrupt::check()?;
        let values = rewrite(&mut Emitter::before(ir, id)?, id)?;
        ir.replace_op(id, &values)?;
    }
    Ok(())
}

/// Writes a `linalg.generic`. `body` is given an element of each operand, and gives the new ones.
fn generic<'c>(
    out: &mut Emitter<'_, 'c>,
    nest: &Nest<'c>,
    operands: &[ValueId],
    body: impl FnOnce(&mut Emitter<'_, 'c>, &[ValueId]) -> Result<Few<ValueId>>,
) -> Result<OpId> {
    let (context, (inputs, outputs)) = (out.ir.context(), operands.split_at(nest.inputs));
    let kinds = nest.reductions.iter().map(|&it| iterator_type(context, if it { "reduction" } else { "parallel" }));
    let (kinds, maps) =
        (ArrayAttr::new(context, &kinds.collect::<Result<Few<_>>>()?)?, list_of(context, &nest.maps)?.cast()?);
    let results: Few<_> = out.types(outputs)?.into_iter().filter(|it| it.isa::<TensorType>()).collect();
    let op = out.op(linalg::GenericOp::build(out.location, &results, inputs, outputs, maps, kinds))?;
    let (block, elements) = out.block(op, 0, &out.types(operands)?.into_iter().map(element).collect::<Few<_>>())?;
    let mut inner = out.at(Position::End(block));
    let values = body(&mut inner, &elements)?;
    inner.op(linalg::YieldOp::build(inner.location, &values)).map(|_| op)
}

/// Writes the `linalg.generic` that does what the structured op `id` does.
pub(super) fn spell_out<'c>(out: &mut Emitter<'_, 'c>, id: OpId, nest: &Nest<'c>) -> Result<OpId> {
    let op = out.ir.op(id)?;
    let (operands, extras) = (op.operands().ids().collect::<Few<_>>(), op.discardable_attributes());
    let new = generic(out, nest, &operands, |out, elements| write_body(out, id, elements, &operands[nest.inputs..]))?;
    extras
        .iter()
        .filter(|it| it.name.as_str() != MEMO)
        .try_for_each(|it| out.ir.set_attribute(new, it.name, it.value))?;
    Ok(new)
}

pub(super) fn generalize(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let is_named = |op: Op<'_, '_>| is_structured(op) && linalg::GenericOp::dyn_cast(op).is_none();
    replace_each(ir, root, is_named, |out, id| {
        let nest = checked_nest(out.ir.op(id)?)?;
        spell_out(out, id, &nest).and_then(|new| out.results(new))
    })
}

/// Whether it works on ranked tensors element by element, and could work on those elements.
fn is_mappable(op: Op<'_, '_>) -> bool {
    let Some(definition) = op.definition().filter(|it| it.has_trait(Trait::Elementwise) && !op.has_regions()) else {
        return false;
    };
    let takes_scalars = |group: usize| {
        let mut types = op.operands_named(group).into_iter().flatten().map(|it| it.ty());
        types.all(|it| definition.operands()[group].constraint().accepts(element(it)))
    };
    !op.results().is_empty()
        && op.results().types().all(|it| it.isa::<RankedTensorType>())
        && op.operands().types().all(|it| it.isa::<RankedTensorType>() || !it.isa::<TensorType>())
        && op.operands().types().any(|it| it.isa::<RankedTensorType>())
        && (0..definition.operands().len()).all(takes_scalars)
}

pub(super) fn convert_elementwise(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    replace_each(ir, root, is_mappable, |out, id| {
        let op = out.ir.op(id)?;
        let (name, properties, extras) = (op.name(), op.properties(), op.discardable_dictionary());
        let (inputs, results) = (op.operands().ids().collect::<Few<_>>(), op.results().types().collect::<Few<_>>());
        let (types, mut operands) = (out.types(&inputs)?, inputs.clone());
        let model = inputs[types.iter().position(|it| it.isa::<TensorType>()).unwrap_or(0)];
        for &ty in &results {
            // An input as the output lets bufferization reuse its buffer.
            operands.push(match types.iter().position(|&it| it == ty) {
                Some(index) => inputs[index],
                None => {
                    let sizes = out.extents(model).and_then(|it| out.open_sizes(ty, &it))?;
                    out.value(tensor::EmptyOp::build(out.location, ty, &sizes))?
                }
            });
        }
        let nest = Nest::with_maps(inputs.len(), elementwise_maps(out.ir.context(), &out.types(&operands)?)?);
        let results: Few<_> = results.into_iter().map(element).collect();
        let new = generic(out, &nest, &operands, |out, elements| {
            let scalar = NewOp::new(name, out.location).operands(&elements[..inputs.len()]).results(&results);
            out.ir
                .insert_op(out.position, scalar.properties(properties).attributes(extras))
                .and_then(|it| out.results(it))
        })?;
        out.results(new)
    })
}

/// The one value that a `tensor.pad` pads with, if it comes from outside or is a constant.
fn padding<'i, 'c>(op: Op<'i, 'c>) -> Option<ferrule_ir::Value<'i, 'c>> {
    let (block, end) = body(*tensor::PadOp::dyn_cast(op)?, 0)?;
    let value = end.operands().next().filter(|&it| is_outside(it, op) || it.constant().is_some())?;
    block.ops().all(|it| it == end || it.has_trait(Trait::Constant)).then_some(value)
}

/// A pad whose types leave no room needs no copy, which other amounts at run time would take out of bounds.
pub(super) fn fold_pads(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let pads: Vec<_> =
        ir.op(root)?.descendants_post_order().filter_map(tensor::PadOp::dyn_cast).map(|it| it.id()).collect();
    pads.into_iter().filter(|&pad| pad != root).try_for_each(|pad| ferrule_ir::rewrite::fold_op(ir, pad).map(drop))
}

/// A pad with one value becomes a fill with the source inserted.
pub(super) fn convert_pads(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    fold_pads(ir, root)?;
    replace_each(
        ir,
        root,
        |op| padding(op).is_some() && op.operands().types().take(1).all(|it| !super::nest::shape(it).contains(&0)),
        |out, id| {
            let (op, at) = (out.ir.op(id)?, out.location);
            let value = padding(op).ok_or_else(|| op.error("has no padding value"))?;
            let (inside, value) = (value.defining_op().filter(|_| !is_outside(value, op)).map(Op::id), value.id());
            let (source, ty, low, high) =
                (op.operand(0)?.id(), op.result(0)?.ty(), Extent::list(op, "low")?, Extent::list(op, "high")?);
            let (starts, dynamic_starts) =
                (integers(op, "static_low")?, op.operands_named("low")?.ids().collect::<Few<_>>());
            inside.into_iter().try_for_each(|constant| out.ir.move_op(constant, Position::Before(id)))?;
            let sizes = out.extents(source)?;
            let padded = (0..sizes.len())
                .map(|axis| out.extent_sum(low[axis], sizes[axis]).and_then(|it| out.extent_sum(it, high[axis])));
            let padded = padded.collect::<Result<Few<_>>>().and_then(|it| out.open_sizes(ty, &it))?;
            let empty = out.value(tensor::EmptyOp::build(at, ty, &padded))?;
            let filled = out.value(linalg::FillOp::build(at, &[ty], &[value], &[empty]))?;
            let (open, shape) = (out.open_sizes(out.ty(source)?, &sizes)?, out.shape(source)?);
            let insert = tensor::InsertSliceOp::build(
                at,
                source,
                filled,
                &dynamic_starts,
                &open,
                &[],
                starts,
                shape,
                &vec![1; shape.len()],
            );
            Ok(Few::from_elem(out.value(insert)?, 1))
        },
    )
}
