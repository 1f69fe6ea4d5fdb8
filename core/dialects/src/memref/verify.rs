//! Checks the ops that allocate, read and write buffers.

use ferrule_ir::dialect::{Hooks, SymbolTables, Trait};
use ferrule_ir::{
    AffineMap, DYNAMIC, ElementsAttr, IndexType, IntegerType, MemRefType, Op, OpaqueAttr, Result, StridedLayoutAttr,
    TypeAttr, UnitAttr, Value, Values,
};

use super::views::{verify_identity_layouts, verify_same_storage};
use crate::ops::memref::{AllocaScopeReturnOp, AtomicYieldOp, GlobalOp};
use crate::shared::regions::{entry, split, verify_results_from};
use crate::shared::shapes::{dynamic_count, speculate_dim, verify_dynamic_sizes, verify_index_count, verify_indices};
use crate::shared::{referenced, require, result_type};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .verify("verify_alloc", verify_alloc)
        .verify("verify_alloca", verify_alloca)
        .verify("verify_realloc", verify_realloc)
        .verify("verify_alloca_scope", |op| verify_results_from(op, AllocaScopeReturnOp::NAME))
        .verify("verify_global", verify_global)
        .verify_symbols("verify_get_global", verify_get_global)
        .verify("verify_load", |op| verify_indices(op, 0))
        .verify("verify_store", |op| verify_indices(op, 1))
        .verify("verify_prefetch", |op| verify_indices(op, 0))
        .verify("verify_atomic_rmw", verify_atomic_rmw)
        .verify("verify_generic_atomic_rmw", verify_generic_atomic_rmw)
        .verify("verify_dma_start", |op| Transfer::of(op).map(drop))
        .verify("verify_dma_wait", |op| verify_index_count(op, 0, op.operand_range("tagIndices")?.len()))
        .verify("verify_distinct_objects", verify_distinct_objects)
        .infer("infer_distinct_objects", |inference| Ok(inference.operand_types().to_vec()))
        .speculate("speculate_dim", speculate_dim);
}

fn verify_alloc(op: Op<'_, '_>) -> Result<()> {
    verify_dynamic_sizes(op, "dynamicSizes")?;
    let wanted = match result_type::<MemRefType>(op)?.layout() {
        None => 0,
        Some(layout) => match (layout.dyn_cast::<StridedLayoutAttr>(), layout.dyn_cast::<AffineMap>()) {
            (Some(strided), _) => dynamic_count(strided.strides()) + usize::from(strided.offset() == DYNAMIC),
            (_, Some(map)) => map.symbol_count() as usize,
            _ => return Ok(()),
        },
    };
    let found = op.operand_range("symbolOperands")?.len();
    require!(
        op,
        found == wanted,
        "symbol operand count does not equal memref symbol count: expected {wanted}, got {found}"
    );
    Ok(())
}

fn verify_alloca(op: Op<'_, '_>) -> Result<()> {
    let is_scoped = op.ancestors().skip(1).any(|outer| outer.might_have_trait(Trait::AllocationScope));
    require!(op, is_scoped, "requires an ancestor op with AutomaticAllocationScope trait");
    verify_alloc(op)
}

fn verify_realloc(op: Op<'_, '_>) -> Result<()> {
    verify_identity_layouts(op)?;
    verify_same_storage(op)?;
    verify_dynamic_sizes(op, "dynamicResultSize")
}

fn verify_global(op: Op<'_, '_>) -> Result<()> {
    let ty = op.inherent_as::<TypeAttr>("type")?.value().cast::<MemRefType>()?;
    require!(op, ty.has_static_shape(), "type should be static shaped memref, but got '{ty}'");
    let Some(value) = op.inherent("initial_value").filter(|value| !value.isa::<(UnitAttr, OpaqueAttr)>()) else {
        return Ok(());
    };
    let Some(given) = value.dyn_cast().map(ElementsAttr::ty) else {
        return Err(op.error(format_args!("initial value should be a unit or elements attribute, but got {value}")));
    };
    require!(
        op,
        given.element_type() == ty.element_type() && given.shape() == Some(ty.shape()),
        "initial value of type '{given}' does not have the shape and element type of '{ty}'"
    );
    Ok(())
}

fn verify_get_global<'c>(op: Op<'_, 'c>, tables: &mut SymbolTables<'c>) -> Result<()> {
    let Some(global) = referenced(op, tables, "name", GlobalOp::NAME, "global memref")? else { return Ok(()) };
    let (found, wanted) = (op.result(0)?.ty(), global.inherent_as::<TypeAttr>("type")?.value());
    require!(op, found == wanted, "result type '{found}' does not match type '{wanted}' of the global memref");
    Ok(())
}

fn verify_atomic_rmw(op: Op<'_, '_>) -> Result<()> {
    verify_indices(op, 1)?;
    let kinds = op.name().context().loaded_dialect("arith").and_then(|arith| arith.enumeration("AtomicRMWKind"));
    let kind = kinds.zip(op.inherent("kind")).and_then(|(kinds, kind)| kinds.keyword(kinds.value(kind)?));
    let is_integer = op.operand(0)?.ty().isa::<IntegerType>();
    match kind.unwrap_or_default() {
        "assign" | "maxnumf" | "minnumf" => {}
        kind if kind.ends_with('f') => require!(op, !is_integer, "with kind '{kind}' expects a floating-point type"),
        kind => require!(op, is_integer, "with kind '{kind}' expects an integer type"),
    }
    Ok(())
}

fn verify_generic_atomic_rmw(op: Op<'_, '_>) -> Result<()> {
    let ty = op.result(0)?.ty();
    require!(op, entry(op, 0)?.arguments().types().eq([ty]), "expected one block argument, of the result type '{ty}'");
    verify_results_from(op, AtomicYieldOp::NAME)?;
    for inner in op.descendants().filter(|&inner| inner != op) {
        let is_harmless = match inner.definition().map(|definition| definition.effects()) {
            Some(Some(listed)) => listed.is_empty(),
            Some(None) => inner.memory_effects()?.is_empty(),
            None => true,
        };
        require!(inner, is_harmless, "has side effects, so it cannot be in the body of 'memref.generic_atomic_rmw'");
    }
    Ok(())
}

fn verify_distinct_objects(op: Op<'_, '_>) -> Result<()> {
    require!(op, !op.operands().is_empty(), "expected at least one operand");
    require!(op, op.operands().types().eq(op.results().types()), "operand types and result types must match");
    Ok(())
}

/// A buffer and the indices of an element.
type Element<'i, 'c> = (Value<'i, 'c>, Values<'i, 'c>);

/// The operands of a `memref.dma_start`, which only the ranks of its buffers tell apart.
pub(super) struct Transfer<'i, 'c> {
    pub source: Element<'i, 'c>,
    pub target: Element<'i, 'c>,
    pub count: Value<'i, 'c>,
    pub tag: Element<'i, 'c>,
    /// Nothing, or the stride and the number of elements in each.
    pub stride: Values<'i, 'c>,
}

impl<'i, 'c> Transfer<'i, 'c> {
    pub fn of(op: Op<'i, 'c>) -> Result<Self> {
        let mut rest = op.operands();
        let source = take_element(op, &mut rest, "source")?;
        let target = take_element(op, &mut rest, "destination")?;
        let count = rest.next().filter(|&count| is_index(count));
        let count = count.ok_or_else(|| op.error("expected num elements to be of index type"))?;
        let tag = take_element(op, &mut rest, "tag")?;
        require!(
            op,
            matches!(rest.len(), 0 | 2),
            "expected both a stride and the number of elements in each, or neither"
        );
        require!(op, rest.clone().all(is_index), "expected stride and num elements per stride to be of type index");
        Ok(Self { source, target, count, tag, stride: rest })
    }
}

fn is_index(value: Value<'_, '_>) -> bool {
    value.ty().isa::<IndexType>()
}

fn take_element<'i, 'c>(op: Op<'i, 'c>, rest: &mut Values<'i, 'c>, role: &str) -> Result<Element<'i, 'c>> {
    let buffer = rest.next().and_then(|buffer| Some((buffer, buffer.ty().dyn_cast::<MemRefType>()?.shape().len())));
    let (buffer, rank) = buffer.ok_or_else(|| op.error(format_args!("expected {role} to be of memref type")))?;
    let indices;
    (indices, *rest) = split(rest.clone(), rank);
    require!(
        op,
        indices.len() == rank && indices.clone().all(is_index),
        "expected {rank} {role} indices of index type"
    );
    Ok((buffer, indices))
}
