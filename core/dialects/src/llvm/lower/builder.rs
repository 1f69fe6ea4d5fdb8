//! Builds the `llvm` ops that take the place of one op.

use std::fmt::Display;

use ferrule_ir::dialect::OpBuilder;
use ferrule_ir::number::ApInt;
use ferrule_ir::rewrite::{ConversionStep, replace_converted};
use ferrule_ir::{
    Attribute, BaseMemRefType, Context, DenseElementsAttr, Error, ErrorKind, FloatAttr, FloatType, IndexType,
    IntegerAttr, IntegerType, Ir, LazyLocation, Op, OpId, Position, Result, Type, ValueId, VectorType,
};

use super::Options;
use crate::llvm::DYNAMIC_INDEX;
use crate::llvm::types::{self, member_at};
use crate::ops::{self, llvm};
use crate::shared::Few;

pub(crate) type Attributes<'c> = Few<(&'static str, Attribute<'c>)>;

/// What a pattern made: the values for the op's results, or `None` if it does not apply.
pub(crate) type Lowered = Result<Option<Few<ValueId>>>;

/// The outcome for an op with one result.
pub(crate) fn one(value: Result<ValueId>) -> Lowered {
    value.map(|value| Some(Few::from_slice(&[value])))
}

/// The outcome for an op with no results.
pub(crate) fn none<T>(made: Result<T>) -> Lowered {
    made.map(|_| Some(Few::new()))
}

/// How far back [`Builder::extract`] looks for the value that was inserted.
const MAX_LOOKBACK: usize = 24;

pub(crate) struct Builder<'p, 'c> {
    pub ir: &'p mut Ir<'c>,
    pub context: &'c Context,
    pub step: ConversionStep<'p, 'c>,
    pub options: Options,
    pub id: OpId,
    /// The op's operands and the types of its results, converted.
    pub operands: &'p [ValueId],
    pub types: Few<Type<'c>>,
    /// What `index` becomes.
    pub index_type: Type<'c>,
    pub position: Position,
    pub location: LazyLocation<'c>,
}

impl<'p, 'c> Builder<'p, 'c> {
    /// There is none unless each operand and result of the op has one LLVM type.
    pub(super) fn new(
        ir: &'p mut Ir<'c>,
        id: OpId,
        mut step: ConversionStep<'p, 'c>,
        options: Options,
    ) -> Result<Option<Self>> {
        let (context, op) = (ir.context(), ir.op(id)?);
        let types: Option<Few<_>> = op.results().types().map(|ty| step.convert(ty)).collect::<Result<_>>()?;
        let all = types.zip(step.convert(IndexType::new(context).into())?).filter(|_| step.is_one_to_one());
        let (operands, position, location) = (step.operands(), Position::Before(id), op.lazy_location());
        Ok(all.map(|(types, index_type)| Self {
            ir,
            context,
            step,
            options,
            id,
            operands,
            types,
            index_type,
            position,
            location,
        }))
    }

    /// A builder that takes these for the op's operands and the types of its results.
    pub fn with<'q>(&'q mut self, operands: &'q [ValueId], types: Few<Type<'c>>) -> Builder<'q, 'c> {
        let Self { context, options, id, index_type, position, location, .. } = *self;
        let (ir, step) = (&mut *self.ir, self.step.reborrow());
        Builder { ir, context, step, options, id, operands, types, index_type, position, location }
    }

    /// Replaces the op. `before` is the one that preceded it at first.
    pub(super) fn finish(&mut self, values: &[ValueId], before: Option<OpId>) -> Result<()> {
        self.carry_discardable(values, before)?;
        replace_converted(self.ir, self.id, values)
    }

    /// The op that is being lowered. Its operands still have their old types.
    pub fn source(&self) -> Result<Op<'_, 'c>> {
        self.ir.op(self.id)
    }

    /// An error at the op that says why it cannot be lowered.
    pub fn refusal(&self, cause: impl Display) -> Error {
        let name = self.source().map_or("", |op| op.name().as_str());
        Error::at(ErrorKind::Transform, self.location.get(), format!("cannot lower '{name}': {cause}"))
    }

    /// Whether LLVM can compute with the op's floats. Those of 8 bits or fewer it holds as integers.
    pub fn is_arithmetic(&self) -> Result<bool> {
        let source = self.source()?;
        let mut floats =
            source.operands().chain(source.results()).filter_map(|it| it.ty().element_or_self().dyn_cast());
        Ok(floats.all(|float: FloatType<'c>| float.builtin_kind().is_none() || float.width() > 8))
    }

    pub(super) fn has_memref(&self) -> Result<bool> {
        Ok(self.source()?.operands().types().any(|ty| ty.isa::<BaseMemRefType>()))
    }

    pub fn operand(&self, index: usize) -> Result<ValueId> {
        self.operands.get(index).copied().ok_or_else(|| self.refusal("it has too few operands"))
    }

    /// The converted operands of the group with this name.
    pub fn group(&self, name: &str) -> Result<&'p [ValueId]> {
        let (source, mut start) = (self.source()?, 0);
        let index = source.definition().map_or(Ok(0), |definition| definition.operand_index(name))?;
        for earlier in 0..index {
            start += source.operands_named(earlier)?.len();
        }
        let values = self.operands.get(start..start + source.operands_named(index)?.len());
        values.ok_or_else(|| self.refusal("it has too few operands"))
    }

    pub fn result_type(&self) -> Result<Type<'c>> {
        self.types.first().copied().ok_or_else(|| self.refusal("it has no result"))
    }

    pub fn ty(&self, value: ValueId) -> Result<Type<'c>> {
        self.ir.value(value).map(|value| value.ty())
    }

    /// The LLVM type of something that must have one, such as an element of an operand.
    pub fn convert(&mut self, ty: Type<'c>) -> Result<Type<'c>> {
        self.step.convert(ty)?.ok_or_else(|| self.refusal(format_args!("LLVM has no type for '{ty}'")))
    }

    pub fn integer_type(&self, width: u32) -> Result<Type<'c>> {
        IntegerType::signless(self.context, width).map(Into::into)
    }

    /// The type of a pointer into the default address space.
    pub fn pointer_type(&self) -> Result<Type<'c>> {
        types::pointer(self.context, 0)
    }

    /// `ty` with integers of `width` as its elements, or as itself.
    pub fn with_width(&self, ty: Type<'c>, width: u32) -> Result<Type<'c>> {
        let integer = self.integer_type(width)?;
        ty.dyn_cast::<VectorType>().map_or(Ok(integer), |vector| vector.with_element_type(integer).map(Into::into))
    }

    /// Writes a typed op.
    pub fn add<T>(&mut self, op: ops::Builder<'c, T>) -> Result<OpId> {
        op.insert(self.ir, self.position)
    }

    /// Writes a typed op, and gives its first result.
    pub fn make<T>(&mut self, op: ops::Builder<'c, T>) -> Result<ValueId> {
        self.add(op).and_then(|op| self.result(op))
    }

    pub fn insert(&mut self, builder: &mut OpBuilder<'c>) -> Result<OpId> {
        builder.insert(self.ir, self.position)
    }

    pub fn result(&self, op: OpId) -> Result<ValueId> {
        Ok(self.ir.op(op)?.result(0)?.id())
    }

    /// Writes the op with this full name, whose operand groups have one value each, but for the last.
    pub fn op(
        &mut self,
        name: &str,
        operands: &[ValueId],
        types: &[Type<'c>],
        attributes: &[(&str, Attribute<'c>)],
    ) -> Result<OpId> {
        let definition = self.context.op_definition(name)?;
        let (mut builder, groups) = (definition.builder(self.location), definition.operands().len());
        for group in 0..groups {
            let end = if group + 1 == groups { operands.len() } else { group + 1 };
            builder.operands(group, operands.get(group..end).unwrap_or_default());
        }
        attributes.iter().for_each(|&(name, value)| _ = builder.attribute(name, value));
        self.insert(builder.result_types(types))
    }

    /// As [`Self::op`], for one result.
    pub fn value(
        &mut self,
        name: &str,
        operands: &[ValueId],
        ty: Type<'c>,
        attributes: &[(&str, Attribute<'c>)],
    ) -> Result<ValueId> {
        self.op(name, operands, &[ty], attributes).and_then(|op| self.result(op))
    }

    /// An op whose result has the type of its operands.
    pub fn binary(&mut self, name: &str, left: ValueId, right: ValueId) -> Result<ValueId> {
        self.value(name, &[left, right], self.ty(left)?, &[])
    }

    /// A cast, unless the value has the type already.
    pub fn cast(&mut self, name: &str, value: ValueId, ty: Type<'c>) -> Result<ValueId> {
        if self.ty(value)? == ty { Ok(value) } else { self.value(name, &[value], ty, &[]) }
    }

    /// Integers, widened or cut to those of `ty`.
    pub fn resize(&mut self, value: ValueId, ty: Type<'c>, is_signed: bool) -> Result<ValueId> {
        let widen = if is_signed { llvm::SExtOp::NAME } else { llvm::ZExtOp::NAME };
        let is_wider = types::integer_width(ty) > types::integer_width(self.ty(value)?);
        self.cast(if is_wider { widen } else { llvm::TruncOp::NAME }, value, ty)
    }

    pub fn compare(&mut self, predicate: llvm::ICmpPredicate, left: ValueId, right: ValueId) -> Result<ValueId> {
        self.make(llvm::ICmpOp::build(self.location, predicate, left, right))
    }

    pub fn select(&mut self, condition: ValueId, chosen: ValueId, otherwise: ValueId) -> Result<ValueId> {
        self.make(llvm::SelectOp::build(self.location, condition, chosen, otherwise))
    }

    pub fn constant(&mut self, value: impl Into<Attribute<'c>>, ty: Type<'c>) -> Result<ValueId> {
        self.make(llvm::ConstantOp::build(self.location, ty, value.into()))
    }

    /// A small whole number as an integer or a float, or as a vector of either.
    pub fn number(&mut self, value: i64, ty: Type<'c>) -> Result<ValueId> {
        let element = ty.element_or_self();
        let scalar: Attribute<'c> = match element.dyn_cast::<IntegerType>() {
            Some(integer) => IntegerAttr::from_bits(element, &ApInt::from_i64(integer.width(), value))?.into(),
            None => FloatAttr::from_f64(element, value as f64)?.into(),
        };
        if element == ty {
            self.constant(scalar, ty)
        } else {
            self.constant(DenseElementsAttr::from_attributes(ty, &[scalar])?, ty)
        }
    }

    pub fn index(&mut self, value: i64) -> Result<ValueId> {
        self.number(value, self.index_type)
    }

    pub fn poison(&mut self, ty: Type<'c>) -> Result<ValueId> {
        self.make(llvm::PoisonOp::build(self.location, ty))
    }

    pub fn zero(&mut self, ty: Type<'c>) -> Result<ValueId> {
        self.make(llvm::ZeroOp::build(self.location, ty))
    }

    /// A member of a struct or an array, or with no position the whole.
    pub fn extract(&mut self, container: ValueId, position: &[i64]) -> Result<ValueId> {
        if position.is_empty() {
            return Ok(container);
        }
        let mut whole = self.ir.value(container)?;
        for _ in 0..MAX_LOOKBACK {
            let Some(insertion) = whole.defining_op().and_then(llvm::InsertValueOp::dyn_cast) else { break };
            let inserted = insertion.position()?;
            if inserted == position {
                return Ok(insertion.value()?.id());
            }
            if inserted.starts_with(position) || position.starts_with(inserted) {
                break;
            }
            whole = insertion.container()?;
        }
        self.make(llvm::ExtractValueOp::build(
            self.location,
            member_at(self.ty(container)?, position)?,
            container,
            position,
        ))
    }

    /// `container` with one member replaced, or with no position `value` itself.
    pub fn replace_member(&mut self, container: ValueId, position: &[i64], value: ValueId) -> Result<ValueId> {
        if position.is_empty() {
            return Ok(value);
        }
        self.make(llvm::InsertValueOp::build(self.location, container, value, position))
    }

    /// A struct or an array of type `ty`, with each value at its position.
    pub fn aggregate(
        &mut self,
        ty: Type<'c>,
        members: impl IntoIterator<Item = (Few<i64>, ValueId)>,
    ) -> Result<ValueId> {
        let poison = self.poison(ty)?;
        members.into_iter().try_fold(poison, |whole, (position, value)| self.replace_member(whole, &position, value))
    }

    /// A struct of these values.
    pub fn pack(&mut self, values: &[ValueId]) -> Result<ValueId> {
        let members = values.iter().map(|&value| self.ty(value)).collect::<Result<Few<_>>>()?;
        let positions = (0..).map(|index| Few::from_slice(&[index]));
        self.aggregate(types::structure(self.context, &members)?, positions.zip(values.iter().copied()))
    }

    /// The address `count` values of type `element` past `pointer`.
    pub fn advance(&mut self, pointer: ValueId, count: ValueId, element: Type<'c>) -> Result<ValueId> {
        self.make(llvm::GEPOp::build(self.location, self.ty(pointer)?, pointer, &[count], &[DYNAMIC_INDEX], element))
    }

    /// The size of `count` values of type `element`: on any target, how far past null they end.
    pub fn size_of(&mut self, count: ValueId, element: Type<'c>) -> Result<ValueId> {
        let null = self.zero(self.pointer_type()?)?;
        let end = self.advance(null, count, element)?;
        self.cast(llvm::PtrToIntOp::NAME, end, self.index_type)
    }

    pub fn load(&mut self, address: ValueId, ty: Type<'c>) -> Result<ValueId> {
        self.make(llvm::LoadOp::build(self.location, ty, address))
    }

    pub fn store(&mut self, value: ValueId, address: ValueId) -> Result<()> {
        self.add(llvm::StoreOp::build(self.location, value, address)).map(drop)
    }

    /// Room on the stack, which is new each time that the op runs.
    pub fn alloca(&mut self, count: ValueId, element: Type<'c>) -> Result<ValueId> {
        self.make(llvm::AllocaOp::build(self.location, self.pointer_type()?, count, element))
    }

    /// Room on the stack for one value, which all runs of the op share, so that a loop does not use up the stack.
    pub fn scratch(&mut self, ty: Type<'c>) -> Result<ValueId> {
        let block = self.ir.block_at(self.position)?;
        let entry = block.parent_region().and_then(|region| region.entry_block()).unwrap_or(block);
        let start = entry.first_op().map_or(Position::End(entry.id()), |first| Position::Before(first.id()));
        self.at(start, |builder| builder.index(1).and_then(|count| builder.alloca(count, ty)))
    }

    /// Writes somewhere else for a while.
    pub fn at<T>(&mut self, position: Position, write: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let earlier = std::mem::replace(&mut self.position, position);
        let outcome = write(self);
        self.position = earlier;
        outcome
    }
}
