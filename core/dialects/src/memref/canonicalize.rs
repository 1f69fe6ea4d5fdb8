//! Folds and patterns of buffers and their views.

use ferrule_ir::analysis::MemoryEffects;
use ferrule_ir::dialect::{Folded, Hooks, Trait};
use ferrule_ir::{AffineMap, DYNAMIC, IntegerAttr, Ir, MemRefType, Op, OpId, Result, StridedLayoutAttr, Value};

use crate::ops::memref::{CastOp, DeallocOp, ReinterpretCastOp, StoreOp};
use crate::shared::constants::{Constants, Fold};
use crate::shared::regrouping_folds::regrouped_source;
use crate::shared::rewriting::{Rewrite, body, constant, defined_by, erase, input_of, matched, replace_with_block};
use crate::shared::shaped_folds::{before_cast, replace_with_refined, shape_of, skip_casts};
use crate::shared::shapes::{add, all_may_equal, multiply};
use crate::shared::slice_folds::{StaticSlice, is_whole};
use crate::shared::{Few, integers};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    let folds: [(&str, Fold); 9] = [
        ("skip_casts", |op, _| Ok(skip_casts(op, 0))),
        ("skip_casts_of_target", |op, _| Ok(skip_casts(op, 1))),
        ("fold_regrouping", |op, _| Ok(regrouped_source(op).into())),
        ("fold_copy", fold_copy),
        ("fold_subview", fold_subview),
        ("fold_reinterpret_cast", fold_reinterpret_cast),
        ("fold_assume_alignment", fold_assume_alignment),
        ("fold_memory_space_cast", fold_memory_space_cast),
        ("fold_transpose", fold_transpose),
    ];
    for (name, fold) in folds {
        hooks.fold(name, fold);
    }
    let patterns: [(&str, Rewrite); 6] = [
        ("erase_unread_buffer", erase_unread_buffer),
        ("erase_idle_copy", erase_idle_copy),
        ("make_subview_static", make_subview_static),
        ("make_reinterpretation_static", make_reinterpretation_static),
        ("use_static_metadata", use_static_metadata),
        ("inline_scope", inline_scope),
    ];
    for (name, pattern) in patterns {
        hooks.canonicalize(name, pattern);
    }
}

/// Casts stay if they hide that the shapes differ.
fn fold_copy<'c>(op: Op<'_, 'c>, _: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let shape = |index| op.operand(index).map(|it| shape_of(before_cast(it).unwrap_or(it)));
    let agree = shape(0)?.zip(shape(1)?).is_none_or(|(source, target)| all_may_equal(source, target));
    Ok(if agree { skip_casts(op, 0) } else { Folded::Nothing })
}

fn fold_subview<'c>(op: Op<'_, 'c>, _: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let source = op.operand(0)?;
    Ok((source.ty() == op.result(0)?.ty() && is_whole(op, matched!(shape_of(source)))?).then(|| source.id()).into())
}

/// It uses only the memory of its source, which views share.
fn fold_reinterpret_cast<'c>(op: Op<'_, 'c>, _: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let source = op.operand(0)?;
    let inner = [ReinterpretCastOp::NAME, CastOp::NAME].into_iter().find_map(|name| input_of(source, name));
    Ok(Folded::Operands([matched!(inner).id()].into_iter().chain(op.operands().ids().skip(1)).collect()))
}

fn fold_assume_alignment<'c>(op: Op<'_, 'c>, _: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let source = op.operand(0)?;
    let repeats = defined_by(source, op.name().as_str()).is_some_and(|inner| inner.properties() == op.properties());
    Ok(repeats.then(|| source.id()).into())
}

fn fold_memory_space_cast<'c>(op: Op<'_, 'c>, _: Constants<'_, 'c>) -> Result<Folded<'c>> {
    Ok(Folded::Operands(vec![matched!(input_of(op.operand(0)?, op.name().as_str())).id()]))
}

fn fold_transpose<'c>(op: Op<'_, 'c>, _: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let (source, is_identity) = (op.operand(0)?, op.inherent_as::<AffineMap>("permutation")?.is_identity());
    Ok((is_identity && source.ty() == op.result(0)?.ty()).then(|| source.id()).into())
}

/// A buffer that is only stored to and freed need not exist.
fn erase_unread_buffer(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let buffer = ir.op(id)?.result(0)?;
    let is_read = buffer
        .uses()
        .any(|it| !matches!((it.owner().name().as_str(), it.number()), (DeallocOp::NAME, 0) | (StoreOp::NAME, 1)));
    if is_read {
        return Ok(false);
    }
    let doomed: Vec<_> = buffer.users().map(Op::id).chain([id]).collect();
    ir.erase(&doomed, &[]).map(|()| true)
}

fn erase_idle_copy(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let is_empty = |buffer: Value<'_, '_>| shape_of(buffer).is_some_and(|shape| shape.contains(&0));
    Ok((op.operand(0)? == op.operand(1)? || op.operands().any(is_empty)) && erase(ir, id)?)
}

/// The constant offsets, sizes and strides of a view of full rank go into its attributes and its type.
fn make_subview_static(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let source = op.operand(0)?;
    let whole = matched!(source.ty().dyn_cast::<MemRefType>());
    if shape_of(op.result(0)?).map(<[_]>::len) != Some(integers(op, "static_sizes")?.len()) {
        return Ok(false);
    }
    let slice = matched!(StaticSlice::of(op, whole.shape())?);
    let ((outer, start), [offsets, sizes, strides]) = (matched!(whole.strides_and_offset().ok()), &slice.lists);
    let offset = offsets.iter().zip(&outer).map(|(&offset, &stride)| multiply(offset, stride)).fold(start, add);
    let strides: Few<_> = outer.iter().zip(strides).map(|(&outer, &inner)| multiply(outer, inner)).collect();
    let layout = StridedLayoutAttr::new(op.context(), offset, &strides);
    let ty = matched!(MemRefType::new(sizes, whole.element_type(), Some(layout.into()), whole.memory_space()).ok());
    let refined = slice.remake(ir, id, &[source.id()], &[ty.into()])?;
    replace_with_refined(ir, id, refined)
}

fn make_reinterpretation_static(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let (slice, source, ty) = (matched!(StaticSlice::of(op, &[])?), op.operand(0)?.id(), op.result(0)?.ty());
    let refined = slice.remake(ir, id, &[source], &[ty])?;
    replace_with_refined(ir, id, refined)
}

/// The offset, sizes and strides that a buffer's type states are constants.
fn use_static_metadata(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let ty = matched!(op.operand(0)?.ty().dyn_cast::<MemRefType>());
    let (strides, offset) = matched!(ty.strides_and_offset().ok());
    let stated = op.results().skip(1).zip([offset].into_iter().chain(ty.shape().iter().copied()).chain(strides));
    let known: Few<_> = stated
        .filter(|(result, it)| *it != DYNAMIC && !result.is_unused())
        .map(|(result, it)| (result.id(), it))
        .collect();
    for &(result, number) in &known {
        let number = constant(ir, id, IntegerAttr::index(ir.context(), number).into())?;
        ir.replace_all_uses(result, number)?;
    }
    Ok(!known.is_empty())
}

/// A scope in which nothing can allocate on the stack does nothing.
fn inline_scope(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let (block, _) = matched!(body(ir.op(id)?, 0));
    // A loop is a scope too, but its lowering frees nothing.
    for op in block.ops().filter(|op| !op.has_trait(Trait::AllocationScope) || op.has_trait(Trait::LoopLike)) {
        let hides_effects = op.has_regions() && !op.has_trait(Trait::RecursiveEffects);
        if hides_effects || op.memory_effects()?.intersects(MemoryEffects::ALLOCATE | MemoryEffects::UNKNOWN) {
            return Ok(false);
        }
    }
    replace_with_block(ir, id, block.id(), &[])
}
