//! Checks and syntax that several dialects have in common.

#[cfg(feature = "scf")]
mod affine_values;
pub(crate) mod carried;
pub(crate) mod constants;
#[cfg(feature = "scf")]
pub(crate) mod emitter;
#[cfg(any(feature = "llvm", feature = "memref"))]
pub(crate) mod indices;
pub(crate) mod lists;
pub(crate) mod quantized;
pub(crate) mod regions;
pub(crate) mod regrouping;
pub(crate) mod regrouping_folds;
pub(crate) mod rewriting;
pub(crate) mod shaped_folds;
pub(crate) mod shapes;
pub(crate) mod slice_folds;
pub(crate) mod slices;

use ferrule_ir::dialect::{Lookup, SymbolTables};
use ferrule_ir::number::ApInt;
use ferrule_ir::text::OpParser;
use ferrule_ir::{DenseArrayAttr, Op, Result, SymbolRefAttr, Type, UnitAttr, Value, View};
use smallvec::SmallVec;

/// A list that is nearly always short.
pub(crate) type Few<T> = SmallVec<[T; 8]>;

/// The property that says how many operands each group has.
pub(crate) const SEGMENTS: &str = "operandSegmentSizes";

/// Fails verification of an op with a formatted message, unless a condition holds.
macro_rules! require {
    ($op:expr, $condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err($op.error(format_args!($($message)+)));
        }
    };
}
pub(crate) use require;

/// The type of the operand at `index`.
pub(crate) fn operand_type<'c, T: View<Base = Type<'c>>>(op: Op<'_, 'c>, index: usize) -> Result<T> {
    op.operand(index)?.ty().cast()
}

/// The type of the first result.
pub(crate) fn result_type<'c, T: View<Base = Type<'c>>>(op: Op<'_, 'c>) -> Result<T> {
    op.result(0)?.ty().cast()
}

/// The attribute `name`, which is a dense array of `i64`.
pub(crate) fn integers<'c>(op: Op<'_, 'c>, name: &str) -> Result<&'c [i64]> {
    let array = op.inherent_as::<DenseArrayAttr>(name)?;
    array.as_i64().ok_or_else(|| op.error(format_args!("requires '{name}' to be an array of i64")))
}

/// What `value` is, if it is a constant integer or a splat of one.
pub(crate) fn constant_bits(value: Value<'_, '_>) -> Option<ApInt> {
    constants::integer(value.constant())
}

/// What `value` is, if it is a constant index.
pub(crate) fn constant_index(value: Value<'_, '_>) -> Option<i64> {
    constant_bits(value)?.to_i64()
}

/// The `definer` op that the attribute `name` refers to, or `None` if only a dialect that is not
/// loaded could tell.
pub(crate) fn referenced<'i, 'c>(
    op: Op<'i, 'c>,
    tables: &mut SymbolTables<'c>,
    name: &str,
    definer: &str,
    what: &str,
) -> Result<Option<Op<'i, 'c>>> {
    let reference = op.inherent_as::<SymbolRefAttr>(name)?;
    match tables.lookup(op, reference) {
        Lookup::Found(symbol) if symbol.name().as_str() == definer => Ok(Some(symbol)),
        Lookup::Found(symbol) if symbol.definition().is_none() => Ok(None),
        Lookup::Unknown => Ok(None),
        _ => Err(op.error(format_args!("'{}' does not reference a valid {what}", reference.root().to_string_lossy()))),
    }
}

/// Gives the op that is being read operand groups of these sizes.
pub(crate) fn add_segments(parser: &mut OpParser<'_, '_>, sizes: &[usize]) -> Result<()> {
    add_lengths(parser, SEGMENTS, sizes)
}

/// Gives the op that is being read a dense array of `i32`.
pub(crate) fn add_lengths(parser: &mut OpParser<'_, '_>, name: &str, lengths: &[usize]) -> Result<()> {
    let lengths: Result<Few<i32>, _> = lengths.iter().map(|&length| i32::try_from(length)).collect();
    let lengths = lengths.map_err(|_| parser.error("too many operands"))?;
    parser.add_attribute(name, DenseArrayAttr::i32(parser.context(), &lengths))
}

/// Reads `keyword` if it is next, and then gives the op the unit attribute `name`.
pub(crate) fn parse_flag(parser: &mut OpParser<'_, '_>, keyword: &str, name: &str) -> Result<()> {
    if parser.eat_keyword(keyword) {
        parser.add_attribute(name, UnitAttr::new(parser.context()))?;
    }
    Ok(())
}
