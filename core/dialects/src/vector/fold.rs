//! Folds of the ops that move elements.

use ferrule_ir::dialect::{Folded, Hooks, Replacement};
use ferrule_ir::{
    Attribute, DYNAMIC, DenseElementsAttr, FloatAttr, IntegerAttr, Ir, Op, OpId, Result, Type, Value, VectorType,
};

use super::layout::{POISON, Rearrangement};
use super::shape::{count, scalar, sizes};
use crate::shared::constants::{Constants, is_poison};
use crate::shared::rewriting::{defined_by, input_of, matched};
use crate::shared::shaped_folds::{fill_in, set_array};
use crate::shared::{Few, integers};

/// The most elements of a constant that is made one by one. Each op of a chain would copy them all.
const MOST_ELEMENTS: i64 = 256;

/// How many ops an element is followed through. Each element of a long chain would cost its length.
const REACH: usize = 64;

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks.fold("fold_rearrangement", fold_rearrangement).fold("fold_extract", fold_extract);
    hooks.fold("fold_from_elements", fold_from_elements).fold("fold_to_elements", fold_to_elements);
    hooks.canonicalize("make_position_static", make_position_static);
}

/// An element of a constant. A scalar has one.
fn element(constant: Attribute<'_>, number: i64) -> Option<Attribute<'_>> {
    match constant.dyn_cast::<DenseElementsAttr>() {
        Some(dense) => dense.element(number as u64).ok(),
        None => (constant.isa::<IntegerAttr>() || constant.isa::<FloatAttr>()).then_some(constant),
    }
}

/// The element that fills all of the operands that hold elements, if there is one.
fn common_element<'c>(data: Constants<'_, 'c>) -> Option<Attribute<'c>> {
    let only = |&constant: &Option<Attribute<'c>>| {
        element(constant.filter(|it| it.dyn_cast().is_none_or(DenseElementsAttr::is_splat))?, 0)
    };
    only(data.first()?).filter(|&first| data.iter().all(|it| only(it) == Some(first)))
}

fn assemble<'c>(ty: Type<'c>, elements: &[Attribute<'c>]) -> Option<Attribute<'c>> {
    match ty.isa::<VectorType>() {
        true => DenseElementsAttr::from_attributes(ty, elements).ok().map(Into::into),
        false => elements.first().copied().filter(|it| it.value_type() == Some(ty)),
    }
}

fn fold_constants<'c>(op: Op<'_, 'c>, constants: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let positions = op.operand_range("dynamic_position").map_or(0, |range| range.len());
    let data = &constants[..constants.len().saturating_sub(positions)];
    if data.is_empty() || data.contains(&None) {
        return Ok(Folded::Nothing);
    }
    let (common, moves) = (common_element(data), Rearrangement::of(op)?);
    let fold = |result: Value<'_, 'c>| {
        if data.iter().all(|&it| is_poison(it)) {
            return data[0];
        }
        if let Some(common) = common {
            return assemble(result.ty(), &[common]);
        }
        let (moves, count) = (moves.as_ref()?, Some(count(sizes(result.ty()))).filter(|&it| it <= MOST_ELEMENTS)?);
        let find = |number| moves.origin(result.number(), number).and_then(|(at, it)| element((*data.get(at)?)?, it));
        assemble(result.ty(), &(0..count).map(find).collect::<Option<Vec<_>>>()?)
    };
    let folded: Option<Vec<_>> = op.results().map(|result| fold(result).map(Replacement::Constant)).collect();
    Ok(folded.map_or(Folded::Nothing, Folded::Several))
}

fn fold_rearrangement<'c>(op: Op<'_, 'c>, constants: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let (source, name) = (op.operand(0)?, op.name().as_str());
    let is_cast = matches!(name, "vector.broadcast" | "vector.shape_cast");
    if source.ty() == op.result(0)?.ty() && (is_cast || Rearrangement::of(op)?.is_some_and(|it| it.keeps_order())) {
        return Ok(source.id().into());
    }
    if let Some(inner) = input_of(source, name).filter(|_| is_cast) {
        return Ok(Folded::Operands(vec![inner.id()]));
    }
    fold_constants(op, constants)
}

/// The scalar that was put into a vector as its element `number`.
fn trace<'i, 'c>(mut value: Value<'i, 'c>, mut number: i64) -> Option<Value<'i, 'c>> {
    for _ in 0..REACH {
        if !value.ty().isa::<VectorType>() {
            return Some(value);
        }
        let op = value.defining_op()?;
        let (operand, inner) = Rearrangement::of(op).ok()??.origin(value.number(), number)?;
        (value, number) = (op.operands().get(operand)?, inner);
    }
    None
}

fn fold_extract<'c>(op: Op<'_, 'c>, constants: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let (source, result) = (op.operand(0)?, op.result(0)?);
    let inserted = || {
        let insert = defined_by(source, "vector.insert")?;
        let is_there = insert.inherent("static_position") == op.inherent("static_position")
            && insert.operands().skip(2).eq(op.operands().skip(1));
        insert.operands().next().filter(|_| is_there)
    };
    let is_fit = |value: &Value<'_, 'c>| value.ty() == result.ty();
    let known = (inserted().filter(is_fit))
        .or_else(|| input_of(source, "vector.broadcast").filter(is_fit))
        .or_else(|| trace(source, Rearrangement::of(op).ok()??.origin(0, 0)?.1).filter(is_fit));
    known.map_or_else(|| fold_rearrangement(op, constants), |value| Ok(value.id().into()))
}

fn fold_from_elements<'c>(op: Op<'_, 'c>, constants: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let ty = op.result(0)?.ty();
    let split = defined_by(op.operand(0)?, "vector.to_elements").filter(|it| it.results().eq(op.operands()));
    let whole = split.and_then(|it| it.operands().next()).filter(|it| it.ty() == ty);
    whole.map_or_else(|| fold_constants(op, constants), |it| Ok(it.id().into()))
}

fn fold_to_elements<'c>(op: Op<'_, 'c>, constants: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let source = op.operand(0)?;
    let find = |result: Value<'_, 'c>| {
        let number = result.number() as i64;
        match constants[0] {
            _ if result.ty() != scalar(source.ty()) => None,
            Some(constant) => element(constant, number).map(Replacement::Constant),
            None => trace(source, number).filter(|it| it.ty() == result.ty()).map(|it| Replacement::Value(it.id())),
        }
    };
    Ok(op.results().map(find).collect::<Option<_>>().map_or(Folded::Nothing, Folded::Several))
}

/// Coordinates that are constants go into the attribute, unless one is out of bounds.
fn make_position_static(ir: &mut Ir<'_>, id: OpId) -> Result<bool> {
    let op = ir.op(id)?;
    let range = op.operand_range("dynamic_position")?;
    let shape = sizes(op.operand(matched!(range.start.checked_sub(1)))?.ty());
    let (position, left) = fill_in(integers(op, "static_position")?, op.operands().slice(range.clone()), POISON);
    if left.len() == range.len() || position.iter().zip(shape).any(|(&at, &size)| at != DYNAMIC && at >= size) {
        return Ok(false);
    }
    let operands: Few<_> = op.operands().ids().take(range.start).chain(left).collect();
    set_array(ir, id, "static_position", ferrule_ir::DenseArrayAttr::i64(ir.context(), &position))?;
    ir.set_operands(id, &operands).map(|()| true)
}
