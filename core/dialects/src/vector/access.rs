//! The ops that read and write buffers and tensors.

use ferrule_ir::analysis::MemoryEffects;
use ferrule_ir::dialect::{Folded, Hooks};
use ferrule_ir::{
    AffineMap, ArrayAttr, Attribute, BoolAttr, DYNAMIC, Identifier, IntegerType, Ir, MemRefType, Op, OpId, Result,
    ShapedType, TensorType, Type, Value, Values, VectorType,
};

use super::masks::masked_effects;
use super::shape::{Extent, axis, count, extents, is_scalable, mask_for, scalar, sizes, vector_of, verify_type};
use crate::ops::vector::{PrintOp, PrintPunctuation};
use crate::shared::constants::width_of;
use crate::shared::shaped_folds::skip_casts;
use crate::shared::shapes::verify_index_count;
use crate::shared::{Few, constant_index, operand_type, require, result_type};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .verify("verify_access", verify_access)
        .verify("verify_block_access", verify_block_access)
        .verify("verify_transfer", verify_transfer)
        .verify("verify_type_cast", verify_type_cast)
        .verify("verify_print", verify_print)
        .fold("skip_casts", |op, _| Ok(if gives_tensor(op) { Folded::Nothing } else { skip_casts(op, 0) }))
        .speculate("is_on_tensor", is_on_tensor)
        .affect("reads_buffer", |op| effects(op, MemoryEffects::READ))
        .affect("writes_buffer", |op| effects(op, MemoryEffects::WRITE))
        .canonicalize("mark_in_bounds", mark_in_bounds);
}

fn gives_tensor(op: Op<'_, '_>) -> bool {
    op.results().types().any(|ty| ty.isa::<TensorType>())
}

fn is_on_tensor(op: Op<'_, '_>) -> Result<bool> {
    Ok(op.operand_named("base")?.ty().isa::<TensorType>())
}

fn effects(op: Op<'_, '_>, on_buffer: MemoryEffects) -> Result<MemoryEffects> {
    if is_on_tensor(op)? { masked_effects(op) } else { Ok(on_buffer) }
}

/// Whether the op's description has this group. Asking for the group itself would word a spelling hint if not.
fn declares(op: Op<'_, '_>, group: &str) -> bool {
    op.definition().is_some_and(|definition| definition.operands().iter().any(|it| it.name() == group))
}

fn operand_if_declared<'i, 'c>(op: Op<'i, 'c>, group: &str) -> Option<Value<'i, 'c>> {
    declares(op, group).then(|| op.operand_named(group).ok()).flatten()
}

/// The vector that an op writes, or else the one that it reads.
pub(super) fn moved_vector<'i, 'c>(op: Op<'i, 'c>) -> Result<Value<'i, 'c>> {
    operand_if_declared(op, "valueToStore").map_or_else(|| op.result(0), Ok)
}

/// Checks the group of indices that follows `base`, and the result of a write. Returns the type of `base`.
fn verify_base<'c>(op: Op<'_, 'c>, indices: &str) -> Result<ShapedType<'c>> {
    let position = op.operand_range("base")?.start;
    verify_index_count(op, position, op.operand_range(indices)?.len())?;
    let base = op.operand(position)?.ty();
    if declares(op, "valueToStore") {
        let wanted = base.isa::<TensorType>().then_some(base);
        require!(op, op.results().types().eq(wanted), "expected a result just for a tensor, and of its type");
    }
    base.cast()
}

/// Checks an op that moves the lanes which a mask picks.
fn verify_access(op: Op<'_, '_>) -> Result<()> {
    let has_offsets = declares(op, "offsets");
    let (base, vector) = (verify_base(op, if has_offsets { "offsets" } else { "indices" })?, moved_vector(op)?.ty());
    verify_type(op, "the vector's elements", scalar(vector), base.element_type())?;
    verify_type(op, "the mask", op.operand_named("mask")?.ty(), mask_for(vector)?)?;
    if has_offsets {
        let agree = extents(op.operand_named("indices")?.ty()) == extents(vector);
        require!(op, agree, "expected the indices to have the shape of '{vector}'");
    }
    operand_if_declared(op, "pass_thru").map_or(Ok(()), |other| verify_type(op, "pass_thru", other.ty(), vector))
}

/// Whether neighbours in the last dimension of a buffer are neighbours in memory.
pub(super) fn has_unit_stride(buffer: MemRefType<'_>) -> bool {
    buffer.strides_and_offset().is_ok_and(|(strides, _)| strides.last().is_none_or(|&last| last == 1))
}

fn verify_block_access(op: Op<'_, '_>) -> Result<()> {
    let (base, vector) = (verify_base(op, "indices")?.cast::<MemRefType>()?, moved_vector(op)?.ty());
    let is_single = count(sizes(vector)) == 1 && !is_scalable(vector);
    require!(op, is_single || has_unit_stride(base), "most minor memref dim must have unit stride");
    if base.element_type().isa::<VectorType>() {
        return verify_type(op, "the vector", vector, base.element_type());
    }
    require!(op, base.shape().len() >= sizes(vector).len(), "base memref has lower rank than the vector");
    verify_type(op, "the vector's elements", scalar(vector), base.element_type())
}

/// How many leading dimensions of `vector` a transfer's map places. The others are those of an element.
pub(super) fn transfer_rank(base: ShapedType<'_>, vector: Type<'_>) -> Option<usize> {
    sizes(vector).len().checked_sub(sizes(base.element_type()).len())
}

/// The type of the mask of a transfer: the dimensions that are not broadcast, in the order of the source's.
pub(super) fn transfer_mask<'c>(vector: Type<'c>, map: AffineMap<'c>) -> Result<Type<'c>> {
    let placed = map.results().iter().zip(extents(vector)).filter_map(|(&expr, extent)| Some((axis(expr)?, extent)));
    let mut placed: Few<_> = placed.collect();
    placed.sort_by_key(|it| it.0);
    let shape: Few<_> = placed.into_iter().map(|it| it.1).collect();
    vector_of(if shape.is_empty() { &[Extent::ONE] } else { &shape }, IntegerType::i1(vector.context()).into())
}

/// A `vector.transfer_read` or `vector.transfer_write`.
pub(super) struct Transfer<'i, 'c> {
    pub base: Value<'i, 'c>,
    pub indices: Values<'i, 'c>,
    pub vector: Value<'i, 'c>,
    pub mask: Option<Value<'i, 'c>>,
    /// A write has none.
    pub padding: Option<Value<'i, 'c>>,
    pub map: AffineMap<'c>,
    pub in_bounds: Few<bool>,
}

impl<'i, 'c> Transfer<'i, 'c> {
    pub fn of(op: Op<'i, 'c>) -> Result<Self> {
        let flags = op.inherent_as::<ArrayAttr>("in_bounds")?.items().iter();
        Ok(Self {
            base: op.operand_named("base")?,
            indices: op.operands_named("indices")?,
            vector: moved_vector(op)?,
            mask: op.operands_named("mask")?.next(),
            padding: operand_if_declared(op, "padding"),
            map: op.inherent_as("permutation_map")?,
            in_bounds: flags.map(|flag| flag.dyn_cast().is_some_and(BoolAttr::value)).collect(),
        })
    }
}

fn verify_transfer(op: Op<'_, '_>) -> Result<()> {
    let (base, transfer) = (verify_base(op, "indices")?, Transfer::of(op)?);
    let (vector, element, map) = (transfer.vector.ty(), base.element_type(), transfer.map);
    require!(op, op.attribute("masked").is_none(), "masked attribute has been removed. Use in_bounds instead.");
    let row_bits = |ty| Some(i128::from(width_of(ty)?) * i128::from(*sizes(ty).last().unwrap_or(&1)));
    if let Some((row, unit)) = row_bits(vector).zip(row_bits(element)) {
        let divides = row.checked_rem(unit).unwrap_or(row) == 0;
        require!(op, divides, "requires the bits of the vector's last dimension to be a multiple of {unit}");
    }
    let rank =
        transfer_rank(base, vector).ok_or_else(|| op.error("requires a vector of at least its elements' rank"))?;
    require!(op, map.results().len() == rank, "requires a permutation_map with {rank} results");
    require!(op, map.symbol_count() == 0, "requires permutation_map without symbols");
    let inputs = transfer.indices.len();
    require!(op, map.dimension_count() as usize == inputs, "requires a permutation_map with {inputs} dimensions");
    require!(op, transfer.in_bounds.len() == rank, "expects {rank} flags in in_bounds");
    for (index, &expr) in map.results().iter().enumerate() {
        let is_broadcast = expr.as_constant() == Some(0);
        require!(op, !is_broadcast || transfer.padding.is_some(), "should not have broadcast dimensions");
        let is_new = axis(expr).is_some() && !map.results()[..index].contains(&expr);
        require!(op, is_broadcast || is_new, "requires a permutation_map of distinct dimensions and zeros");
    }
    if let Some(mask) = transfer.mask {
        require!(op, !element.isa::<VectorType>(), "does not support masks with vector element type");
        verify_type(op, "the mask", mask.ty(), transfer_mask(vector, map)?)?;
    }
    transfer.padding.map_or(Ok(()), |padding| {
        vector_of(&[], scalar(element)).map_err(|_| op.error("requires valid padding vector elemental type"))?;
        verify_type(op, "the padding", padding.ty(), element)
    })
}

pub(super) fn flags<'c>(context: &'c ferrule_ir::Context, flags: &[bool]) -> Result<ArrayAttr<'c>> {
    ArrayAttr::new(context, &flags.iter().map(|&it| BoolAttr::new(context, it).into()).collect::<Few<Attribute<'c>>>())
}

impl Transfer<'_, '_> {
    /// `in_bounds`, and what constants show to be so.
    pub fn known_in_bounds(&self) -> Few<bool> {
        let whole = self.base.ty().dyn_cast().and_then(ShapedType::shape).unwrap_or_default();
        let fits = |axis: usize, extent: Extent| {
            let (start, size) = (constant_index(self.indices.get(axis)?)?, *whole.get(axis)?);
            Some(size != DYNAMIC && !extent.is_scalable && start >= 0 && extent.size <= size - start)
        };
        let dimensions = self.map.results().iter().zip(extents(self.vector.ty())).zip(&self.in_bounds);
        dimensions
            .map(|((&expr, extent), &given)| given || axis(expr).is_none_or(|it| fits(it, extent) == Some(true)))
            .collect()
    }
}

fn mark_in_bounds(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let transfer = Transfer::of(ir.op(id)?)?;
    let known = transfer.known_in_bounds();
    if known == transfer.in_bounds || known.len() != transfer.in_bounds.len() {
        return Ok(false);
    }
    ir.set_attribute(id, Identifier::new(ir.context(), "in_bounds")?, flags(ir.context(), &known)?).map(|()| true)
}

fn verify_type_cast(op: Op<'_, '_>) -> Result<()> {
    let (from, to) = (operand_type::<MemRefType>(op, 0)?, result_type::<MemRefType>(op)?);
    for (what, buffer) in [("operand", from), ("result", to)] {
        let plain = MemRefType::new(buffer.shape(), buffer.element_type(), None, None)?;
        let is_plain = buffer.strides_and_offset().ok() == plain.strides_and_offset().ok();
        require!(op, is_plain, "expects {what} to be a memref with identity layout");
    }
    require!(op, from.memory_space() == to.memory_space(), "expects result in same memory space");
    verify_type(op, "the result's scalars", scalar(to.element_type()), scalar(from.element_type()))?;
    let [from, to] = [from, to].map(|buffer| [buffer.shape(), sizes(buffer.element_type())].concat());
    require!(op, from == to, "expects concatenated result and operand shapes to be equal");
    Ok(())
}

fn verify_print(op: Op<'_, '_>) -> Result<()> {
    let is_plain = op.operands().is_empty() && PrintOp::cast(op)?.punctuation()? == PrintPunctuation::Newline;
    require!(op, is_plain || op.inherent("stringLiteral").is_none(), "prints a string without a value or punctuation");
    Ok(())
}
