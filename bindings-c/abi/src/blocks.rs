//! Blocks and regions

use ferrule_host::Pin;
use ferrule_ir::{BlockPosition, Context, Ir, LazyLocation, Location, Type};

use crate::building::{FrlMapping, FrlPosition};
use crate::raw::*;

/// The place in `region` before `before`, or at its end if that is null.
fn place(context: FrlContext, ir: &Ir<'_>, region: FrlRegion, before: FrlBlock) -> Result<BlockPosition> {
    let region = region.view_in(context, ir)?;
    if before.id == 0 {
        return Ok(BlockPosition::End(region.id()));
    }
    let before = before.view_in(context, ir)?;
    if before.parent_region() != Some(region) {
        return Err(invalid("the block to insert before is not in the region"));
    }
    Ok(BlockPosition::Before(before.id()))
}

fn arguments(
    context: &Context,
    types: List<FrlType>,
    locations: List<FrlLocation>,
) -> Result<Few<(Type<'_>, LazyLocation<'_>)>> {
    let (types, mut locations) = (types.map(FrlType::get)?, locations.map(|it| it.or_unknown(context))?);
    if locations.is_empty() {
        locations.resize(types.len(), Location::unknown(context));
    }
    if locations.len() != types.len() {
        return Err(invalid(format!("{} locations were given for {} arguments", locations.len(), types.len())));
    }
    Ok(types.into_iter().zip(locations.into_iter().map(Into::into)).collect())
}

/// Makes a block in no region, which the caller owns. `locations` has one for each type, or is empty.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_create(
    context: FrlContext,
    types: List<FrlType>,
    locations: List<FrlLocation>,
    error: *mut FrlError,
) -> FrlBlock {
    call(error, || {
        context.shared()?.write(|ir| {
            let block = ir.create_block(&arguments(ir.context(), types, locations)?)?;
            Ok(frl_block_retain(context.handle(block)))
        })
    })
}

/// Makes a block in `region`, before `before` or, if that is null, at the end. The caller does not own it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_insert_new(
    region: FrlRegion,
    before: FrlBlock,
    types: List<FrlType>,
    locations: List<FrlLocation>,
    error: *mut FrlError,
) -> FrlBlock {
    call(error, || {
        region.change(|ir, _| {
            let (position, arguments) =
                (place(region.context, ir, region, before)?, arguments(ir.context(), types, locations)?);
            Ok(region.context.handle(ir.insert_block(position, &arguments)?))
        })
    })
}

/// As `frl_op_retain`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_retain(block: FrlBlock) -> FrlBlock {
    quiet(|| FrlPin::add(block.context, Pin::from_block_bits(block.id)).map(|_| block))
}

/// As `frl_op_destroy`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_destroy(block: FrlBlock) {
    FrlPin::remove(block.context, Pin::from_block_bits(block.id));
}

/// As `frl_op_pin`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_pin(block: FrlBlock, error: *mut FrlError) -> FrlPin {
    block.read(error, |it| FrlPin::add(block.context, it))
}

/// Checks the handle: `FRL_OK`, or why it cannot be used.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_check(block: FrlBlock, error: *mut FrlError) -> FrlStatus {
    status(error, || block.view(|_| Ok(())))
}

/// How many arguments it has.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_argument_count(block: FrlBlock, error: *mut FrlError) -> usize {
    block.read(error, |it| Ok(it.arguments().len()))
}

/// One argument.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_argument(block: FrlBlock, index: usize, error: *mut FrlError) -> FrlValue {
    block.read(error, |it| Ok(block.context.handle(it.argument(index)?)))
}

/// How many ops are directly in it.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_op_count(block: FrlBlock, error: *mut FrlError) -> usize {
    block.read(error, |it| Ok(it.ops().len()))
}

/// Its first op, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_first_op(block: FrlBlock, error: *mut FrlError) -> FrlOp {
    block.read(error, |it| Ok(block.context.handle(it.first_op())))
}

/// Its last op, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_last_op(block: FrlBlock, error: *mut FrlError) -> FrlOp {
    block.read(error, |it| Ok(block.context.handle(it.last_op())))
}

/// Its last op if that is or may be a terminator, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_terminator(block: FrlBlock, error: *mut FrlError) -> FrlOp {
    block.read(error, |it| Ok(block.context.handle(it.terminator())))
}

/// Copies out its ops.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_ops(block: FrlBlock, ops: *mut FrlOp, capacity: usize, error: *mut FrlError) -> usize {
    block.read(error, |it| copy_out(ops, capacity, it.ops().map(|op| block.context.handle(op))))
}

/// Copies out the blocks that it may branch to.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_successors(
    block: FrlBlock,
    blocks: *mut FrlBlock,
    capacity: usize,
    error: *mut FrlError,
) -> usize {
    block.read(error, |it| copy_out(blocks, capacity, it.successors().map(|other| block.context.handle(other))))
}

/// Copies out the blocks that may branch to it, once for each edge.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_predecessors(
    block: FrlBlock,
    blocks: *mut FrlBlock,
    capacity: usize,
    error: *mut FrlError,
) -> usize {
    block.read(error, |it| copy_out(blocks, capacity, it.predecessors().map(|other| block.context.handle(other))))
}

/// The region that it is in, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_parent_region(block: FrlBlock, error: *mut FrlError) -> FrlRegion {
    block.read(error, |it| Ok(block.context.handle(it.parent_region())))
}

/// The op that it is directly in, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_parent_op(block: FrlBlock, error: *mut FrlError) -> FrlOp {
    block.read(error, |it| Ok(block.context.handle(it.parent_op())))
}

/// The block after it in its region, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_next(block: FrlBlock, error: *mut FrlError) -> FrlBlock {
    block.read(error, |it| Ok(block.context.handle(it.next())))
}

/// The block before it in its region, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_previous(block: FrlBlock, error: *mut FrlError) -> FrlBlock {
    block.read(error, |it| Ok(block.context.handle(it.previous())))
}

/// Adds an argument after the others. The location may be null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_add_argument(
    block: FrlBlock,
    ty: FrlType,
    location: FrlLocation,
    error: *mut FrlError,
) -> FrlValue {
    call(error, || {
        block.change(|ir, id| {
            Ok(block.context.handle(ir.add_argument(id, ty.get()?, location.or_unknown(ir.context())?)?))
        })
    })
}

/// Adds an argument at an index. The location may be null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_insert_argument(
    block: FrlBlock,
    index: usize,
    ty: FrlType,
    location: FrlLocation,
    error: *mut FrlError,
) -> FrlValue {
    call(error, || {
        block.change(|ir, id| {
            Ok(block.context.handle(ir.insert_argument(id, index, ty.get()?, location.or_unknown(ir.context())?)?))
        })
    })
}

/// Erases an argument, which must have no use.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_erase_argument(block: FrlBlock, index: usize, error: *mut FrlError) -> FrlStatus {
    status(error, || block.shared()?.erase(|ir| ir.erase_argument(ir.block_id(block.id), index)))
}

/// Moves a block into `region`, before `before` or, if that is null, to the end.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_move(
    block: FrlBlock,
    region: FrlRegion,
    before: FrlBlock,
    error: *mut FrlError,
) -> FrlStatus {
    block.edit(error, |ir, id| ir.move_block(id, place(block.context, ir, region, before)?))
}

/// Takes a block out of its region, and returns it with a new ownership for the caller.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_detach(block: FrlBlock, error: *mut FrlError) -> FrlBlock {
    call(error, || block.change(|ir, id| ir.detach_block(id).map(|()| frl_block_retain(block))))
}

/// Erases a block and all inside it now. It fails if anything else uses it or what it defines.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_erase(block: FrlBlock, error: *mut FrlError) -> FrlStatus {
    status(error, || block.shared()?.erase(|ir| ir.erase_block(ir.block_id(block.id))))
}

/// Moves all its ops to a position.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_move_ops(block: FrlBlock, position: FrlPosition, error: *mut FrlError) -> FrlStatus {
    block.edit(error, |ir, id| ir.move_ops(id, position.get(block.context, ir)?))
}

/// Has every op that branches to it branch to `other`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_replace_all_uses(block: FrlBlock, other: FrlBlock, error: *mut FrlError) -> FrlStatus {
    block.edit(error, |ir, id| ir.replace_block_uses(id, other.id_in(block.context, ir)?))
}

/// Moves an op and all after it into a new block, which follows theirs and is returned.
#[unsafe(no_mangle)]
pub extern "C" fn frl_block_split_before(op: FrlOp, error: *mut FrlError) -> FrlBlock {
    call(error, || op.change(|ir, id| Ok(op.context.handle(ir.split_block(id)?))))
}

/// Makes a region in no op, which the caller owns.
#[unsafe(no_mangle)]
pub extern "C" fn frl_region_create(context: FrlContext, error: *mut FrlError) -> FrlRegion {
    call(error, || context.shared()?.write(|ir| Ok(frl_region_retain(context.handle(ir.create_region()?)))))
}

/// As `frl_op_clone`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_region_clone(
    region: FrlRegion,
    mapping: Option<&mut FrlMapping>,
    error: *mut FrlError,
) -> FrlRegion {
    call(error, || {
        region.change(|ir, id| {
            let copy = FrlMapping::apply(mapping, region.context, |it| ir.clone_region(id, it))?;
            Ok(frl_region_retain(region.context.handle(copy)))
        })
    })
}

/// As `frl_op_retain`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_region_retain(region: FrlRegion) -> FrlRegion {
    quiet(|| FrlPin::add(region.context, Pin::from_region_bits(region.id)).map(|_| region))
}

/// As `frl_op_destroy`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_region_destroy(region: FrlRegion) {
    FrlPin::remove(region.context, Pin::from_region_bits(region.id));
}

/// As `frl_op_pin`.
#[unsafe(no_mangle)]
pub extern "C" fn frl_region_pin(region: FrlRegion, error: *mut FrlError) -> FrlPin {
    region.read(error, |it| FrlPin::add(region.context, it))
}

/// Checks the handle: `FRL_OK`, or why it cannot be used.
#[unsafe(no_mangle)]
pub extern "C" fn frl_region_check(region: FrlRegion, error: *mut FrlError) -> FrlStatus {
    status(error, || region.view(|_| Ok(())))
}

/// How many blocks it has.
#[unsafe(no_mangle)]
pub extern "C" fn frl_region_block_count(region: FrlRegion, error: *mut FrlError) -> usize {
    region.read(error, |it| Ok(it.blocks().len()))
}

/// Its entry block, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_region_first_block(region: FrlRegion, error: *mut FrlError) -> FrlBlock {
    region.read(error, |it| Ok(region.context.handle(it.entry_block())))
}

/// Its last block, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_region_last_block(region: FrlRegion, error: *mut FrlError) -> FrlBlock {
    region.read(error, |it| Ok(region.context.handle(it.blocks().next_back())))
}

/// The op that it is in, or null.
#[unsafe(no_mangle)]
pub extern "C" fn frl_region_parent_op(region: FrlRegion, error: *mut FrlError) -> FrlOp {
    region.read(error, |it| Ok(region.context.handle(it.parent_op())))
}

/// Its index among that op's regions.
#[unsafe(no_mangle)]
pub extern "C" fn frl_region_number(region: FrlRegion, error: *mut FrlError) -> usize {
    region.read(error, |it| Ok(it.number()))
}

/// Moves all its blocks into `target`, before `before` or, if that is null, to the end.
#[unsafe(no_mangle)]
pub extern "C" fn frl_region_move_blocks(
    region: FrlRegion,
    target: FrlRegion,
    before: FrlBlock,
    error: *mut FrlError,
) -> FrlStatus {
    region.edit(error, |ir, id| ir.move_blocks(id, place(region.context, ir, target, before)?))
}
