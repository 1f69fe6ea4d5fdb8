//! Loads and stores of rows.

use ferrule_ir::{
    ArrayAttr, Attribute, BoolAttr, DictionaryAttr, IntegerAttr, IntegerType, MemRefType, NamedAttribute, Result, Type,
    UnitAttr, ValueId, VectorType, number::ApInt,
};

use super::{join_rows, row_type, splat, steps, with_elements};
use crate::llvm::DYNAMIC_INDEX;
use crate::llvm::lower::{Attributes, Builder, Index, Lowered, Patterns, none, one};
use crate::ops::{llvm, vector};
use crate::shared::constants::width_of;
use crate::shared::{Few, operand_type, result_type};
use crate::vector::access::{Transfer, moved_vector};
use crate::vector::lower::check_size;
use crate::vector::masks::masking;
use crate::vector::shape::{axis, count, number, scalar, sizes};

/// The most that an element is assumed to be aligned to.
const MOST_ALIGNMENT: i64 = 8;

pub(super) fn add_patterns(patterns: &mut Patterns<'_>) {
    for name in [vector::LoadOp::NAME, vector::StoreOp::NAME, vector::MaskedLoadOp::NAME, vector::MaskedStoreOp::NAME] {
        patterns.add(name, &["alignment", "nontemporal"], block);
    }
    for name in [vector::GatherOp::NAME, vector::ScatterOp::NAME] {
        patterns.add(name, &["alignment"], scattered);
    }
    for name in [vector::ExpandLoadOp::NAME, vector::CompressStoreOp::NAME] {
        patterns.add(name, &["alignment"], compressed);
    }
    for name in [vector::TransferReadOp::NAME, vector::TransferWriteOp::NAME] {
        patterns.add(name, &["permutation_map", "in_bounds"], transfer);
    }
    patterns.add(vector::TypeCastOp::NAME, &[], type_cast);
}

/// Whether a row of such elements lies in memory as an array of them does. LLVM packs the bits of others.
fn is_regular(element: Type<'_>) -> bool {
    width_of(element).is_none_or(|width| width >= 8 && width.is_power_of_two())
}

/// An op that moves a vector to or from a buffer, with its operands converted.
struct Access<'c> {
    buffer: MemRefType<'c>,
    /// The address of the element at the op's indices.
    start: ValueId,
    strides: Few<Index>,
    ty: Type<'c>,
    stored: Option<ValueId>,
    mask: Option<ValueId>,
    /// What the lanes that are not loaded get.
    otherwise: Option<ValueId>,
    /// The alignment of any element, and that which the op states.
    alignment: (i64, Option<i64>),
    is_nontemporal: bool,
}

impl<'c> Access<'c> {
    /// The type of the op's buffer, if it has one and is not inside a `vector.mask`.
    fn buffer(builder: &Builder<'_, 'c>) -> Result<Option<MemRefType<'c>>> {
        let source = builder.source()?;
        check_size(source)?;
        Ok(source.operand_named("base")?.ty().dyn_cast().filter(|_| masking(source).is_none()))
    }

    fn new(builder: &mut Builder<'_, 'c>, buffer: MemRefType<'c>, indices: &str) -> Result<Self> {
        let source = builder.source()?;
        let (ty, stated) = (moved_vector(source)?.ty(), number(source, "alignment").ok());
        let is_nontemporal = source.inherent_as("nontemporal").is_ok_and(BoolAttr::value);
        let [stored, mask, otherwise] =
            ["valueToStore", "mask", "pass_thru"].map(|it| builder.group(it).ok()?.first().copied());
        let (descriptor, ty) = (builder.group("base")?[0], builder.convert(ty)?);
        let start = builder.element_address(descriptor, buffer, builder.group(indices)?)?;
        let strides = builder.view(descriptor, *buffer)?.strides;
        let bytes = width_of(row_type(ty)).map_or(1, |width| width.div_ceil(8).next_power_of_two());
        let alignment = (MOST_ALIGNMENT.min(bytes.into()), stated);
        Ok(Self { buffer, start, strides, ty, stored, mask, otherwise, alignment, is_nontemporal })
    }

    fn element(&self) -> Type<'c> {
        scalar(row_type(self.ty))
    }

    /// The address of each lane: `start`, and so many strides on.
    fn addresses(
        &self,
        builder: &mut Builder<'_, 'c>,
        start: ValueId,
        mut counts: ValueId,
        stride: Index,
    ) -> Result<ValueId> {
        let (row, element) = (row_type(self.ty), self.element());
        if stride != Index::Known(1) {
            let stride = builder.index_value(stride).and_then(|stride| splat(builder, stride, row))?;
            counts = builder.binary(llvm::MulOp::NAME, counts, stride)?;
        }
        let ty = with_elements(row, builder.ty(start)?)?;
        builder.make(llvm::GEPOp::build(builder.location, ty, start, &[counts], &[DYNAMIC_INDEX], element))
    }

    /// The address of a row whose lanes are adjacent, or else that of each lane.
    fn row_address(&self, builder: &mut Builder<'_, 'c>, start: ValueId, stride: Index) -> Result<ValueId> {
        let row = row_type(self.ty);
        if is_regular(self.element()) && (stride == Index::Known(1) || row.dyn_cast().is_some_and(is_single)) {
            return Ok(start);
        }
        steps(builder, row).and_then(|counts| self.addresses(builder, start, counts, stride))
    }

    /// Moves the row at `position`. Gives it if it is loaded, and else `address`.
    fn move_row(
        &self,
        builder: &mut Builder<'_, 'c>,
        position: &[i64],
        address: ValueId,
        alignment: i64,
    ) -> Result<ValueId> {
        let (row, is_scattered) = (row_type(self.ty), builder.ty(address)?.isa::<VectorType>());
        let mut part = |whole: Option<ValueId>| whole.map(|whole| builder.extract(whole, position)).transpose();
        let (stored, mut mask, otherwise) = (part(self.stored)?, part(self.mask)?, part(self.otherwise)?);
        if is_scattered && mask.is_none() {
            mask = Some(builder.number(-1, builder.with_width(row, 1)?)?);
        }
        let name = match (stored.is_some(), mask.is_some(), is_scattered) {
            (false, false, _) => llvm::LoadOp::NAME,
            (true, false, _) => llvm::StoreOp::NAME,
            (false, true, false) => "llvm.intr.masked.load",
            (true, true, false) => "llvm.intr.masked.store",
            (false, true, true) => "llvm.intr.masked.gather",
            (true, true, true) => "llvm.intr.masked.scatter",
        };
        let width = if mask.is_some() { 32 } else { 64 };
        let alignment =
            IntegerAttr::from_bits(builder.integer_type(width)?, &ApInt::from_i64(width, alignment.min(1 << 30)))?;
        let mut attributes = Attributes::from_iter([("alignment", alignment.into())]);
        if self.is_nontemporal && mask.is_none() {
            attributes.push(("nontemporal", UnitAttr::new(builder.context).into()));
        }
        let operands: Few<_> = [stored, Some(address), mask, otherwise].into_iter().flatten().collect();
        let op = builder.op(name, &operands, stored.is_none().then_some(row).as_slice(), &attributes)?;
        if stored.is_some() { Ok(address) } else { builder.result(op) }
    }

    /// Moves each row. `place` gives its address and alignment.
    fn move_rows(
        &self,
        builder: &mut Builder<'_, 'c>,
        mut place: impl FnMut(&mut Builder<'_, 'c>, &[i64]) -> Result<(ValueId, i64)>,
    ) -> Lowered {
        let mut row = |builder: &mut Builder<'_, 'c>, position: &[i64]| {
            place(builder, position)
                .and_then(|(address, alignment)| self.move_row(builder, position, address, alignment))
        };
        match self.stored {
            None => one(join_rows(builder, self.ty, row)),
            Some(_) => none(builder.row_positions(self.ty)?.iter().try_for_each(|it| row(builder, it).map(drop))),
        }
    }
}

fn is_single(row: VectorType<'_>) -> bool {
    row.shape() == [1] && !row.is_scalable()
}

/// A load or a store, perhaps masked, of a vector that lies in the last dimensions of a buffer.
fn block(builder: &mut Builder<'_, '_>) -> Lowered {
    let Some(buffer) = Access::buffer(builder)? else { return Ok(None) };
    let rank = sizes(moved_vector(builder.source()?)?.ty()).len();
    if buffer.element_type().isa::<VectorType>() {
        let access = Access::new(builder, buffer, "indices")?;
        let alignment = access.alignment.1.unwrap_or(access.alignment.0);
        return match access.stored {
            Some(value) => none(
                builder.add(
                    llvm::StoreOp::build(builder.location, value, access.start)
                        .alignment(alignment)
                        .nontemporal(access.is_nontemporal),
                ),
            ),
            None => one(builder.make(
                llvm::LoadOp::build(builder.location, access.ty, access.start)
                    .alignment(alignment)
                    .nontemporal(access.is_nontemporal),
            )),
        };
    }
    let Some(first) = buffer.shape().len().checked_sub(rank) else { return Ok(None) };
    let access = Access::new(builder, buffer, "indices")?;
    access.move_rows(builder, |builder, position| {
        let counts: Few<_> = position.iter().copied().map(Index::Known).collect();
        let offset = builder.linearize(Index::Known(0), &counts, &access.strides[first..])?;
        let start = builder.shifted(access.start, offset, access.element())?;
        let address = access.row_address(builder, start, access.strides.last().copied().unwrap_or(Index::Known(1)))?;
        let (least, stated) = access.alignment;
        Ok((address, stated.map_or(least, |stated| if address == access.start { stated } else { stated.min(least) })))
    })
}

fn scattered(builder: &mut Builder<'_, '_>) -> Lowered {
    let Some(buffer) = Access::buffer(builder)? else { return Ok(None) };
    let is_signed = scalar(builder.source()?.operand_named("indices")?.ty())
        .dyn_cast::<IntegerType>()
        .is_none_or(|it| it.signedness() != ferrule_ir::Signedness::Unsigned);
    let (access, indices) = (Access::new(builder, buffer, "offsets")?, builder.group("indices")?[0]);
    let stride = access.strides.last().copied().unwrap_or(Index::Known(1));
    access.move_rows(builder, |builder, position| {
        let mut counts = builder.extract(indices, position)?;
        // An address takes narrow counts as signed, and LLVM has faster gathers for them.
        if !is_signed || stride != Index::Known(1) {
            counts = builder.resize(counts, with_elements(row_type(access.ty), builder.index_type)?, is_signed)?;
        }
        Ok((access.addresses(builder, access.start, counts, stride)?, access.alignment.1.unwrap_or(access.alignment.0)))
    })
}

fn compressed(builder: &mut Builder<'_, '_>) -> Lowered {
    let is_row = sizes(moved_vector(builder.source()?)?.ty()).len() == 1;
    let Some(buffer) = Access::buffer(builder)?.filter(|&it| is_row && crate::vector::access::has_unit_stride(it))
    else {
        return Ok(None);
    };
    let access = Access::new(builder, buffer, "indices")?;
    let (context, mut attributes) = (builder.context, Attributes::new());
    if let Some(alignment) = access.alignment.1 {
        let aligned =
            DictionaryAttr::new(context, &[NamedAttribute::new("llvm.align", IntegerAttr::i64(context, alignment))?])?;
        let mut all = [Attribute::from(DictionaryAttr::empty(context)); 3];
        all[usize::from(access.stored.is_some())] = aligned.into();
        attributes.push(("arg_attrs", ArrayAttr::new(context, &all)?.into()));
    }
    let operands: Few<_> =
        [access.stored, Some(access.start), access.mask, access.otherwise].into_iter().flatten().collect();
    match access.stored {
        Some(_) => none(builder.op("llvm.intr.masked.compressstore", &operands, &[], &attributes)),
        None => one(builder.value("llvm.intr.masked.expandload", &operands, access.ty, &attributes)),
    }
}

/// A transfer of at most one dimension, which is not broadcast.
fn transfer(builder: &mut Builder<'_, '_>) -> Lowered {
    let Some(buffer) = Access::buffer(builder)? else { return Ok(None) };
    let transfer = Transfer::of(builder.source()?)?;
    let along = match transfer.map.results() {
        _ if buffer.element_type() != scalar(transfer.vector.ty()) => return Ok(None),
        [] => None,
        &[expr] if axis(expr).is_some_and(|axis| axis < buffer.shape().len()) => axis(expr),
        _ => return Ok(None),
    };
    let may_overrun = transfer.known_in_bounds().contains(&false);
    let mut access = Access::new(builder, buffer, "indices")?;
    if let Some(axis) = along.filter(|_| may_overrun) {
        let size =
            builder.size(builder.group("base")?[0], access.buffer, axis).and_then(|it| builder.index_value(it))?;
        let (start, counts) = (splat(builder, builder.group("indices")?[axis], access.ty)?, steps(builder, access.ty)?);
        let (indices, size) = (builder.binary(llvm::AddOp::NAME, start, counts)?, splat(builder, size, access.ty)?);
        let inside = builder.compare(llvm::ICmpPredicate::Ult, indices, size)?;
        access.mask = Some(access.mask.map_or(Ok(inside), |mask| builder.binary(llvm::AndOp::NAME, mask, inside))?);
    }
    if access.mask.is_some() && access.stored.is_none() {
        access.otherwise = Some(splat(builder, builder.group("padding")?[0], access.ty)?);
    }
    let stride = along.map_or(Index::Known(1), |axis| access.strides[axis]);
    access.move_rows(builder, |builder, _| Ok((access.row_address(builder, access.start, stride)?, access.alignment.0)))
}

fn type_cast(builder: &mut Builder<'_, '_>) -> Lowered {
    let source = builder.source()?;
    let (from, to) = (operand_type::<MemRefType>(source, 0)?, result_type::<MemRefType>(source)?);
    let [before, after] = [from, to].map(|it| sizes(it.element_type()));
    if before.is_empty() != after.is_empty() {
        let (whole, element) = ([to.shape(), after].concat(), scalar(to.element_type()));
        let length = whole.last().copied().unwrap_or(1);
        if !is_regular(element) || count(&whole) != length && !(length as u64).is_power_of_two() {
            return Err(
                builder.refusal(format_args!("LLVM lays out a row of {length} '{element}' otherwise than an array"))
            );
        }
    }
    let mut view = builder.view(builder.operand(0)?, *from)?;
    view.sizes = Few::from_elem(Index::Known(0), to.shape().len());
    view.strides = view.sizes.clone();
    one(builder.descriptor(&view, to))
}
