//! Making, viewing and copying buffers.

use ferrule_ir::{
    Attribute, BaseMemRefType, DYNAMIC, Error, ErrorKind, MemRefType, Op, RankedTensorType, Result, ShapedType,
    StridedLayoutAttr, TensorType, Type, UnrankedMemRefType, Value, ValueId,
};

use crate::ops::{arith, memref, tensor};
use crate::shared::emitter::Emitter;
use crate::shared::rewriting::input_of;
use crate::shared::shapes::{add, multiply};
use crate::shared::slice_folds::kept_axes;
use crate::shared::{Few, constant_index, integers};

/// Enough for any vector register.
pub(super) const ALIGNMENT: i64 = 64;

/// The layout of a buffer whose type must be chosen before the buffer is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    Identity,
    Dynamic,
}

pub(super) fn is_tensor(value: &Value<'_, '_>) -> bool {
    value.ty().isa::<TensorType>()
}

pub(super) fn is_buffer(value: &Value<'_, '_>) -> bool {
    value.ty().isa::<BaseMemRefType>()
}

/// The type of a buffer with the shape and the elements of `ty`.
pub(super) fn buffer_type<'c>(ty: Type<'c>, layout: Layout, space: Option<Attribute<'c>>) -> Result<Type<'c>> {
    if let Some(encoding) = ty.dyn_cast().and_then(RankedTensorType::encoding) {
        return Err(Error::new(ErrorKind::Transform, format!("no buffer can stand for the encoding {encoding}")));
    }
    let ty = ty.cast::<ShapedType>()?;
    let Some(shape) = ty.shape() else { return Ok(UnrankedMemRefType::new(ty.element_type(), space)?.into()) };
    let dynamic = || StridedLayoutAttr::new(ty.context(), DYNAMIC, &vec![DYNAMIC; shape.len()]).into();
    Ok(MemRefType::new(shape, ty.element_type(), (layout == Layout::Dynamic).then(dynamic), space)?.into())
}

pub(super) fn space_of(ty: Type<'_>) -> Option<Attribute<'_>> {
    ty.dyn_cast().and_then(BaseMemRefType::memory_space)
}

/// The buffer that casts have made `value` from.
pub(super) fn uncast<'i, 'c>(value: Value<'i, 'c>) -> Value<'i, 'c> {
    std::iter::successors(Some(value), |&it| input_of(it, memref::CastOp::NAME)).take(16).last().unwrap_or(value)
}

/// Whether every buffer of type `from` with the right sizes is one of type `to`.
fn is_castable<'c>(from: Type<'c>, to: Type<'c>) -> bool {
    let layouts_fit = match (from.dyn_cast::<MemRefType>(), to.dyn_cast::<MemRefType>()) {
        (Some(from), Some(to)) if from.layout() != to.layout() => {
            match (from.strides_and_offset(), to.strides_and_offset()) {
                (Ok((given, start)), Ok((wanted, offset))) => {
                    let fits = |given: i64, wanted: i64| {
                        if wanted == DYNAMIC { to.layout().is_some() } else { given == wanted }
                    };
                    fits(start, offset) && given.into_iter().zip(wanted).all(|(given, wanted)| fits(given, wanted))
                }
                _ => false,
            }
        }
        (from, _) => from.is_some(),
    };
    layouts_fit && space_of(from) == space_of(to)
}

/// A size, offset or stride.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Extent {
    Known(i64),
    Value(ValueId),
}

impl Extent {
    fn number(self) -> i64 {
        if let Self::Known(number) = self { number } else { DYNAMIC }
    }

    /// The list that `op` keeps in an operand group and in the attribute `static_` and that name.
    pub fn list(op: Op<'_, '_>, name: &str) -> Result<Few<Self>> {
        let mut operands = op.operands_named(name)?.ids();
        let item = |&number: &i64| {
            (number == DYNAMIC).then(|| operands.next()).flatten().map_or(Self::Known(number), Self::Value)
        };
        Ok(integers(op, &format!("static_{name}"))?.iter().map(item).collect())
    }
}

/// The offsets, sizes and strides of a rectangular part.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Window(pub [Few<Extent>; 3]);

impl Window {
    pub fn of(op: Op<'_, '_>) -> Result<Self> {
        Ok(Self([Extent::list(op, "offsets")?, Extent::list(op, "sizes")?, Extent::list(op, "strides")?]))
    }

    /// The same with constants filled in, so that equal windows compare equal.
    pub fn resolved(op: Op<'_, '_>) -> Result<Self> {
        let mut window = Self::of(op)?;
        for item in window.0.iter_mut().flatten() {
            if let Extent::Value(value) = *item {
                *item = constant_index(op.ir().value(value)?).map_or(*item, Extent::Known);
            }
        }
        Ok(window)
    }

    pub fn dense(offsets: Few<Extent>, sizes: Few<Extent>) -> Self {
        let strides = Few::from_elem(Extent::Known(1), sizes.len());
        Self([offsets, sizes, strides])
    }
}

impl<'c> Emitter<'_, 'c> {
    pub(crate) fn shape(&self, array: ValueId) -> Result<&'c [i64]> {
        self.ty(array)?.cast::<ShapedType>()?.ranked_shape()
    }

    pub(crate) fn extent_value(&mut self, extent: Extent) -> Result<ValueId> {
        match extent {
            Extent::Known(number) => self.index(number),
            Extent::Value(value) => Ok(value),
        }
    }

    /// The size of one dimension of a tensor or a buffer.
    pub(crate) fn extent(&mut self, array: ValueId, axis: usize) -> Result<Extent> {
        let size = self.ty(array)?.cast::<ShapedType>()?.dimension(axis)?;
        if size != DYNAMIC {
            return Ok(Extent::Known(size));
        }
        let axis = self.index(axis as i64)?;
        Ok(Extent::Value(match self.ty(array)?.isa::<TensorType>() {
            true => self.value(tensor::DimOp::build(self.location, array, axis))?,
            false => self.value(memref::DimOp::build(self.location, array, axis))?,
        }))
    }

    pub(crate) fn extents(&mut self, array: ValueId) -> Result<Few<Extent>> {
        (0..self.shape(array)?.len()).map(|axis| self.extent(array, axis)).collect()
    }

    pub(crate) fn extent_sum(&mut self, a: Extent, b: Extent) -> Result<Extent> {
        Ok(match (a, b) {
            (Extent::Known(0), other) | (other, Extent::Known(0)) => other,
            (Extent::Known(a), Extent::Known(b)) => Extent::Known(a.wrapping_add(b)),
            _ => {
                let (a, b) = (self.extent_value(a)?, self.extent_value(b)?);
                Extent::Value(self.value(arith::AddIOp::build(self.location, a, b))?)
            }
        })
    }

    /// Those of `sizes` that `ty` leaves open.
    pub(crate) fn open_sizes(&mut self, ty: Type<'c>, sizes: &[Extent]) -> Result<Few<ValueId>> {
        let open = ty.cast::<ShapedType>()?.ranked_shape()?.iter().zip(sizes).filter(|it| *it.0 == DYNAMIC);
        open.map(|(_, &size)| self.extent_value(size)).collect()
    }

    /// A new buffer for a tensor of type `ty`.
    pub(super) fn new_buffer(
        &mut self,
        ty: Type<'c>,
        sizes: &[ValueId],
        space: Option<Attribute<'c>>,
    ) -> Result<ValueId> {
        let ty = buffer_type(ty, Layout::Identity, space)?;
        self.value(memref::AllocOp::build(self.location, ty, sizes, &[]).alignment(ALIGNMENT))
    }

    /// A new buffer with the sizes of `model`. It has the identity layout.
    pub(super) fn new_buffer_like(&mut self, model: ValueId, space: Option<Attribute<'c>>) -> Result<ValueId> {
        let (ty, source) = (self.ty(model)?, uncast(self.ir.value(model)?));
        let ranked = [model, source.id()].into_iter().find(|&it| self.shape(it).is_ok());
        let Some(ranked) = ranked else { return self.new_unranked_buffer(model, space) };
        let (ranked_type, sizes) = (self.ty(ranked)?, self.extents(ranked)?);
        let sizes = self.open_sizes(ranked_type, &sizes)?;
        let buffer = self.new_buffer(ranked_type, &sizes, space)?;
        self.cast_buffer(buffer, buffer_type(ty, Layout::Identity, space)?)
    }

    fn new_unranked_buffer(&mut self, model: ValueId, space: Option<Attribute<'c>>) -> Result<ValueId> {
        let (at, ty) = (self.location, self.ty(model)?);
        let list = |element, space| MemRefType::new(&[DYNAMIC], element, None, space).map(Type::from);
        let (zero, one, rank) = (self.index(0)?, self.index(1)?, self.value(memref::RankOp::build(at, model))?);
        let shape = self.value(memref::AllocOp::build(at, list(self.index_type(), None)?, &[rank], &[]))?;
        let count = self.for_loop([zero, rank, one], &[one], |inner, axis, count| {
            let size = inner.value(memref::DimOp::build(at, model, axis))?;
            inner.op(memref::StoreOp::build(at, size, shape, &[axis]))?;
            Ok(Few::from_elem(inner.value(arith::MulIOp::build(at, count[0], size))?, 1))
        })?;
        let flat = self.new_buffer(list(ty.element_or_self(), space)?, &count, space)?;
        let buffer =
            self.value(memref::ReshapeOp::build(at, buffer_type(ty, Layout::Identity, space)?, flat, shape))?;
        self.op(memref::DeallocOp::build(at, shape)).map(|_| buffer)
    }

    /// A new buffer of type `ty`, whatever its layout, with the sizes of `model`.
    pub(super) fn new_buffer_as(&mut self, model: ValueId, ty: Type<'c>) -> Result<ValueId> {
        let (at, space) = (self.location, space_of(ty));
        let Some(wanted) = ty.dyn_cast::<MemRefType>().filter(|it| it.layout().is_some()) else {
            return self.new_buffer_like(model, space).and_then(|buffer| self.cast_buffer(buffer, ty));
        };
        if is_castable(buffer_type(ty, Layout::Identity, space)?, ty) {
            return self.new_buffer_like(model, space).and_then(|buffer| self.cast_buffer(buffer, ty));
        }
        let (strides, offset) = wanted.strides_and_offset()?;
        let (sizes, offset) = (self.extents(model)?, offset.max(0));
        // An open stride steps over all that the stated ones, and those after it, can reach.
        let mut steps: Few<_> = strides.iter().map(|&it| Extent::Known(it)).collect();
        let mut span = self.index(1)?;
        let (open, stated): (Few<_>, Few<_>) = (0..sizes.len()).rev().partition(|&axis| strides[axis] == DYNAMIC);
        for axis in stated.into_iter().chain(open) {
            if strides[axis] == DYNAMIC {
                steps[axis] = Extent::Value(span);
            } else if strides[axis] < 0 {
                return Err(Error::new(ErrorKind::Transform, format!("cannot allocate a buffer of type '{ty}'")));
            }
            let (size, step) = (self.extent_value(sizes[axis])?, self.extent_value(steps[axis])?);
            let reach = self.value(arith::MulIOp::build(at, size, step))?;
            span = self.value(arith::AddIOp::build(at, span, reach))?;
        }
        let count = self.extent_sum(Extent::Value(span), Extent::Known(offset)).and_then(|it| self.extent_value(it))?;
        let flat =
            self.new_buffer(MemRefType::new(&[DYNAMIC], wanted.element_type(), None, space)?.into(), &[count], space)?;
        let (sizes, steps) = (self.open_sizes(ty, &sizes)?, values_in(&steps));
        self.value(memref::ReinterpretCastOp::build(
            at,
            ty,
            flat,
            &[],
            &sizes,
            &steps,
            &[offset],
            wanted.shape(),
            &strides,
        ))
    }

    fn cast_buffer(&mut self, buffer: ValueId, ty: Type<'c>) -> Result<ValueId> {
        if self.ty(buffer)? == ty { Ok(buffer) } else { self.value(memref::CastOp::build(self.location, ty, buffer)) }
    }

    pub(super) fn copy_buffer(&mut self, source: ValueId, target: ValueId) -> Result<()> {
        if uncast(self.ir.value(source)?) == uncast(self.ir.value(target)?) {
            return Ok(());
        }
        self.op(memref::CopyOp::build(self.location, source, target)).map(drop)
    }

    /// A copy of `buffer` that has the type `ty`.
    pub(super) fn copy_as(&mut self, buffer: ValueId, ty: Type<'c>) -> Result<ValueId> {
        let copy = self.new_buffer_as(buffer, ty)?;
        self.copy_buffer(buffer, copy).map(|()| copy)
    }

    /// The type of a copy of `buffer` that has the identity layout.
    pub(super) fn dense_type(&self, buffer: ValueId) -> Result<Type<'c>> {
        self.ty(buffer).and_then(|ty| buffer_type(ty, Layout::Identity, space_of(ty)))
    }

    /// `buffer` as a `ty`: itself where its layout is sure to fit, and otherwise a copy.
    pub(super) fn coerce(&mut self, buffer: ValueId, ty: Type<'c>) -> Result<ValueId> {
        let (given, source) = (self.ir.value(buffer)?, uncast(self.ir.value(buffer)?));
        let is_alike = |it: &Value<'_, 'c>| {
            it.id() == buffer || it.ty().dyn_cast().map(ShapedType::shape) == ty.dyn_cast().map(ShapedType::shape)
        };
        let fitting = [given, source]
            .into_iter()
            .filter(is_alike)
            .find(|it| it.ty() == ty || is_castable(it.ty(), ty))
            .map(Value::id);
        match fitting {
            Some(fitting) => self.cast_buffer(fitting, ty),
            None => self.copy_as(buffer, ty),
        }
    }

    /// A view of a part of `buffer`. `shape` is the sizes, perhaps without some that are 1.
    pub(super) fn window(&mut self, buffer: ValueId, window: &Window, shape: &[i64]) -> Result<ValueId> {
        let whole = self.ty(buffer)?.cast::<MemRefType>()?;
        let (outer, start) = whole.strides_and_offset()?;
        let [offsets, sizes, strides] =
            window.0.each_ref().map(|it| it.iter().map(|it| it.number()).collect::<Few<_>>());
        let offset = offsets.iter().zip(&outer).map(|(&a, &b)| multiply(a, b)).fold(start, add);
        let steps = outer.iter().zip(&strides).zip(kept_axes(&sizes, shape)).filter(|it| it.1);
        let layout = StridedLayoutAttr::new(
            whole.context(),
            offset,
            &steps.map(|((&a, &b), _)| multiply(a, b)).collect::<Few<_>>(),
        );
        let ty = MemRefType::new(shape, whole.element_type(), Some(layout.into()), whole.memory_space())?.into();
        let [a, b, c] = window.0.each_ref().map(|it| values_in(it));
        self.value(memref::SubViewOp::build(self.location, ty, buffer, &a, &b, &c, &offsets, &sizes, &strides))
    }

    /// Writes one `scf.for` for each size, and gives `body` the counters.
    pub(crate) fn loop_nest(
        &mut self,
        sizes: &[Extent],
        body: impl FnOnce(&mut Emitter<'_, 'c>, &[ValueId]) -> Result<()>,
    ) -> Result<()> {
        if sizes.is_empty() {
            return body(self, &[]);
        }
        let (zero, one) = (self.index(0)?, self.index(1)?);
        let bounds: Few<_> = sizes.iter().map(|&size| self.extent_value(size)).collect::<Result<_>>()?;
        let (mut position, mut counters) = (self.position, Few::new());
        for bound in bounds {
            self.at(position).for_loop([zero, bound, one], &[], |_, counter, _| {
                counters.push(counter);
                Ok(Few::new())
            })?;
            position = self.end_of_body(counters[counters.len() - 1])?;
        }
        body(&mut self.at(position), &counters)
    }

    /// The place just before the last op of the block that has this argument.
    pub(crate) fn end_of_body(&self, argument: ValueId) -> Result<ferrule_ir::Position> {
        let last = self.ir.value(argument)?.parent_block().and_then(|block| block.last_op());
        last.map(|it| ferrule_ir::Position::Before(it.id())).ok_or_else(|| Error::invalid("a loop has no body"))
    }

    pub(crate) fn load_element(&mut self, buffer: ValueId, indices: &[ValueId]) -> Result<ValueId> {
        self.value(memref::LoadOp::build(self.location, buffer, indices))
    }

    pub(crate) fn store_element(&mut self, value: ValueId, buffer: ValueId, indices: &[ValueId]) -> Result<()> {
        self.op(memref::StoreOp::build(self.location, value, buffer, indices)).map(drop)
    }
}

fn values_in(list: &[Extent]) -> Few<ValueId> {
    list.iter().filter_map(|&it| if let Extent::Value(value) = it { Some(value) } else { None }).collect()
}
