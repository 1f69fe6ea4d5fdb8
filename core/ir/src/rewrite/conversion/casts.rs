//! Changing the types of values while their users still see the old ones.

use smallvec::SmallVec;

use crate::rewrite::CAST;
use crate::{
    BlockId, Error, ErrorKind, Identifier, Ir, LazyLocation, NewOp, OpId, Position, Result, Type, Value, ValueId,
    ValueOwner,
};

/// The first place where `value` can be used.
pub(super) fn just_after(value: Value<'_, '_>) -> Position {
    match value.owner() {
        ValueOwner::Op(op) => Position::After(op.id()),
        ValueOwner::Block(block) => Position::Start(block.id()),
    }
}

pub(super) fn insert_cast<'c>(
    ir: &mut Ir<'c>,
    position: Position,
    inputs: &[ValueId],
    ty: Type<'c>,
    location: LazyLocation<'c>,
) -> Result<(OpId, ValueId)> {
    let name = Identifier::new(ir.context(), CAST)?;
    let cast = ir.insert_op(position, NewOp::new(name, location).operands(inputs).results(&[ty]))?;
    Ok((cast, ir.op(cast)?.result(0)?.id()))
}

/// Replaces an op with values whose types may differ from its results'. Its users get those
/// through casts, which a conversion removes once it has converted the users too.
pub fn replace_converted(ir: &mut Ir<'_>, op: OpId, values: &[ValueId]) -> Result<()> {
    replace_expanded(ir, op, &values.chunks(1).collect::<SmallVec<[_; 2]>>())
}

/// As [`replace_converted`], with any number of values for each result.
pub fn replace_expanded(ir: &mut Ir<'_>, op: OpId, lists: &[impl AsRef<[ValueId]>]) -> Result<()> {
    let (mut values, mut casts) = (SmallVec::<[_; 2]>::new(), SmallVec::<[_; 2]>::new());
    let mut replace = || {
        for (index, list) in lists.iter().map(AsRef::as_ref).enumerate() {
            let view = ir.op(op)?;
            let result = view.results().get(index);
            if let &[only] = list
                && result
                    .is_none_or(|old| old.is_unused() || ir.find_value(only).is_none_or(|new| new.ty() == old.ty()))
            {
                values.push(only);
                continue;
            }
            // The pattern may have put the values before the op or after it.
            let definers = list.iter().filter_map(|&value| ir.find_value(value)?.defining_op());
            let last = definers.fold(view, |last, it| if last.is_before(it).unwrap_or(false) { it } else { last });
            let position = if last == view { Position::Before(op) } else { Position::After(last.id()) };
            let (ty, location) = (view.result(index)?.ty(), view.lazy_location());
            let (cast, value) = insert_cast(ir, position, list, ty, location)?;
            casts.push(cast);
            values.push(value);
        }
        ir.replace_op(op, &values)
    };
    replace().or_else(|error| ir.erase(&casts, &[]).and(Err(error)))
}

/// Replaces each argument of a block with any number of arguments, of the types in its list. Its
/// users get those through a cast to the old type.
pub fn convert_signature<'c>(ir: &mut Ir<'c>, block: BlockId, types: &[Vec<Type<'c>>]) -> Result<()> {
    let arguments = ir.block(block)?.arguments();
    let old: Vec<_> = arguments.map(|argument| (argument.id(), argument.ty(), argument.lazy_location())).collect();
    if old.len() != types.len() {
        let message = format!("the block has {} arguments, but {} are converted", old.len(), types.len());
        return Err(Error::new(ErrorKind::InvalidEdit, message));
    }
    types.iter().flatten().try_for_each(|ty| ty.check_context(ir.context()))?;
    if old.iter().zip(types).all(|(old, new)| new == &[old.1]) {
        return Ok(());
    }
    let mut position = Position::Start(block);
    for (&(argument, ty, location), new_types) in old.iter().zip(types) {
        let new = new_types.iter().map(|&ty| ir.add_argument(block, ty, location)).collect::<Result<Vec<_>>>()?;
        if new_types == &[ty] {
            ir.replace_all_uses(argument, new[0])?;
        } else if !ir.value(argument)?.is_unused() {
            let (cast, value) = insert_cast(ir, position, &new, ty, location)?;
            ir.replace_all_uses(argument, value)?;
            position = Position::After(cast);
        }
    }
    ir.erase_arguments(block, |argument| argument.number() < old.len())
}
