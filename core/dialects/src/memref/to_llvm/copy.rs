//! The ops that copy many elements. They need no library but C's.

use ferrule_ir::{BaseMemRefType, MemRefType, Result, Type, ValueId, limits};

use super::operand;
use crate::llvm::lower::{Builder, Lowered, Patterns, none};
use crate::ops::llvm::{self, ICmpPredicate};
use crate::ops::memref;
use crate::shared::Few;

pub(super) fn add_patterns(patterns: &mut Patterns<'_>) {
    patterns.add(memref::CopyOp::NAME, &[], |builder| none(copy(builder)));
    // A transfer is over by the time that it has started.
    patterns.add(memref::DmaStartOp::NAME, &[], transfer);
    patterns.add(memref::DmaWaitOp::NAME, &[], |_| none(Ok(())));
}

/// Whether the type says that the elements are adjacent, and in order.
pub(super) fn is_contiguous(ty: MemRefType<'_>) -> bool {
    let Ok((strides, _)) = ty.strides_and_offset() else { return false };
    let mut expected = Some(1i64);
    ty.layout().is_none()
        || ty.shape().iter().zip(strides).rev().all(|(&size, stride)| {
            let fits = size == 1 || expected == Some(stride);
            expected = expected.filter(|_| size >= 0).and_then(|count| count.checked_mul(size));
            fits
        })
}

fn copy(builder: &mut Builder<'_, '_>) -> Result<()> {
    let sides = [operand::<BaseMemRefType>(builder, 0)?, operand(builder, 1)?];
    let element = builder.convert(sides[0].1.element_type())?;
    let (from, to) = (builder.view(sides[0].0, sides[0].1)?, builder.view(sides[1].0, sides[1].1)?);
    let starts =
        [builder.shifted(from.aligned, from.offset, element)?, builder.shifted(to.aligned, to.offset, element)?];
    if sides.iter().all(|(_, ty)| ty.dyn_cast().is_some_and(is_contiguous)) {
        let count = builder.dense_strides(&from.sizes).and_then(|(_, count)| builder.index_value(count))?;
        let bytes = builder.size_of(count, element)?;
        return builder.move_bytes(starts[0], starts[1], bytes);
    }
    let spaces = sides.map(|(_, ty)| crate::llvm::lower::address_space(ty).unwrap_or(0));
    let kind = format!("{element}_{}_{}_{}", builder.index_type, spaces[0], spaces[1]);
    let mut operands = Few::from_slice(&starts);
    if sides.iter().all(|(_, ty)| ty.shape().is_some()) {
        for ((&size, &from), &to) in from.sizes.iter().zip(&from.strides).zip(&to.strides) {
            [size, from, to].into_iter().try_for_each(|it| builder.index_value(it).map(|it| operands.push(it)))?;
        }
        let name = format!("copy_{}d_{kind}", from.sizes.len());
        return builder
            .call_helper(&name, &operands, None, |it, given| {
                loop_nest(it, [given[0], given[1]], &given[2..], element).map(|()| None)
            })
            .map(drop);
    }
    let [(rank, sizes, from), (_, _, to)] = [lists(builder, sides[0])?, lists(builder, sides[1])?];
    operands.extend([rank, sizes, from, to]);
    any_rank(builder, &format!("copy_{kind}"), &operands, element)
}

/// `axes` has for each dimension its size and its two strides.
fn loop_nest<'c>(
    builder: &mut Builder<'_, 'c>,
    [from, to]: [ValueId; 2],
    axes: &[ValueId],
    element: Type<'c>,
) -> Result<()> {
    let Some((&[size, from_stride, to_stride], inner)) = axes.split_first_chunk() else {
        let value = builder.load(from, element)?;
        return builder.store(value, to);
    };
    builder.count_to(size, &mut |builder, index| {
        let starts = row_starts(builder, [from, to], [from_stride, to_stride], index, element)?;
        limits::with_stack(|| loop_nest(builder, starts, inner, element))
    })
}

fn row_starts<'c>(
    builder: &mut Builder<'_, 'c>,
    starts: [ValueId; 2],
    strides: [ValueId; 2],
    index: ValueId,
    element: Type<'c>,
) -> Result<[ValueId; 2]> {
    let mut step = |side: usize| {
        let count = builder.binary(llvm::MulOp::NAME, index, strides[side])?;
        builder.advance(starts[side], count, element)
    };
    Ok([step(0)?, step(1)?])
}

/// The rank of a memref, and the addresses of its sizes and its strides.
fn lists<'c>(
    builder: &mut Builder<'_, 'c>,
    (descriptor, ty): (ValueId, BaseMemRefType<'c>),
) -> Result<(ValueId, ValueId, ValueId)> {
    let (rank, address) = match ty.shape() {
        Some(shape) => {
            let address = builder.scratch(builder.ty(descriptor)?)?;
            builder.store(descriptor, address)?;
            (builder.index(shape.len() as i64)?, address)
        }
        None => (builder.extract(descriptor, &[0])?, builder.extract(descriptor, &[1])?),
    };
    let zero = builder.index(0)?;
    Ok((rank, builder.list_address(address, ty, zero)?, builder.list_address(address, ty, rank)?))
}

/// Calls a function that copies one element at rank 0, and else calls itself for each row.
fn any_rank<'c>(builder: &mut Builder<'_, 'c>, name: &str, operands: &[ValueId], element: Type<'c>) -> Result<()> {
    let call = builder.call_helper(name, operands, None, |builder, given| {
        let (starts, rank, index_type) = ([given[0], given[1]], given[2], builder.index_type);
        let (zero, unit) = (builder.index(0)?, builder.index(1)?);
        let is_scalar = builder.compare(ICmpPredicate::Eq, rank, zero)?;
        builder.when(is_scalar, |builder| loop_nest(builder, starts, &[], element))?;
        let has_rows = builder.compare(ICmpPredicate::Ne, rank, zero)?;
        builder.when(has_rows, |builder| {
            let (mut first, mut rest) =
                (Few::new(), Few::from_slice(&[builder.binary(llvm::SubOp::NAME, rank, unit)?]));
            for &list in &given[3..] {
                first.push(builder.load(list, index_type)?);
                rest.push(builder.advance(list, unit, index_type)?);
            }
            builder.count_to(first[0], &mut |builder, index| {
                let starts = row_starts(builder, starts, [first[1], first[2]], index, element)?;
                builder.call_helper(name, &[&starts[..], &rest].concat(), None, |_, _| Ok(None)).map(drop)
            })
        })?;
        Ok(None)
    });
    call.map(drop)
}

fn transfer(builder: &mut Builder<'_, '_>) -> Lowered {
    let (mut next, mut addresses) = (0, Few::new());
    let place =
        |builder: &Builder<'_, '_>, at| operand::<MemRefType>(builder, at).map(|(_, ty)| at + 1 + ty.shape().len());
    let count = place(builder, place(builder, 0)?)?;
    if place(builder, count + 1)? != builder.operands.len() {
        return Err(builder.refusal("a transfer with a stride is not supported"));
    }
    while next < count {
        let ((descriptor, ty), end) = (operand(builder, next)?, place(builder, next)?);
        addresses.push(builder.element_address(descriptor, ty, &builder.operands[next + 1..end])?);
        next = end;
    }
    let types = [operand::<MemRefType>(builder, 0)?.1, operand(builder, place(builder, 0)?)?.1];
    if !types.into_iter().all(is_contiguous) {
        return Err(builder.refusal("a transfer between buffers that are not contiguous is not supported"));
    }
    let element = builder.convert(types[0].element_type())?;
    let bytes = builder.size_of(builder.operand(count)?, element)?;
    none(builder.move_bytes(addresses[0], addresses[1], bytes))
}
