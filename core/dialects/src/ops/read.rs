//! Each function reads the part of an op, a type or an attribute at one position among those of its sort.

use ferrule_ir::{Attribute, Block, Error, ErrorKind, Op, Region, Result, TypeId, UnitAttr, Value, Values};

use super::convert::FromInherent;

pub fn operand<'i, 'c>(op: Op<'i, 'c>, index: usize) -> Result<Value<'i, 'c>> {
    op.operand_named(index)
}

pub fn optional_operand<'i, 'c>(op: Op<'i, 'c>, index: usize) -> Result<Option<Value<'i, 'c>>> {
    Ok(op.operands_named(index)?.next())
}

pub fn operands<'i, 'c>(op: Op<'i, 'c>, index: usize) -> Result<Values<'i, 'c>> {
    op.operands_named(index)
}

pub fn operand_lists<'i, 'c>(op: Op<'i, 'c>, index: usize) -> Result<Vec<Values<'i, 'c>>> {
    Ok(op.operand_list_ranges(index)?.into_iter().map(|range| op.operands().slice(range)).collect())
}

pub fn result<'i, 'c>(op: Op<'i, 'c>, index: usize) -> Result<Value<'i, 'c>> {
    op.result_named(index)
}

pub fn optional_result<'i, 'c>(op: Op<'i, 'c>, index: usize) -> Result<Option<Value<'i, 'c>>> {
    Ok(op.results_named(index)?.next())
}

pub fn results<'i, 'c>(op: Op<'i, 'c>, index: usize) -> Result<Values<'i, 'c>> {
    op.results_named(index)
}

pub fn attribute<'c, T: FromInherent<'c>>(op: Op<'_, 'c>, index: usize) -> Result<T> {
    let value = op.inherent_as(index)?;
    T::from_inherent(value)
        .ok_or_else(|| op.error(format!("has an attribute that cannot be read as declared: {value}")))
}

pub fn optional_attribute<'c, T: FromInherent<'c>>(op: Op<'_, 'c>, index: usize) -> Result<Option<T>> {
    op.inherent(index).map(|_| attribute(op, index)).transpose()
}

pub fn flag(op: Op<'_, '_>, index: usize) -> Result<bool> {
    Ok(op.inherent(index).is_some())
}

pub fn region<'i, 'c>(op: Op<'i, 'c>, index: usize) -> Result<Region<'i, 'c>> {
    op.region(index)
}

pub fn regions<'i, 'c>(op: Op<'i, 'c>, index: usize) -> Result<Vec<Region<'i, 'c>>> {
    Ok(op.regions().skip(index).collect())
}

pub fn successor<'i, 'c>(op: Op<'i, 'c>, index: usize) -> Result<Block<'i, 'c>> {
    op.successor(index)
}

pub fn successors<'i, 'c>(op: Op<'i, 'c>, index: usize) -> Result<Vec<Block<'i, 'c>>> {
    Ok(op.successors().skip(index).collect())
}

pub fn parameter<'c, T: FromInherent<'c>>(all: &[Attribute<'c>], index: usize) -> Result<T> {
    let value = all.get(index).copied().and_then(T::from_inherent);
    value.ok_or_else(|| Error::new(ErrorKind::WrongKind, format!("parameter #{index} cannot be read as declared")))
}

pub fn optional_parameter<'c, T: FromInherent<'c>>(all: &[Attribute<'c>], index: usize) -> Result<Option<T>> {
    all.get(index).filter(|value| !value.isa::<UnitAttr>()).map(|_| parameter(all, index)).transpose()
}

/// Whether a kind is the one with this name, or is below it.
pub fn is_kind(kind: TypeId, name: &str) -> bool {
    kind.lineage().any(|kind| kind.name() == name)
}

pub fn wrong_op(op: Op<'_, '_>, wanted: &str) -> Error {
    Error::new(ErrorKind::WrongKind, format!("cannot cast '{}' to '{wanted}'", op.name()))
}
