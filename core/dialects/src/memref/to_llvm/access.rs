//! The ops that read and write one element.

use ferrule_ir::{FloatType, IntegerAttr, Mapping, Result, UnitAttr, ValueId};

use super::operand;
use crate::llvm::lower::{Attributes, Builder, Lowered, Patterns, none, one};
use crate::llvm::number_of;
use crate::ops::arith::AtomicRMWKind;
use crate::ops::llvm::{self, AtomicBinOp, AtomicOrdering};
use crate::ops::memref;
use crate::shared::Few;
use crate::shared::regions::{ending, entry};

pub(super) fn add_patterns(patterns: &mut Patterns<'_>) {
    let known = &["alignment", "nontemporal"];
    patterns.add(memref::LoadOp::NAME, known, |builder| {
        let address = address(builder, 0)?;
        one(builder.value(llvm::LoadOp::NAME, &[address], builder.result_type()?, &attributes(builder)?))
    });
    patterns.add(memref::StoreOp::NAME, known, |builder| {
        let operands = [builder.operand(0)?, address(builder, 1)?];
        none(builder.op(llvm::StoreOp::NAME, &operands, &[], &attributes(builder)?))
    });
    patterns.add(memref::PrefetchOp::NAME, &["isWrite", "localityHint", "isDataCache"], |builder| {
        let (address, source) = (address(builder, 0)?, memref::PrefetchOp::cast(builder.source()?)?);
        let numbers = [source.is_write()?.into(), source.locality_hint()?, source.is_data_cache()?.into()];
        let mut attributes = Attributes::new();
        for (name, number) in ["rw", "hint", "cache"].into_iter().zip(numbers) {
            attributes.push((name, IntegerAttr::new(builder.integer_type(32)?, number)?.into()));
        }
        none(builder.op(llvm::Prefetch::NAME, &[address], &[], &attributes))
    });
    patterns.add(memref::AtomicRMWOp::NAME, &["kind"], update);
    patterns.add(memref::GenericAtomicRMWOp::NAME, &[], update_with_region);
}

/// The address that the op names. The memref is operand `first`, and its indices follow.
fn address(builder: &mut Builder<'_, '_>, first: usize) -> Result<ValueId> {
    let (descriptor, ty) = operand(builder, first)?;
    builder.element_address(descriptor, ty, &builder.operands[first + 1..])
}

fn attributes<'c>(builder: &Builder<'_, 'c>) -> Result<Attributes<'c>> {
    let mut attributes = builder.carried(&["alignment"])?;
    if number_of(builder.source()?, "nontemporal") != 0 {
        attributes.push(("nontemporal", UnitAttr::new(builder.context).into()));
    }
    Ok(attributes)
}

fn update(builder: &mut Builder<'_, '_>) -> Lowered {
    let (source, value) = (memref::AtomicRMWOp::cast(builder.source()?)?, builder.operand(0)?);
    let kind = source.kind()?;
    if kind != AtomicRMWKind::Assign && !builder.is_arithmetic()? {
        return Ok(None);
    }
    let operation = match kind {
        AtomicRMWKind::Addf => AtomicBinOp::Fadd,
        AtomicRMWKind::Addi => AtomicBinOp::Add,
        AtomicRMWKind::Andi => AtomicBinOp::And,
        AtomicRMWKind::Assign => AtomicBinOp::Xchg,
        AtomicRMWKind::Maximumf => AtomicBinOp::Fmaximum,
        AtomicRMWKind::Maxnumf => AtomicBinOp::Fmax,
        AtomicRMWKind::Maxs => AtomicBinOp::Max,
        AtomicRMWKind::Maxu => AtomicBinOp::Umax,
        AtomicRMWKind::Minimumf => AtomicBinOp::Fminimum,
        AtomicRMWKind::Minnumf => AtomicBinOp::Fmin,
        AtomicRMWKind::Mins => AtomicBinOp::Min,
        AtomicRMWKind::Minu => AtomicBinOp::Umin,
        AtomicRMWKind::Ori => AtomicBinOp::Or,
        AtomicRMWKind::Xori => AtomicBinOp::Xor,
        AtomicRMWKind::Mulf | AtomicRMWKind::Muli => {
            let name = if kind == AtomicRMWKind::Mulf { llvm::FMulOp::NAME } else { llvm::MulOp::NAME };
            return retry(builder, 1, |builder, old| builder.binary(name, old, value));
        }
    };
    let address = address(builder, 1)?;
    one(builder.make(llvm::AtomicRMWOp::build(builder.location, operation, address, value, AtomicOrdering::AcqRel)))
}

fn update_with_region(builder: &mut Builder<'_, '_>) -> Lowered {
    let (source, ty) = (builder.source()?, builder.result_type()?);
    let body = entry(source, 0)?;
    let (argument, given) = (body.argument(0)?, ending(source, body, "body", memref::AtomicYieldOp::NAME)?);
    let ops: Vec<_> = body.ops().filter(|&op| op != given).map(|op| op.id()).collect();
    let (argument, is_same, given) = (argument.id(), argument.ty() == ty, given.operand(0)?.id());
    if !is_same {
        return Ok(None);
    }
    retry(builder, 0, |builder, old| {
        let mut mapping = Mapping::new();
        mapping.map_value(argument, old);
        for op in ops {
            let copy = builder.ir.clone_op(op, &mut mapping)?;
            builder.ir.move_op(copy, builder.position)?;
        }
        Ok(mapping.value(given))
    })
}

/// Stores what `change` makes of the element, and starts again if another thread was first.
fn retry<'p, 'c>(
    builder: &mut Builder<'p, 'c>,
    first: usize,
    change: impl FnOnce(&mut Builder<'p, 'c>, ValueId) -> Result<ValueId>,
) -> Lowered {
    if !builder.allows_branches()? {
        return Ok(None);
    }
    // Only integers can be exchanged, and only bits tell whether a NaN has changed.
    let (address, ty, flag) = (address(builder, first)?, builder.result_type()?, builder.integer_type(1)?);
    let bits = ty.dyn_cast::<FloatType>().map_or(Ok(ty), |float| builder.integer_type(float.width()))?;
    let bytes = crate::shared::shapes::element_width(bits).map_or(1, |width| width.div_ceil(8));
    let read = llvm::LoadOp::build(builder.location, bits, address).ordering(AtomicOrdering::Monotonic);
    let (guess, yes) = (builder.make(read.alignment(bytes.into()))?, builder.number(1, flag)?);
    let last = builder.repeat(
        &[guess, yes],
        |_, state| Ok(state[1]),
        |builder, state| {
            let old = builder.cast(llvm::BitcastOp::NAME, state[0], ty)?;
            let new = change(builder, old)?;
            let new = builder.cast(llvm::BitcastOp::NAME, new, bits)?;
            let (success, failure) = (AtomicOrdering::AcqRel, AtomicOrdering::Monotonic);
            let outcome = builder.make(llvm::AtomicCmpXchgOp::build(
                builder.location,
                address,
                state[0],
                new,
                success,
                failure,
            ))?;
            let (found, is_stored) = (builder.extract(outcome, &[0])?, builder.extract(outcome, &[1])?);
            Ok(Few::from_slice(&[found, builder.binary(llvm::XOrOp::NAME, is_stored, yes)?]))
        },
    )?;
    one(builder.cast(llvm::BitcastOp::NAME, last[0], ty))
}
