//! Rules about shapes that tensors and memrefs share.

use std::fmt;

use ferrule_ir::{DYNAMIC, Error, FloatType, IntegerType, Op, Result, ShapedType, Type};

use super::{constant_index, operand_type, require, result_type};

/// A size, stride or offset in a message.
pub(crate) struct Shown(pub i64);

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == DYNAMIC { f.write_str("dynamic") } else { self.0.fmt(f) }
    }
}

pub(crate) fn dynamic_count(numbers: &[i64]) -> usize {
    numbers.iter().filter(|&&number| number == DYNAMIC).count()
}

/// The sum of numbers that may be dynamic.
pub(crate) fn add(a: i64, b: i64) -> i64 {
    if a == DYNAMIC || b == DYNAMIC { DYNAMIC } else { a.wrapping_add(b) }
}

/// The product of numbers that may be dynamic.
pub(crate) fn multiply(a: i64, b: i64) -> i64 {
    match (a, b) {
        (0, _) | (_, 0) => 0,
        (DYNAMIC, _) | (_, DYNAMIC) => DYNAMIC,
        _ => a.wrapping_mul(b),
    }
}

/// Whether two numbers could be equal at run time.
pub(crate) fn may_equal(a: i64, b: i64) -> bool {
    a == b || a == DYNAMIC || b == DYNAMIC
}

/// Whether two lists could be equal at run time.
pub(crate) fn all_may_equal(a: &[i64], b: &[i64]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| may_equal(a, b))
}

/// Whether two types could have one shape at run time.
pub(crate) fn are_compatible(a: ShapedType<'_>, b: ShapedType<'_>) -> bool {
    a.shape().zip(b.shape()).is_none_or(|(a, b)| all_may_equal(a, b))
}

/// The width of the elements of `ty`, unless it belongs to a dialect that is not loaded.
pub(crate) fn element_width(ty: Type<'_>) -> Option<u32> {
    let element = ty.element_or_self();
    element.dyn_cast::<IntegerType>().map(|ty| ty.width()).or_else(|| element.dyn_cast().map(FloatType::width))
}

/// Fails unless the cast `op` is `allowed`.
pub(crate) fn verify_cast(op: Op<'_, '_>, allowed: bool) -> Result<()> {
    if allowed { Ok(()) } else { Err(cast_error(op).unwrap_or_else(|error| error)) }
}

#[cold]
fn cast_error(op: Op<'_, '_>) -> Result<Error> {
    let (from, to) = (op.operand(0)?.ty(), op.result(0)?.ty());
    Ok(op.error(format_args!("operand type '{from}' and result type '{to}' are cast incompatible")))
}

/// Checks that the operands in `group` are one for each dynamic dimension of the result.
pub(crate) fn verify_dynamic_sizes(op: Op<'_, '_>, group: &str) -> Result<()> {
    let wanted = dynamic_count(result_type::<ShapedType>(op)?.ranked_shape()?);
    let found = op.operand_range(group)?.len();
    require!(op, found == wanted, "incorrect number of dynamic sizes, has {found}, expected {wanted}");
    Ok(())
}

/// Checks that the operands after the one at `container` are one for each of its dimensions.
pub(crate) fn verify_indices(op: Op<'_, '_>, container: usize) -> Result<()> {
    verify_index_count(op, container, op.operands().len().saturating_sub(container + 1))
}

/// Checks that the operand at `container` has `found` dimensions.
pub(crate) fn verify_index_count(op: Op<'_, '_>, container: usize, found: usize) -> Result<()> {
    let rank = operand_type::<ShapedType>(op, container)?.ranked_shape()?.len();
    let name = op.definition().map_or("", |definition| definition.short_name());
    require!(op, found == rank, "incorrect number of indices for {name}, expected {rank} but got {found}");
    Ok(())
}

/// Checks that the first operand and the result have one element type.
pub(crate) fn verify_same_elements(op: Op<'_, '_>) -> Result<()> {
    let (from, to) = (op.operand(0)?.ty().element_or_self(), op.result(0)?.ty().element_or_self());
    require!(op, from == to, "expected result element type to be '{from}', but got '{to}'");
    Ok(())
}

/// Checks an op that gives its first operand the shape that its second holds.
pub(crate) fn verify_reshape(op: Op<'_, '_>) -> Result<()> {
    verify_same_elements(op)?;
    let Some(shape) = result_type::<ShapedType>(op)?.shape() else { return Ok(()) };
    let length = operand_type::<ShapedType>(op, 1)?.dimension(0)?;
    require!(
        op,
        length != DYNAMIC,
        "cannot use shape operand with dynamic length to reshape to statically-ranked type"
    );
    require!(op, length == shape.len() as i64, "length of shape operand differs from the result's rank");
    Ok(())
}

/// Whether a `dim` op is sure to ask for a dimension that exists.
pub(crate) fn speculate_dim(op: Op<'_, '_>) -> Result<bool> {
    let shape = operand_type::<ShapedType>(op, 0)?.shape();
    Ok(shape.zip(constant_index(op.operand(1)?)).is_some_and(|(shape, index)| (0..shape.len() as i64).contains(&index)))
}
