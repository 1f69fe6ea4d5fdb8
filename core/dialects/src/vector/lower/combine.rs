//! Products, reductions and scans, as arithmetic on rows.

use std::collections::HashMap;

use ferrule_ir::number::ApInt;
use ferrule_ir::{FloatAttr, FloatType, IntegerAttr, IntegerType, Ir, Op, OpId, Result, Type, ValueId};

use super::parts::{Site, assemble, broadcast, extract, inverse, positions, select, transpose};
use super::{MOST_ELEMENTS, too_large};
use crate::ops::vector::{self, CombiningKind};
use crate::shared::Few;
use crate::shared::constants::width_of;
use crate::shared::emitter::Emitter;
use crate::shared::rewriting::{compute, matched, replace};
use crate::vector::arithmetic::{Contraction, combining_kind, kept_axes};
use crate::vector::shape::{Extent, count, extents, scalar, vector_of};

/// Which dimension the lanes of a row run along.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::vector) enum Lanes {
    /// The last of the result, so that rows are combined with each other.
    Kept,
    /// One that is reduced, so that each element of the result takes a `vector.reduction`.
    Reduced,
}

fn combine(out: &mut Emitter<'_, '_>, kind: CombiningKind, left: ValueId, right: ValueId) -> Result<ValueId> {
    let is_float = scalar(out.ty(left)?).isa::<FloatType>();
    let name = match kind {
        CombiningKind::Add if is_float => "arith.addf",
        CombiningKind::Add => "arith.addi",
        CombiningKind::Mul if is_float => "arith.mulf",
        CombiningKind::Mul => "arith.muli",
        CombiningKind::Minui => "arith.minui",
        CombiningKind::Minsi => "arith.minsi",
        CombiningKind::Minnumf => "arith.minnumf",
        CombiningKind::Maxui => "arith.maxui",
        CombiningKind::Maxsi => "arith.maxsi",
        CombiningKind::Maxnumf => "arith.maxnumf",
        CombiningKind::And => "arith.andi",
        CombiningKind::Or => "arith.ori",
        CombiningKind::Xor => "arith.xori",
        CombiningKind::Minimumf => "arith.minimumf",
        CombiningKind::Maximumf => "arith.maximumf",
    };
    out.named(name, &[left, right])
}

/// A vector of the element that changes nothing when it is combined.
fn neutral<'c>(out: &mut Emitter<'_, 'c>, kind: CombiningKind, ty: Type<'c>) -> Result<ValueId> {
    let element = scalar(ty);
    let value = if element.isa::<FloatType>() {
        let number = match kind {
            CombiningKind::Add => -0.0,
            CombiningKind::Mul => 1.0,
            CombiningKind::Minimumf => f64::INFINITY,
            CombiningKind::Maximumf => f64::NEG_INFINITY,
            _ => f64::NAN,
        };
        out.constant(FloatAttr::from_f64(element, number)?)?
    } else {
        let width = width_of(element).unwrap_or_default();
        let bits = match kind {
            CombiningKind::Mul => ApInt::from_i64(width, 1),
            CombiningKind::And | CombiningKind::Minui => ApInt::from_i64(width, -1),
            CombiningKind::Minsi => ApInt::signed_max(width),
            CombiningKind::Maxsi => ApInt::signed_min(width),
            _ => ApInt::from_i64(width, 0),
        };
        out.constant(IntegerAttr::from_bits(element, &bits)?)?
    };
    broadcast(out, value, ty)
}

/// Whether `arith` computes with the elements of `ty`.
fn is_arithmetic(ty: Type<'_>) -> bool {
    scalar(ty).dyn_cast().is_none_or(IntegerType::is_signless)
}

/// The `arith` op that turns one type of number into another.
fn cast_name(from: Type<'_>, to: Type<'_>) -> Option<&'static str> {
    let order = width_of(from)?.cmp(&width_of(to)?);
    Some(match (from.isa::<FloatType>(), to.isa::<FloatType>()) {
        (true, true) if order.is_lt() => "arith.extf",
        (true, true) if order.is_gt() => "arith.truncf",
        (false, true) if from.isa::<IntegerType>() => "arith.sitofp",
        (false, false) if !from.isa::<IntegerType>() || !to.isa::<IntegerType>() => "arith.index_cast",
        (false, false) if order.is_lt() => "arith.extsi",
        (false, false) => "arith.trunci",
        _ => return None,
    })
}

/// A value that a nest of loops reads.
struct Input {
    value: ValueId,
    /// The loop of each dimension.
    axes: Few<usize>,
    rows: HashMap<Few<i64>, ValueId>,
}

impl Input {
    fn new(value: ValueId, axes: impl IntoIterator<Item = usize>) -> Self {
        Self { value, axes: axes.into_iter().collect(), rows: HashMap::new() }
    }

    /// Its elements at `point`, for all steps of the loop `lane`.
    fn row(&mut self, out: &mut Emitter<'_, '_>, point: &[i64], (lane, length): (usize, Extent)) -> Result<ValueId> {
        if self.rows.is_empty() {
            let mut order: Few<_> = (0..self.axes.len()).collect();
            order.sort_by_key(|&place| self.axes[place] == lane);
            self.value = transpose(out, self.value, &order)?;
            self.axes.retain(|axis| *axis != lane);
        }
        let position: Few<_> = self.axes.iter().map(|&axis| point[axis]).collect();
        if let Some(&row) = self.rows.get(&position) {
            return Ok(row);
        }
        let part = extract(out, self.value, &position)?;
        let row = broadcast(out, part, vector_of(&[length], scalar(out.ty(part)?))?)?;
        self.rows.insert(position, row);
        Ok(row)
    }
}

/// Loops that combine the product of one or two factors into an accumulator.
struct Nest {
    kind: CombiningKind,
    loops: Few<Extent>,
    factors: Vec<Input>,
    mask: Option<Input>,
    acc: Option<ValueId>,
    /// The loop of each dimension of the result.
    kept: Few<usize>,
}

impl Nest {
    fn of(op: Op<'_, '_>, mask: Option<ValueId>) -> Result<Self> {
        let (first, result) = (op.operand(0)?, op.result(0)?.ty());
        let (loops, axes, kept): (_, Vec<Few<_>>, _) = match op.name().as_str() {
            vector::ContractionOp::NAME => {
                let Contraction { loops, axes: [left, right, kept] } = Contraction::of(op)?;
                (loops, vec![left, right], kept)
            }
            vector::OuterProductOp::NAME => {
                let rank = extents(result).len();
                (extents(result), vec![(0..1).collect(), (1..rank).collect()], (0..rank).collect())
            }
            _ => {
                let loops = Some(extents(first.ty())).filter(|it| !it.is_empty()).unwrap_or([Extent::ONE][..].into());
                let kept = if op.name().as_str() == vector::ReductionOp::NAME { Few::new() } else { kept_axes(op)? };
                (loops, vec![(0..extents(first.ty()).len()).collect()], kept)
            }
        };
        let acc = op.operands().ids().nth(axes.len());
        let factors = op.operands().ids().zip(axes).map(|(value, axes)| Input::new(value, axes)).collect();
        let mask = mask.map(|mask| op.ir().value(mask)).transpose()?;
        let mask = mask.map(|mask| Input::new(mask.id(), 0..extents(mask.ty()).len()));
        Ok(Self { kind: combining_kind(op, result)?, loops, factors, mask, acc, kept })
    }

    /// The loop that rows run along. Only that one may be scalable, as the others are unrolled.
    fn lane(&self, wish: Lanes) -> Option<usize> {
        let axes = self.factors.iter().rev().flat_map(|it| &it.axes).copied().chain(self.kept.is_empty().then_some(0));
        let reduced = axes.filter(|axis| !self.kept.contains(axis)).max();
        let mut choices = [self.kept.last().copied(), reduced];
        choices.rotate_left(usize::from(wish == Lanes::Reduced));
        let fits = |&lane: &usize| self.loops.iter().enumerate().all(|(axis, it)| axis == lane || !it.is_scalable);
        choices.into_iter().flatten().find(fits)
    }

    /// Combines the row at `point` into `acc`.
    fn step(&mut self, out: &mut Emitter<'_, '_>, point: &[i64], lane: usize, acc: Option<ValueId>) -> Result<ValueId> {
        let (kind, is_kept, lane) = (self.kind, self.kept.contains(&lane), (lane, self.loops[lane]));
        let rows = self.factors.iter_mut().map(|it| it.row(out, point, lane)).collect::<Result<Few<_>>>()?;
        let (mask, ty) = (self.mask.as_mut().map(|it| it.row(out, point, lane)).transpose()?, out.ty(rows[0])?);
        let product = |out: &mut Emitter<'_, '_>| match rows[..] {
            [left, right] => combine(out, CombiningKind::Mul, left, right),
            _ => Ok(rows[0]),
        };
        if !is_kept {
            let mut row = product(out)?;
            if let Some(mask) = mask {
                let idle = neutral(out, kind, ty)?;
                row = select(out, mask, row, idle)?;
            }
            let reduction = vector::ReductionOp::build(out.location, scalar(ty), kind, row);
            return out.value(acc.into_iter().fold(reduction, |reduction, acc| reduction.acc(acc)));
        }
        let Some(acc) = acc else { return product(out) };
        let next = match rows[..] {
            [left, right] if kind == CombiningKind::Add && scalar(ty).isa::<FloatType>() => {
                out.value(vector::FMAOp::build(out.location, left, right, acc))?
            }
            _ => product(out).and_then(|row| combine(out, kind, acc, row))?,
        };
        mask.map_or(Ok(next), |mask| select(out, mask, next, acc))
    }

    fn unroll<'c>(mut self, out: &mut Emitter<'_, 'c>, lane: usize, ty: Type<'c>) -> Result<ValueId> {
        let outer: Few<_> = self.kept.iter().copied().filter(|&axis| axis != lane).collect();
        let inner: Few<_> = (0..self.loops.len()).filter(|axis| *axis != lane && !outer.contains(axis)).collect();
        let [outer_sizes, inner_sizes] =
            [&outer, &inner].map(|it| Few::from_iter(it.iter().map(|&it| self.loops[it].size)));
        let mut point = Few::from_elem(0, self.loops.len());
        assemble(out, ty, &outer_sizes, |out, position| {
            let mut acc = self.acc.map(|acc| extract(out, acc, position)).transpose()?;
            for rest in positions(&inner_sizes) {
                outer.iter().chain(&inner).zip(position.iter().chain(&rest)).for_each(|(&axis, &at)| point[axis] = at);
                acc = Some(self.step(out, &point, lane, acc)?);
            }
            Ok(acc.unwrap_or(self.factors[0].value))
        })
    }
}

/// Lowers `vector.contract`, `outerproduct`, `multi_reduction` or `reduction`, masked or not.
pub(super) fn lower_combination(ir: &mut Ir<'_>, id: OpId, wish: Lanes) -> Result<bool> {
    let op = ir.op(id)?;
    let (site, from, ty) = (Site::of(op), scalar(op.operand(0)?.ty()), op.result(0)?.ty());
    let mut nest = Nest::of(op, site.mask)?;
    // MLIR defines a reduction along no dimension to give its source, without the accumulator.
    if nest.factors.len() == 1 && nest.kept.len() == nest.loops.len() {
        return replace(ir, site.outer, &[nest.factors[0].value]);
    }
    let lane = matched!(nest.lane(wish).filter(|_| is_arithmetic(ty)));
    let unrolled = nest.loops.iter().enumerate().filter(|it| it.0 != lane).map(|it| it.1.size);
    if count(&unrolled.collect::<Few<_>>()) > MOST_ELEMENTS {
        return Err(too_large(op, "the number of rows that it combines"));
    }
    if from != scalar(ty) {
        let name = matched!(cast_name(from, scalar(ty)));
        for factor in &mut nest.factors {
            let wide = vector_of(&extents(ir.value(factor.value)?.ty()), scalar(ty))?;
            factor.value = compute(ir, site.outer, name, &[factor.value], wide)?;
        }
    }
    let value = nest.unroll(&mut Emitter::before(ir, site.outer)?, lane, ty)?;
    replace(ir, site.outer, &[value])
}

pub(super) fn lower_scan(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = vector::ScanOp::cast(ir.op(id)?)?;
    let (source, initial, axis) = (op.source()?, op.initial_value()?, op.reduction_dim()? as usize);
    let (kind, is_inclusive, shape) = (op.kind()?, op.inclusive()?, extents(source.ty()));
    let steps = matched!(shape.get(axis).filter(|it| !it.is_scalable && is_arithmetic(source.ty()))).size;
    let order: Few<_> = [axis].into_iter().chain((0..shape.len()).filter(|&it| it != axis)).collect();
    let (source, last_type, initial) = (source.id(), initial.ty(), initial.id());
    let out = &mut Emitter::before(ir, id)?;
    let source = transpose(out, source, &order)?;
    let mut last = if is_inclusive { extract(out, source, &[0])? } else { extract(out, initial, &[])? };
    let scanned = assemble(out, out.ty(source)?, &[steps], |out, position| {
        if position[0] > 0 {
            let next = extract(out, source, &[position[0] - i64::from(!is_inclusive)])?;
            last = combine(out, kind, last, next)?;
        }
        Ok(last)
    })?;
    let results = [transpose(out, scanned, &inverse(&order))?, broadcast(out, last, last_type)?];
    replace(ir, id, &results)
}
