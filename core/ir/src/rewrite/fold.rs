//! Folding one op: by its hook, and by its traits.

use smallvec::SmallVec;

use super::failure;
use crate::dialect::{Folded, OpDefinition, Replacement, Trait};
use crate::{Attribute, DictionaryAttr, ErrorKind, Ir, NewOp, Op, OpId, Position, Result, Type, Value, ValueId};

type Few<T> = SmallVec<[T; 4]>;

impl<'c> Value<'_, 'c> {
    /// Its value, if an op with the trait [`Trait::Constant`] defines it.
    #[inline]
    pub fn constant(self) -> Option<Attribute<'c>> {
        let op = self.defining_op()?;
        op.definition()?.constant_value(op)
    }
}

/// Folds an op, and tells whether that replaced or changed it. Constants are made just before it.
pub fn fold_op(ir: &mut Ir<'_>, op: OpId) -> Result<bool> {
    let view = ir.op(op)?;
    let Some(definition) = view.definition().filter(|&it| may_fold(it) && view.parent_block().is_some()) else {
        return Ok(false);
    };
    let constants: Few<_> = view.operands().map(Value::constant).collect();
    let changed = match definition.fold(view, &constants)? {
        Folded::Nothing => false,
        Folded::One(replacement) => replace(ir, op, definition, &[replacement])?,
        Folded::Several(replacements) => replace(ir, op, definition, &replacements)?,
        Folded::Operands(operands) => {
            let differs = !view.operands().ids().eq(operands.iter().copied());
            differs && ir.set_operands(op, &operands).map(|()| true)?
        }
    };
    if changed {
        return Ok(true);
    }
    let view = ir.op(op)?;
    if let Some(value) = fold_by_traits(view, definition) {
        return replace(ir, op, definition, &[Replacement::Value(value.id())]);
    }
    if definition.has_trait(Trait::Commutative) && !constants.is_sorted_by_key(Option::is_some) {
        let mut operands: Few<_> = view.operands().collect();
        operands.sort_by_key(|operand| operand.constant().is_some());
        let operands: Few<_> = operands.into_iter().map(Value::id).collect();
        return ir.set_operands(op, &operands).map(|()| true);
    }
    Ok(false)
}

#[inline]
fn may_fold(definition: &OpDefinition<'_>) -> bool {
    let traits = [Trait::Commutative, Trait::Idempotent, Trait::Involution, Trait::CastLike];
    (definition.has_folder() || traits.into_iter().any(|it| definition.has_trait(it)))
        && !definition.has_trait(Trait::Constant)
}

fn fold_by_traits<'i, 'c>(op: Op<'i, 'c>, definition: &OpDefinition<'c>) -> Option<Value<'i, 'c>> {
    let (operands, result) = (op.operands(), op.results().next().filter(|_| op.results().len() == 1)?);
    let first = operands.get(0)?;
    let inner = || first.defining_op().filter(|inner| inner.name() == op.name());
    let value = match operands.len() {
        1 if definition.has_trait(Trait::CastLike) && first.ty() == result.ty() => first,
        1 if definition.has_trait(Trait::Idempotent) => inner().map(|_| first)?,
        1 if definition.has_trait(Trait::Involution) => inner()?.operands().next()?,
        2 if definition.has_trait(Trait::Idempotent) && operands.get(1) == Some(first) => first,
        _ => return None,
    };
    (value.ty() == result.ty()).then_some(value)
}

/// Changes nothing unless the op's dialect can make every constant, as an op that verifies.
fn replace<'c>(
    ir: &mut Ir<'c>,
    op: OpId,
    definition: &OpDefinition<'c>,
    replacements: &[Replacement<'c>],
) -> Result<bool> {
    let view = ir.op(op)?;
    let mut constants = SmallVec::<[_; 1]>::new();
    for (result, &replacement) in view.results().zip(replacements) {
        match replacement {
            Replacement::Constant(value) => match definition.dialect().materialize(value, result.ty())? {
                Some(constant) => constants.push((constant, result.ty())),
                None => return Ok(false),
            },
            Replacement::Value(value) => {
                let value = ir.value(value)?;
                // In a graph region an op may be its own operand.
                if value.defining_op() == Some(view) {
                    return Ok(false);
                }
                check_type(view, result.ty(), value.ty())?;
            }
        }
    }
    let (location, mut constants) = (view.lazy_location(), constants.into_iter());
    let (mut values, mut made, mark) = (Few::<ValueId>::new(), Few::new(), ir.mark_edits());
    for &replacement in replacements {
        if let Replacement::Value(value) = replacement {
            values.push(value);
        } else if let Some((constant, ty)) = constants.next() {
            let (attributes, types) = (DictionaryAttr::new(ir.context(), &constant.attributes)?, [ty]);
            let new = NewOp::new(constant.name, location).results(&types).attributes(attributes);
            let id = ir.insert_op(Position::Before(op), new)?;
            made.push(id);
            let constant = ir.op(id)?;
            values.push(constant.result(0)?.id());
            if let Some(Err(error)) = constant.definition().map(|it| it.verify_alone(constant)) {
                ir.erase(&made, &[])?;
                ir.forget_since(mark);
                return if error.kind() == ErrorKind::Verify { Ok(false) } else { Err(error) };
            }
        }
    }
    ir.replace_op(op, &values).map(|()| true)
}

fn check_type<'c>(op: Op<'_, 'c>, wanted: Type<'c>, given: Type<'c>) -> Result<()> {
    if wanted == given {
        return Ok(());
    }
    Err(failure(
        op,
        format!("the fold hook of '{}' gave a value of type '{given}' for one of type '{wanted}'", op.name()),
    ))
}
