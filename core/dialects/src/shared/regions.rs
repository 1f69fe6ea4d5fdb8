//! Regions of one block, and the values that flow into and out of them.

use std::fmt::Display;

use ferrule_ir::text::{Argument, OpParser, OpPrinter, RegionStyle};
use ferrule_ir::{Block, Op, Region, Result, Values};

use super::require;

/// The first block of the region at `index`.
pub(crate) fn entry<'i, 'c>(op: Op<'i, 'c>, index: usize) -> Result<Block<'i, 'c>> {
    op.region(index)?.entry_block().ok_or_else(|| op.error(format_args!("expects region #{index} to have a block")))
}

/// The last op of `block`, which must be called `name`.
pub(crate) fn ending<'i, 'c>(op: Op<'i, 'c>, block: Block<'i, 'c>, role: &str, name: &str) -> Result<Op<'i, 'c>> {
    let last = block.last_op().filter(|last| last.name().as_str() == name);
    last.ok_or_else(|| op.error(format_args!("expects {role} to terminate with '{name}'")))
}

/// Checks that the values `given` can become `wanted`. Each comes with what errors call it.
pub(crate) fn verify_flow<'c>(
    op: Op<'_, 'c>,
    (given, source): (Values<'_, 'c>, impl Display),
    (wanted, target): (Values<'_, 'c>, impl Display),
) -> Result<()> {
    let counts = (given.len(), wanted.len());
    require!(op, counts.0 == counts.1, "has different numbers of {source} and {target}: {} != {}", counts.0, counts.1);
    for (index, (given, wanted)) in given.types().zip(wanted.types()).enumerate() {
        require!(
            op,
            given == wanted,
            "has different types for #{index} of {source} and {target}: '{given}' != '{wanted}'"
        );
    }
    Ok(())
}

/// Checks that each `terminator` that ends a block of `op` hands over the op's results.
pub(crate) fn verify_results_from(op: Op<'_, '_>, terminator: &str) -> Result<()> {
    let ends = op.regions().flat_map(Region::blocks).filter_map(Block::last_op);
    for end in ends.filter(|end| end.name().as_str() == terminator) {
        verify_flow(op, (end.operands(), "yielded values"), (op.results(), "results"))
            .map_err(|error| error.with_note(end.location(), "yielded here"))?;
    }
    Ok(())
}

/// Reads a region, ends it with `terminator` unless it has one, and adds it to the op.
pub(crate) fn parse_body<'c>(
    parser: &mut OpParser<'_, 'c>,
    arguments: &[Argument<'c>],
    terminator: &str,
) -> Result<()> {
    let region = parser.region(arguments)?;
    parser.ensure_terminator(region, terminator)?;
    parser.add_region(region);
    Ok(())
}

/// Reads a region as it stands, and adds it to the op.
pub(crate) fn parse_region<'c>(parser: &mut OpParser<'_, 'c>, arguments: &[Argument<'c>]) -> Result<()> {
    let region = parser.region(arguments)?;
    parser.add_region(region);
    Ok(())
}

/// Writes a region without its arguments, and without a terminator that [`parse_body`] would add.
pub(crate) fn print_body<'c>(printer: &mut OpPrinter<'_, 'c>, region: Region<'_, 'c>) {
    printer.region(region, RegionStyle::new(false, needs_terminator(region)));
}

/// Whether the op that ends `region` holds anything that leaving it out would lose.
pub(crate) fn needs_terminator(region: Region<'_, '_>) -> bool {
    region.entry_block().and_then(Block::last_op).is_some_and(|last| {
        !last.operands().is_empty()
            || !last.discardable_attributes().is_empty()
            || last.regions().any(|region| region.ops().next().is_some())
    })
}

/// The first `count` values and the rest.
pub(crate) fn split<'i, 'c>(values: Values<'i, 'c>, count: usize) -> (Values<'i, 'c>, Values<'i, 'c>) {
    let middle = count.min(values.len());
    (values.slice(0..middle), values.slice(middle..values.len()))
}
