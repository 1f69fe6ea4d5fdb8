//! `lower-affine`: affine ops become `arith`, `scf`, `memref` and `vector` ops.

use ferrule_ir::number::{ApFloat, ApInt};
use ferrule_ir::{
    AffineExpr, AffineMap, AffineOperator, Attribute, BlockPosition, BoolAttr, IntegerSet, Ir, Op, OpId, Position,
    Result, Type, ValueId, Values,
};

use super::accesses::{Access, START_MAPS, WAIT_MAPS};
use super::grids::inner_sizes;
use super::verify::{Bounds, Nest};
use crate::ops::affine::*;
use crate::ops::{arith, memref, scf, vector};
use crate::shared::Few;
use crate::shared::constants::{format_of, uniform, width_of};
use crate::shared::emitter::Emitter;
use crate::shared::regions::entry;
use crate::shared::rewriting::splice;

type Lower = for<'c> fn(&mut Emitter<'_, 'c>, OpId) -> Result<Lowered>;

/// What takes the place of an op.
enum Lowered {
    Values(Few<ValueId>),
    /// An op with the same results, which inherits the discardable attributes.
    Op(OpId),
}

const LOWERINGS: [(&str, Lower); 15] = [
    (AffineApplyOp::NAME, |emitter, op| application(emitter, op, Pick::Least)),
    (AffineMinOp::NAME, |emitter, op| application(emitter, op, Pick::Least)),
    (AffineMaxOp::NAME, |emitter, op| application(emitter, op, Pick::Greatest)),
    (AffineForOp::NAME, counted_loop),
    (AffineParallelOp::NAME, loop_nest),
    (AffineIfOp::NAME, conditional),
    (AffineLoadOp::NAME, access),
    (AffineStoreOp::NAME, access),
    (AffineVectorLoadOp::NAME, access),
    (AffineVectorStoreOp::NAME, access),
    (AffinePrefetchOp::NAME, access),
    (AffineDmaStartOp::NAME, transfer),
    (AffineDmaWaitOp::NAME, transfer),
    (AffineLinearizeIndexOp::NAME, linearize),
    (AffineDelinearizeIndexOp::NAME, delinearize),
];

pub(crate) fn lower_affine(ir: &mut Ir<'_>, root: OpId) -> Result<()> {
    let lowering = |op: Op<'_, '_>| {
        let name = Some(op.name()).filter(|name| name.prefix() == Some("affine"))?.as_str();
        LOWERINGS.iter().find(|row| row.0 == name).map(|row| (op.id(), row.1))
    };
    let steps: Vec<_> = ir.op(root)?.descendants().skip(1).filter_map(lowering).collect();
    for (op, lower) in steps {
        let mut emitter = Emitter::before(ir, op)?;
        let values = match lower(&mut emitter, op)? {
            Lowered::Values(values) => values,
            Lowered::Op(new) => {
                let inherited = emitter.ir.op(op)?.discardable_attributes();
                for entry in inherited.iter().filter(|entry| !START_MAPS.contains(&entry.name.as_str())) {
                    emitter.ir.set_attribute(new, entry.name, entry.value)?;
                }
                emitter.results(new)?
            }
        };
        ir.replace_op(op, &values)?;
    }
    Ok(())
}

fn ids(values: Values<'_, '_>) -> Few<ValueId> {
    values.ids().collect()
}

#[derive(Clone, Copy)]
enum Pick {
    Least,
    Greatest,
}

impl Pick {
    fn among<'c>(
        self,
        emitter: &mut Emitter<'_, 'c>,
        exprs: &[AffineExpr<'c>],
        map: AffineMap<'c>,
        inputs: &[ValueId],
    ) -> Result<ValueId> {
        let mut values = emitter.affine_exprs(exprs, map.dimension_count(), inputs)?.into_iter();
        let (at, Some(first)) = (emitter.location, values.next()) else { return Err(emitter.mistake("has no result")) };
        values.try_fold(first, |best, next| match self {
            Self::Least => emitter.value(arith::MinSIOp::build(at, best, next)),
            Self::Greatest => emitter.value(arith::MaxSIOp::build(at, best, next)),
        })
    }
}

fn application(emitter: &mut Emitter<'_, '_>, id: OpId, pick: Pick) -> Result<Lowered> {
    let op = emitter.ir.op(id)?;
    let (map, inputs) = (op.inherent_as::<AffineMap>("map")?, ids(op.operands()));
    Ok(Lowered::Values(Few::from_iter([pick.among(emitter, map.results(), map, &inputs)?])))
}

/// Gives `new` the blocks of `old`, and ends each as `end` says from the yielded values.
fn take_regions<'c>(
    emitter: &mut Emitter<'_, 'c>,
    old: OpId,
    new: OpId,
    mut end: impl FnMut(&mut Emitter<'_, 'c>, &[ValueId]) -> Result<OpId>,
) -> Result<Lowered> {
    let count = emitter.ir.op(old)?.regions().len();
    for index in 0..count {
        let (from, to) = (emitter.ir.op(old)?.region(index)?, emitter.ir.op(new)?.region(index)?.id());
        let Some(last) = from.entry_block().and_then(|block| block.last_op()) else { continue };
        let (from, yielded, last) = (from.id(), ids(last.operands()), last.id());
        emitter.ir.move_blocks(from, BlockPosition::End(to))?;
        end(&mut Emitter::before(emitter.ir, last)?, &yielded)?;
        emitter.ir.erase_op(last)?;
    }
    Ok(Lowered::Op(new))
}

fn scf_yield(emitter: &mut Emitter<'_, '_>, values: &[ValueId]) -> Result<OpId> {
    emitter.op(scf::YieldOp::build(emitter.location, values))
}

fn counted_loop(emitter: &mut Emitter<'_, '_>, id: OpId) -> Result<Lowered> {
    let op = AffineForOp::cast(emitter.ir.op(id)?)?;
    let (lower, upper, step, initial) = (op.lower_bound_map()?, op.upper_bound_map()?, op.step()?, ids(op.inits()?));
    let (lower_inputs, upper_inputs) = (ids(op.lower_bound_operands()?), ids(op.upper_bound_operands()?));
    let lower = Pick::Greatest.among(emitter, lower.results(), lower, &lower_inputs)?;
    let upper = Pick::Least.among(emitter, upper.results(), upper, &upper_inputs)?;
    let (step, types) = (emitter.index(step)?, emitter.types(&initial)?);
    let new = emitter.op(scf::ForOp::build(emitter.location, &types, lower, upper, step, &initial))?;
    take_regions(emitter, id, new, scf_yield)
}

fn conditional(emitter: &mut Emitter<'_, '_>, id: OpId) -> Result<Lowered> {
    let (op, at) = (emitter.ir.op(id)?, emitter.location);
    let (set, inputs) = (op.inherent_as::<IntegerSet>("condition")?, ids(op.operands()));
    let types: Few<_> = op.results().types().collect();
    let exprs: Few<_> = set.constraints().iter().map(|constraint| constraint.expr).collect();
    let (zero, mut holds) = (emitter.index(0)?, None);
    for (value, constraint) in
        emitter.affine_exprs(&exprs, set.dimension_count(), &inputs)?.into_iter().zip(set.constraints())
    {
        let relation = if constraint.is_equality { arith::CmpIPredicate::Eq } else { arith::CmpIPredicate::Sge };
        let test = emitter.value(arith::CmpIOp::build(at, relation, value, zero))?;
        holds = Some(holds.map_or(Ok(test), |others| emitter.value(arith::AndIOp::build(at, others, test)))?);
    }
    let holds = holds.map_or_else(|| emitter.constant(BoolAttr::new(at.context(), true)), Ok)?;
    let new = emitter.op(scf::IfOp::build(at, &types, holds))?;
    take_regions(emitter, id, new, scf_yield)
}

/// The value that a reduction starts from.
#[derive(Clone, Copy)]
enum Neutral {
    Float(f64),
    Integer(fn(u32) -> ApInt),
}

const REDUCTIONS: [(&str, &str, Neutral); 15] = [
    ("addf", arith::AddFOp::NAME, Neutral::Float(0.0)),
    ("mulf", arith::MulFOp::NAME, Neutral::Float(1.0)),
    ("maximumf", arith::MaximumFOp::NAME, Neutral::Float(f64::NEG_INFINITY)),
    ("minimumf", arith::MinimumFOp::NAME, Neutral::Float(f64::INFINITY)),
    ("maxnumf", arith::MaxNumFOp::NAME, Neutral::Float(f64::NAN)),
    ("minnumf", arith::MinNumFOp::NAME, Neutral::Float(f64::NAN)),
    ("addi", arith::AddIOp::NAME, Neutral::Integer(ApInt::zero)),
    ("muli", arith::MulIOp::NAME, Neutral::Integer(|width| ApInt::from_u64(width, 1))),
    ("andi", arith::AndIOp::NAME, Neutral::Integer(ApInt::all_ones)),
    ("ori", arith::OrIOp::NAME, Neutral::Integer(ApInt::zero)),
    ("xori", arith::XOrIOp::NAME, Neutral::Integer(ApInt::zero)),
    ("maxs", arith::MaxSIOp::NAME, Neutral::Integer(ApInt::signed_min)),
    ("mins", arith::MinSIOp::NAME, Neutral::Integer(ApInt::signed_max)),
    ("maxu", arith::MaxUIOp::NAME, Neutral::Integer(ApInt::zero)),
    ("minu", arith::MinUIOp::NAME, Neutral::Integer(ApInt::all_ones)),
];

impl Neutral {
    fn of(self, ty: Type<'_>) -> Option<Attribute<'_>> {
        let bits = match self {
            Self::Float(value) => ApFloat::from_f64(format_of(ty)?, value).ok()?.bits().clone(),
            Self::Integer(of_width) => of_width(width_of(ty)?),
        };
        uniform(ty, bits)
    }
}

fn loop_nest<'c>(emitter: &mut Emitter<'_, 'c>, id: OpId) -> Result<Lowered> {
    let (op, at) = (emitter.ir.op(id)?, emitter.location);
    let (Nest { lower, upper, steps, reductions }, body) = (Nest::of(op)?, entry(op, 0)?.id());
    let (types, mut combiners): (Few<_>, _) = (op.results().types().collect(), Few::new());
    for (&kind, &ty) in reductions.iter().zip(&types) {
        let row = REDUCTIONS.iter().find(|row| row.0 == kind).and_then(|row| Some((row.1, row.2.of(ty)?)));
        combiners.push(row.ok_or_else(|| op.error(format_args!("cannot be lowered with the reduction '{kind}'")))?);
    }
    let owned = |bounds: Bounds<'_, 'c>| (bounds.groups, bounds.map, ids(bounds.inputs));
    let (lower, upper) = (owned(lower), owned(upper));
    if steps.is_empty() {
        return splice(emitter.ir, body, &[], emitter.position).map(Lowered::Values);
    }
    let mut bounds = |pick: Pick, (groups, map, inputs): (Few<&[_]>, _, Few<_>)| -> Result<Few<_>> {
        groups.iter().map(|group| pick.among(emitter, group, map, &inputs)).collect()
    };
    let (lower, upper) = (bounds(Pick::Greatest, lower)?, bounds(Pick::Least, upper)?);
    let steps = steps.iter().map(|&step| emitter.index(step)).collect::<Result<Few<_>>>()?;
    let initial = combiners.iter().map(|&(_, neutral)| emitter.constant(neutral)).collect::<Result<Few<_>>>()?;
    let new = emitter.op(scf::ParallelOp::build(at, &types, &lower, &upper, &steps, &initial))?;
    take_regions(emitter, id, new, |emitter, yielded| {
        let reduce = emitter.op(scf::ReduceOp::build(at, yielded, yielded.len()))?;
        for (region, (&(name, _), &ty)) in combiners.iter().zip(&types).enumerate() {
            let (block, pair) = emitter.block(reduce, region, &[ty, ty])?;
            let mut inner = emitter.at(Position::End(block));
            let combined = inner.named(name, &pair)?;
            inner.op(scf::ReduceReturnOp::build(at, combined))?;
        }
        Ok(reduce)
    })
}

fn access(emitter: &mut Emitter<'_, '_>, id: OpId) -> Result<Lowered> {
    let (op, at) = (emitter.ir.op(id)?, emitter.location);
    let Access { memref, map, inputs } = Access::of(op)?;
    let (memref, inputs) = (memref.id(), ids(inputs));
    let indices = emitter.affine_map(map, &inputs)?;
    let op = emitter.ir.op(id)?;
    let stored = op.operand(0)?.id();
    let mut new = match op.name().as_str() {
        AffineLoadOp::NAME => memref::LoadOp::build(at, memref, &indices).untyped(),
        AffineStoreOp::NAME => memref::StoreOp::build(at, stored, memref, &indices).untyped(),
        AffineVectorLoadOp::NAME => vector::LoadOp::build(at, op.result(0)?.ty(), memref, &indices).untyped(),
        AffineVectorStoreOp::NAME => vector::StoreOp::build(at, stored, memref, &indices).untyped(),
        _ => {
            let op = AffinePrefetchOp::cast(op)?;
            memref::PrefetchOp::build(at, memref, &indices, op.is_write()?, op.locality_hint()?, op.is_data_cache()?)
                .untyped()
        }
    }?;
    new.insert(emitter.ir, emitter.position).map(Lowered::Op)
}

fn transfer(emitter: &mut Emitter<'_, '_>, id: OpId) -> Result<Lowered> {
    let (op, at) = (emitter.ir.op(id)?, emitter.location);
    let starts = AffineDmaStartOp::dyn_cast(op).is_some();
    let (accesses, numbers) = Access::of_transfer(op, if starts { START_MAPS } else { WAIT_MAPS })?;
    let numbers = ids(numbers);
    let (count, strides) = numbers.split_first().ok_or_else(|| op.error("has too few operands"))?;
    let accesses: Vec<_> = accesses.into_iter().map(|it| (it.memref.id(), it.map, ids(it.inputs))).collect();
    let mut operands = Few::new();
    for (position, (memref, map, inputs)) in accesses.into_iter().enumerate() {
        // In `memref.dma_start`, the count comes before the tag.
        operands.extend((position == 2).then_some(*count).into_iter().chain([memref]));
        operands.extend(emitter.affine_map(map, &inputs)?);
    }
    operands.extend_from_slice(strides);
    let new = match starts {
        true => emitter.op(memref::DmaStartOp::build(at, &operands)),
        false => emitter.op(memref::DmaWaitOp::build(at, operands[0], &operands[1..], *count)),
    };
    new.map(Lowered::Op)
}

fn size_values(emitter: &mut Emitter<'_, '_>, id: OpId, rank: usize) -> Result<Few<ValueId>> {
    let sizes: Few<_> = inner_sizes(emitter.ir.op(id)?, rank)?.into_iter().map(|it| it.map_err(|it| it.id())).collect();
    sizes.into_iter().map(|size| size.map_or_else(Ok, |size| emitter.index(size))).collect()
}

fn linearize(emitter: &mut Emitter<'_, '_>, id: OpId) -> Result<Lowered> {
    let point = ids(emitter.ir.op(id)?.operands_named("multi_index")?);
    let mut position = point.first().map_or_else(|| emitter.index(0), |&first| Ok(first))?;
    for (&index, size) in point.iter().skip(1).zip(size_values(emitter, id, point.len())?) {
        let scaled = emitter.affine_binary(AffineOperator::Mul, position, size)?;
        position = emitter.affine_binary(AffineOperator::Add, scaled, index)?;
    }
    Ok(Lowered::Values(Few::from_iter([position])))
}

fn delinearize(emitter: &mut Emitter<'_, '_>, id: OpId) -> Result<Lowered> {
    let op = emitter.ir.op(id)?;
    let (rank, mut rest, mut point) = (op.results().len(), op.operand(0)?.id(), Few::new());
    for size in size_values(emitter, id, rank)?.into_iter().rev() {
        point.push(emitter.affine_binary(AffineOperator::Mod, rest, size)?);
        rest = emitter.affine_binary(AffineOperator::FloorDiv, rest, size)?;
    }
    Ok(Lowered::Values(point.into_iter().chain([rest]).rev().take(rank).collect()))
}
