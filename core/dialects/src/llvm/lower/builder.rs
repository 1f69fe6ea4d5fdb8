//! Builds the `llvm` ops that take the place of one op.

use ferrule_ir::dialect::OpBuilder;
use ferrule_ir::number::ApInt;
use ferrule_ir::rewrite::{TypeConverter, replace_converted};
use ferrule_ir::{
    Attribute, Context, DenseArrayAttr, DenseElementsAttr, FloatAttr, IntegerAttr, IntegerType, Ir, LazyLocation, Op,
    OpId, Position, Result, SymbolRefAttr, Type, ValueId, VectorType,
};

use crate::llvm::types::member_at;
use crate::llvm::{enumeration, number};
use crate::shared::Few;

pub(super) type Attributes<'c> = Few<(&'static str, Attribute<'c>)>;

/// What a pattern made: the values for the op's results, or nothing if it does not apply.
pub(super) type Lowered = Result<Option<Few<ValueId>>>;

pub(super) fn one(value: Result<ValueId>) -> Lowered {
    value.map(|value| Some(Few::from_slice(&[value])))
}

pub(super) struct Builder<'p, 'c> {
    pub ir: &'p mut Ir<'c>,
    pub context: &'c Context,
    pub converter: &'p TypeConverter,
    id: OpId,
    /// The op's operands and the types of its results, converted.
    pub operands: &'p [ValueId],
    pub types: Vec<Type<'c>>,
    pub position: Position,
    pub location: LazyLocation<'c>,
}

impl<'p, 'c> Builder<'p, 'c> {
    /// Runs `lower` if the op's results have LLVM types, and replaces the op if it applies.
    pub fn run(
        ir: &'p mut Ir<'c>,
        id: OpId,
        operands: &'p [ValueId],
        converter: &'p TypeConverter,
        lower: impl FnOnce(&mut Self) -> Lowered,
    ) -> Result<bool> {
        let op = ir.op(id)?;
        let Some(types) = converter.convert_all(op.results().types())? else { return Ok(false) };
        let (context, position, location) = (op.context(), Position::Before(id), op.lazy_location());
        let mut builder = Self { ir, context, converter, id, operands, types, position, location };
        lower(&mut builder)?.map_or(Ok(false), |values| replace_converted(builder.ir, id, &values).map(|()| true))
    }

    /// The op that is being lowered.
    pub fn source(&self) -> Result<Op<'_, 'c>> {
        self.ir.op(self.id)
    }

    pub fn operand(&self, index: usize) -> Result<ValueId> {
        self.source()?.operand(index).map(|_| self.operands[index])
    }

    pub fn result_type(&self) -> Result<Type<'c>> {
        self.source()?.result(0).map(|_| self.types[0])
    }

    pub fn ty(&self, value: ValueId) -> Result<Type<'c>> {
        self.ir.value(value).map(|value| value.ty())
    }

    pub fn start(&self, name: &str) -> Result<OpBuilder<'c>> {
        Ok(self.context.op_definition(&format!("llvm.{name}"))?.builder(self.location))
    }

    pub fn insert(&mut self, builder: &mut OpBuilder<'c>) -> Result<OpId> {
        builder.insert(self.ir, self.position)
    }

    /// An op whose operand groups have one value each, but for the last.
    pub fn op(
        &mut self,
        name: &str,
        operands: &[ValueId],
        types: &[Type<'c>],
        attributes: &[(&str, Attribute<'c>)],
    ) -> Result<OpId> {
        let definition = self.context.op_definition(&format!("llvm.{name}"))?;
        let (mut builder, groups) = (definition.builder(self.location), definition.operands().len());
        for group in 0..groups {
            let end = if group + 1 == groups { operands.len() } else { group + 1 };
            builder.operands(group, operands.get(group..end).unwrap_or_default());
        }
        attributes.iter().for_each(|&(name, value)| _ = builder.attribute(name, value));
        self.insert(builder.result_types(types))
    }

    pub fn value(
        &mut self,
        name: &str,
        operands: &[ValueId],
        ty: Type<'c>,
        attributes: &[(&str, Attribute<'c>)],
    ) -> Result<ValueId> {
        let op = self.op(name, operands, &[ty], attributes)?;
        Ok(self.ir.op(op)?.result(0)?.id())
    }

    /// An op whose result has the type of its operands.
    pub fn binary(&mut self, name: &str, left: ValueId, right: ValueId) -> Result<ValueId> {
        self.value(name, &[left, right], self.ty(left)?, &[])
    }

    pub fn compare(&mut self, predicate: &str, left: ValueId, right: ValueId) -> Result<ValueId> {
        let cases = enumeration(self.context, "ICmpPredicate")?;
        let predicate = cases.attribute(cases.case(predicate).unwrap_or(u64::MAX))?;
        let ty = self.with_width(self.ty(left)?, 1)?;
        self.value("icmp", &[left, right], ty, &[("predicate", predicate)])
    }

    /// `ty` with integers of `width` as its elements, or as itself.
    pub fn with_width(&self, ty: Type<'c>, width: u32) -> Result<Type<'c>> {
        let integer = IntegerType::signless(self.context, width)?.into();
        ty.dyn_cast::<VectorType>().map_or(Ok(integer), |vector| vector.with_element_type(integer).map(Into::into))
    }

    pub fn constant(&mut self, value: impl Into<Attribute<'c>>, ty: Type<'c>) -> Result<ValueId> {
        self.value("mlir.constant", &[], ty, &[("value", value.into())])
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
        self.number(value, IntegerType::i64(self.context).into())
    }

    pub fn extract(&mut self, container: ValueId, position: &[i64]) -> Result<ValueId> {
        let (ty, position) = (member_at(self.ty(container)?, position)?, DenseArrayAttr::i64(self.context, position));
        self.value("extractvalue", &[container], ty, &[("position", position.into())])
    }

    /// A struct of type `ty` with each value at its position.
    pub fn aggregate(
        &mut self,
        ty: Type<'c>,
        members: impl IntoIterator<Item = (Few<i64>, ValueId)>,
    ) -> Result<ValueId> {
        let poison = self.value("mlir.poison", &[], ty, &[])?;
        members.into_iter().try_fold(poison, |container, (position, value)| {
            let position = DenseArrayAttr::i64(self.context, &position).into();
            self.value("insertvalue", &[container, value], ty, &[("position", position)])
        })
    }

    /// Calls `callee`, or else the first operand.
    pub fn call(
        &mut self,
        callee: Option<Attribute<'c>>,
        operands: &[ValueId],
        result: Option<Type<'c>>,
    ) -> Result<Option<ValueId>> {
        let mut call = self.start("call")?;
        call.operands("callee_operands", operands).operand_lists("op_bundle_operands", &[] as &[&[ValueId]]);
        callee.into_iter().for_each(|callee| _ = call.attribute("callee", callee));
        let call = self.insert(call.result_types(result.as_slice()))?;
        Ok(self.ir.op(call)?.results().ids().next())
    }

    /// Calls a function of the C library, which the pass declares at its end.
    pub fn call_library(
        &mut self,
        name: &str,
        operands: &[ValueId],
        result: Option<Type<'c>>,
    ) -> Result<Option<ValueId>> {
        self.call(Some(SymbolRefAttr::flat(self.context, name).into()), operands, result)
    }

    /// The source's flags that the op `name` has too, under LLVM's names.
    pub fn flags_for(&self, name: &str) -> Result<Attributes<'c>> {
        let (source, target) = (self.source()?, self.context.op_definition(&format!("llvm.{name}"))?);
        let bits = |name| source.attribute(name).and_then(number).filter(|&bits| bits != 0).map(|bits| bits as u64);
        let mut flags = Attributes::from_iter(source.attribute("isExact").map(|unit| ("isExact", unit)));
        if let Some(bits) = bits("overflowFlags") {
            flags.push(("overflowFlags", enumeration(self.context, "IntegerOverflowFlags")?.attribute(bits)?));
        }
        if let Some(bits) = bits("fastmath") {
            // `arith` has `reassoc` first and LLVM has it last; the others are in the same order.
            let value = enumeration(self.context, "FastmathFlags")?.attribute(bits >> 1 | (bits & 1) << 6)?;
            flags.push(("fastmathFlags", self.context.attribute_definition("llvm.fastmath")?.new_attribute(&[value])?));
        }
        flags.retain(|(name, _)| target.attribute_index(*name).is_ok());
        Ok(flags)
    }
}
