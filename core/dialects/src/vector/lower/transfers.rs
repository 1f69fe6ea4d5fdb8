//! Transfers of any rank and map, as transfers of few dimensions in the order of their source.

use ferrule_ir::{
    AffineExpr, AffineMap, IntegerType, Ir, OpId, Result, ShapedType, TensorType, Type, ValueId, VectorType,
};

use super::parts::{Site, assemble, both, broadcast, extract, inverse, transpose};
use crate::ops::{arith, memref, tensor, vector};
use crate::shared::Few;
use crate::shared::emitter::Emitter;
use crate::shared::rewriting::replace;
use crate::vector::access::{Transfer, flags};
use crate::vector::shape::{Extent, axis, extents, mask_for, scalar, vector_of, vector_or_scalar};

/// How far transfers are taken apart.
#[derive(Clone, Copy)]
pub(super) struct Peeling {
    /// The most dimensions that a transfer keeps.
    pub rank: usize,
    /// Whether an `scf.if` skips what is out of bounds. Otherwise a mask does.
    pub may_branch: bool,
    pub on_tensors: bool,
}

/// A dimension of the vector that runs along one of the source.
#[derive(Clone, Copy)]
struct Placed {
    axis: usize,
    extent: Extent,
    is_in_bounds: bool,
}

/// A transfer whose dimensions are in the order of its source's, which is also that of its mask.
#[derive(Clone)]
struct Block<'p, 'c> {
    peeling: Peeling,
    base: ValueId,
    base_type: ShapedType<'c>,
    indices: Few<ValueId>,
    placed: &'p [Placed],
    mask: Option<ValueId>,
}

impl<'p, 'c> Block<'p, 'c> {
    fn is_tensor(&self) -> bool {
        self.base_type.isa::<TensorType>()
    }

    fn holds_vectors(&self) -> bool {
        self.base_type.element_type().isa::<VectorType>()
    }

    fn extents(&self) -> Few<Extent> {
        self.placed.iter().map(|it| it.extent).chain(extents(self.base_type.element_type())).collect()
    }

    fn ty(&self) -> Result<Type<'c>> {
        vector_of(&self.extents(), scalar(self.base_type.element_type()))
    }

    /// The dimension to take apart next.
    fn outermost(&self) -> Option<Placed> {
        self.placed.first().copied().filter(|_| self.holds_vectors() || self.placed.len() > self.peeling.rank)
    }

    /// What is at `step` of the first dimension, and the test that it exists, unless its mask has that.
    fn part(&self, out: &mut Emitter<'_, 'c>, step: i64) -> Result<(Self, Option<ValueId>)> {
        let (first, mut part) = (self.placed[0], Self { placed: &self.placed[1..], ..self.clone() });
        if step > 0 {
            let step = out.index(step)?;
            part.indices[first.axis] = out.named("arith.addi", &[self.indices[first.axis], step])?;
        }
        let mask_type = match part.placed {
            [] => vector_of(&[Extent::ONE], IntegerType::i1(out.ir.context()).into())?,
            _ => mask_for(part.ty()?)?,
        };
        let row = |mask| extract(out, mask, &[step]).and_then(|row| broadcast(out, row, mask_type));
        part.mask = self.mask.map(row).transpose()?;
        if first.is_in_bounds {
            return Ok((part, None));
        }
        let axis = out.index(first.axis as i64)?;
        let size = out.named(if self.is_tensor() { "tensor.dim" } else { "memref.dim" }, &[self.base, axis])?;
        let index = part.indices[first.axis];
        let exists = out.value(arith::CmpIOp::build(out.location, arith::CmpIPredicate::Ult, index, size))?;
        if self.peeling.may_branch {
            return Ok((part, Some(exists)));
        }
        let exists = broadcast(out, exists, mask_type)?;
        part.mask = both(out, part.mask, Some(exists))?;
        Ok((part, None))
    }

    fn attributes(&self) -> Result<(AffineMap<'c>, ferrule_ir::ArrayAttr<'c>)> {
        let context = self.base_type.context();
        let axes = self.placed.iter().map(|it| AffineExpr::dimension(context, it.axis as u32));
        let map = AffineMap::new(context, self.indices.len() as u32, 0, &axes.collect::<Result<Few<_>>>()?)?;
        Ok((map, flags(context, &self.placed.iter().map(|it| it.is_in_bounds).collect::<Few<_>>())?))
    }

    fn read(&self, out: &mut Emitter<'_, 'c>, padding: ValueId) -> Result<ValueId> {
        let (ty, location) = (self.ty()?, out.location);
        if let Some(first) = self.outermost() {
            let part_type = vector_or_scalar(&self.extents()[1..], scalar(ty))?;
            return assemble(out, ty, &[first.extent.size], |out, step| {
                let (part, exists) = self.part(out, step[0])?;
                let get = |out: &mut Emitter<'_, 'c>, exists| match exists {
                    true => part.read(out, padding).and_then(|value| extract(out, value, &[])),
                    false => extract(out, padding, &[]).and_then(|value| broadcast(out, value, part_type)),
                };
                let Some(exists) = exists else { return get(out, true) };
                Ok(out.branch(exists, &[part_type], |out, exists| Ok([get(out, exists)?][..].into()))?[0])
            });
        }
        match (self.holds_vectors(), self.is_tensor()) {
            (true, true) => out.value(tensor::ExtractOp::build(location, self.base, &self.indices)),
            (true, false) => out.value(memref::LoadOp::build(location, self.base, &self.indices)),
            _ => {
                let (map, in_bounds) = self.attributes()?;
                let read =
                    vector::TransferReadOp::build(location, ty, self.base, &self.indices, map, padding, in_bounds);
                out.value(self.mask.into_iter().fold(read, |read, mask| read.mask(mask)))
            }
        }
    }

    /// Returns the tensor that results, if it is written to one.
    fn write(mut self, out: &mut Emitter<'_, 'c>, value: ValueId) -> Result<Few<ValueId>> {
        let (results, location) = (Few::from_iter(self.is_tensor().then_some(self.base_type.into())), out.location);
        let outcome = |base| Few::from_iter(results.iter().map(|_| base));
        if let Some(first) = self.outermost() {
            for step in 0..first.extent.size {
                let ((part, exists), row) = (self.part(out, step)?, extract(out, value, &[step])?);
                let put = |out: &mut Emitter<'_, 'c>, exists| match exists {
                    true => part.clone().write(out, row),
                    false => Ok(outcome(part.base)),
                };
                let written =
                    if let Some(exists) = exists { out.branch(exists, &results, put)? } else { put(out, true)? };
                self.base = written.first().copied().unwrap_or(self.base);
            }
            return Ok(outcome(self.base));
        }
        let value = broadcast(out, value, self.ty()?)?;
        let op = match (self.holds_vectors(), self.is_tensor()) {
            (true, true) => out.op(tensor::InsertOp::build(location, value, self.base, &self.indices))?,
            (true, false) => out.op(memref::StoreOp::build(location, value, self.base, &self.indices))?,
            _ => {
                let (map, in_bounds) = self.attributes()?;
                let write = vector::TransferWriteOp::build(location, value, self.base, &self.indices, map, in_bounds);
                let write = results.iter().fold(write, |write, &ty| write.result(ty));
                out.op(self.mask.into_iter().fold(write, |write, mask| write.mask(mask)))?
            }
        };
        out.results(op)
    }
}

pub(super) fn lower_transfer(ir: &mut Ir<'_>, id: OpId, peeling: Peeling) -> Result<bool> {
    let op = ir.op(id)?;
    let (site, transfer) = (Site::of(op), Transfer::of(op)?);
    let (ty, base_type) = (transfer.vector.ty(), transfer.base.ty().cast::<ShapedType>()?);
    let (shape, in_bounds) = (extents(ty), transfer.known_in_bounds());
    let axes: Few<_> = transfer.map.results().iter().map(|&expr| axis(expr)).take(in_bounds.len()).collect();
    // The dimensions that are broadcast come first, and those of an element last.
    let mut order: Few<_> = (0..shape.len()).collect();
    order[..axes.len()].sort_by_key(|&place| axes[place]);
    let place = |&at: &usize| Some(Placed { axis: (*axes.get(at)?)?, extent: shape[at], is_in_bounds: in_bounds[at] });
    let placed: Few<_> = order.iter().filter_map(place).collect();
    let (base, indices, mask) = (transfer.base.id(), transfer.indices.ids().collect(), transfer.mask.map(|it| it.id()));
    let mut block = Block { peeling, base, base_type, indices, placed: &placed, mask };

    let is_done =
        !block.holds_vectors() && block.outermost().is_none() && placed.len() == shape.len() && order.is_sorted();
    let peeled = if block.holds_vectors() { placed.len() } else { placed.len().saturating_sub(peeling.rank) };
    let needs_mask = site.mask.is_some() || !peeling.may_branch && in_bounds.contains(&false);
    let is_possible = vector_or_scalar(&shape[axes.len()..], scalar(ty))?
        == vector_or_scalar(&extents(base_type.element_type()), scalar(base_type.element_type()))?
        && placed.iter().all(|it| it.axis < block.indices.len())
        && placed[..peeled].iter().all(|it| !it.extent.is_scalable)
        && (peeling.on_tensors || !block.is_tensor())
        && !(block.holds_vectors() && needs_mask);
    if !is_possible || is_done && site.mask.is_none() {
        return Ok(false);
    }

    let (padding, vector) = (transfer.padding.map(|it| it.id()), transfer.vector.id());
    let out = &mut Emitter::before(ir, site.outer)?;
    block.mask = both(out, block.mask, site.mask)?;
    let results = if let Some(padding) = padding {
        let ordered: Few<_> = order.iter().map(|&place| shape[place]).collect();
        let value = block.read(out, padding)?;
        let value = broadcast(out, value, vector_of(&ordered, scalar(ty))?)?;
        Few::from_slice(&[transpose(out, value, &inverse(&order))?])
    } else {
        let value = transpose(out, vector, &order)?;
        block.write(out, value)?
    };
    replace(ir, site.outer, &results)
}
