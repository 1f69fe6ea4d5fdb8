//! `linearize_index` and `delinearize_index`, which go between a point of a grid and its position.

use ferrule_ir::dialect::{Folded, Hooks, Replacement};
use ferrule_ir::text::{Delimiter, OpParser, OpPrinter, Punct};
use ferrule_ir::{Attribute, BoolAttr, DYNAMIC, DenseArrayAttr, IndexType, IntegerAttr, Op, Result, Value};

use crate::shared::constants::Constants;
use crate::shared::lists::{MixedList, ParsedList};
use crate::shared::rewriting::matched;
use crate::shared::{Few, SEGMENTS, add_segments, constant_index, integers, parse_flag, require};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks
        .syntax("linearize_syntax", parse_linearize, print_linearize)
        .syntax("delinearize_syntax", parse_delinearize, print_delinearize)
        .verify("verify_linearize", |op| verify_basis(op, op.operands_named("multi_index")?.len()))
        .verify("verify_delinearize", verify_delinearize)
        .fold("fold_linearize", fold_linearize)
        .fold("fold_delinearize", fold_delinearize);
}

/// Reads `(4, %n) {attributes} : types`, and gives the number of operands.
fn parse_basis(parser: &mut OpParser<'_, '_>) -> Result<usize> {
    let (context, basis) = (parser.context(), ParsedList::parse(parser, Delimiter::Paren)?);
    parser.add_operands_of_type(&basis.operands, IndexType::new(context).into())?;
    parser.add_attribute("static_basis", DenseArrayAttr::i64(context, &basis.numbers))?;
    parser.attribute_dict()?;
    parser.expect(Punct::Colon)?;
    let types = parser.types()?;
    parser.add_results(&types);
    Ok(basis.operands.len())
}

fn basis<'i, 'c>(op: Op<'i, 'c>) -> Result<MixedList<'i, 'c>> {
    MixedList::of(op, "dynamic_basis", "static_basis", "basis")
}

fn print_basis<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>, opening: &str) -> Result<()> {
    printer.write(opening);
    basis(op)?.print(printer);
    printer.write(")");
    printer.attribute_dictionary(op, &["static_basis", "disjoint", SEGMENTS]);
    printer.write(" : ");
    printer.value_types(op.results());
    Ok(())
}

fn parse_linearize(parser: &mut OpParser<'_, '_>) -> Result<()> {
    parse_flag(parser, "disjoint", "disjoint")?;
    let point = parser.operands(Delimiter::Square)?;
    parser.add_operands_of_type(&point, IndexType::new(parser.context()).into())?;
    parser.expect_keyword("by")?;
    let sizes = parse_basis(parser)?;
    add_segments(parser, &[point.len(), sizes])
}

fn print_linearize<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let is_set = |flag: Attribute<'_>| flag.dyn_cast().is_none_or(BoolAttr::value);
    printer.write(if op.inherent("disjoint").is_some_and(is_set) { " disjoint [" } else { " [" });
    printer.operands(op.operands_named("multi_index")?);
    print_basis(printer, op, "] by (")
}

fn parse_delinearize(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let position = parser.operand()?;
    parser.add_operand(position, IndexType::new(parser.context()).into())?;
    parser.expect_keyword("into")?;
    parse_basis(parser).map(drop)
}

fn print_delinearize<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    printer.write(" ");
    printer.operand(op.operand(0)?);
    print_basis(printer, op, " into (")
}

fn verify_basis(op: Op<'_, '_>, rank: usize) -> Result<()> {
    let count = basis(op)?.numbers.len();
    require!(op, rank == count || rank == count + 1, "has {count} basis elements for {rank} indices");
    Ok(())
}

fn verify_delinearize(op: Op<'_, '_>) -> Result<()> {
    let is_possible = integers(op, "static_basis")?.iter().all(|&size| size > 0 || size == DYNAMIC);
    require!(op, is_possible, "no basis element may be statically non-positive");
    verify_basis(op, op.results().len())
}

/// The sizes of all but the first of `rank` dimensions.
pub(super) fn inner_sizes<'i, 'c>(op: Op<'i, 'c>, rank: usize) -> Result<Few<Result<i64, Value<'i, 'c>>>> {
    let (numbers, mut operands) = (basis(op)?.numbers, op.operands_named("dynamic_basis")?);
    let sizes = numbers.iter().map(|&size| (size == DYNAMIC).then(|| operands.next()).flatten().map_or(Ok(size), Err));
    Ok(sizes.collect::<Few<_>>().into_iter().skip((numbers.len() + 1).saturating_sub(rank)).collect())
}

fn known_sizes(op: Op<'_, '_>, rank: usize) -> Option<Few<i64>> {
    let sizes = inner_sizes(op, rank).ok()?.into_iter().map(|size| size.map_or_else(constant_index, Some));
    sizes.collect::<Option<Few<_>>>().filter(|sizes| sizes.len() + 1 == rank)
}

fn fold_linearize<'c>(op: Op<'_, 'c>, _: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let mut point = op.operands_named("multi_index")?;
    let (rank, first) = (point.len(), matched!(point.next()));
    if rank == 1 {
        return Ok(first.id().into());
    }
    let step = |sum: i64, (index, size)| sum.checked_mul(size)?.checked_add(constant_index(index)?);
    let position = point.zip(matched!(known_sizes(op, rank))).try_fold(matched!(constant_index(first)), step);
    Ok(position.map(|it| Attribute::from(IntegerAttr::index(op.context(), it))).into())
}

fn fold_delinearize<'c>(op: Op<'_, 'c>, _: Constants<'_, 'c>) -> Result<Folded<'c>> {
    let rank = op.results().len();
    if rank == 1 {
        return Ok(op.operand(0)?.id().into());
    }
    let (mut rest, mut point) = (matched!(constant_index(op.operand(0)?)), Vec::new());
    for size in matched!(known_sizes(op, rank)).into_iter().rev() {
        point.push(matched!((size > 0).then(|| rest.rem_euclid(size))));
        rest = rest.div_euclid(size);
    }
    let constant = |index| Replacement::Constant(IntegerAttr::index(op.context(), index).into());
    Ok(Folded::Several(point.into_iter().chain([rest]).rev().map(constant).collect()))
}
