//! Lowers `memref` to the `llvm` dialect.

mod access;
mod copy;
mod storage;
mod views;

use ferrule_ir::{Result, Type, ValueId, View};

pub(crate) use storage::inline_scopes;

use crate::llvm::lower::{Builder, Index, Patterns};
use crate::shared::Few;

pub(crate) fn add_patterns(patterns: &mut Patterns<'_>) {
    access::add_patterns(patterns);
    copy::add_patterns(patterns);
    storage::add_patterns(patterns);
    views::add_patterns(patterns);
}

/// The converted operand at `index`, and the type that it had.
fn operand<'c, T: View<Base = Type<'c>>>(builder: &Builder<'_, 'c>, index: usize) -> Result<(ValueId, T)> {
    Ok((builder.operand(index)?, crate::shared::operand_type(builder.source()?, index)?))
}

/// The type that the first result had.
fn result<'c, T: View<Base = Type<'c>>>(builder: &Builder<'_, 'c>) -> Result<T> {
    crate::shared::result_type(builder.source()?)
}

/// `numbers`, with the next of `values` for each that is dynamic.
fn mixed(builder: &Builder<'_, '_>, numbers: &[i64], values: &[ValueId]) -> Result<Few<Index>> {
    Index::list(builder.source()?, numbers, &mut values.iter().copied())
}
