//! Branches, loops, tuples and futures.

use ferrule_ir::{ArrayAttr, BaseMemRefType, Element, RankedTensorType, Result, TupleType, Type, TypeAttr};

use crate::ops::stablehlo::*;
use crate::shared::Few;
use crate::stablehlo::site::{Rule, Site, ensure, failure};
use crate::stablehlo::tensor::{build, types_agree};

pub(super) const RULES: &[(&str, Rule)] = &[
    ("async_done", async_done),
    ("async_start", async_start),
    ("branches", branches),
    ("get_tuple_element", get_tuple_element),
    ("optimization_barrier", |site| site.give_all(site.operands.iter().copied())),
    ("tuple", |site| site.give(TupleType::new(site.context, site.operands)?.into())),
    ("while", while_loop),
];

type Types<'c> = Few<Type<'c>>;

/// What a region takes and returns.
pub(crate) fn region_types<'c>(site: &Site<'_, '_, 'c>, index: usize) -> Result<(Types<'c>, Types<'c>)> {
    let block = site.op()?.region(index)?.entry_block();
    let ends = block.and_then(|block| Some((block, ReturnOp::dyn_cast(block.last_op()?)?)));
    let (block, end) =
        ends.ok_or_else(|| failure(format_args!("needs region #{index} to end with '{}'", ReturnOp::NAME)))?;
    Ok((block.arguments().types().collect(), end.operands().types().collect()))
}

/// Checks that values of the `given` types can become ones of the `wanted`.
fn check_flow<'c>((source, given): (&str, &[Type<'c>]), (target, wanted): (&str, &[Type<'c>])) -> Result<()> {
    ensure!(given.len() == wanted.len(), "has {} {source} for {} {target}", given.len(), wanted.len());
    for (index, (&given, &wanted)) in given.iter().zip(wanted).enumerate() {
        ensure!(
            types_agree(given, wanted),
            "has '{given}' as #{index} of its {source}, but '{wanted}' in its {target}"
        );
    }
    Ok(())
}

fn branches(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let count = site.op()?.regions().len();
    ensure!(count > 0, "needs at least one branch");
    let (_, first) = region_types(site, 0)?;
    for index in 0..count {
        let (arguments, returned) = region_types(site, index)?;
        ensure!(arguments.is_empty(), "needs branch #{index} to take no arguments");
        check_flow(("returned values", &returned), ("first branch", &first))?;
        check_flow(("returned values", &returned), ("results", site.results))?;
    }
    Ok(())
}

fn while_loop(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let ((tested, decision), (taken, returned)) = (region_types(site, 0)?, region_types(site, 1)?);
    for carried in
        [("condition's arguments", &tested[..]), ("body's arguments", &taken), ("returned values", &returned)]
    {
        check_flow(("operands", site.operands), carried)?;
    }
    ensure!(decision[..] == [build(&[], site.boolean())?], "needs its condition to return one 'tensor<i1>'");
    site.give_all(site.operands.iter().copied())
}

fn get_tuple_element(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let (tuple, index) = (site.operand_type(0)?.cast::<TupleType>()?, site.integer("index")?);
    let element = usize::try_from(index).ok().and_then(|index| tuple.types().get(index));
    site.give(*element.ok_or_else(|| failure(format_args!("asks for element {index} of '{tuple}'")))?)
}

/// Whether it is a tuple with only StableHLO's values in it, at any depth.
pub(super) fn is_nested(subject: Element<'_>) -> bool {
    let Element::Type(ty) = subject else { return false };
    let mut pending = Few::from_slice(&[ty]);
    while let Some(part) = pending.pop() {
        match part.dyn_cast::<TupleType>() {
            Some(tuple) => pending.extend_from_slice(tuple.types()),
            None if part == ty => return false,
            None if part.isa::<(RankedTensorType, BaseMemRefType)>() || part.isa::<(TokenType, FutureType)>() => {}
            None => return false,
        }
    }
    true
}

const ASYNCHRONOUS: [&str; 10] = [
    AllGatherOp::NAME,
    AllReduceOp::NAME,
    AllToAllOp::NAME,
    CollectiveBroadcastOp::NAME,
    CollectivePermuteOp::NAME,
    CollectiveReduceOp::NAME,
    ReduceScatterOp::NAME,
    SliceOp::NAME,
    DynamicSliceOp::NAME,
    DynamicUpdateSliceOp::NAME,
];

fn async_start(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let (arguments, returned) = region_types(site, 0)?;
    ensure!(arguments[..] == *site.operands, "needs its region's arguments to have the types of its operands");
    let ops: Few<_> = site.op()?.region(0)?.ops().take(3).collect();
    let is_single = matches!(ops[..], [op, _] if ASYNCHRONOUS.contains(&op.name().as_str()));
    ensure!(is_single, "needs just one collective or slice in its region");
    let types = returned.into_iter().map(|ty| TypeAttr::new(ty).map(Into::into)).collect::<Result<Few<_>>>()?;
    site.give(FutureType::new(site.context, ArrayAttr::new(site.context, &types)?)?.into())
}

fn async_done(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let types = site.operand_type(0)?.cast::<FutureType>()?.types()?.items();
    site.give_all(types.iter().map(|ty| ty.cast().map(TypeAttr::value)).collect::<Result<Few<_>>>()?)
}
