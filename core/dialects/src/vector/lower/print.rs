//! `vector.print` of a vector, as prints of its elements.

use ferrule_ir::{IntegerType, Ir, OpId, Result, ValueId, VectorType};

use super::parts::extract;
use crate::ops::arith;
use crate::ops::vector::{self, PrintPunctuation};
use crate::shared::Few;
use crate::shared::emitter::Emitter;
use crate::shared::rewriting::{erase, matched};
use crate::vector::shape::{extents, scalar, vector_of};

fn punctuate(out: &mut Emitter<'_, '_>, punctuation: PrintPunctuation) -> Result<Few<ValueId>> {
    out.op(vector::PrintOp::build(out.location).punctuation(punctuation)).map(|_| Few::new())
}

fn print_scalar(out: &mut Emitter<'_, '_>, value: ValueId) -> Result<Few<ValueId>> {
    let print = vector::PrintOp::build(out.location).source(value);
    out.op(print.punctuation(PrintPunctuation::NoPunctuation)).map(|_| Few::new())
}

/// Makes whole bytes of signless integers, since back ends pick other lanes badly at run time.
fn widen(out: &mut Emitter<'_, '_>, row: ValueId) -> Result<ValueId> {
    let ty = out.ty(row)?;
    let width = scalar(ty).dyn_cast::<IntegerType>().filter(|it| it.is_signless()).map_or(8, |it| it.width());
    let bytes = IntegerType::signless(ty.context(), width.next_power_of_two().max(8))?;
    let wide = vector_of(&extents(ty), bytes.into())?;
    match width {
        _ if width == bytes.width() => Ok(row),
        1 => out.value(arith::ExtUIOp::build(out.location, wide, row)),
        _ => out.value(arith::ExtSIOp::build(out.location, wide, row)),
    }
}

fn print_vector(out: &mut Emitter<'_, '_>, value: ValueId) -> Result<Few<ValueId>> {
    punctuate(out, PrintPunctuation::Open)?;
    match extents(out.ty(value)?)[..] {
        [] => _ = extract(out, value, &[]).and_then(|element| print_scalar(out, element))?,
        [extent] => {
            let (row, zero, one, mut end) = (widen(out, value)?, out.index(0)?, out.index(1)?, out.index(extent.size)?);
            if extent.is_scalable {
                let scale = out.value(vector::VectorScaleOp::build(out.location))?;
                end = out.named("arith.muli", &[end, scale])?;
            }
            out.for_loop([zero, end, one], &[], |out, lane, _| {
                let is_later = out.value(arith::CmpIOp::build(out.location, arith::CmpIPredicate::Ne, lane, zero))?;
                out.branch(is_later, &[], |out, _| punctuate(out, PrintPunctuation::Comma))?;
                let element =
                    out.value(vector::ExtractOp::build(out.location, row, &[lane], &[ferrule_ir::DYNAMIC]))?;
                print_scalar(out, element)
            })?;
        }
        [extent, ..] => {
            for step in 0..extent.size {
                if step > 0 {
                    punctuate(out, PrintPunctuation::Comma)?;
                }
                extract(out, value, &[step]).and_then(|part| print_vector(out, part))?;
            }
        }
    }
    punctuate(out, PrintPunctuation::Close)
}

pub(super) fn lower_print(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = vector::PrintOp::cast(ir.op(id)?)?;
    let source = matched!(op.operands().next().filter(|it| it.ty().isa::<VectorType>()));
    if extents(source.ty()).iter().rev().skip(1).any(|it| it.is_scalable) {
        return Ok(false);
    }
    let (source, punctuation) = (source.id(), op.punctuation()?);
    let out = &mut Emitter::before(ir, id)?;
    print_vector(out, source)?;
    punctuate(out, punctuation)?;
    erase(ir, id)
}
