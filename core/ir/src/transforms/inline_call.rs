//! Replaces one call with a copy of its callee's body.

use super::inline_casts::Casts;
use crate::dialect::description::BlockCount;
use crate::dialect::{OpDefinition, Trait};
use crate::{
    Block, BlockId, BlockPosition, Identifier, Ir, Location, Mapping, NewOp, Op, OpId, Position, Region, RegionId,
    Result, Type, ValueId,
};

pub(super) fn is_call(op: &Op<'_, '_>) -> bool {
    op.definition().is_some_and(OpDefinition::is_call)
}

/// The body of a function that has one.
pub(super) fn body<'i, 'c>(op: Op<'i, 'c>) -> Option<Region<'i, 'c>> {
    op.definition().filter(|it| it.is_function()).and(op.regions().next()).filter(|body| !body.is_empty())
}

fn returns<'i, 'c>(body: Region<'i, 'c>) -> impl Iterator<Item = Op<'i, 'c>> {
    body.blocks().filter_map(Block::last_op).filter(|op| op.has_trait(Trait::ReturnLike))
}

/// Whether the body is one block that returns, so that inlining it needs no branch.
fn is_straight(body: Region<'_, '_>) -> bool {
    body.blocks().len() == 1 && returns(body).count() == 1
}

fn arguments<'i, 'c>(call: Op<'i, 'c>) -> crate::Values<'i, 'c> {
    call.operands().slice(call.definition().and_then(|it| it.call_arguments(call)).unwrap_or_default())
}

/// Whether the numbers of values agree, and the region around the call can take the callee's blocks.
pub(super) fn fits<'c>(call: Op<'_, 'c>, function: Op<'_, 'c>) -> Result<bool> {
    let (Some(body), Some(region)) = (body(function), call.parent_region()) else { return Ok(false) };
    let takes_blocks = || {
        let Some(owner) = region.parent_op().and_then(Op::definition) else { return false };
        let regions = &owner.description().regions;
        let count = regions.get(region.number()).or(regions.last()).map(|it| it.blocks);
        matches!(count, Some(BlockCount::Any | BlockCount::AtLeastOne))
            && [Trait::GraphRegions, Trait::NoTerminator].iter().all(|&it| !owner.has_trait(it))
    };
    Ok(body.entry_block().is_some_and(|entry| entry.arguments().len() == arguments(call).len())
        && returns(body).all(|exit| exit.operands().len() == call.results().len())
        && (is_straight(body) || takes_blocks() && jump_for(function)?.is_some()))
}

/// The type that each argument and result has and the type that it needs, where those differ.
pub(super) fn mismatches<'c>(call: Op<'_, 'c>, function: Op<'_, 'c>) -> Vec<(Type<'c>, Type<'c>)> {
    let parameters = body(function).and_then(Region::entry_block).into_iter().flat_map(|it| it.arguments().types());
    let exits = body(function).into_iter().flat_map(returns);
    let results = exits.flat_map(|exit| exit.operands().types().zip(call.results().types()));
    arguments(call).types().zip(parameters).chain(results).filter(|(from, to)| from != to).collect()
}

/// The unconditional branch of the function's dialect, or else that of `cf`.
fn jump_for<'c>(function: Op<'_, 'c>) -> Result<Option<Identifier<'c>>> {
    let is_jump = |op: &&OpDefinition<'c>| match (&op.description().successors[..], &op.description().operands[..]) {
        ([successor], [passed]) => {
            !successor.variadic
                && successor.operands.as_ref() == Some(&passed.name)
                && op.attributes().iter().all(|it| it.can_be_omitted())
        }
        _ => false,
    };
    let own = function.name().dialect().and_then(|dialect| dialect.ops().iter().find(is_jump));
    let jump = match own {
        Some(own) => Some(own),
        None => Identifier::new(function.context(), "cf.br")?.resolve_op()?,
    };
    Ok(jump.map(OpDefinition::name))
}

/// Returns the calls in the copy.
pub(super) fn inline_call<'c>(ir: &mut Ir<'c>, id: OpId, callee: OpId, casts: &mut Casts<'c>) -> Result<Vec<OpId>> {
    let (call, function) = (ir.op(id)?, ir.op(callee)?);
    let (original, site) = (function.region(0)?, call.location());
    let jump = if is_straight(original) { None } else { jump_for(function)? };
    let parameters = original.entry_block().into_iter().flat_map(Block::arguments);
    let (parameters, types): (Vec<_>, Vec<_>) = parameters.map(|it| (it.id(), it.ty())).unzip();
    let (original, mut passed) = (original.id(), Vec::from_iter(arguments(call).ids()));
    let results: Vec<_> = call.results().types().collect();
    casts.convert(ir, id, id, &mut passed, &types)?;
    let mut mapping = Mapping::new();
    for (parameter, argument) in parameters.into_iter().zip(passed) {
        mapping.map_value(parameter, argument);
    }
    let copy = ir.clone_region(original, &mut mapping)?;
    let unfit = returns(ir.region(copy)?).filter(|exit| !exit.operands().types().eq(results.iter().copied()));
    for exit in Vec::from_iter(unfit.map(Op::id)) {
        let mut values: Vec<_> = ir.op(exit)?.operands().ids().collect();
        casts.convert(ir, id, exit, &mut values, &results)?;
        ir.set_operands(exit, &values)?;
    }
    let copied = ir.region(copy)?.ops().flat_map(Op::descendants);
    let (ops, calls): (Vec<_>, Vec<_>) =
        (copied.clone().map(Op::id).collect(), copied.filter(is_call).map(Op::id).collect());
    for op in ops {
        // A chain of calls too long for a location keeps only its innermost place.
        let own = ir.op(op)?.location();
        ir.set_location(op, Location::call_site(own, site).unwrap_or(own))?;
    }
    match jump {
        None => splice_block(ir, id, copy)?,
        Some(jump) => splice_blocks(ir, id, copy, jump)?,
    }
    ir.erase_region(copy)?;
    Ok(calls)
}

fn splice_block(ir: &mut Ir<'_>, call: OpId, copy: RegionId) -> Result<()> {
    let Some(exit) = returns(ir.region(copy)?).next() else { return Ok(()) };
    let (values, exit): (Vec<ValueId>, _) = (exit.operands().ids().collect(), exit.id());
    let block = ir.block_at(Position::Before(exit))?.id();
    ir.erase_op(exit)?;
    ir.move_ops(block, Position::Before(call))?;
    ir.replace_op(call, &values)
}

fn splice_blocks<'c>(ir: &mut Ir<'c>, call: OpId, copy: RegionId, jump: Identifier<'c>) -> Result<()> {
    let (view, body) = (ir.op(call)?, ir.region(copy)?);
    let (types, location): (Vec<_>, _) = (view.results().types().collect(), view.lazy_location());
    let exits: Vec<(OpId, Vec<ValueId>)> =
        returns(body).map(|exit| (exit.id(), exit.operands().ids().collect())).collect();
    let entry: Option<BlockId> = body.entry_block().map(Block::id);
    let before = ir.block_at(Position::Before(call))?.id();
    let after = ir.split_block(call)?;
    let results = types.into_iter().map(|ty| ir.add_argument(after, ty, location)).collect::<Result<Vec<_>>>()?;
    ir.replace_op(call, &results)?;
    for (exit, values) in exits {
        let location = ir.op(exit)?.lazy_location();
        ir.insert_op(Position::Before(exit), NewOp::new(jump, location).operands(&values).successors(&[after]))?;
        ir.erase_op(exit)?;
    }
    if let Some(entry) = entry {
        ir.move_ops(entry, Position::End(before))?;
        ir.erase_block(entry)?;
    }
    ir.move_blocks(copy, BlockPosition::Before(after))
}
