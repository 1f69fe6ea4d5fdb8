//! Making masks, and `vector.mask`.

use ferrule_ir::analysis::MemoryEffects;
use ferrule_ir::dialect::Hooks;
use ferrule_ir::{DenseArrayAttr, IntegerType, Ir, Op, OpId, Result, Type, Value, VectorType};

use super::access::{Transfer, has_unit_stride, moved_vector, transfer_mask};
use super::arithmetic::Contraction;
use super::shape::{Extent, extents, mask_for, sizes, vector_of, verify_type};
use crate::shared::constants::small;
use crate::shared::regions::{ending, entry, verify_flow};
use crate::shared::rewriting::{body, defined_by, matched, replace, replace_with, replace_with_block};
use crate::shared::{Few, constant_bits, constant_index, integers, require};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .verify("verify_constant_mask", verify_constant_mask)
        .verify("verify_create_mask", verify_create_mask)
        .verify("verify_mask", verify_mask)
        .fold("fold_uniform_mask", |op, _| {
            let mask = op.result(0)?;
            Ok(uniform_truth(mask).and_then(|truth| small(mask.ty(), -i64::from(truth))).into())
        })
        .affect("masked_effects", masked_effects)
        .canonicalize("make_mask_constant", make_mask_constant)
        .canonicalize("resolve_mask", resolve_mask)
        .canonicalize("drop_mask", drop_mask);
}

/// The `vector.mask` that applies to `op`.
pub(super) fn masking<'i, 'c>(op: Op<'i, 'c>) -> Option<Op<'i, 'c>> {
    op.parent_op().filter(|parent| parent.name().as_str() == "vector.mask")
}

/// A masked op reads its mask, which is no operand. Were it pure, it could pass for an equal op outside.
pub(super) fn masked_effects(op: Op<'_, '_>) -> Result<MemoryEffects> {
    Ok(if masking(op).is_some() { MemoryEffects::READ } else { MemoryEffects::empty() })
}

/// The dimensions of a mask; one of rank 0 has a single lane.
fn mask_extents(ty: Type<'_>) -> Few<Extent> {
    Some(extents(ty)).filter(|it| !it.is_empty()).unwrap_or_else(|| Few::from_slice(&[Extent::ONE]))
}

fn verify_constant_mask(op: Op<'_, '_>) -> Result<()> {
    let (bounds, extents) = (integers(op, "mask_dim_sizes")?, mask_extents(op.result(0)?.ty()));
    require!(op, bounds.len() == extents.len(), "expected {} bounds, but got {}", extents.len(), bounds.len());
    for (&bound, extent) in bounds.iter().zip(extents) {
        require!(op, (0..=extent.size).contains(&bound), "has the bound {bound} for a dimension of size {extent}");
        let is_uniform = bound == 0 || bound == extent.size;
        require!(op, is_uniform || !extent.is_scalable, "only supports 'none set' or 'all set' scalable dimensions");
    }
    require!(op, !bounds.contains(&0) || bounds.iter().all(|&it| it == 0), "expected all bounds to be zero if one is");
    Ok(())
}

fn verify_create_mask(op: Op<'_, '_>) -> Result<()> {
    let (wanted, found) = (mask_extents(op.result(0)?.ty()).len(), op.operands().len());
    require!(op, wanted == found, "expected {wanted} bounds, but got {found}");
    Ok(())
}

/// The type of the mask that an op takes from a `vector.mask`, if it is one of this dialect's.
fn expected_mask<'c>(op: Op<'_, 'c>) -> Result<Option<Type<'c>>> {
    Ok(Some(match op.name().as_str() {
        "vector.reduction" | "vector.multi_reduction" => mask_for(op.operand(0)?.ty())?,
        "vector.outerproduct" | "vector.gather" => mask_for(op.result(0)?.ty())?,
        "vector.contract" => vector_of(&Contraction::of(op)?.loops, IntegerType::i1(op.context()).into())?,
        "vector.transfer_read" | "vector.transfer_write" => {
            transfer_mask(moved_vector(op)?.ty(), Transfer::of(op)?.map)?
        }
        _ => return Ok(None),
    }))
}

fn verify_mask(op: Op<'_, '_>) -> Result<()> {
    let block = entry(op, 0)?;
    let end = ending(op, block, "its region", "vector.yield")?;
    require!(op, block.ops().len() <= 2, "expects only one operation to mask");
    verify_flow(op, (end.operands(), "yielded values"), (op.results(), "results"))?;
    let Some(masked) = end.previous() else { return Ok(()) };
    let is_maskable =
        masked.definition().is_none_or(|it| it.description().interfaces.iter().any(|it| it == "maskable"));
    require!(op, is_maskable, "cannot mask '{}'", masked.name());
    require!(op, masked.results().eq(end.operands()), "expects to yield all results of the masked operation");
    let vectors = op.results().types().filter(|ty| ty.isa::<VectorType>()).count();
    require!(op, vectors <= 1, "multiple vector results not supported");
    let wanted = expected_mask(masked)?;
    wanted.map_or(Ok(()), |wanted| verify_type(op, "the mask", op.operand(0)?.ty(), wanted))?;
    if let Some(passthru) = op.operands().get(1) {
        let takes_one = wanted.is_none() || masked.name().as_str() == "vector.gather";
        require!(op, takes_one, "doesn't expect a passthru argument for '{}'", masked.name());
        require!(op, op.results().types().eq([passthru.ty()]), "expects passthru type to match result type");
    }
    Ok(())
}

/// What all lanes of a mask are known to be.
pub(super) fn uniform_truth(mask: Value<'_, '_>) -> Option<bool> {
    let Some(op) = defined_by(mask, "vector.constant_mask") else { return Some(!constant_bits(mask)?.is_zero()) };
    let bounds = integers(op, "mask_dim_sizes").ok()?;
    let is_full = mask_extents(mask.ty()).iter().map(|it| it.size).eq(bounds.iter().copied());
    (is_full || bounds.contains(&0)).then_some(is_full)
}

fn make_mask_constant(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let extents = mask_extents(op.result(0)?.ty());
    let clamp = |(bound, extent): (Value<'_, '_>, &Extent)| {
        Some(constant_index(bound).filter(|&bound| bound <= 0 || !extent.is_scalable)?.clamp(0, extent.size))
    };
    let bounds: Few<_> = op.operands().zip(&extents).map(clamp).collect();
    let bounds: Few<_> = match bounds.contains(&Some(0)) {
        true => Few::from_elem(0, extents.len()),
        false => matched!(bounds.into_iter().collect()),
    };
    let bounds = DenseArrayAttr::i64(ir.context(), &bounds).into();
    replace_with(ir, id, "vector.constant_mask", &[], &[("mask_dim_sizes", bounds)])
}

/// With no lane set nothing moves, and with all set a row moves whole.
fn resolve_mask(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let truth = matched!(uniform_truth(op.operand_named("mask")?).filter(|_| masking(op).is_none()));
    let (base, vector) = (op.operand(0)?, moved_vector(op)?);
    if !truth {
        let unchanged: Few<_> = op.results().map(|_| op.operand_named("pass_thru").unwrap_or(base).id()).collect();
        return replace(ir, id, &unchanged);
    }
    let indices = op.operands_named("indices")?;
    let is_row =
        sizes(vector.ty()).len() == 1 && !indices.is_empty() && base.ty().dyn_cast().is_some_and(has_unit_stride);
    if !is_row || op.operand_range("offsets").is_ok() {
        return Ok(false);
    }
    let stored = op.results().is_empty().then(|| vector.id());
    let operands: Few<_> = stored.into_iter().chain([base.id()]).chain(indices.ids()).collect();
    let attributes: Few<_> = op.attributes().map(|entry| (entry.name.as_str(), entry.value)).collect();
    replace_with(ir, id, if stored.is_some() { "vector.store" } else { "vector.load" }, &operands, &attributes)
}

/// A mask does nothing if all its lanes are set, or if it holds no op and has no `passthru`.
fn drop_mask(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let (block, end) = matched!(body(op, 0));
    let is_idle = end.previous().is_none() && op.operands().len() == 1;
    if !is_idle && uniform_truth(op.operand(0)?) != Some(true) || !end.operands().types().eq(op.results().types()) {
        return Ok(false);
    }
    replace_with_block(ir, id, block.id(), &[])
}
